#pragma once

// The intermediate form: structured control flow over numbered variables. Lowering makes one untyped
// Function for each function of the source; flow analysis makes typed copies of it, the instances.

#include <cstdint>
#include <deque>
#include <map>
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
  Truthy,  // negated if `flag`
  ToNumber,
  Negate,
  TypeOf,
  Binary,      // `oper`; `flag`: a sum that builds on its left operand
  Concat,      // primitives
  Append,      // string, primitive: may share the string's buffer
  InstanceOf,  // value, class

  LoadGlobal,   // `index`
  StoreGlobal,  // value; `index`

  NewObject,    // a value for each of `keys`; no key: a spread; no value: unset. `flag`: captured variables
  NewArray,     // items
  NewClosure,   // environment; `function`
  Instantiate,  // class
  Rest,         // the function's rest parameter: the array of the remaining arguments
  Get,          // object; `name`, or the method `overload`. `flag`: a captured variable
  Set,          // object, value; `name`
  GetIndex,     // object, key
  SetIndex,     // object, key, value
  Has,          // object, key; `name` if the key is constant
  Delete,       // object, key
  Assign,       // to, from

  Call,  // callee, this or none, arguments; `name` and `overload` of a method. `flag`: one array of arguments
  Foreign,  // arguments; `foreign`

  // The prelude's intrinsics.
  Push,
  Element,
  Store,
  IsHole,
  Shuffled,
  Shortened,
  MayShorten,  // false if no code takes items out of the array
  SizedArray,
  NewTable,
  TableGet,
  TableSet,
  TableKey,
  TableValue,
  NewTyped,  // length; `index` is the layout
  TypedLike,
  View,

  Block,  // `body`; `index` is its label. `flag`: one statement of the source
  Loop,   // repeats `body`; `index` is its label
  If,     // condition; `body`, `other`
  Try,    // `body`, then `other` with the exception in `dst`
  Break,  // leaves the Block or Loop `index`
  Return,
  Throw,
  Unreachable,
};

struct Function;
struct Class;
struct Instance;
struct Site;

// A C function of the runtime.
struct Foreign {
  enum class Param : uint8_t { Integer, Number, Boolean, String, Value };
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
  bool flag = false;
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
  uint32_t arity = 0;  // its `length`
  Var self = 0;        // the closure, if it is needed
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
};

struct Class {
  struct Field {
    Name name = 0;
    bool definite = false;  // set before anything can read it
  };

  std::string name;
  const Class* base = nullptr;
  bool is_library = false;
  bool leaks_this = false;    // its constructor lets other code see the object
  std::vector<Field> fields;  // with inherited ones
  std::map<Name, Member> members;
  std::map<Name, Member> statics;
  Function* constructor = nullptr;

  const Member* find(Name member, bool is_static) const;
  bool extends(const Class* other) const;
};

struct Program {
  Names names;
  std::deque<Function> functions;
  std::deque<Class> classes;
  std::deque<Foreign> foreigns;
  std::vector<std::string> globals = {""};
  std::map<std::string, const Class*, std::less<>> library_classes;
  const Function* main = nullptr;
  const Function* make_error = nullptr;

  Name environment = names.hidden("env");  // of a closure, and the parent of an environment
  Name constructor = names.hidden("constructor");
  Name length = names.intern("length");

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
