silt_layer(format/formatter USES format/registry)
