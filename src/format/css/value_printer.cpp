#include "format/css/value_printer.h"

#include "format/css/literals.h"
#include "format/css/selectors.h"
#include "format/css/spacing.h"

namespace silt::css {

namespace {

using Kind = Value::Kind;
using doc::kHardLine;
using doc::kLine;
using doc::kSoftLine;

// The way from a node up to the whole value. Each node is among the children of its parent.
struct Path {
  const Value& value;
  const Path* parent = nullptr;
  // The name of the innermost call around it.
  std::string_view function;
  // Of a sequence: its terms from the key on if it is `key: value`, and whether it has an operator.
  std::span<const Value> pair;
  bool has_operator = false;
  // Of brackets or a list.
  bool starts_with_pair = false;

  bool is(Kind kind) const { return value.is(kind); }
  bool is_in(Kind kind) const { return parent != nullptr && parent->is(kind); }
};

struct ValueContext : Context {
  const Owner& owner;

  std::span<const Value> children(const Value& value) const { return buffers.values.children(value); }
};

Doc build(ValueContext& c, const Path& path);

// Keys and maps

// The terms of `key: value` from the key on, or none if the item is no such pair.
std::span<const Value> as_pair(const ValueContext& c, const Value& item) {
  if (!item.is(Kind::Sequence)) return {};
  std::span<const Value> terms = c.children(item);
  while (!terms.empty() && terms.front().is_comment()) terms = terms.subspan(1);
  return terms.size() > 1 && terms[1].is(Kind::Colon) ? terms : std::span<const Value>();
}

Path path_to(const ValueContext& c, const Value& value, const Path* parent) {
  Path path = {.value = value, .parent = parent};
  if (parent != nullptr)
    path.function = parent->is(Kind::Call) ? c.sheet[parent->value.span] : parent->function;
  const std::span<const Value> children = c.children(value);
  if (value.is(Kind::Sequence)) {
    path.pair = as_pair(c, value);
    path.has_operator =
        std::ranges::any_of(children, [](const Value& term) { return term.is(Kind::Operator); });
  } else if (!children.empty()) {
    path.starts_with_pair = !as_pair(c, children[0]).empty();
  }
  return path;
}

Doc build_child(ValueContext& c, const Path& parent, const Value& child) {
  return build(c, path_to(c, child, &parent));
}

// key: (
//   a,
// )
bool hugs_its_value(const Path& item) {
  if (!item.is_in(Kind::Parentheses) && !item.is_in(Kind::Call)) return false;
  const std::span<const Value> pair = item.pair;
  return pair.size() > 2 && !pair[0].is(Kind::Parentheses) && pair[2].is(Kind::Parentheses);
}

bool is_key(const Path& path) {
  return path.is(Kind::Parentheses) && path.parent != nullptr && path.parent->pair.data() == &path.value;
}

// A map of SCSS has a line for each entry. Prettier takes for one: brackets that start with a pair, in a
// variable's value or as a whole argument; and a bracketed list or expression in an entry of a map.
bool is_map(const ValueContext& c, const Path& path) {
  const std::span<const Value> items = c.children(path.value);
  if (!c.sheet.is_scss() || items.empty() || (items.size() == 1 && !items[0].is(Kind::Sequence)))
    return false;
  const bool in_variable = c.owner.property.starts_with('$');
  if (path.is(Kind::Parentheses) && path.is_in(Kind::Sequence) && path.parent->parent != nullptr &&
      path.parent->parent->starts_with_pair) {
    return in_variable || !path.parent->has_operator;
  }
  // if(sass($a): 1; else: 2)
  if (!path.starts_with_pair || c.sheet[path.value.span] == "if") return false;
  return in_variable || (path.is(Kind::Parentheses) && path.is_in(Kind::Call));
}

bool follows_with(const ValueContext& c, std::span<const Value> terms, const Value& term) {
  if (!term.is(Kind::Parentheses) || &term == terms.data()) return false;
  const Value& previous = *(&term - 1);
  return previous.is(Kind::Word) && c.sheet[previous.span] == "with";
}

// @use "library" with ($a: 1, $b: 2)
bool is_configuration(const ValueContext& c, const Path& path) {
  return path.is_in(Kind::Sequence) && follows_with(c, c.children(path.parent->value), path.value) &&
         std::ranges::all_of(c.children(path.value),
                             [](const Value& item) { return item.is(Kind::Sequence); });
}

// Brackets and lists

// var(--a,) has an empty fallback, and (a,) is a list.
bool keeps_trailing_comma(const ValueContext& c, const Path& path) {
  const Value& brackets = path.value;
  if (!brackets.has_trailing_comma) return false;
  if (brackets.is(Kind::Call)) return equals_in_any_case(c.sheet[brackets.span], "var");
  return c.sheet.is_scss() && brackets.child_count == 1 && !path.starts_with_pair;
}

bool is_only_comments(const ValueContext& c, const Value& item) {
  return item.is_comment() ||
         (item.is(Kind::Sequence) && std::ranges::all_of(c.children(item), &Value::is_comment));
}

Doc build_brackets(ValueContext& c, const Path& path) {
  doc::Builder& b = c.b;
  const std::span<const Value> items = c.children(path.value);
  const bool map = is_map(c, path);
  doc::Parts parts(b);
  parts.add(kSoftLine);
  for (const Value& item : items) {
    parts.add(build_child(c, path, item));
    if (&item == &items.back()) break;
    parts.add(",");
    if (item.is(Kind::Sequence) && item.child_count > 0 && c.sheet.is_next_line_empty(item.end)) {
      parts.add(kHardLine);
    }
    parts.add(kLine);
  }
  if (map) {
    const bool wants_comma = c.options.trailing_comma != FormatOptions::TrailingComma::None;
    if (wants_comma && !is_only_comments(c, items.back())) parts.add(b.if_break(","));
  } else if (keeps_trailing_comma(c, path)) {
    parts.add(",");
  }

  const bool key = is_key(path);
  const bool configuration = is_configuration(c, path);
  const Doc group = b.group_broken_if(configuration || (map && !key), "(", b.indent(parts.concat()),
                                      kSoftLine, doc::kLineSuffixBoundary, ")");
  return key || configuration ? b.dedent(group) : group;
}

Doc build_call(ValueContext& c, const Path& path) {
  const std::string_view name = c.sheet[path.value.span];
  const Doc callee = c.copy(path.value.span);
  if (path.value.child_count == 1 && equals_in_any_case(name, "url")) {
    return c.b.concat(callee, "(", build_child(c, path, c.children(path.value)[0]), ")");
  }
  // @supports not (a: b)
  if (c.owner.at_rule == AtRule::Supports && is_one_of_in_any_case(name, {"not", "and", "or"})) {
    return c.b.concat(callee, " ", build_brackets(c, path));
  }
  return c.b.concat(callee, build_brackets(c, path));
}

Doc build_list(ValueContext& c, const Path& path) {
  doc::Builder& b = c.b;
  const std::span<const Value> items = c.children(path.value);
  if (items.empty()) return doc::kEmpty;
  const bool is_broken = has_line_for_each_item(c, path.value, c.owner);
  doc::Parts parts(b);
  for (const Value& item : items) {
    const Doc built = build_child(c, path, item);
    if (&item == &items.back()) {
      parts.add(built);
    } else {
      parts.add(b.concat(built, ","), is_broken ? kHardLine : kLine);
    }
  }
  if (is_broken) return b.indent(kHardLine, parts.concat());
  return b.indent(b.group(c.owner.property.empty() ? doc::kEmpty : kSoftLine, b.fill(parts.items())));
}

// Sequences

Terms terms_of(const ValueContext& c, const Path& path) {
  Terms terms = {.items = c.children(path.value),
                 .at_rule = c.owner.at_rule,
                 .function = path.function,
                 .is_argument = path.is_in(Kind::Call)};
  constexpr std::string_view kTemplate = "grid-template";
  const std::string_view property = c.owner.property;
  terms.is_grid =
      path.parent == nullptr && (equals_in_any_case(property, "grid") ||
                                 equals_in_any_case(property.substr(0, kTemplate.size()), kTemplate));
  terms.may_be_font = equals_in_any_case(property, "font") || property.starts_with("--");
  terms.has_logic =
      c.owner.at_rule == AtRule::Control && std::ranges::any_of(terms.items, [&](const Value& term) {
        return term.is(Kind::Word) && is_logical_operator(c.sheet[term.span]);
      });
  return terms;
}

// `"#{f("a")}"` is split into two strings and a word, which must stay together.
bool leaves_interpolation_open(std::string_view string, bool was_open) {
  const size_t opener = string.rfind("#{");
  const size_t closer = string.rfind('}');
  if (opener == std::string_view::npos) return was_open && closer == std::string_view::npos;
  return closer == std::string_view::npos || opener > closer;
}

// Gathers the parts of a fill: runs of terms that stay on one line, and the lines between them.
class Runs {
 public:
  explicit Runs(doc::Builder& b) : b_(b), parts_(b) {}

  void add(Doc part) { parts_.add(part); }
  void add_space() { parts_.add(" "); }
  void add_line(Doc line) {
    end_run();
    parts_.add(line);
    ++run_;
  }
  // Makes all that is there the start of one run. Each level is measured again by those around it, so there
  // are only a few.
  void nest() {
    constexpr int kMostLevels = 8;
    if (++levels_ > kMostLevels) return;
    const Doc fill = b_.fill(finish());
    parts_.truncate(0);
    parts_.add(fill);
    run_ = 0;
  }
  std::span<const Doc> finish() {
    end_run();
    return parts_.items();
  }

 private:
  void end_run() {
    if (parts_.size() != run_ + 1) {
      const Doc run = parts_.concat(run_, parts_.size());
      parts_.truncate(run_);
      parts_.add(run);
    }
    ++run_;
  }

  doc::Builder& b_;
  doc::Parts parts_;
  size_t run_ = 0;
  int levels_ = 0;
};

bool breaks_rows(const ValueContext& c, const Terms& terms) {
  for (size_t i = 0; i + 1 < terms.items.size(); ++i) {
    if (!terms.items[i].is(Kind::LineComment) && gap_after(c.sheet, terms, i) == Gap::HardLine) return true;
  }
  return false;
}

void add_terms(ValueContext& c, const Path& path, const Terms& terms, Runs& runs) {
  // What follows the comments that start an item lines up with them; after block comments, only
  // outside at-rules.
  const bool aligns_with_comments = path.parent != nullptr && !hugs_its_value(path);
  bool has_only_comments = c.owner.at_rule == AtRule::None;
  bool in_interpolation = false;
  for (size_t i = 0; i < terms.items.size(); ++i) {
    const Value& term = terms.items[i];
    const bool is_last = i + 1 == terms.items.size();
    const Doc built = build_child(c, path, term);
    runs.add(is_last && term.is(Kind::LineComment) ? c.b.line_suffix(c.b.concat(" ", built)) : built);
    if (term.is(Kind::LineComment)) runs.add(doc::kBreakParent);
    if (is_last) return;

    const Value& next = terms.items[i + 1];
    has_only_comments &= term.is_comment();
    if (term.is(Kind::String))
      in_interpolation = leaves_interpolation_open(c.sheet[term.span], in_interpolation);
    if (in_interpolation && !term.is(Kind::LineComment)) {
      if (!next.is_tight) runs.add_space();
      continue;
    }
    switch (gap_after(c.sheet, terms, i)) {
      case Gap::None: break;
      case Gap::Space: runs.add_space(); break;
      case Gap::SoftLine: runs.add_line(kSoftLine); break;
      case Gap::HardLine: runs.add_line(aligns_with_comments ? c.b.dedent(kHardLine) : kHardLine); break;
      case Gap::Line:
        if (follows_with(c, terms.items, next)) {
          runs.nest();
          runs.add_space();
        } else if (!next.is(Kind::LineComment) || &next != &terms.items.back()) {
          runs.add_line(aligns_with_comments && has_only_comments ? c.b.dedent(kLine) : kLine);
        }
    }
  }
}

// @import url(a.css) screen
bool is_import_with_one_condition(const ValueContext& c, std::span<const Value> terms) {
  return c.owner.at_rule == AtRule::Import && terms.size() == 2 && c.sheet[terms[0].span] == "url";
}

Doc build_sequence(ValueContext& c, const Path& path) {
  doc::Builder& b = c.b;
  const Terms terms = terms_of(c, path);
  Runs runs(b);
  if (terms.is_grid && breaks_rows(c, terms)) runs.add_line(kHardLine);
  add_terms(c, path, terms, runs);
  const std::span<const Doc> parts = runs.finish();
  const Doc contents = c.owner.at_rule == AtRule::Control ? b.sequence(parts) : b.fill(parts);
  if (is_import_with_one_condition(c, terms.items)) return b.group(contents);
  const Doc group = b.group(b.indent(contents));
  return c.owner.at_rule != AtRule::Control && hugs_its_value(path) ? b.group(b.dedent(group)) : group;
}

// Leaves

bool is_hex_color(std::string_view word) {
  const size_t digits = word.size() - 1;
  return word[0] == '#' && (digits == 3 || digits == 4 || digits == 6 || digits == 8) &&
         std::ranges::all_of(word.substr(1), is_hex_digit);
}

Doc build_word(ValueContext& c, Span span) {
  const std::string_view word = c.sheet[span];
  if (std::ranges::none_of(word, is_upper)) return c.copy(span);
  if (!is_hex_color(word) && !is_keyword_of_all_properties(word)) return c.copy(span);
  append_lowercase(word, c.fresh_text());
  return c.b.text(c.buffers.text);
}

Doc build_colon(ValueContext& c, const Path& path) {
  const bool is_escaped = c.sheet[path.value.span.start - 1] == '\\';
  if (is_escaped || equals_in_any_case(path.function, "url")) return c.b.concat(":");
  return c.b.group(":", kLine);
}

Doc build(ValueContext& c, const Path& path) {
  const Span span = path.value.span;
  switch (path.value.kind) {
    case Kind::Word: return build_word(c, span);
    case Kind::Number: append_dimension(c.take(span), c.fresh_text()); return c.b.text(c.buffers.text);
    case Kind::String:
      append_string(c.take(span), c.options.single_quote, c.fresh_text());
      return c.b.text(c.buffers.text);
    case Kind::Colon: return build_colon(c, path);
    case Kind::LineComment: return c.b.line_suffix(c.copy(span));
    case Kind::Selector: {
      const Doc selectors = build_selectors(c, span, c.owner.at_rule);
      const Doc ending = c.sheet.ends_in_line_comment(span) ? doc::kBreakParent : doc::kEmpty;
      return c.b.concat(selectors, ending);
    }
    case Kind::Sequence: return build_sequence(c, path);
    case Kind::List: return build_list(c, path);
    case Kind::Parentheses: return build_brackets(c, path);
    case Kind::Call: return build_call(c, path);
    default: return c.copy(span);
  }
}

}  // namespace

bool has_line_for_each_item(const Context& c, const Value& value, const Owner& owner) {
  const bool may_break =
      owner.property.empty() ? owner.at_rule == AtRule::Variable : !owner.property.starts_with("--");
  return may_break && value.is(Kind::List) &&
         std::ranges::any_of(c.buffers.values.children(value),
                             [](const Value& item) { return item.is(Kind::Sequence); });
}

Doc build_value(Context& c, const Value& value, const Owner& owner) {
  ValueContext inner = {c, owner};
  return build(inner, path_to(inner, value, nullptr));
}

Doc build_value(Context& c, Span span, const Owner& owner) {
  const std::optional<Value> value = c.buffers.values.parse(c.sheet, span);
  return value ? build_value(c, *value, owner) : c.copy(span);
}

}  // namespace silt::css
