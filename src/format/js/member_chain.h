#pragma once

// Chains of calls such as `a.b().c().d()`: on one line, or with each `.name()` on a line of its own.

#include "format/js/printer.h"

namespace silt::js {

// Whether the call ends a chain.
bool is_member_chain(const Printer& p, Call call);

// The links of one chain, first to last, on the printer's stack. They form groups: a head such as `a.b` or
// `f()`, and then runs of member accesses, each with the calls that follow it.
class MemberChain {
 public:
  MemberChain(Printer& printer, Call call);
  MemberChain(const MemberChain&) = delete;
  MemberChain& operator=(const MemberChain&) = delete;
  ~MemberChain() { p_.links.truncate(base_); }

  Doc print();

  size_t size() const { return size_; }
  Node node(size_t index) const { return p_.context.node(link(index).node); }
  bool starts_group(size_t index) const { return link(index).starts_group; }
  bool blank_line_after(Node link) const;
  // a.b(c) is too short to be a chain, and breaks in its arguments.
  bool is_short() const { return groups_ <= most_on_line() && !has_inner_comment_ && !has_blank_line_; }
  // How many links stay on the first line if the others get lines of their own.
  size_t first_line_size() const { return merges_ ? next_group(head_size_) : head_size_; }
  // Three calls of which one has a complex argument, which always get lines of their own.
  bool has_complex_calls() const;
  // Whether a call before the last is given a function, so that the last may not break on their line.
  bool has_earlier_callback() const;

 private:
  ChainLink& link(size_t index) const { return p_.links[base_ + index]; }
  size_t most_on_line() const { return merges_ ? 3 : 2; }
  bool shows_trailing_comment(size_t index) const;
  bool starts_with_call() const;
  bool continues_chain(Node node) const;
  void gather();
  void split();
  size_t next_group(size_t start) const;
  bool head_is_short() const;
  bool has_inner_comment() const;
  bool any_argument(size_t end, bool (*test)(Node)) const;
  bool has_inner_break(size_t last_group) const;
  Doc print_link(size_t index);
  Doc join(size_t start, size_t end) const;

  Printer& p_;
  Call call_;
  size_t base_;
  size_t size_ = 0;
  size_t head_size_ = 0;
  size_t groups_ = 1;
  bool merges_ = false;
  bool has_blank_line_ = false;
  bool has_inner_comment_ = false;
};

}  // namespace silt::js
