// The file is JSON that Prettier, which keeps its cache in the same place, reads as an empty cache:
//   [[],"silt-cache CHECKSUM ENTRIES"]
// An entry is three words of 64 bits in hexadecimal: the path's digest, and the two halves of the state's.

#include "workspace/result_cache.h"

#include <array>
#include <charconv>

#include "platform/path.h"
#include "workspace/files/read_text.h"
#include "workspace/files/stamp.h"
#include "workspace/settings.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

constexpr std::string_view kOpening = "[[],\"silt-cache ";
constexpr size_t kWordSize = 16;
constexpr size_t kEntrySize = 3 * kWordSize;
// Entries of deleted files stay until there are this many in all.
constexpr size_t kMostEntries = 500'000;

uint64_t take_word(std::string_view& text) {
  uint64_t word = 0;
  std::from_chars(text.data(), text.data() + kWordSize, word, 16);
  text.remove_prefix(kWordSize);
  return word;
}

Digest content_state(Digest recipe, std::string_view text) { return recipe.then(text); }
Digest metadata_state(Digest recipe, const platform::FileStatus& status) {
  return stamp_of(status).then(recipe.hex());
}

}  // namespace

std::optional<std::string> ResultCache::default_location(std::string_view folder) {
  for (std::string_view at = folder;; at = platform::parent_folder(at)) {
    if (platform::has_type(platform::resolve(at, "package.json"), platform::FileType::File)) {
      return platform::resolve(at, "node_modules/.cache/prettier/.prettier-cache");
    }
    if (platform::is_root(at)) break;
  }
  const std::optional<std::string> own = default_cache_folder();
  return own ? std::optional(platform::resolve(*own, "results-" + Digest::of(folder).hex())) : std::nullopt;
}

bool ResultCache::may_be_at(const std::string& location) {
  const std::optional<platform::FileStatus> status = platform::status_of(location.c_str());
  if (!status) return true;
  if (status->type != platform::FileType::File) return false;
  std::array<char, 64> room;
  const std::string_view start = platform::peek_file(location.c_str(), room);
  const bool is_prettiers =
      start.starts_with("[[\"1\"") || start.starts_with("[{\"/") || start == "[[]]" || start == "[{}]";
  return is_prettiers || kOpening.starts_with(start) || start.find("\"silt-cache ") != std::string_view::npos;
}

ResultCache::ResultCache(std::string location, Strategy strategy)
    : location_(std::move(location)), strategy_(strategy), known_(load()) {}

ResultCache::Entries ResultCache::load() const {
  SourceText file;
  if (read_file(location_.c_str(), file) || !file.view().starts_with(kOpening)) return {};
  std::string_view rest = file.view().substr(kOpening.size());
  const std::string_view checksum = take_until(rest, ' ');
  std::string_view words = take_until(rest, '"');
  if (checksum != Digest::of(words).hex()) return {};
  Entries entries(words.size() / kEntrySize);
  while (words.size() >= kEntrySize) {
    Digest& state = entries[take_word(words)];
    state.high = take_word(words);
    state.low = take_word(words);
  }
  return entries;
}

bool ResultCache::has(std::string_view path, Digest state) const {
  const auto found = known_.find(Digest::of(path).low);
  return found != known_.end() && found->second == state;
}

bool ResultCache::knows_by_metadata(const char* path, Digest recipe) const {
  if (strategy_ != Strategy::Metadata) return false;
  const std::optional<platform::FileStatus> status = platform::status_of(path);
  return status && has(path, metadata_state(recipe, *status));
}

bool ResultCache::knows_by_content(std::string_view path, Digest recipe, std::string_view text) const {
  return has(path, content_state(recipe, text));
}

void ResultCache::record(std::string_view path, Digest recipe, std::string_view text,
                         const platform::FileStatus* status) {
  // A file that has only just changed is known by its content until a later run.
  const bool by_metadata =
      strategy_ == Strategy::Metadata && status != nullptr && had_settled(*status, start_);
  const Digest state = by_metadata ? metadata_state(recipe, *status) : content_state(recipe, text);
  if (has(path, state)) return;
  const std::lock_guard lock(mutex_);
  recorded_[Digest::of(path).low] = state;
}

std::error_code ResultCache::save() {
  const std::lock_guard lock(mutex_);
  if (recorded_.empty() && platform::status_of(location_.c_str())) return {};
  Entries earlier = load();
  if (earlier.size() < kMostEntries) recorded_.merge(earlier);
  std::string words;
  for (const auto& [path, state] : recorded_)
    append(words, Digest{path}.hex().substr(kWordSize), state.hex());
  recorded_.clear();
  return platform::publish_file(location_, concat(kOpening, Digest::of(words).hex(), ' ', words, "\"]\n"));
}

}  // namespace silt::workspace
