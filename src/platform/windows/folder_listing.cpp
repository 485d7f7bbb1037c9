#include "platform/folder_listing.h"

#include "platform/windows/system.h"

namespace silt::platform {

std::error_code FolderListing::add_entries(const char* path) {
  std::wstring pattern = system_path(path);
  pattern += pattern.ends_with(L'\\') ? L"*" : L"\\*";
  WIN32_FIND_DATAW entry;
  const HANDLE search = FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch,
                                         nullptr, FIND_FIRST_EX_LARGE_FETCH);
  // An empty drive has not even `.` in it.
  if (search == INVALID_HANDLE_VALUE) return error_unless(GetLastError() == ERROR_FILE_NOT_FOUND);
  const std::unique_ptr<void, decltype(&FindClose)> owner(search, FindClose);
  do {
    add(to_utf8(entry.cFileName), type_of(entry.dwFileAttributes, entry.dwReserved0));
  } while (FindNextFileW(search, &entry));
  return error_unless(GetLastError() == ERROR_NO_MORE_FILES);
}

}  // namespace silt::platform
