// Loops. Each iteration has an environment of its own, so closures see that iteration's variables.

#include <utility>

#include "native/lower/lowerer.h"

namespace silt::native {
namespace {

bool has_function(Node node) {
  bool found = node.is<ast::Function, ast::Class>();
  if (node) node.for_each_child([&](Node child) { found = found || has_function(child); });
  return found;
}

}  // namespace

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

// A captured variable of the head is copied to and from each iteration's environment. It is a plain variable
// in the initialiser and the update, unless closures there capture it.
void Lowerer::lower_for(ast::ForStatement node) {
  std::vector<std::string_view> names = std::exchange(statement_labels_, {});
  std::vector<std::pair<SymbolId, Var>> carried;
  for (const SymbolId symbol : captures().captured_in(node)) {
    const Symbol& declared = module_->semantic[symbol];
    if (module_->tree[declared.declaration].start() < node.body().start())
      carried.emplace_back(symbol, variable(declared.name));
  }
  const auto keep_plain = [&] {
    for (const auto& [symbol, plain] : carried) frame_->locals[{module_, symbol}] = plain;
  };
  const auto copy_out = [&] {
    for (const auto& [symbol, plain] : carried) move(plain, get(innermost_environment(), slot_name(symbol)));
  };
  const auto initialize = [&] {
    if (node.init().is<ast::VariableDeclaration>()) {
      bare_statement(node.init());
    } else if (node.init()) {
      expression(node.init());
    }
  };
  if (!carried.empty() && has_function(node.init())) {
    with_environment(node, [&] {
      initialize();
      copy_out();
    });
  } else {
    keep_plain();
    initialize();
  }
  // Such an update belongs to the next iteration's environment.
  const bool updates_first = !carried.empty() && has_function(node.update());
  const Var is_later = updates_first ? variable("later") : 0;
  if (updates_first) move(is_later, constant(kFalse));
  statement_labels_ = std::move(names);
  loop(node, [&](Label end) {
    with_environment(node, [&] {
      for (const auto& [symbol, plain] : carried) {
        frame_->locals.erase({module_, symbol});
        set(innermost_environment(), slot_name(symbol), plain);
      }
      if (updates_first) {
        branch(is_later, [&] { expression(node.update()); });
        move(is_later, constant(kTrue));
      }
      if (node.test()) branch(condition(node.test()), {}, [&] { jump(end); });
      loop_body(node.body());
      copy_out();
    });
    keep_plain();
    if (node.update() && !updates_first) expression(node.update());
  });
}

// Runs `cleanup` however `body` ends, provided that `is_needed`. An exception from `body` wins over its own.
void Lowerer::with_cleanup(Var is_needed, const Emit& body, const Emit& cleanup) {
  const Emit guarded = [this, is_needed, cleanup] { branch(is_needed, cleanup); };
  frame_->exits.push_back({.cleanup = guarded});
  Code attempt = collect(body);
  frame_->exits.pop_back();
  const Var caught = variable();
  Code recovery = collect([&] {
    append({.op = Op::Try, .dst = variable(), .body = collect(guarded)});
    append({.op = Op::Throw, .args = {caught}});
  });
  append({.op = Op::Try,
          .dst = caught,
          .args = {is_needed},
          .body = std::move(attempt),
          .other = std::move(recovery)});
  guarded();
}

void Lowerer::visit_item(ast::ForEach node, Var item) {
  const auto declaration = node.left().try_as<ast::VariableDeclaration>();
  bind(declaration ? declaration.declarations().front().as<ast::VariableDeclarator>().target() : node.left(),
       item, static_cast<bool>(declaration));
  loop_body(node.body());
}

// Arrays are read directly; anything else through the prelude's `__source`, `__next` and `__at`.
void Lowerer::lower_for_each(ast::ForEach node) {
  if (node.is_await()) return lower_for_await(node);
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
  const auto iteration = [&](Label end) {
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
    if (subject == written) return visit_item(node, item);
    branch(call_library("__isStillIn", {written, item}), [&] { visit_item(node, item); });
  };
  statement_labels_ = std::move(names);
  with_cleanup(
      offers(source, "__close"), [&] { loop(node, iteration); },
      [this, source] { call_method(narrow(source, kObject), "__close", {}); });
}

}  // namespace silt::native
