// The compression function of SHA-512 (FIPS 180-4, 6.4.2). Words are stored most significant byte first.

static inline uint64_t silt_word_at(Value bytes, int64_t at) {
  return __builtin_bswap64(silt_load((char*)silt_as_typed(bytes)->data + at, 8));
}
static inline uint64_t silt_turned(uint64_t x, int bits) { return x >> bits | x << (64 - bits); }

static void silt_mix_sha512(Value state, Value block, int64_t at, Value constants) {
  uint64_t w[80], v[8];
  for (int i = 0; i < 8; i++) v[i] = silt_word_at(state, 8 * i);
  for (int i = 0; i < 16; i++) w[i] = silt_word_at(block, at + 8 * i);
  for (int i = 16; i < 80; i++) {
    const uint64_t early = silt_turned(w[i - 15], 1) ^ silt_turned(w[i - 15], 8) ^ w[i - 15] >> 7;
    const uint64_t late = silt_turned(w[i - 2], 19) ^ silt_turned(w[i - 2], 61) ^ w[i - 2] >> 6;
    w[i] = w[i - 16] + early + w[i - 7] + late;
  }
  for (int i = 0; i < 80; i++) {
    const uint64_t first = v[7] + (silt_turned(v[4], 14) ^ silt_turned(v[4], 18) ^ silt_turned(v[4], 41)) +
                           ((v[4] & v[5]) ^ (~v[4] & v[6])) + silt_word_at(constants, 8 * i) + w[i];
    const uint64_t second = (silt_turned(v[0], 28) ^ silt_turned(v[0], 34) ^ silt_turned(v[0], 39)) +
                            ((v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]));
    memmove(v + 1, v, 7 * sizeof *v);
    v[4] += first;
    v[0] = first + second;
  }
  for (int i = 0; i < 8; i++) v[i] = __builtin_bswap64(v[i] + silt_word_at(state, 8 * i));
  memcpy(silt_as_typed(state)->data, v, sizeof v);
}
