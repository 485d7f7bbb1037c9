#pragma once

// The regions of one instance, and which must outlive which. Where a pointer is copied, the source's regions
// must outlive the destination's; those that either could write to become one.

#include "native/regions/scopes.h"
#include "native/regions/transfers.h"

namespace silt::native {

using Region = uint32_t;
inline constexpr Region kNoRegion = ~0U;

// How long the objects of a region must live: as long as all of these.
struct Lifetime {
  static constexpr uint32_t kNoScope = ~0U;

  uint32_t global = 0;  // one that can reach them, so they are never freed
  uint32_t scope = kNoScope;
  std::vector<uint32_t> shared;  // positions in the instance's summary, sorted

  // Tells whether it grew.
  bool extend(const Lifetime& other, const Scopes& scopes);
};

// A region of a function's parameters, result or exceptions.
struct SharedRegion {
  std::vector<std::pair<Var, Key>> members;
  uint32_t global = 0;
  std::vector<uint32_t> outlives;  // other positions in the summary
  bool joins_arguments = false;    // of a rest parameter, whose arguments the function may link

  friend bool operator==(const SharedRegion& a, const SharedRegion& b) {
    return a.members == b.members && (a.global != 0) == (b.global != 0) && a.outlives == b.outlives;
  }
};
using Summary = std::vector<SharedRegion>;

// What all instances' graphs depend on.
struct RegionContext {
  explicit RegionContext(const Heap& analysed);

  const Heap& heap;
  Budget budget;
  Slots slots;
  Origins origins;
  std::vector<Summary> summaries;  // by instance id
  bool has_handlers = false;       // without any, an exception is printed where it is thrown
};

class RegionGraph {
 public:
  struct Edge {
    Region to = 0;
    const Instr* cause = nullptr;
  };

  // The graph of `code`, which is all or part of the instance, as if the instructions `left_out` were not
  // there.
  RegionGraph(RegionContext& context, const Instance& instance, const Scopes& scopes, const Code& code,
              std::span<const Instr* const> left_out = {});

  size_t size() const { return lifetimes_.size(); }
  const Reach& reach(Var var) const { return *reaches_[var]; }
  // kNoRegion if the variable has no such key.
  Region region(Var var, Key key) const;
  Region region_at(Var var, size_t index) const { return regions_[offsets_[var] + index]; }
  // The same for the key `index` of a value, which often has the variable's own type.
  Region region(Var var, const Reach& value, size_t index) const {
    return reaches_[var] == &value ? region_at(var, index) : region(var, value.keys[index]);
  }
  const Lifetime& lifetime(Region region) const { return lifetimes_[region]; }
  // The regions that this one must outlive directly.
  const std::vector<Edge>& successors(Region region) const { return successors_[region]; }
  // Marks every region that must outlive a marked one.
  void mark_predecessors(std::vector<bool>& marks) const;
  // Adds the regions here that a callee's region stands for.
  void instantiate(const Instr& call, const Instance& callee, const SharedRegion& shared, Var catcher,
                   std::vector<Region>& regions) const;
  const Summary& summary() const { return summary_; }

 private:
  struct Link {
    Region from = 0;
    Region to = 0;
    const Instr* cause = nullptr;
  };

  void add_variables(const Code& code);
  Region find(Region region);
  void unify(Region a, Region b);
  void link(Region from, Region to, const Instr& cause);
  void keep_for_ever(Region region, uint32_t global);
  void apply(const Transfer& transfer, const Instr& instr);
  void apply_summary(const Instr& call, const Instance& callee, Var catcher);
  void number_regions();
  void find_lifetimes(const Scopes& scopes);
  void summarize();

  RegionContext& context_;
  const Instance& instance_;
  std::vector<const Reach*> reaches_;
  std::vector<Region> offsets_;
  std::vector<Region> regions_;  // while it is built, each variable's regions are its own
  std::vector<Lifetime> lifetimes_;
  std::vector<std::vector<Edge>> successors_;
  std::vector<std::vector<Region>> predecessors_;
  Summary summary_;

  // Only while it is built.
  std::vector<Region> parents_;
  std::vector<Link> links_;
  std::vector<std::pair<Region, uint32_t>> globals_;
};

}  // namespace silt::native
