#pragma once

// What the comparisons on the way to an instruction say about integers, as `i < list.length` does. The facts
// are about values, which copies share and which never change, so an assignment ends none of them.

#include <functional>
#include <unordered_map>

#include "native/flow/type.h"

namespace silt::native {

class Bounds {
 public:
  // Runs some code, and tells whether control can reach its end.
  using Run = std::function<bool()>;

  explicit Bounds(const std::vector<Type>& types) : types_(types) {}

  // The values that a variable can have here.
  Type type_of(Var var);
  // To be called after each instruction that is no control.
  void note(const Instr& instr);

  // These run the parts of control, and return what the parts do.
  bool choice(Var condition, const Run& then, const Run& otherwise);
  // `is_left` tells afterwards whether a jump leads to the block's end.
  bool block(const Run& body, const std::function<bool()>& is_left);
  // For code that may be left at any point.
  bool attempt(const Run& body);
  bool loop(const Run& body);

 private:
  using ValueId = uint32_t;

  struct Fact {
    ValueId value = 0;
    double low = 0;
    double high = 0;
  };
  using Facts = std::vector<Fact>;

  struct Outcomes {
    Facts if_true;
    Facts if_false;
  };

  // What a run of some code did.
  struct Path {
    bool completes = false;
    Facts facts;
    std::map<Var, ValueId> assigned;
  };

  ValueId value_of(Var var);
  void assign(Var var, ValueId value);
  void add_fact(Facts& facts, Fact fact) const;
  void note_sum(const Instr& instr, ValueId result);
  void compare(const Instr& instr, ValueId result);
  Outcomes outcomes_of(ValueId value) const;
  // Leaves things as they were.
  Path explore(const Facts& given, const Run& run);
  void follow(const Path& path);
  void forget(const Path& path);
  void merge(ValueId condition, const Path& then, const Path& otherwise);

  const std::vector<Type>& types_;
  ValueId last_value_ = 0;
  std::unordered_map<Var, ValueId> values_;
  std::vector<std::pair<Var, ValueId>> replaced_;  // by each assignment so far
  Facts facts_;
  std::unordered_map<ValueId, Outcomes> outcomes_;                // of booleans
  std::unordered_map<ValueId, std::pair<ValueId, double>> sums_;  // of a value and a constant
};

}  // namespace silt::native
