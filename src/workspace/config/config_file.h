#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/files/glob.h"
#include "workspace/node/node_host.h"
#include "workspace/options.h"

namespace silt::workspace {

// The names of configuration files, in the order in which a folder is searched.
inline constexpr std::string_view kConfigNames[] = {
    "package.json",        "package.yaml",     ".prettierrc",         ".prettierrc.json",
    ".prettierrc.yml",     ".prettierrc.yaml", ".prettierrc.json5",   ".prettierrc.js",
    "prettier.config.js",  ".prettierrc.ts",   "prettier.config.ts",  ".prettierrc.mjs",
    "prettier.config.mjs", ".prettierrc.mts",  "prettier.config.mts", ".prettierrc.cjs",
    "prettier.config.cjs", ".prettierrc.cts",  "prettier.config.cts", ".prettierrc.toml",
};

// Whether an existing file of one of those names ends the search. A package file needs a `prettier` key;
// a broken one that may have it gets a warning.
bool holds_config(const std::string& path, Warnings& warnings);

// A loaded configuration file. Paths are absolute.
class ConfigFile {
 public:
  // Warns of unknown options, and throws Failure.
  ConfigFile(std::string path, NodeHost& node, Warnings& warnings);

  // Without a file, no override applies. Throws Failure if an option that applies has a bad value.
  OptionSet options_for(std::string_view file) const;

 private:
  class Pattern {
   public:
    explicit Pattern(std::string_view text);
    bool has_slash() const { return has_slash_; }
    bool matches(std::string_view path) const;

   private:
    bool has_slash_;
    bool negated_;
    size_t steps_up_;
    Glob glob_;
  };
  struct Rule {
    std::vector<Pattern> files;
    std::vector<Pattern> excluded;
    OptionSet options;
    std::optional<Problem> fault;

    bool applies_to(std::string_view relative_path) const;
  };

  Rule read_options(const Value& object) const;
  std::vector<Pattern> read_patterns(const Value* value) const;
  void warn_of_unknown_options(Warnings& warnings) const;

  std::string path_;
  Rule base_;
  std::vector<Rule> overrides_;
};

}  // namespace silt::workspace
