// Vue's directives, and the attributes of a component's blocks.

#include "format/html/bindings.h"
#include "format/html/characters.h"

namespace silt::format::html {

namespace {

Setting in_attribute(Fragment fragment) { return {.fragment = fragment, .in_attribute = true}; }

// The first `in` or `of` with white space on both sides.
size_t find_loop_keyword(std::string_view value) {
  for (std::string_view rest = value; !rest.empty();) {
    const std::string_view word = take_word(rest);
    if ((word == "in" || word == "of") && word.data() != value.data() && !rest.empty()) {
      return static_cast<size_t>(word.data() - value.data());
    }
  }
  return std::string_view::npos;
}

// v-for="(item, index) in items"
std::optional<Doc> build_loop(Context& context, std::string_view value) {
  constexpr size_t kKeywordSize = 2;
  const size_t keyword = find_loop_keyword(value);
  if (keyword == std::string_view::npos) return std::nullopt;
  std::string_view variables = strip(value.substr(0, keyword));
  if (variables.starts_with('(') && variables.ends_with(')'))
    variables = variables.substr(1, variables.size() - 2);
  const std::optional<Doc> left = embed_expression(context, variables, in_attribute(Fragment::LoopVariables));
  if (!left) return std::nullopt;
  const std::optional<Doc> right =
      embed_expression(context, value.substr(keyword + kKeywordSize), in_attribute(Fragment::Expression));
  if (!right) return std::nullopt;
  doc::Builder& b = context.builder;
  return b.concat(*left, " ", b.text(value.substr(keyword, kKeywordSize)), " ", b.group(*right));
}

bool is_block(const Node& element, std::string_view name) {
  return element.is_vue_block && element.is_element(name);
}

std::optional<Fragment> fragment_for(const Node& element, std::string_view name) {
  if (name == "v-for") return Fragment::LoopVariables;
  // #row="{ item }"
  if (name.starts_with('#') || name == "v-slot" || name.starts_with("v-slot:") || name == "slot-scope" ||
      (name == "setup" && is_block(element, "script")) || (name == "vars" && is_block(element, "style"))) {
    return Fragment::Parameters;
  }
  if (name == "generic" && is_block(element, "script")) return Fragment::TypeParameters;
  if (name.starts_with('@') || name.starts_with("v-on:")) return Fragment::VueEventHandler;
  if (name.starts_with(':') || name.starts_with('.') || name.starts_with("v-bind:"))
    return Fragment::VueBinding;
  return name.starts_with("v-") ? std::optional(Fragment::Expression) : std::nullopt;
}

}  // namespace

bool is_vue_code(const Node& element, std::string_view name) {
  return fragment_for(element, name).has_value();
}

std::optional<Doc> build_vue_attribute(Context& context, const Binding& binding) {
  const auto& [element, name, value] = binding;
  const std::optional<Fragment> fragment = fragment_for(element, name);
  if (!fragment) return std::nullopt;
  if (fragment == Fragment::LoopVariables) return build_loop(context, value);
  Setting setting = in_attribute(*fragment);
  if (fragment == Fragment::Parameters) return embed_expression(context, value, setting);
  setting.holds_classes = fragment == Fragment::VueBinding && holds_classes(context, name);
  return build_delimited(context, value, setting);
}

}  // namespace silt::format::html
