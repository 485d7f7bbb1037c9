#pragma once

// The intermediate form: structured control flow over numbered variables. Lowering makes one untyped
// Function for each function of the source; flow analysis makes typed copies of it, the instances.

#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "native/modules.h"

namespace silt::native {

using Var = uint32_t;    // zero: none
using Name = uint32_t;   // an interned UTF-16 string; zero: none
using Label = uint32_t;  // of a Block or Loop, within its function

// Sets of the kinds of value.
using Kinds = uint32_t;
inline constexpr Kinds kUndefined = 1 << 0;
inline constexpr Kinds kNull = 1 << 1;
inline constexpr Kinds kFalse = 1 << 2;
inline constexpr Kinds kTrue = 1 << 3;
inline constexpr Kinds kInteger = 1 << 4;      // within a known range, and never -0
inline constexpr Kinds kDouble = 1 << 5;       // any number
inline constexpr Kinds kLiteral = 1 << 6;      // a static string, equal to another only if it is the same
inline constexpr Kinds kBuiltString = 1 << 7;  // any string
inline constexpr Kinds kArray = 1 << 8;
inline constexpr Kinds kTypedArray = 1 << 9;
inline constexpr Kinds kTable = 1 << 10;
inline constexpr Kinds kObject = 1 << 11;
inline constexpr Kinds kFunction = 1 << 12;
inline constexpr Kinds kNullish = kUndefined | kNull;
inline constexpr Kinds kBoolean = kFalse | kTrue;
inline constexpr Kinds kNumber = kInteger | kDouble;
inline constexpr Kinds kString = kLiteral | kBuiltString;
inline constexpr Kinds kPrimitive = kNullish | kBoolean | kNumber | kString;
inline constexpr Kinds kReference = kArray | kTypedArray | kTable | kObject | kFunction;
inline constexpr Kinds kAnything = kPrimitive | kReference;

class Names {
 public:
  Names() { texts_.emplace_back(); }

  Name intern(std::u16string_view text);
  Name intern(std::string_view utf8);
  // A property name that no string of the program can spell.
  Name hidden(std::string_view utf8);
  bool is_hidden(Name name) const { return hidden_.size() > name && hidden_[name]; }
  bool is_private(Name name) const { return is_hidden(name) && texts_[name].starts_with(u'#'); }
  const std::u16string& text(Name name) const { return texts_[name]; }
  std::string utf8(Name name) const;

 private:
  std::deque<std::u16string> texts_;
  std::unordered_map<std::u16string_view, Name> ids_;
  std::map<std::string, Name, std::less<>> hidden_ids_;
  std::vector<bool> hidden_;
};

// Operands are `args` in the order given; other fields are named.
enum class Op : uint8_t {
  Constant,     // the one value of `kinds`
  Number,       // `number`
  String,       // `name`
  FunctionRef,  // `function`, which captures nothing
  ClassRef,     // `klass`
  Move,
  Narrow,  // a move of a value that was tested to be among `kinds`
  Test,    // whether the value is among `kinds`
  Truthy,
  ToNumber,
  Negate,
  TypeOf,
  Binary,      // `oper`
  Concat,      // primitives
  Append,      // string, primitive: may share the string's buffer
  InstanceOf,  // value, class
  Offers,      // whether the value has a slot, or its class a member, called `name`
  May,         // false if flow analysis can deny the `question` about the value, and otherwise true

  LoadGlobal,   // `index`
  StoreGlobal,  // value; `index`

  NewObject,    // a value for each of `keys`; no key: a spread; no value: unset
  NewArray,     // items
  NewClosure,   // a value for each of `keys`; `function`, or a `klass` that is evaluated more than once
  Instantiate,  // class
  Rest,         // the function's rest parameter: the array of the remaining arguments
  Get,          // object; `name`, or the method `overload`
  Set,          // object, value; `name`
  GetIndex,     // object, key
  SetIndex,     // object, key, value
  Has,          // object, key; `name` if the key is constant
  Delete,       // object, key
  Assign,       // to, from

  Call,     // callee, this or none, arguments; `name` and `overload` of a method
  Foreign,  // arguments; `foreign`

  // The prelude's intrinsics.
  Push,
  Element,
  Store,
  IsHole,
  Shuffled,
  Shortened,
  SizedArray,
  NewTable,
  TableGet,
  TableSet,
  TableKey,
  TableValue,
  NewTyped,  // length; `index` is the layout
  TypedLike,
  View,

  Block,  // `body`; `index` is its label
  Loop,   // repeats `body`; `index` is its label
  If,     // condition; `body`, `other`
  Try,    // `body`, then `other` with the exception in `dst`; only `body` if it has an operand that is never
          // true
  Break,  // leaves the Block or Loop `index`
  Return,
  Throw,
  Suspend,      // the `index`th of a generator or async function; lowering removes it again
  Unsupported,  // stops at the program's obstacle `index`
  Unreachable,
};

// The variants of some operations.
enum class Variant : uint8_t {
  Plain,
  Negated,       // Truthy
  Accumulating,  // Binary: a sum that builds on its left operand
  Environment,   // NewObject: it holds captured variables
  Captured,      // Get: of a captured variable
  Private,       // Get: of a private name, which throws if it is missing
  Spread,        // Call: its one argument is the array of all
  Statement,     // Block: one statement of the source
};

// What Op::May asks. Lowering puts seldom needed code behind one, so that most programs do not have it.
enum class Question : uint8_t {
  Shrink,         // does any code take items or properties out of it?
  NameInherited,  // can this key be the name of a member of Object.prototype?
  ReachToJson,    // can it, or anything in it, have a toJSON other than a date's?
};

struct Function;
struct Class;
struct Instance;
struct Site;

// A C function of the runtime.
struct Foreign {
  enum class Param : uint8_t {
    Integer,
    Number,
    Boolean,
    String,
    Value,
    Listed,  // a value whose own properties it reads
    Shown,   // the same for all that the value reaches
  };
  enum class Result : uint8_t { Void, Never, Boolean, Number, Int, Uint, Size, Char, String, Strings };

  std::string name;
  std::vector<Param> params;
  Result result = Result::Void;
  Kinds alternatives = 0;  // undefined or null

  bool allocates() const { return result == Result::String || result == Result::Strings; }
};

// A function that an instruction may call.
struct Target {
  Instance* instance = nullptr;
  const Site* callee = nullptr;
};

struct Instr {
  Op op = Op::Unreachable;
  Var dst = 0;
  std::vector<Var> args;
  Name name = 0;
  Name overload = 0;
  uint32_t index = 0;
  Kinds kinds = 0;
  Variant variant = Variant::Plain;
  Question question = Question::Shrink;
  Operator oper = Operator::Plus;
  double number = 0;
  const Function* function = nullptr;
  const Class* klass = nullptr;
  const Foreign* foreign = nullptr;
  std::vector<Name> keys;
  std::vector<Instr> body;
  std::vector<Instr> other;
  uint32_t id = 0;  // within the function
  Place place;

  // Only in an instance.
  std::vector<Target> targets;
  std::vector<const Site*> sites;  // that it allocates

  bool is(Variant wanted) const { return variant == wanted; }
};

using Code = std::vector<Instr>;

// Calls `visit` for each instruction, outer ones first.
template <class Instrs, class Visit>
void walk(Instrs& code, Visit&& visit) {
  for (auto& instr : code) {
    visit(instr);
    walk(instr.body, visit);
    walk(instr.other, visit);
  }
}

struct Function {
  std::string name;   // as the program sees it
  std::string owner;  // its class
  Place place;
  bool is_library = false;
  bool is_generic = false;
  bool is_method = false;  // of a class
  bool is_sloppy = false;  // not in strict mode
  uint32_t arity = 0;      // its `length`
  Var self = 0;            // the closure, if it is needed
  Var receiver = 0;
  std::vector<Var> params;
  Var rest = 0;  // stands for each of the remaining arguments
  Var result = 0;
  Var thrown = 0;                             // stands for the exceptions that leave the function
  std::vector<std::string> variables = {""};  // names; empty for temporaries
  uint32_t instr_count = 0;
  Code body;

  // The variables through which it shares values with its callers.
  std::vector<Var> roots() const;
};

struct Member {
  const Function* method = nullptr;
  const Function* getter = nullptr;
  const Function* setter = nullptr;
  uint32_t global = 0;  // holds a static field
  Name text = 0;        // a string that instances inherit, such as an error's name
};

struct Class {
  struct Field {
    Name name = 0;
    bool definite = false;  // set before anything can read it
    bool declared = true;   // otherwise the constructor just assigns it
    bool late = false;      // other code may see the object before it has this field
  };

  std::string name;
  const Class* base = nullptr;
  bool is_library = false;
  bool is_repeated = false;   // evaluated more than once, so that each time makes a new class
  bool leaks_this = false;    // its constructor lets other code see the object
  std::vector<Field> fields;  // with inherited ones
  std::map<Name, Member> members;
  std::map<Name, Member> statics;
  Function* constructor = nullptr;

  const Member* find(Name member, bool is_static) const;
  bool extends(const Class* other) const;
};

// The functions and classes that a program gives properties, by their places. Flow analysis finds them, and
// lowering then runs again to make room.
struct Extensions {
  std::set<Place> functions;
  std::map<Place, std::set<std::u16string>> statics;

  friend bool operator==(const Extensions&, const Extensions&) = default;
};

// Whether plain objects inherit a member of this name.
bool is_inherited_name(std::u16string_view name);

struct Program {
  Names names;
  std::deque<Function> functions;
  std::deque<Class> classes;
  std::deque<Foreign> foreigns;
  std::vector<std::string> globals = {""};
  std::map<std::string, const Class*, std::less<>> library_classes;
  const Function* main = nullptr;
  const Function* make_error = nullptr;
  std::vector<Problem> obstacles;      // what silt cannot compile, which counts only if it can run
  std::set<std::u16string> strings;    // its string literals
  bool spells_inherited_name = false;  // one of them names a member of Object.prototype

  Name environment = names.hidden("env");  // of a closure, and the parent of an environment
  Name constructor = names.hidden("constructor");
  Name class_link = names.hidden("class");  // of an instance of a repeated class
  Name base_link = names.hidden("base");    // of a repeated class
  Name prototype_link = names.hidden("[prototype]");
  Name length = names.intern("length");
  Name prototype = names.intern("prototype");

  // The number of instructions that are not the library's.
  size_t size() const;
  const Class* library_class(std::string_view name) const;
  // The library's variant of a method for calls with `count` arguments.
  Name overload(const std::string& method, size_t count) {
    return names.intern(method + "$" + std::to_string(count));
  }
  // The hidden property that holds an object literal's getter or setter.
  Name accessor(Name name, bool setter) {
    return names.hidden((setter ? "set " : "get ") + names.utf8(name));
  }
};

}  // namespace silt::native
