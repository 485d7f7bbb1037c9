#include "native/flow/type.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "native/flow/heap.h"

namespace silt::native {
namespace {

constexpr double kMaxExact = 0x1p52;
constexpr double kMaxInt32 = 0x1p31 - 1;
constexpr double kMaxUint32 = 0x1p32 - 1;
// A bound that stands for "started below kMaxCounterStart and has since moved in steps of at most kMaxStep".
// Passing it would take 2 ** 42 steps, and losing exactness 2 ** 47: days of doing nothing else.
constexpr double kCounter = 0x1p48 + 12345;
constexpr double kMaxCounterStart = 0x1p40;
constexpr double kMaxStep = 64;
constexpr uint8_t kExactGrowths = 3;

double widened(double bound) {
  static constexpr std::array kSteps = {-1.0,      0.0,    1.0,        255.0,    0x1p20,
                                        kMaxInt32, 0x1p31, kMaxUint32, kCounter, kMaxExact};
  return *std::ranges::lower_bound(kSteps, bound);
}

Type int32() { return Type::range(-0x1p31, kMaxInt32); }

double all_bits_of(double bound) {
  return static_cast<double>(std::bit_ceil(static_cast<uint64_t>(bound) + 1) - 1);
}

double stepped(double a, double b) {
  if (std::abs(a) == kCounter && std::abs(b) <= kMaxStep) return a;
  return std::abs(b) == kCounter && std::abs(a) <= kMaxStep ? b : a + b;
}

Type product(const Type& a, const Type& b) {
  const auto gives_minus_zero = [](const Type& x, const Type& y) {
    return x.low <= 0 && x.high >= 0 && y.low < 0;
  };
  if (gives_minus_zero(a, b) || gives_minus_zero(b, a)) return Type::of(kDouble);
  const auto [low, high] = std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
  return Type::range(low + 0.0, high + 0.0);
}

Type bitwise(Operator op, const Type& a, const Type& b) {
  const bool left = a.within(0, kMaxInt32);
  const bool right = b.within(0, kMaxInt32);
  const double least_shift = b.within(0, 31) ? std::exp2(b.low) : 1;
  switch (op) {
    case Operator::BitAnd:
      if (!left && !right) return int32();
      return Type::range(0, std::min(left ? a.high : kMaxInt32, right ? b.high : kMaxInt32));
    case Operator::ShiftLeft:
      if (!left || !b.within(0, 31) || a.high * std::exp2(b.high) > kMaxInt32) return int32();
      return Type::range(a.low * least_shift, a.high * std::exp2(b.high));
    case Operator::ShiftRight:
      if (left) return Type::range(0, std::floor(a.high / least_shift));
      return Type::range(-0x1p31 / least_shift, std::floor(kMaxInt32 / least_shift));
    case Operator::ShiftRightUnsigned:
      return Type::range(0, std::floor((a.within(0, kMaxUint32) ? a.high : kMaxUint32) / least_shift));
    default: return left && right ? Type::range(0, all_bits_of(std::max(a.high, b.high))) : int32();
  }
}

Type arithmetic(Operator op, const Type& a, const Type& b) {
  if (op >= Operator::ShiftLeft) return bitwise(op, a, b);
  if (a.kinds != kInteger || b.kinds != kInteger) return Type::of(kDouble);
  switch (op) {
    case Operator::Plus: return Type::range(stepped(a.low, b.low), stepped(a.high, b.high));
    case Operator::Minus: return Type::range(stepped(a.low, 0 - b.high), stepped(a.high, 0 - b.low));
    case Operator::Multiply: return product(a, b);
    case Operator::Remainder:
      return a.low >= 0 && b.low > 0 ? Type::range(0, stepped(b.high, -1)) : Type::of(kDouble);
    case Operator::Exponent:
      if (a.within(2, 2) && b.low >= 0) return Type::range(std::exp2(b.low), std::exp2(b.high));
      return Type::of(kDouble);
    default: return Type::of(kDouble);
  }
}

Kinds comparable(Kinds kinds) {
  return kinds | ((kinds & kNumber) != 0 ? kNumber : 0) | ((kinds & kString) != 0 ? kString : 0);
}

}  // namespace

Type Type::of(const Site* site) { return {.kinds = site->kind, .sites = {site}}; }

Type Type::range(double low, double high) {
  if (!(low >= -kMaxExact && high <= kMaxExact)) return of(kDouble);
  // Large values must not pass for counters, now or after widening.
  if (high > kMaxCounterStart && high < kCounter) high = kCounter + kMaxStep + 1;
  if (low < -kMaxCounterStart && low > -kCounter) low = -kCounter - kMaxStep - 1;
  return {kInteger, low, high};
}

Type Type::exactly(double number) {
  const bool is_integer = number == std::trunc(number) && !(number == 0 && std::signbit(number));
  return is_integer && std::abs(number) != kCounter ? range(number, number) : of(kDouble);
}

bool Type::is_constant() const {
  if (kinds == kFunction) return sites.size() == 1 && sites.front()->is_static;
  return kinds == kUndefined || kinds == kNull || kinds == kFalse || kinds == kTrue ||
         (kinds == kInteger && low == high);
}

Type Type::only(Kinds some) const {
  Type result = {kinds & some, low, high};
  for (const Site* site : sites)
    if ((site->kind & some) != 0) result.sites.push_back(site);
  return result;
}

Kinds Type::truth() const {
  const bool falsy =
      may_be(kNullish | kFalse | kDouble | kString) || (may_be(kInteger) && low <= 0 && high >= 0);
  const bool truthy =
      may_be(kTrue | kDouble | kString | kReference) || (may_be(kInteger) && (low != 0 || high != 0));
  return (falsy ? kFalse : 0) | (truthy ? kTrue : 0);
}

bool Type::join(const Type& other, bool widen) {
  const Kinds before = kinds;
  bool grew = false;
  if (other.may_be(kInteger) && !may_be(kNumber)) {
    low = other.low;
    high = other.high;
  } else if (other.may_be(kInteger) && may_be(kInteger) && (other.low < low || other.high > high)) {
    grew = true;
    widen = widen && (growth >= kExactGrowths || ++growth > kExactGrowths);
    if (other.low < low) low = widen ? 0 - widened(0 - other.low) : other.low;
    if (other.high > high) high = widen ? widened(other.high) : other.high;
  }
  kinds |= other.kinds;
  if (may_be(kDouble)) kinds &= ~kInteger;
  const auto by_id = [](const Site* a, const Site* b) { return a->id < b->id; };
  if (!std::includes(sites.begin(), sites.end(), other.sites.begin(), other.sites.end(), by_id)) {
    std::vector<const Site*> merged;
    std::set_union(sites.begin(), sites.end(), other.sites.begin(), other.sites.end(),
                   std::back_inserter(merged), by_id);
    sites = std::move(merged);
    grew = true;
  }
  return grew || kinds != before;
}

Type to_number(const Type& type) {
  if (!type.is(kInteger | kBoolean | kNull)) return Type::of(kDouble);
  Type result = type.only(kInteger);
  if (type.may_be(kBoolean | kNull)) result.join(Type::range(0, 1));
  return result;
}

Type binary_result(Operator op, const Type& left, const Type& right) {
  if (op == Operator::StrictEqual || op == Operator::StrictNotEqual) {
    if ((comparable(left.kinds) & right.kinds) == 0)
      return Type::of(op == Operator::StrictEqual ? kFalse : kTrue);
    if (left.is(kFunction) && right.is(kFunction) && left.is_constant() && right.is_constant())
      return Type::of((left.sites == right.sites) == (op == Operator::StrictEqual) ? kTrue : kFalse);
  }
  if (op >= Operator::Equal) return Type::of(kBoolean);
  if (op != Operator::Plus || !(left.may_be(kString) || right.may_be(kString)))
    return arithmetic(op, to_number(left), to_number(right));
  return Type::of(left.is(kString) || right.is(kString) ? kBuiltString : kBuiltString | kDouble);
}

Type math_result(std::string_view function, const Type& first, const Type& last) {
  if (first.kinds != kInteger || last.kinds != kInteger) return Type::of(kDouble);
  if (function == "floor" || function == "ceil" || function == "trunc" || function == "silt_math_round")
    return Type::range(first.low, first.high);
  if (function == "fabs") return Type::range(0, std::max(0 - first.low, first.high));
  if (function == "silt_math_min")
    return Type::range(std::min(first.low, last.low), std::min(first.high, last.high));
  if (function == "silt_math_max")
    return Type::range(std::max(first.low, last.low), std::max(first.high, last.high));
  if (function != "silt_floor_divide" || last.low <= 0) return Type::of(kDouble);
  // A part of a counter is a counter, and so is the mean of two.
  const auto part = [&](double bound) {
    const bool counts = bound == kCounter || (bound == 2 * kCounter && last.low >= 2);
    return counts ? kCounter : std::ceil(std::max(bound, 0.0) / last.low);
  };
  return Type::range(0 - part(0 - first.low), part(first.high));
}

Type typed_array_element(uint32_t layout) {
  static constexpr std::array<std::pair<double, double>, 7> kRanges = {
      {{-128, 127}, {0, 255}, {0, 255}, {-32768, 32767}, {0, 65535}, {-0x1p31, kMaxInt32}, {0, kMaxUint32}}};
  constexpr uint32_t kBuffer = 9;
  const uint32_t index = layout - kFirstTypedLayout;
  if (index == kBuffer) return Type::range(0, 255);
  return index < kRanges.size() ? Type::range(kRanges[index].first, kRanges[index].second)
                                : Type::of(kDouble);
}

}  // namespace silt::native
