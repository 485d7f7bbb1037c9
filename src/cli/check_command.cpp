#include "cli/check_run.h"
#include "cli/command.h"
#include "cli/workspace_flags.h"

namespace silt::cli {
namespace {

constexpr Flag kFlags[] = {
    {"source-type", "script|module", "How to read every file. By default its name and its imports decide."},
    {"stdin-filepath", "path", "Check standard input, as a file of this name."},
    {"format", "text|json|github", "How to print errors: for people, as JSON or as GitHub's annotations."},
    {"ignore-path", "path", "A file of patterns to skip, instead of .gitignore and .prettierignore."},
    {"with-node-modules", "", "Look inside node_modules too."},
    {"no-error-on-unmatched-pattern", "", "Pass over patterns that match no file."},
    {"threads", "count", "How many files to check at once. The default is one for each core."},
    {"no-color", "", "Print without colour."},
};

int run(const Arguments& arguments) {
  CheckRun check;
  check.selection = selection_of(arguments);
  check.stdin_path = arguments.value("stdin-filepath");
  check.threads = arguments.number("threads").value_or(0);
  if (arguments.value("no-color")) check.color = !arguments.has("no-color");
  if (const auto type = arguments.value("source-type")) {
    check.source_type = type == "module" ? SourceType::Module : SourceType::Script;
  }
  if (arguments.value("format") == "json") check.format = ReportFormat::Json;
  if (arguments.value("format") == "github") check.format = ReportFormat::GitHub;

  if (check.stdin_path && !arguments.operands.empty()) {
    throw UsageError("--stdin-filepath checks standard input, so it cannot be combined with paths.");
  }
  if (arguments.operands.empty()) check.selection.patterns = {"."};
  workspace::Workspace workspace(workspace_settings(arguments));
  return run_check(workspace, check);
}

}  // namespace

const Command& check_command() {
  static constexpr Command kCommand = {
      .name = "check",
      .operands = "[file, folder or glob ...]",
      .summary =
          "Report syntax errors in JavaScript and TypeScript.\n"
          "These include ECMAScript's early errors and TypeScript's grammar errors. It is not a type "
          "checker.",
      .flags = kFlags,
      .epilogue =
          "Exits with 0 if all is well, 1 for errors in the source and 2 for any other failure.\n\n"
          "Examples:\n"
          "  silt check\n"
          "  silt check --format github src \"!src/vendor/**\"\n"
          "  silt check --stdin-filepath app.tsx < app.tsx\n",
      .run = run,
  };
  return kCommand;
}

}  // namespace silt::cli
