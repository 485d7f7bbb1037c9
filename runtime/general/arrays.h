// The arrays of literals and of rest parameters.

enum { SILT_FEW_ITEMS = 8 };

// An empty one is nearly always about to get items.
SILT_INLINE size_t silt_size_for_items(int length) {
  return sizeof(SiltArray) + (size_t)(length > 0 ? length : SILT_FEW_ITEMS / 2) * sizeof(Value);
}

SILT_INLINE SiltArray* silt_start_array(SiltArray* array, int length) {
  const uint32_t capacity = (uint32_t)((silt_size_for_items(length) - sizeof *array) / sizeof(Value));
  *array = (SiltArray){SILT_L_ARRAY, (uint32_t)length, (Value*)(array + 1), capacity, 0, &silt_global};
  return array;
}

SILT_HOT static Value silt_rest(int count, const Value* arguments, int first) {
  const int length = count > first ? count - first : 0;
  if (length > SILT_FEW_ITEMS) return silt_array(&silt_global, length, arguments + first);
  SiltArray* const array = silt_start_array(silt_new(silt_size_for_items(length)), length);
  if (length > 0) silt_copy_values(array->items, arguments + first, length);
  return (Value)array;
}

SILT_INLINE Value silt_array_here(int count, const Value* items) {
  if (SILT_UNLIKELY(count > SILT_FEW_ITEMS || !silt_has_room(silt_size_for_items(count))))
    return silt_rest(count, items, 0);
  SiltArray* const array = silt_start_array(silt_take_room(silt_size_for_items(count)), count);
  silt_copy_few_values(array->items, items, count);
  return (Value)array;
}
