#include "cli/native_program.h"
#include "native/driver/c_compiler.h"
#include "workspace/settings.h"

namespace silt::cli {
namespace {

constexpr Flag kRunFlags[] = {kArenasFlag, kObjectsFlag, kNoCheckFlag, kSanitizeFlag};

constexpr std::string_view kRunEpilogue =
    R"(Options come before the file; what follows it goes to the program. The exit code is the program's, or 1 if
it is refused.

Example:
  silt run app.ts -- --verbose input.txt
)";

int run_program(const Arguments& arguments) {
  if (arguments.operands.empty()) throw UsageError("Give a file. See `silt run --help`.");
  const std::optional<NativeProgram> program = compile_program(arguments);
  if (!program) return kProgramRefused;
  std::vector<std::string_view> words = arguments.operands;
  if (words.size() > 1 && words[1] == "--") words.erase(words.begin() + 1);
  native::run_executable(program->c, words, arguments.has("sanitize"), workspace::default_cache_folder());
}

}  // namespace

const Command& run_command() {
  static constexpr Command kCommand = {.name = "run",
                                       .operands = "<file> [-- argument ...]",
                                       .summary = "Compile a TypeScript or JavaScript program and run it.",
                                       .flags = kRunFlags,
                                       .epilogue = kRunEpilogue,
                                       .run = run_program,
                                       .passes_words_on = true};
  return kCommand;
}

}  // namespace silt::cli
