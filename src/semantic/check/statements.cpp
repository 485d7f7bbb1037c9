// The errors of declarations, loops, labels and jumps.

#include "semantic/check/early_errors.h"
#include "syntax/cooked.h"
#include "syntax/queries.h"

namespace silt::semantic {

namespace {

bool is_using(ast::VariableDeclaration node) {
  return node.keyword() == VariableKeyword::Using || node.keyword() == VariableKeyword::AwaitUsing;
}

}  // namespace

void EarlyErrors::statements(NodeList body) {
  if (is_typescript_) overloads(body);
  for (const Node statement : body) {
    if (context_.ambient) ambient_statement(statement);
    visit(statement);
  }
}

bool EarlyErrors::is_outermost(Node statement) const {
  Node owner = parent(statement);
  if (owner.is<ast::ExportNamedDeclaration, ast::ExportDefaultDeclaration>()) owner = parent(owner);
  return owner.is<ast::Program, ast::TSModuleBlock>();
}

// The body of an `if`, a loop, a `with` or a label, where declarations need braces around them.
void EarlyErrors::substatement(Node statement, Node owner) {
  const auto variable = statement.try_as<ast::VariableDeclaration>();
  if (const auto declared = statement.try_as<ast::FunctionDeclaration>()) {
    bool allowed = owner.is<ast::IfStatement>();
    if (owner.is<ast::LabeledStatement>()) {
      while (owner.is<ast::LabeledStatement>()) owner = parent(owner);
      allowed = owner.is<ast::Program, ast::Block, ast::SwitchCase>();
    }
    if (!allowed || context_.strict || declared.is_async() || declared.is_generator()) {
      report(statement, "A function declaration needs a block around it here.");
    }
  } else if ((variable && variable.keyword() != VariableKeyword::Var) ||
             statement
                 .is<ast::ClassDeclaration, ast::TSTypeAliasDeclaration, ast::TSInterfaceDeclaration>()) {
    report(statement, "This declaration needs a block around it.");
  }
  visit(statement);
}

void EarlyErrors::loop_body(Node body, Node loop) {
  const SavedContext saved(context_);
  context_.may_break = context_.may_continue = true;
  substatement(body, loop);
}

void EarlyErrors::variables(ast::VariableDeclaration node) {
  const SavedContext saved(context_);
  enter_declaration(node, node.is_declare());
  if (is_using(node)) check_using(node);
  if (node.declarations().empty()) report(node, "A declaration must declare something.");
  const auto loop = parent(node).try_as<ast::ForEach>();
  for (const Node item : node.declarations()) {
    declarator(item.as<ast::VariableDeclarator>(), node, loop && loop.left() == node);
  }
}

void EarlyErrors::declarator(ast::VariableDeclarator node, ast::VariableDeclaration declaration,
                             bool in_for_each) {
  const Inside inside(*this, node);
  const Node target = node.target();
  const bool is_pattern = !target.is<ast::Identifier>();
  const bool is_constant = declaration.keyword() == VariableKeyword::Const || is_using(declaration);
  if (is_pattern && is_using(declaration)) report(target, "A `using` declaration cannot destructure.");
  if (node.definite()) check_definite(target, annotation_of(target), node.init(), !in_for_each);
  if (context_.ambient) {
    check_ambient_initializer(node.init(), is_constant && !annotation_of(target));
  } else if (!node.init() && !in_for_each) {
    if (is_pattern) report(target, "A destructuring declaration needs an initializer.");
    if (is_constant && !is_pattern) report_named(target, "is a constant and needs an initializer.");
  }
  visit(target);
  visit(node.init());
}

void EarlyErrors::check_using(ast::VariableDeclaration node) {
  const Node owner = parent(node);
  if (node.keyword() == VariableKeyword::AwaitUsing) check_await(node, "`await using`");
  if (owner.is<ast::Program>() && !is_module_ && !options_.commonjs && !is_typescript_) {
    report(node, "`using` is not allowed at the top level of a script.");
  }
  if (owner.is<ast::SwitchCase>()) report(node, "`using` needs a block around it in a `case`.");
  if (owner.is<ast::ForInStatement>()) report(node, "`using` is not allowed in a `for...in` loop.");
  if (owner.is<ast::ExportNamedDeclaration>()) report(node, "A `using` declaration cannot be exported.");
  if (context_.ambient) report(node, "A `using` declaration cannot be ambient.");
}

void EarlyErrors::for_each(ast::ForEach node) {
  if (node.is_await()) check_await(node, "`for await`");
  if (const auto head = node.left().try_as<ast::VariableDeclaration>();
      head && !head.declarations().empty()) {
    if (const Node second = head.declarations()[1])
      report(second, "This loop can declare only one variable.");
    const auto variable = head.declarations()[0].as<ast::VariableDeclarator>();
    // Annex B.3.5 keeps `for (var a = 1 in b)`.
    const bool may_initialize = node.is<ast::ForInStatement>() && head.keyword() == VariableKeyword::Var &&
                                variable.target().is<ast::Identifier>() && !context_.strict &&
                                !is_typescript_;
    if (variable.init() && !may_initialize)
      report(variable, "This loop's variable cannot have an initializer.");
    if (const Node type = annotation_of(variable.target())) {
      report(type, "This loop's variable cannot have a type annotation.");
    }
  }
  visit(node.left());
  visit(node.right());
  loop_body(node.body(), node);
}

void EarlyErrors::switch_statement(ast::SwitchStatement node) {
  visit(node.discriminant());
  const SavedContext saved(context_);
  context_.may_break = true;
  Node first_default;
  for (const Node item : node.cases()) {
    const auto clause = item.as<ast::SwitchCase>();
    const Inside inside(*this, clause);
    if (!clause.test() && first_default) {
      report(clause, "A `switch` can have only one `default`.");
      relate(first_default, "the first is here");
    } else if (!clause.test()) {
      first_default = clause;
    }
    visit(clause.test());
    statements(clause.consequent());
  }
}

void EarlyErrors::labeled(ast::LabeledStatement node) {
  const auto name = node.label().as<ast::Identifier>();
  check_name(name, Usage::None);
  // Labels in a row all name the same statement, so only the first looks for it.
  bool names_loop = false;
  if (const auto outer = parent(node).try_as<ast::LabeledStatement>()) {
    names_loop = labels_[cooked_name(outer.label())].names_loop;
  } else {
    Node body = node.body();
    while (body.is<ast::LabeledStatement>()) body = body.as<ast::LabeledStatement>().body();
    names_loop = body.is<ast::ForStatement, ast::ForEach, ast::WhileStatement, ast::DoWhileStatement>();
  }
  Label& label = labels_[cooked_name(name)];
  const Label hidden = std::exchange(label, {name, context_.function, names_loop});
  if (hidden.name && hidden.function == context_.function) {
    report_named(name, "is already the label of an enclosing statement.");
    relate(hidden.name, "first used here");
  }
  substatement(node.body(), node);
  label = hidden;
}

void EarlyErrors::jump(ast::Jump node) {
  const bool is_break = node.is<ast::BreakStatement>();
  if (!node.label()) {
    if (is_break && !context_.may_break) report(node, "`break` is only allowed in a loop or a `switch`.");
    if (!is_break && !context_.may_continue) report(node, "`continue` is only allowed in a loop.");
    return;
  }
  const Label& label = labels_[cooked_name(node.label())];
  if (!label.name || label.function != context_.function) {
    report_named(node.label(), "is not the label of an enclosing statement.");
  } else if (!is_break && !label.names_loop) {
    report_named(node.label(), "does not label a loop, so it cannot be continued.");
    relate(label.name, "the label is here");
  }
}

}  // namespace silt::semantic
