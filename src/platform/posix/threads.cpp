#include "platform/threads.h"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <thread>

#include "platform/posix/cpu_quota.h"

namespace silt::platform {
namespace {

unsigned count_cores() {
  unsigned cores = 0;
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
  if (cores == 0) cores = std::max(std::thread::hardware_concurrency(), 1U);
  return std::min(cores, cpu_quota("/proc/self/cgroup", "/sys/fs/cgroup").value_or(cores));
}

}  // namespace

unsigned available_cores() {
  static const unsigned kCores = count_cores();
  return kCores;
}

bool Thread::start(void (*body)(void*), void* argument, size_t stack_size) {
  const auto enter = [](void* address) -> void* {
    const Thread& self = *static_cast<Thread*>(address);
    self.body_(self.argument_);
    return nullptr;
  };
  body_ = body;
  argument_ = argument;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_size);
  pthread_t thread = {};
  const bool has_started = pthread_create(&thread, &attributes, enter, this) == 0;
  pthread_attr_destroy(&attributes);
  handle_ = std::bit_cast<uintptr_t>(thread);
  if (!has_started) body_ = nullptr;
  return has_started;
}

void Thread::join() {
  if (body_ == nullptr) return;
  pthread_join(std::bit_cast<pthread_t>(handle_), nullptr);
  body_ = nullptr;
}

StackBounds stack_bounds() {
  void* lowest = nullptr;
  size_t size = 0;
#if defined(__APPLE__)
  size = pthread_get_stacksize_np(pthread_self());
  lowest = static_cast<char*>(pthread_get_stackaddr_np(pthread_self())) - size;
#else
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) == 0) {
    pthread_attr_getstack(&attributes, &lowest, &size);
    pthread_attr_destroy(&attributes);
  }
#endif
#if defined(__linux__) && !defined(__GLIBC__)
  // Of the main thread's stack, musl tells only what is in use. The command line counts against the limit.
  constexpr rlim_t kUsualLimit = rlim_t{8} << 20;
  if (rlimit limit = {}; size != 0 && gettid() == getpid() && getrlimit(RLIMIT_STACK, &limit) == 0) {
    char* const top = static_cast<char*>(lowest) + size;
    size = std::min(limit.rlim_cur, kUsualLimit) / 2;
    lowest = top - size;
  }
#endif
  return {reinterpret_cast<uintptr_t>(lowest), size};
}

void enlarge_main_stack(size_t size) {
  rlimit limit = {};
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= size) return;
  limit.rlim_cur = std::min<rlim_t>(size, limit.rlim_max);
  setrlimit(RLIMIT_STACK, &limit);
}

}  // namespace silt::platform
