// Statements other than loops.

#include <algorithm>

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

bool is_loop(Node node) {
  return node.is<ast::ForStatement, ast::ForEach, ast::WhileStatement, ast::DoWhileStatement>();
}

bool declares_with(Node node, VariableKeyword keyword) {
  return node.is<ast::VariableDeclaration>() && node.as<ast::VariableDeclaration>().keyword() == keyword;
}

void labelled(Context& cx, ast::LabeledStatement node) {
  Node body = node.body();
  while (body.is<ast::LabeledStatement>()) body = body.as<ast::LabeledStatement>().body();
  if (is_loop(body)) {
    cx.frame->labels.push_back(node.label().source());
    return statement(cx, node.body());
  }
  const std::string end = new_name(cx, "end");
  with_exit(cx, {.leave = end, .names = {node.label().source()}}, [&] { statement(cx, node.body()); });
  place_label(cx, end);
}

bool has_integer_cases(Context& cx, ast::SwitchStatement node) {
  return std::ranges::all_of(node.cases(), [&](Node item) {
    const Node test = item.as<ast::SwitchCase>().test();
    const std::optional<double> known =
        test.is<ast::NumericLiteral>() ? number_value(test.source()) : cx.tables.number_at(*cx.module, test);
    return !test || (known && number(*known).form == Form::Integer);
  });
}

// Jumps to the label of the case that matches, if there is one.
void select_case(Context& cx, ast::SwitchStatement node, const Operand& subject,
                 const std::vector<std::string>& labels) {
  const bool is_table = has_integer_cases(cx, node);
  std::set<std::string> seen;
  const auto test_each = [&] {
    for (uint32_t index = 0; index < labels.size(); ++index) {
      const Node test = node.cases()[index].as<ast::SwitchCase>().test();
      if (!test) continue;
      const Operand expected = expression(cx, test);
      if (!is_table) line(cx, "if (" + identical(subject, expected) + ") goto " + labels[index] + ";");
      if (is_table && seen.insert(expected.text).second)
        line(cx, "case " + expected.text + ": goto " + labels[index] + ";");
    }
  };
  if (!is_table) return test_each();
  braces(cx, "switch (" + (is_whole(subject) ? subject.text : c_call("silt_case_of", {boxed(subject)})) + ")",
         test_each);
}

void switch_statement(Context& cx, ast::SwitchStatement node) {
  const Operand subject = expression(cx, node.discriminant());
  const std::string end = new_name(cx, "end");
  with_scope(cx, node, {}, [&] {
    std::vector<std::string> labels;
    std::string fallback = end;
    for (const Node item : node.cases()) {
      hoist_functions(cx, item.as<ast::SwitchCase>().consequent());
      labels.push_back(new_name(cx, "case"));
      if (!item.as<ast::SwitchCase>().test()) fallback = labels.back();
    }
    select_case(cx, node, subject, labels);
    line(cx, "goto " + fallback + ";");
    with_exit(cx, {.leave = end, .is_plain = true}, [&] {
      for (uint32_t index = 0; index < labels.size(); ++index) {
        place_label(cx, labels[index]);
        for (const Node inner : node.cases()[index].as<ast::SwitchCase>().consequent()) statement(cx, inner);
      }
    });
  });
  place_label(cx, end);
}

void try_statement(Context& cx, ast::TryStatement node) {
  const auto attempt = [&] { statement(cx, node.block()); };
  const auto recover = [&](const Operand& error) {
    const auto handler = node.handler().as<ast::CatchClause>();
    with_scope(cx, handler, {}, [&] {
      if (handler.param())
        bind(
            cx, handler.param(), [&] { return error; }, true);
      statement(cx, handler.body());
    });
  };
  const Emit handled = [&] { node.handler() ? try_catch(cx, attempt, recover) : attempt(); };
  if (!node.finalizer()) return handled();
  try_finally(cx, handled, [&](const Operand&) { statement(cx, node.finalizer()); });
}

void return_statement(Context& cx, ast::Exit node) {
  if (!node.argument()) return leave_function(cx, {});
  const Operand value = expression(cx, node.argument());
  leave_function(cx, cx.frame->is_async && cx.frame->is_generator ? await(cx, value) : value);
}

void export_default(Context& cx, Node exported) {
  const Binding binding = cx.modules.find_export(*cx.module, "default");
  if (binding.module == cx.module && !binding.symbol && !binding.is_namespace) {
    const Operand value = expression(cx, exported, "default");
    write(cx, {global_of(cx, *cx.module, {})}, value);
  } else if (exported.is<ast::ClassDeclaration>()) {
    statement(cx, exported);
  }
}

void bare_statement(Context& cx, Node node) {
  switch (node.kind()) {
    case Kind::ExpressionStatement:
      if (!node.as<ast::ExpressionStatement>().is_directive())
        expression(cx, node.as<ast::ExpressionStatement>().expression());
      return;
    case Kind::BlockStatement:
      return with_scope(cx, node, {}, [&] { statements(cx, node.as<ast::Block>().body()); });
    case Kind::VariableDeclaration:
      if (node.as<ast::VariableDeclaration>().is_declare()) return;
      for (const Node item : node.as<ast::VariableDeclaration>().declarations()) statement(cx, item);
      return;
    case Kind::VariableDeclarator: return declare(cx, node.as<ast::VariableDeclarator>());
    case Kind::IfStatement: {
      const auto choice = node.as<ast::IfStatement>();
      const Emit otherwise = [&] { statement(cx, choice.alternate()); };
      return when(
          cx, condition(cx, choice.test()), [&] { statement(cx, choice.consequent()); },
          choice.alternate() ? otherwise : Emit());
    }
    case Kind::ReturnStatement: return return_statement(cx, node.as<ast::Exit>());
    case Kind::ThrowStatement: {
      const Operand error = expression(cx, node.as<ast::Exit>().argument());
      note_site(cx, node);
      return statement_of(cx, "silt_throw", {boxed(error)});
    }
    case Kind::BreakStatement:
    case Kind::ContinueStatement: return jump(cx, node.as<ast::Jump>());
    case Kind::LabeledStatement: return labelled(cx, node.as<ast::LabeledStatement>());
    case Kind::SwitchStatement: return switch_statement(cx, node.as<ast::SwitchStatement>());
    case Kind::TryStatement: return try_statement(cx, node.as<ast::TryStatement>());
    case Kind::ClassDeclaration:
      if (!node.as<ast::Class>().is_declare()) define_class(cx, node.as<ast::Class>(), "");
      return;
    case Kind::ExportNamedDeclaration:
      return statement(cx, node.as<ast::ExportNamedDeclaration>().declaration());
    case Kind::ExportDefaultDeclaration:
      return export_default(cx, node.as<ast::ExportDefaultDeclaration>().declaration());
    case Kind::TSEnumDeclaration: return define_enum(cx, node.as<ast::TSEnumDeclaration>());
    case Kind::TSModuleDeclaration: return define_namespace(cx, node.as<ast::TSModuleDeclaration>());
    case Kind::TSImportEqualsDeclaration: return define_alias(cx, node.as<ast::TSImportEqualsDeclaration>());
    case Kind::WithStatement:
    case Kind::TSExportAssignment:
      refuse(cx, node, "this statement is not supported", "use variables, `import` and `export`");
      return;
    default:
      if (is_loop(node)) loop(cx, node);
  }
}

}  // namespace

void statements(Context& cx, NodeList list) {
  hoist_functions(cx, list);
  with_resources(cx, {list.begin(), list.end()}, [&] {
    for (const Node node : list) statement(cx, node);
  });
}

void statement(Context& cx, Node node) {
  if (!node) return;
  Frame& frame = *cx.frame;
  const Override lasts(frame.may_pause,
                       frame.may_pause && suspends(node, frame.is_async && frame.is_generator));
  const size_t held = frame.held_slots.size();
  bare_statement(cx, node);
  for (; frame.held_slots.size() > held; frame.held_slots.pop_back())
    frame.free_slots.push_back(frame.held_slots.back());
}

// Those at the top of a module are made when they are first used.
void hoist_functions(Context& cx, NodeList list) {
  for (const Node node : list) {
    const auto function = node.try_as<ast::FunctionDeclaration>();
    if (!function || !function.body()) continue;
    const SymbolId symbol = cx.semantic().symbol_of(function.name());
    if (!is_global(*cx.module, symbol) || cx.semantic().scope_of(function) != cx.semantic()[symbol].scope)
      store_identifier(cx, function.name(), closure(cx, function, ""), true);
  }
}

void declare(Context& cx, ast::VariableDeclarator node) {
  const auto declaration = cx.semantic().parent(node).as<ast::VariableDeclaration>();
  if (!node.init() && declaration.keyword() == VariableKeyword::Var) return;
  const std::string name = node.target().is<ast::Identifier>() ? identifier_name(node.target()) : "";
  bind(
      cx, node.target(),
      [&] {
        return node.init() ? keep_resource(cx, declaration, expression(cx, node.init(), name)) : Operand{};
      },
      true);
}

void with_resources(Context& cx, const std::vector<Node>& list, const Emit& emit) {
  const auto has = [&](VariableKeyword keyword) {
    return std::ranges::any_of(list, [&](Node node) { return declares_with(node, keyword); });
  };
  const bool awaits = has(VariableKeyword::AwaitUsing);
  if (!awaits && !has(VariableKeyword::Using)) return emit();
  const Slot resources = new_slot(cx, "resources");
  write(cx, resources, {"silt_rest(0, NULL, 0)"});
  const Override current(cx.frame->resources, resources);
  try_finally(cx, emit, [&](const Operand& thrown) {
    const Operand failed = {c_infix(thrown.text, "!=", "SILT_HOLE"), Form::Boolean};
    const Operand done =
        call_library(cx, awaits ? "__disposeAsync" : "__dispose",
                     {read(resources), failed, {c_call("silt_or_undefined", {thrown.text})}});
    if (awaits) await(cx, done);
  });
}

Operand keep_resource(Context& cx, ast::VariableDeclaration declaration, const Operand& value) {
  const bool awaits = declaration.keyword() == VariableKeyword::AwaitUsing;
  if (!awaits && declaration.keyword() != VariableKeyword::Using) return value;
  if (!cx.frame->resources)
    return refuse(cx, declaration, "`using` is not supported here", "put it in a block");
  return call_library(cx, "__keepResource",
                      {read(*cx.frame->resources), value, {awaits ? "true" : "false", Form::Boolean}});
}

}  // namespace silt::native::general
