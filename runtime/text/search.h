// Finding one string in another. Positions may be out of range.

static inline bool silt_matches_at(const SiltString* s, size_t at, const SiltString* part) {
  if (SILT_LIKELY(s->wide == part->wide)) {
    return silt_same_bytes((char*)s->units + (at << s->wide), part->units, (size_t)part->length << s->wide);
  }
  for (size_t i = 0; i < part->length; i++) {
    if (silt_unit(s, at + i) != silt_unit(part, i)) return false;
  }
  return true;
}

static inline bool silt_starts_with(Value s, Value part, int64_t at) {
  at = silt_clamp(at, silt_string_length(s));
  return at + silt_string_length(part) <= silt_string_length(s) &&
         silt_matches_at(silt_as_string(s), (size_t)at, silt_as_string(part));
}

static inline bool silt_ends_with(Value s, Value part, int64_t end) {
  const int64_t at = silt_clamp(end, silt_string_length(s)) - silt_string_length(part);
  return at >= 0 && silt_matches_at(silt_as_string(s), (size_t)at, silt_as_string(part));
}

// The C library has it, but declares it only for GNU programs.
void* memmem(const void* text, size_t text_size, const void* part, size_t part_size);

SILT_OUTLINED static int64_t silt_search(const SiltString* s, const SiltString* part, size_t from) {
  if (part->length > s->length - from || part->wide > s->wide) return -1;
  if (!s->wide) {
    const char* const found = memmem((char*)s->units + from, s->length - from, part->units, part->length);
    return found ? found - (char*)s->units : -1;
  }
  for (size_t at = from; at + part->length <= s->length; at++) {
    if (silt_matches_at(s, at, part)) return (int64_t)at;
  }
  return -1;
}

static inline int64_t silt_index_of(Value text, Value wanted, int64_t from) {
  const SiltString* const s = silt_as_string(text);
  from = silt_clamp(from, s->length);
  // A character among a few is found sooner without a call.
  if (wanted - SILT_CHAR(0) < 256 * sizeof(SiltCharacter) && !s->wide && s->length - from <= 16) {
    const uint8_t unit = (uint8_t)((wanted - SILT_CHAR(0)) / sizeof(SiltCharacter));
    for (; from < s->length; from++) {
      if (((const uint8_t*)s->units)[from] == unit) return from;
    }
    return -1;
  }
  return silt_search(s, silt_as_string(wanted), (size_t)from);
}

static int64_t silt_last_index_of(Value s, Value part, int64_t from) {
  const int64_t last = silt_string_length(s) - silt_string_length(part);
  int64_t at = last < 0 ? -1 : silt_clamp(from, last);
  while (at >= 0 && !silt_matches_at(silt_as_string(s), (size_t)at, silt_as_string(part))) at--;
  return at;
}
