// The library's calls of C. A declaration's annotations say how each value is converted.

#include "native/general/context.h"

namespace silt::native::general {
namespace {

Node annotated_type(Node annotation) { return annotation.as<ast::TSTypeAnnotation>().type(); }

std::string converted(Context& cx, const Operand& value, std::string_view type) {
  if (type == "number") return as_double(cx, value);
  if (type == "int") return is_whole(value) ? value.text : c_call("silt_to_integer", {as_double(cx, value)});
  if (type == "boolean") return truth(value);
  if (type == "bytes") return evaluate(cx, c_call("silt_view_of", {boxed(value)})).text;
  if (type == "string" && value.form != Form::String)
    return evaluate(cx, c_call("silt_string_of", {boxed(value)})).text;
  return boxed(value);
}

Form form_of(std::string_view type) {
  if (type == "number" || type == "uint") return Form::Number;
  if (type == "whole") return Form::Whole;
  if (type == "int" || type == "size") return Form::Integer;
  if (type == "boolean") return Form::Boolean;
  return type == "string" || type == "char" ? Form::String : Form::Value;
}

}  // namespace

Operand call_foreign(Context& cx, ast::Function declared, NodeList arguments) {
  if (declared.params().size() != arguments.size())
    return refuse(cx, declared.name(), "wrong number of arguments", "");
  std::string_view name = declared.name().source();
  if (name.starts_with("__c_")) name.remove_prefix(std::string_view("__c_").size());
  const std::string_view result = annotated_type(declared.return_type()).source();
  std::vector<Operand> values;
  for (const Node argument : arguments) values.push_back(expression(cx, argument));
  std::vector<std::string> operands;
  if (result.starts_with("string")) operands.emplace_back("&silt_global");
  for (uint32_t index = 0; index < values.size(); ++index) {
    const Node type = annotated_type(declared.params()[index].as<ast::Identifier>().type_annotation());
    operands.push_back(converted(cx, values[index], type.source()));
  }
  if (result != "void" && result != "never") return evaluate(cx, c_call(name, operands), form_of(result));
  statement_of(cx, name, operands);
  return {};
}

}  // namespace silt::native::general
