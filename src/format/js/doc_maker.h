#pragma once

#include "silt/doc.h"

namespace silt::js {

using doc::Doc;
using doc::GroupId;
using doc::kBreakParent;
using doc::kEmpty;
using doc::kHardLine;
using doc::kLine;
using doc::kLiteralLine;
using doc::kSoftLine;
using doc::Parts;

// The most used operations of a doc::Builder that belongs to someone else, so that rules read `p.group(...)`.
class DocMaker {
 public:
  doc::Builder& docs() const { return *docs_; }

  Doc text(std::string_view text) { return docs_->text(text); }
  Doc padded_text(std::string_view text) { return docs_->padded_text(text); }
  Doc padded_ascii(std::string_view text) { return docs_->padded_ascii(text); }

  template <class... Items>
  [[gnu::always_inline]] Doc concat(const Items&... items) {
    return docs_->concat(items...);
  }
  template <class... Items>
  [[gnu::always_inline]] Doc group(const Items&... items) {
    return docs_->group(items...);
  }
  template <class... Items>
  [[gnu::always_inline]] Doc broken_group(const Items&... items) {
    return docs_->broken_group(items...);
  }
  template <class... Items>
  [[gnu::always_inline]] Doc group_broken_if(bool broken, const Items&... items) {
    return docs_->group_broken_if(broken, items...);
  }
  template <class... Items>
  [[gnu::always_inline]] Doc named_group(GroupId id, bool broken, const Items&... items) {
    return docs_->named_group(id, broken, items...);
  }
  template <class... Items>
  [[gnu::always_inline]] Doc indent(const Items&... items) {
    return docs_->indent(items...);
  }
  template <class Broken, class Flat = Doc>
  [[gnu::always_inline]] Doc if_break(const Broken& broken, const Flat& flat = {}, GroupId id = {}) {
    return docs_->if_break(broken, flat, id);
  }
  template <class Item>
  Doc when(bool condition, const Item& item) {
    return condition ? concat(item) : kEmpty;
  }

  GroupId group_id() { return docs_->group_id(); }
  Doc indent_if_break(GroupId id, Doc contents) { return docs_->indent_if_break(id, contents); }
  Doc align(uint32_t spaces, Doc contents) { return docs_->align(spaces, contents); }
  Doc dedent(Doc contents) { return docs_->dedent(contents); }
  Doc choice(std::initializer_list<Doc> states) { return docs_->choice(states); }
  Doc fill(std::span<const Doc> parts) { return docs_->fill(parts); }
  Doc line_suffix(Doc contents) { return docs_->line_suffix(contents); }
  Doc sequence(std::span<const Doc> parts) { return docs_->sequence(parts); }
  Doc flattened(Doc doc) { return docs_->flattened(doc); }

  bool will_break(Doc doc) const { return docs_->will_break(doc); }
  bool can_break(Doc doc) const { return docs_->can_break(doc); }
  bool is_text(Doc doc) const { return docs_->is_text(doc); }
  uint32_t flat_width(Doc doc) const { return docs_->flat_width(doc); }

  // On its own indented lines if it does not fit.
  Doc soft_block(Doc contents) { return group(indent(kSoftLine, contents), kSoftLine); }
  Doc parenthesized_if_broken(Doc contents) {
    return concat(if_break("("), indent(kSoftLine, contents), kSoftLine, if_break(")"));
  }

 protected:
  void build_in(doc::Builder& docs) { docs_ = &docs; }

 private:
  doc::Builder* docs_ = nullptr;
};

}  // namespace silt::js
