#pragma once

// What surrounds the process: its variables, its user's folders and its terminal.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "platform/file.h"

namespace silt::platform {

// The program and its arguments in UTF-8, from what `main` was given. They last as long as the process.
std::span<const char* const> command_line(int count, char** words);

std::optional<std::string> environment_variable(const std::string& name);

// Where this user's programs keep what they can do without. Absolute; it need not exist.
std::optional<std::string> user_cache_folder();

// The absolute path of a program on the search path.
std::optional<std::string> find_program(std::string_view name);

bool is_terminal(Stream stream);

// Fills each standard stream that is closed, so that no file opened later takes its place and is printed to.
// Using such a stream still fails. On Windows, makes the streams binary and has the console read escapes.
// This changes the whole process: it is for `main`.
void reserve_standard_streams();

}  // namespace silt::platform
