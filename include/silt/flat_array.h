#pragma once

#include <cassert>
#include <cstddef>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>

namespace silt {

namespace detail {
struct Block {
  void* data;
  size_t bytes;
};
// Returns a block of at least `wanted` bytes that starts with the first `used` bytes of `old`, and frees
// `old` unless its size is zero. Throws std::bad_alloc.
Block grow_block(Block old, size_t used, size_t wanted);
void free_block(Block block);
}  // namespace detail

// A growable array of plain values. Unlike std::vector it hands out uninitialised room, truncates in
// constant time and can start as a view of memory it does not own, which it copies when it first grows.
template <class T>
class FlatArray {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  FlatArray() = default;
  FlatArray(const FlatArray&) = delete;
  FlatArray& operator=(const FlatArray&) = delete;
  FlatArray(FlatArray&& other) noexcept { swap(other); }
  FlatArray& operator=(FlatArray&& other) noexcept {
    swap(other);
    return *this;
  }
  ~FlatArray() { detail::free_block({data_, capacity_ * sizeof(T)}); }

  // `items` must outlive the array and is never written to by growing or truncating it.
  static FlatArray borrow(std::span<const T> items) {
    FlatArray array;
    array.data_ = const_cast<T*>(items.data());
    array.size_ = items.size();
    return array;
  }

  size_t size() const { return size_; }
  size_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }
  T* data() { return data_; }
  const T* data() const { return data_; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }
  T& back() { return (*this)[size_ - 1]; }
  const T& back() const { return (*this)[size_ - 1]; }
  T& operator[](size_t index) {
    assert(index < size_);
    return data_[index];
  }
  const T& operator[](size_t index) const {
    assert(index < size_);
    return data_[index];
  }

  void reserve(size_t count) {
    if (count > capacity_) [[unlikely]]
      grow(count);
  }
  // Adds `count` uninitialised items and returns the first.
  T* extend(size_t count) {
    reserve(size_ + count);
    T* room = data_ + size_;
    size_ += count;
    return room;
  }
  // Takes in `count` items that were written past the end, within the capacity.
  void extend_reserved(size_t count) {
    assert(size_ + count <= capacity_);
    size_ += count;
  }
  // Sets the last item of a new size, which must be within the capacity.
  void end_with(size_t index, T item) {
    assert(index < capacity_);
    data_[index] = item;
    size_ = index + 1;
  }
  void push_back(T item) { *extend(1) = item; }
  void append(std::span<const T> items) {
    if (!items.empty()) std::memcpy(extend(items.size()), items.data(), items.size_bytes());
  }
  T pop_back() {
    assert(size_ > 0);
    return data_[--size_];
  }
  void truncate(size_t count) {
    assert(count <= size_);
    size_ = count;
  }
  void clear() { size_ = 0; }
  // Replaces the contents with `count` items whose bytes are all zero.
  void assign_zeroed(size_t count) {
    clear();
    if (count > 0) std::memset(static_cast<void*>(extend(count)), 0, count * sizeof(T));
  }

 private:
  void swap(FlatArray& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }
  [[gnu::noinline]] void grow(size_t count) {
    const detail::Block block = detail::grow_block({data_, capacity_ * sizeof(T)}, size_ * sizeof(T),
                                                   (count > size_ ? count : size_) * sizeof(T));
    data_ = static_cast<T*>(block.data);
    capacity_ = block.bytes / sizeof(T);
  }

  T* data_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace silt
