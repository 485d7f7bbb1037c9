#include "native/compile.h"

#include "native/check/check.h"
#include "native/emit/unit.h"
#include "native/flow/flow.h"
#include "native/lower/lower.h"

namespace silt::native {

CompileResult compile(const CompileOptions& options) {
  CompileResult result;
  const auto fails = [&](const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) result.errors.push_back(render(problem, "error", options.color));
    return !problems.empty();
  };
  Modules modules;
  Program program;
  if (fails(modules.load(options)) || fails(check_types(modules)) || fails(lower(modules, program)))
    return result;
  Heap heap(program);
  if (fails(analyze_flow(heap))) return result;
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
