silt_layer(format/html USES format/core)
