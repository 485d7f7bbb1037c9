silt_layer(base)
target_link_libraries(silt_base PUBLIC Threads::Threads)
