#include "platform/writing.h"

#include <algorithm>
#include <array>
#include <vector>

#include "platform/path.h"
#include "platform/replace_file.h"
#include "platform/windows/system.h"

namespace silt::platform {
namespace {

constexpr SECURITY_INFORMATION kOwnerAndList =
    OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;

std::error_code read_security(const File& file, std::vector<char>& descriptor) {
  DWORD size = 0;
  GetKernelObjectSecurity(handle_of(file), kOwnerAndList, nullptr, 0, &size);
  if (size == 0) return last_error();
  descriptor.resize(size);
  return error_unless(
      GetKernelObjectSecurity(handle_of(file), kOwnerAndList, descriptor.data(), size, &size));
}

// Most files have just what their folder gives a new one.
std::error_code require_same_security(const File& from, const File& to) {
  std::vector<char> wanted;
  std::vector<char> present;
  if (const std::error_code error = read_security(from, wanted)) return error;
  if (const std::error_code error = read_security(to, present)) return error;
  // Setting a list changes which of its entries count as inherited, so such a file is written where it is.
  return wanted == present ? std::error_code() : error_of(ERROR_NOT_SUPPORTED);
}

// A rename gives the file the case that its path was typed in, so this asks for the name that it has.
std::wstring as_spelt_on_disk(std::string_view path) {
  std::wstring name = system_path(path);
  WIN32_FIND_DATAW entry;
  const HANDLE search = FindFirstFileW(name.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return name;
  FindClose(search);
  return name.erase(name.rfind(L'\\') + 1).append(entry.cFileName);
}

void (*signal_handler)(int);

BOOL WINAPI on_console_event(DWORD /*event*/) {
  signal_handler(1);
  // When the console is closed, returning would end the process at once.
  Sleep(INFINITE);
  return TRUE;
}

}  // namespace

std::error_code make_folders(const std::string& path) {
  if (is_root(path) || has_type(path, FileType::Folder)) return {};
  if (const std::error_code error = make_folders(std::string(parent_folder(path)))) return error;
  const std::wstring name = system_path(path);
  return error_unless(CreateDirectoryW(name.c_str(), nullptr) || GetLastError() == ERROR_ALREADY_EXISTS);
}

std::string temporary_folder() {
  return resolve("", to_utf8(fetch_text([](wchar_t* out, DWORD size) { return GetTempPathW(size, out); })));
}

std::error_code create_beside(std::string_view path, std::string& name, File& file) {
  name = parent_folder(resolve(current_folder(), path));
  push_name(name, '.' + random_letters().append(kTemporarySuffix));
  return open_shared(name, GENERIC_READ | GENERIC_WRITE, CREATE_NEW, 0, file);
}

std::error_code copy_access(const char* from, const FileStatus::Access& access, const File& to) {
  constexpr DWORD kSettable =
      FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
  // A new file would not be encrypted, or not be the one that a service keeps in step.
  constexpr DWORD kUnsettable = FILE_ATTRIBUTE_ENCRYPTED | FILE_ATTRIBUTE_REPARSE_POINT;
  if ((access.mode & kUnsettable) != 0) return error_of(ERROR_NOT_SUPPORTED);
  File original;
  if (const std::error_code error = open_shared(from, READ_CONTROL, OPEN_EXISTING, 0, original)) return error;
  if (const std::error_code error = require_same_security(original, to)) return error;
  FILE_BASIC_INFO basic = {.FileAttributes = (access.mode & kSettable) | FILE_ATTRIBUTE_ARCHIVE};
  return error_unless(SetFileInformationByHandle(handle_of(to), FileBasicInfo, &basic, sizeof basic));
}

std::error_code rename_over(const char* from, const char* to) {
  const std::wstring source = system_path(from);
  const std::wstring target = as_spelt_on_disk(to);
  return error_unless(MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING));
}

std::error_code check_writable(const char* path) {
  // Not every file system enforces the attribute.
  const std::optional<FileStatus> status = status_of(path);
  if (status && (status->access.mode & FILE_ATTRIBUTE_READONLY) != 0) return error_of(ERROR_ACCESS_DENIED);
  File file;
  return file.open(path, File::Mode::Update);
}

// A file that another program holds open cannot be renamed over.
bool is_refusal(std::error_code error) {
  constexpr std::array<DWORD, 5> kRefusals = {ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION,
                                              ERROR_NOT_SUPPORTED, ERROR_INVALID_FUNCTION,
                                              ERROR_NOT_SAME_DEVICE};
  return std::ranges::count(kRefusals, error, error_of) != 0;
}

std::error_code seek(const File& file, size_t offset) {
  const LARGE_INTEGER position = {.QuadPart = static_cast<LONGLONG>(offset)};
  return error_unless(SetFilePointerEx(handle_of(file), position, nullptr, FILE_BEGIN));
}

std::error_code cut_to(const File& file, size_t size) {
  if (const std::error_code error = seek(file, size)) return error;
  return error_unless(SetEndOfFile(handle_of(file)));
}

std::error_code flush_to_disk(const File& file) { return error_unless(FlushFileBuffers(handle_of(file))); }

void catch_ending_signals(void (*handler)(int)) {
  signal_handler = handler;
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

void end_by_signal(int /*number*/) { TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT); }

}  // namespace silt::platform
