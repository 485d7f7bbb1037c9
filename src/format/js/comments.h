#pragma once

// Printing the comments that are attached to a node.

#include "format/js/printer.h"

namespace silt::js {

// Whether each line of a block comment after the first has its `*` one space from the margin, and none ends
// in white space. The comment is in the source.
bool is_aligned(std::string_view comment, doc::detail::Margin margin);
Doc print_comment(Printer& p, AttachedComment& comment);
Doc leading_comments(Printer& p, Node node);
Doc trailing_comments(Printer& p, Node node);
Doc with_comments(Printer& p, Node node, Doc contents);
Doc dangling_comments(Printer& p, Node node, Slot slot = Slot::Default);
// The inside of brackets that hold only comments.
Doc dangling_in_brackets(Printer& p, Node node, Slot slot = Slot::Default);
bool has_dangling(const Printer& p, Node node, Slot slot);

}  // namespace silt::js
