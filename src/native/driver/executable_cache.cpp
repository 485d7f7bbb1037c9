// An entry is one file: the key, a zero byte and the executable. Its time is that of its last use.

#include "native/driver/executable_cache.h"

#include <map>
#include <string>

#include "platform/file.h"

namespace silt::native {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostEntries = 32;

fs::path folder_in(const fs::path& cache) { return cache / "run"; }

std::string entry_for(const fs::path& cache, std::string_view key) {
  return (folder_in(cache) / std::to_string(std::hash<std::string_view>()(key))).generic_string();
}

void drop_oldest(const fs::path& folder) {
  std::error_code error;
  std::multimap<fs::file_time_type, fs::path> entries;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
    entries.emplace(entry->last_write_time(error), entry->path());
  for (; entries.size() > kMostEntries; entries.erase(entries.begin()))
    fs::remove(entries.begin()->second, error);
}

}  // namespace

bool copy_cached_executable(const fs::path& cache, std::string_view key, const fs::path& to) {
  const std::string path = entry_for(cache, key);
  platform::MappedFile entry;
  if (platform::map_file(path.c_str(), entry) || entry.bytes.substr(0, entry.bytes.find('\0')) != key ||
      entry.bytes.size() <= key.size() ||
      platform::write_file(to.string().c_str(), entry.bytes.substr(key.size() + 1)))
    return false;
  std::error_code error;
  fs::last_write_time(path, fs::file_time_type::clock::now(), error);
  fs::permissions(to, fs::perms::owner_all, error);
  return !error;
}

void keep_executable(const fs::path& cache, std::string_view key, const fs::path& program) {
  platform::MappedFile made;
  if (platform::map_file(program.string().c_str(), made)) return;
  if (!platform::publish_file(entry_for(cache, key), (std::string(key) + '\0').append(made.bytes)))
    drop_oldest(folder_in(cache));
}

}  // namespace silt::native
