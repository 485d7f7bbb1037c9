#include "format/html/language.h"

#include "format/core/plugins.h"
#include "format/core/white_space.h"
#include "format/html/equivalence.h"
#include "format/html/parser.h"
#include "format/html/printer.h"
#include "format/html/spacing.h"

namespace silt::format::html {

namespace {

// Where a pragma may be: a page's front matter must stay first.
size_t start_of_markup(std::string_view text) {
  const std::optional<FrontMatter> matter = find_front_matter(text);
  return matter ? matter->whole.size() : 0;
}

class Markup final : public Language {
 public:
  std::optional<Diagnostic> parse(const SourceText& source, const Job& job) override {
    dialect_ = job.options.parser;
    std::optional<Diagnostic> error = parse_markup(tree_, source, dialect_, open_);
    if (!error) analyze_spacing(tree_, job.options.html_whitespace_sensitivity);
    return error;
  }

  // A bound attribute's strings are sorted when its expression is formatted.
  std::vector<Span> class_lists(Plugins& plugins) const override {
    std::vector<Span> lists;
    for (const Attribute& attribute : tree_.all_attributes()) {
      const bool is_bound = attribute.name.find_first_of(":[") != std::string_view::npos;
      if (attribute.form == Attribute::Form::Quoted && !is_bound &&
          plugins.holds_classes(attribute.name, dialect_))
        lists.push_back(tree_.span_of(attribute.value));
    }
    return lists;
  }

  Doc build(Composer& composer) override {
    const Node& root = tree_[Tree::kRoot];
    Context context = start_printing(composer);
    if (!root.first_child) return {};
    uint32_t count = 0;
    for (NodeId id = root.first_child; id; id = tree_[id].next) ++count;
    return context.builder.labelled(count, context.builder.group(build_children(context, root)));
  }

  std::string_view print(Composer& composer) override {
    if (!tree_[Tree::kRoot].first_child) return Language::print(composer);
    Context context = start_printing(composer);
    context.takes_shortcuts = context.options.plugins == nullptr;
    output_.start(composer, Output::Target::Text);
    write_file(context, output_);
    return output_.text();
  }

  std::optional<Span> lost_comment() override {
    const bool* lost = std::ranges::find(printed_comments_, false);
    if (lost == printed_comments_.end()) return std::nullopt;
    return tree_.comments[static_cast<size_t>(lost - printed_comments_.begin())];
  }

  std::optional<Diagnostic> find_difference(Language& after, Composer& composer) override {
    return html::find_difference(tree_, static_cast<Markup&>(after).tree_, composer);
  }

  // <!-- @format -->
  bool has_pragma(std::string_view text, Pragma pragma) const override {
    text.remove_prefix(start_of_markup(text));
    const auto skip = [&](std::string_view token) {
      text = trim_start(text);
      if (!text.starts_with(token)) return false;
      text.remove_prefix(token.size());
      return true;
    };
    const auto is_next = [&](std::string_view word) { return text.starts_with(word) && skip(word); };
    return skip("<!--") && skip("@") && std::ranges::any_of(words_of(pragma), is_next) && skip("-->");
  }

  std::string insert_pragma(std::string_view text) const override {
    const size_t start = start_of_markup(text);
    return std::string(text).insert(start, start == 0 ? "<!-- @format -->\n\n" : "\n<!-- @format -->\n\n");
  }

  // Any range of a Vue component takes in all of it, and one of a page nothing.
  Span widen_range(Span /*selection*/) override {
    return dialect_ == Parser::Vue ? tree_[Tree::kRoot].span : Span{};
  }

 private:
  Context start_printing(Composer& composer) {
    printed_comments_.assign_zeroed(tree_.comments.size());
    Context context = make_context(tree_, composer);
    context.printed_comments = printed_comments_;
    return context;
  }

  Parser dialect_ = Parser::Html;
  Tree tree_;
  FlatArray<OpenNode> open_;
  FlatArray<bool> printed_comments_;
  Output output_;
};

}  // namespace

std::unique_ptr<Language> make_language() { return std::make_unique<Markup>(); }

}  // namespace silt::format::html
