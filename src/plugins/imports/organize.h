#pragma once

// What prettier-plugin-organize-imports has TypeScript do: within each run of imports or exports on adjacent
// lines, remove what is unused, merge what comes from one module, and sort.

#include <string>
#include <vector>

#include "plugins/edits.h"
#include "plugins/imports/name_order.h"
#include "silt/tree.h"

namespace silt::plugins {

struct OrganizeOptions {
  // The plugin's `organizeImportsSkipDestructiveCodeActions`.
  bool keeps_unused = false;
  // Its `organizeImportsTypeOrder`.
  std::optional<NameOrder::Types> type_order;
  // The names that JSX needs in scope, the factory's first. None unless tsconfig.json asks for the classic
  // runtime.
  std::vector<std::string> jsx_names;
};

void organize_imports(const Tree& tree, const OrganizeOptions& options, Edits& edits);

}  // namespace silt::plugins
