// C variables: their names, where they are declared, and which need none.

#include <algorithm>

#include "native/emit/function_emitter.h"
#include "native/flow/flow.h"

namespace silt::native {
namespace {

// Whether an instruction neither keeps nor hands on its string operands.
bool only_looks_at_strings(const Instr& instr) {
  switch (instr.op) {
    case Op::Move:
    case Op::Narrow: return false;
    case Op::Concat:
    case Op::Foreign:
    case Op::GetIndex:
    case Op::If: return true;
    case Op::Get: return instr.targets.empty();
    default: return is_arithmetic(instr.op);
  }
}

}  // namespace

bool returns_value(const Instance& instance) {
  const Type& result = instance.types[instance.function->result];
  return !result.empty() && !result.is_constant();
}

FunctionEmitter::FunctionEmitter(Unit& unit, const Instance& instance)
    : unit_(unit),
      heap_(unit.heap),
      instance_(instance),
      plan_(unit.regions[&instance]),
      variables_(instance.types.size()) {
  walk(instance.body, [&](const Instr& instr) {
    if (instr.op == Op::Foreign) identifiers_.unique(instr.foreign->name);
  });
  std::vector<const Instr*> path;
  survey(instance.body, path, nullptr);
  for (Var var = 1; var < variables_.size(); ++var) {
    Variable& variable = variables_[var];
    variable.is_volatile &= variable.definitions > 0;
    variable.is_builder &= !variable.is_volatile;
    if (variable.definitions > 0) declarations_.emplace(variable.home.back(), var);
  }
}

// Blocks have no braces in C, so only other control instructions make levels of `path`.
void FunctionEmitter::survey(const Code& code, std::vector<const Instr*>& path, const Instr* guard) {
  if (lists_.size() == path.size()) lists_.push_back(&code);
  for (const Instr& instr : code) {
    if (instr.op == Op::Block) {
      survey(instr.body, path, guard);
      continue;
    }
    path.push_back(&instr);
    const auto mention = [&](Var var) -> Variable& {
      Variable& variable = variables_[var];
      if (variable.home.empty()) {
        variable.home = path;
        variable.lists = lists_;
        variable.guard = guard;
      }
      const auto shared =
          static_cast<size_t>(std::ranges::mismatch(variable.lists, lists_).in1 - variable.lists.begin());
      variable.home.resize(shared);
      variable.lists.resize(shared);
      return variable;
    };
    for (const Var arg : instr.args) ++mention(arg).uses;
    Variable& result = mention(instr.dst);
    ++result.definitions;
    // What a `try` changes must be in memory when an exception jumps out of it.
    result.is_volatile |= guard != nullptr && result.guard != guard;
    result.is_builder |= instr.op == Op::Append && instr.dst == instr.args[0];
    for (const Code* inner : {&instr.body, &instr.other}) {
      if (inner->empty()) continue;
      survey(*inner, path, instr.op == Op::Try && inner == &instr.body ? &instr : guard);
      lists_.pop_back();
    }
    path.pop_back();
  }
}

const std::string& FunctionEmitter::name(Var var) {
  std::string& own = variables_[var].name;
  if (own.empty())
    own = instance_.names[var].empty() ? identifiers_.unique("t") : identifiers_.local(instance_.names[var]);
  return own;
}

bool FunctionEmitter::is_stored(Var var) const {
  return var != 0 && variables_[var].uses > 0 && !type(var).empty() && !type(var).is_constant() &&
         !variables_[var].forwarded;
}

// Whether the result of `code[at]` can be written into the one instruction that uses it.
bool FunctionEmitter::can_forward(const Code& code, size_t at, const Expr& value) const {
  static constexpr size_t kWindow = 24;
  static constexpr size_t kMaxText = 200;
  const Var var = code[at].dst;
  if (variables_[var].definitions != 1) return false;
  if (code[at].op == Op::String || (code[at].op == Op::Number && instance_.names[var].empty())) return true;
  if (variables_[var].uses != 1 || !instance_.names[var].empty() || value.text.size() > kMaxText)
    return false;
  for (size_t next = at + 1; next < std::min(code.size(), at + kWindow); ++next) {
    const Instr& instr = code[next];
    const bool reads = instr.op == Op::Get || instr.op == Op::GetIndex;
    if (std::ranges::count(instr.args, var) != 0) {
      const bool is_receiver =
          instr.args[0] == var && (reads || instr.op == Op::Set || instr.op == Op::SetIndex);
      return !(is_receiver && atoms_of(type(var)).size() > 1) && instr.op != Op::NewObject;
    }
    const bool is_harmless =
        is_arithmetic(instr.op) || instr.op == Op::LoadGlobal || (reads && instr.targets.empty());
    if (instr.op >= Op::Block || (instr.dst != 0 && variables_[instr.dst].definitions > 1) ||
        (value.reads_memory && !is_harmless))
      return false;
  }
  return false;
}

std::string FunctionEmitter::declare(const Instr& instr, std::string statements) {
  std::string before;
  for (auto [entry, end] = declarations_.equal_range(&instr); entry != end; ++entry) {
    const Var var = entry->second;
    if (!is_stored(var)) continue;
    const std::string prefix =
        (variables_[var].is_volatile ? "volatile " : "") + c_type(rep_of(type(var))) + " ";
    if (variables_[var].is_builder) before += "bool " + name(var) + "_owned;\n";
    if (statements.starts_with(name(var) + " = ")) {
      statements.insert(0, prefix);
    } else {
      before += prefix + name(var) + ";\n";
    }
  }
  return before + statements;
}

// A string may be extended in place only while its variable alone holds it.
std::string FunctionEmitter::disown(const Instr& instr) {
  std::string text;
  const bool extends = instr.op == Op::Append && instr.dst == instr.args[0] && instr.args[1] != instr.dst;
  std::set<Var> shared = {instr.dst};
  if (!only_looks_at_strings(instr)) shared.insert(instr.args.begin(), instr.args.end());
  for (const Var var : shared)
    if (variables_[var].is_builder && is_stored(var) && !extends && instr.op != Op::Return)
      text += name(var) + "_owned = false;\n";
  return text;
}

Expr FunctionEmitter::constant(const Type& values) {
  if (values.empty() || values.kinds == kUndefined) return {"SILT_UNDEFINED"};
  if (values.kinds == kNull) return {"SILT_NULL"};
  if (values.kinds == kFunction) return {unit_.reference(values.sites.front())};
  if (values.kinds != kInteger) return {values.kinds == kTrue ? "true" : "false", Rep::Boolean};
  const std::string digits = std::to_string(static_cast<int64_t>(values.low));
  return {values.low < 0 ? "(" + digits + ")" : digits, Rep::Integer};
}

Expr FunctionEmitter::operand(Var var) {
  const Type& values = type(var);
  if (var == 0 || values.is_constant()) return constant(values);
  if (const std::optional<Expr>& forwarded = variables_[var].forwarded) {
    reads_memory_ |= forwarded->reads_memory;
    return *forwarded;
  }
  return {name(var), rep_of(values)};
}

std::string FunctionEmitter::boxed_list(std::span<const Var> vars) {
  std::vector<std::string> items;
  for (const Var var : vars) items.push_back(boxed(var));
  return std::to_string(vars.size()) + (vars.empty() ? ", NULL" : ", (Value[]){" + c_list(items) + "}");
}

std::string FunctionEmitter::assign(const Instr& instr, const Expr& value) {
  if (!is_stored(instr.dst)) return value.text + ";\n";
  return name(instr.dst) + " = " + without_parentheses(convert(value, rep_of(type(instr.dst)))) + ";\n";
}

}  // namespace silt::native
