silt_tests(syntax)
