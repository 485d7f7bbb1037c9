#pragma once

// What @ianvs/prettier-plugin-sort-imports does.

#include <optional>
#include <string>
#include <vector>

#include "plugins/edits.h"
#include "plugins/pattern.h"
#include "silt/tree.h"

namespace silt::plugins {

// The plugin's options, under its names and with its defaults.
struct IanvsOptions {
  std::vector<std::string> import_order = {"<BUILTIN_MODULES>", "<THIRD_PARTY_MODULES>", "^[.]"};
  std::vector<std::string> safe_side_effects;
  std::string typescript_version = "1.0.0";
  bool case_sensitive = false;
};

class IanvsSorter {
 public:
  // One entry of `importOrder`.
  struct Group {
    enum class Kind : uint8_t { BlankLine, Builtin, ThirdParty, Values, Types };

    Kind kind;
    std::optional<Pattern> pattern;
  };

  struct Rules {
    std::vector<Group> groups;
    std::vector<Pattern> safe_side_effects;
    bool has_type_groups = false;
    bool has_blank_lines = false;
    bool mixes_types_and_values = false;
    bool case_sensitive = false;
  };

  explicit IanvsSorter(const IanvsOptions& options);

  void sort(const Tree& tree, Edits& edits) const;

 private:
  Rules rules_;
};

}  // namespace silt::plugins
