// A string that is only sometimes kept would drag all its siblings into the long-lived arena: every word of a
// text, for the few that go into a list. Strings have no identity, so the store can take a copy instead.
// Only strings that the function has just made are copied, and each once for a store, which bounds the cost.

#include <algorithm>

#include "native/regions/regions.h"

namespace silt::native {
namespace {

class Copier {
 public:
  Copier(const Regions& regions, Instance& instance, const Foreign& copy)
      : plan_(regions[&instance]), instance_(instance), copy_(copy), births_(instance.types.size()) {}

  bool run() {
    walk(instance_.body, [&](const Instr& instr) {
      if (instr.op == Op::Unreachable) return;
      branches_ += instr.op == Op::If ? 1 : 0;
      for (size_t index = 0; index < instr.args.size(); ++index)
        if (is_worth_copying(instr, instr.args[index])) chosen_.emplace(instr.id, index);
      if (instr.dst != 0) note_birth(instr);
    });
    insert_copies(instance_.body);
    return !chosen_.empty();
  }

 private:
  // Where a variable got a new string, a new array of them, or an item of such an array.
  struct Birth {
    bool is_defined = false;
    bool is_new = false;
    bool is_item = false;
    uint32_t scope = 0;
    uint32_t branches = 0;  // that came before
  };

  void note_birth(const Instr& instr) {
    const uint32_t scope = plan_.scopes.around[instr.id];
    const auto is_library = [](const Target& target) { return target.instance->function->is_library; };
    Birth birth = {.is_defined = true, .scope = scope, .branches = branches_};
    if (instr.op == Op::Element || instr.op == Op::GetIndex) {
      // A `for` loop visits each item once.
      const Birth& array = births_[instr.args[0]];
      uint32_t visitor = scope;
      if (instr.op == Op::Element && plan_.scopes.is_loop(scope)) visitor = plan_.scopes.all[scope].parent;
      birth.is_item = birth.is_new =
          array.is_new && !is_repeated(visitor, array.scope) && !is_kept(instr.args[0]);
    } else {
      birth.is_new = instr.op == Op::Concat || (instr.op == Op::Call && !plan_.requests_at(instr).empty() &&
                                                std::ranges::all_of(instr.targets, is_library));
    }
    birth.is_new &= !births_[instr.dst].is_defined;
    births_[instr.dst] = birth;
  }

  bool is_repeated(uint32_t scope, uint32_t born) const {
    return plan_.scopes.repeats(scope, plan_.scopes.common(scope, born));
  }

  bool outlasts(Region region, Var var) const {
    const Lifetime& lifetime = plan_.graph->lifetime(region);
    return lifetime.global != 0 || !lifetime.shared.empty() ||
           is_repeated(plan_.scopes.variables[var].scope, lifetime.scope);
  }

  bool is_kept(Var var) const {
    const Region own = plan_.graph->region(var, kOwn);
    return own == kNoRegion || outlasts(own, var);
  }

  bool is_worth_copying(const Instr& use, Var var) const {
    const Birth& birth = births_[var];
    const Type& type = instance_.types[var];
    if (!birth.is_new || !type.may_be(kBuiltString) || !type.sites.empty()) return false;
    if (use.op == Op::Append || use.op == Op::Narrow || use.op >= Op::Block) return false;
    if (is_repeated(plan_.scopes.around[use.id], birth.scope) ||
        (!birth.is_item && birth.branches == branches_))
      return false;
    return use.op == Op::StoreGlobal ||
           std::ranges::any_of(
               plan_.graph->successors(plan_.graph->region(var, kOwn)),
               [&](const RegionGraph::Edge& edge) { return edge.cause == &use && outlasts(edge.to, var); });
  }

  void insert_copies(Code& code) {
    if (chosen_.empty()) return;
    Code changed;
    for (Instr& instr : code) {
      insert_copies(instr.body);
      insert_copies(instr.other);
      for (size_t index = 0; index < instr.args.size(); ++index) {
        if (!chosen_.contains({instr.id, index})) continue;
        const auto copy = static_cast<Var>(instance_.types.size());
        instance_.types.push_back(instance_.types[instr.args[index]]);
        instance_.names.emplace_back();
        changed.push_back({.op = Op::Foreign,
                           .dst = copy,
                           .args = {instr.args[index]},
                           .foreign = &copy_,
                           .id = instance_.instr_count++,
                           .place = instr.place});
        instr.args[index] = copy;
      }
      changed.push_back(std::move(instr));
    }
    code = std::move(changed);
  }

  const Plan& plan_;
  Instance& instance_;
  const Foreign& copy_;
  std::vector<Birth> births_;
  uint32_t branches_ = 0;
  std::set<std::pair<uint32_t, size_t>> chosen_;  // instructions and their operands
};

}  // namespace

bool copy_kept_strings(Heap& heap, const Regions& regions) {
  const Foreign& copy = heap.program.foreigns.emplace_back(
      Foreign{"silt_copy_string", {Foreign::Param::Value}, Foreign::Result::String});
  bool changed = false;
  for (Instance* instance : heap.live)
    if (!instance->function->is_library) changed |= Copier(regions, *instance, copy).run();
  return changed;
}

}  // namespace silt::native
