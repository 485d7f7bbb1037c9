#include "syntax/verifier.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <future>
#include <memory>
#include <vector>

#include "silt/factory.h"
#include "syntax/child_kinds.h"

namespace silt {

namespace {

// A number for each distinct set of allowed kinds. Zero allows nothing.
using Role = uint8_t;
constexpr uint32_t kAllBits = UINT32_MAX;
constexpr int kMostLists = 2;  // in one node

// Flags are checked as three copies in one word: for unknown bits, and for each enumeration's range.
constexpr uint64_t kFlagCopies = 0x0001'0001'0001;
constexpr uint64_t kFlagFaults = 0x8000'8000'FFFF;

// What to check in a node, as masks. A branch that depends on the kind would cost more than all the checks.
struct alignas(128) KindRule {
  uint64_t flag_mask = uint16_t{detail::kParenthesizedFlag - 1};
  uint64_t flag_bias = 0;  // lifts an enumeration that is out of range to the top bit of its copy
  uint32_t text_mask = 0;
  std::array<uint32_t, 2> data_mask = {};  // of the data words that are children
  std::array<uint32_t, 2> data_least = {};
  uint32_t uses_extras = 0;
  std::array<Role, 8> role = {};  // of each word
  // The shortest text, or one for a child that must be present or a list that must have an item.
  std::array<uint8_t, 8> least = {};

  // For the usual node with extras, which has at most three words and one list.
  bool is_usual = false;
  uint32_t wide = 0;                       // one if the words after the first are in the extras
  std::array<uint32_t, 2> rest_mask = {};  // of the children among those
  std::array<uint32_t, 2> rest_least = {};
  std::array<uint32_t, 3> list_mask = {};
  uint32_t list_slot = 0;
};

class Rules {
 public:
  Rules() {
    for (size_t number = 0; number < kinds.size(); ++number) add(static_cast<Kind>(number));
    root_role = role_of(KindSet().set(static_cast<uint8_t>(Kind::Program)));
    allows.resize(sets_.size() * 256);
    for (size_t i = 0; i < allows.size(); ++i) allows[i] = sets_[i / 256][i % 256] && i % 256 != 0 ? 1 : 0;
  }

  std::array<KindRule, 256> kinds;
  std::vector<uint8_t> allows;  // by role and kind
  Role root_role = 0;

 private:
  Role role_of(const KindSet& set) {
    if (std::ranges::find(sets_, set) == sets_.end()) sets_.push_back(set);
    return static_cast<Role>(std::ranges::find(sets_, set) - sets_.begin());
  }

  static bool needs_an_item(Kind kind) {
    return kind == Kind::SequenceExpression || kind == Kind::ImportExpression || kind == Kind::TSImportType ||
           ast::Template::matches(kind) || ast::Composite::matches(kind);
  }

  static uint8_t shortest_text(Kind kind) {
    if (kind == Kind::TemplateElement || kind == Kind::JSXText) return 0;
    return kind == Kind::StringLiteral || kind == Kind::RegExpLiteral ? 2 : 1;
  }

  void add(Kind kind) {
    KindRule& rule = kinds[static_cast<uint8_t>(kind)];
    unsigned copy = 0;
    for (const Field& field : fields_of(kind)) {
      const unsigned at = field.position;
      if (field.holds_nodes()) {
        const KindSet allowed = allowed_kinds(kind, field);
        rule.role[at] = role_of(allowed);
        rule.least[at] = (field.type == Field::Type::List ? needs_an_item(kind) : !allowed[0]) ? 1 : 0;
      } else if (field.type == Field::Type::Text) {
        assert(at == 0);
        rule.text_mask = kAllBits;
        rule.least[at] = shortest_text(kind);
      } else {
        const uint64_t mask = ((1U << field.bits) - 1) << at;
        rule.flag_mask &= ~mask;
        if (field.type == Field::Type::Flag) continue;
        copy += 16;
        assert(copy <= 32);
        rule.flag_mask |= mask << copy;
        rule.flag_bias |= uint64_t{0x7FFF - ((field.values - 1U) << at)} << copy;
      }
    }
    add_masks(kind, rule);
  }

  static void add_masks(Kind kind, KindRule& rule) {
    const detail::Layout layout = detail::kLayouts[static_cast<uint8_t>(kind)];
    const auto mask_of = [](unsigned slots, unsigned slot) { return (slots >> slot & 1U) * kAllBits; };
    const bool is_wide = layout.words > 2;
    assert(std::popcount(layout.lists) <= kMostLists);
    rule.data_mask = {mask_of(layout.children, 0), is_wide ? 0 : mask_of(layout.children, 1)};
    rule.data_least = {rule.least[0], is_wide ? 0U : rule.least[1]};
    rule.uses_extras = is_wide || layout.lists != 0 ? 1 : 0;
    rule.is_usual = layout.words <= 3 && std::popcount(layout.lists) <= 1 && !ast::Template::matches(kind);
    rule.list_mask = {mask_of(layout.lists, 0), mask_of(layout.lists, 1), mask_of(layout.lists, 2)};
    rule.list_slot = static_cast<uint32_t>(std::countr_zero(layout.lists)) % 8;
    if (!is_wide) return;
    rule.wide = 1;
    rule.rest_mask = {mask_of(layout.children, 1), mask_of(layout.children, 2)};
    rule.rest_least = {rule.least[1], rule.least[2]};
  }

  std::vector<KindSet> sets_ = {KindSet()};
};

// Each parent notes the role of its children. If each node's kind fits its role, each has a parent. If the
// references then add up to the sum of all ids, none has two. As children come first, there is no cycle.
//
// Each thread has a checker, which takes shares of the nodes from the last to the first.
class NodeChecker {
 public:
  struct Fault {
    uint32_t id = 0;  // zero: none
    bool is_misplaced = false;
  };

  NodeChecker(const detail::TreeStorage& storage, const Rules& rules)
      : tree_(storage),
        rules_(rules),
        size_(static_cast<uint32_t>(storage.tags.size())),
        // Unlike a vector, this leaves alone the pages that other threads' nodes would use.
        roles_(static_cast<Role*>(std::calloc(size_, sizeof(Role)))) {
    if (!roles_) throw std::bad_alloc();
    roles_[storage.root.index] = rules.root_role;
  }

  // `unclaimed` is the end of the nodes that no checker has taken.
  Fault check_shares(std::atomic<int64_t>& unclaimed) {
    for (int64_t top = 0; (top = unclaimed.fetch_sub(kShare)) > 1;) {
      for (int64_t end = top; end > std::max<int64_t>(top - kShare, 1); end -= kBatch) {
        const Fault fault = check_batch(static_cast<uint32_t>(std::max<int64_t>(end - kBatch, 1)),
                                        static_cast<uint32_t>(end));
        if (fault.id != 0) return fault;
      }
    }
    return {};
  }

  // Checks the nodes whose parents this checker did not see.
  Fault check_orphans(const NodeChecker& other) const {
    const auto misplaced =
        std::ranges::find_if(orphans_, [&](uint32_t id) { return !fits(id, other.roles_[id]); });
    return {misplaced == orphans_.end() ? 0 : *misplaced, true};
  }

  uint64_t referenced() const { return referenced_; }

 private:
  static constexpr uint32_t kBatch = 512;
  static constexpr uint32_t kShare = 32 * kBatch;
  static constexpr uint32_t kShortList = 4;

  struct PendingList {
    uint32_t parent;
    uint32_t index;
    Role role;
    uint8_t least;
  };

  struct Free {
    void operator()(Role* roles) const { std::free(roles); }
  };

  bool fits(uint32_t id, Role role) const {
    return rules_.allows[role * 256U + static_cast<uint8_t>(tree_.tags[id])] != 0;
  }

  bool is_stored_text(uint32_t word, uint32_t shortest) const {
    const size_t index = word & ~detail::kStoredText;
    return word != index && index + 1 < tree_.extras.size() && tree_.extras[index + 1] >= shortest &&
           size_t{tree_.extras[index]} + tree_.extras[index + 1] <= tree_.strings.size();
  }

  Fault check_batch(uint32_t first, uint32_t end) {
    uint32_t id = check_nodes(first, end);
    if (id == 0) id = check_extras();
    if (id == 0) id = check_lists();
    if (id != 0) return {id};
    return {check_roles(first, end), true};
  }

  // All that follow return an invalid node or zero.
  [[gnu::noinline]] uint32_t check_roles(uint32_t first, uint32_t end) {
    const auto* tags = reinterpret_cast<const uint8_t*>(tree_.tags.data());
    const uint8_t* allows = rules_.allows.data();
    const Role* roles = roles_.get();
    uint8_t all_fit = 1;
#pragma GCC unroll 4
    for (size_t id = first; id < end; ++id) all_fit &= allows[roles[id] * 256U + tags[id]];
    for (uint32_t id = first; all_fit == 0 && id < end; ++id) {
      if (fits(id, roles_[id])) continue;
      if (roles_[id] != 0) return id;
      orphans_.push_back(id);
    }
    return 0;
  }

  // Each of the next steps checks what the one before has set aside. What they use is in locals, since a
  // store through `roles` could change anything else.
  [[gnu::noinline]] uint32_t check_nodes(uint32_t first, uint32_t end) {
    const Kind* tags = tree_.tags.data();
    const uint16_t* flags = tree_.flags.data();
    const Span* spans = tree_.spans.data();
    const detail::NodeData* data = tree_.data.data();
    const KindRule* rules = rules_.kinds.data();
    Role* roles = roles_.get();
    const size_t source_size = tree_.source.size();
    uint32_t* pending = with_extras_.data();
    uint64_t referenced = 0;
    const size_t next_batch = std::min(first, kBatch);  // this far down
    for (size_t id = first; id < end; ++id) {
      __builtin_prefetch(data + id - next_batch);
      __builtin_prefetch(spans + id - next_batch);
      const KindRule& rule = rules[static_cast<uint8_t>(tags[id])];
      const detail::NodeData words = data[id];
      const size_t left = words.first & rule.data_mask[0];
      const size_t right = words.second & rule.data_mask[1];
      const Span span = spans[id];
      const bool text_fits = size_t{words.first & rule.text_mask} + span.start <= source_size;
      if (span.start > span.end || span.end > source_size || left >= id || right >= id ||
          words.first < rule.data_least[0] || words.second < rule.data_least[1] ||
          (((flags[id] * kFlagCopies & rule.flag_mask) + rule.flag_bias) & kFlagFaults) != 0 ||
          (!text_fits && !is_stored_text(words.first, rule.least[0]))) [[unlikely]] {
        return static_cast<uint32_t>(id);
      }
      *pending = static_cast<uint32_t>(id);
      pending += rule.uses_extras;
      referenced += left + right;
      roles[left] = rule.role[0];
      roles[right] = rule.role[1];
    }
    referenced_ += referenced;
    with_extras_count_ = static_cast<size_t>(pending - with_extras_.data());
    return 0;
  }

  [[gnu::noinline]] uint32_t check_extras() {
    const Kind* tags = tree_.tags.data();
    const detail::NodeData* data = tree_.data.data();
    const uint32_t* extras = tree_.extras.data();
    const size_t extras_size = tree_.extras.size();
    const KindRule* rules = rules_.kinds.data();
    Role* roles = roles_.get();
    PendingList* pending = lists_.data();
    uint64_t referenced = 0;
    for (const uint32_t id : std::span(with_extras_).first(with_extras_count_)) {
      const KindRule& rule = rules[static_cast<uint8_t>(tags[id])];
      if (!rule.is_usual) {
        if (!check_unusual_extras(id, pending)) return id;
        continue;
      }
      const detail::NodeData words = data[id];
      const uint32_t wide_mask = 0 - rule.wide;
      const size_t rest = words.second & wide_mask;
      if (rest + rule.wide >= extras_size) return id;
      const uint32_t second = extras[rest] | (words.second & ~wide_mask);
      const uint32_t third = extras[rest + rule.wide];
      const uint32_t left = second & rule.rest_mask[0];
      const uint32_t right = third & rule.rest_mask[1];
      if (left >= id || right >= id || second < rule.rest_least[0] || third < rule.rest_least[1]) return id;
      const uint32_t list =
          (words.first & rule.list_mask[0]) | (second & rule.list_mask[1]) | (third & rule.list_mask[2]);
      *pending = {id, list, rule.role[rule.list_slot], rule.least[rule.list_slot]};
      pending += list != 0 ? 1 : 0;
      referenced += uint64_t{left} + right;
      roles[left] = rule.role[1];
      roles[right] = rule.role[2];
    }
    referenced_ += referenced;
    list_count_ = static_cast<size_t>(pending - lists_.data());
    return 0;
  }

  bool check_unusual_extras(uint32_t id, PendingList*& pending) {
    const Kind kind = tree_.tags[id];
    const KindRule& rule = rules_.kinds[static_cast<uint8_t>(kind)];
    const detail::Layout layout = detail::kLayouts[static_cast<uint8_t>(kind)];
    const detail::NodeData data = tree_.data[id];
    const bool is_wide = layout.words > 2;
    if (is_wide && size_t{data.second} + layout.words - 1 > tree_.extras.size()) return false;
    const uint32_t* rest = is_wide ? &tree_.extras[data.second] : &data.second;
    for (unsigned slot = 0; slot < layout.words; ++slot) {
      const uint32_t word = slot == 0 ? data.first : rest[slot - 1];
      if (word < rule.least[slot]) return false;
      if ((layout.lists >> slot & 1U) != 0) {
        *pending++ = {id, word, rule.role[slot], rule.least[slot]};
      } else if (is_wide && slot != 0) {
        if (word >= id) return false;
        roles_[word] = rule.role[slot];
        referenced_ += word;
      }
    }
    return !ast::Template::matches(kind) || (is_list(data.first) && alternates(items_of(data.first)));
  }

  [[gnu::noinline]] uint32_t check_lists() {
    const uint32_t* extras = tree_.extras.data();
    const size_t extras_size = tree_.extras.size();
    Role* roles = roles_.get();
    uint64_t referenced = 0;
    for (const PendingList list : std::span(lists_).first(list_count_)) {
      if (list.index >= extras_size) return list.parent;
      const uint32_t* items = extras + list.index;
      const uint32_t count = items[0];
      // Stopping early keeps the time linear when many nodes name one list.
      listed_ += count;
      if (count >= extras_size - list.index || count < list.least || listed_ > size_) return list.parent;
      if (count == 0) continue;
      // A short list takes as many steps as any other, by repeating its last item.
      const uint32_t steps = std::max(count, kShortList);
      for (uint32_t step = 1; step <= steps; ++step) {
        const uint32_t item = items[std::min(step, count)];
        if (item - 1 >= list.parent - 1) return list.parent;
        roles[item] = list.role;
        referenced += item & (0 - static_cast<uint32_t>(step <= count));
      }
    }
    referenced_ += referenced;
    return 0;
  }

  bool is_list(uint32_t index) const {
    return index < tree_.extras.size() && tree_.extras[index] < tree_.extras.size() - index;
  }
  std::span<const uint32_t> items_of(uint32_t list) const {
    return {&tree_.extras[list] + 1, tree_.extras[list]};
  }

  bool alternates(std::span<const uint32_t> parts) const {
    for (size_t i = 0; i < parts.size(); ++i) {
      if (parts[i] >= size_ || (tree_.tags[parts[i]] == Kind::TemplateElement) != (i % 2 == 0)) return false;
    }
    return parts.size() % 2 == 1;
  }

  const detail::TreeStorage& tree_;
  const Rules& rules_;
  uint32_t size_;
  std::unique_ptr<Role[], Free> roles_;  // NOLINT(modernize-avoid-c-arrays)
  std::vector<uint32_t> orphans_;
  uint64_t referenced_ = 0;  // the sum of the children's ids
  size_t listed_ = 0;
  std::array<uint32_t, kBatch + 1> with_extras_;
  size_t with_extras_count_ = 0;
  std::array<PendingList, kBatch * kMostLists + 1> lists_;
  size_t list_count_ = 0;
};

bool has_absent_node(const detail::TreeStorage& tree) {
  return !tree.tags.empty() && !tree.extras.empty() && tree.extras[0] == 0 && tree.tags[0] == Kind::None &&
         tree.flags[0] == 0 && tree.spans[0] == Span() && tree.data[0].first == 0 && tree.data[0].second == 0;
}

bool comments_are_ordered(const detail::TreeStorage& tree) {
  uint32_t end = 0;
  for (const auto [span, style] : tree.comments) {
    if (span.start < end || span.end < span.start || span.end > tree.source.size()) return false;
    if (style > Comment::Style::Html || span.size() < (style == Comment::Style::Block ? 4 : 2)) return false;
    end = span.end;
  }
  return true;
}

std::string describe(const detail::TreeStorage& tree, NodeChecker::Fault fault) {
  const std::string_view name = kind_name(tree.tags[fault.id]);
  const std::string node = "node " + std::to_string(fault.id);
  if (name.empty()) return node + " is of a kind that this release does not know";
  return node + " (" + std::string(name) + " at " + std::to_string(tree.spans[fault.id].start) + ") " +
         (fault.is_misplaced ? "cannot stand where it does" : "has an invalid field");
}

}  // namespace

std::optional<std::string> verify_storage(const detail::TreeStorage& storage) {
  constexpr size_t kWorthAThread = size_t{1} << 17;  // nodes
  static const Rules rules;
  const uint64_t size = storage.tags.size();
  if (!has_absent_node(storage)) return "the absent node is missing";
  if (!storage.root || storage.root.index >= size) return "there is no root";
  if (!comments_are_ordered(storage)) return "a comment is out of place";

  NodeChecker own(storage, rules);
  NodeChecker helper(storage, rules);
  std::atomic<int64_t> unclaimed = static_cast<int64_t>(size);
  auto helped =
      std::async(std::launch::deferred | (size >= kWorthAThread ? std::launch::async : std::launch{}),
                 [&] { return helper.check_shares(unclaimed); });
  NodeChecker::Fault fault = own.check_shares(unclaimed);
  if (const NodeChecker::Fault other = helped.get(); other.id > fault.id) fault = other;
  if (fault.id == 0) fault = own.check_orphans(helper);
  if (fault.id == 0) fault = helper.check_orphans(own);
  if (fault.id != 0) return describe(storage, fault);
  if (own.referenced() + helper.referenced() + storage.root.index != size * (size - 1) / 2)
    return "a node has two parents";
  return std::nullopt;
}

std::optional<std::string> verify_tree(const Tree& tree) {
  return verify_storage(compact_copy(tree).storage());
}

Tree compact_copy(const Tree& tree) {
  Tree copy;
  detail::TreeStorage& storage = copy.storage();
  storage.source = tree.source();
  storage.language = tree.language();
  storage.comments.append(tree.comments());
  storage.root = Factory(copy).deep_clone(tree.root());
  return copy;
}

}  // namespace silt
