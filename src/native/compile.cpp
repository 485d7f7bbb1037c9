#include "native/compile.h"

#include <algorithm>

#include "native/check/check.h"
#include "native/emit/unit.h"
#include "native/flow/flow.h"
#include "native/general/facts.h"
#include "native/general/general.h"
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
  std::optional<Regions> placed(std::in_place, heap, options.arenas);
  if (placed->is_inferred && copy_kept_strings(heap, *placed)) placed.emplace(heap, options.arenas);
  Regions& regions = *placed;
  const bool is_strict = options.arenas == ArenaMode::Strict;
  if (regions.is_inferred) {
    if (!is_strict) choose_sweeps(regions);
    if (report.fails(verify(regions))) return;
    if (is_strict) report.warn(find_growth(regions));
  } else if (options.arenas != ArenaMode::Off) {
    const std::string reason = "the program's data is too entangled to infer arenas in linear time";
    if (is_strict && report.fails({{.message = reason, .advice = "build without --arenas=strict"}})) return;
    report.warn({{.message = reason + ", so it has one arena, which is swept"}});
  }
  if (options.explain_arenas) report.result.explanation = explain(regions, modules);
  report.result.c = Unit(regions).text();
}

// Returns what stands in the way, and has then reported nothing. Unless fixed layouts are the only choice, so
// does unsupported code that a package may never reach.
std::vector<Problem> compile_fixed(const Modules& modules, const CompileOptions& options, bool is_only_choice,
                                   const Reporter& report) {
  constexpr int kMostRounds = 8;
  Extensions extensions;
  for (int round = 1;; ++round) {
    Program program;
    if (std::vector<Problem> problems = lower(modules, extensions, program); !problems.empty())
      return problems;
    check_lowered(program);
    Heap heap(program, extensions);
    if (round > kMostRounds || !analyze_flow(heap))
      return {{.message = "the program is too large to specialise"}};
    if (heap.extensions != extensions) {
      extensions = heap.extensions;
      continue;
    }
    const Obstacles obstacles = find_obstacles(heap);
    if (!obstacles.refusals.empty()) return obstacles.refusals;
    if (!obstacles.warnings.empty() && !is_only_choice) return obstacles.warnings;
    report.warn(obstacles.warnings);
    for (Instance* instance : heap.live) simplify(*instance, instance == heap.main);
    check_analysed(heap);
    place_and_emit(heap, modules, options, report);
    return {};
  }
}

// Fixed layouts make all code strict, and their differences from Node are ones that types rule out.
std::vector<Problem> find_untyped_code(const Modules& modules) {
  for (const Module* module : modules.all()) {
    const bool is_entry = module == modules.all().front();
    if (is_entry ? module->is_javascript : module->is_commonjs && !module->path.ends_with(".json"))
      return {{.message = module->path + (is_entry ? " is an entry in JavaScript" : " is CommonJS"),
               .advice = "try --objects=fixed"}};
  }
  return {};
}

// The library for fixed layouts would stop at these arguments only once the program runs.
std::vector<Problem> find_lacking_arguments(const Modules& modules) {
  static constexpr std::pair<std::string_view, std::string_view> kLacking[] = {
      {"on", "readable"},       {"on", "newListener"},         {"createHash", "sha384"},
      {"createHash", "sha512"}, {"inspect", "colors"},         {"inspect", "compact"},
      {"inspect", "sorted"},    {"createReadStream", "start"}, {"createReadStream", "fd"},
      {"statSync", "bigint"},   {"setTimeout", "signal"}};
  const general::ProgramFacts facts(modules);
  for (const auto& [function, argument] : kLacking)
    if (facts.property_names.contains(function) && facts.property_names.contains(argument))
      return {{.message = "`" + std::string(function) + "` may be given `" + std::string(argument) + "`",
               .advice = "try --objects=fixed"}};
  return {};
}

// The library for fixed layouts stops with a TypeError where it cannot follow the language. Whoever uses a
// package cannot write round that.
bool may_stop_in_package(const Modules& modules, const std::string& c) {
  return std::ranges::any_of(modules.all(), &Module::is_package) && c.find("\"TypeError: ") != c.npos;
}

void compile_general(Modules& modules, const CompileOptions& options, const std::vector<Problem>& reasons,
                     const Reporter& report) {
  std::string explanation =
      "The program has general objects, all in one swept arena, and no fixed layouts:\n\n";
  for (const Problem& reason : reasons) explanation += render(reason, "note", options.color);
  modules.replace_prelude(general::join_libraries(options.prelude, options.general_prelude));
  general::Result made = general::compile(modules, options.arenas);
  if (report.fails(made.refusals)) return;
  report.warn(made.warnings);
  report.result.c = std::move(made.c);
  report.result.is_general = true;
  if (options.explain_arenas) report.result.explanation = std::move(explanation);
}

}  // namespace

CompileResult compile(const CompileOptions& options) {
  CompileResult result;
  const Reporter report = {result, options.color};
  Modules modules;
  if (report.fails(modules.load(options))) return result;
  if (options.checks_types && report.fails(check_types(modules))) return result;
  std::vector<Problem> reasons;
  if (options.objects == Objects::General) {
    reasons = {{.message = "--objects=general asks for them"}};
  } else if (options.objects == Objects::Fixed || options.arenas == ArenaMode::Strict) {
    report.fails(compile_fixed(modules, options, true, report));
  } else {
    reasons = find_untyped_code(modules);
    if (reasons.empty()) reasons = find_lacking_arguments(modules);
    if (reasons.empty()) reasons = compile_fixed(modules, options, false, report);
    if (may_stop_in_package(modules, result.c)) {
      reasons = {{.message = "a package may need more of the language than fixed layouts have"}};
      result = {};
    }
  }
  if (!reasons.empty()) compile_general(modules, options, reasons, report);
  return result;
}

}  // namespace silt::native
