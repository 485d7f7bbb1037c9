// Template literals. Their text is kept, and a substitution written on one line stays on one line.

#include <algorithm>

#include "base/unicode.h"
#include "doc/lines.h"
#include "format/js/printer.h"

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

}  // namespace

std::string_view Printer::render_unlimited(Doc contents) {
  if (inner_depth_ == inner_printers_.size()) inner_printers_.emplace_back();
  // Moving a printer leaves its state where it is, so a nested call may grow the list.
  doc::Printer printer = std::move(inner_printers_[inner_depth_++]);
  const std::string_view rendered = printer.print(
      *this, contents, {FormatOptions::kUnlimited, options_->tab_width, options_->use_tabs, this});
  inner_printers_[--inner_depth_] = std::move(printer);
  return rendered;
}

Doc Printer::indent_to(uint32_t columns, Doc contents) {
  return doc::indent_to(*this, columns, options_->tab_width, contents);
}

Doc Printer::print_template(Template node) {
  const auto tagged = parent(node).try_as<TaggedTemplateExpression>();
  if (tagged && is_test_table_tag(tagged.tag())) {
    if (const Doc table = print_test_table(node)) return table;
  }
  const NodeList parts = node.parts();
  Parts printed(*this);
  printed.add(boundary_, "`");
  uint32_t indentation = 0;
  for (uint32_t i = 0; i < parts.size(); i += 2) {
    const std::string_view raw = raw_at(parts, i);
    const Doc lines = literal_lines(raw);
    if (raw.find('\n') != std::string_view::npos)
      indentation = indentation_of(raw.substr(raw.rfind('\n') + 1), options_->tab_width);
    const Doc substitution =
        i + 1 < parts.size() ? print_substitution(node, i + 1, indentation) : concat("`");
    printed.add(lines, substitution);
  }
  return printed.concat();
}

Doc Printer::print_substitution(Template node, uint32_t index, uint32_t indentation) {
  const NodeList parts = node.parts();
  const Node value = parts[index];
  Doc printed = print(value);
  if (will_break(printed) || trivia().has_newline(parts[index - 1].end(), parts[index + 1].start())) {
    const bool indents =
        shows_comment(context_, value) || is_binaryish(value) ||
        without_non_null(value)
            .is<Identifier, MemberExpression, ConditionalExpression, SequenceExpression, Cast>();
    if (indents) printed = concat(indent(kSoftLine, printed), kSoftLine);
  } else {
    printed = flattened(printed);
  }
  if (!is_text(printed) && (indentation > 0 || raw_at(parts, index - 1).ends_with('\n'))) {
    printed = indent_to(indentation, printed);
  }
  return group("${", printed, boundary_, "}");
}

Doc Printer::print_tagged_template(TaggedTemplateExpression node) {
  const Node quasi = node.quasi();
  const Doc tag = concat(print(node.tag()), print(node.type_arguments()));
  Doc gap;
  bool first = true;
  context_.for_each_comment(quasi, kLeading, [&](const AttachedComment& comment) {
    if (std::exchange(first, false)) gap = trivia().starts_line(comment.span.start) ? kSoftLine : concat(" ");
  });
  return concat(tag, gap, boundary_, print(quasi));
}

// A table of test cases, with its columns lined up. Empty if the template has no heading.
Doc Printer::print_test_table(Template node) {
  const NodeList parts = node.parts();
  std::vector<TableRow> rows = {split_heading(trim(raw_at(parts, 0))), {}};
  if (rows[0].cells.size() == 1 && rows[0].cells[0].empty()) return kEmpty;
  for (uint32_t i = 1; i < parts.size(); i += 2) {
    const bool was_in_table = std::exchange(in_test_table_, true);
    const Doc printed = print(parts[i]);
    const std::string cell = "${" + std::string(render_unlimited(indent(printed, boundary_))) + "}";
    in_test_table_ = was_in_table;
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
  Parts lines(*this);
  for (const TableRow& row : rows) {
    std::string line;
    for (size_t i = 0; i < row.cells.size(); ++i) {
      line += (i > 0 ? " | " : "") + row.cells[i];
      if (!row.spans_lines) line.append(widths[i] - display_width(row.cells[i]), ' ');
    }
    lines.add(kHardLine, text(line));
  }
  return concat(boundary_, "`", indent(lines.concat()), kHardLine, "`");
}

// A template of several lines that starts on the line of what precedes it.
bool Printer::is_template_on_own_line(Node node) const {
  const Node literal =
      node.is<TaggedTemplateExpression>() ? node.as<TaggedTemplateExpression>().quasi() : node;
  if (!literal.is<TemplateLiteral>() || trivia().starts_line(node.start())) return false;
  const NodeList parts = literal.as<Template>().parts();
  for (uint32_t i = 0; i < parts.size(); i += 2) {
    if (raw_at(parts, i).find('\n') != std::string_view::npos) return true;
  }
  return false;
}

}  // namespace silt::js
