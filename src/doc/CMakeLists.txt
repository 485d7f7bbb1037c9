silt_layer(doc USES base PUBLISHES doc.h)
