silt_layer(format/handlebars USES format/core)
