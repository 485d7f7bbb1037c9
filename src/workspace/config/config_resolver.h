#pragma once

#include <bitset>
#include <deque>
#include <memory_resource>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "platform/folder_listing.h"
#include "workspace/config/config_file.h"
#include "workspace/config/editorconfig.h"
#include "workspace/settings.h"

namespace silt::workspace {

// Finds the options for each file. A folder is searched once, and a file loaded once, when first needed.
// Paths are absolute; an empty one stands for a text without a name. Not thread-safe.
class ConfigResolver {
 public:
  ConfigResolver(const ConfigSettings& settings, NodeHost& node) : settings_(settings), node_(node) {}

  // Spares the system calls that would look for each name in the folder.
  void note_listing(std::string_view folder, const platform::FolderListing& listing);

  // Throws Failure.
  OptionSet options_for(std::string_view file, Warnings& warnings);
  // Empty if there is none.
  std::string_view config_path_for(std::string_view file, Warnings& warnings);
  // Whether a change to a file or folder may change what has been found so far.
  bool depends_on(std::string_view path) const;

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
  Source* config_for(std::string_view file, Warnings& warnings);
  Source* config_in(std::string_view folder, Warnings& warnings);
  const EditorConfig* editorconfig_in(std::string_view folder, Warnings& warnings);

  const ConfigSettings& settings_;
  NodeHost& node_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<std::string_view, Folder> folders_{&memory_};
  std::deque<Source> sources_;
  std::deque<EditorConfig> editorconfigs_;
};

}  // namespace silt::workspace
