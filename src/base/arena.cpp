#include "silt/arena.h"

namespace silt {

namespace {

constexpr size_t kFirstChunk = size_t{4} << 10;
constexpr size_t kMostDoublings = 8;

}  // namespace

void* Arena::allocate_in_next_chunk(size_t bytes, size_t alignment) {
  if (bytes > PTRDIFF_MAX - alignment) throw std::bad_alloc();
  const size_t needed = bytes + alignment;
  if (chunks_in_use_ == chunks_.size()) chunks_.push_back({nullptr, 0});
  Chunk& chunk = chunks_[chunks_in_use_];
  if (chunk.size < needed) {
    const size_t size = std::max(needed, kFirstChunk << std::min(chunks_in_use_, kMostDoublings));
    chunk = {std::make_unique_for_overwrite<std::byte[]>(size), size};
  }
  rewind({chunks_in_use_ + 1, chunk.bytes.get()});
  return allocate(bytes, alignment);
}

void Arena::rewind(Mark mark) {
  chunks_in_use_ = mark.chunks;
  next_ = mark.next;
  end_ = mark.chunks == 0 ? nullptr : chunks_[mark.chunks - 1].bytes.get() + chunks_[mark.chunks - 1].size;
}

size_t Arena::capacity() const {
  size_t total = 0;
  for (const Chunk& chunk : chunks_) total += chunk.size;
  return total;
}

}  // namespace silt
