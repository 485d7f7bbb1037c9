// `build` and `run` in an executable that has no native compiler.

#include "cli/command.h"

namespace silt::cli {
namespace {

constexpr Command absent(std::string_view name) {
  return {
      .name = name,
      .summary = "Not in this build of silt: compiling programs needs Linux or macOS. On Windows, use WSL.",
      .run = [](const Arguments&) -> int {
        throw UsageError("This build of silt cannot compile programs. That needs Linux or macOS, or WSL.");
      },
      .passes_words_on = true};
}

}  // namespace

const Command& build_command() {
  static constexpr Command kCommand = absent("build");
  return kCommand;
}

const Command& run_command() {
  static constexpr Command kCommand = absent("run");
  return kCommand;
}

}  // namespace silt::cli
