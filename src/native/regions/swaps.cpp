// Finds loops of the form `state = step(state)` whose old states can be freed.
//
// The loop is unified again by itself, without the assignment. A region of the new value qualifies if no
// variable from outside the loop reaches it, and the matching region of the old value is reached by the
// assigned variable alone. Whatever else shares the region must be dead before the loop or born after it.

#include <algorithm>

#include "native/regions/regions.h"

namespace silt::native {
namespace {

class SwapFinder {
 public:
  SwapFinder(RegionContext& context, Plan& plan, uint32_t loop, const Instr& assignment)
      : context_(context),
        plan_(plan),
        loop_(loop),
        assignment_(assignment),
        alone_(context, plan.instance) {}

  void run() {
    const Var thrown = plan_.instance.function->thrown;
    walk_with_catcher(plan_.scopes.all[loop_].instr->body, thrown, [&](const Instr& instr, Var catcher) {
      if (&instr != &assignment_) alone_.constrain(instr, catcher);
    });
    find_fresh_regions();
    bool used = false;
    walk(plan_.scopes.all[loop_].instr->body, [&](const Instr& instr) {
      for (auto [entry, end] = plan_.requests.equal_range(instr.id); entry != end; ++entry) {
        if (entry->second.instr != &instr || !builds_new_state(entry->second)) continue;
        entry->second.placement = {Placement::Kind::Swapped, static_cast<uint32_t>(plan_.swaps.size())};
        used = true;
      }
    });
    if (used) plan_.swaps.push_back({loop_, home_, &assignment_});
  }

 private:
  void find_fresh_regions() {
    const Scopes& scopes = plan_.scopes;
    const Var state = assignment_.dst;
    const Var next = assignment_.args[0];
    std::set<Region> held;  // in the whole function, by a variable that lives across the loop's edge
    for (Var var = 1; var < scopes.variables.size(); ++var) {
      const Scopes::Extent extent = scopes.variables[var];
      const bool is_apart = extent.last < scopes.all[loop_].first || extent.first > scopes.all[loop_].last;
      if (var == state || is_apart || scopes.is_inside(var, loop_)) continue;
      for (size_t index = 0; index < plan_.graph.keys(var).size(); ++index)
        held.insert(plan_.graph.region_at(var, index));
    }
    std::set<Region> old;
    for (size_t index = 0; index < alone_.keys(state).size(); ++index)
      old.insert(alone_.region_at(state, index));
    std::set<Region> spoiled;  // in the whole function
    for (const Key key : alone_.keys(next))
      if (old.contains(alone_.region(next, key))) spoiled.insert(plan_.graph.region(next, key));
    home_ = scopes.all[loop_].parent;
    for (const Key key : alone_.keys(next)) {
      const Region whole = plan_.graph.region(next, key);
      if (held.contains(whole) || spoiled.contains(whole) || plan_.graph.is_global(whole) ||
          scopes.repeats(scopes.all[loop_].parent, plan_.region_scopes[whole]))
        continue;
      fresh_.insert(alone_.region(next, key));
      home_ = scopes.common(home_, plan_.region_scopes[whole]);
    }
    for (Var var = 1; var < scopes.variables.size(); ++var)
      for (size_t index = 0; index < alone_.keys(var).size(); ++index)
        if (scopes.variables[var].first != 0 && !scopes.is_inside(var, loop_))
          outer_.insert(alone_.region_at(var, index));
  }

  // The request's regions when the loop is taken by itself.
  std::vector<Region> regions_alone(const Request& request) {
    if (request.callee == nullptr) return alone_.allocated_by(*request.instr);
    std::vector<Region> found;
    const Var thrown = plan_.instance.function->thrown;
    for (const SharedRegion& shared : context_.summaries[request.callee->id]) {
      const std::vector<Region> whole =
          plan_.graph.instantiate(*request.instr, *request.callee, shared, thrown);
      if (shared.is_allocated && !whole.empty() && std::ranges::count(request.regions, whole.front()) != 0)
        found.push_back(alone_.instantiate(*request.instr, *request.callee, shared, thrown).front());
    }
    return found;
  }

  bool builds_new_state(const Request& request) {
    if (request.placement.kind != Placement::Kind::Scope && request.placement.kind != Placement::Kind::Global)
      return false;
    bool builds = false;
    for (const Region region : request.regions)
      if (plan_.graph.is_global(region)) return false;
    for (const Region region : regions_alone(request)) {
      if (outer_.contains(region)) return false;
      builds |= fresh_.contains(region);
      if (!fresh_.contains(region) && is_part_of_new_state(region)) return false;
    }
    return builds;
  }

  bool is_part_of_new_state(Region region) {
    const Var next = assignment_.args[0];
    return std::ranges::any_of(alone_.keys(next),
                               [&](Key key) { return alone_.region(next, key) == region; });
  }

  RegionContext& context_;
  Plan& plan_;
  uint32_t loop_;
  const Instr& assignment_;
  RegionGraph alone_;
  std::set<Region> fresh_;
  std::set<Region> outer_;
  uint32_t home_ = 0;
};

}  // namespace

void find_swaps(RegionContext& context, Plan& plan) {
  if (plan.scopes.has_try) return;
  for (uint32_t loop = 1; loop < plan.scopes.all.size(); ++loop) {
    if (!plan.scopes.is_loop(loop)) continue;
    std::map<Var, std::vector<const Instr*>> definitions;
    bool allocates = false;
    walk(plan.scopes.all[loop].instr->body, [&](const Instr& instr) {
      allocates |= plan.requests.contains(instr.id);
      if (!plan.graph.keys(instr.dst).empty() && !plan.scopes.is_inside(instr.dst, loop))
        definitions[instr.dst].push_back(&instr);
    });
    for (const auto& [state, all] : definitions) {
      const Instr& only = *all.front();
      if (allocates && all.size() == 1 && only.op == Op::Move && plan.scopes.is_inside(only.args[0], loop) &&
          !plan.scopes.repeats(plan.scopes.around[only.id], loop))
        SwapFinder(context, plan, loop, only).run();
    }
  }
}

}  // namespace silt::native
