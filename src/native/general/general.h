#pragma once

// Compiles a program with general objects: the trees become C directly, every object has a shape, a prototype
// and attributes, and all memory is swept. Its time is linear in the program, and it needs no analysis of the
// whole.

#include "native/modules.h"

namespace silt::native::general {

struct Result {
  std::string c;  // to follow the runtime's text
  std::vector<Problem> refusals;
  std::vector<Problem> warnings;  // in packages, which have many paths that a program never takes
};

// The general library: `added`, and the declarations of `prelude` whose names it does not have.
std::string join_libraries(std::string_view prelude, std::string_view added);

// The library of `modules` must be the general one.
Result compile(const Modules& modules, ArenaMode arenas);

}  // namespace silt::native::general
