silt_layer(project USES format/formatter semantic LIBRARIES toml++/ yaml.h)

# The static library comes first, so that the executable needs no shared one.
find_library(SILT_YAML_LIBRARY NAMES libyaml.a yaml REQUIRED)
target_link_libraries(silt_project PRIVATE ${SILT_YAML_LIBRARY} Threads::Threads)
