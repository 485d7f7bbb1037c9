// Formats and verifies any text in any language. The first byte picks the parser, the second the options.

#include "require.h"
#include "silt/format.h"

namespace silt::fuzz {
namespace {

constexpr unsigned kParserCount = static_cast<unsigned>(FormatOptions::Parser::Glimmer) + 1;

FormatOptions options_from(uint8_t parser, uint8_t bits, uint32_t size) {
  const auto has = [bits](unsigned bit) { return (bits >> bit & 1U) != 0; };
  FormatOptions options = {.parser = static_cast<FormatOptions::Parser>(parser % kParserCount),
                           .verify = true};
  if (has(0)) options.print_width = 20;
  options.single_quote = options.use_tabs = options.bracket_same_line = has(1);
  if (has(2)) options.prose_wrap = FormatOptions::ProseWrap::Always;
  if (has(3)) options.html_whitespace_sensitivity = FormatOptions::HtmlWhitespace::Strict;
  options.vue_indent_script_and_style = options.check_ignore_pragma = has(4);
  options.insert_pragma = has(5);
  if (has(6)) options.cursor_offset = size / 2;
  if (has(7)) {
    options.range_start = size / 3;
    options.range_end = size - size / 3;
  }
  return options;
}

void run(uint8_t parser, uint8_t option_bits, std::string_view text) {
  static Formatter formatter;
  const SourceText source(text);
  const FormatOptions options = options_from(parser, option_bits, static_cast<uint32_t>(text.size()));
  const FormatResult result = formatter.format(source, options);
  if (!result.error) return;
  const Diagnostic& error = *result.error;
  require(error.span.start <= error.span.end && error.span.end <= text.size() && !error.message.empty(),
          "An error is out of place: " + error.message);
  code_frame(text, error.span);
}

}  // namespace
}  // namespace silt::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (size >= 2) silt::fuzz::run(data[0], data[1], {reinterpret_cast<const char*>(data) + 2, size - 2});
  return 0;
}
