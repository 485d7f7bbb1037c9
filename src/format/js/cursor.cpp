#include "format/js/cursor.h"

#include <vector>

#include "silt/ast.h"

namespace silt::js {

CursorNodes find_cursor_nodes(const Tree& tree, uint32_t cursor) {
  CursorNodes gap = {.span = tree.root().span()};
  std::vector<Node> holders = {tree.root()};
  bool is_leaf = false;
  for (size_t i = 0; i < holders.size(); ++i) {
    is_leaf = true;
    const Node holder = holders[i];
    holder.for_each_child([&](Node child) {
      is_leaf = false;
      if (child.start() <= cursor && cursor <= child.end()) holders.push_back(child);
      if (child.end() <= cursor && child.end() >= gap.span.start) {
        gap.span.start = child.end();
        gap.mark_after = child;
      }
      if (child.start() >= cursor && child.start() <= gap.span.end) {
        gap.span.end = child.start();
        gap.mark_before = child;
      }
    });
  }
  const Node innermost = holders.back();
  return is_leaf && innermost != tree.root() ? CursorNodes{innermost.span(), innermost, innermost} : gap;
}

}  // namespace silt::js
