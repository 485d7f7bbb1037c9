#pragma once

// The flags of `silt fmt` that answer a question instead of formatting. Each returns the exit code.

#include "cli/console.h"
#include "workspace/workspace.h"

namespace silt::cli {

int print_config_path(workspace::Workspace& workspace, std::string_view file, Log& log);
int print_file_info(workspace::Workspace& workspace, std::string_view file, Log& log);
int print_support_info(Log& log);

}  // namespace silt::cli
