// Three layouts of one tree. Each is built from the same list of nodes, children first, as a parser would.

#include <algorithm>
#include <array>
#include <stdexcept>

#include "bench.h"
#include "silt/arena.h"
#include "silt/visit.h"

namespace silt::bench {
namespace {

struct Step {
  Kind kind;
  Span span;
  uint32_t children;
};
using Script = std::vector<Step>;

constexpr Kind kCountedKind = Kind::BinaryExpression;

void script_binary_tree(uint32_t first, uint32_t leaves, Script& script) {
  if (leaves > 1) {
    script_binary_tree(first, leaves / 2, script);
    script_binary_tree(first + leaves / 2, leaves - leaves / 2, script);
  }
  script.push_back(
      {leaves > 1 ? kCountedKind : Kind::NumericLiteral, {first, first + leaves}, leaves > 1 ? 2U : 0U});
}

Script script_of_file(const char* path) {
  const SourceText source = read_source(path);
  const Tree tree = parse_source(source, path);
  Script script;
  const auto add = [&](Node node) {
    script.push_back({node.kind(), node.span(), 0});
    node.for_each_child([&](Node) { ++script.back().children; });
  };
  walk(
      tree.root(), [](Node) { return true; }, add);
  return script;
}

template <class Layout>
typename Layout::Handle build(Layout& layout, const Script& script) {
  std::vector<typename Layout::Handle> stack;
  for (const Step& step : script) {
    const auto node = layout.add(step, std::span(stack).last(step.children));
    stack.resize(stack.size() - step.children);
    stack.push_back(node);
  }
  return stack.back();
}

struct LinkedNode {
  Kind kind;
  uint16_t flags;
  Span span;
  LinkedNode* first_child;
  LinkedNode* next_sibling;
};

struct LinkedLayout {
  using Handle = LinkedNode*;

  static LinkedNode link(const Step& step, std::span<const Handle> children) {
    for (size_t i = 1; i < children.size(); ++i) children[i - 1]->next_sibling = children[i];
    return {step.kind, 0, step.span, children.empty() ? nullptr : children[0], nullptr};
  }
  template <class Measure>
  static size_t sum(const LinkedNode* node, Measure of) {
    size_t total = of(*node);
    for (const LinkedNode* child = node->first_child; child != nullptr; child = child->next_sibling)
      total += sum(child, of);
    return total;
  }
  static size_t total_span(Handle root) {
    return sum(root, [](const LinkedNode& node) { return node.span.size(); });
  }
};

class HeapLayout : public LinkedLayout {
 public:
  ~HeapLayout() { destroy(last_); }

  Handle add(const Step& step, std::span<const Handle> children) {
    return last_ = new LinkedNode(link(step, children));
  }
  size_t count() const {
    return sum(last_, [](const LinkedNode& node) { return node.kind == kCountedKind ? 1 : 0; });
  }

 private:
  static void destroy(LinkedNode* node) {
    while (node != nullptr) {
      destroy(node->first_child);
      delete std::exchange(node, node->next_sibling);
    }
  }

  LinkedNode* last_ = nullptr;
};

class ArenaLayout : public LinkedLayout {
 public:
  Handle add(const Step& step, std::span<const Handle> children) {
    return nodes_.create(link(step, children));
  }
  size_t count() {
    size_t total = 0;
    nodes_.for_each([&](const LinkedNode& node) { total += node.kind == kCountedKind ? 1 : 0; });
    return total;
  }

 private:
  TypedArena<LinkedNode> nodes_;
};

// The arrays of silt's tree. The flags hold the number of children in `data`, or say that they are a list.
class ArraysLayout {
 public:
  using Handle = uint32_t;

  Handle add(const Step& step, std::span<const Handle> children) {
    Words words = {static_cast<uint32_t>(extras_.size()), step.children};
    if (step.children >= kList) {
      extras_.append(children);
    } else {
      std::ranges::copy(children, words.begin());
    }
    tags_.push_back(step.kind);
    flags_.push_back(static_cast<uint16_t>(std::min(step.children, kList)));
    spans_.push_back(step.span);
    data_.push_back(words);
    return static_cast<Handle>(tags_.size() - 1);
  }
  size_t total_span(Handle node) const {
    const Words& words = data_[node];
    size_t total = spans_[node].size();
    const auto children = flags_[node] == kList ? std::span(extras_.data() + words[0], words[1])
                                                : std::span(words.data(), flags_[node]);
    for (const Handle child : children) total += total_span(child);
    return total;
  }
  size_t count() const { return static_cast<size_t>(std::ranges::count(tags_, kCountedKind)); }

 private:
  using Words = std::array<uint32_t, 2>;
  static constexpr uint32_t kList = 3;

  FlatArray<Kind> tags_;
  FlatArray<uint16_t> flags_;
  FlatArray<Span> spans_;
  FlatArray<Words> data_;
  FlatArray<uint32_t> extras_;
};

// Reports building, walking and counting, and returns what the last two found.
template <class Layout>
std::pair<size_t, size_t> measure_layout(std::string_view name, const Script& script) {
  const auto build_and_free = [&] {
    Layout layout;
    build(layout, script);
    note_bytes_held();
    return script.size();
  };
  report(name, measure(build_and_free));
  Layout layout;
  const auto root = build(layout, script);
  const Sample walking = measure([&] { return layout.total_span(root); });
  const Sample counting = measure([&] { return layout.count(); });
  report(name, walking);
  report(name, counting);
  return {walking.items, counting.items};
}

}  // namespace

void compare_layouts(const char* path) {
  constexpr uint32_t kLeaves = 50'001;
  Script script = path != nullptr ? script_of_file(path) : Script();
  if (path == nullptr) script_binary_tree(0, kLeaves, script);
  const auto found = measure_layout<HeapLayout>("one allocation a node", script);
  if (measure_layout<ArenaLayout>("`TypedArena`", script) != found ||
      measure_layout<ArraysLayout>("struct of arrays", script) != found) {
    throw std::runtime_error("The layouts do not hold the same tree.");
  }
}

}  // namespace silt::bench
