// The grammar is that of the GraphQL specification, with its proposals for arguments of fragments and for
// directives on directives.

#include <algorithm>

#include "base/conflict_marker.h"
#include "base/stack.h"
#include "format/graphql/lexer.h"

namespace silt::graphql {
namespace {

struct Parser {
  Tree& tree;
  Lexer lexer;
  uint32_t depth = 0;

  bool at(char punctuator) const { return lexer.token() == static_cast<Token>(punctuator); }
  bool at(std::string_view name) const { return lexer.token() == Token::Name && lexer.text() == name; }
  template <class Expected>
  bool accept(Expected expected) {
    if (!at(expected)) return false;
    lexer.advance();
    return true;
  }
  template <class Expected>
  void expect(Expected expected) {
    if (!accept(expected)) fail(lexer.span(), (std::string("Expected '") += expected) + "'.");
  }
};

// A node that starts at the present token and gathers its children.
class OpenNode {
 public:
  explicit OpenNode(Parser& p) : parser_(p) {
    node.span.start = p.lexer.span().start;
    if (++p.depth > kMaxNesting) fail(p.lexer.span(), "The document is nested too deeply.");
  }
  OpenNode(const OpenNode&) = delete;
  OpenNode& operator=(const OpenNode&) = delete;
  ~OpenNode() { --parser_.depth; }

  void add(NodeId child) {
    (last_ == NodeId::None ? node.first : parser_.tree[last_].next) = child;
    last_ = child;
  }
  NodeId close(Kind kind) {
    node.kind = kind;
    node.span.end = parser_.lexer.last_end();
    parser_.tree.nodes.push_back(node);
    return static_cast<NodeId>(parser_.tree.nodes.size() - 1);
  }

  Node node;

 private:
  Parser& parser_;
  NodeId last_ = NodeId::None;
};

// Whether a value may hold variables.
enum class Values : uint8_t { Any, Constant };

NodeId take_token(Parser& p, Kind kind) {
  p.tree.nodes.push_back({.kind = kind, .span = p.lexer.span()});
  p.lexer.advance();
  return static_cast<NodeId>(p.tree.nodes.size() - 1);
}

NodeId parse_name(Parser& p, Kind kind = Kind::Name) {
  if (p.lexer.token() != Token::Name) fail(p.lexer.span(), "Expected a name.");
  return take_token(p, kind);
}

// (open item+ close)?
template <class ParseItem>
void parse_bracketed(Parser& p, OpenNode& parent, char open, char close, ParseItem parse_item) {
  if (!p.accept(open)) return;
  do {
    parent.add(parse_item(p));
  } while (!p.accept(close));
}

// separator? Name (separator Name)*
void parse_names(Parser& p, OpenNode& parent, char separator, Kind kind) {
  p.accept(separator);
  do {
    parent.add(parse_name(p, kind));
  } while (p.accept(separator));
}

void parse_description(Parser& p, OpenNode& parent) {
  if (p.lexer.token() == Token::String) parent.add(take_token(p, Kind::String));
}

// Variable ::= "$" Name
NodeId parse_variable(Parser& p) {
  OpenNode variable(p);
  p.expect('$');
  variable.add(parse_name(p));
  return variable.close(Kind::Variable);
}

NodeId parse_argument(Parser& p, Values values);

// Value ::= Variable | Number | String | Name | "[" Value* "]" | "{" Argument* "}"
NodeId parse_value(Parser& p, Values values) {
  if (stack_is_low()) return on_new_stack([&] { return parse_value(p, values); });
  const Token token = p.lexer.token();
  if (token == Token::Name || token == Token::Number) return take_token(p, Kind::Constant);
  if (token == Token::String) return take_token(p, Kind::String);
  if (p.at('$')) {
    if (values == Values::Constant) fail(p.lexer.span(), "A variable cannot be used here.");
    return parse_variable(p);
  }
  OpenNode value(p);
  if (p.accept('[')) {
    while (!p.accept(']')) value.add(parse_value(p, values));
    return value.close(Kind::List);
  }
  if (!p.accept('{')) fail(p.lexer.span(), "Expected a value.");
  while (!p.accept('}')) value.add(parse_argument(p, values));
  return value.close(Kind::Object);
}

// Argument ::= Name ":" Value
NodeId parse_argument(Parser& p, Values values) {
  OpenNode argument(p);
  argument.add(parse_name(p));
  p.expect(':');
  argument.add(parse_value(p, values));
  return argument.close(Kind::Argument);
}

void parse_arguments(Parser& p, OpenNode& parent, Values values) {
  parse_bracketed(p, parent, '(', ')', [values](Parser& inner) { return parse_argument(inner, values); });
}

// Directives ::= ("@" Name Arguments?)*
void parse_directives(Parser& p, OpenNode& parent, Values values) {
  while (p.at('@')) {
    OpenNode directive(p);
    p.lexer.advance();
    directive.add(parse_name(p));
    parse_arguments(p, directive, values);
    parent.add(directive.close(Kind::Directive));
  }
}

// Type ::= (Name | "[" Type "]") "!"?
NodeId parse_type(Parser& p) {
  if (stack_is_low()) return on_new_stack([&] { return parse_type(p); });
  OpenNode non_null(p);
  NodeId type = NodeId::None;
  if (p.at('[')) {
    OpenNode list(p);
    p.lexer.advance();
    list.add(parse_type(p));
    p.expect(']');
    type = list.close(Kind::ListType);
  } else {
    type = parse_name(p, Kind::NamedType);
  }
  if (!p.accept('!')) return type;
  non_null.add(type);
  return non_null.close(Kind::NonNullType);
}

// InputValueDefinition ::= Description? Name ":" Type ("=" Value)? Directives
// VariableDefinition is the same with a Variable for the name.
template <Kind kKind>
NodeId parse_input(Parser& p) {
  OpenNode input(p);
  parse_description(p, input);
  input.add(kKind == Kind::VariableDefinition ? parse_variable(p) : parse_name(p));
  p.expect(':');
  input.add(parse_type(p));
  if (p.accept('=')) input.add(parse_value(p, Values::Constant));
  parse_directives(p, input, Values::Constant);
  return input.close(kKind);
}

NodeId parse_selection_set(Parser& p);

// FragmentSpread ::= "..." Name Arguments? Directives
// InlineFragment ::= "..." ("on" Name)? Directives SelectionSet
NodeId parse_spread(Parser& p) {
  OpenNode spread(p);
  p.lexer.advance();
  const bool has_condition = p.accept("on");
  const bool is_inline = has_condition || p.lexer.token() != Token::Name;
  if (has_condition) spread.add(parse_name(p, Kind::NamedType));
  if (!is_inline) {
    spread.add(parse_name(p));
    parse_arguments(p, spread, Values::Any);
  }
  parse_directives(p, spread, Values::Any);
  if (is_inline) spread.add(parse_selection_set(p));
  return spread.close(is_inline ? Kind::InlineFragment : Kind::Spread);
}

// Field ::= (Name ":")? Name Arguments? Directives SelectionSet?
NodeId parse_selection(Parser& p) {
  if (p.lexer.token() == Token::Spread) return parse_spread(p);
  OpenNode field(p);
  field.add(parse_name(p));
  if (p.accept(':')) {
    p.tree[field.node.first].kind = Kind::Alias;
    field.add(parse_name(p));
  }
  parse_arguments(p, field, Values::Any);
  parse_directives(p, field, Values::Any);
  if (p.at('{')) field.add(parse_selection_set(p));
  return field.close(Kind::Field);
}

// SelectionSet ::= "{" Selection+ "}"
NodeId parse_selection_set(Parser& p) {
  if (stack_is_low()) return on_new_stack([&] { return parse_selection_set(p); });
  if (!p.at('{')) fail(p.lexer.span(), "Expected '{'.");
  OpenNode set(p);
  parse_bracketed(p, set, '{', '}', parse_selection);
  return set.close(Kind::SelectionSet);
}

// OperationDefinition ::= OperationType Name? VariablesDefinition? Directives SelectionSet
// FragmentDefinition ::= "fragment" Name VariablesDefinition? "on" Name Directives SelectionSet
NodeId parse_executable(Parser& p, OpenNode& definition) {
  const bool is_fragment = definition.node.word == Word::Fragment;
  if (is_fragment && p.at("on")) fail(p.lexer.span(), "A fragment cannot be named 'on'.");
  if (is_fragment || p.lexer.token() == Token::Name) definition.add(parse_name(p));
  parse_bracketed(p, definition, '(', ')', parse_input<Kind::VariableDefinition>);
  if (is_fragment) {
    p.expect("on");
    definition.add(parse_name(p, Kind::NamedType));
  }
  parse_directives(p, definition, Values::Any);
  definition.add(parse_selection_set(p));
  return definition.close(is_fragment ? Kind::Fragment : Kind::Operation);
}

Word word_here(const Parser& p) {
  const auto found = std::ranges::find(kWords, p.lexer.text());
  return found == std::end(kWords) ? Word::None : static_cast<Word>(found - std::begin(kWords));
}

// RootOperationTypeDefinition ::= OperationType ":" Name
NodeId parse_root_operation(Parser& p) {
  OpenNode root(p);
  root.node.word = word_here(p);
  if (root.node.word == Word::None || root.node.word > Word::Subscription) {
    fail(p.lexer.span(), "Expected 'query', 'mutation' or 'subscription'.");
  }
  p.lexer.advance();
  p.expect(':');
  root.add(parse_name(p, Kind::NamedType));
  return root.close(Kind::RootOperation);
}

// FieldDefinition ::= Description? Name ArgumentsDefinition? ":" Type Directives
NodeId parse_field_definition(Parser& p) {
  OpenNode field(p);
  parse_description(p, field);
  field.add(parse_name(p));
  parse_bracketed(p, field, '(', ')', parse_input<Kind::InputValue>);
  p.expect(':');
  field.add(parse_type(p));
  parse_directives(p, field, Values::Constant);
  return field.close(Kind::FieldDefinition);
}

// EnumValueDefinition ::= Description? Name Directives
NodeId parse_enum_value(Parser& p) {
  OpenNode value(p);
  parse_description(p, value);
  if (p.at("true") || p.at("false") || p.at("null"))
    fail(p.lexer.span(), "An enum's value cannot have this name.");
  value.add(parse_name(p));
  parse_directives(p, value, Values::Constant);
  return value.close(Kind::EnumValue);
}

// TypeDefinition ::= word Name ("implements" Names)? Directives (("{" member+ "}") | "=" Names)?
NodeId parse_type_definition(Parser& p, OpenNode& definition) {
  const Word word = definition.node.word;
  if (word != Word::Schema) definition.add(parse_name(p));
  const uint32_t name_end = p.lexer.last_end();
  const bool has_fields = word == Word::Type || word == Word::Interface;
  if (has_fields && p.accept("implements")) parse_names(p, definition, '&', Kind::NamedType);
  parse_directives(p, definition, Values::Constant);
  if (has_fields) parse_bracketed(p, definition, '{', '}', parse_field_definition);
  if (word == Word::Input) parse_bracketed(p, definition, '{', '}', parse_input<Kind::InputValue>);
  if (word == Word::Enum) parse_bracketed(p, definition, '{', '}', parse_enum_value);
  if (word == Word::Union && p.accept('=')) parse_names(p, definition, '|', Kind::NamedType);
  if (word == Word::Schema) {
    if (!definition.node.is_extension && !p.at('{')) fail(p.lexer.span(), "Expected '{'.");
    parse_bracketed(p, definition, '{', '}', parse_root_operation);
  }
  if (definition.node.is_extension && p.lexer.last_end() == name_end) {
    fail(p.lexer.span(), "Expected something for the extension to add.");
  }
  return definition.close(word == Word::Union ? Kind::UnionDefinition : Kind::TypeDefinition);
}

// DirectiveDefinition ::= "directive" "@" Name ArgumentsDefinition? Directives "repeatable"? "on" Names
// DirectiveExtension ::= "extend" "directive" "@" Name Directives
NodeId parse_directive_definition(Parser& p, OpenNode& definition) {
  p.expect('@');
  definition.add(parse_name(p));
  if (definition.node.is_extension) {
    if (!p.at('@')) fail(p.lexer.span(), "Expected '@'.");
    parse_directives(p, definition, Values::Constant);
  } else {
    parse_bracketed(p, definition, '(', ')', parse_input<Kind::InputValue>);
    parse_directives(p, definition, Values::Constant);
    definition.node.is_repeatable = p.accept("repeatable");
    p.expect("on");
    parse_names(p, definition, '|', Kind::Location);
  }
  return definition.close(Kind::DirectiveDefinition);
}

// Definition ::= SelectionSet | (Description | "extend")? word ...
NodeId parse_definition(Parser& p) {
  OpenNode definition(p);
  if (p.at('{')) return parse_executable(p, definition);
  definition.node.is_extension = p.accept("extend");
  if (!definition.node.is_extension) parse_description(p, definition);
  const Word word = word_here(p);
  const bool is_executable = word <= Word::Fragment;
  if (word == Word::None || (is_executable && definition.node.is_extension)) {
    fail(p.lexer.span(), "Expected a definition, such as 'query' or 'type'.");
  }
  definition.node.word = word;
  p.lexer.advance();
  if (is_executable) return parse_executable(p, definition);
  return word == Word::Directive ? parse_directive_definition(p, definition)
                                 : parse_type_definition(p, definition);
}

}  // namespace

// Document ::= Definition+
std::optional<Diagnostic> parse(std::string_view text, Tree& tree) {
  tree.source = text;
  tree.nodes.clear();
  tree.nodes.push_back({});
  tree.comments.clear();
  tree.comments.push_back({});
  try {
    Parser p = {tree, Lexer(tree)};
    OpenNode document(p);
    do {
      document.add(parse_definition(p));
    } while (p.lexer.token() != Token::End);
    tree.root = document.close(Kind::Document);
    tree[tree.root].span = {0, static_cast<uint32_t>(text.size())};
  } catch (Diagnostic& fault) {
    return conflict_marker_at(text, fault.span.start).value_or(std::move(fault));
  }
  return std::nullopt;
}

}  // namespace silt::graphql
