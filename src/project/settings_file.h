#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "silt/source.h"

namespace silt::project {

// A fault in a configuration or ignore file. It ends the run.
struct SettingsError : std::runtime_error {
  SettingsError(const std::string& message, int code) : std::runtime_error(message), exit_code(code) {}
  SettingsError(std::string_view path, std::string_view reason);
  SettingsError(std::string_view path, std::string_view text, const Diagnostic& fault);

  int exit_code = 2;
};

// The text of a configuration or ignore file without its byte order mark, or nothing if there is no such
// file. Throws SettingsError if it cannot be read or is UTF-16.
std::optional<SourceText> read_settings_file(const std::string& path);

}  // namespace silt::project
