#pragma once

// Printing the comments that are attached to a node.

#include "format/js/printer.h"

namespace silt::js {

Doc print_comment(Printer& p, AttachedComment& comment);
Doc leading_comments(Printer& p, Node node);
Doc trailing_comments(Printer& p, Node node);
Doc with_comments(Printer& p, Node node, Doc contents);
Doc dangling_comments(Printer& p, Node node, Slot slot = Slot::Default);
// The inside of brackets that hold only comments.
Doc dangling_in_brackets(Printer& p, Node node, Slot slot = Slot::Default);
bool has_dangling(const Printer& p, Node node, Slot slot);

}  // namespace silt::js
