#pragma once

// Other programs. `words` are the program, which is looked up on the search path, and its arguments.
// No shell reads them.

#include <chrono>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

#include "platform/file.h"

namespace silt::platform {

using Deadline = std::chrono::steady_clock::time_point;

// A running program to exchange bytes with. Its standard output and error arrive as one stream.
// It is ended with this object.
class Coprocess {
 public:
  Coprocess() = default;
  Coprocess(const Coprocess&) = delete;
  Coprocess& operator=(const Coprocess&) = delete;
  ~Coprocess();

  std::error_code start(std::span<const std::string> words);

  // These fail with std::errc::timed_out at the deadline, and with another error once the program has ended.
  std::error_code send(std::string_view bytes, Deadline deadline);
  // Adds at least one byte to `bytes`.
  std::error_code receive(std::string& bytes, Deadline deadline);

 private:
  intptr_t process_ = 0;
  File input_;
  File output_;
};

// The rest is for `silt build` and `silt run`, and is not on Windows.

struct ProgramEnd {
  // Why it did not run.
  std::error_code error;
  bool succeeded = false;
};

// Runs a program without input and waits for it. What it prints goes to a new file at `log`.
ProgramEnd run_program(std::span<const std::string> words, const std::string& log);

// Ends this process by turning it into the program at `path`, and returns only if that fails. The program's
// whole folder is deleted, except on macOS.
std::error_code become_temporary_program(const std::string& path, std::span<const std::string> words);

}  // namespace silt::platform
