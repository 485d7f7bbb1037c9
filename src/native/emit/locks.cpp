// The check before a write to what may be frozen, sealed or not extensible.

#include <algorithm>

#include "native/emit/function_emitter.h"

namespace silt::native {
namespace {

// For a C function that changes the array that it is given.
std::string_view check_before(std::string_view function) {
  static const std::map<std::string_view, std::string_view> kChecks = {
      {"silt_array_drop_last", "silt_check_pop"},        {"silt_array_drop_first", "silt_check_splice"},
      {"silt_array_make_gap", "silt_check_splice"},      {"silt_array_gather_defined", "silt_check_reorder"},
      {"silt_array_sort_as_text", "silt_check_reorder"}, {"silt_list_reverse", "silt_check_reorder"},
      {"silt_list_copy_within", "silt_check_reorder"}};
  const auto found = kChecks.find(function);
  return found == kChecks.end() ? "" : found->second;
}

}  // namespace

std::string FunctionEmitter::check_lock(const Instr& instr) {
  if (instr.args.empty() || std::ranges::none_of(type(instr.args[0]).sites, &Site::may_be_locked)) return "";
  const auto check = [&](std::string_view function, size_t operands) {
    std::vector<std::string> arguments;
    for (size_t index = 0; index < operands; ++index) arguments.push_back(boxed(instr.args[index]));
    return function.empty() ? "" : c_call(function, arguments) + ";\n";
  };
  switch (instr.op) {
    case Op::SetIndex:
    case Op::Store: return check("silt_check_write", 2);
    case Op::Delete: return check("silt_check_delete", 2);
    case Op::Assign: return check("silt_check_assign", 2);
    case Op::Push: return check("silt_check_push", 1);
    case Op::Foreign: return check(check_before(instr.foreign->name), 1);
    default: return "";
  }
}

// A lock does not stop setters, private names or the library's own fields.
FunctionEmitter::Case FunctionEmitter::set_unless_locked(const Instr& instr, Atom atom) {
  Case action = set(instr, atom);
  if (atom.site == nullptr || !atom.site->may_be_locked || heap_.is_hidden(*atom.site, instr.name) ||
      heap_.find(atom, instr.name, 0, true).way == Access::Way::Accessor)
    return action;
  const bool resizes = atom.kind == kArray && instr.name == heap_.program.length;
  const std::string operand = resizes ? boxed(instr.args[1]) : unit_.literal(instr.name).text;
  return {c_call(resizes ? "silt_check_resize" : "silt_check_write", {boxed(instr.args[0]), operand}) +
          ";\n" + action.statements};
}

}  // namespace silt::native
