#include "format/js/tree_language.h"

#include "doc/lines.h"
#include "format/core/docblock.h"
#include "format/js/cursor.h"
#include "format/js/ranges.h"
#include "format/js/shared_work.h"
#include "syntax/equivalence.h"

namespace silt::js {

void TreeLanguage::hold(const Tree& tree, const format::Job& job, KnownParents parents) {
  tree_ = &tree;
  job_ = &job;
  parents_ = std::move(parents);
  has_cursor_ = false;
  printer_.set_marked_nodes({}, {});
}

doc::Doc TreeLanguage::build(format::Composer& composer) {
  const FormatOptions& options = job_->options;
  const Doc document = printer_.print_file(*tree_, options, job_->path, std::exchange(parents_, {}));
  doc::Engine engine;
  const std::string_view text =
      engine.print(printer_, document, {options.print_width, options.tab_width, options.use_tabs, &printer_});
  return doc::text_lines(composer.builder(), trim_end(text), kHardLine);
}

std::string_view TreeLanguage::print(format::Composer& composer) {
  constexpr uint32_t kMostHelpers = 7;
  const FormatOptions& options = job_->options;
  Doc document = printer_.print_file(*tree_, options, job_->path, std::exchange(parents_, {}));
  if (job_->indentation > 0)
    document = printer_.indent_to(job_->indentation, printer_.concat(kHardLine, document));
  doc::PrintOptions layout = {options.print_width, options.tab_width, options.use_tabs, &printer_};
  const bool is_shared = options.threads > 1 && options.tab_width > 0 && !is_json(options) && !has_cursor_ &&
                         printer_.context().is_as_parsed() &&
                         tree_->source().size() >= SharedWork::kSmallestFile;
  std::optional<SharedWork> shared;
  if (is_shared) {
    layout.expander =
        &shared.emplace(printer_, composer.engine(), layout, std::min(options.threads - 1, kMostHelpers));
  }
  return composer.engine().print(printer_, document, layout);
}

std::optional<Diagnostic> TreeLanguage::find_difference(format::Language& after,
                                                        format::Composer& /*composer*/) {
  return silt::find_difference(*tree_, *static_cast<TreeLanguage&>(after).tree_);
}

bool TreeLanguage::has_pragma(std::string_view text, format::Pragma pragma) const {
  return format::docblock_has(text, pragma);
}

std::string TreeLanguage::insert_pragma(std::string_view text) const {
  return format::insert_docblock_pragma(text);
}

Span TreeLanguage::widen_range(Span selection) {
  printer_.context().open(*tree_, job_->options);
  return js::widen_range(printer_.context(), selection, is_json(job_->options));
}

format::CursorRegion TreeLanguage::mark_cursor(uint32_t offset) {
  const CursorNodes nodes = find_cursor_nodes(*tree_, offset);
  has_cursor_ = true;
  printer_.set_marked_nodes(nodes.mark_before, nodes.mark_after);
  return {nodes.span, bool(nodes.mark_after), bool(nodes.mark_before)};
}

}  // namespace silt::js
