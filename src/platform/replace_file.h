#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "platform/file.h"

namespace silt::platform {

// New text is written under a hidden name with this ending, which file discovery never picks up.
inline constexpr std::string_view kTemporarySuffix = ".silt-tmp";

struct Replacement {
  // Why the file was left alone.
  std::optional<std::string> failure;
  // The file was overwritten where it is, so its other hard links have the new text too.
  bool is_in_place = false;
};

// Replaces a user's file so that it holds the old text or the new at every moment, and has exactly the access
// that it had. A file that cannot be renamed over is overwritten instead, and restored if that fails.
// `as_read` is its status when it was read: if it has changed since, it is left alone.
Replacement replace_file(const char* path, std::string_view text, const FileStatus& as_read);

// Makes the signals that end a process wait for replacements under way, so that none is left half done.
// This changes the whole process: it is for `main`, not for a library.
void defer_signals_while_replacing();

}  // namespace silt::platform
