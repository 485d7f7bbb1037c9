#pragma once

// Where a line of text stands in for a document: see line_writer.h.

#include "format/js/printer.h"

namespace silt::js {

// As the index of an expansion; those of a list's items are lower.
enum class DraftOf : uint32_t { Node = 1U << 31, Condition, Signature };

// Like print_ended, for a node whose lines never break with its parent's group.
Doc print_item(Printer& p, Node node, Doc end = {});
// These two give nothing where there can be no draft. The node's own comments are left out.
Doc draft_node(Printer& p, Node node, DraftOf part);
Doc draft_signature(Printer& p, Function function);
Doc elaborate(Printer& p, Node node, DraftOf part);

}  // namespace silt::js
