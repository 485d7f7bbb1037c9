#pragma once

#include <cstddef>
#include <cstdint>

namespace silt::platform {

// How many threads can run at once: the cores that this process may use, within its container's quota.
unsigned available_cores();

// A thread with a stack of a chosen size, of which only the pages in use cost memory.
class Thread {
 public:
  Thread() = default;
  Thread(const Thread&) = delete;
  Thread& operator=(const Thread&) = delete;
  ~Thread() { join(); }

  // False if the system has no thread to give. `body` must not throw.
  bool start(void (*body)(void*), void* argument, size_t stack_size);
  void join();

 private:
  void (*body_)(void*) = nullptr;  // null unless it is running
  void* argument_ = nullptr;
  uintptr_t handle_ = 0;
};

struct StackBounds {
  uintptr_t lowest = 0;
  size_t size = 0;
};

// Of the calling thread. Empty if the system does not tell.
StackBounds stack_bounds();

// Lets the main thread's stack grow to `size`, where the system allows that.
// This changes the whole process: it is for `main`.
void enlarge_main_stack(size_t size);

}  // namespace silt::platform
