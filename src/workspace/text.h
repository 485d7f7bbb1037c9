#pragma once

#include <memory_resource>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace silt::workspace {

template <class... Parts>
void append(std::string& out, const Parts&... parts) {
  ((out += parts), ...);
}

template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string out;
  append(out, parts...);
  return out;
}

// A copy that lasts as long as `memory`, with a zero byte after it.
inline std::string_view keep(std::pmr::memory_resource& memory, std::string_view text) {
  char* const copy = static_cast<char*>(memory.allocate(text.size() + 1, 1));
  copy[text.copy(copy, text.size())] = '\0';
  return {copy, text.size()};
}

// Removes and returns what comes before the first `separator`, or all of `text` if there is none.
inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

inline std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) parts.push_back(take_until(text, separator));
  return parts;
}

constexpr bool is_control(char32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }

inline std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  make_lowercase(lower);
  return lower;
}

}  // namespace silt::workspace
