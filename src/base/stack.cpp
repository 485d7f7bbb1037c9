#include "base/stack.h"

#include <cstddef>
#include <exception>
#include <new>

#include "platform/threads.h"

namespace silt::detail {

namespace {

// Room for the calls between two checks. A sanitizer's frames are many times larger.
#ifdef SILT_SANITIZE
constexpr size_t kStackReserve = size_t{2} << 20;
#else
constexpr size_t kStackReserve = size_t{192} << 10;
#endif
// Trusted to be free below a thread's first check. Most files stay within it, which saves asking for the
// bounds: on the main thread that reads a file in /proc.
constexpr size_t kAssumedStack = size_t{32} << 10;
// Small enough that the C library keeps a finished thread's stack for the next one.
constexpr size_t kNewStackSize = size_t{32} << 20;

constinit thread_local bool stack_is_measured = false;

SafeStack measure_stack() {
  const auto [lowest, size] = platform::stack_bounds();
  if (size <= kStackReserve) return {};
  return {lowest + kStackReserve, size - kStackReserve};
}

struct StackJob {
  void (*call)(void*);
  void* argument;
  std::exception_ptr failure;
};

void run_stack_job(void* address) {
  auto& job = *static_cast<StackJob*>(address);
  try {
    job.call(job.argument);
  } catch (...) {
    job.failure = std::current_exception();
  }
}

}  // namespace

bool measure_stack_is_low(uintptr_t position) {
  if (stack_is_measured) return true;
  if (safe_stack.size == 0) {
    safe_stack = {position - kAssumedStack, 2 * kAssumedStack};
    return false;
  }
  safe_stack = measure_stack();
  stack_is_measured = true;
  return position - safe_stack.lowest >= safe_stack.size;
}

void run_on_new_stack(void (*call)(void*), void* argument) {
  StackJob job = {call, argument};
  platform::Thread thread;
  if (!thread.start(run_stack_job, &job, kNewStackSize)) throw std::bad_alloc();
  thread.join();
  if (job.failure) std::rethrow_exception(job.failure);
}

}  // namespace silt::detail
