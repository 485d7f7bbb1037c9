#include "project/discovery.h"

#include <algorithm>
#include <map>

#include "project/atomic_write.h"
#include "project/path.h"
#include "project/settings_file.h"
#include "project/text.h"

namespace silt::project {
namespace {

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

}  // namespace

struct FileFinder::Walk {
  std::string path;  // absolute; it grows and shrinks with the walk
  size_t base_size;  // the part of `path` before what the glob matches
  const Glob* glob;
  // Look inside ignored folders, and only to learn whether anything matches.
  bool probing = false;
  bool matched = false;
  bool passed_over_folder = false;
};

FileFinder::FileFinder(Selection selection)
    : selection_(std::move(selection)), current_folder_(project::current_folder()) {
  if (selection_.ignore_paths.empty()) selection_.ignore_paths = {".gitignore", ".prettierignore"};
  for (const std::string_view name : selection_.ignore_paths) {
    const std::string path = resolve(current_folder_, name);
    if (const auto text = read_settings_file(path)) ignore_rules_.add(parent_folder(path), text->view());
  }
}

bool FileFinder::ignores(std::string_view file) const {
  return is_in_skipped_folder(file) || ignore_rules_.ignores(file, false);
}

void FileFinder::find(const Listener& listener) {
  listener_ = &listener;
  std::vector<std::string_view> positive;
  for (const std::string_view pattern : selection_.patterns) {
    if (FileStatus status; pattern.starts_with('!') && lstat(std::string(pattern).c_str(), &status) != 0) {
      const std::string_view glob = pattern.substr(1);
      const bool is_path = glob.starts_with('/') || glob.starts_with("./");
      negations_.emplace_back(is_path ? relative(current_folder_, resolve(current_folder_, glob)) : glob);
    } else {
      positive.push_back(pattern);
    }
  }
  may_repeat_ = positive.size() > 1;
  for (const std::string_view pattern : positive) expand(pattern);

  if (matched_or_failed_ || !selection_.error_on_unmatched) return;
  std::string message = "No matching files. Patterns:";
  for (const std::string_view pattern : selection_.patterns) append(message, ' ', pattern);
  listener.error(message);
}

void FileFinder::expand(std::string_view pattern) {
  const std::string path = resolve(current_folder_, pattern);
  if (is_in_skipped_folder(path)) return;
  FileStatus status;
  if (lstat(path.c_str(), &status) != 0) {
    if (!expand_glob(pattern)) report_unmatched("No files matching the pattern were found: \"%\".", pattern);
  } else if (S_ISDIR(status.st_mode)) {
    if (!walk_from(path, nullptr))
      report_unmatched("No supported files were found in the directory: \"%\".", pattern);
  } else if (S_ISLNK(status.st_mode)) {
    report_unmatched("Explicitly specified pattern \"%\" is a symbolic link.", pattern);
  } else if (!S_ISREG(status.st_mode)) {
    report_unmatched("Explicitly specified pattern \"%\" is neither a file nor a directory.", pattern);
  } else if (is_negated(path)) {
    report_unmatched("Explicitly specified file was ignored due to negative glob patterns: \"%\".", pattern);
  } else {
    report(path, FoundFile::Origin::Named, ignore_rules_.ignores(path, false));
  }
  matched_or_failed_ = true;
}

bool FileFinder::expand_glob(std::string_view pattern) {
  // Alternatives that start from one folder share a walk.
  std::map<std::string, std::vector<std::string>> by_folder;
  for (const std::string& alternative : expand_braces(pattern)) {
    std::string_view rest = alternative;
    const std::string folder = resolve(current_folder_, take_plain_folders(rest));
    by_folder[folder].emplace_back(rest);
  }
  may_repeat_ |= by_folder.size() > 1;
  bool matched = false;
  for (const auto& [folder, alternatives] : by_folder) {
    const Glob glob(alternatives);
    FileStatus status;
    if (!is_in_skipped_folder(folder) && stat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode)) {
      matched |= walk_from(folder, &glob);
    }
  }
  return matched;
}

bool FileFinder::walk_from(std::string folder, const Glob* glob) {
  const bool ignored = ignore_rules_.ignores(folder, true);
  const size_t base_size = folder == "/" ? 1 : folder.size() + 1;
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
  FolderListing& listing = depth < listings_.size() ? listings_[depth] : listings_.emplace_back();
  if (const std::error_code error = listing.read(walk.path.c_str())) {
    if (!walk.probing)
      listener_->error(concat("Unable to read directory \"", walk.path, "\":\n", error.message()));
    return;
  }
  if (listener_->folder && !walk.probing) listener_->folder(walk.path, listing);

  const size_t folder_size = walk.path.size();
  for (const auto& [name, type] : listing.entries()) {
    if (walk.probing && walk.matched) break;
    if (type == FolderListing::Type::Other || is_skipped_name(name)) continue;
    walk.path.resize(folder_size);
    push_name(walk.path, name);
    if (is_negated(walk.path)) continue;
    const std::string_view below_base = std::string_view(walk.path).substr(walk.base_size);
    if (type == FolderListing::Type::Folder) {
      if (walk.glob != nullptr && !walk.glob->may_match_after(scratch_.assign(below_base) += '/')) continue;
      walk_folder(walk, depth + 1, ignored || ignore_rules_.ignores_entry(walk.path, true));
    } else if (walk.glob == nullptr || walk.glob->matches(below_base)) {
      walk.matched = true;
      report(walk.path, walk.glob != nullptr ? FoundFile::Origin::Glob : FoundFile::Origin::Folder,
             ignored || ignore_rules_.ignores_entry(walk.path, false));
    }
  }
  walk.path.resize(folder_size);
}

void FileFinder::report(std::string_view absolute, FoundFile::Origin origin, bool ignored) {
  if (ignored && !selection_.with_ignored) return;
  const std::string_view path = keep(paths_, relative(current_folder_, absolute, scratch_));
  if (!may_repeat_ || reported_.insert(path).second) listener_->file({path, absolute, origin, ignored});
}

void FileFinder::report_unmatched(std::string_view message, std::string_view pattern) {
  if (selection_.error_on_unmatched)
    listener_->error(std::string(message).replace(message.find('%'), 1, pattern));
}

bool FileFinder::is_skipped_name(std::string_view name) const {
  if (!name.starts_with('.')) return name == "node_modules" && !selection_.with_node_modules;
  return name == ".git" || name == ".hg" || name == ".jj" || name == ".sl" || name == ".svn" ||
         name.ends_with(kTemporarySuffix);
}

bool FileFinder::is_in_skipped_folder(std::string_view absolute) const {
  std::string storage;
  for (std::string_view way = relative(current_folder_, absolute, storage); !way.empty();) {
    if (is_skipped_name(take_until(way, '/'))) return true;
  }
  return false;
}

bool FileFinder::is_negated(std::string_view absolute) {
  if (negations_.empty()) return false;
  const std::string_view way = relative(current_folder_, absolute, scratch_);
  return std::ranges::any_of(negations_, [&](const Glob& glob) { return glob.matches(way); });
}

}  // namespace silt::project
