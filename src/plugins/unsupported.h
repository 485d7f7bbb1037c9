#pragma once

#include <stdexcept>

namespace silt::plugins {

// Thrown where silt cannot be sure of giving what the plugin gives. The file then goes to Prettier.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace silt::plugins
