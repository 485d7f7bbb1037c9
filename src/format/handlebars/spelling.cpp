#include "format/handlebars/spelling.h"

#include <algorithm>

#include "format/handlebars/names.h"

namespace silt::handlebars {
namespace {

bool is_bare_name(std::string_view name) { return !name.empty() && std::ranges::all_of(name, is_name_byte); }

// Whether the segment would be something else without its brackets: [a b], [this], [else], [-1].
bool depends_on_brackets(std::string_view name, bool is_first) {
  return !is_bare_name(name) || name == "this" || (is_first && name == "else") ||
         number_length(name) == name.size();
}

void append_segment(std::string_view name, bool in_brackets, std::string& out) {
  if (in_brackets) out += '[';
  out += name;
  if (in_brackets) out += ']';
}

}  // namespace

// a.2.[b].[true] gives a.[2].b.[true]
void spell_path(const Tree& tree, const Node& path, std::string& out) {
  if (path.has(kSlashed)) {
    out += tree.text(path.span);
    return;
  }
  const bool is_argument = tree.source[path.span.start] == '@';
  if (is_argument) out += '@';
  const Node* first = &path.first_child();
  // @this.a is @a.
  if (is_argument && tree.text(first->span) == "this" && first->next() != path.next()) ++first;
  for (const Node* next = first; next != path.next(); ++next) {
    const Node& segment = *next;
    const bool is_first = next == first;
    const bool is_last = segment.next() == path.next();
    // The `.` or `.#` before it.
    if (!is_first) out += tree.text({next[-1].span.end, segment.span.start});
    const std::string_view name = tree.text(segment.inner);
    const bool in_brackets = (segment.has(kBracketed) && depends_on_brackets(name, is_first)) ||
                             (is_keyword(name) && (!is_first || is_last)) ||
                             (is_digit(name.front()) && !(is_first && is_argument));
    append_segment(name, in_brackets, out);
  }
}

void spell_key(const Tree& tree, const Node& segment, std::string& out) {
  const std::string_view name = tree.text(segment.inner);
  append_segment(name, !is_bare_name(name), out);
}

// A backslash escapes the enclosing quote and nothing else.
void spell_string(const Tree& tree, const Node& string, bool prefers_single_quotes, std::string& out) {
  const std::string_view text = tree.text(string.inner);
  const char written = tree.source[string.span.start];
  const char quote = choose_quote(static_cast<size_t>(std::ranges::count(text, '"')),
                                  static_cast<size_t>(std::ranges::count(text, '\'')), prefers_single_quotes);
  out += quote;
  for (const char c : text) {
    if (c == written) out.pop_back();
    if (c == quote) out += '\\';
    out += c;
  }
  out += quote;
}

// 007 gives 7, 1.50 gives 1.5 and -0.0 gives 0.
void spell_number(std::string_view number, std::string& out) {
  const bool is_negative = number.starts_with('-');
  if (is_negative) number.remove_prefix(1);
  while (number.size() > 1 && number[0] == '0' && is_digit(number[1])) number.remove_prefix(1);
  if (number.find('.') != std::string_view::npos) {
    while (number.ends_with('0')) number.remove_suffix(1);
    if (number.ends_with('.')) number.remove_suffix(1);
  }
  if (is_negative && number != "0") out += '-';
  out += number;
}

}  // namespace silt::handlebars
