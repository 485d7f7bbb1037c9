#pragma once

// The order of TypeScript's "Organize Imports". It keeps to whichever of its conventions a file is closest
// to.

#include <compare>
#include <optional>
#include <span>
#include <vector>

#include "plugins/imports/declaration.h"

namespace silt::plugins {

// Declarations on adjacent lines.
using Paragraph = std::vector<Declaration>;

struct NameOrder {
  enum class Types : uint8_t { Last, Inline, First };

  std::weak_ordering compare(std::string_view a, std::string_view b) const;
  std::weak_ordering compare(const Specifier& a, const Specifier& b) const;
  // Packages come before relative paths, and those before exports without a module.
  std::weak_ordering compare_modules(const Declaration& a, const Declaration& b) const;

  bool ignores_case = true;
  Types types = Types::Last;
};

NameOrder detect_module_order(std::span<const Paragraph> imports);
NameOrder detect_specifier_order(std::span<const Paragraph> imports, std::optional<NameOrder::Types> types);

}  // namespace silt::plugins
