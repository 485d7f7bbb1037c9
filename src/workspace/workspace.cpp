#include "workspace/workspace.h"

#include "platform/environment.h"
#include "platform/path.h"
#include "platform/threads.h"
#include "plugins/unsupported.h"
#include "workspace/files/read_text.h"
#include "workspace/planner.h"
#include "workspace/plugins/hand_off.h"
#include "workspace/plugins/plugin_set.h"
#include "workspace/plugins/routing.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

constexpr std::string_view kFlowReason = "it is written in Flow";

// Calls `work(value, warnings)`, and turns what it throws into a problem.
template <class T, class Work>
Outcome<T> attempt(Work work) {
  Outcome<T> outcome;
  try {
    work(outcome.value, outcome.warnings);
  } catch (Failure& failure) {
    outcome.problem = std::move(failure.problem);
  }
  return outcome;
}

WorkspaceSettings with_normal_paths(WorkspaceSettings settings) {
  settings.folder = platform::resolve("", settings.folder);
  if (auto& path = settings.config.config_path) path = platform::resolve(settings.folder, *path);
  if (auto& path = settings.cache_folder) path = platform::resolve(settings.folder, *path);
  return settings;
}

// Counting the cores takes several system calls, which a small file can do without.
unsigned threads_for(const SourceText& source, unsigned asked) {
  constexpr size_t kSmallFile = size_t{64} << 10;
  if (asked != 0) return asked;
  return source.size() < kSmallFile ? 1 : platform::available_cores();
}

// Formats a text unless its route leads to Prettier, or turns out to.
FormatResult try_formatting(Formatter& formatter, const Plan& plan, const SourceText& source,
                            const FormatOptions& options, std::string_view path, Route& way) {
  if (way.way == Route::Way::Prettier) return {};
  try {
    FormatResult result = formatter.format(source, options, path);
    if (result.error && is_marked_as_flow(plan, source))
      way = {Route::Way::Prettier, std::string(kFlowReason)};
    return result;
  } catch (const plugins::Unsupported& refusal) {
    way = {Route::Way::Prettier, refusal.what()};
    return {};
  }
}

Route route_on_disk(const Plan& plan, const std::string& file) {
  SourceText source;
  if (!platform::has_type(file, platform::FileType::File) || read_file(file.c_str(), source))
    source.assign("");
  FormatOptions options = plan.format_options;
  Route found = route(plan, file, source.view(), options);
  if (found.way == Route::Way::Native || is_marked_as_flow(plan, source)) {
    Formatter formatter;
    try_formatting(formatter, plan, source, options, file, found);
  }
  return found;
}

}  // namespace

std::optional<std::string> default_cache_folder() {
  const std::optional<std::string> shared = platform::user_cache_folder();
  return shared ? std::optional(platform::resolve(*shared, "silt")) : std::nullopt;
}

Outcome<FormattedAs<std::string_view>> Workbench::format(const Plan& plan, std::string_view path,
                                                         const SourceText& source, Effort effort) {
  return attempt<FormattedAs<std::string_view>>([&](auto& formatted, Warnings& warnings) {
    const auto absolute = [&] { return path.empty() ? "" : platform::resolve(plan.node->folder(), path); };
    FormatOptions options = plan.format_options;
    options.verify = effort.verify;
    options.only_compare = effort.only_compare;
    options.threads = threads_for(source, effort.threads);
    if (plan.hand_off_reason || !plan.plugins->all().empty()) {
      formatted.route = route(plan, absolute(), source.view(), options);
    }
    FormatResult own = try_formatting(formatter_, plan, source, options, path, formatted.route);
    if (formatted.route.way != Route::Way::Prettier) {
      if (own.error) throw Failure(Problem::Kind::Source, std::move(own.error->message), own.error->span);
      formatted.text = own.text;
      formatted.cursor_offset = own.cursor_offset;
      return;
    }
    if (!effort.hands_off) throw Failure(Problem::Kind::HandOff, formatted.route.reason);
    HandedOff result =
        hand_off(plan, absolute(), source.view(), formatted.route.reason, effort.verify, warnings);
    handed_off_ = std::move(result.text);
    formatted.text = handed_off_;
    formatted.cursor_offset = result.cursor_offset;
  });
}

Workspace::Workspace(WorkspaceSettings settings)
    : settings_(with_normal_paths(std::move(settings))), planner_(std::make_shared<Planner>(settings_)) {}

Workspace::~Workspace() = default;

std::shared_ptr<Planner> Workspace::planner() {
  const std::lock_guard lock(mutex_);
  return planner_;
}

std::string Workspace::absolute(std::string_view path) const {
  return path.empty() ? "" : platform::resolve(settings_.folder, path);
}

void Workspace::invalidate(std::string_view path) {
  // Calls under way keep the old planner until they end.
  const std::shared_ptr<Planner> old = planner();
  if (!old->depends_on(platform::resolve(settings_.folder, path))) return;
  const std::lock_guard lock(mutex_);
  if (planner_ == old) planner_ = std::make_shared<Planner>(settings_);
}

Outcome<OptionSet> Workspace::options_for(std::string_view path) {
  return attempt<OptionSet>([&](OptionSet& options, Warnings& warnings) {
    options = planner()->options_for(absolute(path), {}, warnings);
  });
}

Outcome<std::string> Workspace::config_path_for(std::string_view path) {
  return attempt<std::string>([&](std::string& found, Warnings& warnings) {
    found = planner()->config_path_for(absolute(path), warnings);
  });
}

Outcome<bool> Workspace::is_ignored(std::string_view path) {
  return attempt<bool>([&](bool& ignored, Warnings& /*warnings*/) {
    const std::string file = absolute(path);
    ignored = !file.empty() && (is_in_skipped_folder(settings_.folder, file, settings_.with_node_modules) ||
                                planner()->ignore_rules().ignores(file, false));
  });
}

Outcome<FileInfo> Workspace::file_info(std::string_view path) {
  Outcome<bool> ignored = is_ignored(path);
  if (ignored.value || ignored.problem) return {{.ignored = ignored.value}, std::move(ignored.problem)};
  return attempt<FileInfo>([&](FileInfo& info, Warnings& warnings) {
    const std::string file = absolute(path);
    const std::shared_ptr<const Plan> plan = planner()->plan(file, {}, warnings);
    if (plan == nullptr) return;
    info.parser = plan->parser_name;
    info.route = route_on_disk(*plan, file);
  });
}

std::optional<Problem> Workspace::find_files(const Selection& selection, const FileListener& listener) {
  const std::shared_ptr<Planner> known = planner();
  const FolderListener note_listing = [&](std::string_view folder, const platform::FolderListing& listing) {
    known->note_listing(folder, listing);
  };
  try {
    const Search search = {settings_.folder, known->ignore_rules(), settings_.with_node_modules};
    workspace::find_files(search, selection, listener, note_listing);
  } catch (Failure& failure) {
    return std::move(failure.problem);
  }
  return std::nullopt;
}

Outcome<std::shared_ptr<const Plan>> Workspace::plan(const FoundFile& file) {
  return plan_absolute(file.absolute, {});
}

Outcome<std::shared_ptr<const Plan>> Workspace::plan(std::string_view path, const OptionSet& overrides) {
  return plan_absolute(absolute(path), overrides);
}

Outcome<std::shared_ptr<const Plan>> Workspace::plan_absolute(std::string_view file,
                                                              const OptionSet& overrides) {
  auto outcome = attempt<std::shared_ptr<const Plan>>(
      [&](auto& plan, Warnings& warnings) { plan = planner()->plan(file, overrides, warnings); });
  if (outcome.value == nullptr && !outcome.problem) {
    outcome.problem = {Problem::Kind::NoParser,
                       file.empty() ? "No parser and no file path given, couldn't infer a parser."
                                    : concat("No parser could be inferred for file \"", file, "\".")};
  }
  return outcome;
}

Outcome<Formatted> Workspace::format(std::string_view path, std::string_view text, const OptionSet& overrides,
                                     Workbench::Effort effort) {
  auto [planned, problem, warnings] = plan(path, overrides);
  if (problem) return {{}, std::move(problem), std::move(warnings)};

  std::unique_lock lock(mutex_);
  if (idle_benches_.empty()) idle_benches_.push_back(std::make_unique<Workbench>());
  std::unique_ptr<Workbench> bench = std::move(idle_benches_.back());
  idle_benches_.pop_back();
  lock.unlock();

  const SourceText source(text);
  auto done = bench->format(*planned, path, source, effort);
  warnings.insert(warnings.end(), done.warnings.begin(), done.warnings.end());
  Formatted formatted = {std::string(done.value.text), done.value.cursor_offset, std::move(done.value.route)};

  lock.lock();
  idle_benches_.push_back(std::move(bench));
  return {std::move(formatted), std::move(done.problem), std::move(warnings)};
}

}  // namespace silt::workspace
