#pragma once

#include <cstddef>
#include <cstdint>

namespace silt::native {

// The steps that an analysis may take, in proportion to the program. It keeps build time linear.
class Budget {
 public:
  struct Exceeded {};

  explicit Budget(size_t steps) : left_(steps) {}

  // Throws Exceeded.
  void spend(size_t steps) {
    if (steps > left_) throw Exceeded{};
    left_ -= steps;
  }
  void lift() { left_ = SIZE_MAX; }

 private:
  size_t left_;
};

}  // namespace silt::native
