#include "native/regions/graph.h"

#include <algorithm>
#include <numeric>

namespace silt::native {

std::vector<Var> roots_of(const Function& function) {
  std::vector<Var> roots = function.params;
  roots.insert(roots.end(),
               {function.self, function.receiver, function.rest, function.result, function.thrown});
  std::erase(roots, 0);
  return roots;
}

RegionGraph::RegionGraph(RegionContext& context, const Instance& instance)
    : context_(context), instance_(instance) {
  static const Keys none;
  keys_.assign(instance.types.size(), &none);
  const auto include = [&](Var var) {
    if (keys_[var] == &none) keys_[var] = &context.reach.of(instance.types[var]);
  };
  for (const Var root : roots_of(*instance.function)) include(root);
  walk(instance.body, [&](const Instr& instr) {
    include(instr.dst);
    for (const Var arg : instr.args) include(arg);
  });
  if (context.has_handlers && &instance != context.heap.main)
    keys_[instance.function->thrown] = &context.reach.of(context.heap.globals.front());
  Region count = 0;
  for (const Keys* own : keys_) {
    offsets_.push_back(count);
    count += static_cast<Region>(own->size());
  }
  parents_.resize(count);
  std::iota(parents_.begin(), parents_.end(), 0);
  global_.resize(count);
  allocated_.resize(count);
}

Region RegionGraph::find(Region region) {
  while (parents_[region] != region) region = parents_[region] = parents_[parents_[region]];
  return region;
}

Region RegionGraph::region(Var var, Key key) {
  const Keys& own = keys(var);
  const auto found = std::lower_bound(own.begin(), own.end(), key);
  return found == own.end() || *found != key ? kNoRegion
                                             : region_at(var, static_cast<size_t>(found - own.begin()));
}

void RegionGraph::unify(Region a, Region b) {
  if (a == kNoRegion || b == kNoRegion) return;
  a = find(a);
  b = find(b);
  if (a > b) std::swap(a, b);
  parents_[b] = a;
  global_[a] = global_[a] || global_[b];
  allocated_[a] = allocated_[a] || allocated_[b];
}

void RegionGraph::share(Var a, Var b, const Keys& among) {
  for (const Key key : among)
    if (key != kOwnString) unify(region(a, key), region(b, key));
}

void RegionGraph::copy(Var a, Var b) {
  share(a, b, keys(a));
  unify(region(a, kOwnString), region(b, kOwnString));
}

// `content` is stored in the container, or read from it.
void RegionGraph::hold(Var container, Var content) {
  share(container, content, keys(content));
  const Region string = region(content, kOwnString);
  if (string == kNoRegion) return;
  for (const Site* site : instance_.types[container].sites)
    unify(string, region(container, strings_key(site)));
}

void RegionGraph::hold_contents(Var container, Var source) {
  share(container, source, context_.reach.inside(instance_.types[source]));
  for (const Site* from : instance_.types[source].sites)
    for (const Site* to : instance_.types[container].sites)
      unify(region(source, strings_key(from)), region(container, strings_key(to)));
}

void RegionGraph::make_global(Var var, bool with_own_string) {
  for (size_t index = 0; index < keys(var).size(); ++index)
    if (with_own_string || keys(var)[index] != kOwnString) global_[region_at(var, index)] = true;
}

std::vector<Region> RegionGraph::allocated_by(const Instr& instr) {
  std::vector<Region> regions;
  const bool makes_string = instr.op == Op::Concat || instr.op == Op::Append || instr.op == Op::Binary ||
                            (instr.op == Op::Foreign && instr.foreign->allocates());
  // A variable that may hold a string at other times can be the target of arithmetic.
  const bool is_numeric = instr.op == Op::Binary && !binary_result(instr.oper, instance_.types[instr.args[0]],
                                                                   instance_.types[instr.args[1]])
                                                         .may_be(kString);
  if (makes_string && !is_numeric) regions.push_back(region(instr.dst, kOwnString));
  const bool makes_like = instr.op == Op::TypedLike || instr.op == Op::View;
  for (const Site* site : makes_like ? instance_.types[instr.dst].sites : instr.sites) {
    regions.push_back(region(instr.dst, object_key(site)));
    if (instr.op == Op::Foreign) regions.push_back(region(instr.dst, strings_key(site)));
  }
  std::erase(regions, kNoRegion);
  return regions;
}

std::vector<Region> RegionGraph::instantiate(const Instr& call, const Instance& target,
                                             const SharedRegion& shared, Var catcher) {
  const Function& callee = *target.function;
  const CallOperands operands = call_operands(call);
  std::vector<Region> regions;
  for (const auto& [root, key] : shared.members) {
    const auto position = static_cast<size_t>(std::ranges::find(callee.params, root) - callee.params.begin());
    if (root == callee.self) {
      regions.push_back(region(operands.callee, key));
    } else if (root == callee.receiver) {
      regions.push_back(region(operands.receiver, key));
    } else if (root == callee.result || root == callee.thrown) {
      regions.push_back(region(root == callee.result ? call.dst : catcher, key));
    } else if (operands.spread != 0 && key == kOwnString) {
      for (const Site* array : instance_.types[operands.spread].sites)
        regions.push_back(region(operands.spread, strings_key(array)));
    } else if (operands.spread != 0) {
      regions.push_back(region(operands.spread, key));
    } else {
      const size_t end =
          root == callee.rest ? operands.arguments.size() : std::min(position + 1, operands.arguments.size());
      for (size_t index = position; index < end; ++index)
        regions.push_back(region(operands.arguments[index], key));
    }
  }
  std::erase(regions, kNoRegion);
  return regions;
}

void RegionGraph::apply_summary(const Instr& call, const Target& target, Var catcher) {
  for (const SharedRegion& shared : context_.summaries[target.instance->id]) {
    const std::vector<Region> regions = instantiate(call, *target.instance, shared, catcher);
    if (regions.empty()) continue;
    for (const Region other : regions) unify(regions.front(), other);
    if (shared.is_global) global_[find(regions.front())] = true;
    if (shared.is_allocated) allocated_[find(regions.front())] = true;
  }
}

void RegionGraph::constrain_property(const Instr& instr) {
  const bool writes = instr.op == Op::Set;
  const Var content = writes ? instr.args[1] : instr.dst;
  if (keys(content).empty()) return;
  bool is_held = false;
  for (const Atom atom : atoms_of(instance_.types[instr.args[0]])) {
    const Access::Way way = context_.heap.find(atom, instr.name, instr.overload, writes).way;
    is_held |= way == Access::Way::Slot || way == Access::Way::Table;
    if (way == Access::Way::Global) make_global(content, writes);
  }
  if (is_held) hold(instr.args[0], content);
}

void RegionGraph::constrain(const Instr& instr, Var catcher) {
  const std::vector<Var>& args = instr.args;
  for (const Region region : allocated_by(instr)) allocated_[region] = true;
  for (const Target& target : instr.targets) apply_summary(instr, target, catcher);
  switch (instr.op) {
    case Op::Move:
    case Op::Narrow:
    case Op::Append:
    case Op::View: return copy(instr.dst, args[0]);
    case Op::Return: return copy(args[0], instance_.function->result);
    case Op::Throw: return copy(args[0], catcher);
    // A global's string outlives any variable that reads it.
    case Op::LoadGlobal: return make_global(instr.dst, false);
    case Op::StoreGlobal: return make_global(args[0], true);
    case Op::NewObject:
    case Op::NewArray:
    case Op::NewClosure:
    case Op::Rest:
      for (size_t index = 0; index < args.size(); ++index)
        instr.op == Op::NewObject&& instr.keys[index] == 0 ? hold_contents(instr.dst, args[index])
                                                           : hold(instr.dst, args[index]);
      return;
    case Op::Assign: return hold_contents(args[0], args[1]);
    case Op::Get:
    case Op::Set: return constrain_property(instr);
    case Op::GetIndex:
    case Op::Element:
    case Op::TableGet:
    case Op::TableValue: return hold(args[0], instr.dst);
    case Op::TableSet: share(args[0], args[1], keys(args[1])); [[fallthrough]];
    case Op::SetIndex:
    case Op::Push:
    case Op::Store: return hold(args[0], args.back());
    case Op::TableKey:
      share(args[0], instr.dst, keys(instr.dst));
      for (const Site* table : instance_.types[args[0]].sites)
        unify(region(instr.dst, kOwnString), region(args[0], object_key(table)));
      return;
    default: return;
  }
}

Summary RegionGraph::summarize() {
  Summary summary;
  std::map<Region, size_t> positions;
  for (const Var root : roots_of(*instance_.function)) {
    for (size_t index = 0; index < keys(root).size(); ++index) {
      const Region region = region_at(root, index);
      const auto [entry, added] = positions.try_emplace(region, summary.size());
      if (added) summary.push_back({{}, global_[region], allocated_[region] && !global_[region]});
      summary[entry->second].members.emplace_back(root, keys(root)[index]);
    }
  }
  // A rest parameter stands for several arguments, which it unifies.
  std::erase_if(summary, [&](const SharedRegion& shared) {
    return shared.members.size() == 1 && !shared.is_global && !shared.is_allocated &&
           shared.members.front().first != instance_.function->rest;
  });
  return summary;
}

}  // namespace silt::native
