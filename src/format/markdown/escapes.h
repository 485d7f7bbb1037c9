#pragma once

// Backslash escapes and character references.

#include <string>
#include <string_view>

namespace silt::markdown {

// The end of the `&name;`, `&#9;` or `&#x9;` at `offset`, whether or not the name is known, or kNone.
size_t scan_character_reference(std::string_view text, size_t offset);
// Appends what such a reference stands for. False if its name is unknown.
bool append_referenced(std::string& out, std::string_view reference);
// Appends `text` with its escapes and references replaced by what they stand for.
void append_unescaped(std::string& out, std::string_view text);
// The same as a view, of `text` if it has nothing to replace and else of `buffer`.
std::string_view unescaped(std::string_view text, std::string& buffer);

}  // namespace silt::markdown
