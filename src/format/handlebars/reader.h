#pragma once

// The state of the parser, and the rules that its two halves share. A fault is thrown as a Diagnostic.

#include <string>

#include "format/handlebars/names.h"
#include "format/handlebars/parser.h"

namespace silt::handlebars {

struct Reader {
  Tree& tree;
  // Ends early inside a raw block.
  std::string_view text;
  uint32_t at;
  uint32_t depth = 0;
  bool in_raw_block = false;
  // The name of the enclosing element, if it is one whose content has no tags.
  std::string_view raw_text_element = {};

  bool done() const { return at >= text.size(); }
  char peek(uint32_t ahead = 0) const { return at + ahead < text.size() ? text[at + ahead] : '\0'; }
  std::string_view rest() const { return text.substr(at); }
  bool sees(std::string_view token) const { return rest().starts_with(token); }
  bool take(std::string_view token) {
    if (!sees(token)) return false;
    at += static_cast<uint32_t>(token.size());
    return true;
  }
  void skip_spaces() {
    while (is_space(peek())) ++at;
  }
  bool sees_mustache() const { return !in_raw_block && sees("{{"); }

  [[noreturn]] static void fail(Span span, std::string message) {
    throw Diagnostic{span, std::move(message) + ".", {}};
  }
  [[noreturn]] void expected(std::string_view what) const {
    fail({at, done() ? at : at + 1}, "Expected " + std::string(what));
  }
  void expect(std::string_view token) {
    if (!take(token)) expected("`" + std::string(token) + "`");
  }

  // The nodes that are added between these two calls are the node's descendants.
  uint32_t open(Kind kind, Flags flags = 0) {
    tree.nodes.push_back({kind, flags, 1, {at, at}, {at, at}});
    return static_cast<uint32_t>(tree.nodes.size() - 1);
  }
  void close(uint32_t index) {
    tree.nodes[index].subtree_size = static_cast<uint32_t>(tree.nodes.size()) - index;
    tree.nodes[index].span.end = at;
  }
  // Adds a node that ends here.
  void add_leaf(Kind kind, uint32_t start, Flags flags = 0) {
    tree.nodes.push_back({kind, flags, 1, {start, at}, {start, at}});
  }
  Node& node(uint32_t index) { return tree.nodes[index]; }
};

// Counts one level of nesting while it lives.
class Nested {
 public:
  explicit Nested(Reader& reader) : reader_(reader) {
    if (++reader.depth > kMaxNesting)
      Reader::fail({reader.at, reader.at}, "The template is nested too deeply");
  }
  Nested(const Nested&) = delete;
  Nested& operator=(const Nested&) = delete;
  ~Nested() { --reader_.depth; }

 private:
  Reader& reader_;
};

// What a `{{` starts.
enum class Opening : uint8_t { Mustache, Comment, Block, RawBlock, Else, ElseBlock, BlockEnd };

// parse_mustaches.cpp
Opening classify_opening(const Reader& reader);
void parse_mustache(Reader& reader);
void parse_comment(Reader& reader);
void parse_block(Reader& reader);
void parse_raw_block(Reader& reader);
bool sees_parameters(const Reader& reader);
void parse_parameters(Reader& reader);

// parse_markup.cpp. Stops before an end tag, {{else}}, {{/a}} or the end of the text.
void parse_body(Reader& reader, Flags flags = 0);

}  // namespace silt::handlebars
