// TypeScript's grammar errors: what its compiler refuses without looking at a type.

#include <algorithm>

#include "semantic/check/early_errors.h"
#include "syntax/cooked.h"

namespace silt::semantic {

namespace {

Node without_export(Node statement) {
  if (const auto named = statement.try_as<ast::ExportNamedDeclaration>(); named && named.declaration()) {
    return named.declaration();
  }
  const auto fallback = statement.try_as<ast::ExportDefaultDeclaration>();
  return fallback ? fallback.declaration() : statement;
}

Node without_modifiers(Node param) {
  return param.is<ast::TSParameterProperty>() ? param.as<ast::TSParameterProperty>().parameter() : param;
}

bool is_marked_optional(Node target) {
  if (target.is<ast::Array>()) return target.as<ast::Array>().optional();
  if (target.is<ast::Object>()) return target.as<ast::Object>().optional();
  if (target.is<ast::Spread>()) {
    return target.as<ast::Spread>().optional() || is_marked_optional(target.as<ast::Spread>().argument());
  }
  return target.is<ast::Identifier>() && target.as<ast::Identifier>().optional();
}

bool is_dotted_name(Node node) {
  for (; node.is<ast::MemberExpression>(); node = node.as<ast::MemberExpression>().object()) {
    if (node.as<ast::MemberExpression>().computed() || node.as<ast::MemberExpression>().in_chain())
      return false;
  }
  return node.is<ast::Identifier, ast::TSQualifiedName>();
}

// A literal, or what may be a member of an enum.
bool is_ambient_constant(Node value) {
  if (const auto negation = value.try_as<ast::UnaryExpression>()) {
    return negation.op() == Operator::Minus &&
           negation.argument().is<ast::NumericLiteral, ast::BigIntLiteral>();
  }
  if (const auto access = value.try_as<ast::MemberExpression>()) return is_dotted_name(access.object());
  if (const auto text = value.try_as<ast::TemplateLiteral>()) return text.parts().size() == 1;
  return value.is<ast::StringLiteral, ast::NumericLiteral, ast::BigIntLiteral, ast::BooleanLiteral,
                  ast::Identifier>();
}

// Modifiers must be in the order of their ranks. Zero for one that may stand anywhere.
int modifier_rank(std::string_view word) {
  if (word == "public" || word == "protected" || word == "private") return 1;
  if (word == "static" || word == "abstract") return 2;
  if (word == "override") return 3;
  return word == "readonly" || word == "accessor" || word == "async" ? 4 : 0;
}

// A function or a method, as far as overloading is concerned.
struct Overloadable {
  Node place;
  Node name;
  bool computed = false;
  bool needs_implementation = false;
};

Overloadable overloadable(Node item) {
  if (const auto declared = without_export(item).try_as<ast::FunctionDeclaration>()) {
    return {declared.name() ? declared.name() : item, declared.name(), false,
            !declared.body() && !declared.is_declare()};
  }
  const auto method = item.try_as<ast::MethodDefinition>();
  if (!method) return {};
  return {method.key(), method.key(), method.computed(),
          !method.value().as<ast::Function>().body() && !method.is_abstract() && !method.optional()};
}

bool may_be_namesakes(const Overloadable& a, const Overloadable& b) {
  const auto is_plain = [](const Overloadable& item) {
    return !item.computed && item.name.is<ast::Identifier, ast::PrivateIdentifier, ast::StringLiteral>();
  };
  return b.place && (!is_plain(a) || !is_plain(b) || cooked_name(a.name) == cooked_name(b.name));
}

}  // namespace

void EarlyErrors::typescript(Node node) {
  const SavedContext saved(context_);
  switch (node.kind()) {
    case Kind::TSTypeAliasDeclaration:
      enter_declaration(node, node.as<ast::TSTypeAliasDeclaration>().is_declare());
      check_type_name(node.as<ast::TSTypeAliasDeclaration>().name());
      break;
    case Kind::TSInterfaceDeclaration:
      enter_declaration(node, node.as<ast::TSInterfaceDeclaration>().is_declare());
      check_type_name(node.as<ast::TSInterfaceDeclaration>().name());
      break;
    case Kind::TSClassImplements:
    case Kind::TSInterfaceHeritage:
      if (!is_dotted_name(node.as<ast::Instantiation>().expression()))
        report(node, "Expected the name of a type.");
      break;
    case Kind::TSEnumDeclaration: return enumeration(node.as<ast::TSEnumDeclaration>());
    case Kind::TSModuleDeclaration: return namespace_declaration(node.as<ast::TSModuleDeclaration>());
    case Kind::TSPropertySignature:
    case Kind::TSMethodSignature: type_member(node.as<ast::Member>()); break;
    default: break;
  }
  visit_children(node);
}

// Changes the context, which the caller restores.
void EarlyErrors::enter_declaration(Node node, bool is_declare) {
  if (!is_declare) return;
  const Node owner = parent(node).is<ast::ExportNamedDeclaration>() ? parent(parent(node)) : parent(node);
  if (context_.ambient && owner.is<ast::TSModuleBlock>()) {
    report(node, "`declare` is not allowed in a context that is already ambient.");
  } else if (!is_outermost(node)) {
    report(node, "`declare` is only allowed at the top level of a file or a namespace.");
  }
  context_.ambient = true;
}

void EarlyErrors::signature(ast::Function node, MemberRole role) {
  enter_declaration(node, node.is_declare());
  if (context_.ambient && node.body()) report(node.body(), "An ambient declaration cannot have a body.");
  if (context_.ambient && node.is_async()) report(node, "An ambient declaration cannot be `async`.");
  if (node.is_generator() && !node.body()) report(node, "A signature without a body cannot be a generator.");
  if (!node.body() && node.is<ast::FunctionExpression>() &&
      !parent(node).is<ast::MethodDefinition, ast::TSMethodSignature>()) {
    report(node, "This function needs a body.");
  }
  if (node.type_parameters() && role != MemberRole::Value && role != MemberRole::Method) {
    report(node.type_parameters(), "Constructors and accessors cannot have type parameters.");
  }
  if (node.return_type() && (role == MemberRole::Constructor || role == MemberRole::Setter)) {
    report(node.return_type(), "Constructors and setters cannot have a return type.");
  }

  Node optional;
  for (const Node param : node.params()) {
    parameter(param, node, role);
    const Node target = without_modifiers(param);
    if (is_marked_optional(target)) {
      optional = target;
    } else if (optional && !target.is<ast::AssignmentPattern, ast::RestElement>()) {
      report(target, "A required parameter cannot follow an optional one.");
      relate(optional, "this one is optional");
    }
  }
}

void EarlyErrors::parameter(Node param, ast::Function function, MemberRole role) {
  const Node target = without_modifiers(param);
  const auto defaulted = target.try_as<ast::AssignmentPattern>();
  if (defaulted && is_marked_optional(defaulted.left())) {
    report(target, "A parameter cannot have both `?` and an initializer.");
  }
  if (defaulted && !function.body())
    report(target, "Only an implementation's parameters can have initializers.");
  if (target.is<ast::RestElement>() && is_marked_optional(target))
    report(target, "A rest parameter cannot be optional.");
  if (role == MemberRole::Setter && (defaulted || is_marked_optional(target))) {
    report(target, "A setter's parameter cannot be optional.");
  }
  if (function.body() && target.is<ast::Array, ast::Object>() && is_marked_optional(target)) {
    report(target, "An implementation's pattern cannot be optional. Give it a default instead.");
  }
  if (is_this_name(target)) {
    if (param != function.params().front()) report(target, "`this` must be the first parameter.");
    if (function.is<ast::ArrowFunctionExpression>() ||
        (role != MemberRole::Value && role != MemberRole::Method)) {
      report(target, "Arrow functions, constructors and accessors cannot have a `this` parameter.");
    }
  }

  const auto modified = param.try_as<ast::TSParameterProperty>();
  if (!modified) return;
  if (!modified.decorators().empty() && !(function.body() && parent(function).is<ast::MethodDefinition>())) {
    report(param, "Only the parameters of a class's methods can be decorated.");
  }
  check_modifier_order(modified, modified.decorators(), target);
  if (modified.is_static()) report(param, "A parameter cannot be `static`.");
  if (modified.accessibility() == Accessibility::None && !modified.is_readonly() && !modified.is_override())
    return;
  if (role != MemberRole::Constructor || !function.body()) {
    report(param, "A parameter property is only allowed in a constructor's implementation.");
  } else if (!(defaulted ? defaulted.left() : target).is<ast::Identifier>()) {
    report(param, "A parameter property cannot be a pattern or a rest parameter.");
  }
}

void EarlyErrors::member_modifiers(ast::Member node) {
  const Node key = node.key();
  const bool is_method = node.is<ast::MethodDefinition>();
  const bool is_private_name = key.is<ast::PrivateIdentifier>();
  const auto owner = parent(parent(node)).as<ast::Class>();
  check_modifier_order(node, node.decorators(), key);
  if (node.is_abstract()) {
    if (!owner.is_abstract()) report(key, "Only an abstract class can have abstract members.");
    if (is_method ? node.value().as<ast::Function>().body() : node.value()) {
      report(key, "An abstract member cannot have a body or an initializer.");
    }
    if (node.is_static() || node.accessibility() == Accessibility::Private || is_private_name ||
        (is_method && node.value().as<ast::Function>().is_async())) {
      report(key, "An abstract member cannot be static, private or async.");
    }
  }
  if (is_private_name && (node.accessibility() != Accessibility::None || node.is_declare())) {
    report(key, "A private name cannot have `public`, `protected`, `private` or `declare`.");
  }
  if (node.is_override() && !owner.super_class())
    report(key, "`override` needs a class that extends another.");
  if (node.is_override() && node.is_declare()) report(key, "`override` cannot be combined with `declare`.");
  if (!node.is<ast::PropertyDefinition>() && (node.is_declare() || node.is_readonly())) {
    report(key, "Only a field can be `declare` or `readonly`.");
  }
  if (node.role() == MemberRole::Constructor && (node.is_abstract() || node.is_override())) {
    report(key, "A constructor cannot be `abstract` or `override`.");
  }
  if (node.is<ast::AccessorProperty>() && node.optional())
    report(key, "An `accessor` field cannot be optional.");
  if (is_method) return;
  if (node.definite()) {
    check_definite(key, node.type_annotation(), node.value(),
                   !node.is_static() && !node.is_abstract() && !node.is_declare());
  }
  if (context_.ambient || node.is_declare()) {
    check_ambient_initializer(node.value(), node.is_readonly() && !node.type_annotation());
  }
}

// The tree records which modifiers there are, and only the source their order.
void EarlyErrors::check_modifier_order(Node node, NodeList decorators, Node name) {
  const std::string_view source = tree_.source().substr(0, name.start());
  std::string_view previous;
  for (size_t at = decorators.empty() ? node.start() : decorators.back().end(); at < source.size(); ++at) {
    const size_t start = at = std::min(skip_comments(at), source.size());
    while (at < source.size() && source[at] >= 'a' && source[at] <= 'z') ++at;
    const std::string_view word = source.substr(start, at - start);
    if (modifier_rank(word) == 0) continue;
    if (modifier_rank(word) < modifier_rank(previous)) {
      errors_.push_back({{static_cast<uint32_t>(start), static_cast<uint32_t>(at)},
                         "`" + std::string(word) + "` must come before `" + std::string(previous) + "`."});
    }
    previous = word;
    --at;
  }
}

void EarlyErrors::type_member(ast::Member node) {
  const bool is_method = node.is<ast::TSMethodSignature>();
  if (node.accessibility() != Accessibility::None || node.is_static() || node.is_declare() ||
      node.is_abstract() || node.is_override() || (is_method && node.is_readonly())) {
    report(node, "A type's members take no modifier, except `readonly` on a property.");
  }
  if (is_method ? node.value().as<ast::Function>().body() : node.value()) {
    report(node.key(), "A type's member cannot have a body or an initializer.");
  }
}

void EarlyErrors::check_definite(Node name, Node type, Node value, bool allowed) {
  if (value) {
    report(name, "A declaration with `!` cannot have an initializer.");
  } else if (!type) {
    report(name, "A declaration with `!` needs a type annotation.");
  } else if (!allowed || context_.ambient) {
    report(name, "`!` is not allowed on this declaration.");
  }
}

void EarlyErrors::check_ambient_initializer(Node value, bool is_constant) {
  if (!value || (is_constant && is_ambient_constant(value))) return;
  report(value, is_constant ? "An ambient constant can only be a literal or a member of an enum."
                            : "An ambient declaration cannot have an initializer.");
}

void EarlyErrors::ambient_statement(Node statement) {
  bool is_declare = true;
  switch (statement.kind()) {
    case Kind::VariableDeclaration: is_declare = statement.as<ast::VariableDeclaration>().is_declare(); break;
    case Kind::FunctionDeclaration: is_declare = statement.as<ast::Function>().is_declare(); break;
    case Kind::ClassDeclaration: is_declare = statement.as<ast::Class>().is_declare(); break;
    case Kind::TSEnumDeclaration: is_declare = statement.as<ast::TSEnumDeclaration>().is_declare(); break;
    case Kind::TSModuleDeclaration: is_declare = statement.as<ast::TSModuleDeclaration>().is_declare(); break;
    case Kind::EmptyStatement:
    case Kind::TSInterfaceDeclaration:
    case Kind::TSTypeAliasDeclaration:
    case Kind::TSImportEqualsDeclaration:
    case Kind::TSNamespaceExportDeclaration: break;
    default:
      if (!is_module_declaration(statement))
        report(statement, "Only declarations are allowed in an ambient context.");
  }
  if (!is_declare && tree_[current_].is<ast::Program>()) {
    report(statement, "At the top level of a declaration file, this needs `declare` or `export`.");
  }
}

void EarlyErrors::overloads(NodeList items) {
  if (context_.ambient || !tree_is_complete_) return;
  for (uint32_t i = 0; i < items.size(); ++i) {
    const Overloadable item = overloadable(items[i]);
    if (item.needs_implementation && !may_be_namesakes(item, overloadable(items[i + 1]))) {
      report(item.place, "This signature must be followed directly by its implementation.");
    }
  }
}

void EarlyErrors::enumeration(ast::TSEnumDeclaration node) {
  enter_declaration(node, node.is_declare());
  check_type_name(node.name());
  visit(node.name());
  context_.may_await = context_.yield_is_keyword = false;
  bool after_string = false;
  for (const Node item : node.body().as<ast::Members>().members()) {
    const auto member = item.as<ast::TSEnumMember>();
    const auto text = member.key().try_as<ast::TemplateLiteral>();
    if (!member.key().is<ast::StringLiteral>() && !(text && text.parts().size() == 1) &&
        (member.computed() || !member.key().is<ast::Identifier>())) {
      report(member.key(), "An enum's member must be named by an identifier or a string.");
    }
    if (after_string && !member.initializer() && (!context_.ambient || node.is_const())) {
      report(member.key(), "A member that follows a string needs an initializer.");
    }
    after_string = member.initializer().is<ast::StringLiteral, ast::TemplateLiteral>();
    visit(member.initializer());
  }
}

void EarlyErrors::namespace_declaration(ast::TSModuleDeclaration node) {
  if (!is_outermost(node))
    report(node.name(), "A namespace is only allowed at the top level or in a namespace.");
  enter_declaration(node, node.is_declare());
  if (!context_.ambient &&
      (node.name().is<ast::StringLiteral>() || node.keyword() == ModuleKeyword::Global)) {
    report(node.name(), "A module with a quoted name, or `global`, needs `declare`.");
  }
  const auto outer = parent(parent(node)).try_as<ast::TSModuleDeclaration>();
  if (node.name().is<ast::StringLiteral>() && outer && !outer.name().is<ast::StringLiteral>()) {
    report(node.name(), "A module with a quoted name cannot be inside a namespace.");
  }
  visit(leftmost_name(node.name()));
  enter_body(false, false);
  visit(node.body());
}

}  // namespace silt::semantic
