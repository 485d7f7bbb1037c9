#include "silt/factory.h"

#include <algorithm>
#include <string>

#include "base/stack.h"

namespace silt {

namespace {

detail::Layout layout_of(Node node) { return detail::kLayouts[static_cast<uint8_t>(node.kind())]; }

bool is_list(detail::Layout layout, unsigned slot) { return (layout.lists >> slot & 1U) != 0; }
bool is_child(detail::Layout layout, unsigned slot) { return (layout.children >> slot & 1U) != 0; }
bool is_text(detail::Layout layout, unsigned slot) {
  return slot < layout.words && !is_list(layout, slot) && !is_child(layout, slot);
}

}  // namespace

TextRef Factory::text(std::string_view text) {
  // The text may be another node's, which growing the array would move.
  const std::string copy(text);
  const auto index = static_cast<uint32_t>(storage_->extras.size());
  storage_->extras.push_back(static_cast<uint32_t>(storage_->strings.size()));
  storage_->extras.push_back(static_cast<uint32_t>(copy.size()));
  storage_->strings.append(copy);
  return {index | detail::kStoredText};
}

Node Factory::grow_and_append(Kind kind, uint16_t flags, Span span, detail::NodeData data) {
  storage_->reserve_nodes(storage_->tags.size() + 1);
  return append(kind, flags, span, data);
}

Factory::Words Factory::words_of(Node node) {
  const unsigned count = layout_of(node).words;
  Words words = {};
  for (unsigned slot = 0; slot < count; ++slot) words[slot] = node.word(slot, count);
  return words;
}

Node Factory::add_like(Node node, const Words& words, uint16_t flags) {
  const unsigned count = layout_of(node).words;
  detail::NodeData data = {words[0], words[1]};
  if (count > 2) {
    data.second = static_cast<uint32_t>(storage_->extras.size());
    storage_->extras.append(std::span(words).subspan(1, std::min<size_t>(count, words.size()) - 1));
  }
  return append(node.kind(), flags, node.span(), data);
}

template <class Replace>
Factory::Words Factory::replace_children(Node node, const Replace& replace) {
  const detail::Layout layout = layout_of(node);
  Words words = words_of(node);
  for (unsigned slot = 0; slot < layout.words; ++slot) {
    uint32_t& word = words[slot];
    if (word != 0 && is_child(layout, slot)) word = NodeId(replace(node.child_at(word))).index;
    if (word == 0 || !is_list(layout, slot)) continue;
    const size_t base = pending_items_.size();
    bool changed = node.storage_ != storage_;
    for (const Node item : node.list_at(word)) {
      const NodeId replacement = replace(item);
      changed |= replacement != item.id();
      if (replacement) pending_items_.push_back(replacement);
    }
    if (changed) word = list(std::span(pending_items_).subspan(base)).index;
    pending_items_.truncate(base);
  }
  return words;
}

Node Factory::update_words(Node node, const Words& words, uint16_t flags) {
  assert(node.storage_ == storage_);
  const detail::Layout layout = layout_of(node);
  const Words old = words_of(node);
  flags |= node.flags() & detail::kParenthesizedFlag;
  bool same = flags == node.flags();
  for (unsigned slot = 0; same && slot < layout.words; ++slot) {
    if (words[slot] == old[slot]) continue;
    same = is_list(layout, slot)
               ? std::ranges::equal(node.list_at(words[slot]), node.list_at(old[slot]))
               : is_text(layout, slot) && node.text_at(words[slot]) == node.text_at(old[slot]);
  }
  if (same) return node;
  const Node updated = add_like(node, words, flags);
  if (hooks_ != nullptr) hooks_->on_update(updated, node);
  return updated;
}

Node Factory::update_children(Node node, const std::function<NodeId(Node)>& replace) {
  return update_words(node, replace_children(node, replace), node.flags());
}

Node Factory::clone(Node node) {
  if (!node) return {storage_, {}};
  assert(node.storage_ == storage_);
  const Node copy = add_like(node, words_of(node), node.flags());
  if (hooks_ != nullptr) hooks_->on_clone(copy, node);
  return copy;
}

Node Factory::deep_clone(Node node) {
  if (stack_is_low()) return on_new_stack([&] { return deep_clone(node); });
  if (!node) return {storage_, {}};
  Words words = replace_children(node, [this](Node child) { return deep_clone(child); });
  const bool is_foreign = node.storage_ != storage_;
  const bool has_other_source = node.storage_->source.data() != storage_->source.data();
  if (is_foreign && is_text(layout_of(node), 0) &&
      (has_other_source || (words[0] & detail::kStoredText) != 0)) {
    words[0] = text(node.text_at(words[0])).word;
  }
  const Node copy = add_like(node, words, node.flags());
  if (has_other_source) storage_->spans[copy.id().index] = {};
  if (hooks_ != nullptr) is_foreign ? hooks_->on_create(copy) : hooks_->on_clone(copy, node);
  return copy;
}

}  // namespace silt
