#pragma once

// Puts each allocation in the innermost arena that outlives every variable that can reach it.

#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "native/regions/graph.h"

namespace silt::native {

struct Placement {
  enum class Kind : uint8_t {
    Global,
    Parameter,  // `index`: which of the arenas that the caller passes
    Scope,      // `index`: the scope
    Stack,      // in the C frame, for the scope `index`
    Swapped,    // `index`: the swap
  };

  Kind kind = Kind::Global;
  uint32_t index = 0;

  friend bool operator==(const Placement&, const Placement&) = default;
  friend bool operator<(const Placement& a, const Placement& b) {
    return std::pair(a.kind, a.index) < std::pair(b.kind, b.index);
  }
};

// An allocation; what a callee allocates for one of its needs; or, at a loop, the arenas of a swap.
struct Request {
  const Instr* instr = nullptr;
  Var catcher = 0;
  const Instance* callee = nullptr;
  uint32_t index = 0;  // the callee's need, or the swap
  Lifetime lifetime;
  std::optional<uint32_t> swap;  // whose new state it builds
  std::optional<uint32_t> need;  // through which the caller provides for it
  Placement placement;
};

// Allocations that must outlive some of a function's shared regions.
struct Need {
  std::vector<uint32_t> shared;
  uint32_t parameter = 0;
};

// A loop that replaces a variable's value with one that shares nothing with it. Each iteration builds in
// the one of two arenas that the variable's value is not in.
struct Swap {
  uint32_t loop = 0;  // a scope
  Var state = 0;
  std::vector<const Instr*> assignments;
  RegionGraph graph;         // of one iteration, without the assignments
  Keys fresh;                // the state's keys that no later state and no other variable gets hold of
  std::vector<bool> builds;  // by region: whether it goes into those keys, and nowhere else that lasts
  std::vector<bool> escapes;
  bool is_used = false;
};

// Where one instance allocates.
struct Plan {
  explicit Plan(const Instance& typed) : instance(typed), scopes(typed) {}

  bool has_arena(uint32_t scope) const { return arenas.contains(scope); }
  std::span<const Request> requests_at(const Instr& instr) const;
  // Of an allocation, or of the arenas of the swap `index` at its loop.
  Placement placement(const Instr& instr, uint32_t index = 0) const;

  const Instance& instance;
  Scopes scopes;
  std::optional<RegionGraph> graph;
  std::vector<Swap> swaps;  // inner loops first
  std::vector<Need> needs;
  uint32_t parameters = 0;
  std::vector<Request> requests;     // in the order of their instructions' ids
  std::set<uint32_t> arenas;         // the scopes that have one
  std::map<Placement, Place> swept;  // its arenas that garbage can fill, each with an allocation that does so
};

struct Regions {
  // If inference would take too long, all goes into the global arena, which is swept.
  Regions(const Heap& heap, ArenaMode arenas);

  const Plan& operator[](const Instance* instance) const { return *plans[instance->id]; }
  // The regions of a graph of the plan's instance that a request allocates in.
  std::vector<Region> regions_of(const Plan& plan, const RegionGraph& graph, const Request& request) const;
  // The arenas that a call passes.
  std::vector<Placement> arguments(const Plan& plan, const Instr& call, const Instance* callee) const;

  // Whether the program needs the sweeper.
  bool sweeps() const;

  ArenaMode mode;
  bool is_inferred = false;
  RegionContext context;
  std::optional<Place> global_sweep;         // why the global arena is swept, if it is
  std::vector<std::unique_ptr<Plan>> plans;  // by instance id
};

// Runs `update` on each instance, callees first, and again on the callers of each for which it returns true.
void settle(const Heap& heap, const std::function<bool(const Instance&)>& update);

std::vector<Swap> find_swaps(RegionContext& context, const Plan& plan);

// Copies strings into the long-lived places that keep only some of them. If it returns true, `regions` no
// longer describes the program.
bool copy_kept_strings(Heap& heap, const Regions& regions);

// Finds the arenas in which garbage can pile up without bound.
void choose_sweeps(Regions& regions);

// Checks the placement with rules of its own. Any problem is a bug in silt.
std::vector<Problem> verify(Regions& regions);

// Loops that keep allocating in an arena that outlives them while they drop what they stored.
std::vector<Problem> find_growth(const Regions& regions);

// The source of each module, with the arena of each allocation and the reason.
std::string explain(const Regions& regions, const Modules& modules);

}  // namespace silt::native
