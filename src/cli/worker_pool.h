#pragma once

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <queue>

#include "cli/console.h"
#include "platform/threads.h"

namespace silt::cli {

// Of the main thread and of each worker. Deep input is safe on a smaller one, but slower.
// Linux keeps at least 128 MiB free below the main thread's stack.
inline constexpr size_t kStackSize = size_t{120} << 20;

// Runs jobs on several threads while more are being added, and prints what they log in the order in which
// they were added. Each thread makes one Worker, which holds its reusable memory, and calls
// `worker(job, log)`. A single job starts no thread.
//
// The console belongs to the pool until `finish` returns.
template <class Job, class Worker>
class WorkerPool {
 public:
  // `threads` counts the calling thread; zero means one for each core.
  WorkerPool(unsigned threads, Console& console, std::function<Worker()> make_worker)
      : threads_(threads),
        may_add_threads_(threads == 0),
        console_(console),
        style_(console.log().style()),
        make_worker_(std::move(make_worker)) {}
  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;
  ~WorkerPool() { close(); }

  void add(Job job) {
    std::unique_lock lock(mutex_);
    slots_.push_back({std::move(job)});
    const bool has_backlog = slots_.size() - taken_ > helpers_.size() + 1;
    lock.unlock();
    wake_.notify_one();
    if (has_backlog) add_helper();
  }

  // Call it after the last `add`. Those of the last jobs that `weigh` gives a weight start next, heaviest
  // first, so that no long one is left to run alone. Earlier jobs have enough others to run beside them.
  void hasten_heavy_jobs(const std::function<size_t(const Job&)>& weigh) {
    constexpr size_t kWeighedPerHelper = 512;
    const size_t weighed = std::min(slots_.size(), kWeighedPerHelper * helpers_.size());
    for (size_t index = slots_.size(); index-- > slots_.size() - weighed;) {
      const size_t weight = weigh(slots_[index].job);
      if (weight == 0) continue;
      const std::lock_guard lock(mutex_);
      if (index < next_light_) return;
      slots_[index].is_heavy = true;
      heavy_.emplace(weight, index);
    }
  }

  // Empties `log`, and prints it after the output of the jobs added so far.
  void say(Log& log) {
    if (log.empty()) return;
    const std::lock_guard lock(mutex_);
    (printed_ == slots_.size() ? console_.log() : held_log(slots_.back().after)).take(log);
  }

  // Works until all jobs are done. Rethrows the first exception that a worker threw. Once `jobs_wait` says
  // that jobs spend much of their time waiting, each core gets several threads, unless their number was
  // given.
  void finish(const std::function<bool()>& jobs_wait = [] { return false; }) {
    close();
    work([&] {
      if (may_add_threads_ && !helpers_.empty() && jobs_wait()) add_waiting_helpers();
    });
    helpers_.clear();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Slot {
    Job job;
    bool is_heavy = false;
    bool done = false;
    // Text that waits for earlier jobs: the job's own, and what was said after adding it.
    Log* output = nullptr;
    Log* after = nullptr;
  };

  void add_helper() {
    if (threads_ == 0) threads_ = platform::available_cores();
    if (helpers_.size() + 1 >= threads_) return;
    const auto enter = [](void* pool) { static_cast<WorkerPool*>(pool)->work([] {}); };
    if (helpers_.emplace_back().start(enter, this, kStackSize)) return;
    helpers_.pop_back();
    threads_ = 1;
  }

  void add_waiting_helpers() {
    constexpr size_t kThreadsPerCore = 4;
    constexpr size_t kMostThreads = 32;
    may_add_threads_ = false;
    threads_ = std::min(kThreadsPerCore * threads_, kMostThreads);
    while (helpers_.size() + 1 < threads_) add_helper();
  }

  void close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    wake_.notify_all();
  }

  void work(const auto& before_each_job) {
    std::optional<Worker> worker;
    Log log(style_);
    std::unique_lock lock(mutex_);
    for (;;) {
      wake_.wait(lock, [&] { return taken_ < slots_.size() || closed_; });
      if (taken_ == slots_.size() || failure_) return;
      Slot& slot = take();
      lock.unlock();
      try {
        before_each_job();
        if (!worker) worker.emplace(make_worker_());
        (*worker)(slot.job, log);
        lock.lock();
        complete(slot, log);
      } catch (...) {
        if (!lock) lock.lock();
        failure_ = std::current_exception();
        return;
      }
    }
  }

  Slot& take() {
    ++taken_;
    if (!heavy_.empty()) {
      Slot& slot = slots_[heavy_.top().second];
      heavy_.pop();
      return slot;
    }
    while (slots_[next_light_].is_heavy) ++next_light_;
    return slots_[next_light_++];
  }

  void complete(Slot& slot, Log& log) {
    slot.done = true;
    if (!log.empty()) (&slot == &slots_[printed_] ? console_.log() : held_log(slot.output)).take(log);
    for (; printed_ < slots_.size() && slots_[printed_].done; ++printed_) {
      for (Log* held : {slots_[printed_].output, slots_[printed_].after}) {
        if (held == nullptr) continue;
        console_.log().take(*held);
        spare_logs_.push_back(held);
      }
    }
    console_.report_progress(++completed_, slots_.size());
  }

  Log& held_log(Log*& log) {
    if (log != nullptr) return *log;
    if (spare_logs_.empty()) spare_logs_.push_back(&logs_.emplace_back());
    log = spare_logs_.back();
    spare_logs_.pop_back();
    return *log;
  }

  size_t threads_;
  bool may_add_threads_;
  Console& console_;
  const LogStyle style_;
  const std::function<Worker()> make_worker_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Slot> slots_;
  std::priority_queue<std::pair<size_t, size_t>> heavy_;  // weights and indices of slots
  size_t next_light_ = 0;
  size_t taken_ = 0;
  size_t completed_ = 0;
  size_t printed_ = 0;
  bool closed_ = false;
  std::exception_ptr failure_;
  std::deque<Log> logs_;
  std::vector<Log*> spare_logs_;
  // Last, so that the threads end before anything they use.
  std::deque<platform::Thread> helpers_;
};

}  // namespace silt::cli
