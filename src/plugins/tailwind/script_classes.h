#pragma once

#include "plugins/edits.h"
#include "plugins/tailwind/class_lists.h"
#include "silt/tree.h"

namespace silt::plugins {

// Sorts the strings and templates in class attributes, and in the calls and tagged templates that the options
// name; or all of them, in an expression that is bound to a class attribute.
void sort_script_classes(const Tree& tree, bool is_class_binding, const TailwindOptions& options,
                         ClassOrder& order, Edits& edits);

}  // namespace silt::plugins
