#include "cli/console.h"

#include "base/unicode.h"
#include "platform/environment.h"

namespace silt::cli {
namespace {

std::string environment(const char* name) { return platform::environment_variable(name).value_or(""); }

bool takes_escapes(platform::Stream stream) {
  return environment("TERM") != "dumb" && platform::is_terminal(stream);
}

bool is_hidden(char32_t c) {
  return workspace::is_control(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
}

void append_escape(std::string& out, std::string_view lead, char32_t value, int digits) {
  out += lead;
  while (digits-- > 0) out += "0123456789abcdef"[(value >> (4 * digits)) & 15];
}

}  // namespace

LogStyle LogStyle::detect(LogLevel level, std::optional<bool> color) {
  if (!color && !environment("NO_COLOR").empty()) color = false;
  if (const std::string forced = environment("FORCE_COLOR"); !color && !forced.empty()) {
    color = forced != "0" && forced != "false";
  }
  if (color) return {level, *color, *color};
  return {level, takes_escapes(platform::Stream::Out), takes_escapes(platform::Stream::Err)};
}

std::string printable(std::string_view text) {
  constexpr char32_t kBadByte = 0xFFFD;
  std::string out;
  out.reserve(text.size());
  for (size_t at = 0; at < text.size();) {
    const auto [c, bytes] = decode_utf8(text, at);
    if (bytes == 1 && (is_hidden(c) || c == kBadByte)) {
      append_escape(out, "\\x", static_cast<unsigned char>(text[at]), 2);
    } else if (is_hidden(c)) {
      append_escape(out, "\\u", c, 4);
    } else {
      out.append(text, at, bytes);
    }
    at += bytes;
  }
  return out;
}

void Log::add(Stream stream, std::string_view text) {
  if (text.empty()) return;
  if (runs_.empty() || runs_.back().stream != stream) runs_.push_back({stream, 0});
  runs_.back().size += text.size();
  text_ += text;
}

std::string_view Log::label(LogLevel level) const {
  const bool color = style_.color_err;
  if (level == LogLevel::Error) return color ? "[\033[31merror\033[39m] " : "[error] ";
  if (level == LogLevel::Warn) return color ? "[\033[33mwarn\033[39m] " : "[warn] ";
  if (level == LogLevel::Log) return "[note] ";
  return color ? "[\033[34mdebug\033[39m] " : "[debug] ";
}

void Log::add_labelled(LogLevel level, std::string_view lines) {
  if (style_.level < level) return;
  while (!lines.empty()) err(concat(label(level), printable(workspace::take_until(lines, '\n')), '\n'));
}

void Log::warn(const workspace::Warnings& warnings) {
  for (const std::string& warning : warnings) warn(warning);
}

void Log::problem(std::string_view path, std::string_view source, const workspace::Problem& problem) {
  if (problem.kind != workspace::Problem::Kind::Source)
    return error(concat(printable(path), ": ", problem.message));
  error_in(source, problem.span, concat(printable(path), ": SyntaxError: ", problem.message));
}

void Log::error_in(std::string_view source, Span span, std::string_view message) {
  if (style_.level < LogLevel::Error) return;
  error(workspace::describe_fault(source, span, message));
  // A frame is printable already, apart from its colours.
  const std::string frame = code_frame(source, span, style_.color_err);
  for (const std::string_view line : workspace::split(frame, '\n'))
    err(concat(label(LogLevel::Error), line, '\n'));
}

void Log::clear() {
  text_.clear();
  runs_.clear();
}

void Log::take(Log& other) {
  std::string_view text = other.text_;
  for (const Run& run : other.runs_) {
    add(run.stream, text.substr(0, run.size));
    text.remove_prefix(run.size);
  }
  other.clear();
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
      !takes_escapes(platform::Stream::Err))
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
  pending_.clear();
  return failure_;
}

void Console::print_now(std::string_view text) {
  flush();
  write(Log::Stream::Out, text);
}

void Console::write(Log::Stream stream, std::string_view text) {
  if (stream == Log::Stream::Err) {
    platform::File(platform::Stream::Err).write(text);
  } else if (!failure_) {
    failure_ = platform::File(platform::Stream::Out).write(text);
  }
}

}  // namespace silt::cli
