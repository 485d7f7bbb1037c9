#pragma once

// Parents, scopes, symbols and references of a tree, as side tables. The tree is left untouched.

#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>

#include "silt/tree.h"

namespace silt {

namespace semantic {
struct Tables;
}  // namespace semantic

using ScopeId = Id<struct ScopeTag>;
using SymbolId = Id<struct SymbolTag>;

// A set of the values of a small enumeration.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) bits_ |= bit(value);
  }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool has_any(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr void add(Enum value) { bits_ |= bit(value); }
  constexpr void add(EnumSet other) { bits_ |= other.bits_; }
  friend constexpr bool operator==(EnumSet, EnumSet) = default;

 private:
  static constexpr uint32_t bit(Enum value) { return 1U << static_cast<unsigned>(value); }

  uint32_t bits_ = 0;
};

enum class ScopeKind : uint8_t {
  Program,
  Function,      // type parameters, parameters and the body's own declarations; also of a signature
  FunctionName,  // around a named function expression, for its name alone
  Class,         // type parameters, and the name of a class expression
  Initializer,   // the value of a class field
  StaticBlock,
  Block,  // a block, or the cases of a `switch`
  Loop,   // the head of a `for` that declares with `let`, `const` or `using`
  Catch,  // the parameter; the body is a block inside it
  With,   // the body, in which any name may really be a property of the object
  Namespace,
  Enum,
  Type,  // type parameters, `infer` and mapped keys outside functions and classes
};

struct Scope {
  NodeId node;
  ScopeId parent;
  // The nearest scope, perhaps this one, that a `var` is hoisted to: a function, the program, a field
  // initializer, a static block or a namespace.
  ScopeId variable_scope;
  ScopeKind kind = ScopeKind::Program;
  bool strict = false;
};

enum class DeclarationKind : uint8_t {
  Var,
  Let,
  Const,
  Using,
  Function,
  Class,
  Parameter,
  CatchParameter,
  Import,
  TypeAlias,
  Interface,
  TypeParameter,
  Enum,
  EnumMember,
  Namespace,
};

// What a name can stand for. `A` is a value in `A.b()`, a type in `x: A` and a namespace in `x: A.B`.
enum class Meaning : uint8_t { Value, Type, Namespace };

// A declared name. Declarations that merge (`var` twice, overloads, a class with an interface) share one
// symbol, while a value and a type that merely have the same name are two.
struct Symbol {
  std::string_view name;  // with escapes resolved
  ScopeId scope;
  NodeId declaration;  // the identifier of the first declaration
  EnumSet<DeclarationKind> kinds;
  EnumSet<Meaning> meanings;
  bool exported = false;
  bool reassigned = false;  // some reference writes to it
  bool captured = false;    // some reference to its value is in another variable scope
};

// What an identifier does. Property names, labels and the like do nothing.
enum class Usage : uint8_t {
  None,
  Declaration,  // also with an initializer
  Read,
  Write,
  ReadWrite,  // `x += 1`, `x++`
  Type,       // in a type, `typeof x` included: never evaluated
};

// Analyses one tree after another and reuses its memory. Use one for each thread.
// Nodes that are not reachable from the root, or were added later, have no parent, scope or symbol.
class Semantic {
 public:
  Semantic();
  explicit Semantic(const Tree& tree) : Semantic() { analyze(tree); }
  Semantic(Semantic&&) noexcept;
  Semantic& operator=(Semantic&&) noexcept;
  ~Semantic();

  // Replaces the tables, which are valid while the tree is. Any tree will do, even one with errors.
  void analyze(const Tree& tree);

  Node parent(NodeId node) const;
  // The scope that the node stands in; for a function or a block that is the scope around it.
  ScopeId scope_of(NodeId node) const;
  // The symbol that an identifier (or a JSX tag's) declares or refers to; none for a global.
  SymbolId symbol_of(NodeId identifier) const;
  Usage usage_of(NodeId identifier) const;

  // Ids count from one, scopes in source order; each count is the size of a side table.
  uint32_t scope_count() const;
  uint32_t symbol_count() const;
  const Scope& operator[](ScopeId scope) const;
  const Symbol& operator[](SymbolId symbol) const;

  // Identifiers, in source order.
  std::span<const NodeId> declarations(SymbolId symbol) const;
  std::span<const NodeId> references(SymbolId symbol) const;
  // References to names that the file does not declare: globals, and `arguments`.
  std::span<const NodeId> unresolved() const { return references({}); }

  // The symbol that `name` has in `scope` or, failing that, the nearest scope around it.
  SymbolId lookup(ScopeId scope, std::string_view name, Meaning meaning = Meaning::Value) const;

 private:
  std::unique_ptr<semantic::Tables> tables_;
};

}  // namespace silt
