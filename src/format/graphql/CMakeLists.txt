silt_layer(format/graphql USES format/core)
