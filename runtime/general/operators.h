// The operators, on values of any kind.

// In the order of the compiler's binary operators.
enum {
  SILT_ADD,
  SILT_SUBTRACT,
  SILT_MULTIPLY,
  SILT_DIVIDE,
  SILT_REMAINDER,
  SILT_POWER,
  SILT_SHIFT_LEFT,
  SILT_SHIFT_RIGHT,
  SILT_SHIFT_UNSIGNED,
  SILT_AND,
  SILT_OR,
  SILT_XOR,
  SILT_COMPARE,  // gives a number
};

typedef Value SiltBigOperation(int operation, Value a, Value b);

// Set when the first bigint is made, so that other programs do not have its code.
static SiltBigOperation* silt_big_operation;

// A number or a bigint.
SILT_OUTLINED static Value silt_other_as_numeric(Value given) {
  const Value v = silt_to_primitive(given, SILT_NUMBER_HINT);
  return silt_is_bigint(v) ? v : silt_number(silt_number_of(v));
}

SILT_INLINE Value silt_numeric_of(Value v) {
  return SILT_LIKELY(silt_is_number(v)) ? v : silt_other_as_numeric(v);
}

SILT_INLINE double silt_operate_on_numbers(int operation, double x, double y) {
  switch (operation) {
    case SILT_ADD: return x + y;
    case SILT_SUBTRACT: return x - y;
    case SILT_MULTIPLY: return x * y;
    case SILT_DIVIDE: return x / y;
    case SILT_REMAINDER: return silt_mod(x, y);
    case SILT_POWER: return silt_pow(x, y);
    case SILT_SHIFT_LEFT: return (int32_t)((uint32_t)silt_to_int32(x) << (silt_to_int32(y) & 31));
    case SILT_SHIFT_RIGHT: return silt_to_int32(x) >> (silt_to_int32(y) & 31);
    case SILT_SHIFT_UNSIGNED: return (uint32_t)silt_to_int32(x) >> (silt_to_int32(y) & 31);
    case SILT_AND: return silt_to_int32(x) & silt_to_int32(y);
    case SILT_OR: return silt_to_int32(x) | silt_to_int32(y);
    default: return silt_to_int32(x) ^ silt_to_int32(y);
  }
}

// Arithmetic in a program that has bigints.
SILT_OUTLINED static Value silt_operate(int operation, Value left, Value right) {
  if (silt_is_bigint(left) && silt_is_bigint(right)) return silt_big_operation(operation, left, right);
  const Value a = silt_numeric_of(left), b = silt_numeric_of(right);
  if (silt_is_number(a) && silt_is_number(b))
    return silt_number(silt_operate_on_numbers(operation, silt_as_number(a), silt_as_number(b)));
  if (silt_is_number(a) || silt_is_number(b))
    silt_throw_type("Cannot mix BigInt and other types, use explicit conversions");
  return silt_big_operation(operation, a, b);
}

SILT_INLINE Value silt_arithmetic(int operation, Value a, Value b) {
  if (SILT_LIKELY(silt_is_number(a) && silt_is_number(b)))
    return silt_number(silt_operate_on_numbers(operation, silt_as_number(a), silt_as_number(b)));
  return silt_operate(operation, a, b);
}

SILT_OUTLINED static Value silt_step_bigint(Value v, int step) {
  static SiltBigInt steps[] = {{SILT_L_BIGINT, 1, NULL}, {SILT_L_BIGINT, 1, NULL}};
  static uint32_t limbs[][SILT_LEAST_LIMBS] = {{1}, {UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX}};
  steps[step < 0].limbs = limbs[step < 0];
  return silt_big_operation(SILT_ADD, v, (Value)&steps[step < 0]);
}

// Adds 1 or -1 to a number or a bigint.
SILT_INLINE Value silt_step_numeric(Value v, int step) {
  return SILT_LIKELY(silt_is_number(v)) ? silt_number(silt_as_number(v) + step) : silt_step_bigint(v, step);
}

// `-v` or `~v`, in a program that has bigints.
SILT_OUTLINED static Value silt_invert(Value given, bool is_bitwise) {
  const Value v = silt_numeric_of(given);
  if (silt_is_number(v))
    return silt_number(is_bitwise ? ~silt_to_int32(silt_as_number(v)) : -silt_as_number(v));
  const Value negated = silt_big_operation(SILT_SUBTRACT, (Value)&silt_big_zero, v);
  return is_bitwise ? silt_step_numeric(negated, -1) : negated;
}

// Most sums of strings are short, or add to one that is growing.
static inline Value silt_join_two(SiltString* a, SiltString* b) {
  enum { SHORT = 128 };
  const size_t length = (size_t)a->length + b->length;
  if (a->length == 0 || b->length == 0) return (Value)(a->length ? a : b);
  const bool wide = a->wide | b->wide;
  SiltString* const s = length > SHORT && a->length > b->length ? silt_extend(&silt_global, a, length, wide)
                                                                : silt_new_string(&silt_global, length, wide);
  if (s->storage != SILT_GROWING) silt_place(s->units, wide, 0, a);
  silt_place(s->units, wide, a->length, b);
  return (Value)s;
}

SILT_OUTLINED static Value silt_plus_others(Value left, Value right) {
  const Value a = silt_to_primitive(left, SILT_NO_HINT), b = silt_to_primitive(right, SILT_NO_HINT);
  if (!silt_is_string(a) && !silt_is_string(b)) return silt_operate(SILT_ADD, a, b);
  if (a == SILT_EMPTY || b == SILT_EMPTY) return silt_string_of(a == SILT_EMPTY ? b : a);
  const Value first = silt_part_of(a, SILT_NO_HINT);
  return silt_concat(&silt_global, 2, (Value[]){first, silt_part_of(b, SILT_NO_HINT)});
}

SILT_HOT static Value silt_plus_slowly(Value left, Value right) {
  if (SILT_LIKELY(silt_is_string(left) && silt_is_string(right)))
    return silt_join_two(silt_as_string(left), silt_as_string(right));
  return silt_plus_others(left, right);
}

// The bits of any other value than a number are those of a NaN, so one test serves for both operands.
SILT_INLINE Value silt_plus(Value a, Value b) {
  const double sum = silt_as_number(a) + silt_as_number(b);
  return SILT_LIKELY(sum == sum) ? silt_number(sum) : silt_plus_slowly(a, b);
}

// No other string is equal to such a one.
SILT_INLINE bool silt_is_character(Value pointer) {
  return silt_layout_at(pointer) == SILT_L_STRING && silt_as_string(pointer)->length == 1;
}

// For two pointers that differ.
SILT_HOT static bool silt_same_contents(Value a, Value b) {
  if (silt_layout_at(a) == SILT_L_STRING)
    return silt_layout_at(b) == SILT_L_STRING && silt_string_equal(a, b);
  return silt_is_bigint(a) && silt_is_bigint(b) && silt_big_operation(SILT_COMPARE, a, b) == silt_number(0);
}

SILT_INLINE bool silt_identical(Value a, Value b) {
  if (silt_is_number(a)) return silt_as_number(a) == silt_as_number(b);
  return a == b || (silt_is_pointer(a) && !silt_is_object(a) && silt_is_pointer(b) && !silt_is_character(a) &&
                    silt_as_string(a)->length == silt_as_string(b)->length && silt_same_contents(a, b));
}

// The bits of any other value are those of a NaN, which equals nothing. Only zero has two spellings.
SILT_INLINE bool silt_is_that_number(Value v, double x) {
  if (!__builtin_constant_p(x) || x != x) return silt_as_number(v) == x;
  return x == 0 ? (v - SILT_NUMBER_BIAS) << 1 == 0 : v == silt_number(x);
}

// For a literal of `length` units.
SILT_INLINE bool silt_is_that_text(Value v, Value literal, uint32_t length) {
  if (v == literal) return true;
  return silt_is_pointer(v) && silt_as_string(v)->length == length && silt_same_contents(literal, v);
}

// Negative, zero or positive as `<` orders the two, or NaN if it does not.
SILT_OUTLINED static double silt_order(Value left, Value right) {
  if (silt_is_string(left) && silt_is_string(right)) return silt_string_compare(left, right);
  const Value a = silt_to_primitive(left, SILT_NUMBER_HINT), b = silt_to_primitive(right, SILT_NUMBER_HINT);
  if (silt_is_string(a) && silt_is_string(b)) return silt_string_compare(a, b);
  if (silt_is_bigint(a) && silt_is_bigint(b)) return silt_as_number(silt_big_operation(SILT_COMPARE, a, b));
  if (silt_is_bigint(a) || silt_is_bigint(b))
    return silt_as_number(silt_call_hook(SILT_COMPARE_MIXED, 2, (Value[]){a, b}));
  const double x = silt_number_of(a), y = silt_number_of(b);
  return x == y ? 0 : x - y;
}

#define SILT_ORDERED(a, sign, b)               \
  (silt_as_number(a) sign silt_as_number(b) || \
   (SILT_UNLIKELY(isunordered(silt_as_number(a), silt_as_number(b))) && silt_order(a, b) sign 0))

SILT_OUTLINED static bool silt_similar(Value left, Value right) {
  if (silt_is_number(left) && silt_is_number(right)) return silt_as_number(left) == silt_as_number(right);
  if (silt_is_string(left) && silt_is_string(right)) return silt_string_equal(left, right);
  if (silt_is_nullish(left) || silt_is_nullish(right)) return silt_is_nullish(left) && silt_is_nullish(right);
  if (silt_is_object(left) && silt_is_object(right)) return left == right;
  const Value a = silt_to_primitive(left, SILT_NO_HINT), b = silt_to_primitive(right, SILT_NO_HINT);
  if (silt_is_nullish(a) || silt_is_nullish(b) || silt_is_symbol(a) || silt_is_symbol(b)) return a == b;
  return silt_order(a, b) == 0;
}

// For a `switch` whose cases are all small integers. Any other value matches none.
SILT_INLINE int64_t silt_case_of(Value v) {
  const double x = silt_as_number(v);
  return (double)silt_truncate(x) == x ? silt_truncate(x) : INT64_MIN;
}

// These stand for calls of the library's methods, in a program that cannot have replaced them.
SILT_INLINE bool silt_can_push(Value array) { return silt_is_plain(array) && !silt_has_inherited_index; }

SILT_INLINE Value silt_push(Value array, Value v) {
  silt_array_push(array, v);
  return silt_number(silt_as_array(array)->length);
}

SILT_INLINE bool silt_has_unit_at(Value text, int64_t index) {
  return SILT_LIKELY(silt_is_string(text) && (uint64_t)index < silt_as_string(text)->length);
}

SILT_INLINE Value silt_char_code_at(Value text, int64_t index) {
  const SiltString* const string = silt_as_string(text);
  return silt_number(string->wide ? ((uint16_t*)string->units)[index] : ((uint8_t*)string->units)[index]);
}

// The other case. `callee` is a hole if it has not been looked up.
SILT_OUTLINED static Value silt_call_deferred(Value callee, Value receiver, Value key, Value argument) {
  return silt_call(callee ? callee : silt_get_key(receiver, key), receiver, 1, &argument);
}
