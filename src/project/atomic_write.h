#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "project/file_io.h"

namespace silt::project {

// The new text is written under a hidden name with this ending, which file discovery never picks up.
inline constexpr std::string_view kTemporarySuffix = ".silt-tmp";

// Replaces a file's text so that it holds the old text or the new at every moment, and keeps its mode,
// owner and extended attributes. `as_read` is the file's status when it was read: if it has changed since,
// or anything else fails, the file is left alone and the reason is returned.
std::optional<std::string> replace_file(const char* path, std::string_view text, const FileStatus& as_read);

// Makes the signals that end a process wait for replacements under way, so that they leave no temporary
// file behind.
void defer_signals_while_replacing();

}  // namespace silt::project
