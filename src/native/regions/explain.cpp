// The report of `--explain-arenas`.

#include <algorithm>

#include "native/regions/regions.h"

namespace silt::native {
namespace {

std::string line_of(Place place) { return std::to_string(place.line()); }

class Explainer {
 public:
  Explainer(const Regions& regions, const Plan& plan)
      : regions_(regions),
        plan_(plan),
        graph_(*plan.graph),
        function_(*plan.instance.function),
        holders_(graph_.size()) {
    // A region's holder is a root, or else its outermost named variable.
    const auto depth = [&](Var var) { return plan.scopes.all[plan.scopes.variables[var].scope].depth; };
    const auto hold = [&](Var var, bool is_root) {
      for (size_t index = 0; index < graph_.reach(var).keys.size(); ++index) {
        Var& holder = holders_[graph_.region_at(var, index)];
        if (holder == 0 || is_root || depth(var) < depth(holder)) holder = var;
      }
    };
    for (Var var = 1; var < plan.instance.names.size(); ++var)
      if (!plan.instance.names[var].empty()) hold(var, false);
    const std::vector<Var> roots = function_.roots();
    for (auto root = roots.rbegin(); root != roots.rend(); ++root) hold(*root, true);
  }

  std::string describe(const Request& request) const {
    return subject(request) + ": " + reason(request) + ": " + arena(request.placement) +
           sweep(request.placement);
  }

 private:
  static std::string subject(const Request& request) {
    const Instr& instr = *request.instr;
    if (request.callee != nullptr) {
      const Function& callee = *request.callee->function;
      const std::string name = callee.name.substr(0, callee.name.find('$'));
      if (name == "constructor" || name == "__new") return "what `new " + callee.owner + "` makes";
      return name.empty() || name.starts_with("__") ? "what the call makes" : "what `" + name + "` makes";
    }
    switch (instr.op) {
      case Op::Loop: return "last state";
      case Op::NewObject: return instr.is(Variant::Environment) ? "captured variables" : "object";
      case Op::Instantiate: return "object";
      case Op::NewClosure: return "closure";
      case Op::NewArray:
      case Op::Rest: return "array";
      default: return "string";
    }
  }

  std::string arena(Placement placement) const {
    switch (placement.kind) {
      case Placement::Kind::Global: return "built in the global arena";
      case Placement::Kind::Parameter: return "built in the caller's arena";
      case Placement::Kind::Stack: return "built on the stack";
      case Placement::Kind::Swapped:
        return "built in one of the two arenas that the loop at line " +
               line_of(plan_.scopes.all[plan_.swaps[placement.index].loop].instr->place) + " swaps";
      default: break;
    }
    const Instr* owner = plan_.scopes.all[placement.index].instr;
    if (owner == nullptr) return "built in the arena of this call";
    if (owner->op == Op::Loop) return "built in the arena of the iteration at line " + line_of(owner->place);
    return "built in the arena of the statement at line " + line_of(owner->place);
  }

  std::string sweep(Placement placement) const {
    std::optional<Place> cause;
    if (placement.kind == Placement::Kind::Global) cause = regions_.global_sweep;
    if (const auto found = plan_.swept.find(placement); found != plan_.swept.end()) cause = found->second;
    if (!cause) return "";
    if (cause->module->is_prelude) return ", which is swept for the library's garbage";
    const bool is_here = cause->module == function_.place.module;
    return ", which is swept for the garbage from " + (is_here ? "line " : cause->module->path + ":") +
           line_of(*cause);
  }

  // Whether the region itself demands the request's lifetime.
  bool decides(Region region, const Lifetime& lifetime) const {
    const Var holder = holders_[region];
    if (lifetime.global != 0)
      return graph_.lifetime(region).global != 0 &&
             std::ranges::none_of(graph_.successors(region),
                                  [&](const auto& edge) { return graph_.lifetime(edge.to).global != 0; });
    if (!lifetime.shared.empty()) return std::ranges::count(function_.roots(), holder) != 0;
    return holder != 0 && plan_.scopes.variables[holder].scope == lifetime.scope;
  }

  // The nearest region that decides, and the instruction that leads to it.
  RegionGraph::Edge trace(const Request& request) const {
    std::vector<RegionGraph::Edge> steps;
    std::set<Region> seen;
    for (const Region region : regions_.regions_of(plan_, graph_, request))
      steps.push_back({region, request.instr});
    for (size_t next = 0; next < steps.size(); ++next) {
      const Region region = steps[next].to;
      if (!seen.insert(region).second) continue;
      if (decides(region, request.lifetime)) return steps[next];
      steps.insert(steps.end(), graph_.successors(region).begin(), graph_.successors(region).end());
    }
    return {kNoRegion, request.instr};
  }

  std::string reason(const Request& request) const {
    if (request.swap)
      return "the next value of `" + plan_.instance.names[plan_.swaps[*request.swap].state] + "`";
    RegionGraph::Edge last = trace(request);
    const Var holder = last.to == kNoRegion ? 0 : holders_[last.to];
    const std::vector<std::string>& globals = regions_.context.heap.program.globals;
    std::string name = holder == function_.self ? "" : plan_.instance.names[holder];
    if (const uint32_t global = request.lifetime.global; global != 0) {
      name = global < globals.size() ? globals[global] : "";
      walk(plan_.instance.body, [&](const Instr& instr) {
        if (instr.op == Op::StoreGlobal && last.to != kNoRegion &&
            graph_.region(instr.args[0], kOwn) == last.to)
          last.cause = &instr;
      });
    } else if (holder == 0 || holder == function_.result || holder == function_.thrown) {
      return holder == 0 ? "temporary" : holder == function_.result ? "returned" : "thrown";
    }
    if (name == "captured") return "temporary";
    if (request.lifetime.global == 0 && request.lifetime.shared.empty() && last.cause == request.instr)
      return "held by `" + name + "`";
    return "stored in " + (name.empty() ? "a value from outside" : "`" + name + "`") + " at line " +
           line_of(last.cause->place);
  }

  const Regions& regions_;
  const Plan& plan_;
  const RegionGraph& graph_;
  const Function& function_;
  std::vector<Var> holders_;
};

// By offset in the source.
using Notes = std::set<std::pair<uint32_t, std::string>>;

std::string annotated(const Module& module, const Notes& notes) {
  static constexpr size_t kGutter = 5;
  const std::string_view source = module.tree.source();
  std::string text = module.path + "\n";
  auto note = notes.begin();
  for (size_t start = 0, line = 1; start < source.size(); ++line) {
    const size_t end = std::min(source.find('\n', start), source.size());
    const std::string number = std::to_string(line);
    const std::string_view written =
        source.substr(start, end - start - (end > start && source[end - 1] == '\r' ? 1 : 0));
    text.append(kGutter - std::min(kGutter, number.size()), ' ')
        .append(number)
        .append(written.empty() ? " |" : " | ")
        .append(written) += '\n';
    for (; note != notes.end() && note->first <= end; ++note) {
      text.append(kGutter, ' ').append(" | ");
      for (const char byte : source.substr(start, note->first - start))
        if ((byte & 0xc0) != 0x80) text += byte == '\t' ? '\t' : ' ';
      text.append("^ ").append(note->second) += '\n';
    }
    start = end + 1;
  }
  return text;
}

}  // namespace

std::string explain(const Regions& regions, const Modules& modules) {
  std::map<const Module*, Notes> notes;
  for (const Instance* instance : regions.context.heap.live) {
    const Plan& plan = regions[instance];
    if (instance->function->is_library || plan.requests.empty()) continue;
    const Explainer explainer(regions, plan);
    for (const Request& request : plan.requests)
      notes[request.instr->place.module].emplace(request.instr->place.span.start,
                                                 explainer.describe(request));
  }
  std::string text;
  for (const Module* module : modules.all())
    text += (text.empty() ? "" : "\n") + annotated(*module, notes[module]);
  return text;
}

}  // namespace silt::native
