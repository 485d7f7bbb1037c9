#include "silt/source.h"

#include <algorithm>

#include "base/unicode.h"

namespace silt {

namespace {

constexpr size_t kLinesBefore = 2;
constexpr size_t kLinesAfter = 1;
constexpr size_t kWindowBytes = 120;
constexpr size_t kBytesBeforeMark = 60;

// Lines end as in editors: at LF, CRLF or a lone CR.
bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

size_t start_of_line(std::string_view text, size_t offset) {
  while (offset > 0 && !is_line_end(text[offset - 1])) --offset;
  return offset == 0 && text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : offset;
}

size_t end_of_line(std::string_view text, size_t offset) {
  while (offset < text.size() && !is_line_end(text[offset])) ++offset;
  return offset;
}

// Moves an offset that is past the end, or inside the byte order mark, a CRLF or a character.
size_t whole_offset(std::string_view text, size_t offset) {
  if (offset < kByteOrderMark.size() && text.starts_with(kByteOrderMark)) return kByteOrderMark.size();
  if (offset >= text.size()) return text.size();
  if (offset > 0 && text.substr(offset - 1, 2) == "\r\n") return offset - 1;
  for (size_t back = 1; back <= std::min<size_t>(3, offset); ++back) {
    if (decode_utf8(text, offset - back).bytes > back) return offset - back;
  }
  return offset;
}

// Text that is safe on a terminal: no controls, direction overrides or invalid bytes.
std::string printable(std::string_view text) {
  std::string out;
  for (size_t offset = 0; offset < text.size();) {
    const auto [value, bytes] = decode_utf8(text, offset);
    const bool hidden = value < ' ' || (value >= 0x7F && value < 0xA0) ||
                        (value >= 0x2028 && value <= 0x202E) || (value >= 0x2066 && value <= 0x2069);
    if (value == '\t') {
      out += "  ";
    } else {
      append_utf8(out, hidden ? 0xFFFD : value);
    }
    offset += bytes;
  }
  return out;
}

class FrameWriter {
 public:
  FrameWriter(std::string_view text, Span span, bool color)
      : text_(text),
        start_(whole_offset(text, span.start)),
        end_(whole_offset(text, span.end)),
        color_(color) {
    const size_t line = start_of_line(text, start_);
    if (start_ - line > kWindowBytes - kBytesBeforeMark / 2) skipped_ = start_ - line - kBytesBeforeMark;
  }

  std::string write() {
    const size_t marked = locate(text_, static_cast<uint32_t>(start_)).line;
    size_t number = marked;
    size_t line = start_of_line(text_, start_);
    for (; number > 1 && number + kLinesBefore > marked; --number) {
      line = start_of_line(text_, whole_offset(text_, line - 1));
    }
    digits_ = std::to_string(marked + kLinesAfter).size();
    for (; number <= marked || (number <= marked + kLinesAfter && line < text_.size()); ++number) {
      const size_t end = end_of_line(text_, line);
      write_line(number, line, end, number == marked);
      line = end + (text_.substr(end, 2) == "\r\n" ? 2 : 1);
    }
    return std::move(out_);
  }

 private:
  void paint(std::string_view code, std::string_view text) {
    if (color_) out_.append("\x1B[").append(code).append("m");
    out_ += text;
    if (color_) out_ += "\x1B[0m";
  }

  void write_gutter(const std::string& number) {
    paint("90", std::string(digits_ + 1 - number.size(), ' ') + number + " |");
  }

  void write_line(size_t number, size_t line, size_t end, bool marked) {
    const size_t from = whole_offset(text_, std::min(line + skipped_, end));
    const size_t to = whole_offset(text_, std::min(from + kWindowBytes, end));
    const std::string lead = from > line ? " …" : " ";
    if (marked) {
      paint("1;31", ">");
    } else {
      out_ += ' ';
    }
    write_gutter(std::to_string(number));
    if (end > line) out_ += lead + printable(text_.substr(from, to - from)) + (to < end ? "…" : "");
    out_ += '\n';
    if (!marked) return;
    out_ += ' ';
    write_gutter("");
    out_.append(display_width(lead + printable(text_.substr(from, start_ - from))), ' ');
    const size_t width =
        display_width(printable(text_.substr(start_, std::clamp(end_, start_, to) - start_)));
    paint("1;31", std::string(std::max<size_t>(width, 1), '^'));
    out_ += '\n';
  }

  std::string_view text_;
  size_t start_;
  size_t end_;
  bool color_;
  size_t skipped_ = 0;  // bytes left out at the start of each line
  size_t digits_ = 0;
  std::string out_;
};

}  // namespace

LineColumn locate(std::string_view text, uint32_t offset) {
  const size_t at = whole_offset(text, offset);
  const size_t start = start_of_line(text, at);
  const std::string_view before = text.substr(0, start);
  auto line = static_cast<uint32_t>(1 + std::ranges::count(before, '\n'));
  for (size_t i = before.find('\r'); i != std::string_view::npos; i = before.find('\r', i + 1)) {
    if (before.substr(i, 2) != "\r\n") ++line;
  }
  return {line, static_cast<uint32_t>(1 + utf16_length(text.substr(start, at - start)))};
}

std::string code_frame(std::string_view text, Span span, bool color) {
  return FrameWriter(text, span, color).write();
}

}  // namespace silt
