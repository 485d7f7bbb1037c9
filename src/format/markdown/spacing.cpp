// Which blocks have a blank line between them.

#include "format/markdown/printer.h"

namespace silt::markdown {
namespace {

// What is between `opener` and `closer`, if `text` is just that.
std::optional<std::string_view> inside(std::string_view text, std::string_view opener,
                                       std::string_view closer) {
  if (text.size() < opener.size() + closer.size() || !text.starts_with(opener) || !text.ends_with(closer)) {
    return std::nullopt;
  }
  return strip(slice(text, opener.size(), text.size() - closer.size()));
}

Ignore ignore_in_words(std::optional<std::string_view> words) {
  if (words == "prettier-ignore") return Ignore::Next;
  if (words == "prettier-ignore-start") return Ignore::Start;
  return words == "prettier-ignore-end" ? Ignore::End : Ignore::No;
}

// An item is loose if it has a blank line inside it, or before the next item.
bool is_loose(const Tree& tree, BlockId id) {
  const Block& item = tree[id];
  if (item.spread) return true;
  const bool has_next = item.end < tree.blocks.size() && tree[item.end].kind == BlockKind::Item;
  return has_next && tree[item.end].first_line > item.last_line + 1;
}

bool needs_blank_line(const Tree& tree, const Child& child) {
  using enum BlockKind;
  const Block& before = tree[child.previous];
  const Block& block = tree[child.id];
  const bool adjacent = block.first_line == before.last_line + 1;
  if (block.kind == Item) return is_loose(tree, child.previous);
  if (ignore_in(tree, child.previous) == Ignore::Next) return false;
  // A heading with an underline starts, for Prettier, where the definitions right above it do.
  if (before.kind == Definition && (block.kind == Definition || block.first_line < before.last_line))
    return false;
  if (adjacent && (before.kind == Liquid || block.kind == Liquid)) return false;
  const bool after_text = before.kind == Paragraph && tree.dialect == Dialect::Markdown;
  if (adjacent && block.kind == Html && (before.kind == Html || after_text)) return false;
  if (tree[child.parent].kind != Item) return true;
  if (block.kind != List) return is_loose(tree, child.parent);
  // - text
  //
  //   - keeps the blank line that it has, and gets none that it lacks
  const bool keeps_gap = before.kind == Paragraph || before.kind == IndentedCode ||
                         before.kind == FencedCode || before.kind == Html;
  return keeps_gap && block.first_line > before.last_line + 1;
}

}  // namespace

Ignore ignore_in_comment(std::string_view html) { return ignore_in_words(inside(html, "<!--", "-->")); }

Ignore ignore_in(const Tree& tree, BlockId id) {
  const Block& block = tree[id];
  if (block.kind == BlockKind::Html) return ignore_in_comment(tree.view(block.text));
  if (block.kind != BlockKind::Paragraph || tree.dialect != Dialect::Mdx) return Ignore::No;
  const std::optional<std::string_view> expression = inside(tree.view(block.text), "{", "}");
  return expression ? ignore_in_words(inside(*expression, "/*", "*/")) : Ignore::No;
}

void print_line_breaks_before(Printer& printer, const Child& child) {
  printer.out.new_line();
  if (needs_blank_line(printer.tree, child)) printer.out.new_line();
}

}  // namespace silt::markdown
