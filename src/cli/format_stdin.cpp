#include "cli/format_run.h"
#include "cli/format_worker.h"
#include "workspace/diff.h"
#include "workspace/files/read_text.h"

namespace silt::cli {
namespace {

using workspace::Problem;

int format_text(const workspace::Plan& plan, const SourceText& source, const FormatRequest& request,
                Console& console) {
  Log& log = console.log();
  const FormatActions& actions = request.actions;
  const std::string_view name = request.stdin_path.value_or("stdin");
  workspace::Workbench bench;
  const std::optional<FormattedView> result =
      format_and_log(bench, plan, {request.stdin_path.value_or(""), name, source}, request, log);
  if (!result) return kFailed;
  report_hand_offs(result->route.way == workspace::Route::Way::Prettier ? 1 : 0, log);
  if (actions.prints() || (actions.write && !actions.compares())) {
    console.print_now(result->text);
    if (result->cursor_offset) log.err(std::to_string(*result->cursor_offset) + '\n');
    return kClean;
  }
  if (actions.debug_check) log.info(request.stdin_path ? printable(name) : "(stdin)");
  if (!actions.compares() || result->text == source.view()) return kClean;
  if (actions.check || actions.list_different) log.info("(stdin)");
  if (actions.diff)
    log.out(workspace::unified_diff(name, source.view(), result->text, log.style().color_out));
  return kDifferent;
}

}  // namespace

int format_standard_input(workspace::Workspace& workspace, const FormatRequest& request, Console& console) {
  Log& log = console.log();
  const std::string_view path = request.stdin_path.value_or("");
  SourceText source;
  if (const std::error_code error = workspace::read_standard_input(source)) {
    log.error("Unable to read standard input:\n" + error.message());
    return kFailed;
  }
  const workspace::Outcome<bool> ignored = workspace.is_ignored(path);
  if (ignored.problem) return stop_for(*ignored.problem, log);
  if (ignored.value) {
    if (!request.actions.diff) console.print_now(source.view());
    return kClean;
  }

  const auto [plan, problem, warnings] = workspace.plan(path);
  log.warn(warnings);
  if (!problem) return format_text(*plan, source, request, console);
  if (problem->kind != Problem::Kind::NoParser) return stop_for(*problem, log);
  if (request.ignore_unknown) {
    // An editor replaces its buffer with what is printed.
    if (!request.actions.compares()) console.print_now(source.view());
    return kClean;
  }
  log.error(problem->message);
  return request.actions.compares() ? kClean : kFailed;
}

}  // namespace silt::cli
