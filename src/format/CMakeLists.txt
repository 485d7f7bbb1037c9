silt_layer(format USES doc syntax)
