#include <algorithm>
#include <bit>

#include "doc/engine.h"

namespace silt::doc {

using namespace detail;  // NOLINT(google-build-using-namespace)

namespace {

constexpr uint32_t kWidestLimit = 1'000'000;

constexpr size_t kFill = 32;

// What one step of lay_out_plain may write.
constexpr size_t kRoom = 128;

// Writes at least kLineBlock bytes: that costs less than a branch on the length of a line.
[[gnu::always_inline]] inline void copy_blocks(char* out, const uint32_t* from, size_t count) {
  std::memcpy(out, from, kLineBlock);
  if (count > kLineBlock) std::memcpy(out, from, count);
}

// Writes four bytes.
void write_immediate(char* out, Doc doc) {
  const uint32_t bytes = std::endian::native == std::endian::little ? doc.bits : __builtin_bswap32(doc.bits);
  std::memcpy(out, &bytes, sizeof bytes);
}

// Writes at least kFill bytes.
void fill_blocks(char* out, char byte, size_t count) {
  std::memset(out, byte, kFill);
  if (count > kFill) std::memset(out, byte, count);
}

[[gnu::always_inline]] inline char* write_margin(char* out, const Indentations::Level& level) {
  if (level.tabs != 0) fill_blocks(out, '\t', level.tabs);
  fill_blocks(out + level.tabs, ' ', level.spaces);
  return out + level.tabs + level.spaces;
}

}  // namespace

// Copies out the document if it is one piece of text.
[[gnu::always_inline]] inline bool Engine::emit_leaf(Doc doc) {
  if ((doc.bits & kImmediate) != 0) {
    const size_t start = out_.size();
    out_.reserve(start + sizeof(doc.bits));
    char* out = out_.data() + start;
    out_.extend_reserved(immediate_size(doc));
    write_immediate(out, doc);
    return true;
  }
  const uint32_t* record = builder_->words_.data() + doc.bits;
  if (type_of(record[0]) != Type::Text) return false;
  const size_t size = record[1];
  out_.reserve(out_.size() + size + kLineBlock);
  char* out = out_.end();
  out_.extend_reserved(size);
  copy_blocks(out, record + 2, size);
  return true;
}

[[gnu::always_inline]] inline void Engine::trim_line() {
  while (!out_.empty() && (out_.back() == ' ' || out_.back() == '\t')) out_.pop_back();
  for (size_t i = marks_.size(); i > 0 && marks_[i - 1] > out_.size(); --i) {
    marks_[i - 1] = static_cast<uint32_t>(out_.size());
  }
}

[[gnu::always_inline]] inline void Engine::start_line(uint32_t indentation) {
  const Indentations::Level& level = indentations_[indentation];
  const size_t bytes = size_t{level.tabs} + level.spaces;
  column_ = level.columns;
  out_.push_back('\n');
  if (level.prefix != 0) out_.append(indentations_.prefix_of(level));
  out_.reserve(out_.size() + bytes + kFill);
  write_margin(out_.end(), level);
  out_.extend_reserved(bytes);
}

// Copies out the text of a document that has no obstacles.
[[gnu::always_inline]] inline void Engine::emit_flat(Doc doc) {
  column_ += width_of(header(doc));
  if (!emit_leaf(doc)) emit_branch(doc);
}

std::string_view Engine::print(Builder& builder, Doc root, const PrintOptions& options) {
  builder_ = &builder;
  expander_ = options.expander;
  unlimited_ = options.width > kWidestLimit;
  width_ = unlimited_ ? INT64_MAX : options.width;
  column_ = 0;

  remeasure_ = false;
  indentations_.reset(options);
  frames_.clear();
  deferrals_.clear();
  pending_.clear();
  suffixes_.clear();
  marks_.clear();
  out_.clear();
  out_.reserve(2 * kRoom);

  lay_out(root, 0, Mode::Break);
  run();
  while (!suffixes_.empty()) {
    flush_suffixes();
    run();
  }
  return {out_.data(), out_.size()};
}

void Engine::lay_out_lines(Doc doc, uint32_t indentation) {
  // Like the end of a deferred item, this frame stops measuring.
  frames_.push_back({.step = Step::DeferredSeparator});
  const size_t outer_frames = frames_.size();
  column_ = indentations_[indentation].columns;
  lay_out(doc, indentation, Mode::Break);
  run(outer_frames);
  while (!suffixes_.empty()) {
    flush_suffixes();
    run(outer_frames);
  }
  frames_.pop_back();
  trim_line();
}

void Engine::run(size_t outer_frames) {
  while (frames_.size() > outer_frames) {
    const Frame frame = frames_.back();
    if (frame.step == Step::Children) {
      lay_out(kEmpty, 0, Mode::Break);
    } else if (frame.step == Step::FillItem) {
      fill_item(frame);
    } else {
      deferred_step(frame);
    }
  }
}

// Prints `doc`, and goes on with `frames_` as long as they are children.
void Engine::lay_out(Doc doc, uint32_t indentation, Mode mode) {
  Frame rest = {.indentation = indentation, .mode = mode};
  for (;;) {
    doc = lay_out_plain(doc, rest);
    if (!doc) return;
    if (rest.next != rest.end) frames_.push_back(rest);
    rest = enter(doc, rest.indentation, rest.mode);
    doc = kEmpty;
  }
}

// The part of lay_out that needs no decisions, with the output's state in registers. Returns the first
// document that needs one, or nothing once there are no more.
[[gnu::always_inline]] inline Doc Engine::lay_out_plain(Doc doc, Frame& rest) {
  const uint32_t* const words = builder_->words_.data();
  const bool breaks_freely = suffixes_.empty() && marks_.empty();
  char* out = out_.end();
  const char* limit = out_.data() + out_.capacity() - kRoom;
  int64_t column = column_;
  if (!doc) doc = next_child(rest, words);
  for (; doc && out < limit; doc = next_child(rest, words)) {
    if ((doc.bits & kImmediate) != 0) {
      write_immediate(out, doc);
      out += immediate_size(doc);
      column += immediate_size(doc);
      continue;
    }
    const uint32_t* const record = words + doc.bits;
    const Type type = type_of(record[0]);
    if (type == Type::Text && record[1] <= kRoom) {
      copy_blocks(out, record + 2, record[1]);
      out += record[1];
      column += width_of(record[0]);
    } else if (rest.mode == Mode::Flat) {
      break;
    } else if (type == Type::Concat || type == Type::Indent) {
      if (rest.next != rest.end) frames_.push_back(rest);
      if (type == Type::Indent) rest.indentation = indentations_.indent(rest.indentation);
      rest.next = doc.bits + 2;
      rest.end = rest.next + record[1];
    } else if (doc.bits <= kHardLine.bits && breaks_freely) {
      const Indentations::Level& level = indentations_[rest.indentation];
      if (level.tabs + level.spaces > kFill || level.prefix != 0) break;
      while (out != out_.data() && (out[-1] == ' ' || out[-1] == '\t')) --out;
      column = level.columns;
      *out = '\n';
      out = write_margin(out + 1, level);
    } else {
      break;
    }
  }
  out_.clear();
  out_.extend_reserved(static_cast<size_t>(out - out_.data()));
  out_.reserve(out_.size() + 2 * kRoom);
  column_ = column;
  return doc;
}

// Nothing if the next step is not a child.
[[gnu::always_inline]] inline Doc Engine::next_child(Frame& rest, const uint32_t* words) {
  for (;;) {
    if (rest.next == rest.end) {
      if (frames_.empty() || frames_.back().step != Step::Children) return kEmpty;
      rest = frames_.pop_back();
    }
    if (const Doc child = {words[rest.next++]}) return child;
  }
}

// Settles how a document is printed, and returns those of its children that are then left to print.
[[gnu::always_inline]] inline Engine::Frame Engine::enter(Doc doc, uint32_t indentation, Mode mode) {
  for (;;) {
    const uint32_t bits = header(doc);
    const Type type = type_of(bits);
    if (type == Type::Group || type == Type::NamedGroup) {
      mode = choose_mode(doc, mode);
      if (type == Type::NamedGroup) builder_->words_[extra(doc)] = mode == Mode::Break ? 1 : 0;
    }
    const bool is_flat = mode == Mode::Flat && !remeasure_ && width_of(bits) <= remaining();
    // Even a group without lines ends the measuring again, so it must not be passed over with its parent.
    const bool may_hold_group = remeasure_ && type != Type::Text && type <= Type::Fill;
    if (!may_hold_group && (bits & (obstacles() | (is_flat ? 0 : kHasLine | kHasIfBreak))) == 0) {
      emit_flat(doc);
      return {};
    }
    switch (type) {
      case Type::Text:
      case Type::Concat:
      case Type::Group:
      case Type::NamedGroup: break;
      case Type::Indent: indentation = indentations_.indent(indentation); break;
      case Type::IndentIfBreak:
        if (word(extra(doc)) != 0) indentation = indentations_.indent(indentation);
        break;
      case Type::Align: indentation = align(indentation, static_cast<int32_t>(extra(doc))); break;
      case Type::Draft:
        doc = !remeasure_ && suffixes_.empty() && fits_with_rest(doc) ? Doc{word(first_child(doc))}
                                                                      : elaborate(doc);
        continue;
      case Type::Choice: doc = choose_state(doc, mode); continue;
      case Type::IfBreak: doc = branch(doc, mode); continue;
      default: start_special(doc, indentation, mode); return {};
    }
    return {first_child(doc), end_of_children(doc), indentation, mode};
  }
}

uint32_t Engine::align(uint32_t indentation, int32_t amount) {
  if (amount > kAlignText) return indentations_.align(indentation, amount);
  const Doc prefix = {static_cast<uint32_t>(kAlignText - amount)};
  return indentations_.align_with(indentation, builder_->text_of(prefix), width_of(header(prefix)));
}

void Engine::start_special(Doc doc, uint32_t indentation, Mode mode) {
  switch (type_of(header(doc))) {
    case Type::Fill:
      if (first_child(doc) == end_of_children(doc)) return;
      return frames_.push_back({first_child(doc), end_of_children(doc), indentation, mode, Step::FillItem});
    case Type::LineSuffix: return suffixes_.push_back({first_child(doc), indentation, mode});
    case Type::Deferred:
      deferrals_.push_back({word(doc.bits + 1), word(doc.bits + 2), builder_->size()});
      return frames_.push_back({0, 0, indentation, mode, Step::DeferredItem});
    case Type::Marker:
      if (doc == kMark) return marks_.push_back(static_cast<uint32_t>(out_.size()));
      return line_break(kHardLine, indentation, mode);
    case Type::Line:
      if (mode == Mode::Flat) return emit_flat(doc);
      [[fallthrough]];
    default: return line_break(doc, indentation, mode);
  }
}

std::optional<uint32_t> Engine::plain_indentation() const {
  const Frame& list = frames_.back();
  const Indentations::Level& level = indentations_[list.indentation];
  const bool is_mixed = (indentations_.uses_tabs() && level.spaces != 0) || level.prefix != 0;
  return list.mode == Mode::Flat || is_mixed ? std::nullopt : std::optional(level.columns);
}

Doc Engine::elaborate(Doc draft) {
  const uint32_t slot = draft.bits + 5;
  if (word(slot) == 0) {
    const Doc full = expander_->expand(word(slot - 2), word(slot - 1));
    builder_->words_[slot] = full.bits;
  }
  return {word(slot)};
}

Engine::Mode Engine::choose_mode(Doc group, Mode outer) {
  const bool broken = (header(group) & kBroken) != 0;
  if (outer == Mode::Flat && !remeasure_) return broken ? Mode::Break : Mode::Flat;
  remeasure_ = false;
  return !broken && fits_with_rest(group) ? Mode::Flat : Mode::Break;
}

Doc Engine::choose_state(Doc choice, Mode& mode) {
  const uint32_t first = first_child(choice);
  const uint32_t end = end_of_children(choice);
  if (mode == Mode::Flat && !remeasure_) return {word(first)};
  remeasure_ = false;
  for (uint32_t state = first; state < std::max(end - 1, first + 1); ++state) {
    if (fits_with_rest({word(state)})) {
      mode = Mode::Flat;
      return {word(state)};
    }
  }
  mode = Mode::Break;
  return {word(end - 1)};
}

// The separator's mode is settled here, before the item moves the column, and kept in a frame of its own.
void Engine::fill_item(Frame frame) {
  frames_.pop_back();
  const uint32_t left = frame.end - frame.next;
  const bool item_fits = fits_alone(frame.next, frame.next + 1);
  if (left > 2) frames_.push_back({frame.next + 2, frame.end, frame.indentation, frame.mode, Step::FillItem});
  if (left > 1) {
    const bool flat = left > 2 ? fits_alone(frame.next, frame.next + 3) : item_fits;
    frames_.push_back(
        {frame.next + 1, frame.next + 2, frame.indentation, flat ? Mode::Flat : Mode::Break, Step::Children});
  }
  lay_out({word(frame.next)}, frame.indentation, item_fits ? Mode::Flat : Mode::Break);
}

void Engine::deferred_step(Frame frame) {
  const Deferral deferral = deferrals_.back();
  for (;;) {
    const uint32_t index = frames_.back().next;
    if (index == deferral.count) {
      deferrals_.pop_back();
      frames_.pop_back();
      return;
    }
    if (frames_.back().step == Step::DeferredSeparator) {
      frames_.back().step = Step::DeferredItem;
      if (!suffixes_.empty() || frame.mode == Mode::Flat)
        return line_break(kHardLine, frame.indentation, frame.mode);
      trim_line();
      start_line(frame.indentation);
    }
    frames_.back().step = Step::DeferredSeparator;
    ++frames_.back().next;
    if (suffixes_.empty()) builder_->rewind(deferral.arena_size);
    note_margin(frame.indentation);
    const Doc item = expander_->expand(deferral.token, index);
    if (!item) continue;
    const uint32_t bits = header(item);
    if (type_of(bits) != Type::Draft || remeasure_ || !suffixes_.empty() || width_of(bits) > remaining())
      return lay_out(item, frame.indentation, frame.mode);
    emit_flat({word(first_child(item))});
  }
}

void Engine::flush_suffixes() {
  while (!suffixes_.empty()) {
    const Suffix suffix = suffixes_.pop_back();
    frames_.push_back({suffix.child, suffix.child + 1, suffix.indentation, suffix.mode, Step::Children});
  }
}

void Engine::line_break(Doc line, uint32_t indentation, Mode mode) {
  remeasure_ |= mode == Mode::Flat;
  if (!suffixes_.empty()) [[unlikely]] {
    // The line waits in a word of its own until the suffixes are printed.
    const uint32_t slot = builder_->group_id().index;
    builder_->words_[slot] = line.bits;
    frames_.push_back({slot, slot + 1, indentation, mode, Step::Children});
    return flush_suffixes();
  }
  if (line != kLiteralLine && line != kUntrimmedLine) trim_line();
  start_line(line == kLiteralLine ? indentations_[indentation].root : indentation);
}

void Engine::emit_branch(Doc doc) {
  const uint32_t* const words = builder_->words_.data();
  uint32_t next = 0;
  uint32_t end = 0;
  for (;;) {
    const uint32_t* record = words + doc.bits;
    const Type type = type_of(record[0]);
    if (type <= Type::Fill) {
      if (next != end) pending_.push_back({next, end, Mode::Flat});
      next = doc.bits + 2;
      end = next + record[1];
    } else if (type <= Type::IfBreak) {
      doc = {record[2]};  // a draft's text, a choice's first state, or the flat branch
      if (!emit_leaf(doc)) continue;
    } else if (doc == kLine) {
      out_.push_back(' ');
    }
    do {
      if (next == end) {
        if (pending_.empty()) return;
        const Pending outer = pending_.pop_back();
        next = outer.next;
        end = outer.end;
      }
      doc = {words[next++]};
    } while (emit_leaf(doc));
  }
}

Printer::Printer() : engine_(std::make_unique<Engine>()) {}
Printer::Printer(Printer&&) noexcept = default;
Printer& Printer::operator=(Printer&&) noexcept = default;
Printer::~Printer() = default;

std::string_view Printer::print(Builder& builder, Doc doc, const PrintOptions& options) {
  return engine_->print(builder, doc, options);
}

std::span<const uint32_t> Printer::marks() const { return engine_->marks(); }

}  // namespace silt::doc
