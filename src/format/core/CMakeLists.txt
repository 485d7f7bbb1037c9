silt_layer(format/core USES doc PUBLISHES format.h)
