#include "native/driver/c_compiler.h"

#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "native/driver/executable_cache.h"
#include "platform/environment.h"
#include "platform/file.h"
#include "platform/process.h"

namespace silt::native {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& action, std::error_code error) {
  throw ToolError(action + ": " + error.message());
}

class ScratchFolder {
 public:
  // `purpose` is the message if the folder cannot be made.
  ScratchFolder(const fs::path& parent, const std::string& purpose) {
    std::string name = fs::absolute(parent / ".silt-build-").string();
    if (const std::error_code error = platform::make_private_folder(name)) fail(purpose, error);
    path_ = name;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// As in Make, `$CC` may hold several words.
std::vector<std::string> compiler_words() {
  const std::string chosen = platform::environment_variable("CC").value_or("");
  if (fs::path(chosen).has_parent_path() && platform::status_of(chosen.c_str())) return {chosen};
  std::istringstream text(chosen);
  std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
  return words.empty() ? std::vector<std::string>{"cc"} : words;
}

// Fused multiply-add would change results, and calls turned into jumps would make runaway recursion hang.
constexpr const char* kMeaningFlags[] = {"-std=gnu11",           "-w",      "-ffp-contract=off",
                                         "-fno-strict-aliasing", "-fwrapv", "-fno-optimize-sibling-calls",
                                         "-fno-math-errno",      "-pipe"};
constexpr const char* kSpeedFlags[] = {"-O2",
                                       "-fpeel-loops",
                                       "-fno-trapping-math",
                                       "-fno-stack-protector",
                                       "-fno-asynchronous-unwind-tables",
                                       "-Wl,--as-needed"};
constexpr const char* kSanitizeFlags[] = {"-O0", "-g1", "-DSILT_SANITIZE", "-fsanitize=address,undefined",
                                          "-fno-sanitize-recover=all"};

// Runs the compiler with its messages going to `log`, and tells whether it succeeded.
bool run_compiler(const std::vector<std::string>& words, const fs::path& log) {
  const auto [error, succeeded] = platform::run_program(words, log.string());
  if (error) {
    throw ToolError("Cannot start the C compiler `" + words[0] + "`: " + error.message() +
                    ". Install GCC or Clang, or set CC to the compiler's path.");
  }
  return succeeded;
}

std::string first_lines(const fs::path& file) {
  constexpr int kLines = 20;
  std::ifstream stream(file);
  std::string text, line;
  for (int i = 0; i < kLines && std::getline(stream, line); ++i) text += "\n" + line;
  return text;
}

void write_source(const fs::path& path, std::string_view text) {
  const std::error_code error = platform::write_file(path.string().c_str(), text);
  if (error) fail("Cannot write " + path.string(), error);
}

std::vector<std::string> command_words(bool sanitize) {
  std::vector<std::string> words = compiler_words();
  words.insert(words.end(), std::begin(kMeaningFlags), std::end(kMeaningFlags));
  using Flags = std::span<const char* const>;
  const Flags flags = sanitize ? Flags(kSanitizeFlags) : Flags(kSpeedFlags);
  words.insert(words.end(), flags.begin(), flags.end());
  return words;
}

// All that an executable depends on.
std::string recipe(std::string_view c_source, bool sanitize) {
  const std::vector<std::string> words = command_words(sanitize);
  std::string text;
  for (const std::string& word : words) text += word + "\n";
  if (const auto compiler = platform::status_of(platform::find_program(words[0]).value_or(words[0]).c_str()))
    text += std::to_string(compiler->changed.time_since_epoch().count()) + "\n";
  return text.append(c_source);
}

// Returns the path of the executable, which is inside `folder`.
fs::path compile_in(const ScratchFolder& folder, std::string_view c_source, bool sanitize) {
  const fs::path source = folder.path() / "program.c", log = folder.path() / "log";
  fs::path program = folder.path() / "program";
  std::vector<std::string> words = command_words(sanitize);
  words.insert(words.end(), {"-o", program, source, "-lm"});
  write_source(source, c_source);
  if (run_compiler(words, log)) return program;

  const std::string messages = first_lines(log);
  write_source(source, "#include <stdio.h>\nint main(void) { return 0; }\n");
  if (!run_compiler(words, log)) {
    throw ToolError("The C compiler `" + words[0] + "` cannot build even an empty program" +
                    (sanitize ? " with sanitizers." : ".") +
                    " Check its installation, or set CC to another." + first_lines(log));
  }
  throw ToolError(
      "The C compiler rejected the code that silt wrote. This is a bug in silt, not in your program; "
      "`silt build --emit-c` shows the code." +
      messages);
}

}  // namespace

void build_executable(std::string_view c_source, const fs::path& output, bool sanitize) {
  const std::string failure = "Cannot write " + output.string();
  std::error_code error;
  // A device such as /dev/null is written to, not replaced.
  if (fs::is_other(output, error)) {
    const ScratchFolder folder(fs::temp_directory_path(), "Cannot make a temporary folder");
    platform::MappedFile program;
    error = platform::map_file(compile_in(folder, c_source, sanitize).string().c_str(), program);
    if (!error) error = platform::write_file(output.string().c_str(), program.bytes);
    if (error) fail(failure, error);
    return;
  }
  const ScratchFolder folder(output.parent_path(), failure);
  fs::rename(compile_in(folder, c_source, sanitize), output, error);
  if (error) fail(failure, error);
}

void run_executable(std::string_view c_source, std::span<const std::string_view> arguments, bool sanitize,
                    const std::optional<std::string>& cache) {
  const ScratchFolder folder(fs::temp_directory_path(), "Cannot make a temporary folder");
  const std::vector<std::string> words(arguments.begin(), arguments.end());
  const std::string key = recipe(c_source, sanitize);
  fs::path program = folder.path() / "program";
  if (!cache || !copy_cached_executable(*cache, key, program)) {
    program = compile_in(folder, c_source, sanitize);
    if (cache) keep_executable(*cache, key, program);
  }
  fail("Cannot start the compiled program in " + fs::temp_directory_path().string(),
       platform::become_temporary_program(program.generic_string(), words));
}

}  // namespace silt::native
