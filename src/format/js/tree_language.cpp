#include "format/js/tree_language.h"

#include "format/core/docblock.h"
#include "format/core/plugins.h"
#include "format/js/comparison.h"
#include "format/js/cursor.h"
#include "format/js/embed/embed.h"
#include "format/js/fragments/fragments.h"
#include "format/js/print.h"
#include "format/js/ranges.h"
#include "format/js/shared_work.h"
#include "syntax/equivalence.h"

namespace silt::js {

void TreeLanguage::hold(const Tree& tree, const format::Job& job, KnownParents parents) {
  tree_ = &tree;
  job_ = &job;
  parents_ = std::move(parents);
  has_cursor_ = false;
  is_cut_short_ = false;
  is_edited_ = false;
  printer_.marked = {};
}

void TreeLanguage::take_edits(Tree& parsed) {
  format::Plugins* plugins = job_->options.plugins;
  if (plugins == nullptr || is_taking_edits_) return;
  const std::optional<std::string> text = plugins->edit(parsed, *job_);
  if (!text) return;
  std::swap(parsed, unedited_);
  edited_.assign(*text);
  is_taking_edits_ = true;
  const bool parses = !parse(edited_, *job_);
  is_taking_edits_ = false;
  plugins->check_edit(unedited_, parses ? &parsed : nullptr);
  is_edited_ = true;
}

doc::Doc TreeLanguage::build(format::Composer& composer) {
  printer_.open(composer, *tree_, *job_, Printer::Pace::Eager, std::exchange(parents_, {}));
  return printer_.in_fragment() ? print_fragment(printer_) : js::print(printer_, tree_->root());
}

std::string_view TreeLanguage::print(format::Composer& composer) {
  constexpr uint32_t kMostHelpers = 7;
  const FormatOptions& options = job_->options;
  printer_.open(composer, *tree_, *job_, Printer::Pace::Direct, std::exchange(parents_, {}));
  Doc document = js::print(printer_, tree_->root());
  if (document) document = printer_.concat(document, kHardLine);
  if (job_->indentation > 0)
    document = printer_.indent_to(job_->indentation, printer_.concat(kHardLine, document));
  const bool is_shared = options.threads > 1 && options.tab_width > 0 && !is_json(options) && !has_cursor_ &&
                         printer_.context.is_as_parsed() &&
                         tree_->source().size() >= SharedWork::kSmallestFile;
  if (!is_shared) return lay_out(composer, document, printer_);
  SharedWork shared(printer_, {options.print_width, options.tab_width, options.use_tabs},
                    std::min(options.threads - 1, kMostHelpers));
  return lay_out(composer, document, shared);
}

std::string_view TreeLanguage::lay_out(format::Composer& composer, Doc document, doc::Expander& expander) {
  if (!job_->options.only_compare) return composer.lay_out(document, &expander);
  Comparison comparison(printer_, expander);
  const std::string_view text = composer.lay_out(document, &comparison);
  is_cut_short_ = comparison.has_found_difference();
  return text;
}

std::optional<Diagnostic> TreeLanguage::find_difference(format::Language& after, format::Composer& composer) {
  Context& context = printer_.context;
  bool is_open = false;
  const auto is_same_guest = [&](Node before, Node formatted) {
    // A range may have been printed since the tree was indexed.
    if (!std::exchange(is_open, true)) context.open(*tree_, job_->options);
    const auto original = before.as<Template>();
    const TemplateLanguage* language = language_of(context, job_->options, original);
    return language != nullptr &&
           language->is_equivalent(composer, context, original, formatted.as<Template>());
  };
  return silt::find_difference(*tree_, *static_cast<TreeLanguage&>(after).tree_, is_same_guest);
}

bool TreeLanguage::has_pragma(std::string_view text, format::Pragma pragma) const {
  return format::docblock_has(text, pragma);
}

std::string TreeLanguage::insert_pragma(std::string_view text) const {
  return format::insert_docblock_pragma(text);
}

Span TreeLanguage::widen_range(Span selection) {
  printer_.context.open(*tree_, job_->options);
  return js::widen_range(printer_.context, selection, is_json(job_->options));
}

format::CursorRegion TreeLanguage::mark_cursor(uint32_t offset) {
  if (is_edited_) return {};
  const CursorNodes nodes = find_cursor_nodes(*tree_, offset);
  has_cursor_ = true;
  printer_.marked = {nodes.mark_before, nodes.mark_after};
  return {nodes.span, bool(nodes.mark_after), bool(nodes.mark_before)};
}

}  // namespace silt::js
