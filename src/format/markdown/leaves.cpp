// The blocks that hold text: paragraphs, headings, code, HTML, Liquid, definitions and tables.

#include "format/markdown/block_parser.h"
#include "format/markdown/link_syntax.h"

namespace silt::markdown {
namespace {

Text text_between(uint32_t start, uint32_t end) { return {start, end - start}; }

Text text_of(const Tree& tree, std::string_view piece_of_source) {
  return {static_cast<uint32_t>(piece_of_source.data() - tree.source.data()),
          static_cast<uint32_t>(piece_of_source.size())};
}

void drop_front(Text& text, size_t size) {
  text.start += static_cast<uint32_t>(size);
  text.size -= static_cast<uint32_t>(size);
}

// Adds a line, after `spaces` that the source has as part of a tab.
void append_line(BlockParser& parser, Text line, uint32_t spaces) {
  Text& text = parser.leaf.block.text;
  const bool first = parser.leaf.lines++ == 0;
  if (spaces == 0 && (first || line.start == text.start + text.size + 1)) {
    text = text_between(first ? line.start : text.start, line.start + line.size);
    return;
  }
  FlatArray<char>& copies = parser.tree.copies;
  if ((text.start & Text::kCopied) == 0) {
    const std::string_view so_far = parser.tree.view(text);
    text.start = static_cast<uint32_t>(copies.size()) | Text::kCopied;
    copies.append(so_far);
  }
  if (!first) copies.push_back('\n');
  for (uint32_t i = 0; i < spaces; ++i) copies.push_back(' ');
  copies.append(parser.tree.view(line));
  text.size = static_cast<uint32_t>(copies.size()) - (text.start & ~Text::kCopied);
  // Vector scans read past the end.
  copies.reserve(copies.size() + SourceText::kPadding);
}

void append_rest(BlockParser& parser) {
  append_line(parser, text_between(parser.line.offset(), parser.line.end()), parser.line.spare_columns());
}

void extend_leaf(BlockParser& parser) {
  parser.leaf.block.last_line = parser.line_number;
  parser.leaf.block.source.end = parser.line.end();
}

void take_rest(BlockParser& parser) {
  append_rest(parser);
  extend_leaf(parser);
}

void start_leaf(BlockParser& parser, BlockKind kind, uint32_t offset) {
  close_leaf(parser);
  close_lazy_containers(parser);
  parser.leaf.block = block_at(parser, kind, offset);
  parser.leaf.lines = 0;
  parser.leaf.indent = parser.line.indent();
}

void add_leaf(BlockParser& parser) {
  add_block(parser, parser.leaf.block);
  parser.leaf.block.kind = BlockKind::Root;
}

// Moves a paragraph's start past its first `size` bytes, which end a line. Returns what they cover.
Block split_paragraph(const Tree& tree, Block& paragraph, size_t size) {
  const std::string_view text = tree.view(paragraph.text);
  Block front = paragraph;
  front.text.size = static_cast<uint32_t>(size);
  front.source.end = static_cast<uint32_t>(end_of_line(tree.source, front.source.start));
  front.last_line = front.first_line;
  for (size_t end = text.find('\n'); end < size; end = text.find('\n', end + 1)) {
    front.source.end = static_cast<uint32_t>(end_of_line(tree.source, front.source.end + 1));
    ++front.last_line;
  }
  const size_t next = skip_spaces(text, size);
  drop_front(paragraph.text, next);
  if (next == text.size()) return front;
  const size_t line_end = end_of_line(tree.source, front.source.end + 1);
  paragraph.source.start = static_cast<uint32_t>(line_end - (end_of_line(text, next) - next));
  paragraph.column = paragraph.source.start - front.source.end - 1;
  paragraph.first_line = front.last_line + 1;
  return front;
}

// Adds the definitions that the open paragraph starts with. False, and it is closed, if it has nothing else.
bool take_definitions(BlockParser& parser) {
  Block& paragraph = parser.leaf.block;
  while (const std::optional<Definition> definition = scan_definition(parser.tree.view(paragraph.text), 0)) {
    parser.tree.definitions.add(definition->label);
    Block block = split_paragraph(parser.tree, paragraph, definition->target.end);
    block.kind = BlockKind::Definition;
    add_block(parser, block);
  }
  if (paragraph.text.size == 0) paragraph.kind = BlockKind::Root;
  return paragraph.text.size > 0;
}

// checkbox = "[" [ xX] "]" space, before the text of an item's first paragraph
void take_checkbox(BlockParser& parser) {
  const OpenContainer& parent = parser.open.back();
  if (parent.kind != BlockKind::Item || parent.last_child != kRoot) return;
  Block& paragraph = parser.leaf.block;
  const std::string_view text = strip_end(parser.tree.view(paragraph.text));
  if (text.size() <= kCheckboxWidth || text[0] != '[' || text[2] != ']' || !is_space(text[3])) return;
  if (!is_space(text[1]) && to_lowercase(text[1]) != 'x') return;
  parser.tree.blocks[parent.id].checkbox = is_space(text[1]) ? Checkbox::Empty : Checkbox::Ticked;
  drop_front(paragraph.text, kCheckboxWidth);
  // Prettier moves the paragraph's start only if plain text follows.
  if (!is_one_of(text[kCheckboxWidth], "<[!*_`~")) paragraph.column += kCheckboxWidth;
}

void drop_final_line_feed(const Tree& tree, Text& text) {
  if (tree.view(text).ends_with('\n')) --text.size;
}

// The open paragraph becomes a heading, unless it is all definitions.
bool take_underline(BlockParser& parser) {
  Block& block = parser.leaf.block;
  const uint32_t first_line = block.first_line;
  if (!take_definitions(parser)) return false;
  block.kind = BlockKind::Heading;
  block.first_line = first_line;
  block.level = parser.line.body()[0] == '=' ? 1 : 2;
  block.info = text_of(parser.tree, strip_end(parser.line.body()));
  extend_leaf(parser);
  add_leaf(parser);
  return true;
}

// The open paragraph's last line becomes a table's header, if this one has the dashes for it.
bool take_delimiter_row(BlockParser& parser) {
  OpenLeaf& leaf = parser.leaf;
  if (leaf.indent >= kCodeIndent) return false;
  const std::string_view text = parser.tree.view(leaf.block.text);
  const size_t header = text.rfind('\n') + 1;
  if (!is_delimiter_row_for(parser.line.body(), text.substr(header))) return false;
  if (header > 0) {
    Block table = leaf.block;
    leaf.block = split_paragraph(parser.tree, table, header - 1);
    close_leaf(parser);
    leaf.block = table;
  }
  leaf.block.kind = BlockKind::Table;
  take_rest(parser);
  return true;
}

void continue_fence(BlockParser& parser) {
  Line& line = parser.line;
  if (line.indent() < kCodeIndent && closes_fence(line.body(), parser.leaf.fence)) {
    extend_leaf(parser);
    add_leaf(parser);
    return;
  }
  line.take_indent(parser.leaf.indent);
  take_rest(parser);
}

void continue_html(BlockParser& parser) {
  if (parser.line.blank() && parser.leaf.html >= HtmlKind::BlockElement) return close_leaf(parser);
  take_rest(parser);
  if (ends_html_block(parser.leaf.html, parser.line.body())) close_leaf(parser);
}

void continue_liquid(BlockParser& parser) {
  take_rest(parser);
  if (parser.line.end() >= parser.leaf.kept) close_leaf(parser);
}

bool continue_indented_code(BlockParser& parser) {
  const bool indented = parser.line.indent() >= kCodeIndent;
  if (!indented && !parser.line.blank()) return false;
  parser.line.take_indent(kCodeIndent);
  append_rest(parser);
  if (indented) {
    extend_leaf(parser);
    parser.leaf.kept = parser.leaf.block.text.size;
  }
  return true;
}

// Gives the line to an open leaf that needs no look at what else it might start.
bool continue_leaf(BlockParser& parser) {
  switch (parser.leaf.block.kind) {
    case BlockKind::FencedCode:
    case BlockKind::Math: continue_fence(parser); return true;
    case BlockKind::Html: continue_html(parser); return true;
    case BlockKind::Liquid: continue_liquid(parser); return true;
    case BlockKind::IndentedCode: return continue_indented_code(parser);
    default: return false;
  }
}

void start_indented_code(BlockParser& parser) {
  // Prettier's parser ends the code at once if its first line closes a container.
  const bool lazy = parser.lazy();
  start_leaf(parser, BlockKind::IndentedCode, parser.line.offset());
  continue_indented_code(parser);
  if (lazy) close_leaf(parser);
}

bool start_heading(BlockParser& parser) {
  const std::optional<HashHeading> heading = hash_heading_at(parser.line.body());
  if (!heading) return false;
  start_leaf(parser, BlockKind::Heading, parser.line.body_offset());
  parser.leaf.block.level = heading->level;
  parser.leaf.block.text = text_of(parser.tree, heading->text);
  add_leaf(parser);
  return true;
}

bool start_thematic_break(BlockParser& parser) {
  if (!is_thematic_break(parser.line.body())) return false;
  start_leaf(parser, BlockKind::ThematicBreak, parser.line.body_offset());
  add_leaf(parser);
  return true;
}

bool start_fence(BlockParser& parser) {
  const std::optional<Fence> fence = fence_at(parser.line.body());
  if (!fence) return false;
  start_leaf(parser, fence->marker == '$' ? BlockKind::Math : BlockKind::FencedCode,
             parser.line.body_offset());
  parser.leaf.fence = *fence;
  parser.leaf.block.info = text_of(parser.tree, strip(parser.line.body().substr(fence->size)));
  return true;
}

bool start_html(BlockParser& parser) {
  const std::optional<HtmlKind> kind = html_block_at(parser.line.body());
  if (!kind) return false;
  if (*kind == HtmlKind::LoneTag && parser.leaf.block.kind == BlockKind::Paragraph) {
    if (!parser.lazy()) return false;
    // Prettier's parser starts a block at this tag, and puts it inside the item:
    //   - text
    //   <b>
    if (parser.line.end() < parser.tree.source.size()) parser.continued = parser.open.size();
  }
  start_leaf(parser, BlockKind::Html, parser.line.offset());
  parser.leaf.html = *kind;
  continue_html(parser);
  return true;
}

// Whether the lines after this one, up to `end`, are in the same containers and start no others.
bool stays_in_containers(BlockParser& parser, size_t end) {
  for (Line line = parser.line; line.end() < end;) {
    line = Line(parser.tree.source, line.end() + 1);
    if (take_open_markers(parser, line) < parser.continued || starts_container(line)) {
      parser.no_liquid_before = line.start();
      return false;
    }
  }
  return true;
}

// liquid = ("{%" .* "%}" | "{{" .* "}}") blank*, over any number of lines
bool start_liquid(BlockParser& parser) {
  const std::string_view source = parser.tree.source;
  const uint32_t start = parser.line.body_offset();
  const size_t end = scan_liquid(source, start, parser.liquid);
  if (end == kNone || (start < parser.no_liquid_before && parser.no_liquid_before < end)) return false;
  const size_t line_end = skip_blanks(source, end);
  if ((line_end < source.size() && source[line_end] != '\n') || !stays_in_containers(parser, end))
    return false;
  start_leaf(parser, BlockKind::Liquid, start);
  parser.leaf.kept = static_cast<uint32_t>(end);
  parser.line.take_marker(0);
  continue_liquid(parser);
  return true;
}

// Starts a leaf that has a marker, or turns the open paragraph into one.
bool start_marked_leaf(BlockParser& parser) {
  const auto after_paragraph = [&] {
    return parser.leaf.block.kind == BlockKind::Paragraph && !parser.lazy();
  };
  const std::string_view body = parser.line.body();
  switch (body[0]) {
    case '#': return start_heading(parser);
    case '`':
    case '~':
    case '$': return start_fence(parser);
    case '<': return start_html(parser);
    case '{': return start_liquid(parser);
    case '*':
    case '_': return start_thematic_break(parser);
    case '=':
    case '-':
    case '|':
    case ':':
      if (after_paragraph() && is_underline(body) && take_underline(parser)) return true;
      return start_thematic_break(parser) || (after_paragraph() && take_delimiter_row(parser));
    default: return false;
  }
}

}  // namespace

bool leaf_is_verbatim(const BlockParser& parser) {
  const BlockKind kind = parser.leaf.block.kind;
  return kind == BlockKind::FencedCode || kind == BlockKind::Math || kind == BlockKind::Html;
}

void add_to_leaf(BlockParser& parser) {
  if (!parser.lazy() && continue_leaf(parser)) return;
  Line& line = parser.line;
  if (line.blank()) {
    close_leaf(parser);
    close_lazy_containers(parser);
    return;
  }
  if (line.indent() < kCodeIndent && start_marked_leaf(parser)) return;
  const BlockKind kind = parser.leaf.block.kind;
  if (kind == BlockKind::Paragraph) {
    parser.leaf.indent = line.indent();
  } else if (line.indent() >= kCodeIndent) {
    return start_indented_code(parser);
  } else if (kind != BlockKind::Table || parser.lazy()) {
    start_leaf(parser, BlockKind::Paragraph, line.body_offset());
    line.take_marker(0);
  }
  take_rest(parser);
}

void close_leaf(BlockParser& parser) {
  Block& block = parser.leaf.block;
  switch (block.kind) {
    case BlockKind::Root: return;
    case BlockKind::Paragraph:
      if (!take_definitions(parser)) return;
      take_checkbox(parser);
      break;
    case BlockKind::IndentedCode: block.text.size = parser.leaf.kept; [[fallthrough]];
    case BlockKind::FencedCode:
    case BlockKind::Math: drop_final_line_feed(parser.tree, block.text); break;
    default: break;
  }
  add_leaf(parser);
}

void close_leaf_for_container(BlockParser& parser) {
  // For Prettier, code or HTML that was not closed reaches the start of the container's line.
  const bool ends_at_blank =
      parser.leaf.block.kind == BlockKind::Html && parser.leaf.html >= HtmlKind::BlockElement;
  if (leaf_is_verbatim(parser) && !ends_at_blank) {
    append_line(parser, {parser.line.start(), 0}, 0);
    parser.leaf.block.last_line = parser.line_number;
  }
  close_leaf(parser);
}

}  // namespace silt::markdown
