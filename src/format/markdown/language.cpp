#include "format/markdown/language.h"

#include "format/core/front_matter.h"
#include "format/markdown/block_parser.h"
#include "format/markdown/compare.h"
#include "format/markdown/mdx_blocks.h"
#include "format/markdown/pragmas.h"
#include "format/markdown/printer.h"

namespace silt::markdown {
namespace {

class Markdown final : public format::Language {
 public:
  std::optional<Diagnostic> parse(const SourceText& source, const format::Job& job) override {
    tree_.start(source.view(), job.options.parser == format::Parser::Mdx ? Dialect::Mdx : Dialect::Markdown);
    front_matter_ = format::find_front_matter(source.view());
    const auto start = static_cast<uint32_t>(front_matter_ ? front_matter_->whole.size() : 0);
    if (tree_.dialect == Dialect::Markdown) return parse_blocks(tree_, start, open_containers_);
    mdx::parse_blocks(tree_, start, mdx_buffers_);
    return std::nullopt;
  }

  doc::Doc build(format::Composer& composer) override {
    buffers_.out.start(composer);
    const size_t whole = buffers_.out.open_part();
    write(composer);
    return buffers_.out.close_part(whole);
  }

  std::string_view print(format::Composer& composer) override {
    buffers_.out.start(composer);
    write(composer);
    if (buffers_.out.size() > 0) buffers_.out.new_line();
    return buffers_.out.text();
  }

  // Comments are blocks and entries like any other, and the composer guards those of guests.
  std::optional<Span> lost_comment() override { return std::nullopt; }

  std::optional<Diagnostic> find_difference(Language& after, format::Composer& composer) override {
    auto& formatted = static_cast<Markdown&>(after);
    if (!format::is_equivalent(composer, front_matter_, formatted.front_matter_)) {
      return Diagnostic{.span = {}, .message = "The front matter differs."};
    }
    return compare(tree_, formatted.tree_, composer);
  }

  bool has_pragma(std::string_view text, format::Pragma pragma) const override {
    return markdown::has_pragma(text, pragma);
  }
  std::string insert_pragma(std::string_view text) const override { return markdown::insert_pragma(text); }

 private:
  void write(format::Composer& composer) {
    if (front_matter_) buffers_.out.place(format::build_front_matter(composer, *front_matter_));
    Printer printer = {
        .tree = tree_, .composer = composer, .options = composer.job().options, .buffers = buffers_};
    print_root(printer, front_matter_.has_value());
  }

  std::optional<format::FrontMatter> front_matter_;
  Tree tree_;
  FlatArray<OpenContainer> open_containers_;
  mdx::BlockBuffers mdx_buffers_;
  PrintBuffers buffers_;
};

}  // namespace

std::unique_ptr<format::Language> make_language() { return std::make_unique<Markdown>(); }

}  // namespace silt::markdown
