#pragma once

#include <optional>

#include "doc/indentation.h"
#include "silt/doc.h"

namespace silt::doc {

// The state of one printing. printer.cpp lays documents out, and fits.cpp measures them.
class Engine {
 public:
  std::string_view print(Builder& builder, Doc root, const PrintOptions& options);
  std::span<const uint32_t> marks() const { return marks_; }

  // For an expander that is asked for a deferred item. The columns of the items' indentation, if printing
  // them on their own at that indentation gives the same text.
  std::optional<uint32_t> plain_indentation() const;
  // The item stands for so many more, which are not asked for.
  void pass_over_items(uint32_t count) { frames_.back().next += count; }
  // What has been printed so far.
  std::string_view text() const { return {out_.data(), out_.size()}; }

 private:
  friend class Pen;

  // As wide as the other fields of a frame, so that each of them is kept in a register of its own.
  enum class Mode : uint32_t { Flat, Break };
  enum class Step : uint32_t { Children, FillItem, DeferredItem, DeferredSeparator };

  // The children of a record that are still to be printed, as word offsets. For a deferred document, `next`
  // is the index of an item, and the rest is in `deferrals_`.
  struct Frame {
    uint32_t next;
    uint32_t end;
    uint32_t indentation;
    Mode mode;
    Step step;
  };
  struct Deferral {
    uint32_t count;
    uint32_t token;
    size_t arena_size;
  };
  struct Pending {
    uint32_t next;
    uint32_t end;
    Mode mode;
  };
  struct Suffix {
    uint32_t child;  // the offset of the word that holds its contents
    uint32_t indentation;
    Mode mode;
  };

  // A measurement in progress.
  struct Measure {
    int64_t remaining;
    bool has_suffix;
    bool must_be_flat;
    Doc last;  // the last document that took up room, where that may have been a space from a line
  };
  enum class Verdict : uint8_t { Fits, Overflows, Undecided };

  // Goes on until only so many frames are left.
  void run(size_t outer_frames = 0);
  void note_margin(uint32_t indentation) {
    builder_->item_margin_ = {indentations_[indentation].tabs, indentations_[indentation].spaces};
  }
  // See Pen::lay_out.
  void lay_out_lines(Doc doc, uint32_t indentation);
  void lay_out(Doc doc, uint32_t indentation, Mode mode);
  Doc lay_out_plain(Doc doc, Frame& rest);
  Doc next_child(Frame& rest, const uint32_t* words);
  Frame enter(Doc doc, uint32_t indentation, Mode mode);
  uint32_t align(uint32_t indentation, int32_t amount);
  void start_special(Doc doc, uint32_t indentation, Mode mode);
  Doc elaborate(Doc draft);
  Mode choose_mode(Doc group, Mode outer);
  Doc choose_state(Doc choice, Mode& mode);
  void fill_item(Frame frame);
  void deferred_step(Frame frame);
  void flush_suffixes();
  void line_break(Doc line, uint32_t indentation, Mode mode);
  void trim_line();
  void start_line(uint32_t indentation);
  void emit_flat(Doc doc);
  bool emit_leaf(Doc doc);
  void emit_branch(Doc doc);

  // Whether `doc`, printed flat, and what follows it fit up to the next line break.
  bool fits_with_rest(Doc doc);
  // Whether the children from `first` to `end` fit on one line.
  bool fits_alone(uint32_t first, uint32_t end);
  Verdict measure(Measure& state, Doc doc, uint32_t next, uint32_t end, Mode mode);
  bool ends_within(const Measure& state) const;

  uint32_t header(Doc doc) const { return builder_->header(doc); }
  uint32_t word(uint32_t offset) const { return builder_->words_[offset]; }
  uint32_t first_child(Doc doc) const { return doc.bits + 2; }
  uint32_t end_of_children(Doc doc) const { return doc.bits + 2 + word(doc.bits + 1); }
  // The group id or amount that follows the children.
  uint32_t extra(Doc doc) const { return word(end_of_children(doc)); }
  Doc branch(Doc if_break, Mode mode) const {
    const uint32_t id = word(if_break.bits + 3);
    const bool broken = id != 0 ? word(id) != 0 : mode == Mode::Break;
    return {word(if_break.bits + (broken ? 1 : 2))};
  }
  int64_t remaining() const { return width_ - column_; }
  // The flags that keep a flat document from being copied out as text.
  uint32_t obstacles() const { return detail::kIrregular | (suffixes_.empty() ? 0 : detail::kHasBoundary); }

  Builder* builder_ = nullptr;
  Expander* expander_ = nullptr;
  int64_t width_ = 0;
  int64_t column_ = 0;

  bool unlimited_ = false;
  // A forced break inside flat content makes the next group measure again.
  bool remeasure_ = false;
  Indentations indentations_;
  FlatArray<Frame> frames_;
  FlatArray<Deferral> deferrals_;
  FlatArray<Pending> pending_;
  FlatArray<Suffix> suffixes_;
  FlatArray<uint32_t> marks_;
  FlatArray<char> out_;
};

}  // namespace silt::doc
