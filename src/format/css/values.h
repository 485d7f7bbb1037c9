#pragma once

// A value, or the parameters of an at-rule, split as loosely as Prettier splits them: by brackets and commas,
// and then into words and signs. CSS's grammar plays no part.

#include <optional>
#include <span>

#include "format/css/sheet.h"
#include "silt/flat_array.h"

namespace silt::css {

struct Value {
  enum class Kind : uint8_t {
    Word,  // also each of `#`, `{` and `}` in an interpolation
    AtWord,
    Number,
    String,
    Operator,  // + - * /
    Colon,
    BlockComment,
    LineComment,
    Verbatim,  // a range of code points, or an unquoted address
    Selector,  // the argument of `selector()`
    // The rest have children.
    Sequence,     // a b c
    List,         // a, b, c   outside brackets
    Parentheses,  // (a, b, c)
    Call,         // f(a, b, c)
  };

  Kind kind = Kind::Word;
  // No white space comes before it.
  bool is_tight = false;
  bool has_trailing_comma = false;
  // Of a call, only the name.
  Span span;
  uint32_t end = 0;
  uint32_t first_child = 0;
  uint32_t child_count = 0;

  bool is(Kind other) const { return kind == other; }
  bool is_comment() const { return is(Kind::BlockComment) || is(Kind::LineComment); }
};

// Holds one value at a time.
class Values {
 public:
  // `joined_parenthesis` is the offset of a `(` that makes a call in spite of white space before it.
  // Gives nothing if a bracket or a string is left open.
  std::optional<Value> parse(const Sheet& sheet, Span span, uint32_t joined_parenthesis = 0);

  std::span<const Value> children(const Value& parent) const {
    return {nodes_.data() + parent.first_child, parent.child_count};
  }

 private:
  friend class ValueParser;

  // The children of each node are next to each other.
  FlatArray<Value> nodes_;
  // The nodes whose parent is not finished.
  FlatArray<Value> stack_;
};

}  // namespace silt::css
