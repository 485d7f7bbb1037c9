#pragma once

// What a variable or field can hold when the program runs.

#include <vector>

#include "native/ir.h"

namespace silt::native {

struct Type {
  Kinds kinds = 0;
  double low = 0;  // the range of kInteger
  double high = 0;
  std::vector<const Site*> sites;  // where its references were allocated, by id
  uint8_t growth = 0;              // how often the range grew

  static Type of(Kinds kinds) { return {kinds}; }
  static Type of(const Site* site);
  // Any number if the range is too wide for exact arithmetic.
  static Type range(double low, double high);
  static Type exactly(double number);

  bool empty() const { return kinds == 0; }
  bool may_be(Kinds some) const { return (kinds & some) != 0; }
  bool is(Kinds some) const { return kinds != 0 && (kinds & ~some) == 0; }
  bool within(double least, double most) const { return kinds == kInteger && low >= least && high <= most; }
  // Whether it has one value, which needs no storage.
  bool is_constant() const;
  Type only(Kinds some) const;
  // kTrue, kFalse or both.
  Kinds truth() const;

  // Adds the values of `other` and tells whether any were new. A range that keeps growing is widened in a few
  // steps, which ends the analysis of cycles.
  bool join(const Type& other, bool widen = false);
};

// The result of JavaScript's conversion to a number.
Type to_number(const Type& type);
Type binary_result(Operator op, const Type& left, const Type& right);
// For a C function that returns a number: an integer where it is known to keep integers whole.
Type math_result(std::string_view function, const Type& first, const Type& last);
Type typed_array_element(uint32_t layout);

}  // namespace silt::native
