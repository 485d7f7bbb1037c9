#pragma once

// What `silt build` and `silt run` share.

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"

namespace silt::cli {

inline constexpr int kProgramRefused = 1;

inline constexpr Flag kArenasFlag = {
    "arenas", "on|strict|off|stress",
    "strict never sweeps, off never frees, and stress sweeps at every allocation."};
inline constexpr Flag kObjectsFlag = {
    "objects", "auto|fixed|general",
    "fixed refuses what is too dynamic for fixed layouts, and general never uses them."};
inline constexpr Flag kNoCheckFlag = {"no-check", "", "Do not check the program's types."};
inline constexpr Flag kSanitizeFlag = {"sanitize", "", "Check memory use with AddressSanitizer and UBSan."};

struct NativeProgram {
  std::string c;  // self-contained
  std::string explanation;
  std::vector<std::string> sources;
};

// Compiles the first operand and prints the errors and warnings. Nothing if there are errors.
std::optional<NativeProgram> compile_program(const Arguments& arguments);

}  // namespace silt::cli
