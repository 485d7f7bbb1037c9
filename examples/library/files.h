#pragma once

// What the examples share: reading a file, reporting an error and printing a tree.

#include <silt/format.h>
#include <silt/parse.h>

#include <fstream>
#include <iostream>
#include <optional>
#include <sstream>
#include <string>

inline std::optional<std::string> read_text(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) {
    std::cerr << path << ": cannot be read\n";
    return std::nullopt;
  }
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

inline void report(const std::string& path, std::string_view source, const silt::Diagnostic& error) {
  const silt::LineColumn at = silt::locate(source, error.span.start);
  std::cerr << path << ':' << at.line << ':' << at.column << ": " << error.message << '\n';
}

// Reports why, if there is no tree.
inline std::optional<silt::Tree> parse_file(const std::string& path) {
  const std::optional<std::string> text = read_text(path);
  if (!text) return std::nullopt;
  silt::ParseResult parsed = silt::parse(*text, silt::ParseOptions::for_path(path));
  if (parsed.errors.empty()) return std::move(parsed.tree);
  report(path, *text, parsed.errors.front());
  return std::nullopt;
}

// Prints the tree, unless rewriting it ended in `error`. Returns the exit code.
inline int print_rewritten(const std::string& path, const silt::Tree& tree,
                           const std::optional<silt::Diagnostic>& error) {
  silt::Formatter formatter;
  const silt::FormatResult result =
      error ? silt::FormatResult{.error = error} : formatter.format(tree, {}, path);
  if (result.error) report(path, tree.source(), *result.error);
  std::cout << result.text;
  return result.error ? 1 : 0;
}
