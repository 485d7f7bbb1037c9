#include <unistd.h>

#include <algorithm>

#include "cli/command.h"
#include "project/format_run.h"
#include "project/path.h"
#include "project/threads.h"

namespace silt::cli {
namespace {

constexpr std::string_view kLogLevels = "silent|error|warn|log|debug";
constexpr std::string_view kPrecedences = "cli-override|file-override|prefer-file";

constexpr Flag kFmtFlags[] = {
    {"", "", "Output"},
    {"write", "", "Rewrite the files that change.", 'w'},
    {"check", "", "Name the files that would change, with a summary.", 'c'},
    {"list-different", "", "Name the files that would change, and nothing else.", 'l'},
    {"diff", "", "Show what would change as a unified diff."},
    {"verify", "", "Parse the output again, and refuse it unless code and comments are the same."},
    {"log-level", kLogLevels, "How much to report. Default: log."},
    {"no-color", "", "Print no colour. NO_COLOR does the same."},
    {"", "", "Files"},
    {"stdin-filepath", "path", "The name that picks the parser and configuration for standard input."},
    {"parser", "name",
     "Instead of going by file name: babel, typescript, json, jsonc, json5 or json-stringify."},
    {"ignore-path", "path",
     "A file of ignore rules; may be repeated. Default: .gitignore and .prettierignore."},
    {"with-node-modules", "", "Look inside node_modules too."},
    {"ignore-unknown", "", "Pass over named files that silt cannot format.", 'u'},
    {"no-error-on-unmatched-pattern", "", "Accept a pattern that matches nothing."},
    {"threads", "int", "Default: one for each core."},
    {"file-info", "path", "Print whether a file is ignored, and its parser, as JSON."},
    {"", "", "Configuration"},
    {"config", "path", "Use this configuration file for all files."},
    {"no-config", "", "Read no configuration file and no .editorconfig."},
    {"no-editorconfig", "", "Read no .editorconfig."},
    {"config-precedence", kPrecedences, "Whether flags or configuration files win."},
    {"find-config-path", "path", "Print which configuration file applies to a file."},
    {"version", "", "", 'v'},
    // Accepted so that scripts written for Prettier run.
    {"plugin", "name"},
    {"cache"},
    {"cache-location", "path"},
    {"cache-strategy", "metadata|content"},
    {"", "", "Style (the first choice is the default)"},
};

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

project::ConfigSettings config_settings(const Arguments& arguments) {
  project::ConfigSettings config = {
      .precedence = choice(arguments, "config-precedence", kPrecedences,
                           project::ConfigSettings::Precedence::CliOverride),
      .use_config = !arguments.has("no-config"),
      .use_editorconfig = !arguments.has("no-editorconfig"),
  };
  if (const auto path = arguments.value("config"))
    config.config_path = project::resolve(project::current_folder(), *path);
  for (const auto& [flag, value] : arguments.flags) config.flags.set_flag(flag->name, value);
  return config;
}

project::FormatRequest format_request(const Arguments& arguments, project::LogStyle style) {
  // Made first: GCC 12 destroys nested members twice if a later initialiser throws.
  project::ConfigSettings config = config_settings(arguments);
  const unsigned asked_threads = arguments.number("threads").value_or(0);
  const unsigned threads = asked_threads != 0 ? asked_threads : project::available_cores();
  return {
      .selection = {.patterns = arguments.operands,
                    .ignore_paths = arguments.values("ignore-path"),
                    .with_node_modules = arguments.has("with-node-modules"),
                    .error_on_unmatched = !arguments.has("no-error-on-unmatched-pattern")},
      .stdin_path = arguments.value("stdin-filepath"),
      .config = std::move(config),
      .actions = {.write = arguments.has("write"),
                  .check = arguments.has("check"),
                  .list_different = arguments.has("list-different"),
                  .diff = arguments.has("diff"),
                  .verify = arguments.has("verify")},
      .ignore_unknown = arguments.has("ignore-unknown"),
      .plugins = arguments.values("plugin"),
      .threads = threads,
      .style = style,
  };
}

int run_fmt(const Arguments& arguments) {
  if (arguments.has("check") && arguments.has("list-different")) {
    throw UsageError("Cannot use --check and --list-different together.");
  }
  const project::LogStyle style = project::LogStyle::detect(
      choice(arguments, "log-level", kLogLevels, project::LogLevel::Log),
      arguments.value("no-color") ? std::optional(!arguments.has("no-color")) : std::nullopt);
  project::Console console(style);
  if (arguments.has("version")) {
    console.log().out(SILT_VERSION "\n");
    return 0;
  }
  try {
    project::FormatRequest request = format_request(arguments, style);
    if (const auto file = arguments.value("find-config-path"))
      return print_config_path(std::move(request), *file);
    if (const auto file = arguments.value("file-info")) return print_file_info(std::move(request), *file);
    if (arguments.operands.empty() && !request.stdin_path && isatty(STDIN_FILENO) != 0) {
      throw UsageError("Name some files or folders, as in `silt fmt --write .`, or see `silt fmt --help`.");
    }
    return run_format(std::move(request));
  } catch (const project::SettingsError& error) {
    console.log().error(error.what());
    return error.exit_code;
  }
}

std::vector<Flag> fmt_flags() {
  std::vector<Flag> flags(std::begin(kFmtFlags), std::end(kFmtFlags));
  for (const project::Option& option : project::all_options())
    flags.push_back({option.flag, option.values, option.help});
  return flags;
}

}  // namespace

const Command& fmt_command() {
  static const std::vector<Flag> kAllFlags = fmt_flags();
  static const Command kCommand = {
      .name = "fmt",
      .operands = "[file, folder or glob ...]",
      .summary =
          "Format JavaScript, TypeScript and JSON as Prettier does.\n"
          "With no files it reads standard input; with no output flag it prints the result.",
      .flags = kAllFlags,
      .epilogue = kFmtEpilogue,
      .run = run_fmt,
      .usage_exit_code = 1,
  };
  return kCommand;
}

}  // namespace silt::cli
