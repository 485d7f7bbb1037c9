#include "cli/format_worker.h"

#include <chrono>
#include <mutex>

#include "platform/replace_file.h"
#include "workspace/diff.h"
#include "workspace/files/read_text.h"

namespace silt::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Way = workspace::Route::Way;

void log_route(std::string_view name, const workspace::Route& route, Log& log) {
  if (log.style().level < LogLevel::Debug) return;
  const std::string_view formatter = route.way == Way::Prettier ? "the project's Prettier" : "silt";
  log.debug(concat(printable(name), ": formatted by ", formatter, route.reason.empty() ? "" : ", because ",
                   route.reason, '.'));
}

bool is_stable(const workspace::Plan& plan, const Input& input, std::string_view once, Log& log) {
  const SourceText again(once);
  workspace::Workbench bench;
  const auto twice = bench.format(plan, input.path, again, {});
  if (!twice.problem && twice.value.text == once) return true;
  log.error(concat(printable(input.name), ": Formatting it a second time ",
                   twice.problem ? "fails: " + twice.problem->message
                                 : "changes it again:\n" +
                                       workspace::unified_diff(input.name, once, twice.value.text, false)));
  return false;
}

void log_time(std::string_view path, Clock::time_point start, std::string_view remark, Log& log) {
  const auto time = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start);
  const bool dim = !remark.empty() && log.style().color_out;
  log.info(dim ? "\033[90m" : "", printable(path), dim ? "\033[39m " : " ", std::to_string(time.count()),
           "ms", remark);
}

// A file that was verified needs no second look, but one that was not still does.
workspace::Digest recipe_of(const FormatJob& job, const FormatRequest& request) {
  return request.actions.verify ? job.plan->digest.then("verified") : job.plan->digest;
}

}  // namespace

std::optional<FormattedView> format_and_log(workspace::Workbench& bench, const workspace::Plan& plan,
                                            const Input& input, const FormatRequest& request, Log& log) {
  auto [result, problem, warnings] = bench.format(plan, input.path, input.source, request.effort());
  log_route(input.name, result.route, log);
  for (const std::string& warning : warnings) log.warn(concat(printable(input.name), ": ", warning));
  if (problem) {
    log.problem(input.name, input.source.view(), *problem);
    return std::nullopt;
  }
  if (request.actions.debug_check && !is_stable(plan, input, result.text, log)) return std::nullopt;
  return std::move(result);
}

void report_hand_offs(size_t count, Log& log) {
  if (count == 0) return;
  log.note(concat(std::to_string(count), count == 1 ? " file" : " files",
                  " went to the project's Prettier. `--log-level debug` says why."));
}

void FormatWorker::operator()(const FormatJob& job, Log& log) {
  std::shared_lock share(shared_.memory);
  std::optional<Verdict> verdict = try_to_handle(job, log);
  share.unlock();
  if (!verdict) {
    // It may have been another thread's file that took the memory.
    const std::lock_guard all(shared_.memory);
    verdict = try_to_handle(job, log);
  }
  if (!verdict) log.error(concat(printable(job.path), ": There is not enough memory to format it."));
  if (verdict.value_or(Verdict::Failed) == Verdict::Failed) ++shared_.failed;
  if (verdict == Verdict::Different) ++shared_.different;
}

std::optional<FormatWorker::Verdict> FormatWorker::try_to_handle(const FormatJob& job, Log& log) {
  try {
    if (!memory_) memory_ = std::make_unique<Memory>();
    return handle(job, log);
  } catch (const std::bad_alloc&) {
    memory_.reset();
    log.clear();
    return std::nullopt;
  }
}

FormatWorker::Verdict FormatWorker::handle(const FormatJob& job, Log& log) {
  const FormatActions& actions = request_.actions;
  const Clock::time_point start = actions.write ? Clock::now() : Clock::time_point();
  workspace::ResultCache* const cache = request_.cache;
  const auto pass_as_cached = [&] {
    if (log.style().level == LogLevel::Debug)
      log.debug(concat(printable(job.path), ": known from the cache."));
    if (!actions.compares()) log_time(job.path, start, " (unchanged) (cached)", log);
    return Verdict::Clean;
  };
  if (cache != nullptr && cache->knows_by_metadata(job.path.data(), recipe_of(job, request_)))
    return pass_as_cached();

  SourceText& source = memory_->source;
  platform::FileStatus status;
  if (const std::error_code error = workspace::read_file(job.path.data(), source, &status)) {
    log.error(concat("Unable to read file \"", printable(job.path), "\":\n", error.message()));
    return Verdict::Failed;
  }
  if (job.plan == nullptr) {
    log.out(source.view());
    return Verdict::Clean;
  }
  if (cache != nullptr && cache->knows_by_content(job.path, recipe_of(job, request_), source.view())) {
    cache->record(job.path, recipe_of(job, request_), source.view(), &status);
    return pass_as_cached();
  }

  const auto result = format_and_log(memory_->bench, *job.plan, {job.path, job.path, source}, request_, log);
  if (!result) return Verdict::Failed;
  if (result->route.way == Way::Prettier) ++shared_.handed_off;
  if (actions.prints()) {
    log.out(result->text);
    if (result->cursor_offset) log.err(std::to_string(*result->cursor_offset) + '\n');
    return Verdict::Clean;
  }

  const bool differs = result->text != source.view();
  if (differs && actions.write && !write(job, result->text, status, log)) return Verdict::Failed;
  if (actions.debug_check) log.info(printable(job.path));
  if (actions.write && !actions.compares()) log_time(job.path, start, differs ? "" : " (unchanged)", log);
  const bool is_reported = differs && actions.compares();
  if (is_reported && actions.check) log.warn(printable(job.path));
  if (is_reported && actions.list_different) log.info(printable(job.path));
  if (is_reported && actions.diff) {
    log.out(workspace::unified_diff(job.path, source.view(), result->text, log.style().color_out));
  }
  if (cache != nullptr) remember(job, *result, status);
  return is_reported ? Verdict::Different : Verdict::Clean;
}

void FormatWorker::remember(const FormatJob& job, const FormattedView& result,
                            const platform::FileStatus& status) {
  // What a plugin does can depend on other files, such as Tailwind's theme or a tsconfig.json.
  if (result.route.way != Way::Silt) return;
  SourceText& source = memory_->source;
  if (result.text == source.view())
    return request_.cache->record(job.path, recipe_of(job, request_), source.view(), &status);
  if (!request_.actions.write) return;
  // Formatting a second time may change a text again, so the new one has to prove itself.
  source = SourceText(result.text);
  const auto again = memory_->bench.format(*job.plan, job.path, source, request_.effort());
  if (!again.problem && again.value.route.way == Way::Silt && again.value.text == source.view()) {
    request_.cache->record(job.path, recipe_of(job, request_), source.view(), nullptr);
  }
}

bool FormatWorker::write(const FormatJob& job, std::string_view text, const platform::FileStatus& status,
                         Log& log) {
  const auto [failure, is_in_place] = platform::replace_file(job.path.data(), text, status);
  if (failure) {
    log.error(concat("Unable to write file \"", printable(job.path), "\":\n", *failure));
  } else if (status.hard_links > 1 && !is_in_place) {
    log.warn(concat(printable(job.path), " had other hard links, which keep the old text."));
  }
  if (!failure) ++shared_.written;
  return !failure;
}

}  // namespace silt::cli
