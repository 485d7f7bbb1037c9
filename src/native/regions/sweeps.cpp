// Finds the arenas that need sweeping: those in which a loop or a recursion can allocate without bound,
// unless all of that plainly stays reachable. A mistake here costs time or memory, but never safety.

#include <algorithm>
#include <utility>

#include "native/regions/regions.h"

namespace silt::native {
namespace {

// What surely becomes of a value.
enum class Fate : uint8_t {
  Unknown,
  Returned,  // it is the function's result, or inside it
  Stored,    // in a container that lasts, and from which nothing is taken
};

// What the allocations of a need, or of a request, may do.
struct Litter {
  bool drops = false;  // some may be unreachable when the call ends
  bool piles = false;  // those may be any number

  friend bool operator==(const Litter&, const Litter&) = default;
};

// Follows values through the code that surely runs after them.
class Tracker {
 public:
  Tracker(const Regions& regions, const Plan& plan, const std::vector<std::vector<Fate>>& param_fates)
      : regions_(regions),
        plan_(plan),
        types_(plan.instance.types),
        param_fates_(param_fates),
        next_(plan.instance.instr_count) {
    link(plan.instance.body, nullptr);
    walk(plan.instance.body, [&](const Instr& instr) {
      const bool extends = instr.op == Op::Append && instr.dst == instr.args[0];
      const uint32_t scope = plan.scopes.variables[instr.dst].scope;
      if (instr.op != Op::Unreachable && !extends && plan.scopes.repeats(plan.scopes.around[instr.id], scope))
        replaced_.insert(instr.dst);
    });
  }

  Fate of_param(Var param) const {
    return plan_.instance.body.empty() ? Fate::Unknown : follow(param, &plan_.instance.body.front());
  }

  bool keeps_result(const Instr& instr) const {
    if (instr.op == Op::Append && instr.dst == instr.args[0]) return !replaced_.contains(instr.dst);
    return follow(instr.dst, next_[instr.id]) != Fate::Unknown;
  }

 private:
  // How far ahead a use is looked for, which keeps the pass linear.
  static constexpr int kWindow = 64;

  void link(const Code& code, const Instr* after) {
    for (const Instr& instr : code) {
      if (instr.op == Op::Unreachable) continue;
      const Instr* next = &instr == &code.back() ? after : &instr + 1;
      next_[instr.id] = next;
      link(instr.body, instr.op == Op::Loop ? nullptr : next);
      link(instr.other, next);
    }
  }

  static bool may_leave(const Instr& instr) {
    std::set<Label> inner;
    bool leaves = false;
    const std::span whole(&instr, 1);
    walk(whole, [&](const Instr& part) {
      if (part.op == Op::Block || part.op == Op::Loop) inner.insert(part.index);
      leaves |= part.op == Op::Return || (part.op == Op::Break && !inner.contains(part.index));
    });
    return leaves;
  }

  Fate follow(Var var, const Instr* instr) const {
    for (int step = 0; instr != nullptr && instr->op != Op::Unreachable && step < kWindow; ++step) {
      if (instr->op == Op::Block && !instr->body.empty()) {
        instr = &instr->body.front();
        continue;
      }
      for (size_t index = 0; index < instr->args.size(); ++index)
        if (const Fate fate = instr->args[index] == var ? use(*instr, index) : Fate::Unknown;
            fate != Fate::Unknown)
          return fate;
      if (may_leave(*instr)) break;
      instr = next_[instr->id];
    }
    return Fate::Unknown;
  }

  Fate in_container(Var container, Var content) const {
    const Region outer = plan_.graph->region(container, kOwn);
    const Region inner = plan_.graph->region(content, kOwn);
    if (outer == kNoRegion || inner == kNoRegion ||
        std::ranges::any_of(types_[container].sites, &Site::shortened))
      return Fate::Unknown;
    const Lifetime& holder = plan_.graph->lifetime(outer);
    const Lifetime& held = plan_.graph->lifetime(inner);
    const bool lasts =
        holder.global != 0 ||
        (held.global == 0 && (!holder.shared.empty() ||
                              (held.shared.empty() && plan_.scopes.encloses(holder.scope, held.scope))));
    return lasts ? Fate::Stored : Fate::Unknown;
  }

  Fate use(const Instr& instr, size_t index) const {
    const Var var = instr.args[index];
    const auto with_result = [&] {
      return replaced_.contains(instr.dst) ? Fate::Unknown : follow(instr.dst, next_[instr.id]);
    };
    switch (instr.op) {
      case Op::Return: return Fate::Returned;
      case Op::NewObject: return instr.keys[index] == 0 ? Fate::Unknown : with_result();
      case Op::Move:
      case Op::NewClosure:
      case Op::NewArray: return with_result();
      case Op::Set:
      case Op::Store:
        // Only the first store to a new object replaces nothing.
        if (!regions_.context.origins[plan_.instance.id][instr.args[0]] ||
            (instr.op == Op::Set && plan_.scopes.repeats(plan_.scopes.around[instr.id],
                                                         plan_.scopes.variables[instr.args[0]].scope)))
          return Fate::Unknown;
        if (instr.op == Op::Set && instr.args[0] == plan_.instance.function->receiver &&
            plan_.instance.function->name != "constructor")
          return Fate::Unknown;
        [[fallthrough]];
      case Op::Push: return index + 1 == instr.args.size() ? in_container(instr.args[0], var) : Fate::Unknown;
      case Op::Call: {
        constexpr size_t kFirstArgument = 2;
        if (index < kFirstArgument || instr.targets.size() != 1 || instr.is(Variant::Spread))
          return Fate::Unknown;
        const std::vector<Fate>& fates = param_fates_[instr.targets.front().instance->id];
        const Fate fate =
            index - kFirstArgument < fates.size() ? fates[index - kFirstArgument] : Fate::Unknown;
        if (fate == Fate::Returned) return with_result();
        return fate == Fate::Stored ? in_container(instr.args[1], var) : Fate::Unknown;
      }
      default: return Fate::Unknown;
    }
  }

  const Regions& regions_;
  const Plan& plan_;
  const std::vector<Type>& types_;
  const std::vector<std::vector<Fate>>& param_fates_;
  std::vector<const Instr*> next_;  // by id: what surely runs after it, within the same iteration
  std::set<Var> replaced_;          // by a loop that they outlive
};

// A table copies its string keys into its own arena.
bool sheds_keys(const Site* site) {
  return site->shortened &&
         (site->kind == kObject || (site->kind == kTable && site->keys.may_be(kBuiltString)));
}

class Chooser {
 public:
  explicit Chooser(Regions& regions)
      : regions_(regions),
        heap_(regions.context.heap),
        order_(heap_.instances.size()),
        repeats_(order_.size()),
        dropped_(order_.size()),
        needs_(order_.size()) {}

  void run() {
    std::vector<std::vector<Fate>> param_fates(order_.size());
    for (size_t position = 0; position < heap_.live.size(); ++position) {
      const Instance& instance = *heap_.live[position];
      const Plan& plan = regions_[&instance];
      order_[instance.id] = position;
      needs_[instance.id].resize(plan.needs.size());
      const Tracker tracker(regions_, plan, param_fates);
      std::vector<Fate> fates;
      for (const Var param : instance.function->params) fates.push_back(tracker.of_param(param));
      param_fates[instance.id] = std::move(fates);
      for (const Request& request : plan.requests)
        dropped_[instance.id].push_back(fills_result(request) && !tracker.keeps_result(*request.instr));
    }
    find_repeated();
    settle(heap_, [&](const Instance& instance) { return update(*regions_.plans[instance.id]); });
    if (regions_.global_sweep ||
        std::ranges::any_of(heap_.live, [&](const Instance* one) { return !regions_[one].swept.empty(); })) {
      for (const Instance* instance : heap_.live) find_chain_heads(*regions_.plans[instance->id]);
      settle(heap_, [&](const Instance& instance) { return update(*regions_.plans[instance.id]); });
    }
    for (const Instance* instance : heap_.live) leave_stack(*regions_.plans[instance->id]);
  }

 private:
  bool fills_result(const Request& request) const {
    if (request.callee == nullptr) return true;
    const Summary& summary = regions_.context.summaries[request.callee->id];
    for (const uint32_t position : regions_[request.callee].needs[request.index].shared)
      for (const auto& [root, key] : summary[position].members)
        if (root == request.callee->function->result && key == kOwn) return true;
    return false;
  }

  // Callees come first, but for those of recursive calls.
  bool recurs(const Instance& caller, const Instance* callee) const {
    return callee != nullptr && order_[callee->id] >= order_[caller.id];
  }

  // Which instances may run any number of times. The errors that the runtime throws are in the global arena.
  void find_repeated() {
    for (bool changed = true; std::exchange(changed, false);) {
      for (auto caller = heap_.live.rbegin(); caller != heap_.live.rend(); ++caller) {
        const Scopes& scopes = regions_[*caller].scopes;
        walk((*caller)->body, [&](const Instr& instr) {
          if (instr.op != Op::Try && instr.targets.empty()) return;
          const bool repeats = repeats_[(*caller)->id] || scopes.repeats(scopes.around[instr.id], 0);
          if (instr.op == Op::Try && repeats) regions_.global_sweep = instr.place;
          for (const Target& target : instr.targets) {
            if (repeats_[target.instance->id] || !(repeats || recurs(**caller, target.instance))) continue;
            repeats_[target.instance->id] = true;
            changed = true;
          }
        });
      }
    }
  }

  // Whether a slot can be changed to point at objects that are themselves linked in this way.
  bool starts_chain(Key slot) const {
    Slots& slots = regions_.context.slots;
    if (!slots.is_mutable(slot)) return false;
    for (const Site* site : slots.content(slot).sites)
      for (const Key link : slots.all(site))
        if (slots.is_mutable(link) && std::ranges::binary_search(slots.reach(slots.content(link)).keys, link))
          return true;
    return false;
  }

  // What is not swept is a root. The dead first link of a queue would so keep all later ones, which may
  // lie in a longer-lived arena.
  void find_chain_heads(Plan& plan) {
    const RegionGraph& graph = *plan.graph;
    for (Request& request : plan.requests) {
      const Var made = request.instr->dst;
      const Region own = graph.region(made, kOwn);
      if (own == kNoRegion || !fills_result(request) || request.instr->is(Variant::Environment)) continue;
      const auto leads_out = [&](Key slot) {
        const Lifetime& holder = graph.lifetime(own);
        const Lifetime& held = graph.lifetime(graph.region(made, slot));
        return holder.global == 0 &&
               (held.global != 0 || held.scope != holder.scope || held.shared != holder.shared) &&
               starts_chain(slot);
      };
      const auto is_head = [&](const Site* site) {
        return site->kind == kObject && std::ranges::any_of(regions_.context.slots.all(site), leads_out);
      };
      if (std::ranges::none_of(plan.instance.types[made].sites, is_head)) continue;
      chain_heads_.insert(&request);
      if (request.placement.kind != Placement::Kind::Stack) continue;
      request.placement.kind = Placement::Kind::Scope;
      plan.arenas.insert(request.placement.index);
    }
  }

  Litter litter_of(const Plan& plan, const Request& request) const {
    using enum Placement::Kind;
    const Placement arena = request.placement;
    Litter litter = request.callee != nullptr ? needs_[request.callee->id][request.index] : Litter{};
    litter.drops |= dropped_[plan.instance.id][static_cast<size_t>(&request - plan.requests.data())];
    const uint32_t owner = arena.kind == Scope     ? arena.index
                           : arena.kind == Swapped ? plan.swaps[arena.index].loop
                                                   : 0;
    const bool repeats = plan.scopes.repeats(plan.scopes.around[request.instr->id], owner) ||
                         recurs(plan.instance, request.callee) ||
                         (arena.kind == Global && repeats_[plan.instance.id]);
    litter.piles |= (litter.drops && repeats) || chain_heads_.contains(&request);
    if (request.callee == nullptr) litter.piles |= std::ranges::any_of(request.instr->sites, sheds_keys);
    // A loop builds in the home of its two arenas at first.
    if (request.instr->op == Op::Loop) litter.piles |= plan.swept.contains({Swapped, request.index});

    return litter;
  }

  // Tells whether the callers must be updated.
  bool update(Plan& plan) {
    const std::vector<Litter> before = needs_[plan.instance.id];
    for (const Request& request : plan.requests) {
      if (request.placement.kind == Placement::Kind::Stack) continue;
      const Litter litter = litter_of(plan, request);
      Place cause = request.instr->place;
      if (cause.module->is_prelude && plan.instance.origin.module != nullptr) cause = plan.instance.origin;
      if (request.placement.kind == Placement::Kind::Parameter) {
        Litter& need = needs_[plan.instance.id][*request.need];
        need = {need.drops || litter.drops, need.piles || litter.piles};
      } else if (litter.piles && request.placement.kind == Placement::Kind::Global) {
        regions_.global_sweep = regions_.global_sweep.value_or(cause);
      } else if (litter.piles) {
        plan.swept.emplace(request.placement, cause);
      }
    }
    return needs_[plan.instance.id] != before;
  }

  // The stack is a root. The first link of a queue, if it were there, would keep all later ones alive.
  static void leave_stack(Plan& plan) {
    for (Request& request : plan.requests) {
      const Placement arena = {Placement::Kind::Scope, request.placement.index};
      if (request.placement.kind == Placement::Kind::Stack && plan.swept.contains(arena) &&
          request.instr->op != Op::NewClosure && !request.instr->is(Variant::Environment))
        request.placement = arena;
    }
  }

  Regions& regions_;
  const Heap& heap_;
  std::set<const Request*> chain_heads_;
  // By instance id.
  std::vector<size_t> order_;
  std::vector<bool> repeats_;
  std::vector<std::vector<bool>> dropped_;  // for each request
  std::vector<std::vector<Litter>> needs_;
};

}  // namespace

void choose_sweeps(Regions& regions) { Chooser(regions).run(); }

}  // namespace silt::native
