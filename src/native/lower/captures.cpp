#include "native/lower/captures.h"

#include "native/literals.h"

namespace silt::native {

Captures::Captures(const Module& module) : module_(module) {
  for (ScopeId scope = {1}; scope.index < module.semantic.scope_count(); ++scope.index) {
    const Node klass = module.tree[module.semantic[scope].node];
    if (!klass.is<ast::Class>() || !runs_once(klass)) continue;
    for (Node outer = enclosing(klass, true); !outer.is<ast::Program>(); outer = enclosing(outer, true))
      flattened_.insert(outer.id());
  }
  visit(module.tree.root(), 0);
}

bool Captures::runs_once(Node node) const {
  const Semantic& semantic = module_.semantic;
  for (unsigned steps = 0; steps < kMaxNesting; ++steps) {
    Node callee = enclosing(node, true);
    if (callee.is<ast::Program>()) return true;
    const auto function = callee.try_as<ast::Function>();
    if (!function || (function.is<ast::FunctionExpression>() && function.name())) return false;
    if (semantic.parent(function).is<ast::ExportDefaultDeclaration>()) return false;
    const auto declarator = semantic.parent(function).try_as<ast::VariableDeclarator>();
    if (const Node name = declarator ? declarator.target() : function.name()) {
      const SymbolId symbol = semantic.symbol_of(name);
      if (!symbol || semantic[symbol].exported || semantic.references(symbol).size() != 1) return false;
      callee = module_.tree[semantic.references(symbol).front()];
    }
    const auto call = semantic.parent(callee).try_as<ast::CallExpression>();
    if (!call || call.callee() != callee) return false;
    node = call;
  }
  return false;
}

Node Captures::enclosing(Node node, bool loops) const {
  const Semantic& semantic = module_.semantic;
  for (Node child = node;; child = semantic.parent(child)) {
    const Node parent = semantic.parent(child);
    if (!parent) return child;
    if (const auto function = parent.try_as<ast::Function>()) {
      if (parent.is<ast::FunctionDeclaration>() && child == function.name()) continue;
      const auto method = semantic.parent(parent).try_as<ast::MethodDefinition>();
      if (method && method.role() == MemberRole::Constructor) return semantic.parent(semantic.parent(method));
      return parent;
    }
    if (const auto field = parent.try_as<ast::PropertyDefinition>(); field && !field.is_static())
      return semantic.parent(semantic.parent(field));
    if (loops && parent.is<ast::ForStatement, ast::ForEach, ast::WhileStatement, ast::DoWhileStatement>())
      return parent;
  }
}

Node Captures::owner(SymbolId symbol) const {
  const Symbol& declared = module_.semantic[symbol];
  const Node home = enclosing(module_.tree[declared.declaration], !declared.kinds.has(DeclarationKind::Var));
  return flattened_.contains(home.id()) ? module_.tree.root() : home;
}

Node Captures::this_owner(Node node) const {
  Node function = enclosing(node, false);
  while (function.is<ast::ArrowFunctionExpression>()) function = enclosing(function, false);
  for (Node inner = node; inner && inner != function; inner = module_.semantic.parent(inner)) {
    const auto field = inner.try_as<ast::PropertyDefinition>();
    if (inner.is<ast::StaticBlock>() || (field && field.is_static())) return inner;
  }
  return function;
}

std::vector<SymbolId> Captures::captured_in(Node owner) const {
  const auto found = by_owner_.find(owner.id());
  if (found == by_owner_.end()) return {};
  return {found->second.begin(), found->second.end()};
}

// Marks the functions between `from` and `function` as closures, and tells whether there are any.
bool Captures::cross(Node from, Node function) {
  bool crossed = false;
  for (Node inner = enclosing(from, false); inner != function && !inner.is<ast::Program>();
       inner = enclosing(inner, false)) {
    closures_.insert(inner.id());
    crossed = true;
  }
  return crossed;
}

void Captures::use_variable(Node identifier) {
  const SymbolId symbol = module_.semantic.symbol_of(identifier);
  const Usage usage = module_.semantic.usage_of(identifier);
  if (usage == Usage::None || usage == Usage::Type || usage == Usage::Declaration) return;
  if (!symbol) {
    if (identifier.source() == "arguments") with_arguments_.insert(this_owner(identifier).id());
    return;
  }
  const Symbol& declared = module_.semantic[symbol];
  if (declared.kinds.has_any({DeclarationKind::Import, DeclarationKind::Enum, DeclarationKind::EnumMember}))
    return;
  const Node home = owner(symbol);
  if (home.is<ast::Program>()) {
    if (enclosing(identifier, false) != enclosing(module_.tree[declared.declaration], false))
      captured_.insert(symbol);
  } else if (cross(identifier, enclosing(module_.tree[declared.declaration], false))) {
    captured_.insert(symbol);
    by_owner_[home.id()].insert(symbol);
  }
}

void Captures::visit(Node node, unsigned depth) {
  if (depth > kMaxNesting) {
    too_deep_ = node;
    return;
  }
  if (node.is<ast::TSTypeAnnotation>()) return;
  if (node.is<ast::Identifier>()) {
    use_variable(node);
    if (!module_.is_prelude) names_.insert(to_utf16(node.as<ast::Identifier>().name()));
  }
  if (!module_.is_prelude && node.is<ast::StringLiteral, ast::TemplateElement>())
    strings_.insert(node.is<ast::StringLiteral>() ? string_value(node.source()) : cook(node.source()));
  const bool awaits =
      node.is<ast::AwaitExpression>() || (node.is<ast::ForEach>() && node.as<ast::ForEach>().is_await());
  awaits_at_top_ |= awaits && enclosing(node, false).is<ast::Program>();
  if (node.is<ast::ThisExpression, ast::Super>()) {
    const Node function = this_owner(node);
    if (function.is<ast::Function, ast::Class>() && cross(node, function))
      captured_this_.insert(function.id());
  }
  node.for_each_child([&](Node child) { visit(child, depth + 1); });
}

}  // namespace silt::native
