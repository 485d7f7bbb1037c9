silt_layer(base)
