silt_tests(doc)
