// Loops. Each iteration has an environment of its own, so closures see that iteration's variables.

#include <utility>

#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

bool has_function(Node node) {
  bool found = node.is<ast::Function, ast::Class>();
  if (node) node.for_each_child([&](Node child) { found = found || has_function(child); });
  return found;
}

}  // namespace

void loop(Context& cx, Node node, const std::function<void(Label)>& iteration) {
  const Label end = label(cx);
  cx.frame->exits.push_back(
      {.names = std::exchange(cx.statement_labels, {}), .leave = end, .next = label(cx), .plain = true});
  Code body = collect(cx, [&] {
    if (node.is<ast::ForStatement>()) return iteration(end);
    with_environment(cx, node, [&] { iteration(end); });
  });
  cx.frame->exits.pop_back();
  append(cx, {.op = Op::Loop, .index = end, .body = std::move(body)});
}

void loop_body(Context& cx, Node body) {
  block(cx, cx.frame->exits.back().next, [&] { statement(cx, body); });
}

// A captured variable of the head is copied to and from each iteration's environment. It is a plain variable
// in the initialiser and the update, unless closures there capture it.
void lower_for(Context& cx, ast::ForStatement node) {
  std::vector<std::string_view> names = std::exchange(cx.statement_labels, {});
  std::vector<std::pair<SymbolId, Var>> carried;
  for (const SymbolId symbol : captures(cx).captured_in(node)) {
    const Symbol& declared = cx.module->semantic[symbol];
    if (cx.module->tree[declared.declaration].start() < node.body().start())
      carried.emplace_back(symbol, variable(cx, declared.name));
  }
  const auto keep_plain = [&] {
    for (const auto& [symbol, plain] : carried) cx.frame->locals[{cx.module, symbol}] = plain;
  };
  const auto copy_out = [&] {
    for (const auto& [symbol, plain] : carried)
      move(cx, plain, get(cx, innermost_environment(cx), slot_name(cx, symbol)));
  };
  const auto initialize = [&] {
    if (node.init().is<ast::VariableDeclaration>()) {
      bare_statement(cx, node.init());
    } else if (node.init()) {
      expression(cx, node.init());
    }
  };
  if (!carried.empty() && has_function(node.init())) {
    with_environment(cx, node, [&] {
      initialize();
      copy_out();
    });
  } else {
    keep_plain();
    initialize();
  }
  // Such an update belongs to the next iteration's environment.
  const bool updates_first = !carried.empty() && has_function(node.update());
  const Var is_later = updates_first ? variable(cx, "later") : 0;
  if (updates_first) move(cx, is_later, constant(cx, kFalse));
  cx.statement_labels = std::move(names);
  loop(cx, node, [&](Label end) {
    with_environment(cx, node, [&] {
      for (const auto& [symbol, plain] : carried) {
        cx.frame->locals.erase({cx.module, symbol});
        set(cx, innermost_environment(cx), slot_name(cx, symbol), plain);
      }
      if (updates_first) {
        branch(cx, is_later, [&] { expression(cx, node.update()); });
        move(cx, is_later, constant(cx, kTrue));
      }
      if (node.test()) branch(cx, condition(cx, node.test()), {}, [&] { jump(cx, end); });
      loop_body(cx, node.body());
      copy_out();
    });
    keep_plain();
    if (node.update() && !updates_first) expression(cx, node.update());
  });
}

// Runs `cleanup` however `body` ends, provided that `is_needed`. An exception from `body` wins over its own.
void with_cleanup(Context& cx, Var is_needed, const Emit& body, const Emit& cleanup) {
  const Emit guarded = [&cx, is_needed, cleanup] { branch(cx, is_needed, cleanup); };
  cx.frame->exits.push_back({.cleanup = guarded});
  Code attempt = collect(cx, body);
  cx.frame->exits.pop_back();
  const Var caught = variable(cx);
  Code recovery = collect(cx, [&] {
    append(cx, {.op = Op::Try, .dst = variable(cx), .body = collect(cx, guarded)});
    append(cx, {.op = Op::Throw, .args = {caught}});
  });
  append(cx, {.op = Op::Try,
              .dst = caught,
              .args = {is_needed},
              .body = std::move(attempt),
              .other = std::move(recovery)});
  guarded();
}

void visit_item(Context& cx, ast::ForEach node, Var item) {
  const auto declaration = node.left().try_as<ast::VariableDeclaration>();
  bind(cx,
       declaration ? declaration.declarations().front().as<ast::VariableDeclarator>().target() : node.left(),
       item, static_cast<bool>(declaration));
  loop_body(cx, node.body());
}

// Arrays are read directly; anything else through the prelude's `__source`, `__next` and `__at`.
void lower_for_each(Context& cx, ast::ForEach node) {
  if (node.is_await()) return lower_for_await(cx, node);
  std::vector<std::string_view> names = std::exchange(cx.statement_labels, {});
  const Var written = expression(cx, node.right());
  const Var subject = node.is<ast::ForInStatement>() ? call_library(cx, "__keysIn", {written}) : written;
  const Var source = choose(
      cx, test(cx, subject, kArray), [&] { return narrow(cx, subject, kArray); },
      [&] { return call_method(cx, narrow(cx, subject, ~kArray), "__source", {}); });
  const Var cursor = variable(cx, "cursor");
  const Var index = variable(cx, "index");
  move(cx, cursor, number(cx, -1));
  move(cx, index, number(cx, 0));
  const auto iteration = [&](Label end) {
    const auto from_array = [&] {
      const Var array = narrow(cx, source, kArray);
      branch(cx, binary(cx, Operator::Less, index, get(cx, array, cx.program.length)), {},
             [&] { jump(cx, end); });
      const Var element = value(cx, {.op = Op::Element, .args = {array, index}});
      move(cx, index, binary(cx, Operator::Plus, index, number(cx, 1)));
      return element;
    };
    const auto from_other = [&] {
      const Var other = narrow(cx, source, ~kArray);
      move(cx, cursor, call_method(cx, other, "__next", {cursor}));
      branch(cx, binary(cx, Operator::Less, cursor, number(cx, 0)), [&] { jump(cx, end); });
      return call_method(cx, other, "__at", {cursor});
    };
    const Var item = choose(cx, test(cx, source, kArray), from_array, from_other);
    if (subject == written) return visit_item(cx, node, item);
    branch(cx, call_library(cx, "__isStillIn", {written, item}), [&] { visit_item(cx, node, item); });
  };
  cx.statement_labels = std::move(names);
  with_cleanup(
      cx, offers(cx, source, "__close"), [&] { loop(cx, node, iteration); },
      [&cx, source] { call_method(cx, narrow(cx, source, kObject), "__close", {}); });
}

}  // namespace silt::native::lowering
