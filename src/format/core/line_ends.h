#pragma once

// Formatting works on text with "\n" line ends and no byte order mark. These go there and back.

#include <string>
#include <string_view>
#include <vector>

#include "silt/format.h"

namespace silt::format {

bool is_normal(std::string_view text);
// `text` without a byte order mark, and with "\n" for each "\r\n" and "\r".
void normalize(std::string_view text, SourceText& out);
// The offsets of the bytes that the normal form lacks, in ascending order.
std::vector<uint32_t> removed_by_normalizing(std::string_view text);
// Byte offsets between a text and its normal form.
uint32_t to_normal_offset(std::string_view text, size_t offset);
uint32_t from_normal_offset(std::string_view text, uint32_t offset);

// The line end to write, given the original text.
std::string_view choose_line_end(FormatOptions::EndOfLine option, std::string_view text);
void append_with_line_ends(std::string& out, std::string_view text, std::string_view line_end);

}  // namespace silt::format
