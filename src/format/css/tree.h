#pragma once

// The statements of a stylesheet. Selectors, values and parameters stay text until they are printed, since
// most are copied and Prettier splits the rest differently from one place to another.

#include <cstdint>

#include "silt/flat_array.h"
#include "silt/source.h"

namespace silt::css {

struct Statement {
  enum class Kind : uint8_t {
    Comment,
    Rule,         // a > b { }
    Declaration,  // a: b;   and with a block,   --a: { };   or in SCSS   a: b { }
    AtRule,       // @a b;   @a b { }   and in Less   @a: b;
    MixinCall,    // .a(b);
    Each,         // each(@a, { });
  };

  Kind kind = Kind::Comment;
  bool has_block = false;
  bool has_comment = false;  // in its head
  uint32_t start = 0;
  // The offset of a declaration's colon, or of the end of an at-rule's name.
  uint32_t split = 0;
  // The head is all that comes before the block or the semicolon.
  uint32_t head_end = 0;
  uint32_t end = 0;
  // The index of the first statement that is not inside this one.
  uint32_t next = 0;

  Span head() const { return {start, head_end}; }
};

struct Tree {
  // In the order of the source, so a block's statements follow their owner.
  FlatArray<Statement> statements;
  // The comments inside heads.
  FlatArray<Span> comments;
};

}  // namespace silt::css
