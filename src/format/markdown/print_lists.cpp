#include <array>
#include <charconv>

#include "format/core/white_space.h"
#include "format/markdown/line.h"
#include "format/markdown/printer.h"

namespace silt::markdown {
namespace {

constexpr uint32_t kMaxNumber = 999'999'999;
// More spaces than these before or after a marker would make code.
constexpr uint32_t kMaxLead = kCodeIndent - 1;
constexpr uint32_t kMaxGap = kCodeIndent;

// How the items of one list start.
struct Style {
  char marker;
  bool numbered;
  bool all_ones;  // after the first
  bool aligned;
  uint32_t least_width;
};

// The item after `item` in `list`, or the root.
BlockId next_item(const Tree& tree, BlockId list, BlockId item) {
  return tree[item].end < tree[list].end ? tree[item].end : kRoot;
}

// The second number tells whether the author counts: `1. 1. 1.` and `5. 1. 1.` do not. `0. 1.` may go on
// either way.
bool numbers_all_ones(const Tree& tree, BlockId list) {
  const BlockId second = next_item(tree, list, list + 1);
  if (second == kRoot || tree[second].number != 1) return false;
  const BlockId third = next_item(tree, list, second);
  return tree[list + 1].number != 0 || third == kRoot || tree[third].number == 1;
}

// Whether the author puts the content of numbered items at a tab stop, as in `1.  text`.
bool is_aligned(const Tree& tree, BlockId list, uint32_t tab_width) {
  const BlockId first = list + 1;
  if (!tree[list].is_numbered()) return true;
  if (tree[first].wide_gap) return true;
  if (!tree.has_children(first)) return false;
  const uint32_t column = tree[first + 1].column;
  const bool at_tab_stop = tab_width > 0 && column % tab_width == 0;
  const BlockId second = next_item(tree, list, first);
  if (second == kRoot) return at_tab_stop;
  return tree.has_children(second) && tree[second + 1].column == column &&
         (at_tab_stop || tree[second].wide_gap);
}

// More spaces after a marker would become part of such code.
bool has_item_starting_with_code(const Tree& tree, BlockId list) {
  for (BlockId item = list + 1; item != kRoot; item = next_item(tree, list, item)) {
    if (tree.has_children(item) && tree[item + 1].kind == BlockKind::IndentedCode) return true;
  }
  return false;
}

bool holds_indented_code(const Tree& tree, BlockId list) {
  const std::span blocks(tree.blocks.begin() + list, tree.blocks.begin() + tree[list].end);
  return std::ranges::find(blocks, BlockKind::IndentedCode, &Block::kind) != blocks.end();
}

// Items must be indented further than code that follows their list, or they would take it in:
//   -    text
//
//       code
uint32_t least_width_of(const Tree& tree, const Child& list) {
  const BlockId next = tree[list.id].end;
  if (next == tree[list.parent].end || !stays_indented(tree, tree[next])) return 0;
  if (tree.dialect == Dialect::Mdx) return 0;
  return kCodeIndent + format::indentation_of(tree.view(tree[next].text), kCodeIndent) + 1;
}

// Returns the width.
uint32_t print_marker(Printer& printer, const Style& style, uint32_t number) {
  std::array<char, 16> marker = {};
  char* end = style.numbered ? std::to_chars(marker.data(), marker.data() + marker.size(), number).ptr
                             : marker.data();
  *end++ = style.marker;
  const auto size = static_cast<uint32_t>(end - marker.data());
  uint32_t gap = 1;
  if (const uint32_t tab_width = printer.options.tab_width;
      style.numbered && style.aligned && tab_width > 0) {
    const uint32_t to_tab_stop = (tab_width - (size + gap) % tab_width) % tab_width;
    if (to_tab_stop < kMaxGap) gap += to_tab_stop;
  }
  uint32_t lead = 0;
  if (size + gap < style.least_width) {
    gap = std::min(style.least_width - size, kMaxGap);
    lead = std::min(style.least_width - size - gap, kMaxLead);
  }
  printer.out.repeat(' ', lead);
  printer.out.write(std::string_view(marker.data(), size));
  printer.out.repeat(' ', gap);
  return lead + size + gap;
}

void print_item_child(Printer& printer, Child& child) {
  const BlockKind kind = printer.tree[child.id].kind;
  // The indentation of these is part of their text.
  const bool fixed = kind == BlockKind::IndentedCode || (kind == BlockKind::Html && !printer.is_mdx());
  if ((child.previous == kRoot && kind != BlockKind::List) || (fixed && kind == BlockKind::Html)) {
    const Writer::Margin margin(printer.out,
                                printer.tree[child.parent].checkbox != Checkbox::None ? kCheckboxWidth : 0);
    return print_block(printer, child);
  }
  // Later blocks move towards the next tab stop.
  const uint32_t tab_width = printer.options.tab_width;
  const uint32_t width = printer.around.marker_width;
  const uint32_t spaces = fixed || tab_width < width ? 0 : std::min(tab_width - width, kMaxLead);
  printer.out.repeat(' ', spaces);
  const Writer::Margin margin(printer.out, spaces);
  print_block(printer, child);
}

// HTML that is not in line with the text above it gets no margin:
//   - text
//   <br>
bool has_stray_html(const Tree& tree, BlockId item) {
  if (!tree.has_children(item)) return false;
  const BlockId second = tree[item + 1].end;
  return second + 1 == tree[item].end && tree[second].kind == BlockKind::Html &&
         tree[second].column != tree[item + 1].column;
}

void print_item(Printer& printer, const Style& style, BlockId item, uint32_t number) {
  const Tree& tree = printer.tree;
  const uint32_t width = print_marker(printer, style, number);
  if (tree[item].checkbox != Checkbox::None)
    printer.out.write(tree[item].checkbox == Checkbox::Ticked ? "[x] " : "[ ] ");
  const Writer::Margin margin(printer.out, has_stray_html(tree, item) ? 0 : width);
  printer.around.marker_width = width;
  print_children(printer, item, print_item_child);
}

}  // namespace

void print_list(Printer& printer, const Child& list) {
  const Tree& tree = printer.tree;
  const Surroundings outside = printer.around;
  const bool numbered = tree[list.id].is_numbered();
  const std::string_view markers = numbered ? ".)" : "-*";
  const bool aligned = outside.aligned && is_aligned(tree, list.id, printer.options.tab_width) &&
                       !(numbered && !printer.is_mdx() && has_item_starting_with_code(tree, list.id));
  const Style style = {.marker = markers[list.alternate ? 1 : 0],
                       .numbered = numbered,
                       .all_ones = numbers_all_ones(tree, list.id),
                       .aligned = aligned || (printer.is_mdx() && holds_indented_code(tree, list.id)),
                       .least_width = least_width_of(tree, list)};
  printer.around.in_list = true;
  printer.around.alternate_list = list.alternate;
  printer.around.aligned = aligned;
  uint32_t number = tree[list.id + 1].number;
  for (Child item = {list.id, list.id + 1}; item.id != kRoot; item.id = next_item(tree, list.id, item.id)) {
    if (item.previous != kRoot) print_line_breaks_before(printer, item);
    print_item(printer, style, item.id, number);
    number = style.all_ones ? 1 : std::min(number + 1, kMaxNumber);
    item.previous = item.id;
  }
  printer.around = outside;
}

}  // namespace silt::markdown
