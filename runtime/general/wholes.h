// The operators on values that are usually whole numbers, which then never become doubles.

SILT_INLINE bool silt_either_is_true(SiltEither x) {
  return SILT_LIKELY(!x.other) ? x.whole != 0 : silt_is_true(x.other);
}

SILT_INLINE int32_t silt_int32_of_either(SiltEither x) {
  return SILT_LIKELY(!x.other) ? (int32_t)x.whole : silt_other_as_int32(x.other);
}

SILT_OUTLINED static Value silt_other_sum(SiltEither a, SiltEither b) {
  return silt_plus(silt_value_of(a), silt_value_of(b));
}

SILT_INLINE SiltEither silt_either_plus(SiltEither a, SiltEither b) {
  return SILT_LIKELY(!a.other && !b.other) ? silt_whole(a.whole + b.whole) : silt_other(silt_other_sum(a, b));
}

SILT_INLINE SiltEither silt_either_minus(SiltEither a, int64_t b) {
  return SILT_LIKELY(!a.other) ? silt_whole(a.whole - b)
                               : silt_other(silt_number(silt_number_of(a.other) - (double)b));
}

SILT_OUTLINED static bool silt_others_identical(SiltEither a, SiltEither b) {
  return silt_identical(silt_value_of(a), silt_value_of(b));
}

SILT_INLINE bool silt_either_identical(SiltEither a, SiltEither b) {
  return SILT_LIKELY(!a.other && !b.other) ? a.whole == b.whole : silt_others_identical(a, b);
}

SILT_OUTLINED static double silt_order_of_others(SiltEither a, SiltEither b) {
  const Value x = silt_value_of(a), y = silt_value_of(b);
  const double difference = silt_as_number(x) - silt_as_number(y);
  return difference == difference ? difference : silt_order(x, y);
}

#define SILT_EITHER_ORDERED(a, sign, b) \
  (SILT_LIKELY(!a.other && !b.other) ? a.whole sign b.whole : silt_order_of_others(a, b) sign 0)
