# The headers here name no system. Each system has one folder that implements them.
silt_layer(platform)
target_link_libraries(silt_platform PUBLIC Threads::Threads)
