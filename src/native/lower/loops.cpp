// Loops. Each iteration has an environment of its own, so closures see that iteration's variables.

#include <utility>

#include "native/lower/lowerer.h"

namespace silt::native {

void Lowerer::loop(Node node, const std::function<void(Label)>& iteration) {
  const Label end = label();
  frame_->exits.push_back(
      {.names = std::exchange(statement_labels_, {}), .leave = end, .next = label(), .plain = true});
  Code body = collect([&] {
    if (node.is<ast::ForStatement>()) return iteration(end);
    with_environment(node, [&] { iteration(end); });
  });
  frame_->exits.pop_back();
  append({.op = Op::Loop, .index = end, .body = std::move(body)});
}

void Lowerer::loop_body(Node body) {
  block(frame_->exits.back().next, [&] { statement(body); });
}

// A captured variable of the head is a plain one in the initialiser and the update, and is copied to and from
// each iteration's environment.
void Lowerer::lower_for(ast::ForStatement node) {
  std::vector<std::string_view> names = std::exchange(statement_labels_, {});
  std::vector<std::pair<SymbolId, Var>> carried;
  for (const SymbolId symbol : captures().captured_in(node)) {
    const Symbol& declared = module_->semantic[symbol];
    if (module_->tree[declared.declaration].start() < node.body().start())
      carried.emplace_back(symbol, frame_->locals[{module_, symbol}] = variable(declared.name));
  }
  if (node.init().is<ast::VariableDeclaration>()) {
    bare_statement(node.init());
  } else if (node.init()) {
    expression(node.init());
  }
  statement_labels_ = std::move(names);
  loop(node, [&](Label end) {
    with_environment(node, [&] {
      for (const auto& [symbol, plain] : carried) {
        frame_->locals.erase({module_, symbol});
        append({.op = Op::Set, .args = {innermost_environment(), plain}, .name = slot_name(symbol)});
      }
      if (node.test()) branch(condition(node.test()), {}, [&] { jump(end); });
      loop_body(node.body());
      for (const auto& [symbol, plain] : carried)
        move(frame_->locals[{module_, symbol}] = plain, get(innermost_environment(), slot_name(symbol)));
    });
    if (node.update()) expression(node.update());
  });
}

// Arrays are read directly; anything else through the prelude's `__source`, `__next` and `__at`.
void Lowerer::lower_for_each(ast::ForEach node) {
  if (node.is_await()) unsupported(node, "`for await` is", "use a plain `for`");
  std::vector<std::string_view> names = std::exchange(statement_labels_, {});
  const Var written = expression(node.right());
  const Var subject = node.is<ast::ForInStatement>() ? call_library("__keysIn", {written}) : written;
  const Var source = choose(
      test(subject, kArray), [&] { return narrow(subject, kArray); },
      [&] { return call_method(narrow(subject, ~kArray), "__source", {}); });
  const Var cursor = variable("cursor");
  const Var index = variable("index");
  move(cursor, number(-1));
  move(index, number(0));
  statement_labels_ = std::move(names);
  loop(node, [&](Label end) {
    const auto from_array = [&] {
      const Var array = narrow(source, kArray);
      branch(binary(Operator::Less, index, get(array, program_.length)), {}, [&] { jump(end); });
      const Var element = value({.op = Op::Element, .args = {array, index}});
      move(index, binary(Operator::Plus, index, number(1)));
      return element;
    };
    const auto from_other = [&] {
      const Var other = narrow(source, ~kArray);
      move(cursor, call_method(other, "__next", {cursor}));
      branch(binary(Operator::Less, cursor, number(0)), [&] { jump(end); });
      return call_method(other, "__at", {cursor});
    };
    const Var item = choose(test(source, kArray), from_array, from_other);
    const auto visit = [&] {
      const auto declaration = node.left().try_as<ast::VariableDeclaration>();
      bind(declaration ? declaration.declarations().front().as<ast::VariableDeclarator>().target()
                       : node.left(),
           item, static_cast<bool>(declaration));
      loop_body(node.body());
    };
    if (subject == written || !is_mentioned("delete ")) return visit();
    branch(call_library("__isStillIn", {written, item}), visit);
  });
}

}  // namespace silt::native
