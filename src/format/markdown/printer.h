#pragma once

// The printer's context, and its functions by the file that has them.

#include <string>
#include <string_view>

#include "format/core/composer.h"
#include "format/markdown/inline_parser.h"
#include "format/markdown/line_syntax.h"
#include "format/markdown/link_syntax.h"
#include "format/markdown/tree.h"
#include "format/markdown/writer.h"

namespace silt::markdown {

using ProseWrap = FormatOptions::ProseWrap;

// Emphasis or strong emphasis that is being printed.
struct OpenStress {
  char marker;
  bool touches_word;
  uint32_t depth;  // among all open markup
};

struct PrintedCell {
  uint32_t end;  // in the table's text
  uint32_t width;
};

// Working memory, kept from one text to the next.
struct PrintBuffers {
  Writer out;
  InlineBuffers parsed;
  FlatArray<OpenStress> stresses;
  FlatArray<bool> used_runs;
  std::string unescaped;
  std::string guest;
  std::string table_text;
  FlatArray<PrintedCell> cells;
  FlatArray<uint32_t> row_ends;
  FlatArray<uint32_t> column_widths;
  FlatArray<Alignment> alignments;
};

// What the containers around a block mean for it.
struct Surroundings {
  bool in_list = false;
  bool alternate_list = false;  // the innermost list has the second choice of markers
  bool aligned = true;          // all lists have their content at tab stops
  uint32_t marker_width = 0;    // of the innermost item
  bool quoted = false;
  bool at_top = true;  // no front matter comes first
};

struct Printer {
  Tree& tree;
  format::Composer& composer;
  const FormatOptions& options;
  PrintBuffers& buffers;
  Writer& out = buffers.out;
  Surroundings around = {};
  BlockId last_ignore_end = kRoot;

  bool is_mdx() const { return tree.dialect == Dialect::Mdx; }
};

// A block among its siblings.
struct Child {
  BlockId parent;
  BlockId id;
  BlockId previous = kRoot;  // if it is the first
  bool alternate = false;  // it is the second, fourth and so on of a run of lists that would otherwise merge
};

// print_blocks.cpp

// The blocks of the text, without a final line break.
void print_root(Printer& printer, bool after_front_matter);
// Calls `print` for each child and writes the line breaks between them. `print` may take later siblings too.
using PrintChild = void(Printer& printer, Child& child);
void print_children(Printer& printer, BlockId parent, PrintChild* print);
void print_block(Printer& printer, Child& child);
// HTML, as a block or inline.
void print_markup(Printer& printer, std::string_view html);

// spacing.cpp

enum class Ignore : uint8_t { No, Next, Start, End };
// What an HTML comment says to Prettier, and a block that is one or its like in MDX.
Ignore ignore_in_comment(std::string_view html);
Ignore ignore_in(const Tree& tree, BlockId id);
// One, or two for a blank line. The child is not the first.
void print_line_breaks_before(Printer& printer, const Child& child);

// print_lists.cpp

void print_list(Printer& printer, const Child& list);

// print_tables.cpp

void print_table(Printer& printer, const Block& table);

// print_code.cpp

// Whether it is indented code that is not given fences, as it is if it starts with spaces and then a tab.
bool stays_indented(const Tree& tree, const Block& block);
void print_indented_code(Printer& printer, const Block& code);
void print_fenced_code(Printer& printer, const Block& code);
void print_math(Printer& printer, const Block& math);
// Without the backticks and their padding.
std::string_view code_in_span(std::string_view span);
void print_code_span(Printer& printer, std::string_view span);
// MDX's JSX, imports and exports.
void print_script(Printer& printer, const Block& script);
// The text that a block hands to another language, if any. It may be in `buffer`.
std::optional<format::Guest> guest_in(const Tree& tree, const Block& block, const format::Composer& composer,
                                      std::string& buffer);

// print_links.cpp

void print_definition(Printer& printer, const Block& definition);
// `[label]`
void print_label(Printer& printer, std::string_view label);
// `[^label]`
void print_footnote_label(Printer& printer, std::string_view label);
// `(destination "title")`
void print_target(Printer& printer, std::string_view destination, std::string_view title);

// print_inlines.cpp

void print_paragraph(Printer& printer, const Block& paragraph);
// The text of a heading or cell, which is never wrapped.
void print_phrase(Printer& printer, std::string_view text);

// print_text.cpp

// A paragraph, heading or cell that is being printed.
struct Prose {
  Printer& printer;
  std::string_view text;
  bool fills = false;        // it is in a fill of the writer
  uint32_t unbroken = 0;     // how many of the open links keep it on one line
  uint32_t underscored = 0;  // how many of the open emphases are written with `_`
};

// Plain text, of which `start` and `end` border on markup or the ends of the prose. `before` is that markup.
void print_text(Prose& prose, size_t start, size_t end, InlineKind before);
// The words of a reference's label.
void print_label_text(Prose& prose, std::string_view label);

// print_words.cpp

// A word that has `*` or `_` and is in emphasis. It lies between `start` and `end` in a run of plain `text`.
void print_stressed_word(Prose& prose, std::string_view text, size_t start, size_t end, bool starts_stress);
// Any word of MDX that has a character to escape or unescape.
void print_mdx_word(Printer& printer, std::string_view word, bool after_bare_link);

}  // namespace silt::markdown
