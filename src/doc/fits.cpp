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

// Takes in a document, or pushes its children on `pending_`.
inline Engine::Verdict Engine::measure_one(Measure& state, Doc doc, Mode mode) {
  for (;;) {
    const uint32_t bits = header(doc);
    uint32_t obstacles = kIrregular | (state.has_suffix ? kHasBoundary : 0);
    if (mode == Mode::Break) obstacles |= kHasLine | kHasIfBreak;
    if ((bits & obstacles) == 0) {
      if (width_of(bits) != 0) state.last = doc;
      state.remaining -= width_of(bits);
      return state.remaining < -1 ? Verdict::Overflows : Verdict::Undecided;
    }
    switch (type_of(bits)) {
      case Type::Line:
      case Type::HardLine:
      case Type::Deferred: return ends_within(state) ? Verdict::Fits : Verdict::Overflows;
      case Type::Boundary: return Verdict::Overflows;
      case Type::LineSuffix: state.has_suffix = true; return Verdict::Undecided;
      case Type::Mark: return Verdict::Undecided;
      case Type::IfBreak: doc = branch(doc, mode); continue;
      case Type::Choice:
        doc = {word(mode == Mode::Break ? end_of_children(doc) - 1 : first_child(doc))};
        continue;
      default:
        if ((bits & kBroken) != 0) {
          if (state.must_be_flat) return Verdict::Overflows;
          mode = Mode::Break;
        }
        pending_.push_back({first_child(doc), end_of_children(doc), mode});
        return Verdict::Undecided;
    }
  }
}

Engine::Verdict Engine::measure(Measure& state, uint32_t first, uint32_t end, Mode mode) {
  if (first != end) pending_.push_back({first, end, mode});
  while (!pending_.empty()) {
    Pending& top = pending_.back();
    if (top.next == top.end) {
      pending_.pop_back();
      continue;
    }
    const Verdict verdict = measure_one(state, {word(top.next++)}, top.mode);
    if (verdict != Verdict::Undecided) {
      pending_.clear();
      return verdict;
    }
  }
  return Verdict::Undecided;
}

bool Engine::fits_with_rest(Doc doc) {
  if (unlimited_) return true;
  Measure state = {.remaining = remaining(), .has_suffix = !suffixes_.empty(), .must_be_flat = false};
  if (state.remaining < 0) return false;
  Verdict verdict = measure_one(state, doc, Mode::Flat);
  if (verdict == Verdict::Undecided && !pending_.empty()) verdict = measure(state, 0, 0, Mode::Flat);
  for (size_t i = frames_.size(); verdict == Verdict::Undecided && i > 0; --i) {
    const Frame& frame = frames_[i - 1];
    if (frame.step >= Step::DeferredItem) break;
    verdict = measure(state, frame.next, frame.end, frame.mode);
  }
  return verdict == Verdict::Undecided ? ends_within(state) : verdict == Verdict::Fits;
}

bool Engine::fits_alone(uint32_t first, uint32_t end) {
  if (unlimited_) return true;
  Measure state = {.remaining = remaining(), .has_suffix = !suffixes_.empty(), .must_be_flat = true};
  if (state.remaining < 0) return false;
  const Verdict verdict = measure(state, first, end, Mode::Flat);
  return verdict == Verdict::Undecided ? ends_within(state) : verdict == Verdict::Fits;
}

}  // namespace silt::doc
