#include "syntax/relocate.h"

#include <algorithm>

namespace silt {

Tree relocate(const Tree& tree, std::string_view source, std::span<const uint32_t> removed) {
  const detail::TreeStorage& from = tree.storage();
  Tree copy;
  detail::TreeStorage& to = copy.storage();
  const auto assign = [](auto& target, const auto& items) {
    target.clear();
    target.append(items);
  };
  assign(to.tags, from.tags);
  assign(to.flags, from.flags);
  assign(to.spans, from.spans);
  assign(to.data, from.data);
  assign(to.extras, from.extras);
  assign(to.strings, from.strings);
  assign(to.comments, from.comments);
  assign(to.origins, from.origins);
  to.source = source;
  to.root = from.root;
  to.parsed_root = from.parsed_root;
  to.language = from.language;

  const auto moved = [&](uint32_t offset) {
    return offset - static_cast<uint32_t>(std::ranges::lower_bound(removed, offset) - removed.begin());
  };
  for (uint32_t id = 1; id < tree.size(); ++id) {
    const Span span = from.spans[id];
    to.spans[id] = {moved(span.start), moved(span.end)};
    const detail::Layout layout = detail::kLayouts[static_cast<uint8_t>(from.tags[id])];
    const bool has_text = layout.words > 0 && ((layout.children | layout.lists) & 1U) == 0;
    uint32_t& length = to.data[id].first;
    if (has_text && (length & detail::kStoredText) == 0)
      length = moved(span.start + length) - moved(span.start);
  }
  for (Comment& comment : to.comments) comment.span = {moved(comment.span.start), moved(comment.span.end)};
  return copy;
}

}  // namespace silt
