#pragma once

// Appends instructions to the function being lowered. Most give the variable that holds the result.

#include "native/lower/context.h"

namespace silt::native::lowering {

Var variable(Context& cx, std::string_view name = {});
Instr& append(Context& cx, Instr instr);
Var value(Context& cx, Instr instr);
Code collect(Context& cx, const Emit& emit);
void block(Context& cx, Label end, const Emit& emit);
void branch(Context& cx, Var condition, const Emit& then, const Emit& otherwise = {});
Var choose(Context& cx, Var condition, const std::function<Var()>& then,
           const std::function<Var()>& otherwise);
Var call_library(Context& cx, std::string_view name, std::vector<Var> args);
Var call_method(Context& cx, Var object, std::string_view name, std::vector<Var> args);
uint32_t lazy_global(Context& cx, std::string name);
Var once(Context& cx, uint32_t global, const std::function<Var()>& make);
Var stop_at(Context& cx, Problem obstacle);
Var refuse(Context& cx, Node node, std::string message, std::string advice);
Var unsupported(Context& cx, Node node, std::string_view construct, std::string advice);

inline Var constant(Context& cx, Kinds kind) { return value(cx, {.op = Op::Constant, .kinds = kind}); }
inline Var number(Context& cx, double amount) { return value(cx, {.op = Op::Number, .number = amount}); }
inline Var string(Context& cx, Name text) { return value(cx, {.op = Op::String, .name = text}); }
inline Var test(Context& cx, Var operand, Kinds kinds) {
  return value(cx, {.op = Op::Test, .args = {operand}, .kinds = kinds});
}
inline Var narrow(Context& cx, Var operand, Kinds kinds) {
  return value(cx, {.op = Op::Narrow, .args = {operand}, .kinds = kinds});
}
inline Var get(Context& cx, Var object, Name name) {
  return value(cx, {.op = Op::Get, .args = {object}, .name = name});
}
inline Var get(Context& cx, Var object, std::string_view name) {
  return get(cx, object, cx.program.names.intern(name));
}
inline void set(Context& cx, Var object, Name name, Var content) {
  append(cx, {.op = Op::Set, .args = {object, content}, .name = name});
}
inline Var truthy(Context& cx, Var operand) { return value(cx, {.op = Op::Truthy, .args = {operand}}); }
inline Var offers(Context& cx, Var object, Name name) {
  return value(cx, {.op = Op::Offers, .args = {object}, .name = name});
}
inline Var offers(Context& cx, Var object, std::string_view name) {
  return offers(cx, object, cx.program.names.intern(name));
}
inline Var may(Context& cx, Question question, Var operand) {
  return value(cx, {.op = Op::May, .args = {operand}, .question = question});
}
inline Var binary(Context& cx, Operator op, Var left, Var right) {
  return value(cx, {.op = Op::Binary, .args = {left, right}, .oper = op});
}
inline Var class_ref(Context& cx, const Class* klass) {
  return value(cx, {.op = Op::ClassRef, .klass = klass});
}
inline Var function_ref(Context& cx, const Function* function) {
  return value(cx, {.op = Op::FunctionRef, .function = function});
}
inline void move(Context& cx, Var to, Var from) { append(cx, {.op = Op::Move, .dst = to, .args = {from}}); }
inline void jump(Context& cx, Label label) { append(cx, {.op = Op::Break, .index = label}); }
inline Label label(Context& cx) { return ++cx.frame->labels; }
inline void suspend(Context& cx) { append(cx, {.op = Op::Suspend}); }

}  // namespace silt::native::lowering
