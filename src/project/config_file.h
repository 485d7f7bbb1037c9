#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "project/console.h"
#include "project/glob.h"
#include "project/options.h"
#include "project/settings_file.h"

namespace silt::project {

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
bool holds_config(const std::string& path, Log& log);

// A loaded configuration file.
class ConfigFile {
 public:
  // Takes an absolute path. Warns of unknown options, and throws SettingsError.
  ConfigFile(std::string path, Log& log);

  const std::vector<std::string>& plugins() const { return plugins_; }
  // For an absolute path. Throws SettingsError if an option that applies to it has a bad value.
  OptionSet options_for(std::string_view file) const;

 private:
  class Pattern {
   public:
    explicit Pattern(std::string_view text);
    bool has_slash() const { return has_slash_; }
    bool matches(std::string_view path) const { return glob_.matches(path) != negated_; }

   private:
    bool has_slash_;
    bool negated_;
    Glob glob_;
  };
  struct Rule {
    std::vector<Pattern> files;
    std::vector<Pattern> excluded;
    OptionSet options;
    std::optional<SettingsError> fault;

    bool applies_to(std::string_view relative_path) const;
  };

  Rule read_options(const ConfigValue& object, std::vector<const ConfigValue*>& unknown);
  std::vector<Pattern> read_patterns(const ConfigValue* value) const;

  std::string path_;
  Rule base_;
  std::vector<Rule> overrides_;
  std::vector<std::string> plugins_;
};

}  // namespace silt::project
