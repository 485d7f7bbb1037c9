#include "workspace/files/ignore_rules.h"

#include <algorithm>

#include "platform/path.h"
#include "workspace/text.h"

namespace silt::workspace {

void IgnoreRules::add(std::string_view folder, std::string_view text) {
  RuleFile file = {std::string(folder)};
  // Among line feeds a carriage return can be part of a name, as in macOS's "Icon[\r]".
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  while (!text.empty()) {
    std::string_view line = take_until(text, line_end);
    while (line.ends_with('\r') || line.ends_with('\t') || (line.ends_with(' ') && !line.ends_with("\\ "))) {
      line.remove_suffix(1);
    }
    if (line.starts_with('#')) continue;
    const bool includes = line.starts_with('!');
    if (includes) line.remove_prefix(1);
    const bool folders_only = line.ends_with('/');
    if (folders_only) line.remove_suffix(1);
    // `**/name` is the same as `name`, which is quicker to match.
    if (line.starts_with("**/") && line.rfind('/') == 2) line.remove_prefix(3);
    const bool anchored = line.find('/') != std::string_view::npos;
    if (line.starts_with('/')) line.remove_prefix(1);
    if (!line.empty())
      file.rules.push_back({Glob(line, Glob::Dialect::Gitignore), includes, anchored, folders_only});
  }
  if (!file.rules.empty()) files_.push_back(std::move(file));
}

bool IgnoreRules::RuleFile::ignores(std::string_view relative_path, bool is_folder) const {
  const std::string_view name = platform::file_name(relative_path);
  if (name.empty()) return false;
  const auto last_match = std::find_if(rules.rbegin(), rules.rend(), [&](const Rule& rule) {
    return (is_folder || !rule.folders_only) && rule.glob.matches(rule.anchored ? relative_path : name);
  });
  return last_match != rules.rend() && !last_match->includes;
}

bool IgnoreRules::ignores(std::string_view path, bool is_folder) const {
  std::string storage;
  return std::ranges::any_of(files_, [&](const RuleFile& file) {
    const std::string_view way = platform::relative(file.folder, path, storage);
    for (size_t slash = way.find('/'); slash != std::string_view::npos; slash = way.find('/', slash + 1)) {
      if (file.ignores(way.substr(0, slash), true)) return true;
    }
    return file.ignores(way, is_folder);
  });
}

bool IgnoreRules::ignores_entry(std::string_view path, bool is_folder) const {
  std::string storage;
  return std::ranges::any_of(files_, [&](const RuleFile& file) {
    return file.ignores(platform::relative(file.folder, path, storage), is_folder);
  });
}

}  // namespace silt::workspace
