#pragma once

#include "format/js/context.h"

namespace silt::js {

// One view of conditional expressions and conditional types, which are laid out alike.
struct Conditional : Node {
  explicit Conditional(Node node) : Node(node) {}

  bool is_type() const { return is<TSConditionalType>(); }
  Node test() const {
    return is_type() ? as<TSConditionalType>().check_type() : as<ConditionalExpression>().test();
  }
  // The type after `extends`; for an expression, its test again.
  Node test_end() const { return is_type() ? as<TSConditionalType>().extends_type() : test(); }
  Node consequent() const {
    return is_type() ? as<TSConditionalType>().true_type() : as<ConditionalExpression>().consequent();
  }
  Node alternate() const {
    return is_type() ? as<TSConditionalType>().false_type() : as<ConditionalExpression>().alternate();
  }

  // Whether `outer` is a conditional of the same kind with this one in the given place.
  bool is_test_of(Node outer) const {
    return outer.kind() == kind() &&
           (Conditional(outer).test() == *this || Conditional(outer).test_end() == *this);
  }
  bool is_alternate_of(Node outer) const {
    return outer.kind() == kind() && Conditional(outer).alternate() == *this;
  }
  bool is_branch_of(Node outer) const { return outer.kind() == kind() && !is_test_of(outer); }
};

}  // namespace silt::js
