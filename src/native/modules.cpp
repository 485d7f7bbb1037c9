#include "native/modules.h"

#include <algorithm>
#include <filesystem>

#include "native/literals.h"
#include "silt/parse.h"

namespace silt::native {
namespace {

// A name in an import or export, which may be written as a string.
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

std::vector<std::string> candidate_paths(const std::string& path) {
  std::vector<std::string> paths;
  if (path.ends_with(".ts") || path.ends_with(".mts")) paths.push_back(path);
  if (path.ends_with(".js") || path.ends_with(".mjs"))
    paths.push_back(path.substr(0, path.size() - 2) + "ts");
  paths.push_back(path + ".ts");
  paths.push_back((std::filesystem::path(path) / "index.ts").lexically_normal().string());
  return paths;
}

// Whether TypeScript erases the import, so that it does not run the module.
bool only_imports_types(const Module& module, Node statement) {
  if (const auto exported = statement.try_as<ast::ExportNamedDeclaration>()) return exported.type_only();
  const auto import = statement.try_as<ast::ImportDeclaration>();
  if (!import || import.specifiers().empty()) return false;
  return import.type_only() || std::ranges::none_of(import.specifiers(), [&](Node specifier) {
           Node local;
           specifier.for_each_child([&](Node child) { local = child; });
           return std::ranges::any_of(
               module.semantic.references(module.semantic.symbol_of(local)),
               [&](NodeId use) { return module.semantic.usage_of(use) != Usage::Type; });
         });
}

void order_modules(const Module& module, std::vector<const Module*>& seen,
                   std::vector<const Module*>& ordered) {
  if (std::ranges::find(seen, &module) != seen.end()) return;
  seen.push_back(&module);
  for (const Node statement : module.tree.root().as<ast::Program>().body()) {
    const Node source = source_of(statement);
    if (!source || only_imports_types(module, statement)) continue;
    const auto imported = module.imports.find(written_name(source));
    if (imported != module.imports.end()) order_modules(*imported->second, seen, ordered);
  }
  ordered.push_back(&module);
}

}  // namespace

std::vector<Problem> Modules::load(const CompileOptions& options) {
  parse_file("<library>", options.prelude).is_prelude = true;
  const std::optional<std::string> text = options.read_file(options.entry);
  if (!text) return {{.message = "cannot read " + options.entry}};
  Module& entry = parse_file(std::filesystem::path(options.entry).lexically_normal().string(), *text);
  if (problems_.empty()) load_imports(entry, options.read_file);
  std::vector<const Module*> seen;
  if (problems_.empty()) order_modules(entry, seen, ordered_);
  return std::move(problems_);
}

Module& Modules::parse_file(std::string path, std::string_view text) {
  Module& module = *modules_.emplace_back(std::make_unique<Module>());
  module.path = std::move(path);
  ParseResult parsed =
      parse(text, {.language = Language::TypeScript, .source_type = SourceType::Module, .jsx = false});
  module.tree = std::move(parsed.tree);
  for (Diagnostic& error : parsed.errors)
    problems_.push_back({{&module, error.span}, std::move(error.message)});
  if (parsed.errors.empty()) module.semantic.analyze(module.tree);
  return module;
}

void Modules::load_imports(Module& module, const ReadFile& read_file) {
  for (const Node statement : module.tree.root().as<ast::Program>().body()) {
    const Node source = source_of(statement);
    if (!source) continue;
    if (const Module* imported = load_import(module, source, read_file))
      module.imports.emplace(written_name(source), imported);
  }
}

const Module* Modules::load_import(const Module& from, Node source, const ReadFile& read_file) {
  const std::string specifier = written_name(source);
  const Place place = {&from, source.span()};
  if (!specifier.starts_with('.') && !specifier.starts_with('/')) {
    if (!find_library(specifier) && !only_imports_types(from, from.semantic.parent(source)))
      problems_.push_back(
          {place, "importing the package \"" + specifier + "\" is not supported",
           specifier.find("readline") != std::string::npos
               ? "read all input with readFileSync(0, \"utf8\") and split it"
               : "copy the code that you need into a .ts file and import it by a relative path"});
    return nullptr;
  }
  const auto base = (std::filesystem::path(from.path).parent_path() / specifier).lexically_normal();
  for (const std::string& path : candidate_paths(base.string())) {
    for (const auto& known : modules_)
      if (known->path == path) return known.get();
    const std::optional<std::string> text = read_file(path);
    if (!text) continue;
    const size_t earlier = problems_.size();
    Module& module = parse_file(path, *text);
    if (problems_.size() == earlier) load_imports(module, read_file);
    return &module;
  }
  problems_.push_back(
      {place, "cannot find the module \"" + specifier + "\"", "only .ts files can be imported"});
  return nullptr;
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
  if (const auto found = module.imports.find(specifier); found != module.imports.end())
    return name == "*" ? Binding{found->second, {}, true} : find_export(*found->second, name, meaning);
  Binding binding = find_library(specifier);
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

std::string render(const Problem& problem, std::string_view severity, bool color) {
  const Module* module = problem.place.module;
  std::string text;
  if (module != nullptr) {
    const LineColumn at = locate(module->tree.source(), problem.place.span.start);
    text = module->path + ":" + std::to_string(at.line) + ":" + std::to_string(at.column) + ": ";
  }
  text += std::string(severity) + ": " + problem.message + "\n";
  if (module != nullptr) text += code_frame(module->tree.source(), problem.place.span, color);
  if (!text.ends_with('\n')) text += '\n';
  if (!problem.advice.empty()) text += "help: " + problem.advice + "\n";
  return text;
}

}  // namespace silt::native
