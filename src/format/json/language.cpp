#include "format/json/language.h"

#include "format/js/tree_language.h"
#include "format/json/json_parser.h"
#include "format/json/plain_writer.h"
#include "format/json/stringify.h"

namespace silt::json {

namespace {

class JsonLanguage final : public js::TreeLanguage {
 public:
  std::optional<Diagnostic> parse(const SourceText& source, const format::Job& job) override {
    source_ = &source;
    hold(parsed_, job);
    const bool may_be_edited = is_stringified() && job.options.plugins != nullptr;
    is_plain_ = job.indentation == 0 && !may_be_edited && write_plain(source, job.options, plain_text_);
    if (is_plain_) return std::nullopt;
    std::optional<Diagnostic> error = parser_.parse_as(job.options.parser, source, parsed_);
    if (!error) take_edits(parsed_);
    return error;
  }

  doc::Doc build(format::Composer& composer) override {
    need_tree();
    return is_stringified() ? stringify(tree(), composer.builder()) : TreeLanguage::build(composer);
  }

  std::string_view print(format::Composer& composer) override {
    if (is_plain_) return {plain_text_.data(), plain_text_.size()};
    return is_stringified() ? format::Language::print(composer) : TreeLanguage::print(composer);
  }

  std::optional<Span> lost_comment() override {
    return is_plain_ || is_stringified() ? std::nullopt : TreeLanguage::lost_comment();
  }

  std::optional<Diagnostic> find_difference(format::Language& after, format::Composer& composer) override {
    need_tree();
    static_cast<JsonLanguage&>(after).need_tree();
    return TreeLanguage::find_difference(after, composer);
  }

  format::CursorRegion mark_cursor(uint32_t offset) override {
    need_tree();
    return TreeLanguage::mark_cursor(offset);
  }

  // The layout of package managers has no comments, so it has no room for one.
  std::string insert_pragma(std::string_view text) const override {
    return is_stringified() ? std::string(text) : TreeLanguage::insert_pragma(text);
  }

  bool takes_pragmas(format::Parser parser) const override { return parser != format::Parser::Json; }

  Span widen_range(Span selection) override {
    need_tree();
    return is_stringified() ? tree().root().span() : TreeLanguage::widen_range(selection);
  }

 private:
  bool is_stringified() const { return job().options.parser == format::Parser::JsonStringify; }

  void need_tree() {
    if (std::exchange(is_plain_, false)) parser_.parse(*source_, parsed_);
  }

  const SourceText* source_ = nullptr;
  // Whether the text was formatted as it was read, and has no tree yet.
  bool is_plain_ = false;
  FlatArray<char> plain_text_;
  Parser parser_;
  Tree parsed_;
};

}  // namespace

std::unique_ptr<format::Language> make_language() { return std::make_unique<JsonLanguage>(); }

}  // namespace silt::json
