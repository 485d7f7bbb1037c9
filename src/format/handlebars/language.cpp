#include "format/handlebars/language.h"

#include "format/core/front_matter.h"
#include "format/handlebars/equivalence.h"
#include "format/handlebars/parser.h"
#include "format/handlebars/printer.h"

namespace silt::handlebars {
namespace {

class Handlebars final : public format::Language {
 public:
  std::optional<Diagnostic> parse(const SourceText& source, const format::Job& /*job*/) override {
    front_matter_ = format::find_front_matter(source.view());
    const size_t start = front_matter_ ? front_matter_->whole.size() : 0;
    return handlebars::parse(source.view(), static_cast<uint32_t>(start), tree_);
  }

  Doc build(format::Composer& composer) override {
    doc::Builder& b = composer.builder();
    Printer printer = {tree_, composer, b, composer.job().options, scratch_};
    if (!front_matter_) return b.group(print_body(printer, tree_.root(), Holder::File));
    const Doc matter = format::build_front_matter(composer, *front_matter_);
    if (is_blank(tree_, tree_.root())) return matter;
    return b.group(matter, doc::kHardLine, doc::kHardLine,
                   print_body(printer, tree_.root(), Holder::FileAfterFrontMatter));
  }

  // A final line break would be part of what the template renders.
  std::string_view print(format::Composer& composer) override { return composer.lay_out(build(composer)); }

  // Comments are nodes, and every node that is not white space is printed.
  std::optional<Span> lost_comment() override { return std::nullopt; }

  std::optional<Diagnostic> find_difference(Language& after, format::Composer& composer) override {
    const auto& output = static_cast<const Handlebars&>(after);
    if (!format::is_equivalent(composer, front_matter_, output.front_matter_)) {
      return Diagnostic{{}, "The front matter differs.", {}};
    }
    const std::optional<Span> changed = find_changed_node(tree_, output.tree_, composer);
    if (!changed) return std::nullopt;
    return Diagnostic{*changed, "This part of the template differs.", {}};
  }

  bool takes_pragmas(format::Parser /*parser*/) const override { return false; }
  bool has_pragma(std::string_view /*text*/, format::Pragma pragma) const override {
    return pragma == format::Pragma::Format;
  }
  std::string insert_pragma(std::string_view text) const override { return std::string(text); }

 private:
  Tree tree_;
  std::optional<format::FrontMatter> front_matter_;
  std::string scratch_;
};

}  // namespace

std::unique_ptr<format::Language> make_language() { return std::make_unique<Handlebars>(); }

}  // namespace silt::handlebars
