#pragma once

// The plugins that silt knows without running them.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "format/registry/registry.h"
#include "workspace/node/node_host.h"
#include "workspace/options.h"

namespace silt::workspace {

// One file to which a plugin applies, just before silt formats it. Several threads may have one each.
struct PluginUse {
  // Absolute, and empty for a text without a name.
  std::string_view file;
  std::string_view text;
  const format::ParserInfo& parser;
  // An object of the configuration's options that are not Prettier's own.
  const Value& options;
  // Where the configuration file is, or else the workspace's folder.
  std::string_view config_folder;
  // Empty if the plugin is not installed.
  std::string_view version;
  NodeHost& node;
  Warnings& warnings;
  // What silt will format the file with.
  FormatOptions& format;
};

// Lists are words with spaces between them.
struct KnownPlugin {
  std::string_view package;
  // The releases that this row describes: "3" stands for every 3.x.y, and "0.7" for every 0.7.x. For any
  // other that is installed, the row is not used.
  std::string_view versions;
  // The parsers that it adds or replaces.
  std::string_view parsers;
  // Of a language that it adds, whose parser is the first of those.
  std::string_view extensions;
  std::string_view options;
  // Arranges for silt to do the plugin's job, or gives the reason why this file must go to Prettier. Plugins
  // are called in the configuration's order. Null if the job is always Prettier's.
  std::optional<std::string> (*do_natively)(PluginUse& use) = nullptr;
};

std::span<const KnownPlugin> known_plugins();

}  // namespace silt::workspace
