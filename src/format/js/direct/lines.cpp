// What has lines of its own: the items of lists, and their comments.

#include <array>

#include "base/stack.h"
#include "format/js/arrays.h"
#include "format/js/classes.h"
#include "format/js/comments.h"
#include "format/js/direct/writer.h"
#include "format/js/drafts.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

// The kinds that may need lines of their own though the source has them on one, or that LineWriter lacks.
constexpr std::array<bool, 256> kAlwaysSpread = [] {
  std::array<bool, 256> table = {};
  for (const Kind kind :
       {Kind::BlockStatement, Kind::FunctionDeclaration, Kind::ClassDeclaration, Kind::ClassBody,
        Kind::MethodDefinition, Kind::ForStatement, Kind::ForInStatement, Kind::ForOfStatement,
        Kind::WhileStatement, Kind::SwitchCase, Kind::CatchClause, Kind::ImportDeclaration,
        Kind::ExportNamedDeclaration, Kind::ExportDefaultDeclaration, Kind::TSInterfaceDeclaration,
        Kind::TSInterfaceBody, Kind::JSXElement, Kind::JSXFragment}) {
    table[static_cast<uint8_t>(kind)] = true;
  }
  return table;
}();

Doc document_of_item(Printer& p, Node node, char end) {
  if (end == ';') return print_item(p, node, p.concat(";"));
  const Doc printed = print_item(p, node);
  const bool is_element = p.parent(node).is<Array, TSTupleType>();
  return p.concat(is_element ? p.group(printed) : printed, end != 0 ? p.text({&end, 1}) : kEmpty);
}

}  // namespace

bool DirectWriter::write_item(Node holder, uint32_t index) {
  const NodeList items = items_in(holder);
  if (items[index].span().size() >= kLongItem || p_.direct_depth >= kMostDepth || stack_is_low())
    return false;
  item_end_ = items[index].end();
  ++p_.direct_depth;
  pen_.put_down(item_of(start_line(pen_.pick_up()), holder, items, index));
  --p_.direct_depth;
  return true;
}

void DirectWriter::scan_source_line(uint32_t offset) {
  const char* const source = p_.trivia().slice(offset, offset).data();
  uint32_t size = 0;
  for (; offset + size < item_end_; size += Bytes16::kSize) {
    if (const Bytes16::Bits unusual = Bytes16::load(source + size).signed_below(' ').bits()) {
      size += static_cast<uint32_t>(unusual.first());
      break;
    }
  }
  scanned_ = {offset, offset + size};
}

DirectWriter::Out DirectWriter::uncommented(Out out, Node node, int after) {
  if (!is_one_line(node) || kAlwaysSpread[static_cast<uint8_t>(node.kind())]) return spread(out, node, after);
  // Formatting seldom takes more than this out of a line.
  constexpr int64_t kSlack = 16;
  return holds_comment(node) || node.span().size() > line_width_ + kSlack ? give_up(out) : put(out, node);
}

DirectWriter::Out DirectWriter::spread(Out out, Node node, int after) {
  if (--nodes_left_ <= 0 || p_.direct_depth >= kMostDepth) return give_up(out);
  ++p_.direct_depth;
  if (p_.needs_parentheses(node)) {
    out = put(expression(put(out, "("), node, after + 1), ")");
  } else {
    out = statement(out, node, after);
  }
  --p_.direct_depth;
  return out;
}

DirectWriter::Out DirectWriter::own_line(Out out, Node node, char end) {
  const auto write_directly = [&](Out at) {
    const bool has_comment = p_.has_comment(node);
    if (has_comment) {
      if (p_.context.marked(node, kDangling) || prints_own_comments(p_, node)) return give_up(at);
      at = comments_above(at, node);
    }
    at = uncommented(at, node, end != 0 ? 1 : 0);
    *at = end;
    at = fitted(at + (end != 0 ? 1 : 0));
    return has_comment ? comment_beside(at, node) : at;
  };
  return attempt(out, node, write_directly, [&] { return document_of_item(p_, node, end); });
}

DirectWriter::Out DirectWriter::comments_above(Out out, Node node) {
  const Trivia& trivia = p_.trivia();
  p_.context.for_each_comment(node, kLeading, [&](AttachedComment& comment) {
    const Span span = comment.span;
    const bool is_line = comment.is(kLineComment);
    const bool starts_line = is_line || span.start == 0 || trivia.starts_line(span.start);
    if (has_given_up() || !starts_line || trivia.at(span.end) != '\n') {
      out = give_up(out);
      return;
    }
    const std::string_view text = p_.context.text_of(comment);
    if (is_line ? static_cast<int8_t>(text.back()) > ' ' : is_aligned(text, pen_.margin())) {
      comment.printed = true;
      out = pen_.write(out, text);
    } else {
      out = document(out, node, [&] { return print_comment(p_, comment); });
    }
    ++forced_breaks_;
    *out = '\n';
    out = new_line(out + (trivia.ends_line(span.end + 1) ? 1 : 0));
  });
  return out;
}

// a; // c
DirectWriter::Out DirectWriter::comment_beside(Out out, Node node) {
  bool is_first = true;
  p_.context.for_each_comment(node, kTrailing, [&](AttachedComment& comment) {
    if (!std::exchange(is_first, false) || !comment.is(kLineComment) ||
        p_.trivia().starts_line(comment.span.start)) {
      out = give_up(out);
      return;
    }
    const std::string_view text = trim_end(p_.context.text_of(comment));
    comment.printed = true;
    ++forced_breaks_;
    out = pen_.write(put(out, " "), text);
    start_ = out;
    limit_ = out;
  });
  return out;
}

DirectWriter::Out DirectWriter::laid_out(Out out, Doc doc) {
  const bool is_forced = pen_.breaks_parent(doc);
  const bool hides_break = !is_forced && p_.will_break(doc);
  const int64_t column = flat_column(out) + p_.flat_width(doc);
  out = pen_.lay_out(out, doc);
  start_ = out;
  limit_ = out;
  not_flat_ += flat_column(out) - column;
  forced_breaks_ += is_forced ? 1 : 0;
  return hides_break || pen_.is_unsettled() ? give_up(out) : out;
}

// As Printer::expand.
DirectWriter::Out DirectWriter::item_of(Out out, Node holder, NodeList items, uint32_t index) {
  const Node item = items[index];
  const Node next = items[index + 1];
  char end = 0;
  if (holder.is<Members>()) end = takes_separator(p_, holder, item, next) ? ';' : 0;
  if (holder.is<Array, Object>()) end = next || p_.es5_comma() ? ',' : 0;
  out = own_line(out, item, end);
  const bool blank_line =
      next && (holder.is<Array>() ? blank_line_after_element(p_, item) : p_.context.blank_line_follows(item));
  *out = '\n';
  return out + (blank_line ? 1 : 0);
}

DirectWriter::Out DirectWriter::items_of(Out out, Node holder, NodeList items) {
  ++forced_breaks_;
  out = indent(out);
  for (uint32_t index = 0; index < items.size() && !has_given_up(); ++index) {
    out = items[index].is<EmptyStatement>() ? give_up(out) : item_of(new_line(out), holder, items, index);
  }
  return dedent(out);
}

DirectWriter::Out DirectWriter::comma_item(Out out, NodeList items, uint32_t index, ListStyle style) {
  using Blanks = ListStyle::Blanks;
  const Node item = items[index];
  if (item.is<Hole>()) return give_up(out);
  out = new_line(out, index > 0 || style.is_spaced ? 1 : 0);
  if (index + 1 == items.size()) {
    not_flat_ += style.has_last_comma ? 1 : 0;
    return own_line(out, item, style.has_last_comma ? ',' : 0);
  }
  out = own_line(out, item, ',');
  if (style.blanks == Blanks::Dropped) return out;
  if (style.blanks == Blanks::Soft) return blank_line_after_element(p_, item) ? if_broken(out, '\n') : out;
  if (!p_.context.blank_line_follows(item)) return out;
  ++forced_breaks_;
  return put(out, "\n");
}

DirectWriter::Out DirectWriter::comma_lines(Out out, NodeList items, ListStyle style) {
  out = indent(out);
  for (uint32_t index = 0; index < items.size() && !has_given_up(); ++index)
    out = comma_item(out, items, index, style);
  return new_line(dedent(out), style.is_spaced ? 1 : 0);
}

DirectWriter::Out DirectWriter::lone_line(Out out, Node node) {
  if (is_commented(node)) return give_up(out);
  return new_line(dedent(own_line(new_line(indent(out)), node)));
}

}  // namespace silt::js
