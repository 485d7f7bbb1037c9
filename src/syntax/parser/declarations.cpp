// TypeScript's declarations, type members and type parameters.

#include "syntax/parser/grammar.h"

namespace silt::syntax {

// No node, and nothing read, if no such declaration starts here. The words are also identifiers, so the token
// after them on the same line decides.
NodeId Grammar::try_type_declaration(const Prefix& prefix) {
  switch (kind()) {
    case Tok::Const: return peek() == Tok::Enum ? parse_enum(prefix) : NodeId{};
    case Tok::Enum: return parse_enum(prefix);
    case Tok::Interface: return is_identifier(peek_on_line()) ? parse_interface(prefix) : NodeId{};
    case Tok::Type: return is_identifier(peek_on_line()) ? parse_type_alias(prefix) : NodeId{};
    case Tok::Abstract:
      return peek_on_line() == Tok::Class ? parse_class(Kind::ClassDeclaration, prefix) : NodeId{};
    case Tok::Global: return peek() == Tok::OpenBrace ? parse_namespace(prefix) : NodeId{};
    case Tok::Module:
    case Tok::Namespace: {
      const Tok following = peek_on_line();
      return is_identifier(following) || following == Tok::String ? parse_namespace(prefix) : NodeId{};
    }
    case Tok::Declare: {
      const Tok following = peek_on_line();
      if (prefix.is_declare || following < Tok::Break || following == Tok::As || following == Tok::Satisfies)
        return {};
      next();
      const NodeId declaration = try_declaration({prefix.start, prefix.decorators, true});
      return declaration ? declaration : fail_expecting("a declaration");
    }
    default: return {};
  }
}

// Interface: `interface` Identifier TypeParameters? (`extends` Heritage)? TypeMembers
NodeId Grammar::parse_interface(const Prefix& prefix) {
  next();
  return make<ast::TSInterfaceDeclaration>(
      prefix.start, {parse_identifier(), parse_type_parameters(),
                     eat(Tok::Extends) ? parse_heritage(Kind::TSInterfaceHeritage) : ListId{},
                     parse_type_members(Kind::TSInterfaceBody), prefix.is_declare});
}

// TypeAlias: `type` Identifier TypeParameters? `=` Type `;`
NodeId Grammar::parse_type_alias(const Prefix& prefix) {
  next();
  const NodeId name = parse_identifier();
  const NodeId parameters = parse_type_parameters();
  expect(Tok::Assign);
  const bool is_intrinsic = at(Tok::Intrinsic) && peek() != Tok::Dot;
  const NodeId type = is_intrinsic ? take<ast::TSKeywordType>({TypeKeyword::Intrinsic}) : parse_type();
  end_statement();
  return make<ast::TSTypeAliasDeclaration>(prefix.start, {name, parameters, type, prefix.is_declare});
}

// Enum: `const`? `enum` Identifier `{` (Key (`=` Assignment)?),* `}`
NodeId Grammar::parse_enum(const Prefix& prefix) {
  const bool is_const = eat(Tok::Const);
  next();
  const NodeId name = parse_identifier();
  const uint32_t body_start = here();
  expect(Tok::OpenBrace);
  const ListId members = parse_delimited(Tok::CloseBrace, [this] {
    const uint32_t start = here();
    const Key key = parse_key();
    return make<ast::TSEnumMember>(
        start, {key.node, eat(Tok::Assign) ? parse_assignment() : NodeId{}, key.computed});
  });
  const NodeId body = make<ast::TSEnumBody>(body_start, {members});
  return make<ast::TSEnumDeclaration>(prefix.start, {name, body, is_const, prefix.is_declare});
}

// Namespace: (`global` | (`namespace` | `module`) (EntityName | String)) (`{` Statement* `}` | `;`)
NodeId Grammar::parse_namespace(const Prefix& prefix) {
  ast::TSModuleDeclaration::Fields fields = {.is_declare = prefix.is_declare};
  if (at(Tok::Global)) {
    fields.keyword = ModuleKeyword::Global;
    fields.name = take_identifier();
  } else {
    fields.keyword = at(Tok::Module) ? ModuleKeyword::Module : ModuleKeyword::Namespace;
    next();
    fields.name =
        at(Tok::String) && fields.keyword == ModuleKeyword::Module ? parse_string() : parse_entity_name();
  }
  if (node(fields.name).is<ast::StringLiteral>() && !at(Tok::OpenBrace)) {
    end_statement();
  } else {
    const uint32_t body_start = here();
    expect(Tok::OpenBrace);
    fields.body = make<ast::TSModuleBlock>(body_start, {parse_statements(Tok::CloseBrace, true)});
  }
  return make<ast::TSModuleDeclaration>(prefix.start, fields);
}

// TypeMembers: `{` TypeMember* `}`
NodeId Grammar::parse_type_members(Kind node_kind) {
  const uint32_t start = here();
  expect(Tok::OpenBrace);
  const size_t mark = open_list();
  parse_items_until(Tok::CloseBrace, [this] { return parse_type_member(); });
  expect(Tok::CloseBrace);
  return make<ast::Members>(node_kind, start, {close_list(mark)});
}

// TypeMember: (`new`? Signature | modifier* (IndexSignature | Named)) (`;` | `,`)
// Named: (`get` | `set`)? Key `?`? (Signature | Annotation?)
NodeId Grammar::parse_type_member() {
  constexpr std::string_view kNoSuchModifier = "A type's member cannot have this modifier.";
  const uint32_t start = here();
  const auto starts_signature = [](Tok first) { return first == Tok::OpenParen || first == Tok::Less; };
  ast::Function::Fields signature;
  if (starts_signature(kind()) || (at(Tok::New) && starts_signature(peek()))) {
    const Kind node_kind =
        eat(Tok::New) ? Kind::TSConstructSignatureDeclaration : Kind::TSCallSignatureDeclaration;
    parse_signature(signature);
    end_type_member();
    return make<ast::Function>(node_kind, start, signature);
  }

  ast::Member::Fields member;
  const Modifiers others = parse_modifiers(member);
  if (others.is_accessor || others.is_async) return fail({start, here()}, kNoSuchModifier);
  if (at_index_signature()) return parse_index_signature(start, member);
  const MethodHead head = parse_method_head();
  if (head.role == MemberRole::Method) return fail({start, here()}, kNoSuchModifier);
  const Key key = parse_key();
  member.key = key.node;
  member.computed = key.computed;
  member.optional = eat(Tok::Question);
  if (head.role == MemberRole::Value && !starts_signature(kind())) {
    member.type_annotation = parse_annotation();
    end_type_member();
    return make<ast::TSPropertySignature>(start, member);
  }
  const uint32_t signature_start = here();
  parse_signature(signature);
  member.role = head.role == MemberRole::Value ? MemberRole::Method : head.role;
  member.value = make<ast::FunctionExpression>(signature_start, signature);
  end_type_member();
  return make<ast::TSMethodSignature>(start, member);
}

void Grammar::end_type_member() {
  if (!eat(Tok::Comma)) end_statement();
}

// Tells `[a: T]` from a computed key.
bool Grammar::at_index_signature() {
  return at(Tok::OpenBracket) && looking_at([this] {
           next();
           if (at(Tok::Ellipsis) || at(Tok::CloseBracket) || (at_modifier() && is_identifier(peek())))
             return true;
           if (!is_identifier(kind())) return false;
           next();
           if (eat(Tok::Question) && at(Tok::CloseBracket)) return true;
           return at(Tok::Colon) || at(Tok::Comma);
         });
}

// IndexSignature: `[` Parameter,* `]` Annotation?
NodeId Grammar::parse_index_signature(uint32_t start, const ast::Member::Fields& modifiers) {
  if (modifiers.decorators || modifiers.is_declare || modifiers.is_abstract || modifiers.is_override) {
    return fail({start, here()}, "An index signature can only be `readonly` or, in a class, `static`.");
  }
  next();
  const ListId params = parse_delimited(Tok::CloseBracket, [this] { return parse_parameter(); });
  const NodeId type = parse_annotation();
  end_type_member();
  return make<ast::TSIndexSignature>(
      start, {params, type, modifiers.is_static, modifiers.is_readonly, modifiers.accessibility});
}

// TypeParameters: `<` TypeParameter,* `>`. No node if there are none.
NodeId Grammar::parse_type_parameters() {
  const uint32_t start = here();
  if (!is_typescript_ || !eat(Tok::Less)) return {};
  return make<ast::TSTypeParameterDeclaration>(
      start, {parse_delimited(Tok::Greater, [this] { return parse_type_parameter(); })});
}

// TypeParameter: (`const` | `in` | `out`)* Identifier (`extends` Type)? (`=` Type)?
NodeId Grammar::parse_type_parameter() {
  const uint32_t start = here();
  ast::TSTypeParameter::Fields fields;
  while (at(Tok::Const) || at(Tok::In) || (at(Tok::Out) && is_word(peek()) && peek() != Tok::Extends)) {
    bool& variance = at(Tok::In) ? fields.is_in : fields.is_out;
    if (std::exchange(at(Tok::Const) ? fields.is_const : variance, true) && !is_formatting_)
      fail("This modifier is already given.");
    next();
  }
  fields.name = parse_identifier();
  if (eat(Tok::Extends)) fields.constraint = parse_type();
  if (eat(Tok::Assign)) fields.default_type = parse_type();
  return make<ast::TSTypeParameter>(start, fields);
}

}  // namespace silt::syntax
