#include "native/compile.h"

#include <algorithm>

#include "native/check/check.h"
#include "native/emit/unit.h"
#include "native/flow/flow.h"
#include "native/invariants.h"
#include "native/lower/lower.h"

namespace silt::native {
namespace {

// Renders problems into a result.
struct Reporter {
  CompileResult& result;
  bool color = false;

  bool fails(const std::vector<Problem>& problems) const {
    for (const Problem& problem : problems) result.errors.push_back(render(problem, "error", color));
    return !problems.empty();
  }

  void warn(const std::vector<Problem>& problems) const {
    for (const Problem& problem : problems) result.warnings.push_back(render(problem, "warning", color));
  }
};

void place_and_emit(Heap& heap, const Modules& modules, const CompileOptions& options,
                    const Reporter& report) {
  const bool has_arenas = options.arenas != ArenaMode::Off;
  std::optional<Regions> placed(std::in_place, heap, options.arenas);
  if (has_arenas && copy_kept_strings(heap, *placed)) placed.emplace(heap, options.arenas);
  Regions& regions = *placed;
  if (options.arenas == ArenaMode::On || options.arenas == ArenaMode::Stress) choose_sweeps(regions);
  if (has_arenas && report.fails(verify(regions))) return;
  if (options.arenas == ArenaMode::Strict) report.warn(find_growth(regions));
  if (options.explain_arenas) report.result.explanation = explain(regions, modules);
  report.result.c = Unit(regions).text();
}

}  // namespace

CompileResult compile(const CompileOptions& options) {
  CompileResult result;
  const Reporter report = {result, options.color};
  Modules modules;
  if (report.fails(modules.load(options))) return result;
  if (options.checks_types && report.fails(check_types(modules))) return result;
  for (Extensions extensions;;) {
    Program program;
    if (report.fails(lower(modules, extensions, program))) return result;
    check_lowered(program);
    Heap heap(program, extensions);
    analyze_flow(heap);
    if (heap.extensions != extensions) {
      extensions = heap.extensions;
      continue;
    }
    const Obstacles obstacles = find_obstacles(heap);
    if (report.fails(obstacles.refusals)) return result;
    report.warn(obstacles.warnings);
    for (Instance* instance : heap.live) simplify(*instance, instance == heap.main);
    check_analysed(heap);
    place_and_emit(heap, modules, options, report);
    return result;
  }
}

}  // namespace silt::native
