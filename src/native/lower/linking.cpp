// The program as a whole: the order of its modules, CommonJS, and namespaces as values.

#include "native/literals.h"
#include "native/lower/lower.h"
#include "native/lower/lowerer.h"

namespace silt::native {

std::vector<Problem> lower(const Modules& modules, const Extensions& extensions, Program& program) {
  return Lowerer(modules, extensions, program).run();
}

std::vector<Problem> Lowerer::run() {
  for (const Module* module : modules_.all()) {
    const Captures& facts = captures(*module);
    if (const Node node = facts.too_deep())
      return {
          {{module, node.span()},
           "code nested more than " + std::to_string(Captures::kMaxNesting) + " levels deep is not supported",
           "split it into several statements or functions"}};
    program_.spells_inherited_name |= facts.spells_inherited_name();
    names_environment_ |= facts.spells(u"env");
    defines_properties_ |= facts.spells(u"defineProperty") || facts.spells(u"defineProperties");
    names_symbols_ |= facts.spells(u"Symbol");
    module_objects_[module] = lazy_global("module");
  }
  module_ = modules_.ordered().back();
  Function& main = program_.functions.emplace_back(Function{.name = "main", .place = {module_, {}}});
  program_.main = &main;
  with_frame(&main, module_->tree.root(), [&] {
    Code rest = collect([&] {
      lower_module(modules_.prelude());
      lower_modules();
    });
    for (const uint32_t global : lazy_globals_)
      append({.op = Op::StoreGlobal, .args = {constant(kUndefined)}, .index = global});
    std::ranges::move(rest, std::back_inserter(main.body));
  });
  program_.make_error = function_of(modules_.prelude(), declaration_of(modules_.find_global("__makeError")));
  return std::move(problems_);
}

// With `await` at the top of any, all modules run in one async function.
void Lowerer::lower_modules() {
  for (const Module* module : modules_.all())
    if (module->is_commonjs) lower_commonjs(*module);
  const auto run_in_order = [&] {
    for (const Module* module : modules_.ordered()) {
      if (module->is_commonjs) {
        exports_of(*module);
      } else {
        lower_module(*module);
      }
    }
  };
  if (std::ranges::none_of(modules_.ordered(),
                           [&](const Module* one) { return captures(*one).awaits_at_top(); })) {
    run_in_order();
    call_library("__runEventLoop", {});
    return;
  }
  Function& body = program_.functions.emplace_back(Function{.name = "top_level", .place = {module_, {}}});
  with_frame(&body, module_->tree.root(), [&] {
    frame_->coroutine = body.params.emplace_back(variable("coroutine"));
    frame_->is_async = true;
    run_in_order();
  });
  make_resumable(body, "__startTask");
  call_library("__runEventLoopFor", {value({.op = Op::Call, .args = {function_ref(&body), 0}})});
}

void Lowerer::lower_module(const Module& module) {
  const Override current(module_, &module);
  const Override span(span_, module.tree.root().span());
  frame_->node = module.tree.root();
  hoist_vars(frame_->node);
  statements(frame_->node.as<ast::Program>().body());
}

// Its code is a function, which `exports_of` calls once.
void Lowerer::lower_commonjs(const Module& module) {
  const Override current(module_, &module);
  Function* function = function_of(module, module.tree.root());
  function->name = "module";
  with_frame(function, module.tree.root(), [&] {
    const Var exports = value({.op = Op::NewObject});
    const Var object =
        value({.op = Op::NewObject, .args = {exports}, .keys = {program_.names.intern("exports")}});
    append({.op = Op::StoreGlobal, .args = {object}, .index = module_objects_.at(&module)});
    append({.op = Op::StoreGlobal, .args = {exports}, .index = global_of({&module})});
    lower_module(module);
  });
}

// What CommonJS gives the current module. None for other names.
Var Lowerer::commonjs_name(std::string_view name) {
  if (!module_->is_commonjs) return 0;
  if (name == "exports") return value({.op = Op::LoadGlobal, .index = global_of({module_})});
  if (name == "require" && module_->hands_on_require)
    return load_binding(modules_.find_global("__requireValue"), {});
  if (name != "module") return 0;
  return narrow(value({.op = Op::LoadGlobal, .index = module_objects_.at(module_)}), kObject);
}

Var Lowerer::exports_of(const Module& module) {
  const auto load = [&] { return value({.op = Op::LoadGlobal, .index = module_objects_.at(&module)}); };
  branch(test(load(), kUndefined), [&] {
    value({.op = Op::Call, .args = {function_ref(function_of(module, module.tree.root())), 0}});
  });
  return get(narrow(load(), kObject), "exports");
}

// A copy of the exports, which is right as long as none of them changes.
Var Lowerer::namespace_object(const Module& module, Node user) {
  return once(module_objects_.at(&module), [&] {
    Instr instr = {.op = Op::NewObject};
    for (const std::string& name : modules_.export_names(module)) {
      const Binding binding = modules_.find_export(module, name);
      if (binding.is_namespace || (binding.symbol && binding.module->semantic[binding.symbol].reassigned))
        return unsupported(
            user, "using a namespace with the changing or nested export `" + name + "` as a value is",
            "name the members that you need");
      instr.keys.push_back(program_.names.intern(name));
      instr.args.push_back(load_binding(binding, user));
    }
    return value(std::move(instr));
  });
}

Var Lowerer::require(Node node, Node specifier) {
  if (!specifier.is<ast::StringLiteral>())
    return unsupported(node, "`require` of a computed name is", "write the name as a string");
  const std::string name = written_name(specifier);
  if (const auto found = module_->imports.find(name); found != module_->imports.end())
    return found->second->is_commonjs ? exports_of(*found->second)
                                      : unsupported(node, "`require` of an ES module is", "use `import`");
  if (const Binding binding = modules_.find_library(name)) return load_binding(binding, node);
  return refuse(node, "the module \"" + name + "\" cannot be found, or is not supported by silt's library",
                "docs/native.md lists the library");
}

}  // namespace silt::native
