#pragma once

// The plugins that silt knows without running them.

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "format/registry/registry.h"
#include "workspace/node/node_host.h"
#include "workspace/options.h"

namespace silt::plugins {
class NativePlugins;
}  // namespace silt::plugins

namespace silt::workspace {

class PluginSet;

// The files of one folder to which a plugin applies.
struct PluginUse {
  // Absolute.
  std::string_view folder;
  const format::ParserInfo& parser;
  // An object of the configuration's options that are not Prettier's own.
  const Value& options;
  const PluginSet& set;
  const std::shared_ptr<NodeHost>& node;
  // What silt will do to the files, as far as the plugins before this one have said.
  plugins::NativePlugins& jobs;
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
  // Adds the plugin's job to `use.jobs`, or throws plugins::Unsupported to send the files to Prettier.
  // Plugins are called in the configuration's order. Null if the job is always Prettier's.
  void (*do_natively)(PluginUse& use) = nullptr;
};

std::span<const KnownPlugin> known_plugins();

}  // namespace silt::workspace
