silt_tests(base)
