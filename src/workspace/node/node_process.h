#pragma once

#include <chrono>
#include <set>
#include <stdexcept>
#include <string>

#include "platform/process.h"
#include "workspace/problem.h"
#include "workspace/value.h"

namespace silt::workspace {

// A function that one of silt's scripts exports. It is called with a value and the helpers of host.cjs, and
// returns a value or a promise of one.
struct NodeTask {
  // The text of a CommonJS module, which lasts as long as the program.
  std::string_view script;
  std::string_view name;
};

// What a process takes note of, so that its answers can be cached.
enum class Tracking : uint8_t {
  None,
  // Files and environment variables. For code whose answer is known to depend on nothing else.
  Files,
  // Also whether it used anything else, such as the time or another program.
  Everything,
};

struct NodeError : std::runtime_error {
  enum class Cause : uint8_t { NoRuntime, Thrown, Ended, TimedOut };

  NodeError(Cause why, const std::string& message) : std::runtime_error(message), cause(why) {}

  Cause cause;
};

// One process of Node.js, or of Bun where there is none, that does tasks one after another. Not thread-safe.
class NodeProcess {
 public:
  // It works in the absolute `folder`. Throws NodeError.
  NodeProcess(std::string folder, Tracking tracking);

  // What the task prints becomes a warning. Throws NodeError, after which the process is of no further use
  // unless the cause is Thrown.
  Value run(const NodeTask& task, const Value& argument, std::chrono::seconds timeout, Warnings& warnings);

  const std::string& runtime() const { return runtime_; }
  // All that its tasks have read so far, as tracker.cjs reports it.
  const Value& reads() const { return reads_; }

 private:
  std::error_code receive_answer(platform::Deadline deadline, std::string& answer, std::string& printed);

  std::string folder_;
  Tracking tracking_;
  std::string runtime_;
  platform::Coprocess process_;
  std::set<const char*> scripts_sent_;
  std::string received_;
  Value reads_;
};

// The absolute path of the program that would run scripts.
std::optional<std::string> find_runtime();

}  // namespace silt::workspace
