#pragma once

// TypeScript to C. The passes for fixed layouts, in order: modules, lower, flow, regions, emit. A program
// that they cannot compile gets general objects instead.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace silt::native {

// The contents of a file, or nothing if it is missing or a folder.
using ReadFile = std::function<std::optional<std::string>(const std::string& path)>;

enum class ArenaMode : uint8_t {
  On,
  Off,     // one arena that is never freed
  Strict,  // no arena is swept, and growth gets a warning
  Stress,  // every arena is swept at every allocation, which tests the sweeper
};

enum class Objects : uint8_t { Auto, Fixed, General };

struct CompileOptions {
  std::string entry;
  ReadFile read_file;
  std::string_view prelude;          // the standard library's TypeScript
  std::string_view general_prelude;  // what is added to it for general objects
  Objects objects = Objects::Auto;
  ArenaMode arenas = ArenaMode::On;
  bool checks_types = true;
  bool explain_arenas = false;
  bool color = false;
};

struct CompileResult {
  // Each message is complete: place, text, code frame and advice.
  std::vector<std::string> errors;
  std::vector<std::string> warnings;
  std::string c;  // to follow the runtime's text; empty if there are errors
  bool is_general = false;
  std::string explanation;
};

CompileResult compile(const CompileOptions& options);

}  // namespace silt::native
