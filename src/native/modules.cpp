#include "native/modules.h"

#include <algorithm>
#include "native/literals.h"

namespace silt::native {

std::string written_name(Node node) {
  if (node.is<ast::StringLiteral>()) return to_utf8(string_value(node.source()));
  return std::string(node.as<ast::Identifier>().name());
}

Node source_of(Node statement) {
  if (statement.is<ast::ImportDeclaration>()) return statement.as<ast::ImportDeclaration>().source();
  if (statement.is<ast::ExportAllDeclaration>()) return statement.as<ast::ExportAllDeclaration>().source();
  if (statement.is<ast::ExportNamedDeclaration>())
    return statement.as<ast::ExportNamedDeclaration>().source();
  return {};
}

uint32_t Place::line() const {
  const std::vector<uint32_t>& starts = module->line_starts;
  return static_cast<uint32_t>(std::ranges::upper_bound(starts, span.start) - starts.begin());
}

Binding Modules::find_global(std::string_view name) const {
  const SymbolId symbol = prelude().semantic.lookup(ScopeId{1}, name);
  return symbol ? Binding{&prelude(), symbol} : Binding{};
}

// Its exports are the static members of a prelude class.
Binding Modules::find_library(std::string specifier) const {
  if (specifier.starts_with("node:")) specifier.erase(0, 5);
  std::ranges::replace(specifier, '/', '_');
  return find_global("__module_" + specifier);
}

Binding Modules::find_member(const Binding& owner, std::string_view name) const {
  if (owner.is_namespace) return find_export(*owner.module, name);
  if (!owner.symbol) return {};
  const Semantic& semantic = owner.module->semantic;
  for (const NodeId identifier : semantic.declarations(owner.symbol)) {
    const auto space = semantic.parent(identifier).try_as<ast::TSModuleDeclaration>();
    const Node first = space && space.body() ? space.body().as<ast::Block>().body().front() : Node();
    if (!first) continue;
    const SymbolId symbol = semantic.lookup(semantic.scope_of(first), name);
    if (symbol && semantic[symbol].exported && semantic[symbol].scope == semantic.scope_of(first))
      return follow(*owner.module, symbol, Meaning::Value);
  }
  return {};
}

bool is_ambient(const Module& module, Node identifier) {
  const Semantic& semantic = module.semantic;
  const SymbolId symbol = semantic.symbol_of(identifier);
  if (!symbol) return true;
  const Node declaration = semantic.parent(semantic[symbol].declaration);
  const auto function = declaration.try_as<ast::FunctionDeclaration>();
  const auto variables = semantic.parent(declaration).try_as<ast::VariableDeclaration>();
  return !module.is_prelude && ((function && function.is_declare()) || (variables && variables.is_declare()));
}

bool is_require(const Module& module, Node identifier) {
  if (!identifier.is<ast::Identifier>() || identifier.source() != "require") return false;
  const SymbolId symbol = module.semantic.symbol_of(identifier);
  if (is_ambient(module, identifier)) return true;
  const auto declarator =
      module.semantic.parent(module.semantic[symbol].declaration).try_as<ast::VariableDeclarator>();
  const bool is_made =
      declarator && declarator.init().is<ast::CallExpression>() &&
      declarator.init().as<ast::Call>().callee().source().find("createRequire") != std::string_view::npos;
  return is_made ||
         (module.hands_on_require && module.semantic[symbol].kinds.has(DeclarationKind::Parameter));
}

Binding Modules::resolve(const Module& module, Node identifier, Meaning meaning) const {
  if (!is_ambient(module, identifier)) return follow(module, module.semantic.symbol_of(identifier), meaning);
  const std::string_view name = identifier.as<ast::Identifier>().name();
  if (!module.is_prelude && (name.starts_with("__") || name.starts_with("silt_"))) return {};
  return find_global(name);
}

Binding Modules::follow(const Module& module, SymbolId symbol, Meaning meaning) const {
  const Semantic& semantic = module.semantic;
  if (!semantic[symbol].kinds.has(DeclarationKind::Import)) return {&module, symbol};
  const Node specifier = semantic.parent(semantic[symbol].declaration);
  if (const auto alias = specifier.try_as<ast::TSImportEqualsDeclaration>()) {
    const auto required = alias.reference().try_as<ast::TSExternalModuleReference>();
    return required ? find_library(written_name(required.expression())) : Binding{};
  }
  const auto import = semantic.parent(specifier).try_as<ast::ImportDeclaration>();
  if (!import) return {};
  std::string name = specifier.is<ast::ImportDefaultSpecifier>() ? "default" : "*";
  if (const auto named = specifier.try_as<ast::ImportSpecifier>()) {
    const Node written = named.imported() ? named.imported() : named.local();
    if (written.is<ast::Identifier>())
      return import_from(module, import.source(), written.as<ast::Identifier>().name(), meaning);
    name = written_name(written);
  }
  return import_from(module, import.source(), name, meaning);
}

Binding Modules::import_from(const Module& module, Node source, std::string_view name,
                             Meaning meaning) const {
  const std::string specifier = written_name(source);
  const auto found = module.imports.find(specifier);
  const Module* imported = found == module.imports.end() ? nullptr : found->second;
  if (imported != nullptr && !imported->is_commonjs)
    return name == "*" ? Binding{imported, {}, true} : find_export(*imported, name, meaning);
  if (imported != nullptr && meaning != Meaning::Value) return {};
  Binding binding = imported != nullptr ? Binding{imported} : find_library(specifier);
  if (name != "*" && name != "default") binding.member = name;
  return binding;
}

Binding Modules::find_export(const Module& module, std::string_view name, Meaning meaning) const {
  const std::pair key(&module, name);
  if (std::ranges::find(searching_, key) != searching_.end()) return {};
  searching_.push_back(key);
  const Binding binding = search_exports(module, name, meaning);
  searching_.pop_back();
  return binding;
}

Binding Modules::search_exports(const Module& module, std::string_view name, Meaning meaning) const {
  const Semantic& semantic = module.semantic;
  const auto local = [&](Node identifier) {
    const SymbolId symbol = semantic.lookup(ScopeId{1}, identifier.as<ast::Identifier>().name(), meaning);
    return symbol ? follow(module, symbol, meaning) : Binding{};
  };
  if (const SymbolId symbol = semantic.lookup(ScopeId{1}, name, meaning)) {
    // Most exports are declarations, which need no search.
    Node statement = module.tree[semantic[symbol].declaration];
    while (!semantic.parent(statement).is<ast::Program>()) statement = semantic.parent(statement);
    if (statement.is<ast::ExportNamedDeclaration>()) return {&module, symbol};
  }
  std::vector<Node> wildcards;
  for (const Node statement : module.tree.root().as<ast::Program>().body()) {
    if (const auto all = statement.try_as<ast::ExportAllDeclaration>()) {
      if (!all.exported()) wildcards.push_back(all.source());
      if (all.exported() && written_name(all.exported()) == name)
        return import_from(module, all.source(), "*", meaning);
    } else if (const auto fallback = statement.try_as<ast::ExportDefaultDeclaration>();
               fallback && name == "default") {
      const Node value = fallback.declaration();
      if (const auto function = value.try_as<ast::FunctionDeclaration>(); function && function.name())
        return local(function.name());
      if (const auto klass = value.try_as<ast::ClassDeclaration>(); klass && klass.name())
        return local(klass.name());
      if (const auto interface = value.try_as<ast::TSInterfaceDeclaration>()) return local(interface.name());
      if (value.is<ast::Identifier>() && semantic.symbol_of(value) &&
          !semantic[semantic.symbol_of(value)].reassigned)
        return local(value);
      return {&module};
    } else if (const auto named = statement.try_as<ast::ExportNamedDeclaration>()) {
      for (const Node item : named.specifiers()) {
        const auto specifier = item.as<ast::ExportSpecifier>();
        if (written_name(specifier.exported() ? specifier.exported() : specifier.local()) != name) continue;
        if (!named.source()) return local(specifier.local());
        return import_from(module, named.source(), specifier.local().source(), meaning);
      }
      const SymbolId symbol = named.declaration() ? semantic.lookup(ScopeId{1}, name, meaning) : SymbolId{};
      if (!symbol) continue;
      const uint32_t start = module.tree[semantic[symbol].declaration].start();
      if (start >= statement.start() && start < statement.end()) return {&module, symbol};
    }
  }
  for (const Node source : wildcards)
    if (const Binding binding = name == "default" ? Binding{} : import_from(module, source, name, meaning))
      return binding;
  return {};
}

std::set<std::string> Modules::export_names(const Module& module) const {
  std::set<std::string> names;
  std::set<const Module*> seen;
  for (std::vector<const Module*> pending = {&module}; !pending.empty();) {
    const Module& next = *pending.back();
    pending.pop_back();
    if (!seen.insert(&next).second) continue;
    for (SymbolId symbol = {1}; symbol.index < next.semantic.symbol_count(); ++symbol.index)
      if (next.semantic[symbol].exported) names.emplace(next.semantic[symbol].name);
    for (const Node statement : next.tree.root().as<ast::Program>().body()) {
      if (const auto all = statement.try_as<ast::ExportAllDeclaration>()) {
        const auto source = next.imports.find(written_name(all.source()));
        if (all.exported()) names.insert(written_name(all.exported()));
        if (!all.exported() && source != next.imports.end()) pending.push_back(source->second);
      } else if (const auto named = statement.try_as<ast::ExportNamedDeclaration>()) {
        for (const Node item : named.specifiers()) {
          const auto specifier = item.as<ast::ExportSpecifier>();
          names.insert(written_name(specifier.exported() ? specifier.exported() : specifier.local()));
        }
      }
    }
  }
  names.insert("default");
  std::erase_if(names, [&](const std::string& name) { return !find_export(module, name); });
  return names;
}

std::string render(const Problem& problem, std::string_view severity, bool color) {
  const Module* module = problem.place.module;
  std::string text;
  if (module != nullptr) {
    const LineColumn at = locate(module->tree.source(), problem.place.span.start);
    text = module->path + ":" + std::to_string(at.line) + ":" + std::to_string(at.column) + ": ";
  }
  text += std::string(severity) + ": " + problem.message + "\n";
  // A line of a minified file would fill the screen.
  constexpr size_t kLongestMeanLine = 200;
  if (module != nullptr && module->tree.source().size() < kLongestMeanLine * (module->line_starts.size() + 1))
    text += code_frame(module->tree.source(), problem.place.span, color);
  if (!text.ends_with('\n')) text += '\n';
  for (; module != nullptr && module->is_package && module->importer != nullptr; module = module->importer)
    text += "imported by " + module->importer->path + "\n";
  if (!problem.advice.empty()) text += "help: " + problem.advice + "\n";
  return text;
}

}  // namespace silt::native
