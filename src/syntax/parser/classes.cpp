// Classes, their members and decorators.

#include "syntax/cooked.h"
#include "syntax/parser/grammar.h"

namespace silt::syntax {

namespace {

bool names_constructor(Node key) {
  constexpr std::string_view kName = "constructor";
  const std::string_view text = key.source();
  if (text == kName) return true;
  const bool is_spelled_otherwise =
      key.is<ast::StringLiteral>() || (key.is<ast::Identifier>() && key.as<ast::Identifier>().has_escape());
  return is_spelled_otherwise && text.size() > kName.size() && cooked_name(key) == kName;
}

}  // namespace

// Adds to the open list. Decorator: `@` LeftHandSide
void Grammar::parse_decorators() {
  while (at(Tok::At)) {
    const uint32_t start = here();
    next();
    add(make<ast::Decorator>(start, {parse_left_hand_side(Suffixes::Decorator)}));
  }
}

// Class: Decorator* `abstract`? `class` Identifier? TypeParameters? (`extends` LeftHandSide)?
//        (`implements` Heritage)? `{` Member* `}`
NodeId Grammar::parse_class(Kind node_kind, const Prefix& prefix) {
  parse_decorators();
  ast::Class::Fields fields = {.decorators = close_list(prefix.decorators), .is_declare = prefix.is_declare};
  fields.is_abstract = is_typescript_ && eat(Tok::Abstract);
  expect(Tok::Class);
  const bool at_clause = is_typescript_ && at(Tok::Implements) && is_word(peek());
  const bool needs_name = node_kind == Kind::ClassDeclaration && !prefix.is_default_export;
  if (needs_name || (is_identifier(kind()) && !at_clause)) fields.name = parse_identifier();
  fields.type_parameters = parse_type_parameters();
  if (eat(Tok::Extends)) {
    fields.super_class = parse_left_hand_side();
    fields.super_type_arguments = split_type_arguments(fields.super_class);
    if (is_typescript_ && at(Tok::Less)) fields.super_type_arguments = parse_type_arguments();
  }
  if (is_typescript_ && eat(Tok::Implements)) fields.implements = parse_heritage(Kind::TSClassImplements);

  const uint32_t body_start = here();
  expect(Tok::OpenBrace);
  const size_t members = open_list();
  const auto skip_semicolons = [this] {
    while (at(Tok::Semicolon)) next();
  };
  skip_semicolons();
  parse_items_until(Tok::CloseBrace, [&] {
    const NodeId member = parse_class_member();
    skip_semicolons();
    return member;
  });
  expect(Tok::CloseBrace);
  fields.body = make<ast::ClassBody>(body_start, {close_list(members)});
  return make<ast::Class>(node_kind, prefix.start, fields);
}

// Heritage: (LeftHandSide TypeArguments?),+
ListId Grammar::parse_heritage(Kind node_kind) {
  const size_t mark = open_list();
  do {
    const uint32_t start = here();
    NodeId name = parse_identifier();
    while (eat(Tok::Dot)) name = make<ast::MemberExpression>(start, {name, parse_name()});
    add(make<ast::Instantiation>(
        node_kind, start, {name, at(Tok::Less) || at(Tok::ShiftLeft) ? parse_type_arguments() : NodeId{}}));
  } while (eat(Tok::Comma) && !(is_formatting_ && at(Tok::OpenBrace)));
  return close_list(mark);
}

// Member: Decorator* modifier* (StaticBlock | IndexSignature | MethodHead Key `?`? Method | Field)
NodeId Grammar::parse_class_member() {
  const uint32_t start = here();
  if (at(Tok::Static) && peek() == Tok::OpenBrace) return parse_static_block();
  const size_t decorators = open_list();
  parse_decorators();
  ast::Member::Fields member = {.decorators = close_list(decorators)};
  const auto [is_accessor, is_async] = parse_modifiers(member);
  if (is_typescript_ && !is_async && at_index_signature()) return parse_index_signature(start, member);

  MethodHead head = is_accessor ? MethodHead{} : parse_method_head();
  if (is_async) {
    if (is_accessor || head.role > MemberRole::Method)
      return fail({start, here()}, "Only a method can be `async`.");
    head = {MemberRole::Method, true, head.is_generator};
  }
  const Key key = parse_key();
  member.key = key.node;
  member.computed = key.computed;
  member.optional = is_typescript_ && eat(Tok::Question);
  if (!is_accessor &&
      (head.role != MemberRole::Value || at(Tok::OpenParen) || (is_typescript_ && at(Tok::Less)))) {
    member.role = head.role;
    if (head.role == MemberRole::Value) {
      const bool is_constructor = !member.is_static && !key.computed && names_constructor(node(key.node));
      member.role = is_constructor ? MemberRole::Constructor : MemberRole::Method;
    }
    member.value = parse_method(head, false);
    return make<ast::MethodDefinition>(start, member);
  }

  member.definite = is_typescript_ && !token().on_new_line && eat(Tok::Bang);
  member.type_annotation = parse_annotation();
  if (eat(Tok::Assign)) {
    const FunctionContext outer = std::exchange(function_, {});
    member.value = parse_assignment();
    function_ = outer;
  }
  end_statement();
  return make<ast::Member>(is_accessor ? Kind::AccessorProperty : Kind::PropertyDefinition, start, member);
}

Grammar::Modifiers Grammar::parse_modifiers(ast::Member::Fields& member) {
  Modifiers others;
  const auto flag_for = [&](Tok word) -> bool* {
    if (word == Tok::Static) return &member.is_static;
    if (word == Tok::Accessor) return &others.is_accessor;
    if (word == Tok::Async) return &others.is_async;
    if (word == Tok::Declare) return &member.is_declare;
    if (word == Tok::Abstract) return &member.is_abstract;
    if (word == Tok::Override) return &member.is_override;
    return word == Tok::Readonly ? &member.is_readonly : nullptr;
  };
  while (at_modifier() || at_misplaced_async()) {
    if (bool* flag = flag_for(kind())) {
      const bool is_name = at(Tok::Static) && (*flag || (others.is_accessor && !is_loose_typescript_));
      if (is_name) break;
      if (std::exchange(*flag, true) && !is_loose_typescript_) fail("This modifier is already given.");
    } else {
      if (member.accessibility != Accessibility::None)
        fail("Only one of `public`, `protected` and `private` is allowed.");
      member.accessibility = at(Tok::Public) ? Accessibility::Public : Accessibility::Private;
      if (at(Tok::Protected)) member.accessibility = Accessibility::Protected;
    }
    next();
  }
  return others;
}

bool Grammar::at_misplaced_async() {
  return at(Tok::Async) && is_loose_typescript_ && is_identifier(peek_on_line()) && looking_at([this] {
           next();
           return at_modifier() || (at(Tok::Async) && is_property_name(peek_on_line()));
         });
}

// Whether this word modifies what follows, rather than being a name itself.
bool Grammar::at_modifier() {
  switch (kind()) {
    case Tok::Abstract:
    case Tok::Declare:
    case Tok::Override:
    case Tok::Private:
    case Tok::Protected:
    case Tok::Public:
    case Tok::Readonly:
      if (!is_typescript_) return false;
      [[fallthrough]];
    case Tok::Accessor:
    case Tok::Static: {
      const Tok following = at(Tok::Static) ? peek() : peek_on_line();
      return is_property_name(following) || following == Tok::Star || following == Tok::OpenBrace ||
             following == Tok::Ellipsis;
    }
    default: return false;
  }
}

// StaticBlock: `static` `{` Statement* `}`
NodeId Grammar::parse_static_block() {
  const uint32_t start = here();
  next();
  next();
  const FunctionContext outer = std::exchange(function_, {});
  const ListId body = parse_statements(Tok::CloseBrace, false);
  function_ = outer;
  return make<ast::StaticBlock>(start, {body});
}

}  // namespace silt::syntax
