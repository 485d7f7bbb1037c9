#include "format/css/head.h"
#include "format/css/literals.h"
#include "format/css/parser.h"
#include "format/css/plain.h"
#include "format/css/selectors.h"
#include "format/css/statements.h"
#include "format/css/value_printer.h"

namespace silt::css {

namespace {

// `!important`, `!default` or `!global`, each with all that follows it in the value.
struct Flag {
  std::string_view name;
  Span rest;
};

// important: "!" comment* "important" comment*
Flag cut_important(const Context& c, Span& value) {
  constexpr std::string_view kWord = "important";
  constexpr auto kLength = static_cast<uint32_t>(kWord.size());
  const uint32_t end = before_trailing_comments(c, value);
  if (end - value.start <= kLength || !equals_in_any_case(c.sheet[Span{end - kLength, end}], kWord))
    return {};
  const Span before = c.sheet.trimmed({value.start, end - kLength});
  const uint32_t bang_end = before_trailing_comments(c, before);
  if (!c.sheet[Span{before.start, bang_end}].ends_with('!') || c.sheet.ends_at_word(bang_end - 1)) return {};
  // With a comment inside, it stays as it is written.
  const Flag flag =
      bang_end == before.end ? Flag{"!important", {end, value.end}} : Flag{"!", {bang_end, value.end}};
  value = c.sheet.trimmed({value.start, bang_end - 1});
  return flag;
}

// The first such flag on the value's last line, which is that of its semicolon.
Flag cut_flag(const Context& c, Span& value, std::string_view name) {
  const Sheet& sheet = c.sheet;
  if (!contains(sheet[value], name)) return {};
  const uint32_t next = sheet.skip_spaces(value.end);
  if (!c.head_has_comment && sheet[next] == ';' && contains(sheet[Span{value.end, next}], '\n')) return {};
  const auto last_line = value.start + static_cast<uint32_t>(sheet[value].rfind('\n') + 1);
  for (uint32_t at = value.start; at < value.end;) {
    if (at >= last_line && sheet[Span{at, value.end}].starts_with(name)) {
      const Flag flag = {name, {at + static_cast<uint32_t>(name.size()), value.end}};
      value = sheet.trimmed({value.start, at});
      return flag;
    }
    if (c.head_has_comment && sheet.starts_comment(at)) {
      at = sheet.end_of_comment(at);
    } else {
      at = is_quote(sheet[at]) ? sheet.end_of_quotes(at) : at + 1;
    }
  }
  return {};
}

void print_flag(Context& c, const Flag& flag, bool is_spaced = true) {
  if (flag.name.empty()) return;
  if (is_spaced) c.out().add(" ");
  c.out().add(flag.name);
  if (flag.rest.size() == 0) return;
  c.out().add(c.take(flag.rest));
  // The white space before the semicolon is kept too.
  const uint32_t next = c.sheet.skip_spaces(flag.rest.end);
  print_gap_after(c, flag.rest, c.sheet[next] == ';' ? c.sheet[Span{flag.rest.end, next}] : "");
}

// &:extend(.a, .b)
bool print_extend(Context& c, Span value) {
  constexpr std::string_view kOpener = "extend(";
  if (!c.sheet.is_less() || !equals_in_any_case(c.sheet[value].substr(0, kOpener.size()), kOpener))
    return false;
  if (!c.sheet[value].starts_with(kOpener) || !c.sheet[value].ends_with(')')) {
    c.out().add(build_value(c, value, {}));
    return true;
  }
  const Span inner = {value.start + static_cast<uint32_t>(kOpener.size()), value.end - 1};
  const Doc selectors = build_selectors(c, inner, AtRule::None);
  c.out().add(kOpener);
  if (c.b.will_break(selectors)) {
    c.out().add(c.b.group(c.b.indent(doc::kSoftLine, selectors), doc::kSoftLine));
  } else {
    c.out().add(selectors);
  }
  c.out().add(")");
  return true;
}

// Old Internet Explorer's filters, JavaScript in Less, and braces that hold no statements.
bool is_foreign(const Sheet& sheet, std::string_view property, std::string_view value) {
  return value.starts_with("progid:") || (sheet.is_less() && value.starts_with("~`")) ||
         (value.starts_with('{') && property.starts_with("--"));
}

void print_value(Context& c, Span value, const Owner& owner, bool follows_line_comment) {
  if (is_foreign(c.sheet, owner.property, c.sheet[value]) && !follows_line_comment) {
    return print_foreign_value(c, value);
  }
  const Flag is_default = cut_flag(c, value, "!default");
  const Flag is_global = cut_flag(c, value, "!global");
  const std::optional<Value> parsed = c.buffers.values.parse(c.sheet, value);
  Doc built = parsed ? build_value(c, *parsed, owner) : c.copy(value);
  if (equals_in_any_case(owner.property, "composes") && !c.b.will_break(built)) built = c.b.flattened(built);
  if (follows_line_comment && !(parsed && has_line_for_each_item(c, *parsed, owner))) {
    built = c.b.indent(doc::kHardLine, c.b.dedent(built));
  }
  c.out().add(built);
  if (!parsed && c.head_has_comment) print_gap_after(c, value, "");
  print_flag(c, is_default);
  print_flag(c, is_global);
}

// The property and its colon, with the comments around that. Gives the span of the colon and those comments.
Span print_property(Context& c, const Statement& declaration, Scope scope) {
  const Span property = {declaration.start, end_of_property(c.sheet, declaration.start, declaration.split)};
  if (scope.is_interface || scope.is_map) {
    c.out().add(c.take(property));
  } else {
    append_name(c.take(property), c.fresh_text());
    c.out().add(c.buffers.text);
  }
  // Comments with no value after them are the value.
  uint32_t end = skip_trivia(c.sheet, declaration.split + 1, declaration.head_end);
  if (end == declaration.head_end && !declaration.has_block) end = declaration.split + 1;
  // So is a line comment in Less.
  if (c.sheet.is_less() && c.sheet.starts_line_comment(c.sheet.skip_spaces(declaration.split + 1))) {
    end = declaration.split + 1;
  }
  Span colon = c.sheet.trimmed({property.end, end});
  if (c.sheet.is_less() && c.sheet[colon.start] == '+' && !c.head_has_comment) {
    // a +: b   merges with an earlier `a`.
    c.out().add(c.take(c.sheet.trimmed({colon.start, declaration.split})));
    colon.start = declaration.split;
  }
  if (c.sheet.starts_line_comment(colon.start)) c.out().add(" ");
  c.out().add(c.take(colon));
  return colon;
}

// `--empty: ;` keeps its white space, which is its value.
void print_empty_value(Context& c, const Statement& declaration, uint32_t start) {
  if (!starts_custom_property(c.sheet, declaration.start)) return;
  c.out().add(c.sheet[Span{start, c.sheet.skip_spaces(start)}]);
}

// a: b !important ;
// Without a semicolon, only a custom property's value takes in the white space after it.
void print_final_space(Context& c, const Statement& declaration) {
  const Span space = {declaration.head_end, c.sheet.skip_spaces(declaration.head_end)};
  const bool is_kept = c.sheet[space.end] == ';' || starts_custom_property(c.sheet, declaration.start);
  if (is_kept && !declaration.has_block) c.out().add(c.sheet[space]);
}

// #space > .mixin(darken(@a, 1%));;
// Prettier copies a call and adds a second semicolon if white space comes before arguments that are not
// simple.
bool keeps_its_semicolon(const Sheet& sheet, const Statement& call) {
  const uint32_t opener = sheet.find('(', call.head());
  if (call.end != call.head_end + 1 || !sheet[call.head()].ends_with(')')) return false;
  const std::string_view arguments = sheet[Span{std::min(opener + 1, call.head_end), call.head_end}];
  return std::ranges::any_of(sheet[Span{call.start, opener}], is_space) &&
         arguments.substr(0, arguments.find(')')).find_first_of("\n\"'(/\\") != std::string_view::npos;
}

}  // namespace

uint32_t before_trailing_comments(const Context& c, Span span) {
  if (!c.head_has_comment) return span.end;
  const Span* comment = std::ranges::lower_bound(c.tree.comments, span.end, {}, &Span::start);
  while (comment != c.tree.comments.begin()) {
    --comment;
    if (comment->start < span.start || comment->end < span.end) break;
    span = c.sheet.trimmed({span.start, comment->start});
  }
  return span.end;
}

// In Less's JavaScript, Prettier prints spaces for the quotes and asterisks of a line that is a comment.
void print_foreign_value(Context& c, Span value) {
  std::string& text = c.fresh_text();
  text = c.take(value);
  const Span* comment = std::ranges::lower_bound(c.tree.comments, value.start, {}, &Span::start);
  for (; c.sheet.is_less() && comment != c.tree.comments.end() && comment->end < value.end; ++comment) {
    if (c.sheet.starts_block_comment(comment->start) || !c.sheet.starts_its_line(comment->start)) continue;
    const std::span<char> line(text.data() + (comment->start - value.start), comment->size());
    std::ranges::replace_if(
        line, [](char sign) { return is_quote(sign) || sign == '*'; }, ' ');
  }
  c.out().add(text);
  print_gap_after(c, value, "");
}

void print_declaration(Context& c, const Statement& declaration, Scope scope, bool is_last) {
  const Span colon = print_property(c, declaration, scope);
  const std::string_view property = c.sheet[c.sheet.trimmed({declaration.start, colon.start})];
  Span value = c.sheet.trimmed({colon.end, declaration.head_end});
  const bool is_property_set = declaration.has_block && value.size() == 0;
  const Flag important = cut_important(c, value);
  if (is_property_set) {
    print_gap_after(c, colon, " ");
  } else if (value.size() == 0) {
    print_empty_value(c, declaration, colon.end);
  } else if (!print_extend(c, value)) {
    c.out().add(" ");
    print_value(c, value, {scope.at_rule, property},
                c.head_has_comment && c.sheet.ends_in_line_comment(colon));
  }
  print_flag(c, important, value.size() > 0);
  if (!important.name.empty() && important.rest.size() == 0) print_final_space(c, declaration);

  if (declaration.has_block) {
    if (!is_property_set) c.out().add(" ");
    print_block(c, declaration, scope);
    if (!is_property_set) return;
  }
  if (c.is_attribute && is_last) return c.out().add(c.b.if_break(";"));
  c.out().add(";");
}

void print_mixin_call(Context& c, const Statement& call, Scope scope) {
  if (write_plain_mixin_call(c, call)) return;
  Span selector = call.head();
  const Flag important = cut_important(c, selector);
  if (keeps_its_semicolon(c.sheet, call)) {
    c.out().add(c.take({call.start, call.end}));
    return c.out().add(";");
  }
  c.out().add(build_selectors(c, selector, scope.at_rule));
  if (c.head_has_comment) print_gap_after(c, selector, "");
  print_flag(c, important);
  c.out().add(";");
}

}  // namespace silt::css
