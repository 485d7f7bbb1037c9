#include "format/js/printer.h"

#include "doc/lines.h"
#include "format/js/arrays.h"
#include "format/js/classes.h"
#include "format/js/direct/writer.h"
#include "format/js/drafts.h"
#include "format/js/line_writer.h"
#include "format/js/statements.h"

namespace silt::js {

void Printer::open(format::Composer& file_composer, const Tree& tree, const format::Job& job, Pace pace,
                   KnownParents parents) {
  options = job.options;
  setting = job.setting;
  pace_ = pace;
  context.open(tree, options, std::move(parents));
  may_hold_jsx = !job.path.ends_with(".ts");
  const bool drafts =
      pace != Pace::Eager && context.is_as_parsed() && !is_json(options) && !marked[0] && !marked[1];
  longest_draft = drafts ? std::min(options.print_width, LineWriter::kLongestLine) : 0;
  start(file_composer);
}

void Printer::join_file(format::Composer& own_composer, Printer& owner) {
  options = owner.options;
  setting = owner.setting;
  pace_ = owner.pace_;
  context.share(owner.context);
  may_hold_jsx = owner.may_hold_jsx;
  longest_draft = owner.longest_draft;
  start(own_composer);
}

void Printer::start(format::Composer& file_composer) {
  composer = &file_composer;
  build_in(composer->builder());
  shared.clear();
  links.clear();
  spine.clear();
  inner_depth = 0;
  item = {};
  in_test_table = false;
  direct_depth = 0;

  using TrailingComma = FormatOptions::TrailingComma;
  semicolon = when(options.semi, ";");
  const bool has_commas =
      options.trailing_comma != TrailingComma::None && options.parser != FormatOptions::Parser::Json;
  es5_comma_ = has_commas ? if_break(",") : kEmpty;
  call_comma_ =
      when(options.trailing_comma == TrailingComma::All && !format::is_angular(setting.fragment), es5_comma_);
  boundary = doc::kLineSuffixBoundary;
}

Doc Printer::items_of(Node holder, uint32_t count) {
  if (pace_ != Pace::Eager) return docs().deferred(count, holder.id().index);
  Parts parts(docs());
  for (uint32_t index = 0; index < count; ++index) {
    const Doc built = expand(holder.id().index, index);
    parts.add(when(index > 0, kHardLine), built);
  }
  return parts.concat();
}

bool Printer::write_directly(Node holder, uint32_t index) {
  // An inner printer has an engine of its own.
  if (pace_ != Pace::Direct || longest_draft == 0 || inner_depth != 0) return false;
  doc::Engine& engine = composer->engine();
  return doc::Pen::is_usable(engine) && DirectWriter(*this, engine).write_item(holder, index);
}

Doc Printer::expand(uint32_t token, uint32_t index) {
  const Node node = context.node({token});
  if (index < static_cast<uint32_t>(DraftOf::Node) && write_directly(node, index)) return kEmpty;
  const Doc outer = std::exchange(boundary, doc::kLineSuffixBoundary);
  Doc built;
  if (index >= static_cast<uint32_t>(DraftOf::Node)) {
    built = elaborate(*this, node, static_cast<DraftOf>(index));
  } else if (node.is<Array, Object>()) {
    built = list_item(*this, node, index);
  } else {
    const NodeList items = items_in(node);
    boundary = boundary_in(items[index]);
    // Only the engine knows an item's margin.
    if (pace_ != Pace::Eager) item = items[index];
    built = node.is<Members>() ? class_member_item(*this, node.as<Members>(), index)
                               : statement_item(*this, items, index);
    item = {};
  }
  boundary = outer;
  return built;
}

std::optional<Span> Printer::unprinted_comment() {
  for (const AttachedComment& comment : context.comments()) {
    if (!comment.printed) return comment.span;
  }
  return std::nullopt;
}

Doc Printer::literal_lines(std::string_view piece) {
  size_t line_end = piece.find('\n');
  if (line_end == std::string_view::npos) return slice(piece);
  Parts parts(docs());
  for (; line_end != std::string_view::npos; line_end = piece.find('\n')) {
    parts.add(slice(piece.substr(0, line_end)), kLiteralLine);
    piece.remove_prefix(line_end + 1);
  }
  parts.add(slice(piece));
  return parts.concat();
}

Doc Printer::word(std::string_view spelling) {
  std::array<char, doc::detail::kBlock> padded = {};
  assert(spelling.size() <= padded.size());
  for (size_t i = 0; i < spelling.size(); ++i) padded[i] = spelling[i];
  return spelling.empty() ? kEmpty : padded_ascii({padded.data(), spelling.size()});
}

Doc Printer::indent_to(uint32_t columns, Doc contents) {
  return doc::indent_to(docs(), columns, options.tab_width, contents);
}

}  // namespace silt::js
