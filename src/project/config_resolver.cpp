#include "project/config_resolver.h"

#include "project/file_io.h"
#include "project/path.h"
#include "project/text.h"

namespace silt::project {

std::string_view ConfigResolver::name_at(size_t index) {
  constexpr std::string_view kOthers[] = {".editorconfig", ".git", ".hg"};
  return index < kEditorConfigName ? kConfigNames[index] : kOthers[index - kEditorConfigName];
}

ConfigResolver::Folder& ConfigResolver::folder_at(std::string_view path) {
  const auto found = folders_.find(path);
  return found != folders_.end() ? found->second : folders_[keep(memory_, path)];
}

void ConfigResolver::note_listing(std::string_view folder, const FolderListing& listing) {
  if (!settings_.use_config) return;
  auto& names = folder_at(folder).names.emplace();
  for (size_t i = 0; i < kNameCount; ++i) names[i] = listing.contains(name_at(i));
}

bool ConfigResolver::has_entry(std::string_view folder, size_t name) {
  if (const auto& names = folder_at(folder).names; names && !(*names)[name]) return false;
  FileStatus status;
  return stat(resolve(folder, name_at(name)).c_str(), &status) == 0 &&
         (name > kEditorConfigName || S_ISREG(status.st_mode));
}

ConfigResolver::Source* ConfigResolver::config_in(std::string_view folder) {
  if (settings_.config_path)
    return sources_.empty() ? &sources_.emplace_back(Source{*settings_.config_path}) : &sources_[0];
  std::optional<Source*>& config = folder_at(folder).config;
  for (size_t name = 0; !config && name < kEditorConfigName; ++name) {
    if (!has_entry(folder, name)) continue;
    std::string path = resolve(folder, name_at(name));
    if (holds_config(path, log_)) config = &sources_.emplace_back(Source{std::move(path)});
  }
  if (!config) config = folder == "/" ? nullptr : config_in(parent_folder(folder));
  return *config;
}

const EditorConfig* ConfigResolver::editorconfig_in(std::string_view folder) {
  std::optional<const EditorConfig*>& known = folder_at(folder).editorconfig;
  if (known) return *known;
  EditorConfig* own = nullptr;
  if (has_entry(folder, kEditorConfigName)) {
    const std::string path = resolve(folder, name_at(kEditorConfigName));
    if (const auto text = read_settings_file(path)) own = &editorconfigs_.emplace_back(folder, text->view());
    if (own != nullptr && own->bad_line() != 0) {
      log_.warn(concat("Ignored \"", path, "\", as Prettier does: line ", std::to_string(own->bad_line()),
                       " is not a [section], a key = value pair or a comment."));
    }
  }
  const bool is_top = (own != nullptr && own->is_root()) || folder == "/" ||
                      has_entry(folder, kEditorConfigName + 1) || has_entry(folder, kEditorConfigName + 2);
  const EditorConfig* above = is_top ? nullptr : editorconfig_in(parent_folder(folder));
  if (own != nullptr) own->set_parent(above);
  known = own != nullptr ? own : above;
  return *known;
}

std::string_view ConfigResolver::config_path_for(std::string_view file) {
  const Source* source = config_in(parent_folder(file));
  return source == nullptr ? std::string_view() : source->path;
}

OptionSet ConfigResolver::options_for(std::string_view file) {
  if (!settings_.use_config) return settings_.flags;
  Source* const source = config_in(parent_folder(file));
  const EditorConfig* const editorconfig =
      settings_.use_editorconfig ? editorconfig_in(parent_folder(file)) : nullptr;

  OptionSet configured = editorconfig != nullptr ? editorconfig->options_for(file) : OptionSet();
  const bool is_configured = source != nullptr || !configured.empty();
  if (source != nullptr) {
    if (!source->loaded) {
      source->loaded.emplace(source->path, log_);
      plugins_.insert(source->loaded->plugins().begin(), source->loaded->plugins().end());
    }
    configured.overlay(source->loaded->options_for(file));
  }

  using Precedence = ConfigSettings::Precedence;
  if (settings_.precedence == Precedence::PreferFile && is_configured) return configured;
  const bool flags_win = settings_.precedence == Precedence::CliOverride;
  OptionSet options = flags_win ? configured : settings_.flags;
  options.overlay(flags_win ? settings_.flags : configured);
  return options;
}

}  // namespace silt::project
