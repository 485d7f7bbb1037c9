#pragma once

// Objects at the top of a module that only name numbers: enums, as TypeScript has them or as tsc compiles
// them, and object literals. If all that the program does with one is to read it, its members are constants.

#include <optional>

#include "native/readiness.h"

namespace silt::native {

class ConstantTables {
 public:
  ConstantTables(const Modules& modules, Readiness& readiness) : modules_(modules), readiness_(readiness) {}

  // The number that a member expression of `user` always gives, if there is one.
  std::optional<double> number_at(const Module& user, Node node);

 private:
  using Variable = std::pair<const Module*, SymbolId>;

  struct Table {
    std::map<std::string, double, std::less<>> numbers;
    Span definition;
  };

  const Table& table_of(Variable variable);
  // The exports that an importer does more with than to read their members.
  const std::set<Variable>& handed_on();

  const Modules& modules_;
  Readiness& readiness_;
  std::map<Variable, Table> tables_;
  std::optional<std::set<Variable>> handed_on_;
};

}  // namespace silt::native
