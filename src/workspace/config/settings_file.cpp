#include "workspace/config/settings_file.h"

#include "base/unicode.h"
#include "workspace/files/read_text.h"
#include "workspace/problem.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

// Zero bytes further on are not it: PowerShell's `>>` appends UTF-16 to a file whose other lines are good.
bool is_utf16(std::string_view text) {
  const std::string_view start = text.substr(0, 2);
  return start == "\xFF\xFE" || start == "\xFE\xFF" || start.find('\0') != std::string_view::npos;
}

}  // namespace

std::optional<SourceText> read_settings_file(const std::string& path) {
  SourceText source;
  if (const std::error_code error = read_file(path.c_str(), source)) {
    if (is_absence(error)) return std::nullopt;
    throw Failure(Problem::Kind::Settings, concat("Unable to read file \"", path, "\":\n", error.message()));
  }
  const std::string_view text = source.view();
  if (is_utf16(text)) throw bad_settings(path, "The file is in UTF-16. Save it as UTF-8.");
  if (text.starts_with(kByteOrderMark)) return SourceText(text.substr(kByteOrderMark.size()));
  return source;
}

}  // namespace silt::workspace
