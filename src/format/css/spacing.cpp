#include "format/css/spacing.h"

namespace silt::css {

namespace {

using Kind = Value::Kind;

// A term with its text. One past either end of the sequence is of no kind.
struct Term {
  const Value* value = nullptr;
  std::string_view text;

  bool is(Kind kind) const { return value != nullptr && value->is(kind); }
  bool is_word(std::string_view word) const { return is(Kind::Word) && text == word; }
  bool is_operator(char sign) const { return is(Kind::Operator) && text[0] == sign; }
  bool is_sign() const { return is_operator('+') || is_operator('-'); }
  bool is_name() const { return is(Kind::Word) || is(Kind::AtWord); }
  bool is_name_or_call() const { return is_name() || is(Kind::Call); }
  bool is_placeholder() const { return is(Kind::AtWord) && text.starts_with(format::kStylesheetPlaceholder); }
  // Prettier does not see whether white space comes before a parenthesis.
  bool is_tight() const { return value->is_tight && !is(Kind::Parentheses); }
};

// The gap in question is between `left` and `right`.
struct Place {
  const Sheet& sheet;
  const Terms& terms;
  Term before;
  Term left;
  Term right;
  Term after;

  bool is_in(std::string_view function) const { return equals_in_any_case(terms.function, function); }
  // No line may break here, and white space that was written has meaning.
  Gap as_written() const { return right.value->is_tight ? Gap::None : Gap::Space; }
};

// A rule gives nothing where it has no say.
using Ruling = std::optional<Gap>;

// url($base + "a.png")
Ruling in_address(const Place& at) {
  if (!at.is_in("url")) return std::nullopt;
  if (at.left.is_operator('+') || at.right.is_operator('+')) return Gap::Space;
  const bool joins_words = at.left.is_name() && at.right.is_name_or_call();
  return joins_words ? at.as_written() : Gap::None;
}

// A colon brings its own space.
Ruling around_colon(const Place& at) {
  return at.left.is(Kind::Colon) || at.right.is(Kind::Colon) ? Ruling(Gap::None) : std::nullopt;
}

// @forward "a" as b-*;   @utility a-* { b: --value(--c-*) }
Ruling before_wildcard(const Place& at) {
  if (!at.left.is(Kind::Word) || !at.right.is_operator('*')) return std::nullopt;
  const bool is_prefix = at.terms.at_rule == AtRule::Forward && at.before.is_word("as");
  return is_prefix || at.terms.at_rule == AtRule::Utility ? Ruling(Gap::None) : std::nullopt;
}

// @@name   ~"escaped"   @map[@key]   .mixin()[@result]   $$(name)suffix   a\:b
Ruling within_name(const Place& at) {
  const auto& [sheet, terms, before, left, right, after] = at;
  if (left.is(Kind::AtWord) && (left.text == "@" || left.text.ends_with('['))) return Gap::None;
  if (left.is_word("~") || (left.is(Kind::String) && left.text.substr(1, left.text.size() - 2) == "~")) {
    return Gap::None;
  }
  if (right.is(Kind::Word) && right.text.starts_with(']')) return Gap::None;
  if (sheet.is_less() && left.is(Kind::Word) && (left.text.ends_with('[') || left.text.ends_with("[$")))
    return Gap::None;
  if (sheet.is_less() && right.is_word("[")) return Gap::None;
  if (left.is(Kind::Call) && left.text == "$$" && right.is(Kind::Word) && right.is_tight()) return Gap::None;
  if (left.is_name() && left.text.ends_with('\\') && !right.value->is_comment()) return at.as_written();
  if (before.is_name() && before.text.ends_with('\\') && left.is_operator('/')) return Gap::None;
  return std::nullopt;
}

// size-${name}   ${count}${unit}
Ruling before_placeholder(const Place& at) {
  const bool is_joined = at.right.is_placeholder() && at.right.is_tight();
  return is_joined && (at.left.is_name() || at.left.is(Kind::Number)) ? Ruling(Gap::None) : std::nullopt;
}

// a-#{ $b }px   -#{$a}
Ruling around_braces(const Place& at) {
  const auto& [sheet, terms, before, left, right, after] = at;
  if (left.is_word("#") || left.is_word("{") || right.is_word("}")) return Gap::None;
  if (left.is_word("--") && right.is_word("#")) return Gap::None;
  const bool opens =
      right.is_word("{") || (right.is(Kind::Call) && right.text == "{" && left.text.ends_with('#'));
  const bool joins = opens || left.is_word("}") || (left.is(Kind::Operator) && right.is_word("#"));
  return joins && right.is_tight() ? Ruling(Gap::None) : std::nullopt;
}

// color(red lightness(+ 20%)) adjusts a channel, which `+20%` would set.
bool adjusts_color(const Place& at) {
  if (!at.terms.is_argument || at.before.value != nullptr || !at.left.is_sign()) return false;
  if ((!at.right.is(Kind::Number) && !at.right.text.starts_with('#')) || at.right.is_tight()) return false;
  return is_one_of_in_any_case(
      at.terms.function,
      {"red",   "green",     "blue",     "alpha",     "a",    "rgb",       "hue", "h",    "saturation",
       "s",     "lightness", "l",        "whiteness", "w",    "blackness", "b",   "tint", "shade",
       "blend", "blenda",    "contrast", "hsl",       "hsla", "hwb",       "hwba"});
}

// A minus may be a sign or part of a name, so it is always left as it is written: `1 -2`. A plus or a slash
// is left so between numbers, as in `12px/1.5`, but next to a name it is arithmetic: `$a + 1`.
bool keeps_its_spacing(const Term& sign, const Term& neighbour, const Term& other) {
  if (sign.is_operator('-')) return true;
  if (!sign.is_operator('+') && !sign.is_operator('/')) return false;
  return !neighbour.is_name_or_call() && !other.is_name_or_call();
}

bool may_be_size(const Term& term) {
  if (!term.is(Kind::Call)) return term.is(Kind::Number);
  return term.text.starts_with("--") ||
         is_one_of_in_any_case(term.text, {"var", "calc", "min", "max", "clamp"});
}

// font: 1em/var(--leading) serif
Ruling around_font_size(const Place& at) {
  const auto divides = [](const Term& size, const Term& slash) {
    return slash.is_operator('/') && slash.is_tight() && may_be_size(size);
  };
  const bool is_joined = at.terms.may_be_font && (divides(at.left, at.right) || divides(at.before, at.left));
  return is_joined ? Ruling(Gap::None) : std::nullopt;
}

Ruling around_operator(const Place& at) {
  const auto& [sheet, terms, before, left, right, after] = at;
  if (!left.is(Kind::Operator) && !right.is(Kind::Operator)) return std::nullopt;
  if (before.value == nullptr && left.is_operator('/')) return Gap::None;

  const bool in_calc = at.is_in("calc");
  if (in_calc && (left.is_sign() || right.is_sign()) && right.is_tight()) return Gap::None;
  // type(<length>+)
  if (at.is_in("type") && right.is_operator('+') && right.is_tight()) return Gap::None;
  if (left.is_operator('-') && sheet.dialect() != Dialect::Css) {
    // `- f(1)` negates a call, and `-f(1)` calls `-f`.
    if (sheet.is_scss() && right.is(Kind::Call) && !right.is_tight()) return Gap::Space;
    if (right.is(Kind::Parentheses) && right.value->is_tight) return Gap::None;
  }

  if (in_calc || left.is_operator('*') || right.is_operator('*') || adjusts_color(at)) return std::nullopt;
  if (!keeps_its_spacing(left, right, before) && !keeps_its_spacing(right, left, after)) return std::nullopt;
  const bool is_unary = left.is(Kind::Operator) && (before.value == nullptr || before.is(Kind::Operator));
  return is_unary || right.is_tight() ? Ruling(Gap::None) : std::nullopt;
}

// if(sass($a): 1; else: 2)
Ruling before_semicolon(const Place& at) {
  return at.sheet.is_scss() && at.is_in("if") && at.right.is_word(";") ? Ruling(Gap::None) : std::nullopt;
}

bool is_comparison(const Term& term) {
  return term.is(Kind::Word) && is_one_of(term.text, {"==", "!=", "<", ">", "<=", ">="});
}

// A condition breaks after `and` and `or` or, if it has none, after a comparison. A loop breaks before its
// keywords.
Ruling in_control(const Place& at) {
  if (at.terms.at_rule != AtRule::Control) return std::nullopt;
  const bool holds = is_comparison(at.right) || (at.terms.has_logic && is_comparison(at.left)) ||
                     (at.right.is(Kind::Word) && is_logical_operator(at.right.text)) ||
                     (at.left.is(Kind::Word) && is_one_of(at.left.text, {"in", "from", "through", "end"}));
  return holds ? Ruling(Gap::Space) : std::nullopt;
}

Ruling in_grid(const Place& at) {
  if (!at.terms.is_grid) return std::nullopt;

  const Span between = {at.left.value->span.start, at.right.value->span.start};
  return contains(at.sheet[between], '\n') ? Gap::HardLine : Gap::Space;
}

}  // namespace

bool is_logical_operator(std::string_view word) { return is_one_of(word, {"and", "or", "not"}); }

Gap gap_after(const Sheet& sheet, const Terms& terms, size_t index) {
  const auto term = [&](size_t place) {
    return place < terms.items.size() ? Term{&terms.items[place], sheet[terms.items[place].span]} : Term{};
  };
  const Place at = {sheet, terms, term(index - 1), term(index), term(index + 1), term(index + 2)};
  if (at.left.is(Kind::LineComment)) return Gap::HardLine;

  // The first rule that has a say decides.
  for (const auto rule :
       {in_address, before_wildcard, around_colon, within_name, before_placeholder, around_braces,
        around_font_size, around_operator, before_semicolon, in_control, in_grid}) {
    if (const Ruling gap = rule(at)) return *gap;
  }
  if (at.right.is(Kind::Operator) || terms.at_rule == AtRule::Namespace) return Gap::Space;
  if (at.right.is_word("...")) return Gap::None;
  // ${translate}(1px)
  if (at.left.is_placeholder() && at.right.is(Kind::Parentheses) && at.right.value->is_tight)
    return Gap::SoftLine;
  return Gap::Line;
}

}  // namespace silt::css
