// The values of a program with general objects. All are in the global arena, which is swept.

enum {
  SILT_L_OBJECT = SILT_L_FIRST,
  SILT_L_FUNCTION,
  SILT_L_SYMBOL,
  SILT_L_BIGINT,
  SILT_L_ACCESSOR,   // held in place of a property's value
  SILT_L_ITERATION,  // held by a loop
};

// Such a program makes much garbage, and all that it keeps is read at each sweep.
enum { SILT_LEAST_ALLOWANCE = 6 << 20, SILT_ALLOWANCE_FOR_EACH_BYTE = 2 };

// The library's Object knows these bits.
enum {
  SILT_WRITABLE = 1,
  SILT_ENUMERABLE = 2,
  SILT_CONFIGURABLE = 4,
  SILT_ACCESSOR = 8,
  SILT_PLAIN = SILT_WRITABLE | SILT_ENUMERABLE | SILT_CONFIGURABLE,
  SILT_UNLISTED = SILT_WRITABLE | SILT_CONFIGURABLE,
};

// The second word of any other value is never the address of a shape, so one comparison tells whether a value
// is an object of a given shape.
typedef struct {
  uint32_t layout;
  uint8_t capacity;  // of `slots`
  bool is_closed;    // not extensible
  bool is_wrapper;   // of a primitive; for a class, that it is the library's
  uint8_t reads;     // of a dictionary by name, since its keys last changed
  struct SiltShape* shape;
  union {
    Value* slots;
    SiltTable* table;  // of a dictionary
  };
} SiltObject;

// `target` is `new.target`, and zero in a call.
typedef Value SiltNative(Value self, Value receiver, int count, const Value* arguments, Value target);

enum {
  SILT_METHOD,    // also an arrow function: `new` does not apply
  SILT_ORDINARY,  // it gets a `prototype` when one is asked for
  SILT_BASE_CLASS,
  SILT_DERIVED_CLASS,  // its code makes the object
  SILT_BOUND,          // the same, for a bound constructor or a proxy of one
  SILT_ASYNC,
  SILT_GENERATOR,
  SILT_ASYNC_GENERATOR,
  SILT_FUNCTION_KINDS,
};

typedef struct {
  SiltNative* entry;
  Value name;
  uint16_t arity;
  uint8_t kind;
} SiltCode;

typedef struct {
  SiltObject object;
  SiltNative* entry;
  Value* environment;
  const SiltCode* code;
} SiltFunction;

enum {
  SILT_PUBLIC,
  SILT_PRIVATE,  // a `#name`
  SILT_HIDDEN,   // a `__name` of the library, which can be inherited
};

typedef struct {
  uint32_t layout, privacy;
  Value description;
} SiltSymbol;

typedef struct {
  uint32_t layout;
  Value getter, setter;
} SiltAccessor;

// Two's complement, in as few limbs as hold it and with the least significant first. More limbs repeat the
// sign, up to the least number.
enum { SILT_LEAST_LIMBS = 4 };

typedef struct {
  uint32_t layout, length;
  uint32_t* limbs;
} SiltBigInt;

// There is no other zero.
static SiltBigInt silt_big_zero = {SILT_L_BIGINT, 1, (uint32_t[SILT_LEAST_LIMBS]){0}};

// Holds the named properties and the prototype of an array or a typed array.
typedef struct {
  SiltObject object;
  uint32_t length;  // of an array that is longer than its items
  uint8_t item_attributes;
  bool has_fixed_length;
  bool is_arguments;
  uint8_t given;  // of those, how many the call gave
} SiltHolder;

typedef struct SiltView {
  SiltTyped typed;
  SiltHolder* holder;      // if it has its own
  struct SiltView* owner;  // of the memory
  Value buffer;            // of an owner, once it has been asked for
} SiltView;

// For what most programs spend their time in: all that it calls is inlined, however large the program is.
#define SILT_HOT __attribute__((noinline, flatten))

#define SILT_WORD(text) \
  { SILT_L_STRING, sizeof text - 1, (void*)text }

static SiltString silt_word_length = SILT_WORD("length");
static SiltString silt_word_name = SILT_WORD("name");
static SiltString silt_word_prototype = SILT_WORD("prototype");
static SiltString silt_word_constructor = SILT_WORD("constructor");

// The well-known symbols that the runtime obeys. The library makes the others.
enum { SILT_ITERATOR, SILT_TO_PRIMITIVE, SILT_HAS_INSTANCE, SILT_KNOWN_SYMBOLS };

static SiltString silt_symbol_names[] = {SILT_WORD("Symbol.iterator"), SILT_WORD("Symbol.toPrimitive"),
                                         SILT_WORD("Symbol.hasInstance")};
static SiltSymbol silt_symbols[SILT_KNOWN_SYMBOLS];

static inline Value silt_known_symbol(int64_t which) { return (Value)&silt_symbols[which]; }

// What the library hands to the runtime, in the order of its __Hook.
enum {
  SILT_MAKE_ERROR,
  SILT_TO_OBJECT,
  SILT_TRAP,
  SILT_COMPARE_MIXED,
  SILT_GLOBAL_OBJECT,
  SILT_ARRAY_VALUES,
  SILT_ARRAY_ITERATOR,  // the prototype
  SILT_ARRAY_ITERATOR_NEXT,
  SILT_FORBIDDEN,  // the accessor of a strict function's `arguments.callee`
  SILT_HOOKS,
};

// All that the runtime keeps alive.
static struct {
  Value hooks[SILT_HOOKS];
  Value object_prototype, function_prototype, array_prototype;
  Value instance_prototypes[SILT_FUNCTION_KINDS];  // what a function's own `prototype` inherits from
  struct SiltShape *bare_shape, *plain_shape;
  struct SiltShape* function_shapes[SILT_FUNCTION_KINDS];
  SiltHolder* holders[SILT_L_BIGINT + 1];  // by layout, for the values that have none of their own
  Value instance_rule;                     // of Function.prototype
  Value bigints;                           // that have been keys of a table
  Value last_pattern, last_subject;        // of a search that succeeded
  int64_t last_match_start;
  struct SiltIteration* iterations;  // the innermost that is under way
} silt_roots;

// Where the program's latest call or failure is: a line of all its files, and then a column.
enum { SILT_COLUMN_BITS = 9 };
static uint32_t silt_site;

static inline void* silt_new(size_t size) { return silt_alloc(&silt_global, size); }

// The usual case of that in two steps, for a small multiple of eight bytes.
SILT_INLINE bool silt_has_room(size_t size) {
  return !SILT_RED_ZONE && silt_sweeper.sweeps_global && silt_global.top + size <= silt_global.end;
}

SILT_INLINE void* silt_take_room(size_t size) {
  char* const start = silt_global.top;
  silt_global.top = start + size;
  silt_note_start(start);
  return start;
}

// For a few. The C compiler would make a slower call of memcpy of the loop.
SILT_INLINE void silt_copy_values(Value* to, const Value* from, int64_t count) {
  for (int64_t i = 0; i < count; i++) ((volatile Value*)to)[i] = from[i];
}

// The same with no loop for the first four.
SILT_INLINE void silt_copy_few_values(Value* to, const Value* from, int count) {
  if (count > 0) to[0] = from[0];
  if (count > 1) to[1] = from[1];
  if (count > 2) to[2] = from[2];
  if (count > 3) to[3] = from[3];
  if (count > 4) silt_copy_values(to + 4, from + 4, count - 4);
}

static inline Arena* silt_array_arena(const SiltArray* array) { return &silt_global; }
static inline Value silt_copy_string(Arena* arena, Value v) { return v; }
SILT_INLINE SiltObject* silt_as_object(Value v) { return (SiltObject*)v; }
SILT_INLINE SiltFunction* silt_as_function(Value v) { return (SiltFunction*)v; }
static inline SiltSymbol* silt_as_symbol(Value v) { return (SiltSymbol*)v; }
static inline SiltBigInt* silt_as_bigint(Value v) { return (SiltBigInt*)v; }
SILT_INLINE SiltView* silt_as_view(Value v) { return (SiltView*)v; }

// Quicker than silt_is_pointer, for a value that is no hole.
SILT_INLINE bool silt_points(Value v) { return (v & (-SILT_NUMBER_BIAS | SILT_UNDEFINED)) == 0; }

// Something whose shape can be compared with a cache's, for a value that is no hole.
SILT_INLINE SiltObject* silt_object_or_none(Value v) {
  return silt_as_object(silt_points(v) ? v : SILT_EMPTY);
}

SILT_INLINE bool silt_has_layout(Value v, uint32_t least, uint32_t most) {
  return silt_is_pointer(v) && silt_layout_at(v) - least <= most - least;
}

SILT_INLINE bool silt_is_object(Value v) { return silt_has_layout(v, SILT_L_ARRAY, SILT_L_FUNCTION); }
SILT_INLINE bool silt_has_shape(Value v) { return silt_has_layout(v, SILT_L_OBJECT, SILT_L_FUNCTION); }
SILT_INLINE bool silt_is_function(Value v) { return silt_has_layout(v, SILT_L_FUNCTION, SILT_L_FUNCTION); }
SILT_INLINE bool silt_is_symbol(Value v) { return silt_has_layout(v, SILT_L_SYMBOL, SILT_L_SYMBOL); }
static inline bool silt_is_bigint(Value v) { return silt_has_layout(v, SILT_L_BIGINT, SILT_L_BIGINT); }
SILT_INLINE bool silt_has_items(Value v) { return silt_has_layout(v, SILT_L_ARRAY, SILT_L_ARRAY); }
SILT_INLINE bool silt_is_view(Value v) { return silt_has_layout(v, SILT_L_INT8, SILT_L_BUFFER); }
SILT_INLINE bool silt_is_boolean(Value v) { return v - SILT_FALSE <= 1; }
SILT_INLINE bool silt_is_undefined(Value v) { return v == SILT_UNDEFINED; }

static inline bool silt_is_of_type_object(Value v) {
  return v == SILT_NULL || silt_has_layout(v, SILT_L_ARRAY, SILT_L_OBJECT);
}

// An array that has only its items. In any other, `arena` is its holder.
SILT_INLINE bool silt_is_plain(Value v) {
  return silt_has_items(v) && silt_as_array(v)->arena == &silt_global;
}

static inline bool silt_is_secret(Value key) {
  return silt_is_symbol(key) && silt_as_symbol(key)->privacy != SILT_PUBLIC;
}

static inline bool silt_is_private(Value key) {
  return silt_is_symbol(key) && silt_as_symbol(key)->privacy == SILT_PRIVATE;
}

static inline bool silt_is_word(Value key, const SiltString* word) {
  return silt_is_string(key) && silt_string_equal(key, (Value)word);
}

SILT_INLINE bool silt_is_true(Value v) {
  if (v <= SILT_TRUE) return v == SILT_TRUE;
  if (silt_is_number(v)) return fabs(silt_as_number(v)) > 0;
  return v != SILT_EMPTY && v != (Value)&silt_big_zero;
}

// A value that is usually a whole number. It is `whole` unless `other` has it.
typedef struct {
  int64_t whole;
  Value other;
} SiltEither;

SILT_INLINE SiltEither silt_whole(int64_t whole) { return (SiltEither){whole, SILT_HOLE}; }

SILT_INLINE SiltEither silt_other(Value v) {
  if (v == SILT_HOLE) __builtin_unreachable();
  return (SiltEither){0, v};
}

// Whether a value is that number, and so small that sums of a few such are exact.
SILT_INLINE bool silt_is_that_whole(Value v, int64_t whole) {
  return silt_number((double)whole) == v && (uint64_t)whole + ((uint64_t)1 << 40) < (uint64_t)1 << 41;
}

SILT_INLINE SiltEither silt_either(Value v) {
  const int64_t whole = silt_truncate(silt_as_number(v));
  return SILT_LIKELY(silt_is_that_whole(v, whole)) ? silt_whole(whole) : silt_other(v);
}

SILT_INLINE Value silt_value_of(SiltEither x) { return x.other ? x.other : silt_number((double)x.whole); }

static inline bool silt_is_constructor(Value v) {
  return silt_is_function(v) && silt_as_function(v)->code->kind >= SILT_ORDINARY &&
         silt_as_function(v)->code->kind <= SILT_BOUND;
}

static Value silt_new_symbol(Value description, int64_t privacy) {
  SiltSymbol* const symbol = silt_new(sizeof *symbol);
  *symbol = (SiltSymbol){SILT_L_SYMBOL, (uint32_t)privacy, description};
  return (Value)symbol;
}

static inline Value silt_description(Value symbol) { return silt_as_symbol(symbol)->description; }

static Value silt_new_accessor(Value getter, Value setter) {
  SiltAccessor* const accessor = silt_new(sizeof *accessor);
  *accessor = (SiltAccessor){SILT_L_ACCESSOR, getter, setter};
  return (Value)accessor;
}

static inline Value silt_getter(Value accessor) { return ((SiltAccessor*)accessor)->getter; }
static inline Value silt_setter(Value accessor) { return ((SiltAccessor*)accessor)->setter; }

SILT_OUTLINED static Value silt_type_of(Value v) {
  static SiltString names[] = {SILT_WORD("undefined"), SILT_WORD("object"), SILT_WORD("boolean"),
                               SILT_WORD("number"),    SILT_WORD("string"), SILT_WORD("function"),
                               SILT_WORD("symbol"),    SILT_WORD("bigint")};
  const uint32_t layout = silt_layout(v);
  if (layout <= SILT_L_STRING) return (Value)&names[layout];
  return (Value)&names[layout < SILT_L_FUNCTION ? SILT_L_NULL : SILT_L_STRING + layout - SILT_L_OBJECT];
}

static Value silt_maker_name(Value object);

// For a message. It calls none of the program's code.
SILT_RARE static const char* silt_describe(Value v) {
  if (silt_is_symbol(v)) {
    const Value description = silt_description(v);
    return description == SILT_UNDEFINED ? "Symbol()" : silt_to_utf8(&silt_global, description, NULL);
  }
  if (silt_has_items(v)) return "[object Array]";
  if (!silt_is_primitive(v))
    v = silt_concat(&silt_global, 4,
                    (Value[]){SILT_CHAR('#'), SILT_CHAR('<'), silt_maker_name(v), SILT_CHAR('>')});
  return silt_to_utf8(&silt_global, v, NULL);
}

SILT_RARE static _Noreturn void silt_throw_about(const char* format, Value first, Value second) {
  silt_throw_with(SILT_TYPE_ERROR, format, silt_describe(first), silt_describe(second));
}

SILT_COLD static _Noreturn void silt_throw_uncallable(Value callee) {
  silt_throw_about("%s is not a function", callee, SILT_UNDEFINED);
}

SILT_INLINE Value silt_call_here(Value callee, Value receiver, int count, const Value* arguments) {
  if (SILT_UNLIKELY(!silt_points(callee) || silt_layout_at(callee) != SILT_L_FUNCTION))
    silt_throw_uncallable(callee);
  return silt_as_function(callee)->entry(callee, receiver, count, arguments, 0);
}

static inline Value silt_call(Value callee, Value receiver, int count, const Value* arguments) {
  return silt_call_here(callee ? callee : SILT_UNDEFINED, receiver, count, arguments);
}

static inline Value silt_call_hook(int hook, int count, const Value* arguments) {
  return silt_call(silt_roots.hooks[hook], SILT_UNDEFINED, count, arguments);
}

static inline void silt_set_hook(int64_t hook, Value v) { silt_roots.hooks[hook] = v; }

static Value silt_make_error(int64_t kind, Value message) {
  // Making the error of a full stack must not fail in the same way.
  char* const limit = silt_stack_limit;
  silt_stack_limit = NULL;
  const Value error = silt_call_hook(SILT_MAKE_ERROR, 2, (Value[]){silt_number((double)kind), message});
  silt_stack_limit = limit;
  return error;
}

SILT_INLINE Value silt_to_object(Value v) {
  return silt_is_object(v) ? v : silt_call_hook(SILT_TO_OBJECT, 1, &v);
}

// Asks the library to do an operation on a proxy. `name` is that of its trap.
SILT_COLD static Value silt_trap(Value proxy, const char* name, Value first, Value second, Value third) {
  const Value trap = silt_from_latin1(&silt_global, name, strlen(name));
  return silt_call_hook(SILT_TRAP, 5, (Value[]){proxy, trap, first, second, third});
}
