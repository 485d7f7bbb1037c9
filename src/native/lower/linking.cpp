// The program as a whole: the order of its modules, CommonJS, and namespaces as values.

#include "native/literals.h"
#include "native/lower/constructs.h"
#include "native/lower/early_uses.h"
#include "native/lower/lower.h"

namespace silt::native::lowering {
namespace {

void lower_module(Context& cx, const Module& module) {
  const Override current(cx.module, &module);
  const Override span(cx.span, module.tree.root().span());
  cx.frame->node = module.tree.root();
  hoist_vars(cx, cx.frame->node);
  statements(cx, cx.frame->node.as<ast::Program>().body());
}

// Its code is a function, which `exports_of` calls once.
void lower_commonjs(Context& cx, const Module& module) {
  const Override current(cx.module, &module);
  Function* function = function_of(cx, module, module.tree.root());
  function->name = "module";
  with_frame(cx, function, module.tree.root(), [&] {
    const Var exports = value(cx, {.op = Op::NewObject});
    const Var object =
        value(cx, {.op = Op::NewObject, .args = {exports}, .keys = {cx.program.names.intern("exports")}});
    append(cx, {.op = Op::StoreGlobal, .args = {object}, .index = cx.known.module_objects.at(&module)});
    append(cx, {.op = Op::StoreGlobal, .args = {exports}, .index = global_of(cx, {&module})});
    lower_module(cx, module);
  });
}

// With `await` at the top of any, all modules run in one async function.
void lower_modules(Context& cx) {
  for (const Module* module : cx.modules.all())
    if (module->is_commonjs) lower_commonjs(cx, *module);
  const auto run_in_order = [&] {
    for (const Module* module : cx.modules.ordered()) {
      if (module->is_commonjs) {
        exports_of(cx, *module);
      } else {
        lower_module(cx, *module);
      }
    }
  };
  if (std::ranges::none_of(cx.modules.ordered(),
                           [&](const Module* one) { return captures(cx, *one).awaits_at_top(); })) {
    run_in_order();
    call_library(cx, "__runEventLoop", {});
    return;
  }
  Function& body = cx.program.functions.emplace_back(Function{.name = "top_level", .place = {cx.module, {}}});
  with_frame(cx, &body, cx.module->tree.root(), [&] {
    cx.frame->coroutine = body.params.emplace_back(variable(cx, "coroutine"));
    cx.frame->is_async = true;
    run_in_order();
  });
  make_resumable(cx, body, "__startTask");
  call_library(cx, "__runEventLoopFor", {value(cx, {.op = Op::Call, .args = {function_ref(cx, &body), 0}})});
}

// Node goes on with other modules while one waits, unless they import it.
void refuse_overtaking(Context& cx) {
  const std::vector<const Module*>& ordered = cx.modules.ordered();
  bool has_waited = false;
  for (size_t next = 1; next < ordered.size(); ++next) {
    const Module* before = ordered[next - 1];
    has_waited |= captures(cx, *before).awaits_at_top();
    if (has_waited && std::ranges::count(imported_modules(*ordered[next]), before) == 0)
      cx.problems.push_back({{ordered[next], {}},
                             "running this module while another waits at its top level is not supported",
                             "move the `await` to the entry"});
  }
}

void note_early_uses(Context& cx) {
  std::set<const Module*> wanted;  // by a module that runs earlier
  for (const Module* module : cx.modules.ordered()) {
    for (const SymbolId symbol : find_early_uses(*module, captures(cx, *module), wanted.contains(module)))
      cx.known.used_early.emplace(module, symbol);
    for (const Module* imported : imported_modules(*module)) wanted.insert(imported);
  }
}

std::vector<Problem> lower_program(Context& cx) {
  for (const Module* module : cx.modules.all()) {
    const Captures& facts = captures(cx, *module);
    if (const Node node = facts.too_deep())
      return {
          {{module, node.span()},
           "code nested more than " + std::to_string(Captures::kMaxNesting) + " levels deep is not supported",
           "split it into several statements or functions"}};
    cx.program.strings.insert(facts.strings().begin(), facts.strings().end());
    cx.names_environment |= facts.spells(u"env");

    cx.names_symbols |= facts.spells(u"Symbol");
    cx.known.module_objects[module] = lazy_global(cx, "module");
  }
  cx.program.spells_inherited_name = std::ranges::any_of(cx.program.strings, is_inherited_name);
  refuse_overtaking(cx);
  note_early_uses(cx);
  cx.module = cx.modules.ordered().back();
  Function& main = cx.program.functions.emplace_back(Function{.name = "main", .place = {cx.module, {}}});
  cx.program.main = &main;
  with_frame(cx, &main, cx.module->tree.root(), [&] {
    Code rest = collect(cx, [&] {
      lower_module(cx, cx.modules.prelude());
      lower_modules(cx);
    });
    for (const uint32_t global : cx.known.lazy_globals)
      append(cx, {.op = Op::StoreGlobal, .args = {constant(cx, kUndefined)}, .index = global});
    std::ranges::move(rest, std::back_inserter(main.body));
  });
  cx.program.make_error =
      function_of(cx, cx.modules.prelude(), declaration_of(cx, cx.modules.find_global("__makeError")));
  return std::move(cx.problems);
}

}  // namespace

// What CommonJS gives the current module. None for other names.
Var commonjs_name(Context& cx, std::string_view name) {
  if (!cx.module->is_commonjs) return 0;
  if (name == "exports") return value(cx, {.op = Op::LoadGlobal, .index = global_of(cx, {cx.module})});
  if (name == "require" && cx.module->hands_on_require)
    return load_binding(cx, cx.modules.find_global("__requireValue"), {});
  if (name != "module") return 0;
  return narrow(cx, value(cx, {.op = Op::LoadGlobal, .index = cx.known.module_objects.at(cx.module)}),
                kObject);
}

Var exports_of(Context& cx, const Module& module) {
  const auto load = [&] {
    return value(cx, {.op = Op::LoadGlobal, .index = cx.known.module_objects.at(&module)});
  };
  branch(cx, test(cx, load(), kUndefined), [&] {
    value(cx, {.op = Op::Call, .args = {function_ref(cx, function_of(cx, module, module.tree.root())), 0}});
  });
  return get(cx, narrow(cx, load(), kObject), "exports");
}

// A copy of the exports, which is right as long as none of them changes.
Var namespace_object(Context& cx, const Module& module, Node user) {
  return once(cx, cx.known.module_objects.at(&module), [&] {
    Instr instr = {.op = Op::NewObject};
    for (const std::string& name : cx.modules.export_names(module)) {
      const Binding binding = cx.modules.find_export(module, name);
      if (binding.is_namespace || (binding.symbol && binding.module->semantic[binding.symbol].reassigned))
        return unsupported(
            cx, user, "using a namespace with the changing or nested export `" + name + "` as a value is",
            "name the members that you need");
      instr.keys.push_back(cx.program.names.intern(name));
      instr.args.push_back(load_binding(cx, binding, user));
    }
    return value(cx, std::move(instr));
  });
}

Var require(Context& cx, Node node, Node specifier) {
  if (!specifier.is<ast::StringLiteral>())
    return unsupported(cx, node, "`require` of a computed name is", "write the name as a string");
  const std::string name = written_name(specifier);
  if (const auto found = cx.module->imports.find(name); found != cx.module->imports.end())
    return found->second->is_commonjs ? exports_of(cx, *found->second)
                                      : unsupported(cx, node, "`require` of an ES module is", "use `import`");
  if (const Binding binding = cx.modules.find_library(name)) return load_binding(cx, binding, node);
  return refuse(cx, node,
                "the module \"" + name + "\" cannot be found, or is not supported by silt's library",
                "docs/native.md lists the library");
}

}  // namespace silt::native::lowering

namespace silt::native {

std::vector<Problem> lower(const Modules& modules, const Extensions& extensions, Program& program) {
  lowering::Context cx = {modules, extensions, program};
  return lowering::lower_program(cx);
}

}  // namespace silt::native
