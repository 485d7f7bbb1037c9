// White space, comments, properties and scalars.

#include <algorithm>

#include "base/bytes16.h"
#include "format/yaml/parser.h"
#include "format/yaml/values.h"

namespace silt::yaml {
namespace {

// The offset of the first byte from `offset` on for which `stops` holds. It must hold for zero.
template <class Stops>
uint32_t find_stop(const char* text, uint32_t offset, Stops stops) {
  for (;; offset += Bytes16::kSize) {
    if (const auto bits = stops(Bytes16::load(text + offset)).bits()) {
      return offset + static_cast<uint32_t>(bits.first());
    }
  }
}

uint32_t skip_spaces(const char* text, uint32_t offset) {
  for (;; offset += Bytes16::kSize) {
    if (const auto bits = Bytes16::load(text + offset).equals(' ').clear_bits()) {
      return offset + static_cast<uint32_t>(bits.first());
    }
  }
}

// The next line after the line break at `offset` that is not blank.
struct NextLine {
  uint32_t start;
  int32_t indent;  // kOutermost if the document ends there
  uint32_t token;
};

NextLine next_line(const Parser& p, uint32_t offset) {
  NextLine line = {};
  do {
    line.start = offset + 1;
    offset = skip_spaces(p.text, line.start);
    line.indent = static_cast<int32_t>(offset - line.start);
    while (is_blank(p.text[offset])) ++offset;
  } while (p.text[offset] == '\n');
  line.token = offset;
  if (offset >= p.size || (offset == line.start && is_marker(p, offset))) line.indent = kOutermost;
  return line;
}

bool ends_plain(const Parser& p, uint32_t offset, Style style) {
  return p.is_separator(offset) || (style == Style::Flow && is_flow_indicator(p.text[offset]));
}

// Where the part of a plain scalar that is on one line stops, trailing blanks included.
uint32_t plain_line_end(const Parser& p, uint32_t offset, Style style) {
  for (;; ++offset) {
    offset = find_stop(p.text, offset, [style](Bytes16 bytes) {
      const Bytes16 stops = bytes.equals(':') | bytes.equals('#') | bytes.equals('\n') | bytes.equals(0);
      if (style == Style::Block) return stops;
      const Bytes16 folded = bytes.with_bits('[' ^ '{');
      return stops | bytes.equals(',') | folded.equals('{') | folded.equals('}');
    });
    switch (p.text[offset]) {
      case ':':
        if (ends_plain(p, offset + 1, style)) return offset;
        break;
      case '#':
        if (p.is_separator(offset - 1)) return offset;
        break;
      case 0:
        if (offset >= p.size) return offset;
        break;
      default: return offset;
    }
  }
}

// ns-plain ::= ns-plain-first nb-ns-plain-in-line s-ns-plain-next-line*
NodeId scan_plain(Parser& p, int32_t parent, Style style) {
  const uint32_t start = p.at;
  bool is_multiline = false;
  uint32_t stop = plain_line_end(p, start + 1, style);
  while (p.text[stop] == '\n') {
    const NextLine line = next_line(p, stop);
    if (line.indent <= parent) break;
    const uint32_t next_stop = plain_line_end(p, line.token, style);
    if (next_stop == line.token) break;
    is_multiline = true;
    p.line_start = line.start;
    stop = next_stop;
  }
  while (is_blank(p.text[stop - 1])) --stop;
  p.at = stop;
  const NodeId id = p.add(Kind::Plain, {start, stop});
  p.tree[id].is_multiline = is_multiline;
  return id;
}

// c-single-quoted ::= "'" nb-single-text "'"
// c-double-quoted ::= '"' nb-double-text '"'
NodeId scan_quoted(Parser& p, int32_t parent) {
  const uint32_t start = p.at;
  const char quote = p.peek();
  const NodeId id = p.add(quote == '"' ? Kind::DoubleQuoted : Kind::SingleQuoted, {});
  Node& node = p.tree[id];
  for (uint32_t at = start + 1;;) {
    at = find_stop(p.text, at, [](Bytes16 bytes) {
      return bytes.equals('"') | bytes.equals('\'') | bytes.equals('\\') | bytes.equals('\n') |
             bytes.equals(0);
    });
    const char c = p.text[at];
    if (at >= p.size) fail(p, start, "This string has no closing quote.");
    if (c == '\n') {
      const NextLine line = next_line(p, at);
      if (line.indent <= parent)
        fail(p, start, "This string has no closing quote, or is not indented enough.");
      node.is_multiline = true;
      p.line_start = line.start;
      at = line.token;
      continue;
    }
    const bool is_doubled = c == '\'' && quote == '\'' && p.text[at + 1] == '\'';
    if (c == quote && !is_doubled) {
      p.at = at + 1;
      node.span = {start, p.at};
      return id;
    }
    node.has_specials = true;
    if (c == '\\' && quote == '"' && p.text[at + 1] != '\n') {
      const std::optional<Escape> escape = read_escape(p.tree.source.substr(at));
      if (!escape) fail(p, at, "This is not an escape sequence of YAML.");
      at += escape->size;
    } else {
      at += is_doubled ? 2 : 1;
    }
  }
}

// c-ns-anchor-property ::= "&" ns-anchor-char+
// c-ns-alias-node ::= "*" ns-anchor-char+
Span scan_name(Parser& p) {
  const uint32_t start = p.at++;
  while (!ends_plain(p, p.at, Style::Flow)) ++p.at;
  if (p.at == start + 1) fail(p, start, "A name must follow this sign.");
  return {start, p.at};
}

// c-ns-tag-property ::= "!<" ns-uri-char+ ">" | c-tag-handle ns-tag-char+ | "!"
Span scan_tag(Parser& p) {
  const uint32_t start = p.at++;
  if (p.peek() == '<') {
    while (!p.is_separator(p.at) && p.peek() != '>') ++p.at;
    if (p.peek() != '>') fail(p, start, "This tag has no closing '>'.");
    ++p.at;
  } else {
    while (!ends_plain(p, p.at, Style::Flow)) ++p.at;
  }
  return {start, p.at};
}

void scan_comment(Parser& p) {
  if (p.at > 0 && !p.is_separator(p.at - 1)) fail(p, p.at, "White space must come before a comment.");
  if (!has_waiting(p)) p.waiting_owner = p.line_owner;
  const uint32_t end = line_end(p, p.at);
  p.tree.comments.push_back({{p.at, end}, static_cast<uint32_t>(p.column())});
  p.at = end;
}

// The rest of a block scalar's first line, up to the start of the next.
CommentRun scan_header_end(Parser& p) {
  skip_blanks(p);
  if (p.peek() == '#') scan_comment(p);
  if (p.peek() != '\n' && !p.at_end())
    fail(p, p.at, "The text of a block scalar must start on the next line.");
  p.at = std::min(p.at + 1, p.size);
  return take_all_comments(p);
}

}  // namespace

void fail(const Parser& p, uint32_t offset, std::string message) {
  offset = std::min(offset, p.size);
  throw Diagnostic{{offset, offset}, std::move(message)};
}

bool is_marker(const Parser& p, uint32_t offset) {
  const char* text = p.text + offset;
  return (text[0] == '-' || text[0] == '.') && text[1] == text[0] && text[2] == text[0] &&
         p.is_separator(offset + 3);
}

uint32_t line_end(const Parser& p, uint32_t offset) {
  for (;; ++offset) {
    offset = find_stop(p.text, offset, [](Bytes16 bytes) { return bytes.equals('\n') | bytes.equals(0); });
    if (p.text[offset] == '\n' || offset >= p.size) return offset;
  }
}

void skip_trivia(Parser& p) {
  for (;;) {
    if (p.at == p.line_start) {
      p.at = skip_spaces(p.text, p.at);
      p.indent = p.column();
      p.line_owner = {};
      skip_blanks(p);
      p.first_token = p.at;
    } else {
      skip_blanks(p);
    }
    if (p.peek() == '#') scan_comment(p);
    if (p.peek() != '\n') break;
    p.line_start = ++p.at;
  }
  if (p.at_end() || (p.at == p.line_start && is_marker(p, p.at))) {
    p.first_token = p.at;
    p.indent = kOutermost;
  }
}

// c-ns-properties ::= c-ns-tag-property c-ns-anchor-property? | c-ns-anchor-property c-ns-tag-property?
Properties scan_properties(Parser& p, Style style) {
  Properties properties;
  while (p.peek() == '&' || p.peek() == '!') {
    merge(p, properties,
          p.peek() == '&' ? Properties{.anchor = scan_name(p)} : Properties{.tag = scan_tag(p)});
    const bool ends_entry = style == Style::Flow && (p.peek() == ',' || p.peek() == ']' || p.peek() == '}');
    if (!p.is_separator(p.at) && !ends_entry) fail(p, p.at, "White space must follow an anchor or a tag.");
    skip_blanks(p);
  }
  return properties;
}

NodeId scan_flow_scalar(Parser& p, int32_t parent, Style style) {
  switch (p.peek()) {
    case '"':
    case '\'': return scan_quoted(p, parent);
    case '*': return p.add(Kind::Alias, scan_name(p));
    case '-':
    case '?':
    case ':':
      if (!ends_plain(p, p.at + 1, style)) break;
      [[fallthrough]];
    case ',':
    case ']':
    case '}':
    case '|':
    case '>':
    case '%':
    case '@':
    case '`': fail(p, p.at, std::string("A value cannot start with '") + p.peek() + "' here.");
    default: break;
  }
  return scan_plain(p, parent, style);
}

// c-l+literal ::= "|" c-b-block-header l-literal-content, and likewise with ">"
NodeId scan_block_scalar(Parser& p, int32_t parent) {
  const NodeId id = p.add(p.peek() == '|' ? Kind::Literal : Kind::Folded, {p.at, p.at});
  const BlockHeader header = read_block_header(p.tree.source.substr(p.at));
  p.at += header.size;
  attach(p, id, Role::Header, scan_header_end(p));

  constexpr uint32_t kUnknown = UINT32_MAX;
  uint32_t indent =
      header.indent == 0 ? kUnknown : static_cast<uint32_t>(std::max(parent, 0)) + header.indent;
  uint32_t longest_blank = 0;
  // Blank lines at the end are left out, unless they are kept, or are the first line.
  uint32_t end = p.at;
  for (uint32_t start = p.at; start < p.size;) {
    const uint32_t token = skip_spaces(p.text, start);
    const uint32_t spaces = token - start;
    if (p.text[token] == '\n' || token >= p.size) {
      longest_blank = std::max(longest_blank, spaces);
    } else {
      if (static_cast<int32_t>(spaces) <= parent || (spaces == 0 && is_marker(p, start))) break;
      if (indent == kUnknown) {
        if (longest_blank > spaces)
          fail(p, token, "A blank line above is indented more than this first line.");
        indent = spaces;
      }
      if (spaces < indent) break;
    }
    const uint32_t stop = line_end(p, token);
    const bool belongs = stop - start > indent || header.chomping == Chomping::Keep || start == p.at;
    start = std::min(stop + 1, p.size);
    if (belongs) end = start;
  }
  p.tree[id].span.end = end;
  p.tree[id].text_indent = indent;
  p.at = end;
  p.line_start = end;
  return id;
}

}  // namespace silt::yaml
