#pragma once

// Scans of text that a tree holds, and so is followed by padding.

#include "base/bytes16.h"
#include "format/html/characters.h"

namespace silt::format::html {

inline Bytes16 breaks_and_tabs(Bytes16 bytes) {
  return bytes.in_range('\t', '\n') | bytes.in_range('\f', '\r');
}
inline Bytes16 spaces(Bytes16 bytes) { return bytes.equals(' ') | breaks_and_tabs(bytes); }

// The offset of the first byte that `find`, given the address of sixteen, has a bit for, or the text's size.
template <class Find>
size_t find_in(std::string_view text, Find find) {
  for (size_t at = 0; at < text.size(); at += Bytes16::kSize) {
    if (const Bytes16::Bits found = find(text.data() + at)) return std::min(at + found.first(), text.size());
  }
  return text.size();
}

inline size_t find_in(std::string_view text, char wanted) {
  return find_in(text, [=](const char* at) { return Bytes16::load(at).equals(wanted).bits(); });
}

inline size_t count_leading_spaces(std::string_view text) {
  return find_in(text, [](const char* at) { return spaces(Bytes16::load(at)).clear_bits(); });
}

// These take from the start of a text that has no white space at its ends, and leave such a text.

template <class Find>
std::string_view take_up_to(std::string_view& text, Find find) {
  const std::string_view taken = text.substr(0, find_in(text, find));
  text.remove_prefix(taken.size());
  text.remove_prefix(count_leading_spaces(text));
  return taken;
}

inline std::string_view take_next_word(std::string_view& text) {
  return take_up_to(text, [](const char* at) { return spaces(Bytes16::load(at)).bits(); });
}

// Words with one space between each two.
inline std::string_view take_phrase(std::string_view& text) {
  return take_up_to(text, [](const char* at) {
    const Bytes16 bytes = Bytes16::load(at);
    return (breaks_and_tabs(bytes) | (bytes.equals(' ') & spaces(Bytes16::load(at + 1)))).bits();
  });
}

}  // namespace silt::format::html
