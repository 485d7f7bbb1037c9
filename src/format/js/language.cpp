#include "format/js/language.h"

#include <utility>

#include "format/js/flow.h"
#include "format/js/fragments/parser.h"
#include "format/js/tree_language.h"
#include "syntax/format_parser.h"

namespace silt::js {

namespace {

// Only these extensions settle whether `<T>` starts an element.
bool settles_jsx(std::string_view path) {
  return path.ends_with("sx") || path.ends_with("js") || path.ends_with(".mts") || path.ends_with(".cts");
}

// Guests, like samples in Markdown, are often not whole programs. What silt would format as a file, but
// Prettier does not parse, must stay as it is written there.
std::optional<Diagnostic> find_fault_in_sample(const Tree& tree, const format::Job& job) {
  if (job.options.parser != format::Parser::Babel) return std::nullopt;
  // `<a/> <b> c <d/>` is no comparison.
  for (uint32_t index = 1; index < tree.size(); ++index) {
    const auto binary = tree[NodeId{index}].try_as<BinaryExpression>();
    if (binary && binary.op() == Operator::Less && binary.left().is<JSXTree>() &&
        binary.left().start() == binary.start()) {
      return Diagnostic{binary.span(), "Elements side by side need one around them."};
    }
  }
  bool has_default = false;
  for (const Node item : tree.root().as<Program>().body()) {
    if (item.is<ExportDefaultDeclaration>() && std::exchange(has_default, true)) {
      return Diagnostic{item.span(), "A module has only one default export."};
    }
    const auto import = item.try_as<ImportDeclaration>();
    if (import && import.attributes_keyword() == AttributesKeyword::Assert) {
      return Diagnostic{item.span(), "Expected `with` in place of `assert`."};
    }
    if (job.setting.fragment == format::Fragment::MdxModule &&
        !item.is<ImportDeclaration, ExportNamedDeclaration, ExportDefaultDeclaration,
                 ExportAllDeclaration>()) {
      return Diagnostic{item.span(), "Expected an import or an export."};
    }
  }
  return std::nullopt;
}

class ScriptLanguage final : public TreeLanguage {
 public:
  std::optional<Diagnostic> parse(const SourceText& source, const format::Job& job) override {
    if (format::is_piece_of_script(job.setting.fragment)) {
      if (!fragment_parser_.parse(source, job, parsed_)) return Diagnostic{};
      hold(parsed_, job);
      take_edits(parsed_);
      return std::nullopt;
    }
    std::optional<Diagnostic> error = parse_tree(source, job);
    if (!error && job.setting.host) error = find_fault_in_sample(parsed_, job);
    if (error) return error;
    hold(parsed_, job, parser_.parents());
    take_edits(parsed_);
    return std::nullopt;
  }

  std::optional<Diagnostic> find_difference(Language& after, format::Composer& composer) override {
    if (job().setting.fragment == format::Fragment::VueEventHandler) {
      unwrap_lone_statement(parsed_);
      unwrap_lone_statement(static_cast<ScriptLanguage&>(after).parsed_);
    }
    return TreeLanguage::find_difference(after, composer);
  }

 private:
  std::optional<Diagnostic> parse_tree(const SourceText& source, const format::Job& job) {
    ParseOptions options = ParseOptions::for_path(job.path);
    const bool is_typescript = job.options.parser == format::Parser::TypeScript;
    const bool is_ts_sample = job.setting.is_in_markdown() && job.path.ends_with(".ts");
    const bool may_switch = is_typescript && !settles_jsx(job.path) && !is_ts_sample;
    options.language = is_typescript ? silt::Language::TypeScript : silt::Language::JavaScript;
    options.jsx = !is_typescript || (options.jsx && !may_switch);
    if (is_typescript) options.source_type = SourceType::Either;
    std::vector<Diagnostic> errors = parser_.parse(source, options, parsed_);
    if (!is_typescript && has_flow_pragma(source.view())) {
      const std::optional<Span> place = errors.empty() ? find_flow_call(parsed_) : errors.front().span;
      if (place) return Diagnostic{*place, "Flow is not supported, and this file is marked as Flow."};
    }
    if (errors.empty()) return std::nullopt;
    options.jsx = true;
    if (may_switch && parser_.parse(source, options, parsed_).empty()) return std::nullopt;
    return std::move(errors.front());
  }

  FormatParser parser_;
  FragmentParser fragment_parser_;
  Tree parsed_;
};

}  // namespace

std::unique_ptr<format::Language> make_language() { return std::make_unique<ScriptLanguage>(); }

}  // namespace silt::js
