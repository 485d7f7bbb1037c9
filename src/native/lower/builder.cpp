// Appends instructions to the function being lowered.

#include "native/lower/lowerer.h"

namespace silt::native {

Var Lowerer::variable(std::string_view name) {
  frame_->function->variables.emplace_back(name);
  return static_cast<Var>(frame_->function->variables.size() - 1);
}

Instr& Lowerer::append(Instr instr) {
  instr.id = frame_->function->instr_count++;
  instr.place = {module_, span_};
  return frame_->out->emplace_back(std::move(instr));
}

Var Lowerer::value(Instr instr) {
  if (instr.dst == 0) instr.dst = variable();
  return append(std::move(instr)).dst;
}

Code Lowerer::collect(const Emit& emit) {
  Code code;
  const Override out(frame_->out, &code);
  if (emit) emit();
  return code;
}

void Lowerer::block(Label end, const Emit& emit) {
  append({.op = Op::Block, .index = end, .body = collect(emit)});
}

void Lowerer::branch(Var condition, const Emit& then, const Emit& otherwise) {
  append({.op = Op::If, .args = {condition}, .body = collect(then), .other = collect(otherwise)});
}

Var Lowerer::choose(Var condition, const std::function<Var()>& then, const std::function<Var()>& otherwise) {
  const Var result = variable();
  branch(
      condition, [&] { move(result, then()); }, [&] { move(result, otherwise()); });
  return result;
}

Var Lowerer::call_library(std::string_view name, std::vector<Var> args) {
  const Binding binding = modules_.find_global(name);
  if (!binding) return refuse(module_->tree.root(), "the library lacks " + std::string(name), "");
  args.insert(args.begin(), {load_binding(binding, {}), 0});
  return value({.op = Op::Call, .args = std::move(args)});
}

Var Lowerer::call_method(Var object, std::string_view name, std::vector<Var> args) {
  const Name method = program_.names.intern(name);
  args.insert(args.begin(), {get(object, method), object});
  return value({.op = Op::Call, .args = std::move(args), .name = method});
}

// A global that starts as undefined.
uint32_t Lowerer::lazy_global(std::string name) {
  program_.globals.push_back(std::move(name));
  return lazy_globals_.emplace_back(program_.globals.size() - 1);
}

// The value of a lazy global, which `make` gives the first time.
Var Lowerer::once(uint32_t global, const std::function<Var()>& make) {
  const auto load = [&] { return value({.op = Op::LoadGlobal, .index = global}); };
  branch(test(load(), kUndefined),
         [&] { append({.op = Op::StoreGlobal, .args = {make()}, .index = global}); });
  return narrow(load(), ~kUndefined);
}

// Returns a variable that never gets a value.
Var Lowerer::stop_at(Problem obstacle) {
  append({.op = Op::Unsupported, .index = static_cast<uint32_t>(program_.obstacles.size())});
  program_.obstacles.push_back(std::move(obstacle));
  return variable();
}

Var Lowerer::refuse(Node node, std::string message, std::string advice) {
  return stop_at({{module_, node ? node.span() : span_}, std::move(message), std::move(advice)});
}

Var Lowerer::unsupported(Node node, std::string_view construct, std::string advice) {
  return refuse(node, std::string(construct) + " not supported", std::move(advice));
}

}  // namespace silt::native
