// The walk itself, and the errors of names, literals and operators.

#include <algorithm>

#include "base/text.h"
#include "semantic/check/early_errors.h"
#include "semantic/check/regexp.h"
#include "syntax/cooked.h"

namespace silt::semantic {

namespace {

enum class Word : uint8_t { Plain, Reserved, StrictReserved, Let, Await, Yield, Eval, Arguments };

struct SpecialWord {
  std::string_view text;
  Word word = Word::Reserved;
};

// clang-format off
constexpr SpecialWord kSpecialWords[] = {
    {"arguments", Word::Arguments}, {"await", Word::Await}, {"break"}, {"case"}, {"catch"}, {"class"}, {"const"},
    {"continue"}, {"debugger"}, {"default"}, {"delete"}, {"do"}, {"else"}, {"enum"}, {"eval", Word::Eval},
    {"export"}, {"extends"}, {"false"}, {"finally"}, {"for"}, {"function"}, {"if"},
    {"implements", Word::StrictReserved}, {"import"}, {"in"}, {"instanceof"}, {"interface", Word::StrictReserved},
    {"let", Word::Let}, {"new"}, {"null"}, {"package", Word::StrictReserved}, {"private", Word::StrictReserved},
    {"protected", Word::StrictReserved}, {"public", Word::StrictReserved}, {"return"},
    {"static", Word::StrictReserved}, {"super"}, {"switch"}, {"this"}, {"throw"}, {"true"}, {"try"}, {"typeof"},
    {"var"}, {"void"}, {"while"}, {"with"}, {"yield", Word::Yield},
};
// clang-format on

constexpr size_t kBuckets = 2048;

constexpr size_t bucket_of(std::string_view name) {
  const auto byte = [&](size_t index) { return size_t{static_cast<uint8_t>(name[index])}; };
  return (byte(0) * 131 + byte(name.size() / 2) * 7 + byte(name.size() - 1) * 29 + name.size() * 613) %
         kBuckets;
}

// Which buckets hold a special word: most names need no comparison at all.
constexpr std::array<bool, kBuckets> kUsedBuckets = [] {
  std::array<bool, kBuckets> used = {};
  for (const SpecialWord& word : kSpecialWords) used[bucket_of(word.text)] = true;
  return used;
}();

bool may_be_special(std::string_view name) { return !name.empty() && kUsedBuckets[bucket_of(name)]; }

Word classify(std::string_view name) {
  const auto* const found = std::ranges::find(kSpecialWords, name, &SpecialWord::text);
  return found == std::end(kSpecialWords) ? Word::Plain : found->word;
}

// The node's span, less the annotation that a binding's span includes.
Span place_of(Node node) {
  const auto identifier = node.try_as<ast::Identifier>();
  if (!identifier) return node.span();
  return {node.start(), std::min(node.end(), node.start() + static_cast<uint32_t>(identifier.name().size()))};
}

}  // namespace

EarlyErrors::EarlyErrors(const Tree& tree, Tables& tables, const CheckOptions& options,
                         std::vector<Diagnostic>& errors)
    : tree_(tree),
      tables_(tables),
      options_(options),
      errors_(errors),
      tree_is_complete_(errors.empty()),
      is_typescript_(tree.language() == Language::TypeScript) {}

void EarlyErrors::find() {
  const auto program = tree_.root().try_as<ast::Program>();
  if (!program) return;
  is_module_ = program.is_module();
  context_.strict = is_module_ || find_use_strict(program.body());
  context_.ambient = options_.parse.declaration_file;
  context_.await_is_keyword = context_.may_await = is_module_;
  context_.may_return = context_.has_new_target = options_.commonjs && !is_module_;
  for (const Comment& comment : tree_.comments()) {
    if (comment.style == Comment::Style::Html && is_module_) {
      errors_.push_back({comment.span, "HTML-style comments are not allowed in modules."});
    }
  }
  const Inside inside(*this, program);
  statements(program.body());
  redeclarations();
  note_exported_declarations();
}

void EarlyErrors::report(Node node, std::string_view message) {
  errors_.push_back({place_of(node), std::string(message)});
}

void EarlyErrors::report_named(Node node, std::string_view predicate) {
  const bool has_name = node.is<ast::Identifier, ast::PrivateIdentifier, ast::StringLiteral>();
  report(node,
         "`" + (has_name ? cooked_name(node) : std::string(node.source())) + "` " + std::string(predicate));
}

void EarlyErrors::relate(Node node, std::string_view message) {
  errors_.back().related = {place_of(node), std::string(message)};
}

void EarlyErrors::visit_all(NodeList nodes) {
  for (const Node node : nodes) visit(node);
}

void EarlyErrors::visit_children(Node node) {
  node.for_each_child([this](Node child) { visit(child); });
}

void EarlyErrors::dispatch(Node node) {
  if (stack_is_low()) return on_new_stack([this, node] { dispatch(node); });
  switch (node.kind()) {
    case Kind::ThisExpression:
    case Kind::TSKeywordType: return;
    case Kind::ExpressionStatement: return visit(node.as<ast::ExpressionStatement>().expression());
    case Kind::CallExpression:
      visit(node.as<ast::Call>().callee());
      visit(node.as<ast::Call>().type_arguments());
      return visit_all(node.as<ast::Call>().arguments());
    case Kind::NumericLiteral: return number(node.as<ast::Literal>());
    case Kind::StringLiteral: return string(node.as<ast::Literal>());
    case Kind::RegExpLiteral:
      if (auto error = validate_regexp(node.as<ast::Literal>().raw(), node.start()))
        errors_.push_back(*error);
      return;
    case Kind::PrivateIdentifier: return report_named(node, "can only follow `.` or stand before `in`.");
    case Kind::Super: return super(node);
    case Kind::ObjectExpression: return object(node.as<ast::Object>());
    case Kind::ObjectPattern: return rest_in_pattern(node, node.as<ast::Object>().properties());
    case Kind::ArrayPattern: return rest_in_pattern(node, node.as<ast::Array>().elements());
    case Kind::UnaryExpression: return unary(node.as<ast::Unary>());
    case Kind::BinaryExpression: return binary(node.as<ast::Binary>());
    case Kind::MemberExpression: return member(node.as<ast::MemberExpression>());
    case Kind::MetaProperty: return meta_property(node.as<ast::MetaProperty>());
    case Kind::ImportExpression: return import_call(node.as<ast::ImportExpression>());
    case Kind::AwaitExpression: check_await(node, "`await`"); break;
    case Kind::YieldExpression: check_yield(node); break;
    case Kind::JSXAttribute: {
      const auto attribute = node.as<ast::JSXAttribute>();
      const auto value = attribute.value().try_as<ast::JSXExpressionContainer>();
      if (value && value.expression().is<ast::JSXEmptyExpression>()) {
        report(value, "An attribute's braces must hold an expression.");
      }
      // Its strings have no escapes.
      if (!attribute.value().is<ast::StringLiteral>()) visit(attribute.value());
      return;
    }

    case Kind::FunctionDeclaration:
    case Kind::FunctionExpression:
    case Kind::ArrowFunctionExpression:
    case Kind::TSCallSignatureDeclaration:
    case Kind::TSConstructSignatureDeclaration:
    case Kind::TSFunctionType:
    case Kind::TSConstructorType: return function(node.as<ast::Function>());
    case Kind::ClassDeclaration:
    case Kind::ClassExpression: return visit_class(node.as<ast::Class>());
    case Kind::MethodDefinition:
    case Kind::PropertyDefinition:
    case Kind::AccessorProperty: return class_member(node.as<ast::Member>());
    case Kind::Decorator: return decorator(node.as<ast::Decorator>());
    case Kind::StaticBlock: return initializer(node);

    case Kind::BlockStatement:
    case Kind::TSModuleBlock: return statements(node.as<ast::Block>().body());
    case Kind::VariableDeclaration: return variables(node.as<ast::VariableDeclaration>());
    case Kind::IfStatement:
      visit(node.as<ast::IfStatement>().test());
      substatement(node.as<ast::IfStatement>().consequent(), node);
      return substatement(node.as<ast::IfStatement>().alternate(), node);
    case Kind::ForStatement:
      visit(node.as<ast::ForStatement>().init());
      visit(node.as<ast::ForStatement>().test());
      visit(node.as<ast::ForStatement>().update());
      return loop_body(node.as<ast::ForStatement>().body(), node);
    case Kind::ForInStatement:
    case Kind::ForOfStatement: return for_each(node.as<ast::ForEach>());
    case Kind::WhileStatement:
      visit(node.as<ast::WhileStatement>().test());
      return loop_body(node.as<ast::WhileStatement>().body(), node);
    case Kind::DoWhileStatement:
      loop_body(node.as<ast::DoWhileStatement>().body(), node);
      return visit(node.as<ast::DoWhileStatement>().test());
    case Kind::WithStatement:
      if (context_.strict) report(node, "`with` is not allowed in strict mode.");
      visit(node.as<ast::WithStatement>().object());
      return substatement(node.as<ast::WithStatement>().body(), node);
    case Kind::ReturnStatement:
      if (!context_.may_return) report(node, "`return` is only allowed in a function.");
      break;
    case Kind::BreakStatement:
    case Kind::ContinueStatement: return jump(node.as<ast::Jump>());
    case Kind::LabeledStatement: return labeled(node.as<ast::LabeledStatement>());
    case Kind::SwitchStatement: return switch_statement(node.as<ast::SwitchStatement>());

    case Kind::ImportDeclaration:
    case Kind::ExportNamedDeclaration:
    case Kind::ExportDefaultDeclaration:
    case Kind::ExportAllDeclaration:
    case Kind::TSImportEqualsDeclaration:
    case Kind::TSExportAssignment:
    case Kind::TSNamespaceExportDeclaration: return module_declaration(node);
    default:
      if (node.kind() >= Kind::TSIndexSignature) return type(node);
      if (node.kind() >= Kind::TSAsExpression) return typescript(node);
  }
  visit_children(node);
}

void EarlyErrors::identifier(ast::Identifier node) {
  const Usage usage = tables_.usages[node];
  if (usage != Usage::None && usage != Usage::Type) check_name(node, usage);
  if (!node.type_annotation()) return;
  const Inside inside(*this, node);
  visit(node.type_annotation());
}

// `usage` is None for a label.
void EarlyErrors::check_name(ast::Identifier node, Usage usage) {
  if (node.has_escape() || may_be_special(node.name())) check_special_name(node, usage);
}

void EarlyErrors::check_special_name(ast::Identifier node, Usage usage) {
  const Word word = node.has_escape() ? classify(cooked_name(node)) : classify(node.name());
  if (word == Word::Plain) return;
  if (word == Word::Reserved) return report_named(node, "is a reserved word.");
  if (context_.ambient) return;
  switch (word) {
    case Word::Await:
      if (is_module_) return report_named(node, "is a reserved word in modules.");
      if (context_.await_is_keyword)
        report_named(node, "is a reserved word in async functions and static blocks.");
      return;
    case Word::Arguments:
      if (context_.lacks_arguments && usage == Usage::Read) {
        return report_named(node, "is not allowed in a class field or static block.");
      }
      [[fallthrough]];
    case Word::Eval:
      if (context_.strict && usage != Usage::Read && usage != Usage::None) {
        report_named(node, "cannot be declared or assigned to in strict mode.");
      }
      return;
    default: break;
  }
  const EnumSet<DeclarationKind> kinds = tables_.symbols[tables_.node_symbols[node]].kinds;
  if (context_.strict) {
    report_named(node, "is a reserved word in strict mode.");
  } else if (word == Word::Yield && context_.yield_is_keyword) {
    report_named(node, "is a reserved word in generators.");
  } else if (word == Word::Let && usage == Usage::Declaration &&
             kinds.has_any({DeclarationKind::Let, DeclarationKind::Const, DeclarationKind::Using})) {
    report_named(node, "cannot be declared with `let`, `const` or `using`.");
  }
}

void EarlyErrors::number(ast::Literal node) {
  const std::string_view raw = node.raw();
  if (raw.size() > 1 && raw[0] == '0' && is_digit(raw[1]) && (context_.strict || is_typescript_)) {
    report(node, "A number cannot have a leading zero in strict mode. Octal numbers start with `0o`.");
  }
}

void EarlyErrors::string(ast::Literal node) {
  if (!context_.strict && !is_typescript_) return;
  const std::string_view raw = node.raw();
  for (size_t i = raw.find('\\'); i != std::string_view::npos && i + 2 < raw.size();
       i = raw.find('\\', i + 2)) {
    if (!is_digit(raw[i + 1]) || (raw[i + 1] == '0' && !is_digit(raw[i + 2]))) continue;
    const uint32_t start = node.start() + static_cast<uint32_t>(i);
    errors_.push_back({{start, start + 2}, "Octal escapes, `\\8` and `\\9` are not allowed in strict mode."});
  }
}

void EarlyErrors::object(ast::Object node) {
  Node prototype;
  for (const Node item : node.properties()) {
    visit(item);
    const auto property = item.try_as<ast::Property>();
    if (!property || property.computed() || property.role() != MemberRole::Value) continue;
    if (!is_named(property.key(), "__proto__")) continue;
    if (prototype) {
      report_named(property.key(), "is set twice in this object.");
      relate(prototype, "first set here");
    }
    prototype = property.key();
  }
}

void EarlyErrors::rest_in_pattern(Node pattern, NodeList items) {
  for (const Node item : items) {
    const auto rest = item.try_as<ast::RestElement>();
    if (!rest) continue;
    check_rest_is_last(rest, items);
    if (pattern.is<ast::ObjectPattern>() && rest.argument().is<ast::ObjectPattern, ast::ArrayPattern>()) {
      report(rest.argument(), "The rest of an object cannot be destructured further.");
    }
  }
  visit_children(pattern);
}

void EarlyErrors::check_rest_is_last(Node rest, NodeList items) {
  if (rest != items.back()) return report(rest, "A rest element must be the last.");
  if (!context_.ambient) refuse_trailing_comma(rest, "A rest element cannot be followed by a comma.");
}

// The tree does not record a trailing comma, so this looks at the source after the last item of a list.
void EarlyErrors::refuse_trailing_comma(Node last, std::string_view message) {
  const std::string_view source = tree_.source();
  const std::string_view ends = last.is<ast::RestElement>() ? ",)]}" : ",>";
  size_t at = last.end();
  while ((at = skip_comments(at)) < source.size() && ends.find(source[at]) == std::string_view::npos) ++at;
  if (at == source.size() || source[at] != ',') return;
  errors_.push_back({{static_cast<uint32_t>(at), static_cast<uint32_t>(at + 1)}, std::string(message)});
}

size_t EarlyErrors::skip_comments(size_t offset) const {
  const std::span<const Comment> comments = tree_.comments();
  while (offset < tree_.source().size() && tree_.source()[offset] == '/') {
    const auto found =
        std::ranges::lower_bound(comments, offset, {}, [](const Comment& c) { return c.span.start; });
    if (found == comments.end() || found->span.start != offset) break;
    offset = found->span.end;
  }
  return offset;
}

void EarlyErrors::unary(ast::Unary node) {
  if (node.op() == Operator::Delete) {
    const Node operand = without_casts(node.argument());
    if (operand.is<ast::Identifier>() && context_.strict)
      report(node, "A variable cannot be deleted in strict mode.");
    const auto access = operand.try_as<ast::MemberExpression>();
    if (access && access.property().is<ast::PrivateIdentifier>())
      report(node, "A private member cannot be deleted.");
  }
  visit(node.argument());
}

void EarlyErrors::binary(ast::Binary node) {
  if (node.op() == Operator::In && node.left().is<ast::PrivateIdentifier>() && !node.left().parenthesized()) {
    private_reference(node.left());
  } else {
    visit(node.left());
  }
  visit(node.right());
}

void EarlyErrors::member(ast::MemberExpression node) {
  if (node.object().is<ast::TSInstantiationExpression>() && !node.object().parenthesized()) {
    report(node.property(), "Type arguments cannot be followed by a property.");
  }
  visit(node.object());
  if (node.computed()) return visit(node.property());
  if (!node.property().is<ast::PrivateIdentifier>()) return;
  if (node.object().is<ast::Super>()) return report(node.property(), "`super` has no private members.");
  private_reference(node.property());
}

void EarlyErrors::super(Node node) {
  const auto call = parent(node).try_as<ast::CallExpression>();
  const auto access = parent(node).try_as<ast::MemberExpression>();
  if (call && call.callee() == node && !call.optional() && !node.parenthesized()) {
    if (!context_.has_super_call)
      report(node, "`super()` is only allowed in the constructor of a derived class.");
  } else if (access && access.object() == node && !access.optional() && !node.parenthesized()) {
    if (!context_.has_super_property) report(node, "`super` is only allowed in methods and class members.");
  } else {
    report(node, "`super` must be followed by arguments or a property.");
  }
}

void EarlyErrors::meta_property(ast::MetaProperty node) {
  if (is_named(node.meta(), "new")) {
    if (!context_.has_new_target)
      report(node, "`new.target` is only allowed in functions and class members.");
  } else if (!is_module_) {
    report(node, "`import.meta` is only allowed in modules.");
  }
}

void EarlyErrors::import_call(ast::ImportExpression node) {
  const NodeList arguments = node.arguments();
  if (arguments.empty() || arguments.size() > 2)
    report(node, "`import()` takes a specifier and perhaps options.");
  for (const Node argument : arguments) {
    if (argument.is<ast::SpreadElement>()) report(argument, "The arguments of `import()` cannot be spread.");
    visit(argument);
  }
}

void EarlyErrors::check_await(Node node, std::string_view what) {
  if (context_.in_parameters) {
    report(node, std::string(what) + " is not allowed in parameters.");
  } else if (!context_.may_await) {
    report(node, std::string(what) + " is only allowed in async functions and at the top level of modules.");
  }
}

void EarlyErrors::check_yield(Node node) {
  if (context_.in_parameters) {
    report(node, "`yield` is not allowed in parameters.");
  } else if (!context_.yield_is_keyword) {
    report(node, "`yield` is only allowed in generators.");
  }
}

}  // namespace silt::semantic
