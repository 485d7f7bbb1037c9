#pragma once

#include <atomic>
#include <string_view>

#include "project/console.h"
#include "project/file_io.h"
#include "project/format_run.h"
#include "silt/format.h"

namespace silt::project {

struct FormatJob {
  std::string_view path;  // ends at a zero byte
  FormatOptions options;
  // Print the file as it is.
  bool ignored = false;
};

struct FormatTally {
  std::atomic<size_t> different = 0;
  std::atomic<size_t> failed = 0;
};

// Reads, formats and reports or writes one file after another.
class FormatWorker {
 public:
  FormatWorker(FormatActions actions, FormatTally& tally) : actions_(actions), tally_(tally) {}

  void operator()(const FormatJob& job, Log& log);

 private:
  bool write(const FormatJob& job, std::string_view text, const FileStatus& status, Log& log);

  FormatActions actions_;
  FormatTally& tally_;
  SourceText source_;
  Formatter formatter_;
};

// Logs a fault with its place and a code frame.
void log_source_error(Log& log, std::string_view path, std::string_view source, const Diagnostic& fault);

}  // namespace silt::project
