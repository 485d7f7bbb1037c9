#include "native/regions/graph.h"

#include <algorithm>
#include <numeric>

namespace silt::native {
namespace {

// Stands for a global where the runtime keeps a value.
constexpr uint32_t kRuntime = ~0U;
constexpr size_t kLeastSteps = 10'000'000;
constexpr size_t kStepsPerInstr = 40;

bool may_store(const Instance& instance) {
  bool found = false;
  walk(instance.body, [&](const Instr& instr) {
    found |= !instr.targets.empty() || instr.op == Op::Set || instr.op == Op::SetIndex ||
             instr.op == Op::Push || instr.op == Op::Store || instr.op == Op::Assign ||
             instr.op == Op::TableSet;
  });
  return found;
}

}  // namespace

bool Lifetime::extend(const Lifetime& other, const Scopes& scopes) {
  if (global != 0) return false;
  if (other.global != 0) {
    *this = {other.global};
    return true;
  }
  const uint32_t before = scope;
  if (other.scope != kNoScope) scope = scope == kNoScope ? other.scope : scopes.common(scope, other.scope);
  if (std::ranges::includes(shared, other.shared)) return scope != before;
  std::vector<uint32_t> both;
  std::ranges::set_union(shared, other.shared, std::back_inserter(both));
  shared = std::move(both);
  return true;
}

RegionContext::RegionContext(const Heap& analysed)
    : heap(analysed),
      budget(kLeastSteps + kStepsPerInstr * analysed.program.size()),
      slots(analysed, budget),
      origins(find_origins(analysed)),
      summaries(analysed.instances.size()) {
  for (const Instance* instance : heap.live) {
    walk(instance->body, [&](const Instr& instr) {
      has_handlers |= instr.op == Op::Try;
      for (const Transfer& transfer : transfers_of(heap, slots, *instance, instr, 0))
        for (const Key key : transfer.to.keys)
          if (key != kOwn && !origins[instance->id][transfer.to.var]) slots.make_mutable(key);
    });
  }
}

RegionGraph::RegionGraph(RegionContext& context, const Instance& instance, const Scopes& scopes,
                         const Code& code, std::span<const Instr* const> left_out)
    : context_(context), instance_(instance) {
  add_variables(code);
  walk_with_catcher(code, instance.function->thrown, [&](const Instr& instr, Var catcher) {
    if (std::ranges::count(left_out, &instr) != 0) return;
    for (const Transfer& transfer : transfers_of(context.heap, context.slots, instance, instr, catcher))
      apply(transfer, instr);
    for (const Target& target : instr.targets) apply_summary(instr, *target.instance, catcher);
  });
  // The runtime calls this one, and has no arena to pass.
  if (&instance == context.heap.make_error)
    for (const Var root : instance.function->roots())
      for (const Key key : reach(root).keys) keep_for_ever(region(root, key), kRuntime);
  number_regions();
  find_lifetimes(scopes);
  summarize();
}

void RegionGraph::add_variables(const Code& code) {
  const Reach* none = &context_.slots.reach({});
  reaches_.assign(instance_.types.size(), none);
  const auto include = [&](Var var) {
    if (reaches_[var] == none) reaches_[var] = &context_.slots.reach(instance_.types[var]);
  };
  for (const Var root : instance_.function->roots()) include(root);
  walk(code, [&](const Instr& instr) {
    include(instr.dst);
    for (const Var arg : instr.args) include(arg);
  });
  if (context_.has_handlers && &code != &context_.heap.main->body)
    reaches_[instance_.function->thrown] = &context_.slots.reach(context_.heap.globals.front());
  Region count = 0;
  for (const Reach* own : reaches_) {
    offsets_.push_back(count);
    count += static_cast<Region>(own->keys.size());
  }
  context_.budget.spend(reaches_.size() + count);
  regions_.resize(count);
  std::iota(regions_.begin(), regions_.end(), 0);
  parents_ = regions_;
}

Region RegionGraph::region(Var var, Key key) const {
  const Keys& own = reach(var).keys;
  const auto found = std::lower_bound(own.data(), own.data() + own.size(), key);
  if (found == own.data() + own.size() || *found != key) return kNoRegion;
  return region_at(var, static_cast<size_t>(found - own.data()));
}

Region RegionGraph::find(Region region) {
  while (parents_[region] != region) region = parents_[region] = parents_[parents_[region]];
  return region;
}

void RegionGraph::unify(Region a, Region b) {
  if (a == kNoRegion || b == kNoRegion) return;
  a = find(a);
  b = find(b);
  parents_[std::max(a, b)] = std::min(a, b);
}

void RegionGraph::link(Region from, Region to, const Instr& cause) {
  if (from != kNoRegion && to != kNoRegion) links_.push_back({from, to, &cause});
}

void RegionGraph::keep_for_ever(Region region, uint32_t global) {
  if (region != kNoRegion) globals_.emplace_back(region, global);
}

void RegionGraph::apply(const Transfer& transfer, const Instr& instr) {
  const auto& [from, to, type] = transfer;
  const Reach& value = context_.slots.reach(*type);
  context_.budget.spend(from.keys.size() * to.keys.size() + value.keys.size());
  for (const Key source : from.keys) {
    if (to.global != 0) keep_for_ever(region(from.var, source), to.global);
    for (const Key target : to.keys) link(region(from.var, source), region(to.var, target), instr);
  }
  for (size_t index = 1; index < value.keys.size(); ++index) {
    const Region source = region(from.var, value, index);
    const Region target = region(to.var, value, index);
    if (to.global != 0) {
      keep_for_ever(source, to.global);
    } else if (!value.writable[index]) {
      link(source, target, instr);
    } else if (from.global != 0) {
      keep_for_ever(target, from.global);
    } else {
      unify(source, target);
    }
  }
}

void RegionGraph::instantiate(const Instr& call, const Instance& callee, const SharedRegion& shared,
                              Var catcher, std::vector<Region>& regions) const {
  const auto add = [&](Region one) {
    if (one != kNoRegion) regions.push_back(one);
  };
  for (const auto& [root, key] : shared.members) {
    for (const Var actual : actuals_of(call, *callee.function, root, catcher)) {
      if (key != kOwn || !is_spread_into(call, *callee.function, root)) {
        add(region(actual, key));
        continue;
      }
      for (const Site* array : instance_.types[actual].sites)
        for (const Key items : context_.slots.items(array)) add(region(actual, items));
    }
  }
}

void RegionGraph::apply_summary(const Instr& call, const Instance& callee, Var catcher) {
  const Summary& summary = context_.summaries[callee.id];
  std::vector<Region> sources;
  std::vector<Region> targets;
  for (const SharedRegion& shared : summary) {
    context_.budget.spend(shared.members.size() + shared.outlives.size());
    const bool joins = shared.members.size() > 1 || shared.joins_arguments;
    if (!joins && shared.global == 0 && shared.outlives.empty()) continue;
    sources.clear();
    targets.clear();
    instantiate(call, callee, shared, catcher, sources);
    if (sources.empty()) continue;
    for (const uint32_t other : shared.outlives) instantiate(call, callee, summary[other], catcher, targets);
    for (const Region source : sources) {
      if (joins) unify(sources.front(), source);
      if (shared.global != 0) keep_for_ever(source, shared.global);
      if (joins && source != sources.front()) continue;
      for (const Region target : targets) link(source, target, call);
    }
  }
}

void RegionGraph::number_regions() {
  Region count = 0;
  for (Region region = 0; region < regions_.size(); ++region)
    regions_[region] = find(region) == region ? count++ : regions_[find(region)];
  lifetimes_.resize(count);
  successors_.resize(count);
  predecessors_.resize(count);
  for (const auto& [region, global] : globals_) lifetimes_[regions_[region]].global = global;
  for (const Link& link : links_) {
    const Region from = regions_[link.from];
    const Region to = regions_[link.to];
    if (from == to || (!successors_[from].empty() && successors_[from].back().to == to)) continue;
    successors_[from].push_back({to, link.cause});
    predecessors_[to].push_back(from);
  }
  parents_ = std::vector<Region>();
  links_ = std::vector<Link>();
  globals_.clear();
}

void RegionGraph::find_lifetimes(const Scopes& scopes) {
  std::vector<uint32_t> positions(size(), kNoRegion);
  for (const Var root : instance_.function->roots()) {
    for (size_t index = 0; index < reach(root).keys.size(); ++index) {
      const Region region = region_at(root, index);
      if (positions[region] == kNoRegion) {
        positions[region] = static_cast<uint32_t>(summary_.size());
        summary_.emplace_back();
        lifetimes_[region].extend({.shared = {positions[region]}}, scopes);
      }
      summary_[positions[region]].members.emplace_back(root, reach(root).keys[index]);
    }
  }
  for (Var var = 1; var < reaches_.size(); ++var) {
    const Lifetime own = {.scope = scopes.variables[var].scope};
    for (size_t index = 0; index < reach(var).keys.size(); ++index)
      lifetimes_[region_at(var, index)].extend(own, scopes);
  }
  std::deque<Region> pending;
  for (auto region = static_cast<Region>(size()); region-- > 0;) pending.push_back(region);
  std::vector<bool> is_pending(size(), true);
  for (; !pending.empty(); pending.pop_front()) {
    const Region region = pending.front();
    is_pending[region] = false;
    context_.budget.spend(predecessors_[region].size() * (1 + lifetimes_[region].shared.size()));
    for (const Region source : predecessors_[region]) {
      if (!lifetimes_[source].extend(lifetimes_[region], scopes) || is_pending[source]) continue;
      is_pending[source] = true;
      pending.push_back(source);
    }
  }
}

void RegionGraph::summarize() {
  const Var rest = instance_.function->rest;
  const bool links_arguments = rest != 0 && may_store(instance_);
  for (uint32_t position = 0; position < summary_.size(); ++position) {
    SharedRegion& shared = summary_[position];
    const auto [root, key] = shared.members.front();
    const Lifetime& lasts = lifetime(region(root, key));
    shared.global = lasts.global;
    shared.outlives = lasts.shared;
    std::erase(shared.outlives, position);
    shared.joins_arguments = links_arguments && root == rest && key != kOwn;
  }
}

void RegionGraph::mark_predecessors(std::vector<bool>& marks) const {
  std::vector<Region> pending;
  for (Region region = 0; region < size(); ++region)
    if (marks[region]) pending.push_back(region);
  while (!pending.empty()) {
    const Region region = pending.back();
    pending.pop_back();
    for (const Region source : predecessors_[region]) {
      if (!marks[source]) pending.push_back(source);
      marks[source] = true;
    }
  }
}

}  // namespace silt::native
