// Statements other than loops.

#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

void declare_variables(Context& cx, ast::VariableDeclaration node) {
  if (node.is_declare()) return;
  if (node.keyword() == VariableKeyword::Using || node.keyword() == VariableKeyword::AwaitUsing)
    unsupported(cx, node, "`using` is", "release the resource in a `finally` block");
  for (const Node item : node.declarations()) {
    const auto declarator = item.as<ast::VariableDeclarator>();
    const auto name = declarator.target().try_as<ast::Identifier>();
    if (declarator.init()) {
      bind(cx, declarator.target(), expression(cx, declarator.init(), name ? name.name() : ""), true);
    } else if (node.keyword() != VariableKeyword::Var) {
      bind(cx, declarator.target(), constant(cx, kUndefined), true);
    }
  }
}

// Its members are found by name at build time, so it needs no object.
void lower_namespace(Context& cx, ast::TSModuleDeclaration node) {
  if (node.is_declare() || !node.body()) return;
  if (!node.name().is<ast::Identifier>())
    unsupported(cx, node.name(), "a namespace with a dotted name is", "nest the namespaces");
  statements(cx, node.body().as<ast::Block>().body());
}

void labelled(Context& cx, ast::LabeledStatement node) {
  const std::string_view name = node.label().as<ast::Identifier>().name();
  Node body = node.body();
  while (body.is<ast::LabeledStatement>()) body = body.as<ast::LabeledStatement>().body();
  if (body.is<ast::ForStatement, ast::ForEach, ast::WhileStatement, ast::DoWhileStatement>()) {
    cx.statement_labels.push_back(name);
    return bare_statement(cx, node.body());
  }
  const Label end = label(cx);
  cx.frame->exits.push_back({.names = {name}, .leave = end});
  block(cx, end, [&] { statement(cx, node.body()); });
  cx.frame->exits.pop_back();
}

// Leaves all exits from `depth` on, running their `finally` blocks, and then does `finish`.
void leave(Context& cx, size_t depth, const Emit& finish) {
  for (size_t index = cx.frame->exits.size(); index-- > depth;) {
    Exit& exit = cx.frame->exits[index];
    if (exit.cleanup) exit.cleanup();
    if (exit.completion == 0) continue;
    exit.pending.emplace_back([&cx, depth, finish] { leave(cx, depth, finish); });
    move(cx, exit.completion, number(cx, static_cast<double>(exit.pending.size())));
    return jump(cx, exit.leave);
  }
  finish();
}

void lower_jump(Context& cx, ast::Jump node) {
  const bool continues = node.is<ast::ContinueStatement>();
  for (size_t index = cx.frame->exits.size(); index-- > 0;) {
    const Exit& exit = cx.frame->exits[index];
    const Label target = continues ? exit.next : exit.leave;
    const bool matches = node.label()
                             ? std::ranges::count(exit.names, node.label().as<ast::Identifier>().name()) != 0
                             : exit.plain;
    if (matches && target != 0) return leave(cx, index + 1, [&cx, target] { jump(cx, target); });
  }
  refuse(cx, node, "there is nothing here to leave or continue", "");
}

// The tests come first, innermost in one block for each case; a case's code follows the end of its block.
void lower_switch(Context& cx, ast::SwitchStatement node) {
  const Var subject = expression(cx, node.discriminant());
  const Label end = label(cx);
  std::vector<Label> entries;
  cx.frame->exits.push_back({.leave = end, .plain = true});
  Code code = collect(cx, [&] {
    Label fallback = end;
    for (const Node item : node.cases()) hoist_functions(cx, item.as<ast::SwitchCase>().consequent());
    for (const Node item : node.cases()) {
      const Label entry = entries.emplace_back(label(cx));
      if (const Node expected = item.as<ast::SwitchCase>().test()) {
        branch(cx, binary(cx, Operator::StrictEqual, subject, expression(cx, expected)),
               [&] { jump(cx, entry); });
      } else {
        fallback = entry;
      }
    }
    jump(cx, fallback);
  });
  for (uint32_t index = 0; index < entries.size(); ++index) {
    code = collect(cx, [&] {
      append(cx, {.op = Op::Block, .index = entries[index], .body = std::move(code)});
      for (const Node inner : node.cases()[index].as<ast::SwitchCase>().consequent()) statement(cx, inner);
    });
  }
  cx.frame->exits.pop_back();
  append(cx, {.op = Op::Block, .index = end, .body = std::move(code)});
}

void try_catch(Context& cx, ast::TryStatement node) {
  if (!node.handler()) return statement(cx, node.block());
  const auto handler = node.handler().as<ast::CatchClause>();
  const Var caught = variable(cx);
  Code attempt = collect(cx, [&] { statement(cx, node.block()); });
  Code recovery = collect(cx, [&] {
    if (handler.param()) bind(cx, handler.param(), caught, true);
    statement(cx, handler.body());
  });
  append(cx, {.op = Op::Try, .dst = caught, .body = std::move(attempt), .other = std::move(recovery)});
}

void try_finally(Context& cx, ast::TryStatement node) {
  if (!node.finalizer()) return try_catch(cx, node);
  const Var completion = variable(cx, "completion");
  const Var caught = variable(cx, "exception");
  const Label end = label(cx);
  move(cx, completion, number(cx, 0));
  cx.frame->exits.push_back({.leave = end, .completion = completion});
  cx.frame->exits.back().pending.emplace_back([&] { append(cx, {.op = Op::Throw, .args = {caught}}); });
  block(cx, end, [&] {
    Code attempt = collect(cx, [&] { try_catch(cx, node); });
    Code recovery = collect(cx, [&] { move(cx, completion, number(cx, 1)); });
    append(cx, {.op = Op::Try, .dst = caught, .body = std::move(attempt), .other = std::move(recovery)});
  });
  const std::vector<Emit> pending = std::move(cx.frame->exits.back().pending);
  cx.frame->exits.pop_back();
  statement(cx, node.finalizer());
  for (size_t index = 0; index < pending.size(); ++index)
    branch(cx, binary(cx, Operator::StrictEqual, completion, number(cx, static_cast<double>(index + 1))),
           pending[index]);
}

}  // namespace

void statements(Context& cx, NodeList list) {
  hoist_functions(cx, list);
  for (const Node node : list) statement(cx, node);
}

// Each statement is a block, which may get an arena for its temporaries.
void statement(Context& cx, Node node) {
  if (!node) return;
  const Override span(cx.span, node.span());
  if (node.is<ast::ReturnStatement, ast::Jump, ast::BlockStatement>()) return bare_statement(cx, node);
  Code code = collect(cx, [&] { bare_statement(cx, node); });
  if (!code.empty())
    append(cx, {.op = Op::Block, .index = label(cx), .variant = Variant::Statement, .body = std::move(code)});
}

void bare_statement(Context& cx, Node node) {
  switch (node.kind()) {
    case Kind::ExpressionStatement: expression(cx, node.as<ast::ExpressionStatement>().expression()); return;
    case Kind::BlockStatement: return statements(cx, node.as<ast::Block>().body());
    case Kind::VariableDeclaration: return declare_variables(cx, node.as<ast::VariableDeclaration>());
    case Kind::IfStatement: {
      const auto choice = node.as<ast::IfStatement>();
      return branch(
          cx, condition(cx, choice.test()), [&] { statement(cx, choice.consequent()); },
          [&] { statement(cx, choice.alternate()); });
    }
    case Kind::ForStatement: return lower_for(cx, node.as<ast::ForStatement>());
    case Kind::ForInStatement:
    case Kind::ForOfStatement: return lower_for_each(cx, node.as<ast::ForEach>());
    case Kind::WhileStatement:
      return loop(cx, node, [&](Label end) {
        branch(cx, condition(cx, node.as<ast::WhileStatement>().test()), {}, [&] { jump(cx, end); });
        loop_body(cx, node.as<ast::WhileStatement>().body());
      });
    case Kind::DoWhileStatement:
      return loop(cx, node, [&](Label end) {
        loop_body(cx, node.as<ast::DoWhileStatement>().body());
        branch(cx, condition(cx, node.as<ast::DoWhileStatement>().test()), {}, [&] { jump(cx, end); });
      });
    case Kind::ReturnStatement: {
      const Node argument = node.as<ast::Exit>().argument();
      if (argument && cx.frame->node.is<ast::Class>())
        unsupported(cx, node, "returning a value from a constructor is",
                    "use a static method that creates the object");
      if (!argument) return lower_return(cx, constant(cx, kUndefined));
      const auto function = cx.frame->node.try_as<ast::Function>();
      const bool awaits = cx.frame->is_async && function && function.is_generator();
      return lower_return(cx, awaits ? await(cx, expression(cx, argument)) : expression(cx, argument));
    }
    case Kind::ThrowStatement:
      append(cx, {.op = Op::Throw, .args = {expression(cx, node.as<ast::Exit>().argument())}});
      return;
    case Kind::BreakStatement:
    case Kind::ContinueStatement: return lower_jump(cx, node.as<ast::Jump>());
    case Kind::LabeledStatement: return labelled(cx, node.as<ast::LabeledStatement>());
    case Kind::SwitchStatement: return lower_switch(cx, node.as<ast::SwitchStatement>());
    case Kind::TryStatement: return try_finally(cx, node.as<ast::TryStatement>());
    case Kind::ClassDeclaration:
      if (!node.as<ast::Class>().is_declare()) lower_class(cx, node.as<ast::Class>(), "default");
      return;
    case Kind::TSEnumDeclaration: return lower_enum(cx, node.as<ast::TSEnumDeclaration>());
    case Kind::ExportNamedDeclaration:
      if (const Node declaration = node.as<ast::ExportNamedDeclaration>().declaration())
        bare_statement(cx, declaration);
      return;
    case Kind::ExportDefaultDeclaration: {
      const Node exported = node.as<ast::ExportDefaultDeclaration>().declaration();
      const Binding binding = cx.modules.find_export(*cx.module, "default");
      if (exported.is<ast::ClassDeclaration>()) return bare_statement(cx, exported);
      if (binding.module == cx.module && !binding.symbol)
        append(cx, {.op = Op::StoreGlobal,
                    .args = {expression(cx, exported, "default")},
                    .index = global_of(cx, binding)});
      return;
    }
    case Kind::TSModuleDeclaration: return lower_namespace(cx, node.as<ast::TSModuleDeclaration>());
    case Kind::TSImportEqualsDeclaration:
      if (cx.modules.resolve(*cx.module, node.as<ast::TSImportEqualsDeclaration>().name())) return;
      [[fallthrough]];
    case Kind::WithStatement:
    case Kind::TSExportAssignment:
      unsupported(cx, node, "this statement is", "use `import` and `export`");
      return;
    default: return;  // hoisted, or only types
  }
}

void lower_return(Context& cx, Var result) {
  leave(cx, 0, [&cx, result] { append(cx, {.op = Op::Return, .args = {result}}); });
}

}  // namespace silt::native::lowering
