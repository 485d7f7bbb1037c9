// Any value as console.log shows it.

// An object that is being shown, inside its parent.
typedef struct SiltShown {
  Value object;
  const struct SiltShown* parent;
  int depth;
  SiltArray* entries;
} SiltShown;

typedef struct {
  Arena* arena;
  int64_t most_depth;
  SiltArray* cyclic;  // the objects that were met inside themselves
  int latest_depth;   // of the object that was opened last
} SiltInspector;

static void silt_show(SiltInspector* inspector, SiltBuilder* b, Value v, const SiltShown* parent);

SILT_RARE static void silt_add_entry(const SiltShown* shown, SiltBuilder* entry) {
  silt_array_push((Value)shown->entries, silt_finish(entry, entry->arena));
}

SILT_RARE static void silt_add_remainder(const SiltShown* shown, uint32_t count) {
  SiltBuilder entry = {shown->entries->arena};
  if (count == 0) return;
  silt_put_count(&entry, "... ", count, " more item");
  silt_add_entry(shown, &entry);
}

// Returns whether the entries are all numbers.
SILT_RARE static bool silt_show_elements(SiltInspector* inspector, const SiltShown* shown) {
  const uint32_t length = silt_as_typed(shown->object)->length;
  uint32_t i = 0;
  while (i < length && shown->entries->length < SILT_SHOWN_ITEMS) {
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
  for (i = 0; i < shown->entries->length; i++) {
    if (!silt_is_number(silt_list_item(shown->object, i))) return false;
  }
  return true;
}

typedef enum { SILT_SHOW_KEYS, SILT_SHOW_VALUES, SILT_SHOW_ARROWS, SILT_SHOW_PAIRS } SiltEntryForm;

// Shows the entries after `cursor`.
SILT_RARE static void silt_show_table(SiltInspector* inspector, const SiltShown* shown, Value collection,
                                      int64_t cursor, SiltEntryForm form) {
  const SiltTable* const table = silt_as_table(silt_slots(collection)[0]);
  uint32_t left_out = 0;
  for (const SiltEntry* at = table->entries; at != table->entries + table->used; at++) {
    if (at->key == SILT_HOLE || at->serial <= cursor) continue;
    if (shown->entries->length == SILT_SHOWN_ITEMS) {
      left_out++;
      continue;
    }
    SiltBuilder entry = {inspector->arena};
    const Value value = silt_is_kind(collection, SILT_SET) ? at->key : at->value;
    const Value pair = silt_array(inspector->arena, 2, (Value[]){at->key, value});
    silt_show(inspector, &entry,
              form == SILT_SHOW_PAIRS    ? pair
              : form == SILT_SHOW_VALUES ? value
                                         : at->key,
              shown);
    if (form == SILT_SHOW_ARROWS) silt_put(&entry, " => "), silt_show(inspector, &entry, value, shown);
    silt_add_entry(shown, &entry);
  }
  silt_add_remainder(shown, left_out);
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
  const Value name = silt_slot(error, SILT_ERROR_NAME), message = silt_slot(error, SILT_ERROR_MESSAGE);
  silt_is_string(name) && silt_has_own_error_name(error) ? silt_put_primitive(b, name)
                                                         : silt_put(b, silt_info(error)->name);
  if (silt_is_string(message) && message != SILT_EMPTY) silt_put(b, ": "), silt_put_primitive(b, message);
}

// Writes the text that stands for a function, error or date. False for other objects.
SILT_RARE static bool silt_put_description(SiltBuilder* b, Value v) {
  const SiltLayout* const info = silt_info(v);
  if (info->kind == SILT_FUNCTION || info->kind == SILT_CLASS) {
    silt_put(b, info->kind == SILT_CLASS ? "[class " : *info->name ? "[Function: " : "[Function ");
    silt_put(b, *info->name ? info->name : "(anonymous)");
    if (info->kind == SILT_CLASS && *info->base) silt_put(b, " extends "), silt_put(b, info->base);
    silt_put(b, "]");
  } else if (info->kind == SILT_DATE) {
    isnan(silt_time_of(v)) ? silt_put(b, "Invalid Date")
                           : silt_put_primitive(b, silt_date_to_iso(b->arena, silt_time_of(v)));
  } else if (info->kind == SILT_ERROR) {
    silt_put_error_headline(b, v);
  } else if (strcmp(info->name, "WeakMap") == 0 || strcmp(info->name, "WeakSet") == 0) {
    silt_put(b, info->name), silt_put(b, " { <items unknown> }");
  } else {
    return false;
  }
  return true;
}

// The form of the entries if `v` is one of the prelude's iterators, whose fields are a collection and a
// cursor.
SILT_RARE static int silt_iterator_form(Value v) {
  const char* const name = silt_constructor_name(v);
  if (strcmp(name, "__KeyIterator") == 0) return SILT_SHOW_KEYS;
  return strcmp(name, "__ValueIterator") == 0   ? SILT_SHOW_VALUES
         : strcmp(name, "__EntryIterator") == 0 ? SILT_SHOW_PAIRS
                                                : -1;
}

// Writes what comes before the opening bracket, and returns how many items `v` holds besides its properties.
SILT_RARE static uint32_t silt_put_heading(SiltBuilder* b, Value v) {
  const char* const name = silt_constructor_name(v);
  const char* const tag = silt_is_kind(v, SILT_MAP) ? "Map" : silt_is_kind(v, SILT_SET) ? "Set" : NULL;
  if (silt_layout(v) == SILT_L_ARRAY) return silt_as_array(v)->length;
  if (silt_iterator_form(v) >= 0) {
    const Value collection = silt_slots(v)[0];
    const bool is_map = silt_is_kind(collection, SILT_MAP);
    if (!is_map && !silt_is_kind(collection, SILT_SET)) return silt_put(b, "Object [Array Iterator] "), 0;
    silt_put(b, is_map ? "[Map " : "[Set ");
    return silt_put(b, silt_iterator_form(v) == SILT_SHOW_PAIRS ? "Entries] " : "Iterator] "), 1;
  }
  if (!tag && !silt_is_list(v)) {
    if (*silt_info(v)->name) silt_put(b, name), silt_put(b, " ");
    return 0;
  }
  const uint32_t size = tag ? (uint32_t)silt_table_size(silt_slots(v)[0]) : silt_as_typed(v)->length;
  silt_put(b, name), silt_put(b, "("), silt_put_primitive(b, silt_number(size)), silt_put(b, ") ");
  if (tag && strcmp(tag, name) != 0) silt_put(b, "["), silt_put(b, tag), silt_put(b, "] ");
  return size;
}

// One more than the object's place among the cyclic ones, or zero.
SILT_RARE static uint32_t silt_cycle_number(const SiltInspector* inspector, Value object) {
  uint32_t number = inspector->cyclic->length;
  while (number > 0 && inspector->cyclic->items[number - 1] != object) number--;
  return number;
}

SILT_RARE static void silt_show_object(SiltInspector* inspector, SiltBuilder* b, const SiltShown* shown) {
  const Value v = shown->object;
  const bool is_list = silt_is_list(v);
  const SiltArray* const keys = silt_as_array(silt_property_keys(inspector->arena, is_list ? SILT_NULL : v));
  SiltBuilder heading = {inspector->arena};
  const bool is_described = !is_list && silt_put_description(&heading, v);
  const uint32_t size = is_described ? 0 : silt_put_heading(&heading, v);
  if (size == 0 && keys->length == 0) {
    silt_put_primitive(b, silt_finish(&heading, inspector->arena));
    return silt_put(b, is_described ? "" : is_list ? "[]" : "{}");
  }
  if (shown->depth > inspector->most_depth) {
    const char* const name = silt_constructor_name(v);
    return *name == '[' ? silt_put(b, name) : (silt_put(b, "["), silt_put(b, name), silt_put(b, "]"));
  }

  const int indent = 2 * shown->depth, form = silt_iterator_form(v);
  inspector->latest_depth = shown->depth;
  const bool has_only_numbers = is_list && silt_show_elements(inspector, shown);
  if (form >= 0) {
    silt_show_table(inspector, shown, silt_slots(v)[0], (int64_t)silt_as_number(silt_slot(v, 1)), form);
  } else if (!is_list && size > 0) {
    silt_show_table(inspector, shown, v, -1, silt_is_kind(v, SILT_MAP) ? SILT_SHOW_ARROWS : SILT_SHOW_KEYS);
  }
  silt_show_properties(inspector, shown, keys);

  const size_t start = b->length;
  const uint32_t cycle = silt_cycle_number(inspector, v);
  if (cycle) silt_put(b, "<ref *"), silt_put_primitive(b, silt_number(cycle)), silt_put(b, "> ");
  silt_put_primitive(b, silt_finish(&heading, inspector->arena));
  silt_put(b, is_described ? " {" : is_list ? "[" : "{");
  const bool has_rows = is_list && shown->entries->length > 6 &&
                        silt_arrange_in_columns(shown->entries, indent, has_only_numbers);
  const size_t taken = (size_t)indent + b->length - start - (cycle || is_described);
  const bool is_shallow = inspector->latest_depth - shown->depth < 3;
  silt_put_entries(b, shown->entries, indent,
                   !has_rows && is_shallow && silt_fits_on_line(shown->entries, taken));
  silt_put(b, is_list ? "]" : "}");
}

SILT_RARE static void silt_show(SiltInspector* inspector, SiltBuilder* b, Value v, const SiltShown* parent) {
  const int depth = parent ? parent->depth + 1 : 0;
  if (silt_is_string(v)) return silt_put_string_literal(b, silt_as_string(v), 2 * depth);
  if (!silt_is_pointer(v)) return v == silt_number(-0.0) ? silt_put(b, "-0") : silt_put_primitive(b, v);
  for (const SiltShown* outer = parent; outer; outer = outer->parent) {
    if (outer->object != v) continue;
    if (!silt_cycle_number(inspector, v)) silt_array_push((Value)inspector->cyclic, v);
    return silt_put(b, "[Circular *"), silt_put_primitive(b, silt_number(silt_cycle_number(inspector, v))),
           silt_put(b, "]");
  }
  silt_show_object(inspector, b,
                   &(SiltShown){v, parent, depth, silt_as_array(silt_array(inspector->arena, 0, NULL))});
}

// Objects more than `most_depth` levels down are only named.
SILT_RARE static void silt_put_inspected(SiltBuilder* b, Value v, int64_t most_depth) {
  silt_show(&(SiltInspector){b->arena, most_depth, silt_as_array(silt_array(b->arena, 0, NULL))}, b, v, NULL);
}

SILT_RARE static Value silt_inspect(Arena* arena, Value v, int64_t most_depth) {
  Arena scratch;
  silt_open(&scratch, "library");
  SiltBuilder b = {&scratch};
  silt_put_inspected(&b, v, most_depth);
  const Value text = silt_finish(&b, arena);
  silt_close(&scratch);
  return text;
}
