#include "format/js/comparison.h"

#include "format/js/drafts.h"

namespace silt::js {

Doc Comparison::expand(uint32_t token, uint32_t index) {
  // While a DirectWriter is at work, it may yet take back what has been printed.
  if (index >= static_cast<uint32_t>(DraftOf::Node) || printer_.direct_depth != 0)
    return inner_.expand(token, index);
  if (!has_found_difference_) compare_finished_lines();
  return has_found_difference_ ? kEmpty : inner_.expand(token, index);
}

void Comparison::compare_finished_lines() {
  constexpr size_t kWorthComparing = 1024;
  const std::string_view printed = printer_.composer->engine().text();
  if (printed.size() < compared_ + kWorthComparing) return;
  const std::string_view lines = printed.substr(compared_, printed.rfind('\n') + 1 - compared_);
  const Trivia& source = printer_.trivia();
  has_found_difference_ = !source.slice(static_cast<uint32_t>(compared_), source.size()).starts_with(lines);
  compared_ += lines.size();
}

}  // namespace silt::js
