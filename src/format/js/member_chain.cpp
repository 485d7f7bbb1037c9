#include "format/js/member_chain.h"

#include <algorithm>

#include "base/unicode.h"
#include "format/js/arguments.h"
#include "format/js/calls.h"
#include "format/js/comments.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

// `Object`, `_` and `$` are too little to stand on a line alone.
bool is_factory_name(std::string_view name) {
  return (name[0] >= 'A' && name[0] <= 'Z') || name.find_first_not_of("$_") == std::string_view::npos;
}

bool is_index(Node node) { return node.is<MemberExpression>() && node.as<MemberExpression>().computed(); }

bool is_number_index(Node node) {
  return is_index(node) && node.as<MemberExpression>().property().is<NumericLiteral>();
}

}  // namespace

MemberChain::MemberChain(Printer& printer, Call call)
    : p_(printer), call_(call), base_(printer.links.size()) {
  gather();
  split();
}

Doc MemberChain::print() {
  for (size_t i = 0; i < size_; ++i) {
    const Doc printed = i == 0 ? js::print(p_, node(0)) : print_link(i);
    link(i).doc = printed;
  }
  if (is_short()) {
    const Doc line = join(0, size_);
    return is_long_curried_call(p_, call_) ? line : p_.group(line);
  }

  p_.context.mark(call_, kLongChain);
  const size_t first_indented = first_line_size();
  const Node before_indent = node(first_indented - 1);
  const bool blank_line = !before_indent.is<CallExpression>() && blank_line_after(before_indent);
  Parts lines(p_.docs());
  size_t last_group = first_indented;
  for (size_t start = first_indented; start < size_; start = next_group(start)) {
    const Doc line = join(start, next_group(start));
    lines.add(kHardLine, line);
    last_group = start;
  }
  if (lines.empty()) last_group = merges_ ? head_size_ : 0;
  const Doc expanded =
      p_.concat(join(0, first_indented), p_.when(blank_line, kHardLine), p_.indent(lines.concat()));
  if (has_inner_comment_ || has_inner_break(last_group) || has_complex_calls()) return p_.group(expanded);
  const Doc line = join(0, size_);
  return p_.concat(p_.when(p_.will_break(line) || blank_line, kBreakParent), p_.choice({line, expanded}));
}

bool MemberChain::shows_trailing_comment(size_t index) const {
  return p_.context.marked(node(index), kTrailing) && shows_comment(p_.context, node(index));
}

bool MemberChain::starts_with_call() const {
  return node(0).is<CallExpression>() && !ends_typed_chain(p_.context, node(0));
}

bool MemberChain::continues_chain(Node node) const {
  if (node.is<CallExpression>()) {
    if (!node.as<Call>().callee().is<MemberExpression, CallExpression>()) return false;
  } else if (!node.is<MemberExpression, TSNonNullExpression>()) {
    return false;
  }
  return !p_.needs_parentheses(node);
}

void MemberChain::gather() {
  Node first = call_;
  do {
    p_.links.push_back({.node = first});
    first = left_operand(first);
  } while (continues_chain(first));
  p_.links.push_back({.node = first});
  size_ = p_.links.size() - base_;
  std::reverse(p_.links.begin() + base_, p_.links.end());
  for (size_t i = 1; i + 1 < size_; ++i)
    link(i).blank_line_after = node(i).is<CallExpression>() && blank_line_after(node(i));
}

Doc MemberChain::print_link(size_t index) {
  const Node own = node(index);
  // a⏎// prettier-ignore⏎.b( 1 ) has no effect on a link.
  p_.context.unmark(own, kIgnored);
  if (own.is<MemberExpression>()) return with_comments(p_, own, print_lookup(p_, own.as<MemberExpression>()));
  if (own.is<TSNonNullExpression>()) return with_comments(p_, own, p_.concat("!"));
  const Doc tail = print_call_tail(p_, own.as<Call>(), kEmpty);
  if (own == call_) return tail;
  const Doc commented = with_comments(p_, own, tail);
  return p_.concat(commented, p_.when(link(index).blank_line_after, kHardLine));
}

bool MemberChain::blank_line_after(Node link) const {
  if (link.span().size() == 0) return false;
  const uint32_t next = p_.trivia().next_token(link.end());
  return p_.trivia().next_line_is_blank(p_.trivia().at(next) == ')' ? next + 1 : link.end());
}

void MemberChain::split() {
  const auto is_access = [&](size_t index) { return node(index).is<MemberExpression>(); };
  size_t i = 1;
  // The head takes in the calls and indexes that follow it: f(a)[0]⏎.b()
  while (i < size_ && (!is_access(i) || is_number_index(node(i)))) {
    ++i;
  }
  // And a path up to its last name: this.a.b⏎.c()
  if (!starts_with_call()) {
    while (i + 1 < size_ && is_access(i) && is_access(i + 1)) ++i;
  }
  head_size_ = i;

  bool starts = true;
  bool seen_call = false;
  for (; i < size_; ++i) {
    if (seen_call && is_access(i)) {
      // .a()[0] stays together.
      if (is_number_index(node(i))) continue;
      starts = true;
    }
    if (starts) {
      link(i).starts_group = true;
      has_blank_line_ |= link(i - 1).blank_line_after;
      ++groups_;
      seen_call = false;
    }
    seen_call |= node(i).is<CallExpression>();
    // A trailing comment ends the group, but a `!` cannot start a line.
    starts = shows_trailing_comment(i) && !(i + 1 < size_ && node(i + 1).is<TSNonNullExpression>());
    seen_call &= !starts;
  }
  // this.a()⏎.b()⏎.c(), but wrapper⏎.a()⏎.b()⏎.c()
  merges_ = groups_ > 1 && !p_.has_comment(node(head_size_)) &&
            (head_size_ > 1 || !shows_trailing_comment(0)) && head_is_short();
  has_inner_comment_ = has_inner_comment();
}

size_t MemberChain::next_group(size_t start) const {
  do {
    ++start;
  } while (start < size_ && !link(start).starts_group);
  return start;
}

// Whether the first call joins the head on its line.
bool MemberChain::head_is_short() const {
  const bool indexed = is_index(node(head_size_));
  if (head_size_ > 1) {
    const auto last = node(head_size_ - 1).try_as<MemberExpression>();
    return last && last.property().is<Identifier>() &&
           (indexed || is_factory_name(last.property().as<Identifier>().name()));
  }
  // z.a()⏎.b() as a statement: the name is no longer than the indentation below it.
  if (!node(0).is<Identifier>()) return node(0).is<ThisExpression>();
  const std::string_view name = node(0).as<Identifier>().name();
  return indexed || is_factory_name(name) ||
         (p_.parent(call_).is<ExpressionStatement>() && utf16_length(name) <= p_.options.tab_width);
}

bool MemberChain::has_inner_comment() const {
  size_t group = 0;
  for (size_t i = 0; i < size_; ++i) {
    const bool starts = link(i).starts_group;
    group += starts ? 1 : 0;
    if (i + 1 < size_ ? !shows_comment(p_.context, node(i)) : !p_.has_comment(node(i))) continue;
    const bool is_last = i + 1 == size_;
    if (!is_last && p_.context.marked(node(i), i == 0 ? kTrailing : kLeading | kTrailing)) return true;
    if (starts && group == most_on_line() && p_.context.marked(node(i), kLeading)) return true;
  }
  return false;
}

bool MemberChain::has_complex_calls() const {
  size_t calls = starts_with_call() ? 1 : 0;
  for (size_t i = 1; i < size_; ++i) calls += node(i).is<CallExpression>() ? 1 : 0;
  return calls > 2 && any_argument(size_, [](Node argument) { return !is_simple_argument(argument); });
}

bool MemberChain::has_earlier_callback() const { return any_argument(size_ - 1, is_function_value); }

bool MemberChain::any_argument(size_t end, bool (*test)(Node)) const {
  for (size_t i = 0; i < end; ++i) {
    const auto call = node(i).try_as<CallExpression>();
    if (call && std::ranges::any_of(call.arguments(), test)) return true;
  }
  return false;
}

// A forced break anywhere but in a plain chain's end.
bool MemberChain::has_inner_break(size_t last_group) const {
  for (size_t i = 0; i < size_; ++i) {
    if (p_.will_break(link(i).doc)) return i < last_group || has_earlier_callback();
  }
  return false;
}

Doc MemberChain::join(size_t start, size_t end) const {
  Parts parts(p_.docs());
  for (size_t i = start; i < end; ++i) parts.add(link(i).doc);
  return parts.concat();
}

bool is_member_chain(const Printer& p, Call call) {
  const Node callee = call.callee();
  return call.is<CallExpression>() && callee.is<MemberExpression>() && !p.needs_parentheses(callee) &&
         !ends_typed_chain(p.context, callee);
}

}  // namespace silt::js
