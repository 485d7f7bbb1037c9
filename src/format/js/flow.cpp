#include "format/js/flow.h"

#include "format/js/trivia.h"
#include "silt/visit.h"

namespace silt::js {

bool has_flow_pragma(std::string_view text) {
  const auto start =
      static_cast<uint32_t>(text.starts_with("#!") ? std::min(text.find('\n'), text.size()) : 0);
  const std::string_view heading = text.substr(0, Trivia(text).next_token(start));
  for (size_t at = heading.find('@'); at != std::string_view::npos; at = heading.find('@', at + 1)) {
    std::string_view tag = heading.substr(at + 1);
    tag = tag.substr(0, tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    if (tag == "flow" || tag == "noflow") return true;
  }
  return false;
}

std::optional<Span> find_flow_call(const Tree& tree) {
  const Trivia trivia(tree.source());
  bool has_opener = false;
  std::optional<Span> call;
  for_each<ast::BinaryExpression>(tree.root(), [&](ast::BinaryExpression node) {
    const std::string_view op = spelling(node.op());
    has_opener |= op.starts_with('<');
    if (call || !op.ends_with('>')) return;
    uint32_t at = trivia.next_token(node.left().end());
    while (trivia.at(at) == ')') at = trivia.next_token(at + 1);
    if (trivia.next_char(at + static_cast<uint32_t>(op.size())) == '(') call = node.span();
  });
  return has_opener ? call : std::nullopt;
}

}  // namespace silt::js
