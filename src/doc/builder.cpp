#include <array>
#include <bit>

#include "base/unicode.h"
#include "silt/doc.h"

namespace silt::doc {

using namespace detail;  // NOLINT(google-build-using-namespace)

namespace {

constexpr uint32_t tag(Type type) { return static_cast<uint32_t>(type); }

constexpr uint32_t kForced = kBreaksParent | kWillBreak;
constexpr uint32_t kHardLineHeader = tag(Type::HardLine) | kForced | kHasLine | kIrregular;

// The records of the constants, at the offsets that their handles give.
constexpr std::array<uint32_t, 11> kConstants = {
    tag(Type::Text),
    0,
    tag(Type::Line) | kHasLine | 1U << kWidthShift,
    tag(Type::Line) | kHasLine,
    kHardLineHeader,
    kHardLineHeader,
    tag(Type::Text) | kForced,
    0,
    tag(Type::Marker) | kHasBoundary,
    tag(Type::Marker) | kIrregular,
    kHardLineHeader,
};

using Bytes = int8_t __attribute__((vector_size(kBlock)));

// Whether the first `count` bytes of the block are all ASCII from the space up.
bool is_printable(Bytes block, size_t count) {
  constexpr Bytes kIndices = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const auto limit = static_cast<int8_t>(count < kBlock ? count : kBlock);
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>((block < ' ') & (kIndices < limit));
  return (halves[0] | halves[1]) == 0;
}

uint32_t text_header(size_t width) { return Summary{.width = width}.header(Type::Text); }

}  // namespace

Builder::Builder() { clear(); }

void Builder::clear() {
  words_.clear();
  words_.reserve(kConstants.size() + kSpareWords);
  words_.append(kConstants);
  scratch_.clear();
}

Doc Builder::text(std::string_view text) {
  if (text.empty()) return kEmpty;
  const size_t words = 2 + (text.size() + 3) / 4;
  uint32_t* out = room(words);
  out[0] = text_header(display_width(text));
  out[1] = static_cast<uint32_t>(text.size());
  std::memcpy(out + 2, text.data(), text.size());
  return commit(out + words);
}

Doc Builder::padded_text(std::string_view text) {
  if (text.empty()) return kEmpty;
  const size_t words = 2 + (text.size() + 3) / 4;
  uint32_t* out = room(words);
  bool printable = true;
  size_t done = 0;
  do {
    Bytes block;
    std::memcpy(&block, text.data() + done, kBlock);
    std::memcpy(out + 2 + done / sizeof(uint32_t), &block, kBlock);
    printable &= is_printable(block, text.size() - done);
    done += kBlock;
  } while (done < text.size());
  out[0] = text_header(printable ? text.size() : display_width(text));
  out[1] = static_cast<uint32_t>(text.size());
  return commit(out + words);
}

GroupId Builder::group_id() {
  uint32_t* out = room(1);
  *out = 0;
  return {commit(out + 1).bits};
}

Doc Builder::list(Type type, std::span<const Doc> children) {
  uint32_t* out = room(2 + children.size());
  uint32_t* next = out + 2;
  Summary summary;
  for (const Doc child : children) {
    summary.add(header(child));
    *next = child.bits;
    next += type != Type::Concat || child ? 1 : 0;
  }
  out[0] = summary.header(type);
  out[1] = static_cast<uint32_t>(next - out - 2);
  if (type == Type::Concat && out[1] <= 1) return {out[1] == 0 ? 0 : out[2]};
  return commit(next);
}

Doc Builder::sequence(std::span<const Doc> parts) { return list(Type::Concat, parts); }

Doc Builder::fill(std::span<const Doc> parts) { return list(Type::Fill, parts); }

Doc Builder::choice(std::initializer_list<Doc> states) { return choice_among(states); }

Doc Builder::choice_among(std::span<const Doc> states) {
  assert(!states.empty());
  const Doc doc = list(Type::Choice, states);
  words_[doc.bits] = (header(*states.begin()) & ~(kTypeMask | kBreaksParent | kBroken | kLabelled)) |
                     kHasIfBreak | tag(Type::Choice);
  return doc;
}

Doc Builder::make_if_break(Doc broken, Doc flat, GroupId id) {
  uint32_t* out = room(4);
  Summary summary = {.flags = kHasIfBreak | (header(broken) & (kForced | kHasLine))};
  summary.add(header(flat));
  if (id.index != 0) summary.flags |= kIrregular;
  out[0] = summary.header(Type::IfBreak);
  out[1] = broken.bits;
  out[2] = flat.bits;
  out[3] = id.index;
  return commit(out + 4);
}

Doc Builder::align_with(std::string_view prefix, Doc contents) {
  if (prefix.empty()) return contents;
  return record(Type::Align, static_cast<uint32_t>(kAlignText) - text(prefix).bits, contents);
}

Doc Builder::labelled(uint32_t label, Doc contents) {
  uint32_t* out = room(4);
  Summary summary;
  summary.add(header(contents));
  out[0] = summary.header(Type::Concat) | kLabelled;
  out[1] = 1;
  out[2] = contents.bits;
  out[3] = label;
  return commit(out + 4);
}

Doc Builder::line_suffix(Doc contents) {
  const Doc doc = list(Type::LineSuffix, {&contents, 1});
  words_[doc.bits] = (header(contents) & (kForced | kHasLine)) | kIrregular | tag(Type::LineSuffix);
  return doc;
}

Doc Builder::deferred(uint32_t count, uint32_t token) {
  uint32_t* out = room(3);
  out[0] = tag(Type::Deferred) | kForced | kHasLine | kIrregular;
  out[1] = count;
  out[2] = token;
  return commit(out + 3);
}

Doc Builder::draft(Doc flat, uint32_t token, uint32_t index) {
  const std::array words = {
      (header(flat) & ~(kTypeMask | kLabelled)) | kHasLine | kHasBoundary | tag(Type::Draft),
      1U,
      flat.bits,
      token,
      index,
      0U};
  uint32_t* out = room(words.size());
  std::memcpy(out, words.data(), sizeof(words));
  return commit(out + words.size());
}

Doc Builder::flattened(Doc doc) {
  if ((header(doc) & (kHasLine | kHasIfBreak)) == 0) return doc;
  // The leaves gather in `leaves`; what is still to be visited waits in the words past the arena's end.
  Parts leaves(*this);
  const size_t base = words_.size();
  words_.push_back(doc.bits);
  while (words_.size() > base) {
    const Doc next = {words_.pop_back()};
    const uint32_t bits = header(next);
    const Type type = type_of(bits);
    if ((bits & (kHasLine | kHasIfBreak)) == 0 || type == Type::HardLine || type == Type::LineSuffix ||
        type == Type::Deferred) {
      leaves.add(next);
    } else if (type == Type::Line) {
      if (next == kLine) leaves.add(" ");
    } else if (type == Type::IfBreak) {
      words_.push_back(words_[next.bits + 2]);
    } else {
      const uint32_t count = type == Type::Choice ? 1 : words_[next.bits + 1];
      for (uint32_t i = count; i > 0; --i) words_.push_back(words_[next.bits + 1 + i]);
    }
  }
  return leaves.concat();
}

}  // namespace silt::doc
