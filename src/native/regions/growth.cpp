// Inference cannot see an object die inside a structure that lives on. This finds the loops where that shows:
// they put new objects into a slot that outlives them, and also drop what the slot holds.

#include <algorithm>
#include <utility>

#include "native/regions/regions.h"

namespace silt::native {
namespace {

// A store or a removal in the user's source.
struct Drop {
  Place place;
  bool removes = false;
};

// What running some code does to slots.
struct Effects {
  std::map<Key, Drop> drops;
  std::set<Key> filled;  // with new objects that outlive the code

  size_t size() const { return drops.size() + filled.size(); }
};

class GrowthFinder {
 public:
  explicit GrowthFinder(const Regions& regions)
      : regions_(regions), slots_(regions.context.slots), effects_(regions.plans.size()) {}

  std::vector<Problem> run() {
    settle(regions_.context.heap, [&](const Instance& instance) {
      Effects effects = effects_of(regions_[&instance], instance.body, std::nullopt);
      return std::exchange(effects_[instance.id], effects).size() != effects.size();
    });
    for (const Instance* instance : regions_.context.heap.live) {
      const Plan& plan = regions_[instance];
      for (auto scope = static_cast<uint32_t>(plan.scopes.all.size()); scope-- > 1;)
        if (plan.scopes.is_loop(scope) && !instance->function->is_library) check_loop(plan, scope);
    }
    return std::move(warnings_);
  }

 private:
  // Globals count as slots, after the real ones.
  Key global_key(uint32_t global) const { return static_cast<Key>(slots_.size()) + global; }

  // Whether a store there always replaces something, and the new value cannot hold the old one.
  bool is_replaced(const Type& content) const {
    if (content.may_be(kNullish)) return false;
    return std::ranges::none_of(content.sites, [&](const Site* site) {
      return std::ranges::any_of(slots_.all(site), [&](Key inner) {
        return std::ranges::find_first_of(slots_.content(inner).sites, content.sites) !=
               slots_.content(inner).sites.end();
      });
    });
  }

  // The slots whose contents an instruction removes, or replaces with something other than a longer string.
  Keys dropped_by(const Plan& plan, const Instr& instr, const std::vector<const Instr*>& definitions) const {
    static const std::set<std::string_view> kRemovers = {"silt_table_delete", "silt_table_clear",
                                                         "silt_array_drop_last", "silt_array_drop_first"};
    const auto is_made_by = [&](Var var, auto&& test) {
      return definitions[var] != nullptr && test(*definitions[var]);
    };
    const auto is_longer = [&](Var var) {
      return is_made_by(var, [](const Instr& made) { return made.op == Op::Append; });
    };
    const bool wraps = instr.op == Op::SetIndex && is_made_by(instr.args[1], [](const Instr& made) {
                         return made.op == Op::Binary && made.oper == Operator::Remainder;
                       });
    Keys keys;
    if (instr.op == Op::StoreGlobal && !is_longer(instr.args[0]) &&
        is_replaced(regions_.context.heap.globals[instr.index]))
      keys.push_back(global_key(instr.index));
    const bool removes =
        instr.op == Op::Delete || (instr.op == Op::Foreign && kRemovers.contains(instr.foreign->name));
    const bool replaces = instr.op == Op::Set && !is_longer(instr.args[1]) && !is_initial(plan, instr);
    if (!removes && !wraps && !replaces) return keys;
    for (const Site* site : plan.instance.types[instr.args[0]].sites)
      for (const Key slot : replaces ? slots_.field(site, instr.name) : slots_.all(site))
        if (!replaces || (!site->open && is_replaced(slots_.content(slot)))) keys.push_back(slot);
    return keys;
  }

  static bool is_initial(const Plan& plan, const Instr& store) {
    const Function& function = *plan.instance.function;
    return (function.name == "constructor" && store.args[0] == function.receiver) ||
           plan.instance.names[store.args[0]] == "captured";
  }

  // The slots that the requests' objects flow into and that outlive the loop; without one, the program's end.
  void add_filled(const Plan& plan, std::vector<Region> pending, std::optional<uint32_t> loop,
                  Effects& effects) const {
    const RegionGraph& graph = *plan.graph;
    std::vector<bool> reached(graph.size());
    while (!pending.empty()) {
      const Region region = pending.back();
      pending.pop_back();
      if (reached[region]) continue;
      reached[region] = true;
      for (const RegionGraph::Edge& edge : graph.successors(region)) pending.push_back(edge.to);
    }
    for (Var var = 1; var < plan.instance.types.size(); ++var) {
      for (size_t index = 0; index < graph.reach(var).keys.size(); ++index) {
        if (!reached[graph.region_at(var, index)]) continue;
        const uint32_t global = graph.lifetime(graph.region_at(var, index)).global;
        if (global != 0 || (loop && !plan.scopes.is_inside(var, *loop)))
          effects.filled.insert(graph.reach(var).keys[index]);
        if (global != 0 && index == 0 && global < regions_.context.heap.globals.size())
          effects.filled.insert(global_key(global));
      }
    }
  }

  Effects effects_of(const Plan& plan, const Code& code, std::optional<uint32_t> loop) const {
    Effects effects;
    std::vector<const Instr*> definitions(plan.instance.types.size());
    std::vector<Region> allocated;
    walk(code, [&](const Instr& instr) {
      for (const Key slot : dropped_by(plan, instr, definitions))
        effects.drops.try_emplace(slot, Drop{instr.place, instr.op == Op::Foreign || instr.op == Op::Delete});
      definitions[instr.dst] = &instr;
      for (const Target& target : instr.targets) {
        const Effects& inner = effects_[target.instance->id];
        effects.filled.insert(inner.filled.begin(), inner.filled.end());
        for (const auto& [slot, drop] : inner.drops)
          effects.drops.try_emplace(
              slot, Drop{drop.place.module->is_prelude ? instr.place : drop.place, drop.removes});
      }
      for (const Request& request : plan.requests_at(instr)) {
        const bool lasts =
            request.lifetime.global != 0 || (loop && !plan.scopes.encloses(*loop, request.lifetime.scope));
        if (request.instr == &instr && lasts && !request.swap)
          std::ranges::copy(regions_.regions_of(plan, *plan.graph, request), std::back_inserter(allocated));
      }
    });
    if (!allocated.empty()) add_filled(plan, std::move(allocated), loop, effects);
    return effects;
  }

  // A loop that tests a container before each iteration is working through it, and ends when it is empty.
  static bool drains(const Plan& plan, const Code& body, Key slot) {
    bool is_tested = false;
    for (const Instr& instr : body) {
      if (instr.op == Op::If && instr.other.size() == 1 && instr.other.front().op == Op::Break)
        return is_tested;
      if (instr.op == Op::Block || instr.op == Op::Loop) break;
      const std::span test(&instr, 1);
      walk(test, [&](const Instr& inner) {
        for (const Var arg : inner.args) is_tested |= plan.graph->region(arg, slot) != kNoRegion;
      });
    }
    return false;
  }

  // Whether the slot's objects also go into a collection that the loop only adds to, so that they stay in
  // use.
  bool is_collected(Key slot, const Effects& effects) const {
    const std::vector<const Site*>& held = slots_.content(slot).sites;
    return std::ranges::any_of(effects.filled, [&](Key other) {
      return other != kOwn && other < slots_.size() && slots_.is_items(other) &&
             !effects.drops.contains(other) &&
             std::ranges::find_first_of(held, slots_.content(other).sites) != held.end();
    });
  }

  void check_loop(const Plan& plan, uint32_t scope) {
    const Instr& loop = *plan.scopes.all[scope].instr;
    const Effects effects = effects_of(plan, loop.body, scope);
    for (const auto& [slot, drop] : effects.drops) {
      if (!effects.filled.contains(slot) || (slot < slots_.size() && is_collected(slot, effects))) continue;
      const bool is_known = !reported_.insert({drop.place.module, drop.place.span.start}).second;
      if (is_known || (drop.removes && drains(plan, loop.body, slot))) continue;
      const Module& module = *loop.place.module;
      const std::string line = std::to_string(loop.place.line());
      warnings_.push_back(
          {drop.place,
           "memory grows with each iteration of the loop at " +
               (&module == drop.place.module ? "line " : module.path + ":") + line + ": what is " +
               (drop.removes ? "removed" : "replaced") + " here is not freed until its owner is",
           "if the loop runs long, build without --arenas=strict, reuse the old objects, or do "
           "the work in a function that owns them; see docs/native-memory.md"});
      return;
    }
  }

  const Regions& regions_;
  const Slots& slots_;
  std::vector<Effects> effects_;  // by instance id
  std::set<std::pair<const Module*, uint32_t>> reported_;
  std::vector<Problem> warnings_;
};

}  // namespace

std::vector<Problem> find_growth(const Regions& regions) { return GrowthFinder(regions).run(); }

}  // namespace silt::native
