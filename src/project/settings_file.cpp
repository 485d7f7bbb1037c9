#include "project/settings_file.h"

#include "base/unicode.h"
#include "project/console.h"
#include "project/file_io.h"
#include "project/text.h"

namespace silt::project {

SettingsError::SettingsError(std::string_view path, std::string_view reason)
    : std::runtime_error(concat("Invalid configuration in \"", path, "\":\n", reason)) {}

SettingsError::SettingsError(std::string_view path, std::string_view text, const Diagnostic& fault)
    : SettingsError(path, describe_fault(text, fault, false)) {}

std::optional<SourceText> read_settings_file(const std::string& path) {
  SourceText source;
  if (const std::error_code error = read_file(path.c_str(), source)) {
    using std::errc;
    if (error == errc::no_such_file_or_directory || error == errc::not_a_directory ||
        error == errc::is_a_directory) {
      return std::nullopt;
    }
    throw SettingsError(concat("Unable to read file \"", path, "\":\n", error.message()), 2);
  }
  const std::string_view text = source.view();
  if (text.find('\0') != std::string_view::npos) {
    throw SettingsError(path, "The file holds zero bytes, as UTF-16 does. Save it as UTF-8.");
  }
  if (text.starts_with(kByteOrderMark)) return SourceText(text.substr(kByteOrderMark.size()));
  return source;
}

}  // namespace silt::project
