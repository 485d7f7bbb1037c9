#pragma once

// What npm/silt-prettier/index.cjs asks of silt. Requests and answers are JSON, beside the text that is
// formatted.

#include <string>
#include <string_view>

#include "workspace/workspace.h"

namespace silt::node {

struct Answer {
  // Empty if there is nothing to say besides the text. `{"defer": true}` leaves the call to Prettier itself.
  std::string json;
  std::string text;
};

// From `{folder, useConfig, useEditorconfig, configPath?, ignorePaths?, withNodeModules?}`.
workspace::WorkspaceSettings read_settings(std::string_view json);

// A request is `{task, path, options?}`. Threads may ask at once.
Answer answer(workspace::Workspace& space, std::string_view request, std::string_view text);

}  // namespace silt::node
