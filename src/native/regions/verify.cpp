// Checks a placement as a type checker checks annotations. It takes the lifetimes that inference claims, and
// tests each instruction against them: a pointer must target its own arena or one that lives longer.
// An instruction that yields a pointer and has no rule here is an error, so none can be overlooked.

#include <algorithm>

#include "native/regions/regions.h"

namespace silt::native {
namespace {

class Verifier {
 public:
  Verifier(Regions& regions, const Plan& plan, std::set<const Reach*>& checked)
      : regions_(regions),
        slots_(regions.context.slots),
        plan_(plan),
        graph_(*plan.graph),
        types_(plan.instance.types),
        function_(*plan.instance.function),
        checked_(checked),
        place_(function_.place) {}

  std::optional<Problem> run() {
    for (Var var = 1; var < types_.size(); ++var) check_variable(var);
    check_summary();
    walk_with_catcher(plan_.instance.body, function_.thrown, [&](const Instr& instr, Var catcher) {
      if (instr.place.module != nullptr) place_ = instr.place;
      catcher_ = catcher;
      check_instr(instr);
      for (const Target& target : instr.targets) check_call(instr, *target.instance);
    });
    return problem_;
  }

 private:
  void require(bool holds, std::string_view fault) {
    if (holds || problem_) return;
    problem_ = {place_, "silt's placement of arenas is unsafe here: ",
                "this is a bug in silt; build with --arenas=off until it is fixed"};
    problem_->message += fault;
  }

  bool outlives(const Lifetime& a, const Lifetime& b) const {
    if (a.global != 0 || b.global != 0) return a.global != 0;
    return plan_.scopes.encloses(a.scope, b.scope) && std::ranges::includes(a.shared, b.shared);
  }

  void require_outlives(Region a, Region b) {
    if (a != b && a != kNoRegion && b != kNoRegion)
      require(outlives(graph_.lifetime(a), graph_.lifetime(b)), "a pointer outlives its target");
  }

  void require_global(Region region) {
    require(region == kNoRegion || graph_.lifetime(region).global != 0, "a global reaches a local arena");
  }

  bool is_origin(Var var) const { return regions_.context.origins[plan_.instance.id][var]; }

  // The keys must be closed under what the slots hold.
  void check_reach(const Type& type, const Reach& reach) {
    const auto require_slots = [&](const Type& holders, bool writable) {
      for (const Site* site : holders.sites) {
        for (const Key slot : slots_.all(site)) {
          const auto found = std::ranges::lower_bound(reach.keys, slot);
          const bool has_key = found != reach.keys.end() && *found == slot;
          require(has_key &&
                      (reach.writable[found - reach.keys.begin()] || !(writable || slots_.is_mutable(slot))),
                  "a variable has no region for something that it reaches");
        }
      }
    };
    require_slots(type, false);
    for (size_t index = 1; index < reach.keys.size(); ++index)
      require_slots(slots_.content(reach.keys[index]), reach.writable[index]);
  }

  void check_variable(Var var) {
    const Scopes::Extent extent = plan_.scopes.variables[var];
    if (extent.first == 0 || !is_pointer(types_[var])) return;
    const Reach& reach = graph_.reach(var);
    require(!reach.keys.empty(), "a pointer has no region");
    if (checked_.insert(&reach).second) check_reach(types_[var], reach);
    for (size_t index = 0; index < reach.keys.size(); ++index)
      require(outlives(graph_.lifetime(graph_.region_at(var, index)), {.scope = extent.scope}),
              "a variable outlives its target");
  }

  // The callers must be told all that the function demands of their values.
  void check_summary() {
    const Summary& summary = regions_.context.summaries[plan_.instance.id];
    size_t members = 0;
    for (uint32_t position = 0; position < summary.size(); ++position) {
      Lifetime promised = {summary[position].global, 0, summary[position].outlives};
      promised.extend({.shared = {position}}, plan_.scopes);
      for (const auto& [root, key] : summary[position].members) {
        const Lifetime& claimed = graph_.lifetime(graph_.region(root, key));
        require(outlives(promised, claimed) && outlives(claimed, promised),
                "the function's summary is wrong");
        ++members;
      }
    }
    for (const Var root : function_.roots()) members -= graph_.reach(root).keys.size();
    require(members == 0, "the function's summary is incomplete");
  }

  // All that a value reaches, as it passes from one variable, or from inside it, to another.
  void pass_contents(Var from, Var to, const Type& value) {
    const Reach& reach = slots_.reach(value);
    for (size_t index = 1; index < reach.keys.size(); ++index) {
      const Region source = graph_.region(from, reach, index);
      const Region target = graph_.region(to, reach, index);
      require_outlives(source, target);
      if (reach.writable[index]) require_outlives(target, source);
    }
  }

  void copy(Var from, Var to, const Type& value) {
    if (!is_pointer(value)) return;
    require_outlives(graph_.region(from, kOwn), graph_.region(to, kOwn));
    pass_contents(from, to, value);
  }

  void read_own(Var container, const Keys& slots, Var to) {
    for (const Key slot : slots) require_outlives(graph_.region(container, slot), graph_.region(to, kOwn));
  }

  void read(Var container, const Keys& slots, Var to) {
    read_own(container, slots, to);
    if (!slots.empty()) pass_contents(container, to, types_[to]);
  }

  void write(Var container, const Keys& slots, Var from, Key key, const Type& value) {
    if (slots.empty() || !is_pointer(value)) return;
    for (const Key slot : slots) {
      require(slots_.is_mutable(slot) || is_origin(container), "a store goes unseen by other references");
      require_outlives(graph_.region(from, key), graph_.region(container, slot));
    }
    pass_contents(from, container, value);
  }

  void write(Var container, const Keys& slots, Var from) {
    write(container, slots, from, kOwn, types_[from]);
  }

  template <class Select>
  Keys slots_of(Var container, Select select) const {
    Keys keys;
    for (const Site* site : types_[container].sites)
      std::ranges::copy(select(site), std::back_inserter(keys));
    return keys;
  }

  Keys all_slots(Var container) const {
    return slots_of(container, [&](const Site* site) { return slots_.all(site); });
  }

  void use_global(Var var, bool writes) {
    const Reach& reach = graph_.reach(var);
    for (size_t index = 0; index < reach.keys.size(); ++index)
      if (writes || reach.writable[index]) require_global(graph_.region_at(var, index));
  }

  void check_property(const Instr& instr, bool writes) {
    const Var content = writes ? instr.args[1] : instr.dst;
    if (!is_pointer(types_[content])) return;
    const Keys slots = slots_of(instr.args[0], [&](const Site* site) {
      const Heap& heap = regions_.context.heap;
      const Access access = heap.find({site->kind, site}, instr.name, instr.overload, writes);
      if (access.global != 0) use_global(content, writes);
      if (access.way == Access::Way::Slot) return slots_.field(site, access.field->name);
      Keys found;
      if (access.way != Access::Way::Table) return found;
      for (const Site* holder : writes ? std::vector{site} : heap.chain(site))
        std::ranges::copy(slots_.field(holder, instr.name), std::back_inserter(found));
      return found;
    });
    writes ? write(instr.args[0], slots, content) : read(instr.args[0], slots, content);
  }

  void copy_properties(Var from, Var to) {
    for (const Key slot : all_slots(from)) write(to, all_slots(to), from, slot, slots_.content(slot));
  }

  void check_object(const Instr& instr) {
    const Site* site = instr.sites.front();
    std::set<Name> replaced;
    for (size_t index = instr.args.size(); index-- > 0;) {
      const Var content = instr.args[index];
      if (instr.keys[index] != 0) {
        write(instr.dst, slots_.field(site, instr.keys[index]), content);
        replaced.insert(instr.keys[index]);
      } else if (site->open) {
        copy_properties(content, instr.dst);
      } else {
        for (const Site* source : types_[content].sites)
          for (const Field& field : source->fields)
            for (const Key slot : replaced.contains(field.name) ? Keys() : slots_.field(source, field.name))
              write(instr.dst, slots_.field(site, field.name), content, slot, field.type);
      }
    }
  }

  void check_table(const Instr& instr) {
    const Var table = instr.args[0];
    const Keys keys = slots_of(table, [&](const Site* site) { return slots_.table_keys(site); });
    const Keys values = slots_of(table, [&](const Site* site) { return slots_.items(site); });
    if (instr.op == Op::TableSet) {
      write(table, keys, instr.args[1], kOwn, types_[instr.args[1]].only(kReference));
      return write(table, values, instr.args[2]);
    }
    read(table, instr.op == Op::TableKey ? keys : values, instr.dst);
    if (instr.op == Op::TableKey && types_[instr.dst].may_be(kBuiltString))
      require_outlives(graph_.region(table, kOwn), graph_.region(instr.dst, kOwn));
  }

  void check_instr(const Instr& instr) {
    const std::vector<Var>& args = instr.args;
    const auto allocates = [&] { check_arena(instr, plan_.placement(instr), kOwn); };
    switch (instr.op) {
      case Op::Move: return copy(args[0], instr.dst, types_[args[0]]);
      case Op::Narrow: return copy(args[0], instr.dst, types_[instr.dst]);
      case Op::Return: return copy(args[0], function_.result, types_[args[0]]);
      case Op::Throw: return copy(args[0], catcher_, types_[args[0]]);
      case Op::LoadGlobal: return use_global(instr.dst, false);
      case Op::StoreGlobal: return use_global(args[0], true);
      case Op::Get: return check_property(instr, false);
      case Op::Set: return check_property(instr, true);
      case Op::GetIndex:
      case Op::Element:
        for (const Site* site : types_[args[0]].sites)
          for (const Site* holder : regions_.context.heap.chain(site))
            read_own(args[0], slots_.all(holder), instr.dst);
        if (!all_slots(args[0]).empty()) pass_contents(args[0], instr.dst, types_[instr.dst]);
        return;
      case Op::SetIndex:
      case Op::Push:
      case Op::Store: return write(args[0], all_slots(args[0]), args.back());
      case Op::Assign: return copy_properties(args[1], args[0]);
      case Op::TableGet:
      case Op::TableSet:
      case Op::TableKey:
      case Op::TableValue: return check_table(instr);
      case Op::View:
      case Op::Append:
        copy(args[0], instr.dst, types_[args[0]].only(kString | kTypedArray));
        return allocates();
      case Op::NewClosure:
      case Op::NewObject: check_object(instr); return allocates();
      case Op::Instantiate:
        for (const Site* site : instr.sites)
          if (site->klass->is_repeated)
            write(instr.dst, slots_.field(site, regions_.context.heap.program.class_link), args[0]);
        return allocates();
      case Op::NewArray:
      case Op::Rest:
        for (const Var item : args) write(instr.dst, all_slots(instr.dst), item);
        return allocates();
      case Op::Foreign:
        for (const Key slot : all_slots(instr.dst)) check_arena(instr, plan_.placement(instr), slot);
        return allocates();
      case Op::Binary:
        if (instr.oper == Operator::Plus &&
            (types_[args[0]].may_be(kString) || types_[args[1]].may_be(kString)))
          allocates();
        return;
      case Op::Concat:
      case Op::SizedArray:
      case Op::NewTable:
      case Op::NewTyped:
      case Op::TypedLike: return allocates();
      case Op::Call:
      case Op::Try: return;
      default: require(!is_pointer(types_[instr.dst]), "a pointer comes from nowhere");
    }
  }

  void check_call(const Instr& call, const Instance& callee) {
    const Summary& summary = regions_.context.summaries[callee.id];
    const auto stand_ins = [&](const RegionGraph& graph, std::span<const uint32_t> positions) {
      const Var catcher = graph.reach(catcher_).keys.empty() ? function_.thrown : catcher_;
      std::vector<Region> found;
      for (const uint32_t position : positions)
        graph.instantiate(call, callee, summary[position], catcher, found);
      return found;
    };
    for (uint32_t position = 0; position < summary.size(); ++position) {
      const SharedRegion& shared = summary[position];
      const std::vector<Region> own = stand_ins(graph_, {&position, 1});
      const std::vector<Region> outlived = stand_ins(graph_, shared.outlives);
      for (const Region region : own) {
        if (shared.global != 0) require_global(region);
        for (const Region other : outlived) require_outlives(region, other);
        if (shared.members.size() == 1 && !shared.joins_arguments) continue;
        require_outlives(region, own.front());
        require_outlives(own.front(), region);
      }
    }
    for (const Var root : callee.function->roots()) {
      if (!regions_.context.origins[callee.id][root]) continue;
      for (const Var actual : actuals_of(call, *callee.function, root, catcher_))
        require(types_[actual].sites.empty() ||
                    (is_origin(actual) && !is_spread_into(call, *callee.function, root)),
                "a store goes unseen by other references");
    }
    const std::vector<Placement> arenas = regions_.arguments(plan_, call, &callee);
    for (const Need& need : regions_[&callee].needs)
      check_arena(call, arenas[need.parameter],
                  [&](const RegionGraph& graph) { return stand_ins(graph, need.shared); });
  }

  using Select = std::function<std::vector<Region>(const RegionGraph&)>;

  void check_arena(const Instr& instr, Placement arena, Key key) {
    if (graph_.region(instr.dst, key) != kNoRegion)
      check_arena(instr, arena,
                  [&](const RegionGraph& graph) { return std::vector{graph.region(instr.dst, key)}; });
  }

  // `filled` gives the regions that the instruction allocates in.
  void check_arena(const Instr& instr, Placement arena, const Select& filled) {
    using enum Placement::Kind;
    const uint32_t around = plan_.scopes.around[instr.id];
    if (arena.kind == Global) return;
    if (arena.kind == Swapped) return check_swap(around, arena.index, filled);
    Lifetime lasts = {.scope = arena.kind == Parameter ? 0 : arena.index};
    for (const Need& need : plan_.needs)
      if (arena.kind == Parameter && need.parameter == arena.index)
        lasts.extend({.shared = need.shared}, plan_.scopes);
    require(plan_.scopes.encloses(lasts.scope, around), "an arena is used while it is not open");
    require(arena.kind != Stack || !plan_.scopes.repeats(around, arena.index),
            "two live objects share a place in the frame");
    for (const Region region : filled(graph_))
      require(outlives(lasts, graph_.lifetime(region)), "an object is freed while it can be reached");
  }

  // The variables and keys that values in some regions of one iteration can flow to.
  std::vector<std::pair<Var, Key>> holders(const Swap& swap, std::vector<Region> pending) {
    std::vector<bool> reached(swap.graph.size());
    while (!pending.empty()) {
      const Region region = pending.back();
      pending.pop_back();
      if (reached[region]) continue;
      reached[region] = true;
      require(swap.graph.lifetime(region).global == 0, "a global reaches a swapped arena");
      for (const RegionGraph::Edge& edge : swap.graph.successors(region)) pending.push_back(edge.to);
    }
    std::vector<std::pair<Var, Key>> found;
    for (Var var = 1; var < types_.size(); ++var)
      for (size_t index = 0; index < swap.graph.reach(var).keys.size(); ++index)
        if (reached[swap.graph.region_at(var, index)])
          found.emplace_back(var, swap.graph.reach(var).keys[index]);
    return found;
  }

  // What is built for the next state must be out of reach once the state after it has been assigned.
  void check_swap(uint32_t around, uint32_t index, const Select& filled) {
    const Swap& swap = plan_.swaps[index];
    const auto is_next = [&](Var var) {
      return std::ranges::any_of(swap.assignments,
                                 [&](const Instr* assignment) { return assignment->args[0] == var; });
    };
    require(plan_.scopes.encloses(swap.loop, around), "an arena is used while it is not open");
    for (const auto& [var, key] : holders(swap, filled(swap.graph))) {
      require(plan_.scopes.is_inside(var, swap.loop), "a new state is held outside its loop");
      if (!is_next(var) || !swapped_.insert({index, key}).second) continue;
      for (const auto& [holder, held] : holders(swap, {swap.graph.region(swap.state, key)}))
        require(!is_next(holder) &&
                    (holder == swap.state ? held == key : plan_.scopes.is_inside(holder, swap.loop)),
                "an old state is still held");
      const Instr& loop = *plan_.scopes.all[swap.loop].instr;
      const Key kept = key;
      check_arena(loop, plan_.placement(loop, index),
                  [&](const RegionGraph& graph) { return std::vector{graph.region(swap.state, kept)}; });
    }
  }

  Regions& regions_;
  Slots& slots_;
  const Plan& plan_;
  const RegionGraph& graph_;
  const std::vector<Type>& types_;
  const Function& function_;
  std::set<const Reach*>& checked_;
  std::set<std::pair<uint32_t, Key>> swapped_;
  Place place_;
  Var catcher_ = 0;
  std::optional<Problem> problem_;
};

}  // namespace

std::vector<Problem> verify(Regions& regions) {
  std::set<const Reach*> checked;
  for (const Instance* instance : regions.context.heap.live)
    if (std::optional<Problem> problem = Verifier(regions, regions[instance], checked).run())
      return {std::move(*problem)};
  return {};
}

}  // namespace silt::native
