#pragma once

#include <atomic>
#include <memory>
#include <shared_mutex>
#include <string_view>

#include "cli/console.h"
#include "cli/format_run.h"
#include "platform/file.h"

namespace silt::cli {

using FormattedView = workspace::FormattedAs<std::string_view>;

struct FormatJob {
  std::string_view path;  // ends at a zero byte
  // Null for an ignored file, which is printed as it is.
  std::shared_ptr<const workspace::Plan> plan;
};

struct SharedByWorkers {
  std::atomic<size_t> different = 0;
  std::atomic<size_t> failed = 0;
  std::atomic<size_t> written = 0;
  std::atomic<size_t> handed_off = 0;
  // Each worker holds a share while it works. One that runs out of memory takes all of it to try again.
  std::shared_mutex memory;
};

// Reads, formats and reports or writes one file after another.
class FormatWorker {
 public:
  FormatWorker(const FormatRequest& request, SharedByWorkers& shared) : request_(request), shared_(shared) {}

  void operator()(const FormatJob& job, Log& log);

 private:
  enum class Verdict : uint8_t { Clean, Different, Failed };

  struct Memory {
    SourceText source;
    workspace::Workbench bench;
  };

  // Nothing if there was not enough memory, all of which the worker has then given back.
  std::optional<Verdict> try_to_handle(const FormatJob& job, Log& log);
  Verdict handle(const FormatJob& job, Log& log);
  void remember(const FormatJob& job, const FormattedView& result, const platform::FileStatus& status);
  bool write(const FormatJob& job, std::string_view text, const platform::FileStatus& status, Log& log);

  const FormatRequest& request_;
  SharedByWorkers& shared_;
  std::unique_ptr<Memory> memory_;
};

struct Input {
  std::string_view path;
  std::string_view name;  // for messages
  const SourceText& source;
};

// Formats a text, and logs its warnings and which way it went. Nothing if it failed, which is logged too.
std::optional<FormattedView> format_and_log(workspace::Workbench& bench, const workspace::Plan& plan,
                                            const Input& input, const FormatRequest& request, Log& log);

void report_hand_offs(size_t count, Log& log);

}  // namespace silt::cli
