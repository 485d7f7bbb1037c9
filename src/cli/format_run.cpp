#include "cli/format_run.h"

#include <memory_resource>
#include <set>

#include "cli/format_worker.h"
#include "cli/worker_pool.h"
#include "platform/path.h"
#include "platform/replace_file.h"

namespace silt::cli {
namespace {

using workspace::FoundFile;
using workspace::Problem;

std::string count_of_files(size_t count) {
  return count == 1 ? "the above file" : std::to_string(count) + " files";
}

// Smaller files take a few milliseconds at most, and stay in order so that their output need not be held.
size_t size_if_large(const FormatJob& job) {
  constexpr size_t kLarge = size_t{128} << 10;
  const std::optional<platform::FileStatus> status = platform::status_of(job.path.data());
  return status && status->size >= kLarge ? status->size : 0;
}

class FormatRun {
 public:
  FormatRun(workspace::Workspace& workspace, const FormatRequest& request, Console& console)
      : workspace_(workspace),
        request_(request),
        log_(console.log()),
        notes_(log_.style()),
        pool_(request.threads, console, [this] { return FormatWorker(request_, shared_); }) {}

  int run() {
    const FormatActions& actions = request_.actions;
    if (actions.write) platform::defer_signals_while_replacing();
    if (actions.check) log_.info("Checking formatting...", request_.is_experimental ? "\r" : "");

    workspace::Selection selection = request_.selection;
    selection.with_ignored = actions.prints();
    bool has_bad_pattern = false;
    const auto refuse_pattern = [&](const std::string& message) {
      has_bad_pattern = true;
      notes_.error(message);
    };
    const auto submit_file = [&](const FoundFile& file) { return submit(file); };
    if (auto problem = workspace_.find_files(selection, {submit_file, refuse_pattern}))
      fatal_ = std::move(problem);
    pool_.say(notes_);
    pool_.hasten_heavy_jobs(size_if_large);
    // Replacing a file mostly waits for the file system.
    constexpr size_t kManyWritten = 32;
    pool_.finish([&] { return shared_.written >= kManyWritten; });
    if (fatal_) return stop_for(*fatal_, log_);

    report_hand_offs(shared_.handed_off, log_);
    if (actions.check) summarize_check();
    if (has_bad_pattern || shared_.failed > 0) return kFailed;
    return shared_.different > 0 && !actions.write ? kDifferent : kClean;
  }

 private:
  // False if the run cannot go on.
  bool submit(const FoundFile& file) {
    FormatJob job;
    if (!file.ignored) {
      auto [plan, problem, warnings] = workspace_.plan(file);
      notes_.warn(warnings);
      if (problem) return refuse(file, *std::move(problem));
      job.plan = std::move(plan);
    }
    job.path = workspace::keep(paths_, file.path);
    pool_.say(notes_);
    pool_.add(std::move(job));
    return true;
  }

  bool refuse(const FoundFile& file, Problem problem) {
    if (problem.is_in_settings()) {
      fatal_ = std::move(problem);
      return false;
    }
    const bool is_asked_for = file.origin != FoundFile::Origin::Folder && !request_.ignore_unknown;
    if (problem.kind == Problem::Kind::NoParser) {
      if (!is_asked_for) return true;
      notes_.error(problem.message);
    } else {
      // A plugin that cannot be loaded might claim any file. One of no known language is named only if
      // nothing else has shown the fault.
      const bool is_new = reported_.insert(problem.message).second;
      const bool is_source = format::parser_for_file_name(platform::file_name(file.path)) != nullptr;
      if (!is_new && !is_asked_for && !is_source) return true;
      notes_.problem(file.path, "", problem);
    }
    ++shared_.failed;
    return true;
  }

  void summarize_check() {
    if (shared_.failed > 0) {
      log_.info("Error occurred when checking code style in ", count_of_files(shared_.failed), ".");
    } else if (shared_.different == 0) {
      log_.info("All matched files use Prettier code style!");
    } else if (request_.actions.write) {
      log_.warn(concat("Code style issues fixed in ", count_of_files(shared_.different), '.'));
    } else {
      log_.warn(concat("Code style issues found in ", count_of_files(shared_.different),
                       ". Run `silt fmt --write` to fix."));
    }
  }

  workspace::Workspace& workspace_;
  const FormatRequest& request_;
  Log& log_;
  // What there is to say while the pool has the console.
  Log notes_;
  std::optional<Problem> fatal_;
  std::set<std::string> reported_;
  std::pmr::monotonic_buffer_resource paths_;
  SharedByWorkers shared_;
  WorkerPool<FormatJob, FormatWorker> pool_;
};

}  // namespace

int format_files(workspace::Workspace& workspace, const FormatRequest& request, Console& console) {
  return FormatRun(workspace, request, console).run();
}

int stop_for(const Problem& problem, Log& log) {
  log.error(problem.message);
  return problem.kind == Problem::Kind::BadOption ? kDifferent : kFailed;
}

}  // namespace silt::cli
