#include "platform/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <csignal>
#include <filesystem>
#include <vector>

#include "platform/path.h"
#include "platform/posix/system.h"

#if defined(__APPLE__)
extern "C" char** environ;
#endif

namespace silt::platform {
namespace {

std::vector<char*> argument_vector(std::span<const std::string> words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::error_code spawn(std::span<const std::string> words, const File& input, const File& output,
                      pid_t& child) {
  const std::vector<char*> arguments = argument_vector(words);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, descriptor_of(input), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, descriptor_of(output), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, descriptor_of(output), STDERR_FILENO);
  const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return {error, std::generic_category()};
}

// Unlike a pipe, a socket can be written to without the risk of SIGPIPE.
std::error_code connect(File& ours, File& theirs) {
  std::array<int, 2> ends = {};
#if defined(__APPLE__)
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return last_error();
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#else
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) return last_error();
#endif
  ours = File(ends[0]);
  theirs = File(ends[1]);
  return {};
}

std::error_code make_pipe(File& reader, File& writer) {
  std::array<int, 2> ends = {};
#if defined(__APPLE__)
  if (pipe(ends.data()) != 0) return last_error();
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
#else
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return last_error();
#endif
  reader = File(ends[0]);
  writer = File(ends[1]);
  return {};
}

ProgramEnd wait_for(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) return {last_error()};
  }
  return {.succeeded = WIFEXITED(status) && WEXITSTATUS(status) == 0};
}

std::error_code wait_until_ready(const File& file, short event, Deadline deadline) {
  for (;;) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now()).count();
    if (left <= 0) return std::make_error_code(std::errc::timed_out);
    pollfd wanted = {.fd = descriptor_of(file), .events = event};
    const int ready = poll(&wanted, 1, static_cast<int>(std::min<int64_t>(left, INT_MAX)));
    if (ready > 0) return {};
    if (ready < 0 && errno != EINTR) return last_error();
  }
}

}  // namespace

Coprocess::~Coprocess() {
  if (process_ == 0) return;
  kill(static_cast<pid_t>(process_), SIGKILL);
  wait_for(static_cast<pid_t>(process_));
}

std::error_code Coprocess::start(std::span<const std::string> words) {
  File its_input;
  File its_output;
  if (const std::error_code error = connect(input_, its_input)) return error;
  if (const std::error_code error = make_pipe(output_, its_output)) return error;
  pid_t child = 0;
  if (const std::error_code error = spawn(words, its_input, its_output, child)) return error;
  process_ = child;
  return {};
}

std::error_code Coprocess::send(std::string_view bytes, Deadline deadline) {
  while (!bytes.empty()) {
    if (const std::error_code error = wait_until_ready(input_, POLLOUT, deadline)) return error;
    const ssize_t count =
        ::send(descriptor_of(input_), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (count < 0 && errno != EAGAIN && errno != EINTR) return last_error();
    bytes.remove_prefix(static_cast<size_t>(std::max<ssize_t>(count, 0)));
  }
  return {};
}

std::error_code Coprocess::receive(std::string& bytes, Deadline deadline) {
  std::array<char, size_t{16} << 10> buffer;
  std::span<char> room = buffer;
  if (const std::error_code error = wait_until_ready(output_, POLLIN, deadline)) return error;
  if (const std::error_code error = output_.read(room)) return error;
  if (room.empty()) return std::make_error_code(std::errc::broken_pipe);
  bytes.append(room.data(), room.size());
  return {};
}

ProgramEnd run_program(std::span<const std::string> words, const std::string& log) {
  File input;
  File output;
  pid_t child = 0;
  std::error_code error = input.open("/dev/null", File::Mode::Read);
  if (!error) error = output.open(log.c_str(), File::Mode::Create);
  if (!error) error = spawn(words, input, output, child);
  return error ? ProgramEnd{error} : wait_for(child);
}

std::error_code become_temporary_program(const std::string& path, std::span<const std::string> words) {
#if defined(__APPLE__)
  // A program runs only from a path here, so its folder stays until the system clears temporary files.
  execv(path.c_str(), argument_vector(words).data());
#else
  File program;
  if (const std::error_code error = program.open(path.c_str(), File::Mode::Read)) return error;
  std::error_code ignored;
  std::filesystem::remove_all(parent_folder(path), ignored);
  fexecve(descriptor_of(program), argument_vector(words).data(), environ);
#endif
  return last_error();
}

}  // namespace silt::platform
