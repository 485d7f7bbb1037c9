#pragma once

#include <memory>

#include "silt/parse.h"

namespace silt {

namespace syntax {
struct GrammarScratch;
}

// Like Parser, but draws the line about where Prettier's parsers do. It reads some faulty code that has a
// clear layout, such as `f() = 1`, and refuses some that Parser leaves to the semantic layer, such as
// `/a/gg`. Its trees are for printing only: they need not pass verify_tree(). docs/parse.md lists the
// differences.
class FormatParser {
 public:
  FormatParser();
  ~FormatParser();

  std::vector<Diagnostic> parse(const SourceText& source, const ParseOptions& options, Tree& tree);
  // A text that is one expression, which becomes all of the program's body.
  std::vector<Diagnostic> parse_expression(const SourceText& source, const ParseOptions& options, Tree& tree);
  // The parent of each node, which the last parse, one without errors, found. It is valid until the next.
  SideTable<NodeId, NodeId> parents();

 private:
  std::unique_ptr<syntax::GrammarScratch> scratch_;
};

}  // namespace silt
