#pragma once

// Documents and their line-breaking printer: Wadler's algebra with Prettier's additions. Knows no language.
//
//   doc::Builder b;
//   doc::Doc call = b.group("f(", b.indent(doc::kSoftLine, "a,", doc::kLine, "b"), doc::kSoftLine, ")");
//   std::string_view text = doc::Printer().print(b, call, {.width = 80});

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>

#include "silt/flat_array.h"

namespace silt::doc {

// A handle to a record in a Builder, or up to three characters held in the handle itself.
struct Doc {
  uint32_t bits = 0;

  // Whether this is anything but the empty document.
  constexpr explicit operator bool() const { return bits != 0; }
  friend constexpr bool operator==(Doc, Doc) = default;
};

// Names a group, so that other documents can ask whether it broke.
struct GroupId {
  uint32_t index = 0;
};

// Constants, the same in every Builder.
inline constexpr Doc kEmpty = {0};
inline constexpr Doc kLine = {2};                // a space, or a line break if its group breaks
inline constexpr Doc kSoftLine = {3};            // nothing, or a line break if its group breaks
inline constexpr Doc kHardLine = {4};            // a line break, which breaks all enclosing groups
inline constexpr Doc kLiteralLine = {5};         // the same, keeping trailing space, indented to the root
inline constexpr Doc kBreakParent = {6};         // breaks all enclosing groups
inline constexpr Doc kLineSuffixBoundary = {8};  // a line break if a line suffix is waiting
inline constexpr Doc kUntrimmedLine = {10};      // a hard line that keeps the spaces before it
inline constexpr Doc kMark = {9};                // notes its place in the output; see Printer::marks

// The layout of records; not a stable interface.
namespace detail {

// A record is a header word followed by:
//   Text                 the length in bytes, then the bytes
//   Concat, Indent, Group, Fill, Choice, LineSuffix   a count, then that many children
//   NamedGroup, IndentIfBreak, Align                  the same, then a group id or an amount
//   IfBreak              the broken and the flat child, then a group id or zero
//   Draft                a count of one, the flat child, a token, an index, and the full document or zero
//   Deferred             a count and a token
// clang-format off
enum class Type : uint8_t {
  Text, Concat, Indent, Group, NamedGroup, IndentIfBreak, Align, Fill, Draft, Choice, IfBreak, LineSuffix,
  Deferred, Line, HardLine, Marker,
};
// clang-format on

// A header holds the type, these flags and the flat width. Enclosing records inherit all but the last two
// flags.
inline constexpr uint32_t kTypeMask = 0xF;
static_assert(static_cast<uint32_t>(Type::Marker) <= kTypeMask);
inline constexpr uint32_t kBreaksParent = 1U << 4;
inline constexpr uint32_t kWillBreak = 1U << 5;  // as kBreaksParent, but passes through choices
inline constexpr uint32_t kHasLine = 1U << 6;
inline constexpr uint32_t kHasIfBreak = 1U << 7;
inline constexpr uint32_t kHasBoundary = 1U << 8;
inline constexpr uint32_t kIrregular = 1U << 9;  // printed flat, it is not just text of the stated width
inline constexpr uint32_t kInherited = 0x3F0;
inline constexpr uint32_t kBroken = 1U << 10;    // a group that cannot be flat
inline constexpr uint32_t kLabelled = 1U << 11;  // a Concat whose child is followed by a label
inline constexpr uint32_t kWidthShift = 12;
inline constexpr uint32_t kMaxWidth = (1U << 20) - 1;

// An immediate handle has this bit, the length from bit 24 and the characters below.
inline constexpr uint32_t kImmediate = 1U << 31;
// Text is copied in blocks of these many bytes, so buffers keep that much spare room.
inline constexpr size_t kBlock = 16;
inline constexpr size_t kLineBlock = 80;

struct Margin {
  uint32_t tabs = 0;
  uint32_t spaces = 0;
};

inline constexpr int32_t kAlignDedent = -1;
inline constexpr int32_t kAlignRoot = -2;
inline constexpr int32_t kAlignMarkRoot = -3;
// From here down, the amount is this less the handle of a Text.
inline constexpr int32_t kAlignText = -4;

constexpr Type type_of(uint32_t header) { return static_cast<Type>(header & kTypeMask); }
constexpr uint32_t width_of(uint32_t header) { return header >> kWidthShift; }
constexpr uint32_t immediate_size(Doc doc) { return doc.bits >> 24 & 3U; }

// The flags and width of a run of children.
struct Summary {
  uint32_t flags = 0;
  uint64_t width = 0;

  void add(uint32_t header) {
    flags |= header;
    width += width_of(header);
  }
  uint32_t header(Type type) const {
    uint32_t bits = (flags & kInherited) | static_cast<uint32_t>(type);
    if ((type == Type::Group || type == Type::NamedGroup) && (flags & kBreaksParent) != 0) {
      bits |= kBroken | kIrregular;
    }
    return bits | static_cast<uint32_t>(width < kMaxWidth ? width : kMaxWidth) << kWidthShift;
  }
};

}  // namespace detail

// Makes documents in one arena. Wherever it takes parts, they are documents or ASCII string literals.
class Builder {
  using Type = detail::Type;

 public:
  Builder();

  // A copy of UTF-8 text. Line breaks in it are not indented and do not break groups.
  Doc text(std::string_view text);
  // The same but faster, for text that is followed by 16 readable bytes, as in a SourceText.
  Doc padded_text(std::string_view text);
  // Faster again, for such text if it is also not empty and all printable ASCII.
  Doc padded_ascii(std::string_view text) {
    const size_t words = 2 + (text.size() + 3) / 4;
    uint32_t* out = room(words);
    out[0] = detail::Summary{.width = text.size()}.header(Type::Text);
    out[1] = static_cast<uint32_t>(text.size());
    size_t done = 0;
    do {
      std::memcpy(out + 2 + done / sizeof(uint32_t), text.data() + done, detail::kBlock);
      done += detail::kBlock;
    } while (done < text.size());
    return commit(out + words);
  }

  template <class... Parts>
  Doc concat(const Parts&... parts) {
    if constexpr (sizeof...(Parts) == 1) {
      return part(parts...);
    } else {
      return record(Type::Concat, 0, part(parts)...);
    }
  }
  // Printed on one line if that fits, else with its own lines broken.
  template <class... Parts>
  Doc group(const Parts&... parts) {
    return record(Type::Group, 0, part(parts)...);
  }
  template <class... Parts>
  Doc broken_group(const Parts&... parts) {
    return group_broken_if(true, parts...);
  }
  template <class... Parts>
  Doc group_broken_if(bool broken, const Parts&... parts) {
    return force_break(group(parts...), broken);
  }
  GroupId group_id();
  template <class... Parts>
  Doc named_group(GroupId id, bool broken, const Parts&... parts) {
    const Doc group = record(Type::NamedGroup, id.index, part(parts)...);
    // Others depend on its mode, so the printer must visit it even if it has no line.
    words_[group.bits] |= detail::kHasIfBreak;
    return force_break(group, broken);
  }

  template <class... Parts>
  Doc indent(const Parts&... parts) {
    return record(Type::Indent, 0, part(parts)...);
  }
  Doc indent_if_break(GroupId id, Doc contents) { return record(Type::IndentIfBreak, id.index, contents); }
  // Indents by spaces, which become a tab where tabs are in use and further indentation follows.
  Doc align(uint32_t spaces, Doc contents) { return record(Type::Align, spaces, contents); }
  // Starts each line with `prefix`, as Markdown's `> ` does, after the indentation so far.
  Doc align_with(std::string_view prefix, Doc contents);
  // Undoes the innermost indent or align.
  Doc dedent(Doc contents) {
    return record(Type::Align, static_cast<uint32_t>(detail::kAlignDedent), contents);
  }
  // Makes the present indentation the root, to which literal lines and `dedent_to_root` go back.
  Doc mark_as_root(Doc contents) {
    return record(Type::Align, static_cast<uint32_t>(detail::kAlignMarkRoot), contents);
  }
  Doc dedent_to_root(Doc contents) {
    return record(Type::Align, static_cast<uint32_t>(detail::kAlignRoot), contents);
  }

  // Chooses by the named group, which must start earlier, or else by the enclosing one.
  template <class Broken, class Flat = Doc>
  Doc if_break(const Broken& broken, const Flat& flat = {}, GroupId id = {}) {
    return make_if_break(part(broken), part(flat), id);
  }
  // The first state that fits up to its first forced break, else the last one, broken. Forced breaks in the
  // states do not break the enclosing groups.
  Doc choice(std::initializer_list<Doc> states);
  // Items alternate with separators; a separator breaks only if the next item does not fit.
  Doc fill(std::span<const Doc> parts);
  // Held back until just before the next line break.
  Doc line_suffix(Doc contents);
  Doc sequence(std::span<const Doc> parts);
  // A copy of a document without forced breaks that stays on one line.
  Doc flattened(Doc doc);

  // `count` items with a hard line between them, each built by the printer's Expander when it is reached and
  // freed when it is printed. A hard line must come before it, and a line break after, unless it is the root.
  Doc deferred(uint32_t count, uint32_t token);
  // Stands for the document that the printer's Expander builds from `token` and `index`, which it is asked to
  // do only if `flat` does not fit. That document must be `flat` when on one line, have no forced break, and
  // have no line outside its groups.
  Doc draft(Doc flat, uint32_t token, uint32_t index);

  // The same document, with a number that `label_of` gives back. Documents that hold it have no label.
  Doc labelled(uint32_t label, Doc contents);
  // Zero if there is none.
  uint32_t label_of(Doc doc) const {
    return (header(doc) & detail::kLabelled) != 0 ? words_[doc.bits + 3] : 0;
  }

  bool will_break(Doc doc) const { return (header(doc) & detail::kWillBreak) != 0; }
  bool can_break(Doc doc) const { return (header(doc) & detail::kHasLine) != 0; }
  // Whether the document is nothing but text.
  bool is_text(Doc doc) const { return (header(doc) & detail::kInherited) == 0; }
  // Columns when printed on one line, up to about a million.
  uint32_t flat_width(Doc doc) const { return detail::width_of(header(doc)); }

  // Rewinding to an earlier size frees the documents made since.
  size_t size() const { return words_.size(); }
  void rewind(size_t size) { words_.truncate(size); }
  void clear();

  // The rest is for silt's own printers; not a stable interface.

  // Where to write up to `bytes` bytes of printable ASCII, which `take_ascii` then makes a document.
  char* ascii_room(size_t bytes) { return reinterpret_cast<char*>(room(3 + bytes / sizeof(uint32_t)) + 2); }
  Doc take_ascii(size_t size) {
    uint32_t* out = words_.end();
    out[0] = detail::Summary{.width = size}.header(Type::Text);
    out[1] = static_cast<uint32_t>(size);
    return commit(out + 2 + (size + 3) / 4);
  }
  // The indentation of the deferred item that is being built.
  detail::Margin item_margin() const { return item_margin_; }

 private:
  friend class Engine;
  friend class Parts;
  friend class TextMapper;

  static constexpr size_t kSpareWords = detail::kLineBlock / sizeof(uint32_t);

  uint32_t header(Doc doc) const {
    if ((doc.bits & detail::kImmediate) != 0) return detail::immediate_size(doc) << detail::kWidthShift;
    return words_[doc.bits];
  }
  std::string_view text_of(Doc text) const {
    return {reinterpret_cast<const char*>(words_.data() + text.bits + 2), words_[text.bits + 1]};
  }
  uint32_t* room(size_t words) {
    words_.reserve(words_.size() + words + kSpareWords);
    return words_.end();
  }
  // Keeps the words written from room() up to `end`.
  Doc commit(const uint32_t* end) {
    const Doc doc = {static_cast<uint32_t>(words_.size())};
    words_.extend_reserved(static_cast<size_t>(end - words_.end()));
    return doc;
  }

  static constexpr Doc part(Doc doc) { return doc; }
  template <size_t Size>
  [[gnu::always_inline]] Doc part(const char (&literal)[Size]) {  // NOLINT(modernize-avoid-c-arrays)
    constexpr uint32_t kLength = Size - 1;
    if constexpr (kLength == 0) {
      return kEmpty;
    } else if constexpr (kLength <= 3) {
      uint32_t bits = detail::kImmediate | kLength << 24;
      for (uint32_t i = 0; i < kLength; ++i) bits |= uint32_t{static_cast<uint8_t>(literal[i])} << 8 * i;
      return {bits};
    } else {
      constexpr size_t kWords = 2 + (kLength + 3) / 4;
      uint32_t* out = room(kWords);
      out[0] = kLength << detail::kWidthShift;
      out[1] = kLength;
      std::memcpy(out + 2, literal, kLength);
      return commit(out + kWords);
    }
  }

  template <class... Docs>
  Doc record(Type type, uint32_t extra, Docs... children) {
    uint32_t* out = room(3 + sizeof...(children));
    uint32_t* next = out + 2;
    detail::Summary summary;
    ((summary.add(header(children)), *next = children.bits, next += children.bits != 0), ...);
    out[1] = static_cast<uint32_t>(next - out - 2);
    if (type == Type::Concat && out[1] <= 1) return {out[1] == 0 ? 0 : out[2]};
    out[0] = summary.header(type);
    if (type >= Type::NamedGroup) *next++ = extra;
    return commit(next);
  }
  Doc list(Type type, std::span<const Doc> children);
  Doc choice_among(std::span<const Doc> states);
  Doc make_if_break(Doc broken, Doc flat, GroupId id);
  Doc force_break(Doc group, bool broken) {
    using namespace detail;  // NOLINT(google-build-using-namespace)
    if (broken) words_[group.bits] |= kBroken | kIrregular | kBreaksParent | kWillBreak;
    return group;
  }

  FlatArray<uint32_t> words_;
  FlatArray<Doc> scratch_;
  detail::Margin item_margin_;
};

// Gathers a run of documents on the builder's stack. Only the newest live Parts may be added to.
class Parts {
 public:
  explicit Parts(Builder& builder) : builder_(builder), base_(builder.scratch_.size()) {}
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() { builder_.scratch_.truncate(base_); }

  template <class... Items>
  void add(const Items&... items) {
    assert(builder_.scratch_.size() == base_ + size_);
    (builder_.scratch_.push_back(builder_.part(items)), ...);
    size_ += sizeof...(items);
  }
  void truncate(size_t size) {
    assert(builder_.scratch_.size() == base_ + size_);
    builder_.scratch_.truncate(base_ + size);
    size_ = size;
  }

  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  // References and spans are valid until any Parts of the builder grows.
  Doc& operator[](size_t index) { return builder_.scratch_[base_ + index]; }
  std::span<const Doc> items() const { return {builder_.scratch_.data() + base_, size_}; }
  Doc concat() const { return builder_.sequence(items()); }
  Doc concat(size_t from, size_t to) const { return builder_.sequence(items().subspan(from, to - from)); }

 private:
  Builder& builder_;
  size_t base_;
  size_t size_ = 0;
};

// Builds the items of deferred documents, and what drafts stand for.
class Expander {
 public:
  virtual Doc expand(uint32_t token, uint32_t index) = 0;

 protected:
  ~Expander() = default;
};

struct PrintOptions {
  // Widths above a million count as unlimited.
  uint32_t width = 80;
  uint32_t tab_width = 2;
  bool use_tabs = false;
  Expander* expander = nullptr;
};

class Engine;

// Lays documents out, reusing its memory from one to the next.
class Printer {
 public:
  Printer();
  Printer(Printer&&) noexcept;
  Printer& operator=(Printer&&) noexcept;
  ~Printer();

  // The text, with "\n" line ends, is valid until the next call.
  std::string_view print(Builder& builder, Doc doc, const PrintOptions& options = {});
  // The byte offset in the last text of each kMark that was printed.
  std::span<const uint32_t> marks() const;

 private:
  std::unique_ptr<Engine> engine_;
};

}  // namespace silt::doc
