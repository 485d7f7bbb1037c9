#include "format/js/templates.h"

#include <algorithm>

#include "base/unicode.h"
#include "format/js/embed/embed.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

std::string_view raw_at(NodeList parts, uint32_t index) { return parts[index].as<TemplateElement>().raw(); }

// describe.each`...`, it.only.each`...` and the like.
bool is_test_table_tag(Node tag) {
  const auto each = tag.try_as<MemberExpression>();
  if (!each || !is_named(each.property(), "each")) return false;
  Node base = each.object();
  if (const auto member = base.try_as<MemberExpression>()) {
    if (!is_named(member.property(), "only") && !is_named(member.property(), "skip")) return false;
    base = member.object();
  }
  if (!base.is<Identifier>()) return false;
  std::string_view name = base.as<Identifier>().name();
  if (name.starts_with('f') || name.starts_with('x')) name.remove_prefix(1);
  return name == "describe" || name == "it" || name == "test";
}

struct TableRow {
  std::vector<std::string> cells;
  bool spans_lines = false;
};

TableRow split_heading(std::string_view heading) {
  TableRow row;
  for (size_t bar = heading.find('|'); bar != std::string_view::npos; bar = heading.find('|')) {
    row.cells.emplace_back(trim(heading.substr(0, bar)));
    heading.remove_prefix(bar + 1);
  }
  row.cells.emplace_back(trim(heading));
  return row;
}

// The document as one line, unless it has forced breaks. Valid until the next call.
std::string_view render_unlimited(Printer& p, Doc contents) {
  if (p.inner_depth == p.inner_printers.size()) p.inner_printers.emplace_back();
  // Moving a printer leaves its state where it is, so a nested call may grow the list.
  doc::Printer printer = std::move(p.inner_printers[p.inner_depth++]);
  const std::string_view rendered = printer.print(
      p.docs(), contents, {FormatOptions::kUnlimited, p.options.tab_width, p.options.use_tabs, &p});
  p.inner_printers[--p.inner_depth] = std::move(printer);
  return rendered;
}

// A table of test cases, with its columns lined up. Empty if the template has no heading.
Doc print_test_table(Printer& p, Template node) {
  const NodeList parts = node.parts();
  std::vector<TableRow> rows = {split_heading(trim(raw_at(parts, 0))), {}};
  if (rows[0].cells.size() == 1 && rows[0].cells[0].empty()) return kEmpty;
  // ${1} | ${2} // flaky: a table would have no place for such text.
  for (uint32_t i = 2; i < parts.size(); i += 2) {
    if (raw_at(parts, i).find_first_not_of(" \t\n|") != std::string_view::npos) return kEmpty;
  }
  for (uint32_t i = 1; i < parts.size(); i += 2) {
    const bool was_in_table = std::exchange(p.in_test_table, true);
    const Doc printed = print(p, parts[i]);
    const std::string cell = "${" + std::string(render_unlimited(p, p.indent(printed, p.boundary))) + "}";
    p.in_test_table = was_in_table;
    rows.back().cells.push_back(cell);
    rows.back().spans_lines |= cell.find('\n') != std::string::npos;
    if (raw_at(parts, i + 1).find('\n') != std::string_view::npos) rows.emplace_back();
  }
  std::erase_if(rows, [](const TableRow& row) { return row.cells.empty(); });

  std::vector<size_t> widths;
  for (const TableRow& row : rows) {
    widths.resize(std::max(widths.size(), row.cells.size()));
    for (size_t i = 0; i < row.cells.size() && !row.spans_lines; ++i) {
      widths[i] = std::max(widths[i], display_width(row.cells[i]));
    }
  }
  Parts lines(p.docs());
  for (const TableRow& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.cells.size(); ++i) {
      line += (i > 0 ? " | " : "") + row.cells[i];
      if (!row.spans_lines) line.append(widths[i] - display_width(row.cells[i]), ' ');
    }
    lines.add(kHardLine, p.text(line));
  }
  return p.concat(p.boundary, "`", p.indent(lines.concat()), kHardLine, "`");
}

}  // namespace

Doc print_substitution(Printer& p, Template node, uint32_t index, std::optional<uint32_t> indentation) {
  const NodeList parts = node.parts();
  const Node value = parts[index];
  Doc printed = print(p, value);
  // ${⏎a + b⏎} breaks only if it was written on several lines.
  if (p.will_break(printed) || p.trivia().has_newline(parts[index - 1].end(), parts[index + 1].start())) {
    const bool indents =
        shows_comment(p.context, value) || is_binaryish(value) ||
        without_non_null(value)
            .is<Identifier, MemberExpression, ConditionalExpression, SequenceExpression, Cast>();
    if (indents) printed = p.concat(p.indent(kSoftLine, printed), kSoftLine);
  } else {
    printed = p.flattened(printed);
  }
  // Its lines are indented like the line of the template that it starts on.
  if (indentation && !p.is_text(printed) && (*indentation > 0 || raw_at(parts, index - 1).ends_with('\n'))) {
    printed = p.indent_to(*indentation, printed);
  }
  return p.group("${", printed, p.boundary, "}");
}

Doc print_template(Printer& p, Template node) {
  if (const Doc embedded = print_embedded(p, node)) return embedded;
  const auto tagged = p.parent(node).try_as<TaggedTemplateExpression>();
  if (tagged && is_test_table_tag(tagged.tag())) {
    if (const Doc table = print_test_table(p, node)) return table;
  }
  const NodeList parts = node.parts();
  Parts printed(p.docs());
  printed.add(p.boundary, "`");
  uint32_t indentation = 0;
  for (uint32_t i = 0; i < parts.size(); i += 2) {
    const std::string_view raw = raw_at(parts, i);
    const Doc lines = p.literal_lines(raw);
    if (raw.find('\n') != std::string_view::npos)
      indentation = indentation_of(raw.substr(raw.rfind('\n') + 1), p.options.tab_width);
    const Doc substitution =
        i + 1 < parts.size() ? print_substitution(p, node, i + 1, indentation) : p.concat("`");
    printed.add(lines, substitution);
  }
  return printed.concat();
}

Doc print_tagged_template(Printer& p, TaggedTemplateExpression node) {
  const Node quasi = node.quasi();
  const Doc tag = p.concat(print(p, node.tag()), print(p, node.type_arguments()));
  Doc gap;
  bool first = true;
  p.context.for_each_comment(quasi, kLeading, [&](const AttachedComment& comment) {
    if (std::exchange(first, false))
      gap = p.trivia().starts_line(comment.span.start) ? kSoftLine : p.concat(" ");
  });
  const Doc literal = print(p, quasi);
  return with_label_of(p, literal, p.concat(tag, gap, p.boundary, literal));
}

// A template of several lines that starts on the line of what precedes it.
bool is_template_on_own_line(const Printer& p, Node node) {
  const Node literal =
      node.is<TaggedTemplateExpression>() ? node.as<TaggedTemplateExpression>().quasi() : node;
  if (!literal.is<TemplateLiteral>() || p.trivia().starts_line(node.start())) return false;
  const NodeList parts = literal.as<Template>().parts();
  for (uint32_t i = 0; i < parts.size(); i += 2) {
    if (raw_at(parts, i).find('\n') != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace silt::js
