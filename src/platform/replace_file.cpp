#include "platform/replace_file.h"

#include <algorithm>
#include <atomic>

#include "platform/writing.h"

namespace silt::platform {
namespace {

constexpr const char* kChangedMeanwhile = "It was changed while it was being formatted";

std::atomic<int> replacements_under_way;
std::atomic<int> deferred_signal;

void end_if_signalled_and_idle() {
  if (deferred_signal != 0 && replacements_under_way == 0) end_by_signal(deferred_signal);
}

void defer_signal(int number) {
  deferred_signal = number;
  end_if_signalled_and_idle();
}

struct SignalDeferral {
  SignalDeferral() { ++replacements_under_way; }
  SignalDeferral(const SignalDeferral&) = delete;
  SignalDeferral& operator=(const SignalDeferral&) = delete;
  ~SignalDeferral() {
    --replacements_under_way;
    end_if_signalled_and_idle();
  }
};

bool is_same_version(const FileStatus& a, const FileStatus& b) {
  return a.identity == b.identity && a.size == b.size && a.modified == b.modified;
}

struct RenameOutcome {
  std::error_code error;
  bool was_changed = false;
};

RenameOutcome fill_and_rename(File& file, const char* temporary, const char* path, std::string_view text,
                              const FileStatus& as_read) {
  std::error_code error = file.write(text);
  if (!error) error = copy_access(path, as_read.access, file);
  if (!error) error = file.close();
  if (error) return {error};
  const std::optional<FileStatus> now = link_status_of(path);
  if (!now || !is_same_version(*now, as_read)) return {.was_changed = true};
  return {rename_over(temporary, path)};
}

RenameOutcome replace_by_renaming(const char* path, std::string_view text, const FileStatus& as_read) {
  thread_local std::string temporary;
  File file;
  if (const std::error_code error = create_beside(path, temporary, file)) return {error};
  const RenameOutcome outcome = fill_and_rename(file, temporary.c_str(), path, text, as_read);
  file.close();
  if (outcome.error || outcome.was_changed) remove_file(temporary.c_str());
  return outcome;
}

std::error_code write_at(const File& file, size_t offset, std::string_view bytes) {
  if (const std::error_code error = seek(file, offset)) return error;
  return file.write(bytes);
}

// The text is switched by one write. Before and after it the file only has spaces at its end, and a full disk
// shows while those are added.
std::error_code overwrite(const File& file, size_t old_size, std::string_view text) {
  std::string padded(text);
  padded.resize(std::max(old_size, text.size()), ' ');
  std::error_code error = write_at(file, old_size, std::string(padded.size() - old_size, ' '));
  if (!error) error = write_at(file, 0, padded);
  if (!error) error = cut_to(file, text.size());
  // Without this, a network file system would report a failed write when it is too late to undo.
  if (!error) error = flush_to_disk(file);
  return error;
}

std::error_code read_whole(const File& file, std::string& text) {
  for (size_t size = 0; size < text.size();) {
    std::span<char> room = std::span(text).subspan(size);
    if (const std::error_code error = file.read(room)) return error;
    if (room.empty()) return std::make_error_code(std::errc::io_error);
    size += room.size();
  }
  return {};
}

std::string restore(const File& file, std::string_view old_text) {
  if (!cut_to(file, old_text.size()) && !write_at(file, 0, old_text)) return "";
  std::string copy = temporary_folder() + "/silt-rescued-";
  const bool is_saved = !make_private_folder(copy) && !write_file(copy.append("/text").c_str(), old_text);
  return ". The file may be damaged" + (is_saved ? "; its old text is in " + copy : "");
}

std::optional<std::string> replace_in_place(const char* path, std::string_view text,
                                            const FileStatus& as_read) {
  File file;
  FileStatus now;
  std::string old_text(as_read.size, '\0');
  std::error_code error = file.open(path, File::Mode::Update);
  if (!error) error = file.status(now);
  if (!error && !is_same_version(now, as_read)) return kChangedMeanwhile;
  if (!error) error = read_whole(file, old_text);
  if (error) return error.message();
  error = overwrite(file, old_text.size(), text);
  if (error) return error.message() + restore(file, old_text);
  return std::nullopt;
}

}  // namespace

Replacement replace_file(const char* path, std::string_view text, const FileStatus& as_read) {
  // A rename needs no permission on the file itself, so a read-only file has to be asked for.
  if (const std::error_code error = check_writable(path)) return {error.message()};

  const SignalDeferral deferral;
  if (deferred_signal != 0) return {"Interrupted"};
  const auto [error, was_changed] = replace_by_renaming(path, text, as_read);
  if (was_changed) return {kChangedMeanwhile};
  if (is_refusal(error)) return {replace_in_place(path, text, as_read), true};
  if (error) return {error.message()};
  return {};
}

void defer_signals_while_replacing() { catch_ending_signals(defer_signal); }

}  // namespace silt::platform
