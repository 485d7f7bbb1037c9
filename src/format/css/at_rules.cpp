#include "format/css/literals.h"
#include "format/css/media_queries.h"
#include "format/css/parser.h"
#include "format/css/plain.h"
#include "format/css/selectors.h"
#include "format/css/statements.h"
#include "format/css/value_printer.h"

namespace silt::css {

namespace {

using doc::kLine;

bool is_control(std::string_view name) {
  return is_one_of(name, {"@if", "@else", "@for", "@each", "@while"});
}

// @a: b;   @a : b;   @a: { }   but not   @page :first { }
bool is_variable(const Sheet& sheet, const Statement& rule) {
  if (is_one_of(sheet[Span{rule.start, rule.split}], {"@nest", "@page"})) return false;
  const uint32_t colon = sheet.find(':', rule.head());
  if (colon == rule.head_end || colon > skip_trivia(sheet, rule.split, rule.head_end)) return false;
  if (rule.has_comment && contains(sheet[Span{rule.start, colon}], "//")) return false;
  return !rule.has_block || skip_trivia(sheet, colon + 1, rule.head_end) == rule.head_end;
}

AtRule classify(const Sheet& sheet, const Statement& rule) {
  const std::string_view name = sheet[Span{rule.start, rule.split}];
  if (name.starts_with(format::kStylesheetPlaceholder)) return AtRule::Placeholder;
  if (sheet.is_less() && is_variable(sheet, rule)) return AtRule::Variable;
  if (is_one_of_in_any_case(name, {"@media", "@custom-media"})) return AtRule::Media;
  if (is_control(name)) return sheet.is_scss() ? AtRule::Control : AtRule::Expression;
  if (is_one_of(name,
                {"@include", "@mixin", "@function", "@return", "@debug", "@define-mixin", "@add-mixin"})) {
    return AtRule::Expression;
  }
  if (is_one_of_in_any_case(name, {"@import", "@use"})) return AtRule::Import;
  if (equals_in_any_case(name, "@forward")) return AtRule::Forward;
  if (name == "@supports") return AtRule::Supports;
  if (name == "@namespace") return AtRule::Namespace;
  if (name == "@extend" || name == "@nest") return AtRule::Selectors;
  if (name == "@custom-selector" && !sheet.is_scss()) return AtRule::CustomSelector;
  if (name == "@at-root") return AtRule::AtRoot;
  if (name == "@utility") return AtRule::Utility;
  constexpr std::string_view kKeyframes = "keyframes";  // after any vendor's prefix
  const size_t prefix = name.size() - std::min(name.size(), kKeyframes.size());
  return equals_in_any_case(name.substr(prefix), kKeyframes) ? AtRule::Keyframes : AtRule::Other;
}

// The parameters of an at-rule that Prettier does not know, such as the classes of Tailwind's `@apply`.
void print_unknown_parameters(Context& c, const Statement& rule, Span parameters) {
  // @detached-ruleset();
  if (!c.sheet[parameters].starts_with("()")) c.out().add(" ");
  c.out().add(c.take(parameters));
  if (rule.has_block) return print_gap_before_block(c, parameters);
  print_gap_after(c, parameters, "");
}

// `@include name (a)` is a call, but `@else if (a)` is none.
uint32_t parenthesis_after_first_word(const Sheet& sheet, Span parameters) {
  if (sheet[parameters].starts_with("if")) return 0;
  uint32_t at = parameters.start;
  while (at < parameters.end && !is_space(sheet[at]) && sheet[at] != '(') ++at;
  at = sheet.skip_spaces(at);
  return at < parameters.end && sheet[at] == '(' ? at : 0;
}

// The brace after a condition has a line of its own if the condition breaks, unless that ends in a
// parenthesis which starts a line.
Doc build_expression(Context& c, const Statement& rule, Span parameters, AtRule kind) {
  const uint32_t parenthesis = parenthesis_after_first_word(c.sheet, parameters);
  const std::optional<Value> value = c.buffers.values.parse(c.sheet, parameters, parenthesis);
  const Doc built = value ? build_value(c, *value, {.at_rule = kind}) : c.copy(parameters);
  if (!rule.has_block) return c.b.group(" ", built);
  const bool may_break = kind == AtRule::Control && !(value && value->is(Value::Kind::Parentheses));
  return may_break ? c.b.group(" ", built, kLine) : c.b.group(" ", built, " ");
}

// @custom-selector :--name a, b
std::optional<Doc> build_custom_selector(Context& c, Span parameters) {
  uint32_t name_end = parameters.start;
  while (name_end < parameters.end && !is_space(c.sheet[name_end])) ++name_end;
  const std::optional<Doc> list =
      try_selectors(c, c.sheet.trimmed({name_end, parameters.end}), AtRule::CustomSelector);
  if (!list || name_end == parameters.end) return std::nullopt;
  return c.b.indent(c.b.group(c.copy({parameters.start, name_end}), kLine, *list));
}

// Gives nothing for parameters that are to be copied.
std::optional<Doc> build_parameters(Context& c, Span parameters, AtRule kind) {
  const std::string_view text = c.sheet[parameters];
  switch (kind) {
    case AtRule::Media:
      if (contains(text, "#{") || c.sheet.ends_in_line_comment(parameters)) return std::nullopt;
      return build_media_queries(c, parameters);
    case AtRule::Import:
    case AtRule::Forward: return build_value(c, parameters, {.at_rule = kind});
    case AtRule::CustomSelector: return build_custom_selector(c, parameters);
    case AtRule::AtRoot:
      // @at-root (without: media)
      if (text.starts_with('(')) return build_value(c, parameters, {.at_rule = kind});
      [[fallthrough]];
    case AtRule::Selectors: {
      const std::optional<Doc> selectors = try_selectors(c, parameters, kind);
      return selectors ? std::optional(c.b.indent(c.b.group(*selectors))) : std::nullopt;
    }
    default: return std::nullopt;
  }
}

// With the space before the block, if there is one.
void print_parameters(Context& c, const Statement& rule, Span parameters, AtRule kind) {
  if (parameters.size() == 0) {
    // Outside SCSS, Prettier leaves room for a condition after `@else`.
    if (kind == AtRule::Expression && c.sheet[rule.head()] == "@else") c.out().add(" ");
    c.out().add(rule.has_block ? " " : "");
  } else if (kind == AtRule::Control || kind == AtRule::Expression || kind == AtRule::Supports ||
             kind == AtRule::Namespace) {
    c.out().add(build_expression(c, rule, parameters, kind));
  } else if (const std::optional<Doc> built = build_parameters(c, parameters, kind)) {
    c.out().add(" ");
    c.out().add(*built);
    c.out().add(rule.has_block ? " " : "");
  } else {
    print_unknown_parameters(c, rule, parameters);
  }
}

// @a: b/* a comment that ends it has a space after it, not before */ ;
void print_variable_value(Context& c, Span value) {
  Span comments = {before_trailing_comments(c, value), value.end};
  if (comments.start == value.start || contains(c.sheet[comments], "//")) comments.start = value.end;
  const Doc built = build_value(c, {value.start, comments.start}, {.at_rule = AtRule::Variable});
  c.out().add(c.b.concat(built, doc::kLineSuffixBoundary));
  if (comments.size() == 0) return;
  c.out().add(c.take(c.sheet.trimmed(comments)));
  c.out().add(" ");
}

void print_variable(Context& c, const Statement& variable) {
  const uint32_t colon = c.sheet.find(':', variable.head());
  const Span value = c.sheet.trimmed({colon + 1, variable.head_end});
  c.out().add(c.take(c.sheet.trimmed({variable.start, colon})));
  c.out().add(": ");
  if (variable.has_block) {
    c.out().add(c.take(value));
    print_gap_after(c, value, value.size() > 0 ? " " : "");
    print_block(c, variable, {.at_rule = AtRule::Variable, .is_map = true});
  } else if (c.sheet[value].starts_with("~`") || c.sheet[value].starts_with('`')) {
    print_foreign_value(c, value);
  } else {
    print_variable_value(c, value);
  }
  c.out().add(";");
}

// An expression that starts a statement may be a mixin, a selector or a property, so what follows is copied,
// and its line breaks are kept. It needs no semicolon.
void print_placeholder(Context& c, const Statement& rule, Span parameters, Scope scope) {
  const std::string_view name = c.take({rule.start, rule.split});
  c.out().add(name);
  if (parameters.size() > 0) {
    const bool has_only_comments = skip_trivia(c.sheet, parameters.start, parameters.end) == parameters.end;
    const std::string_view gap = has_only_comments ? "" : c.sheet[Span{rule.split, parameters.start}];
    const auto line_breaks = name.ends_with(':') ? 0 : std::ranges::count(gap, '\n');
    if (line_breaks > 1) c.out().end_line();
    if (line_breaks > 0) {
      c.out().end_line();
    } else if (!gap.empty()) {
      c.out().add(" ");
    }
    c.out().add(c.take(parameters));
  }
  if (rule.has_block) {
    print_gap_after(c, parameters, " ");
    print_block(c, rule, scope);
  } else if (rule.end > rule.head_end) {
    print_gap_after(c, parameters, "");
    c.out().add(";");
  }
}

}  // namespace

void print_at_rule(Context& c, const Statement& rule, Scope scope) {
  scope.at_rule = classify(c.sheet, rule);
  scope.is_map = false;
  const Span parameters = c.sheet.trimmed({rule.split, rule.head_end});
  if (scope.at_rule == AtRule::Variable) return print_variable(c, rule);
  if (scope.at_rule == AtRule::Placeholder) return print_placeholder(c, rule, parameters, scope);
  if (rule.has_block && write_plain_head(c, rule, scope, 0)) return print_block(c, rule, scope);

  const std::string_view name = c.take({rule.start + 1, rule.split});
  std::string& spelled = c.fresh_text();
  spelled += '@';
  if (name.ends_with(':') || c.sheet[parameters].starts_with("()")) {
    spelled += name;
  } else {
    append_name(name, spelled);
  }
  c.out().add(spelled);
  print_parameters(c, rule, parameters, scope.at_rule);
  if (rule.has_block) return print_block(c, rule, scope);
  c.out().add(";");
}

}  // namespace silt::css
