silt_layer(semantic USES syntax PUBLISHES check.h semantic.h)
