#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "plugins/imports/source.h"
#include "silt/semantic.h"

namespace silt::plugins {

// Which imports a script uses, as TypeScript's language service sees it.
class ImportUses {
 public:
  // `jsx_names` are used wherever there is JSX, as `React` is under the classic runtime.
  ImportUses(const Tree& tree, const Source& source, const std::vector<std::string>& jsx_names);

  bool is_used(Node binding) const;

 private:
  Semantic semantic_;
  // Names that count without a reference: in documentation comments, and for JSX.
  std::unordered_set<std::string_view> implied_;
};

}  // namespace silt::plugins
