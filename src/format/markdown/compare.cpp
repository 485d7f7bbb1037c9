#include "format/markdown/compare.h"

#include <algorithm>

#include "format/markdown/escapes.h"
#include "format/markdown/printer.h"

namespace silt::markdown {
namespace {

// What a block says, as a text in which ways of writing that render alike are the same.
class Meaning {
 public:
  explicit Meaning(Tree& tree) : tree_(tree) {}

  std::string_view of(const Block& block) {
    out_.clear();
    add_block(block, tree_.view(block.text));
    return out_;
  }

 private:
  // Starts a field. No text has this byte, which is not UTF-8.
  void mark(size_t tag) { out_.append("\xFF").append(std::to_string(tag)).append(":"); }

  // Each run of white space counts as one space.
  void add_words(std::string_view text) {
    for (const char c : text) {
      if (!is_space(c) || !out_.ends_with(' ')) out_ += is_space(c) ? ' ' : c;
    }
  }
  void add_text(std::string_view text) { add_words(unescaped(text, scratch_)); }

  void add_lines(std::string_view text) {
    text = strip_end(text);
    for (size_t start = 0; start < text.size();) {
      const size_t end = end_of_line(text, start);
      out_.append(strip_end(slice(text, start, end))).append("\n");
      start = end + 1;
    }
  }

  void add_target(std::string_view destination, std::string_view title) {
    mark(0);
    add_text(destination);
    mark(0);
    add_text(title);
    mark(0);
  }

  void add_code_span(std::string_view span) {
    const size_t start = out_.size();
    out_ += code_in_span(span);
    std::replace(out_.begin() + static_cast<ptrdiff_t>(start), out_.end(), '\n', ' ');
  }

  void add_entry(std::string_view text, const Inline& entry) {
    const auto part = [&](Span span) { return slice(text, span.start, span.end); };
    mark(static_cast<size_t>(entry.kind));
    switch (entry.kind) {
      case InlineKind::Code: add_code_span(part({entry.start, entry.end})); break;
      case InlineKind::Image:
      case InlineKind::ReferenceImage: add_text(part({entry.start, entry.reach})); break;
      case InlineKind::Math:
      case InlineKind::Html:
      case InlineKind::Liquid:
      case InlineKind::Autolink:
      case InlineKind::BareLink: add_words(part({entry.start, entry.end})); break;
      case InlineKind::WikiLink:
      case InlineKind::Comment: add_words(strip(part(entry.destination))); return mark(0);
      default: break;
    }
    add_target(part(entry.destination), part(entry.title));
  }

  void add_prose(std::string_view text) {
    text = strip(text);
    parse_inlines(tree_, text, buffers_);
    size_t start = 0;
    for (const Inline& entry : buffers_.inlines) {
      add_text(slice(text, start, entry.start));
      add_entry(text, entry);
      start = entry.end;
    }
    add_text(text.substr(start));
  }

  void add_table(std::string_view text) {
    for (size_t start = 0, index = 0; start < text.size(); ++index) {
      const std::string_view row = slice(text, start, end_of_line(text, start));
      start += row.size() + 1;
      if (index == 1) {
        alignments_.clear();
        read_alignments(row, alignments_);
        for (const Alignment alignment : alignments_)
          mark((alignment.left ? 1U : 0U) + (alignment.right ? 2U : 0U));
        continue;
      }
      Cells cells(row);
      while (const std::optional<std::string_view> cell = cells.next()) {
        mark(index);
        add_prose(*cell);
      }
    }
  }

  void add_block(const Block& block, std::string_view text) {
    switch (block.kind) {
      case BlockKind::List: return mark(block.is_numbered() ? block.number + 1 : 0);
      case BlockKind::Item: return mark(static_cast<size_t>(block.checkbox));
      case BlockKind::Footnote: return add_text(tree_.view(block.info));
      case BlockKind::Heading: mark(block.level); return add_prose(text);
      case BlockKind::Paragraph: return add_prose(text);
      case BlockKind::Table: return add_table(text);
      case BlockKind::Definition: {
        const Definition definition = *scan_definition(text, 0);
        add_text(definition.label);
        return add_target(definition.target.destination, definition.target.title);
      }
      case BlockKind::FencedCode:
      case BlockKind::Math:
        add_text(tree_.view(block.info));
        mark(0);
        return add_lines(text);
      case BlockKind::Html: return add_lines(strip(text));
      default: return add_lines(text);
    }
  }

  Tree& tree_;
  InlineBuffers buffers_;
  FlatArray<Alignment> alignments_;
  std::string out_;
  std::string scratch_;
};

bool guests_agree(const Tree& before, const Tree& after, BlockId id, format::Composer& composer) {
  std::string original_text;
  std::string formatted_text;
  const std::optional<format::Guest> original = guest_in(before, before[id], composer, original_text);
  const std::optional<format::Guest> formatted = guest_in(after, after[id], composer, formatted_text);
  return original && formatted && original->parser == formatted->parser &&
         composer.is_equivalent(*original, formatted->text);
}

}  // namespace

std::optional<Diagnostic> compare(Tree& before, Tree& after, format::Composer& composer) {
  Meaning original(before);
  Meaning formatted(after);
  const auto difference = [&](BlockId id, const char* message) {
    return Diagnostic{.span = before[std::min(id, before[kRoot].end - 1)].source, .message = message};
  };
  const BlockId count = std::min(before[kRoot].end, after[kRoot].end);
  for (BlockId id = kRoot + 1; id < count; ++id) {
    if (before[id].kind != after[id].kind) return difference(id, "It would become another kind of block.");
    if (original.of(before[id]) != formatted.of(after[id]) && !guests_agree(before, after, id, composer)) {
      return difference(id, "Its text or markup would differ.");
    }
  }
  // Of the blocks that hold more or fewer, the last is closest to the cause.
  for (BlockId id = count; id-- > kRoot;) {
    if (before[id].end != after[id].end)
      return difference(id == kRoot ? count : id, "Its blocks would nest differently.");
  }
  return std::nullopt;
}

}  // namespace silt::markdown
