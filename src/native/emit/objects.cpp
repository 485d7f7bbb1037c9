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
                                        "int32_t", "uint32_t", "float",   "double",  "uint8_t"};
  return "SILT_TYPED(" + std::string(kTypes[site->typed_layout - kFirstTypedLayout]) + ", " + array + ")[" +
         without_parentheses(index) + "]";
}

std::string failure(const std::string& message) {
  return c_call("silt_throw_type", {c_string(message)}) + ";\n";
}

// "#size" for the hidden name "#size 120app.ts".
std::string written(const Names& names, Name name) {
  const std::string text = names.utf8(name);
  return text.substr(0, text.find(' '));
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
    const Name key = instr.keys[index];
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
    if (field.name == heap_.program.class_link) {
      slots[field.name] = boxed(instr.args[0]);
    } else if (!(*site)->field(field.name)->has_slot) {
      if (field.late) continue;
      rest += c_call("silt_set", {name(instr.dst), unit_.literal(field.name).text, "SILT_UNDEFINED"}) + ";\n";
    } else if (!field.definite) {
      slots[field.name] = "SILT_UNDEFINED";
    }
  }
  return {allocate(instr, *site, slots) + rest};
}

FunctionEmitter::Case FunctionEmitter::get_from_table(const Instr& instr, Atom atom, const Access& access) {
  const std::string object = boxed(instr.args[0]);
  const std::string key = unit_.literal(instr.name).text;
  const std::u16string& text = heap_.program.names.text(instr.name);
  std::string otherwise = "SILT_UNDEFINED";
  if (access.function != nullptr) otherwise = unit_.reference(access.function);
  if (access.text != 0) otherwise = unit_.literal(access.text).text;
  const bool is_simple = atom.kind != kArray && atom.site->field(heap_.program.prototype_link) == nullptr &&
                         !text.empty() && text[0] > '9' && access.function == nullptr && access.text == 0;
  if (!is_simple)
    return {.value = Expr{.text = c_call("silt_get_or", {object, key, otherwise}), .reads_memory = true}};
  return {
      .key = unit_.slot_key(atom.site, nullptr),
      .value = Expr{.text = c_call("silt_table_get_name", {unit_.slot(object, atom.site, nullptr).text, key}),
                    .reads_memory = true}};
}

FunctionEmitter::Case FunctionEmitter::get(const Instr& instr, Atom atom) {
  const Access access = heap_.find(atom, instr.name, instr.overload, false);
  if (access.way == Access::Way::Accessor) return call_accessor(instr, atom, access);
  if (access.way == Access::Way::Missing && instr.is(Variant::Private))
    return {failure("Cannot read private member " + written(heap_.program.names, instr.name) +
                    " from an object whose class did not declare it")};
  if (!is_stored(instr.dst)) return {};
  const std::string object = boxed(instr.args[0]);
  const auto result = [](std::string text, Rep rep = Rep::Value) {
    return Case{.value = Expr{.text = std::move(text), .rep = rep, .reads_memory = true}};
  };
  switch (access.way) {
    case Access::Way::Slot: {
      Expr value = unit_.slot(object, atom.site, access.field);
      if (instr.is(Variant::Captured) && value.rep == Rep::Value)
        value.text =
            c_call("silt_initialized", {value.text, c_string(written(heap_.program.names, instr.name))});
      return {.key = unit_.slot_key(atom.site, access.field), .value = value};
    }
    case Access::Way::Table: return get_from_table(instr, atom, access);
    case Access::Way::Text: return {.value = unit_.literal(access.text)};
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
      if (klass == nullptr || klass->name.starts_with("__")) klass = heap_.program.library_class("Object");
      return result(unit_.reference(heap_.statics.at({nullptr, klass})));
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
      if (atom.kind != kArray) break;
      return {c_call("silt_array_resize",
                     {object, type(content).is(kNumber) ? as_index(content)
                                                        : c_call("silt_index", {as_double(content)})}) +
              ";\n"};
    default: break;
  }
  if (heap_.program.names.is_private(instr.name))
    return {failure("Cannot write private member " + written(heap_.program.names, instr.name) +
                    " to an object whose class did not declare it")};
  return {c_call("silt_throw_unwritable", {object, unit_.literal(instr.name).text}) + ";\n"};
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
  } else if (atom.kind == kArray && (atom.site->has_odd_keys || atom.site->has_text_keys) &&
             instr.op == Op::GetIndex && !type(key).within(0, INT32_MAX)) {
    value.text = c_call("silt_array_get_key", {object, as_index(key), boxed(key)});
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
  // The library defines properties, where a program assigns them.
  if (type(key).may_be(kString) || (atom.kind & (kArray | kTypedArray)) == 0)
    return {c_call(instr.place.module->is_prelude ? "silt_set" : "silt_store",
                   {object, boxed(key), boxed(content)}) +
            ";\n"};
  if (atom.kind == kArray && instr.op == Op::SetIndex && !type(key).within(0, HUGE_VAL))
    return {c_call("silt_array_set_key", {object, as_index(key), boxed(key), boxed(content)}) + ";\n"};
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
  if ((access.way == Access::Way::Table && access.function == nullptr && access.text == 0) || is_index)
    return {.value = Expr{c_call("silt_has_or_inherits", {boxed(instr.args[0]), boxed(instr.args[1])}),
                          Rep::Boolean, false, true}};
  return {.value = Expr{access.way == Access::Way::Missing ? "false" : "true", Rep::Boolean}};
}

}  // namespace silt::native
