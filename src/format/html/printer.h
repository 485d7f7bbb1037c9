#pragma once

// The functions that build a page's document, by the file that has them.

#include "format/html/context.h"

namespace silt::format::html {

// children.cpp
Doc build_node(Context& context, const Node& node);
Doc build_children(Context& context, const Node& parent);
// Whether each child gets a line of its own wherever white space allows.
bool lists_children(const Node& parent);

// elements.cpp: also for conditional comments.
Doc build_element(Context& context, const Node& element);

// attributes.cpp: all that is between a start tag's name and its `>`.
Doc build_attributes(Context& context, const Node& element);
// What is between its quotes, if the value is one that is formatted.
std::optional<Doc> build_attribute_value(Context& context, const Node& element, std::string_view name,
                                         std::string_view value);
// With quotes for `&quot;` and `&apos;`. The result may be a view of `buffer`.
std::string_view unescape_quotes(std::string_view value, std::string& buffer);

// attribute_lists.cpp
std::optional<Doc> build_classes(Context& context, std::string_view value);
std::optional<Doc> build_source_set(Context& context, std::string_view value);
Doc build_permissions(Context& context, std::string_view value);

// text.cpp
Doc build_text(Context& context, const Node& text);
Doc build_interpolation(Context& context, const Node& interpolation);

// code.cpp
// The content of a `<script>` or a `<style>`.
Doc build_code(Context& context, const Node& element);
// The content of a Vue block in a language of its own, with the line breaks around it.
std::optional<Doc> build_foreign_block(Context& context, const Node& block);

// control_flow.cpp
Doc build_block(Context& context, const Node& block);
Doc build_let(Context& context, const Node& let);
Doc build_message(Context& context, const Node& message);

inline bool embeds(const Context& context) {
  return context.options.embedded_language_formatting == FormatOptions::EmbeddedFormatting::Auto;
}

}  // namespace silt::format::html
