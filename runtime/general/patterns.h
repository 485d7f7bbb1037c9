// What the library makes of the last match of a regular expression.

SILT_HOT static Value silt_captures(Value compiled, Value text) {
  const Value captures = silt_array(&silt_global, silt_group_count(compiled) + 1, NULL);
  for (uint32_t group = 0; group < silt_as_array(captures)->length; group++) {
    const int64_t start = silt_capture(2 * group);
    silt_as_array(captures)->items[group] =
        start < 0 ? SILT_UNDEFINED : silt_substring(&silt_global, text, start, silt_capture(2 * group + 1));
  }
  return captures;
}

// Gives the captures their `index`, `input` and `groups`.
SILT_HOT static void silt_label_match(Value captures, Value text, Value groups) {
  static SiltString keys[] = {SILT_WORD("index"), SILT_WORD("input"), SILT_WORD("groups")};
  SiltWay* const cache = &silt_own_caches[SILT_MATCH_CACHE].first;
  if (SILT_UNLIKELY(!cache->shape)) {
    cache->shape = silt_holder(captures)->shape;
    for (size_t i = 0; i < SILT_COUNT(keys); i++)
      cache->shape = silt_next_shape(cache->shape, (Value)&keys[i], SILT_PLAIN, true);
  }
  const Value values[] = {silt_number((double)silt_capture(0)), text, groups};
  SiltHolder* const holder = silt_new(sizeof *holder + sizeof values);
  *holder = (SiltHolder){.object = {.layout = SILT_L_OBJECT,
                                    .capacity = SILT_COUNT(keys),
                                    .shape = cache->shape,
                                    .slots = memcpy(holder + 1, values, sizeof values)},
                         .item_attributes = SILT_PLAIN};
  silt_as_array(captures)->arena = (Arena*)holder;
}

// `from` is any `lastIndex`.
SILT_HOT static bool silt_match_noted(Value compiled, Value text, int64_t from, bool is_sticky) {
  if (from > silt_string_length(text) || !silt_match(compiled, text, from < 0 ? 0 : from, is_sticky))
    return false;
  silt_roots.last_pattern = compiled;
  silt_roots.last_subject = text;
  silt_roots.last_match_start = silt_capture(0);
  return true;
}

// The texts of all matches of a global pattern that is not sticky.
SILT_OUTLINED static Value silt_all_matches(Value compiled, Value text) {
  const bool is_unicode = ((const SiltPattern*)silt_as_string(compiled)->units)->is_unicode;
  Value matches = SILT_NULL;
  for (int64_t from = 0; silt_match_noted(compiled, text, from, false);) {
    const int64_t start = silt_capture(0), end = silt_capture(1);
    if (matches == SILT_NULL) matches = silt_rest(0, NULL, 0);
    silt_array_push(matches, silt_substring(&silt_global, text, start, end));
    const bool is_pair =
        is_unicode && end < silt_string_length(text) && silt_code_point_at(text, end) > 0xffff;
    from = start < end ? end : end + 1 + is_pair;
  }
  return matches;
}

SILT_RARE static Value silt_last_group(int64_t group) {
  if (!silt_roots.last_pattern) return SILT_EMPTY;
  silt_match(silt_roots.last_pattern, silt_roots.last_subject, silt_roots.last_match_start, true);
  const Value text = silt_array_get(silt_captures(silt_roots.last_pattern, silt_roots.last_subject), group);
  return text == SILT_UNDEFINED ? SILT_EMPTY : text;
}
