#include "base/text.h"

#include "base/unicode.h"

namespace silt {

void make_lowercase(std::string& text) {
  for (char& c : text) c = to_lowercase(c);
}

std::string_view trim_start(std::string_view text) {
  while (!text.empty()) {
    const auto byte = static_cast<uint8_t>(text.front());
    const CodePoint first = byte < 0x80 ? CodePoint{byte, 1} : decode_utf8(text, 0);
    if (!is_white_space(first.value)) break;
    text.remove_prefix(first.bytes);
  }
  return text;
}

std::string_view trim_end(std::string_view text) {
  while (!text.empty()) {
    size_t last = text.size() - 1;
    char32_t value = static_cast<uint8_t>(text[last]);
    if (value >= 0x80) {
      while (last > 0 && (static_cast<uint8_t>(text[last]) & 0xC0U) == 0x80) --last;
      value = decode_utf8(text, last).value;
    }
    if (!is_white_space(value)) break;
    text = text.substr(0, last);
  }
  return text;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string replaced;
  size_t done = 0;
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    replaced.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  if (done > 0) text = replaced.append(text, done);
}

std::string with_line_feeds(std::string_view text) {
  std::string out(text);
  replace_all(out, "\r\n", "\n");
  replace_all(out, "\r", "\n");
  return out;
}

}  // namespace silt
