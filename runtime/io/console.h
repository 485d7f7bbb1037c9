// console.log and its kin.

static int64_t silt_console_indent;

static void silt_console_group(int64_t levels) {
  silt_console_indent = silt_clamp(silt_console_indent + 2 * levels, INT32_MAX);
}

static void silt_write(int64_t descriptor, Value text) {
  silt_begin_output((int)descriptor);
  silt_output_text(silt_as_string(text));
  silt_end_output();
}

SILT_RARE static void silt_output_indented(const SiltString* s) {
  for (size_t i = 0, start = 0; i <= s->length; i++) {
    if (i < s->length && silt_unit(s, i) != '\n') continue;
    for (int64_t k = 0; k < silt_console_indent; k++) silt_output_text(silt_as_string(SILT_CHAR(' ')));
    const size_t end = i + (i < s->length);
    silt_output_text(&(SiltString){SILT_L_STRING, (uint32_t)(end - start),
                                   (char*)s->units + (start << s->wide), 0, s->wide});
    start = end;
  }
}

SILT_OUTLINED static void silt_print_line(int64_t descriptor, const SiltString* line) {
  silt_begin_output((int)descriptor);
  silt_console_indent > 0 ? silt_output_indented(line) : silt_output_text(line);
  silt_output_text(silt_as_string(SILT_CHAR('\n')));
  silt_end_output();
}

SILT_OUTLINED static void silt_log_primitive(int64_t descriptor, Value v) {
  SiltSpelling room;
  silt_print_line(descriptor,
                  v == silt_number(-0.0) ? &(SiltString){SILT_L_STRING, 2, "-0"} : silt_text_of(v, &room));
}

SILT_RARE static void silt_put_argument(SiltBuilder* b, Value v, int64_t most_depth) {
  if (silt_is_string(v)) return silt_put_primitive(b, v);
  silt_put_inspected(b, v, silt_show_options(most_depth));
}

// Writes `v` for a placeholder such as %d.
SILT_RARE static void silt_put_converted(SiltBuilder* b, uint32_t letter, Value v) {
  if (letter == 's') return silt_put_argument(b, v, 0);
  if (letter == 'o')
    return silt_put_inspected(b, v, (SiltShowOptions){4, SILT_SHOWN_ITEMS, SILT_LINE_WIDTH, true});
  if (letter == 'O') return silt_put_inspected(b, v, silt_show_options(2));
  if (letter == 'j')
    return silt_has_json(v) ? silt_put_json(b, v, SILT_EMPTY, NULL) : silt_put(b, "undefined");
  if (letter == 'c') return;
  if (!silt_is_primitive(v)) return silt_put(b, "NaN");
  const Value text = silt_concat(b->arena, 1, &v);
  silt_put_inspected(b,
                     silt_number(letter == 'd'   ? silt_to_number(v)
                                 : letter == 'i' ? silt_parse_int(text, 0)
                                                 : silt_parse_float(text)),
                     silt_show_options(0));
}

// The first argument may have placeholders for the next ones. The rest follow, each after a space.
SILT_RARE static void silt_put_arguments(SiltBuilder* b, Value arguments) {
  const int64_t count = silt_as_array(arguments)->length;
  int64_t next = count > 1 && silt_is_string(silt_array_get(arguments, 0));
  const SiltString* const format = silt_as_string(next ? silt_array_get(arguments, 0) : SILT_EMPTY);
  size_t copied = 0;
  for (int64_t at = 0;
       (at = silt_search(format, silt_as_string(SILT_CHAR('%')), (size_t)at)) >= 0 && at + 1 < format->length;
       at += 2) {
    const uint32_t letter = silt_unit(format, (size_t)at + 1);
    if (letter != '%' && (next == count || letter > 127 || !memchr("sdifjoOc", (int)letter, 8))) continue;
    silt_put_range(b, format, copied, (size_t)at);
    letter == '%' ? silt_put_unit(b, '%') : silt_put_converted(b, letter, silt_array_get(arguments, next++));
    copied = (size_t)at + 2;
  }
  silt_put_range(b, format, copied, format->length);
  for (; next < count; next++) {
    if (next > 0) silt_put_unit(b, ' ');
    silt_put_argument(b, silt_array_get(arguments, next), 2);
  }
}

SILT_RARE static Value silt_format_arguments(Arena* arena, Value arguments) {
  SiltBuilder b = {arena};
  silt_put_arguments(&b, arguments);
  return silt_finish(&b, arena);
}

// `arguments` is an array.
SILT_RARE static void silt_log(int64_t descriptor, Value arguments) {
  Arena scratch;
  silt_open(&scratch, "library");
  SiltBuilder b = {&scratch};
  silt_put_arguments(&b, arguments);
  const SiltString line = silt_builder_view(&b);
  silt_print_line(descriptor, &line);
  silt_close(&scratch);
}

SILT_RARE static void silt_log_value(int64_t descriptor, Value v) {
  silt_log(descriptor, (Value) & (SiltArray){SILT_L_ARRAY, 1, &v, 1});
}

// Shows one level of an object only, so that a program which logs no object need not carry the code for it.
SILT_RARE static _Noreturn void silt_exit_uncaught(Value thrown) {
  SiltBuilder b = {&silt_global};
  silt_put(&b, "Uncaught ");
  if (silt_is_primitive(thrown)) {
    silt_put_primitive(&b, thrown);
  } else if (silt_is_kind(thrown, SILT_ERROR)) {
    silt_put_error_headline(&b, thrown);
  } else {
    silt_put(&b, silt_constructor_name(thrown));
    for (uint32_t i = 0; silt_is_kind(thrown, SILT_OBJECT) && i < silt_info(thrown)->count; i++) {
      const Value v = silt_slot(thrown, i);
      if (silt_info(thrown)->reps[i] < 'a' || v == SILT_HOLE || !silt_is_primitive(v)) continue;
      silt_put(&b, "\n  ");
      silt_put_primitive(&b, silt_info(thrown)->keys[i]);
      silt_put(&b, ": ");
      silt_put_primitive(&b, v);
    }
  }
  const SiltString line = silt_builder_view(&b);
  silt_console_indent = 0;
  silt_print_line(STDERR_FILENO, &line);
  silt_exit(1);
}
