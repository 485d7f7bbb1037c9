#pragma once

// From a plugin's options and the project around a file to the job that silt does in its place. Each of these
// is a row's `do_natively`; see known_plugins.h.

#include "workspace/plugins/known_plugins.h"

namespace silt::workspace {

void sort_imports_as_ianvs(PluginUse& use);
void sort_imports_as_trivago(PluginUse& use);
void organize_imports(PluginUse& use);
void sort_package_json(PluginUse& use);
void sort_tailwind_classes(PluginUse& use);

}  // namespace silt::workspace
