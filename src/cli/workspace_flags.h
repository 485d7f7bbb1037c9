#pragma once

// The flags that `silt fmt` and `silt check` share.

#include "cli/command.h"
#include "workspace/workspace.h"

namespace silt::cli {

// For a workspace in the current folder.
workspace::WorkspaceSettings workspace_settings(const Arguments& arguments);
workspace::Selection selection_of(const Arguments& arguments);

}  // namespace silt::cli
