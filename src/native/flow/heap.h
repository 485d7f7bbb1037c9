#pragma once

// The result of flow analysis: typed instances of functions, and an abstract heap with one site for each
// place in an instance that allocates.

#include <deque>
#include <map>
#include <set>
#include <span>

#include "native/flow/type.h"

namespace silt::native {

// The runtime's layout number of Int8Array; the other typed arrays follow.
inline constexpr uint32_t kFirstTypedLayout = 7;

struct Field {
  Name name = 0;
  Type type;
  bool has_slot = false;  // otherwise it is in the object's table, or absent
};

struct Site {
  uint32_t id = 0;
  Kinds kind = 0;
  Place place;
  Instance* creator = nullptr;
  const Class* klass = nullptr;        // of an instance; for kFunction, the class itself
  const Function* function = nullptr;  // of a closure
  uint32_t typed_layout = 0;
  bool is_static = false;  // a class, or a function that captures nothing
  bool is_environment = false;
  bool has_accessors = false;  // an object literal with `get` or `set`

  std::vector<Field> fields;  // slots are in this order
  Type items;                 // of an array; a table's values; what is stored under an object's computed keys
  Type keys;                  // of a table
  std::vector<Type> tuple;    // the items of an array literal, as long as they keep their places
  bool shaped = false;        // its fields have been laid out
  bool open = false;          // it has a table for properties without slots
  bool dictionary = false;    // properties are deleted, or their order varies: only hidden ones have slots
  bool holey = false;
  bool shuffled = false;
  bool shortened = false;      // items, entries or properties are taken out
  bool has_odd_keys = false;   // an array is written at keys that may be no indices
  bool has_text_keys = false;  // even at strings
  bool may_be_locked = false;  // by Object.freeze or its like

  std::set<uint32_t> readers;  // ids of instances

  const Field* field(Name name) const;
  // Whether it can be given further properties.
  bool is_extensible() const {
    return kind == kObject || kind == kArray || (kind == kFunction && !is_static);
  }
};

// A function, typed for some of its callers.
struct Instance {
  uint32_t id = 0;
  const Function* function = nullptr;
  const Instance* parent = nullptr;  // the only caller, or the closure's creator
  Place origin;                      // of a library function: the program's call that leads to it
  unsigned depth = 0;                // of generic functions that were copied on the way here
  std::vector<Type> types;
  std::vector<std::string> names;
  uint32_t instr_count = 0;
  Code body;  // only what can run, simplified
};

// One case of a value: a site, or a kind of primitive.
struct Atom {
  Kinds kind = 0;
  const Site* site = nullptr;
};
std::vector<Atom> atoms_of(const Type& type);

// How a named property is found on an atom.
struct Access {
  enum class Way : uint8_t {
    Missing,
    Throws,
    Slot,
    Table,  // and then its prototypes, and the method `function` or the `text`, if there is one
    Text,
    Length,
    Method,
    Accessor,  // `function`, or the closure in `field`; neither if it cannot be used this way
    Global,
    ClassOf,
  };

  Way way = Way::Missing;
  const Field* field = nullptr;
  const Function* function = nullptr;
  uint32_t global = 0;
  Name text = 0;
};

// The operands of an instruction with targets.
struct CallOperands {
  Var callee = 0;
  Var receiver = 0;
  std::span<const Var> arguments;
  Var spread = 0;  // an array of all arguments
};
CallOperands call_operands(const Instr& instr);

struct Heap {
  Heap(Program& source, Extensions known)
      : program(source), extensions(std::move(known)), globals(source.globals.size()) {}

  // The class whose members an atom has.
  const Class* class_of(Atom atom) const;
  bool is_instance(Atom atom, const Class* klass) const;
  bool is_library_field(const Site& site, Name name) const;
  bool is_hidden(const Site& site, Name name) const;
  Access find(Atom atom, Name name, Name overload, bool writes) const;
  bool offers(Atom atom, Name name) const;
  // The site, and then all that may be on its chain of prototypes.
  std::vector<const Site*> chain(const Site* site) const;
  const Site* static_site(const Function* function, const Class* klass);

  Program& program;
  Extensions extensions;
  const Class* object_class = program.library_class("Object");
  const Class* error_class = program.library_class("Error");
  const Class* bare_class = program.library_class("__Bare");
  std::deque<Site> sites;
  std::deque<Instance> instances;
  std::vector<Type> globals;
  Instance* main = nullptr;
  Instance* make_error = nullptr;
  std::vector<Instance*> live;  // those that can be called, callees first
  std::map<std::pair<const Function*, const Class*>, const Site*> statics;
};

}  // namespace silt::native
