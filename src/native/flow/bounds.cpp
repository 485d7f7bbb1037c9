#include "native/flow/bounds.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace silt::native {
namespace {

// Only so many of the latest facts count, which keeps the analysis linear.
constexpr size_t kMostFacts = 24;
// A larger bound may stand for a counter, and is no number to compute with.
constexpr double kLargestBound = 0x1p40 - 1;

template <class Fact>
std::span<const Fact> latest(const std::vector<Fact>& facts) {
  return std::span(facts).last(std::min(facts.size(), kMostFacts));
}

template <class Fact>
void append(std::vector<Fact>& to, const std::vector<Fact>& from) {
  std::ranges::copy(latest(from), std::back_inserter(to));
}

}  // namespace

Bounds::ValueId Bounds::value_of(Var var) {
  ValueId& value = values_[var];
  if (value == 0) value = ++last_value_;
  return value;
}

void Bounds::assign(Var var, ValueId value) {
  replaced_.emplace_back(var, value_of(var));
  values_[var] = value;
}

Bounds::Outcomes Bounds::outcomes_of(ValueId value) const {
  const auto found = outcomes_.find(value);
  return found == outcomes_.end() ? Outcomes{} : found->second;
}

// Facts that leave no value stand where control cannot get yet, so any one value will do.
Type Bounds::type_of(Var var) {
  Type type = types_[var];
  if (type.kinds != kInteger) return type;
  const ValueId value = value_of(var);
  for (const Fact& fact : latest(facts_)) {
    if (fact.value != value) continue;
    if (std::abs(fact.low) <= kLargestBound && (fact.low <= type.high || type.high <= kLargestBound))
      type.low = std::clamp(fact.low, type.low, type.high);
    if (std::abs(fact.high) <= kLargestBound && (fact.high >= type.low || type.low >= -kLargestBound))
      type.high = std::clamp(fact.high, type.low, type.high);
  }
  return type;
}

// A bound of `i + 2` is one of `i` too.
void Bounds::add_fact(Facts& facts, Fact fact) const {
  facts.push_back(fact);
  const auto found = sums_.find(fact.value);
  if (found == sums_.end()) return;
  const auto [term, added] = found->second;
  facts.push_back({term, fact.low - added, fact.high - added});
}

void Bounds::note_sum(const Instr& instr, ValueId result) {
  constexpr double kLargestStep = 0x1p20;
  const Type& step = types_[instr.args[1]];
  if (types_[instr.args[0]].is(kInteger) && step.within(-kLargestStep, kLargestStep) && step.is_constant())
    sums_[result] = {value_of(instr.args[0]), instr.oper == Operator::Plus ? step.low : -step.low};
}

void Bounds::compare(const Instr& instr, ValueId result) {
  const bool is_reversed = instr.oper == Operator::Greater || instr.oper == Operator::GreaterEqual;
  const Var lesser = instr.args[is_reversed ? 1 : 0];
  const Var greater = instr.args[is_reversed ? 0 : 1];
  if (types_[lesser].kinds != kInteger || types_[greater].kinds != kInteger) return;
  const auto ordered = [&](Var left, Var right, double gap) {
    Facts facts;
    add_fact(facts, {value_of(left), -HUGE_VAL, types_[right].high - gap});
    add_fact(facts, {value_of(right), types_[left].low + gap, HUGE_VAL});
    return facts;
  };
  const double gap = instr.oper == Operator::Less || instr.oper == Operator::Greater ? 1 : 0;
  outcomes_[result] = {ordered(lesser, greater, gap), ordered(greater, lesser, 1 - gap)};
}

void Bounds::note(const Instr& instr) {
  if (instr.dst == 0) return;
  const Var first = instr.args.empty() ? 0 : instr.args[0];
  const bool tests_boolean = instr.op == Op::Truthy && types_[first].is(kBoolean);
  if (instr.op == Op::Move || instr.op == Op::Narrow ||
      (instr.op == Op::ToNumber && types_[first].is(kInteger)) ||
      (tests_boolean && !instr.is(Variant::Negated)))
    return assign(instr.dst, value_of(first));
  const ValueId result = ++last_value_;
  if (tests_boolean) {
    Outcomes outcomes = outcomes_of(value_of(first));
    std::swap(outcomes.if_true, outcomes.if_false);
    outcomes_[result] = std::move(outcomes);
  }
  if (instr.op == Op::Binary && instr.oper >= Operator::Less && instr.oper <= Operator::GreaterEqual)
    compare(instr, result);
  if (instr.op == Op::Binary && (instr.oper == Operator::Plus || instr.oper == Operator::Minus))
    note_sum(instr, result);
  assign(instr.dst, result);
}

Bounds::Path Bounds::explore(const Facts& given, const Run& run) {
  const size_t known = facts_.size();
  const size_t assignments = replaced_.size();
  append(facts_, given);
  Path path = {.completes = run()};
  path.facts.assign(facts_.begin() + static_cast<ptrdiff_t>(known), facts_.end());
  facts_.resize(known);
  for (; replaced_.size() > assignments; replaced_.pop_back()) {
    const auto [var, earlier] = replaced_.back();
    path.assigned.try_emplace(var, std::exchange(values_[var], earlier));
  }
  return path;
}

void Bounds::follow(const Path& path) {
  for (const auto& [var, value] : path.assigned) assign(var, value);
  append(facts_, path.facts);
}

void Bounds::forget(const Path& path) {
  for (const auto& [var, value] : path.assigned) assign(var, ++last_value_);
}

// `a && b` is `a` itself if that is false, so where it is true the first branch has run. `a || b` is alike.
void Bounds::merge(ValueId condition, const Path& then, const Path& otherwise) {
  forget(otherwise);
  for (const auto& [var, value] : then.assigned) {
    assign(var, ++last_value_);
    const auto other = otherwise.assigned.find(var);
    if (other == otherwise.assigned.end()) continue;
    if (other->second == condition) {
      append(outcomes_[last_value_].if_true, then.facts);
      append(outcomes_[last_value_].if_true, outcomes_of(value).if_true);
    } else if (value == condition) {
      append(outcomes_[last_value_].if_false, otherwise.facts);
      append(outcomes_[last_value_].if_false, outcomes_of(other->second).if_false);
    }
  }
}

bool Bounds::choice(Var condition, const Run& then, const Run& otherwise) {
  const ValueId tested = value_of(condition);
  const Outcomes outcomes = outcomes_of(tested);
  const Path first = explore(outcomes.if_true, then);
  const Path second = explore(outcomes.if_false, otherwise);
  if (first.completes && second.completes) {
    merge(tested, first, second);
    return true;
  }
  const Path& taken = first.completes ? first : second;
  // The other path may go on after a block that it has left, which must then know what it assigned.
  for (const auto& [var, value] : (first.completes ? second : first).assigned) assign(var, value_of(var));
  follow(taken);
  return taken.completes;
}

bool Bounds::block(const Run& body, const std::function<bool()>& is_left) {
  const Path path = explore({}, body);
  is_left() ? forget(path) : follow(path);
  return path.completes || is_left();
}

bool Bounds::attempt(const Run& body) {
  const Path path = explore({}, body);
  forget(path);
  return path.completes;
}

// In a later round, any variable may have another value.
bool Bounds::loop(const Run& body) {
  auto outer = std::exchange(values_, {});
  const Path path = explore({}, body);
  values_ = std::move(outer);
  forget(path);
  return path.completes;
}

}  // namespace silt::native
