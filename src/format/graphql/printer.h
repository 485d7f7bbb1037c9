#pragma once

// The printer's state and its parts.

#include <string>
#include <vector>

#include "format/core/output.h"
#include "format/graphql/tree.h"
#include "silt/doc.h"
#include "silt/format.h"

namespace silt::graphql {

using doc::Doc;

// Memory that is kept from one text to the next.
struct PrinterBuffers {
  std::string text;
  std::vector<std::string_view> lines;
  FlatArray<bool> is_printed;  // by comment
};

struct Printer {
  doc::Builder& b;
  const Tree& tree;
  const FormatOptions& options;
  PrinterBuffers& buffers;
};

// print_nodes.cpp

// With its comments.
Doc print_node(Printer& p, NodeId id);

// The lines that are printed between a block string's quotes, valid until the next call.
const std::vector<std::string_view>& block_lines_of(Printer& p, std::string_view token);

// line_writer.cpp

// A whole file, with its final line break.
void write_document(Printer& p, format::Output& out);

// print_comments.cpp

// Whether only commas and blanks are between `offset` and a blank line.
bool precedes_blank_line(const Tree& tree, uint32_t offset);
bool is_ignored(const Tree& tree, const Node& node);
// The node as it is written.
Doc print_ignored(Printer& p, const Node& node);
// `contents` between the node's leading and trailing comments.
Doc print_with_comments(Printer& p, const Node& node, Doc contents);
// The comments in an empty list or object, each after a line break.
Doc print_inner_comments(Printer& p, const Node& node);

}  // namespace silt::graphql
