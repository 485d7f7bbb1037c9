// Access by a computed key or an index, as compiled code does it.

SILT_HOT static Value silt_get_by_new_key(Value v, Value given, uint32_t site) {
  if (silt_is_nullish(v)) {
    silt_note_site(site);
    return silt_get_key(v, given);
  }
  const Value key = silt_key_here(given);
  const SiltLookup* lookup = silt_try_to_look_up(v, key);
  if (!lookup && silt_has_shape(v) && silt_as_object(v)->shape->kind != SILT_PROXY) {
    const SiltPlace own = silt_find_place(silt_as_object(v), key);
    if (own.place && !(own.attributes & SILT_ACCESSOR)) return *own.place;
    if (!own.place && silt_is_number(key) && !silt_has_inherited_index) return SILT_UNDEFINED;
    if (!own.place && silt_is_lasting(key)) lookup = silt_look_up_inherited(silt_as_object(v), key);
  }
  if (!lookup || lookup->finding > SILT_FOUND_ABSENT || silt_is_private(key)) return silt_get_key(v, key);
  const Value found = *silt_place_of(lookup, silt_holder(v));
  return lookup->is_readable ? found : silt_run_getter(found, v);
}

SILT_HOT static Value silt_get_computed(Value v, Value given, uint32_t site) {
  const SiltLookup* const lookup = silt_recall(v, given);
  return lookup ? *silt_place_of(lookup, silt_as_object(v)) : silt_get_by_new_key(v, given, site);
}

SILT_HOT static Value silt_get_item(Value v, int64_t i, uint32_t site) {
  if (SILT_LIKELY(silt_has_layout(v, SILT_L_STRING, SILT_L_BUFFER))) {
    const bool is_inside = (uint64_t)i < silt_as_typed(v)->length;
    if (is_inside && silt_is_view(v)) return silt_view_item(v, i);
    if (is_inside && silt_is_string(v)) return silt_char_at(v, i);
    if (is_inside && silt_as_array(v)->items[i] != SILT_HOLE) return silt_as_array(v)->items[i];
    if ((silt_is_plain(v) || silt_is_string(v)) && (uint64_t)i < UINT32_MAX && !silt_has_inherited_index)
      return SILT_UNDEFINED;
  }
  return silt_get_computed(v, silt_number((double)i), site);
}

// Whether an array has an item there.
SILT_INLINE bool silt_holds_item(Value array, int64_t i) {
  return (uint64_t)i < silt_as_array(array)->length && silt_as_array(array)->items[i] != SILT_HOLE;
}

SILT_INLINE bool silt_has_element(Value v, uint32_t layout, int64_t i) {
  return silt_points(v) && silt_layout_at(v) == layout && (uint64_t)i < silt_as_typed(v)->length;
}

SILT_INLINE bool silt_has_byte(Value v, int64_t i) {
  return silt_has_element(v, SILT_L_BUFFER, i) || silt_has_element(v, SILT_L_UINT8, i);
}

SILT_INLINE Value silt_get_item_here(Value v, int64_t i, uint32_t site, bool meets_views) {
  if (SILT_LIKELY(silt_points(v) && silt_layout_at(v) == SILT_L_ARRAY && silt_holds_item(v, i)))
    return silt_as_array(v)->items[i];
  if (meets_views && silt_has_byte(v, i)) return silt_number(((const uint8_t*)silt_as_typed(v)->data)[i]);
  if (meets_views && silt_has_element(v, SILT_L_UINT32, i))
    return silt_number(((const uint32_t*)silt_as_typed(v)->data)[i]);
  return silt_get_item(v, i, site);
}

// For an item that is usually a whole number.
SILT_INLINE SiltEither silt_get_element_here(Value v, int64_t i, uint32_t site) {
  if (silt_has_element(v, SILT_L_UINT32, i)) return silt_whole(((const uint32_t*)silt_as_typed(v)->data)[i]);
  if (silt_has_byte(v, i)) return silt_whole(((const uint8_t*)silt_as_typed(v)->data)[i]);
  if (silt_has_element(v, SILT_L_INT32, i)) return silt_whole(((const int32_t*)silt_as_typed(v)->data)[i]);
  return silt_either(silt_get_item_here(v, i, site, false));
}

// False unless the receiver is one of the usual typed arrays, and has that element.
SILT_INLINE bool silt_set_element(Value receiver, int64_t i, int64_t whole) {
  if (silt_has_byte(receiver, i)) {
    ((uint8_t*)silt_as_typed(receiver)->data)[i] = (uint8_t)whole;
    return true;
  }
  if (!silt_has_element(receiver, SILT_L_UINT32, i) && !silt_has_element(receiver, SILT_L_INT32, i))
    return false;
  ((uint32_t*)silt_as_typed(receiver)->data)[i] = (uint32_t)whole;
  return true;
}

// The bits of any other value than a number are those of a NaN.
SILT_INLINE bool silt_is_whole(Value v) {
  return (double)silt_truncate(silt_as_number(v)) == silt_as_number(v);
}

SILT_INLINE Value silt_get_any_here(Value v, Value key, uint32_t site, bool meets_views) {
  if (!silt_is_whole(key)) return silt_get_computed(v, key, site);
  return silt_get_item_here(v, silt_truncate(silt_as_number(key)), site, meets_views);
}

SILT_OUTLINED static Value silt_get_any(Value v, Value key, uint32_t site) {
  return silt_get_any_here(v, key, site, false);
}

SILT_OUTLINED static void silt_set_by_new_key(Value receiver, Value given, Value v, uint32_t site,
                                              bool is_strict) {
  silt_note_site(site);
  if (silt_is_nullish(receiver)) return silt_assign(receiver, given, v, receiver, is_strict);
  const Value key = silt_key_here(given);
  SiltObject* const object = silt_as_object(receiver);
  if (!silt_has_shape(receiver) || object->shape->kind == SILT_PROXY)
    return silt_assign(receiver, key, v, receiver, is_strict);
  SiltLookup* const lookup = object->shape->kind == SILT_SHARED ? silt_try_to_look_up(receiver, key) : NULL;
  if (lookup && lookup->finding != SILT_FOUND_OWN && lookup->attributes & SILT_WRITABLE) {
    if (!lookup->next) lookup->next = silt_next_shape(object->shape, key, SILT_PLAIN, false);
    if (lookup->next) return silt_add_slot(object, lookup->next, v);
  }
  const SiltPlace own = lookup && lookup->finding == SILT_FOUND_OWN
                            ? (SiltPlace){silt_place_of(lookup, object), lookup->attributes}
                            : silt_find_place(object, key);
  if (own.place && own.attributes & SILT_WRITABLE) {
    *own.place = v;
  } else if (!own.place && !object->is_closed && !silt_is_secret(key) && !silt_has_inherited_index &&
             !silt_has_key(object->shape->prototype, key)) {
    silt_add_property(object, key, v, SILT_PLAIN, false);
  } else {
    silt_assign(receiver, key, v, receiver, is_strict);
  }
}

SILT_HOT static void silt_set_computed(Value receiver, Value given, Value v, uint32_t site, bool is_strict) {
  const SiltLookup* const lookup = silt_recall(receiver, given);
  if (lookup && lookup->next) return silt_add_slot(silt_as_object(receiver), lookup->next, v);
  if (!lookup || lookup->finding != SILT_FOUND_OWN || !(lookup->attributes & SILT_WRITABLE))
    return silt_set_by_new_key(receiver, given, v, site, is_strict);
  *silt_place_of(lookup, silt_as_object(receiver)) = v;
}

SILT_HOT static void silt_set_item(Value receiver, int64_t i, Value v, uint32_t site, bool is_strict) {
  if (silt_is_view(receiver) && silt_is_number(v)) return silt_typed_set(receiver, i, silt_as_number(v));
  if (silt_is_plain(receiver) && !silt_has_inherited_index && i >= 0 &&
      i <= (int64_t)silt_as_array(receiver)->length + SILT_WIDEST_GAP)
    return silt_array_set(receiver, i, v);
  silt_set_computed(receiver, silt_number((double)i), v, site, is_strict);
}

SILT_INLINE void silt_set_item_here(Value receiver, int64_t i, Value v, uint32_t site, bool is_strict,
                                    bool meets_views) {
  const int64_t whole = meets_views ? silt_truncate(silt_as_number(v)) : INT64_MIN;
  if (SILT_LIKELY(silt_is_plain(receiver) && silt_holds_item(receiver, i))) {
    silt_as_array(receiver)->items[i] = v;
  } else if (whole == INT64_MIN || !silt_set_element(receiver, i, whole)) {
    silt_set_item(receiver, i, v, site, is_strict);
  }
}

SILT_INLINE void silt_set_whole(Value receiver, int64_t i, int64_t whole, uint32_t site, bool is_strict) {
  silt_set_item(receiver, i, silt_number((double)whole), site, is_strict);
}

SILT_INLINE void silt_set_whole_here(Value receiver, int64_t i, int64_t whole, uint32_t site, bool is_strict,
                                     bool meets_views) {
  if (!meets_views || !silt_set_element(receiver, i, whole))
    silt_set_item_here(receiver, i, silt_number((double)whole), site, is_strict, false);
}

SILT_INLINE void silt_set_any_here(Value receiver, Value key, Value v, uint32_t site, bool is_strict,
                                   bool meets_views) {
  if (!silt_is_whole(key)) return silt_set_computed(receiver, key, v, site, is_strict);
  silt_set_item_here(receiver, silt_truncate(silt_as_number(key)), v, site, is_strict, meets_views);
}

SILT_OUTLINED static void silt_set_any(Value receiver, Value key, Value v, uint32_t site, bool is_strict) {
  silt_set_any_here(receiver, key, v, site, is_strict, false);
}

SILT_OUTLINED static bool silt_is_in(Value key, Value object) {
  const SiltLookup* const lookup = silt_recall(object, key);
  if (lookup) return lookup->finding != SILT_FOUND_ABSENT;
  if (silt_has_items(object) && silt_holds_item(object, silt_index(silt_as_number(key)))) return true;
  if (!silt_is_object(object))
    silt_throw_about("Cannot use 'in' operator to search for '%s' in %s", key, object);
  return silt_has_key(object, silt_key_here(key));
}
