#include "native/regions/regions.h"

#include <algorithm>
#include <utility>

namespace silt::native {
namespace {

// Further needs of a function are joined to the last, which keeps inference quick.
constexpr size_t kMaxNeeds = 48;

// Returns whether the function's needs grew.
bool add_need(Plan& plan, Request& request) {
  const std::vector<uint32_t>& shared = request.lifetime.shared;
  auto need = std::ranges::find(plan.needs, shared, &Need::shared);
  bool grew = false;
  if (need == plan.needs.end()) {
    need = plan.needs.size() < kMaxNeeds ? plan.needs.emplace(need) : need - 1;
    Lifetime joined = {.shared = std::move(need->shared)};
    grew = joined.extend({.shared = shared}, plan.scopes);
    need->shared = std::move(joined.shared);
  }
  request.need = static_cast<uint32_t>(need - plan.needs.begin());
  return grew;
}

// The innermost swap for whose next state alone the request allocates.
std::optional<uint32_t> swap_for(const Regions& regions, const Plan& plan, const Request& request) {
  for (uint32_t index = 0; index < plan.swaps.size(); ++index) {
    const Swap& swap = plan.swaps[index];
    if (!plan.scopes.encloses(swap.loop, plan.scopes.around[request.instr->id])) continue;
    const std::vector<Region> own = regions.regions_of(plan, swap.graph, request);
    if (std::ranges::any_of(own, [&](Region region) { return swap.builds[region]; }) &&
        std::ranges::none_of(own, [&](Region region) { return swap.escapes[region]; }))
      return index;
  }
  return std::nullopt;
}

// Returns whether the function's needs grew.
bool collect_requests(const Regions& regions, Plan& plan) {
  bool grew = false;
  const auto add = [&](Request request) {
    request.lifetime.scope = plan.scopes.around[request.instr->id];
    for (const Region region : regions.regions_of(plan, *plan.graph, request))
      request.lifetime.extend(plan.graph->lifetime(region), plan.scopes);
    request.swap = swap_for(regions, plan, request);
    if (request.swap) {
      plan.swaps[*request.swap].is_used = true;
    } else if (!request.lifetime.shared.empty() && &plan.instance != regions.context.heap.main) {
      grew |= add_need(plan, request);
    }
    plan.requests.push_back(std::move(request));
  };
  plan.requests.clear();
  walk_with_catcher(plan.instance.body, plan.instance.function->thrown, [&](const Instr& instr, Var catcher) {
    if (!allocated_by(regions.context.slots, plan.instance, instr).empty()) add({&instr, catcher});
    std::set<const Instance*> seen;
    for (const Target& target : instr.targets) {
      if (!seen.insert(target.instance).second) continue;
      for (uint32_t need = 0; need < regions[target.instance].needs.size(); ++need)
        add({&instr, catcher, target.instance, need});
    }
  });
  for (uint32_t index = 0; index < plan.swaps.size(); ++index)
    if (plan.swaps[index].is_used)
      add({.instr = plan.scopes.all[plan.swaps[index].loop].instr, .index = index});
  std::ranges::stable_sort(plan.requests, {}, [](const Request& request) { return request.instr->id; });
  plan.parameters = plan.needs.empty() ? 0 : 1;
  return grew;
}

bool fits_on_stack(const Plan& plan, const Request& request) {
  static constexpr size_t kMaxFields = 32;
  const Instr& instr = *request.instr;
  if (instr.op != Op::NewObject && instr.op != Op::NewClosure && instr.op != Op::Instantiate) return false;
  // An exception's jump may undo writes to the frame.
  return instr.sites.size() == 1 && !instr.sites.front()->open &&
         instr.sites.front()->fields.size() <= kMaxFields && !plan.scopes.has_try &&
         !plan.scopes.repeats(plan.scopes.around[instr.id], request.lifetime.scope);
}

Placement place(const Plan& plan, const Request& request, bool is_main) {
  using enum Placement::Kind;
  if (request.swap) return {Swapped, *request.swap};
  if (request.need) return {Parameter, plan.needs[*request.need].parameter};
  if (request.lifetime.global != 0 || (is_main && request.lifetime.scope == 0)) return {Global};
  return {fits_on_stack(plan, request) ? Stack : Scope, request.lifetime.scope};
}

// Gives separate parameters to the callee's needs that this call places differently.
bool split_parameters(Plan& callee, std::span<const Request> requests) {
  std::vector<std::pair<uint32_t, Placement>> groups;
  for (const Request& request : requests) {
    uint32_t& parameter = callee.needs[request.index].parameter;
    const std::pair group(parameter, request.placement);
    parameter = static_cast<uint32_t>(std::ranges::find(groups, group) - groups.begin());
    if (parameter == groups.size()) groups.push_back(group);
  }
  return std::exchange(callee.parameters, static_cast<uint32_t>(groups.size())) != groups.size();
}

// Each function starts with one arena parameter, and gets more only if a caller can use them.
void assign_parameters(Regions& regions) {
  const Heap& heap = regions.context.heap;
  for (bool changed = true; changed;) {
    changed = false;
    for (auto instance = heap.live.rbegin(); instance != heap.live.rend(); ++instance) {
      Plan& plan = *regions.plans[(*instance)->id];
      for (Request& request : plan.requests) request.placement = place(plan, request, *instance == heap.main);
      for (const Request& first : plan.requests) {
        if (first.callee == nullptr || first.index != 0) continue;
        Plan& callee = *regions.plans[first.callee->id];
        changed |= split_parameters(callee, {&first, callee.needs.size()});
      }
    }
  }
}

void clear_plans(Regions& regions) {
  for (const Instance* instance : regions.context.heap.live)
    regions.plans[instance->id] = std::make_unique<Plan>(*instance);
}

void infer(Regions& regions) {
  RegionContext& context = regions.context;
  const Heap& heap = context.heap;
  settle(heap, [&](const Instance& instance) {
    Plan& plan = *regions.plans[instance.id];
    const Summary& summary = plan.graph.emplace(context, instance, plan.scopes, instance.body).summary();
    return std::exchange(context.summaries[instance.id], summary) != summary;
  });
  for (const Instance* instance : heap.live) {
    Plan& plan = *regions.plans[instance->id];
    // A string that stays in one arena can be extended in place, and the sweeper frees the others.
    for (Swap& swap : find_swaps(context, plan))
      if (regions.mode == ArenaMode::Strict || !instance->types[swap.state].sites.empty())
        plan.swaps.push_back(std::move(swap));
  }
  settle(heap, [&](const Instance& instance) {
    Plan& plan = *regions.plans[instance.id];
    const bool grew = collect_requests(regions, plan);
    context.budget.spend(plan.requests.size() * (1 + plan.swaps.size()));
    return grew;
  });
  assign_parameters(regions);
  for (const Instance* instance : heap.live) {
    Plan& plan = *regions.plans[instance->id];
    for (const Request& request : plan.requests)
      if (request.placement.kind == Placement::Kind::Scope) plan.arenas.insert(request.placement.index);
  }
}

}  // namespace

void settle(const Heap& heap, const std::function<bool(const Instance&)>& update) {
  std::vector<std::set<size_t>> callers(heap.instances.size());
  std::set<size_t> pending;
  for (size_t position = 0; position < heap.live.size(); ++position) {
    pending.insert(position);
    walk(heap.live[position]->body, [&](const Instr& instr) {
      for (const Target& target : instr.targets) callers[target.instance->id].insert(position);
    });
  }
  // In sweeps, so that a change goes all the way round a recursive group before it starts again.
  for (size_t position = 0; !pending.empty(); ++position) {
    const auto next = pending.lower_bound(position);
    position = pending.extract(next != pending.end() ? next : pending.begin()).value();
    const Instance& instance = *heap.live[position];
    if (update(instance)) pending.insert(callers[instance.id].begin(), callers[instance.id].end());
  }
}

std::span<const Request> Plan::requests_at(const Instr& instr) const {
  const auto id_of = [](const Request& request) { return request.instr->id; };
  return {std::ranges::lower_bound(requests, instr.id, {}, id_of),
          std::ranges::upper_bound(requests, instr.id, {}, id_of)};
}

Placement Plan::placement(const Instr& instr, uint32_t index) const {
  for (const Request& request : requests_at(instr))
    if (request.callee == nullptr && request.index == index) return request.placement;
  return {};
}

Regions::Regions(const Heap& heap, ArenaMode arenas)
    : mode(arenas), context(heap), plans(heap.instances.size()) {
  clear_plans(*this);
  if (mode == ArenaMode::Off) return;

  try {
    infer(*this);
    is_inferred = true;
  } catch (const Budget::Exceeded&) {
    clear_plans(*this);
    global_sweep = heap.main->function->place;
  }

  context.budget.lift();
}

bool Regions::sweeps() const {
  return mode == ArenaMode::Stress || global_sweep ||
         std::ranges::any_of(context.heap.live,
                             [&](const Instance* instance) { return !(*this)[instance].swept.empty(); });
}

std::vector<Region> Regions::regions_of(const Plan& plan, const RegionGraph& graph,
                                        const Request& request) const {
  std::vector<Region> regions;
  const Instr& instr = *request.instr;
  if (request.callee != nullptr) {
    // A part of the function knows no handler outside it.
    const bool is_caught = !graph.reach(request.catcher).keys.empty();
    for (const uint32_t position : (*this)[request.callee].needs[request.index].shared)
      graph.instantiate(instr, *request.callee, context.summaries[request.callee->id][position],
                        is_caught ? request.catcher : plan.instance.function->thrown, regions);
  } else if (instr.op == Op::Loop) {
    const Swap& swap = plan.swaps[request.index];
    for (const Key key : swap.fresh) regions.push_back(graph.region(swap.state, key));
  } else {
    for (const Key key : allocated_by(context.slots, plan.instance, instr))
      regions.push_back(graph.region(instr.dst, key));
  }
  std::erase(regions, kNoRegion);
  return regions;
}

std::vector<Placement> Regions::arguments(const Plan& plan, const Instr& call, const Instance* callee) const {
  const Plan& target = (*this)[callee];
  std::vector<Placement> placements(target.parameters);
  for (const Request& request : plan.requests_at(call))
    if (request.callee == callee) placements[target.needs[request.index].parameter] = request.placement;
  return placements;
}

}  // namespace silt::native
