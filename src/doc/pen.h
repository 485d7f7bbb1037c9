#pragma once

// Lets an expander write a deferred item straight into the engine's output, where it can tell the layout
// without a document. It then gives the engine the empty document for that item.

#include <algorithm>
#include <cstring>

#include "doc/engine.h"

namespace silt::doc {

// The end of what is written is a pointer, which the methods take and give back, since they may move the
// text.
class Pen {
 public:
  // There is at least this much room after each pointer that a method gives.
  static constexpr size_t kRoom = size_t{24} << 10;

  // A place to go back to.
  struct Place {
    size_t offset;
    uint32_t indentation;
  };

  // Whether the item that `engine` is asking for may be written with a pen.
  static bool is_usable(const Engine& engine) {
    const Engine::Frame& list = engine.frames_.back();
    return list.mode == Engine::Mode::Break && !engine.remeasure_ && engine.suffixes_.empty() &&
           engine.indentations_[list.indentation].prefix == 0;
  }

  explicit Pen(Engine& engine) : engine_(engine), indentation_(engine.frames_.back().indentation) {}

  char* pick_up() { return with_room(engine_.out_.end()); }
  void put_down(const char* end) {
    engine_.out_.clear();
    engine_.out_.extend_reserved(offset(end));
  }

  size_t offset(const char* end) const { return static_cast<size_t>(end - engine_.out_.data()); }
  Place place(const char* end) const { return {offset(end), indentation_}; }
  char* go_back(Place place) {
    engine_.remeasure_ = false;
    indentation_ = place.indentation;
    return engine_.out_.data() + place.offset;
  }
  // Makes room for `bytes` more than usual.
  char* with_room(char* end, size_t bytes = 0) {
    const size_t size = offset(end);
    if (size + bytes + kRoom <= engine_.out_.capacity()) [[likely]]
      return end;
    put_down(end);
    engine_.out_.reserve(size + bytes + kRoom);
    return engine_.out_.end();
  }

  char* write(char* end, std::string_view text) {
    end = with_room(end, text.size());
    return end + text.copy(end, text.size());
  }

  void indent() { indentation_ = engine_.indentations_.indent(indentation_); }
  void align(int32_t columns) { indentation_ = engine_.indentations_.align(indentation_, columns); }
  // Undoes either.
  void dedent() { indentation_ = level().parent; }
  detail::Margin margin() const { return {level().tabs, level().spaces}; }
  // The columns that a line has after its margin, which may be fewer than none.
  int64_t line_width() const { return engine_.width_ - level().columns; }

  // The line before must not end in a space.
  char* new_line(char* end) {
    constexpr size_t kUsualMargin = 32;
    const auto [tabs, spaces] = margin();
    const bool is_usual = tabs + spaces <= kUsualMargin && (tabs == 0 || spaces == 0);
    if (!is_usual || offset(end) + kUsualMargin + kRoom > engine_.out_.capacity()) [[unlikely]]
      return any_new_line(end);
    *end++ = '\n';
    std::memset(end, tabs == 0 ? ' ' : '\t', kUsualMargin);
    return end + tabs + spaces;
  }

  // To be called before building what `lay_out` is to be given.
  void note_margin() { engine_.note_margin(indentation_); }
  // Has the engine print a document from the start of a line. A line break must follow.
  char* lay_out(char* end, Doc doc) {
    put_down(end);
    engine_.lay_out_lines(doc, indentation_);
    return pick_up();
  }
  // Whether the last document has left the engine in a state that later groups depend on.
  bool is_unsettled() const { return engine_.remeasure_; }
  // Whether a forced break in the document would break the groups around it.
  bool breaks_parent(Doc doc) const { return (engine_.header(doc) & detail::kBreaksParent) != 0; }

 private:
  [[gnu::noinline]] char* any_new_line(char* end) {
    const auto [tabs, spaces] = margin();
    end = with_room(end, size_t{tabs} + spaces);
    *end++ = '\n';
    return std::fill_n(std::fill_n(end, tabs, '\t'), spaces, ' ');
  }

  const Indentations::Level& level() const { return engine_.indentations_[indentation_]; }

  Engine& engine_;
  uint32_t indentation_;
};

}  // namespace silt::doc
