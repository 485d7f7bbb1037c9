#include <algorithm>

#include "cli/command.h"
#include "cli/fmt_queries.h"
#include "cli/format_run.h"
#include "cli/workspace_flags.h"
#include "platform/environment.h"
#include "platform/path.h"

namespace silt::cli {
namespace {

constexpr std::string_view kLogLevels = "silent|error|warn|log|debug";
constexpr std::string_view kPrecedences = "cli-override|file-override|prefer-file";
constexpr std::string_view kCacheStrategies = "metadata|content";

constexpr Flag kFmtFlags[] = {
    {"", "", "Output"},
    {"write", "", "Rewrite the files that change.", 'w'},
    {"check", "", "Name the files that would change, with a summary.", 'c'},
    {"list-different", "", "Name the files that would change, and nothing else.", 'l'},
    {"diff", "", "Show what would change as a unified diff."},
    {"verify", "", "Parse the output again, and refuse it unless code and comments are the same."},
    {"debug-check", "", "As --verify, and fail unless formatting twice gives the same as once."},
    {"log-level", kLogLevels, "How much to report. Default: log."},
    {"no-color", "", "Print no colour. NO_COLOR does the same."},
    {"", "", "Files"},
    {"stdin-filepath", "path", "The name that picks the parser and configuration for standard input."},
    {"parser", "name", "Instead of going by file name: babel, typescript, json, css, markdown and so on."},
    {"ignore-path", "path",
     "A file of ignore rules; may be repeated. Default: .gitignore and .prettierignore."},
    {"experimental-cli", "",
     "Obey the ignore files of all folders around a file, as Prettier does with this flag."},
    {"with-node-modules", "", "Look inside node_modules too."},
    {"ignore-unknown", "", "Pass over named files that silt cannot format.", 'u'},
    {"no-error-on-unmatched-pattern", "", "Accept a pattern that matches nothing."},
    {"threads", "int", "Default: one for each core."},
    {"file-info", "path", "Print whether a file is ignored, its parser and who formats it, as JSON."},
    {"", "", "Configuration"},
    {"config", "path", "Use this configuration file for all files."},
    {"no-config", "", "Read no configuration file and no .editorconfig."},
    {"no-editorconfig", "", "Read no .editorconfig."},
    {"config-precedence", kPrecedences, "Whether flags or configuration files win."},
    {"find-config-path", "path", "Print which configuration file applies to a file."},
    {"plugin", "name", "Use this plugin instead of the configuration's; may be repeated."},
    {"no-plugins", "", "Format as if there were no plugins, and run none."},
    {"script-timeout", "seconds", "How long a script configuration or a plugin may take. Default: 20."},
    {"version", "", "", 'v'},
    {"support-info", "", "Print the languages and options, as JSON."},
    {"", "", "Cache"},
    {"cache", "", "With --write, --check or -l, pass over files that an earlier run found formatted."},
    {"cache-location", "path", "Default: node_modules/.cache/prettier/.prettier-cache."},
    {"cache-strategy", kCacheStrategies, "How a change to a file is noticed. Default: content."},
    // The other flags of Prettier's experimental command line.
    {"config-path", "path"},
    {"no-ignore"},
    {"no-parallel"},
    {"parallel-workers", "int"},
    {"", "", "Style (the first choice is the default)"},
};

// Scripts still have these from Prettier 2. As in Prettier, they get a warning and do nothing.
constexpr Flag kRetiredFlags[] = {
    {"loglevel", "level"},
    {"plugin-search-dir", "path"},
    {"no-plugin-search"},
    {"jsx-bracket-same-line"},
};

bool is_retired(std::string_view flag) { return std::ranges::count(kRetiredFlags, flag, &Flag::name) > 0; }

constexpr std::string_view kFmtEpilogue =
    R"(Exit codes: 0 if all is well, 1 if a file would change or a flag is wrong, 2 if a file fails.

Examples:
  silt fmt --write .                        Format a project.
  silt fmt --check .                        Fail in CI if something is not formatted.
  silt fmt --diff src                       See what would change.
  silt fmt -w 'src/**/*.ts' '!**/*.gen.ts'  Choose files by glob.
  silt fmt --stdin-filepath a.ts < a.ts     Format an editor's buffer.
)";

// The place of a flag's value among its choices.
template <class Enum>
Enum choice(const Arguments& arguments, std::string_view flag, std::string_view choices, Enum otherwise) {
  const std::optional<std::string_view> value = arguments.value(flag);
  return value ? static_cast<Enum>(std::ranges::count(choices.substr(0, choices.find(*value)), '|'))
               : otherwise;
}

workspace::OptionSet options_of(const Arguments& arguments) {
  using workspace::Value;
  workspace::OptionSet options;
  for (const auto& [flag, value] : arguments.flags) {
    const auto option = std::ranges::find(workspace::all_options(), flag->name, &workspace::Option::flag);
    if (option == workspace::all_options().end() || is_retired(flag->name)) continue;
    if (const auto problem = options.set_flag(*option, value))
      throw workspace::Failure(problem->kind, problem->message);
  }
  if (const auto parser = arguments.value("parser")) options.set("parser", Value::of_string(*parser));
  Value plugins = Value::of_array();
  for (const std::string_view plugin : arguments.values("plugin"))
    plugins.items.push_back(Value::of_string(plugin));
  if (!plugins.items.empty()) options.set("plugins", plugins);
  return options;
}

workspace::WorkspaceSettings format_settings(const Arguments& arguments) {
  workspace::WorkspaceSettings settings = workspace_settings(arguments);
  workspace::ConfigSettings& config = settings.config;
  config.flags = options_of(arguments);
  config.precedence = choice(arguments, "config-precedence", kPrecedences, config.precedence);
  config.use_config = !arguments.has("no-config");
  config.use_editorconfig = !arguments.has("no-editorconfig");
  if (const auto path = arguments.value("config")) config.config_path = *path;
  if (const auto path = arguments.value("config-path")) config.config_path = *path;
  settings.nested_ignore_files = arguments.has("experimental-cli") && !arguments.has("ignore-path");
  if (arguments.has("no-ignore")) settings.ignore_paths.clear();
  settings.use_plugins = !arguments.has("no-plugins");
  if (const auto seconds = arguments.number("script-timeout"))
    settings.script_timeout = std::chrono::seconds(*seconds);
  return settings;
}

FormatRequest format_request(const Arguments& arguments) {
  FormatRequest request;
  request.selection = selection_of(arguments);
  request.stdin_path = arguments.value("stdin-filepath");
  request.actions = {.write = arguments.has("write"),
                     .check = arguments.has("check"),
                     .list_different = arguments.has("list-different"),
                     .diff = arguments.has("diff"),
                     .debug_check = arguments.has("debug-check"),
                     .verify = arguments.has("verify")};
  request.ignore_unknown = arguments.has("ignore-unknown");
  request.is_experimental = arguments.has("experimental-cli");
  request.threads = arguments.number("threads").value_or(arguments.number("parallel-workers").value_or(0));
  if (arguments.has("no-parallel")) request.threads = 1;
  return request;
}

void refuse_together(const Arguments& arguments, std::string_view one, std::string_view other) {
  if (!arguments.has(one) || !arguments.has(other)) return;
  throw UsageError(concat("Cannot use --", one, " and --", other, " together."));
}

// Nothing if there is to be no cache.
std::optional<std::string> cache_location(const Arguments& arguments, std::string_view folder, Log& log) {
  const std::optional<std::string_view> chosen = arguments.value("cache-location");
  if (!chosen) return workspace::ResultCache::default_location(folder);
  const std::string location = platform::resolve(folder, *chosen);
  if (platform::has_type(location, platform::FileType::Folder)) {
    throw UsageError(concat("--cache-location names a folder, \"", location, "\". It must name a file."));
  }
  if (workspace::ResultCache::may_be_at(location)) return location;
  log.warn(concat("No cache is used: \"", location,
                  "\" holds something else. Delete it, or choose another place."));
  return std::nullopt;
}

int format_files_with_cache(workspace::Workspace& workspace, FormatRequest request,
                            const Arguments& arguments, Console& console) {
  using workspace::ResultCache;
  const std::optional<std::string> location =
      cache_location(arguments, workspace.settings().folder, console.log());
  if (!location || request.actions.prints() || request.actions.debug_check)
    return format_files(workspace, request, console);
  ResultCache cache(*location,
                    choice(arguments, "cache-strategy", kCacheStrategies, ResultCache::Strategy::Content));
  request.cache = &cache;
  const int exit_code = format_files(workspace, request, console);
  if (const std::error_code error = cache.save()) {
    console.log().warn(concat("Unable to save the cache in \"", *location, "\": ", error.message()));
  }
  return exit_code;
}

int dispatch(const Arguments& arguments, Console& console) {
  Log& log = console.log();
  if (arguments.has("version")) {
    log.out(SILT_VERSION "\n");
    return kClean;
  }
  if (arguments.has("support-info")) return print_support_info(log);
  for (const auto& [flag, value] : arguments.flags) {
    if (is_retired(flag->name)) log.warn(concat("Ignored --", flag->name, ", which is Prettier 2's."));
  }
  const FormatRequest request = format_request(arguments);
  workspace::Workspace workspace(format_settings(arguments));
  if (const auto file = arguments.value("find-config-path")) return print_config_path(workspace, *file, log);
  if (const auto file = arguments.value("file-info")) return print_file_info(workspace, *file, log);
  if (arguments.has("cache")) {
    if (arguments.operands.empty()) throw UsageError("`--cache` cannot be used when formatting stdin.");
    return format_files_with_cache(workspace, request, arguments, console);
  }
  if (!arguments.operands.empty()) return format_files(workspace, request, console);
  if (!request.stdin_path && platform::is_terminal(platform::Stream::In)) {
    throw UsageError("Name some files or folders, as in `silt fmt --write .`, or see `silt fmt --help`.");
  }
  return format_standard_input(workspace, request, console);
}

int run_fmt(const Arguments& arguments) {
  refuse_together(arguments, "check", "list-different");
  refuse_together(arguments, "write", "debug-check");
  if (arguments.has("cache-strategy") && !arguments.has("cache")) {
    throw UsageError("`--cache-strategy` cannot be used without `--cache`.");
  }
  Console console(LogStyle::detect(
      choice(arguments, "log-level", kLogLevels, LogLevel::Log),
      arguments.value("no-color") ? std::optional(!arguments.has("no-color")) : std::nullopt));
  int exit_code = kFailed;
  try {
    exit_code = dispatch(arguments, console);
  } catch (const workspace::Failure& bad_flag) {
    exit_code = stop_for(bad_flag.problem, console.log());
  }
  if (const std::error_code error = console.flush()) {
    console.log().error("Unable to write to standard output: " + error.message());
    return kFailed;
  }
  return exit_code;
}

std::vector<Flag> fmt_flags() {
  std::vector<Flag> flags(std::begin(kFmtFlags), std::end(kFmtFlags));
  for (const workspace::Option& option : workspace::all_options()) {
    if (!is_retired(option.flag)) flags.push_back({option.flag, option.values, option.help});
  }
  flags.insert(flags.end(), std::begin(kRetiredFlags), std::end(kRetiredFlags));
  return flags;
}

}  // namespace

const Command& fmt_command() {
  static const std::vector<Flag> kAllFlags = fmt_flags();
  static const Command kCommand = {
      .name = "fmt",
      .operands = "[file, folder or glob ...]",
      .summary =
          "Format files as Prettier does.\n"
          "With no files it reads standard input; with no output flag it prints the result.",
      .flags = kAllFlags,
      .epilogue = kFmtEpilogue,
      .run = run_fmt,
      .usage_exit_code = 1,
  };
  return kCommand;
}

}  // namespace silt::cli
