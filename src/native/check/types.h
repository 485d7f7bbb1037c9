#pragma once

// Types as the program declares them.

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "native/modules.h"

namespace silt::native::check {

enum class Form : uint8_t {
  Unknown,
  Undefined,
  Null,
  Boolean,
  Number,
  String,
  Array,
  Tuple,
  Function,
  Object,
  Union
};

struct Type;
using TypeRef = const Type*;

struct Property {
  TypeRef type = nullptr;
  bool is_optional = false;
  bool is_readonly = false;
  bool is_abstract = false;
  Place private_to;  // the class, if the property is private
};

struct Shape {
  std::map<std::string, Property, std::less<>> properties;
  bool is_open = false;     // it may have other properties
  TypeRef index = nullptr;  // their type, if that is declared
};

struct Type {
  Form form = Form::Unknown;
  // A literal's value as TypeScript shows it, or the name of an object type.
  std::string text;
  // An array's element, a tuple's elements, a function's parameters, a union's members or type arguments.
  std::vector<TypeRef> parts;

  bool is_fresh = false;    // of a literal expression, which widens when it is stored
  bool is_partial = false;  // a union that may have been narrowed to any of its members
  bool is_readonly = false;

  // Functions.
  TypeRef result = nullptr;
  TypeRef rest = nullptr;
  size_t required = 0;
  bool is_guard = false;

  // Objects. Types may refer to themselves, so the shape is worked out on first use.
  mutable std::function<void(Shape&)> describe_shape;
  mutable Shape known_shape;
  const Shape& shape() const;

  bool is(Form wanted) const { return form == wanted; }
  bool is_nullish() const { return is(Form::Undefined) || is(Form::Null); }
  bool is_primitive() const { return form >= Form::Undefined && form <= Form::String; }
  bool is_literal() const { return is_primitive() && !text.empty(); }
};

// The members of a union, or else the type itself.
std::vector<TypeRef> members_of(TypeRef type);
std::string type_text(TypeRef type, int depth = 0);

class Types {
 public:
  // Without strict nulls, `null` and `undefined` fit everywhere.
  explicit Types(bool has_strict_nulls);

  TypeRef make(Type type) { return &all_.emplace_back(std::move(type)); }
  // For the forms up to String.
  TypeRef basic(Form form) const {
    const TypeRef type = &all_[static_cast<size_t>(form)];
    return type->is_nullish() && !has_strict_nulls_ ? &all_.front() : type;
  }
  TypeRef unknown() const { return basic(Form::Unknown); }
  TypeRef array(TypeRef element) { return make({.form = Form::Array, .parts = {element}}); }
  TypeRef either(const std::vector<TypeRef>& choices, bool is_partial = false);
  TypeRef or_undefined(TypeRef type) { return either({type, basic(Form::Undefined)}); }
  TypeRef narrowed(TypeRef type) { return type->is(Form::Union) ? either({type}, true) : type; }
  TypeRef without_nullish(TypeRef type);
  // The type of a variable that starts with a value of `type`.
  TypeRef widened(TypeRef type);
  TypeRef element_of(TypeRef list);

  // Generic aliases can multiply without end; past this, new types are unknown.
  bool is_full() const { return all_.size() > 500'000; }

 private:
  std::deque<Type> all_;
  bool has_strict_nulls_;
};

}  // namespace silt::native::check
