#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "workspace/digest.h"
#include "workspace/node/node_process.h"

namespace silt::workspace {

// Values that came from Node.js, kept on disk with all that was read to make them. An entry is given back
// only while none of that has changed. Failing to read or write the cache is never an error. Thread-safe.
class ScriptCache {
 public:
  // Without a `store`, which is a folder, nothing is kept. Scripts run in `folder`.
  ScriptCache(std::optional<std::string> store, std::string folder)
      : store_(std::move(store)), folder_(std::move(folder)) {}

  std::optional<Value> find(Digest key);
  // Keeps a value that was made by the tasks of a tracking process, unless they read what cannot be tracked.
  void keep(Digest key, const Value& value, const NodeProcess& maker);

  // Whether a value that has passed through here may depend on a file, or on anything in a folder.
  bool depends_on(std::string_view path) const;

 private:
  std::string path_of(Digest key) const;
  std::optional<std::string> state_of(const Value& input) const;
  void note_files(const Value& inputs);

  std::optional<std::string> store_;
  std::string folder_;
  mutable std::mutex mutex_;
  std::set<std::string> files_;
  bool has_untracked_value_ = false;
};

}  // namespace silt::workspace
