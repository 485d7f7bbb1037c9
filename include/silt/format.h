#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "silt/source.h"

namespace silt {

class Tree;

namespace format {
class Plugins;
}  // namespace format

// Prettier's options, under its names and with its defaults.
struct FormatOptions {
  // clang-format off
  enum class Parser : uint8_t {
    Babel, TypeScript, Json, Jsonc, Json5, JsonStringify,
    Css, Scss, Less, Yaml, Markdown, Mdx, GraphQL, Html, Vue, Angular, Lwc, Mjml, Glimmer,
  };
  // clang-format on
  enum class QuoteProps : uint8_t { AsNeeded, Consistent, Preserve };
  enum class TrailingComma : uint8_t { All, Es5, None };
  enum class ObjectWrap : uint8_t { Preserve, Collapse };
  enum class ArrowParens : uint8_t { Always, Avoid };
  enum class OperatorPosition : uint8_t { End, Start };
  enum class EndOfLine : uint8_t { Lf, Crlf, Cr, Auto };
  enum class ProseWrap : uint8_t { Preserve, Always, Never };
  enum class HtmlWhitespace : uint8_t { Css, Strict, Ignore };
  enum class EmbeddedFormatting : uint8_t { Auto, Off };

  static constexpr uint32_t kUnlimited = UINT32_MAX;

  Parser parser = Parser::Babel;
  uint32_t print_width = 80;
  uint32_t tab_width = 2;
  bool use_tabs = false;
  bool semi = true;
  bool single_quote = false;
  bool jsx_single_quote = false;
  bool bracket_spacing = true;
  bool bracket_same_line = false;
  bool jsx_bracket_same_line = false;
  bool single_attribute_per_line = false;
  bool experimental_ternaries = false;
  bool require_pragma = false;
  bool insert_pragma = false;
  bool check_ignore_pragma = false;
  QuoteProps quote_props = QuoteProps::AsNeeded;
  TrailingComma trailing_comma = TrailingComma::All;
  ObjectWrap object_wrap = ObjectWrap::Preserve;
  ArrowParens arrow_parens = ArrowParens::Always;
  OperatorPosition experimental_operator_position = OperatorPosition::End;
  EndOfLine end_of_line = EndOfLine::Lf;
  // These three count UTF-16 units, as in Prettier.
  uint32_t range_start = 0;
  uint32_t range_end = kUnlimited;
  std::optional<uint32_t> cursor_offset;

  // Parse the output again, and fail unless its tree and comments are equivalent to the input's.
  bool verify = false;
  // How many threads may share the statements of a file of a megabyte or more.
  uint32_t threads = 1;

  ProseWrap prose_wrap = ProseWrap::Preserve;
  HtmlWhitespace html_whitespace_sensitivity = HtmlWhitespace::Css;
  bool vue_indent_script_and_style = false;
  EmbeddedFormatting embedded_language_formatting = EmbeddedFormatting::Auto;

  // The rest is for silt's own front ends; not a stable interface.
  format::Plugins* plugins = nullptr;
  // The caller asks only whether the result equals the source. The whole source is parsed, but a result that
  // differs may then be incomplete.
  bool only_compare = false;
};

struct FormatResult {
  // Valid until the formatter's next call, and while the source is. Empty if there is an error.
  std::string_view text;
  // Its span is in the source as given.
  std::optional<Diagnostic> error;
  std::optional<uint32_t> cursor_offset;
};

// Formats one file after another and reuses its memory. Use one for each thread.
class Formatter {
 public:
  Formatter();
  Formatter(Formatter&&) noexcept;
  Formatter& operator=(Formatter&&) noexcept;
  ~Formatter();

  // `path` is not opened: its extension selects the dialect, such as TSX.
  FormatResult format(const SourceText& source, const FormatOptions& options, std::string_view path = {});
  // Prints a parsed or rewritten tree. The parser, range, cursor and pragma options do not apply.
  FormatResult format(const Tree& tree, const FormatOptions& options, std::string_view path = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace silt
