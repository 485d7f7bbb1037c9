#include "cli/workspace_flags.h"

#include "platform/path.h"

namespace silt::cli {

workspace::WorkspaceSettings workspace_settings(const Arguments& arguments) {
  workspace::WorkspaceSettings settings;
  settings.folder = platform::current_folder();
  settings.with_node_modules = arguments.has("with-node-modules");
  const std::vector<std::string_view> ignore_paths = arguments.values("ignore-path");
  if (!ignore_paths.empty()) settings.ignore_paths.assign(ignore_paths.begin(), ignore_paths.end());
  return settings;
}

workspace::Selection selection_of(const Arguments& arguments) {
  return {.patterns = arguments.operands,
          .error_on_unmatched = !arguments.has("no-error-on-unmatched-pattern")};
}

}  // namespace silt::cli
