#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include "platform/file.h"
#include "workspace/digest.h"
#include "workspace/problem.h"

namespace silt::workspace {

// Remembers from run to run which files are formatted, for `--cache`. A damaged cache counts as empty.
// Thread-safe, and several processes may share the file.
//
// `recipe` stands for all but the file that its formatted text depends on.
class ResultCache {
 public:
  enum class Strategy : uint8_t { Metadata, Content };

  // Prettier's place for the project around an absolute folder. Nothing if there is no place at all.
  static std::optional<std::string> default_location(std::string_view folder);
  // Whether an absolute path is free, or holds a cache of silt's or Prettier's, so that it may be replaced.
  static bool may_be_at(const std::string& location);

  ResultCache(std::string location, Strategy strategy);

  // These two tell whether a file is known to be formatted. The first does not need its text.
  bool knows_by_metadata(const char* path, Digest recipe) const;
  bool knows_by_content(std::string_view path, Digest recipe, std::string_view text) const;

  // Notes that formatting leaves `text` as it is. `status` is the file's when it was read, if it was.
  void record(std::string_view path, Digest recipe, std::string_view text,
              const platform::FileStatus* status);
  // Adds what was recorded to the file as it is now.
  std::error_code save();

 private:
  // From the digest of a path to that of the file's state.
  using Entries = std::unordered_map<uint64_t, Digest>;

  Entries load() const;
  bool has(std::string_view path, Digest state) const;

  std::string location_;
  Strategy strategy_;
  platform::FileTime start_ = std::chrono::system_clock::now();
  const Entries known_;
  std::mutex mutex_;
  Entries recorded_;
};

}  // namespace silt::workspace
