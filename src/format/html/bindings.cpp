#include "format/html/bindings.h"

namespace silt::format::html {

std::optional<Doc> build_vue_attribute(Context&, const Binding&) { return std::nullopt; }
std::optional<Doc> build_angular_attribute(Context&, const Binding&) { return std::nullopt; }
std::optional<Doc> build_event_handler(Context&, std::string_view) { return std::nullopt; }
std::optional<Doc> build_interpolated(Context&, std::string_view) { return std::nullopt; }
std::optional<Doc> build_block_parameters(Context&, std::string_view, std::string_view) { return std::nullopt; }
std::optional<Doc> build_let_value(Context&, std::string_view) { return std::nullopt; }

}  // namespace silt::format::html
