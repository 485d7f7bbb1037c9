#include "project/format_run.h"

#include <map>

#include "project/atomic_write.h"
#include "project/diff.h"
#include "project/format_worker.h"
#include "project/path.h"
#include "project/worker_pool.h"

namespace silt::project {
namespace {

constexpr int kClean = 0;
constexpr int kDifferent = 1;
constexpr int kFailed = 2;

std::string count_of_files(size_t count) {
  return count == 1 ? "the above file" : std::to_string(count) + " files";
}

// Why a file with no parser of silt's cannot be formatted.
std::string refusal(const ParserInfo* parser, std::string_view absolute) {
  if (parser == nullptr) return concat("No parser could be inferred for file \"", absolute, "\".");
  if (parser->language == "Flow")
    return concat("Flow is not supported, so \"", absolute, "\" is left alone.");
  return concat("silt does not format ", parser->language, " files yet, so \"", absolute,
                "\" is left alone.");
}

// Smaller files take a few milliseconds at most, and stay in order so that their output need not be held.
size_t size_if_large(const FormatJob& job) {
  constexpr off_t kLarge = off_t{128} << 10;
  FileStatus status;
  return stat(job.path.data(), &status) == 0 && status.st_size >= kLarge ? static_cast<size_t>(status.st_size)
                                                                         : 0;
}

class FormatRun {
 public:
  explicit FormatRun(FormatRequest request)
      : request_(std::move(request)),
        actions_(request_.actions),
        console_(request_.style),
        notes_(request_.style),
        finder_(selection()),
        resolver_(request_.config, notes_) {}

  int run() {
    int exit_code = request_.selection.patterns.empty() ? format_standard_input() : format_files();
    if (const std::error_code error = console_.flush()) {
      console_.log().error("Unable to write to standard output: " + error.message());
      exit_code = kFailed;
    }
    return exit_code;
  }

  int print_file_info(std::string_view file) {
    const std::string path = resolve(finder_.current_folder(), file);
    const bool ignored = finder_.ignores(path);
    const ParserInfo* parser = ignored ? nullptr : parser_of(resolver_.options_for(path), path.c_str());
    console_.log().out(concat("{ \"ignored\": ", ignored ? "true" : "false", ", \"inferredParser\": ",
                              parser != nullptr && parser->parser ? concat('"', parser->name, '"') : "null",
                              " }\n"));
    return kClean;
  }

  int print_config_path(std::string_view file) {
    const std::string_view path = resolver_.config_path_for(resolve(finder_.current_folder(), file));
    if (path.empty()) {
      console_.log().error(concat("Can not find a configuration file for \"", file, "\"."));
      return kDifferent;
    }
    console_.log().out(relative(finder_.current_folder(), path) + '\n');
    return kClean;
  }

 private:
  using Pool = WorkerPool<FormatJob, FormatWorker>;

  Selection selection() const {
    Selection selection = request_.selection;
    selection.with_ignored = actions_.prints();
    return selection;
  }

  static const ParserInfo* parser_of(const OptionSet& options, const char* path) {
    return options.parser() != nullptr ? options.parser() : parser_for_file(path);
  }

  FormatOptions format_options(const OptionSet& set, const ParserInfo& parser) const {
    FormatOptions options = set.format_options();
    options.parser = *parser.parser;
    options.verify = actions_.verify;
    options.threads = request_.threads;
    return options;
  }

  int format_files() {
    Log& log = console_.log();
    if (actions_.write) defer_signals_while_replacing();
    if (actions_.check) log.info("Checking formatting...");

    std::optional<SettingsError> fault;
    bool has_bad_pattern = false;
    Pool pool(request_.threads, console_, [this] { return FormatWorker(actions_, tally_); });
    try {
      finder_.find({
          .file = [&](const FoundFile& file) { submit(file, pool); },
          .error =
              [&](const std::string& message) {
                has_bad_pattern = true;
                notes_.error(message);
              },
          .folder = [&](std::string_view path,
                        const FolderListing& listing) { resolver_.note_listing(path, listing); },
      });
    } catch (const SettingsError& error) {
      fault = error;
    }
    pool.say(notes_);
    pool.hasten_heavy_jobs(size_if_large);
    pool.finish();
    if (fault) throw SettingsError(*fault);

    warn_of_plugins();
    warn_of_skipped();
    if (actions_.check) summarize_check();
    if (has_bad_pattern || tally_.failed > 0) return kFailed;
    return tally_.different > 0 && !actions_.write ? kDifferent : kClean;
  }

  void submit(const FoundFile& file, Pool& pool) {
    const std::optional<FormatJob> job =
        file.ignored ? FormatJob{.path = file.path, .ignored = true} : plan(file);
    pool.say(notes_);
    if (job) pool.add(*job);
  }

  std::optional<FormatJob> plan(const FoundFile& file) {
    const OptionSet options = resolver_.options_for(file.absolute);
    const ParserInfo* parser = parser_of(options, file.path.data());
    if (parser != nullptr && parser->parser) return FormatJob{file.path, format_options(options, *parser)};

    // A glob such as "**/*.{ts,css}" is meant for Prettier's languages, so those are only counted.
    const bool is_asked_for = file.origin == FoundFile::Origin::Named ||
                              (file.origin == FoundFile::Origin::Glob && parser == nullptr);
    if (is_asked_for && !request_.ignore_unknown) {
      ++tally_.failed;
      notes_.error(refusal(parser, file.absolute));
    } else if (parser != nullptr) {
      ++skipped_[parser->language];
    }
    return std::nullopt;
  }

  void summarize_check() {
    Log& log = console_.log();
    if (tally_.failed > 0) {
      log.info("Error occurred when checking code style in ", count_of_files(tally_.failed), ".");
    } else if (tally_.different == 0) {
      log.info("All matched files use Prettier code style!");
    } else if (actions_.write) {
      log.warn(concat("Code style issues fixed in ", count_of_files(tally_.different), '.'));
    } else {
      log.warn(concat("Code style issues found in ", count_of_files(tally_.different),
                      ". Run `silt fmt --write` to fix."));
    }
  }

  void warn_of_skipped() {
    std::string kinds;
    for (const auto& [language, count] : skipped_)
      append(kinds, kinds.empty() ? "" : ", ", std::to_string(count), ' ', language);
    if (!kinds.empty())
      console_.log().warn(concat("Skipped files that silt does not format yet: ", kinds, '.'));
  }

  void warn_of_plugins() {
    std::set<std::string> plugins = resolver_.plugins();
    for (const std::string_view plugin : request_.plugins) plugins.emplace(plugin);
    std::string names;
    for (const std::string& plugin : plugins) append(names, names.empty() ? "" : ", ", plugin);
    if (!names.empty())
      console_.log().warn(concat("silt does not run plugins, so these have no effect: ", names, '.'));
  }

  int format_standard_input() {
    Log& log = console_.log();
    const std::string_view name = request_.stdin_path.value_or("stdin");
    const std::string path = resolve(finder_.current_folder(), name);
    SourceText source;
    if (const std::error_code error = read_standard_input(source)) {
      log.error("Unable to read standard input:\n" + error.message());
      return kFailed;
    }
    if (request_.stdin_path && finder_.ignores(path)) {
      if (!actions_.diff) console_.print_now(source.view());
      return kClean;
    }

    const OptionSet options = resolver_.options_for(path);
    log.take(notes_);
    warn_of_plugins();
    const ParserInfo* parser = request_.stdin_path ? parser_of(options, path.c_str()) : options.parser();
    if (parser != nullptr && parser->parser)
      return format_text(name, source, format_options(options, *parser));
    if (request_.ignore_unknown) {
      // An editor replaces its buffer with what is printed.
      if (!actions_.compares()) console_.print_now(source.view());
      return kClean;
    }
    log.error(request_.stdin_path || parser != nullptr
                  ? refusal(parser, request_.stdin_path ? path : name)
                  : "No parser and no file path given, couldn't infer a parser.");
    return parser == nullptr && actions_.compares() ? kClean : kFailed;
  }

  int format_text(std::string_view name, const SourceText& source, const FormatOptions& options) {
    Log& log = console_.log();
    enlarge_main_stack();
    Formatter formatter;
    const FormatResult result = formatter.format(source, options, request_.stdin_path.value_or(""));
    if (result.error) {
      log_source_error(log, name, source.view(), *result.error);
      return kFailed;
    }
    if (!actions_.compares()) {
      console_.print_now(result.text);
      if (result.cursor_offset) log.err(std::to_string(*result.cursor_offset) + '\n');
      return kClean;
    }
    if (result.text == source.view()) return kClean;
    if (actions_.check || actions_.list_different) log.info("(stdin)");
    if (actions_.diff) log.out(unified_diff(name, source.view(), result.text, log.style().color_out));
    return kDifferent;
  }

  const FormatRequest request_;
  const FormatActions actions_;
  Console console_;
  // What the finder and the resolver have to say while the pool has the console.
  Log notes_;
  FileFinder finder_;
  ConfigResolver resolver_;
  FormatTally tally_;
  std::map<std::string_view, size_t> skipped_;
};

}  // namespace

int run_format(FormatRequest request) { return FormatRun(std::move(request)).run(); }

int print_config_path(FormatRequest request, std::string_view file) {
  return FormatRun(std::move(request)).print_config_path(file);
}

int print_file_info(FormatRequest request, std::string_view file) {
  return FormatRun(std::move(request)).print_file_info(file);
}

}  // namespace silt::project
