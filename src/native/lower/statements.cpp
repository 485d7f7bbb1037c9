// Statements other than loops.

#include "native/lower/lowerer.h"

namespace silt::native {

void Lowerer::statements(NodeList list) {
  hoist_functions(list);
  for (const Node node : list) statement(node);
}

// Each statement is a block, which may get an arena for its temporaries.
void Lowerer::statement(Node node) {
  if (!node) return;
  const Override span(span_, node.span());
  if (node.is<ast::ReturnStatement, ast::Jump, ast::BlockStatement>()) return bare_statement(node);
  Code code = collect([&] { bare_statement(node); });
  if (!code.empty())
    append({.op = Op::Block, .index = label(), .variant = Variant::Statement, .body = std::move(code)});
}

void Lowerer::bare_statement(Node node) {
  switch (node.kind()) {
    case Kind::ExpressionStatement: expression(node.as<ast::ExpressionStatement>().expression()); return;
    case Kind::BlockStatement: return statements(node.as<ast::Block>().body());
    case Kind::VariableDeclaration: return declare_variables(node.as<ast::VariableDeclaration>());
    case Kind::IfStatement: {
      const auto choice = node.as<ast::IfStatement>();
      return branch(
          condition(choice.test()), [&] { statement(choice.consequent()); },
          [&] { statement(choice.alternate()); });
    }
    case Kind::ForStatement: return lower_for(node.as<ast::ForStatement>());
    case Kind::ForInStatement:
    case Kind::ForOfStatement: return lower_for_each(node.as<ast::ForEach>());
    case Kind::WhileStatement:
      return loop(node, [&](Label end) {
        branch(condition(node.as<ast::WhileStatement>().test()), {}, [&] { jump(end); });
        loop_body(node.as<ast::WhileStatement>().body());
      });
    case Kind::DoWhileStatement:
      return loop(node, [&](Label end) {
        loop_body(node.as<ast::DoWhileStatement>().body());
        branch(condition(node.as<ast::DoWhileStatement>().test()), {}, [&] { jump(end); });
      });
    case Kind::ReturnStatement: {
      const Node argument = node.as<ast::Exit>().argument();
      if (argument && frame_->node.is<ast::Class>())
        unsupported(node, "returning a value from a constructor is",
                    "use a static method that creates the object");
      if (!argument) return lower_return(constant(kUndefined));
      const auto function = frame_->node.try_as<ast::Function>();
      const bool awaits = frame_->is_async && function && function.is_generator();
      return lower_return(awaits ? await(expression(argument)) : expression(argument));
    }
    case Kind::ThrowStatement:
      append({.op = Op::Throw, .args = {expression(node.as<ast::Exit>().argument())}});
      return;
    case Kind::BreakStatement:
    case Kind::ContinueStatement: return lower_jump(node.as<ast::Jump>());
    case Kind::LabeledStatement: return labelled(node.as<ast::LabeledStatement>());
    case Kind::SwitchStatement: return lower_switch(node.as<ast::SwitchStatement>());
    case Kind::TryStatement: return try_finally(node.as<ast::TryStatement>());
    case Kind::ClassDeclaration:
      if (!node.as<ast::Class>().is_declare()) lower_class(node.as<ast::Class>(), "default");
      return;
    case Kind::TSEnumDeclaration: return lower_enum(node.as<ast::TSEnumDeclaration>());
    case Kind::ExportNamedDeclaration:
      if (const Node declaration = node.as<ast::ExportNamedDeclaration>().declaration())
        bare_statement(declaration);
      return;
    case Kind::ExportDefaultDeclaration: {
      const Node exported = node.as<ast::ExportDefaultDeclaration>().declaration();
      const Binding binding = modules_.find_export(*module_, "default");
      if (exported.is<ast::ClassDeclaration>()) return bare_statement(exported);
      if (binding.module == module_ && !binding.symbol)
        append(
            {.op = Op::StoreGlobal, .args = {expression(exported, "default")}, .index = global_of(binding)});
      return;
    }
    case Kind::TSModuleDeclaration: return lower_namespace(node.as<ast::TSModuleDeclaration>());
    case Kind::TSImportEqualsDeclaration:
      if (modules_.resolve(*module_, node.as<ast::TSImportEqualsDeclaration>().name())) return;
      [[fallthrough]];
    case Kind::WithStatement:
    case Kind::TSExportAssignment:
      unsupported(node, "this statement is", "use `import` and `export`");
      return;
    default: return;  // hoisted, or only types
  }
}

void Lowerer::declare_variables(ast::VariableDeclaration node) {
  if (node.is_declare()) return;
  if (node.keyword() == VariableKeyword::Using || node.keyword() == VariableKeyword::AwaitUsing)
    unsupported(node, "`using` is", "release the resource in a `finally` block");
  for (const Node item : node.declarations()) {
    const auto declarator = item.as<ast::VariableDeclarator>();
    const auto name = declarator.target().try_as<ast::Identifier>();
    if (declarator.init()) {
      bind(declarator.target(), expression(declarator.init(), name ? name.name() : ""), true);
    } else if (node.keyword() != VariableKeyword::Var) {
      bind(declarator.target(), constant(kUndefined), true);
    }
  }
}

// Its members are found by name at build time, so it needs no object.
void Lowerer::lower_namespace(ast::TSModuleDeclaration node) {
  if (node.is_declare() || !node.body()) return;
  if (!node.name().is<ast::Identifier>())
    unsupported(node.name(), "a namespace with a dotted name is", "nest the namespaces");
  statements(node.body().as<ast::Block>().body());
}

void Lowerer::labelled(ast::LabeledStatement node) {
  const std::string_view name = node.label().as<ast::Identifier>().name();
  Node body = node.body();
  while (body.is<ast::LabeledStatement>()) body = body.as<ast::LabeledStatement>().body();
  if (body.is<ast::ForStatement, ast::ForEach, ast::WhileStatement, ast::DoWhileStatement>()) {
    statement_labels_.push_back(name);
    return bare_statement(node.body());
  }
  const Label end = label();
  frame_->exits.push_back({.names = {name}, .leave = end});
  block(end, [&] { statement(node.body()); });
  frame_->exits.pop_back();
}

// Leaves all exits from `depth` on, running their `finally` blocks, and then does `finish`.
void Lowerer::leave(size_t depth, const Emit& finish) {
  for (size_t index = frame_->exits.size(); index-- > depth;) {
    Exit& exit = frame_->exits[index];
    if (exit.cleanup) exit.cleanup();
    if (exit.completion == 0) continue;
    exit.pending.emplace_back([this, depth, finish] { leave(depth, finish); });
    move(exit.completion, number(static_cast<double>(exit.pending.size())));
    return jump(exit.leave);
  }
  finish();
}

void Lowerer::lower_return(Var result) {
  leave(0, [this, result] { append({.op = Op::Return, .args = {result}}); });
}

void Lowerer::lower_jump(ast::Jump node) {
  const bool continues = node.is<ast::ContinueStatement>();
  for (size_t index = frame_->exits.size(); index-- > 0;) {
    const Exit& exit = frame_->exits[index];
    const Label target = continues ? exit.next : exit.leave;
    const bool matches = node.label()
                             ? std::ranges::count(exit.names, node.label().as<ast::Identifier>().name()) != 0
                             : exit.plain;
    if (matches && target != 0) return leave(index + 1, [this, target] { jump(target); });
  }
  refuse(node, "there is nothing here to leave or continue", "");
}

// The tests come first, innermost in one block for each case; a case's code follows the end of its block.
void Lowerer::lower_switch(ast::SwitchStatement node) {
  const Var subject = expression(node.discriminant());
  const Label end = label();
  std::vector<Label> entries;
  frame_->exits.push_back({.leave = end, .plain = true});
  Code code = collect([&] {
    Label fallback = end;
    for (const Node item : node.cases()) hoist_functions(item.as<ast::SwitchCase>().consequent());
    for (const Node item : node.cases()) {
      const Label entry = entries.emplace_back(label());
      if (const Node expected = item.as<ast::SwitchCase>().test()) {
        branch(binary(Operator::StrictEqual, subject, expression(expected)), [&] { jump(entry); });
      } else {
        fallback = entry;
      }
    }
    jump(fallback);
  });
  for (uint32_t index = 0; index < entries.size(); ++index) {
    code = collect([&] {
      append({.op = Op::Block, .index = entries[index], .body = std::move(code)});
      for (const Node inner : node.cases()[index].as<ast::SwitchCase>().consequent()) statement(inner);
    });
  }
  frame_->exits.pop_back();
  append({.op = Op::Block, .index = end, .body = std::move(code)});
}

void Lowerer::try_catch(ast::TryStatement node) {
  if (!node.handler()) return statement(node.block());
  const auto handler = node.handler().as<ast::CatchClause>();
  const Var caught = variable();
  Code attempt = collect([&] { statement(node.block()); });
  Code recovery = collect([&] {
    if (handler.param()) bind(handler.param(), caught, true);
    statement(handler.body());
  });
  append({.op = Op::Try, .dst = caught, .body = std::move(attempt), .other = std::move(recovery)});
}

void Lowerer::try_finally(ast::TryStatement node) {
  if (!node.finalizer()) return try_catch(node);
  const Var completion = variable("completion");
  const Var caught = variable("exception");
  const Label end = label();
  move(completion, number(0));
  frame_->exits.push_back({.leave = end, .completion = completion});
  frame_->exits.back().pending.emplace_back([&] { append({.op = Op::Throw, .args = {caught}}); });
  block(end, [&] {
    Code attempt = collect([&] { try_catch(node); });
    Code recovery = collect([&] { move(completion, number(1)); });
    append({.op = Op::Try, .dst = caught, .body = std::move(attempt), .other = std::move(recovery)});
  });
  const std::vector<Emit> pending = std::move(frame_->exits.back().pending);
  frame_->exits.pop_back();
  statement(node.finalizer());
  for (size_t index = 0; index < pending.size(); ++index)
    branch(binary(Operator::StrictEqual, completion, number(static_cast<double>(index + 1))), pending[index]);
}

}  // namespace silt::native
