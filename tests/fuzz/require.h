#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace silt::fuzz {

// Ends the run, which makes libFuzzer save the input.
inline void require(bool condition, const std::string& fault) {
  if (condition) return;
  std::fprintf(stderr, "FAULT: %s\n", fault.c_str());
  std::abort();
}

}  // namespace silt::fuzz
