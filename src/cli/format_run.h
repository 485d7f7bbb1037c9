#pragma once

#include <optional>
#include <string_view>

#include "cli/console.h"
#include "workspace/result_cache.h"
#include "workspace/workspace.h"

namespace silt::cli {

// Exit codes.
inline constexpr int kClean = 0;
inline constexpr int kDifferent = 1;
inline constexpr int kFailed = 2;

// What to do with the formatted text. With none of the first five, it is printed.
struct FormatActions {
  bool write = false;
  bool check = false;
  bool list_different = false;
  bool diff = false;
  // Name each file, and fail unless formatting it again changes nothing.
  bool debug_check = false;
  bool verify = false;

  bool compares() const { return check || list_different || diff; }
  bool prints() const { return !write && !compares() && !debug_check; }
};

// A whole `silt fmt` command.
struct FormatRequest {
  workspace::Selection selection;
  std::optional<std::string_view> stdin_path;
  FormatActions actions;
  bool ignore_unknown = false;
  // Prettier's experimental command line ends the first line of a check with CRLF.
  bool is_experimental = false;
  // Zero means one for each core.
  unsigned threads = 0;
  // Null without `--cache`.
  workspace::ResultCache* cache = nullptr;

  workspace::Workbench::Effort effort() const {
    return {.verify = actions.verify || actions.debug_check,
            .threads = threads,
            .only_compare = actions.compares() && !actions.write && !actions.diff};
  }
};

// These print their results and return the exit code.
int format_files(workspace::Workspace& workspace, const FormatRequest& request, Console& console);
int format_standard_input(workspace::Workspace& workspace, const FormatRequest& request, Console& console);

// Logs a problem that ends the run, and returns the exit code.
int stop_for(const workspace::Problem& problem, Log& log);

}  // namespace silt::cli
