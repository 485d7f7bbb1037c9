silt_layer(semantic USES syntax)
