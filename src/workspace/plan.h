#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "format/registry/registry.h"
#include "workspace/digest.h"
#include "workspace/options.h"

namespace silt::workspace {

class NodeHost;
class PluginSet;

// What native plugins do to a plan's files, which depends on the folder. Entries are added, and never change.
struct NativeJobs {
  struct Entry {
    std::shared_ptr<format::Plugins> jobs;
    std::string refusal;  // if there are none
  };

  std::mutex mutex;
  // By the plugins' names and the folder.
  std::map<std::string, Entry> entries;
};

// How files with the same options and parser are formatted. It does not change once it is made.
struct Plan {
  OptionSet options;
  std::string parser_name;
  // Null for a parser that only a plugin has.
  const format::ParserInfo* parser = nullptr;
  FormatOptions format_options;
  std::shared_ptr<const PluginSet> plugins;
  std::shared_ptr<NodeHost> node;
  mutable NativeJobs native_jobs;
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
