#include "platform/windows/system.h"

#include <algorithm>
#include <array>
#include <random>

#include "platform/path.h"

namespace silt::platform {
namespace {

class WindowsErrors : public std::error_category {
 public:
  const char* name() const noexcept override { return "windows"; }

  std::string message(int code) const override {
    constexpr DWORD kFlags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    std::array<wchar_t, 512> buffer;
    const DWORD size =
        FormatMessageW(kFlags, nullptr, static_cast<DWORD>(code), 0, buffer.data(), buffer.size(), nullptr);
    if (size == 0) return "Windows error " + std::to_string(code);
    const std::wstring_view text(buffer.data(), size);
    return to_utf8(text.substr(0, text.find_last_not_of(L". ") + 1));
  }
};

}  // namespace

std::error_code error_of(DWORD code) {
  using enum std::errc;
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_PATHNAME: return make_error_code(no_such_file_or_directory);
    case ERROR_DIRECTORY: return make_error_code(not_a_directory);
    case ERROR_ACCESS_DENIED: return make_error_code(permission_denied);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return make_error_code(file_exists);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return make_error_code(no_space_on_device);
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: return make_error_code(broken_pipe);
    default: break;
  }
  static const WindowsErrors kCategory;
  return {static_cast<int>(code), kCategory};
}

std::wstring to_utf16(std::string_view text) {
  std::wstring result(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  result.resize(static_cast<size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size)));
  return result;
}

std::string to_utf8(std::wstring_view text) {
  constexpr size_t kMostBytesPerUnit = 3;
  std::string result(text.size() * kMostBytesPerUnit, '\0');
  const int size = WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                                       static_cast<int>(result.size()), nullptr, nullptr);
  result.resize(static_cast<size_t>(size));
  return result;
}

std::wstring system_path(std::string_view path) {
  if (path.empty()) return {};
  const std::string normal = resolve(is_absolute(path) ? "" : current_folder(), path);
  std::wstring result = to_utf16(normal.starts_with("//") ? "//?/UNC" + normal.substr(1) : "//?/" + normal);
  std::ranges::replace(result, L'/', L'\\');
  return result;
}

std::error_code open_shared(std::string_view path, DWORD rights, DWORD disposition, DWORD flags, File& file) {
  const std::wstring name = system_path(path);
  const HANDLE handle =
      CreateFileW(name.c_str(), rights, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                  disposition, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return last_error();
  file = file_of(handle);
  return {};
}

FileType type_of(DWORD attributes, DWORD reparse_tag) {
  if ((attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(reparse_tag)) {
    return FileType::Link;
  }
  return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileType::Folder : FileType::File;
}

std::string random_letters() {
  constexpr size_t kCount = 12;
  std::random_device source;
  std::uniform_int_distribution<int> letter('a', 'z');
  std::string letters;
  while (letters.size() < kCount) letters += static_cast<char>(letter(source));
  return letters;
}

}  // namespace silt::platform
