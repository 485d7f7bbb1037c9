#include "workspace/config/config_resolver.h"

#include <algorithm>
#include "workspace/config/settings_file.h"

#include "platform/path.h"
#include "workspace/text.h"

namespace silt::workspace {

std::string_view ConfigResolver::name_at(size_t index) {
  constexpr std::string_view kOthers[] = {".editorconfig", ".git", ".hg"};
  return index < kEditorConfigName ? kConfigNames[index] : kOthers[index - kEditorConfigName];
}

ConfigResolver::Folder& ConfigResolver::folder_at(std::string_view path) {
  const auto found = folders_.find(path);
  return found != folders_.end() ? found->second : folders_[keep(memory_, path)];
}

void ConfigResolver::note_listing(std::string_view folder, const platform::FolderListing& listing) {
  if (!settings_.use_config) return;
  auto& names = folder_at(folder).names.emplace();
  for (size_t i = 0; i < kNameCount; ++i) names[i] = listing.may_contain(name_at(i));
}

bool ConfigResolver::has_entry(std::string_view folder, size_t name) {
  if (const auto& names = folder_at(folder).names; names && !(*names)[name]) return false;
  const auto status = platform::status_of(platform::resolve(folder, name_at(name)).c_str());
  return status && (name > kEditorConfigName || status->type == platform::FileType::File);
}

bool ConfigResolver::depends_on(std::string_view path) const {
  if (settings_.config_path && platform::is_within(path, *settings_.config_path)) return true;
  for (size_t name = 0; name < kNameCount; ++name) {
    if (platform::file_name(path) == name_at(name)) return folders_.contains(platform::parent_folder(path));
  }
  return std::ranges::any_of(folders_,
                             [&](const auto& folder) { return platform::is_within(path, folder.first); });
}

ConfigResolver::Source* ConfigResolver::config_for(std::string_view file, Warnings& warnings) {
  if (!settings_.use_config) return nullptr;
  if (!settings_.config_path)
    return config_in(file.empty() ? node_.folder() : platform::parent_folder(file), warnings);
  return sources_.empty() ? &sources_.emplace_back(Source{*settings_.config_path}) : &sources_[0];
}

ConfigResolver::Source* ConfigResolver::config_in(std::string_view folder, Warnings& warnings) {
  std::optional<Source*>& config = folder_at(folder).config;
  for (size_t name = 0; !config && name < kEditorConfigName; ++name) {
    if (!has_entry(folder, name)) continue;
    std::string path = platform::resolve(folder, name_at(name));
    if (holds_config(path, warnings)) config = &sources_.emplace_back(Source{std::move(path)});
  }
  if (!config)
    config = platform::is_root(folder) ? nullptr : config_in(platform::parent_folder(folder), warnings);
  return *config;
}

const EditorConfig* ConfigResolver::editorconfig_in(std::string_view folder, Warnings& warnings) {
  std::optional<const EditorConfig*>& known = folder_at(folder).editorconfig;
  if (known) return *known;
  EditorConfig* own = nullptr;
  if (has_entry(folder, kEditorConfigName)) {
    const std::string path = platform::resolve(folder, name_at(kEditorConfigName));
    if (const auto text = read_settings_file(path)) own = &editorconfigs_.emplace_back(folder, text->view());
    if (own != nullptr && own->bad_line() != 0) {
      warnings.push_back(concat("Ignored \"", path, "\", as Prettier does: line ",
                                std::to_string(own->bad_line()),
                                " is not a [section], a key = value pair or a comment."));
    }
  }
  const bool is_top = (own != nullptr && own->is_root()) || platform::is_root(folder) ||
                      has_entry(folder, kEditorConfigName + 1) || has_entry(folder, kEditorConfigName + 2);
  const EditorConfig* above = is_top ? nullptr : editorconfig_in(platform::parent_folder(folder), warnings);
  if (own != nullptr) own->set_parent(above);
  known = own != nullptr ? own : above;
  return *known;
}

std::string_view ConfigResolver::config_path_for(std::string_view file, Warnings& warnings) {
  const Source* source = config_for(file, warnings);
  return source == nullptr ? std::string_view() : source->path;
}

OptionSet ConfigResolver::options_for(std::string_view file, Warnings& warnings) {
  if (!settings_.use_config) return settings_.flags;
  Source* const source = config_for(file, warnings);
  const EditorConfig* const editorconfig = settings_.use_editorconfig && !file.empty()
                                               ? editorconfig_in(platform::parent_folder(file), warnings)
                                               : nullptr;

  OptionSet configured = editorconfig != nullptr ? editorconfig->options_for(file) : OptionSet();
  const bool is_configured = source != nullptr || !configured.empty();
  if (source != nullptr) {
    if (!source->loaded) source->loaded.emplace(source->path, node_, warnings);
    configured.overlay(source->loaded->options_for(file));
  }

  using Precedence = ConfigSettings::Precedence;
  if (settings_.precedence == Precedence::PreferFile && is_configured) {
    // Flags that name plugins are not dropped.
    if (configured.plugins().empty() && !settings_.flags.plugins().empty()) {
      configured.set("plugins", settings_.flags.to_value()["plugins"]);
    }
    return configured;
  }
  const bool flags_win = settings_.precedence == Precedence::CliOverride;
  OptionSet options = flags_win ? configured : settings_.flags;
  options.overlay(flags_win ? settings_.flags : configured);
  return options;
}

}  // namespace silt::workspace
