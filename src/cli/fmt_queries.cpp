#include "cli/fmt_queries.h"

#include "cli/format_run.h"
#include "platform/path.h"

namespace silt::cli {

using workspace::to_json_string;

int print_config_path(workspace::Workspace& workspace, std::string_view file, Log& log) {
  const auto [path, problem, warnings] = workspace.config_path_for(file);
  log.warn(warnings);
  if (problem) return stop_for(*problem, log);
  if (path.empty()) {
    log.error(concat("Can not find a configuration file for \"", printable(file), "\"."));
    return kDifferent;
  }
  log.out(printable(platform::relative(workspace.settings().folder, path)) + '\n');
  return kClean;
}

int print_file_info(workspace::Workspace& workspace, std::string_view file, Log& log) {
  const auto [info, problem, warnings] = workspace.file_info(file);
  log.warn(warnings);
  if (problem) return stop_for(*problem, log);
  std::string out = concat("{ \"ignored\": ", info.ignored ? "true" : "false",
                           ", \"inferredParser\": ", info.parser.empty() ? "null" : to_json_string(info.parser));
  if (info.route.way != workspace::Route::Way::Silt) {
    const bool is_native = info.route.way == workspace::Route::Way::Native;
    append(out, ", \"formatter\": ", is_native ? "\"silt\"" : "\"prettier\"",
           ", \"reason\": ", to_json_string(info.route.reason));
  }
  log.out(out + " }\n");
  return kClean;
}

}  // namespace silt::cli
