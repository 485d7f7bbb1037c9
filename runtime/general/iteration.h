// Iteration by `for of`, spread and array patterns. A plain array is read directly. For anything else a
// record is put on a list, so that a handler can close the iterators that an exception has left.

typedef struct SiltIteration {
  uint32_t layout;
  bool is_open;  // it has given a value, or none has been asked for
  Value iterator, next;
  struct SiltIteration* outer;
} SiltIteration;

static SiltString silt_word_next = SILT_WORD("next");

static inline Value silt_open_iterations(void) { return (Value)silt_roots.iterations; }

// These two are for a coroutine that pauses inside a loop.
static inline void silt_enter_iteration(Value source) {
  if (silt_has_items(source)) return;
  ((SiltIteration*)source)->outer = silt_roots.iterations;
  silt_roots.iterations = (SiltIteration*)source;
}

static inline void silt_pause_iteration(Value source) {
  if (!silt_has_items(source)) silt_roots.iterations = ((SiltIteration*)source)->outer;
}

static inline bool silt_reads_items(Value method) {
  const Value* const hooks = silt_roots.hooks;
  return method == hooks[SILT_ARRAY_VALUES] &&
         silt_get_here(hooks[SILT_ARRAY_ITERATOR], (Value)&silt_word_next,
                       &silt_own_caches[SILT_ARRAY_NEXT_CACHE], 0) == hooks[SILT_ARRAY_ITERATOR_NEXT];
}

// The source for silt_step.
SILT_OUTLINED static Value silt_iterate(Value v, uint32_t site) {
  silt_note_site(site);
  const Value method = silt_is_nullish(v) ? v
                                          : silt_get(v, silt_known_symbol(SILT_ITERATOR),
                                                     &silt_own_caches[SILT_ITERATOR_CACHE], 0);
  if (silt_has_items(v) && silt_reads_items(method)) return v;
  if (!silt_is_function(method)) silt_throw_about("%s is not iterable", v, v);
  const Value iterator = silt_call(method, v, 0, NULL);
  if (!silt_is_object(iterator)) silt_throw_type("Result of the Symbol.iterator method is not an object");
  const Value next = silt_get_here(iterator, (Value)&silt_word_next, &silt_own_caches[SILT_NEXT_CACHE], 0);
  SiltIteration* const iteration = silt_new(sizeof *iteration);
  *iteration = (SiltIteration){SILT_L_ITERATION, true, iterator, next};
  silt_enter_iteration((Value)iteration);
  return (Value)iteration;
}

SILT_RARE static _Noreturn void silt_throw_bad_result(Value result) {
  silt_throw_about("Iterator result %s is not an object", result, result);
}

SILT_OUTLINED static Value silt_step_slowly(Value source, int64_t position, bool wants_value) {
  static SiltString done = SILT_WORD("done"), value = SILT_WORD("value");
  if (silt_has_items(source))
    return position < silt_array_length(source) ? silt_get_item(source, position, 0) : SILT_HOLE;
  SiltIteration* const iteration = (SiltIteration*)source;
  if (!iteration->is_open) return SILT_HOLE;
  iteration->is_open = false;
  const Value result = silt_call(iteration->next, iteration->iterator, 0, NULL);
  if (!silt_is_object(result)) silt_throw_bad_result(result);
  if (silt_is_true(silt_get_here(result, (Value)&done, &silt_own_caches[SILT_DONE_CACHE], 0)))
    return SILT_HOLE;
  const Value item = wants_value ? silt_get_here(result, (Value)&value, &silt_own_caches[SILT_VALUE_CACHE], 0)
                                 : SILT_UNDEFINED;
  iteration->is_open = true;
  return item;
}

// The next value, or a hole at the end. `position` counts the earlier steps.
SILT_INLINE Value silt_step(Value source, int64_t position) {
  if (SILT_LIKELY(silt_layout_at(source) == SILT_L_ARRAY && silt_holds_item(source, position)))
    return silt_as_array(source)->items[position];
  return silt_step_slowly(source, position, true);
}

SILT_INLINE Value silt_or_undefined(Value v) { return v == SILT_HOLE ? SILT_UNDEFINED : v; }

SILT_OUTLINED static void silt_close_iteration(SiltIteration* iteration) {
  static SiltString key = SILT_WORD("return");
  silt_roots.iterations = iteration->outer;
  const Value method = iteration->is_open ? silt_get_key(iteration->iterator, (Value)&key) : SILT_UNDEFINED;
  if (silt_is_nullish(method)) return;
  const Value result = silt_call(method, iteration->iterator, 0, NULL);
  if (!silt_is_object(result)) silt_throw_bad_result(result);
}

static inline void silt_leave_iteration(Value source) {
  if (!silt_has_items(source)) silt_close_iteration((SiltIteration*)source);
}

// Appends all that is left of a source to a new array.
SILT_OUTLINED static void silt_append_rest(Value array, Value source, int64_t position) {
  for (Value item; (item = silt_step(source, position++)) != SILT_HOLE;) silt_array_push(array, item);
}

static void silt_spread(Value array, Value v, uint32_t site) {
  const Value source = silt_iterate(v, site);
  if (silt_has_items(source)) silt_array_reserve(array, silt_as_array(source)->length);
  silt_append_rest(array, source, 0);
  silt_leave_iteration(source);
}

// The exception that a handler has got. `open` is what silt_open_iterations gave when it was set up.
SILT_OUTLINED static Value silt_catch(Value open) {
  const Value thrown = silt_caught();
  while (silt_open_iterations() != open) {
    SiltHandler handler;
    silt_try(&handler);
    // An error in closing is dropped.
    if (SILT_SETJMP(handler)) continue;
    silt_close_iteration(silt_roots.iterations);
    silt_end_try(&handler);
  }
  return thrown;
}
