#include "platform/threads.h"

#include <process.h>

#include <algorithm>

#include "platform/windows/system.h"

namespace silt::platform {

unsigned available_cores() { return std::max<unsigned>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS), 1); }

bool Thread::start(void (*body)(void*), void* argument, size_t stack_size) {
  const auto enter = [](void* address) -> unsigned {
    const Thread& self = *static_cast<Thread*>(address);
    self.body_(self.argument_);
    return 0;
  };
  body_ = body;
  argument_ = argument;
  handle_ = _beginthreadex(nullptr, static_cast<unsigned>(stack_size), enter, this,
                           STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
  if (handle_ == 0) body_ = nullptr;
  return handle_ != 0;
}

void Thread::join() {
  if (body_ == nullptr) return;
  WaitForSingleObject(reinterpret_cast<HANDLE>(handle_), INFINITE);
  CloseHandle(reinterpret_cast<HANDLE>(handle_));
  body_ = nullptr;
}

StackBounds stack_bounds() {
  ULONG_PTR lowest = 0;
  ULONG_PTR highest = 0;
  GetCurrentThreadStackLimits(&lowest, &highest);
  return {lowest, highest - lowest};
}

// Its size is fixed when the executable is linked.
void enlarge_main_stack(size_t /*size*/) {}

}  // namespace silt::platform
