list(TRANSFORM languages PREPEND format/)
silt_layer(format/registry USES ${languages})
