// MDX's quotes, lists and footnotes.

#include "format/core/language.h"
#include "format/markdown/line.h"
#include "format/markdown/line_syntax.h"
#include "format/markdown/link_syntax.h"
#include "format/markdown/mdx_blocks.h"

namespace silt::markdown::mdx {
namespace {

BlockId open_block(const Reader& reader, const Block& block) {
  if (reader.depth >= kMaxNesting) {
    throw format::Refusal{
        {.span = {block.source.start, block.source.start + 1}, .message = std::string(kTooDeep)}};
  }
  reader.tree.blocks.push_back(block);
  return static_cast<BlockId>(reader.tree.blocks.size() - 1);
}

void close_block(const Reader& reader, BlockId id) {
  reader.tree.blocks[id].end = static_cast<BlockId>(reader.tree.blocks.size());
  end_block(reader, reader.tree.blocks[id]);
}

// Parses `buffers.lines` as the children of a container, which ends before the reader's line.
void parse_children(const Reader& reader, BlockId id) {
  BlockBuffers& buffers = reader.buffers;
  if (buffers.contents.size() == reader.depth) buffers.contents.push_back(std::make_unique<SourceText>());
  SourceText& content = *buffers.contents[reader.depth];
  content.assign(buffers.lines);
  Reader inner = {.tree = reader.tree,
                  .buffers = buffers,
                  .text = content.view(),
                  .line_number = reader.tree[id].first_line,
                  .depth = reader.depth + 1};
  parse_content(inner);
  close_block(reader, id);
}

// The line without up to `columns` of its indentation.
std::string_view outdented(std::string_view line, uint32_t columns) {
  Line rest(line, 0);
  rest.take_indent(columns);
  return line.substr(rest.offset());
}

struct ItemStart {
  ListMarker marker;
  size_t lead;      // bytes before the marker
  size_t content;   // bytes before the content
  uint32_t indent;  // its column
};

std::optional<ItemStart> item_at(std::string_view line) {
  const size_t lead = skip_blanks(line, 0);
  const std::optional<ListMarker> marker = list_marker_at(line.substr(lead));
  if (!marker || is_thematic_break(line.substr(lead))) return std::nullopt;
  const size_t gap_start = lead + marker->size;
  const uint32_t column = indent_of(line) + marker->size;
  if (peek(line, gap_start) == '\t')
    return ItemStart{*marker, lead, gap_start + 1, column + kCodeIndent - column % kCodeIndent};
  const size_t spaces = skip_run(line, gap_start, ' ') - gap_start;
  const auto gap = static_cast<uint32_t>(spaces > kCodeIndent ? 1 : spaces);
  return ItemStart{*marker, lead, gap_start + gap, column + gap};
}

// Prettier's parser counts what only starts like a marker, as in `*a*` or `1.5`, as indentation.
uint32_t apparent_indent_of(std::string_view line) {
  const std::string_view body = body_of(line);
  const size_t digits = skip_while(body, 0, is_digit);
  const bool starts_like_marker = is_one_of(peek(body, digits), digits == 0 ? "-+*" : ".)");
  return indent_of(line) + (starts_like_marker ? static_cast<uint32_t>(digits + 1) : 0);
}

bool is_indented_for(const ItemStart& item, std::string_view line) {
  if (indent_of(line) >= item.indent) return true;
  return !list_marker_at(body_of(line)) && apparent_indent_of(line) >= std::min(item.indent, kCodeIndent + 1);
}

// Moves the reader past its item. Returns the least indentation of the item's later lines, or `least` if that
// is less.
uint32_t claim_item_lines(Reader& reader, const ItemStart& item, uint32_t least) {
  reader.advance();
  bool after_blank = false;
  for (Reader ahead = reader; !ahead.at_end();) {
    const std::string_view line = ahead.line();
    ahead.advance();
    if (!is_indented_for(item, line)) {
      if (is_blank(line)) {
        after_blank = true;
        continue;
      }
      if (after_blank || item_at(line) || starts_marked_leaf(line)) break;
    }
    if (!is_blank(line)) least = std::min(least, indent_of(line));
    after_blank = is_blank(line);
    reader.offset = ahead.offset;
    reader.line_number = ahead.line_number;
  }
  return least;
}

// checkbox = "[" [ xX] "]" " "
void take_checkbox(Block& item, std::string& lines) {
  if (!lines.starts_with('[') || !has_at(lines, 2, "] ") ||
      (!is_blank(lines[1]) && to_lowercase(lines[1]) != 'x'))
    return;
  item.checkbox = is_blank(lines[1]) ? Checkbox::Empty : Checkbox::Ticked;
  lines.erase(0, kCheckboxWidth);
}

void take_item(Reader& reader, const ItemStart& start) {
  Block item = block_at(reader, BlockKind::Item, start.lead);
  item.number = start.marker.number;
  // The content of `1. a` may be indented by four.
  const bool takes_more = start.marker.marker == '.' && start.marker.number < 10 && start.content % 2 == 1;
  Reader own = reader;
  const uint32_t indent = claim_item_lines(reader, start, start.indent + (takes_more ? 1 : 0));
  const size_t gap = own.offset + start.lead + start.marker.size;
  item.wide_gap = skip_spaces(own.text.substr(0, reader.offset - 1), gap) > gap + 1;
  std::string& lines = reader.buffers.lines;
  lines = own.line().substr(start.content);
  for (own.advance(); own.offset < reader.offset; own.advance()) {
    lines.append("\n").append(outdented(own.line(), indent));
  }
  take_checkbox(item, lines);
  item.spread = strip_end(lines).find("\n\n") != kNone;
  parse_children(reader, open_block(reader, item));
}

bool ends_quote(const Reader& reader) {
  const std::string_view line = reader.line();
  return is_blank(line) || has_code_indent(line) || starts_marked_leaf(line) || starts_jsx(line) ||
         list_interrupts(line) || is_underlined(reader);
}

}  // namespace

bool list_interrupts(std::string_view line) {
  const std::optional<ItemStart> item = item_at(line);
  return item && (item->marker.size == 1 || (item->marker.size == 2 && item->marker.number == 1));
}

bool take_quote(Reader& reader) {
  if (!body_of(reader.line()).starts_with('>')) return false;
  const BlockId id = open_block(reader, block_at(reader, BlockKind::Quote, skip_blanks(reader.line(), 0)));
  std::string& lines = reader.buffers.lines;
  lines.clear();
  for (; !reader.at_end(); reader.advance()) {
    const std::string_view body = body_of(reader.line());
    if (!body.starts_with('>') && ends_quote(reader)) break;
    lines.append(body.starts_with('>') ? body.substr(body.starts_with("> ") ? 2 : 1) : reader.line())
        .append("\n");
  }
  lines.pop_back();
  parse_children(reader, id);
  return true;
}

bool take_list(Reader& reader) {
  std::optional<ItemStart> item = item_at(reader.line());
  if (!item) return false;
  Block list = block_at(reader, BlockKind::List, item->lead);
  list.marker = item->marker.marker;
  list.number = item->marker.number;
  const BlockId id = open_block(reader, list);
  while (item && item->marker.marker == list.marker) {
    take_item(reader, *item);
    close_block(reader, id);
    while (!reader.at_end() && is_blank(reader.line())) reader.advance();
    item = item_at(reader.line());
  }
  return true;
}

bool take_footnote(Reader& reader) {
  const std::string_view first_line = reader.line();
  const size_t lead = skip_blanks(first_line, 0);
  const size_t marker_size = footnote_at(first_line.substr(lead));
  if (marker_size == 0) return false;
  Block footnote = block_at(reader, BlockKind::Footnote, lead);
  footnote.info = {footnote.source.start + 2, static_cast<uint32_t>(marker_size - 4)};
  std::string& lines = reader.buffers.lines;
  lines = body_of(first_line.substr(lead + marker_size));
  bool after_blank = false;
  for (reader.advance(); !reader.at_end(); reader.advance()) {
    const std::string_view line = reader.line();
    const bool starts_other = footnote_at(body_of(line)) != 0 || starts_marked_leaf(line) ||
                              starts_jsx(line) || list_interrupts(line) || body_of(line).starts_with('>');
    if (!is_blank(line) && indent_of(line) < kCodeIndent && (after_blank || starts_other)) break;
    after_blank = is_blank(line);
    lines.append("\n").append(outdented(line, kCodeIndent));
  }
  parse_children(reader, open_block(reader, footnote));
  return true;
}

}  // namespace silt::markdown::mdx
