#include "workspace/files/ignore_rules.h"

#include "platform/file.h"
#include "platform/path.h"
#include "workspace/config/settings_file.h"

namespace silt::workspace {

IgnoreRules::IgnoreRules(std::string_view folder, std::span<const std::string> paths, bool is_nested)
    : paths_(paths), is_nested_(is_nested), fixed_(is_nested ? Level() : read_from(folder)) {}

IgnoreRules::Level IgnoreRules::read_from(std::string_view folder) const {
  Level level;
  for (const std::string& name : paths_) {
    const std::string path = platform::resolve(folder, name);
    const std::optional<SourceText> text = read_settings_file(path);
    RuleFile rules(text ? text->view() : "");
    if (!rules.empty())
      level.sources.push_back({std::string(platform::parent_folder(path)), std::move(rules)});
  }
  return level;
}

const IgnoreRules::Level& IgnoreRules::level_at(std::string_view folder) const {
  if (const auto found = nested_.find(folder); found != nested_.end()) return found->second;
  Level level = read_from(folder);
  const bool is_top =
      platform::is_root(folder) || platform::status_of(platform::resolve(folder, ".git").c_str());
  if (!is_top) level.above = &level_at(platform::parent_folder(folder));
  return nested_.emplace(folder, std::move(level)).first->second;
}

// Calls `test(rules, way)` with the way to `path` from the folder of each file that applies.
template <class Test>
bool IgnoreRules::any_source(std::string_view path, Test test) const {
  const Level* level = &fixed_;
  if (is_nested_) {
    const std::lock_guard lock(mutex_);
    level = &level_at(platform::parent_folder(path));
  }
  std::string storage;
  for (; level != nullptr; level = level->above) {
    for (const Source& source : level->sources) {
      if (test(source.rules, platform::relative(source.folder, path, storage))) return true;
    }
  }
  return false;
}

bool IgnoreRules::ignores(std::string_view path, bool is_folder) const {
  // What is above a repository has no say about the repository's own folder.
  if (is_nested_ && is_folder && platform::status_of(platform::resolve(path, ".git").c_str())) return false;
  return any_source(path, [&](const RuleFile& rules, std::string_view way) {
    for (size_t slash = way.find('/'); slash != std::string_view::npos; slash = way.find('/', slash + 1)) {
      if (rules.ignores(way.substr(0, slash), true)) return true;
    }
    return rules.ignores(way, is_folder);
  });
}

bool IgnoreRules::ignores_entry(std::string_view path, bool is_folder) const {
  return any_source(
      path, [&](const RuleFile& rules, std::string_view way) { return rules.ignores(way, is_folder); });
}

}  // namespace silt::workspace
