#include "native/constant_tables.h"

#include <algorithm>

#include "native/literals.h"
#include "native/trees.h"

namespace silt::native {
namespace {

using Numbers = std::map<std::string, double, std::less<>>;

std::optional<double> written_number(Node written) {
  const Node node = unwrap(written);
  if (node.is<ast::NumericLiteral>()) return number_value(node.source());
  const auto prefix = node.try_as<ast::UnaryExpression>();
  if (prefix && prefix.op() == Operator::Minus && prefix.argument().is<ast::NumericLiteral>())
    return -number_value(prefix.argument().source());
  return std::nullopt;
}

// False for a key whose value a later member could replace unseen.
bool add_member(Numbers& numbers, Node key, std::optional<double> value) {
  if (!key.is<ast::Identifier, ast::StringLiteral>()) return false;
  const std::string name = key.is<ast::Identifier>() ? identifier_name(key) : written_name(key);
  numbers.erase(name);
  if (value) numbers.emplace(name, *value);
  return name != "__proto__";
}

bool read_literal(ast::ObjectExpression literal, Numbers& numbers) {
  return std::ranges::all_of(literal.properties(), [&](Node item) {
    const auto property = item.try_as<ast::Property>();
    return property && !property.computed() && property.role() == MemberRole::Value &&
           add_member(numbers, property.key(), written_number(property.value()));
  });
}

// An enum also has its numbers as keys.
bool add_enum_member(Numbers& numbers, Node key, std::optional<double> value) {
  return add_member(numbers, key, value) && !numbers.contains("Infinity");
}

bool read_enum(ast::TSEnumDeclaration declaration, Numbers& numbers) {
  std::optional<double> value = -1;
  return !declaration.is_declare() &&
         std::ranges::all_of(declaration.body().as<ast::TSEnumBody>().members(), [&](Node item) {
           const auto member = item.as<ast::TSEnumMember>();
           if (member.initializer()) {
             value = written_number(member.initializer());
           } else if (value) {
             *value += 1;
           }
           return value && add_enum_member(numbers, member.key(), value);
         });
}

// Recognises `var E; (function (E) { E[E["A"] = 1] = "A"; })(E || (E = {}));`.
struct CompiledEnum {
  const Semantic& semantic;
  SymbolId variable;
  Node absent;

  bool names(Node node, SymbolId symbol) const {
    return node.is<ast::Identifier>() && semantic.symbol_of(node) == symbol;
  }

  ast::AssignmentExpression as_assignment(Node node) const {
    const auto assignment = node.try_as<ast::AssignmentExpression>();
    return (assignment && assignment.op() == Operator::Assign ? node : absent)
        .try_as<ast::AssignmentExpression>();
  }

  // The `key` of `object[key] = value`.
  Node assigned_key(Node node, SymbolId object) const {
    const auto assignment = as_assignment(node);
    const auto access = (assignment ? assignment.left() : absent).try_as<ast::MemberExpression>();
    return access && access.computed() && names(access.object(), object) ? access.property() : absent;
  }

  bool makes_object(Node argument) const {
    const auto either = argument.try_as<ast::LogicalExpression>();
    if (!either || either.op() != Operator::Or || !names(either.left(), variable)) return false;
    const auto fresh = as_assignment(either.right());
    return fresh && names(fresh.left(), variable) && fresh.right().is<ast::ObjectExpression>() &&
           fresh.right().as<ast::ObjectExpression>().properties().empty();
  }

  bool read_member(Node item, SymbolId object, Numbers& numbers) const {
    const auto statement = item.try_as<ast::ExpressionStatement>();
    const Node forward = statement ? assigned_key(statement.expression(), object) : absent;
    const Node name = assigned_key(forward, object);
    if (!name.is<ast::StringLiteral>() || !as_assignment(statement.expression()).right().is<ast::Literal>())
      return false;
    const std::optional<double> value = written_number(as_assignment(forward).right());
    return value && add_enum_member(numbers, name, value);
  }

  bool read(ast::CallExpression call, Numbers& numbers) const {
    const auto function = call.callee().try_as<ast::FunctionExpression>();
    if (!function || function.is_async() || function.is_generator() || function.params().size() != 1 ||
        !function.params().front().is<ast::Identifier>() || call.arguments().size() != 1 ||
        !makes_object(call.arguments().front()))
      return false;
    const SymbolId object = semantic.symbol_of(function.params().front());
    return std::ranges::all_of(function.body().as<ast::Block>().body(),
                               [&](Node item) { return read_member(item, object, numbers); });
  }
};

// The call at the top of the module whose argument starts with the variable's first use there.
Node filling_call(const Module& module, SymbolId variable) {
  const Semantic& semantic = module.semantic;
  for (const NodeId use : semantic.references(variable)) {
    const Node either = semantic.parent(use);
    if (!either.is<ast::LogicalExpression>()) continue;
    const auto call = semantic.parent(either).try_as<ast::CallExpression>();
    if (call && semantic.parent(call).is<ast::ExpressionStatement>() &&
        semantic.parent(semantic.parent(call)).is<ast::Program>())
      return call;
  }
  return module.tree[NodeId{}];
}

// The code that gives a variable its table; otherwise the absent node.
Node read_definition(const Module& module, SymbolId variable, Numbers& numbers) {
  const Semantic& semantic = module.semantic;
  const Node declaration = semantic.parent(semantic[variable].declaration);
  if (const auto written = declaration.try_as<ast::TSEnumDeclaration>())
    return read_enum(written, numbers) ? declaration : Node();
  const auto declarator = declaration.try_as<ast::VariableDeclarator>();
  if (!declarator ||
      !semantic.parent(semantic.parent(declarator)).is<ast::Program, ast::ExportNamedDeclaration>())
    return {};
  if (declarator.init()) {
    const auto literal = unwrap(declarator.init()).try_as<ast::ObjectExpression>();
    return literal && read_literal(literal, numbers) ? declaration : Node();
  }
  const auto call = filling_call(module, variable).try_as<ast::CallExpression>();
  const bool is_enum = call && call.start() > declarator.start() &&
                       CompiledEnum{semantic, variable, module.tree[NodeId{}]}.read(call, numbers);
  return is_enum ? Node(call) : Node();
}

bool keeps_table(const Module& module, NodeId use) {
  const Node user = module.semantic.parent(use);
  if (module.semantic.usage_of(use) == Usage::Type || user.is<ast::ExportSpecifier>()) return true;
  const auto access = user.try_as<ast::MemberExpression>();
  return access && access.object().id() == use && is_only_read(module.semantic, access);
}

bool takes_namespace(const Module& module, Node node) {
  const auto call = node.try_as<ast::CallExpression>();
  const auto all = node.try_as<ast::ExportAllDeclaration>();
  bool takes =
      node.is<ast::ImportNamespaceSpecifier, ast::ImportExpression, ast::TSExternalModuleReference>() ||
      (all && all.exported()) || (call && is_require(module, unwrap(call.callee())));
  node.for_each_child([&](Node child) { takes = takes || takes_namespace(module, child); });
  return takes;
}

}  // namespace

const std::set<ConstantTables::Variable>& ConstantTables::handed_on() {
  if (handed_on_) return *handed_on_;
  std::set<Variable>& found = handed_on_.emplace();
  const auto add = [&](const Binding& binding) { found.emplace(binding.module, binding.symbol); };
  std::set<const Module*> opened;
  for (const Module* module : modules_.all()) {
    const Semantic& semantic = module->semantic;
    for (SymbolId id = {1}; id.index < semantic.symbol_count(); ++id.index) {
      if (!semantic[id].kinds.has(DeclarationKind::Import)) continue;
      const auto uses = semantic.references(id);
      const auto other = std::ranges::find_if(uses, [&](NodeId use) { return !keeps_table(*module, use); });
      if (other != uses.end()) add(modules_.resolve(*module, module->tree[*other]));
    }
    if (!takes_namespace(*module, module->tree.root())) continue;
    for (const auto& [specifier, imported] : module->imports) opened.insert(imported);
  }
  for (const Module* module : opened)
    for (const std::string& name : modules_.export_names(*module)) add(modules_.find_export(*module, name));
  return found;
}

const ConstantTables::Table& ConstantTables::table_of(Variable variable) {
  const auto [entry, is_new] = tables_.try_emplace(variable);
  const auto& [module, symbol] = variable;
  const Semantic& semantic = module->semantic;
  if (!is_new || semantic[semantic[symbol].scope].kind != ScopeKind::Program ||
      semantic.declarations(symbol).size() != 1)
    return entry->second;
  Numbers numbers;
  const Node definition = read_definition(*module, symbol, numbers);
  if (!definition || numbers.empty()) return entry->second;
  const auto is_harmless = [&, home = module](NodeId use) {
    const uint32_t at = home->tree[use].start();
    const bool defines =
        definition.is<ast::CallExpression>() && definition.start() <= at && at < definition.end();
    return defines || keeps_table(*home, use);
  };
  if (std::ranges::all_of(semantic.references(symbol), is_harmless) && !handed_on().contains(variable))
    entry->second = {std::move(numbers), definition.span()};
  return entry->second;
}

std::optional<double> ConstantTables::number_at(const Module& user, Node node) {
  const auto access = node.try_as<ast::MemberExpression>();
  if (!access || user.is_prelude || access.computed() || !access.object().is<ast::Identifier>())
    return std::nullopt;
  const Binding binding = modules_.resolve(user, access.object());
  if (!binding.symbol || !binding.member.empty() || binding.module->is_prelude) return std::nullopt;
  const Table& table = table_of({binding.module, binding.symbol});
  const auto found = table.numbers.find(access.property().source());
  if (found == table.numbers.end() || !access.property().is<ast::Identifier>() ||
      !readiness_.comes_after(user, access.object(), *binding.module, table.definition.end))
    return std::nullopt;
  return found->second;
}

}  // namespace silt::native
