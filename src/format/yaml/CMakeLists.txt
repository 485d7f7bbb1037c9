silt_layer(format/yaml USES format/core)
