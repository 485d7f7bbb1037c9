#pragma once

// What the Windows sources share.

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

#include "platform/file.h"

namespace silt::platform {

// Those that have a counterpart in std::errc become that, so that messages are the same on every system.
std::error_code error_of(DWORD code);
inline std::error_code last_error() { return error_of(GetLastError()); }
inline std::error_code error_unless(BOOL succeeded) { return succeeded ? std::error_code() : last_error(); }

std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

// The spelling of a path that has no limit on its length, and in which a name such as `aux.js` is no device.
std::wstring system_path(std::string_view path);

inline HANDLE handle_of(const File& file) { return reinterpret_cast<HANDLE>(file.handle()); }
inline File file_of(HANDLE owned) { return File(reinterpret_cast<File::Handle>(owned)); }

// Opens a file or a folder, and leaves others free to read, write and rename it.
std::error_code open_shared(std::string_view path, DWORD rights, DWORD disposition, DWORD flags, File& file);

// Junctions count as links. Other reparse points, such as OneDrive's files, are what they stand for.
FileType type_of(DWORD attributes, DWORD reparse_tag);

// Characters that make a new name unlikely to be taken.
std::string random_letters();

// For the calls that fill a buffer with text, or else tell the size that it needs.
template <class Get>
std::wstring fetch_text(Get get) {
  std::wstring text(MAX_PATH, L'\0');
  for (;;) {
    const size_t room = text.size();
    text.resize(get(text.data(), static_cast<DWORD>(room)));
    if (text.size() < room) return text;
    text.push_back(L'\0');
  }
}

}  // namespace silt::platform
