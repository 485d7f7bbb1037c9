#pragma once

#include "platform/file.h"

namespace silt::platform {

// Gives a new file exactly the owner, mode and access control list of the one at `from`, and what other
// extended attributes it may.
std::error_code copy_access(const char* from, const FileStatus::Access& access, const File& to);

}  // namespace silt::platform
