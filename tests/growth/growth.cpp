#include "growth.h"

#include <gtest/gtest.h>

#include "base/text.h"
#include "base/work.h"

// The C library has no counters of its own, so its scans and moves count one block for each vector.
constexpr size_t kVectorSize = 16;

extern "C" {
void* __real_memchr(const void* bytes, int wanted, size_t size);
void* __real_memmove(void* to, const void* from, size_t size);

void* __wrap_memchr(const void* bytes, int wanted, size_t size) {
  void* const found = __real_memchr(bytes, wanted, size);
  if (found != nullptr)
    size = static_cast<size_t>(static_cast<char*>(found) - static_cast<const char*>(bytes));
  silt::work_done += size / kVectorSize;
  return found;
}

void* __wrap_memmove(void* to, const void* from, size_t size) {
  silt::work_done += size / kVectorSize;
  return __real_memmove(to, from, size);
}
}

namespace silt::growth {

namespace {

std::string expand(std::string_view pattern, int count) {
  constexpr std::string_view kOpen = "«";
  constexpr std::string_view kClose = "»";
  std::string text;
  for (size_t open = pattern.find(kOpen); open != std::string_view::npos; open = pattern.find(kOpen)) {
    text += pattern.substr(0, open);
    pattern.remove_prefix(open + kOpen.size());
    const std::string_view part = pattern.substr(0, pattern.find(kClose));
    for (int i = 0; i < count; ++i) {
      std::string copy(part);
      replace_all(copy, "№", std::to_string(i));
      text += copy;
    }
    pattern.remove_prefix(part.size() + kClose.size());
  }
  return text.append(pattern);
}

struct Run {
  double work;
  std::string error;
};

Run run(std::string_view path, const FormatOptions& options, std::string_view pattern, int count) {
  const SourceText source(expand(pattern, count));
  Formatter formatter;
  const uint64_t before = work_done;
  const FormatResult result = formatter.format(source, options, path);
  return {static_cast<double>(work_done - before), result.error ? result.error->message : ""};
}

}  // namespace

// Differences leave out the work that does not depend on the size. They double if the rest is linear, and
// grow fourfold if it is quadratic.
void expect_linear(std::string_view path, const FormatOptions& options, Patterns patterns) {
  constexpr int kFewest = 100;
  constexpr double kMostGrowth = 2.25;
  for (const std::string_view pattern : patterns) {
    const Run small = run(path, options, pattern, kFewest);
    const Run medium = run(path, options, pattern, 2 * kFewest);
    const Run large = run(path, options, pattern, 4 * kFewest);
    EXPECT_EQ(large.error, "") << pattern;
    EXPECT_GT(medium.work, small.work) << pattern;
    EXPECT_LT((large.work - medium.work) / (medium.work - small.work), kMostGrowth) << pattern;
  }
}

void expect_refused(std::string_view path, const FormatOptions& options, int count, Patterns patterns) {
  constexpr double kMostGrowth = 1.25;
  for (const std::string_view pattern : patterns) {
    const Run half = run(path, options, pattern, count / 2);
    const Run whole = run(path, options, pattern, count);
    EXPECT_NE(whole.error, "") << pattern;
    EXPECT_LT(whole.work / half.work, kMostGrowth) << pattern;
  }
}

}  // namespace silt::growth
