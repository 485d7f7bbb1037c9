#pragma once

// Templates whose text is another language, such as css`...`. embed.cpp has the table of them.

#include "format/js/printer.h"

namespace silt::js {

// The labels of an embedded template's document, which a tagged template passes on.
enum EmbedLabel : uint32_t {
  kHuggedEmbed = 1,  // it may start on the line of the arrow or the call before it
  kLooseEmbed = 2,
};

// One language of templates.
struct TemplateLanguage {
  // Whether the template is in this language, going by what is around it.
  bool (*claims)(const Context& context, Template node);
  // The whole literal with its backticks, or nothing if it is to be printed as a plain template. A document
  // without a label is given kHuggedEmbed.
  Doc (*print)(Printer& p, Template node);
  // For `--verify`: whether the texts of two templates with as many substitutions mean the same.
  bool (*is_equivalent)(format::Composer& composer, const Context& context, Template before, Template after);
};

// Null for a plain template, and for all of them if embedded formatting is off.
const TemplateLanguage* language_of(const Context& context, const FormatOptions& options, Template node);

// Whether the node is a template in another language, with or without a tag.
bool has_language(const Printer& p, Node node);

// `whole`, with the label of `part` if that has one.
inline Doc with_label_of(Printer& p, Doc part, Doc whole) {
  const uint32_t label = p.docs().label_of(part);
  return label != 0 ? p.docs().labelled(label, whole) : whole;
}

// Nothing if it is to be printed as a plain template.
Doc print_embedded(Printer& p, Template node);

}  // namespace silt::js
