#pragma once

// The state that the rules of Angular's grammar share. After a fault every token is Tok::End, so each rule
// returns at once, with nodes that are thrown away.

#include "silt/factory.h"
#include "syntax/lexer/lexer.h"

namespace silt::js {

using syntax::Tok;

struct AngularReader {
  AngularReader(Tree& target, FlatArray<NodeId>& list_items, bool is_action)
      : tree(target),
        source(tree.source()),
        factory(tree),
        lexer(tree.source(), tree.storage().comments, false),
        items(list_items),
        allows_pipes(!is_action),
        allows_assignment(is_action) {}

  Tree& tree;
  std::string_view source;
  Factory factory;
  syntax::Lexer lexer;
  FlatArray<NodeId>& items;  // of the lists that are being read, innermost last
  bool allows_pipes;
  bool allows_assignment;
  bool failed = false;
  uint32_t depth = 0;

  Tok kind() const { return lexer.token().kind; }
  uint32_t here() const { return lexer.token().start; }
  bool at(Tok wanted) const { return kind() == wanted; }
  bool eat(Tok wanted) {
    if (!at(wanted)) return false;
    lexer.next();
    return true;
  }
  void expect(Tok wanted) {
    if (!eat(wanted)) fail();
  }
  NodeId fail() {
    failed = true;
    lexer.halt();
    return {};
  }

  // A node from `start` to the end of the last token. Braced fields are evaluated in order, before that end.
  template <class View>
  NodeId make(uint32_t start, const typename View::Fields& fields = {}) {
    return factory.create<View>({start, lexer.previous_end()}, fields);
  }
  // A node that is the text from `start` to the end of the last token.
  template <class View>
  NodeId make_text(uint32_t start) {
    return make<View>(start, {Factory::source_text(lexer.previous_end() - start)});
  }
  template <class View>
  NodeId take() {
    const uint32_t start = here();
    lexer.next();
    return make_text<View>(start);
  }
  ListId close_list(size_t mark) {
    const ListId list = factory.list({items.data() + mark, items.size() - mark});
    items.truncate(mark);
    return list;
  }
};

// angular_expressions.cpp
NodeId parse_piped(AngularReader& in);

}  // namespace silt::js
