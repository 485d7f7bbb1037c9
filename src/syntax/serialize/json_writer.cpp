#include "syntax/serialize/json_writer.h"

#include "base/unicode.h"

namespace silt {

namespace {

void append_unit_escape(std::string& out, unsigned unit) {
  out += "\\u";
  for (int shift = 12; shift >= 0; shift -= 4) out += "0123456789abcdef"[unit >> shift & 15];
}

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  for (size_t offset = 0; offset < text.size();) {
    const char byte = text[offset];
    if (byte == '\xED' && offset + 2 < text.size() && (text[offset + 1] & 0xE0) == 0xA0) {
      append_unit_escape(out, 0xD000 | (text[offset + 1] & 0x3F) << 6 | (text[offset + 2] & 0x3F));
      offset += 3;
      continue;
    }
    const auto [value, bytes] = decode_utf8(text, offset);
    offset += bytes;
    if (byte == '"' || byte == '\\') {
      out += {'\\', byte};
    } else if (byte == '\n' || byte == '\r' || byte == '\t') {
      out += {'\\', byte == '\n' ? 'n' : byte == '\r' ? 'r' : 't'};
    } else if (value < ' ' || (value >= 0x7F && value < 0xA0)) {
      append_unit_escape(out, value);
    } else {
      append_utf8(out, value);
    }
  }
  out += '"';
}

}  // namespace silt
