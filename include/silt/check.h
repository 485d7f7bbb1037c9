#pragma once

// Syntax errors, ECMAScript's early errors and TypeScript's grammar errors. Types are not checked.

#include <vector>

#include "silt/parse.h"
#include "silt/semantic.h"

namespace silt {

struct CheckOptions {
  // With SourceType::Either, a file without imports or exports may be a module or a CommonJS script.
  ParseOptions parse;
  // A script is the body of a function, as in Node.js: `return` and `new.target` may stand at the top.
  bool commonjs = false;

  // The options that a file's name implies.
  static CheckOptions for_path(std::string_view path);
};

// Checks one file after another and reuses its memory. Use one for each thread.
class Checker {
 public:
  // Returns the errors in source order.
  std::vector<Diagnostic> check(const SourceText& source, const CheckOptions& options);

 private:
  std::vector<Diagnostic> check_as(const SourceText& source, CheckOptions options);

  Parser parser_;
  Tree tree_;
  Semantic semantic_;
};

// The errors that the parser leaves to a later pass, in source order. `semantic` must describe `tree`.
std::vector<Diagnostic> find_early_errors(const Tree& tree, const Semantic& semantic,
                                          const CheckOptions& options = {});

}  // namespace silt
