#include "platform/environment.h"

#include <windows.h>
// The others need windows.h first.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdio>
#include <vector>

#include "platform/path.h"
#include "platform/windows/system.h"

namespace silt::platform {

// Those of `main` are in the user's code page, which lacks most characters.
std::span<const char* const> command_line(int /*count*/, char** /*words*/) {
  static std::vector<std::string> texts;
  static std::vector<const char*> pointers;
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  if (words == nullptr) throw std::system_error(last_error(), "Unable to read the command line");
  for (const wchar_t* word : std::span(words, static_cast<size_t>(count))) texts.push_back(to_utf8(word));
  LocalFree(words);
  for (const std::string& text : texts) pointers.push_back(text.c_str());
  return pointers;
}

std::optional<std::string> environment_variable(const std::string& name) {
  const std::wstring wide_name = to_utf16(name);
  const auto get = [&](wchar_t* out, DWORD size) {
    return GetEnvironmentVariableW(wide_name.c_str(), out, size);
  };
  if (get(nullptr, 0) == 0) return std::nullopt;
  return to_utf8(fetch_text(get));
}

std::optional<std::string> user_cache_folder() {
  for (const char* name : {"XDG_CACHE_HOME", "LOCALAPPDATA"}) {
    const std::string folder = environment_variable(name).value_or("");
    if (is_absolute(folder)) return resolve("", folder);
  }
  return std::nullopt;
}

// Unlike the system's own search, this does not look in the current folder, and finds no script for a shell.
std::optional<std::string> find_program(std::string_view name) {
  std::string search_path = environment_variable("PATH").value_or("");
  std::erase(search_path, '"');
  for (size_t start = 0; start < search_path.size();) {
    const size_t end = std::min(search_path.find(';', start), search_path.size());
    const std::string_view folder = std::string_view(search_path).substr(start, end - start);
    start = end + 1;
    if (!is_absolute(folder)) continue;
    std::string path = resolve("", folder);
    push_name(path, name);
    if (has_type(path += ".exe", FileType::File)) return path;
  }
  return std::nullopt;
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(File(stream)), &mode) != 0;
}

// No file can take the place of a closed stream here.
void reserve_standard_streams() {
  for (FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  for (const Stream stream : {Stream::Out, Stream::Err}) {
    const HANDLE handle = handle_of(File(stream));
    DWORD mode = 0;
    if (GetConsoleMode(handle, &mode)) SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

}  // namespace silt::platform
