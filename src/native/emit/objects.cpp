// Making objects, and reading and writing properties and elements.

#include <algorithm>
#include <array>
#include <cmath>

#include "native/emit/function_emitter.h"

namespace silt::native {
namespace {

constexpr uint32_t kClampedLayout = kFirstTypedLayout + 2;

std::string typed_element(const std::string& array, const Site* site, const std::string& index) {
  static constexpr std::array kTypes = {"int8_t",  "uint8_t",  "uint8_t", "int16_t", "uint16_t",
                                        "int32_t", "uint32_t", "float",   "double"};
  return "SILT_TYPED(" + std::string(kTypes[site->typed_layout - kFirstTypedLayout]) + ", " + array + ")[" +
         without_parentheses(index) + "]";
}

std::string failure(const std::string& message) {
  return c_call("silt_fail", {c_string("TypeError: " + message)}) + ";\n";
}

}  // namespace

FunctionEmitter::Case FunctionEmitter::dispatch(const Instr& instr, Var receiver, Kinds among,
                                                const std::function<Case(Atom)>& handle) {
  struct Group {
    Case action;
    std::vector<Atom> atoms;
  };
  std::vector<Group> groups;
  const Type values = type(receiver).only(among);
  for (const Atom atom : atoms_of(values)) {
    Case action = handle(atom);
    if (action.key.empty()) action.key = action.value ? action.value->text : action.statements;
    auto group =
        std::ranges::find_if(groups, [&](const Group& known) { return known.action.key == action.key; });
    if (group == groups.end()) group = groups.insert(group, {std::move(action)});
    group->atoms.push_back(atom);
  }
  if (groups.size() <= 1) return groups.empty() ? Case{} : groups.front().action;
  std::ranges::stable_sort(groups, {}, [](const Group& group) { return group.atoms.size(); });
  const bool has_header = values.is(kString | kReference);
  std::string text =
      "switch (" + c_call(has_header ? "silt_layout_at" : "silt_layout", {boxed(receiver)}) + ") {\n";
  std::set<std::string> labelled;
  std::set<std::string> bodies;
  for (const Group& group : groups) {
    std::string labels = &group == &groups.back() ? "default: " : "";
    for (const Atom atom : &group == &groups.back() ? std::vector<Atom>() : group.atoms)
      if (labelled.insert(unit_.layout(atom)).second) labels += "case " + unit_.layout(atom) + ": ";
    const std::string body = !group.action.value    ? group.action.statements
                             : is_stored(instr.dst) ? assign(instr, *group.action.value)
                                                    : "";
    bodies.insert(body);
    if (!labels.empty())
      text += indented(labels.substr(0, labels.size() - 1) + "\n" + indented(body + "break;"));
  }
  return {bodies.size() == 1 ? *bodies.begin() : text + "}\n"};
}

// For an index that cannot be negative this is the test of a counting loop, so the C compiler can drop it.
std::string FunctionEmitter::in_bounds(const Instr& instr) {
  const bool is_natural = type(instr.args[1]).within(0, HUGE_VAL);
  return c_call(is_natural ? "silt_below_length" : "silt_in_bounds",
                {boxed(instr.args[0]), as_index(instr.args[1])});
}

std::string FunctionEmitter::check_receiver(const Instr& instr) {
  const bool writes = instr.op == Op::Set || instr.op == Op::SetIndex;
  if ((!writes && instr.op != Op::Get && instr.op != Op::GetIndex) || !type(instr.args[0]).may_be(kNullish))
    return "";
  if (!checked_.insert(instr.args[0]).second) return "";
  const std::string key =
      instr.name != 0 ? unit_.literal(heap_.program.names.utf8(instr.name)).text : boxed(instr.args[1]);
  return "if (" + without_parentheses(has_kind(instr.args[0], kNullish)) + ") " +
         c_call(writes ? "silt_throw_store" : "silt_throw_access", {boxed(instr.args[0]), key}) + ";\n";
}

// Slots that are not given are zero.
std::string FunctionEmitter::allocate(const Instr& instr, const Site* site,
                                      const std::map<Name, std::string>& slots) {
  const std::string& object = name(instr.dst);
  const Unit::Shape& shape = unit_.shape(site);
  std::vector<std::string> values = {unit_.layout({site->kind, site}), "0"};
  for (const Field& field : site->fields)
    if (field.has_slot) values.push_back(slots.contains(field.name) ? slots.at(field.name) : "0");
  if (site->open) values.push_back(c_call("silt_table", {arena(instr)}));
  std::string memory = c_call("silt_alloc", {arena(instr), "sizeof(" + shape.type + ")"});
  if (plan_.placement(instr).kind == Placement::Kind::Stack) {
    memory = "&" + object + "_object";
    storage_ += shape.type + " " + object + "_object;\n";
  }
  return object + " = (Value)" + memory + ";\n*(" + shape.type + "*)" + object + " = (" + shape.type + "){" +
         c_list(values) + "};\n";
}

std::string FunctionEmitter::new_object(const Instr& instr) {
  const Site* site = instr.sites.front();
  const std::string& object = name(instr.dst);
  std::map<Name, std::string> slots;
  std::string rest;
  for (size_t index = 0; index < instr.args.size(); ++index) {
    const Name key = instr.op == Op::NewClosure ? heap_.program.environment : instr.keys[index];
    const Var content = instr.args[index];
    if (key != 0 && site->field(key)->has_slot) {
      if (content != 0) slots[key] = as(content, unit_.slot_rep(*site->field(key)));
    } else if (key != 0) {
      rest += c_call("silt_set", {object, unit_.literal(key).text, boxed(content)}) + ";\n";
    } else if (site->dictionary) {
      rest += c_call("silt_assign", {object, boxed(content)}) + ";\n";
    } else {
      const auto is_replaced = [&](Name field) {
        for (size_t later = index + 1; later < instr.keys.size(); ++later)
          if (instr.keys[later] == 0 ? type(instr.args[later]).sites.front()->field(field) != nullptr
                                     : instr.keys[later] == field)
            return true;
        return false;
      };
      for (const Field& field : type(content).sites.front()->fields)
        if (!heap_.is_hidden(*type(content).sites.front(), field.name)) slots.erase(field.name);
      rest += dispatch(instr, content, kObject, [&](Atom source) {
                Case copy;
                for (const Field& field : source.site->fields) {
                  if (heap_.is_hidden(*source.site, field.name) || is_replaced(field.name)) continue;
                  const Expr to = unit_.slot(object, site, site->field(field.name));
                  copy.statements += to.text + " = " +
                                     convert(unit_.slot(boxed(content), source.site, &field), to.rep) + ";\n";
                }
                return copy;
              }).statements;
    }
  }
  return allocate(instr, site, slots) + rest;
}

FunctionEmitter::Case FunctionEmitter::instantiate(const Instr& instr, Atom klass) {
  const auto site =
      std::ranges::find(instr.sites, klass.kind == kFunction ? klass.site->klass : nullptr, &Site::klass);
  if (site == instr.sites.end()) return {failure("`new` was applied to something that is not a class")};
  if (!is_stored(instr.dst)) return {};
  std::map<Name, std::string> slots;
  std::string rest;
  for (const Class::Field& field : (*site)->klass->fields) {
    if (!(*site)->field(field.name)->has_slot) {
      rest += c_call("silt_set", {name(instr.dst), unit_.literal(field.name).text, "SILT_UNDEFINED"}) + ";\n";
    } else if (!field.definite) {
      slots[field.name] = "SILT_UNDEFINED";
    }
  }
  return {allocate(instr, *site, slots) + rest};
}

FunctionEmitter::Case FunctionEmitter::get(const Instr& instr, Atom atom) {
  const Access access = heap_.find(atom, instr.name, instr.overload, false);
  if (access.way == Access::Way::Accessor) return call_accessor(instr, atom, access);
  if (!is_stored(instr.dst)) return {};
  const std::string object = boxed(instr.args[0]);
  const auto result = [](std::string text, Rep rep = Rep::Value) {
    return Case{.value = Expr{.text = std::move(text), .rep = rep, .reads_memory = true}};
  };
  switch (access.way) {
    case Access::Way::Slot: {
      Expr value = unit_.slot(object, atom.site, access.field);
      const std::string variable = heap_.program.names.utf8(instr.name);
      if (instr.flag && value.rep == Rep::Value)
        value.text =
            c_call("silt_initialized", {value.text, c_string(variable.substr(0, variable.find(' ')))});
      return {.key = unit_.slot_key(atom.site, access.field), .value = value};
    }
    case Access::Way::Table: {
      const std::string key = unit_.literal(instr.name).text;
      const std::string read = c_call("silt_get", {object, key});
      if (access.function != nullptr)
        return result("(" + c_call("silt_has", {object, key}) + " ? " + read + " : " +
                      unit_.reference(access.function) + ")");
      const std::u16string& text = heap_.program.names.text(instr.name);
      if (text.empty() || text[0] <= '9') return result(read);
      return {.key = unit_.slot_key(atom.site, nullptr),
              .value =
                  result(c_call("silt_table_get", {unit_.slot(object, atom.site, nullptr).text, key})).value};
    }
    case Access::Way::Length:
      return result(c_call(atom.kind == kString ? "silt_string_length" : "silt_list_length", {object}),
                    Rep::Integer);
    case Access::Way::Method: return {.value = Expr{unit_.reference(access.function)}};
    case Access::Way::Global: {
      const Expr value = unit_.global(access.global);
      return value.rep == Rep::Value ? result(c_call("silt_or_undefined", {value.text}))
                                     : Case{.value = value};
    }
    case Access::Way::ClassOf: {
      const Class* klass = heap_.class_of(atom);
      return result(unit_.reference(
          heap_.statics.at({nullptr, klass != nullptr ? klass : heap_.program.library_class("Object")})));
    }
    default: return {.value = Expr{"SILT_UNDEFINED"}};
  }
}

FunctionEmitter::Case FunctionEmitter::set(const Instr& instr, Atom atom) {
  const Access access = heap_.find(atom, instr.name, 0, true);
  const std::string object = boxed(instr.args[0]);
  const Var content = instr.args[1];
  const auto write = [&](const Expr& to) {
    return to.text + " = " + without_parentheses(as(content, to.rep)) + ";\n";
  };
  switch (access.way) {
    case Access::Way::Slot:
      return {write(unit_.slot(object, atom.site, access.field)), unit_.slot_key(atom.site, access.field)};
    case Access::Way::Global: return {write(unit_.global(access.global))};
    case Access::Way::Accessor: return call_accessor(instr, atom, access);
    case Access::Way::Table:
      if (!heap_.program.names.is_hidden(instr.name))
        return {c_call("silt_set", {object, unit_.literal(instr.name).text, boxed(content)}) + ";\n"};
      break;
    case Access::Way::Length:
      if (atom.kind == kArray) return {c_call("silt_array_resize", {object, as_index(content)}) + ";\n"};
      break;
    default: break;
  }
  return {failure("Cannot set the property " + heap_.program.names.utf8(instr.name) + " of this value")};
}

// Also for the intrinsic Element, whose index is in range.
FunctionEmitter::Case FunctionEmitter::get_index(const Instr& instr, Atom atom) {
  const std::string object = boxed(instr.args[0]);
  const Var key = instr.args[1];
  Expr value = {.reads_memory = true};
  if (type(key).may_be(kString) || (atom.kind & (kArray | kTypedArray | kString)) == 0) {
    value.text = c_call("silt_get", {object, boxed(key)});
  } else if (atom.kind == kString) {
    value.text = c_call("silt_string_index", {object, as_index(key)});
  } else if (atom.kind == kArray) {
    const bool is_present = !type(instr.dst).may_be(kUndefined);
    value.text = c_call(is_present                      ? "silt_array_at"
                        : type(key).within(0, HUGE_VAL) ? "silt_array_read"
                                                        : "silt_array_get",
                        {object, as_index(key)});
  } else {
    value.rep = rep_of(typed_array_element(atom.site->typed_layout));
    value.text = "(" + c_type(value.rep) + ")" + typed_element(object, atom.site, as_index(key));
    if (instr.op == Op::GetIndex) {
      const Rep rep = value.rep == Rep::Integer ? Rep::MaybeInteger : Rep::Value;
      value.text = "(" + in_bounds(instr) + " ? " + convert(value, rep) + " : " +
                   convert({"SILT_UNDEFINED"}, rep) + ")";
      value.rep = rep;
    }
  }
  return {.value = value};
}

// Also for the intrinsic Store, whose index is in range.
FunctionEmitter::Case FunctionEmitter::set_index(const Instr& instr, Atom atom) {
  const std::string object = boxed(instr.args[0]);
  const Var key = instr.args[1];
  const Var content = instr.args[2];
  if ((atom.kind & (kArray | kTypedArray | kObject)) == 0)
    return {failure("Cannot set a property of this value")};
  if (type(key).may_be(kString) || atom.kind == kObject)
    return {c_call("silt_set", {object, boxed(key), boxed(content)}) + ";\n"};
  if (atom.kind == kArray)
    return {c_call(instr.op == Op::Store ? "silt_array_put" : "silt_array_set",
                   {object, as_index(key), boxed(content)}) +
            ";\n"};
  if (atom.site->typed_layout == kClampedLayout)
    return {c_call("silt_typed_set", {object, as_index(key), as_double(content)}) + ";\n"};
  const bool is_integer = typed_array_element(atom.site->typed_layout).is(kInteger);
  return {"if (" + in_bounds(instr) + ") " + typed_element(object, atom.site, as_index(key)) + " = " +
          without_parentheses(is_integer ? as_int32(content) : as_double(content)) + ";\n"};
}

FunctionEmitter::Case FunctionEmitter::has(const Instr& instr, Atom atom) {
  if (atom.site == nullptr) return {failure("Cannot use 'in' operator on a primitive")};
  const Access access = instr.name != 0 ? heap_.find(atom, instr.name, 0, false) : Access{Access::Way::Table};
  const bool is_index =
      instr.name != 0 && atom.kind != kObject && heap_.program.names.text(instr.name)[0] <= '9';
  if ((access.way == Access::Way::Table && access.function == nullptr) || is_index)
    return {.value = Expr{c_call("silt_has", {boxed(instr.args[0]), boxed(instr.args[1])}), Rep::Boolean,
                          false, true}};
  return {.value = Expr{access.way == Access::Way::Missing ? "false" : "true", Rep::Boolean}};
}

}  // namespace silt::native
