// Writes a file straight out. Forced line breaks cut an element's children into runs, each of which is laid
// out by itself. Most runs fill their lines without a break inside a tag, or are one element whose tags and
// content have lines of their own. Any other is left to the documents, whose text this must give exactly.

#include "base/stack.h"
#include "base/unicode.h"
#include "format/html/characters.h"
#include "format/html/delimiters.h"
#include "format/html/gaps.h"
#include "format/html/plain_expressions.h"
#include "format/html/printer.h"
#include "format/html/words.h"

namespace silt::format::html {
namespace {

// What came of writing something on one line.
enum class Fit : uint8_t {
  Fits,
  Breaks,   // it is too wide, or has a forced break
  Unknown,  // only its document can tell
};

class LineWriter {
 public:
  LineWriter(Context& context, Output& out) : context_(context), tree_(context.tree), out_(out) {}

  // The parent's group is broken, or it is the root.
  void write_children(const Node& parent) {
    if (stack_is_low()) return on_new_stack([&] { write_children(parent); });
    const Gap least_break = lists_children(parent) ? Gap::SoftLine : Gap::HardLine;
    for (Run run = {parent.first_child, parent.first_child};;) {
      const Gap gap = gap_after(tree_, tree_[run.last]);
      const NodeId next = tree_[run.last].next;
      if (next && gap < least_break) {
        run.last = next;
        continue;
      }
      write_run(parent, run);
      if (!next) return;
      out_.end_line();
      if (gap == Gap::BlankLine) out_.end_line();
      run = {next, next};
    }
  }

 private:
  void write_run(const Node& parent, Run run) {
    const Node& first = tree_[run.first];
    const bool is_apart = !first.is_glued_before() && !tree_[run.last].is_glued_after();
    if (is_apart && !is_ignored(tree_, first)) {
      const Output::Position start = out_.position();
      if (run.first == run.last ? write_alone(first) : write_flat(run) == Fit::Fits) return;
      out_.go_back_to(start);
      if (run.first != run.last && !lists_children(parent) && write_flowing(run)) return;
      out_.go_back_to(start);
    }
    const Doc document = build_run(context_, parent, run);
    const bool is_whole_file = parent.kind == Kind::Root && !first.previous && !tree_[run.last].next;
    out_.add(is_whole_file ? context_.builder.group(document) : document);
  }

  // These two write a part and give false if the run needs a document.

  bool write_alone(const Node& node) {
    if (node.kind == Kind::Text) {
      write_filled(node.value, std::nullopt);
      return true;
    }
    if (node.holds_code && write_code(node)) return true;
    const Output::Position start = out_.position();
    const Fit fit = write_flat_element(node);
    if (fit != Fit::Breaks || node.kind != Kind::Element) return fit == Fit::Fits;
    out_.go_back_to(start);
    if (has_content_on_own_lines(context_, node)) {
      write_broken(node);
      return true;
    }
    if (node.first_child || keeps_lone_space(node) || !write_attribute_lines(node)) return false;
    if (!node.is_self_closing) write_end_tag(node);
    return true;
  }

  // Words and elements fill the lines, if no element has to break.
  bool write_flowing(Run run) {
    std::string_view words = tree_[run.first].value;
    for (NodeId id = run.first;; id = tree_[id].next) {
      const Node& node = tree_[id];
      const Node* next = id == run.last ? nullptr : &tree_[node.next];
      const bool is_next_text = next != nullptr && next->kind == Kind::Text;
      if (next != nullptr && next->is_glued_before() && !is_next_text) return false;
      if (node.kind == Kind::Text) {
        write_filled(words, id == run.first ? std::nullopt : std::optional(out_.column()));
      } else {
        words = is_next_text ? next->value : tree_.text({});
        if (!write_in_flow(node, id == run.first, take_next_word(words))) return false;
      }
      if (next == nullptr) return true;
    }
  }

  // An element goes on a new line unless it fits together with the `word` after it, if there is one.
  bool write_in_flow(const Node& element, bool starts_line, std::string_view word) {
    const auto write = [&] {
      const Fit fit = write_flat_element(element);
      if (fit != Fit::Fits || word.empty()) return fit;
      if (element.has_space_after) out_.write(' ');
      out_.write_padded(word);
      return check_width();
    };
    if (starts_line) return write() == Fit::Fits;
    const Output::Position start = out_.position();
    out_.write(' ');
    if (const Fit fit = write(); fit != Fit::Breaks) return fit == Fit::Fits;
    out_.go_back_to(start);
    out_.start_line();
    return write() == Fit::Fits;
  }

  void write_broken(const Node& element) {
    write_start_tag(element);
    out_.indent();
    out_.end_line();
    ++context_.depth;
    write_children(element);
    --context_.depth;
    out_.dedent();
    out_.end_line();
    write_end_tag(element);
  }

  // A script or a style has lines of its own, so it is laid out as a file is.
  bool write_code(const Node& element) {
    if (!element.first_child || element.is_opaque || !element.tag->is(Tag::kBreaksContent) ||
        context_.options.tab_width == 0 || tree_[element.first_child].is_glued_before() ||
        tree_[element.last_child].is_glued_after()) {
      return false;
    }
    const uint32_t depth = context_.depth + (is_flush(context_, element) ? 0 : 1);
    const std::optional<std::string_view> code = format_code_alone(context_, element, depth);
    if (!code) return false;
    write_start_tag(element);
    if (depth == 0) {
      out_.end_line();
    } else {
      out_.settle();
    }
    out_.add(code->substr(0, code->rfind('\n')));
    out_.end_line();
    write_end_tag(element);
    return true;
  }

  // A line break follows.
  void write_start_tag(const Node& element) {
    const Output::Position start = out_.position();
    const Fit fit = write_flat_start_tag(element);
    if (fit == Fit::Fits) return;
    out_.go_back_to(start);
    if (fit == Fit::Unknown || !write_attribute_lines(element)) out_.add(build_start_tag(context_, element));
  }

  // A start tag that is too wide, and whose attributes are plain. False, with nothing written, if it may stay
  // whole.
  bool write_attribute_lines(const Node& element) {
    if (element.attribute_count == 0 || element.is_element("script")) return false;
    out_.write('<');
    out_.write_padded(element.name);
    out_.indent();
    for (const Attribute& attribute : tree_.attributes(element)) {
      out_.start_line();
      out_.write_padded(tree_.text(attribute.span));
    }
    out_.dedent();
    if (!context_.options.bracket_same_line) {
      out_.start_line();
    } else if (element.is_self_closing) {
      out_.write(' ');
    }
    out_.add(element.is_self_closing ? "/>" : ">");
    return true;
  }

  void write_end_tag(const Node& element) {
    out_.write('<');
    out_.write('/');
    if (element.has_short_end) {
      out_.write('/');
    } else {
      out_.write_padded(element.name);
    }
    out_.write('>');
  }

  // `column` is where the line ends so far, if it has text.
  void write_filled(std::string_view words, std::optional<size_t> column) {
    const size_t margin = size_t{context_.depth} * context_.options.tab_width;
    // False, with nothing written, if it does not fit and may be split.
    const auto write = [&](std::string_view piece, bool is_word) {
      const size_t width = display_width_of_padded(piece);
      const size_t start = column ? *column + 1 : margin;
      const bool fits = start + width <= context_.options.print_width;
      if (!fits && !is_word) return false;
      if (column && fits) out_.write(' ');
      if (column && !fits) out_.start_line();
      out_.write_padded(piece);
      column = (fits ? start : margin) + width;
      return true;
    };
    while (!words.empty()) {
      std::string_view phrase = take_phrase(words);
      // Where the lines are broken already, the first word starts a line and the rest fits.
      if (write(phrase, false)) continue;
      write(take_next_word(phrase), true);
      if (phrase.empty() || write(phrase, false)) continue;
      while (!phrase.empty()) write(take_next_word(phrase), true);
    }
  }

  // The rest stays on one line, where it makes no difference which node prints a delimiter.

  Fit check_width() const {
    if (out_.has_room_for(0)) return Fit::Fits;
    return out_.column() > context_.options.print_width ? Fit::Breaks : Fit::Unknown;
  }

  Fit write_flat(Run run) {
    for (NodeId id = run.first;; id = tree_[id].next) {
      const Node& node = tree_[id];
      const Fit fit = node.kind == Kind::Text ? write_flat_words(node.value) : write_flat_element(node);
      if (fit != Fit::Fits || id == run.last) return fit;
      const Gap gap = gap_after(tree_, node);
      if (gap >= Gap::HardLine) return Fit::Breaks;
      if (gap == Gap::Line) out_.write(' ');
    }
  }

  Fit write_flat_words(std::string_view words) {
    for (;;) {
      out_.write_padded(take_phrase(words));
      if (words.empty() || !out_.has_room_for(0)) return check_width();
      out_.write(' ');
    }
  }

  // One that is written so stays the same, whether or not it is formatted.
  Fit write_flat_interpolation(const Node& interpolation) {
    // There it is in no group of its own, and always breaks.
    if (lists_children(tree_[interpolation.parent])) return Fit::Unknown;
    const std::string_view padded = tree_.text(interpolation.content);
    const std::string_view code = strip(padded);
    const bool is_spaced = padded.size() == code.size() + 2 && padded.front() == ' ' && padded.back() == ' ';
    if (!is_spaced || contains(code, "'") || !is_plain_expression(code)) return Fit::Unknown;
    out_.write_padded(tree_.text(interpolation.span));
    return check_width();
  }

  // This goes no deeper than grandchildren, since markup in those breaks the content.
  Fit write_flat_element(const Node& element) {
    if (element.kind == Kind::Interpolation) return write_flat_interpolation(element);
    if (element.kind != Kind::Element || element.is_opaque || element.is_preformatted) return Fit::Unknown;
    if (element.first_child && (must_break_content(tree_, element) || lists_children(element)))
      return Fit::Breaks;
    if (element.first_child && element.holds_code) return Fit::Unknown;
    if (const Fit fit = write_flat_start_tag(element); fit != Fit::Fits || element.is_self_closing)
      return fit;
    if (element.first_child) {
      const Node& first = tree_[element.first_child];
      const Node& last = tree_[element.last_child];
      if (first.has_space_before && first.space_matters_before) out_.write(' ');
      if (const Fit fit = write_flat({element.first_child, element.last_child}); fit != Fit::Fits) return fit;
      if (last.has_space_after && last.space_matters_after) out_.write(' ');
    } else if (keeps_lone_space(element)) {
      out_.write(' ');
    }
    write_end_tag(element);
    return check_width();
  }

  Fit write_flat_start_tag(const Node& element) {
    if (!element.value.empty() || !has_plain_attributes(context_, element)) return Fit::Unknown;
    out_.write('<');
    out_.write_padded(element.name);
    for (const Attribute& attribute : tree_.attributes(element)) {
      out_.write(' ');
      out_.write_padded(tree_.text(attribute.span));
    }
    if (element.is_self_closing) out_.add(" /");
    out_.write('>');
    return check_width();
  }

  Context& context_;
  const Tree& tree_;
  Output& out_;
};

}  // namespace

void write_file(Context& context, Output& out) {
  LineWriter(context, out).write_children(context.tree[Tree::kRoot]);
  out.end_line();
}

}  // namespace silt::format::html
