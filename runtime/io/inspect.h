// Any value as console.log shows it.

typedef struct {
  int64_t most_depth;  // objects further down are only named
  int64_t most_items;
  int64_t line_width;
  bool shows_length;
} SiltShowOptions;

static inline SiltShowOptions silt_show_options(int64_t most_depth) {
  return (SiltShowOptions){most_depth, SILT_SHOWN_ITEMS, SILT_LINE_WIDTH, false};
}

// An object that is being shown, inside its parent.
typedef struct SiltShown {
  Value object;
  const struct SiltShown* parent;
  int depth;
  SiltArray* entries;  // the text of each item and property
  bool has_tail;       // some items were left out
} SiltShown;

typedef struct {
  Arena* arena;
  SiltShowOptions options;
  SiltArray* cyclic;  // the objects that were met inside themselves
  int latest_depth;   // of the object that was opened last
} SiltInspector;

static void silt_show(SiltInspector* inspector, SiltBuilder* b, Value v, const SiltShown* parent);

SILT_RARE static void silt_add_entry(const SiltShown* shown, SiltBuilder* entry) {
  silt_array_push((Value)shown->entries, silt_finish(entry, entry->arena));
}

SILT_RARE static void silt_add_labelled(SiltInspector* inspector, const SiltShown* shown, const char* label,
                                        Value v) {
  SiltBuilder entry = {inspector->arena};
  silt_put(&entry, label);
  if (v != SILT_HOLE) silt_show(inspector, &entry, v, shown);
  silt_add_entry(shown, &entry);
}

SILT_RARE static void silt_add_remainder(SiltShown* shown, uint32_t count) {
  SiltBuilder entry = {shown->entries->arena};
  shown->has_tail = count > 0;
  if (count == 0) return;
  silt_put_count(&entry, "... ", count, " more item");
  silt_add_entry(shown, &entry);
}

SILT_RARE static void silt_show_elements(SiltInspector* inspector, SiltShown* shown) {
  const uint32_t length = silt_as_typed(shown->object)->length;
  uint32_t i = 0;
  while (i < length && shown->entries->length < inspector->options.most_items) {
    SiltBuilder entry = {inspector->arena};
    const uint32_t start = i;
    while (i < length && silt_list_item(shown->object, i) == SILT_HOLE) i++;
    if (i > start) {
      silt_put_count(&entry, "<", i - start, " empty item");
      silt_put(&entry, ">");
    } else {
      silt_show(inspector, &entry, silt_list_item(shown->object, i++), shown);
    }
    silt_add_entry(shown, &entry);
  }
  silt_add_remainder(shown, length - i);
  if (inspector->options.shows_length) silt_add_labelled(inspector, shown, "[length]: ", silt_number(length));
}

static inline bool silt_is_iterator(Value v) {
  return silt_layout(v) >= SILT_L_FIRST && silt_info(v)->kind >= SILT_KEY_ITERATOR;
}

// For a map, a set, or an iterator over one, whose fields are the collection and a cursor.
SILT_RARE static void silt_show_table(SiltInspector* inspector, SiltShown* shown) {
  const Value v = shown->object;
  const Value collection = silt_is_iterator(v) ? silt_slots(v)[0] : v;
  const int64_t cursor = silt_is_iterator(v) ? (int64_t)silt_as_number(silt_slot(v, 1)) : -1;
  const SiltTable* const table = silt_as_table(silt_slots(collection)[0]);
  uint32_t left_out = 0;
  for (uint32_t i = 0; i < table->used && cursor >= -1; i++) {
    const SiltEntry* const at = &table->entries[i];
    if (at->key == SILT_HOLE || at->serial <= cursor) continue;
    if (shown->entries->length == inspector->options.most_items) {
      left_out++;
      continue;
    }
    SiltBuilder entry = {inspector->arena};
    const Value value = silt_is_kind(collection, SILT_SET) ? at->key : at->value;
    Value first = silt_is_kind(v, SILT_VALUE_ITERATOR) ? value : at->key;
    if (silt_is_kind(v, SILT_ENTRY_ITERATOR))
      first = silt_array(inspector->arena, 2, (Value[]){at->key, value});
    silt_show(inspector, &entry, first, shown);
    if (silt_is_kind(v, SILT_MAP)) {
      silt_put(&entry, " => ");
      silt_show(inspector, &entry, value, shown);
    }
    silt_add_entry(shown, &entry);
  }
  silt_add_remainder(shown, left_out);
}

// The prelude's Promise starts with these fields.
SILT_RARE static void silt_show_outcome(SiltInspector* inspector, const SiltShown* shown) {
  enum { IS_SETTLED, IS_REJECTED, VALUE, REASON };
  const Value promise = shown->object;
  if (silt_slot(promise, IS_SETTLED) == SILT_FALSE)
    return silt_add_labelled(inspector, shown, "<pending>", SILT_HOLE);
  const bool is_rejected = silt_slot(promise, IS_REJECTED) == SILT_TRUE;
  silt_add_labelled(inspector, shown, is_rejected ? "<rejected> " : "",
                    silt_slot(promise, is_rejected ? REASON : VALUE));
}

SILT_RARE static void silt_show_properties(SiltInspector* inspector, const SiltShown* shown,
                                           const SiltArray* keys) {
  for (uint32_t i = 0; i < keys->length; i++) {
    SiltBuilder entry = {inspector->arena};
    silt_put_property_name(&entry, keys->items[i]);
    silt_put(&entry, ": ");
    silt_show(inspector, &entry, silt_get(shown->object, keys->items[i]), shown);
    silt_add_entry(shown, &entry);
  }
}

// "Name: message". There is no stack to show.
SILT_RARE static void silt_put_error_headline(SiltBuilder* b, Value error) {
  static SiltString key = {SILT_L_STRING, sizeof "name" - 1, (void*)"name"};
  const Value name = silt_get(error, (Value)&key), message = silt_slot(error, SILT_ERROR_MESSAGE);
  if (silt_is_string(name)) {
    silt_put_primitive(b, name);
  } else {
    silt_put(b, silt_info(error)->name);
  }
  if (!silt_is_string(message) || message == SILT_EMPTY) return;
  silt_put(b, ": ");
  silt_put_primitive(b, message);
}

SILT_RARE static void silt_put_texts(SiltBuilder* b, const char* first, const char* second,
                                     const char* third) {
  silt_put(b, first);
  silt_put(b, second);
  silt_put(b, third);
}

SILT_RARE static void silt_put_buffer(SiltBuilder* b, const SiltTyped* buffer) {
  enum { SHOWN_BYTES = 50 };
  silt_put(b, buffer->length > 0 ? "<Buffer" : "<Buffer ");
  for (uint32_t i = 0; i < buffer->length && i < SHOWN_BYTES; i++) {
    char digits[4];
    snprintf(digits, sizeof digits, " %02x", ((const uint8_t*)buffer->data)[i]);
    silt_put(b, digits);
  }
  if (buffer->length > SHOWN_BYTES) silt_put_count(b, " ... ", buffer->length - SHOWN_BYTES, " more byte");
  silt_put(b, ">");
}

// Writes the text that stands for an object which has no brackets of its own. False for other objects.
SILT_RARE static bool silt_put_description(SiltBuilder* b, Value v) {
  enum { REGEXP_SOURCE = 1, REGEXP_FLAGS };
  if (silt_layout_at(v) == SILT_L_BUFFER) silt_put_buffer(b, silt_as_typed(v));
  if (silt_layout_at(v) < SILT_L_FIRST) return silt_layout_at(v) == SILT_L_BUFFER;
  const SiltLayout* const info = silt_info(v);
  const char* const name = *info->name ? info->name : "(anonymous)";
  switch (info->kind) {
    case SILT_FUNCTION:
      silt_put_texts(b, "[", info->base, *info->name ? ": " : " ");
      silt_put_texts(b, "", name, "]");
      break;
    case SILT_CLASS:
      silt_put_texts(b, "[class ", name, *info->base ? " extends " : "");
      silt_put_texts(b, info->base, "]", "");
      break;
    case SILT_DATE:
      if (isnan(silt_time_of(v))) silt_put(b, "Invalid Date");
      if (!isnan(silt_time_of(v))) silt_put_primitive(b, silt_date_to_iso(b->arena, silt_time_of(v)));
      break;
    case SILT_REGEXP:
      for (uint32_t slot = REGEXP_SOURCE; slot <= REGEXP_FLAGS; slot++) {
        silt_put(b, "/");
        silt_put_primitive(b, silt_slot(v, slot));
      }
      break;
    case SILT_SYMBOL:
      silt_put(b, "Symbol(");
      if (silt_slot(v, 0) != SILT_UNDEFINED) silt_put_primitive(b, silt_slot(v, 0));
      silt_put(b, ")");
      break;
    case SILT_ERROR: silt_put_error_headline(b, v); break;
    case SILT_WEAK: silt_put_texts(b, name, " { <items unknown> }", ""); break;
    default: return false;
  }
  return true;
}

// Writes what comes before the opening bracket, and tells whether `v` holds items besides its properties.
SILT_RARE static bool silt_put_heading(SiltBuilder* b, Value v) {
  const char* const name = silt_constructor_name(v);
  const char* const tag = silt_is_kind(v, SILT_MAP) ? "Map" : silt_is_kind(v, SILT_SET) ? "Set" : NULL;
  if (silt_layout(v) == SILT_L_ARRAY) return silt_as_array(v)->length > 0;
  if (silt_is_iterator(v)) {
    const bool is_map = silt_is_kind(silt_slots(v)[0], SILT_MAP);
    const bool has_table = is_map || silt_is_kind(silt_slots(v)[0], SILT_SET);
    const char* const ending = has_table && silt_is_kind(v, SILT_ENTRY_ITERATOR) ? "Entries] " : "Iterator] ";
    silt_put_texts(b, is_map ? "[Map " : has_table ? "[Set " : "Object [Array ", ending, "");
    return has_table;
  }
  if (!tag && !silt_is_list(v)) {
    if (silt_is_kind(v, SILT_TAGGED)) {
      silt_put_texts(b, "Object [", name, "] ");
    } else if (*silt_info(v)->name || strcmp(name, "Object") != 0) {
      silt_put_texts(b, name, " ", "");
    }
    return silt_is_kind(v, SILT_PROMISE);
  }
  const uint32_t size = tag ? (uint32_t)silt_table_size(silt_slots(v)[0]) : silt_as_typed(v)->length;
  silt_put_texts(b, name, "(", "");
  silt_put_primitive(b, silt_number(size));
  silt_put(b, ") ");
  if (tag && strcmp(tag, name) != 0) silt_put_texts(b, "[", tag, "] ");
  return size > 0;
}

// One more than the object's place among the cyclic ones, or zero.
SILT_RARE static uint32_t silt_cycle_number(const SiltInspector* inspector, Value object) {
  uint32_t number = inspector->cyclic->length;
  while (number > 0 && inspector->cyclic->items[number - 1] != object) number--;
  return number;
}

SILT_RARE static void silt_put_cycle(SiltBuilder* b, const char* before, uint32_t number, const char* after) {
  silt_put(b, before);
  silt_put_primitive(b, silt_number(number));
  silt_put(b, after);
}

SILT_RARE static bool silt_starts_with_numbers(Value list, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    if (i >= silt_as_typed(list)->length || !silt_is_number(silt_list_item(list, i))) return false;
  }
  return true;
}

// Writes the entries and the closing bracket. `taken` is the width of what precedes them.
SILT_RARE static void silt_put_body(const SiltInspector* inspector, SiltBuilder* b, const SiltShown* shown,
                                    int64_t taken) {
  enum { MOST_WITHOUT_ROWS = 6, LEVELS_ON_A_LINE = 3 };
  const bool is_list = silt_is_list(shown->object);
  const int indent = 2 * shown->depth;
  const int64_t width = inspector->options.line_width;
  SiltArray* lines = shown->entries;
  if (is_list && lines->length > MOST_WITHOUT_ROWS) {
    lines = silt_arrange_in_rows(lines, shown->has_tail, (int)silt_clamp(width - indent, INT32_MAX),
                                 silt_starts_with_numbers(shown->object, lines->length));
  }
  const bool is_shallow = inspector->latest_depth - shown->depth < LEVELS_ON_A_LINE;
  silt_put_entries(b, lines, indent,
                   lines == shown->entries && is_shallow && silt_fits_on_line(lines, indent + taken, width));
  silt_put(b, is_list ? "]" : "}");
}

SILT_RARE static void silt_show_object(SiltInspector* inspector, SiltBuilder* b, SiltShown* shown) {
  const Value v = shown->object;
  const bool is_list = silt_is_list(v);
  const SiltArray* const keys = silt_as_array(silt_property_keys(inspector->arena, is_list ? SILT_NULL : v));
  if (is_list) silt_add_named_keys((Value)keys, v, false);
  silt_add_named_keys((Value)keys, v, true);
  SiltBuilder heading = {inspector->arena};
  const bool is_described = silt_put_description(&heading, v);
  const bool has_items =
      !is_described && (silt_put_heading(&heading, v) || (is_list && inspector->options.shows_length));
  if (!has_items && keys->length == 0) {
    silt_put_primitive(b, silt_finish(&heading, inspector->arena));
    return silt_put(b, is_described ? "" : is_list ? "[]" : "{}");
  }
  if (shown->depth > inspector->options.most_depth) {
    const bool is_bare = silt_is_kind(v, SILT_BARE);
    return silt_put_texts(b, is_bare ? "" : "[", silt_constructor_name(v), is_bare ? "" : "]");
  }

  inspector->latest_depth = shown->depth;
  if (is_list) {
    silt_show_elements(inspector, shown);
  } else if (silt_is_kind(v, SILT_PROMISE)) {
    silt_show_outcome(inspector, shown);
  } else if (has_items) {
    silt_show_table(inspector, shown);
  }
  silt_show_properties(inspector, shown, keys);

  const size_t start = b->length;
  const uint32_t cycle = silt_cycle_number(inspector, v);
  if (cycle) silt_put_cycle(b, "<ref *", cycle, "> ");
  silt_put_primitive(b, silt_finish(&heading, inspector->arena));
  silt_put(b, is_described ? " {" : is_list ? "[" : "{");
  silt_put_body(inspector, b, shown, (int64_t)(b->length - start) - (cycle || is_described));
}

SILT_RARE static void silt_show(SiltInspector* inspector, SiltBuilder* b, Value v, const SiltShown* parent) {
  const int depth = parent ? parent->depth + 1 : 0;
  if (silt_is_string(v))
    return silt_put_string_literal(b, silt_as_string(v), 2 * depth, inspector->options.line_width);
  if (v == silt_number(-0.0)) return silt_put(b, "-0");
  if (!silt_is_pointer(v)) return silt_put_primitive(b, v);

  for (const SiltShown* outer = parent; outer; outer = outer->parent) {
    if (outer->object != v) continue;
    if (!silt_cycle_number(inspector, v)) silt_array_push((Value)inspector->cyclic, v);
    return silt_put_cycle(b, "[Circular *", silt_cycle_number(inspector, v), "]");
  }
  silt_check_stack();
  silt_show_object(inspector, b,
                   &(SiltShown){v, parent, depth, silt_as_array(silt_array(inspector->arena, 0, NULL))});
}

SILT_RARE static void silt_put_inspected(SiltBuilder* b, Value v, SiltShowOptions options) {
  silt_show(&(SiltInspector){b->arena, options, silt_as_array(silt_array(b->arena, 0, NULL))}, b, v, NULL);
}

SILT_RARE static Value silt_inspect(Arena* arena, Value v, int64_t most_depth, int64_t most_items,
                                    int64_t line_width) {
  Arena scratch;
  silt_open(&scratch, "library");
  SiltBuilder b = {&scratch};
  silt_put_inspected(&b, v, (SiltShowOptions){most_depth, most_items, line_width, false});
  const Value text = silt_finish(&b, arena);
  silt_close(&scratch);
  return text;
}
