#include "format/yaml/language.h"

#include <algorithm>

#include "format/core/composer.h"
#include "format/core/hash_comments.h"
#include "format/yaml/equivalence.h"
#include "format/yaml/printer.h"

namespace silt::yaml {
namespace {

class Yaml final : public format::Language {
 public:
  std::optional<Diagnostic> parse(const SourceText& source, const format::Job& /*job*/) override {
    return yaml::parse(source.view(), tree_);
  }

  doc::Doc build(format::Composer& composer) override { return print_tree(composer, Ending::Guest); }

  std::string_view print(format::Composer& composer) override {
    return composer.lay_out(print_tree(composer, Ending::File));
  }

  std::optional<Span> lost_comment() override {
    const bool* lost = std::ranges::find(buffers_.is_printed, false);
    if (lost == buffers_.is_printed.end()) return std::nullopt;
    return tree_.comments[static_cast<size_t>(lost - buffers_.is_printed.begin())].span;
  }

  std::optional<Diagnostic> find_difference(Language& after, format::Composer& /*composer*/) override {
    return yaml::find_difference(tree_, static_cast<Yaml&>(after).tree_);
  }

  bool has_pragma(std::string_view text, format::Pragma pragma) const override {
    return format::has_hash_pragma(text, pragma);
  }
  std::string insert_pragma(std::string_view text) const override { return format::insert_hash_pragma(text); }

 private:
  Doc print_tree(format::Composer& composer, Ending ending) {
    Printer printer = {composer.builder(), tree_, composer.job().options, buffers_,
                       ending == Ending::File ? &composer : nullptr};
    const Doc document = print_stream(printer, ending);
    if (printer.is_doubtful) refuse_damage(composer, document);
    return document;
  }

  // Reads the document back, as `--verify` would.
  void refuse_damage(format::Composer& composer, Doc document) {
    const doc::PrintOptions layout = {.width = composer.job().options.print_width};
    trial_text_.assign(trial_printer_.print(composer.builder(), document, layout));
    std::optional<Diagnostic> damage = yaml::parse(trial_text_.view(), trial_tree_);
    if (damage) {
      damage->span = {};
    } else {
      damage = yaml::find_difference(tree_, trial_tree_);
    }
    if (!damage) return;
    throw format::Refusal{{damage->span, "Formatting would change this data, so the file is left as it is."}};
  }

  Tree tree_;
  PrinterBuffers buffers_;
  doc::Printer trial_printer_;
  SourceText trial_text_;
  Tree trial_tree_;
};

}  // namespace

std::unique_ptr<format::Language> make_language() { return std::make_unique<Yaml>(); }

}  // namespace silt::yaml
