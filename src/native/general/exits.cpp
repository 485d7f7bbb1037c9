// Jumps, returns and handlers, and what they must undo on their way.

#include <algorithm>

#include "native/general/context.h"

namespace silt::native::general {
namespace {

// Leaves all exits from `depth` on, running their `finally` blocks, and then does `finish`.
void leave(Context& cx, size_t depth, const Emit& finish) {
  for (size_t index = cx.frame->exits.size(); index-- > depth;) {
    Exit& exit = cx.frame->exits[index];
    if (exit.kind == Exit::Kind::Handler) statement_of(cx, "silt_end_try", {"&" + exit.subject});
    if (exit.kind == Exit::Kind::Iteration) statement_of(cx, "silt_leave_iteration", {exit.subject});
    if (exit.kind == Exit::Kind::Copies) exit.pending.front()();
    if (exit.kind != Exit::Kind::Finally) continue;
    exit.pending.emplace_back([&cx, depth, finish] { leave(cx, depth, finish); });
    write(cx, exit.completion, number(static_cast<double>(exit.pending.size())));
    return line(cx, "goto " + exit.leave + ";");
  }
  finish();
}

}  // namespace

void with_exit(Context& cx, Exit exit, const Emit& emit) {
  cx.frame->exits.push_back(std::move(exit));
  emit();
  cx.frame->exits.pop_back();
}

void jump(Context& cx, ast::Jump node) {
  const std::vector<Exit>& exits = cx.frame->exits;
  for (size_t index = exits.size(); index-- > 0;) {
    const Exit& exit = exits[index];
    const std::string label = node.is<ast::ContinueStatement>() ? exit.next : exit.leave;
    const bool matches =
        node.label() ? std::ranges::count(exit.names, node.label().source()) != 0 : exit.is_plain;
    if (matches && !label.empty())
      return leave(cx, index + 1, [&cx, label] { line(cx, "goto " + label + ";"); });
  }
  refuse(cx, node, "there is nothing here to leave or continue", "");
}

void leave_function(Context& cx, const Operand& value) {
  Frame& frame = *cx.frame;
  std::string result = boxed(value);
  // Code on the way out may pause, or change what the value was read from.
  const auto runs_code = [](const Exit& exit) {
    return exit.kind == Exit::Kind::Finally || exit.kind == Exit::Kind::Iteration;
  };
  if (std::ranges::any_of(frame.exits, runs_code)) {
    const Override lasts(frame.may_pause, frame.is_coroutine());
    const Slot kept = new_slot(cx, "result", Form::Value, true);
    write(cx, kept, value);
    result = kept.text;
  }
  leave(cx, 0, [&cx, &frame, result] {
    if (frame.is_coroutine()) line(cx, "silt_pause = SILT_FINISHED;");
    const bool checks = frame.is_derived && !frame.node.is<ast::ArrowFunctionExpression>() &&
                        cx.scopes.size() > frame.first_scope;
    line(cx, "return " +
                 (checks ? c_call("silt_derived_result", {result, load_named(cx, "this").text}) : result) +
                 ";");
  });
}

void arm_handler(Context& cx, const Exit& handler) {
  line(cx, handler.subject + "open = silt_open_iterations();");
  statement_of(cx, "silt_try", {"&" + handler.subject});
  line(cx, "if (SILT_SETJMP(" + handler.subject + ")) goto " + handler.leave + ";");
}

void try_catch(Context& cx, const Emit& attempt, const std::function<void(const Operand&)>& recover) {
  const Exit handler = {
      .kind = Exit::Kind::Handler, .leave = new_name(cx, "catch"), .subject = new_name(cx, "handler")};
  const std::string end = new_name(cx, "end");
  cx.frame->declarations +=
      "  SiltHandler " + handler.subject + ";\n  volatile Value " + handler.subject + "open;\n";
  arm_handler(cx, handler);
  with_exit(cx, handler, attempt);
  statement_of(cx, "silt_end_try", {"&" + handler.subject});
  line(cx, "goto " + end + ";");
  place_label(cx, handler.leave);
  recover(evaluate(cx, c_call("silt_catch", {handler.subject + "open"})));
  place_label(cx, end);
}

void try_finally(Context& cx, const Emit& attempt, const std::function<void(const Operand&)>& finish) {
  const Slot completion = new_slot(cx, "completion", Form::Integer, true);
  const Slot thrown = new_slot(cx, "thrown", Form::Value, true);
  const std::string start = new_name(cx, "finally");
  write(cx, completion, number(0));
  write(cx, thrown, {"SILT_HOLE"});
  std::vector<Emit> pending;
  with_exit(cx, {.kind = Exit::Kind::Finally, .leave = start, .completion = completion}, [&] {
    try_catch(cx, attempt, [&](const Operand& error) { write(cx, thrown, error); });
    pending = std::move(cx.frame->exits.back().pending);
  });
  place_label(cx, start);
  finish(read(thrown));
  line(cx, "if (" + thrown.text + " != SILT_HOLE) silt_throw(" + thrown.text + ");");
  for (size_t index = 0; index < pending.size(); ++index)
    when(cx, c_infix(read(completion).text, "==", std::to_string(index + 1)), pending[index]);
}

void with_iteration(Context& cx, const Operand& iterable, Node node,
                    const std::function<void(const Operand&)>& use) {
  const Operand source = evaluate(cx, c_call("silt_iterate", {boxed(iterable), site(cx, node)}));
  with_exit(cx, {.kind = Exit::Kind::Iteration, .subject = source.text}, [&] { use(source); });
  statement_of(cx, "silt_leave_iteration", {source.text});
}

}  // namespace silt::native::general
