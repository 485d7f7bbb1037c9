#pragma once

// What is known about HTML's elements by their names.

#include <cstdint>
#include <string_view>

namespace silt::format::html {

// CSS's `display`, as far as it decides which white space matters.
enum class Display : uint8_t {
  Inline,       // all of it does
  InlineBlock,  // not that at the edges of its content
  Block,        // nor that around it
  Table,        // a block with each child on a line of its own
  None,         // none inside it does
};

struct Tag {
  enum Trait : uint16_t {
    kVoid = 1 << 0,             // has no content and no end tag
    kRawText = 1 << 1,          // its content is text up to its end tag
    kCode = 1 << 2,             // its content is in another language
    kPreformatted = 1 << 3,     // all white space in it is shown
    kDropsLineFeed = 1 << 4,    // a line feed right after its start tag is not content
    kEndsWithParent = 1 << 5,   // may leave out its end tag before its parent's
    kStartsNamespace = 1 << 6,  // `svg` and `math`
    kListsChildren = 1 << 7,    // each child gets a line of its own
    kBreaksContent = 1 << 8,    // its content never shares a line with its tags
    kStandsAlone = 1 << 9,      // the white space around it becomes line breaks
  };

  std::string_view name;
  Display display = Display::Inline;
  uint16_t traits = 0;
  // Lists of words: its attributes apart from the global ones, and the start tags that imply its end tag.
  std::string_view attributes;
  std::string_view ended_by;

  bool is(Trait trait) const { return (traits & trait) != 0; }
};

// Stands for every element that HTML does not define.
inline constexpr Tag kUnknownTag = {};

// The tag of this name in any case, or `kUnknownTag`.
const Tag& find_tag(std::string_view name);

// These take names in lower case.
bool has_attribute(const Tag& tag, std::string_view name);
bool is_event_handler(std::string_view attribute);

}  // namespace silt::format::html
