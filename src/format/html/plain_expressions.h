#pragma once

// Most bound values are a name, a short call or one comparison, and are formatted already. Knowing so saves
// parsing them.

#include <string_view>

namespace silt::format::html {

// Whether Vue's and Angular's printers give this very text on one line, if it parses. Its strings are in
// single quotes, as in an attribute. False is always correct.
bool is_plain_expression(std::string_view code);

}  // namespace silt::format::html
