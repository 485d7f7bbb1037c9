#include "syntax/fields.h"

#include "silt/ast.h"

namespace silt {

namespace {

constexpr Operator last_value(Operator) { return Operator::CoalesceAssign; }
constexpr TypeKeyword last_value(TypeKeyword) { return TypeKeyword::Void; }
constexpr MemberRole last_value(MemberRole) { return MemberRole::Constructor; }
constexpr Accessibility last_value(Accessibility) { return Accessibility::Private; }
constexpr VariableKeyword last_value(VariableKeyword) { return VariableKeyword::AwaitUsing; }
constexpr ImportPhase last_value(ImportPhase) { return ImportPhase::Defer; }
constexpr AttributesKeyword last_value(AttributesKeyword) { return AttributesKeyword::Assert; }
constexpr ModuleKeyword last_value(ModuleKeyword) { return ModuleKeyword::Global; }
constexpr TypeOperator last_value(TypeOperator) { return TypeOperator::Readonly; }
constexpr MappedModifier last_value(MappedModifier) { return MappedModifier::Minus; }

std::string_view spelling(MemberRole role) {
  return std::array{"", "method", "get", "set", "constructor"}[static_cast<size_t>(role)];
}

std::string_view spelling(MappedModifier modifier) {
  return std::array{"", "true", "+", "-"}[static_cast<size_t>(modifier)];
}

template <class Enum>
constexpr Field enum_field(std::string_view name, uint8_t bit, uint8_t bits) {
  return {name,
          Field::Type::Enum,
          bit,
          bits,
          static_cast<uint8_t>(static_cast<int>(last_value(Enum{})) + 1),
          [](unsigned value) { return spelling(static_cast<Enum>(value)); }};
}

// clang-format off
namespace described {
#define SILT_CHILD(name) Field{#name, Field::Type::Child, name},
#define SILT_OPTIONAL(name) Field{#name, Field::Type::Optional, name},
#define SILT_LIST(name) Field{#name, Field::Type::List, name},
#define SILT_TEXT(name) Field{#name, Field::Type::Text, name},
#define SILT_FLAG(name, bit) Field{#name, Field::Type::Flag, bit, 1, 2},
#define SILT_ENUM(Type, name, bit, bits) enum_field<Type>(#name, bit, bits),
// An extra entry at the end keeps the array from being empty.
#define SILT_SHAPE(Shape, fields) \
  struct Shape : detail::slots::Shape { static constexpr Field kFields[] = {fields Field{}}; };
#define SILT_NODE(Kind, number, fields) \
  struct Kind : detail::slots::Kind { static constexpr Field kFields[] = {fields Field{}}; };
#include "silt/nodes.def"
}  // namespace described
// clang-format on

constexpr auto kFieldsOfKind = [] {
  std::array<std::span<const Field>, 256> table;
#define SILT_NODE_OF(Kind, number, Shape) \
  table[number] = {described::Shape::kFields, std::size(described::Shape::kFields) - 1};
#define SILT_NODE(Kind, number, fields) SILT_NODE_OF(Kind, number, Kind)
#include "silt/nodes.def"
  return table;
}();

}  // namespace

std::span<const Field> fields_of(Kind kind) { return kFieldsOfKind[static_cast<uint8_t>(kind)]; }

}  // namespace silt
