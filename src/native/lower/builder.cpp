// Appends instructions to the function being lowered.

#include "native/lower/constructs.h"

namespace silt::native::lowering {

Var variable(Context& cx, std::string_view name) {
  cx.frame->function->variables.emplace_back(name);
  return static_cast<Var>(cx.frame->function->variables.size() - 1);
}

Instr& append(Context& cx, Instr instr) {
  instr.id = cx.frame->function->instr_count++;
  instr.place = {cx.module, cx.span};
  return cx.frame->out->emplace_back(std::move(instr));
}

Var value(Context& cx, Instr instr) {
  if (instr.dst == 0) instr.dst = variable(cx);
  return append(cx, std::move(instr)).dst;
}

Code collect(Context& cx, const Emit& emit) {
  Code code;
  const Override out(cx.frame->out, &code);
  if (emit) emit();
  return code;
}

void block(Context& cx, Label end, const Emit& emit) {
  append(cx, {.op = Op::Block, .index = end, .body = collect(cx, emit)});
}

void branch(Context& cx, Var condition, const Emit& then, const Emit& otherwise) {
  append(cx, {.op = Op::If, .args = {condition}, .body = collect(cx, then), .other = collect(cx, otherwise)});
}

Var choose(Context& cx, Var condition, const std::function<Var()>& then,
           const std::function<Var()>& otherwise) {
  const Var result = variable(cx);
  branch(
      cx, condition, [&] { move(cx, result, then()); }, [&] { move(cx, result, otherwise()); });
  return result;
}

Var call_library(Context& cx, std::string_view name, std::vector<Var> args) {
  const Binding binding = cx.modules.find_global(name);
  if (!binding) return refuse(cx, cx.module->tree.root(), "the library lacks " + std::string(name), "");
  args.insert(args.begin(), {load_binding(cx, binding, {}), 0});
  return value(cx, {.op = Op::Call, .args = std::move(args)});
}

Var call_method(Context& cx, Var object, std::string_view name, std::vector<Var> args) {
  const Name method = cx.program.names.intern(name);
  args.insert(args.begin(), {get(cx, object, method), object});
  return value(cx, {.op = Op::Call, .args = std::move(args), .name = method});
}

// A global that starts as undefined.
uint32_t lazy_global(Context& cx, std::string name) {
  cx.program.globals.push_back(std::move(name));
  return cx.known.lazy_globals.emplace_back(cx.program.globals.size() - 1);
}

// The value of a lazy global, which `make` gives the first time.
Var once(Context& cx, uint32_t global, const std::function<Var()>& make) {
  const auto load = [&] { return value(cx, {.op = Op::LoadGlobal, .index = global}); };
  branch(cx, test(cx, load(), kUndefined),
         [&] { append(cx, {.op = Op::StoreGlobal, .args = {make()}, .index = global}); });
  return narrow(cx, load(), ~kUndefined);
}

// Returns a variable that never gets a value.
Var stop_at(Context& cx, Problem obstacle) {
  append(cx, {.op = Op::Unsupported, .index = static_cast<uint32_t>(cx.program.obstacles.size())});
  cx.program.obstacles.push_back(std::move(obstacle));
  return variable(cx);
}

Var refuse(Context& cx, Node node, std::string message, std::string advice) {
  return stop_at(cx, {{cx.module, node ? node.span() : cx.span}, std::move(message), std::move(advice)});
}

Var unsupported(Context& cx, Node node, std::string_view construct, std::string advice) {
  return refuse(cx, node, std::string(construct) + " not supported", std::move(advice));
}

}  // namespace silt::native::lowering
