// Selectors are printed as they are read. Their parts are known only roughly, so that those of SCSS and Less,
// and the heads of Less's mixins, pass through.

#include "format/css/selectors.h"

#include "doc/lines.h"
#include "format/css/literals.h"

namespace silt::css {

namespace {

using doc::kLine;
using doc::kSoftLine;

constexpr CharacterSet kEndsWord(" \n\t\r\f()*:;@&'\"+~>,[]");
constexpr CharacterSet kEndsAtWord(" \n\t\r\f{()'\"\\;/");
constexpr CharacterSet kCombinators("+>~");
constexpr std::string_view kCounting = "nth-";

bool has_comment(const Sheet& sheet, Span span) {
  if (!contains(sheet[span], '/')) return false;
  for (uint32_t at = span.start; at < span.end;) {
    if (sheet[at] == '/' && (sheet[at + 1] == '/' || sheet[at + 1] == '*')) return true;
    at = is_quote(sheet[at]) ? sheet.end_of_quotes(at) : at + 1;
  }
  return false;
}

// [ ns | name ~= value i ]
void append_attribute(const Sheet& sheet, Span inner, bool prefer_single, std::string& out) {
  const uint32_t equals = sheet.find('=', inner);
  const bool has_prefix = equals < inner.end && contains("*~^$|", sheet[equals - 1]);
  const Span name = {inner.start, has_prefix ? equals - 1 : equals};
  const uint32_t bar = sheet.find('|', name);
  out += sheet[sheet.trimmed({name.start, bar})];
  if (bar < name.end) {
    out += '|';
    out += sheet[sheet.trimmed({bar + 1, name.end})];
  }
  if (equals == inner.end) return;
  out += sheet[Span{name.end, equals + 1}];

  Span value = sheet.trimmed({equals + 1, inner.end});
  const char flag = sheet[value.end - 1];
  const bool has_flag = value.size() > 2 && is_letter(flag) && is_space(sheet[value.end - 2]);
  if (has_flag) value = sheet.trimmed({value.start, value.end - 1});
  if (value.size() == 0 || std::ranges::any_of(sheet[value], is_quote)) {
    append_with_strings(sheet[value], prefer_single, out);
  } else {
    const char quote = prefer_single ? '\'' : '"';
    out += quote;
    out += sheet[value];
    out += quote;
  }
  if (has_flag) {
    out += ' ';
    out += flag;
  }
}

class SelectorReader {
 public:
  SelectorReader(Context& c, Span span, AtRule at_rule)
      : c_(c), sheet_(c.sheet), text_(c.fresh_text()), at_(span.start), end_(span.end), at_rule_(at_rule) {}

  std::optional<Doc> read() {
    const bool may_share_line = at_rule_ == AtRule::Selectors || at_rule_ == AtRule::CustomSelector;
    const Doc list = read_list(may_share_line ? kLine : doc::kHardLine);
    if (has_failed_ || at_ < end_) return std::nullopt;
    return list;
  }

 private:
  char peek(uint32_t at) const { return at < end_ ? sheet_[at] : '\0'; }
  bool ends_selector(uint32_t at) const { return at >= end_ || sheet_[at] == ',' || sheet_[at] == ')'; }

  // list: selector ("," selector)* ","?
  Doc read_list(Doc line) {
    doc::Parts parts(c_.b);
    for (;;) {
      parts.add(read_selector());
      if (peek(at_) != ',' || ++at_ == end_) return parts.concat();
      parts.add(",", line);
      // .mixin() when (a), (b)
      if (peek(sheet_.skip_spaces(at_)) == '(') fail();
    }
  }

  // selector: (simple | combinator)*
  // Its later lines are indented if it has more than two parts.
  Doc read_selector() {
    doc::Parts parts(c_.b);
    uint32_t count = 0;
    at_ = std::min(sheet_.skip_spaces(at_), end_);
    while (!ends_selector(at_)) {
      if (is_space(sheet_[at_]) || kCombinators.has(sheet_[at_])) {
        count += read_combinator(parts, count == 0);
      } else {
        count += read_simple(parts);
      }
    }
    flush(parts);
    return count > 2 ? c_.b.group(c_.b.indent(parts.concat())) : c_.b.group(parts.concat());
  }

  // The functions that read a part give the number of parts that they have read.

  // combinator: space | space? ("+" | ">" | "~")+ space?
  uint32_t read_combinator(doc::Parts& parts, bool is_first) {
    const uint32_t start = std::min(sheet_.skip_spaces(at_), end_);
    at_ = start;
    if (ends_selector(at_)) return 0;
    while (kCombinators.has(peek(at_))) ++at_;
    const std::string_view signs = sheet_[Span{start, at_}];
    at_ = std::min(sheet_.skip_spaces(at_), end_);

    const bool is_spaced = (signs.size() == 1 || signs == ">>>") && peek(at_) != '(';
    if (signs.empty() || (is_spaced && !is_first)) {
      flush(parts);
      parts.add(kLine);
    }
    text_ += signs;
    if (is_spaced && !ends_selector(at_) && !(is_first && is_counting_)) text_ += ' ';
    return 1;
  }

  uint32_t read_simple(doc::Parts& parts) {
    switch (sheet_[at_]) {
      case ':': return read_pseudo(parts);
      case '[': return read_attribute(parts);
      case '(': return read_arguments();
      case ']':
      case ';': return fail();
      case '*':
      case '&': text_ += sheet_[at_++]; return 1;
      case '"':
      case '\'': {
        const uint32_t end = sheet_.end_of_quotes(at_);
        if (end > end_) return fail();
        append_string(take_to(end), c_.options.single_quote, text_);
        return 1;
      }
      default: return read_names(end_of_word(at_));
    }
  }

  uint32_t end_of_word(uint32_t at) const {
    if (sheet_[at] == '@') {
      ++at;
      while (at < end_ && !kEndsAtWord.has(sheet_[at])) ++at;
    }
    while (at < end_ && !kEndsWord.has(sheet_[at])) at += sheet_[at] == '\\' ? 2 : 1;
    return std::min(at, end_);
  }

  // Where the next class or id starts.
  uint32_t end_of_name(uint32_t limit) const {
    uint32_t at = at_ + 1;
    while (at < limit && sheet_[at] != '.' && (sheet_[at] != '#' || sheet_[at + 1] == '{')) ++at;
    return at;
  }

  // names: tag? ("." class | "#" id)*
  uint32_t read_names(uint32_t end) {
    uint32_t count = 0;
    for (; at_ < end; ++count) {
      const bool is_suffix = at_ > 0 && sheet_[at_ - 1] == '&';
      std::string_view name = take_to(end_of_name(end));
      const bool is_tag = name[0] != '.' && (name[0] != '#' || name.starts_with("#{"));
      tag_end_ = is_tag ? at_ : 0;
      if (!is_tag) {
        text_ += name[0];
        name.remove_prefix(1);
      } else if (at_rule_ == AtRule::Keyframes && is_one_of_in_any_case(name, {"from", "to"})) {
        append_lowercase(name, text_);
        continue;
      } else if (is_suffix) {
        text_ += name;
        continue;
      }
      append_with_literals(name, c_.options.single_quote, text_);
    }
    return count;
  }

  // pseudo: ":"+ name ("(" list ")")?
  uint32_t read_pseudo(doc::Parts& parts) {
    while (peek(at_) == ':') text_ += sheet_[at_++];
    if (at_ == end_ || kEndsWord.has(sheet_[at_])) return fail();
    const uint32_t end = end_of_word(at_);
    const std::string_view name = take_to(end_of_name(end));
    append_name(name, text_);
    if (at_ < end) return peek(end) == '(' ? fail() : 1 + read_names(end);
    if (peek(at_) != '(') return 1;

    flush(parts);
    check_depth(++depth_, at_);
    ++at_;
    is_counting_ = equals_in_any_case(name.substr(0, kCounting.size()), kCounting);
    const Doc list = read_list(kLine);
    is_counting_ = false;
    --depth_;
    if (peek(at_) != ')') return fail();
    ++at_;
    parts.add(c_.b.group("(", c_.b.indent(kSoftLine, list), kSoftLine, ")"));
    return 1;
  }

  uint32_t read_attribute(doc::Parts& parts) {
    uint32_t closer = at_;
    while (closer < end_ && sheet_[closer] != ']') {
      closer =
          is_quote(sheet_[closer]) ? sheet_.end_of_quotes(closer) : closer + (sheet_[closer] == '\\' ? 2 : 1);
    }
    if (closer >= end_ || sheet_.ends_at_word(closer)) return fail();
    text_ += '[';
    append_attribute(sheet_, {at_ + 1, closer}, c_.options.single_quote, text_);
    text_ += ']';
    if (contains(sheet_[Span{at_, closer}], '\n')) {
      // An escaped line break is no reason to break the selector.
      parts.add(c_.b.choice({doc::text_lines(c_.b, text_)}));
      text_.clear();
    }
    at_ = closer + 1;
    return 1;
  }

  // .mixin(@a; @b: 2) when (@a > 0)
  // The parentheses belong to the part before them. After a tag, their strings keep their quotes.
  uint32_t read_arguments() {
    const uint32_t closer = sheet_.closing_parenthesis({at_, end_});
    if (closer == Sheet::kUnclosed) return fail();
    if (at_ == tag_end_) {
      append_with_numbers(take_to(closer + 1), text_);
    } else {
      append_with_literals(take_to(closer + 1), c_.options.single_quote, text_);
    }
    return 0;
  }

  std::string_view take_to(uint32_t end) { return sheet_[Span{std::exchange(at_, end), end}]; }

  void flush(doc::Parts& parts) {
    parts.add(c_.b.text(text_));
    text_.clear();
  }

  uint32_t fail() {
    has_failed_ = true;
    at_ = end_;
    return 0;
  }

  Context& c_;
  const Sheet& sheet_;
  // The text since the last line.
  std::string& text_;
  uint32_t at_;
  uint32_t end_;
  AtRule at_rule_;
  uint32_t tag_end_ = 0;
  uint32_t depth_ = 0;
  // In `:nth-child(+3)`, the plus is a sign.
  bool is_counting_ = false;
  bool has_failed_ = false;
};

}  // namespace

std::optional<Doc> try_selectors(Context& c, Span span, AtRule at_rule) {
  if (has_comment(c.sheet, span)) return std::nullopt;
  return SelectorReader(c, span, at_rule).read();
}

Doc build_selectors(Context& c, Span span, AtRule at_rule) {
  const std::optional<Doc> selectors = try_selectors(c, span, at_rule);
  return selectors ? c.b.group(*selectors) : c.copy(span);
}

}  // namespace silt::css
