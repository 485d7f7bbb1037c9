#pragma once

// The way in: what every node gets, and the choice of layout by kind.

#include "format/js/printer.h"

namespace silt::js {

Doc print_present(Printer& p, Node node, Request request);
inline Doc print(Printer& p, Node node, Request request = {}) {
  return node ? print_present(p, node, request) : kEmpty;
}
// With parentheses and decorators, without comments.
Doc print_wrapped(Printer& p, Node node, Request request = {});
// Like print, with `end` before the trailing comments.
Doc print_ended(Printer& p, Node node, Doc end);
bool prints_own_comments(const Printer& p, Node node);
// Like print, but a hugged function takes the document that its earlier printing made.
Doc print_shared(Printer& p, Node node, Request request, bool is_item = false);
Doc recall(Printer& p, Node node);
Doc join(Printer& p, NodeList nodes, Doc separator, bool are_items = false);

}  // namespace silt::js
