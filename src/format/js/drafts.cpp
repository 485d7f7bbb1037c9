#include "format/js/drafts.h"

#include <algorithm>

#include "base/bytes16.h"
#include "format/js/comments.h"
#include "format/js/functions.h"
#include "format/js/line_writer.h"
#include "format/js/print.h"
#include "format/js/statements.h"

namespace silt::js {

namespace {

// Whether the source is so short and plain that it is worth trying as a line.
bool may_draft(const Printer& p, Span span) {
  if (span.size() - 1 >= p.longest_draft) return false;
  const char* source = p.trivia().slice(span.start, span.end).data();
  for (uint32_t done = 0; done < span.size(); done += Bytes16::kSize) {
    const Bytes16::Bits unusual = Bytes16::load(source + done).signed_below(' ').bits();
    if (unusual) return done + unusual.first() >= span.size();
  }
  return true;
}

Doc drafted(Printer& p, Doc line, Node node, DraftOf part) {
  return line ? p.docs().draft(line, node.id().index, static_cast<uint32_t>(part)) : kEmpty;
}

}  // namespace

Doc draft_node(Printer& p, Node node, DraftOf part) {
  if (p.context.marked(node, kHoldsComment | kIgnored) || !may_draft(p, node.span())) return kEmpty;
  return drafted(p, LineWriter(p).write_node(node), node, part);
}

Doc print_item(Printer& p, Node node, Doc end) {
  Doc line = is_plain_name(node) || node.is<Literal>() ? kEmpty : draft_node(p, node, DraftOf::Node);
  if (!line || (p.has_comment(node) && prints_own_comments(p, node))) return print_ended(p, node, end);
  if (end) line = p.concat(line, end);
  return p.has_comment(node) ? with_comments(p, node, line) : line;
}

Doc draft_signature(Printer& p, Function function) {
  const NodeList params = function.params();
  const Node type_parameters = function.type_parameters();
  const Node first = type_parameters && function.is<ArrowFunctionExpression>() ? type_parameters : params[0];
  const Node last = function.return_type() ? function.return_type() : params.back();
  if (params.empty() || !may_draft(p, {first.start(), last.end()})) return kEmpty;
  if (p.context.marked(function, kHoldsComment)) {
    const auto is_commented = [&](Node part) { return p.context.marked(part, kAnyComment | kHoldsComment); };
    if (std::any_of(params.begin(), params.end(), is_commented) || is_commented(first) || is_commented(last))
      return kEmpty;
  }
  return drafted(p, LineWriter(p).write_signature(function), function, DraftOf::Signature);
}

Doc elaborate(Printer& p, Node node, DraftOf part) {
  if (part == DraftOf::Node) return print_wrapped(p, node);
  if (part == DraftOf::Condition) return condition_in_full(p, node);
  const auto function = node.as<Function>();
  const bool is_arrow = node.is<ArrowFunctionExpression>();
  const Doc parameters = print_parameters(p, function, {}, is_arrow);
  const Doc return_type = print_return_type(p, function);
  return is_arrow ? p.group(parameters, return_type) : group_signature(p, function, parameters, return_type);
}

}  // namespace silt::js
