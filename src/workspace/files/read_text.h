#pragma once

#include <system_error>

#include "platform/file.h"
#include "silt/source.h"

namespace silt::workspace {

// These refuse more than SourceText::kMaxSize bytes, with an error whose message says so.
std::error_code read_file(const char* path, SourceText& text, platform::FileStatus* status = nullptr);
std::error_code read_standard_input(SourceText& text);

// Whether an error from `read_file` only means that there is no file at the path.
inline bool is_absence(std::error_code error) {
  return error == std::errc::no_such_file_or_directory || error == std::errc::not_a_directory ||
         error == std::errc::is_a_directory;
}

}  // namespace silt::workspace
