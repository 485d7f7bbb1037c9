#pragma once

#include <pthread.h>

#include <functional>
#include <vector>

namespace silt::project {

// The cores that this process may run on.
unsigned available_cores();

// Lets the main thread's stack grow as large as a worker's, so that nesting limits are the same on both.
void enlarge_main_stack();

// Threads with large stacks that all run one function.
class ThreadGroup {
 public:
  explicit ThreadGroup(std::function<void()> body) : body_(std::move(body)) {}
  ThreadGroup(const ThreadGroup&) = delete;
  ThreadGroup& operator=(const ThreadGroup&) = delete;
  ~ThreadGroup() { join(); }

  size_t size() const { return threads_.size(); }
  // False if the system has no thread to give.
  bool start_one();
  void join();

 private:
  std::function<void()> body_;
  std::vector<pthread_t> threads_;
};

}  // namespace silt::project
