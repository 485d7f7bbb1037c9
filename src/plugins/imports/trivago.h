#pragma once

// What @trivago/prettier-plugin-sort-imports does.

#include <optional>
#include <string>
#include <vector>

#include "plugins/edits.h"
#include "plugins/pattern.h"
#include "silt/tree.h"

namespace silt::plugins {

// The plugin's options, under its names and with its defaults.
struct TrivagoOptions {
  enum class ByLength : uint8_t { No, Ascending, Descending };

  std::vector<std::string> import_order;
  bool separation = false;
  bool sort_specifiers = false;
  bool group_namespace_specifiers = false;
  bool case_insensitive = false;
  bool side_effects = true;
  ByLength sort_by_length = ByLength::No;
};

class TrivagoSorter {
 public:
  // One entry of `importOrder`.
  struct Group {
    enum class Kind : uint8_t { Separator, Builtin, ThirdParty, ThirdPartyTypes, Values, Types };

    Kind kind;
    std::optional<Pattern> pattern;
  };

  explicit TrivagoSorter(TrivagoOptions options);

  void sort(const Tree& tree, Edits& edits) const;

 private:
  TrivagoOptions options_;
  std::vector<Group> groups_;
};

}  // namespace silt::plugins
