#include "workspace/problem.h"

#include "workspace/text.h"

namespace silt::workspace {

Failure bad_settings(std::string_view path, std::string_view reason) {
  return {Problem::Kind::Settings, concat("Invalid configuration in \"", path, "\":\n", reason)};
}

Failure bad_settings(std::string_view path, std::string_view text, const Diagnostic& fault) {
  return bad_settings(
      path, concat(describe_fault(text, fault.span, fault.message), '\n', code_frame(text, fault.span)));
}

std::string describe_fault(std::string_view source, Span span, std::string_view message) {
  const LineColumn place = locate(source, span.start);
  return concat(message, " (", std::to_string(place.line), ':', std::to_string(place.column), ')');
}

}  // namespace silt::workspace
