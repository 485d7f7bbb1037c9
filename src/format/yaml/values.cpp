#include "format/yaml/values.h"

#include <algorithm>
#include <charconv>

#include "base/unicode.h"

namespace silt::yaml {
namespace {

constexpr std::string_view kBlanks = " \t";

std::optional<Escape> read_hex_escape(std::string_view text, uint32_t digits) {
  constexpr uint32_t kPrefix = 2;
  constexpr uint32_t kLastCodePoint = 0x10FFFF;
  if (text.size() < kPrefix + digits) return std::nullopt;
  const char* end = text.data() + kPrefix + digits;
  uint32_t value = 0;
  if (std::from_chars(text.data() + kPrefix, end, value, 16).ptr != end || value > kLastCodePoint) {
    return std::nullopt;
  }
  return Escape{value, kPrefix + digits};
}

void append_unescaped(std::string_view line, Kind kind, std::string& out) {
  for (size_t at = 0; at < line.size();) {
    if (kind == Kind::DoubleQuoted && line[at] == '\\') {
      // The parser has checked all but the backslash of an escaped line break.
      const std::optional<Escape> escape = read_escape(line.substr(at));
      if (!escape) return;
      append_utf8(out, escape->value);
      at += escape->size;
    } else {
      out += line[at];
      at += kind == Kind::SingleQuoted && line[at] == '\'' ? 2 : 1;
    }
  }
}

// One line break is a space, and of several the first is dropped.
void read_flow_scalar(std::string_view text, Kind kind, std::string& out) {
  FlowLines lines(text, kind);
  append_unescaped(lines.next(), kind, out);
  bool needs_space = !lines.is_break_escaped();
  while (!lines.done()) {
    const std::string_view line = lines.next();
    if (line.empty() && !lines.done()) {
      out += '\n';
      needs_space = false;
      continue;
    }
    if (needs_space) out += ' ';
    append_unescaped(line, kind, out);
    needs_space = !lines.is_break_escaped();
  }
}

void read_block_scalar(const Tree& tree, const Node& scalar, std::string& out) {
  size_t breaks = 0;
  bool folds = false;  // the last line that was not empty
  for (BlockLines lines(tree, scalar); !lines.done(); ++breaks) {
    const std::string_view line = lines.next();
    if (line.empty()) continue;
    const bool folded_before = folds;
    folds = scalar.kind == Kind::Folded && kBlanks.find(line[0]) == std::string_view::npos;
    if (folded_before && folds && --breaks == 0) out += ' ';
    out.append(breaks, '\n').append(line);
    breaks = 0;
  }
  const Chomping chomping = read_block_header(tree.text(scalar.span)).chomping;
  if (chomping == Chomping::Keep) out.append(breaks, '\n');
  if (chomping == Chomping::Clip && !out.empty()) out += '\n';
}

}  // namespace

std::optional<Escape> read_escape(std::string_view text) {
  using namespace std::string_view_literals;
  constexpr std::string_view kLetters = "0abt\tnvfre \"/\\N_LP";
  constexpr std::u32string_view kValues = U"\0\a\b\t\t\n\v\f\r\x1B \"/\\\x85\xA0\x2028\x2029"sv;
  if (text.size() < 2) return std::nullopt;
  if (const size_t index = kLetters.find(text[1]); index != std::string_view::npos) {
    return Escape{kValues[index], 2};
  }
  switch (text[1]) {
    case 'x': return read_hex_escape(text, 2);
    case 'u': return read_hex_escape(text, 4);
    case 'U': return read_hex_escape(text, 8);
    default: return std::nullopt;
  }
}

// c-b-block-header ::= a digit from 1 to 9 and "+" or "-", both optional, in either order
BlockHeader read_block_header(std::string_view text) {
  BlockHeader header;
  for (; header.size < text.size(); ++header.size) {
    const char c = text[header.size];
    if ((c == '+' || c == '-') && header.chomping == Chomping::Clip) {
      header.chomping = c == '+' ? Chomping::Keep : Chomping::Strip;
    } else if (c >= '1' && c <= '9' && header.indent == 0) {
      header.indent = static_cast<uint32_t>(c - '0');
    } else {
      break;
    }
  }
  return header;
}

BlockLines::BlockLines(const Tree& tree, const Node& scalar)
    : rest_(tree.text(scalar.span)), indent_(scalar.text_indent) {
  next();  // the header
}

std::string_view BlockLines::next() {
  std::string_view line = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  line.remove_prefix(std::min<size_t>(indent_, line.size()));
  return line;
}

std::string_view FlowLines::next() {
  const size_t stop = rest_.find('\n');
  done_ = stop == std::string_view::npos;
  is_break_escaped_ = false;
  if (done_) return rest_;
  const std::string_view line = rest_.substr(0, stop);
  rest_.remove_prefix(std::min(rest_.find_first_not_of(kBlanks, stop + 1), rest_.size()));
  const std::string_view trimmed = line.substr(0, line.find_last_not_of(kBlanks) + 1);
  const size_t backslashes = trimmed.size() - (trimmed.find_last_not_of('\\') + 1);
  if (!has_escapes_ || backslashes % 2 == 0) return trimmed;
  is_break_escaped_ = trimmed.size() == line.size();
  // Otherwise the backslash escapes a blank, which stays.
  return line.substr(0, trimmed.size() + 1);
}

std::string_view inner_text(const Tree& tree, const Node& scalar) {
  const std::string_view text = tree.text(scalar.span);
  return scalar.kind == Kind::Plain ? text : text.substr(1, text.size() - 2);
}

void read_directive(const Tree& tree, const Node& directive, std::string& out) {
  out = tree.text(directive.span);
  std::ranges::replace(out, '\t', ' ');
  const auto are_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  out.erase(std::unique(out.begin(), out.end(), are_spaces), out.end());
}

void read_scalar(const Tree& tree, const Node& scalar, std::string& out) {
  out.clear();
  if (is_block_scalar(scalar.kind)) {
    read_block_scalar(tree, scalar, out);
  } else {
    read_flow_scalar(inner_text(tree, scalar), scalar.kind, out);
  }
}

}  // namespace silt::yaml
