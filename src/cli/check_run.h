#pragma once

#include <optional>

#include "silt/parse.h"
#include "workspace/workspace.h"

namespace silt::cli {

enum class ReportFormat : uint8_t { Text, Json, GitHub };

// What `silt check` is asked to do.
struct CheckRun {
  workspace::Selection selection;
  // If set, standard input is checked under this name instead of the selection.
  std::optional<std::string_view> stdin_path;
  std::optional<SourceType> source_type;
  ReportFormat format = ReportFormat::Text;
  std::optional<bool> color;
  unsigned threads = 0;
};

// Prints the errors and returns the exit code.
int run_check(workspace::Workspace& workspace, const CheckRun& run);

}  // namespace silt::cli
