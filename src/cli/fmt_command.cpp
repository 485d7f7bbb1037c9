#include "cli/command.h"

namespace silt::cli {
namespace {

constexpr Flag kFlags[] = {
    {"check", "", "Report the files that are not formatted.", 'c'},
    {"stdin-filepath", "path", "The name that standard input goes by."},
    {"log-level", "silent|error|warn|log|debug", "What to report."},
};

int run(const Arguments& /*arguments*/) { throw UsageError("The formatter is not part of this build."); }

}  // namespace

const Command& fmt_command() {
  static constexpr Command kCommand = {
      .name = "fmt",
      .operands = "[file, folder or glob ...]",
      .summary = "Format JavaScript, TypeScript and JSON as Prettier does.",
      .flags = kFlags,
      .epilogue = "Examples:\n  silt fmt --check .\n",
      .run = run,
      .usage_exit_code = 1,
  };
  return kCommand;
}

}  // namespace silt::cli
