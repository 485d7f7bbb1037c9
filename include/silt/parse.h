#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "silt/tree.h"

namespace silt {

enum class SourceType : uint8_t {
  Either,  // a module if it parses as one, else a script; `return` is allowed at the top level
  Script,
  Module,
};

struct ParseOptions {
  Language language = Language::JavaScript;
  SourceType source_type = SourceType::Either;
  bool jsx = true;
  bool declaration_file = false;
  // Go on after an error to report further ones. The tree then leaves out what did not parse.
  bool recover = false;

  // The options that a file's name implies; JavaScript with JSX for an unknown extension.
  static ParseOptions for_path(std::string_view path);
};

// Parses one file after another and reuses its memory. Use one for each thread.
class Parser {
 public:
  Parser();
  Parser(Parser&&) noexcept;
  Parser& operator=(Parser&&) noexcept;
  ~Parser();

  // Replaces `tree`, which refers to `source` from then on. Returns the syntax errors.
  std::vector<Diagnostic> parse(const SourceText& source, const ParseOptions& options, Tree& tree);

 private:
  struct Scratch;
  std::unique_ptr<Scratch> scratch_;
};

struct ParseResult {
  Tree tree;
  std::vector<Diagnostic> errors;
};

// Parses a copy of `source`, which the tree owns.
ParseResult parse(std::string_view source, const ParseOptions& options = {});

}  // namespace silt
