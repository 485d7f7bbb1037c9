#pragma once

#include <memory>
#include <string>

#include "format/registry/registry.h"
#include "workspace/digest.h"
#include "workspace/options.h"

namespace silt::workspace {

class NodeHost;
class PluginSet;

// How files with the same options and parser are formatted. It does not change once it is made.
struct Plan {
  OptionSet options;
  std::string parser_name;
  // Null for a parser that only a plugin has.
  const format::ParserInfo* parser = nullptr;
  FormatOptions format_options;
  std::shared_ptr<const PluginSet> plugins;
  std::shared_ptr<NodeHost> node;
  // Why all of these files go to Prettier. If they do not, the text of one may still send it there.
  std::optional<std::string> hand_off_reason;
  // Stands for all of the above, and for silt's version.
  Digest digest;
};

// Which way one file goes.
struct Route {
  enum class Way : uint8_t {
    Silt,      // no plugin has a part in it
    Native,    // silt formats it, and does its plugins' jobs
    Prettier,  // the project's own Prettier formats it
  };

  Way way = Way::Silt;
  // Ends the sentence "It goes this way because". Empty for Silt.
  std::string reason;
};

}  // namespace silt::workspace
