#include "plugins/edits.h"

#include <algorithm>
#include <cassert>

namespace silt::plugins {

void Edits::replace(Span span, std::string text) {
  if (source_.substr(span.start, span.size()) != text) edits_.push_back({span, std::move(text)});
}

std::optional<std::string> Edits::apply() {
  if (edits_.empty()) return std::nullopt;
  std::ranges::stable_sort(edits_, {},
                           [](const Edit& edit) { return std::pair(edit.span.start, edit.span.end); });
  std::string result;
  result.reserve(source_.size());
  uint32_t done = 0;
  for (const Edit& edit : edits_) {
    assert(edit.span.start >= done);
    result.append(source_.substr(done, edit.span.start - done)).append(edit.text);
    done = edit.span.end;
  }
  result.append(source_.substr(done));
  return result == source_ ? std::nullopt : std::optional(std::move(result));
}

}  // namespace silt::plugins
