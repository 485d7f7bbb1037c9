#include "workspace/plugins/tailwind_order.h"

#include "plugins/unsupported.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

constexpr std::string_view kScript =
#include "tailwind_script.inc"
    ;

// A long-lived cache forgets the classes that it has collected once there are this many.
constexpr size_t kMostClasses = 50'000;

}  // namespace

TailwindOrder::TailwindOrder(Value setup, std::shared_ptr<NodeHost> node)
    : setup_(std::move(setup)), key_(Digest::of(kScript).then(to_json(setup_))), node_(std::move(node)) {
  const std::optional<Value> cached = node_->cache().find(key_);
  if (!cached || cached->items.size() > kMostClasses) return;
  for (const Value& entry : cached->items) known_.emplace(entry.key, static_cast<uint32_t>(entry.number));
}

TailwindOrder::~TailwindOrder() {
  try {
    if (!waiting_.empty() && !fault_) learn_waiting();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    // The next run asks again.
  }
}

std::vector<uint32_t> TailwindOrder::rank(std::span<const std::string_view> classes) {
  const std::lock_guard lock(mutex_);
  const bool is_first_question = process_ == nullptr;
  bool has_new_class = false;
  for (const std::string_view name : classes) {
    if (known_.contains(name)) continue;
    waiting_.emplace(name);
    has_new_class = true;
  }
  // Tailwind orders only the classes of one question among each other. Asking about all of them for each file
  // with a new one would take quadratic time, so that waits until their number has doubled.
  Ranks own;
  if (has_new_class && (is_first_question || waiting_.size() >= known_.size())) {
    learn_waiting();
  } else if (has_new_class) {
    own = ask({classes.begin(), classes.end()});
  }
  const Ranks& table = own.empty() ? known_ : own;
  std::vector<uint32_t> ranks;
  ranks.reserve(classes.size());
  for (const std::string_view name : classes) ranks.push_back(table.find(name)->second);
  return ranks;
}

TailwindOrder::Ranks TailwindOrder::ask(const std::set<std::string, std::less<>>& classes) {
  if (fault_) throw plugins::Unsupported(*fault_);
  Value names = Value::of_array();
  for (const std::string& name : classes) names.items.push_back(Value::of_string(name));
  Value places;
  try {
    if (process_ == nullptr) process_ = std::make_unique<NodeProcess>(node_->folder(), Tracking::Files);
    // Tailwind's own advice is for those who build stylesheets.
    Warnings ignored;
    places =
        process_->run({kScript, "rank"}, Value::of_object({{"setup", setup_}, {"classes", std::move(names)}}),
                      node_->timeout(), ignored);
  } catch (const NodeError& error) {
    fault_ = concat("silt could not ask Tailwind for its order (", trim(error.what()), ')');
    throw plugins::Unsupported(*fault_);
  }
  Ranks ranks;
  for (const std::string& name : classes) {
    ranks.emplace_hint(ranks.end(), name, static_cast<uint32_t>(places.items.at(ranks.size()).number));
  }
  return ranks;
}

void TailwindOrder::learn_waiting() {
  for (const auto& entry : known_) waiting_.insert(entry.first);
  known_ = ask(waiting_);
  waiting_.clear();
  Value table = Value::of_object();
  for (const auto& [name, place] : known_) table.items.emplace_back(Value::of_number(place)).key = name;
  node_->cache().keep(key_, table, *process_);
}

}  // namespace silt::workspace
