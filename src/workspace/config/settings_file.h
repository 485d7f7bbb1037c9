#pragma once

#include <optional>
#include <string>

#include "silt/source.h"

namespace silt::workspace {

// The text of a configuration or ignore file without its byte order mark, or nothing if there is no such
// file. Throws Failure if it cannot be read or is UTF-16.
std::optional<SourceText> read_settings_file(const std::string& path);

}  // namespace silt::workspace
