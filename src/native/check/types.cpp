#include "native/check/types.h"

#include <algorithm>
#include <utility>

namespace silt::native::check {
namespace {

std::string list_text(const std::vector<TypeRef>& types, std::string_view separator, int depth) {
  constexpr size_t kMostShown = 8;
  std::string text;
  for (size_t i = 0; i < types.size() && i <= kMostShown; ++i) {
    if (i > 0) text += separator;
    text += i == kMostShown ? "..." : type_text(types[i], depth + 1);
  }
  return text;
}

std::string shape_text(const Shape& shape, int depth) {
  std::string text = "{";
  for (const auto& [name, property] : shape.properties) {
    if (text.size() > 60) return text + " ... }";
    text += " " + name + ": " + type_text(property.type, depth + 1) + ";";
  }
  return text + (shape.properties.empty() ? "}" : " }");
}

bool is_same_choice(TypeRef a, TypeRef b) {
  return a == b || (a->is_primitive() && a->form == b->form && a->text == b->text);
}

}  // namespace

const Shape& Type::shape() const {
  if (describe_shape) {
    // A class that extends itself meets an open shape.
    known_shape.is_open = true;
    Shape described;
    std::exchange(describe_shape, nullptr)(described);
    known_shape = std::move(described);
  }
  return known_shape;
}

std::vector<TypeRef> members_of(TypeRef type) {
  return type->is(Form::Union) ? type->parts : std::vector{type};
}

std::string type_text(TypeRef type, int depth) {
  constexpr const char* kBasicNames[] = {"any", "undefined", "null", "boolean", "number", "string"};
  if (depth > 3) return "...";
  switch (type->form) {
    case Form::Array: {
      const std::string element = type_text(type->parts[0], depth + 1);
      return type->parts[0]->is(Form::Union) ? "(" + element + ")[]" : element + "[]";
    }
    case Form::Tuple: return "[" + list_text(type->parts, ", ", depth) + "]";
    case Form::Function:
      return "(" + list_text(type->parts, ", ", depth) + ") => " + type_text(type->result, depth + 1);
    case Form::Union: return list_text(type->parts, " | ", depth);
    case Form::Object:
      if (type->text.empty()) return shape_text(type->shape(), depth);
      return type->parts.empty() ? type->text : type->text + "<" + list_text(type->parts, ", ", depth) + ">";
    default: return type->is_literal() ? type->text : kBasicNames[static_cast<size_t>(type->form)];
  }
}

Types::Types(bool has_strict_nulls) : has_strict_nulls_(has_strict_nulls) {
  for (const Form form :
       {Form::Unknown, Form::Undefined, Form::Null, Form::Boolean, Form::Number, Form::String}) {
    make({.form = form});
  }
}

TypeRef Types::either(const std::vector<TypeRef>& choices, bool is_partial) {
  constexpr size_t kMostMembers = 64;
  Type joined = {.form = Form::Union, .is_partial = is_partial};
  for (const TypeRef choice : choices) {
    joined.is_partial |= choice->is_partial;
    for (const TypeRef member : members_of(choice)) {
      if (member->is(Form::Unknown) || joined.parts.size() > kMostMembers) return unknown();
      if (std::ranges::none_of(joined.parts, [&](TypeRef known) { return is_same_choice(known, member); })) {
        joined.parts.push_back(member);
      }
    }
  }
  if (joined.parts.size() <= 1) return joined.parts.empty() ? unknown() : joined.parts[0];
  return make(std::move(joined));
}

TypeRef Types::without_nullish(TypeRef type) {
  std::vector<TypeRef> members = members_of(type);
  return std::erase_if(members, [](TypeRef member) { return member->is_nullish(); }) == 0
             ? type
             : either(members, type->is_partial);
}

TypeRef Types::widened(TypeRef type) {
  if (type->is_nullish()) return unknown();
  if (type->is(Form::Union)) {
    // TypeScript gives the object literals of a union each other's properties.
    const auto is_fresh_object = [](TypeRef member) { return member->is_fresh && !member->is_primitive(); };
    if (std::ranges::any_of(type->parts, is_fresh_object)) return unknown();
    std::vector<TypeRef> members = type->parts;
    for (TypeRef& member : members) member = member->is_fresh ? basic(member->form) : member;
    return either(members, type->is_partial);
  }
  if (!type->is_fresh) return type;
  if (type->is_primitive()) return basic(type->form);
  if (type->is(Form::Tuple)) return array(widened(either(type->parts, true)));
  Type stored = {.form = Form::Object, .known_shape = type->shape()};
  for (auto& [name, property] : stored.known_shape.properties) property.type = widened(property.type);
  return make(std::move(stored));
}

TypeRef Types::element_of(TypeRef list) {
  if (list->is(Form::String)) return basic(Form::String);
  if (list->is(Form::Tuple)) return widened(either(list->parts, true));
  return list->is(Form::Array) ? list->parts[0] : unknown();
}

}  // namespace silt::native::check
