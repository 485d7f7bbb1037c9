#include <filesystem>

#include "cli/native_program.h"
#include "native/driver/c_compiler.h"
#include "platform/file.h"
#include "workspace/text.h"

namespace silt::cli {
namespace {

constexpr Flag kBuildFlags[] = {
    {"output", "path", "Where to write. By default, the file's name without its extension.", 'o'},
    {"emit-c", "", "Write one self-contained C file instead, by default to standard output."},
    {"explain-arenas", "",
     "Print the source with each allocation's arena and the reason. Builds only with -o."},
    kArenasFlag,
    kObjectsFlag,
    kNoCheckFlag,
    kSanitizeFlag,
};

constexpr std::string_view kBuildEpilogue =
    R"(Needs a C compiler: $CC, or else cc. Exits with 1 if the program is refused and 2 for any other failure.
With SILT_ARENA_STATS=1 in its environment, a compiled program reports each arena's peak bytes.

Examples:
  silt build app.ts -o app
  silt build app.ts --emit-c -o app.c
  silt build app.ts --explain-arenas
)";

void print_text(std::string_view text) {
  if (const std::error_code error = platform::File(platform::Stream::Out).write(text)) {
    throw std::system_error(error, "Cannot write to standard output");
  }
}

// Refuses a path at which the result would destroy something other than an earlier result.
void check_output(const std::filesystem::path& output, const NativeProgram& program) {
  std::error_code ignored;
  const std::string extension = output.extension();
  bool is_source = extension == ".ts" || extension == ".mts" || extension == ".js" || extension == ".mjs";
  for (const std::string& source : program.sources)
    is_source |= std::filesystem::equivalent(output, source, ignored);
  if (is_source || std::filesystem::is_directory(output, ignored)) {
    throw UsageError(workspace::concat("Will not write to ", output.string(), ", which ",
                                       is_source ? "names a source file" : "is a folder",
                                       ". Choose another path with -o."));
  }
}

void write_text(const std::filesystem::path& path, std::string_view text) {
  if (const std::error_code error = platform::write_file(path.string().c_str(), text)) {
    throw std::system_error(error, "Cannot write " + path.string());
  }
}

int run_build(const Arguments& arguments) {
  if (arguments.operands.size() != 1) throw UsageError("Give one file. See `silt build --help`.");
  const std::optional<NativeProgram> program = compile_program(arguments);
  if (!program) return kProgramRefused;

  const std::optional<std::string_view> chosen = arguments.value("output");
  if (arguments.has("explain-arenas")) print_text(program->explanation);
  if (!chosen && arguments.has("emit-c")) print_text(program->c);
  if (!chosen && (arguments.has("emit-c") || arguments.has("explain-arenas"))) return 0;

  const std::filesystem::path output = chosen ? *chosen : std::filesystem::path(arguments.operands[0]).stem();
  check_output(output, *program);
  if (arguments.has("emit-c")) {
    write_text(output, program->c);
  } else {
    native::build_executable(program->c, output, arguments.has("sanitize"));
  }
  return 0;
}

}  // namespace

const Command& build_command() {
  static constexpr Command kCommand = {.name = "build",
                                       .operands = "<file>",
                                       .summary = "Compile a TypeScript program to a native executable.",
                                       .flags = kBuildFlags,
                                       .epilogue = kBuildEpilogue,
                                       .run = run_build};
  return kCommand;
}

}  // namespace silt::cli
