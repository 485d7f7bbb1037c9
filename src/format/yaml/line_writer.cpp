// Writes a file's block collections straight out, since their line breaks do not depend on the width. An
// entry that needs more than copying is left to the documents, whose text this must give exactly.

#include <algorithm>

#include "base/stack.h"
#include "format/yaml/printer.h"
#include "format/yaml/values.h"

namespace silt::yaml {
namespace {

class LineWriter {
 public:
  LineWriter(Printer& p, format::Output& out) : p_(p), tree_(p.tree), out_(out) {}

  void write_collection(const Node& collection, uint32_t margin) {
    if (stack_is_low()) return on_new_stack([&] { write_collection(collection, margin); });
    const Holder holder = holder_of(tree_, collection);
    for (NodeId id = collection.first;; id = tree_[id].next) {
      const Node& entry = tree_[id];
      const bool is_last = entry.next == NodeId::None;
      const uint32_t line_break = is_last ? 0 : break_before_blank_line(tree_, entry.span.end);
      const Claim claim(p_, line_break);
      if (!write_entry(entry, holder, margin)) place(print_entry(p_, entry, holder), margin);
      if (is_last) return;
      if (line_after(p_, id) == doc::kHardLine) {
        out_.end_line();
      } else {
        out_.settle();
        out_.start_line();
      }
      if (line_break != 0) out_.start_line();
      out_.repeat(' ', margin);
    }
  }

 private:
  enum class Shape : uint8_t { Other, Scalar, Literal, Collection };

  // False, with nothing written, if the entry needs a document.
  bool write_entry(const Node& entry, Holder holder, uint32_t margin) {
    const Node& value = tree_[entry.value];
    const Shape shape = shape_of(entry.value);
    const bool is_pair = entry.kind == Kind::Pair;
    if (shape == Shape::Other || !has_only_leading_comments(entry)) return false;
    if (is_pair && (holder != Holder::Mapping || shape_of(entry.first) != Shape::Scalar)) return false;
    if (is_pair && shape == Shape::Literal && !has_room_for_header(entry, margin)) return false;
    write_leading_comments(entry, margin);
    if (is_pair) write_scalar(tree_[entry.first]);
    out_.write(is_pair ? ':' : '-');
    out_.write(' ');
    if (shape == Shape::Scalar) {
      write_scalar(value);
    } else if (shape == Shape::Literal) {
      write_literal(value, margin + p_.step());
    } else {
      const uint32_t inner = margin + (is_pair ? p_.step() : kIndicatorWidth);
      if (is_pair) new_line(inner);
      write_leading_comments(value, inner);
      write_collection(value, inner);
    }
    return true;
  }

  // Otherwise the `|` may go on the next line.
  bool has_room_for_header(const Node& pair, uint32_t margin) const {
    constexpr size_t kLongest = std::string_view(": |-").size();
    return margin + tree_[pair.first].span.size() + kLongest <= p_.options.print_width;
  }

  Shape shape_of(NodeId id) const {
    const Node& node = tree_[id];
    if (is_block_collection(node.kind))
      return has_only_leading_comments(node) ? Shape::Collection : Shape::Other;
    if (node.notes != 0) return Shape::Other;
    if (is_flow_scalar(node.kind)) {
      const bool is_one_line =
          !node.is_multiline && p_.options.prose_wrap == FormatOptions::ProseWrap::Preserve;
      return is_one_line && !node.has_specials ? Shape::Scalar : Shape::Other;
    }
    const bool is_literal = node.kind == Kind::Literal && id != p_.final_scalar;
    return is_literal && read_block_header(tree_.text(node.span)).indent == 0 ? Shape::Literal : Shape::Other;
  }

  bool has_only_leading_comments(const Node& node) const {
    if (node.notes == 0) return true;
    const CommentRun leading = tree_.comments_of(node, Role::Leading);
    const auto runs = std::ranges::count(tree_.notes[node.notes].comments, false, &CommentRun::empty);
    return runs == 1 && !leading.empty() && tree_.properties(node).empty() &&
           !ends_with_ignore(tree_, leading);
  }

  void write_leading_comments(const Node& node, uint32_t margin) {
    if (node.notes == 0) return;
    place(print_comments(p_, tree_.comments_of(node, Role::Leading)), margin);
    new_line(margin);
  }

  void write_scalar(const Node& scalar) {
    if (scalar.kind == Kind::Plain) return out_.write_padded(tree_.text(scalar.span));
    const char quote = p_.options.single_quote ? '\'' : '"';
    out_.write(quote);
    out_.write_padded(inner_text(tree_, scalar));
    out_.write(quote);
  }

  void write_literal(const Node& scalar, uint32_t margin) {
    const std::string_view text = tree_.text(scalar.span);
    out_.write_padded(text.substr(0, read_block_header(text).size));
    std::string_view line;
    for (BlockLines lines(tree_, scalar); !lines.done();) {
      if (line.empty()) {
        out_.end_line();
      } else {
        out_.start_line();
      }
      out_.repeat(' ', margin);
      line = lines.next();
      out_.write_padded(line);
    }
  }

  void new_line(uint32_t margin) {
    out_.end_line();
    out_.repeat(' ', margin);
  }

  void place(Doc document, uint32_t margin) { out_.add(p_.b.align(margin, document)); }

  Printer& p_;
  const Tree& tree_;
  format::Output& out_;
};

}  // namespace

Doc write_block_collection(Printer& p, const Node& collection) {
  format::Output& out = p.buffers.output;
  out.start(*p.file_composer, format::Output::Target::Text);
  LineWriter(p, out).write_collection(collection, 0);
  // A line break comes next, so the width is of no concern.
  return p.b.concat(p.b.padded_ascii(out.text()), doc::kBreakParent);
}

}  // namespace silt::yaml
