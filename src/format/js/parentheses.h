#pragma once

#include <array>

#include "format/js/queries.h"
#include "silt/format.h"

namespace silt::js {

// Names that can be read as keywords, and then need parentheses.
inline constexpr std::array<std::string_view, 11> kRiskyNames = {
    "async",  "await",     "component", "hook",  "interface", "let",
    "module", "namespace", "type",      "using", "yield"};

// An identifier whose name is all that is printed, wherever it stands. May be false for a few such names.
inline bool is_plain_name(Node node) {
  static constexpr auto kRiskyLengths = [] {
    std::array<uint32_t, 256> by_initial = {};
    for (const std::string_view name : kRiskyNames)
      by_initial[static_cast<uint8_t>(name[0])] |= 1U << name.size();
    return by_initial;
  }();
  if (!node.is<Identifier>()) return false;
  const auto identifier = node.as<Identifier>();
  const std::string_view name = identifier.name();
  return !identifier.type_annotation() && !identifier.optional() && !identifier.has_escape() &&
         !node.parenthesized() &&
         (kRiskyLengths[static_cast<uint8_t>(name[0])] >> name.size() % 32 & 1U) == 0;
}

// For each kind, the sets of parents under which it may need parentheses, and the set that it is in as a
// parent.
struct ParenthesesFilter {
  static constexpr uint8_t kLink = 1;  // calls and members, under which only an optional chain needs them

  uint8_t risky_parents;
  uint8_t as_parent;
};
extern const std::array<ParenthesesFilter, 256> kParenthesesFilters;

inline bool may_need_parentheses(const Context& context, Node node) {
  const auto filter = [](Node of) { return kParenthesesFilters[static_cast<uint8_t>(of.kind())]; };
  const unsigned sets = filter(node).risky_parents & filter(context.parent(node)).as_parent;
  return sets != 0 && (sets != ParenthesesFilter::kLink || is_in_chain(node));
}
bool needs_parentheses_here(const Context& context, const FormatOptions& options, Node node);

// Whether a node is printed in parentheses, for its meaning or for clarity. Those of the source do not count.
inline bool needs_parentheses(const Context& context, const FormatOptions& options, Node node) {
  return may_need_parentheses(context, node) && needs_parentheses_here(context, options, node);
}

// Whether a comment puts the operand of `return`, `throw` or `yield` below the keyword, in parentheses.
bool starts_with_comment_line(const Context& context, const FormatOptions& options, Node operand);

// Whether an expression that an arrow function returns is a conditional that gets parentheses when flat.
bool is_bare_conditional_body(Node body);

}  // namespace silt::js
