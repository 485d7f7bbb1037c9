// What the library makes of the last match of a regular expression.

SILT_OUTLINED static Value silt_captures(Value compiled, Value text) {
  const Value captures = silt_array(&silt_global, silt_group_count(compiled) + 1, NULL);
  for (uint32_t group = 0; group < silt_as_array(captures)->length; group++) {
    const int64_t start = silt_capture(2 * group);
    silt_as_array(captures)->items[group] =
        start < 0 ? SILT_UNDEFINED : silt_substring(&silt_global, text, start, silt_capture(2 * group + 1));
  }
  return captures;
}

// Gives the captures their `index`, `input` and `groups`.
static void silt_label_match(Value captures, Value text, Value groups) {
  static SiltString keys[] = {SILT_WORD("index"), SILT_WORD("input"), SILT_WORD("groups")};
  SiltCache* const cache = &silt_own_caches[SILT_MATCH_CACHE];
  if (SILT_UNLIKELY(!cache->shape)) {
    cache->shape = silt_holder(captures)->shape;
    for (size_t i = 0; i < SILT_COUNT(keys); i++)
      cache->shape = silt_next_shape(cache->shape, (Value)&keys[i], SILT_PLAIN, true);
  }
  SiltHolder* const holder = silt_new_holder(cache->shape);
  holder->object.slots =
      silt_copy_environment((Value[]){silt_number((double)silt_capture(0)), text, groups}, SILT_COUNT(keys));
  holder->object.capacity = SILT_COUNT(keys);
  silt_as_array(captures)->arena = (Arena*)holder;
}

static inline bool silt_match_noted(Value compiled, Value text, int64_t from, bool is_sticky) {
  if (!silt_match(compiled, text, from, is_sticky)) return false;
  silt_roots.last_pattern = compiled;
  silt_roots.last_subject = text;
  silt_roots.last_match_start = silt_capture(0);
  return true;
}

SILT_RARE static Value silt_last_group(int64_t group) {
  if (!silt_roots.last_pattern) return SILT_EMPTY;
  silt_match(silt_roots.last_pattern, silt_roots.last_subject, silt_roots.last_match_start, true);
  const Value text = silt_array_get(silt_captures(silt_roots.last_pattern, silt_roots.last_subject), group);
  return text == SILT_UNDEFINED ? SILT_EMPTY : text;
}
