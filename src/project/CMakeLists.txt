silt_layer(project USES base)
