#pragma once

#include "format/js/printer.h"

namespace silt::js {

// Whether `comment`, such as "/* HTML */", leads the template, or the statement or cast that it starts.
inline bool has_language_comment(const Context& context, Template node, std::string_view comment) {
  const auto is_marked = [&](Node owner) {
    return context.any_comment(owner, kLeading,
                               [&](const AttachedComment& each) { return context.text_of(each) == comment; });
  };
  const Node parent = context.parent(node);
  return is_marked(node) || (parent.is<ExpressionStatement, Cast>() && is_marked(parent));
}

}  // namespace silt::js
