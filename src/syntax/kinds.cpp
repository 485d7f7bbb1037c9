#include "silt/kinds.h"

#include <array>

namespace silt {

namespace {

using namespace std::string_view_literals;

struct OperatorInfo {
  std::string_view spelling;
  int precedence = 0;
};

// clang-format off
constexpr auto kOperators = std::to_array<OperatorInfo>({
    {"+", 10}, {"-", 10}, {"*", 11}, {"/", 11}, {"%", 11}, {"**", 12}, {"<<", 9}, {">>", 9}, {">>>", 9},
    {"&", 6}, {"|", 4}, {"^", 5}, {"==", 7}, {"!=", 7}, {"===", 7}, {"!==", 7},
    {"<", 8}, {"<=", 8}, {">", 8}, {">=", 8}, {"in", 8}, {"instanceof", 8},
    {"&&", 3}, {"||", 2}, {"??", 1},
    {"!"}, {"~"}, {"typeof"}, {"void"}, {"delete"}, {"++"}, {"--"},
    {"="}, {"+="}, {"-="}, {"*="}, {"/="}, {"%="}, {"**="}, {"<<="}, {">>="}, {">>>="},
    {"&="}, {"|="}, {"^="}, {"&&="}, {"||="}, {"?\?="},
});
// clang-format on
static_assert(kOperators.size() == static_cast<size_t>(Operator::CoalesceAssign) + 1);

template <class Enum, size_t Count>
std::string_view name_of(Enum value, const std::array<std::string_view, Count>& names) {
  const auto index = static_cast<size_t>(value);
  return index < Count ? names[index] : std::string_view();
}

}  // namespace

std::string_view spelling(Operator op) { return kOperators[static_cast<size_t>(op)].spelling; }

int precedence(Operator op) { return kOperators[static_cast<size_t>(op)].precedence; }

std::string_view spelling(TypeKeyword keyword) {
  static constexpr std::array kNames = {"any"sv,       "bigint"sv,  "boolean"sv, "intrinsic"sv, "never"sv,
                                        "null"sv,      "number"sv,  "object"sv,  "string"sv,    "symbol"sv,
                                        "undefined"sv, "unknown"sv, "void"sv};
  return name_of(keyword, kNames);
}

std::string_view spelling(Accessibility accessibility) {
  return name_of(accessibility, std::array{""sv, "public"sv, "protected"sv, "private"sv});
}

std::string_view spelling(VariableKeyword keyword) {
  return name_of(keyword, std::array{"var"sv, "let"sv, "const"sv, "using"sv, "await using"sv});
}

std::string_view spelling(ImportPhase phase) {
  return name_of(phase, std::array{""sv, "source"sv, "defer"sv});
}

std::string_view spelling(AttributesKeyword keyword) {
  return name_of(keyword, std::array{""sv, "with"sv, "assert"sv});
}

std::string_view spelling(ModuleKeyword keyword) {
  return name_of(keyword, std::array{"namespace"sv, "module"sv, "global"sv});
}

std::string_view spelling(TypeOperator op) {
  return name_of(op, std::array{"keyof"sv, "unique"sv, "readonly"sv});
}

std::string_view kind_name(Kind kind) {
  static constexpr auto kNames = [] {
    std::array<std::string_view, 256> names = {"None"};
#define SILT_NODE(Name, number, fields) names[number] = #Name;
#define SILT_NODE_OF(Name, number, Shape) names[number] = #Name;
#include "silt/nodes.def"
    return names;
  }();
  return name_of(kind, kNames);
}

}  // namespace silt
