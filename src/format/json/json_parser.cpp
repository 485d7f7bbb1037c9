#include "format/json/json_parser.h"

#include <algorithm>

#include "base/conflict_marker.h"
#include "base/stack.h"
#include "base/text.h"
#include "base/unicode.h"
#include "silt/factory.h"
#include "syntax/cooked.h"

namespace silt::json {
namespace {

bool is_digit_in(char c, unsigned radix) { return digit_value(c) < radix; }

bool is_line_separator(char32_t c) { return c == 0x2028 || c == 0x2029; }

// Throws a Diagnostic at the first fault.
class JsonParser {
 public:
  JsonParser(Tree& tree, FlatArray<NodeId>& items)
      : factory_(tree), comments_(tree.storage().comments), items_(items), text_(tree.source()) {}

  Node parse_document() {
    items_.clear();
    skip_blanks();
    if (!at_end()) items_.push_back(parse_value(0));
    skip_blanks();
    if (!at_end()) fail_here("The input should hold exactly one value.");
    return factory_.create<ast::Program>(since(0), {.body = factory_.list(items_)});
  }

  std::optional<Span> first_extension() const { return first_extension_; }

 private:
  char peek(uint32_t ahead = 0) const { return *(text_.data() + at_ + ahead); }
  bool at_end() const { return at_ >= text_.size(); }
  bool eat(char c) {
    if (peek() != c) return false;
    ++at_;
    return true;
  }
  [[noreturn]] static void fail(Span span, std::string message) {
    throw Diagnostic{span, std::move(message)};
  }
  [[noreturn]] void fail_here(std::string_view message) const {
    fail({at_, at_end() ? at_ : at_ + decode_utf8(text_, at_).bytes}, std::string(message));
  }
  [[noreturn]] void fail_expecting(std::string_view what) const {
    fail_here(std::string(at_end() ? "Unexpected end of input" : "Unexpected token") + ", expected " += what);
  }
  Span since(uint32_t start) const { return {start, at_}; }
  void note_extension(Span span) {
    if (!first_extension_) first_extension_ = span;
  }
  Node literal(Kind kind, uint32_t start) {
    return factory_.create<ast::Literal>(kind, since(start), {.raw = Factory::source_text(at_ - start)});
  }

  void skip_blanks() {
    for (;;) {
      while (peek() == ' ' || peek() == '\n' || peek() == '\t' || peek() == '\r') ++at_;
      if ((peek() > ' ' && peek() != '/' && peek() < '\x7F') || at_end()) return;
      const uint32_t start = at_;
      if (peek() == '/' && (peek(1) == '/' || peek(1) == '*')) {
        const Comment::Style style = peek(1) == '/' ? Comment::Style::Line : Comment::Style::Block;
        scan_comment();
        comments_.push_back({since(start), style});
      } else if (const CodePoint c = decode_utf8(text_, at_); is_white_space(c.value)) {
        at_ += c.bytes;
      } else {
        return;
      }
      note_extension(since(start));
    }
  }

  void scan_comment() {
    if (peek(1) == '*') {
      const size_t end = text_.find("*/", at_ + 2);
      if (end == std::string_view::npos) fail_here("Unterminated comment.");
      at_ = static_cast<uint32_t>(end + 2);
      return;
    }
    while (!at_end() && peek() != '\n' && peek() != '\r' &&
           (peek() != '\xE2' || !is_line_separator(decode_utf8(text_, at_).value))) {
      ++at_;
    }
  }

  Node parse_value(uint32_t depth) {
    switch (peek()) {
      case '{':
      case '[': return parse_collection(depth);
      case '+':
      case '-': return parse_signed();
      case '`': return parse_template();
      default: break;
    }
    const Node node = parse_atom("a value", true);
    if (!node.is<ast::Identifier>()) return node;
    if (node.source() != "Infinity" && node.source() != "NaN" && node.source() != "undefined") {
      fail(node.span(), "Identifier '" + std::string(node.source()) + "' is not allowed in JSON.");
    }
    note_extension(node.span());
    return node;
  }

  Node parse_collection(uint32_t depth) {
    if (stack_is_low()) return on_new_stack([&] { return parse_collection(depth); });
    if (depth == kMaxDepth) fail_here("Nested more than " + std::to_string(kMaxDepth) + " levels deep.");
    const uint32_t start = at_++;
    const bool is_object = text_[start] == '{';
    const char closer = is_object ? '}' : ']';
    const size_t base = items_.size();
    for (skip_blanks(); !eat(closer);) {
      items_.push_back(is_object       ? parse_property(depth + 1)
                       : peek() == ',' ? make_hole()
                                       : parse_value(depth + 1));
      skip_blanks();
      if (eat(closer)) break;
      const uint32_t comma = at_;
      if (!eat(',')) fail_expecting(is_object ? R"("," or "}")" : R"("," or "]")");
      skip_blanks();
      if (peek() == closer) note_extension({comma, comma + 1});
    }
    const ListId list = factory_.list(std::span(items_).subspan(base));
    items_.truncate(base);
    return is_object ? factory_.create<ast::ObjectExpression>(since(start), {.properties = list})
                     : factory_.create<ast::ArrayExpression>(since(start), {.elements = list});
  }

  Node make_hole() {
    note_extension({at_, at_ + 1});
    return factory_.create<ast::Hole>(since(at_));
  }

  Node parse_property(uint32_t depth) {
    const Node key = parse_atom("a key", false);
    if (!key.is<ast::StringLiteral>()) note_extension(key.span());
    skip_blanks();
    if (!eat(':')) fail_expecting("\":\"");
    skip_blanks();
    const Node value = parse_value(depth);
    return factory_.create<ast::Property>(since(key.start()), {.key = key, .value = value});
  }

  Node parse_signed() {
    const uint32_t start = at_++;
    const Operator op = text_[start] == '-' ? Operator::Minus : Operator::Plus;
    if (op == Operator::Plus || !is_digit_in(peek(), 10)) note_extension(since(start));
    skip_blanks();
    const Node operand = parse_atom("a number", true);
    if (!operand.is<ast::NumericLiteral>() && operand.source() != "Infinity" && operand.source() != "NaN") {
      fail(operand.span(), "Only a number may follow a sign in JSON.");
    }
    return factory_.create<ast::UnaryExpression>(since(start), {.argument = operand, .op = op});
  }

  // A string, number or word.
  Node parse_atom(std::string_view expected, bool is_value) {
    const uint32_t start = at_;
    if (peek() == '"' || peek() == '\'') {
      scan_quoted();
      return literal(Kind::StringLiteral, start);
    }
    if (is_digit_in(peek(peek() == '.' ? 1 : 0), 10)) {
      scan_number();
      return literal(Kind::NumericLiteral, start);
    }
    if (peek() != '\\' && (at_end() || !is_identifier_start(decode_utf8(text_, at_).value)))
      fail_expecting(expected);
    const bool has_escape = scan_word();
    const std::string_view word = text_.substr(start, at_ - start);
    if (is_value && (word == "true" || word == "false")) return literal(Kind::BooleanLiteral, start);
    if (is_value && word == "null") return literal(Kind::NullLiteral, start);
    return factory_.create<ast::Identifier>(
        since(start), {.name = Factory::source_text(at_ - start), .has_escape = has_escape});
  }

  Node parse_template() {
    const uint32_t start = at_;
    scan_quoted();
    const Span inside = {start + 1, at_ - 1};
    if (!cooked_template(text_.substr(inside.start, inside.size())))
      fail(inside, "Invalid escape in a template.");
    const NodeId element =
        factory_.create<ast::TemplateElement>(inside, {.raw = Factory::source_text(inside.size())});
    return factory_.create<ast::TemplateLiteral>(since(start), {.parts = factory_.list({&element, 1})});
  }

  // Returns whether the word has an escape.
  bool scan_word() {
    const uint32_t start = at_;
    bool has_escape = false;
    while (!at_end()) {
      if (peek() == '\\' && peek(1) == 'u') {
        has_escape = true;
        scan_escape();
      } else if (const CodePoint c = decode_utf8(text_, at_); is_identifier_part(c.value)) {
        at_ += c.bytes;
      } else {
        break;
      }
    }
    if (peek() == '\\') fail_here("Expected a Unicode escape.");
    const std::string name = has_escape ? cooked_identifier(text_.substr(start, at_ - start)) : "";
    for (size_t i = 0; i < name.size(); i += decode_utf8(name, i).bytes) {
      const char32_t c = decode_utf8(name, i).value;
      if (!(i == 0 ? is_identifier_start(c) : is_identifier_part(c)))
        fail(since(start), "Invalid Unicode escape.");
    }
    return has_escape;
  }

  void scan_quoted() {
    const uint32_t start = at_++;
    const char quote = text_[start];
    bool is_strict = quote == '"';
    for (;;) {
      while (static_cast<unsigned char>(peek()) >= ' ' && peek() != quote && peek() != '\\' && peek() != '$')
        ++at_;
      if (eat(quote)) break;
      if (at_end() || (quote != '`' && (peek() == '\n' || peek() == '\r')))
        fail({start, start + 1}, "Unterminated string.");
      if (quote == '`' && peek() == '$' && peek(1) == '{')
        fail_here("A template in JSON cannot hold an expression.");
      if (peek() == '\\') {
        is_strict &= std::string_view("\"\\/bfnrtu").find(peek(1)) != std::string_view::npos;
        scan_escape();
      } else {
        is_strict &= text_[at_++] == '$';
      }
    }
    if (!is_strict) note_extension(since(start));
  }

  void scan_escape() {
    const uint32_t start = at_;
    const char letter = peek(1);
    at_ = std::min(at_ + (letter == '\r' && peek(2) == '\n' ? 3 : 2), static_cast<uint32_t>(text_.size()));
    size_t end = at_;
    if (letter == 'u' ? !read_unicode_escape(text_, end)
                      : letter == 'x' && !(is_digit_in(peek(), 16) && is_digit_in(peek(1), 16))) {
      fail(since(start), "Bad character escape sequence.");
    }
    at_ = static_cast<uint32_t>(end);
  }

  void scan_number() {
    const uint32_t start = at_;
    const int prefix = peek() == '0' ? peek(1) | ' ' : 0;
    const unsigned radix = prefix == 'x' ? 16 : prefix == 'o' ? 8 : prefix == 'b' ? 2 : 10;
    bool is_strict = radix == 10 && peek() != '.' && !(peek() == '0' && is_digit_in(peek(1), 10));
    if (radix != 10) {
      at_ += 2;
      if (!scan_digits(radix)) fail_expecting("a digit");
    } else {
      scan_digits(radix);
      if (eat('.')) is_strict &= scan_digits(radix);
      if (eat('e') || eat('E')) {
        if (!eat('+')) eat('-');
        if (!scan_digits(radix)) fail_expecting("a digit");
      }
    }
    if (!at_end() && is_identifier_part(decode_utf8(text_, at_).value))
      fail_here("Unexpected character in a number.");
    if (!is_strict || text_.substr(start, at_ - start).find('_') != std::string_view::npos)
      note_extension(since(start));
  }

  bool scan_digits(unsigned radix) {
    const uint32_t start = at_;
    while (is_digit_in(peek(), radix) || (at_ > start && peek() == '_' && is_digit_in(peek(1), radix))) ++at_;
    return at_ > start;
  }

  Factory factory_;
  FlatArray<Comment>& comments_;
  FlatArray<NodeId>& items_;
  std::string_view text_;
  std::optional<Span> first_extension_;
  uint32_t at_ = 0;
};

}  // namespace

ParseResult Parser::parse(const SourceText& source, Tree& tree) {
  tree.clear();
  tree.storage().source = source.view();
  tree.storage().language = Language::JavaScript;
  JsonParser parser(tree, items_);
  try {
    tree.storage().root = parser.parse_document();
  } catch (Diagnostic& fault) {
    return {.error = conflict_marker_at(source.view(), fault.span.start).value_or(std::move(fault))};
  }
  return {.first_extension = parser.first_extension()};
}

std::optional<Diagnostic> Parser::parse_as(FormatOptions::Parser dialect, const SourceText& source,
                                           Tree& tree) {
  if (ParseResult result = parse(source, tree); result.error) return std::move(result.error);
  if (tree.comments().empty()) return std::nullopt;
  if (dialect == FormatOptions::Parser::JsonStringify) {
    return Diagnostic{tree.comments().front().span, "Comments are not allowed in this kind of JSON file."};
  }
  if (dialect != FormatOptions::Parser::Jsonc && tree.root().as<ast::Program>().body().empty()) {
    return Diagnostic{tree.comments().back().span, "The input holds comments but no value."};
  }
  return std::nullopt;
}

}  // namespace silt::json
