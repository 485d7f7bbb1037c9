#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

#include "workspace/node/script_cache.h"

namespace silt::workspace {

// The tasks of project.cjs, which loads a project's configurations, plugins and Prettier.
NodeTask project_task(std::string_view name);

// Runs tasks in Node.js for one workspace. No process starts until one is needed, and all end with this
// object. Thread-safe. Both ways to run a task throw NodeError.
class NodeHost {
 public:
  NodeHost(std::string folder, std::optional<std::string> cache_folder, std::chrono::seconds timeout);

  // For a question whose answer lasts: takes it from the cache, or else from a process of its own.
  Value evaluate(const NodeTask& task, const Value& argument, Tracking tracking, Warnings& warnings);
  // For work on one file of `size` bytes: waits for a worker of the pool, which keeps what it has loaded.
  Value run(const NodeTask& task, const Value& argument, size_t size, Warnings& warnings);

  const std::string& folder() const { return folder_; }
  std::chrono::seconds timeout() const { return timeout_; }
  ScriptCache& cache() { return cache_; }
  bool has_workers();

 private:
  class Lease;

  std::string folder_;
  std::chrono::seconds timeout_;
  ScriptCache cache_;
  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<std::unique_ptr<NodeProcess>> idle_;
  size_t leased_ = 0;
};

}  // namespace silt::workspace
