#include "project/console.h"

#include <unistd.h>

#include <cstdlib>

#include "project/file_io.h"

namespace silt::project {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) { return environment("TERM") != "dumb" && isatty(descriptor) != 0; }

}  // namespace

LogStyle LogStyle::detect(LogLevel level, std::optional<bool> color) {
  if (!color && !environment("NO_COLOR").empty()) color = false;
  if (const std::string_view forced = environment("FORCE_COLOR"); !color && !forced.empty()) {
    color = forced != "0" && forced != "false";
  }
  if (color) return {level, *color, *color};
  return {level, is_terminal(STDOUT_FILENO), is_terminal(STDERR_FILENO)};
}

std::string describe_fault(std::string_view source, const Diagnostic& fault, bool color) {
  const LineColumn place = locate(source, fault.span.start);
  return concat(fault.message, " (", std::to_string(place.line), ':', std::to_string(place.column), ")\n",
                code_frame(source, fault.span, color));
}

void Log::add(Stream stream, std::string_view text) {
  if (text.empty()) return;
  if (runs_.empty() || runs_.back().stream != stream) runs_.push_back({stream, 0});
  runs_.back().size += text.size();
  text_ += text;
}

void Log::add_labelled(LogLevel level, std::string_view lines) {
  if (style_.level < level) return;
  const auto label = [&](std::string_view plain, std::string_view colored) {
    return style_.color_err ? colored : plain;
  };
  const std::string_view prefix = level == LogLevel::Error  ? label("[error] ", "[\033[31merror\033[39m] ")
                                  : level == LogLevel::Warn ? label("[warn] ", "[\033[33mwarn\033[39m] ")
                                                            : label("[debug] ", "[\033[34mdebug\033[39m] ");
  while (!lines.empty()) {
    err(prefix);
    err(take_until(lines, '\n'));
    err("\n");
  }
}

void Log::take(Log& other) {
  std::string_view text = other.text_;
  for (const Run& run : other.runs_) {
    add(run.stream, text.substr(0, run.size));
    text.remove_prefix(run.size);
  }
  other.text_.clear();
  other.runs_.clear();
}

void Console::report_progress(size_t done, size_t total) {
  constexpr size_t kBatchSize = size_t{64} << 10;
  constexpr std::chrono::milliseconds kRefresh(100);
  constexpr std::chrono::milliseconds kProgressDelay(500);
  const Clock::time_point now = Clock::now();
  if (pending_.text_.size() < kBatchSize && now - flushed_ < kRefresh) return;
  flush();
  flushed_ = now;
  if (now - started_ < kProgressDelay || pending_.style().level < LogLevel::Log ||
      !is_terminal(STDERR_FILENO))
    return;
  write(Log::Stream::Err, concat(std::to_string(done), " of ", std::to_string(total), " files"));
  shows_progress_ = true;
}

std::error_code Console::flush() {
  if (std::exchange(shows_progress_, false)) write(Log::Stream::Err, "\r\033[K");
  std::string_view text = pending_.text_;
  for (const Log::Run& run : pending_.runs_) {
    write(run.stream, text.substr(0, run.size));
    text.remove_prefix(run.size);
  }
  pending_.text_.clear();
  pending_.runs_.clear();
  return failure_;
}

void Console::print_now(std::string_view text) {
  flush();
  write(Log::Stream::Out, text);
}

void Console::write(Log::Stream stream, std::string_view text) {
  if (stream == Log::Stream::Err) {
    write_all(STDERR_FILENO, text);
  } else if (!failure_) {
    failure_ = write_all(STDOUT_FILENO, text);
  }
}

}  // namespace silt::project
