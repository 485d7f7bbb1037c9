silt_layer(format/css USES format/core)
