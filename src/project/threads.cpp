#include "project/threads.h"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <thread>

namespace silt::project {
namespace {

// Only pages in use cost memory. Linux keeps at least 128 MiB free below the main thread's stack.
constexpr size_t kStackSize = size_t{120} << 20;

}  // namespace

unsigned available_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<unsigned>(CPU_COUNT(&allowed));
  return std::max(std::thread::hardware_concurrency(), 1U);
}

void enlarge_main_stack() {
  rlimit limit = {};
  if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur >= kStackSize) return;
  limit.rlim_cur = std::min<rlim_t>(kStackSize, limit.rlim_max);
  setrlimit(RLIMIT_STACK, &limit);
}

bool ThreadGroup::start_one() {
  const auto enter = [](void* group) -> void* {
    static_cast<ThreadGroup*>(group)->body_();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackSize);
  const bool started = pthread_create(&threads_.emplace_back(), &attributes, enter, this) == 0;
  pthread_attr_destroy(&attributes);
  if (!started) threads_.pop_back();
  return started;
}

void ThreadGroup::join() {
  for (const pthread_t thread : threads_) pthread_join(thread, nullptr);
  threads_.clear();
}

}  // namespace silt::project
