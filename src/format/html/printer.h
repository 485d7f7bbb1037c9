#pragma once

// The functions that build a page's document, by the file that has them.

#include "format/core/output.h"
#include "format/html/context.h"

namespace silt::format::html {

// Siblings, from the first to the last.
struct Run {
  NodeId first;
  NodeId last;
};

// line_writer.cpp: a whole file that has nodes, with its final line break.

void write_file(Context& context, Output& out);

// children.cpp
Doc build_node(Context& context, const Node& node);
// Without the gaps around it.
Doc build_run(Context& context, const Node& parent, Run run);
inline Doc build_children(Context& context, const Node& parent) {
  return build_run(context, parent, {parent.first_child, parent.last_child});
}
// Whether each child gets a line of its own wherever white space allows.
bool lists_children(const Node& parent);

// elements.cpp: also for conditional comments.
Doc build_element(Context& context, const Node& element);
Doc build_start_tag(Context& context, const Node& element);
// Of an element with children: whether they never share a line with its tags.
bool must_break_content(const Tree& tree, const Node& element);
// Whether its group, when broken, has whole tags on the first and last line, and indented markup between.
bool has_content_on_own_lines(Context& context, const Node& element);
// Of an element without children: <b> </b>
bool keeps_lone_space(const Node& element);
// Whether its content is not indented.
bool is_flush(const Context& context, const Node& element);

// attributes.cpp: all that is between a start tag's name and its `>`.
Doc build_attributes(Context& context, const Node& element);
// Whether each is printed as it is written, on one line, and all may share a line.
bool has_plain_attributes(const Context& context, const Node& element);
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
// The text of that, indented so many levels, if it is a script or a stylesheet that is formatted. It ends
// with a line break, and if it is indented starts with one.
std::optional<std::string_view> format_code_alone(Context& context, const Node& element, uint32_t depth);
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
