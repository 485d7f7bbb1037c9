#include <algorithm>
#include <utility>

#include "native/check/assignability.h"
#include "native/check/checker.h"

namespace silt::native::check {
namespace {

// True only where it is plain that control can pass the end of a statement.
bool surely_ends(Node node) {
  if (const auto block = node.try_as<ast::BlockStatement>())
    return std::ranges::all_of(block.body(), surely_ends);
  if (const auto choice = node.try_as<ast::IfStatement>()) {
    return !choice.test().is<ast::BooleanLiteral>() &&
           (!choice.alternate() || surely_ends(choice.consequent()));
  }
  if (const auto loop = node.try_as<ast::ForStatement>())
    return loop.test() && loop.test().is<ast::BinaryExpression>();
  if (const auto loop = node.try_as<ast::WhileStatement>()) return loop.test().is<ast::BinaryExpression>();
  if (const auto simple = node.try_as<ast::ExpressionStatement>()) {
    // A call may be of a function that never returns.
    return !simple.expression().is<ast::CallExpression>() ||
           simple.expression().source().starts_with("console.");
  }
  return node.is<ast::VariableDeclaration, ast::FunctionDeclaration, ast::ForEach>();
}

}  // namespace

void Checker::children(Node node) {
  node.for_each_child([&](Node child) { expression(child); });
}

void Checker::statement(Node node) {
  switch (node.kind()) {
    case Kind::VariableDeclaration: {
      const auto declaration = node.as<ast::VariableDeclaration>();
      for (const Node item : declaration.declarations()) {
        declarator(item.as<ast::VariableDeclarator>(), declaration.keyword() == VariableKeyword::Const);
      }
      return;
    }
    case Kind::ReturnStatement: {
      const Node value = node.as<ast::Exit>().argument();
      return value ? check_value(value, enclosing_.result)
                   : require_fit(node, types_.basic(Form::Undefined), enclosing_.result);
    }
    case Kind::ForStatement: {
      const auto loop = node.as<ast::ForStatement>();
      for (const Node part : {loop.init(), loop.test(), loop.body(), loop.update()}) expression(part);
      return;
    }
    case Kind::ForInStatement:
    case Kind::ForOfStatement: return for_each(node.as<ast::ForEach>());
    case Kind::SwitchStatement: return switch_cases(node.as<ast::SwitchStatement>());
    case Kind::ClassDeclaration:
    case Kind::ClassExpression: return class_body(node.as<ast::Class>());
    case Kind::LabeledStatement: expression(node.as<ast::LabeledStatement>().body()); return;
    case Kind::CatchClause: expression(node.as<ast::CatchClause>().body()); return;
    case Kind::ExportNamedDeclaration:
      expression(node.as<ast::ExportNamedDeclaration>().declaration());
      return;
    case Kind::ImportDeclaration:
    case Kind::TSTypeAliasDeclaration:
    case Kind::TSInterfaceDeclaration:
    case Kind::TSEnumDeclaration: return;
    default: return children(node);
  }
}

void Checker::declarator(ast::VariableDeclarator node, bool is_const) {
  const Node annotation = annotation_of(node.target());
  TypeRef type = read(annotation);
  if (node.init() && annotation) {
    check_value(node.init(), type);
    type = types_.narrowed(type);
  } else if (node.init()) {
    type = expression(node.init());
    // The elements of a destructured literal keep their own types.
    if (!(is_const && type->is_literal()) && !node.target().is<ast::ArrayPattern>())
      type = types_.widened(type);
    if (!node.target().is<ast::Identifier>()) type = present(node.init(), type);
  }
  bind(node.target(), type);
}

void Checker::bind(Node pattern, TypeRef type) {
  if (pattern.is<ast::Identifier>()) {
    variables_[{module_, module_->semantic.symbol_of(pattern)}] = type;
  } else if (const auto defaulted = pattern.try_as<ast::AssignmentPattern>()) {
    expression(defaulted.right());
    bind(defaulted.left(), types_.unknown());
  } else if (const auto list = pattern.try_as<ast::ArrayPattern>()) {
    for (uint32_t i = 0; i < list.elements().size(); ++i) {
      const TypeRef item =
          type->is(Form::Tuple) && i < type->parts.size() ? type->parts[i] : types_.element_of(type);
      bind(list.elements()[i], types_.narrowed(types_.widened(item)));
    }
  } else if (const auto object = pattern.try_as<ast::ObjectPattern>()) {
    for (const Node node : object.properties()) {
      const auto entry = node.try_as<ast::Property>();
      if (!entry) continue;
      const auto name = entry.value().is<ast::AssignmentPattern>()
                            ? std::nullopt
                            : property_name(entry.key() ? entry.key() : entry.value(), entry.computed());
      const bool is_plain = name && type->is(Form::Object);
      bind(entry.value(), is_plain ? types_.narrowed(property(entry, *name, type, false)) : types_.unknown());
    }
  }
}

void Checker::for_each(ast::ForEach loop) {
  TypeRef source = expression(loop.right());
  TypeRef item = types_.unknown();
  if (loop.is<ast::ForOfStatement>()) {
    source = present(loop.right(), source);
    if (source->is(Form::Number) || source->is(Form::Boolean) ||
        (source->is(Form::Object) && !source->shape().is_open)) {
      report(loop.right(), "type '" + type_text(source) + "' is not iterable",
             "loop over an array, a string, a Map, a Set or Object.entries(...)");
    }
    item = types_.element_of(source);
    if (source == declarations_.library("Set", source->parts) && !source->parts.empty())
      item = source->parts[0];
    if (source == declarations_.library("Map", source->parts) && source->parts.size() == 2)
      item = types_.make({.form = Form::Tuple, .parts = source->parts});
  }
  if (const auto declaration = loop.left().try_as<ast::VariableDeclaration>()) {
    bind(declaration.declarations().front().as<ast::VariableDeclarator>().target(), item);
  } else {
    assignment_target(loop.left());
  }
  expression(loop.body());
}

void Checker::switch_cases(ast::SwitchStatement node) {
  const TypeRef subject = expression(node.discriminant());
  // Each test narrows the default clause, wherever that stands.
  for (const Node clause : node.cases()) {
    const Node test = clause.as<ast::SwitchCase>().test();
    if (test) require_overlap(test, subject, expression(test));
  }
  for (const Node clause : node.cases()) {
    for (const Node step : clause.as<ast::SwitchCase>().consequent()) expression(step);
  }
}

TypeRef Checker::function(ast::Function node, TypeRef expected, Enclosing inside) {
  Type type = *declarations_.signature(node, {module_});
  if (!node.body()) return types_.unknown();
  inside.result = type.result;
  if (!node.is<ast::ArrowFunctionExpression>()) inside.self_id = node.id().index;
  if (!node.params().empty() && node.params().front().source().starts_with("this"))
    inside.self = types_.unknown();
  const Enclosing outside = std::exchange(enclosing_, inside);
  if (expected != nullptr) expected = types_.without_nullish(expected);
  for (uint32_t i = 0; i < node.params().size(); ++i) {
    Node parameter = node.params()[i];
    const bool is_inferred = !annotation_of(parameter) && !node.is<ast::FunctionDeclaration>();
    const bool has_context =
        expected != nullptr && expected->is(Form::Function) && i < expected->parts.size();
    TypeRef own = !is_inferred  ? declarations_.parameter(parameter, {module_})
                  : has_context ? expected->parts[i]
                                : types_.unknown();
    if (parameter.is<ast::TSParameterProperty>())
      parameter = parameter.as<ast::TSParameterProperty>().parameter();
    if (const auto defaulted = parameter.try_as<ast::AssignmentPattern>()) {
      if (is_inferred) own = types_.unknown();
      check_value(defaulted.right(), own);
      parameter = defaulted.left();
    }
    if (parameter.is<ast::RestElement>() && !is_inferred) parameter = parameter.as<ast::Spread>().argument();
    bind(parameter, own);
  }
  if (!node.body().is<ast::BlockStatement>()) {
    const TypeRef value = expression(node.body(), type.result);
    require_fit(node.body(), value, type.result);
    // Its literals may be kept or widened, as the context decides.
    if (!node.return_type() && value->is_primitive()) type.result = types_.widened(value);
    type.is_guard |= !node.return_type() && !value->is(Form::Number) && !value->is(Form::String);
  } else {
    children(node.body());
    type.is_guard |= !node.return_type();
    if (surely_ends(node.body()) &&
        find_mismatch(declarations_, types_.basic(Form::Undefined), type.result)) {
      report(node.return_type().as<ast::TSTypeAnnotation>().type(),
             "this function can end without returning a value",
             "add a return statement at its end, or add undefined to its type");
    }
  }
  enclosing_ = outside;
  return types_.make(std::move(type));
}

void Checker::class_body(ast::Class node) {
  const TypeRef instance = declarations_.instance(node, {module_});
  check_heritage(node, instance);
  for (const Node item : node.body().as<ast::Members>().members()) {
    const auto member = item.try_as<ast::Member>();
    const Enclosing inside = {member && !member.is_static() ? instance : types_.unknown(), types_.unknown(),
                              item.id().index, node, !member || member.role() == MemberRole::Constructor};
    const Enclosing outside = std::exchange(enclosing_, inside);
    if (item.is<ast::StaticBlock>()) {
      children(item);
    } else if (item.is<ast::MethodDefinition>()) {
      function(member.value().as<ast::Function>(), nullptr, inside);
    } else if (member && member.value()) {
      const TypeRef type = read(member.type_annotation());
      check_value(member.value(), member.optional() ? types_.or_undefined(type) : type);
    }
    enclosing_ = outside;
  }
}

void Checker::check_heritage(ast::Class node, TypeRef instance) {
  for (const Node item : node.implements()) {
    const auto clause = item.as<ast::Instantiation>();
    const TypeRef wanted = declarations_.named(clause.expression(), clause.type_arguments(), {module_});
    if (const auto reason = find_mismatch(declarations_, instance, wanted)) {
      report(item,
             "this class does not implement '" + type_text(wanted) + "'" +
                 (reason->empty() ? "" : ": " + *reason),
             "add or correct the member");
    }
  }
  for (const auto& [name, property] : instance->shape().properties) {
    if (property.is_abstract && !node.is_abstract() && node.super_class()) {
      report(node.super_class(), "the abstract member '" + name + "' is not implemented",
             "implement it, or make this class abstract");
    }
  }
}

}  // namespace silt::native::check
