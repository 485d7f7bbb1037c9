silt_tests(platform)
target_include_directories(platform_tests PRIVATE ../support)
