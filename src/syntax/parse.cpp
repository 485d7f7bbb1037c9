#include "silt/parse.h"

#include "syntax/format_parser.h"
#include "syntax/parser/grammar.h"
#include "syntax/parser/refusals.h"

namespace silt {

namespace {

std::vector<Diagnostic> parse_file(const SourceText& source, const ParseOptions& options,
                                   syntax::Purpose purpose, syntax::Goal goal,
                                   syntax::GrammarScratch& scratch, Tree& tree) {
  const auto parse_as = [&](SourceType type) {
    std::vector<Diagnostic> errors;
    tree.clear();
    tree.storage().source = source.view();
    tree.storage().language = options.language;
    if (source.size() > SourceText::kMaxSize) {
      tree.storage().root = Factory(tree).create<ast::Program>({});
      errors.push_back({.message = "The file is larger than the limit of 512 MiB."});
      return errors;
    }
    // Enough for most code, since untouched room costs nothing and growing would copy.
    tree.storage().reserve_nodes(source.size() / 6);
    tree.storage().extras.reserve(source.size() / 6);
    ParseOptions settled = options;
    settled.source_type = type;
    syntax::Grammar(settled, purpose, scratch, tree, errors).parse_program(goal);
    return errors;
  };
  if (options.source_type != SourceType::Either) return parse_as(options.source_type);

  std::vector<Diagnostic> as_module = parse_as(SourceType::Module);
  if (as_module.empty()) return as_module;
  std::vector<Diagnostic> as_script = parse_as(SourceType::Script);
  if (as_script.empty() || as_script.front().span.start > as_module.front().span.start) return as_script;
  return options.recover ? parse_as(SourceType::Module) : as_module;
}

std::vector<Diagnostic> parse_for_printing(const SourceText& source, const ParseOptions& options,
                                           syntax::Goal goal, syntax::GrammarScratch& scratch, Tree& tree) {
  std::vector<Diagnostic> errors =
      parse_file(source, options, syntax::Purpose::Formatting, goal, scratch, tree);
  if (!errors.empty()) return errors;
  if (auto refusal = syntax::find_refusal(tree)) errors.push_back(std::move(*refusal));
  return errors;
}

}  // namespace

ParseOptions ParseOptions::for_path(std::string_view path) {
  const std::string_view name = path.substr(path.find_last_of('/') + 1);
  ParseOptions options;
  if (name.ends_with(".ts") || name.ends_with(".mts") || name.ends_with(".cts") || name.ends_with(".tsx")) {
    options.language = Language::TypeScript;
    options.jsx = name.ends_with(".tsx");
    options.declaration_file = !options.jsx && name.find(".d.") != std::string_view::npos;
  }
  if (name.ends_with(".mjs") || name.ends_with(".mts")) options.source_type = SourceType::Module;
  if (name.ends_with(".cjs")) options.source_type = SourceType::Script;
  return options;
}

struct Parser::Scratch : syntax::GrammarScratch {};

Parser::Parser() : scratch_(std::make_unique<Scratch>()) {}
Parser::Parser(Parser&&) noexcept = default;
Parser& Parser::operator=(Parser&&) noexcept = default;
Parser::~Parser() = default;

std::vector<Diagnostic> Parser::parse(const SourceText& source, const ParseOptions& options, Tree& tree) {
  return parse_file(source, options, syntax::Purpose::Analysis, syntax::Goal::Statements, *scratch_, tree);
}

FormatParser::FormatParser() : scratch_(std::make_unique<syntax::GrammarScratch>()) {}
FormatParser::~FormatParser() = default;

std::vector<Diagnostic> FormatParser::parse(const SourceText& source, const ParseOptions& options,
                                            Tree& tree) {
  return parse_for_printing(source, options, syntax::Goal::Statements, *scratch_, tree);
}

std::vector<Diagnostic> FormatParser::parse_expression(const SourceText& source, const ParseOptions& options,
                                                       Tree& tree) {
  return parse_for_printing(source, options, syntax::Goal::Expression, *scratch_, tree);
}

SideTable<NodeId, NodeId> FormatParser::parents() { return scratch_->parents.view(); }

ParseResult parse(std::string_view source, const ParseOptions& options) {
  const auto text = std::make_shared<const SourceText>(source);
  ParseResult result;
  result.errors = Parser().parse(*text, options, result.tree);
  result.tree.storage().owner = text;
  return result;
}

}  // namespace silt
