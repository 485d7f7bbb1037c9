#pragma once

// Recursion that cannot overflow the stack. Each recursive step starts with
//   if (stack_is_low()) return on_new_stack([&] { return step(...); });

#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace silt {

namespace detail {

// Addresses of this thread's stack that are known to have room below them.
struct SafeStack {
  uintptr_t lowest = 0;
  uintptr_t size = 0;
};
inline constinit thread_local SafeStack safe_stack;

[[gnu::cold]] bool measure_stack_is_low(uintptr_t position);
void run_on_new_stack(void (*call)(void*), void* argument);

}  // namespace detail

inline bool stack_is_low() {
  uintptr_t position;
  // Reading the register keeps the caller from needing a frame pointer.
#if defined(__x86_64__)
  asm("mov %%rsp, %0" : "=r"(position));
#else
  position = reinterpret_cast<uintptr_t>(__builtin_frame_address(0));
#endif
  if (position - detail::safe_stack.lowest < detail::safe_stack.size) [[likely]]
    return false;
  return detail::measure_stack_is_low(position);
}

// Calls `function` on a fresh stack and passes on its result or exception. The stack belongs to another
// thread, for which this one waits, so `function` sees other thread-local variables.
template <class Function>
[[gnu::cold, gnu::noinline]] auto on_new_stack(Function&& function) {
  using Result = std::remove_cvref_t<decltype(function())>;
  if constexpr (std::is_void_v<Result>) {
    auto call = [&] { function(); };
    detail::run_on_new_stack([](void* self) { (*static_cast<decltype(call)*>(self))(); }, &call);
  } else {
    std::optional<Result> result;
    on_new_stack([&] { result.emplace(function()); });
    return *std::move(result);
  }
}

}  // namespace silt
