#pragma once

// What the languages share whose comments run from `#` to the end of the line.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/core/pragma.h"
#include "silt/source.h"

namespace silt::format {

// Whether the text starts with a line such as `# @format`.
bool has_hash_pragma(std::string_view text, Pragma pragma);
std::string insert_hash_pragma(std::string_view text);

bool is_ignore_comment(std::string_view comment);

// Whether the comment at `offset` starts a line under a blank one.
bool follows_blank_line(std::string_view source, uint32_t offset);

// A comment that only one of the lists has, whatever their order. `before` holds parts of `source`.
std::optional<Diagnostic> find_changed_comment(std::string_view source, std::vector<std::string_view> before,
                                               std::vector<std::string_view> after);

}  // namespace silt::format
