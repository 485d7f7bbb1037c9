#include "format/js/print.h"

#include "base/stack.h"
#include "format/js/arrays.h"
#include "format/js/arrows.h"
#include "format/js/assignments.h"
#include "format/js/calls.h"
#include "format/js/classes.h"
#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/functions.h"
#include "format/js/jsx.h"
#include "format/js/literals.h"
#include "format/js/modules.h"
#include "format/js/objects.h"
#include "format/js/operators.h"
#include "format/js/statements.h"
#include "format/js/templates.h"
#include "format/js/ternaries.h"
#include "format/js/types.h"
#include "syntax/cooked.h"

namespace silt::js {

namespace {

bool is_called_function(Node node, Node parent) {
  if (!is_function_value(node)) return false;
  return parent.is<TaggedTemplateExpression>() || (parent.is<CallExpression>() && is_callee(node, parent));
}

// (/* c */ a?.b).c: in TypeScript, the comments stay inside.
bool is_enclosed_chain(const Printer& p, Node node) {
  return ends_typed_chain(p.context, node) && p.needs_parentheses(node) && !p.parent(node).is<Class>();
}

Doc print_commented(Printer& p, Node node, Request request) {
  Doc printed = print_wrapped(p, node, request);
  if (p.marked[0] == node.id()) printed = p.concat(doc::kMark, printed);
  if (p.marked[1] == node.id()) printed = p.concat(printed, doc::kMark);
  return prints_own_comments(p, node) ? printed : with_comments(p, node, printed);
}

// Whether an ignored node gets a semicolon that its source lacks.
bool takes_semicolon(const Printer& p, Node node) {
  while (const Node inner = last_statement(node)) node = inner;
  if (node.is<VariableDeclaration>()) return !is_in_loop_head(p.context, node);
  if (node.is<ExportNamedDeclaration, ExportDefaultDeclaration>()) {
    const Node value = node.is<ExportNamedDeclaration>() ? node.as<ExportNamedDeclaration>().declaration()
                                                         : node.as<ExportDefaultDeclaration>().declaration();
    if (value.is<FunctionDeclaration>()) return !value.as<Function>().body();
    return !value.is<ClassDeclaration, TSInterfaceDeclaration, TSEnumDeclaration, TSModuleDeclaration>();
  }
  return node.is<Jump, Exit, DebuggerStatement, DoWhileStatement, ExpressionStatement, ImportDeclaration,
                 ExportAllDeclaration, PropertyDefinition, AccessorProperty>();
}

Doc print_ignored(Printer& p, Node node) {
  const Span span = {p.context.start_of(node), p.context.end_of(node)};
  for (AttachedComment& comment : p.context.comments_in(span)) comment.printed = true;
  const Doc source = p.slice(p.trivia().slice(span.start, span.end));
  if (node.is<ClassExpression>() && !node.as<Class>().decorators().empty()) {
    return p.concat(p.indent(kLine, source), kLine);
  }
  const bool had_semicolon = span.end != node.end() || takes_semicolon(p, node);
  return p.concat(leading_semicolon(p, node), source, p.when(had_semicolon, p.semicolon));
}

Doc print_bare(Printer& p, Node node, Request request) {
  switch (node.kind()) {
    case Kind::Identifier: {
      const auto identifier = node.as<Identifier>();
      const Doc name = identifier.has_escape() ? p.text(cooked_name(node)) : p.slice(identifier.name());
      if (!identifier.type_annotation() && !identifier.optional()) [[likely]]
        return name;
      const auto declarator = p.parent(node).try_as<VariableDeclarator>();
      return p.concat(name, p.when(identifier.optional(), "?"),
                      p.when(declarator && declarator.definite(), "!"),
                      print_annotation(p, identifier.type_annotation()));
    }
    case Kind::PrivateIdentifier:
      return node.as<PrivateIdentifier>().has_escape() ? p.text(cooked_name(node))
                                                       : p.slice(node.as<PrivateIdentifier>().name());
    case Kind::StringLiteral: return print_string(p, node.as<Literal>().raw());
    case Kind::NumericLiteral: return print_number(p, node.as<Literal>().raw());
    case Kind::BigIntLiteral: return print_lowercase(p, node.as<Literal>().raw());
    case Kind::RegExpLiteral: return print_regex(p, node.as<Literal>().raw());
    case Kind::BooleanLiteral:
    case Kind::NullLiteral: return p.slice(node.as<Literal>().raw());
    case Kind::ThisExpression: return p.concat("this");
    case Kind::Super: return p.concat("super");
    case Kind::TemplateLiteral: return print_template(p, node.as<Template>());
    case Kind::TaggedTemplateExpression: return print_tagged_template(p, node.as<TaggedTemplateExpression>());

    case Kind::ArrayExpression:
    case Kind::ArrayPattern: {
      const auto array = node.as<Array>();
      const Doc elements = print_array(p, node, array.elements());
      return p.concat(elements, p.when(array.optional(), "?"), print_annotation(p, array.type_annotation()));
    }
    case Kind::ObjectExpression:
    case Kind::ObjectPattern: return print_object(p, node, node.as<Object>().properties());
    case Kind::Property: return print_property(p, node.as<Property>());
    case Kind::SpreadElement:
    case Kind::RestElement: {
      const auto spread = node.as<Spread>();
      return p.concat("...", print(p, spread.argument()), p.when(spread.optional(), "?"),
                      print_annotation(p, spread.type_annotation()));
    }
    case Kind::AssignmentPattern:
      return p.concat(print(p, node.as<AssignmentPattern>().left()), " = ",
                      print(p, node.as<AssignmentPattern>().right()));

    case Kind::FunctionDeclaration:
    case Kind::FunctionExpression: return print_function(p, node.as<Function>(), request);
    case Kind::ArrowFunctionExpression: return print_arrow(p, node.as<Function>(), request);
    case Kind::ClassDeclaration:
    case Kind::ClassExpression: return print_class(p, node.as<Class>());
    case Kind::ClassBody: return print_class_body(p, node.as<Members>());
    case Kind::MethodDefinition:
    case Kind::PropertyDefinition:
    case Kind::AccessorProperty: return print_class_member(p, node.as<Member>());
    case Kind::StaticBlock: return p.concat("static ", print_block(p, node.as<Block>()));
    case Kind::Decorator: return p.concat("@", print(p, node.as<Decorator>().expression()));

    case Kind::UnaryExpression:
    case Kind::UpdateExpression: return print_unary(p, node.as<Unary>());
    case Kind::BinaryExpression:
    case Kind::LogicalExpression: return print_binary(p, node.as<Binary>());
    case Kind::AssignmentExpression: {
      const auto assignment = node.as<Binary>();
      const Doc op = assignment.op() == Operator::Assign ? p.concat(" =")
                                                         : p.concat(" ", p.operator_text(assignment.op()));
      return print_assignment(p, node, print(p, assignment.left()), op, assignment.right());
    }
    case Kind::ConditionalExpression: return print_ternary(p, node, request);
    case Kind::SequenceExpression: return print_sequence(p, node.as<SequenceExpression>());
    case Kind::AwaitExpression: return print_await(p, node.as<AwaitExpression>());
    case Kind::YieldExpression: {
      const auto yield = node.as<YieldExpression>();
      return p.concat("yield", p.when(yield.delegate(), "*"), print_restricted_operand(p, yield.argument()));
    }
    case Kind::ParenthesizedExpression: return print_parenthesized(p, node.as<ParenthesizedExpression>());
    case Kind::MemberExpression: return print_member(p, node.as<MemberExpression>());
    case Kind::CallExpression:
    case Kind::NewExpression: return print_call(p, node.as<Call>());
    case Kind::ImportExpression: {
      const std::string_view phase = spelling(node.as<ImportExpression>().phase());
      return print_import_call(p, node, p.concat("import", p.when(!phase.empty(), "."), p.word(phase)));
    }
    case Kind::MetaProperty:
      return p.concat(print(p, node.as<MetaProperty>().meta()), ".",
                      print(p, node.as<MetaProperty>().property()));

    case Kind::Program: return print_program(p, node.as<Program>());
    case Kind::ExpressionStatement: return print_expression_statement(p, node.as<ExpressionStatement>());
    case Kind::BlockStatement: return print_block(p, node.as<Block>());
    case Kind::EmptyStatement: return p.concat(";");
    case Kind::DebuggerStatement: return p.concat("debugger", p.semicolon);
    case Kind::VariableDeclaration: return print_variables(p, node.as<VariableDeclaration>());
    case Kind::VariableDeclarator: {
      const auto declarator = node.as<VariableDeclarator>();
      return print_assignment(p, node, print(p, declarator.target()), p.concat(" ="), declarator.init());
    }
    case Kind::IfStatement: return print_if(p, node.as<IfStatement>());
    case Kind::ForStatement: return print_for(p, node.as<ForStatement>());
    case Kind::ForInStatement:
    case Kind::ForOfStatement: return print_for_each(p, node.as<ForEach>());
    case Kind::WhileStatement: {
      const auto loop = node.as<WhileStatement>();
      return p.group("while (", print_condition(p, loop.test()), ")", print_clause(p, loop.body()));
    }
    case Kind::DoWhileStatement: return print_do_while(p, node.as<DoWhileStatement>());
    case Kind::WithStatement: {
      const auto with = node.as<WithStatement>();
      return p.group("with (", print_condition(p, with.object()), ")", print_clause(p, with.body()));
    }
    case Kind::ReturnStatement:
    case Kind::ThrowStatement: return print_exit(p, node.as<Exit>());
    case Kind::BreakStatement:
    case Kind::ContinueStatement: {
      const Node label = node.as<Jump>().label();
      return p.concat(node.is<BreakStatement>() ? p.concat("break") : p.concat("continue"),
                      p.when(bool(label), " "), print(p, label), p.semicolon);
    }
    case Kind::LabeledStatement: return print_labeled(p, node.as<LabeledStatement>());
    case Kind::SwitchStatement: return print_switch(p, node.as<SwitchStatement>());
    case Kind::SwitchCase: return print_case(p, node.as<SwitchCase>());
    case Kind::TryStatement: return print_try(p, node.as<TryStatement>());
    case Kind::CatchClause: return print_catch(p, node.as<CatchClause>());

    case Kind::ImportDeclaration: return print_import(p, node.as<ImportDeclaration>());
    case Kind::ImportSpecifier: {
      const auto specifier = node.as<ImportSpecifier>();
      return print_specifier(p, specifier.imported(), specifier.local(), specifier.type_only());
    }
    case Kind::ImportDefaultSpecifier: return print(p, node.as<ImportDefaultSpecifier>().local());
    case Kind::ImportNamespaceSpecifier:
      return p.concat("* as ", print(p, node.as<ImportNamespaceSpecifier>().local()));
    case Kind::ImportAttribute: {
      const auto attribute = node.as<ImportAttribute>();
      return print_assignment(p, node, print_key(p, node, attribute.key(), false), p.concat(":"),
                              attribute.value());
    }
    case Kind::ExportNamedDeclaration: return print_export_named(p, node.as<ExportNamedDeclaration>());
    case Kind::ExportSpecifier: {
      const auto specifier = node.as<ExportSpecifier>();
      return print_specifier(p, specifier.local(), specifier.exported(), specifier.type_only());
    }
    case Kind::ExportDefaultDeclaration: return print_export_default(p, node.as<ExportDefaultDeclaration>());
    case Kind::ExportAllDeclaration: return print_export_all(p, node.as<ExportAllDeclaration>());

    case Kind::JSXElement:
    case Kind::JSXFragment: return print_jsx(p, node.as<JSXTree>());
    case Kind::JSXOpeningElement: return print_jsx_opening(p, node.as<JSXOpeningElement>());
    case Kind::JSXClosingElement: return print_jsx_closing(p, node.as<JSXClosingElement>());
    case Kind::JSXOpeningFragment:
    case Kind::JSXClosingFragment: return print_jsx_fragment_tag(p, node);
    case Kind::JSXAttribute: return print_jsx_attribute(p, node.as<JSXAttribute>());
    case Kind::JSXSpreadAttribute: return print_jsx_spread(p, node.as<JSXSpreadAttribute>().argument());
    case Kind::JSXSpreadChild: return print_jsx_spread(p, node.as<JSXSpreadChild>().expression());
    case Kind::JSXExpressionContainer: return print_jsx_container(p, node.as<JSXExpressionContainer>());
    case Kind::JSXEmptyExpression: return print_jsx_empty(p, node);
    case Kind::JSXIdentifier: return p.slice(node.as<JSXIdentifier>().name());
    case Kind::JSXMemberExpression: {
      const auto member = node.as<JSXMemberExpression>();
      return p.concat(print(p, member.object()), ".", print(p, member.property()));
    }
    case Kind::JSXNamespacedName:
      return p.concat(print(p, node.as<JSXNamespacedName>().prefix()), ":",
                      print(p, node.as<JSXNamespacedName>().name()));

    default: return print_typescript(p, node, request);
  }
}

}  // namespace

Doc print_present(Printer& p, Node node, Request request) {
  const bool is_marked = p.context.marked(node, kAnyComment | kIgnored) || p.marked[0] || p.marked[1];
  if (!is_marked && is_plain_name(node)) return p.slice(node.as<Identifier>().name());
  if (stack_is_low()) [[unlikely]] {
    return on_new_stack([&] { return print_present(p, node, request); });
  }
  return is_marked ? print_commented(p, node, request) : print_wrapped(p, node, request);
}

Doc print_ended(Printer& p, Node node, Doc end) {
  if (!end) return print(p, node);
  if (!p.context.marked(node, kTrailing)) return p.concat(print(p, node), end);
  return with_comments(p, node, p.concat(print_wrapped(p, node), end));
}

bool prints_own_comments(const Printer& p, Node node) {
  const Node outer = p.parent(node);
  if (is_called_function(node, outer) || is_enclosed_chain(p, node)) return true;
  if (outer.is<Class>()) {
    const auto owner = outer.as<Class>();
    if (node == owner.name() || node == owner.type_parameters() || node == owner.super_class()) return true;
  }
  if (const auto owner = outer.try_as<TSInterfaceDeclaration>()) {
    if (node == owner.name() || node == owner.type_parameters()) return true;
  }
  if (outer.is<TSUnionType>()) return !hugs_union(p.context, outer);
  if (outer.is<JSXSpreadAttribute, JSXSpreadChild>()) return !ends_typed_chain(p.context, node);
  if (p.context.marked(node, kIgnored)) return false;
  if (node.is<JSXTree>()) return true;
  return node.is<TSUnionType>() && !hugs_union(p.context, node) && !keeps_comments_outside(p, node);
}

Doc print_wrapped(Printer& p, Node node, Request request) {
  const bool ignored = p.context.marked(node, kIgnored);
  Doc printed = ignored ? print_ignored(p, node) : print_bare(p, node, request);
  const bool parenthesized = p.needs_parentheses(node);
  if (node.is<Class>() && !ignored) {
    printed = with_decorators(p, node, node.as<Class>().decorators(), printed, parenthesized);
  }
  if (!parenthesized) return printed;
  if (p.has_comment(node) && is_enclosed_chain(p, node)) printed = with_comments(p, node, printed);
  if (p.context.marked(node, kLeading | kTrailing) && is_called_function(node, p.parent(node))) {
    printed = p.concat(p.indent(kSoftLine, with_comments(p, node, printed)), kSoftLine);
  }
  return p.concat("(", printed, ")");
}

Doc print_shared(Printer& p, Node node, Request request, bool is_item) {
  if (!node) return kEmpty;
  if (request.hugged()) return recall(p, node);
  const Doc printed = is_item ? print_item(p, node) : print(p, node);
  if (request.hug == Request::Hug::Later) p.shared.push_back({node, printed});
  return printed;
}

// Parts are asked for in nearly the order in which they were made.
Doc recall(Printer& p, Node node) {
  size_t index = p.last_recalled;
  while (index < p.shared.size() && p.shared[index].node != node.id()) ++index;
  if (index == p.shared.size()) {
    for (index = p.last_recalled; p.shared[index].node != node.id();) --index;
  }
  p.last_recalled = index;
  return p.shared[index].doc;
}

Doc join(Printer& p, NodeList nodes, Doc separator, bool are_items) {
  if (nodes.size() <= 1) return print_shared(p, nodes.front(), {}, are_items);
  Parts parts(p.docs());
  for (const Node node : nodes) {
    const Doc item = print_shared(p, node, {}, are_items);
    parts.add(p.when(!parts.empty(), separator), item);
  }
  return parts.concat();
}

}  // namespace silt::js
