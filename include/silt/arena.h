#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace silt {

// Hands out memory by moving a pointer, and takes it back by scope. Addresses are stable; no destructors run.
class Arena {
 public:
  // A point to rewind to.
  struct Mark {
    size_t chunks = 0;
    std::byte* next = nullptr;
  };

  // Frees, when it ends, all that was allocated since it began.
  class Scope {
   public:
    explicit Scope(Arena& arena) : arena_(arena), mark_(arena.mark()) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { arena_.rewind(mark_); }

   private:
    Arena& arena_;
    Mark mark_;
  };

  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  // `alignment` must be a power of two. Throws std::bad_alloc.
  void* allocate(size_t bytes, size_t alignment = alignof(std::max_align_t)) {
    const size_t padding = -reinterpret_cast<uintptr_t>(next_) & (alignment - 1);
    const auto room = static_cast<size_t>(end_ - next_);
    if (padding >= room || bytes > room - padding) [[unlikely]]
      return allocate_in_next_chunk(bytes, alignment);
    std::byte* start = next_ + padding;
    next_ = start + bytes;
    return start;
  }

  template <class T, class... Arguments>
  T* create(Arguments&&... arguments) {
    static_assert(std::is_trivially_destructible_v<T>, "use a TypedArena for types with destructors");
    return new (allocate(sizeof(T), alignof(T))) T(std::forward<Arguments>(arguments)...);
  }
  template <class T>
  std::span<T> copy(std::span<const T> items) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (items.empty()) return {};
    void* room = std::memcpy(allocate(items.size_bytes(), alignof(T)), items.data(), items.size_bytes());
    return {static_cast<T*>(room), items.size()};
  }
  std::string_view copy(std::string_view text) { return {copy<char>(text).data(), text.size()}; }

  Mark mark() const { return {chunks_in_use_, next_}; }
  // Frees all that was allocated since `mark`, and keeps the memory for reuse. Later marks become invalid.
  void rewind(Mark mark);
  void clear() { rewind({}); }
  // The bytes held, in use or not.
  size_t capacity() const;

 private:
  struct Chunk {
    std::unique_ptr<std::byte[]> bytes;
    size_t size;
  };

  void* allocate_in_next_chunk(size_t bytes, size_t alignment);

  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
  size_t chunks_in_use_ = 0;
  std::vector<Chunk> chunks_;
};

// Owns objects of one type, in batches that double up to a cap. Addresses are stable, and destructors run
// in reverse order of creation. A constructor must not create objects in the same arena.
template <class T>
class TypedArena {
 public:
  TypedArena() = default;
  TypedArena(TypedArena&& other) noexcept { swap(other); }
  TypedArena& operator=(TypedArena&& other) noexcept {
    swap(other);
    return *this;
  }
  ~TypedArena() { clear(); }

  template <class... Arguments>
  T* create(Arguments&&... arguments) {
    if (next_ == end_) [[unlikely]]
      add_batch();
    T* object = new (next_) T(std::forward<Arguments>(arguments)...);
    ++next_;
    ++size_;
    return object;
  }

  size_t size() const { return size_; }

  // Calls `visit(T&)` for each object, in order of creation.
  template <class Visit>
  void for_each(Visit&& visit) {
    for (size_t i = 0; i < batches_.size(); ++i) {
      for (T& object : used_part(i)) visit(object);
    }
  }

  void clear() {
    while (!batches_.empty()) {
      const std::span<T> used = used_part(batches_.size() - 1);
      std::destroy(used.rbegin(), used.rend());
      std::allocator<T>().deallocate(batches_.back().data(), batches_.back().size());
      batches_.pop_back();
      next_ = end_ = batches_.empty() ? nullptr : std::to_address(batches_.back().end());
    }
    size_ = 0;
  }

 private:
  static constexpr size_t kFirstBatchBytes = 512;
  static constexpr size_t kLargestBatchBytes = size_t{1} << 20;

  std::span<T> used_part(size_t index) {
    return index + 1 < batches_.size() ? batches_[index] : std::span<T>(batches_[index].data(), next_);
  }
  void add_batch() {
    const size_t bytes = batches_.empty() ? kFirstBatchBytes : batches_.back().size_bytes() * 2;
    const size_t count = std::max<size_t>(1, std::min(bytes, kLargestBatchBytes) / sizeof(T));
    if (batches_.size() == batches_.capacity()) batches_.reserve(2 * batches_.size() + 8);
    next_ = std::allocator<T>().allocate(count);
    end_ = next_ + count;
    batches_.emplace_back(next_, count);
  }
  void swap(TypedArena& other) noexcept {
    std::swap(next_, other.next_);
    std::swap(end_, other.end_);
    std::swap(size_, other.size_);
    batches_.swap(other.batches_);
  }

  T* next_ = nullptr;
  T* end_ = nullptr;
  size_t size_ = 0;
  std::vector<std::span<T>> batches_;
};

}  // namespace silt
