// Calls, the prelude's intrinsics, and the choice among all instructions that are not control flow.

#include <algorithm>

#include "native/emit/function_emitter.h"
#include "native/flow/flow.h"

namespace silt::native {

std::string FunctionEmitter::call(const Instr& instr, const Target& target, const std::string& closure) {
  const Instance& callee = *target.instance;
  const Function& function = *callee.function;
  const CallOperands operands = call_operands(instr);
  std::vector<std::string> arguments;
  for (const Placement placement : unit_.regions.arguments(plan_, instr, &callee))
    arguments.push_back(arena(placement));
  for (const Var param : unit_.params(callee)) {
    const auto position =
        static_cast<size_t>(std::ranges::find(function.params, param) - function.params.begin());
    Expr value = {closure};
    if (param == function.receiver) {
      const bool is_class = instr.op == Op::Call && target.callee->klass != nullptr;
      value = is_class ? Expr{unit_.reference(target.callee)} : operand(operands.receiver);
    } else if (param != function.self && operands.spread != 0) {
      value = {c_call("silt_array_get", {boxed(operands.spread), std::to_string(position)})};
    } else if (param != function.self) {
      value = operand(position < operands.arguments.size() ? operands.arguments[position] : 0);
    }
    arguments.push_back(convert(value, rep_of(callee.types[param])));
  }
  if (function.rest != 0 && operands.spread != 0) {
    arguments.push_back(
        c_call("SILT_ITEMS_FROM", {boxed(operands.spread), std::to_string(function.params.size())}));
  } else if (function.rest != 0) {
    arguments.push_back(
        boxed_list(operands.arguments.subspan(std::min(function.params.size(), operands.arguments.size()))));
  }
  const std::string text = c_call(unit_.function_name(&callee), arguments);
  const Type& result = callee.types[function.result];
  if (returns_value(callee)) return assign(instr, {text, rep_of(result)});
  return text + ";\n" + (is_stored(instr.dst) && !result.empty() ? assign(instr, constant(result)) : "");
}

FunctionEmitter::Case FunctionEmitter::call_accessor(const Instr& instr, Atom atom, const Access& access) {
  for (const Target& target : instr.targets) {
    if (access.field == nullptr && target.instance->function == access.function)
      return {call(instr, target, "")};
    if (access.field != nullptr && std::ranges::count(access.field->type.sites, target.callee) != 0)
      return {call(instr, target, unit_.slot(boxed(instr.args[0]), atom.site, access.field).text)};
  }
  if (instr.op == Op::Get) return {.value = Expr{"SILT_UNDEFINED"}};
  return {c_call("silt_throw_getter_only", {boxed(instr.args[0]), unit_.literal(instr.name).text}) + ";\n"};
}

FunctionEmitter::Case FunctionEmitter::call_value(const Instr& instr, Atom callee) {
  const auto target = std::ranges::find(instr.targets, callee.site, &Target::callee);
  if (target != instr.targets.end())
    return {call(instr, *target, target->callee->is_static ? "" : boxed(instr.args[0]))};
  std::string_view written =
      instr.place.module->tree.source().substr(instr.place.span.start, instr.place.span.size());
  written = written.substr(0, std::min<size_t>(written.find('('), 80));
  return {
      c_call("silt_throw_not_callable", {c_string(instr.place.module->is_prelude ? "the value" : written)}) +
      ";\n"};
}

std::string FunctionEmitter::foreign(const Instr& instr) {
  const Foreign& function = *instr.foreign;
  if (function.result == Foreign::Result::Number && type(instr.dst).is(kInteger))
    return assign(instr, integer_math(instr));
  std::vector<std::string> arguments;
  if (function.allocates()) arguments.push_back(arena(instr));
  for (size_t index = 0; index < instr.args.size(); ++index) {
    const Var arg = instr.args[index];
    switch (function.params[index]) {
      using enum Foreign::Param;
      case Integer:
        arguments.push_back(type(arg).is(kInteger) ? as_integer(arg)
                                                   : c_call("silt_to_integer", {as_double(arg)}));
        break;
      case Number: arguments.push_back(as_double(arg)); break;
      case Boolean: arguments.push_back(truthy(arg)); break;
      default: arguments.push_back(boxed(arg)); break;
    }
  }
  Rep rep = Rep::Value;
  if (function.alternatives == 0) {
    using enum Foreign::Result;
    if (function.result == Boolean) rep = Rep::Boolean;
    if (function.result == Number) rep = Rep::Double;
    if (function.result == Int || function.result == Uint || function.result == Size) rep = Rep::Integer;
  }
  return assign(instr, {c_call(function.name, arguments), rep});
}

std::string FunctionEmitter::append(const Instr& instr) {
  const Var string = instr.args[0];
  const bool in_place = string == instr.dst && variables_[string].is_builder;
  const std::string owned = in_place ? "&" + name(string) + "_owned" : "NULL";
  return assign(instr, {c_call(type(string).is(kString) ? "silt_append" : "silt_append_to_any",
                               {arena(instr), boxed(string), boxed(instr.args[1]), owned})});
}

FunctionEmitter::Case FunctionEmitter::intrinsic(const Instr& instr) {
  const auto arg = [&](size_t index) { return boxed(instr.args[index]); };
  const auto size = [&](size_t index) {
    return type(instr.args[index]).is(kInteger) ? as_integer(instr.args[index])
                                                : c_call("silt_to_integer", {as_double(instr.args[index])});
  };
  const auto effect = [&](std::string_view function, const std::vector<std::string>& arguments,
                          Rep rep = Rep::Value) {
    return Case{assign(instr, {c_call(function, arguments), rep})};
  };
  switch (instr.op) {
    case Op::Rest: return effect("silt_array", {arena(instr), "rest_count", "rest_items"});
    case Op::NewArray: return effect("silt_array", {arena(instr), boxed_list(instr.args)});
    case Op::Concat: return effect("silt_concat", {arena(instr), boxed_list(instr.args)});
    case Op::Delete: return effect("silt_delete", {arg(0), arg(1)}, Rep::Boolean);
    case Op::Assign: return effect("silt_assign", {arg(0), arg(1)});
    case Op::Push: return effect("silt_array_push", {arg(0), arg(1)});
    case Op::SizedArray: return effect("silt_array", {arena(instr), size(0), "NULL"});
    case Op::NewTable: return effect("silt_table", {arena(instr)});
    case Op::TableGet: return effect("silt_table_get", {arg(0), arg(1)});
    case Op::TableSet: return effect("silt_table_set", {arg(0), arg(1), arg(2)});
    case Op::TableKey: return effect("silt_table_key", {arg(0), size(1)});
    case Op::TableValue: return effect("silt_table_value", {arg(0), size(1)});
    case Op::NewTyped: return effect("silt_typed", {arena(instr), std::to_string(instr.index), size(0)});
    case Op::TypedLike:
      return effect("silt_typed", {arena(instr), c_call("silt_layout_at", {arg(0)}), size(1)});
    case Op::View: return effect("silt_typed_view", {arena(instr), arg(0), size(1), size(2)});
    case Op::IsHole:
      return {.value =
                  Expr{c_call("silt_is_hole", {arg(0), as_index(instr.args[1])}), Rep::Boolean, false, true}};
    default: return {};
  }
}

FunctionEmitter::Case FunctionEmitter::operation(const Instr& instr) {
  const auto by_receiver = [&](Case (FunctionEmitter::*handle)(const Instr&, Atom), Kinds among) {
    return dispatch(instr, instr.args[0], among, [&](Atom atom) { return (this->*handle)(instr, atom); });
  };
  if (is_arithmetic(instr.op)) {
    const Expr value = arithmetic(instr);
    return value.text.starts_with("silt_add") ? Case{assign(instr, value)} : Case{.value = value};
  }
  switch (instr.op) {
    case Op::Append: return {append(instr)};
    case Op::LoadGlobal: {
      Expr value = unit_.global(instr.index);
      if (value.rep == Rep::Value)
        value.text = c_call("silt_initialized", {value.text, c_string(heap_.program.globals[instr.index])});
      return {.value = value};
    }
    case Op::StoreGlobal: {
      if (heap_.globals[instr.index].is_constant() &&
          heap_.program.globals[instr.index].find('.') == std::string::npos)
        return {};
      const Expr global = unit_.global(instr.index);
      return {global.text + " = " + without_parentheses(as(instr.args[0], global.rep)) + ";\n"};
    }
    case Op::NewObject:
    case Op::NewClosure: return {new_object(instr)};
    case Op::Instantiate: return by_receiver(&FunctionEmitter::instantiate, kAnything);
    case Op::Get: return by_receiver(&FunctionEmitter::get, ~kNullish);
    case Op::Set: return by_receiver(&FunctionEmitter::set_unless_locked, ~kNullish);
    case Op::GetIndex: return by_receiver(&FunctionEmitter::get_index, ~kNullish);
    case Op::SetIndex: return by_receiver(&FunctionEmitter::set_index, ~kNullish);
    case Op::Element: return by_receiver(&FunctionEmitter::get_index, kArray | kTypedArray);
    case Op::Store: return by_receiver(&FunctionEmitter::set_index, kArray | kTypedArray);
    case Op::Has: return by_receiver(&FunctionEmitter::has, kAnything);
    case Op::Call: return by_receiver(&FunctionEmitter::call_value, kAnything);
    case Op::Foreign: return {foreign(instr)};
    default: return intrinsic(instr);
  }
}

}  // namespace silt::native
