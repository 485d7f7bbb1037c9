#include "format/css/values.h"

#include "format/css/literals.h"

namespace silt::css {

namespace {

using Kind = Value::Kind;

// A word is a run of pieces, and a piece ends before one of these.
constexpr CharacterSet kEndsPiece(" \n\t\r\f(){}*:;@!&'\"+|~>,[]\\");
constexpr CharacterSet kEndsAtWord(" \n\t\r\f{()'\"\\;,/");
constexpr CharacterSet kStartsNoPiece(" \n\t\r\f(){}*:@'\"+,/");

}  // namespace

class ValueParser {
 public:
  ValueParser(const Sheet& sheet, Values& values, Span span, uint32_t joined_parenthesis)
      : sheet_(sheet),
        nodes_(values.nodes_),
        stack_(values.stack_),
        start_(span.start),
        at_(span.start),
        end_(span.end),
        joined_parenthesis_(joined_parenthesis) {}

  // value: items
  std::optional<Value> parse() {
    Value list = {.kind = Kind::List, .span = {at_, end_}, .end = end_};
    parse_items(list);
    if (has_failed_) return std::nullopt;
    if (at_ < end_) refuse({at_, at_ + 1}, "This parenthesis closes nothing.");
    return list.child_count == 1 ? nodes_[list.first_child] : list;
  }

 private:
  char peek(uint32_t at) const { return at < end_ ? sheet_[at] : '\0'; }

  // items: (sequence ",")* sequence?
  void parse_items(Value& parent) {
    const size_t base = stack_.size();
    for (;;) {
      const size_t first = stack_.size();
      parse_terms();
      const bool is_last = peek(at_) != ',';
      if (is_last && stack_.size() == first) {
        parent.has_trailing_comma = first > base;
      } else if (is_last && first > base && stack_.size() == first + 1 && stack_.back().is_comment() &&
                 (parent.is(Kind::Call) || (parent.is(Kind::Parentheses) && at_ + 1 == end_))) {
        parent.has_trailing_comma = true;
        join_comment_to_last_item();
      } else {
        finish_sequence(first);
      }
      if (is_last) break;
      ++at_;
    }
    adopt(parent, base);
  }

  // (a, /* stays with `a` */)
  void join_comment_to_last_item() {
    const Value comment = stack_.pop_back();
    const size_t first = stack_.size() - 1;
    if (stack_.back().is(Kind::Sequence)) {
      const Value item = stack_.pop_back();
      stack_.append({nodes_.data() + item.first_child, item.child_count});
    }
    stack_.push_back(comment);
    finish_sequence(first);
  }

  void finish_sequence(size_t first) {
    if (stack_.size() == first + 1) return;
    const Span span =
        stack_.size() == first ? Span{at_, at_} : Span{stack_[first].span.start, stack_.back().end};
    Value sequence = {.kind = Kind::Sequence, .span = span, .end = span.end};
    adopt(sequence, first);
    stack_.push_back(sequence);
  }

  void adopt(Value& parent, size_t first) {
    parent.first_child = static_cast<uint32_t>(nodes_.size());
    parent.child_count = static_cast<uint32_t>(stack_.size() - first);
    nodes_.append({stack_.begin() + first, stack_.end()});
    stack_.truncate(first);
  }

  // sequence: term*
  void parse_terms() {
    const size_t first = stack_.size();
    for (;;) {
      at_ = std::min(sheet_.skip_spaces(at_), end_);
      if (at_ == end_ || sheet_[at_] == ',' || sheet_[at_] == ')') return;
      parse_term(at_ == start_ || (stack_.size() > first && stack_.back().is(Kind::Operator)));
    }
  }

  // A sign is part of the word after it only where it cannot be an operator.
  void parse_term(bool may_be_signed) {
    const char c = sheet_[at_];
    if (is_quote(c)) return add(Kind::String, sheet_.end_of_quotes(at_));
    if (c == ':') return add(Kind::Colon, at_ + 1);
    if (c == '(') return parse_brackets(make(Kind::Parentheses, at_));
    if (c == '@') return parse_at_word();
    if (c == '/' && peek(at_ + 1) == '*') return add(Kind::BlockComment, sheet_.end_of_comment(at_));
    if (c == '/' && peek(at_ + 1) == '/') return parse_line_comment();
    if (starts_piece(at_)) return parse_word(at_);
    if ((c == '+' || c == '-') && may_be_signed && starts_piece(at_ + 1)) return parse_word(at_ + 1);
    if (c == '+' || c == '-' || c == '*' || c == '/') return add(Kind::Operator, at_ + 1);
    if (starts_range(at_)) return parse_range();
    finish_word(at_ + 1);
  }

  // In CSS, `//` is taken for a comment only where a line break ends it.
  void parse_line_comment() {
    const uint32_t end = sheet_.find('\n', {at_, end_});
    const bool is_doubtful = end == end_ && !sheet_.starts_line_comment(at_);
    add(Kind::LineComment, is_doubtful ? Sheet::kUnclosed : sheet_.trimmed({at_, end}).end);
  }

  bool starts_range(uint32_t at) const { return to_lowercase(peek(at)) == 'u' && peek(at + 1) == '+'; }

  // U+0025-00FF
  void parse_range() {
    uint32_t end = at_ + 2;
    while (is_hex_digit(peek(end)) || peek(end) == '?' || peek(end) == '-') ++end;
    add(Kind::Verbatim, end);
  }

  bool starts_piece(uint32_t at) const {
    if (at >= end_) return false;
    const char c = sheet_[at];
    if (c == '-') return peek(at + 1) == '-';
    if (c == '#') return is_letter(peek(at + 1)) || is_digit(peek(at + 1));
    return !kStartsNoPiece.has(c) && !starts_range(at);
  }

  // `1-2` and `1/2` have operators, while `a-b` and `a/b` are words.
  uint32_t end_of_piece(uint32_t start) const {
    const char first = sheet_[start];
    if (first == '-') return start + 2;
    if (first == '\\') return start + (peek(start + 1) == ',' ? 2 : 1);
    bool is_numeric = is_digit(first);
    uint32_t at = start + 1;
    for (; at < end_; ++at) {
      const char c = sheet_[at];
      const bool is_sign = c == '+' || (c == '-' && is_numeric);
      if (is_sign && (is_numeric || first == '.') && to_lowercase(sheet_[at - 1]) == 'e' &&
          is_digit(peek(at + 1))) {
        is_numeric = true;
      } else if (is_sign || kEndsPiece.has(c) || (c == '/' && (is_numeric || sheet_.starts_comment(at)))) {
        break;
      }
    }
    return at;
  }

  // word: sign? piece+
  // It is a number if its last piece is one.
  void parse_word(uint32_t end) {
    uint32_t last_piece = end;
    while (starts_piece(end)) {
      last_piece = end;
      end = end_of_piece(end);
    }
    if (number_length(sheet_[Span{last_piece, end}]) > 0) return add(Kind::Number, end);
    finish_word(end);
  }

  // call: word "(" items ")"
  void finish_word(uint32_t end) {
    if (peek(end) != '(' && sheet_.skip_spaces(end) != joined_parenthesis_) return add(Kind::Word, end);
    const Value call = make(Kind::Call, end);
    at_ = sheet_.skip_spaces(end);
    const std::string_view name = sheet_[call.span];
    if (name == "url" && parse_address(call)) return;
    if (name == "selector")
      return parse_as_one(call, Kind::Selector, sheet_.closing_parenthesis({at_, end_}));
    parse_brackets(call);
  }

  // Each `@` starts a word, as in `@a+@b`.
  void parse_at_word() {
    uint32_t end = at_ + 1;
    while (end < end_ && !kEndsAtWord.has(sheet_[end])) ++end;
    while (starts_piece(end)) end = end_of_piece(end);
    while (at_ < end) add(Kind::AtWord, sheet_.find('@', {at_ + 1, end}));
  }

  // The argument of `url()` is split only if it looks like an expression: it has a string or a call, or
  // starts with a variable of SCSS.
  bool parse_address(const Value& call) {
    const std::string_view rest = sheet_[sheet_.trimmed({at_ + 1, end_})];
    if (sheet_.is_scss() && rest.starts_with('$')) return false;
    const bool is_data = rest.starts_with("data:");
    uint32_t depth = 0;
    for (uint32_t at = at_ + 1; at < end_; at += sheet_[at] == '\\' ? 2 : 1) {
      const char c = sheet_[at];
      if (!is_data && depth == 0 && (is_quote(c) || (c == '(' && is_name_part(sheet_[at - 1])))) return false;
      if (c == '(') ++depth;
      if (c == ')' && depth-- == 0) {
        // Inside other brackets Prettier takes the `//` of an address for a comment, and gives up on the
        // value.
        const bool is_misread =
            depth_ > 0 && (rest.starts_with("//") || contains(sheet_[Span{at_, at}], "://"));
        parse_as_one(call, Kind::Verbatim, is_misread ? Sheet::kUnclosed : at);
        return true;
      }
    }
    return false;
  }

  void parse_as_one(Value call, Kind kind, uint32_t closer) {
    if (closer == Sheet::kUnclosed) return fail();
    const Span argument = sheet_.trimmed({at_ + 1, closer});
    stack_.push_back({.kind = kind, .span = argument, .end = argument.end});
    adopt(call, stack_.size() - 1);
    at_ = call.end = closer + 1;
    stack_.push_back(call);
  }

  // brackets: "(" items ")"
  void parse_brackets(Value brackets) {
    check_depth(++depth_, at_);
    ++at_;
    parse_items(brackets);
    --depth_;
    if (peek(at_) != ')') return fail();
    brackets.end = ++at_;
    stack_.push_back(brackets);
  }

  Value make(Kind kind, uint32_t end) const {
    return {.kind = kind,
            .is_tight = at_ == start_ || !is_space(sheet_[at_ - 1]),
            .span = {at_, end},
            .end = end};
  }

  void add(Kind kind, uint32_t end) {
    if (end > end_) return fail();
    stack_.push_back(make(kind, end));
    at_ = end;
  }

  void fail() {
    has_failed_ = true;
    at_ = end_;
  }

  const Sheet& sheet_;
  FlatArray<Value>& nodes_;
  FlatArray<Value>& stack_;
  uint32_t start_;
  uint32_t at_;
  uint32_t end_;
  uint32_t joined_parenthesis_;
  uint32_t depth_ = 0;
  bool has_failed_ = false;
};

std::optional<Value> Values::parse(const Sheet& sheet, Span span, uint32_t joined_parenthesis) {
  nodes_.clear();
  stack_.clear();
  return ValueParser(sheet, *this, span, joined_parenthesis).parse();
}

}  // namespace silt::css
