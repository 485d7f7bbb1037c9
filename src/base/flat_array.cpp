#include "silt/flat_array.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace silt::detail {

Block grow_block(Block old, size_t used, size_t wanted) {
  const size_t bytes = std::max({wanted, old.bytes * 2, size_t{256}});
  const bool owned = old.bytes != 0;
  void* data = std::realloc(owned ? old.data : nullptr, bytes);
  if (data == nullptr) throw std::bad_alloc();
  if (!owned && used != 0) std::memcpy(data, old.data, used);
  return {data, bytes};
}

void free_block(Block block) {
  if (block.bytes != 0) std::free(block.data);
}

}  // namespace silt::detail
