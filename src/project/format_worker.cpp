#include "project/format_worker.h"

#include <chrono>

#include "project/atomic_write.h"
#include "project/diff.h"

namespace silt::project {

void log_source_error(Log& log, std::string_view path, std::string_view source, const Diagnostic& fault) {
  log.error(concat(path, ": SyntaxError: ", describe_fault(source, fault, log.style().color_err)));
}

void FormatWorker::operator()(const FormatJob& job, Log& log) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = actions_.write ? Clock::now() : Clock::time_point();
  FileStatus status;
  if (const std::error_code error = read_file(job.path.data(), source_, &status)) {
    ++tally_.failed;
    return log.error(concat("Unable to read file \"", job.path, "\":\n", error.message()));
  }
  if (job.ignored) return log.out(source_.view());

  const FormatResult result = formatter_.format(source_, job.options, job.path);
  if (result.error) {
    ++tally_.failed;
    return log_source_error(log, job.path, source_.view(), *result.error);
  }
  if (actions_.prints()) {
    log.out(result.text);
    if (result.cursor_offset) log.err(std::to_string(*result.cursor_offset) + '\n');
    return;
  }

  const bool differs = result.text != source_.view();
  if (differs && actions_.write && !write(job, result.text, status, log)) return;
  if (!actions_.compares()) {
    const auto time = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start);
    const bool dim = !differs && log.style().color_out;
    return log.info(dim ? "\033[90m" : "", job.path, dim ? "\033[39m " : " ", std::to_string(time.count()),
                    differs ? "ms" : "ms (unchanged)");
  }
  if (!differs) return;
  ++tally_.different;
  if (actions_.check) log.warn(job.path);
  if (actions_.list_different) log.info(job.path);
  if (actions_.diff) log.out(unified_diff(job.path, source_.view(), result.text, log.style().color_out));
}

bool FormatWorker::write(const FormatJob& job, std::string_view text, const FileStatus& status, Log& log) {
  if (const std::optional<std::string> failure = replace_file(job.path.data(), text, status)) {
    ++tally_.failed;
    log.error(concat("Unable to write file \"", job.path, "\":\n", *failure));
    return false;
  }
  if (status.st_nlink > 1) log.warn(concat(job.path, " had other hard links, which keep the old text."));
  return true;
}

}  // namespace silt::project
