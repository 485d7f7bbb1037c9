#include "format/css/language.h"

#include "format/core/docblock.h"
#include "format/core/front_matter.h"
#include "format/css/equivalence.h"
#include "format/css/parser.h"
#include "format/css/statements.h"

namespace silt::css {

namespace {

using format::Composer;

Dialect dialect_of(format::Parser parser) {
  if (parser == format::Parser::Scss) return Dialect::Scss;
  return parser == format::Parser::Less ? Dialect::Less : Dialect::Css;
}

size_t size_of_front_matter(std::string_view text) {
  const std::optional<format::FrontMatter> matter = format::find_front_matter(text);
  return matter ? matter->whole.size() : 0;
}

class Stylesheets final : public format::Language {
 public:
  std::optional<Diagnostic> parse(const SourceText& source, const format::Job& job) override {
    sheet_ = Sheet(source, dialect_of(job.options.parser));
    front_matter_ = format::find_front_matter(source.view());
    try {
      parse_sheet(sheet_, front_matter_ ? static_cast<uint32_t>(front_matter_->whole.size()) : 0, tree_);
    } catch (const format::Refusal& refusal) {
      return refusal.reason;
    }
    return std::nullopt;
  }

  // @apply a b !important;
  std::vector<Span> class_lists(format::Plugins& /*plugins*/) const override {
    std::vector<Span> lists;
    for (const Statement& rule : tree_.statements) {
      if (rule.kind != Statement::Kind::AtRule || sheet_[Span{rule.start, rule.split}] != "@apply") continue;
      Span list = sheet_.trimmed({rule.split, rule.head_end});
      for (const std::string_view mark :
           {"!important", "#{!important}", "#{'!important'}", "#{\"!important\"}"}) {
        if (sheet_[list].ends_with(mark))
          list = sheet_.trimmed({list.start, list.end - static_cast<uint32_t>(mark.size())});
      }
      // Less: @apply ~"a b";
      if (list.size() > 3 && sheet_[list.start] == '~') list = {list.start + 2, list.end - 1};
      if (!rule.has_comment) lists.push_back(list);
    }
    return lists;
  }

  Doc build(Composer& composer) override {
    write(composer, Output::Target::Document);
    return buffers_.output.document();
  }

  std::string_view print(Composer& composer) override {
    if (!front_matter_ && tree_.statements.empty()) return "";
    write(composer, Output::Target::Text);
    buffers_.output.end_line();
    return buffers_.output.text();
  }

  std::optional<Span> lost_comment() override {
    const bool* lost = std::ranges::find(buffers_.printed_comments, false);
    if (tree_.comments.empty() || lost == buffers_.printed_comments.end()) return std::nullopt;
    return tree_.comments[static_cast<size_t>(lost - buffers_.printed_comments.begin())];
  }

  std::optional<Diagnostic> find_difference(Language& after, Composer& composer) override {
    const auto& other = static_cast<const Stylesheets&>(after);
    if (!format::is_equivalent(composer, front_matter_, other.front_matter_)) {
      return Diagnostic{.message = "The front matter differs."};
    }
    return css::find_difference({sheet_, tree_}, {other.sheet_, other.tree_});
  }

  bool has_pragma(std::string_view text, format::Pragma pragma) const override {
    return format::docblock_has(text.substr(size_of_front_matter(text)), pragma);
  }

  std::string insert_pragma(std::string_view text) const override {
    const size_t size = size_of_front_matter(text);
    if (size == 0) return format::insert_docblock_pragma(text);
    return std::string(text.substr(0, size)) + "\n\n" +
           format::insert_docblock_pragma(trim_start(text.substr(size)));
  }

 private:
  void write(Composer& composer, Output::Target target) {
    Output& out = buffers_.output;
    out.start(composer, target);
    if (const format::Job& job = composer.job(); job.indentation > 0) {
      for (uint32_t level = 0; level < job.indentation / job.options.tab_width; ++level) out.indent();
      out.start_line();
    }
    buffers_.printed_comments.assign_zeroed(tree_.comments.size());
    if (front_matter_) {
      out.add(format::build_front_matter(composer, *front_matter_));
      if (tree_.statements.empty()) return;
      out.end_line();
      out.end_line();
    }
    Context context = {.sheet = sheet_,
                       .tree = tree_,
                       .options = composer.job().options,
                       .b = composer.builder(),
                       .buffers = buffers_,
                       .is_attribute = composer.job().setting.fragment == format::Fragment::Declarations};
    print_statements(context, 0, static_cast<uint32_t>(tree_.statements.size()), {});
  }

  Sheet sheet_;
  std::optional<format::FrontMatter> front_matter_;
  Tree tree_;
  Buffers buffers_;
};

}  // namespace

std::unique_ptr<format::Language> make_language() { return std::make_unique<Stylesheets>(); }

}  // namespace silt::css
