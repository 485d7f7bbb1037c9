#pragma once

#include "workspace/plan.h"

namespace silt::workspace {

struct HandedOff {
  std::string text;
  std::optional<uint32_t> cursor_offset;
};

// Has the project's own Prettier format a text. `file` is absolute, or empty, and `reason` is a Route's.
// With `verify`, the result must parse. Throws Failure.
HandedOff hand_off(const Plan& plan, std::string_view file, std::string_view text, std::string_view reason,
                   bool verify, Warnings& warnings);

// The parser that a plugin's own function gives a file, or nothing. Throws Failure.
std::string ask_plugins_for_parser(const PluginSet& plugins, std::string_view file, NodeHost& node,
                                   Warnings& warnings);

}  // namespace silt::workspace
