// Functions, control flow, and the opening and closing of arenas.

#include <algorithm>

#include "native/emit/function_emitter.h"

namespace silt::native {
namespace {

std::string numbered(std::string_view prefix, uint32_t number) {
  return std::string(prefix) + (number == 0 ? "" : std::to_string(number));
}

std::string guarded(const std::string& head, const std::string& body) {
  if (std::ranges::count(body, '\n') == 1 &&
      (body.starts_with("break") || body.starts_with("goto") || body.starts_with("return")))
    return head + " " + body;
  return head + " {\n" + indented(body) + "}\n";
}

// Whether a loop is its function's outermost, and allocates or calls the program's own code.
bool may_outlast_sweeps(const Plan& plan, const Instr& loop) {
  if (plan.scopes.repeats(plan.scopes.around[loop.id], 0)) return false;
  bool found = false;
  walk(loop.body, [&](const Instr& instr) {
    found |= instr.op != Op::Unreachable && !plan.requests_at(instr).empty();
    for (const Target& target : instr.targets)
      found |= !target.instance->function->is_library || target.instance->function->self != 0;
  });
  return found;
}

}  // namespace

FunctionText FunctionEmitter::emit() {
  const Function& function = *instance_.function;
  std::vector<std::string> params;
  for (uint32_t index = 0; index < plan_.parameters; ++index)
    params.push_back("Arena* " + arena({Placement::Kind::Parameter, index}));
  for (const Var var : unit_.params(instance_)) params.push_back(c_type(rep_of(type(var))) + " " + name(var));
  if (function.rest != 0) params.emplace_back("int64_t rest_count, const Value* rest_items");
  for (uint32_t scope = 0; scope < plan_.scopes.all.size(); ++scope)
    scope_numbers_[plan_.scopes.all[scope].instr] = scope;
  open_.emplace_back();
  std::string body = open_arena(0, open_.back().cleanup);
  body += statements(instance_.body);
  if (body.ends_with("\nreturn;\n")) body.resize(body.size() - std::string_view("return;\n").size());
  return {returns_value(instance_) ? c_type(rep_of(type(function.result))) : "void",
          params.empty() ? "void" : c_list(params), storage_ + body};
}

std::string FunctionEmitter::statements(const Code& code) {
  std::erase_if(checked_, [&](Var var) { return variables_[var].definitions > 1; });
  std::set<Var> checked_before = checked_;
  std::string text;
  for (size_t at = 0; at < code.size(); ++at) {
    const Instr& instr = code[at];
    if (instr.op >= Op::Block) {
      const std::string disowning = disown(instr);
      text += declare(instr, disowning + control(instr));
      continue;
    }
    const std::string before = check_receiver(instr) + check_lock(instr) + disown(instr);
    reads_memory_ = false;
    Case result = operation(instr);
    if (result.value) {
      result.value->reads_memory |= reads_memory_;
      if (is_stored(instr.dst) && can_forward(code, at, *result.value)) {
        const Rep rep = rep_of(type(instr.dst));
        result.value->text = convert(*result.value, rep);
        result.value->rep = rep;
        variables_[instr.dst].forwarded = result.value;
      }
      result.statements = is_stored(instr.dst) ? assign(instr, *result.value) : "";
    }
    checked_.erase(instr.dst);
    result.statements += note_swaps(instr);
    const bool declares_builder =
        variables_[instr.dst].is_builder && variables_[instr.dst].home.back() == &instr;
    text += declares_builder ? declare(instr, before + result.statements)
                             : before + declare(instr, result.statements);
  }
  checked_ = std::move(checked_before);
  return text;
}

std::string FunctionEmitter::arena(Placement placement) const {
  switch (placement.kind) {
    case Placement::Kind::Parameter: return numbered("caller_arena", placement.index);
    case Placement::Kind::Scope: return numbered("&local_arena", placement.index);
    case Placement::Kind::Swapped: return numbered("next_arena", placement.index);
    default: return "&silt_global";
  }
}

std::string FunctionEmitter::arena(const Instr& instr) const { return arena(plan_.placement(instr)); }

// Names a scope in SILT_ARENA_STATS.
std::string FunctionEmitter::arena_label(uint32_t scope) const {
  const Function& function = *instance_.function;
  const Instr* instr = plan_.scopes.all[scope].instr;
  const Place place = instr != nullptr ? instr->place : function.place;
  if (function.is_library) return c_string("library");
  return c_string((function.name.empty() ? "closure" : function.name) + ":" + std::to_string(place.line()));
}

std::string FunctionEmitter::open_arena(uint32_t scope, std::string& cleanup) {
  if (!plan_.has_arena(scope)) return "";
  const std::string variable = numbered("local_arena", scope);
  cleanup = "silt_close(&" + variable + ");\n";
  const bool is_swept = plan_.swept.contains({Placement::Kind::Scope, scope});
  const std::string_view plain = unit_.regions.mode == ArenaMode::Stress ? "silt_open_stressed" : "silt_open";
  return "Arena " + variable + ";\n" +
         c_call(is_swept ? "silt_open_swept" : plain, {"&" + variable, arena_label(scope)}) + ";\n";
}

// After an assignment of a swap's state.
std::string FunctionEmitter::note_swaps(const Instr& instr) const {
  std::string text;
  for (uint32_t index = 0; index < plan_.swaps.size(); ++index)
    if (plan_.swaps[index].is_used && std::ranges::count(plan_.swaps[index].assignments, &instr) != 0)
      text += numbered("arena_swap", index) + ".state = " + arena({Placement::Kind::Swapped, index}) + ";\n";
  return text;
}

std::string FunctionEmitter::scope(const Instr& instr) {
  const auto found = scope_numbers_.find(&instr);
  const uint32_t number = found != scope_numbers_.end() ? found->second : Lifetime::kNoScope;
  std::string cleanup;
  std::string text = open_arena(number, cleanup);
  open_.push_back({&instr, cleanup});
  std::string body;
  for (uint32_t index = 0; index < plan_.swaps.size(); ++index) {
    if (plan_.swaps[index].loop != number || !plan_.swaps[index].is_used) continue;
    const std::string swap = numbered("arena_swap", index);
    text += "SiltSwap " + swap + " = " +
            c_call("silt_swap", {arena(plan_.placement(instr, index)), arena_label(number)}) + ";\n";
    if (plan_.swept.contains({Placement::Kind::Swapped, index})) text += swap + ".is_swept = true;\n";
    body += "Arena* " + arena({Placement::Kind::Swapped, index}) + " = silt_swap_next(&" + swap + ");\n";
  }
  if (instr.op == Op::Loop && unit_.sweeps && may_outlast_sweeps(plan_, instr)) {
    const std::string seen = identifiers_.unique("last_wipe");
    text += "size_t " + seen + " = silt_allocation_clock();\n";
    body += c_call("silt_wipe_now_and_then", {"&" + seen}) + ";\n";
  }
  body += statements(instr.body);
  if (instr.op == Op::Loop && plan_.has_arena(number))
    body += c_call("silt_rewind", {arena({Placement::Kind::Scope, number})}) + ";\n";
  text += instr.op == Op::Loop ? "for (;;) {\n" + indented(body) + "}\n" : body;
  if (open_.back().is_jumped_to) text += numbered("end_", instr.index) + ":;\n";
  open_.pop_back();
  return text + cleanup;
}

std::string FunctionEmitter::jump(const Instr& instr) {
  std::string text;
  bool crosses_loop = false;
  for (auto open = open_.rbegin();; ++open) {
    if (open->instr->op != Op::Try && open->instr->index == instr.index) {
      if (open->instr->op == Op::Loop && !crosses_loop) return text + "break;\n";
      open->is_jumped_to = true;
      return text + numbered("goto end_", instr.index) + ";\n";
    }
    crosses_loop |= open->instr->op == Op::Loop;
    text += open->cleanup;
  }
}

std::string FunctionEmitter::leave_function(const Instr& instr) {
  std::string cleanup;
  for (const Open& open : open_) cleanup.insert(0, open.cleanup);
  if (!returns_value(instance_)) return cleanup + "return;\n";
  const Rep rep = rep_of(type(instance_.function->result));
  const std::string result = without_parentheses(as(instr.args[0], rep));
  if (cleanup.empty() || !variables_[instr.args[0]].forwarded) return cleanup + "return " + result + ";\n";
  const std::string kept = identifiers_.unique("result");
  return c_type(rep) + " " + kept + " = " + result + ";\n" + cleanup + "return " + kept + ";\n";
}

std::string FunctionEmitter::control(const Instr& instr) {
  switch (instr.op) {
    case Op::Block:
    case Op::Loop: return scope(instr);
    case Op::If: {
      const std::string condition = truthy(instr.args[0]);
      const std::string then = statements(instr.body);
      const std::string otherwise = statements(instr.other);
      if (then.empty()) return guarded("if (!" + condition + ")", otherwise);
      const std::string head = "if (" + without_parentheses(condition) + ")";
      if (otherwise.empty()) return guarded(head, then);
      return head + " {\n" + indented(then) + "} else {\n" + indented(otherwise) + "}\n";
    }
    case Op::Try: {
      const std::string handler = identifiers_.unique("try_handler");
      const std::string end = "silt_end_try(&" + handler + ");\n";
      open_.push_back({&instr, end});
      const std::string attempt = statements(instr.body) + end;
      open_.pop_back();
      const std::string caught = assign(instr, {"silt_caught()"});
      return "SiltHandler " + handler + ";\nsilt_try(&" + handler + ");\nif (!SILT_SETJMP(" + handler +
             ")) {\n" + indented(attempt) + "} else {\n" + indented(caught + statements(instr.other)) + "}\n";
    }
    case Op::Break: return jump(instr);
    case Op::Return: return leave_function(instr);
    case Op::Throw: return c_call("silt_throw", {boxed(instr.args[0])}) + ";\n";
    case Op::Unsupported: {
      const Problem& obstacle = heap_.program.obstacles[instr.index];
      const std::string where = obstacle.place.module->path + ":" + std::to_string(obstacle.place.line());
      return c_call("silt_fail", {c_string("Error: " + where + ": " + obstacle.message)}) + ";\n";
    }
    default: return "silt_unreachable();\n";
  }
}

}  // namespace silt::native
