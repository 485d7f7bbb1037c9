// TypeScript's types. `no_conditional` holds after the `extends` of a conditional type.

#include <optional>

#include "syntax/parser/grammar.h"

namespace silt::syntax {

namespace {

std::optional<TypeKeyword> type_keyword(Tok kind) {
  // clang-format off
  switch (kind) {
    case Tok::Any: return TypeKeyword::Any;
    case Tok::BigIntWord: return TypeKeyword::BigInt;
    case Tok::Boolean: return TypeKeyword::Boolean;
    case Tok::Never: return TypeKeyword::Never;
    case Tok::Null: return TypeKeyword::Null;
    case Tok::NumberWord: return TypeKeyword::Number;
    case Tok::Object: return TypeKeyword::Object;
    case Tok::StringWord: return TypeKeyword::String;
    case Tok::Symbol: return TypeKeyword::Symbol;
    case Tok::Undefined: return TypeKeyword::Undefined;
    case Tok::Unknown: return TypeKeyword::Unknown;
    case Tok::Void: return TypeKeyword::Void;
    default: return std::nullopt;
  }
  // clang-format on
}

bool ends_type(char byte) { return byte == ',' || byte == '>' || byte == ')' || byte == ';' || byte == ']'; }

}  // namespace

// Annotation: `:` Type
NodeId Grammar::parse_annotation_here() {
  const uint32_t start = here();
  next();
  return make<ast::TSTypeAnnotation>(start, {parse_type()});
}

// (`:` | `=>`) (Type | `asserts`? (Identifier | `this`) (`is` Type)?)
NodeId Grammar::parse_return_type() {
  const uint32_t annotation_start = here();
  next();
  const uint32_t start = here();
  const auto is_subject = [](Tok word) { return is_identifier(word) || word == Tok::This; };
  const Tok following = is_subject(kind()) ? peek_on_line() : Tok::End;
  const bool asserts =
      at(Tok::Asserts) && is_subject(following) && (following != Tok::Is || looking_at([this] {
                                                      next();
                                                      return peek() == Tok::Is || !is_word(peek());
                                                    }));
  if (!asserts && following != Tok::Is) return make<ast::TSTypeAnnotation>(annotation_start, {parse_type()});
  if (asserts) next();
  const NodeId subject = at(Tok::This) ? take<ast::TSThisType>() : take_identifier();
  const NodeId type = !token().on_new_line && eat(Tok::Is) ? parse_type() : NodeId{};
  return make<ast::TSTypeAnnotation>(annotation_start,
                                     {make<ast::TSTypePredicate>(start, {subject, type, asserts})});
}

NodeId Grammar::parse_type(bool no_conditional) {
  // Half of all are one name.
  if (at(Tok::Identifier) && ends_type(lexer_.adjacent_byte())) {
    const uint32_t start = here();
    return make<ast::TSTypeReference>(start, {take_identifier()});
  }
  if (guesses_ >= guesses_before_skimming_) [[unlikely]]
    return skim({.is_type = true, .no_conditional = no_conditional});
  return parse_long_type(no_conditional);
}

NodeId Grammar::parse_long_type(bool no_conditional) {
  return nested([this, no_conditional] { return parse_conditional_type(no_conditional); });
}

// Type: FunctionType | Union (`extends` Type `?` Type `:` Type)?
NodeId Grammar::parse_conditional_type(bool no_conditional) {
  if (at_function_type()) return parse_function_type();
  const uint32_t start = here();
  NodeId check = at(Tok::Bar) || at(Tok::Ampersand) ? NodeId{} : parse_type_operator(no_conditional);
  if (at(Tok::Bar) || at(Tok::Ampersand))
    check = parse_composite_type(Tok::Bar, start, check, no_conditional);
  if (no_conditional || !at_on_line(Tok::Extends)) return check;
  next();
  const NodeId extends = parse_type(true);
  expect(Tok::Question);
  const NodeId when_true = parse_type();
  expect(Tok::Colon);
  return make<ast::TSConditionalType>(start, {check, extends, when_true, parse_type()});
}

bool Grammar::at_function_type() {
  if (at(Tok::Less) || at(Tok::New)) return true;
  if (at(Tok::Abstract)) return peek() == Tok::New;
  return at(Tok::OpenParen) && looking_at([this] {
           next();
           if (at(Tok::CloseParen) || at(Tok::Ellipsis)) return true;
           while (at_modifier() && is_identifier(peek())) next();
           if (!eat(Tok::This)) parse_bare_binding();
           if (eat(Tok::CloseParen)) return at(Tok::Arrow);
           return at(Tok::Colon) || at(Tok::Comma) || at(Tok::Question) || at(Tok::Assign);
         });
}

// FunctionType: (`abstract`? `new`)? TypeParameters? `(` Parameter,* `)` `=>` ReturnType
NodeId Grammar::parse_function_type() {
  const uint32_t start = here();
  ast::Function::Fields function = {.is_abstract = eat(Tok::Abstract)};
  const Kind node_kind = eat(Tok::New) ? Kind::TSConstructorType : Kind::TSFunctionType;
  function.type_parameters = parse_type_parameters();
  expect(Tok::OpenParen);
  function.params = parse_delimited(Tok::CloseParen, [this] { return parse_parameter(); });
  expect_unread(Tok::Arrow);
  function.return_type = parse_return_type();
  return make<ast::Function>(node_kind, start, function);
}

// Union: `|`? Intersection (`|` Intersection)*; Intersection: `&`? TypeOperator (`&` TypeOperator)*
// `operand` is the first TypeOperator, if it has been read.
NodeId Grammar::parse_composite_type(Tok separator, uint32_t start, NodeId operand, bool no_conditional) {
  const bool is_union = separator == Tok::Bar;
  const auto parse_member = [&] {
    return is_union ? parse_composite_type(Tok::Ampersand, here(), {}, no_conditional)
                    : parse_type_operator(no_conditional);
  };
  NodeId first = operand;
  if (!operand) {
    eat(separator);
    first = parse_member();
  } else if (is_union) {
    first = parse_composite_type(Tok::Ampersand, start, operand, no_conditional);
  }
  if (!at(separator)) return first;
  const size_t mark = open_list();
  add(first);
  while (eat(separator)) add(parse_member());
  return make<ast::Composite>(is_union ? Kind::TSUnionType : Kind::TSIntersectionType, start,
                              {close_list(mark)});
}

// TypeOperator: (`keyof` | `unique` | `readonly`) TypeOperator | Infer | PrimaryType (`[` Type? `]`)*
NodeId Grammar::parse_type_operator(bool no_conditional) {
  const uint32_t start = here();
  if (at(Tok::Keyof) || at(Tok::Unique) || at(Tok::Readonly)) {
    TypeOperator op = at(Tok::Keyof) ? TypeOperator::Keyof : TypeOperator::Readonly;
    if (at(Tok::Unique)) op = TypeOperator::Unique;
    next();
    return make<ast::TSTypeOperator>(start,
                                     {nested([&] { return parse_type_operator(no_conditional); }), op});
  }
  if (at(Tok::Infer) && is_identifier(peek())) return parse_infer(no_conditional);
  NodeId type = parse_primary_type();
  while (at_on_line(Tok::OpenBracket)) {
    next();
    const NodeId index = at(Tok::CloseBracket) ? NodeId{} : parse_type();
    expect(Tok::CloseBracket);
    type =
        index ? make<ast::TSIndexedAccessType>(start, {type, index}) : make<ast::TSArrayType>(start, {type});
  }
  return type;
}

// Infer: `infer` Identifier (`extends` Type)?, unless that `extends` starts a conditional type.
NodeId Grammar::parse_infer(bool no_conditional) {
  const uint32_t start = here();
  next();
  const uint32_t name_start = here();
  const NodeId name = take_identifier();
  NodeId constraint;
  if (at(Tok::Extends)) {
    constraint = guess(Guess::TypeArguments, [&] {
      next();
      const NodeId type = parse_type(true);
      return no_conditional || !at(Tok::Question) ? type : NodeId{};
    });
  }
  return make<ast::TSInferType>(start, {make<ast::TSTypeParameter>(name_start, {name, constraint})});
}

NodeId Grammar::parse_primary_type() {
  const uint32_t start = here();
  switch (kind()) {
    case Tok::String:
    case Tok::Number:
    case Tok::BigInt:
    case Tok::True:
    case Tok::False:
    case Tok::TemplateTail: return make<ast::TSLiteralType>(start, {parse_primary()});
    case Tok::Minus:
      next();
      if (!at(Tok::Number) && !at(Tok::BigInt)) return fail_expecting("a number");
      return make<ast::TSLiteralType>(
          start, {make<ast::UnaryExpression>(start, {parse_primary(), Operator::Minus})});
    case Tok::TemplateHead: return parse_template(Kind::TSTemplateLiteralType, false);
    case Tok::This: {
      const NodeId self = take<ast::TSThisType>();
      if (!is_formatting_ || !at_on_line(Tok::Is)) return self;
      next();
      return make<ast::TSTypePredicate>(start, {self, parse_type()});
    }
    case Tok::Typeof:
      next();
      if (at(Tok::Import)) return make<ast::TSTypeQuery>(start, {parse_import_type()});
      return make<ast::TSTypeQuery>(start, {parse_entity_name(), parse_type_arguments_on_line()});
    case Tok::Import: return parse_import_type();
    case Tok::OpenBrace:
      return at_mapped_type() ? parse_mapped_type() : parse_type_members(Kind::TSTypeLiteral);
    case Tok::OpenBracket:
      next();
      return make<ast::TSTupleType>(
          start, {parse_delimited(Tok::CloseBracket, [this] { return parse_tuple_element(); })});
    case Tok::OpenParen: {
      next();
      const NodeId inner = parse_type();
      expect(Tok::CloseParen);
      if (!failed_) mark_parenthesized(inner);
      return inner;
    }
    default: break;
  }
  if (const std::optional<TypeKeyword> keyword = type_keyword(kind())) {
    if (!precedes_dot() || at(Tok::Void) || at(Tok::Null)) return take<ast::TSKeywordType>({*keyword});
  }
  const bool is_name =
      is_identifier(kind()) || at(Tok::Const) || (is_formatting_ && guesses_ == 0 && is_word(kind()));
  if (!is_name) return fail_expecting("a type");
  return make<ast::TSTypeReference>(start, {parse_entity_name(), parse_type_arguments_on_line()});
}

bool Grammar::precedes_dot() {
  const char byte = *lexer_.following_bytes();
  return (byte == '.' || byte == '/' || static_cast<signed char>(byte) <= ' ') && peek() == Tok::Dot;
}

// EntityName: name (`.` name)*
NodeId Grammar::parse_entity_name() {
  const uint32_t start = here();
  NodeId name = parse_name();
  while (eat(Tok::Dot)) name = make<ast::TSQualifiedName>(start, {name, parse_member_name()});
  return name;
}

// ImportType: `import` Arguments (`.` EntityName)? TypeArguments?
NodeId Grammar::parse_import_type() {
  const uint32_t start = here();
  next();
  return make<ast::TSImportType>(start,
                                 {parse_import_arguments(), eat(Tok::Dot) ? parse_entity_name() : NodeId{},
                                  parse_type_arguments_on_line()});
}

// TupleElement: `...`? (name `?`? `:` Type | Type `?`?)
NodeId Grammar::parse_tuple_element() {
  const uint32_t start = here();
  if (eat(Tok::Ellipsis))
    return make<ast::TSRestType>(start, {nested([this] { return parse_tuple_element(); })});
  const bool is_named = is_word(kind()) && looking_at([this] {
                          next();
                          eat(Tok::Question);
                          return at(Tok::Colon);
                        });
  if (is_named) {
    const NodeId label = take_identifier();
    const bool optional = eat(Tok::Question);
    next();
    const NodeId type = is_formatting_ ? nested([this] { return parse_tuple_element(); }) : parse_type();
    return make<ast::TSNamedTupleMember>(start, {label, type, optional});
  }
  const NodeId type = parse_type();
  return eat(Tok::Question) ? make<ast::TSOptionalType>(start, {type}) : type;
}

bool Grammar::at_mapped_type() {
  return looking_at([this] {
    next();
    if (at(Tok::Plus) || at(Tok::Minus)) return true;
    eat(Tok::Readonly);
    return eat(Tok::OpenBracket) && is_identifier(kind()) && peek() == Tok::In;
  });
}

// MappedType: `{` sign? `readonly`? `[` Identifier `in` Type (`as` Type)? `]` sign? `?`? (`:` Type)? `;`? `}`
NodeId Grammar::parse_mapped_type() {
  const uint32_t start = here();
  next();
  ast::TSMappedType::Fields fields = {.readonly_modifier = parse_mapped_modifier(Tok::Readonly)};
  expect(Tok::OpenBracket);
  fields.key = parse_identifier();
  expect(Tok::In);
  fields.constraint = parse_type();
  if (eat(Tok::As)) fields.name_type = parse_type();
  expect(Tok::CloseBracket);
  fields.optional_modifier = parse_mapped_modifier(Tok::Question);
  if (eat(Tok::Colon)) fields.type = parse_type();
  end_type_member();
  expect(Tok::CloseBrace);
  return make<ast::TSMappedType>(start, fields);
}

MappedModifier Grammar::parse_mapped_modifier(Tok modifier) {
  if (!at(Tok::Plus) && !at(Tok::Minus))
    return eat(modifier) ? MappedModifier::Present : MappedModifier::None;
  const MappedModifier sign = at(Tok::Plus) ? MappedModifier::Plus : MappedModifier::Minus;
  next();
  expect(modifier);
  return sign;
}

NodeId Grammar::parse_type_arguments_on_line() {
  return at_on_line(Tok::Less) || at_on_line(Tok::ShiftLeft) ? parse_type_arguments() : NodeId{};
}

// TypeArguments: `<` Type,* `>`
NodeId Grammar::parse_type_arguments() {
  const uint32_t start = here();
  lexer_.rescan_less();
  next();
  const ListId types = parse_delimited(Tok::Greater, [this] { return parse_type(); });
  // Each `<` of a chain of comparisons would otherwise read the rest of the chain again.
  if (guesses_ > 0 && (failed_ || at(Tok::Greater))) mark_dead_end(Guess::TypeArguments, start);
  return make<ast::TSTypeParameterInstantiation>(start, {types});
}

}  // namespace silt::syntax
