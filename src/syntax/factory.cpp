#include "silt/factory.h"

#include <string>

namespace silt {

TextRef Factory::text(std::string_view text) {
  // The text may be another node's, which growing the array would move.
  const std::string copy(text);
  const auto index = static_cast<uint32_t>(storage_->extras.size());
  storage_->extras.push_back(static_cast<uint32_t>(storage_->strings.size()));
  storage_->extras.push_back(static_cast<uint32_t>(copy.size()));
  storage_->strings.append(copy);
  return {index | detail::kStoredText};
}

}  // namespace silt
