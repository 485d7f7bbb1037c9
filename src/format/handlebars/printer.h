#pragma once

#include <optional>
#include <string>

#include "format/core/composer.h"
#include "format/handlebars/tree.h"

namespace silt::handlebars {

using doc::Doc;

struct Printer {
  const Tree& tree;
  format::Composer& composer;
  doc::Builder& builder;
  const FormatOptions& options;
  std::string& scratch;

  bool ignores_white_space() const {
    return options.html_whitespace_sensitivity == FormatOptions::HtmlWhitespace::Ignore;
  }
  Doc slice(Span span) const { return builder.padded_text(tree.text(span)); }
};

// What holds a Body, as far as the layout of its text depends on it.
enum class Holder : uint8_t {
  File,
  FileAfterFrontMatter,
  Container,  // an element or block
  Verbatim,   // <pre>
};

// Where a Text stands.
struct TextPlace {
  Holder holder;
  const Node* previous;
  const Node* next;
};

// print_markup.cpp
Doc print_body(Printer& printer, const Node& body, Holder holder);
// The text of a <style> or <script> that has nothing else in it, or null.
const Node* raw_content_of(const Tree& tree, const Node& element);
// The language of that text, if it is one to format.
std::optional<format::Guest> guest_in(const Tree& tree, const Node& element, const Node& content);
// Whether a Body has nothing but white space.
bool is_blank(const Tree& tree, const Node& body);

// print_text.cpp
void add_text(Printer& printer, doc::Parts& parts, const Node& text, TextPlace place);
Doc print_literal_text(Printer& printer, const Node& text);
Doc print_class_names(Printer& printer, const Node& text, bool after_mustache, bool before_mustache);
// Lines that keep their indentation relative to each other.
Doc print_reindented(Printer& printer, std::string_view text);

// print_mustaches.cpp. Inside the quotes of an attribute, strings prefer the other kind.
Doc print_mustache(Printer& printer, const Node& mustache, bool in_quotes = false);
Doc print_comment(Printer& printer, const Node& comment);
Doc print_block(Printer& printer, const Node& block);
// `as |a b|`, or nothing.
Doc print_parameters(Printer& printer, const Node& parent);

}  // namespace silt::handlebars
