#include "platform/folder_listing.h"

#include <algorithm>

namespace silt::platform {

std::error_code FolderListing::read(const char* path) {
  names_.clear();
  entries_.clear();
  if (const std::error_code error = add_entries(path)) {
    entries_.clear();
    return error;
  }
  const char* name = names_.data();
  for (Entry& entry : entries_) {
    entry.name = name;
    name += entry.name.size() + 1;
  }
  std::ranges::sort(entries_, {}, &Entry::name);
  return {};
}

bool FolderListing::may_contain(std::string_view name) const {
  const auto lowercase = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    return std::ranges::equal(entry.name, name, {}, lowercase, lowercase);
  });
}

void FolderListing::add(std::string_view name, FileType type) {
  if (name == "." || name == "..") return;
  names_.append(name).push_back('\0');
  entries_.push_back({{}, type});
}

}  // namespace silt::platform
