// Each rule says whether it took the comment. Above it is the input that it is for, with ⏎ for a line break.

#include "format/js/comment_rules.h"

#include "format/js/queries.h"

namespace silt::js {

namespace {

using Site = const CommentSite&;

// Statements

// while (a /* stays in the head */) /* leads the body */ b;
bool before_body(Site s, Node head, Node body) {
  if (s.following != body) return false;
  if (s.next_char() == ')') return head && s.trail(head);
  return s.is_after(")", s.preceding ? s.preceding.end() : s.enclosing.start()) && s.lead(body);
}

bool in_if(Site s) {
  const auto statement = s.enclosing.as<IfStatement>();
  const Node consequent = statement.consequent();
  if (!s.following) return false;
  if (s.following != statement.alternate()) return before_body(s, statement.test(), consequent);
  // if (a) b; else /* c */ d;
  if (s.is_after("else", consequent.end())) return s.lead(s.following);
  // if (a) b; // c⏎else d;
  if (!consequent.is<BlockStatement>() && s.is_on_preceding_line() && s.is_one_line())
    return s.trail(consequent);
  // if (a) {}⏎// c⏎else {}
  return s.dangle(statement);
}

// for (a /* c */ of /* c */ b): each stays on its side of the keyword.
bool in_for_each(Site s) {
  const auto loop = s.enclosing.as<ForEach>();
  if (s.following != loop.right()) return before_body(s, {}, loop.body());
  const bool is_after_keyword = s.is_after(loop.is<ForInStatement>() ? "in" : "of", loop.left().end());
  return is_after_keyword ? s.lead(s.following) : s.trail(s.preceding);
}

bool in_try(Site s) {
  if (s.inside_line() || !s.following) return false;
  // catch (error) // c⏎{}
  if (s.enclosing.is<CatchClause>() && s.preceding) return s.trail(s.preceding);
  // try // c⏎{} // c⏎catch {}: each moves into the next block.
  if (s.following.is<BlockStatement>()) return s.open_block(s.following);
  return s.following.is<CatchClause>() && s.open_block(s.following.as<CatchClause>().body());
}

// switch (a) { /* c */ }
bool in_switch(Site s) {
  return s.enclosing.as<SwitchStatement>().cases().empty() && s.preceding && s.next_char() == '}' &&
         s.dangle(s.enclosing);
}

// default: // c⏎a; stays after the colon, unless it can move into a block.
bool in_case(Site s) {
  const auto clause = s.enclosing.as<SwitchCase>();
  if (!s.end_of_line() || clause.test() || !s.following || s.following != clause.consequent().front())
    return false;
  return s.following.is<BlockStatement>() && !s.is_block() ? s.open_block(s.following) : s.dangle(clause);
}

// import { a,⏎// c⏎b } from "d"
bool in_module_list(Site s) {
  return !s.inside_line() && s.preceding.is<ImportSpecifier, ExportSpecifier>() &&
         s.context.trivia().ends_line(s.end()) && s.trail(s.preceding);
}

// export /* c */ * as a from "b": in JavaScript, it stays before the star.
bool in_export_all(Site s) {
  if (s.context.is_typescript() || s.preceding || s.next_char() != '*' ||
      s.following != s.enclosing.as<ExportAllDeclaration>().exported()) {
    return false;
  }
  s.comment.bits &= ~kIgnoreComment;
  return s.dangle(s.enclosing);
}

// Functions and classes

// The function whose parameters stand directly in `node`, as far as comments go.
Node function_of(Node node) {
  if (node.is<Function>()) return node;
  if (node.is<MethodDefinition, TSMethodSignature>()) return node.as<Member>().value();
  const auto property = node.try_as<Property>();
  return property && property.role() != MemberRole::Value ? property.value() : Node();
}

// function f(/* c */) {}
bool in_empty_parameters(Site s) {
  const Node found = function_of(s.enclosing);
  if (!found || !found.as<Function>().params().empty() || s.next_char() != ')') return false;
  const auto function = found.as<Function>();
  const Node after = function.return_type() ? function.return_type() : function.body();
  return s.next_token() > function.start() && (!after || s.start() < after.start()) &&
         s.dangle(s.enclosing, Slot::Params);
}

// f() /* c */; in an overload or an abstract method goes after the semicolon.
bool after_signature(Site s, Function function) {
  if (s.following || function.body()) return false;
  const bool is_method = s.enclosing.is<MethodDefinition>();
  const bool is_abstract = is_method && s.enclosing.as<Member>().is_abstract();
  if (is_method && !is_abstract) return s.trail(s.enclosing);
  return s.next_char() == ';' && function.is<FunctionDeclaration, FunctionExpression>() &&
         (is_abstract || !function.return_type()) && s.trail(s.enclosing);
}

bool in_function(Site s) {
  const Node found = function_of(s.enclosing);
  if (!found) return false;
  const auto function = found.as<Function>();
  const auto method = s.enclosing.try_as<MethodDefinition>();
  const bool is_arrow = function.is<ArrowFunctionExpression>();
  // function f /* c */ (a) {}
  const bool after_name = s.next_char() == '(' && s.preceding && !is_arrow && !s.enclosing.is<Property>();
  if (s.inside_line())
    return after_name && (function.body() || method) ? s.trail(s.preceding) : after_signature(s, function);
  if (after_name && method && method.is_abstract()) return s.trail(s.preceding);
  // function f(a⏎// c⏎) {}
  if (s.preceding && s.preceding == function.params().back() && s.next_char() == ')')
    return s.trail(s.preceding);
  // function f() // c⏎{}
  const bool opens_body = s.following && s.following == function.body() && !is_arrow;
  return opens_body && !s.is_block() && s.next_token() == s.following.start() && s.open_block(s.following);
}

bool in_arrow(Site s) {
  const Node body = s.enclosing.as<Function>().body();
  if (s.following != body || s.own_line()) return false;
  // (a) /* c */ => b
  if (s.inside_line()) {
    return s.context.trivia().slice(s.next_token(), s.next_token() + 2) == "=>" &&
           s.dangle(s.enclosing, Slot::BeforeArrow);
  }
  // (a) => // c⏎b
  if (!s.is_after("=>", s.preceding ? s.preceding.end() : s.enclosing.start())) return false;
  return s.preceding && body.is<BlockStatement>() ? s.open_block(body) : s.lead(body);
}

// Classes and interfaces.
bool in_class(Site s) {
  const auto type = s.enclosing.try_as<Class>();
  const Node body = type ? type.body() : s.enclosing.as<TSInterfaceDeclaration>().body();
  if (s.inside_line()) return false;
  // class A // c⏎{}
  if (s.following == body) return s.open_block(body);
  // @a⏎// c⏎class B {}
  if (s.preceding.is<Decorator>() && !s.following.is<Decorator>()) return s.trail(s.preceding);
  if (!s.following || !s.preceding) return false;
  // class A⏎// c⏎extends B {}
  if (type && s.following == type.super_class()) return s.trail(s.preceding);
  // class A⏎// c⏎implements B {}, but not implements⏎// c⏎B
  const NodeList listed = type ? type.implements() : s.enclosing.as<TSInterfaceDeclaration>().extends();
  if (s.following != listed.front()) return false;
  // class A extends B<T> // c⏎implements C {} gets a line of its own.
  if (type && s.preceding == type.super_type_arguments()) return s.dangle(type);
  return !(s.own_line() && s.is_after(type ? "implements" : "extends", s.preceding.end())) &&
         s.trail(s.preceding);
}

// Whether the word before the member's name is a modifier only on the name's line.
bool has_same_line_modifier(Member member) {
  if (member.is<MethodDefinition>() && member.role() == MemberRole::Method) {
    const auto function = member.value().as<Function>();
    if (function.is_async() || function.is_generator()) return !function.is_generator();
  }
  if (member.computed() || member.role() == MemberRole::Getter || member.role() == MemberRole::Setter)
    return false;
  return member.is<AccessorProperty>() || member.is_readonly() || member.is_override() ||
         member.is_abstract() ||
         (!member.is_static() && (member.is_declare() || member.accessibility() != Accessibility::None));
}

bool in_member(Site s) {
  const auto member = s.enclosing.as<Member>();
  // a = 1 /* c */; goes after the semicolon, except after a private field in JavaScript.
  if (member.is<PropertyDefinition, AccessorProperty>() && s.inside_line() && !s.following)
    return (s.context.is_typescript() || !member.key().is<PrivateIdentifier>()) && s.trail(member);
  // static // c⏎readonly a must not come between `readonly` and the name.
  if (!s.preceding)
    return !(s.inside_line() && s.is_one_line()) && has_same_line_modifier(member) &&
           s.following == member.key() && s.lead(member);
  if (!s.preceding.is<Decorator>()) return false;
  // @a⏎// c⏎static b, and @a /* one⏎two */ async b() {}: neither may come after the modifier.
  return (s.own_line() || !s.is_block() || (!s.is_one_line() && has_same_line_modifier(member))) &&
         s.trail(s.preceding);
}

// constructor(@a⏎// c⏎private b) {}
bool in_parameter_property(Site s) {
  return has_modifier(s.enclosing) && s.preceding.is<Decorator>() && !s.following.is<Decorator>() &&
         (s.own_line() || !s.is_one_line()) && s.trail(s.preceding);
}

// Expressions

bool in_property(Site s) {
  const auto property = s.enclosing.as<Property>();
  // { a: // c⏎b } goes above the property.
  if (property.role() == MemberRole::Value) return s.end_of_line() && s.lead(property);
  // { a /* c */ () {} }. In TypeScript that holds only after a name, and else the comment leads the `(`.
  const bool stays_with_key = s.context.is_typescript() ? s.preceding.is<Identifier>() : s.inside_line();
  return stays_with_key && s.preceding == property.key() && s.next_char() == '(' && s.trail(s.preceding);
}

bool in_call(Site s) {
  const auto call = s.enclosing.as<Call>();
  if (!s.preceding || (s.preceding != call.callee() && s.preceding != call.type_arguments())) return false;
  if (s.following && s.following == call.type_arguments()) return false;
  // f /* c */ ()
  if (!s.is_after("(", s.preceding.end())) return call.arguments().empty() && s.trail(s.preceding);
  // f(/* c */)
  if (call.arguments().empty()) return s.dangle(call);
  // f( // c⏎a)
  return s.end_of_line() && s.preceding == call.callee() && !ends_typed_chain(s.context, s.preceding) &&
         s.lead(s.following);
}

// a⏎// c⏎? b⏎// c⏎: d: each leads the branch after it.
bool in_conditional(Site s) {
  if (!s.following || s.inside_line() || (s.preceding && s.is_on_preceding_line())) return false;
  const bool is_before_alternate = s.preceding && s.enclosing.is<ConditionalExpression>() &&
                                   s.following == s.enclosing.as<ConditionalExpression>().alternate();
  // With experimental ternaries, it stays above the colon.
  if (s.options.experimental_ternaries && is_before_alternate && !(s.is_block() && s.is_one_line()))
    return s.dangle(s.enclosing);
  return s.lead(s.following);
}

// { a // c⏎}: T stays inside the brackets, and { a } // c⏎: T before the annotation.
bool in_pattern(Site s) {
  if (!s.following.is<TSTypeAnnotation>() || s.inside_line()) return false;
  if (s.next_char() != '}' && s.next_char() != ']') return s.lead(s.following);
  return s.preceding ? s.trail(s.preceding) : s.dangle(s.enclosing);
}

// !(a &&⏎b // c⏎) is about `b`.
bool in_unary(Site s) {
  if (!s.end_of_line() || s.following || !is_binaryish(s.preceding) || !s.is_one_line()) return false;
  Node last = s.preceding.as<Binary>().right();
  for (Node run = s.preceding; is_transparent(s.context, last, run);)
    run = std::exchange(last, last.as<Binary>().right());
  const Trivia& trivia = s.context.trivia();
  return trivia.has_newline(s.preceding.start(), last.start()) &&
         !trivia.has_newline(last.start(), s.start()) && s.trail(last);
}

// (a /* one⏎two */) as B: no line may end before `as`, so the comment moves past it, or past `as const`.
bool in_cast(Site s) {
  if (s.is_one_line() || !s.preceding) return false;
  if (s.following) return s.lead(s.following);
  return s.preceding == s.enclosing.as<Cast>().expression() && s.trail(s.enclosing);
}

// /** @type {A} */ (a) is about what follows it, and stays inside the parentheses that `??` gets in a
// conditional.
bool before_cast_operand(Site s) {
  if (!s.following || (s.own_line() && !s.following.is<LogicalExpression>()) ||
      !s.context.is_type_cast(s.comment)) {
    return false;
  }
  const auto logical = s.following.try_as<LogicalExpression>();
  if (logical && logical.op() == Operator::Coalesce && s.enclosing.is<ConditionalExpression>())
    return s.lead(logical.left());
  return !s.own_line() && s.lead(s.following);
}

// The statement that is an assignment of `value`, perhaps through other assignments and arrow functions.
Node assigning_statement(const Context& context, Node value) {
  while (value.is<ArrowFunctionExpression>()) value = context.parent(value);
  if (!value.is<AssignmentExpression>()) return {};
  while (value.is<AssignmentExpression>()) value = context.parent(value);
  return value.is<ExpressionStatement>() ? value : Node();
}

// A comment before a last `)` stays inside if that is printed, and else goes after the statement.
bool in_closing_parenthesis(Site s) {
  if (s.own_line() || s.following || !s.preceding) return false;
  // (a /* c */);
  if (s.enclosing.is<ExpressionStatement>())
    return !ends_typed_chain(s.context, s.preceding) && s.trail(s.enclosing);
  if (!s.enclosing.is<VariableDeclarator, ArrowFunctionExpression, ReturnStatement, AssignmentExpression>())
    return false;
  // return (a, b /* c */);
  if (s.preceding.is<SequenceExpression>())
    return s.trail(s.preceding.as<SequenceExpression>().expressions().back());
  // return (a = b /* c */);
  if (s.preceding.is<AssignmentExpression>() && !s.enclosing.is<AssignmentExpression>())
    return s.trail(s.preceding.as<Binary>().right());
  // a = (b = d /* c */); and a = b => (d => e /* c */);
  if (s.preceding.kind() != s.enclosing.kind()) return false;
  const Node statement = assigning_statement(s.context, s.enclosing);
  return statement && s.trail(statement);
}

// Types

// Makes an own-line `prettier-ignore` apply to `member` and not to the node that gets the comment.
bool ignores_member(Site s, Node member) {
  if (!s.comment.is(kIgnoreComment) || !s.own_line()) return false;
  s.context.mark(member, kIgnored);
  s.comment.bits &= ~kIgnoreComment;
  return true;
}

// | A⏎// c⏎| B trails `A`, so that it stays above the bar.
bool in_union(Site s) {
  if (s.inside_line()) return false;
  if (s.following) ignores_member(s, s.following);
  return s.preceding && s.trail(s.preceding);
}

// /* c */ A | B is about `A`, and so is a `prettier-ignore` above the union.
bool before_union(Site s) {
  if (!s.following.is<TSUnionType>()) return false;
  const Node first = s.following.as<Composite>().types().front();
  if (ignores_member(s, first)) return false;
  return s.is_block() && s.is_one_line() && !s.comment.is(kIgnoreComment) &&
         s.next_token() == s.following.start() && !s.context.trivia().has_newline(s.end(), s.next_token()) &&
         s.lead(first);
}

// (A | B // c⏎)[] is about `B`.
bool after_parenthesized_union(Site s) {
  if (!s.end_of_line() || !s.preceding.is<TSUnionType>()) return false;
  if (!(s.enclosing.is<TSArrayType>() && !s.following) && !s.enclosing.is<Composite>()) return false;
  return s.trail(s.preceding.as<Composite>().types().back());
}

// a = // c⏎{ b }, a = /* c */⏎b and type A = // c⏎B: each leads the value.
bool in_assignment(Site s) {
  if (!s.following || !s.preceding) return false;
  const auto alias = s.enclosing.try_as<TSTypeAliasDeclaration>();
  const bool in_type = alias && s.following == alias.type() && s.is_after("=", alias.name().end());
  const bool is_bracketed =
      s.following
          .is<ObjectExpression, ArrayExpression, TemplateLiteral, TaggedTemplateExpression, TSTypeLiteral>();
  if (!in_type && !(s.end_of_line() && (s.is_block() || is_bracketed))) return false;
  return before_union(s) || s.lead(s.following);
}

// a: // c⏎B | C, and a: /* c */⏎B: each leads the type.
bool before_member_type(Site s) {
  if (!s.end_of_line() || !s.following) return false;
  return (s.following.is<Composite>() || (s.is_block() && s.is_after(":", s.preceding.end()))) &&
         s.lead(s.following);
}

bool in_property_signature(Site s) {
  if (!s.following || !s.preceding) return false;
  // a: /* c */ | B: what follows a lone `|` is a union too, though it has no node.
  if (s.inside_line()) return !s.following.is<TSUnionType>() && s.next_char() == '|' && s.lead(s.following);
  return before_member_type(s);
}

bool in_mapped_type(Site s) {
  const auto type = s.enclosing.as<TSMappedType>();
  // { /* stays before the bracket */ [/* leads the key */ K in A]: B }
  if (s.following == type.key()) {
    if (s.comment.is(kIgnoreComment) && !s.end_of_line()) s.context.mark(type, kIgnored);
    return s.is_after("[", type.start()) ? s.lead(s.following) : s.dangle(type);
  }
  return (s.following == type.type() || s.following.is<Composite>()) && before_member_type(s);
}

bool rule_for_enclosing(Site s) {
  const Node node = s.enclosing;
  switch (node.kind()) {
    case Kind::IfStatement: return in_if(s);
    case Kind::WhileStatement:
      return before_body(s, node.as<WhileStatement>().test(), node.as<WhileStatement>().body());
    case Kind::WithStatement:
      return before_body(s, node.as<WithStatement>().object(), node.as<WithStatement>().body());
    case Kind::ForStatement: return before_body(s, {}, node.as<ForStatement>().body());
    case Kind::ForInStatement:
    case Kind::ForOfStatement: return in_for_each(s);
    case Kind::TryStatement:
    case Kind::CatchClause: return in_try(s);
    case Kind::SwitchStatement: return in_switch(s);
    case Kind::SwitchCase: return in_case(s);
    case Kind::ImportDeclaration:
    case Kind::ExportNamedDeclaration: return in_module_list(s);
    case Kind::ExportAllDeclaration: return in_export_all(s);
    // a: // c⏎b, and import { a // c⏎as b }: each goes above the whole.
    case Kind::LabeledStatement:
    case Kind::ImportSpecifier:
    case Kind::ExportSpecifier: return !s.inside_line() && s.lead(node);

    case Kind::ClassDeclaration:
    case Kind::ClassExpression:
    case Kind::TSInterfaceDeclaration: return in_class(s);
    // enum A // c⏎{}
    case Kind::TSEnumDeclaration:
    case Kind::TSModuleDeclaration:
      return !s.inside_line() && s.following.is<TSEnumBody, TSModuleBlock>() && s.open_block(s.following);
    case Kind::ArrowFunctionExpression: return in_arrow(s) || in_function(s);
    case Kind::TSParameterProperty: return in_parameter_property(s);
    case Kind::Property: return in_function(s) || in_property(s);

    // tag // c⏎`a`
    case Kind::TaggedTemplateExpression:
      return s.end_of_line() && s.following.is<TemplateLiteral>() && s.lead(s.following);
    // a⏎// c⏎.b stays above the dot if this is a link of a chain.
    case Kind::MemberExpression: return s.own_line() && s.following.is<Identifier>() && s.lead(node);
    // import⏎// prettier-ignore⏎.meta keeps both words as they are, in JavaScript.
    case Kind::MetaProperty:
      return s.comment.is(kIgnoreComment) && !s.context.is_typescript() &&
             is_named(node.as<MetaProperty>().meta(), "import") && s.dangle(node);
    // ((/* c */ a), b) goes before the parentheses.
    case Kind::SequenceExpression: return !s.preceding && s.lead(node);
    // { a =⏎// c⏎b }
    case Kind::AssignmentPattern: return s.own_line() && s.lead(node);
    case Kind::CallExpression:
    case Kind::NewExpression: return in_call(s);
    case Kind::ConditionalExpression:
    case Kind::TSConditionalType: return in_conditional(s);
    case Kind::VariableDeclarator:
    case Kind::AssignmentExpression:
    case Kind::TSTypeAliasDeclaration: return in_assignment(s);
    case Kind::ObjectPattern:
    case Kind::ArrayPattern: return in_pattern(s);
    case Kind::UnaryExpression: return in_unary(s);
    case Kind::TSAsExpression:
    case Kind::TSSatisfiesExpression: return in_cast(s);

    case Kind::TSUnionType: return in_union(s);
    case Kind::TSMappedType: return in_mapped_type(s);
    case Kind::TSPropertySignature: return in_property_signature(s);
    default: return (node.is<Member>() && in_member(s)) || in_function(s);
  }
}

}  // namespace

bool apply_comment_rules(const CommentSite& site) {
  return in_empty_parameters(site) || before_cast_operand(site) || after_parenthesized_union(site) ||
         in_closing_parenthesis(site) || rule_for_enclosing(site) || before_union(site);
}

}  // namespace silt::js
