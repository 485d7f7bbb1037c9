// Environments hold the captured variables of a scope, or all the variables of a coroutine. The first slot
// holds the outer one.

SILT_HOT static Value* silt_new_environment(const Value* outer, size_t size) {
  Value* const environment = silt_new(size * sizeof(Value));
  for (size_t i = 1; i < size; i++) ((volatile Value*)environment)[i] = SILT_HOLE;
  environment[0] = (Value)outer;
  return environment;
}

// For the next iteration of a loop.
static inline Value* silt_copy_environment(const Value* environment, size_t size) {
  return memcpy(silt_new(size * sizeof(Value)), environment, size * sizeof(Value));
}

// These three are for one that is in `room`, on the stack, for as long as no closure has it.
SILT_INLINE Value* silt_empty_environment(Value* room, size_t size) {
  return memset(room, 0, size * sizeof(Value));
}

SILT_HOT static Value* silt_keep_environment(const Value* room, const Value* outer, size_t size) {
  Value* const environment = silt_new(size * sizeof(Value));
  environment[0] = (Value)outer;
  silt_copy_values(environment + 1, room + 1, (int64_t)size - 1);
  return environment;
}

SILT_INLINE Value* silt_return_environment(const Value* environment, Value* room, size_t size) {
  return environment == room ? room : memcpy(room, environment, size * sizeof(Value));
}

SILT_INLINE Value silt_initialized(Value v, const char* name) {
  if (SILT_UNLIKELY(v == SILT_HOLE)) silt_throw_uninitialized(name);
  return v;
}
