#pragma once

#include <bitset>
#include <deque>
#include <memory_resource>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

#include "project/config_file.h"
#include "project/editorconfig.h"
#include "project/folder_listing.h"

namespace silt::project {

struct ConfigSettings {
  enum class Precedence : uint8_t { CliOverride, FileOverride, PreferFile };

  OptionSet flags;
  Precedence precedence = Precedence::CliOverride;
  bool use_config = true;
  bool use_editorconfig = true;
  // Absolute. Used for every file, instead of a search.
  std::optional<std::string> config_path;
};

// Finds the options for each file. A folder is searched once, and a file loaded once, when first needed.
// Paths are absolute. Not thread-safe.
class ConfigResolver {
 public:
  ConfigResolver(ConfigSettings settings, Log& log) : settings_(std::move(settings)), log_(log) {}

  // Spares the system calls that would look for each name in the folder.
  void note_listing(std::string_view folder, const FolderListing& listing);

  // Throws SettingsError.
  OptionSet options_for(std::string_view file);
  // Empty if there is none.
  std::string_view config_path_for(std::string_view file);
  // Of the configuration files loaded so far.
  const std::set<std::string>& plugins() const { return plugins_; }

 private:
  // After kConfigNames come .editorconfig, .git and .hg.
  static constexpr size_t kEditorConfigName = std::size(kConfigNames);
  static constexpr size_t kNameCount = kEditorConfigName + 3;

  struct Source {
    std::string path;
    std::optional<ConfigFile> loaded;
  };
  struct Folder {
    std::optional<std::bitset<kNameCount>> names;
    std::optional<Source*> config;
    std::optional<const EditorConfig*> editorconfig;
  };

  static std::string_view name_at(size_t index);
  Folder& folder_at(std::string_view path);
  bool has_entry(std::string_view folder, size_t name);
  Source* config_in(std::string_view folder);
  const EditorConfig* editorconfig_in(std::string_view folder);

  ConfigSettings settings_;
  Log& log_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<std::string_view, Folder> folders_{&memory_};
  std::deque<Source> sources_;
  std::deque<EditorConfig> editorconfigs_;
  std::set<std::string> plugins_;
};

}  // namespace silt::project
