// Text, tags and attributes.

#include <algorithm>

#include "base/bytes16.h"
#include "base/stack.h"
#include "format/handlebars/reader.h"

namespace silt::handlebars {
namespace {

// Moves to the next `{` or `other`, or to the end.
void skip_to_brace_or(Reader& reader, char other) {
  size_t at = reader.at;
  for (; at < reader.text.size(); at += Bytes16::kSize) {
    const Bytes16 bytes = Bytes16::load(reader.text.data() + at);
    if (const Bytes16::Bits found = (bytes.equals('{') | bytes.equals(other)).bits()) {
      at += found.first();
      break;
    }
  }
  reader.at = static_cast<uint32_t>(std::min(at, reader.text.size()));
}

// At a `{{`: one backslash makes it text, and two or more do not.
bool is_escaped(const Reader& reader) {
  const std::string_view before = reader.text.substr(0, reader.at);
  return before.ends_with('\\') && !before.ends_with("\\\\");
}

void add_text(Reader& reader, uint32_t start) {
  if (reader.at == start) return;
  Flags flags = reader.in_raw_block ? kInRawBlock : 0;
  if (reader.raw_text_element == "script") flags |= kInScript;
  reader.add_leaf(Kind::Text, start, flags);
}

bool ends_tag_name(char c) { return is_space(c) || c == '/' || c == '>'; }

// At a `<`: whether it starts a tag or comment. In `a < b` it is text.
bool sees_tag(const Reader& reader) {
  const std::string_view raw = reader.raw_text_element;
  const char next = reader.peek(1);
  if (raw.empty()) return next != '\0' && next != '>' && next != '<' && next != '=' && !is_space(next);
  return next == '/' && reader.rest().substr(2).starts_with(raw) &&
         ends_tag_name(reader.peek(static_cast<uint32_t>(2 + raw.size())));
}

void parse_text(Reader& reader) {
  uint32_t start = reader.at;
  for (skip_to_brace_or(reader, '<'); !reader.done(); skip_to_brace_or(reader, '<')) {
    if (reader.sees_mustache()) {
      if (!is_escaped(reader)) break;
      --reader.at;
      add_text(reader, start);
      start = reader.at;
      reader.expect("\\{{");
    } else if (reader.peek() == '<' && sees_tag(reader)) {
      break;
    } else {
      ++reader.at;
    }
  }
  // In `\{{a}} \\{{b}}`, the two backslashes are a text of their own.
  const std::string_view text = reader.tree.text({start, reader.at});
  if (text.starts_with("\\{{") && text.ends_with("\\\\") && reader.sees_mustache()) {
    reader.at -= 2;
    add_text(reader, start);
    start = std::exchange(reader.at, reader.at + 2);
  }
  add_text(reader, start);
}

void parse_mustache_in_value(Reader& reader) {
  if (classify_opening(reader) != Opening::Mustache) {
    Reader::fail({reader.at, reader.at + 2}, "Blocks and comments cannot be in the value of an attribute");
  }
  parse_mustache(reader);
}

// quoted value: quote (text | mustache)* quote
void parse_quoted_value(Reader& reader) {
  const uint32_t opening = reader.at;
  const char quote = reader.peek();
  uint32_t start = ++reader.at;
  for (skip_to_brace_or(reader, quote); reader.peek() != quote; skip_to_brace_or(reader, quote)) {
    if (reader.done()) Reader::fail({opening, opening + 1}, "This value is never closed");
    if (!reader.sees_mustache()) {
      ++reader.at;
    } else if (is_escaped(reader)) {
      reader.expect("{{");
    } else {
      add_text(reader, start);
      parse_mustache_in_value(reader);
      start = reader.at;
    }
  }
  add_text(reader, start);
  ++reader.at;
}

bool ends_unquoted_value(const Reader& reader) {
  return reader.done() || is_space(reader.peek()) || reader.sees(">") || reader.sees("/>");
}

// unquoted value: text | mustache
void parse_unquoted_value(Reader& reader) {
  const uint32_t start = reader.at;
  if (reader.sees_mustache()) {
    parse_mustache_in_value(reader);
  } else {
    while (!ends_unquoted_value(reader) && !reader.sees_mustache()) ++reader.at;
    add_text(reader, start);
  }
  if (!ends_unquoted_value(reader)) {
    Reader::fail({start, reader.at}, "A value that is more than one text or one mustache needs quotes");
  }
}

// attribute: name ('=' (quoted value | unquoted value))?
void parse_attribute(Reader& reader) {
  const uint32_t attribute = reader.open(Kind::Attribute);
  if (reader.peek() == '=' || reader.peek() == '|') reader.expected("the name of an attribute");
  while (!reader.done() && !ends_tag_name(reader.peek()) && reader.peek() != '=' && !reader.sees_mustache()) {
    const char c = reader.peek();
    if (c == '"' || c == '\'' || c == '<') {
      Reader::fail({reader.at, reader.at + 1},
                   std::string("The name of an attribute cannot have `") + c + "`");
    }
    ++reader.at;
  }
  reader.node(attribute).inner.end = reader.at;
  reader.skip_spaces();
  if (reader.take("=")) {
    reader.skip_spaces();
    if (reader.peek() == '"' || reader.peek() == '\'') {
      reader.node(attribute).flags = kQuoted;
      parse_quoted_value(reader);
    } else {
      parse_unquoted_value(reader);
    }
  }
  reader.close(attribute);
}

// A modifier, as in <a {{on "click" go}}>, or a comment.
void parse_mustache_in_tag(Reader& reader) {
  const Opening opening = classify_opening(reader);
  if (opening == Opening::Comment) return parse_comment(reader);
  if (opening != Opening::Mustache)
    Reader::fail({reader.at, reader.at + 2}, "A block cannot be inside a tag");
  const auto modifier = static_cast<uint32_t>(reader.tree.nodes.size());
  parse_mustache(reader);
  // Neither `~` nor a third brace has an effect here.
  reader.node(modifier).flags = 0;
  const Node& callee = reader.node(modifier + 1);
  if (callee.kind != Kind::Path && callee.kind != Kind::Call) {
    Reader::fail(callee.span, "Expected the name of a modifier");
  }
}

Span parse_tag_name(Reader& reader) {
  const uint32_t start = reader.at;
  for (; !reader.done() && !ends_tag_name(reader.peek()); ++reader.at) {
    if (reader.sees_mustache())
      Reader::fail({reader.at, reader.at + 2}, "The name of a tag cannot have a mustache");
  }
  if (reader.at == start) reader.expected("the name of a tag");
  return {start, reader.at};
}

// The rest of a start tag: (attribute | modifier | comment)* parameters? '/'? '>'
// Returns whether the tag closes itself.
bool parse_tag_contents(Reader& reader) {
  bool after_parameters = false;
  for (reader.skip_spaces(); !reader.take(">"); reader.skip_spaces()) {
    if (reader.take("/>")) return true;
    if (reader.done() || after_parameters) reader.expected("`>`");
    if (reader.sees_mustache()) {
      parse_mustache_in_tag(reader);
    } else if (sees_parameters(reader)) {
      parse_parameters(reader);
      after_parameters = true;
    } else if (!reader.take("/")) {
      parse_attribute(reader);
    }
  }
  return false;
}

// end tag: '</' name '>'
void parse_end_tag(Reader& reader, Span name) {
  const std::string_view expected = reader.tree.text(name);
  if (!reader.take("</")) Reader::fail(name, "The element `" + std::string(expected) + "` is never closed");
  reader.skip_spaces();
  const Span found = parse_tag_name(reader);
  if (reader.tree.text(found) != expected) Reader::fail(found, "Expected `</" + std::string(expected) + ">`");
  reader.skip_spaces();
  reader.expect(">");
}

// element: start tag (body end tag)?
void parse_element(Reader& reader) {
  if (stack_is_low()) return on_new_stack([&] { parse_element(reader); });
  const Nested nested(reader);
  const uint32_t element = reader.open(Kind::Element);
  reader.expect("<");
  const Span name = parse_tag_name(reader);
  const std::string_view tag = reader.tree.text(name);
  reader.node(element).inner = name;
  if (parse_tag_contents(reader) || is_void_element(tag)) {
    reader.node(element).flags = kSelfClosing;
    reader.add_leaf(Kind::Body, reader.at);
  } else {
    if (is_raw_text_element(tag)) reader.raw_text_element = tag;
    parse_body(reader);
    reader.raw_text_element = {};
    parse_end_tag(reader, name);
  }
  reader.close(element);
}

// '<!--' text '-->' | '<!' text '>'
void parse_comment_or_declaration(Reader& reader) {
  const uint32_t start = reader.at;
  const bool is_comment = reader.sees("<!--");
  const std::string_view closer = is_comment ? "-->" : ">";
  reader.expect(is_comment ? "<!--" : "<!");
  while (!reader.take(closer)) {
    if (reader.done())
      Reader::fail({start, start + 2}, "Expected `" + std::string(closer) + "` to close this");
    // {{! --> }} does not end the comment.
    const size_t close =
        reader.sees_mustache() && !is_escaped(reader) ? reader.text.find("}}", reader.at) : reader.at;
    if (close == std::string_view::npos)
      Reader::fail({reader.at, reader.at + 2}, "This `{{` is never closed");
    reader.at = static_cast<uint32_t>(close + 1);
  }
  reader.add_leaf(is_comment ? Kind::HtmlComment : Kind::Declaration, start);
}

// Returns false, having read nothing, if what is here ends a body.
bool parse_construct(Reader& reader) {
  if (reader.done() || reader.sees("</")) return false;
  if (reader.sees("<!")) {
    parse_comment_or_declaration(reader);
  } else if (reader.sees("<")) {
    parse_element(reader);
  } else {
    switch (classify_opening(reader)) {
      case Opening::Mustache: parse_mustache(reader); break;
      case Opening::Comment: parse_comment(reader); break;
      case Opening::Block: parse_block(reader); break;
      case Opening::RawBlock: parse_raw_block(reader); break;
      default: return false;
    }
  }
  return true;
}

}  // namespace

// body: (text | element | comment | mustache | block)*
void parse_body(Reader& reader, Flags flags) {
  const uint32_t body = reader.open(Kind::Body, flags);
  do {
    parse_text(reader);
  } while (parse_construct(reader));
  reader.close(body);
}

std::optional<Diagnostic> parse(std::string_view source, uint32_t start, Tree& tree) {
  tree.source = source;
  tree.nodes.clear();
  Reader reader = {.tree = tree, .text = source, .at = start};
  try {
    parse_body(reader);
    if (reader.done()) return std::nullopt;
    Reader::fail({reader.at, reader.at + 2},
                 reader.sees("</") ? "This end tag has no start tag" : "This tag is not inside a block");
  } catch (Diagnostic& fault) {
    return std::move(fault);
  }
}

}  // namespace silt::handlebars
