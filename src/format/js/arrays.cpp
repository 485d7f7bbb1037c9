#include "format/js/arrays.h"

#include <algorithm>

#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

Doc array_items(Printer& p, NodeList elements) {
  Parts parts(p.docs());
  for (uint32_t i = 0; i < elements.size(); ++i) {
    const Node element = elements[i];
    const bool is_hole = element.is<Hole>();
    const Doc printed = is_hole ? kEmpty : print_item(p, element);
    parts.add(p.is_text(printed) ? printed : p.group(printed));
    if (i + 1 < elements.size())
      parts.add(",", kLine, p.when(!is_hole && blank_line_after_element(p, element), kSoftLine));
  }
  return parts.concat();
}

Doc fill_numbers(Printer& p, NodeList elements, Doc comma) {
  Parts parts(p.docs());
  for (uint32_t i = 0; i < elements.size(); ++i) {
    const Doc printed = print(p, elements[i]);
    if (i + 1 == elements.size()) {
      parts.add(p.concat(printed, comma));
    } else if (blank_line_after_element(p, elements[i])) {
      parts.add(p.concat(printed, ","), p.concat(kHardLine, kHardLine));
    } else {
      parts.add(p.concat(printed, ","),
                p.has_comment(elements[i + 1], kLeading | kLineComment) ? kHardLine : kLine);
    }
  }
  return p.fill(parts.items());
}

}  // namespace

bool blank_line_after_element(const Printer& p, Node element) {
  if (element.span().size() == 0) return false;
  uint32_t comma = element.end();
  while (p.trivia().at(comma) != ',') {
    comma = p.trivia().next_token(comma);
    if (p.trivia().at(comma) == ')') {
      ++comma;
    } else if (p.trivia().at(comma) != ',') {
      return false;
    }
  }
  return p.trivia().next_line_is_blank(comma);
}

Doc print_array(Printer& p, Node node, NodeList elements) {
  if (elements.empty()) {
    const Doc comments = dangling_in_brackets(p, node);
    return comments ? p.group("[", comments, "]") : p.concat("[]");
  }
  const Node last = elements.back();
  const Doc comma = last.is<Hole>() ? p.concat(",") : p.when(!last.is<RestElement>(), p.es5_comma());
  if (is_number_list(p, node)) {
    const GroupId id = p.group_id();
    const Doc numbers = fill_numbers(p, elements, comma ? p.if_break(",", "", id) : kEmpty);
    return p.named_group(id, false, "[", p.indent(kSoftLine, numbers), kSoftLine, "]");
  }
  const bool broken = is_table(elements) && !p.in_test_table;
  if (broken && is_worth_deferring(p, node, elements))
    return p.concat("[", p.indent(kHardLine, p.items_of(node, elements.size())), kHardLine, "]");
  const Doc items = array_items(p, elements);
  return p.group_broken_if(broken, "[", p.indent(kSoftLine, items, comma, dangling_comments(p, node)),
                           kSoftLine, "]");
}

bool is_worth_deferring(const Printer& p, Node list, NodeList items) {
  constexpr uint32_t kFewest = 64;
  return items.size() >= kFewest && list.is<ArrayExpression, ObjectExpression>() &&
         !p.has_comment(list, kDangling);
}

Doc list_item(Printer& p, Node list, uint32_t index) {
  const NodeList items = items_in(list);
  const Node item = items[index];
  const Doc printed = list.is<Array>() ? p.group(print_item(p, item)) : print_item(p, item);
  if (index + 1 == items.size()) return p.concat(printed, p.when(bool(p.es5_comma()), ","));
  const bool blank_line =
      list.is<Array>() ? blank_line_after_element(p, item) : p.context.blank_line_follows(item);
  return p.concat(printed, ",", p.when(blank_line, kHardLine));
}

// Numbers fill their lines, unless one has a comment after it.
bool is_number_list(const Printer& p, Node node) {
  if (!node.is<ArrayExpression>()) return false;
  const NodeList elements = node.as<Array>().elements();
  return !elements.empty() && std::all_of(elements.begin(), elements.end(), [&](Node element) {
    const auto sign = element.try_as<UnaryExpression>();
    const bool is_signed = sign && (sign.op() == Operator::Plus || sign.op() == Operator::Minus) &&
                           sign.argument().is<NumericLiteral>() && !p.has_comment(sign.argument());
    return (is_signed || element.is<NumericLiteral>()) &&
           !p.context.any_comment(element, kTrailing | kLineComment, [&](const AttachedComment& comment) {
             return !p.trivia().starts_line(comment.span.start);
           });
  });
}

}  // namespace silt::js
