silt_layer(format/json USES format/js)
