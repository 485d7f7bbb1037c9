#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "plugins/tailwind/class_order.h"
#include "workspace/node/node_host.h"

namespace silt::workspace {

// The order of classes in one installed Tailwind with one stylesheet or configuration. The order of all
// classes met so far is cached, so Node.js starts only for a new class or when something that Tailwind read
// has changed.
class TailwindOrder final : public plugins::ClassOrder {
 public:
  // `setup` is as tailwind.cjs describes it.
  TailwindOrder(Value setup, std::shared_ptr<NodeHost> node);
  TailwindOrder(const TailwindOrder&) = delete;
  TailwindOrder& operator=(const TailwindOrder&) = delete;
  ~TailwindOrder();

  // Throws plugins::Unsupported if Tailwind cannot be loaded or fails.
  std::vector<uint32_t> rank(std::span<const std::string_view> classes) override;

 private:
  using Ranks = std::map<std::string, uint32_t, std::less<>>;

  Ranks ask(const std::set<std::string, std::less<>>& classes);
  void learn_waiting();

  const Value setup_;
  const Digest key_;
  std::shared_ptr<NodeHost> node_;
  std::mutex mutex_;
  Ranks known_;
  // Classes that are not yet in `known_`.
  std::set<std::string, std::less<>> waiting_;
  std::unique_ptr<NodeProcess> process_;
  std::optional<std::string> fault_;
};

}  // namespace silt::workspace
