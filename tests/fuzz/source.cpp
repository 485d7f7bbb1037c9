// Parses, checks, serialises and formats any text. The first byte picks the language, the second the options.

#include <algorithm>
#include <map>

#include "require.h"
#include "silt/check.h"
#include "silt/format.h"
#include "silt/serialize.h"
#include "silt/visit.h"
#include "syntax/serialize/json_writer.h"
#include "syntax/verifier.h"

namespace silt::fuzz {
namespace {

using Dialect = FormatOptions::Parser;

constexpr std::pair<std::string_view, Dialect> kFiles[] = {
    {"a.js", Dialect::Babel},        {"a.ts", Dialect::TypeScript},
    {"a.tsx", Dialect::TypeScript},  {"a.cjs", Dialect::Babel},
    {"a.json", Dialect::Json},       {"a.json5", Dialect::Json5},
    {"a.d.ts", Dialect::TypeScript}, {"package.json", Dialect::JsonStringify}};

FormatOptions options_from(Dialect dialect, uint8_t bits, uint32_t size) {
  const auto has = [bits](unsigned bit) { return (bits >> bit & 1U) != 0; };
  FormatOptions options = {.parser = dialect, .verify = true};
  if (has(0)) options.print_width = 20;
  options.semi = !has(1);
  options.single_quote = options.jsx_single_quote = options.use_tabs = has(2);
  options.experimental_ternaries = has(3);
  if (has(4)) {
    options.arrow_parens = FormatOptions::ArrowParens::Avoid;
    options.quote_props = FormatOptions::QuoteProps::Consistent;
    options.experimental_operator_position = FormatOptions::OperatorPosition::Start;
  }
  options.insert_pragma = has(5);
  if (has(6)) options.cursor_offset = size / 2;
  if (has(7)) {
    options.range_start = size / 3;
    options.range_end = size - size / 3;
  }
  return options;
}

void require_within(const Diagnostic& error, std::string_view text) {
  require(error.span.start <= error.span.end && error.span.end <= text.size() && !error.message.empty(),
          "An error is out of place: " + error.message);
  code_frame(text, error.span);
}

// Returns whether the text is a valid program.
bool exercise_syntax(const SourceText& source, std::string_view path, Tree& tree) {
  static Parser parser;
  static Checker checker;
  const std::vector<Diagnostic> errors = parser.parse(source, ParseOptions::for_path(path), tree);
  for (const Diagnostic& error : errors) require_within(error, source.view());
  if (errors.empty()) {
    const LoadResult loaded = read_tree_file(to_tree_file(tree));
    require(loaded.tree.has_value(), loaded.error);
    require(to_estree(*loaded.tree) == to_estree(tree), "The tree file holds another tree.");
  }
  const std::vector<Diagnostic> all_errors = checker.check(source, CheckOptions::for_path(path));
  for (const Diagnostic& error : all_errors) require_within(error, source.view());
  require(errors.empty() || !all_errors.empty(), "Recovery lost an error.");
  return all_errors.empty();
}

// Leaving a valid program alone is safe, so the run goes on. Each cause shows its shortest input so far.
void report_refusal(const Diagnostic& error, const Tree& tree, std::string_view path, uint8_t option_bits) {
  static std::map<std::string, size_t> shortest;
  std::string cause = error.message;
  Kind innermost = Kind::None;
  const auto enter = [&](Node node) {
    const bool covers = node.start() <= error.span.start && error.span.end <= node.end();
    if (covers) innermost = node.kind();
    return covers;
  };
  walk(tree.root(), enter, [](Node) {});
  cause.append(" In ").append(kind_name(innermost));
  size_t& size = shortest.try_emplace(cause, SIZE_MAX).first->second;
  if (tree.source().size() >= size) return;
  size = tree.source().size();
  std::string quoted;
  append_json_string(quoted, tree.source());
  std::fprintf(stderr, "REFUSED\t%s\t%s\t%u\t%s\n", cause.c_str(), path.data(), option_bits, quoted.c_str());
}

void run(uint8_t file, uint8_t option_bits, std::string_view text) {
  static Tree tree;
  static Formatter formatter;
  const auto [path, dialect] = kFiles[file % std::size(kFiles)];
  const SourceText source(text);
  const bool is_script = dialect == Dialect::Babel || dialect == Dialect::TypeScript;
  const bool is_valid = is_script && exercise_syntax(source, path, tree);
  const FormatResult result =
      formatter.format(source, options_from(dialect, option_bits, static_cast<uint32_t>(text.size())), path);
  if (!result.error) return;
  require_within(*result.error, text);
  if (is_valid) report_refusal(*result.error, tree, path, option_bits);
}

}  // namespace
}  // namespace silt::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (size >= 2) silt::fuzz::run(data[0], data[1], {reinterpret_cast<const char*>(data) + 2, size - 2});
  return 0;
}
