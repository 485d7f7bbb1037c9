#include "platform/file.h"

#include <algorithm>

#include "platform/windows/system.h"

namespace silt::platform {
namespace {

// The most that one call reads or writes.
constexpr size_t kLargestTransfer = size_t{16} << 20;

// Windows counts steps of 100 ns from the year 1601.
FileTime to_time(LARGE_INTEGER time) {
  constexpr uint64_t kStepsBefore1970 = 116'444'736'000'000'000;
  constexpr uint64_t kStepNanoseconds = 100;
  const uint64_t count = (static_cast<uint64_t>(time.QuadPart) - kStepsBefore1970) * kStepNanoseconds;
  return FileTime(std::chrono::nanoseconds(static_cast<int64_t>(count)));
}

uint64_t joined(DWORD high, DWORD low) { return uint64_t{high} << 32 | low; }

std::optional<FileStatus> status_with(const char* path, DWORD flags) {
  File file;
  FileStatus status;
  if (open_shared(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, flags, file) || file.status(status)) return {};
  return status;
}

HANDLE standard_handle(Stream stream) {
  if (stream == Stream::In) return GetStdHandle(STD_INPUT_HANDLE);
  return GetStdHandle(stream == Stream::Out ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

// A console would read bytes in its own code page.
std::error_code write_to_console(HANDLE console, std::string_view bytes) {
  const std::wstring text = to_utf16(bytes);
  for (std::wstring_view rest = text; !rest.empty();) {
    DWORD count = 0;
    if (!WriteConsoleW(console, rest.data(), static_cast<DWORD>(rest.size()), &count, nullptr)) {
      return last_error();
    }
    rest.remove_prefix(count);
  }
  return {};
}

}  // namespace

std::optional<FileStatus> status_of(const char* path) { return status_with(path, 0); }

std::optional<FileStatus> link_status_of(const char* path) {
  return status_with(path, FILE_FLAG_OPEN_REPARSE_POINT);
}

File::File(Stream stream) : handle_(reinterpret_cast<Handle>(standard_handle(stream))) {}

std::error_code File::open(const char* path, Mode mode) {
  if (mode == Mode::Create)
    return open_shared(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, CREATE_ALWAYS, 0, *this);
  const DWORD rights = mode == Mode::Update ? GENERIC_READ | GENERIC_WRITE : GENERIC_READ;
  return open_shared(path, rights, OPEN_EXISTING, 0, *this);
}

std::error_code File::close() {
  return std::exchange(is_owned_, false) ? error_unless(CloseHandle(handle_of(*this))) : std::error_code();
}

std::error_code File::status(FileStatus& status) const {
  const HANDLE handle = handle_of(*this);
  status = {};
  if (GetFileType(handle) != FILE_TYPE_DISK) return {};
  BY_HANDLE_FILE_INFORMATION facts;
  FILE_BASIC_INFO times;
  FILE_ATTRIBUTE_TAG_INFO tag = {};
  if (!GetFileInformationByHandle(handle, &facts) ||
      !GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times)) {
    return last_error();
  }
  if ((facts.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
      !GetFileInformationByHandleEx(handle, FileAttributeTagInfo, &tag, sizeof tag)) {
    return last_error();
  }
  status = {.type = type_of(facts.dwFileAttributes, tag.ReparseTag),
            .size = joined(facts.nFileSizeHigh, facts.nFileSizeLow),
            .modified = to_time(times.LastWriteTime),
            .changed = to_time(times.ChangeTime),
            .identity = joined(facts.nFileIndexHigh, facts.nFileIndexLow),
            .hard_links = facts.nNumberOfLinks,
            .access = {.mode = static_cast<uint32_t>(facts.dwFileAttributes)}};
  return {};
}

std::error_code File::read(std::span<char>& room) const {
  const auto wanted = static_cast<DWORD>(std::min(room.size(), kLargestTransfer));
  DWORD count = 0;
  // A pipe gives no bytes for a write of none, which is not its end.
  do {
    if (ReadFile(handle_of(*this), room.data(), wanted, &count, nullptr)) continue;
    const DWORD code = GetLastError();
    if (code == ERROR_BROKEN_PIPE) break;
    return code == ERROR_INVALID_FUNCTION ? make_error_code(std::errc::is_a_directory) : error_of(code);
  } while (count == 0 && wanted != 0 && GetFileType(handle_of(*this)) == FILE_TYPE_PIPE);
  room = room.first(count);
  return {};
}

std::error_code File::write(std::string_view bytes) const {
  const HANDLE handle = handle_of(*this);
  if (DWORD mode = 0; !is_owned_ && GetConsoleMode(handle, &mode)) return write_to_console(handle, bytes);
  while (!bytes.empty()) {
    const auto wanted = static_cast<DWORD>(std::min(bytes.size(), kLargestTransfer));
    DWORD count = 0;
    if (!WriteFile(handle, bytes.data(), wanted, &count, nullptr)) return last_error();
    bytes.remove_prefix(count);
  }
  return {};
}

std::error_code map_file(const char* path, MappedFile& mapped) {
  File file;
  FileStatus status;
  if (const std::error_code error = file.open(path, File::Mode::Peek)) return error;
  if (const std::error_code error = file.status(status)) return error;
  mapped = {};
  if (status.type != FileType::File || status.size == 0) return {};
  const HANDLE mapping = CreateFileMappingW(handle_of(file), nullptr, PAGE_READONLY, 0, 0, nullptr);
  if (mapping == nullptr) return last_error();
  const File owner = file_of(mapping);
  void* address = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, status.size);
  if (address == nullptr) return last_error();
  mapped.bytes = {static_cast<const char*>(address), status.size};
  mapped.owner = std::shared_ptr<void>(address, UnmapViewOfFile);
  return {};
}

std::error_code remove_file(const char* path) {
  const std::wstring name = system_path(path);
  return error_unless(DeleteFileW(name.c_str()));
}

// It has the access of the folder above. That of temporary files is each user's own.
std::error_code make_private_folder(std::string& path) {
  path += random_letters();
  const std::wstring name = system_path(path);
  return error_unless(CreateDirectoryW(name.c_str(), nullptr));
}

}  // namespace silt::platform
