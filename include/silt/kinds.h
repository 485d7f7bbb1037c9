#pragma once

#include <cstdint>
#include <string_view>

namespace silt {

// The values of all enumerations here are stored in tree files: add at the end only.

enum class Kind : uint8_t {
  None = 0,
#define SILT_NODE(Kind, number, fields) Kind = (number),
#define SILT_NODE_OF(Kind, number, Shape) Kind = (number),
#include "silt/nodes.def"
};

// clang-format off
enum class Operator : uint8_t {
  // Binary. Plus and Minus are unary too.
  Plus, Minus, Multiply, Divide, Remainder, Exponent, ShiftLeft, ShiftRight, ShiftRightUnsigned,
  BitAnd, BitOr, BitXor, Equal, NotEqual, StrictEqual, StrictNotEqual, Less, LessEqual, Greater, GreaterEqual,
  In, Instanceof,
  // Logical.
  And, Or, Coalesce,
  // Unary and update.
  Not, BitNot, Typeof, Void, Delete, Increment, Decrement,
  // Assignment.
  Assign, PlusAssign, MinusAssign, MultiplyAssign, DivideAssign, RemainderAssign, ExponentAssign,
  ShiftLeftAssign, ShiftRightAssign, ShiftRightUnsignedAssign, BitAndAssign, BitOrAssign, BitXorAssign,
  AndAssign, OrAssign, CoalesceAssign,
};
enum class TypeKeyword : uint8_t {
  Any, BigInt, Boolean, Intrinsic, Never, Null, Number, Object, String, Symbol, Undefined, Unknown, Void,
};
// clang-format on
enum class MemberRole : uint8_t { Value, Method, Getter, Setter, Constructor };
enum class Accessibility : uint8_t { None, Public, Protected, Private };
enum class VariableKeyword : uint8_t { Var, Let, Const, Using, AwaitUsing };
enum class ImportPhase : uint8_t { None, Source, Defer };
enum class AttributesKeyword : uint8_t { None, With, Assert };
enum class ModuleKeyword : uint8_t { Namespace, Module, Global };
enum class TypeOperator : uint8_t { Keyof, Unique, Readonly };
enum class MappedModifier : uint8_t { None, Present, Plus, Minus };

// As written in source; empty for None.
std::string_view spelling(Operator op);
std::string_view spelling(TypeKeyword keyword);
std::string_view spelling(Accessibility accessibility);
std::string_view spelling(VariableKeyword keyword);
std::string_view spelling(ImportPhase phase);
std::string_view spelling(AttributesKeyword keyword);
std::string_view spelling(ModuleKeyword keyword);
std::string_view spelling(TypeOperator op);

// How tightly a binary or logical operator binds, from 1 for `??` to 12 for `**`; zero for any other.
int precedence(Operator op);

// The name in nodes.def; empty for a number that is no kind.
std::string_view kind_name(Kind kind);

}  // namespace silt
