#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "workspace/options.h"
#include "workspace/plugins/known_plugins.h"

namespace silt::workspace {

// Where options come from.
struct ConfigSettings {
  enum class Precedence : uint8_t { CliOverride, FileOverride, PreferFile };

  // As given on a command line.
  OptionSet flags;
  Precedence precedence = Precedence::CliOverride;
  bool use_config = true;
  bool use_editorconfig = true;
  // Used for every file, instead of a search.
  std::optional<std::string> config_path;
};

// The folder of silt's cache for this user, if there is one.
std::optional<std::string> default_cache_folder();

struct WorkspaceSettings {
  // Absolute. It plays the part of Prettier's current folder: relative paths start from it, here and in
  // calls.
  std::string folder;
  ConfigSettings config;
  std::vector<std::string> ignore_paths = {".gitignore", ".prettierignore"};
  // Look for those in the folders around each file, as Prettier's experimental command line does.
  bool nested_ignore_files = false;
  bool with_node_modules = false;
  // Without plugins, files are formatted as if no configuration named any.
  bool use_plugins = true;
  std::span<const KnownPlugin> known_plugins = workspace::known_plugins();
  // For what scripts have computed. With none, they are run each time.
  std::optional<std::string> cache_folder = default_cache_folder();
  // How long a script configuration, or Prettier on a small file, may take.
  std::chrono::seconds script_timeout{20};
};

}  // namespace silt::workspace
