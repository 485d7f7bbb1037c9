#include "base/unicode.h"
#include "format/markdown/line_syntax.h"
#include "format/markdown/printer.h"

namespace silt::markdown {
namespace {

constexpr uint32_t kLeastWidth = 3;

// Prints the cells of a row into the table's text, and widens the columns for them.
void measure_row(Printer& printer, std::string_view row) {
  PrintBuffers& buffers = printer.buffers;
  Cells cells(row);
  size_t column = 0;
  while (const std::optional<std::string_view> cell = cells.next()) {
    const size_t start = buffers.table_text.size();
    const size_t written = printer.out.size();
    print_phrase(printer, *cell);
    printer.out.cut(written, buffers.table_text);
    const auto width =
        static_cast<uint32_t>(display_width(std::string_view(buffers.table_text).substr(start)));
    buffers.cells.push_back({static_cast<uint32_t>(buffers.table_text.size()), width});
    if (column == buffers.column_widths.size()) buffers.column_widths.push_back(kLeastWidth);
    buffers.column_widths[column] = std::max(buffers.column_widths[column], width);
    ++column;
  }
  buffers.row_ends.push_back(static_cast<uint32_t>(buffers.cells.size()));
}

void measure_table(Printer& printer, std::string_view text) {
  PrintBuffers& buffers = printer.buffers;
  buffers.table_text.clear();
  buffers.cells.clear();
  buffers.row_ends.clear();
  buffers.column_widths.clear();
  buffers.alignments.clear();
  for (size_t start = 0, index = 0; start < text.size(); ++index) {
    const std::string_view row = slice(text, start, end_of_line(text, start));
    start += row.size() + 1;
    if (index == 1) {
      read_alignments(row, buffers.alignments);
    } else {
      measure_row(printer, row);
    }
  }
  while (buffers.alignments.size() < buffers.column_widths.size()) buffers.alignments.push_back({});
}

void print_row(Printer& printer, size_t row, bool compact) {
  const PrintBuffers& buffers = printer.buffers;
  Writer& out = printer.out;
  const uint32_t first = row == 0 ? 0 : buffers.row_ends[row - 1];
  for (uint32_t index = first; index < buffers.row_ends[row]; ++index) {
    const PrintedCell cell = buffers.cells[index];
    const Alignment alignment = buffers.alignments[index - first];
    const uint32_t padding = compact ? 0 : buffers.column_widths[index - first] - cell.width;
    const uint32_t before = !alignment.right ? 0 : alignment.left ? padding / 2 : padding;
    out.write('|');
    out.repeat(' ', before + 1);
    out.write(slice(buffers.table_text, index == 0 ? 0 : buffers.cells[index - 1].end, cell.end));
    out.repeat(' ', padding - before + 1);
  }
  out.write('|');
}

void print_delimiter_row(Printer& printer, bool compact) {
  const PrintBuffers& buffers = printer.buffers;
  Writer& out = printer.out;
  // More cells of dashes than of titles would make it no table.
  const size_t columns = printer.is_mdx() ? buffers.column_widths.size() : buffers.row_ends[0];
  for (size_t column = 0; column < columns; ++column) {
    out.write(buffers.alignments[column].left ? "| :" : "| -");
    out.repeat('-', (compact ? kLeastWidth : buffers.column_widths[column]) - 2);
    out.write(buffers.alignments[column].right ? ": " : "- ");
  }
  out.write('|');
}

bool header_fits(const Printer& printer) {
  constexpr size_t kBorder = std::string_view("|  ").size();
  size_t width = printer.out.column() + 1;
  for (size_t column = 0; column < printer.buffers.row_ends[0]; ++column) {
    width += printer.buffers.column_widths[column] + kBorder;
  }
  return width <= printer.options.print_width;
}

}  // namespace

void print_table(Printer& printer, const Block& table) {
  measure_table(printer, printer.tree.view(table.text));
  const bool compact = printer.options.prose_wrap == ProseWrap::Never && !header_fits(printer);
  print_row(printer, 0, compact);
  printer.out.new_line();
  print_delimiter_row(printer, compact);
  for (size_t row = 1; row < printer.buffers.row_ends.size(); ++row) {
    printer.out.new_line();
    print_row(printer, row, compact);
  }
}

}  // namespace silt::markdown
