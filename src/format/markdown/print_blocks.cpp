#include "format/markdown/line.h"
#include "format/markdown/printer.h"

namespace silt::markdown {
namespace {

void print_quote(Printer& printer, BlockId quote) {
  constexpr std::string_view kMarker = "> ";
  printer.out.write(kMarker);
  const Writer::Margin margin(printer.out, kMarker);
  const bool was_quoted = std::exchange(printer.around.quoted, true);
  print_children(printer, quote, print_block);
  printer.around.quoted = was_quoted;
}

// The first block goes on a line of its own unless it fits after the label.
void print_footnote_child(Printer& printer, Child& child) {
  if (child.previous != kRoot) return print_block(printer, child);
  Writer& out = printer.out;
  const size_t part = out.open_part();
  out.place(out.with_margin(doc::kSoftLine));
  print_block(printer, child);
  out.place(printer.composer.builder().group(out.close_part(part)));
}

bool stays_after_label(const Printer& printer, BlockId footnote) {
  const Tree& tree = printer.tree;
  if (tree[footnote].end != footnote + 2 || tree[footnote + 1].kind != BlockKind::Paragraph) return false;
  const bool one_line = tree[footnote + 1].first_line == tree[footnote + 1].last_line;
  const ProseWrap wrap = printer.options.prose_wrap;
  return wrap == ProseWrap::Never || (wrap == ProseWrap::Preserve && one_line);
}

void print_footnote(Printer& printer, BlockId footnote) {
  print_footnote_label(printer, printer.tree.view(printer.tree[footnote].info));
  printer.out.write(": ");
  if (stays_after_label(printer, footnote)) return print_children(printer, footnote, print_block);
  const Writer::Margin margin(printer.out, kCodeIndent);
  print_children(printer, footnote, print_footnote_child);
}

void print_heading(Printer& printer, const Block& heading) {
  if (heading.info.size > 0) {
    print_paragraph(printer, heading);
    printer.out.new_line();
    printer.out.write(printer.tree.view(heading.info));
    return;
  }
  printer.out.repeat('#', heading.level);
  if (heading.text.size > 0) printer.out.write(' ');
  print_phrase(printer, printer.tree.view(heading.text));
}

void print_thematic_break(Printer& printer, const Child& child) {
  // Dashes would start front matter at the top of a file, and be one break with a list's `-`.
  const bool starts_file = child.id == kRoot + 1 && printer.around.at_top;
  const bool stars = printer.around.in_list ? !printer.around.alternate_list : starts_file;
  printer.out.write(stars ? "***" : "---");
}

void print_html(Printer& printer, const Child& child) {
  const Tree& tree = printer.tree;
  std::string_view html = tree.view(tree[child.id].text);
  if (child.parent == kRoot && child.id + 1 == tree.blocks.size()) html = trim_end(html);
  print_markup(printer, html);
}

// From `<!-- prettier-ignore-start -->` to `<!-- prettier-ignore-end -->`, all is left as it is.
void print_top_level_block(Printer& printer, Child& child) {
  const Tree& tree = printer.tree;
  if (child.id < printer.last_ignore_end && ignore_in(tree, child.id) == Ignore::Start) {
    const uint32_t start = tree[child.id].source.start;
    while (ignore_in(tree, child.id) != Ignore::End) child.id = tree[child.id].end;
    printer.out.write(tree.view(Span{start, tree[child.id].source.end}));
    return;
  }
  print_block(printer, child);
}

}  // namespace

void print_root(Printer& printer, bool after_front_matter) {
  const Tree& tree = printer.tree;
  for (BlockId id = kRoot + 1; id < tree.blocks.size(); id = tree[id].end) {
    if (ignore_in(tree, id) == Ignore::End) printer.last_ignore_end = id;
  }
  printer.around.at_top = !after_front_matter;
  if (after_front_matter && tree.has_children(kRoot)) printer.out.write_lines("\n\n");
  print_children(printer, kRoot, print_top_level_block);
}

void print_children(Printer& printer, BlockId parent, PrintChild* print) {
  const Tree& tree = printer.tree;
  for (Child child = {parent, parent + 1}; child.id < tree[parent].end; child.id = tree[child.id].end) {
    if (child.previous != kRoot) {
      const Block& before = tree[child.previous];
      const bool would_merge =
          before.kind == BlockKind::List && before.is_numbered() == tree[child.id].is_numbered();
      child.alternate = would_merge && tree[child.id].kind == BlockKind::List && !child.alternate;
      print_line_breaks_before(printer, child);
    }
    print(printer, child);
    child.previous = child.id;
  }
}

void print_block(Printer& printer, Child& child) {
  const Tree& tree = printer.tree;
  const Block& block = tree[child.id];
  if (child.previous != kRoot && ignore_in(tree, child.previous) == Ignore::Next) {
    return printer.out.write(tree.view(block.source));
  }
  switch (block.kind) {
    case BlockKind::Quote: return print_quote(printer, child.id);
    case BlockKind::List: return print_list(printer, child);
    case BlockKind::Footnote: return print_footnote(printer, child.id);
    case BlockKind::Paragraph: return print_paragraph(printer, block);
    case BlockKind::Heading: return print_heading(printer, block);
    case BlockKind::ThematicBreak: return print_thematic_break(printer, child);
    case BlockKind::IndentedCode: return print_indented_code(printer, block);
    case BlockKind::FencedCode: return print_fenced_code(printer, block);
    case BlockKind::Math: return print_math(printer, block);
    case BlockKind::Html: return print_html(printer, child);
    case BlockKind::Liquid: return printer.out.write_lines(strip_end(tree.view(block.text)));
    case BlockKind::Definition: return print_definition(printer, block);
    case BlockKind::Table: return print_table(printer, block);
    case BlockKind::Jsx:
    case BlockKind::Module: return print_script(printer, block);
    case BlockKind::Root:
    case BlockKind::Item: return;
  }
}

void print_markup(Printer& printer, std::string_view html) {
  if (html.starts_with("<!--") && html.ends_with("-->")) {
    printer.out.write_lines(html);
  } else {
    printer.out.write_literal_lines(html);
  }
}

}  // namespace silt::markdown
