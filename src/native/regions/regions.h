#pragma once

// Puts each allocation in the innermost arena that outlives every variable that can reach it.

#include <memory>

#include "native/regions/graph.h"
#include "native/regions/scopes.h"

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
};

// An allocation, or one of the arenas that a call passes.
struct Request {
  const Instr* instr = nullptr;
  const Instance* callee = nullptr;
  std::vector<Region> regions;
  Placement placement;
};

// A loop that replaces a variable's value with one that shares nothing with it. Each iteration builds in
// the one of two arenas that the variable's value is not in.
struct Swap {
  uint32_t loop = 0;  // a scope
  uint32_t home = 0;  // the scope that owns both arenas
  const Instr* assignment = nullptr;
};

// Where one instance allocates.
struct Plan {
  Plan(RegionContext& context, const Instance& typed)
      : instance(typed), graph(context, typed), scopes(typed) {}

  bool has_arena(uint32_t scope) const;
  // A call's come in the order of its targets and their arena parameters.
  std::vector<Placement> placements(const Instr& instr, const Instance* callee = nullptr) const;

  const Instance& instance;
  RegionGraph graph;
  Scopes scopes;
  std::vector<uint32_t> region_scopes;           // of the regions that no caller sees
  std::map<Region, uint32_t> region_parameters;  // of the shared regions that are allocated in
  std::vector<std::vector<size_t>> parameters;   // for each, its positions in the summary
  std::multimap<uint32_t, Request> requests;     // by instruction id
  std::vector<Swap> swaps;
};

struct Regions {
  // Without `arenas`, everything is placed in the global one.
  Regions(const Heap& heap, bool arenas);

  const Plan& operator[](const Instance* instance) const { return *plans[instance->id]; }

  RegionContext context;
  std::vector<std::unique_ptr<Plan>> plans;  // by instance id
};

void find_swaps(RegionContext& context, Plan& plan);

// Checks the placement with rules of its own. Any problem is a bug in silt.
std::vector<Problem> verify(Regions& regions);

// Loops that keep allocating in an arena that outlives them while they drop what they stored.
std::vector<Problem> find_growth(Regions& regions);

// The source of each module, with the arena of each allocation and the reason.
std::string explain(Regions& regions, const Modules& modules);

}  // namespace silt::native
