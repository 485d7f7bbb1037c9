// Scalars of every style: their quotes, and how their lines are wrapped.

#include "format/yaml/printer.h"
#include "format/yaml/values.h"

namespace silt::yaml {
namespace {

using ProseWrap = FormatOptions::ProseWrap;
constexpr size_t kNotFound = std::string_view::npos;

// Lines that fold into one, to be filled or joined as `proseWrap` says.
class Paragraph {
 public:
  explicit Paragraph(Printer& p) : printer_(p), parts_(p.b) {}

  void add_line(std::string_view line) {
    const bool wraps = printer_.options.prose_wrap == ProseWrap::Always;
    if (!parts_.empty()) parts_.add(wraps ? doc::kLine : printer_.b.concat(" "));
    size_t start = 0;
    // Only a space that stands alone comes back when the lines are folded again.
    for (size_t at = 1; wraps && at + 1 < line.size(); ++at) {
      if (line[at] != ' ' || is_blank(line[at - 1]) || is_blank(line[at + 1])) continue;
      parts_.add(printer_.b.text(line.substr(start, at - start)), doc::kLine);
      start = at + 1;
    }
    parts_.add(printer_.b.text(line.substr(start)));
  }

  Doc finish() {
    const bool fills = printer_.options.prose_wrap == ProseWrap::Always && parts_.size() > 1;
    return fills ? printer_.b.fill(parts_.items()) : parts_.concat();
  }

 private:
  Printer& printer_;
  doc::Parts parts_;
};

// Starts with `line`, and takes in the lines that fold into it.
Doc print_flow_paragraph(Printer& p, std::string_view line, FlowLines& lines) {
  if (p.options.prose_wrap == ProseWrap::Preserve || line.empty()) return p.b.text(line);
  Paragraph paragraph(p);
  paragraph.add_line(line);
  while (!lines.done() && !lines.is_break_escaped() && !is_blank(line.back())) {
    FlowLines ahead = lines;
    line = ahead.next();
    if (line.empty()) break;
    lines = ahead;
    paragraph.add_line(line);
  }
  return paragraph.finish();
}

Doc print_flow_text(Printer& p, std::string_view text, Kind kind) {
  doc::Parts parts(p.b);
  for (FlowLines lines(text, kind); !lines.done();) {
    const std::string_view line = lines.next();
    const Doc paragraph = print_flow_paragraph(p, line, lines);
    parts.add(paragraph);
    // What ends a line with a blank is an escape.
    if (!lines.done())
      parts.add(!line.empty() && is_blank(line.back()) ? doc::kUntrimmedLine : doc::kHardLine);
  }
  return parts.concat();
}

// Only `\"` can be written in the other quotes.
bool depends_on_backslash(std::string_view text, Kind kind) {
  for (size_t at = text.find('\\'); at != kNotFound; at = text.find('\\', at + 1)) {
    if (kind == Kind::SingleQuoted || !text.substr(at + 1).starts_with('"')) return true;
  }
  return false;
}

Kind preferred_quotes(const Printer& p) {
  return p.options.single_quote ? Kind::SingleQuoted : Kind::DoubleQuoted;
}

Kind choose_quotes(const Printer& p, std::string_view text, Kind kind) {
  if (depends_on_backslash(text, kind)) return kind;
  if (text.find('"') != kNotFound) return Kind::SingleQuoted;
  if (text.find('\'') != kNotFound) return Kind::DoubleQuoted;
  return preferred_quotes(p);
}

// `text` for the quotes of the other kind.
std::string_view requote(std::string_view text, Kind from, std::string& out) {
  out.clear();
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\\') continue;
    out += text[at];
    if (text[at] != '\'') continue;
    if (from == Kind::DoubleQuoted) {
      out += '\'';
    } else {
      ++at;
    }
  }
  return out;
}

// Starts with `line`, which is not empty, and takes in the lines that fold into it. Leaves the last in
// `line`.
Doc print_block_paragraph(Printer& p, Kind kind, std::string_view& line, BlockLines& lines) {
  // A line that is indented further does not fold, so breaking it would change the text.
  if (kind == Kind::Literal || p.options.prose_wrap == ProseWrap::Preserve || is_blank(line.front())) {
    return p.b.padded_text(line);
  }
  Paragraph paragraph(p);
  paragraph.add_line(line);
  while (!lines.done() && !is_blank(line.back())) {
    BlockLines ahead = lines;
    const std::string_view next = ahead.next();
    if (next.empty() || is_blank(next.front())) break;
    lines = ahead;
    line = next;
    paragraph.add_line(line);
  }
  return paragraph.finish();
}

Doc print_block_text(Printer& p, NodeId id, Chomping chomping) {
  const Node& scalar = p.tree[id];
  doc::Parts parts(p.b);
  std::string_view line;
  for (BlockLines lines(p.tree, scalar); !lines.done();) {
    parts.add(line.empty() ? doc::kHardLine : doc::kUntrimmedLine);
    line = lines.next();
    if (line.empty()) continue;
    const Doc paragraph = print_block_paragraph(p, scalar.kind, line, lines);
    parts.add(paragraph);
  }
  if (id != p.final_scalar || parts.empty()) return parts.concat();
  if (chomping != Chomping::Keep && line.empty()) return doc::kEmpty;
  if (chomping == Chomping::Keep || is_blank(line.back())) {
    parts.add(p.b.dedent_to_root(line.empty() ? doc::kHardLine : doc::kLiteralLine));
  }
  return parts.concat();
}

}  // namespace

bool is_verbatim(const Printer& p, const Node& scalar) {
  if (scalar.is_multiline || p.options.prose_wrap == ProseWrap::Always) return false;
  return scalar.kind == Kind::Plain || (scalar.kind == preferred_quotes(p) && !scalar.has_specials);
}

Doc print_flow_scalar(Printer& p, const Node& scalar) {
  if (is_verbatim(p, scalar)) return p.source(scalar.span);
  std::string_view text = inner_text(p.tree, scalar);
  if (scalar.kind == Kind::Plain) return p.b.group(print_flow_text(p, text, Kind::Plain));
  const Kind kind = scalar.has_specials ? choose_quotes(p, text, scalar.kind) : preferred_quotes(p);
  if (kind != scalar.kind && scalar.has_specials) text = requote(text, scalar.kind, p.buffers.text);
  const Doc quote = kind == Kind::DoubleQuoted ? p.b.concat("\"") : p.b.concat("'");
  if (!scalar.is_multiline && p.options.prose_wrap != ProseWrap::Always) {
    return p.b.concat(quote, p.b.text(text), quote);
  }
  return p.b.group(quote, print_flow_text(p, text, kind), quote);
}

bool is_unbreakable(Printer& p, const Node& node) {
  if (!is_flow_scalar(node.kind)) return node.kind == Kind::None || node.kind == Kind::Alias;
  if (p.options.prose_wrap == ProseWrap::Preserve) return !node.is_multiline;
  const std::string_view text = p.tree.text(node.span);
  if (text.ends_with('\\') || text.find("\\\n") != kNotFound) return false;
  read_scalar(p.tree, node, p.buffers.text);
  return p.buffers.text.find_first_of(p.options.prose_wrap == ProseWrap::Always ? " \n" : "\n") == kNotFound;
}

Doc print_block_scalar(Printer& p, NodeId id) {
  const Node& scalar = p.tree[id];
  const BlockHeader header = read_block_header(p.tree.text(scalar.span));
  std::string& signs = p.buffers.text;
  signs.assign(1, scalar.kind == Kind::Literal ? '|' : '>');
  if (header.indent != 0) signs += static_cast<char>('0' + header.indent);
  if (header.chomping != Chomping::Clip) signs += header.chomping == Chomping::Keep ? '+' : '-';
  const Doc head = p.b.text(signs);
  const Doc comment = print_comment_beside(p, p.tree.comments_of(scalar, Role::Header), Spacing::Drop);
  const Doc text = print_block_text(p, id, header.chomping);
  // The text is indented from the collection, not from the `- ` before it.
  const Doc indented = header.indent == 0 ? p.nest(text) : p.b.align(header.indent, text);
  return p.b.group(head, comment, id == p.root ? indented : p.b.dedent(indented));
}

bool keeps_line_breaks(const Tree& tree, const Node& node) {
  return is_block_scalar(node.kind) && read_block_header(tree.text(node.span)).chomping == Chomping::Keep;
}

bool ends_with_blank(const Tree& tree, const Node& node) {
  if (!is_block_scalar(node.kind)) return false;
  std::string_view text = tree.text(node.span);
  if (text.ends_with('\n')) text.remove_suffix(1);
  const size_t line_break = text.rfind('\n');
  return line_break != kNotFound && text.size() - line_break - 1 > node.text_indent && is_blank(text.back());
}

}  // namespace silt::yaml
