silt_tests(project silt_heap_counter)
