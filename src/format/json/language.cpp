#include "format/json/language.h"

#include "format/js/tree_language.h"
#include "format/json/json_parser.h"
#include "format/json/stringify.h"

namespace silt::json {

namespace {

class JsonLanguage final : public js::TreeLanguage {
 public:
  std::optional<Diagnostic> parse(const SourceText& source, const format::Job& job) override {
    std::optional<Diagnostic> error = parser_.parse_as(job.options.parser, source, parsed_);
    if (!error) hold(parsed_, job);
    return error;
  }

  doc::Doc build(format::Composer& composer) override {
    return is_stringified() ? stringify(tree(), composer.builder()) : TreeLanguage::build(composer);
  }

  std::string_view print(format::Composer& composer) override {
    return is_stringified() ? format::Language::print(composer) : TreeLanguage::print(composer);
  }

  std::optional<Span> lost_comment() override {
    return is_stringified() ? std::nullopt : TreeLanguage::lost_comment();
  }

  // The layout of package managers has no comments, so it has no room for one.
  std::string insert_pragma(std::string_view text) const override {
    return is_stringified() ? std::string(text) : TreeLanguage::insert_pragma(text);
  }

  bool takes_pragmas(format::Parser parser) const override { return parser != format::Parser::Json; }

  Span widen_range(Span selection) override {
    return is_stringified() ? tree().root().span() : TreeLanguage::widen_range(selection);
  }

 private:
  bool is_stringified() const { return job().options.parser == format::Parser::JsonStringify; }

  Parser parser_;
  Tree parsed_;
};

}  // namespace

std::unique_ptr<format::Language> make_language() { return std::make_unique<JsonLanguage>(); }

}  // namespace silt::json
