// Generators and async functions. Each is lowered as a plain function with Op::Suspend in it, and then split:
// the function itself only makes a frame, and a closure over the frame runs the code from one suspension to
// the next. The library's object that drives it is the closure's parameter, and values pass through its
// fields.

#include <utility>

#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

// The number of the last suspension in some code; zero if it has none.
uint32_t last_suspension(std::span<const Instr> code) {
  uint32_t last = 0;
  walk(code, [&](const Instr& instr) { last = instr.op == Op::Suspend ? instr.index : last; });
  return last;
}

bool suspends(const Instr& instr) { return last_suspension({&instr, 1}) != 0; }

// Finds the variables that more than one stretch of code between suspensions mentions.
struct Stretches {
  std::vector<uint32_t> first;  // by variable: the stretch that mentioned it first
  std::vector<bool> is_shared;
  uint32_t current = 1;

  void mention(const Instr& instr) {
    const auto note = [&](Var var) {
      if (first[var] == 0) first[var] = current;
      if (first[var] != current) is_shared[var] = true;
    };
    note(instr.dst);
    for (const Var arg : instr.args) note(arg);
  }

  void visit(const Code& code) {
    ++current;
    for (const Instr& instr : code) {
      if (!suspends(instr)) {
        const std::span whole(&instr, 1);
        walk(whole, [&](const Instr& inner) { mention(inner); });
        continue;
      }
      ++current;
      mention(instr);
      visit(instr.body);
      visit(instr.other);
    }
    ++current;
  }
};

// Rewrites the code so that it can be entered at any suspension. While `target` is not zero, control is on
// its way to that suspension and passes over all other code.
class Resumer {
 public:
  Resumer(Function& function, Names& names, std::vector<Name> slots, Label labels)
      : function_(function), names_(names), slots_(std::move(slots)), labels_(labels) {}

  void run(Name environment, Name state) {
    state_ = state;
    Code written = std::exchange(function_.body, {});
    Code& out = function_.body;
    function_.self = variable("closure");
    frame_ =
        add(out, {.op = Op::Get, .dst = variable("frame"), .args = {function_.self}, .name = environment});
    target_ = add(out, {.op = Op::Get, .dst = variable("target"), .args = {frame_}, .name = state_});
    resume(std::move(written), out);
  }

 private:
  Var variable(std::string_view name = {}) {
    function_.variables.emplace_back(name);
    return static_cast<Var>(function_.variables.size() - 1);
  }

  Var add(Code& out, Instr instr) {
    instr.id = function_.instr_count++;
    if (instr.place.module == nullptr) instr.place = function_.place;
    return out.emplace_back(std::move(instr)).dst;
  }

  Var number(Code& out, uint32_t amount) {
    return add(out, {.op = Op::Number, .dst = variable(), .number = static_cast<double>(amount)});
  }

  // Runs `body` unless control is on its way to a suspension after `last`, and else `other`.
  void guard(Code& out, uint32_t last, Code body, Code other = {}) {
    const Var bound = number(out, last);
    const Var enters = add(
        out, {.op = Op::Binary, .dst = variable(), .args = {target_, bound}, .oper = Operator::LessEqual});
    add(out, {.op = Op::If, .args = {enters}, .body = std::move(body), .other = std::move(other)});
  }

  Var load(Code& out, Var var) {
    if (slots_[var] == 0) return var;
    return add(out, {.op = Op::Get, .dst = variable(), .args = {frame_}, .name = slots_[var]});
  }

  // Gives the instruction a result of its own, which `out` then stores in the frame.
  void redirect(Instr& instr, Code& out) {
    const Name slot = slots_[instr.dst];
    if (slot == 0) return;
    instr.dst = variable();
    add(out, {.op = Op::Set, .args = {frame_, instr.dst}, .name = slot});
  }

  void leave(Code& out, bool is_finished) {
    const Var result =
        add(out, {.op = Op::Constant, .dst = variable(), .kinds = is_finished ? kTrue : kFalse});
    add(out, {.op = Op::Return, .args = {result}});
  }

  // For an instruction without a suspension.
  void rewrite(Instr instr, Code& out) {
    for (Var& arg : instr.args) arg = load(out, arg);
    if (instr.op == Op::Return) {
      add(out,
          {.op = Op::Set, .args = {function_.params[0], instr.args[0]}, .name = names_.intern("__result")});
      leave(out, true);
      return;
    }
    Code body = std::exchange(instr.body, {});
    Code other = std::exchange(instr.other, {});
    Code after;
    redirect(instr, instr.op == Op::Try ? instr.other : after);
    for (Instr& inner : body) rewrite(std::move(inner), instr.body);
    for (Instr& inner : other) rewrite(std::move(inner), instr.other);
    out.push_back(std::move(instr));
    std::ranges::move(after, std::back_inserter(out));
  }

  void resume(Code code, Code& out) {
    const uint32_t last_of_all = last_suspension(code);
    Code stretch;
    for (Instr& instr : code) {
      const uint32_t last = last_suspension({&instr, 1});
      if (last == 0) {
        rewrite(std::move(instr), stretch);
        continue;
      }
      if (!stretch.empty()) guard(out, 0, std::exchange(stretch, {}));
      Code entered;
      enter(std::move(instr), last == last_of_all ? out : entered);
      if (!entered.empty()) guard(out, last, std::move(entered));
    }
    std::ranges::move(stretch, std::back_inserter(out));
  }

  // For an instruction with a suspension.
  void enter(Instr instr, Code& out) {
    const uint32_t last_in_body = last_suspension(instr.body);
    const bool other_suspends = last_suspension(instr.other) != 0;
    Code body = std::exchange(instr.body, {});
    Code other = std::exchange(instr.other, {});
    if (instr.op == Op::Suspend) {
      Code pause;
      add(pause, {.op = Op::Set, .args = {frame_, number(pause, instr.index)}, .name = state_});
      leave(pause, false);
      guard(out, 0, std::move(pause));
      add(out, {.op = Op::Move, .dst = target_, .args = {number(out, 0)}});
      return;
    }
    if (instr.op == Op::If) {
      instr.args = {choose_branch(out, instr.args[0], last_in_body)};
    } else if (!instr.args.empty()) {
      instr.args = {load(out, instr.args[0])};
    }
    resume(std::move(body), instr.body);
    if (instr.op == Op::Try) redirect(instr, instr.other);
    if (instr.op != Op::Try || !other_suspends) {
      resume(std::move(other), instr.other);
      out.push_back(std::move(instr));
      return;
    }
    // No exception leads back into a handler, so its code follows the `try`, and success jumps over it.
    Instr whole = {.op = Op::Block, .index = ++labels_};
    add(instr.body, {.op = Op::Break, .index = whole.index});
    Code attempt;
    attempt.push_back(std::move(instr));
    guard(whole.body, last_in_body, std::move(attempt));
    resume(std::move(other), whole.body);
    add(out, std::move(whole));
  }

  Var choose_branch(Code& out, Var condition, uint32_t last_in_body) {
    const Var takes = variable();
    Code fresh;
    Code resumed;
    add(fresh, {.op = Op::Move, .dst = takes, .args = {load(fresh, condition)}});
    if (last_in_body == 0) {
      add(resumed, {.op = Op::Constant, .dst = takes, .kinds = kFalse});
    } else {
      const Var bound = number(resumed, last_in_body);
      add(resumed, {.op = Op::Binary, .dst = takes, .args = {target_, bound}, .oper = Operator::LessEqual});
    }
    guard(out, 0, std::move(fresh), std::move(resumed));
    return takes;
  }

  Function& function_;
  Names& names_;
  std::vector<Name> slots_;  // by variable: its place in the frame, if it has one
  Label labels_;
  Name state_ = 0;
  Var frame_ = 0;
  Var target_ = 0;
};

}  // namespace

// The function's first parameter stands for the driving object. `starter` is the library's function that
// makes one from the closure.
void make_resumable(Context& cx, Function& function, std::string_view starter) {
  const Var coroutine = function.params.front();
  function.params.erase(function.params.begin());
  Function& inner = cx.program.functions.emplace_back(Function{.name = function.name,
                                                               .owner = function.owner,
                                                               .place = function.place,
                                                               .is_library = function.is_library,
                                                               .is_sloppy = function.is_sloppy,
                                                               .params = {coroutine},
                                                               .result = function.result,
                                                               .thrown = function.thrown,
                                                               .variables = function.variables,
                                                               .instr_count = function.instr_count,
                                                               .body = std::exchange(function.body, {})});
  uint32_t suspensions = 0;
  Label labels = 0;
  walk(inner.body, [&](Instr& instr) {
    if (instr.op == Op::Suspend) instr.index = ++suspensions;
    if (instr.op == Op::Block || instr.op == Op::Loop) labels = std::max(labels, instr.index);
  });
  std::vector<Var> given = function.params;
  given.insert(given.end(), {function.self, function.receiver});
  // Only the function itself has its arguments.
  if (const auto rest = std::ranges::find(inner.body, Op::Rest, &Instr::op); rest != inner.body.end()) {
    given.push_back(function.body.emplace_back(std::move(*rest)).dst);
    inner.body.erase(rest);
  }

  const size_t count = inner.variables.size();
  Stretches stretches = {std::vector<uint32_t>(count), std::vector<bool>(count)};
  for (const Var var : given) stretches.first[var] = stretches.current;
  stretches.visit(inner.body);
  Frame frame = {.function = &function, .out = &function.body};
  const Override current(cx.frame, &frame);
  const Override span(cx.span, function.place.span);
  const Name state = cx.program.names.hidden("state");
  Instr made = {
      .op = Op::NewObject, .args = {number(cx, 0)}, .variant = Variant::Environment, .keys = {state}};
  std::vector<Name> slots(count);
  for (Var var = 1; var < count; ++var) {
    if (!stretches.is_shared[var] || var == coroutine) continue;
    const std::string& name = inner.variables[var];
    slots[var] = cx.program.names.hidden((name.empty() ? "t" : name) + " " + std::to_string(var));
    made.keys.push_back(slots[var]);
    made.args.push_back(std::ranges::count(given, var) != 0 ? var : 0);
  }
  Resumer(inner, cx.program.names, std::move(slots), labels).run(cx.program.environment, state);
  const Var resume = value(cx, {.op = Op::NewClosure,
                                .args = {value(cx, std::move(made))},
                                .function = &inner,
                                .keys = {cx.program.environment}});
  append(cx, {.op = Op::Return, .args = {call_library(cx, starter, {resume})}});
}

Var await(Context& cx, Var operand) {
  const Var promise = call_library(cx, "__await", {cx.frame->coroutine, operand});
  suspend(cx);
  return call_method(cx, promise, "__outcome", {});
}

// A generator may be resumed by `throw` or `return`.
void suspend_generator(Context& cx) {
  const Var coroutine = cx.frame->coroutine;
  suspend(cx);
  branch(cx, truthy(cx, get(cx, coroutine, "__throws")),
         [&] { append(cx, {.op = Op::Throw, .args = {get(cx, coroutine, "__thrown")}}); });
  branch(cx, truthy(cx, get(cx, coroutine, "__returns")), [&] {
    const Var result = get(cx, coroutine, "__returned");
    lower_return(cx, cx.frame->is_async ? await(cx, result) : result);
  });
}

Var lower_yield(Context& cx, ast::YieldExpression node) {
  const Var coroutine = cx.frame->coroutine;
  const auto awaited = [&](Var operand) { return cx.frame->is_async ? await(cx, operand) : operand; };
  const Name yielded = cx.program.names.intern("__value");
  const Var operand = node.argument() ? expression(cx, node.argument()) : constant(cx, kUndefined);
  if (!node.delegate()) {
    set(cx, coroutine, yielded, awaited(operand));
    suspend_generator(cx);
    return get(cx, coroutine, "__sent");
  }
  const Var delegate = call_library(cx, cx.frame->is_async ? "__delegateAsync" : "__delegate", {operand});
  const Var result = variable(cx, "delegated");
  const Label end = label(cx);
  Code body = collect(cx, [&] {
    move(cx, result, awaited(call_method(cx, delegate, "__forward", {coroutine})));
    branch(cx, truthy(cx, get(cx, result, "done")), [&] { jump(cx, end); });
    set(cx, coroutine, yielded, get(cx, result, "value"));
    suspend(cx);
  });
  append(cx, {.op = Op::Loop, .index = end, .body = std::move(body)});
  branch(cx, truthy(cx, get(cx, coroutine, "__returns")),
         [&] { lower_return(cx, get(cx, result, "value")); });
  return get(cx, result, "value");
}

void lower_for_await(Context& cx, ast::ForEach node) {
  std::vector<std::string_view> names = std::exchange(cx.statement_labels, {});
  const Var source = call_library(cx, "__asyncSource", {expression(cx, node.right())});
  const auto iterate = [&] {
    cx.statement_labels = std::move(names);
    loop(cx, node, [&](Label end) {
      const Var result = await(cx, call_method(cx, source, "__ask", {}));
      branch(cx, truthy(cx, get(cx, result, "done")), [&] { jump(cx, end); });
      visit_item(cx, node, call_method(cx, source, "__take", {result}));
    });
  };
  with_cleanup(cx, constant(cx, kTrue), iterate, [&cx, source] {
    branch(cx, truthy(cx, call_method(cx, source, "__needsClosing", {})),
           [&] { await(cx, call_method(cx, source, "__close", {})); });
  });
}

}  // namespace silt::native::lowering
