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
