// Finds loops of the form `state = step(state)` whose old states can be freed.
//
// One iteration is taken by itself, without the assignments. A key of the state is fresh if nothing that it
// holds flows into the next state, into another of its keys, or to a variable from outside the loop.

#include <algorithm>

#include "native/regions/regions.h"

namespace silt::native {
namespace {

void mark_variable(const RegionGraph& graph, Var var, std::vector<bool>& marks) {
  for (size_t index = 0; index < graph.reach(var).keys.size(); ++index)
    marks[graph.region_at(var, index)] = true;
}

// The regions that last beyond the iteration, other than through the state.
std::vector<bool> lasting_regions(const Swap& swap, const Scopes& scopes) {
  std::vector<bool> marks(swap.graph.size());
  for (Region region = 0; region < marks.size(); ++region)
    marks[region] = swap.graph.lifetime(region).global != 0;
  for (Var var = 1; var < scopes.variables.size(); ++var)
    if (var != swap.state && !scopes.is_inside(var, swap.loop)) mark_variable(swap.graph, var, marks);
  return marks;
}

void find_fresh_keys(Swap& swap, const Scopes& scopes) {
  const RegionGraph& graph = swap.graph;
  swap.escapes = lasting_regions(swap, scopes);
  std::vector<bool> kept = swap.escapes;
  for (const Instr* assignment : swap.assignments) mark_variable(graph, assignment->args[0], kept);
  graph.mark_predecessors(kept);
  std::vector<bool> stored(graph.size());
  mark_variable(graph, swap.state, stored);
  graph.mark_predecessors(stored);

  swap.builds.resize(graph.size());
  for (const Key key : graph.reach(swap.state).keys) {
    const Region old = graph.region(swap.state, key);
    const bool is_fresh = !kept[old] && std::ranges::none_of(graph.successors(old), [&](const auto& edge) {
      return stored[edge.to];
    });
    if (is_fresh) swap.fresh.push_back(key);
    for (const Instr* assignment : swap.assignments)
      if (const Region next = graph.region(assignment->args[0], key); next != kNoRegion)
        (is_fresh ? swap.builds : swap.escapes)[next] = true;
  }
  mark_variable(graph, swap.state, swap.escapes);
  graph.mark_predecessors(swap.builds);
  graph.mark_predecessors(swap.escapes);
}

}  // namespace

std::vector<Swap> find_swaps(RegionContext& context, const Plan& plan) {
  std::vector<Swap> swaps;
  const Scopes& scopes = plan.scopes;
  for (auto loop = static_cast<uint32_t>(scopes.all.size()); loop-- > 1;) {
    if (!scopes.is_loop(loop)) continue;
    const Code& body = scopes.all[loop].instr->body;
    std::map<Var, std::vector<const Instr*>> definitions;
    std::set<Var> made;  // perhaps in this iteration
    walk(body, [&](const Instr& instr) {
      if (!is_pointer(plan.instance.types[instr.dst])) return;
      if (!scopes.is_inside(instr.dst, loop)) definitions[instr.dst].push_back(&instr);
      const bool copies_made = (instr.op == Op::Move || instr.op == Op::Narrow || instr.op == Op::Get) &&
                               made.contains(instr.args[0]);
      if (copies_made || !instr.targets.empty() || !allocated_by(context.slots, plan.instance, instr).empty())
        made.insert(instr.dst);
    });
    for (const auto& [state, assignments] : definitions) {
      if (!made.contains(state) ||
          !std::ranges::all_of(assignments, [](const Instr* instr) { return instr->op == Op::Move; }))
        continue;
      Swap swap = {loop, state, assignments, RegionGraph(context, plan.instance, scopes, body, assignments)};
      find_fresh_keys(swap, scopes);
      if (!swap.fresh.empty()) swaps.push_back(std::move(swap));
    }
  }
  return swaps;
}

}  // namespace silt::native
