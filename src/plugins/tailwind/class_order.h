#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace silt::plugins {

// The order of classes in a project's Tailwind. Threads may share it.
class ClassOrder {
 public:
  static constexpr uint32_t kUnknown = 0;

  // For each class, a number to sort by, or kUnknown if Tailwind has no rule for it. Numbers from different
  // calls cannot be compared. Throws if Tailwind cannot be asked.
  virtual std::vector<uint32_t> rank(std::span<const std::string_view> classes) = 0;

 protected:
  ~ClassOrder() = default;
};

}  // namespace silt::plugins
