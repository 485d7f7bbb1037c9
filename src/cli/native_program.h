#pragma once

// What `silt build` and `silt run` share.

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"

namespace silt::cli {

inline constexpr int kProgramRefused = 1;

inline constexpr Flag kArenasFlag = {"arenas", "on|off",
                                     "With off, allocate from one arena that is never freed."};
inline constexpr Flag kSanitizeFlag = {"sanitize", "", "Check memory use with AddressSanitizer and UBSan."};

struct NativeProgram {
  std::string c;  // self-contained
  std::string explanation;
  std::vector<std::string> sources;
};

// Compiles the first operand and prints the errors and warnings. Nothing if there are errors.
std::optional<NativeProgram> compile_program(const Arguments& arguments);

}  // namespace silt::cli
