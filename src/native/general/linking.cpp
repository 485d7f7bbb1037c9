// Modules. Each statement at the top of one is a C function, and one that only declares a value is left out
// unless something uses the value.

#include <algorithm>
#include <filesystem>

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

constexpr std::string_view kNoArguments = "(0, SILT_UNDEFINED, 0, NULL, 0)";

std::string absolute_path(const Module& module) {
  return std::filesystem::absolute(module.path).lexically_normal().generic_string();
}

const std::string& module_global(Context& cx, const Module& module, std::string_view name) {
  std::string& global = cx.linked[&module].globals[std::string(name)];
  if (global.empty()) global = cx.out.new_global(name);
  return global;
}

// Runs the module unless it has begun, and gives CommonJS's exports, or the promise of a module that waits.
Operand run_module(Context& cx, const Module& module) {
  return evaluate(cx, link_module(cx, module).function + std::string(kNoArguments));
}

Frame top_frame(const Context& cx, Node code) {
  const Uses uses = uses_of(*cx.module, code);
  return {.uses = {.handlers = uses.handlers},
          .is_strict = cx.semantic()[ScopeId{1}].strict,
          .is_cold = !uses.loops};
}

// The symbol whose value is all that a part of a module makes; none if it does more.
SymbolId only_value(const Module& module, Node part) {
  const auto declarator = part.try_as<ast::VariableDeclarator>();
  const Node name = declarator              ? declarator.target()
                    : part.is<ast::Class>() ? part.as<ast::Class>().name()
                                            : part;
  if (!name.is<ast::Identifier>() || !is_inert(declarator ? declarator.init() : part)) return {};
  const SymbolId symbol = module.semantic.symbol_of(name);
  return module.semantic.declarations(symbol).size() == 1 ? symbol : SymbolId{};
}

void add_chunk(Context& cx, const Module& module, Node part) {
  if (const auto exported = part.try_as<ast::ExportNamedDeclaration>()) part = exported.declaration();
  if (!part || part.is<ast::FunctionDeclaration, ast::ImportDeclaration, ast::ExportAllDeclaration,
                       ast::EmptyStatement, ast::TSTypeAliasDeclaration, ast::TSInterfaceDeclaration>())
    return;
  if (const auto variables = part.try_as<ast::VariableDeclaration>()) {
    for (const Node item : variables.declarations())
      if (!variables.is_declare()) add_chunk(cx, module, item);
    return;
  }
  Chunk& chunk = cx.linked[&module].chunks.emplace_back(Chunk{part});
  const SymbolId symbol = only_value(module, part);
  const auto fallback = part.try_as<ast::ExportDefaultDeclaration>();
  const bool is_idle_default =
      fallback && is_inert(fallback.declaration()) && !cx.modules.find_export(module, "default").symbol;
  if ((!symbol && !is_idle_default) || cx.globals.contains({&module, symbol}))
    return reach_chunk(cx, module, chunk);
  cx.deferred[{&module, symbol}] = &chunk;
}

// One that waits, or declares a resource, is a single function.
bool runs_as_whole(const Context& cx, const Module& module) {
  return cx.facts.awaiting.contains(&module) ||
         std::ranges::any_of(module.tree.root().as<ast::Program>().body(), [](Node node) {
           return node.is<ast::VariableDeclaration>() &&
                  node.as<ast::VariableDeclaration>().keyword() == VariableKeyword::Using;
         });
}

// Writes the function that runs the module's own code, and returns its name. finish_modules writes it for
// chunks.
std::string define_body(Context& cx, const Module& module) {
  std::string name = cx.linked[&module].function + "_body";
  const Node root = module.tree.root();
  if (!runs_as_whole(cx, module)) {
    for (const Node part : root.as<ast::Program>().body()) add_chunk(cx, module, part);
    return name;
  }
  Frame frame = top_frame(cx, root);
  frame.is_async = cx.facts.awaiting.contains(&module);
  write_function(cx, name, std::move(frame), [&] { statements(cx, root.as<ast::Program>().body()); });
  return name;
}

void evaluate_commonjs(Context& cx, const Module& module, const std::string& body) {
  const Slot object = *module_variable(cx, "module");
  when(cx, "!" + object.text, [&] {
    const Operand is_entry = {&module == cx.modules.all().front() ? "true" : "false", Form::Boolean};
    write(cx, object, call_library(cx, "__newModule", {is_entry}));
    const Operand exports = get(cx, read(object), "exports");
    for (const std::string_view name : {"exports", "this"}) write(cx, *module_variable(cx, name), exports);
    // `var exports = module.exports = ...` declares nothing new.
    for (const std::string_view name : {"exports", "module"})
      if (const SymbolId symbol = module.semantic.lookup(ScopeId{1}, name))
        if (module.semantic[symbol].kinds.has(DeclarationKind::Var))
          write(cx, {global_of(cx, module, symbol)}, read(*module_variable(cx, name)));
    line(cx, body + std::string(kNoArguments) + ";");
  });
  leave_function(cx, get(cx, read(object), "exports"));
}

// A module that waits holds up only those that import it.
void evaluate_module(Context& cx, const Module& module, const std::string& body) {
  const Slot state = {module_global(cx, module, "evaluation")};
  when(cx, "!" + state.text, [&] {
    write(cx, state, {});
    std::vector<Operand> steps = {make_closure(cx, code_row(cx, body, "", 0, "SILT_METHOD"))};
    for (const Module* imported : imported_modules(module)) {
      const Operand outcome = run_module(cx, *imported);
      if (!imported->is_commonjs) steps.push_back(outcome);
    }
    if (cx.facts.awaiting.empty()) return line(cx, body + std::string(kNoArguments) + ";");
    write(cx, state, call_library(cx, "__evaluateAfter", steps));
  });
  leave_function(cx, read(state));
}

std::vector<const Module*> wildcard_commonjs(const Module& module) {
  std::vector<const Module*> found;
  for (const Node statement : module.tree.root().as<ast::Program>().body()) {
    const auto all = statement.try_as<ast::ExportAllDeclaration>();
    const auto source =
        all && !all.exported() ? module.imports.find(written_name(all.source())) : module.imports.end();
    if (source != module.imports.end() && source->second->is_commonjs) found.push_back(source->second);
  }
  return found;
}

Operand namespace_object(Context& cx, const Module& module) {
  std::string& maker = cx.linked[&module].globals["namespace maker"];
  if (!maker.empty()) return evaluate(cx, maker);
  maker = made_once(cx, module, module_global(cx, module, "namespace"), [&cx, &module] {
    Operand object = evaluate(cx, "silt_create(SILT_NULL)");
    for (const std::string& name : cx.modules.export_names(module)) {
      const Binding binding = cx.modules.find_export(module, name);
      if (!binding.symbol || binding.module->semantic[binding.symbol].meanings.has(Meaning::Value))
        define_live(cx, object, name, binding, false);
    }
    // What comes from `export *` of CommonJS is known only once that has run.
    std::vector<Operand> parts = {object};
    for (const Module* source : wildcard_commonjs(module)) parts.push_back(run_module(cx, *source));
    return call_library(cx, "__finishNamespace", parts);
  });
  return evaluate(cx, maker);
}

// One of Node's modules that the library lacks. A package may well load it and never use it.
Operand lacking_module(Context& cx, Node use, const std::string& name) {
  const std::string message = "the module \"" + name + "\" is not supported by silt's library";
  if (!cx.module->is_package) return refuse(cx, use, message, "docs/native.md lists the library");
  if (cx.reported.insert({cx.module, use.span()}).second)
    cx.result.warnings.push_back(
        {{cx.module, use.span()}, message, "the program stops if it uses the module"});
  return call_library(cx, "__lacking", {text(cx, "Error: " + cx.module->path + ": " + message)});
}

// What `require` gives for a specifier, or `import()` for an ES module.
Operand module_value(Context& cx, Node use, const std::string& specifier) {
  if (const auto found = cx.module->imports.find(specifier); found != cx.module->imports.end()) {
    const Operand outcome = run_module(cx, *found->second);
    return found->second->is_commonjs ? outcome : namespace_object(cx, *found->second);
  }
  if (const Binding binding = cx.modules.find_library(specifier)) return load_binding(cx, binding, use);
  if (is_node_module(specifier)) return lacking_module(cx, use, specifier);
  return call_library(cx, "__throwMissingModule", {text(cx, specifier)});
}

// A program that asks where its entry is can compare that with process.argv[1].
Operand own_path(Context& cx) {
  Operand path = text(cx, absolute_path(*cx.module));
  if (cx.module == cx.modules.all().front())
    cx.startup.insert(library_function(cx, "__nameEntry") + "(0, SILT_UNDEFINED, 1, (Value[]){" + path.text +
                      "}, 0);");
  return path;
}

}  // namespace

LinkedModule& link_module(Context& cx, const Module& module) {
  LinkedModule& linked = cx.linked[&module];
  if (!linked.function.empty()) return linked;
  linked.function = cx.out.unique("module_" + std::filesystem::path(module.path).stem().string());
  schedule(cx, module, [&cx, &module, &linked] {
    const std::string body = define_body(cx, module);
    write_function(cx, linked.function, {.is_cold = !module.is_commonjs}, [&] {
      module.is_commonjs ? evaluate_commonjs(cx, module, body) : evaluate_module(cx, module, body);
    });
  });
  return linked;
}

// It returns a hole unless it ends the module, as a `return` can in CommonJS.
void reach_chunk(Context& cx, const Module& module, Chunk& chunk) {
  chunk.function = cx.out.unique("top_" + std::to_string(Place{&module, chunk.node.span()}.line()));
  schedule(cx, module, [&cx, &chunk] {
    write_function(cx, chunk.function, top_frame(cx, chunk.node), [&] {
      statement(cx, chunk.node);
      line(cx, "return SILT_HOLE;");
    });
  });
}

void finish_modules(Context& cx) {
  for (const Module* module : cx.modules.all()) {
    const LinkedModule& linked = cx.linked[module];
    if (linked.function.empty() || runs_as_whole(cx, *module)) continue;
    std::string body;
    for (const Chunk& chunk : linked.chunks)
      if (!chunk.function.empty())
        body += "  if (" + chunk.function + std::string(kNoArguments) + ") return SILT_UNDEFINED;\n";
    cx.out.add_function("Value " + linked.function + "_body" + std::string(kParameters),
                        body + "  return SILT_UNDEFINED;\n", true);
  }
}

std::string made_once(Context& cx, const Module& module, const std::string& global,
                      const std::function<Operand()>& make) {
  const std::string maker = cx.out.unique("make_" + global.substr(global.find('[') + 1));
  schedule(cx, module, [&cx, maker, global, make] {
    write_function(cx, maker, {.is_cold = true}, [&] {
      write(cx, {global}, make());
      leave_function(cx, {global});
    });
  });
  return c_call("SILT_ONCE", {global, maker});
}

// What a name, or a member of an imported namespace, refers to.
Binding static_binding(Context& cx, Node node) {
  node = unwrap(node);
  if (node.is<ast::Identifier>()) return cx.modules.resolve(*cx.module, node);
  const auto access = node.try_as<ast::MemberExpression>();
  if (!access || access.computed() || !access.property().is<ast::Identifier>()) return {};
  const Binding outer = static_binding(cx, access.object());
  return outer.is_namespace ? cx.modules.find_export(*outer.module, access.property().source()) : Binding{};
}

Operand load_binding(Context& cx, const Binding& binding, Node use) {
  const Module& home = *binding.module;
  if (binding.is_namespace) return namespace_object(cx, home);
  if (!binding.member.empty()) {
    check_library_member(cx, {&home, binding.symbol}, binding.member, use);
    return get(cx, load_binding(cx, {&home, binding.symbol}, use), binding.member);
  }
  if (binding.symbol) return load_symbol(cx, home, binding.symbol, use);
  if (home.is_commonjs) return run_module(cx, home);
  return evaluate(cx, c_call("silt_initialized", {global_of(cx, home, {}), "\"default\""}));
}

Operand load_import(Context& cx, ast::Identifier node) {
  const Semantic& semantic = cx.semantic();
  const SymbolId symbol = semantic.symbol_of(node);
  const Node specifier = semantic.parent(semantic[symbol].declaration);
  if (const auto alias = specifier.try_as<ast::TSImportEqualsDeclaration>()) {
    const auto required = alias.reference().try_as<ast::TSExternalModuleReference>();
    return required ? module_value(cx, node, written_name(required.expression()))
                    : load_symbol(cx, *cx.module, symbol, node);
  }
  const Binding binding = cx.modules.resolve(*cx.module, node);
  const std::string source = written_name(source_of(semantic.parent(specifier)));
  if (!binding && !cx.module->imports.contains(source)) return lacking_module(cx, node, source);
  if (!binding)
    return refuse(cx, node, "the module does not export a value `" + identifier_name(node) + "`",
                  "check the name");
  Operand value = load_binding(cx, binding, node);
  const auto access = semantic.parent(node).try_as<ast::MemberExpression>();
  const bool is_only_passed = access && !access.computed() && access.property().source() != "default";
  if (!specifier.is<ast::ImportNamespaceSpecifier>() || binding.is_namespace || is_only_passed) return value;
  return call_library(cx, "__namespaceOf", {value});
}

std::optional<Slot> module_variable(Context& cx, std::string_view name) {
  if (!cx.module->is_commonjs || (name != "module" && name != "exports" && name != "this"))
    return std::nullopt;
  return Slot{module_global(cx, *cx.module, name)};
}

// What Node gives a module that is CommonJS, or that TypeScript may compile to it.
std::optional<Operand> load_module_name(Context& cx, ast::Identifier node) {
  const std::string_view name = node.source();
  if (const std::optional<Slot> variable = module_variable(cx, name)) return evaluate(cx, variable->text);
  if (name == "globalThis" || name == "global") return global_object(cx);
  if (cx.in_library() || (cx.module->is_javascript && !cx.module->is_commonjs)) return std::nullopt;
  if (name == "require") return call_library(cx, "__requireFunction", {});
  if (name == "__filename") return own_path(cx);
  if (name == "__dirname")
    return text(cx, std::filesystem::path(absolute_path(*cx.module)).parent_path().generic_string());
  if (name != "module") return std::nullopt;
  return cx.module == cx.modules.all().front() ? call_library(cx, "__entryModule", {})
                                               : evaluate(cx, "silt_create(SILT_NULL)");
}

Operand require(Context& cx, ast::CallExpression node) {
  return module_value(cx, node, written_name(node.arguments().front()));
}

Operand dynamic_import(Context& cx, ast::ImportExpression node) {
  const Node source = node.arguments().front();
  if (!source.is<ast::StringLiteral>())
    return refuse(cx, node, "`import()` of a computed name is not supported", "write the name as a string");
  const auto found = cx.module->imports.find(written_name(source));
  const bool is_standard = found != cx.module->imports.end() && !found->second->is_commonjs;
  const Operand run = synthetic_closure(cx, "evaluate", {}, [&] {
    if (is_standard) leave_function(cx, run_module(cx, *found->second));
  });
  const Operand finish = synthetic_closure(cx, "import", {}, [&] {
    const Operand value = module_value(cx, node, written_name(source));
    leave_function(cx, is_standard ? value : call_library(cx, "__namespaceOf", {value}));
  });
  return call_library(cx, "__importLater", {run, finish});
}

Operand import_meta(Context& cx) {
  std::string& maker = cx.linked[cx.module].globals["meta maker"];
  if (maker.empty())
    maker = made_once(cx, *cx.module, cx.out.new_global("meta"),
                      [&cx] { return call_library(cx, "__importMeta", {own_path(cx)}); });
  return evaluate(cx, maker);
}

// Gives an object a property that stays tied to a variable at the top of a module.
void define_live(Context& cx, const Operand& object, const std::string& name, const Binding& binding,
                 bool is_writable) {
  const std::string key = named_key(cx, to_utf16(name)).value.text;
  const Operand getter = synthetic_closure(cx, "get_" + name, {.is_cold = true}, [&] {
    leave_function(cx, load_binding(cx, binding, cx.module->tree.root()));
  });
  statement_of(cx, "silt_define_member",
               {object.text, key, getter.text,
                member_flags(MemberRole::Getter, !binding.module->is_prelude || !is_writable)});
  if (!is_writable) return;
  const Operand setter = synthetic_closure(cx, "set_" + name, {.is_cold = true}, [&] {
    write(cx, {global_of(cx, *binding.module, binding.symbol)}, {"silt_argument(count, arguments, 0)"});
  });
  statement_of(
      cx, "silt_define_member",
      {object.text, key, setter.text, member_flags(MemberRole::Setter, !binding.module->is_prelude)});
}

}  // namespace silt::native::general
