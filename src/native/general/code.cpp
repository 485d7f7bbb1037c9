// Lines of C, the slots that hold values, and the conversions between their forms.

#include <cmath>

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

std::string c_type(Form form) {
  switch (form) {
    case Form::Number: return "double";
    case Form::Whole: return "int64_t";
    case Form::Integer: return "int32_t";
    case Form::Boolean: return "bool";
    default: return "Value";
  }
}

// For a value that is known to fit the form.
std::string in_form(const Operand& value, Form form) {
  if (form == Form::Value || form == Form::String) return boxed(value);
  if (form == Form::Boolean) return value.form == form ? value.text : c_infix(value.text, "==", "SILT_TRUE");
  const std::string amount = is_numeric(value) ? value.text : c_call("silt_as_number", {value.text});
  return value.form == form ? amount : "(" + c_type(form) + ")" + amount;
}

}  // namespace

void line(Context& cx, const std::string& text) {
  // Deeper indentation would make the output quadratic.
  constexpr size_t kDeepest = 24;
  cx.frame->code.append(2 * std::min(cx.frame->depth, kDeepest), ' ').append(text) += '\n';
}

void statement_of(Context& cx, std::string_view function, const std::vector<std::string>& arguments) {
  line(cx, c_call(function, arguments) + ";");
}

void place_label(Context& cx, const std::string& label) { line(cx, label + ":;"); }

// The number at its end keeps it apart from C's names and the runtime's.
std::string new_name(Context& cx, std::string_view prefix) {
  std::string name;
  for (const char c : prefix)
    if ((c | ' ') >= 'a' && (c | ' ') <= 'z') name += c;
  return (name.empty() ? "t" : name) + "_" + std::to_string(++cx.frame->serial) + "_";
}

void braces(Context& cx, const std::string& head, const Emit& body, const Emit& otherwise) {
  const auto inside = [&](const Emit& emit) {
    const Override depth(cx.frame->depth, cx.frame->depth + 1);
    emit();
  };
  line(cx, head + " {");
  inside(body);
  if (otherwise) {
    line(cx, "} else {");
    inside(otherwise);
  }
  line(cx, "}");
}

void when(Context& cx, const std::string& condition, const Emit& then, const Emit& otherwise) {
  braces(cx, "if (" + without_parentheses(condition) + ")", then, otherwise);
}

// What a `try` changes must be in memory when an exception jumps out of it.
Slot new_slot(Context& cx, std::string_view name, Form form, bool changes) {
  Frame& frame = *cx.frame;
  if (frame.may_pause) return {"frame[" + std::to_string(frame.frame_size++) + "]", form};
  Slot slot = {new_name(cx, name), form, form == Form::Value || form == Form::String};
  frame.declarations +=
      (changes && frame.uses.handlers ? "  volatile " : "  ") + c_type(form) + " " + slot.text + ";\n";
  return slot;
}

Operand read(const Slot& slot) {
  if (!slot.is_boxed) return {slot.text, slot.form};
  const Form form = slot.form == Form::Whole ? Form::Number : slot.form;
  return {in_form({slot.text}, form), form};
}

void write(Context& cx, const Slot& slot, const Operand& value) {
  line(cx, slot.text + " = " + without_parentheses(slot.is_boxed ? boxed(value) : in_form(value, slot.form)) +
               ";");
}

Operand evaluate(Context& cx, const std::string& text, Form form) {
  if (cx.frame->may_pause) {
    Frame& frame = *cx.frame;
    if (frame.free_slots.empty()) frame.free_slots.push_back(frame.frame_size++);
    frame.held_slots.push_back(frame.free_slots.back());
    frame.free_slots.pop_back();
    const Slot slot = {"frame[" + std::to_string(frame.held_slots.back()) + "]", form};
    write(cx, slot, {"(" + text + ")", form});
    return read(slot);
  }
  const std::string name = new_name(cx, "");
  line(cx, c_type(form) + " " + name + " = " + without_parentheses(text) + ";");
  return {name, form};
}

Operand evaluate_either(Context& cx, const std::string& text) {
  if (cx.frame->may_pause) return evaluate(cx, c_call("silt_value_of", {text}));
  const std::string name = new_name(cx, "");
  line(cx, "SiltEither " + name + " = " + text + ";");
  return {.text = c_call("silt_value_of", {name}), .either = name};
}

Operand choose(Context& cx, const std::string& condition, const std::function<Operand()>& then,
               const std::function<Operand()>& otherwise) {
  Slot result = new_slot(cx, "");
  std::vector<Form> forms;
  const auto branch = [&](const std::function<Operand()>& make) {
    const Operand value = make();
    forms.push_back(is_whole(value) ? Form::Number : value.form);
    write(cx, result, value);
  };
  when(
      cx, condition, [&] { branch(then); }, [&] { branch(otherwise); });
  if (forms[0] == forms[1]) result.form = forms[0];
  return read(result);
}

Operand number(double value) {
  const bool is_integer = value == to_int32(value) && !std::signbit(value);
  return is_integer ? Operand{std::to_string(to_int32(value)), Form::Integer}
                    : Operand{c_double(value), Form::Number};
}

Operand text(Context& cx, const std::u16string& value) {
  return {.text = cx.out.literal(value), .form = Form::String, .length = value.size()};
}
Operand text(Context& cx, std::string_view utf8) { return text(cx, to_utf16(utf8)); }

bool is_whole(const Operand& value) { return value.form == Form::Whole || value.form == Form::Integer; }
bool is_numeric(const Operand& value) { return value.form == Form::Number || is_whole(value); }

std::string boxed(const Operand& value) {
  if (value.text == "true" || value.text == "false") return value.text == "true" ? "SILT_TRUE" : "SILT_FALSE";
  if (value.form == Form::Boolean) return c_call("silt_boolean", {value.text});
  return is_numeric(value) ? c_call("silt_number", {value.text}) : value.text;
}

std::string truth(const Operand& value) {
  switch (value.form) {
    case Form::Boolean: return value.text;
    case Form::Whole:
    case Form::Integer: return c_infix(value.text, "!=", "0");
    case Form::Number: return c_infix(c_call("fabs", {value.text}), ">", "0");
    case Form::String: return c_infix(value.text, "!=", "SILT_EMPTY");
    default:
      return value.either.empty() ? c_call("silt_is_true", {value.text})
                                  : c_call("silt_either_is_true", {value.either});
  }
}

std::string as_double(Context& cx, const Operand& value) {
  if (value.form == Form::Number) return value.text;
  if (is_whole(value) || value.form == Form::Boolean) return "(double)" + value.text;
  return evaluate(cx, c_call("silt_number_of", {value.text}), Form::Number).text;
}

std::string as_int32(Context& cx, const Operand& value) {
  if (value.form == Form::Integer) return value.text;
  if (value.form == Form::Whole || value.form == Form::Boolean) return "(int32_t)" + value.text;
  if (value.form == Form::Number) return c_call("silt_to_int32", {value.text});
  if (!value.either.empty())
    return evaluate(cx, c_call("silt_int32_of_either", {value.either}), Form::Integer).text;
  return evaluate(cx, c_call("silt_int32_of", {value.text}), Form::Integer).text;
}

std::string as_either(const Operand& value) {
  return is_whole(value) ? c_call("silt_whole", {value.text}) : value.either;
}

std::string as_index(const Operand& value) {
  if (is_whole(value)) return value.text;
  return c_call("silt_index", {is_numeric(value) ? value.text : c_call("silt_as_number", {boxed(value)})});
}

std::string pass(Context& cx, const std::vector<Operand>& values) {
  if (values.empty()) return "0, NULL";
  cx.frame->most_arguments = std::max(cx.frame->most_arguments, values.size());
  for (size_t index = 0; index < values.size(); ++index)
    line(cx, "passed[" + std::to_string(index) + "] = " + boxed(values[index]) + ";");
  return std::to_string(values.size()) + ", passed";
}

std::string site(const Context& cx, Node node) { return node ? cx.out.site({cx.module, node.span()}) : "0"; }

void note_site(Context& cx, Node node) {
  if (!cx.in_library()) line(cx, "silt_site = " + site(cx, node) + ";");
}

Operand refuse(Context& cx, Node node, const std::string& message, const std::string& advice) {
  const Place place = {cx.module, node.span()};
  if (cx.reported.insert(place).second)
    (cx.module->is_package ? cx.result.warnings : cx.result.refusals).push_back({place, message, advice});
  statement_of(cx, "silt_fail",
               {c_string("Error: " + cx.module->path + ":" + std::to_string(place.line()) + ": " + message)});
  return {};
}

void schedule(Context& cx, const Module& module, Emit emit) {
  const bool is_rare = cx.is_rare && module.is_prelude;
  (is_rare ? cx.rare_work : cx.work).emplace_back([&cx, &module, emit = std::move(emit)] {
    cx.module = &module;
    emit();
  });
}

}  // namespace silt::native::general
