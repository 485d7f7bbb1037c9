#include "native/compile.h"

#include <algorithm>
#include <set>

#include "native/check/check.h"
#include "native/emit/unit.h"
#include "native/flow/flow.h"
#include "native/lower/lower.h"

namespace silt::native {
namespace {

// Imported files often have more than a program uses, so what silt lacks counts there only if it can run.
bool counts_only_if_it_runs(const Problem& problem, const Modules& modules) {
  return problem.place.module != modules.ordered().back() && problem.message.ends_with(" not supported");
}

void drop_unreachable(std::vector<Problem>& problems, const Heap& heap) {
  std::set<std::pair<const Module*, uint32_t>> kept;
  for (const Instance* instance : heap.live)
    kept.emplace(instance->function->place.module, instance->function->place.span.start);
  // A constructor's place is its whole class.
  for (const Class& klass : heap.program.classes)
    kept.emplace(klass.constructor->place.module, klass.constructor->place.span.start);
  std::erase_if(problems, [&](const Problem& problem) {
    return std::ranges::any_of(heap.program.functions, [&](const Function& function) {
      const auto [module, span] = function.place;
      return module == problem.place.module && span.start <= problem.place.span.start &&
             problem.place.span.end <= span.end && !kept.contains({module, span.start});
    });
  });
}

}  // namespace

CompileResult compile(const CompileOptions& options) {
  CompileResult result;
  const auto fails = [&](const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) result.errors.push_back(render(problem, "error", options.color));
    return !problems.empty();
  };
  Modules modules;
  Program program;
  if (fails(modules.load(options)) || fails(check_types(modules))) return result;
  std::vector<Problem> refusals = lower(modules, program);
  const auto can_wait = [&](const Problem& problem) { return counts_only_if_it_runs(problem, modules); };
  if (program.main == nullptr || !std::ranges::all_of(refusals, can_wait)) return fails(refusals), result;
  Heap heap(program);
  const std::vector<Problem> misuses = analyze_flow(heap);
  drop_unreachable(refusals, heap);
  if (fails(refusals) || fails(misuses)) return result;
  std::optional<Regions> placed(std::in_place, heap, options.arenas);
  if (options.arenas && copy_kept_strings(heap, *placed)) placed.emplace(heap, true);
  Regions& regions = *placed;
  if (options.arenas) {
    if (fails(verify(regions))) return result;
    for (const Problem& warning : find_growth(regions))
      result.warnings.push_back(render(warning, "warning", options.color));
  }
  if (options.explain_arenas) result.explanation = explain(regions, modules);
  result.c = Unit(regions).text();
  return result;
}

}  // namespace silt::native
