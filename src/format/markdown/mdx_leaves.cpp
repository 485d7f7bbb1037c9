// MDX's blocks that hold text, and the loop over blocks. Each `take` function parses one if it starts at the
// reader's line.

#include <array>

#include "format/core/white_space.h"
#include "format/markdown/html_syntax.h"
#include "format/markdown/line.h"
#include "format/markdown/line_syntax.h"
#include "format/markdown/link_syntax.h"
#include "format/markdown/mdx_blocks.h"

namespace silt::markdown::mdx {
namespace {

Text copy_of(Tree& tree, std::string_view piece) {
  const Text text = {static_cast<uint32_t>(tree.copies.size()) | Text::kCopied,
                     static_cast<uint32_t>(piece.size())};
  tree.copies.append(piece);
  return text;
}

// `piece` is part of the reader's text.
Text text_of(const Reader& reader, std::string_view piece) {
  if (reader.depth > 0) return copy_of(reader.tree, piece);
  return {static_cast<uint32_t>(piece.data() - reader.tree.source.data()),
          static_cast<uint32_t>(piece.size())};
}

// Adds a block that ends before the reader's line.
bool add_leaf(const Reader& reader, Block block) {
  end_block(reader, block);
  block.end = static_cast<BlockId>(reader.tree.blocks.size() + 1);
  reader.tree.blocks.push_back(block);
  return true;
}

// The same, with the text from `start` to there.
bool add_leaf(const Reader& reader, Block block, size_t start) {
  block.text = text_of(reader, slice(reader.text, start, std::min(reader.offset - 1, reader.text.size())));
  return add_leaf(reader, block);
}

void advance_past(Reader& reader, size_t offset) {
  do reader.advance();
  while (reader.offset <= offset && !reader.at_end());
}

bool take_indented_code(Reader& reader) {
  if (!has_code_indent(reader.line())) return false;
  Block block = block_at(reader, BlockKind::IndentedCode, 0);
  std::string& lines = reader.buffers.lines;
  lines.clear();
  size_t kept = 0;
  for (Reader ahead = reader; !ahead.at_end();) {
    const std::string_view line = ahead.line();
    const size_t indent = !has_code_indent(line) ? 0 : line[0] == '\t' ? 1 : kCodeIndent;
    if (indent == 0 && !is_blank(line)) break;
    lines.append(line.substr(indent)).append("\n");
    ahead.advance();
    if (indent == 0 || indent == line.size()) continue;
    kept = lines.size() - 1;
    reader.offset = ahead.offset;
    reader.line_number = ahead.line_number;
  }
  block.text = copy_of(reader.tree, std::string_view(lines).substr(0, kept));
  return add_leaf(reader, block);
}

// Math may end after text, as in `x^2 $$`. Returns that text.
std::optional<std::string_view> before_closing_fence(std::string_view line, Fence fence) {
  if (fence.marker != '$') {
    const bool closes = indent_of(line) < kCodeIndent && closes_fence(body_of(line), fence);
    return closes ? std::optional(line.substr(0, 0)) : std::nullopt;
  }
  const size_t first = line.find('$');
  if (first == kNone || !closes_fence(line.substr(first), fence)) return std::nullopt;
  return strip(line.substr(0, first));
}

bool take_fenced(Reader& reader) {
  const std::string_view first_line = reader.line();
  const size_t lead = skip_blanks(first_line, 0);
  const std::optional<Fence> fence = fence_at(first_line.substr(lead));
  if (!fence) return false;
  const bool math = fence->marker == '$';
  Block block = block_at(reader, math ? BlockKind::Math : BlockKind::FencedCode, lead);
  const std::string_view info = strip(first_line.substr(lead + fence->size));
  std::string& lines = reader.buffers.lines;
  lines.clear();
  if (!math) block.info = text_of(reader, info);
  if (math && !info.empty()) lines.append(info).append("\n");
  for (reader.advance(); !reader.at_end();) {
    const std::string_view line = reader.line();
    reader.advance();
    if (const std::optional<std::string_view> last = before_closing_fence(line, *fence)) {
      if (!last->empty()) lines.append(*last).append("\n");
      break;
    }
    lines.append(line.substr(std::min(skip_run(line, 0, ' '), lead))).append("\n");
  }
  if (!lines.empty()) lines.pop_back();
  block.text = copy_of(reader.tree, lines);
  return add_leaf(reader, block);
}

bool take_heading_or_break(Reader& reader) {
  const std::string_view line = reader.line();
  const std::optional<HashHeading> heading = hash_heading_at(body_of(line));
  if (!heading && !is_thematic_break(body_of(line))) return false;
  Block block =
      block_at(reader, heading ? BlockKind::Heading : BlockKind::ThematicBreak, skip_blanks(line, 0));
  if (heading) {
    block.level = heading->level;
    block.text = text_of(reader, heading->text);
  }
  reader.advance();
  return add_leaf(reader, block);
}

bool take_underlined_heading(Reader& reader) {
  if (!is_underlined(reader)) return false;
  Block block = block_at(reader, BlockKind::Heading, skip_blanks(reader.line(), 0));
  block.text = text_of(reader, strip(reader.line()));
  reader.advance();
  block.level = reader.line()[0] == '=' ? 1 : 2;
  reader.advance();
  return add_leaf(reader, block);
}

// Any element starts a block, also a fragment: "<" "/"? (letter [a-z0-9.]*)? (space | "/>" | ">" | end)
std::optional<HtmlKind> jsx_block_at(std::string_view body) {
  if (!body.starts_with('<')) return std::nullopt;
  const std::optional<HtmlKind> html = html_block_at(body);
  if (html && *html < HtmlKind::BlockElement && !has_at_in_any_case(body, 0, "<textarea")) return html;
  size_t end = body.starts_with("</") ? 2 : 1;
  if (is_letter(peek(body, end)))
    end = skip_while(body, end, [](char c) { return is_alphanumeric(c) || c == '.'; });
  const bool name_ends =
      end == body.size() || is_blank(body[end]) || body[end] == '>' || has_at(body, end, "/>");
  return name_ends ? HtmlKind::BlockElement : html;
}

bool take_jsx(Reader& reader) {
  const std::optional<HtmlKind> kind = jsx_block_at(body_of(reader.line()));
  if (!kind) return false;
  const size_t start = reader.offset;
  Block block = block_at(reader, BlockKind::Jsx, 0);
  for (bool ended = false; !ended && !reader.at_end();) {
    ended = ends_html_block(*kind, reader.line());
    reader.advance();
    ended |= *kind >= HtmlKind::BlockElement && reader.line().empty();
  }
  // JSX has no such comments.
  const std::string_view text = reader.text.substr(start, reader.offset - start);
  if (text.find("-->", text.find("<!--")) != kNone) block.kind = BlockKind::Html;
  return add_leaf(reader, block, start);
}

size_t end_of_lines(Reader& reader) {
  return std::min(reader.empty_line.find(reader.text, "\n\n", reader.offset), reader.text.size());
}

bool take_definition(Reader& reader) {
  const size_t start = skip_blanks(reader.text, reader.offset);
  if (reader.text[start] != '[') return false;
  const std::optional<Definition> definition =
      scan_definition(reader.text.substr(0, end_of_lines(reader)), start);
  if (!definition) return false;
  const Block block = block_at(reader, BlockKind::Definition, start - reader.offset);
  advance_past(reader, definition->target.end);
  return add_leaf(reader, block, start);
}

bool is_row(std::string_view line) { return line.find('|', 1) != kNone; }

// The row of dashes may have any number of cells.
bool is_delimiter_row(std::string_view line) {
  if (!is_row(line) || line.find_first_not_of("|-: \t") != kNone) return false;
  Cells cells(line);
  while (const std::optional<std::string_view> cell = cells.next()) {
    if (cell->empty()) return false;
  }
  return true;
}

bool take_table(Reader& reader) {
  const size_t start = reader.offset;
  if (!is_row(reader.line()) || !is_delimiter_row(reader.line_at(start + reader.line().size() + 1)))
    return false;
  const Block block = block_at(reader, BlockKind::Table, 0);
  while (is_row(reader.line())) reader.advance();
  return add_leaf(reader, block, start);
}

bool take_module(Reader& reader) {
  const size_t start = reader.offset;
  const bool has_keyword = has_at(reader.text, start, "import") || has_at(reader.text, start, "export");
  if (reader.depth > 0 || !has_keyword ||
      !is_space(peek(reader.text, start + std::string_view("import").size()))) {
    return false;
  }
  const Block block = block_at(reader, BlockKind::Module, 0);
  advance_past(reader, end_of_lines(reader));
  return add_leaf(reader, block, start);
}

// Prettier takes the lines of a `{/* */}` for Markdown, and breaks it. Here they stay together.
void advance_past_comment(Reader& reader) {
  const std::string_view text = reader.text;
  const size_t brace = skip_blanks(text, reader.offset);
  size_t end = reader.offset;
  if (text[brace] == '{' && has_at(text, skip_spaces(text, brace + 1), "/*")) {
    const size_t closer = reader.comment_end.find(text, "*/", brace);
    if (closer != kNone && peek(text, skip_spaces(text, closer + 2)) == '}') end = closer;
  }
  advance_past(reader, end);
}

bool ends_paragraph(std::string_view line) {
  if (is_blank(line)) return true;
  if (indent_of(line) >= kCodeIndent) return false;
  return starts_marked_leaf(line) || list_interrupts(line) || body_of(line).starts_with('>') ||
         starts_jsx(line);
}

bool take_paragraph(Reader& reader) {
  const size_t start = skip_blanks(reader.text, reader.offset);
  const Block block = block_at(reader, BlockKind::Paragraph, start - reader.offset);
  do advance_past_comment(reader);
  while (!ends_paragraph(reader.line()));
  return add_leaf(reader, block, start);
}

}  // namespace

Block block_at(const Reader& reader, BlockKind kind, size_t column) {
  const FlatArray<uint32_t>& line_ends = reader.buffers.line_ends;
  // The line is an end of the source's line.
  const auto start = static_cast<uint32_t>(line_ends[reader.line_number] - (reader.line().size() - column));
  const uint32_t line_start = reader.line_number == 0 ? 0 : line_ends[reader.line_number - 1] + 1;
  return {
      .kind = kind, .first_line = reader.line_number, .column = start - line_start, .source = {start, start}};
}

void end_block(const Reader& reader, Block& block) {
  block.last_line = reader.line_number - 1;
  block.source.end = reader.buffers.line_ends[block.last_line];
}

uint32_t indent_of(std::string_view line) { return format::indentation_of(line, kCodeIndent); }

bool starts_marked_leaf(std::string_view line) {
  const std::string_view body = body_of(line);
  return hash_heading_at(body) || fence_at(body) || is_thematic_break(body);
}

bool starts_jsx(std::string_view line) {
  const std::optional<HtmlKind> kind = jsx_block_at(body_of(line));
  return kind && *kind != HtmlKind::LoneTag;
}

bool is_underlined(const Reader& reader) {
  const std::string_view next = reader.line_at(reader.offset + reader.line().size() + 1);
  return is_underline(next) && !is_blank(next.back());
}

void parse_content(Reader& reader) {
  constexpr std::array kTakers = {take_indented_code, take_fenced,
                                  take_quote,         take_heading_or_break,
                                  take_list,          take_underlined_heading,
                                  take_jsx,           take_footnote,
                                  take_definition,    take_table,
                                  take_module,        take_paragraph};
  while (!reader.at_end()) {
    if (is_blank(reader.line())) {
      reader.advance();
      continue;
    }
    for (const auto take : kTakers) {
      if (take(reader)) break;
    }
  }
}

void parse_blocks(Tree& tree, uint32_t start, BlockBuffers& buffers) {
  buffers.line_ends.clear();
  for (size_t offset = start; offset <= tree.source.size(); offset = buffers.line_ends.back() + 1) {
    buffers.line_ends.push_back(static_cast<uint32_t>(end_of_line(tree.source, offset)));
  }
  Reader reader = {.tree = tree, .buffers = buffers, .text = tree.source, .offset = start};
  parse_content(reader);
  tree.finish();
}

}  // namespace silt::markdown::mdx
