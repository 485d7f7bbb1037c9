#include "native/regions/regions.h"

#include <algorithm>
#include <functional>

namespace silt::native {
namespace {

constexpr uint32_t kNoScope = ~0U;

// Runs `update` on each instance, callees first, and again on the callers of each for which it returns true.
void settle(const Heap& heap, const std::function<bool(const Instance&)>& update) {
  std::vector<std::set<size_t>> callers(heap.instances.size());
  std::set<size_t> pending;
  for (size_t position = 0; position < heap.live.size(); ++position) {
    pending.insert(position);
    walk(heap.live[position]->body, [&](const Instr& instr) {
      for (const Target& target : instr.targets) callers[target.instance->id].insert(position);
    });
  }
  while (!pending.empty()) {
    const Instance& instance = *heap.live[pending.extract(pending.begin()).value()];
    if (update(instance)) pending.insert(callers[instance.id].begin(), callers[instance.id].end());
  }
}

// Shared regions that hang from the same parameters get one arena parameter between them.
void group_parameters(Plan& plan, const Summary& summary) {
  std::map<std::set<Var>, uint32_t> groups;
  for (size_t position = 0; position < summary.size(); ++position) {
    if (!summary[position].is_allocated) continue;
    std::set<Var> roots;
    for (const auto& member : summary[position].members) roots.insert(member.first);
    const auto [group, added] = groups.try_emplace(roots, plan.parameters.size());
    if (added) plan.parameters.emplace_back();
    plan.parameters[group->second].push_back(position);
    const auto [root, key] = summary[position].members.front();
    plan.region_parameters[plan.graph.region(root, key)] = group->second;
  }
}

void merge_parameters(Plan& plan, uint32_t kept, uint32_t dropped) {
  plan.parameters[kept].insert(plan.parameters[kept].end(), plan.parameters[dropped].begin(),
                               plan.parameters[dropped].end());
  plan.parameters.erase(plan.parameters.begin() + dropped);
  for (auto& [region, parameter] : plan.region_parameters)
    parameter = parameter == dropped ? kept : parameter - (parameter > dropped ? 1 : 0);
}

void collect_requests(Regions& regions, Plan& plan) {
  plan.requests.clear();
  walk_with_catcher(plan.instance.body, plan.instance.function->thrown, [&](const Instr& instr, Var catcher) {
    std::vector<Region> own = plan.graph.allocated_by(instr);
    if (!own.empty()) plan.requests.insert({instr.id, {&instr, nullptr, std::move(own)}});
    std::set<const Instance*> seen;
    for (const Target& target : instr.targets) {
      if (!seen.insert(target.instance).second) continue;
      for (const std::vector<size_t>& positions : regions[target.instance].parameters) {
        Request request = {&instr, target.instance};
        for (const size_t position : positions) {
          const SharedRegion& shared = regions.context.summaries[target.instance->id][position];
          const std::vector<Region> here = plan.graph.instantiate(instr, *target.instance, shared, catcher);
          if (!here.empty()) request.regions.push_back(here.front());
        }
        plan.requests.insert({instr.id, std::move(request)});
      }
    }
  });
}

// One arena must outlive all the regions of a request, so two parameters that one request spans become one.
bool merge_spanned_parameters(Plan& plan) {
  const size_t before = plan.parameters.size();
  for (const auto& [id, request] : plan.requests) {
    std::set<uint32_t> spanned;
    for (const Region region : request.regions)
      if (const auto found = plan.region_parameters.find(region); found != plan.region_parameters.end())
        spanned.insert(found->second);
    for (; spanned.size() > 1; spanned.erase(*spanned.rbegin()))
      merge_parameters(plan, *spanned.begin(), *spanned.rbegin());
  }
  return plan.parameters.size() != before;
}

void find_region_scopes(Plan& plan) {
  plan.region_scopes.assign(plan.graph.size(), kNoScope);
  for (Var var = 1; var < plan.instance.types.size(); ++var) {
    const uint32_t own = plan.scopes.variables[var].scope;
    for (size_t index = 0; index < plan.graph.keys(var).size(); ++index) {
      uint32_t& scope = plan.region_scopes[plan.graph.region_at(var, index)];
      scope = scope == kNoScope ? own : plan.scopes.common(scope, own);
    }
  }
}

bool fits_on_stack(const Plan& plan, const Request& request, uint32_t scope) {
  static constexpr size_t kMaxSlots = 32;
  const Instr& instr = *request.instr;
  if (instr.op != Op::NewObject && instr.op != Op::NewClosure && instr.op != Op::Instantiate) return false;
  return instr.sites.size() == 1 && !instr.sites.front()->open &&
         instr.sites.front()->fields.size() <= kMaxSlots && !plan.scopes.has_try &&
         !plan.scopes.repeats(plan.scopes.around[instr.id], scope);
}

Placement place(const Plan& plan, const Request& request, bool is_main) {
  uint32_t scope = plan.scopes.around[request.instr->id];
  std::optional<uint32_t> parameter;
  for (const Region region : request.regions) {
    if (plan.graph.is_global(region)) return {};
    if (const auto found = plan.region_parameters.find(region); found != plan.region_parameters.end())
      parameter = found->second;
    scope = plan.scopes.common(scope, plan.region_scopes[region]);
  }
  if (parameter) return {Placement::Kind::Parameter, *parameter};
  if (is_main && scope == 0) return {};
  return {fits_on_stack(plan, request, scope) ? Placement::Kind::Stack : Placement::Kind::Scope, scope};
}

}  // namespace

bool Plan::has_arena(uint32_t scope) const {
  return std::ranges::any_of(requests, [&](const auto& entry) {
    return entry.second.placement.kind == Placement::Kind::Scope && entry.second.placement.index == scope;
  });
}

std::vector<Placement> Plan::placements(const Instr& instr, const Instance* callee) const {
  std::vector<Placement> found;
  for (auto [entry, end] = requests.equal_range(instr.id); entry != end; ++entry)
    if (entry->second.callee == callee) found.push_back(entry->second.placement);
  return found;
}

Regions::Regions(const Heap& heap, bool arenas) : context{heap}, plans(heap.instances.size()) {
  context.summaries.resize(heap.instances.size());
  for (const Instance* instance : heap.live)
    walk(instance->body, [&](const Instr& instr) { context.has_handlers |= instr.op == Op::Try; });
  for (const Instance* instance : heap.live) plans[instance->id] = std::make_unique<Plan>(context, *instance);
  if (!arenas) return;

  // The runtime calls this one, and knows no arena to pass.
  for (const Var root : roots_of(*heap.make_error->function))
    plans[heap.make_error->id]->graph.make_global(root, true);
  settle(heap, [&](const Instance& instance) {
    RegionGraph& graph = plans[instance.id]->graph;
    walk_with_catcher(instance.body, instance.function->thrown,
                      [&](const Instr& instr, Var catcher) { graph.constrain(instr, catcher); });
    Summary summary = graph.summarize();
    std::swap(summary, context.summaries[instance.id]);
    return summary != context.summaries[instance.id];
  });

  for (const Instance* instance : heap.live)
    group_parameters(*plans[instance->id], context.summaries[instance->id]);
  settle(heap, [&](const Instance& instance) {
    collect_requests(*this, *plans[instance.id]);
    return merge_spanned_parameters(*plans[instance.id]);
  });

  for (const Instance* instance : heap.live) {
    Plan& plan = *plans[instance->id];
    find_region_scopes(plan);
    for (auto& [id, request] : plan.requests) request.placement = place(plan, request, instance == heap.main);
    find_swaps(context, plan);
  }
}

}  // namespace silt::native
