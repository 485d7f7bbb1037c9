#pragma once

// A variable has one region for each key: each site whose objects it can reach, the strings that each of
// those sites holds, and the string that it may be itself. So a recursive type has one region, and there are
// finitely many.

#include "native/flow/heap.h"

namespace silt::native {

using Key = uint32_t;
using Keys = std::vector<Key>;  // sorted

inline constexpr Key kOwnString = 0;
inline Key object_key(const Site* site) { return site->id * 2; }
inline Key strings_key(const Site* site) { return site->id * 2 + 1; }

class Reach {
 public:
  // All that a value of the type is or reaches.
  const Keys& of(const Type& type);
  // All that is reached through the contents of the type's sites, but for the strings directly in them.
  const Keys& inside(const Type& type);

 private:
  std::map<std::pair<std::vector<const Site*>, bool>, Keys> whole_;
  std::map<std::vector<const Site*>, Keys> inner_;
};

}  // namespace silt::native
