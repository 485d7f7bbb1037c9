silt_layer(syntax USES base LIBRARIES xxhash.h
           PUBLISHES ast.h factory.h kinds.h nodes.def parse.h rewrite.h serialize.h tree.h visit.h)
