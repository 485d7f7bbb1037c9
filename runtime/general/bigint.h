// Integers of any size. The library reads and writes their digits.

enum { SILT_LIMB_BITS = 32, SILT_MOST_LIMBS = 1 << 25 };

static inline bool silt_is_negative(const SiltBigInt* n) { return (int32_t)n->limbs[n->length - 1] < 0; }

static inline uint32_t silt_limb(const SiltBigInt* n, size_t i) {
  return i < n->length ? n->limbs[i] : silt_is_negative(n) ? UINT32_MAX : 0;
}

// Its limbs are zero.
static SiltBigInt* silt_new_bigint(size_t length) {
  if (length > SILT_MOST_LIMBS) silt_throw_range("Maximum BigInt size exceeded");
  const size_t size = (length < SILT_LEAST_LIMBS ? SILT_LEAST_LIMBS : length) * sizeof(uint32_t);
  SiltBigInt* const n = silt_new(sizeof *n + size);
  *n = (SiltBigInt){SILT_L_BIGINT, (uint32_t)length, memset(n + 1, 0, size)};
  return n;
}

// Drops the limbs that only repeat the sign.
static SiltBigInt* silt_trim_bigint(SiltBigInt* n) {
  while (n->length > 1 && n->limbs[n->length - 1] == (uint32_t)((int32_t)n->limbs[n->length - 2] >> 31))
    n->length--;
  for (size_t i = n->length; i < SILT_LEAST_LIMBS; i++) n->limbs[i] = silt_limb(n, i);
  return n->length == 1 && n->limbs[0] == 0 ? &silt_big_zero : n;
}

// Most are no wider than a hash or an id, and have room to spare in 128 bits.
static inline bool silt_is_small_bigint(const SiltBigInt* n) { return n->length < SILT_LEAST_LIMBS; }

static inline __int128 silt_small_bigint(const SiltBigInt* n) {
  __int128 value;
  memcpy(&value, n->limbs, sizeof value);
  return value;
}

static inline SiltBigInt* silt_bigint_of_small(__int128 value) {
  if (value == 0) return &silt_big_zero;
  const SiltWide bits = (SiltWide)(value ^ value >> 127);
  const uint32_t length = 1u + (bits >> 31 != 0) + (bits >> 63 != 0) + (bits >> 95 != 0);
  SiltBigInt* const n = silt_new(sizeof *n + sizeof value);
  *n = (SiltBigInt){SILT_L_BIGINT, length, memcpy(n + 1, &value, sizeof value)};
  return n;
}

// The operations that go limb by limb.
SILT_HOT static SiltBigInt* silt_combine(int operation, const SiltBigInt* a, const SiltBigInt* b) {
  if (silt_is_small_bigint(a) && silt_is_small_bigint(b)) {
    const __int128 x = silt_small_bigint(a), y = silt_small_bigint(b);
    return silt_bigint_of_small(operation == SILT_AND   ? x & y
                                : operation == SILT_OR  ? x | y
                                : operation == SILT_XOR ? x ^ y
                                : operation == SILT_ADD ? x + y
                                                        : x - y);
  }
  SiltBigInt* const result = silt_new_bigint((a->length > b->length ? a->length : b->length) + (size_t)1);
  uint64_t carry = operation == SILT_SUBTRACT;
  for (size_t i = 0; i < result->length; i++) {
    const uint32_t x = silt_limb(a, i), y = silt_limb(b, i);
    carry += (uint64_t)x + (operation == SILT_SUBTRACT ? ~y : y);
    result->limbs[i] = operation == SILT_AND   ? x & y
                       : operation == SILT_OR  ? x | y
                       : operation == SILT_XOR ? x ^ y
                                               : (uint32_t)carry;
    carry >>= SILT_LIMB_BITS;
  }
  return silt_trim_bigint(result);
}

static SiltBigInt* silt_negated_if(bool negates, SiltBigInt* n) {
  return negates ? silt_combine(SILT_SUBTRACT, &silt_big_zero, n) : n;
}

static inline SiltBigInt* silt_magnitude(SiltBigInt* n) { return silt_negated_if(silt_is_negative(n), n); }

// To the left, or to the right if `bits` is negative.
static SiltBigInt* silt_shift_bigint(const SiltBigInt* n, int64_t bits) {
  if (n == &silt_big_zero) return &silt_big_zero;
  if (silt_is_small_bigint(n) && bits <= 0 && bits > -128)
    return silt_bigint_of_small(silt_small_bigint(n) >> -bits);
  const int64_t limbs = bits >> 5, length = n->length + limbs + 1;
  SiltBigInt* const result = silt_new_bigint(length > 1 ? (size_t)length : 1);
  for (int64_t i = 0; i < result->length; i++) {
    const uint64_t high = i >= limbs ? silt_limb(n, (size_t)(i - limbs)) : 0;
    const uint64_t low = i > limbs ? silt_limb(n, (size_t)(i - limbs - 1)) : 0;
    result->limbs[i] = (uint32_t)((high << SILT_LIMB_BITS | low) << (bits & 31) >> SILT_LIMB_BITS);
  }
  return silt_trim_bigint(result);
}

static SiltBigInt* silt_multiply_bigints(SiltBigInt* left, SiltBigInt* right) {
  if (left->length + right->length <= SILT_LEAST_LIMBS)
    return silt_bigint_of_small(silt_small_bigint(left) * silt_small_bigint(right));
  const SiltBigInt *const a = silt_magnitude(left), *const b = silt_magnitude(right);
  SiltBigInt* const product = silt_new_bigint((size_t)a->length + b->length);
  for (size_t i = 0; i < a->length; i++) {
    uint64_t carry = 0;
    for (size_t k = 0; k < b->length; k++, carry >>= SILT_LIMB_BITS) {
      carry += (uint64_t)a->limbs[i] * b->limbs[k] + product->limbs[i + k];
      product->limbs[i + k] = (uint32_t)carry;
    }
    product->limbs[i + b->length] = (uint32_t)carry;
  }
  return silt_negated_if(silt_is_negative(left) != silt_is_negative(right), silt_trim_bigint(product));
}

// Adds `factor` times the `size` limbs of `divisor` to `rest`, which has one more.
static void silt_add_multiple(uint32_t* rest, const uint32_t* divisor, size_t size, int64_t factor) {
  __int128 carry = 0;
  for (size_t i = 0; i <= size; i++, carry >>= SILT_LIMB_BITS) {
    carry += (__int128)factor * (i < size ? divisor[i] : 0) + rest[i];
    rest[i] = (uint32_t)carry;
  }
}

// Long division. With the divisor's top bit set, the digit that its top limb suggests is at most two too
// large (Knuth, The Art of Computer Programming, 4.3.1).
static SiltBigInt* silt_divide_bigints(SiltBigInt* left, SiltBigInt* right, bool wants_rest) {
  if (right == &silt_big_zero) silt_throw_range("Division by zero");
  const SiltBigInt* divisor = silt_magnitude(right);
  const size_t size = divisor->length - (divisor->limbs[divisor->length - 1] == 0);
  const int shift = __builtin_clz(divisor->limbs[size - 1]);
  divisor = silt_shift_bigint(divisor, shift);
  const SiltBigInt* const dividend = silt_shift_bigint(silt_magnitude(left), shift);
  SiltBigInt* const rest = silt_new_bigint((dividend->length > size ? dividend->length : size) + 1);
  memcpy(rest->limbs, dividend->limbs, dividend->length * sizeof(uint32_t));
  SiltBigInt* const quotient = silt_new_bigint(rest->length - size + 1);
  for (size_t at = rest->length - size; at-- > 0;) {
    uint32_t* const part = rest->limbs + at;
    int64_t digit =
        (int64_t)(((uint64_t)part[size] << SILT_LIMB_BITS | part[size - 1]) / divisor->limbs[size - 1]);
    if (digit > UINT32_MAX) digit = UINT32_MAX;
    silt_add_multiple(part, divisor->limbs, size, -digit);
    for (; part[size] != 0; digit--) silt_add_multiple(part, divisor->limbs, size, 1);
    quotient->limbs[at] = (uint32_t)digit;
  }
  if (wants_rest)
    return silt_negated_if(silt_is_negative(left), silt_shift_bigint(silt_trim_bigint(rest), -shift));
  return silt_negated_if(silt_is_negative(left) != silt_is_negative(right), silt_trim_bigint(quotient));
}

// Exact if the number fits in 53 bits, and otherwise beyond that.
static double silt_bigint_estimate(Value v) {
  const SiltBigInt* const n = silt_as_bigint(v);
  if (n->length > 2) return silt_is_negative(n) ? -0x1p62 : 0x1p62;
  return (double)(int64_t)((uint64_t)silt_limb(n, 1) << SILT_LIMB_BITS | n->limbs[0]);
}

static Value silt_bigint_from(double whole);

static SiltBigInt* silt_raise_bigint(SiltBigInt* base, SiltBigInt* exponent) {
  if (silt_is_negative(exponent)) silt_throw_range("Exponent must be non-negative");
  const double bits = silt_bigint_estimate((Value)exponent) * log2(fabs(silt_bigint_estimate((Value)base)));
  if (bits > (double)SILT_MOST_LIMBS * SILT_LIMB_BITS) silt_throw_range("Maximum BigInt size exceeded");
  SiltBigInt* power = silt_as_bigint(silt_bigint_from(1));
  for (size_t bit = (size_t)exponent->length * SILT_LIMB_BITS; bit-- > 0;) {
    power = silt_multiply_bigints(power, power);
    if (exponent->limbs[bit / SILT_LIMB_BITS] >> bit % SILT_LIMB_BITS & 1)
      power = silt_multiply_bigints(power, base);
  }
  return power;
}

static int silt_compare_bigints(const SiltBigInt* a, const SiltBigInt* b) {
  if (silt_is_negative(a) != silt_is_negative(b)) return silt_is_negative(a) ? -1 : 1;
  for (size_t i = a->length > b->length ? a->length : b->length; i-- > 0;) {
    if (silt_limb(a, i) != silt_limb(b, i)) return silt_limb(a, i) < silt_limb(b, i) ? -1 : 1;
  }
  return 0;
}

static Value silt_operate_on_bigints(int operation, Value left, Value right) {
  SiltBigInt *const a = silt_as_bigint(left), *const b = silt_as_bigint(right);
  switch (operation) {
    case SILT_MULTIPLY: return (Value)silt_multiply_bigints(a, b);
    case SILT_DIVIDE:
    case SILT_REMAINDER: return (Value)silt_divide_bigints(a, b, operation == SILT_REMAINDER);
    case SILT_POWER: return (Value)silt_raise_bigint(a, b);
    case SILT_SHIFT_LEFT: return (Value)silt_shift_bigint(a, silt_to_integer(silt_bigint_estimate(right)));
    case SILT_SHIFT_RIGHT: return (Value)silt_shift_bigint(a, -silt_to_integer(silt_bigint_estimate(right)));
    case SILT_SHIFT_UNSIGNED: silt_throw_type("BigInts have no unsigned right shift, use >> instead");
    case SILT_COMPARE: return silt_number(silt_compare_bigints(a, b));
    default: return (Value)silt_combine(operation, a, b);
  }
}

static Value silt_bigint_from(double whole) {
  silt_big_operation = silt_operate_on_bigints;
  const int excess = fabs(whole) < 0x1p62 ? 0 : ilogb(whole) - 61;
  const uint64_t bits = (uint64_t)(int64_t)ldexp(whole, -excess);
  SiltBigInt* const n = silt_new_bigint(2);
  n->limbs[0] = (uint32_t)bits;
  n->limbs[1] = (uint32_t)(bits >> SILT_LIMB_BITS);
  return (Value)(excess ? silt_shift_bigint(n, excess) : silt_trim_bigint(n));
}
