// Arrays, array patterns and tuple types.

#include <algorithm>

#include "format/js/printer.h"

namespace silt::js {

Doc Printer::print_array(Node node, NodeList elements) {
  if (elements.empty()) {
    const Doc comments = dangling_in_brackets(node);
    return comments ? group("[", comments, "]") : concat("[]");
  }
  const Node last = elements.back();
  const Doc comma = last.is<Hole>() ? concat(",") : when(!last.is<RestElement>(), es5_comma());
  if (is_number_list(node)) {
    const GroupId id = group_id();
    const Doc numbers = fill_numbers(elements, comma ? if_break(",", "", id) : kEmpty);
    return named_group(id, false, "[", indent(kSoftLine, numbers), kSoftLine, "]");
  }
  const Doc items = array_items(elements);
  return group_broken_if(is_table(elements) && !in_test_table_, "[",
                         indent(kSoftLine, items, comma, dangling_comments(node)), kSoftLine, "]");
}

Doc Printer::array_items(NodeList elements) {
  Parts parts(*this);
  for (uint32_t i = 0; i < elements.size(); ++i) {
    const Node element = elements[i];
    const bool is_hole = element.is<Hole>();
    const Doc printed = is_hole ? kEmpty : print_item(element);
    parts.add(is_text(printed) ? printed : group(printed));
    if (i + 1 < elements.size())
      parts.add(",", kLine, when(!is_hole && blank_line_after_element(element), kSoftLine));
  }
  return parts.concat();
}

Doc Printer::fill_numbers(NodeList elements, Doc comma) {
  Parts parts(*this);
  for (uint32_t i = 0; i < elements.size(); ++i) {
    const Doc printed = print(elements[i]);
    if (i + 1 == elements.size()) {
      parts.add(concat(printed, comma));
    } else if (blank_line_after_element(elements[i])) {
      parts.add(concat(printed, ","), concat(kHardLine, kHardLine));
    } else {
      parts.add(concat(printed, ","),
                has_comment(elements[i + 1], kLeading | kLineComment) ? kHardLine : kLine);
    }
  }
  return fill(parts.items());
}

// Numbers fill their lines, unless one has a comment after it.
bool Printer::is_number_list(Node node) const {
  if (!node.is<ArrayExpression>()) return false;
  const NodeList elements = node.as<Array>().elements();
  return !elements.empty() && std::all_of(elements.begin(), elements.end(), [&](Node element) {
    const auto sign = element.try_as<UnaryExpression>();
    const bool is_signed = sign && (sign.op() == Operator::Plus || sign.op() == Operator::Minus) &&
                           sign.argument().is<NumericLiteral>() && !has_comment(sign.argument());
    return (is_signed || element.is<NumericLiteral>()) &&
           !context_.any_comment(element, kTrailing | kLineComment, [&](const AttachedComment& comment) {
             return !trivia().starts_line(comment.span.start);
           });
  });
}

bool Printer::blank_line_after_element(Node element) const {
  if (element.span().size() == 0) return false;
  uint32_t comma = element.end();
  while (trivia().at(comma) != ',') {
    comma = trivia().next_token(comma);
    if (trivia().at(comma) == ')') {
      ++comma;
    } else if (trivia().at(comma) != ',') {
      return false;
    }
  }
  return trivia().next_line_is_blank(comma);
}

}  // namespace silt::js
