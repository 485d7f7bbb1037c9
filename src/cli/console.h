#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "silt/source.h"
#include "workspace/problem.h"
#include "workspace/text.h"

namespace silt::cli {

using workspace::append;
using workspace::concat;

enum class LogLevel : uint8_t { Silent, Error, Warn, Log, Debug };

struct LogStyle {
  LogLevel level = LogLevel::Log;
  bool color_out = false;
  bool color_err = false;

  // Without a choice, colour follows NO_COLOR, FORCE_COLOR and whether each stream is a terminal.
  static LogStyle detect(LogLevel level = LogLevel::Log, std::optional<bool> color = std::nullopt);
};

// A path or a line of a message that is safe on a terminal and in a log: control characters, and those that
// turn the direction of text, are written as escapes.
std::string printable(std::string_view text);

// Text for standard output and standard error, held in order until a Console prints it.
class Log {
 public:
  explicit Log(LogStyle style = {}) : style_(style) {}

  const LogStyle& style() const { return style_; }
  bool empty() const { return text_.empty(); }

  // As they are, at every level.
  void out(std::string_view text) { add(Stream::Out, text); }
  void err(std::string_view text) { add(Stream::Err, text); }

  // A line on standard output.
  template <class... Parts>
  void info(const Parts&... parts) {
    if (style_.level < LogLevel::Log) return;
    (out(parts), ...);
    out("\n");
  }
  // Lines on standard error, each behind a label and made printable.
  void debug(std::string_view lines) { add_labelled(LogLevel::Debug, lines); }
  void note(std::string_view lines) { add_labelled(LogLevel::Log, lines); }
  void warn(std::string_view lines) { add_labelled(LogLevel::Warn, lines); }
  void error(std::string_view lines) { add_labelled(LogLevel::Error, lines); }
  void warn(const workspace::Warnings& warnings);
  // An error about a file. If it is in the source, with its place and a code frame.
  void problem(std::string_view path, std::string_view source, const workspace::Problem& problem);
  // An error with a code frame under it.
  void error_in(std::string_view source, Span span, std::string_view message);

  void clear();
  // Moves the other log's text to the end of this one. Both keep their memory.
  void take(Log& other);

 private:
  friend class Console;
  enum class Stream : uint8_t { Out, Err };
  struct Run {
    Stream stream;
    size_t size;
  };

  void add(Stream stream, std::string_view text);
  std::string_view label(LogLevel level) const;
  void add_labelled(LogLevel level, std::string_view lines);

  LogStyle style_;
  std::string text_;
  std::vector<Run> runs_;
};

// Prints logs in batches, and on a terminal shows the progress of a run that lasts. Not thread-safe.
class Console {
 public:
  explicit Console(LogStyle style) : pending_(style) {}
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { flush(); }

  // What is added here is printed after all that came before.
  Log& log() { return pending_; }
  // Prints the pending text if there is much of it or it has waited long.
  void report_progress(size_t done, size_t total);
  // Prints the pending text and removes the progress line. Returns the first failure to write to
  // standard output so far.
  std::error_code flush();
  // Prints a long text on standard output without copying it.
  void print_now(std::string_view text);

 private:
  using Clock = std::chrono::steady_clock;

  void write(Log::Stream stream, std::string_view text);

  Log pending_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point flushed_ = started_;
  bool shows_progress_ = false;
  std::error_code failure_;
};

}  // namespace silt::cli
