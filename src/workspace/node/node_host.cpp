#include "workspace/node/node_host.h"

namespace silt::workspace {
namespace {

constexpr std::string_view kProjectScript =
#include "project_script.inc"
    ;

// Each takes about 100 MB, and half a second to load Prettier.
constexpr size_t kMostWorkers = 8;
// A large file gets more time: a second for each of these.
constexpr size_t kBytesInASecond = 20'000;

}  // namespace

NodeTask project_task(std::string_view name) { return {kProjectScript, name}; }

// A place in the pool, with an idle worker if there was one.
class NodeHost::Lease {
 public:
  explicit Lease(NodeHost& host) : host_(host) {
    std::unique_lock lock(host.mutex_);
    host.returned_.wait(lock, [&] { return host.leased_ < kMostWorkers; });
    ++host.leased_;
    if (host.idle_.empty()) return;
    worker = std::move(host.idle_.back());
    host.idle_.pop_back();
  }
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;
  ~Lease() {
    const std::lock_guard lock(host_.mutex_);
    --host_.leased_;
    if (worker) host_.idle_.push_back(std::move(worker));
    host_.returned_.notify_one();
  }

  std::unique_ptr<NodeProcess> worker;

 private:
  NodeHost& host_;
};

NodeHost::NodeHost(std::string folder, std::optional<std::string> cache_folder, std::chrono::seconds timeout)
    : folder_(std::move(folder)), timeout_(timeout), cache_(std::move(cache_folder), folder_) {
  idle_.reserve(kMostWorkers);
}

bool NodeHost::has_workers() {
  const std::lock_guard lock(mutex_);
  return leased_ > 0 || !idle_.empty();
}

Value NodeHost::evaluate(const NodeTask& task, const Value& argument, Tracking tracking, Warnings& warnings) {
  const Digest key = Digest::of(task.script).then(task.name).then(to_json(argument));
  if (std::optional<Value> known = cache_.find(key)) return *std::move(known);
  NodeProcess process(folder_, tracking);
  Value value = process.run(task, argument, timeout_, warnings);
  cache_.keep(key, value, process);
  return value;
}

Value NodeHost::run(const NodeTask& task, const Value& argument, size_t size, Warnings& warnings) {
  const std::chrono::seconds timeout = timeout_ + std::chrono::seconds(size / kBytesInASecond);
  Lease lease(*this);
  for (;;) {
    const bool is_fresh = !lease.worker;
    // It goes back to the pool only once it has answered, whatever is thrown.
    std::unique_ptr<NodeProcess> worker =
        is_fresh ? std::make_unique<NodeProcess>(folder_, Tracking::None) : std::move(lease.worker);
    try {
      Value value = worker->run(task, argument, timeout, warnings);
      lease.worker = std::move(worker);
      return value;
    } catch (const NodeError& error) {
      if (error.cause == NodeError::Cause::Thrown) lease.worker = std::move(worker);
      // A used worker may have died of something that an earlier file left behind.
      if (is_fresh || error.cause != NodeError::Cause::Ended) throw;
    }
  }
}

}  // namespace silt::workspace
