// Reads and parses a program's files, and finds the order in which they run.

#include <algorithm>
#include <filesystem>

#include "native/modules.h"
#include "silt/check.h"

namespace silt::native {
namespace {

// Whether TypeScript erases the import, so that it does not run the module.
bool only_imports_types(const Module& module, Node statement) {
  if (module.is_javascript) return false;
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

void order_modules(const Module& module, std::set<const Module*>& seen, std::vector<const Module*>& ordered) {
  if (!seen.insert(&module).second) return;
  for (const Module* imported : imported_modules(module)) order_modules(*imported, seen, ordered);
  ordered.push_back(&module);
}

bool has_module_syntax(Node node, bool is_in_function = false) {
  const bool awaits =
      node.is<ast::AwaitExpression>() || (node.is<ast::ForEach>() && node.as<ast::ForEach>().is_await());
  bool found = (awaits && !is_in_function) ||
               (node.is<ast::MetaProperty>() && node.source().starts_with("import")) ||
               node.is<ast::ImportDeclaration, ast::ExportNamedDeclaration, ast::ExportDefaultDeclaration,
                       ast::ExportAllDeclaration>();
  node.for_each_child([&](Node child) {
    found = found || has_module_syntax(child, is_in_function || node.is<ast::Function>());
  });
  return found;
}

// The specifiers of `import("name")` and of `import x = require("name")`.
void find_late_imports(Node node, std::vector<Node>& sources) {
  if (const auto call = node.try_as<ast::ImportExpression>();
      call && call.arguments().front().is<ast::StringLiteral>())
    sources.push_back(call.arguments().front());
  if (const auto required = node.try_as<ast::TSExternalModuleReference>())
    sources.push_back(required.expression());
  node.for_each_child([&](Node child) { find_late_imports(child, sources); });
}

std::vector<uint32_t> find_line_starts(std::string_view source) {
  std::vector<uint32_t> starts = {0};
  for (size_t at = source.find('\n'); at != source.npos; at = source.find('\n', at + 1))
    starts.push_back(static_cast<uint32_t>(at + 1));
  return starts;
}

}  // namespace

bool is_node_module(std::string_view specifier) {
  static constexpr std::string_view kNames =
      " assert async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel "
      "dns events fs http "
      "http2 https inspector module net os path perf_hooks process querystring readline stream "
      "string_decoder timers tls tty url "
      "util v8 vm worker_threads zlib ";
  return specifier.starts_with("node:") ||
         kNames.find(" " + std::string(specifier.substr(0, specifier.find('/'))) + " ") != kNames.npos;
}

std::vector<const Module*> imported_modules(const Module& module) {
  std::vector<const Module*> found;
  for (const Node statement : module.tree.root().as<ast::Program>().body()) {
    const Node source = source_of(statement);
    if (!source || only_imports_types(module, statement)) continue;
    const auto imported = module.imports.find(written_name(source));
    if (imported != module.imports.end()) found.push_back(imported->second);
  }
  return found;
}

void Modules::replace_prelude(std::string_view text) {
  parse_file(std::string(kPreludePath), text);
  modules_.front() = std::move(modules_.back());
  modules_.pop_back();
  if (!problems_.empty()) throw std::logic_error(render(problems_.front(), "bug in silt", false));
}

std::vector<Problem> Modules::load(const CompileOptions& options) {
  parse_file(std::string(kPreludePath), options.prelude);
  const std::optional<std::string> text = options.read_file(options.entry);
  if (!text) return {{.message = "cannot read " + options.entry}};
  const std::string path = std::filesystem::path(options.entry).lexically_normal().generic_string();
  try {
    Resolver resolver(options.read_file, path);
    settings_ = resolver.settings();
    parse_file(path, *text);
    // The list grows as its modules are read.
    for (size_t next = 1; next < modules_.size() && problems_.empty(); ++next)
      load_imports(*modules_[next], resolver);
  } catch (const SettingsError& error) {
    return {{.message = error.what()}};
  }
  std::set<const Module*> seen;
  if (problems_.empty()) order_modules(*modules_[1], seen, ordered_);
  return std::move(problems_);
}

std::vector<const Module*> Modules::all() const {
  std::vector<const Module*> own;
  for (const auto& module : modules_)
    if (!module->is_prelude) own.push_back(module.get());
  return own;
}

Module& Modules::parse_file(std::string path, std::string_view text) {
  Module& module = *modules_.emplace_back(std::make_unique<Module>());
  module.path = std::move(path);
  by_path_[module.path] = &module;
  const bool is_json = module.path.ends_with(".json");
  module.is_prelude = module.path == kPreludePath;
  module.is_javascript = is_json || module.path.ends_with("js");
  module.is_package = module.path.find("node_modules/") != std::string::npos;
  const bool may_be_script = module.is_javascript && !module.path.ends_with(".mjs");
  const ParseOptions options = {
      .language = module.is_javascript ? Language::JavaScript : Language::TypeScript,
      .source_type = may_be_script ? SourceType::Either : SourceType::Module,
      .jsx = false};
  ParseResult parsed = is_json ? parse("module.exports=" + std::string(text), options) : parse(text, options);
  module.is_commonjs = parsed.errors.empty() && may_be_script && !has_module_syntax(parsed.tree.root());
  // As a script it is strict only if it says so.
  if (module.is_commonjs && !is_json) {
    ParseResult script = parse(text, {.source_type = SourceType::Script, .jsx = false});
    if (script.errors.empty()) parsed = std::move(script);
  }
  module.tree = std::move(parsed.tree);
  module.line_starts = find_line_starts(module.tree.source());
  if (parsed.errors.empty()) {
    module.semantic.analyze(module.tree);
    if (!module.is_prelude && !module.is_package)
      parsed.errors = Checker().check(module.tree, {options, module.is_commonjs});
  }
  for (Diagnostic& error : parsed.errors)
    problems_.push_back({{&module, error.span}, std::move(error.message)});
  return module;
}

void Modules::load_imports(Module& module, Resolver& resolver) {
  for (const Node statement : module.tree.root().as<ast::Program>().body())
    if (const Node source = source_of(statement)) load_import(module, source, resolver);
  std::vector<Node> late;
  find_late_imports(module.tree.root(), late);
  for (const Node source : late) load_import(module, source, resolver);
  const Semantic& semantic = module.semantic;
  std::vector<NodeId> names(semantic.unresolved().begin(), semantic.unresolved().end());
  module.hands_on_require = std::ranges::any_of(names, [&](NodeId name) {
    const auto call = semantic.parent(name).try_as<ast::CallExpression>();
    return call && call.callee().id() != name && module.tree[name].source() == "require";
  });
  for (SymbolId symbol = {1}; symbol.index < semantic.symbol_count(); ++symbol.index)
    if (semantic[symbol].name == "require")
      std::ranges::copy(semantic.references(symbol), std::back_inserter(names));
  for (const NodeId name : names) {
    const auto call = semantic.parent(name).try_as<ast::CallExpression>();
    if (call && is_require(module, call.callee()) && call.arguments().front().is<ast::StringLiteral>())
      load_import(module, call.arguments().front(), resolver);
  }
}

// What is missing is an error here only if it would keep Node from starting the program.
void Modules::load_import(Module& from, Node source, Resolver& resolver) {
  const std::string specifier = written_name(source);
  const Node user = from.semantic.parent(source);
  const bool is_required = user.is<ast::CallExpression, ast::TSExternalModuleReference>();
  const bool is_erased = only_imports_types(from, user);
  if (is_node_module(specifier) || from.imports.contains(specifier)) return;
  const std::optional<std::string> path = resolver.resolve(specifier, from.path, is_required);
  if (!path) {
    if (!is_required && !is_erased && !user.is<ast::ImportExpression>())
      problems_.push_back({{&from, source.span()},
                           "cannot find the module \"" + specifier + "\"",
                           specifier.starts_with('.') ? "check the path" : "install the package"});
    return;
  }
  if (is_erased && !path->ends_with("ts")) return;
  if (!by_path_.contains(*path)) parse_file(*path, *resolver.read(*path)).importer = &from;
  from.imports.emplace(specifier, by_path_.at(*path));
}

}  // namespace silt::native
