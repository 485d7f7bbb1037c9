silt_layer(format/js USES format/core syntax)
