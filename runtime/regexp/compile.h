// Compiles a pattern. Each function that reads a part tells whether that part can match the empty string.

// After `<`: Identifier `>`
SILT_RARE static Value silt_group_name(SiltPatternReader* r) {
  const bool was_unicode = r->is_unicode;
  SiltBuilder name = {r->arena};
  r->is_unicode = true;
  do {
    const int32_t code = silt_pattern_ended(r)          ? -1
                         : silt_pattern_takes(r, "\\u") ? silt_unicode_escape(r)
                                                        : silt_pattern_next(r);
    const uint32_t digit = silt_digit_value((uint32_t)code);
    const bool is_letter = code > 127 || code == '_' || code == '$' ||
                           (code > 0 && digit < 36 && (digit >= 10 || name.length > 0));
    if (!is_letter) silt_pattern_error(r, "Invalid capture group name");
    silt_put_code_point(&name, (uint32_t)code);
  } while (!silt_pattern_takes(r, ">"));
  r->is_unicode = was_unicode;
  return silt_finish(&name, r->arena);
}

// Zero if no group has the name.
SILT_RARE static int32_t silt_group_called(const SiltArray* names, Value name) {
  int32_t group = (int32_t)names->length;
  while (group > 0 && !silt_string_equal(names->items[group - 1], name)) group--;
  return group;
}

// A reference may come before its group, so the groups are found first.
SILT_RARE static void silt_find_groups(SiltPatternReader* r) {
  const Value names = silt_array(r->arena, 0, NULL);
  r->names = silt_as_array(names);
  for (int depth = 0; !silt_pattern_ended(r);) {
    const uint32_t mark = silt_unit(r->source, r->at++);
    r->at += mark == '\\';
    depth += mark == '[' && (depth == 0 || r->has_set_notation) ? 1 : mark == ']' && depth > 0 ? -1 : 0;
    if (mark != '(' || depth > 0 || silt_pattern_takes(r, "?<=") || silt_pattern_takes(r, "?<!")) continue;
    if (silt_pattern_takes(r, "?<")) {
      const Value name = silt_group_name(r);
      if (silt_group_called(r->names, name)) silt_pattern_error(r, "Duplicate capture group name");
      silt_array_push(names, name);
      r->has_names = true;
    } else if (silt_pattern_peek(r) != '?') {
      silt_array_push(names, SILT_EMPTY);
    }
  }
  r->at = 0;
}

static bool silt_read_choice(SiltPatternReader* r);

SILT_RARE static bool silt_read_enclosed(SiltPatternReader* r) {
  silt_check_stack();
  const bool may_be_empty = silt_read_choice(r);
  if (!silt_pattern_takes(r, ")")) silt_pattern_error(r, "Unterminated group");
  return may_be_empty;
}

// After `(?=`, `(?!`, `(?<=` or `(?<!`: Choice `)`
SILT_RARE static void silt_read_look(SiltPatternReader* r, bool is_backward) {
  const bool was_backward = r->is_backward;
  const size_t start = r->code.length;
  SILT_STEP(r, SILT_RE_LOOK, silt_unit(r->source, r->at - 1) == '=', 0);
  r->is_backward = is_backward;
  silt_read_enclosed(r);
  r->is_backward = was_backward;
  SILT_STEP(r, SILT_RE_MATCH);
  r->code.words[start + 2] = (int32_t)(r->code.length - start);
}

// After `(`: (`?:` | `?<` Name `>`)? Choice `)`
SILT_RARE static bool silt_read_group(SiltPatternReader* r) {
  if (silt_pattern_takes(r, "?:")) return silt_read_enclosed(r);
  if (silt_pattern_takes(r, "?<")) {
    silt_group_name(r);
  } else if (silt_pattern_takes(r, "?")) {
    silt_pattern_error(r, "Invalid group");
  }
  const int32_t group = ++r->groups;
  SILT_STEP(r, SILT_RE_SAVE, 2 * group + r->is_backward);
  const bool may_be_empty = silt_read_enclosed(r);
  SILT_STEP(r, SILT_RE_SAVE, 2 * group + !r->is_backward);
  return may_be_empty;
}

// After a backslash: Digits | `k<` Name `>`. Zero, with nothing taken, for other escapes.
SILT_RARE static int32_t silt_read_reference(SiltPatternReader* r) {
  const size_t start = r->at;
  if ((r->is_unicode || r->has_names) && silt_pattern_takes(r, "k")) {
    if (!silt_pattern_takes(r, "<")) silt_pattern_error(r, "Invalid named reference");
    const int32_t group = silt_group_called(r->names, silt_group_name(r));
    if (group == 0) silt_pattern_error(r, "Invalid named capture referenced");
    return group;
  }
  const int32_t group = silt_pattern_peek(r) == '0' ? -1 : silt_pattern_digits(r, 10, 1, SIZE_MAX);
  if (group > 0 && (uint32_t)group <= r->names->length) return group;
  r->at = start;
  return 0;
}

// `*` | `+` | `?` | `{` Digits (`,` Digits?)? `}`. False, with nothing taken, if there is none.
SILT_RARE static bool silt_read_bounds(SiltPatternReader* r, int32_t* least, int32_t* most) {
  const size_t start = r->at;
  const uint32_t mark = silt_pattern_peek(r);
  *least = mark == '+';
  *most = mark == '?' ? 1 : SILT_UNBOUNDED;
  if (!silt_is_among(mark, "*+?{")) return false;
  r->at++;
  if (mark != '{') return true;
  *least = *most = silt_pattern_digits(r, 10, 1, SIZE_MAX);
  if (silt_pattern_takes(r, ",")) *most = silt_pattern_digits(r, 10, 1, SIZE_MAX);
  if (*most < 0) *most = SILT_UNBOUNDED;
  if (*least >= 0 && silt_pattern_takes(r, "}")) return true;
  if (r->is_unicode) silt_pattern_error(r, "Incomplete quantifier");
  r->at = start;
  return false;
}

// A character, a class, a group or a reference.
SILT_RARE static bool silt_read_atom(SiltPatternReader* r) {
  static int32_t line_ends[] = {'\n', '\n' + 1, '\r', '\r' + 1, 0x2028, 0x202a};
  if (silt_pattern_takes(r, "(")) return silt_read_group(r);
  SiltWordList set = {0};
  int32_t least, most;
  if (silt_read_bounds(r, &least, &most)) silt_pattern_error(r, "Nothing to repeat");
  if (r->is_unicode && silt_is_among(silt_pattern_peek(r), "]}"))
    silt_pattern_error(r, "Lone quantifier brackets");
  if (silt_pattern_takes(r, "[")) {
    set = silt_read_class(r);
  } else if (silt_pattern_takes(r, ".")) {
    set = silt_complement(r->arena, (SiltWordList){line_ends, r->dot_takes_all ? 0 : SILT_COUNT(line_ends)});
  } else {
    const bool is_escape = silt_pattern_takes(r, "\\");
    const int32_t group = is_escape ? silt_read_reference(r) : 0;
    if (group > 0) {
      SILT_STEP(r, SILT_RE_REFERENCE, group, r->is_backward);
      return true;
    }
    if (!is_escape || !silt_class_escape(r, &set)) {
      const int32_t code = is_escape ? silt_character_escape(r, false) : silt_pattern_next(r);
      set = silt_with_range(r->arena, set, code, code);
    }
    set = silt_with_pattern_cases(r, set);
  }
  if (r->is_backward) SILT_STEP(r, SILT_RE_BACK);
  if (set.length == 2 && set.words[1] == set.words[0] + 1) {
    SILT_STEP(r, SILT_RE_CHAR, set.words[0]);
  } else {
    silt_put_set_step(r, set);
  }
  return false;
}

// Makes the code from `start` on repeat. `groups` came before it.
SILT_RARE static void silt_repeat_code(SiltPatternReader* r, size_t start, int32_t groups, bool may_be_empty,
                                       int32_t least, int32_t most, bool is_greedy) {
  const int32_t* const first = r->code.words + start;
  const bool is_one_step = start < r->code.length && start + silt_step_size(first) == r->code.length;
  if (is_greedy && is_one_step && (first[0] == SILT_RE_CHAR || first[0] == SILT_RE_SET)) {
    if (first[0] == SILT_RE_CHAR) {
      r->code.length = start;
      silt_put_set_step(r, silt_with_range(r->arena, (SiltWordList){0}, first[1], first[1]));
    }
    return SILT_STEP_AT(r, start, SILT_RE_RUN, least, most);
  }
  if (r->groups > groups && most > 1)
    SILT_STEP_AT(r, start, SILT_RE_CLEAR, 2 * groups + 2, 2 * r->groups + 2);
  if (!may_be_empty && least <= 1 && (most == 1 || most == SILT_UNBOUNDED)) {
    if (most > 1)
      SILT_STEP(r, is_greedy ? SILT_RE_TRY_JUMP : SILT_RE_TRY_NEXT, -(int32_t)(r->code.length - start));
    if (least == 0)
      SILT_STEP_AT(r, start, is_greedy ? SILT_RE_TRY_NEXT : SILT_RE_TRY_JUMP,
                   (int32_t)(r->code.length - start) + 2);
    return;
  }
  const int32_t counter = r->registers;
  r->registers += 2;
  SILT_STEP_AT(r, start, SILT_RE_SAVE, counter + 1);
  const int32_t size = (int32_t)(r->code.length - start);
  SILT_STEP(r, SILT_RE_AGAIN, counter, least, -size - SILT_REPEAT_SIZE);
  SILT_STEP_AT(r, start, SILT_RE_REPEAT, counter, least, most,
               (int32_t)(r->code.length - start) + SILT_REPEAT_SIZE, is_greedy);
  SILT_STEP_AT(r, start, SILT_RE_CLEAR, counter, counter + 1);
}

// Assertion | Atom (Bounds `?`?)?
SILT_RARE static bool silt_read_term(SiltPatternReader* r) {
  const size_t start = r->code.length;
  const int32_t groups = r->groups;
  bool may_be_empty = true, may_repeat = false;
  if (silt_pattern_takes(r, "^")) {
    SILT_STEP(r, SILT_RE_START, r->is_multiline);
  } else if (silt_pattern_takes(r, "$")) {
    SILT_STEP(r, SILT_RE_END, r->is_multiline);
  } else if (silt_pattern_takes(r, "\\b") || silt_pattern_takes(r, "\\B")) {
    SILT_STEP(r, SILT_RE_BOUNDARY, silt_unit(r->source, r->at - 1) == 'b');
  } else if (silt_pattern_takes(r, "(?<=") || silt_pattern_takes(r, "(?<!")) {
    silt_read_look(r, true);
  } else if (silt_pattern_takes(r, "(?=") || silt_pattern_takes(r, "(?!")) {
    silt_read_look(r, false);
    may_repeat = !r->is_unicode;
  } else {
    may_be_empty = silt_read_atom(r);
    may_repeat = true;
  }
  int32_t least, most;
  if (!may_repeat || !silt_read_bounds(r, &least, &most)) return may_be_empty;
  if (least > most) silt_pattern_error(r, "numbers out of order in {} quantifier");
  silt_repeat_code(r, start, groups, may_be_empty, least, most, !silt_pattern_takes(r, "?"));
  return may_be_empty || least == 0;
}

// Term*. Backwards, each term's code goes before that of the earlier ones.
SILT_RARE static bool silt_read_sequence(SiltPatternReader* r) {
  const size_t start = r->code.length;
  bool may_be_empty = true;
  while (!silt_pattern_ended(r) && !silt_is_among(silt_pattern_peek(r), "|)")) {
    const size_t before = r->code.length;
    may_be_empty &= silt_read_term(r);
    const size_t size = r->code.length - before;
    if (!r->is_backward || size == 0) continue;
    int32_t* const gap = silt_insert_words(r->arena, &r->code, start, size);
    r->code.length -= size;
    memcpy(gap, r->code.words + r->code.length, size * sizeof *gap);
  }
  return may_be_empty;
}

// Sequence (`|` Sequence)*
SILT_RARE static bool silt_read_choice(SiltPatternReader* r) {
  SiltWordList exits = {0};
  size_t start = r->code.length;
  bool may_be_empty = silt_read_sequence(r);
  while (silt_pattern_takes(r, "|")) {
    SILT_STEP(r, SILT_RE_JUMP, 0);
    SILT_STEP_AT(r, start, SILT_RE_TRY_NEXT, (int32_t)(r->code.length - start) + 2);
    start = r->code.length;
    silt_add_word(r->arena, &exits, (int32_t)start - 2);
    may_be_empty |= silt_read_sequence(r);
  }
  for (size_t i = 0; i < exits.length; i++)
    r->code.words[exits.words[i] + 1] = (int32_t)r->code.length - exits.words[i];
  return may_be_empty;
}

SILT_RARE static SiltPatternReader silt_pattern_reader(Arena* arena, Value source, Value flags) {
  const char* const letters = silt_to_utf8(arena, flags, NULL);
  SiltPatternReader r = {.arena = arena,
                         .source = silt_as_string(source),
                         .flags = flags,
                         .is_unicode = strpbrk(letters, "uv"),
                         .has_set_notation = strchr(letters, 'v'),
                         .ignores_case = strchr(letters, 'i'),
                         .is_multiline = strchr(letters, 'm'),
                         .dot_takes_all = strchr(letters, 's')};
  silt_find_groups(&r);
  r.registers = 2 * (int32_t)r.names->length + 2;
  return r;
}

static Value silt_pattern_names(Arena* arena, Value source, Value flags) {
  return (Value)silt_pattern_reader(arena, source, flags).names;
}

SILT_RARE static Value silt_compile_with(Arena* arena, Value source, Value flags,
                                         bool (*find_property)(Arena*, const char*, SiltWordList*)) {
  Arena scratch;
  silt_open(&scratch, "library");
  SiltPatternReader r = silt_pattern_reader(&scratch, source, flags);
  r.find_property = find_property;
  silt_read_choice(&r);
  if (!silt_pattern_ended(&r)) silt_pattern_error(&r, "Unmatched ')'");
  SILT_STEP(&r, SILT_RE_MATCH);
  SiltPattern head = {-1, r.groups, r.registers, r.is_unicode, r.ignores_case};
  silt_add_guards(&r, &head);
  const size_t size = r.code.length * sizeof(int32_t);
  SiltString* const compiled = silt_new_string(arena, (sizeof(SiltPattern) + size) / 2, true);
  SiltPattern* const pattern = compiled->units;
  *pattern = head;
  memcpy(pattern->code, r.code.words, size);
  silt_close(&scratch);
  return (Value)compiled;
}

// Only this one links the tables of Unicode's properties.
static Value silt_compile_pattern(Arena* arena, Value source, Value flags) {
  return silt_compile_with(arena, source, flags, silt_property_set);
}

static Value silt_compile_plain_pattern(Arena* arena, Value source, Value flags) {
  return silt_compile_with(arena, source, flags, NULL);
}
