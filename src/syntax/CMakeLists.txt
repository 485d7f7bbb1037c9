silt_layer(syntax USES base)
