#pragma once

// The steps of replacing a file that each system takes in its own way. Only this layer uses them.

#include <string>
#include <string_view>
#include <system_error>

#include "platform/file.h"

namespace silt::platform {

std::error_code make_folders(const std::string& path);
std::string temporary_folder();

// Creates a file with a hidden name in the folder of `path`, and sets `name` to its path.
std::error_code create_beside(std::string_view path, std::string& name, File& file);
// Gives a new file exactly the owner, mode and access control list of the one at `from`, and what other
// attributes it may.
std::error_code copy_access(const char* from, const FileStatus::Access& access, const File& to);
std::error_code rename_over(const char* from, const char* to);

std::error_code check_writable(const char* path);
// Whether an error says that a step is not allowed here, as opposed to a fault of the disk.
bool is_refusal(std::error_code error);

std::error_code seek(const File& file, size_t offset);
std::error_code cut_to(const File& file, size_t size);
std::error_code flush_to_disk(const File& file);

// Has the signals that would end the process call `handler` instead, with a number other than zero.
void catch_ending_signals(void (*handler)(int));
void end_by_signal(int number);

}  // namespace silt::platform
