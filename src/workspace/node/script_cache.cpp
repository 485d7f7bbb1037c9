// An entry is one file: the digest of the rest, then {"inputs": [{"kind", "name", "state"}], "value"} as
// JSON.

#include "workspace/node/script_cache.h"

#include <algorithm>

#include "platform/environment.h"
#include "platform/path.h"
#include "workspace/files/read_text.h"
#include "workspace/files/stamp.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

// A "file" may be a folder, of which only the existence counts. Of a "listing", the entries count too.
bool is_path(const Value& input) { return input["kind"].text == "file" || input["kind"].text == "listing"; }

bool needs_stamp(const Value& input, const platform::FileStatus& status) {
  return status.type != platform::FileType::Folder || input["kind"].text == "listing";
}

// Whether a path is still as the script saw it, so that its present state may stand for that.
bool is_as_it_was_read(const Value& input, platform::FileTime start) {
  const std::optional<platform::FileStatus> status = platform::status_of(input["name"].text.c_str());
  if (status.has_value() != (input["exists"].number != 0)) return false;
  if (!status || !needs_stamp(input, *status)) return true;
  return status->type != platform::FileType::Other && had_settled(*status, start);
}

}  // namespace

std::string ScriptCache::path_of(Digest key) const {
  return platform::resolve(*store_, key.then(SILT_VERSION).hex());
}

std::optional<std::string> ScriptCache::state_of(const Value& input) const {
  const std::string& kind = input["kind"].text;
  const std::string& name = input["name"].text;
  if (kind == "folder") return folder_;
  if (kind == "runtime") return find_runtime();
  if (kind == "variable") {
    // It may be a secret.
    const std::optional<std::string> value = platform::environment_variable(name);
    return value ? std::optional(Digest::of(*value).hex()) : std::nullopt;
  }
  const std::optional<platform::FileStatus> status = platform::status_of(name.c_str());
  if (!status) return std::nullopt;
  // A link that leads to another folder now has another identity.
  return needs_stamp(input, *status) ? stamp_of(*status).hex() : std::to_string(status->identity);
}

std::optional<Value> ScriptCache::find(Digest key) {
  SourceText file;
  if (!store_ || read_file(path_of(key).c_str(), file)) return std::nullopt;
  std::string_view json = file.view();
  const std::string_view checksum = take_until(json, '\n');
  if (checksum != Digest::of(json).hex()) return std::nullopt;
  const Value entry = read_json(path_of(key), SourceText(json));
  for (const Value& input : entry["inputs"].items) {
    if (state_of(input).value_or("") != input["state"].text) return std::nullopt;
  }
  note_files(entry["inputs"]);
  Value value = entry["value"];
  value.key.clear();
  return value;
}

void ScriptCache::keep(Digest key, const Value& value, const NodeProcess& maker) {
  const Value& reads = maker.reads();
  if (reads["complete"].number == 0) {
    const std::lock_guard lock(mutex_);
    has_untracked_value_ = true;
    return;
  }
  note_files(reads["inputs"]);
  if (!store_) return;
  const platform::FileTime start(std::chrono::milliseconds(static_cast<int64_t>(reads["start"].number)));
  Value inputs = Value::of_array();
  for (const Value& input : reads["inputs"].items) {
    // In this order, a change between the two looks is noticed.
    const std::string state = state_of(input).value_or("");
    if (is_path(input) && !is_as_it_was_read(input, start)) return;
    inputs.items.push_back(Value::of_object(
        {{"kind", input["kind"]}, {"name", input["name"]}, {"state", Value::of_string(state)}}));
  }
  const std::string json = to_json(Value::of_object({{"inputs", inputs}, {"value", value}}));
  platform::publish_file(path_of(key), concat(Digest::of(json).hex(), '\n', json));
}

void ScriptCache::note_files(const Value& inputs) {
  const std::lock_guard lock(mutex_);
  for (const Value& input : inputs.items) {
    if (is_path(input)) files_.insert(platform::resolve(folder_, input["name"].text));
  }
}

bool ScriptCache::depends_on(std::string_view path) const {
  const std::lock_guard lock(mutex_);
  // An input may be a folder that was listed, or one that did not exist.
  return has_untracked_value_ || std::ranges::any_of(files_, [&](const std::string& file) {
           return platform::is_within(path, file) || file == platform::parent_folder(path);
         });
}

}  // namespace silt::workspace
