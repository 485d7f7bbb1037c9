silt_layer(lsp USES workspace semantic LIBRARIES nlohmann/)
