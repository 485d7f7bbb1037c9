#include "workspace/files/discovery.h"

#include <algorithm>
#include <deque>
#include <map>
#include <memory_resource>
#include <unordered_set>

#include "platform/path.h"
#include "platform/replace_file.h"
#include "workspace/files/ignore_rules.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

using platform::FileType;

bool is_skipped_name(std::string_view name, bool with_node_modules) {
  if (!name.starts_with('.')) return name == "node_modules" && !with_node_modules;
  return name == ".git" || name == ".hg" || name == ".jj" || name == ".sl" || name == ".svn" ||
         name.ends_with(platform::kTemporarySuffix);
}

// Splits off the folders before the first wildcard.
std::string_view take_plain_folders(std::string_view& pattern) {
  size_t size = 0;
  for (size_t slash = pattern.find('/');
       slash != std::string_view::npos && !has_wildcards(pattern.substr(0, slash));
       slash = pattern.find('/', size)) {
    size = slash + 1;
  }
  const std::string_view folders = pattern.substr(0, size);
  pattern.remove_prefix(size);
  return folders;
}

// The patterns that a glob on the command line stands for. `**.js`, with nothing but extensions after the
// stars, means `**/*.js`.
std::vector<std::string> alternatives_of(std::string_view glob) {
  const auto is_of_extension = [](char c) {
    return c == '.' || c == '_' || is_digit(c) || (to_lowercase(c) >= 'a' && to_lowercase(c) <= 'z');
  };
  std::vector<std::string> alternatives = expand_braces(platform::with_slashes(glob));
  for (std::string& each : alternatives) {
    while (each.starts_with("./")) each.erase(0, 2);
    if (each.starts_with("**.") && std::all_of(each.begin() + 2, each.end(), is_of_extension))
      each.insert(2, "/*");
  }
  return alternatives;
}

// `!src/gen` and `!src/gen/**` leave out a folder with all that is in it, but `!src/*` only the files in
// `src`.
bool may_negate_folder(std::string_view pattern) {
  return pattern.ends_with("/**") || !has_wildcards(platform::file_name(pattern));
}

struct Walk {
  std::string path;  // absolute; it grows and shrinks with the walk
  size_t base_size;  // the part of `path` before what the glob matches
  const Glob* glob;
  // Look inside ignored folders, and only to learn whether anything matches.
  bool probing = false;
  bool matched = false;
  bool passed_over_folder = false;
};

class FileFinder {
 public:
  FileFinder(const Search& search, const Selection& selection, const FileListener& listener,
             const FolderListener& folder_listener)
      : search_(search), selection_(selection), listener_(listener), folder_listener_(folder_listener) {}

  void find();

 private:
  struct Negation {
    Glob glob;
    bool takes_folders;
  };

  void add_negation(std::string_view glob);
  void expand(std::string_view pattern);
  bool expand_glob(std::string_view pattern);
  bool walk_from(std::string folder, const Glob* glob);
  void walk_folder(Walk& walk, size_t depth, bool ignored);
  void report(std::string_view absolute, FoundFile::Origin origin, bool ignored);
  void report_unmatched(std::string_view message, std::string_view pattern);
  bool is_skipped(std::string_view absolute) const {
    return is_in_skipped_folder(search_.folder, absolute, search_.with_node_modules);
  }
  bool is_negated(std::string_view absolute, FileType type);

  const Search& search_;
  const Selection& selection_;
  const FileListener& listener_;
  const FolderListener& folder_listener_;
  std::vector<Negation> negations_;

  bool matched_or_failed_ = false;
  bool may_repeat_ = false;
  bool is_stopped_ = false;
  std::pmr::monotonic_buffer_resource paths_;
  std::pmr::unordered_set<std::string_view> reported_{&paths_};
  std::deque<platform::FolderListing> listings_;  // one for each depth
  std::string scratch_;
};

void FileFinder::find() {
  std::vector<std::string_view> positive;
  for (const std::string_view pattern : selection_.patterns) {
    if (pattern.starts_with('!') &&
        !platform::link_status_of(platform::resolve(search_.folder, pattern).c_str())) {
      add_negation(pattern.substr(1));
    } else {
      positive.push_back(pattern);
    }
  }
  may_repeat_ = positive.size() > 1;
  for (const std::string_view pattern : positive) expand(pattern);

  if (matched_or_failed_ || !selection_.error_on_unmatched) return;
  std::string message = "No matching files. Patterns:";
  for (const std::string_view pattern : selection_.patterns) append(message, ' ', pattern);
  listener_.error(message);
}

void FileFinder::add_negation(std::string_view glob) {
  for (std::string& pattern : alternatives_of(glob)) {
    if (platform::is_absolute(pattern))
      pattern = platform::relative(search_.folder, platform::resolve(search_.folder, pattern));
    negations_.push_back({Glob(std::vector{pattern}), may_negate_folder(pattern)});
  }
}

void FileFinder::expand(std::string_view pattern) {
  const std::string path = platform::resolve(search_.folder, pattern);
  if (is_stopped_ || is_skipped(path)) return;
  const std::optional<platform::FileStatus> status = platform::link_status_of(path.c_str());
  if (!status) {
    if (!expand_glob(pattern)) report_unmatched("No files matching the pattern were found: \"%\".", pattern);
  } else if (status->type == FileType::Folder) {
    if (!walk_from(path, nullptr))
      report_unmatched("No supported files were found in the directory: \"%\".", pattern);
  } else if (status->type == FileType::Link) {
    report_unmatched("Explicitly specified pattern \"%\" is a symbolic link.", pattern);
  } else if (status->type != FileType::File) {
    report_unmatched("Explicitly specified pattern \"%\" is neither a file nor a directory.", pattern);
  } else if (is_negated(path, FileType::File)) {
    report_unmatched("Explicitly specified file was ignored due to negative glob patterns: \"%\".", pattern);
  } else {
    report(path, FoundFile::Origin::Named, search_.ignore_rules.ignores(path, false));
  }
  matched_or_failed_ = true;
}

bool FileFinder::expand_glob(std::string_view pattern) {
  // Alternatives that start from one folder share a walk.
  std::map<std::string, std::vector<std::string>> by_folder;
  for (const std::string& alternative : alternatives_of(pattern)) {
    std::string_view rest = alternative;
    const std::string folder = platform::resolve(search_.folder, take_plain_folders(rest));
    by_folder[folder].emplace_back(rest);
  }
  may_repeat_ |= by_folder.size() > 1;
  bool matched = false;
  for (const auto& [folder, alternatives] : by_folder) {
    const Glob glob(alternatives);
    if (!is_skipped(folder) && platform::has_type(folder, FileType::Folder)) {
      matched |= walk_from(folder, &glob);
    }
  }
  return matched;
}

bool FileFinder::walk_from(std::string folder, const Glob* glob) {
  const bool ignored = search_.ignore_rules.ignores(folder, true);
  const size_t base_size = folder.size() + (platform::is_root(folder) ? 0 : 1);
  Walk walk = {std::move(folder), base_size, glob};
  walk_folder(walk, 0, ignored);
  if (!walk.matched && walk.passed_over_folder) {
    walk.probing = true;
    walk_folder(walk, 0, ignored);
  }
  return walk.matched;
}

void FileFinder::walk_folder(Walk& walk, size_t depth, bool ignored) {
  if (ignored && !selection_.with_ignored && !walk.probing) {
    walk.passed_over_folder = true;
    return;
  }
  platform::FolderListing& listing = depth < listings_.size() ? listings_[depth] : listings_.emplace_back();
  if (const std::error_code error = listing.read(walk.path.c_str())) {
    if (!walk.probing)
      listener_.error(concat("Unable to read directory \"", walk.path, "\":\n", error.message()));
    return;
  }
  if (!walk.probing) folder_listener_(walk.path, listing);

  const size_t folder_size = walk.path.size();
  for (const auto& [name, type] : listing.entries()) {
    if (is_stopped_ || (walk.probing && walk.matched)) break;
    if (type == FileType::Link || type == FileType::Other) continue;
    if (is_skipped_name(name, search_.with_node_modules)) continue;
    walk.path.resize(folder_size);
    platform::push_name(walk.path, name);
    if (is_negated(walk.path, type)) continue;
    const std::string_view below_base = std::string_view(walk.path).substr(walk.base_size);
    if (type == FileType::Folder) {
      if (walk.glob != nullptr && !walk.glob->may_match_after(scratch_.assign(below_base) += '/')) continue;
      walk_folder(walk, depth + 1, ignored || search_.ignore_rules.ignores_entry(walk.path, true));
    } else if (walk.glob == nullptr || walk.glob->matches(below_base)) {
      walk.matched = true;
      report(walk.path, walk.glob != nullptr ? FoundFile::Origin::Glob : FoundFile::Origin::Folder,
             ignored || search_.ignore_rules.ignores_entry(walk.path, false));
    }
  }
  walk.path.resize(folder_size);
}

void FileFinder::report(std::string_view absolute, FoundFile::Origin origin, bool ignored) {
  if (ignored && !selection_.with_ignored) return;
  const std::string_view path = platform::relative(search_.folder, absolute, scratch_);
  if (may_repeat_ && !reported_.insert(keep(paths_, path)).second) return;
  is_stopped_ = !listener_.file({path, absolute, origin, ignored});
}

void FileFinder::report_unmatched(std::string_view message, std::string_view pattern) {
  if (selection_.error_on_unmatched)
    listener_.error(std::string(message).replace(message.find('%'), 1, pattern));
}

bool FileFinder::is_negated(std::string_view absolute, FileType type) {
  if (negations_.empty()) return false;
  const std::string_view way = platform::relative(search_.folder, absolute, scratch_);
  return std::ranges::any_of(negations_, [&](const Negation& negation) {
    return (type == FileType::File || negation.takes_folders) && negation.glob.matches(way);
  });
}

}  // namespace

void find_files(const Search& search, const Selection& selection, const FileListener& listener,
                const FolderListener& folder_listener) {
  FileFinder(search, selection, listener, folder_listener).find();
}

bool is_in_skipped_folder(std::string_view from, std::string_view path, bool with_node_modules) {
  std::string storage;
  for (std::string_view way = platform::relative(from, path, storage); !way.empty();) {
    if (is_skipped_name(take_until(way, '/'), with_node_modules)) return true;
  }
  return false;
}

}  // namespace silt::workspace
