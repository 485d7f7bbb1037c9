#pragma once

#include <string>
#include <string_view>

namespace silt::json {

// What the well-formed text of a string, template or name stands for. Lone surrogates take three bytes.
std::string string_value(std::string_view source);
double number_value(std::string_view source);

// Whether JavaScript prints the value of this number as exactly this text.
bool is_shortest_number(std::string_view source);

// Appends `value` in double quotes, escaped as JSON.stringify does.
void append_quoted(std::string& out, std::string_view value);

}  // namespace silt::json
