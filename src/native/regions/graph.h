#pragma once

// The regions of one instance's variables, unified wherever a reference may flow.

#include <optional>

#include "native/regions/keys.h"

namespace silt::native {

using Region = uint32_t;
inline constexpr Region kNoRegion = ~0U;

// A region that a function shares with its callers.
struct SharedRegion {
  std::vector<std::pair<Var, Key>> members;  // of its parameters, result and exceptions
  bool is_global = false;
  bool is_allocated = false;

  friend bool operator==(const SharedRegion&, const SharedRegion&) = default;
};
using Summary = std::vector<SharedRegion>;

// What all instances' graphs depend on.
struct RegionContext {
  const Heap& heap;
  Reach reach;
  std::vector<Summary> summaries;  // by instance id
  bool has_handlers = false;       // without any, an exception is printed where it is thrown
};

// Calls `visit(instr, catcher)` for each instruction, with the variable that receives its exceptions.
template <class Visit>
void walk_with_catcher(const Code& code, Var catcher, Visit&& visit) {
  for (const Instr& instr : code) {
    visit(instr, catcher);
    walk_with_catcher(instr.body, instr.op == Op::Try ? instr.dst : catcher, visit);
    walk_with_catcher(instr.other, catcher, visit);
  }
}

// The variables through which a function shares values with its callers.
std::vector<Var> roots_of(const Function& function);

class RegionGraph {
 public:
  RegionGraph(RegionContext& context, const Instance& instance);

  void constrain(const Instr& instr, Var catcher);
  void make_global(Var var, bool with_own_string);
  Summary summarize();

  const Keys& keys(Var var) const { return *keys_[var]; }
  size_t size() const { return parents_.size(); }
  // The representative of a variable's region for a key; kNoRegion if it has no such key.
  Region region(Var var, Key key);
  Region region_at(Var var, size_t index) { return find(offsets_[var] + static_cast<Region>(index)); }
  bool is_global(Region region) const { return global_[region]; }

  // The regions that an instruction itself allocates in.
  std::vector<Region> allocated_by(const Instr& instr);
  // The regions here that a callee's region stands for.
  std::vector<Region> instantiate(const Instr& call, const Instance& target, const SharedRegion& shared,
                                  Var catcher);

 private:
  Region find(Region region);
  void unify(Region a, Region b);
  void share(Var a, Var b, const Keys& among);
  void copy(Var a, Var b);
  void hold(Var container, Var content);
  void hold_contents(Var container, Var source);
  void apply_summary(const Instr& call, const Target& target, Var catcher);
  void constrain_property(const Instr& instr);

  RegionContext& context_;
  const Instance& instance_;
  std::vector<const Keys*> keys_;
  std::vector<Region> offsets_;
  std::vector<Region> parents_;
  std::vector<bool> global_;
  std::vector<bool> allocated_;
};

}  // namespace silt::native
