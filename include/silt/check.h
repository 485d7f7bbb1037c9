#pragma once

// Syntax errors, ECMAScript's early errors and TypeScript's grammar errors. Types are not checked.

#include <memory>
#include <string_view>
#include <vector>

#include "silt/parse.h"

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
  Checker();
  Checker(Checker&&) noexcept;
  Checker& operator=(Checker&&) noexcept;
  ~Checker();

  // Returns the errors in source order.
  std::vector<Diagnostic> check(const SourceText& source, const CheckOptions& options);
  // For a tree that parsed without errors: those that the parser leaves to a later pass, in source order.
  // Some rules read the source, so check a rewritten tree by its formatted text.
  std::vector<Diagnostic> check(const Tree& tree, const CheckOptions& options);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace silt
