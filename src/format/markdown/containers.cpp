// Quotes, lists and footnotes, and the loop over lines.

#include "format/markdown/block_parser.h"
#include "format/markdown/link_syntax.h"

namespace silt::markdown {
namespace {

bool take_quote_marker(Line& line) {
  if (line.indent() >= kCodeIndent || !line.body().starts_with('>')) return false;
  line.take_marker(1);
  line.take_indent(1);
  return true;
}

bool take_marker_of(const OpenContainer& container, Line& line) {
  if (container.kind == BlockKind::Quote) return take_quote_marker(line);
  if (line.blank()) {
    if (container.kind == BlockKind::Item) line.take_indent(container.indent);
    return true;
  }
  if (container.abandoned || line.indent() < container.indent) return false;
  line.take_indent(container.indent);
  return true;
}

std::optional<ListMarker> item_at(std::string_view body) {
  const std::optional<ListMarker> marker = list_marker_at(body);
  return marker && !is_thematic_break(body) ? marker : std::nullopt;
}

void extend_to_line(BlockParser& parser, BlockId id) {
  parser.tree.blocks[id].last_line = parser.line_number;
  parser.tree.blocks[id].source.end = parser.line.end();
}

void note_continued(BlockParser& parser) {
  bool quoted = false;
  for (size_t depth = 1; depth < parser.continued; ++depth) {
    OpenContainer& container = parser.open[depth];
    quoted |= container.kind == BlockKind::Quote;
    // For Prettier, the `>` of a blank line belongs to the lists in the quote, though not to their items.
    if (quoted && container.kind != BlockKind::Item &&
        (container.kind == BlockKind::Quote || parser.line.blank())) {
      extend_to_line(parser, container.id);
    }
    container.starts_blank &= parser.line.blank();
    container.abandoned = container.starts_blank;
  }
}

void close_container(BlockParser& parser) {
  const OpenContainer container = parser.open.pop_back();
  Block& block = parser.tree.blocks[container.id];
  block.end = static_cast<BlockId>(parser.tree.blocks.size());
  if (container.last_child == kRoot) return;
  const Block& child = parser.tree[container.last_child];
  block.last_line = std::max(block.last_line, child.last_line);
  block.source.end = std::max(block.source.end, child.source.end);
}

void open_container(BlockParser& parser, const Block& block) {
  parser.open.push_back({.id = add_block(parser, block), .kind = block.kind});
  parser.continued = parser.open.size();
}

void open_item(BlockParser& parser, ListMarker marker) {
  Line& line = parser.line;
  const bool in_list = parser.lazy() && parser.open[parser.continued].kind == BlockKind::List &&
                       parser.tree[parser.open[parser.continued].id].marker == marker.marker;
  if (in_list) ++parser.continued;
  close_lazy_containers(parser);
  Block block = block_at(parser, BlockKind::List, line.body_offset());
  block.marker = marker.marker;
  block.number = marker.number;
  if (!in_list) open_container(parser, block);

  const uint32_t before_gap = line.indent() + marker.size;
  line.take_marker(marker.size);
  block.kind = BlockKind::Item;
  block.wide_gap = line.body_offset() - line.offset() > 1;
  open_container(parser, block);
  // A wider gap is one space and then indented code.
  const uint32_t gap = line.blank() || line.indent() > kCodeIndent ? 1 : line.indent();
  line.take_indent(gap);
  parser.open.back().indent = before_gap + gap;
  parser.open.back().starts_blank = line.blank();
}

void open_footnote(BlockParser& parser, uint32_t marker_size) {
  Line& line = parser.line;
  close_lazy_containers(parser);
  Block block = block_at(parser, BlockKind::Footnote, line.body_offset());
  block.info = {line.body_offset() + 2, marker_size - 4};
  parser.tree.footnotes.add(parser.tree.view(block.info));
  open_container(parser, block);
  parser.open.back().indent = kCodeIndent;
  line.take_marker(marker_size);
  line.take_indent(line.indent());
}

// Only an item that has content, and whose number if any is 1, may interrupt.
bool may_interrupt(std::string_view body, ListMarker marker) {
  return (marker.size == 1 || (marker.size == 2 && marker.number == 1)) &&
         !is_blank(body.substr(marker.size));
}

bool open_next_container(BlockParser& parser, bool interrupts) {
  Line& line = parser.line;
  if (line.indent() >= kCodeIndent) return false;
  const std::string_view body = line.body();
  if (body.starts_with('>')) {
    close_leaf_for_container(parser);
    close_lazy_containers(parser);
    open_container(parser, block_at(parser, BlockKind::Quote, line.body_offset()));
    return take_quote_marker(line);
  }
  if (const std::optional<ListMarker> marker = item_at(body)) {
    if (interrupts && !may_interrupt(body, *marker)) return false;
    close_leaf_for_container(parser);
    open_item(parser, *marker);
    return true;
  }
  const uint32_t footnote = footnote_at(body);
  if (footnote == 0) return false;
  close_leaf_for_container(parser);
  open_footnote(parser, footnote);
  return true;
}

// False if the nesting is too deep.
bool open_containers(BlockParser& parser) {
  // Prettier's parser treats indented code like a paragraph here, and so does not see a list in
  //       code
  //
  //   2. text
  const BlockKind leaf = parser.leaf.block.kind;
  const bool interrupts = !parser.lazy() && (leaf == BlockKind::Paragraph || leaf == BlockKind::IndentedCode);
  while (open_next_container(parser, interrupts)) {
    if (parser.open.size() <= kMaxNesting) continue;
    const auto lists = std::ranges::count(parser.open, BlockKind::List, &OpenContainer::kind);
    if (parser.open.size() - static_cast<size_t>(lists) > kMaxNesting + 1) return false;
  }
  return true;
}

}  // namespace

size_t take_open_markers(const BlockParser& parser, Line& line) {
  size_t depth = 1;
  while (depth < parser.open.size()) {
    // A list goes on if its last item does.
    const size_t marked = parser.open[depth].kind == BlockKind::List ? depth + 1 : depth;
    if (!take_marker_of(parser.open[marked], line)) break;
    depth = marked + 1;
  }
  return depth;
}

bool starts_container(const Line& line) {
  const std::string_view body = line.body();
  return line.indent() < kCodeIndent && (body.starts_with('>') || item_at(body) || footnote_at(body) != 0);
}

void close_lazy_containers(BlockParser& parser) {
  while (parser.lazy()) close_container(parser);
}

BlockId add_block(BlockParser& parser, const Block& block) {
  FlatArray<Block>& blocks = parser.tree.blocks;
  OpenContainer& parent = parser.open.back();
  if (parent.kind == BlockKind::Item) {
    Block& item = blocks[parent.id];
    if (parent.last_child == kRoot) {
      item.wide_gap |= block.first_line > item.first_line;
    } else {
      item.spread |= block.first_line > blocks[parent.last_child].last_line + 1;
    }
  }
  parent.last_child = static_cast<BlockId>(blocks.size());
  blocks.push_back(block);
  blocks.back().end = parent.last_child + 1;
  return parent.last_child;
}

Block block_at(const BlockParser& parser, BlockKind kind, uint32_t offset) {
  return {.kind = kind,
          .first_line = parser.line_number,
          .last_line = parser.line_number,
          .column = offset - parser.line.start(),
          .source = {offset, parser.line.end()}};
}

std::optional<Diagnostic> parse_blocks(Tree& tree, uint32_t start, FlatArray<OpenContainer>& open) {
  open.clear();
  open.push_back({.id = kRoot, .kind = BlockKind::Root});
  BlockParser parser = {.tree = tree, .open = open};
  // What follows the last line feed is a line too, even if it is empty.
  for (; start <= tree.source.size(); start = parser.line.end() + 1) {
    parser.line = Line(tree.source, start);
    ++parser.line_number;
    parser.continued = take_open_markers(parser, parser.line);
    note_continued(parser);
    if ((parser.lazy() || !leaf_is_verbatim(parser)) && !open_containers(parser)) {
      const uint32_t marker = tree.blocks.back().source.start;
      return Diagnostic{.span = {marker, marker + 1}, .message = std::string(kTooDeep), .related = {}};
    }
    add_to_leaf(parser);
  }
  close_leaf(parser);
  parser.continued = 1;
  close_lazy_containers(parser);
  tree.finish();
  return std::nullopt;
}

}  // namespace silt::markdown
