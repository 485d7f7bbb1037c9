// The members of the library's classes, which the compiler lists in tables.

// A row of a table that ends with a row without a key. For a constant, the code's name is the value.
typedef struct {
  Value key;
  int flags;
  SiltCode code;
} SiltMember;

// Stands for a method of the library whose name the program does not spell.
SILT_RARE static Value silt_left_out(Value self, Value receiver, int count, const Value* arguments,
                                     Value target) {
  silt_flush();
  silt_write_error("Error: The library's ");
  silt_write_error(silt_describe(silt_as_function(self)->code->name));
  silt_fail(" was left out of this program, because its name is nowhere in the source");
}

// A static getter without a setter stands for a value that is made when it is first read. The environment of
// its accessors has the class and the row.
SILT_RARE static Value silt_set_lazy(Value self, Value receiver, int count, const Value* arguments,
                                     Value target) {
  const Value* const lazy = silt_environment_of(self);
  const SiltMember* const member = (const SiltMember*)lazy[1];
  silt_put_own(lazy[0], member->key, arguments[0], member->flags & SILT_IS_LISTED ? SILT_PLAIN : 0);
  return arguments[0];
}

SILT_RARE static Value silt_get_lazy(Value self, Value receiver, int count, const Value* arguments,
                                     Value target) {
  const Value* const lazy = silt_environment_of(self);
  const SiltCode* const code = &((const SiltMember*)lazy[1])->code;
  const Value v =
      code->entry == silt_left_out ? silt_closure(code, NULL) : code->entry(self, lazy[0], 0, NULL, 0);
  return silt_set_lazy(self, receiver, 1, &v, 0);
}

static inline bool silt_is_lazy(Value getter) {
  return silt_is_function(getter) && silt_as_function(getter)->entry == silt_get_lazy;
}

SILT_RARE static void silt_define_members(Value klass, Value prototype, const SiltMember* member) {
  static const SiltCode getter = {silt_get_lazy, SILT_EMPTY}, setter = {silt_set_lazy, SILT_EMPTY};
  for (; member->key; member++) {
    Value* const lazy =
        member->flags & SILT_IS_LAZY ? silt_copy_environment((Value[]){klass, (Value)member}, 2) : NULL;
    const Value v = member->flags & SILT_IS_CONSTANT ? member->code.name
                                                     : silt_closure(lazy ? &getter : &member->code, lazy);
    silt_define_member(member->flags & SILT_IS_STATIC ? klass : prototype, member->key, v, member->flags);
    if (member->flags & SILT_IS_LISTED && lazy)
      silt_define_member(klass, member->key, silt_closure(&setter, lazy), SILT_IS_SETTER | SILT_IS_LISTED);
  }
}

static inline void silt_mark_built_in(Value klass) { silt_as_object(klass)->is_wrapper = true; }
static inline bool silt_is_built_in(Value klass) { return silt_as_object(klass)->is_wrapper; }
