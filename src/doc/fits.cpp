// Whether documents fit in the rest of the line. A space from a flat line counts only if text follows it, so
// `remaining` may reach -1 before the verdict is known.

#include "doc/engine.h"

namespace silt::doc {

using namespace detail;  // NOLINT(google-build-using-namespace)

bool Engine::ends_within(const Measure& state) const {
  if (state.remaining != -1) return state.remaining >= 0;
  Doc doc = state.last;
  for (;;) {
    switch (type_of(header(doc))) {
      case Type::Text: return false;
      case Type::Line: return true;
      case Type::IfBreak: doc = {word(doc.bits + 2)}; break;
      case Type::Choice: doc = {word(first_child(doc))}; break;
      default: {
        uint32_t last = end_of_children(doc) - 1;
        while (width_of(header({word(last)})) == 0) --last;
        doc = {word(last)};
      }
    }
  }
}

// Takes in `doc` and then the children from `next` to `end`.
Engine::Verdict Engine::measure(Measure& state, Doc doc, uint32_t next, uint32_t end, Mode mode) {
  const auto decide = [&](bool fits) {
    pending_.clear();
    return fits ? Verdict::Fits : Verdict::Overflows;
  };
  for (;;) {
    const uint32_t bits = header(doc);
    uint32_t obstacles = kIrregular | (state.has_suffix ? kHasBoundary : 0);
    if (mode == Mode::Break) obstacles |= kHasLine | kHasIfBreak;
    if ((bits & obstacles) == 0) {
      if (width_of(bits) != 0) state.last = doc;
      state.remaining -= width_of(bits);
      if (state.remaining < -1) return decide(false);
    } else {
      switch (type_of(bits)) {
        case Type::Line:
        case Type::HardLine:
        case Type::Deferred: return decide(ends_within(state));

        case Type::LineSuffix: state.has_suffix = true; break;
        case Type::Marker:
          if (doc == kLineSuffixBoundary) return decide(false);
          break;
        case Type::IfBreak: doc = branch(doc, mode); continue;
        case Type::Draft: doc = elaborate(doc); continue;
        case Type::Choice:
          doc = {word(mode == Mode::Break ? end_of_children(doc) - 1 : first_child(doc))};
          continue;
        default:
          if ((bits & kBroken) != 0 && state.must_be_flat) return decide(false);
          if (next != end) pending_.push_back({next, end, mode});
          if ((bits & kBroken) != 0) mode = Mode::Break;
          next = first_child(doc);
          end = end_of_children(doc);
      }
    }
    if (next == end) {
      if (pending_.empty()) return Verdict::Undecided;
      const Pending outer = pending_.pop_back();
      next = outer.next;
      end = outer.end;
      mode = outer.mode;
    }
    doc = {word(next++)};
  }
}

bool Engine::fits_with_rest(Doc doc) {
  if (unlimited_) return true;
  Measure state = {.remaining = remaining(), .has_suffix = !suffixes_.empty(), .must_be_flat = false};
  if (state.remaining < 0) return false;
  Verdict verdict = Verdict::Undecided;
  if (const uint32_t bits = header(doc); (bits & obstacles()) == 0) {
    state.last = doc;
    state.remaining -= width_of(bits);
    if (state.remaining < -1) return false;
    // Mostly, a line ends after a few characters at most.
    if (!frames_.empty() && frames_.back().step == Step::Children && frames_.back().mode == Mode::Break) {
      const Frame& top = frames_.back();
      int64_t left = state.remaining;
      for (uint32_t at = top.next; at != top.end && left >= 0; ++at) {
        const Doc next = {word(at)};
        if (next.bits >= kLine.bits && next.bits <= kHardLine.bits) return true;
        if ((next.bits & kImmediate) == 0) break;
        left -= immediate_size(next);
      }
    }
  } else {
    verdict = measure(state, doc, 0, 0, Mode::Flat);
  }
  for (size_t i = frames_.size(); verdict == Verdict::Undecided && i > 0; --i) {
    const Frame& frame = frames_[i - 1];
    if (frame.step >= Step::DeferredItem) break;
    if (frame.next != frame.end)
      verdict = measure(state, {word(frame.next)}, frame.next + 1, frame.end, frame.mode);
  }
  return verdict == Verdict::Undecided ? ends_within(state) : verdict == Verdict::Fits;
}

bool Engine::fits_alone(uint32_t first, uint32_t end) {
  if (unlimited_) return true;
  Measure state = {.remaining = remaining(), .has_suffix = !suffixes_.empty(), .must_be_flat = true};
  if (state.remaining < 0) return false;
  const Verdict verdict = measure(state, {word(first)}, first + 1, end, Mode::Flat);
  return verdict == Verdict::Undecided ? ends_within(state) : verdict == Verdict::Fits;
}

}  // namespace silt::doc
