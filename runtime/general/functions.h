// Functions and classes.

SILT_INLINE Value silt_argument(int count, const Value* arguments, int i) {
  return i < count ? arguments[i] : SILT_UNDEFINED;
}

// `arguments[key]`, in a function that has no other use for that object.
static inline Value silt_argument_at(int count, const Value* arguments, int64_t index) {
  return (uint64_t)index < (uint64_t)count ? arguments[index] : SILT_UNDEFINED;
}

// A value that is made when it is first used.
#define SILT_ONCE(global, make) (SILT_LIKELY(global) ? global : make(0, SILT_UNDEFINED, 0, NULL, 0))

// The count and the address of arguments that are in an array.
#define SILT_ITEMS_OF(array) (int)silt_as_array(array)->length, silt_as_array(array)->items

// A parameter outside strict code is also an item of `arguments`, if the call gave it.
static Value silt_tied_argument(Value list, int64_t i, Value own) {
  return i < silt_list_holder(list)->given && i < silt_as_array(list)->length && silt_as_array(list)->items[i]
             ? silt_as_array(list)->items[i]
             : own;
}

static void silt_tie_argument(Value list, int64_t i, Value v) {
  if (silt_tied_argument(list, i, SILT_HOLE)) silt_as_array(list)->items[i] = v;
}

SILT_INLINE Value* silt_environment_of(Value self) { return silt_as_function(self)->environment; }

// Says what the functions of a kind inherit from, and what their own `prototype` does if they have one.
static void silt_set_function_kind(int64_t kind, Value prototype, Value instance_prototype) {
  SiltShape* const root = silt_root_shape(prototype);
  silt_roots.function_shapes[kind] =
      silt_new_shape((SiltShape){.prototype = prototype, .kind = SILT_DORMANT, .root = root});
  silt_roots.instance_prototypes[kind] = instance_prototype == SILT_UNDEFINED ? 0 : instance_prototype;
}

SILT_HOT static Value silt_closure(const SiltCode* code, Value* environment) {
  SiltFunction* const function = silt_new(sizeof *function);
  *function = (SiltFunction){{.layout = SILT_L_FUNCTION, .shape = silt_roots.function_shapes[code->kind]},
                             code->entry,
                             environment,
                             code};
  return (Value)function;
}

static inline int64_t silt_function_kind(Value function) { return silt_as_function(function)->code->kind; }

// For a function or a class whose name is a computed key. `prefix` is "get ", "set " or empty.
SILT_RARE static void silt_name_function(Value function, Value key, const char* prefix) {
  Value parts[] = {silt_from_latin1(&silt_global, prefix, strlen(prefix)), SILT_EMPTY, key, SILT_EMPTY};
  if (silt_is_symbol(key)) {
    const bool is_described = silt_description(key) != SILT_UNDEFINED;
    const bool has_brackets = is_described && !silt_is_secret(key);
    parts[1] = has_brackets ? SILT_CHAR('[') : SILT_EMPTY;
    parts[2] = is_described ? silt_description(key) : SILT_EMPTY;
    parts[3] = has_brackets ? SILT_CHAR(']') : SILT_EMPTY;
  }
  if (silt_own(function, (Value)&silt_word_name).value == SILT_EMPTY)
    silt_put_own(function, (Value)&silt_word_name, silt_concat(&silt_global, SILT_COUNT(parts), parts),
                 SILT_CONFIGURABLE);
}

// It is an array that inherits from Object.prototype. `callee` is zero in strict code.
SILT_OUTLINED static Value silt_arguments_object(int count, const Value* arguments, Value callee) {
  static SiltString key = SILT_WORD("callee");
  const Value list = silt_rest(count, arguments, 0);
  SiltHolder* const holder = silt_new_holder(silt_roots.plain_shape);
  holder->is_arguments = true;
  holder->given = (uint8_t)silt_clamp(count, UINT8_MAX);
  silt_as_array(list)->arena = (Arena*)holder;
  silt_add_property(&holder->object, (Value)&key, callee ? callee : silt_roots.hooks[SILT_FORBIDDEN],
                    callee ? SILT_UNLISTED : SILT_ACCESSOR, true);
  silt_add_property(&holder->object, silt_known_symbol(SILT_ITERATOR), silt_roots.hooks[SILT_ARRAY_VALUES],
                    SILT_UNLISTED, true);
  return list;
}

static inline bool silt_is_arguments(Value v) {
  return silt_has_items(v) && silt_list_holder(v)->is_arguments;
}

// The `this` of a function that is not strict.
static Value silt_loose_receiver(Value receiver) {
  return silt_is_nullish(receiver) ? silt_call_hook(SILT_GLOBAL_OBJECT, 0, NULL) : silt_to_object(receiver);
}

static inline Value silt_prototype_property(Value function) {
  if (silt_is_function(function) && silt_as_object(function)->shape->instances)
    return silt_as_object(function)->shape->instances;
  return silt_get_here(function, (Value)&silt_word_prototype, &silt_own_caches[SILT_PROTOTYPE_CACHE], 0);
}

SILT_HOT static Value silt_construct(Value callee, int count, const Value* arguments, Value target) {
  if (!silt_is_constructor(callee)) silt_throw_about("%s is not a constructor", callee, callee);
  const SiltFunction* const function = silt_as_function(callee);
  if (function->code->kind >= SILT_DERIVED_CLASS)
    return function->entry(callee, SILT_HOLE, count, arguments, target);
  const Value prototype = silt_prototype_property(target);
  const Value object = silt_new_heir(silt_is_object(prototype) ? prototype : silt_roots.object_prototype);
  const Value result = function->entry(callee, object, count, arguments, target);
  return silt_is_object(result) ? result : object;
}

// `new callee(...)`. For a base class, the cache's first way has the shape of its instances, and the class as
// its mask.
SILT_HOT static Value silt_instantiate(Value callee, int count, const Value* arguments, SiltCache* cache) {
  if (callee != cache->first.mask) {
    if (!silt_is_function(callee) || silt_function_kind(callee) != SILT_BASE_CLASS)
      return silt_construct(callee, count, arguments, callee);
    cache->first = (SiltWay){silt_root_shape(silt_as_object(callee)->shape->instances), callee};
  }
  const Value object = silt_new_of_root(cache->first.shape);
  const Value result = silt_as_function(callee)->entry(callee, object, count, arguments, callee);
  return result == SILT_UNDEFINED || !silt_is_object(result) ? object : result;
}

// These take a new array of the arguments, which nothing else changes.
static inline Value silt_apply(Value callee, Value receiver, Value list) {
  return silt_call(callee, receiver, (int)silt_as_array(list)->length, silt_as_array(list)->items);
}

static inline Value silt_construct_from(Value callee, Value list, Value target) {
  return silt_construct(callee, (int)silt_as_array(list)->length, silt_as_array(list)->items, target);
}

// `super(...)`. Some classes of Node's library can also be called on an object that exists, and then have no
// target.
static inline Value silt_construct_base(Value klass, Value receiver, int count, const Value* arguments,
                                        Value target) {
  const Value base = silt_holder(klass)->shape->prototype;
  if (SILT_LIKELY(target)) return silt_construct(base, count, arguments, target);
  silt_call(base, receiver, count, arguments);
  return receiver;
}

SILT_RARE static _Noreturn void silt_throw_without_new(Value klass) {
  silt_throw_about("Class constructor %s cannot be invoked without 'new'",
                   silt_as_function(klass)->code->name, klass);
}

SILT_COLD static _Noreturn void silt_throw_second_super(void) {
  silt_throw_with(SILT_REFERENCE_ERROR, "Super constructor may only be called once", NULL, NULL);
}

static Value silt_derived_result(Value result, Value receiver) {
  if (silt_is_object(result)) return result;
  if (result != SILT_UNDEFINED) silt_throw_type("Derived constructors may only return object or undefined");
  return silt_initialized(receiver, "this");
}

// `base` is a hole if the class extends nothing, and so is `prototype` unless the runtime has made it.
SILT_RARE static Value silt_new_class(const SiltCode* code, Value* environment, Value base, Value prototype) {
  if (base != SILT_HOLE && base != SILT_NULL && !silt_is_constructor(base))
    silt_throw_about("Class extends value %s is not a constructor or null", base, base);
  const Value inherited = base == SILT_HOLE   ? silt_roots.object_prototype
                          : base == SILT_NULL ? base
                                              : silt_prototype_property(base);
  if (inherited != SILT_NULL && !silt_is_object(inherited))
    silt_throw_about("Class extends value does not have valid prototype property %s", inherited, inherited);
  const Value klass = silt_closure(code, environment);
  silt_make_dictionary(silt_as_object(klass));
  if (silt_is_function(base)) silt_set_prototype(klass, base);
  silt_root_shape(klass);
  if (prototype == SILT_HOLE) prototype = silt_create(inherited);
  silt_make_dictionary(silt_own_holder(prototype));
  silt_put_own(klass, (Value)&silt_word_prototype, prototype, 0);
  silt_as_object(klass)->shape->instances = prototype;
  silt_put_own(prototype, (Value)&silt_word_constructor, klass, SILT_UNLISTED);
  return klass;
}

enum {
  SILT_IS_GETTER = 1,
  SILT_IS_SETTER = 2,
  SILT_IS_LISTED = 4,
  SILT_IS_STATIC = 8,
  SILT_IS_CONSTANT = 16,
  SILT_IS_LAZY = 32
};

// A method, a getter or a setter.
SILT_OUTLINED static void silt_define_member(Value object, Value key, Value function, int flags) {
  const SiltProperty own = silt_own(object, key);
  if (own.value != SILT_HOLE && !(own.attributes & SILT_CONFIGURABLE))
    silt_throw_about("Cannot redefine property: %s", key, key);
  const uint32_t listed = flags & SILT_IS_LISTED ? SILT_ENUMERABLE : 0;
  if (!(flags & (SILT_IS_GETTER | SILT_IS_SETTER)))
    return silt_put_own(object, key, function, silt_is_private(key) ? 0 : SILT_UNLISTED | listed);
  const bool has_other = own.value != SILT_HOLE && own.attributes & SILT_ACCESSOR;
  const Value getter = flags & SILT_IS_GETTER ? function
                       : has_other            ? silt_getter(own.value)
                                              : SILT_UNDEFINED;
  const Value setter = flags & SILT_IS_SETTER ? function
                       : has_other            ? silt_setter(own.value)
                                              : SILT_UNDEFINED;
  silt_put_own(object, key, silt_new_accessor(getter, setter), SILT_ACCESSOR | SILT_CONFIGURABLE | listed);
}

// Gives an instance the private methods of its class, which `methods` holds.
static void silt_add_private_methods(Value receiver, Value methods) {
  const SiltTable* const table = silt_as_object(methods)->table;
  SiltObject* const holder = silt_own_holder(receiver);
  for (const SiltEntry* entry = table->entries; entry < table->entries + table->used; entry++) {
    if (silt_find_place(holder, entry->key).place)
      silt_throw_about("Cannot initialize %s twice on the same object", entry->key, entry->key);
    silt_add_property(holder, entry->key, entry->value, entry->attributes, true);
  }
}

// As for a prototype, places can cache where it has a key.
static Value silt_new_dictionary(Value prototype) {
  const Value object = silt_create(prototype);
  silt_root_shape(object);
  return object;
}

static Value silt_call_bound(Value self, Value receiver, int count, const Value* arguments, Value target) {
  const Value* const bound = silt_environment_of(self);
  silt_check_stack();
  if (silt_as_array(bound[2])->length > 0) {
    const SiltArray* const first = silt_as_array(bound[2]);
    Value* const all = silt_new((first->length + (size_t)count) * sizeof(Value));
    silt_copy_values(all, first->items, first->length);
    silt_copy_values(all + first->length, arguments, count);
    count += (int)first->length;
    arguments = all;
  }
  if (!target) return silt_call(bound[0], bound[1], count, arguments);
  return silt_construct(bound[0], count, arguments, target == self ? bound[0] : target);
}

static Value silt_bind(Value function, Value receiver, Value first_arguments) {
  static const SiltCode codes[] = {{silt_call_bound, SILT_EMPTY, 0, SILT_METHOD},
                                   {silt_call_bound, SILT_EMPTY, 0, SILT_BOUND}};
  Value* const bound = silt_copy_environment((Value[]){function, receiver, first_arguments}, 3);
  return silt_closure(&codes[silt_is_constructor(function)], bound);
}

// Whether a function's `length` and `name` are those of its code.
static inline bool silt_is_as_written(Value function) {
  return silt_as_object(function)->shape->kind == SILT_DORMANT &&
         silt_as_function(function)->entry != silt_call_bound;
}

static inline Value silt_bound_target(Value function) {
  return silt_as_function(function)->entry == silt_call_bound ? silt_environment_of(function)[0]
                                                              : SILT_UNDEFINED;
}

static Value silt_call_proxy(Value self, Value receiver, int count, const Value* arguments, Value target) {
  const Value list = silt_rest(count, arguments, 0);
  if (target) return silt_trap(self, "construct", list, target, SILT_UNDEFINED);
  return silt_trap(self, "apply", receiver, list, SILT_UNDEFINED);
}

SILT_RARE static Value silt_new_proxy(Value target) {
  static const SiltCode codes[] = {{silt_call_proxy, SILT_EMPTY, 0, SILT_METHOD},
                                   {silt_call_proxy, SILT_EMPTY, 0, SILT_BOUND}};
  const Value proxy = silt_is_function(target) ? silt_closure(&codes[silt_is_constructor(target)], NULL)
                                               : silt_create(SILT_NULL);
  silt_as_object(proxy)->table = silt_as_table(silt_table(&silt_global));
  silt_as_object(proxy)->shape = silt_new_shape((SiltShape){.prototype = SILT_NULL, .kind = SILT_PROXY});
  return proxy;
}

// `instanceof`, for a function without a rule of its own.
static bool silt_inherits_from(Value v, Value function) {
  if (!silt_is_function(function) || !silt_is_object(v)) return false;
  while (silt_bound_target(function) != SILT_UNDEFINED) function = silt_bound_target(function);
  const Value prototype = silt_prototype_property(function);
  if (!silt_is_object(prototype))
    silt_throw_about("Function has non-object prototype '%s' in instanceof check", prototype, v);
  for (Value at = silt_prototype_of(v); at != SILT_NULL; at = silt_prototype_of(at)) {
    if (at == prototype) return true;
  }
  return false;
}

// That of Function.prototype, which cannot change. It does what an absent one does.
static inline Value silt_usual_instance_rule(void) {
  Value* const rule = &silt_roots.instance_rule;
  if (SILT_UNLIKELY(!*rule))
    *rule = silt_own(silt_roots.function_prototype, silt_known_symbol(SILT_HAS_INSTANCE)).value;
  return *rule;
}

// `has_rules` says that the program may define Symbol.hasInstance.
SILT_HOT static bool silt_is_instance(Value v, Value type, bool has_rules) {
  const Value rule = has_rules && silt_is_object(type)
                         ? silt_get_here(type, silt_known_symbol(SILT_HAS_INSTANCE),
                                         &silt_own_caches[SILT_INSTANCE_CACHE], 0)
                         : SILT_UNDEFINED;
  if (!silt_is_nullish(rule) && (rule != silt_usual_instance_rule() || !silt_is_function(type)))
    return silt_is_true(silt_call(rule, type, 1, &v));
  if (!silt_is_function(type)) silt_throw_type("Right-hand side of 'instanceof' is not callable");
  if (!silt_is_object(v)) return false;
  const Value instances = silt_as_object(type)->shape->instances;
  for (Value at = v; instances && silt_has_shape(at) && silt_as_object(at)->shape->kind != SILT_PROXY;) {
    at = silt_as_object(at)->shape->prototype;
    if (at == instances || at == SILT_NULL) return at == instances;
  }
  return silt_inherits_from(v, type);
}

// Why a coroutine's code has returned. The library's __Pause has the same order.
enum { SILT_FINISHED, SILT_YIELDED, SILT_AWAITS, SILT_DELEGATES };
// How it is resumed, which is its first argument. The library's __Resume has the same order.
enum { SILT_RESUME_NEXT, SILT_RESUME_THROW, SILT_RESUME_RETURN };

static int silt_pause;

static inline int64_t silt_last_pause(void) { return silt_pause; }

// A frame is the environment of a coroutine's code.
enum { SILT_FRAME_STATE = 1, SILT_FRAME_SELF };

// `start` is the library's, and gets that code, the function, its receiver, and its arguments in an array
// that it may only pass to silt_apply.
SILT_HOT static Value silt_start_coroutine(SiltNative* start, const SiltCode* code, size_t size, Value self,
                                           Value receiver, int count, const Value* arguments) {
  Value* const frame = silt_new_environment(self ? silt_environment_of(self) : NULL, size);
  frame[SILT_FRAME_SELF] = self ? self : SILT_UNDEFINED;
  const SiltArray list = {SILT_L_ARRAY, (uint32_t)count, (Value*)arguments};
  const Value given[] = {silt_closure(code, frame), frame[SILT_FRAME_SELF], receiver, (Value)&list};
  return start(0, SILT_UNDEFINED, SILT_COUNT(given), given, 0);
}
