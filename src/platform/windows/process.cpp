#include "platform/process.h"

#include <algorithm>
#include <array>
#include <climits>
#include <vector>

#include "platform/environment.h"
#include "platform/path.h"
#include "platform/windows/system.h"

namespace silt::platform {
namespace {

constexpr DWORD kPipeSize = DWORD{64} << 10;

// A program splits its own command line, in which backslashes are special only before a quote.
std::wstring quoted(std::span<const std::string> words) {
  std::string line;
  for (const std::string& word : words) {
    line += line.empty() ? "\"" : " \"";
    size_t backslashes = 0;
    for (const char byte : word) {
      if (byte == '"') line.append(backslashes + 1, '\\');
      backslashes = byte == '\\' ? backslashes + 1 : 0;
      line += byte;
    }
    line.append(backslashes, '\\') += '"';
  }
  return to_utf16(line);
}

// The program inherits these two files and no other, whatever other threads are starting.
std::error_code spawn(std::span<const std::string> words, const File& input, const File& output,
                      HANDLE& child) {
  const std::optional<std::string> program = is_absolute(words[0]) ? words[0] : find_program(words[0]);
  if (!program) return make_error_code(std::errc::no_such_file_or_directory);
  std::array<HANDLE, 2> inherited = {handle_of(input), handle_of(output)};
  for (const HANDLE handle : inherited)
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> storage(size);
  auto* const attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
  if (!InitializeProcThreadAttributeList(attributes, 1, 0, &size)) return last_error();
  STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                          .dwFlags = STARTF_USESTDHANDLES,
                                          .hStdInput = handle_of(input),
                                          .hStdOutput = handle_of(output),
                                          .hStdError = handle_of(output)},
                          .lpAttributeList = attributes};
  const std::wstring path = to_utf16(*program);
  std::wstring line = quoted(words);
  PROCESS_INFORMATION started = {};
  const std::error_code error =
      error_unless(UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                             inherited.data(), sizeof inherited, nullptr, nullptr) &&
                   CreateProcessW(path.c_str(), line.data(), nullptr, nullptr, TRUE,
                                  EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW, nullptr, nullptr,
                                  &start.StartupInfo, &started));
  DeleteProcThreadAttributeList(attributes);
  if (error) return error;
  CloseHandle(started.hThread);
  child = started.hProcess;
  return {};
}

// Only a named pipe can be waited on with a deadline.
std::error_code connect(File& ours, File& theirs) {
  const std::wstring name = LR"(\\.\pipe\silt-)" + to_utf16(random_letters());
  HANDLE end = CreateNamedPipeW(name.c_str(),
                                PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeSize, kPipeSize, 0, nullptr);
  if (end == INVALID_HANDLE_VALUE) return last_error();
  ours = file_of(end);
  end = CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
  if (end == INVALID_HANDLE_VALUE) return last_error();
  theirs = file_of(end);
  return {};
}

// Has `begin` start a read or a write, waits for it, and sets `count` to the bytes that passed.
template <class Begin>
std::error_code transfer(const File& pipe, Deadline deadline, DWORD& count, Begin begin) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now()).count();
  if (left <= 0) return make_error_code(std::errc::timed_out);
  OVERLAPPED progress = {.hEvent = CreateEventW(nullptr, TRUE, FALSE, nullptr)};
  if (progress.hEvent == nullptr) return last_error();
  const File owner = file_of(progress.hEvent);
  if (!begin(progress) && GetLastError() != ERROR_IO_PENDING) return last_error();
  if (WaitForSingleObject(progress.hEvent, static_cast<DWORD>(std::min<int64_t>(left, INT_MAX))) !=
      WAIT_OBJECT_0) {
    CancelIoEx(handle_of(pipe), &progress);
  }
  if (GetOverlappedResult(handle_of(pipe), &progress, &count, TRUE)) return {};
  return GetLastError() == ERROR_OPERATION_ABORTED ? make_error_code(std::errc::timed_out) : last_error();
}

}  // namespace

Coprocess::~Coprocess() {
  if (process_ == 0) return;
  const File child(process_);
  TerminateProcess(handle_of(child), 1);
  WaitForSingleObject(handle_of(child), INFINITE);
}

std::error_code Coprocess::start(std::span<const std::string> words) {
  File its_input;
  File its_output;
  HANDLE child = nullptr;
  std::error_code error = connect(input_, its_input);
  if (!error) error = connect(output_, its_output);
  if (!error) error = spawn(words, its_input, its_output, child);
  process_ = reinterpret_cast<intptr_t>(child);
  return error;
}

std::error_code Coprocess::send(std::string_view bytes, Deadline deadline) {
  const auto begin = [&](OVERLAPPED& progress) {
    const auto size = static_cast<DWORD>(std::min<size_t>(bytes.size(), kPipeSize));
    return WriteFile(handle_of(input_), bytes.data(), size, nullptr, &progress);
  };
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    if (const std::error_code error = transfer(input_, deadline, count, begin)) return error;
  }
  return {};
}

std::error_code Coprocess::receive(std::string& bytes, Deadline deadline) {
  std::array<char, size_t{16} << 10> buffer;
  const auto begin = [&](OVERLAPPED& progress) {
    return ReadFile(handle_of(output_), buffer.data(), buffer.size(), nullptr, &progress);
  };
  DWORD count = 0;
  while (count == 0) {
    if (const std::error_code error = transfer(output_, deadline, count, begin)) return error;
  }
  bytes.append(buffer.data(), count);
  return {};
}

}  // namespace silt::platform
