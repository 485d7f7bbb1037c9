#pragma once

// Angular's expressions, which look like JavaScript's but have a smaller grammar, other precedences and few
// reserved words. They are read with the same lexer into the same kinds of node, of which these stand for
// what JavaScript lacks:
//
//   a | b          BinaryExpression with the operator `|`
//   a | b: c : d   the same, whose right side is a SequenceExpression of the name and the arguments
//   let a = b      VariableDeclarator, in microsyntax
//   key: a         LabeledStatement, in microsyntax, whose body is the expression
//   a as b         ExportSpecifier, in microsyntax

#include "format/core/job.h"
#include "silt/tree.h"

namespace silt::js {

// `items` is memory to reuse.
bool parse_angular(const SourceText& source, format::Fragment fragment, FlatArray<NodeId>& items, Tree& tree);

}  // namespace silt::js
