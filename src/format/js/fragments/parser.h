#pragma once

// The pieces of scripts that stand in markup. Each becomes a Program, whose body is:
//
//   an expression                                 the expression
//   an event handler                              its statements; for Vue, its expression if it is just one
//   parameters, loop variables, type parameters   a function declaration that has them
//   an Angular action                             its expressions
//   Angular's microsyntax                         its clauses; see angular_parser.h

#include <optional>

#include "format/core/job.h"
#include "syntax/format_parser.h"

namespace silt::js {

class FragmentParser {
 public:
  // The tree may refer to a text of this object, until the next call. A fault has no position, since a
  // fragment that does not parse stays as it is written.
  bool parse(const SourceText& source, const format::Job& job, Tree& tree);

 private:
  bool parse_as(format::Fragment fragment, const SourceText& source, const ParseOptions& options, Tree& tree);
  bool parse_script(const SourceText& source, const ParseOptions& options, Tree& tree);
  bool parse_in_function(std::string_view before, std::string_view text, std::string_view after,
                         const ParseOptions& options, Tree& tree);

  FormatParser parser_;
  SourceText function_;
  FlatArray<NodeId> items_;
};

// For `--verify`: makes the tree of `a();` that of the expression `a()`, which is how it is printed.
void unwrap_lone_statement(Tree& tree);

}  // namespace silt::js
