// What is between `{{` and `}}`, and blocks.

#include "base/stack.h"
#include "format/handlebars/reader.h"

namespace silt::handlebars {
namespace {

void parse_call(Reader& reader);

bool ends_literal(char c) { return is_space(c) || c == '~' || c == '}' || c == ')' || c == ']'; }

uint32_t name_length(const Reader& reader) {
  uint32_t length = 0;
  while (is_name_byte(reader.peek(length))) ++length;
  return length;
}

// Reads a number or keyword, if one is here and is not the start of a name such as `1st` or `true.a`.
bool parse_literal(Reader& reader) {
  auto length = static_cast<uint32_t>(number_length(reader.rest()));
  const Kind kind = length > 0 ? Kind::Number : Kind::Keyword;
  if (kind == Kind::Keyword) {
    length = name_length(reader);
    if (!is_keyword(reader.rest().substr(0, length))) return false;
  }
  if (!ends_literal(reader.peek(length))) return false;
  reader.at += length;
  reader.add_leaf(kind, reader.at - length);
  return true;
}

// Reads up to `closer`, which a backslash escapes unless no other follows: "a\" is a whole string.
void parse_delimited(Reader& reader, Kind kind, char closer, Flags flags) {
  const uint32_t start = reader.at;
  size_t end = reader.text.find(closer, start + 1);
  if (end == std::string_view::npos) {
    Reader::fail({start, start + 1}, std::string("This `") + reader.peek() + "` is never closed");
  }
  while (reader.text[end - 1] == '\\') {
    const size_t later = reader.text.find(closer, end + 1);
    if (later == std::string_view::npos) break;
    end = later;
  }
  reader.at = static_cast<uint32_t>(end + 1);
  reader.add_leaf(kind, start, flags);
  reader.tree.nodes.back().inner = {start + 1, reader.at - 1};
}

// segment: name | '[' text ']'
void parse_segment(Reader& reader) {
  if (reader.peek() == '[') return parse_delimited(reader, Kind::Segment, ']', kBracketed);
  const uint32_t start = reader.at;
  if (parse_literal(reader)) Reader::fail({start, reader.at}, "Expected a name; put this one in brackets");
  reader.at += name_length(reader);
  if (reader.at == start) reader.expected("a name");
  reader.add_leaf(Kind::Segment, start);
}

// path: '@'? segment (('.' | '.#') segment)* | '@'? segment ('/' segment)*
void parse_path(Reader& reader) {
  if (reader.peek() == '.') {
    Reader::fail({reader.at, reader.at + 1}, "Paths that start with `.` or `..` are not supported");
  }
  const uint32_t path = reader.open(Kind::Path);
  reader.take("@");
  parse_segment(reader);
  const char separator = reader.peek() == '/' ? '/' : '.';
  if (separator == '/') reader.node(path).flags = kSlashed;
  while (reader.peek() == '.' || reader.peek() == '/') {
    if (reader.peek() != separator) Reader::fail({reader.at, reader.at + 1}, "A path cannot mix `.` and `/`");
    if (!reader.take(".#")) ++reader.at;
    parse_segment(reader);
  }
  reader.close(path);
}

// expression: '(' call ')' | string | number | keyword | path
void parse_expression(Reader& reader) {
  const char first = reader.peek();
  if (first == '(') {
    if (stack_is_low()) return on_new_stack([&] { parse_expression(reader); });
    const Nested nested(reader);
    const uint32_t call = reader.open(Kind::Call);
    ++reader.at;
    parse_call(reader);
    reader.expect(")");
    reader.close(call);
  } else if (first == '"' || first == '\'') {
    parse_delimited(reader, Kind::String, first, 0);
  } else if (!parse_literal(reader)) {
    parse_path(reader);
  }
}

// argument: (segment '=')? expression
Kind parse_argument(Reader& reader) {
  const uint32_t index = static_cast<uint32_t>(reader.tree.nodes.size());
  parse_expression(reader);
  reader.skip_spaces();
  const Node key = reader.node(index);
  const bool is_name = key.kind == Kind::Path && key.subtree_size == 2 && reader.text[key.span.start] != '@';
  if (!is_name || !reader.take("=")) return key.kind;
  reader.node(index).kind = Kind::Pair;
  reader.skip_spaces();
  parse_expression(reader);
  reader.close(index);
  reader.skip_spaces();
  return Kind::Pair;
}

// call: expression argument*
void parse_call(Reader& reader) {
  reader.skip_spaces();
  parse_expression(reader);
  reader.skip_spaces();
  bool after_pair = false;
  while (!reader.done() && !ends_literal(reader.peek()) && !sees_parameters(reader)) {
    const uint32_t start = reader.at;
    const bool is_pair = parse_argument(reader) == Kind::Pair;
    if (after_pair && !is_pair) Reader::fail({start, start + 1}, "Named arguments must come last");
    after_pair = is_pair;
  }
}

// '{{' '~'?
Flags parse_open(Reader& reader) {
  reader.expect("{{");
  return reader.take("~") ? kTrimsBefore : 0;
}

// '~'? '}}'
Flags parse_close(Reader& reader) {
  reader.skip_spaces();
  const Flags flags = reader.take("~") ? kTrimsAfter : 0;
  reader.expect("}}");
  return flags;
}

// '#' | '^' | 'else'
void skip_block_mark(Reader& reader) {
  reader.skip_spaces();
  if (!reader.take("else")) ++reader.at;
}

// opener: '{{' ('#' | '^' | 'else') call parameters? '}}'
uint32_t parse_opener(Reader& reader) {
  const uint32_t opener = reader.open(Kind::Mustache);
  const Flags before = parse_open(reader);
  skip_block_mark(reader);
  parse_call(reader);
  if (reader.node(opener + 1).kind != Kind::Path) {
    Reader::fail(reader.node(opener + 1).span, "Expected the name of a block");
  }
  if (sees_parameters(reader)) parse_parameters(reader);
  reader.node(opener).flags = before | parse_close(reader);
  reader.close(opener);
  return opener;
}

// branches: opener body ('{{else}}' body | branches)?
// Returns the block that the first {{else a}} opens, or zero.
uint32_t parse_branches(Reader& reader) {
  if (stack_is_low()) return on_new_stack([&] { return parse_branches(reader); });
  const Nested nested(reader);
  parse_opener(reader);
  parse_body(reader);
  if (!reader.sees_mustache()) return 0;
  const Opening opening = classify_opening(reader);
  if (opening == Opening::Else) {
    const Flags before = parse_open(reader);
    skip_block_mark(reader);
    parse_body(reader, before | parse_close(reader));
  }
  if (opening != Opening::ElseBlock) return 0;

  // {{else a}} stands for {{else}}{{#a}}, with a {{/a}} before the end of the outer block.
  const uint32_t body = reader.open(Kind::Body);
  const uint32_t block = reader.open(Kind::Block);
  parse_branches(reader);
  const Flags trims = reader.node(block + 1).flags;
  reader.node(body).flags = trims;
  reader.node(block).flags = kChained | trims;
  reader.close(block);
  reader.close(body);
  return block;
}

// The path of a closing tag, which must repeat the block's name.
void parse_closing_name(Reader& reader, Span name) {
  const size_t size = reader.tree.nodes.size();
  reader.skip_spaces();
  const uint32_t start = reader.at;
  parse_path(reader);
  reader.tree.nodes.truncate(size);
  if (reader.tree.text({start, reader.at}) == reader.tree.text(name)) return;
  Reader::fail({start, reader.at}, "Expected `{{/" + std::string(reader.tree.text(name)) + "}}`");
}

[[noreturn]] void fail_unclosed(const Reader& reader, Span name) {
  Reader::fail(name, "The block `" + std::string(reader.tree.text(name)) + "` is never closed");
}

// The offset of the `{{{{/` that ends the raw block, in which others may be nested.
size_t find_raw_block_end(const Reader& reader) {
  constexpr std::string_view kOpen = "{{{{";
  size_t depth = 0;
  size_t at = reader.text.find(kOpen, reader.at);
  for (; at != std::string_view::npos; at = reader.text.find(kOpen, at + kOpen.size())) {
    if (!reader.text.substr(at + kOpen.size()).starts_with('/')) {
      ++depth;
    } else if (depth-- == 0) {
      break;
    }
  }
  return at;
}

}  // namespace

Opening classify_opening(const Reader& reader) {
  if (reader.sees("{{{{")) return Opening::RawBlock;
  Reader ahead = reader;
  parse_open(ahead);
  const auto sees_close = [&ahead] {
    ahead.skip_spaces();
    return ahead.sees("}}") || ahead.sees("~}}");
  };
  const Span span = {reader.at, ahead.at + 1};
  if (ahead.sees(">") || ahead.sees("#>")) Reader::fail(span, "Partials are not supported");
  if (ahead.sees("*") || ahead.sees("#*")) Reader::fail(span, "Decorators are not supported");
  if (ahead.take("!")) return Opening::Comment;
  if (ahead.take("#")) return Opening::Block;
  if (ahead.take("/")) return Opening::BlockEnd;
  if (ahead.take("^")) return sees_close() ? Opening::Else : Opening::Block;
  ahead.skip_spaces();
  if (!ahead.take("else") || is_name_byte(ahead.peek())) return Opening::Mustache;
  return sees_close() ? Opening::Else : Opening::ElseBlock;
}

// mustache: '{{' '&'? call '}}' | '{{' '{' call '}' '}}'
void parse_mustache(Reader& reader) {
  const uint32_t mustache = reader.open(Kind::Mustache);
  Flags flags = parse_open(reader);
  const bool triple = reader.take("{");
  if (triple || reader.take("&")) flags |= kUnescaped;
  parse_call(reader);
  if (triple) reader.expect("}");
  reader.node(mustache).flags = flags | parse_close(reader);
  reader.close(mustache);
}

// comment: '{{!' text '}}' | '{{!--' text '--}}'
void parse_comment(Reader& reader) {
  const uint32_t start = reader.at;
  Flags flags = parse_open(reader);
  reader.expect("!");
  const bool dashed = reader.sees("--");
  Span inner = {reader.at, reader.at};
  for (size_t close = reader.text.find("}}", reader.at);; close = reader.text.find("}}", close + 1)) {
    if (close == std::string_view::npos) Reader::fail({start, reader.at}, "This comment is never closed");
    const bool trims = reader.text[close - 1] == '~';
    inner.end = static_cast<uint32_t>(trims ? close - 1 : close);
    if (dashed && !reader.tree.text(inner).ends_with("--")) continue;
    if (trims) flags |= kTrimsAfter;
    reader.at = static_cast<uint32_t>(close + 2);
    break;
  }
  for (int dash = 0; dash < 2; ++dash) {
    if (reader.tree.text(inner).starts_with('-')) ++inner.start;
    if (reader.tree.text(inner).ends_with('-')) --inner.end;
  }
  reader.add_leaf(Kind::Comment, start, flags);
  reader.tree.nodes.back().inner = inner;
}

// block: branches '{{/' path '}}'
void parse_block(Reader& reader) {
  const bool inverted = reader.sees("{{^") || reader.sees("{{~^");
  const uint32_t block = reader.open(Kind::Block);
  const uint32_t chained = parse_branches(reader);
  const Span name = reader.node(block + 2).span;
  if (!reader.sees_mustache()) fail_unclosed(reader, name);
  Flags trims = parse_open(reader);
  if (!reader.take("/")) reader.expected("`{{/" + std::string(reader.tree.text(name)) + "}}`");
  parse_closing_name(reader, name);
  trims |= parse_close(reader);
  reader.close(block);
  reader.node(block).flags = trims;
  if (chained != 0) reader.node(chained).flags = kChained | trims;
  if (!inverted) return;
  if (chained != 0 || parts_of(reader.node(block)).alternative == nullptr) {
    Reader::fail(name, "Inverse sections are not supported; use `{{#unless}}`");
  }
  reader.node(block).flags |= kInverted;
}

// raw block: '{{{{' call '}}}}' body '{{{{/' path '}}}}'
void parse_raw_block(Reader& reader) {
  const uint32_t block = reader.open(Kind::Block);
  const uint32_t opener = reader.open(Kind::Mustache);
  reader.expect("{{{{");
  parse_call(reader);
  reader.expect("}}}}");
  reader.close(opener);
  const Span name = reader.node(opener + 1).span;
  const size_t end = find_raw_block_end(reader);
  if (end == std::string_view::npos) fail_unclosed(reader, name);

  Reader content = reader;
  content.text = reader.text.substr(0, end);
  content.in_raw_block = true;
  parse_body(content);
  reader.at = content.at;
  reader.expect("{{{{/");
  parse_closing_name(reader, name);
  reader.expect("}}}}");
  reader.close(block);
}

bool sees_parameters(const Reader& reader) {
  if (!reader.sees("as") || !is_space(reader.peek(2))) return false;
  Reader ahead = reader;
  ahead.expect("as");
  ahead.skip_spaces();
  return ahead.sees("|");
}

// parameters: 'as' '|' name+ '|'
void parse_parameters(Reader& reader) {
  reader.expect("as");
  reader.skip_spaces();
  reader.expect("|");
  reader.skip_spaces();
  do {
    const uint32_t start = reader.at;
    reader.at += name_length(reader);
    if (reader.at == start) reader.expected("the name of a block parameter");
    reader.add_leaf(Kind::Parameter, start);
    reader.skip_spaces();
  } while (!reader.take("|"));
}

}  // namespace silt::handlebars
