#include "workspace/node/node_process.h"

#include <algorithm>
#include <array>

#include "platform/environment.h"
#include "workspace/digest.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

using Cause = NodeError::Cause;

constexpr std::string_view kHost =
#include "host_script.inc"
    ;
constexpr std::string_view kTracker =
#include "tracker_script.inc"
    ;

// An answer is a line of JSON behind this mark, which JSON cannot hold. All else was printed by the task.
constexpr std::string_view kAnswerMark = "\x02silt answer\x03";
constexpr size_t kMostPrinted = 4096;

}  // namespace

std::optional<std::string> find_runtime() {
  const std::optional<std::string> node = platform::find_program("node");
  return node ? node : platform::find_program("bun");
}

NodeProcess::NodeProcess(std::string folder, Tracking tracking)
    : folder_(std::move(folder)), tracking_(tracking), runtime_(find_runtime().value_or("")) {
  if (runtime_.empty()) throw NodeError(Cause::NoRuntime, "Neither `node` nor `bun` is on the PATH.");
  const std::array<std::string, 3> words = {runtime_, "-e", std::string(kHost)};
  if (const std::error_code error = process_.start(words)) {
    throw NodeError(Cause::NoRuntime,
                    concat('"', runtime_, "\" could not be started: ", error.message(), '.'));
  }
}

Value NodeProcess::run(const NodeTask& task, const Value& argument, std::chrono::seconds timeout,
                       Warnings& warnings) {
  Value request = Value::of_object({{"script", Value::of_string(Digest::of(task.script).hex())},
                                    {"task", Value::of_string(task.name)},
                                    {"argument", argument}});
  if (scripts_sent_.empty()) {
    request.set("folder", Value::of_string(folder_));
    if (tracking_ != Tracking::None) request.set("tracker", Value::of_string(kTracker));
    request.set("strict", Value::of_boolean(tracking_ == Tracking::Everything));
  }
  if (scripts_sent_.insert(task.script.data()).second) request.set("source", Value::of_string(task.script));

  const platform::Deadline deadline = platform::Deadline::clock::now() + timeout;
  std::string line;
  std::string printed;
  // If the process has ended, its last words are still to be read.
  process_.send(to_json(request) + '\n', deadline);
  const std::error_code error = receive_answer(deadline, line, printed);
  const std::string output = trim(printed).empty() ? "" : concat("Node.js printed:\n", trim(printed));
  if (error == std::errc::timed_out) {
    throw NodeError(Cause::TimedOut, concat("It was stopped after ", std::to_string(timeout.count()),
                                            " s without an answer; --script-timeout allows more.\n", output));
  }
  if (error) throw NodeError(Cause::Ended, concat("Node.js ended before it had an answer.\n", output));
  if (!output.empty()) warnings.push_back(output);

  Value answer;
  try {
    answer = read_json("", SourceText(line));
  } catch (const Failure&) {
    throw NodeError(Cause::Ended,
                    "The answer of Node.js was garbled by other output, or is nested too deeply.");
  }
  reads_ = answer["reads"];
  if (const Value* thrown = answer.find("error")) throw NodeError(Cause::Thrown, thrown->text);
  Value value = answer["value"];
  value.key.clear();
  return value;
}

std::error_code NodeProcess::receive_answer(platform::Deadline deadline, std::string& answer,
                                            std::string& printed) {
  const auto take_printed = [&](size_t size) {
    printed.append(received_, 0, std::min(size, kMostPrinted - printed.size()));
    received_.erase(0, size);
  };
  size_t mark = 0;
  while ((mark = received_.find(kAnswerMark)) == std::string::npos) {
    take_printed(received_.size() - std::min(received_.size(), kAnswerMark.size()));
    if (const std::error_code error = process_.receive(received_, deadline)) {
      take_printed(received_.size());
      return error;
    }
  }
  take_printed(mark);
  size_t end = 0;
  for (size_t searched = 0; (end = received_.find('\n', searched)) == std::string::npos;) {
    searched = received_.size();
    if (const std::error_code error = process_.receive(received_, deadline)) return error;
  }
  answer = received_.substr(kAnswerMark.size(), end - kAnswerMark.size());
  received_.erase(0, end + 1);
  return {};
}

}  // namespace silt::workspace
