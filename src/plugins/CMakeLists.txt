silt_layer(plugins USES format/core semantic)
