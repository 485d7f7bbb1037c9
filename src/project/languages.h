#pragma once

#include "format/registry/registry.h"

namespace silt::project {

using format::parser_for_file_name;
using format::parser_named;
using format::ParserInfo;

// Also goes by the `#!` line, which it reads from the file, if the name has no dot. Null if there is none.
const ParserInfo* parser_for_file(const char* path);

}  // namespace silt::project
