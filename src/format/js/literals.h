#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "base/text.h"

#include "format/js/printer.h"

namespace silt::js {

inline bool is_plain_integer(std::string_view raw) { return std::ranges::all_of(raw, is_digit); }

// Lower case, with a digit before the point, and without a needless point, zeros, `+` or exponent.
void normalize_number(std::string_view raw, std::string& out);

// The preferred quote, unless the text has more of it than of the other.
char choose_quote(std::string_view text, bool prefer_single);

Doc print_string(Printer& p, std::string_view raw);
Doc print_directive(Printer& p, std::string_view raw);
Doc print_number(Printer& p, std::string_view raw);
Doc print_lowercase(Printer& p, std::string_view raw);
Doc print_regex(Printer& p, std::string_view raw);

}  // namespace silt::js
