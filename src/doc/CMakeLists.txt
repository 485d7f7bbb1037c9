silt_layer(doc USES base)
