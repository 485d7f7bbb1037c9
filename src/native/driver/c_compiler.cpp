#include "native/driver/c_compiler.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

namespace silt::native {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& action, int error) {
  throw ToolError(action + ": " + std::strerror(error));
}

class ScratchFolder {
 public:
  // `purpose` is the message if the folder cannot be made.
  ScratchFolder(const fs::path& parent, const std::string& purpose) {
    std::string name = fs::absolute(parent / ".silt-build-XXXXXX");
    if (mkdtemp(name.data()) == nullptr) fail(purpose, errno);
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
  const char* chosen = std::getenv("CC");
  if (chosen != nullptr && std::strchr(chosen, '/') != nullptr && access(chosen, F_OK) == 0) return {chosen};
  std::istringstream text(chosen != nullptr ? chosen : "");
  std::vector<std::string> words(std::istream_iterator<std::string>(text), {});
  return words.empty() ? std::vector<std::string>{"cc"} : words;
}

// Fused multiply-add would change results, and calls turned into jumps would make runaway recursion hang.
constexpr const char* kMeaningFlags[] = {"-std=gnu11",           "-w",      "-ffp-contract=off",
                                         "-fno-strict-aliasing", "-fwrapv", "-fno-optimize-sibling-calls",
                                         "-fno-math-errno",      "-pipe"};
constexpr const char* kSpeedFlags[] = {"-O2", "-fno-trapping-math", "-fno-stack-protector",
                                       "-fno-asynchronous-unwind-tables", "-Wl,--as-needed"};
constexpr const char* kSanitizeFlags[] = {"-O0", "-g1", "-DSILT_SANITIZE", "-fsanitize=address,undefined",
                                          "-fno-sanitize-recover=all"};

template <class Words>
std::vector<char*> argument_vector(const Words& words) {
  std::vector<char*> pointers;
  for (const auto& word : words) pointers.push_back(const_cast<char*>(word.data()));
  pointers.push_back(nullptr);
  return pointers;
}

// Runs the compiler with its messages going to `log`, and tells whether it succeeded.
bool run_compiler(const std::vector<std::string>& words, const fs::path& log) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, words[0].c_str(), &actions, nullptr, argument_vector(words).data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw ToolError("Cannot start the C compiler `" + words[0] + "`: " + std::strerror(error) +
                    ". Install GCC or Clang, or set CC to the compiler's path.");
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) fail("Cannot wait for the C compiler", errno);
  }
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

std::string first_lines(const fs::path& file) {
  constexpr int kLines = 20;
  std::ifstream stream(file);
  std::string text, line;
  for (int i = 0; i < kLines && std::getline(stream, line); ++i) text += "\n" + line;
  return text;
}

void write_source(const fs::path& path, std::string_view text) {
  if (!(std::ofstream(path) << text << std::flush)) fail("Cannot write " + path.string(), errno);
}

// Returns the path of the executable, which is inside `folder`.
fs::path compile_in(const ScratchFolder& folder, std::string_view c_source, bool sanitize) {
  const fs::path source = folder.path() / "program.c", log = folder.path() / "log";
  fs::path program = folder.path() / "program";
  std::vector<std::string> words = compiler_words();
  words.insert(words.end(), std::begin(kMeaningFlags), std::end(kMeaningFlags));
  const std::span<const char* const> flags = sanitize ? kSanitizeFlags : kSpeedFlags;
  words.insert(words.end(), flags.begin(), flags.end());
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

int open_compiled(std::string_view c_source, bool sanitize) {
  const ScratchFolder folder(fs::temp_directory_path(), "Cannot make a temporary folder");
  const int descriptor = open(compile_in(folder, c_source, sanitize).c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) fail("Cannot open the compiled program", errno);
  return descriptor;
}

}  // namespace

void build_executable(std::string_view c_source, const fs::path& output, bool sanitize) {
  const std::string failure = "Cannot write " + output.string();
  std::error_code ignored;
  // A device such as /dev/null is written to, not replaced.
  if (fs::is_other(output, ignored)) {
    const ScratchFolder folder(fs::temp_directory_path(), "Cannot make a temporary folder");
    const std::ifstream program(compile_in(folder, c_source, sanitize));
    if (!(std::ofstream(output) << program.rdbuf() << std::flush)) fail(failure, errno);
    return;
  }
  const ScratchFolder folder(output.parent_path(), failure);
  if (rename(compile_in(folder, c_source, sanitize).c_str(), output.c_str()) != 0) fail(failure, errno);
}

void run_executable(std::string_view c_source, std::span<const std::string_view> arguments, bool sanitize) {
  fexecve(open_compiled(c_source, sanitize), argument_vector(arguments).data(), environ);
  fail("Cannot start the compiled program in " + fs::temp_directory_path().string(), errno);
}

}  // namespace silt::native
