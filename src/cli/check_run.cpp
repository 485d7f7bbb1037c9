#include "cli/check_run.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <map>

#include "cli/worker_pool.h"
#include "format/registry/registry.h"
#include "platform/path.h"
#include "silt/check.h"
#include "workspace/files/read_text.h"

namespace silt::cli {
namespace {

using workspace::FoundFile;
using workspace::to_json_string;

// Finding an error's line takes time in proportion to the file, and nobody reads further.
constexpr size_t kMostErrorsShown = 100;

bool is_source_file(const char* path) {
  const std::string_view name = platform::file_name(path);
  const format::ParserInfo* parser = format::parser_for_file_name(name);
  if (parser == nullptr && name.find('.') == std::string_view::npos) {
    std::array<char, 256> room;
    parser = format::parser_for_hashbang(platform::peek_file(path, room));
  }
  return parser != nullptr && parser->is_script();
}

std::string counted(size_t count, std::string_view noun) {
  return concat(std::to_string(count), ' ', noun, count == 1 ? "" : "s");
}

// GitHub's workflow commands take `%` escapes; their properties need two more than their message.
std::string github_text(std::string_view text, std::string_view special) {
  std::string out;
  for (const char c : text) {
    if (special.find(c) == std::string_view::npos) {
      out += c;
    } else {
      append(out, '%', "0123456789ABCDEF"[c >> 4], "0123456789ABCDEF"[c & 15]);
    }
  }
  return out;
}

// Writes the errors of one file in each format.
struct ErrorWriter {
  std::string_view path;
  std::string_view source;
  bool color;

  std::string text(const Diagnostic& error) const {
    std::string out = text_entry(error.span, color ? "\x1b[31merror\x1b[39m" : "error", error.message);
    if (error.related) out += text_entry(error.related->span, "note", error.related->message);
    return out + '\n';
  }

  std::string json(const Diagnostic& error) const {
    std::string out =
        concat("{\"path\":", to_json_string(path), ',', json_members(error.span, error.message));
    if (error.related)
      append(out, ",\"related\":{", json_members(error.related->span, error.related->message), '}');
    return out + '}';
  }

  std::string github(const Diagnostic& error) const {
    const LineColumn start = locate(source, error.span.start);
    const LineColumn end = locate(source, error.span.end);
    std::string message = printable(error.message);
    if (error.related)
      append(message, '\n', place(error.related->span), ": ", printable(error.related->message));
    return concat("::error file=", github_text(printable(path), "%\r\n:,"),
                  ",line=", std::to_string(start.line), ",col=", std::to_string(start.column),
                  ",endLine=", std::to_string(end.line), ",endColumn=", std::to_string(end.column),
                  "::", github_text(message, "%\r\n"), '\n');
  }

  std::string place(Span span) const {
    const LineColumn start = locate(source, span.start);
    return concat(printable(path), ':', std::to_string(start.line), ':', std::to_string(start.column));
  }

  std::string text_entry(Span span, std::string_view label, std::string_view message) const {
    // A whole function would fill the screen.
    span.end = static_cast<uint32_t>(std::min<size_t>(span.end, source.find_first_of("\r\n", span.start)));
    std::string out =
        concat(place(span), ": ", label, ": ", printable(message), '\n', code_frame(source, span, color));
    if (!out.ends_with('\n')) out += '\n';
    return out;
  }

  std::string json_members(Span span, std::string_view message) const {
    const auto position = [&](uint32_t offset) {
      const LineColumn at = locate(source, offset);
      return concat("{\"line\":", std::to_string(at.line), ",\"column\":", std::to_string(at.column), '}');
    };
    return concat("\"message\":", to_json_string(message), ",\"start\":", position(span.start),
                  ",\"end\":", position(span.end));
  }
};

struct Job {
  std::string_view path;
  size_t number = 0;
};

// What all workers add to.
struct Totals {
  std::atomic<size_t> errors = 0;
  std::atomic<size_t> files_with_errors = 0;
  std::atomic<bool> failed = false;
  std::mutex mutex;
  std::map<size_t, std::vector<std::string>> json_by_job;
};

class CheckWorker {
 public:
  CheckWorker(const CheckRun& run, Totals& totals) : run_(run), totals_(totals) {}

  void operator()(const Job& job, Log& log) {
    try {
      check(job, log);
    } catch (const std::bad_alloc&) {
      source_ = SourceText();
      checker_ = Checker();
      totals_.failed = true;
      log.error(concat(printable(job.path), ": There is not enough memory to check it."));
    }
  }

 private:
  void check(const Job& job, Log& log) {
    const std::error_code failure = run_.stdin_path ? workspace::read_standard_input(source_)
                                                    : workspace::read_file(job.path.data(), source_);
    if (failure) {
      totals_.failed = true;
      return log.error(concat("Unable to read \"", printable(job.path), "\": ", failure.message()));
    }
    CheckOptions options = CheckOptions::for_path(job.path);
    if (run_.source_type) options.parse.source_type = *run_.source_type;
    std::vector<Diagnostic> errors = checker_.check(source_, options);
    if (errors.empty()) return;
    totals_.errors += errors.size();
    ++totals_.files_with_errors;
    const size_t hidden = errors.size() - std::min(errors.size(), kMostErrorsShown);
    errors.resize(errors.size() - hidden);
    print(job, errors, log);
    if (hidden > 0) log.warn(concat(printable(job.path), " has ", counted(hidden, "more error"), '.'));
  }

  void print(const Job& job, const std::vector<Diagnostic>& errors, Log& log) {
    const ErrorWriter writer = {job.path, source_.view(), log.style().color_err};
    for (const Diagnostic& error : errors) {
      if (run_.format == ReportFormat::Text) log.err(writer.text(error));
      if (run_.format == ReportFormat::GitHub) log.out(writer.github(error));
      if (run_.format == ReportFormat::Json) {
        std::string entry = writer.json(error);
        const std::lock_guard lock(totals_.mutex);
        totals_.json_by_job[job.number].push_back(std::move(entry));
      }
    }
  }

  const CheckRun& run_;
  Totals& totals_;
  SourceText source_;
  Checker checker_;
};

// Returns the number of files.
size_t check_all(workspace::Workspace& workspace, const CheckRun& run, Totals& totals, Console& console) {
  std::pmr::monotonic_buffer_resource paths;
  Log notes(console.log().style());
  WorkerPool<Job, CheckWorker> pool(run.threads, console, [&] { return CheckWorker(run, totals); });
  size_t files = 0;
  const auto fail = [&](const std::string& message) {
    totals.failed = true;
    notes.error(message);
    pool.say(notes);
  };
  const auto add = [&](const FoundFile& file) {
    if (is_source_file(file.path.data())) {
      pool.add({workspace::keep(paths, file.path), files++});
    } else if (file.origin == FoundFile::Origin::Named) {
      fail(concat("\"", printable(file.path),
                  "\" is not a JavaScript or TypeScript file. To check it as one, use --stdin-filepath."));
    }
    return true;
  };
  if (!run.stdin_path) {
    if (const auto problem = workspace.find_files(run.selection, {add, fail})) fail(problem->message);
  } else if (const workspace::Outcome<bool> ignored = workspace.is_ignored(*run.stdin_path);
             ignored.problem) {
    fail(ignored.problem->message);
  } else if (!ignored.value) {
    pool.add({*run.stdin_path, files++});
  }
  pool.finish();
  return files;
}

void print_json(const Totals& totals, size_t files, Log& log) {
  log.out(concat("{\"files\":", std::to_string(files), ",\"errorCount\":", std::to_string(totals.errors),
                 ",\"errors\":["));
  std::string_view separator = "\n";
  for (const auto& [job, entries] : totals.json_by_job) {
    for (const std::string& entry : entries) log.out(concat(std::exchange(separator, ",\n"), entry));
  }
  log.out("]}\n");
}

}  // namespace

int run_check(workspace::Workspace& workspace, const CheckRun& run) {
  Console console(LogStyle::detect(LogLevel::Log, run.color));
  Totals totals;
  const size_t files = check_all(workspace, run, totals, console);
  Log& log = console.log();
  if (run.format == ReportFormat::Json) {
    print_json(totals, files, log);
  } else if (totals.errors > 0) {
    log.err(concat("Found ", counted(totals.errors, "error"), " in ",
                   std::to_string(totals.files_with_errors), " of ", counted(files, "file"), ".\n"));
  } else if (!totals.failed) {
    log.err(concat("No syntax errors in ", counted(files, "file"), ". Types were not checked.\n"));
  }
  if (const std::error_code failure = console.flush()) {
    log.error(concat("Unable to write the report: ", failure.message()));
    return 2;
  }
  if (totals.failed) return 2;
  return totals.errors > 0 ? 1 : 0;
}

}  // namespace silt::cli
