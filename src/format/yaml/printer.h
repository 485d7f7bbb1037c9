#pragma once

// The printer's state and its parts.

#include <string>

#include "format/core/output.h"
#include "format/yaml/tree.h"
#include "silt/doc.h"
#include "silt/format.h"

namespace silt::yaml {

using doc::Doc;

// Memory that is kept from one text to the next.
struct PrinterBuffers {
  std::string text;
  FlatArray<bool> is_printed;  // by comment
  format::Output output;
};

struct Printer {
  doc::Builder& b;
  const Tree& tree;
  const FormatOptions& options;
  PrinterBuffers& buffers;
  // Set if the text is a file, whose roots may be written straight out.
  format::Composer* file_composer = nullptr;
  NodeId root = NodeId::None;  // of the document that is being printed
  // The block scalar with which the stream ends, if any. No line break may be added to its text.
  NodeId final_scalar = NodeId::None;
  // The root, if it is to be written straight out.
  NodeId written_root = NodeId::None;
  // The line break after which an enclosing node keeps a blank line, so that no comment inside does.
  uint32_t claimed_break = 0;
  // The last line break after which a comment kept a blank line.
  uint32_t comment_break = 0;
  // Whether a rule was used that, as Prettier has it, damages some texts.
  bool is_doubtful = false;

  Doc source(Span span) const { return span.size() == 0 ? doc::kEmpty : b.padded_text(tree.text(span)); }
  // One level of indentation. It is never a tab, and never nothing.
  uint32_t step() const { return options.tab_width == 0 ? 1 : options.tab_width; }
  Doc nest(Doc contents) const { return b.align(step(), contents); }
};

// The width of `- `, `? ` and `: `.
inline constexpr uint32_t kIndicatorWidth = 2;

// print_stream.cpp

// A file ends with a line break, and a guest does not.
enum class Ending : uint8_t { File, Guest };
Doc print_stream(Printer& p, Ending ending);

// print_nodes.cpp

// What a node is to its parent.
enum class Slot : uint8_t { Other, BlockKey };

// With its properties and comments.
Doc print_node(Printer& p, NodeId id, Slot slot = Slot::Other);
// The node with which `id` ends: itself, or the last value at any depth of block collections.
NodeId last_descendant(const Tree& tree, NodeId id);
// A line break after `id` that leaves the text of a block scalar whole.
Doc line_after(const Printer& p, NodeId id);

// print_pairs.cpp

// What holds a pair.
enum class Holder : uint8_t { Mapping, Set, FlowMapping, FlowSequence };
Holder holder_of(const Tree& tree, const Node& block_collection);
Doc print_pair(Printer& p, const Node& node, Holder holder);
// A pair or an item, with its leading comments.
Doc print_entry(Printer& p, const Node& entry, Holder holder);

// line_writer.cpp

// The text of a root, as a document that breaks its group.
Doc write_block_collection(Printer& p, const Node& collection);

// print_scalars.cpp

Doc print_flow_scalar(Printer& p, const Node& scalar);
// Whether a flow scalar is printed just as it is written.
bool is_verbatim(const Printer& p, const Node& scalar);
// Whether a node is missing, or is an alias or scalar that no width would break.
bool is_unbreakable(Printer& p, const Node& node);
Doc print_block_scalar(Printer& p, NodeId id);
bool keeps_line_breaks(const Tree& tree, const Node& node);
// Whether it is a block scalar whose last line ends with a blank.
bool ends_with_blank(const Tree& tree, const Node& node);

// print_comments.cpp

// The line break that ends the line of `offset` if a blank line follows it, or else zero.
uint32_t break_before_blank_line(const Tree& tree, uint32_t offset);

// Whether a comment keeps a blank line that follows it.
enum class Spacing : uint8_t { Keep, Drop };
// With line breaks between them.
Doc print_comments(Printer& p, CommentRun run, Spacing spacing = Spacing::Keep);
// Nothing, or a space and the comment.
Doc print_comment_beside(Printer& p, CommentRun run, Spacing spacing = Spacing::Keep);
// Nothing, or the comments and a line break.
Doc print_leading_comments(Printer& p, CommentRun run, Spacing spacing = Spacing::Keep);
// Nothing, or a comment that is held back to the end of the line and breaks the enclosing groups.
Doc print_trailing_comment(Printer& p, CommentRun run);
// The comments under `content`, each after a line break.
Doc print_end_comments(Printer& p, CommentRun run, NodeId content);
bool ends_with_ignore(const Tree& tree, CommentRun run);
// The text of `span` as it is written.
Doc print_ignored(Printer& p, Span span);

// While it lives, no comment keeps the blank line after the given line break.
class Claim {
 public:
  Claim(Printer& p, uint32_t line_break) : printer_(p), outer_(p.claimed_break) {
    if (line_break != 0) p.claimed_break = line_break;
  }
  // Claims the blank line before the comments, which they keep themselves.
  Claim(Printer& p, CommentRun end_comments);
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  ~Claim() { printer_.claimed_break = outer_; }

 private:
  Printer& printer_;
  uint32_t outer_;
};

}  // namespace silt::yaml
