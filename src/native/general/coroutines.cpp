// Generators and async functions. What must last over a pause is in a frame on the heap, and the code is a
// closure over that frame. The library calls it first with the function's arguments, and then with a way to
// resume and a value.

#include "native/general/context.h"

namespace silt::native::general {
namespace {

// Handlers and iterations are on lists that the caller shares, so they are taken off during a pause.
Operand pause(Context& cx, std::string_view reason, const Operand& value) {
  Frame& frame = *cx.frame;
  const std::string number = std::to_string(++frame.pauses);
  for (auto exit = frame.exits.rbegin(); exit != frame.exits.rend(); ++exit) {
    if (exit->kind == Exit::Kind::Handler) statement_of(cx, "silt_end_try", {"&" + exit->subject});
    if (exit->kind == Exit::Kind::Iteration) statement_of(cx, "silt_pause_iteration", {exit->subject});
  }
  line(cx, "frame[SILT_FRAME_STATE] = " + number + ";");
  line(cx, "silt_pause = " + std::string(reason) + ";");
  line(cx, "return " + boxed(value) + ";");
  place_label(cx, "resume_" + number);
  for (const Exit& exit : frame.exits) {
    if (exit.kind == Exit::Kind::Handler) arm_handler(cx, exit);
    if (exit.kind == Exit::Kind::Iteration) statement_of(cx, "silt_enter_iteration", {exit.subject});
  }
  line(cx, "if (arguments[0] == silt_number(SILT_RESUME_THROW)) silt_throw(arguments[1]);");
  return evaluate(cx, "arguments[1]");
}

Operand pause_generator(Context& cx, std::string_view reason, const Operand& value) {
  Operand sent = pause(cx, reason, value);
  when(cx, "arguments[0] == silt_number(SILT_RESUME_RETURN)", [&] { leave_function(cx, sent); });
  return sent;
}

}  // namespace

void finish_coroutine(Context& cx, const std::string& name, Frame& frame) {
  std::string head = "  Value* const frame = silt_environment_of(self);\n  Value outer = frame[0];\n";
  head += frame.declarations + "  silt_check_stack();\n  switch (frame[SILT_FRAME_STATE]) {\n";
  for (uint32_t pause = 1; pause <= frame.pauses; ++pause)
    head += "    case " + std::to_string(pause) + ": goto resume_" + std::to_string(pause) + ";\n";
  const std::string resume = cx.out.unique(name + "_resume");
  cx.out.add_function("Value " + resume + std::string(kParameters), head + "  }\n" + frame.code,
                      frame.is_cold);

  const std::string code =
      cx.out.add_data("SiltCode", "code", "", code_row(cx, resume, "", 0, "SILT_METHOD"));
  const std::string_view starter = !frame.is_generator ? "__startTask"
                                   : frame.is_async    ? "__startAsyncGenerator"
                                                       : "__startGenerator";
  const std::string start =
      c_call("silt_start_coroutine", {library_function(cx, starter), "&" + code,
                                      std::to_string(frame.frame_size), "self, receiver, count, arguments"});
  cx.out.add_function("Value " + name + std::string(kParameters), "  return " + start + ";\n");
}

// A call only binds the parameters.
void start_generator(Context& cx) { pause_generator(cx, "SILT_YIELDED", {}); }

Operand await(Context& cx, const Operand& value) { return pause(cx, "SILT_AWAITS", value); }

Operand yield(Context& cx, ast::YieldExpression node) {
  const Operand value = node.argument() ? expression(cx, node.argument()) : Operand{};
  if (node.delegate()) return pause_generator(cx, "SILT_DELEGATES", value);
  return pause_generator(cx, "SILT_YIELDED", cx.frame->is_async ? await(cx, value) : value);
}

}  // namespace silt::native::general
