// The parts of `./dev bench` that run inside one process.

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "bench.h"
#include "heap_counter.h"
#include "workspace/files/read_text.h"

namespace silt::bench {
namespace {

size_t noted_bytes = 0;

void run_part(std::string_view part, const char* path) {
  if (part == "layouts") return compare_layouts(path);
  if (part == "documents" && path != nullptr) return compare_documents(path);
  if (part == "phases" && path != nullptr) return time_phases(path);
  throw std::runtime_error("Run this through `./dev bench`.");
}

}  // namespace

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

Sample measure(const std::function<size_t()>& work) {
  Sample sample;
  std::vector<double> times(kRuns);
  for (double& time : times) {
    const testing::HeapUse before = testing::heap_use();
    noted_bytes = before.bytes_held;
    const Stopwatch stopwatch;
    sample.items = work();
    time = stopwatch.ms();
    sample.allocations = testing::heap_use().allocations - before.allocations;
    sample.bytes = noted_bytes - before.bytes_held;
  }
  sample.ms = median(std::move(times));
  return sample;
}

void note_bytes_held() { noted_bytes = testing::heap_use().bytes_held; }

void report(std::string_view name, const Sample& sample) {
  std::printf("{\"name\":\"%.*s\",\"ms\":%f,\"allocations\":%zu,\"bytes\":%zu,\"items\":%zu}\n",
              static_cast<int>(name.size()), name.data(), sample.ms, sample.allocations, sample.bytes,
              sample.items);
}

SourceText read_source(const char* path) {
  SourceText source;
  if (const std::error_code error = workspace::read_file(path, source)) throw std::system_error(error, path);
  return source;
}

Tree parse_source(const SourceText& source, const char* path) {
  Tree tree;
  const std::vector<Diagnostic> errors = Parser().parse(source, ParseOptions::for_path(path), tree);
  if (!errors.empty()) throw std::runtime_error(errors[0].message);
  return tree;
}

}  // namespace silt::bench

int main(int count, char** words) {
  try {
    silt::bench::run_part(count > 1 ? words[1] : "", count > 2 ? words[2] : nullptr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
