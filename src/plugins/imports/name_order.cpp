#include "plugins/imports/name_order.h"

#include "plugins/collation.h"

namespace silt::plugins {

namespace {

bool is_relative(std::string_view module) {
  return module == "." || module == ".." || module.starts_with("./") || module.starts_with("../") ||
         module.starts_with('/');
}

bool lacks_module(const Declaration& declaration) {
  const auto list = declaration.node.try_as<ExportNamedDeclaration>();
  return list && !list.source();
}

// How many neighbours are the wrong way round.
template <class Item, class Compare>
size_t count_descents(const std::vector<Item>& items, Compare compare) {
  size_t descents = 0;
  for (size_t i = 1; i < items.size(); ++i) descents += std::is_gt(compare(items[i - 1], items[i])) ? 1 : 0;
  return descents;
}

// The first of the candidates with the lowest cost.
template <class Cost>
NameOrder cheapest(std::initializer_list<NameOrder> candidates, Cost cost) {
  return *std::ranges::min_element(candidates, {}, cost);
}

}  // namespace

std::weak_ordering NameOrder::compare(std::string_view a, std::string_view b) const {
  return ignores_case ? compare_in_lower_case(a, b) : a <=> b;
}

std::weak_ordering NameOrder::compare(const Specifier& a, const Specifier& b) const {
  if (a.is_type != b.is_type && types != Types::Inline)
    return types == Types::Last ? a.is_type <=> b.is_type : b.is_type <=> a.is_type;
  return compare(unquoted(a.second), unquoted(b.second));
}

std::weak_ordering NameOrder::compare_modules(const Declaration& a, const Declaration& b) const {
  const auto rank = [](const Declaration& each) {
    return std::pair(lacks_module(each), is_relative(each.module));
  };
  return rank(a) != rank(b) ? rank(a) <=> rank(b) : compare(a.module, b.module);
}

NameOrder detect_module_order(std::span<const Paragraph> imports) {
  return cheapest({{.ignores_case = true}, {.ignores_case = false}}, [&](const NameOrder& order) {
    size_t cost = 0;
    for (const Paragraph& paragraph : imports) {
      cost += count_descents(paragraph, [&](const Declaration& a, const Declaration& b) {
        return order.compare(a.module, b.module);
      });
    }
    return cost;
  });
}

NameOrder detect_specifier_order(std::span<const Paragraph> imports, std::optional<NameOrder::Types> types) {
  const auto cost_of = [&](const NameOrder& order) {
    size_t cost = 0;
    for (const Paragraph& paragraph : imports) {
      for (const Declaration& declaration : paragraph) {
        cost += count_descents(declaration.specifiers,
                               [&](const Specifier& a, const Specifier& b) { return order.compare(a, b); });
      }
    }
    return cost;
  };
  if (types) return cheapest({{true, *types}, {false, *types}}, cost_of);
  using enum NameOrder::Types;
  return cheapest(
      {{true, Last}, {false, Last}, {true, Inline}, {false, Inline}, {true, First}, {false, First}}, cost_of);
}

}  // namespace silt::plugins
