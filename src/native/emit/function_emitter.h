#pragma once

// Writes one instance as a C function.

#include <functional>
#include <optional>

#include "native/emit/unit.h"

namespace silt::native {

struct FunctionText {
  std::string result;
  std::string params;
  std::string body;
};

bool returns_value(const Instance& instance);

class FunctionEmitter {
 public:
  FunctionEmitter(Unit& unit, const Instance& instance);
  FunctionText emit();

 private:
  // What to do for one atom of a receiver. Atoms whose cases have the same key share the first one.
  struct Case {
    std::string statements;
    std::string key;
    std::optional<Expr> value;  // instead of statements: the instruction's result, which has no effects
  };

  // A block, loop or `try` that is being written, and what leaving it takes.
  struct Open {
    const Instr* instr = nullptr;
    std::string cleanup;
    bool is_jumped_to = false;
  };

  // variables.cpp
  void survey(const Code& code, std::vector<const Instr*>& path, const Instr* guard);
  const Type& type(Var var) const { return instance_.types[var]; }
  const std::string& name(Var var);
  bool is_stored(Var var) const;
  bool can_forward(const Code& code, size_t at, const Expr& value) const;
  std::string declare(const Instr& instr, std::string statements);
  std::string disown(const Instr& instr);
  Expr constant(const Type& values);
  Expr operand(Var var);
  std::string as(Var var, Rep rep) { return convert(operand(var), rep); }
  std::string boxed(Var var) { return as(var, Rep::Value); }
  std::string boxed_list(std::span<const Var> vars);
  std::string assign(const Instr& instr, const Expr& value);

  // control.cpp
  std::string statements(const Code& code);
  std::string control(const Instr& instr);
  std::string scope(const Instr& instr);
  std::string arena_label(uint32_t scope) const;
  std::string open_arena(uint32_t scope, std::string& cleanup);
  std::string note_swaps(const Instr& instr) const;
  std::string jump(const Instr& instr);
  std::string leave_function(const Instr& instr);
  std::string arena(Placement placement) const;
  std::string arena(const Instr& instr) const;

  // operators.cpp
  Expr arithmetic(const Instr& instr);
  Expr binary(const Instr& instr);
  Expr integer_math(const Instr& instr);
  Expr::Guess guess(Var var);
  Expr::Guess guess_result(const Instr& instr);
  Expr remainder(Var left, Var right, const Type& result);
  std::string equality(Var left, Var right);
  std::string has_layout(Var var, const std::function<bool(Atom)>& wanted);
  std::string has_kind(Var var, Kinds kinds);
  std::string truthy(Var var);
  std::string as_double(Var var);
  std::string as_integer(Var var);
  std::string as_int32(Var var);
  std::string as_index(Var var);

  // objects.cpp
  Case dispatch(const Instr& instr, Var receiver, Kinds among, const std::function<Case(Atom)>& handle);
  std::string in_bounds(const Instr& instr);
  std::string check_receiver(const Instr& instr);
  std::string check_lock(const Instr& instr);
  Case set_unless_locked(const Instr& instr, Atom atom);
  std::string allocate(const Instr& instr, const Site* site, const std::map<Name, std::string>& slots);
  std::string new_object(const Instr& instr);
  Case instantiate(const Instr& instr, Atom klass);
  Case get_from_table(const Instr& instr, Atom atom, const Access& access);
  Case get(const Instr& instr, Atom atom);
  Case set(const Instr& instr, Atom atom);
  Case get_index(const Instr& instr, Atom atom);
  Case set_index(const Instr& instr, Atom atom);
  Case has(const Instr& instr, Atom atom);

  // operations.cpp
  Case operation(const Instr& instr);
  Case intrinsic(const Instr& instr);
  std::string call(const Instr& instr, const Target& target, const std::string& closure);
  Case call_accessor(const Instr& instr, Atom atom, const Access& access);
  Case call_value(const Instr& instr, Atom callee);
  std::string foreign(const Instr& instr);
  std::string append(const Instr& instr);

  struct Variable {
    std::string name;
    uint32_t definitions = 0;
    uint32_t uses = 0;
    std::vector<const Instr*>
        home;  // the instructions, outermost first, down to the one that it is declared before
    std::vector<const Code*> lists;  // where each of those stands
    const Instr* guard = nullptr;    // the `try` around its first mention
    bool is_volatile = false;
    bool is_builder = false;  // a string that is appended to in place
    std::optional<Expr> forwarded;
  };

  Unit& unit_;
  const Heap& heap_;
  const Instance& instance_;
  const Plan& plan_;
  Identifiers identifiers_;
  std::vector<Variable> variables_;
  std::vector<const Code*> lists_;
  std::multimap<const Instr*, Var> declarations_;
  std::vector<Open> open_;
  std::map<const Instr*, uint32_t> scope_numbers_;
  std::string storage_;    // objects in the frame
  std::set<Var> checked_;  // that cannot be null or undefined here
  bool reads_memory_ = false;
};

}  // namespace silt::native
