#pragma once

#include <chrono>
#include <functional>
#include <string_view>
#include <vector>

#include "silt/parse.h"

namespace silt::bench {

inline constexpr int kRuns = 9;

struct Sample {
  double ms = 0;
  size_t allocations = 0;
  size_t bytes = 0;
  size_t items = 0;
};

class Stopwatch {
 public:
  double ms() const { return std::chrono::duration<double, std::milli>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

double median(std::vector<double> values);
// The median time of `work`, which returns a count of items so that it cannot be optimised away. The bytes
// are those that it held when it called note_bytes_held.
Sample measure(const std::function<size_t()>& work);
void note_bytes_held();
// Prints a line of JSON.
void report(std::string_view name, const Sample& sample);

// These throw std::runtime_error.
SourceText read_source(const char* path);
Tree parse_source(const SourceText& source, const char* path);

// Without a path, this measures a binary tree.
void compare_layouts(const char* path);
void compare_documents(const char* path);
void time_phases(const char* path);

}  // namespace silt::bench
