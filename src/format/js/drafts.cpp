// Where a line of text stands in for a document: see line_writer.h.

#include <algorithm>

#include "base/bytes16.h"
#include "format/js/line_writer.h"

namespace silt::js {

// Whether the source is so short and plain that it is worth trying as a line.
bool Printer::may_draft(Span span) const {
  if (span.size() - 1 >= longest_draft_) return false;
  const char* source = trivia().slice(span.start, span.end).data();
  for (uint32_t done = 0; done < span.size(); done += Bytes16::kSize) {
    const Bytes16::Bits unusual = Bytes16::load(source + done).signed_below(' ').bits();
    if (unusual) return done + unusual.first() >= span.size();
  }
  return true;
}

Doc Printer::drafted(Doc line, Node node, DraftOf part) {
  return line ? draft(line, node.id().index, static_cast<uint32_t>(part)) : kEmpty;
}

Doc Printer::draft_node(Node node, DraftOf part) {
  if (context_.marked(node, kHoldsComment | kIgnored) || !may_draft(node.span())) return kEmpty;
  return drafted(LineWriter(*this).write_node(node), node, part);
}

Doc Printer::print_item(Node node, Doc end) {
  Doc line = is_plain_name(node) || node.is<Literal>() ? kEmpty : draft_node(node, DraftOf::Node);
  if (!line || (has_comment(node) && prints_own_comments(node))) return print_ended(node, end);
  if (end) line = concat(line, end);
  return has_comment(node) ? with_comments(node, line) : line;
}

Doc Printer::draft_signature(Function function) {
  const NodeList params = function.params();
  const Node type_parameters = function.type_parameters();
  const Node first = type_parameters && function.is<ArrowFunctionExpression>() ? type_parameters : params[0];
  const Node last = function.return_type() ? function.return_type() : params.back();
  if (params.empty() || !may_draft({first.start(), last.end()})) return kEmpty;
  if (context_.marked(function, kHoldsComment)) {
    const auto is_commented = [&](Node part) { return context_.marked(part, kAnyComment | kHoldsComment); };
    if (std::any_of(params.begin(), params.end(), is_commented) || is_commented(first) || is_commented(last))
      return kEmpty;
  }
  return drafted(LineWriter(*this).write_signature(function), function, DraftOf::Signature);
}

Doc Printer::elaborate(Node node, DraftOf part) {
  if (part == DraftOf::Node) return print_wrapped(node);
  if (part == DraftOf::Condition) return condition_in_full(node);
  const auto function = node.as<Function>();
  const bool is_arrow = node.is<ArrowFunctionExpression>();
  const Doc parameters = print_parameters(function, {}, is_arrow);
  const Doc return_type = print_return_type(function);
  return is_arrow ? group(parameters, return_type) : group_signature(function, parameters, return_type);
}

}  // namespace silt::js
