silt_layer(format/markdown USES format/core)
