#include "format/graphql/language.h"

#include <algorithm>

#include "base/text.h"
#include "doc/lines.h"
#include "format/core/composer.h"
#include "format/core/hash_comments.h"
#include "format/graphql/equivalence.h"
#include "format/graphql/printer.h"

namespace silt::graphql {
namespace {

class GraphQL final : public format::Language {
 public:
  std::optional<Diagnostic> parse(const SourceText& source, const format::Job& /*job*/) override {
    std::optional<Diagnostic> error = graphql::parse(source.view(), tree_);
    if (!error) attach_comments(tree_);
    return error;
  }

  doc::Doc build(format::Composer& composer) override {
    Printer printer = start_printer(composer);
    return print_node(printer, tree_.root);
  }

  std::string_view print(format::Composer& composer) override {
    doc::Builder& builder = composer.builder();
    const format::Job& job = composer.job();
    if (job.indentation == 0) {
      Printer printer = start_printer(composer);
      output_.start(composer, format::Output::Target::Text);
      write_document(printer, output_);
      return output_.text();
    }
    const Doc file = builder.concat(build(composer), doc::kHardLine);
    return composer.lay_out(doc::indent_to(builder, job.indentation, job.options.tab_width,
                                           builder.concat(doc::kHardLine, file)));
  }

  std::optional<Span> lost_comment() override {
    const bool* lost = std::ranges::find(buffers_.is_printed, false);
    if (lost == buffers_.is_printed.end()) return std::nullopt;
    return tree_.comments[static_cast<size_t>(lost - buffers_.is_printed.begin())].span;
  }

  std::optional<Diagnostic> find_difference(Language& after, format::Composer& /*composer*/) override {
    return graphql::find_difference(tree_, static_cast<GraphQL&>(after).tree_);
  }

  bool has_pragma(std::string_view text, format::Pragma pragma) const override {
    return format::has_hash_pragma(text, pragma);
  }
  std::string insert_pragma(std::string_view text) const override { return format::insert_hash_pragma(text); }

  // From the definition in which the selection's text starts to the one in which it ends.
  Span widen_range(Span selection) override {
    const std::string_view text = trim(tree_.text(selection));
    const uint32_t start =
        text.empty() ? selection.start : static_cast<uint32_t>(text.data() - tree_.source.data());
    const auto end = static_cast<uint32_t>(start + text.size());
    std::optional<uint32_t> first;
    for (NodeId id = tree_[tree_.root].first; id != NodeId::None; id = tree_[id].next) {
      const Span span = tree_[id].span;
      if (span.start <= start && start < span.end) first = span.start;
      if (first && span.start <= end && end <= span.end) return {*first, span.end};
    }
    return {};
  }

 private:
  Printer start_printer(format::Composer& composer) {
    buffers_.is_printed.assign_zeroed(tree_.comments.size());
    buffers_.is_printed[0] = true;
    return {composer.builder(), tree_, composer.job().options, buffers_};
  }

  Tree tree_;
  PrinterBuffers buffers_;
  format::Output output_;
};

}  // namespace

std::unique_ptr<format::Language> make_language() { return std::make_unique<GraphQL>(); }

}  // namespace silt::graphql
