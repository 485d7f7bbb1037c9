#pragma once

// Decides who formats a file: silt alone, silt with plugins' jobs done natively, or the project's Prettier.

#include "workspace/plan.h"

namespace silt::workspace {

// What the options and the parser decide. `is_plugins_language` says that a plugin gave the file its parser.
std::optional<std::string> reason_to_hand_off(const Plan& plan, bool is_plugins_language);

// What the text decides. Native plugins make their changes to `options`.
Route route(const Plan& plan, std::string_view file, std::string_view text, FormatOptions& options);

// Whether a script says that it is Flow. If silt cannot parse it, Prettier may.
bool is_marked_as_flow(const Plan& plan, const SourceText& source);

}  // namespace silt::workspace
