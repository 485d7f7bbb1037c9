// Loops. Each iteration has an environment of its own, so closures see that iteration's variables.

#include <utility>

#include "native/general/context.h"

namespace silt::native::general {
namespace {

// The labels of one loop.
struct Loop {
  std::string top;
  Exit exit;
};

Loop new_loop(Context& cx, const std::vector<std::string_view>& names) {
  return {new_name(cx, "loop"),
          {.leave = new_name(cx, "end"), .next = new_name(cx, "next"), .names = names, .is_plain = true}};
}

void repeat(Context& cx, const Loop& loop, const Emit& iteration) {
  place_label(cx, loop.top);
  braces(cx, "", iteration);
  line(cx, "goto " + loop.top + ";");
  place_label(cx, loop.exit.leave);
}

void body_of(Context& cx, const Loop& loop, Node body) {
  with_exit(cx, loop.exit, [&] { statement(cx, body); });
  place_label(cx, loop.exit.next);
}

void leave_unless(Context& cx, const Loop& loop, const std::string& holds) {
  line(cx, "if (!" + holds + ") goto " + loop.exit.leave + ";");
}

void counting_loop(Context& cx, const std::vector<std::string_view>& names, ast::ForStatement node) {
  const auto run = [&] {
    if (const auto declaration = node.init().try_as<ast::VariableDeclaration>()) {
      for (const Node item : declaration.declarations()) declare(cx, item.as<ast::VariableDeclarator>());
    } else if (node.init()) {
      expression(cx, node.init());
    }
    renew_environment(cx);
    with_whole_variables(cx, {node.test(), node.body(), node.update()}, [&] {
      const Loop loop = new_loop(cx, names);
      repeat(cx, loop, [&] {
        if (node.test()) leave_unless(cx, loop, condition(cx, node.test()));
        body_of(cx, loop, node.body());
        renew_environment(cx);
        if (node.update()) expression(cx, node.update());
      });
    });
  };
  with_scope(cx, node, {}, [&] { with_resources(cx, {node.init()}, run); });
}

void while_loop(Context& cx, const Loop& loop, Node node) {
  repeat(cx, loop, [&] {
    if (const auto plain = node.try_as<ast::WhileStatement>()) {
      leave_unless(cx, loop, condition(cx, plain.test()));
      body_of(cx, loop, plain.body());
    } else {
      body_of(cx, loop, node.as<ast::DoWhileStatement>().body());
      leave_unless(cx, loop, condition(cx, node.as<ast::DoWhileStatement>().test()));
    }
  });
}

// The head's own variables exist, without values, while its right side is evaluated.
Operand subject_of(Context& cx, ast::ForEach node) {
  Operand subject;
  with_scope(cx, node, {}, [&] { subject = evaluate(cx, boxed(expression(cx, node.right()))); });
  return subject;
}

void visit_item(Context& cx, const Loop& loop, ast::ForEach node, const Operand& item) {
  const auto declaration = node.left().try_as<ast::VariableDeclaration>();
  const Node target =
      declaration ? declaration.declarations().front().as<ast::VariableDeclarator>().target() : node.left();
  const auto value = [&] { return declaration ? keep_resource(cx, declaration, item) : item; };
  with_exit(cx, loop.exit, [&] {
    with_scope(cx, node, {}, [&] {
      with_resources(cx, {node.left()}, [&] {
        bind(cx, target, value, static_cast<bool>(declaration));
        statement(cx, node.body());
      });
    });
  });
  place_label(cx, loop.exit.next);
}

void visit_present(Context& cx, const Loop& loop, ast::ForEach node, const std::string& next) {
  const Operand item = evaluate(cx, next);
  leave_unless(cx, loop, c_infix(item.text, "!=", "SILT_HOLE"));
  visit_item(cx, loop, node, item);
}

void for_in(Context& cx, const Loop& loop, ast::ForEach node) {
  const Operand subject = subject_of(cx, node);
  const Operand keys = evaluate(cx, c_call("silt_keys_in", {subject.text}));
  repeat(cx, loop, [&] {
    visit_present(cx, loop, node, c_call("silt_next_key", {subject.text, keys.text}));
  });
}

void for_of(Context& cx, const Loop& loop, ast::ForEach node) {
  with_iteration(cx, subject_of(cx, node), node.right(), [&](const Operand& source) {
    const Slot position = new_slot(cx, "position", Form::Whole);
    write(cx, position, number(-1));
    repeat(cx, loop, [&] {
      write(cx, position, {c_infix(read(position).text, "+", "1"), read(position).form});
      visit_present(cx, loop, node, c_call("silt_step", {source.text, read(position).text}));
    });
  });
}

// The library's __AsyncSource knows whether the iterator must be closed.
void for_await(Context& cx, const Loop& loop, ast::ForEach node) {
  const Operand source = call_library(cx, "__asyncSource", {subject_of(cx, node)});
  const auto iterate = [&] {
    repeat(cx, loop, [&] {
      const Operand result = await(cx, call_method(cx, source, "__ask", {}));
      leave_unless(cx, loop, truth(call_method(cx, source, "__take", {result})));
      visit_item(cx, loop, node, call_method(cx, source, "__item", {}));
    });
  };
  const auto close = [&] {
    when(cx, truth(call_method(cx, source, "__needsClosing", {})),
         [&] { call_library(cx, "__iteratorResult", {await(cx, call_method(cx, source, "__close", {}))}); });
  };
  try_finally(cx, iterate, [&](const Operand& thrown) {
    // The loop's own exception wins over one in closing.
    try_catch(cx, close, [&](const Operand& error) {
      line(cx, "if (" + thrown.text + " == SILT_HOLE) silt_throw(" + error.text + ");");
    });
  });
}

}  // namespace

void loop(Context& cx, Node node) {
  const std::vector<std::string_view> names = std::exchange(cx.frame->labels, {});
  if (const auto counting = node.try_as<ast::ForStatement>()) return counting_loop(cx, names, counting);
  const auto each = node.try_as<ast::ForEach>();
  if (!each) return with_whole_variables(cx, {node}, [&] { while_loop(cx, new_loop(cx, names), node); });
  const Loop own = new_loop(cx, names);
  if (node.is<ast::ForInStatement>()) return for_in(cx, own, each);
  each.is_await() ? for_await(cx, own, each) : for_of(cx, own, each);
}

}  // namespace silt::native::general
