#include "format/js/fragments/parser.h"

#include <algorithm>

#include "format/js/fragments/angular_parser.h"
#include "silt/factory.h"

namespace silt::js {

using format::Fragment;

bool FragmentParser::parse(const SourceText& source, const format::Job& job, Tree& tree) {
  const Fragment fragment = job.setting.fragment;
  if (format::is_angular(fragment)) return parse_angular(source, fragment, items_, tree);
  const bool is_typescript = job.options.parser == format::Parser::TypeScript;
  const ParseOptions options = {.language = is_typescript ? Language::TypeScript : Language::JavaScript,
                                .jsx = !is_typescript};
  const bool is_parsed = parse_as(fragment, source, options, tree);
  // Prettier reads these with Babel, so the habits of TypeScript's own parser do not apply to their layout.
  tree.storage().language = Language::JavaScript;
  return is_parsed;
}

bool FragmentParser::parse_as(Fragment fragment, const SourceText& source, const ParseOptions& options,
                              Tree& tree) {
  switch (fragment) {
    case Fragment::EventHandler: return parse_script(source, options, tree);
    case Fragment::Parameters:
    case Fragment::LoopVariables:
      return parse_in_function("function f(", source.view(), ") {}", options, tree);
    case Fragment::TypeParameters:
      return parse_in_function("function f<", source.view(), ">() {}", options, tree);
    default:
      return parser_.parse_expression(source, options, tree).empty() ||
             (fragment == Fragment::VueEventHandler && parse_script(source, options, tree));
  }
}

bool FragmentParser::parse_script(const SourceText& source, const ParseOptions& options, Tree& tree) {
  return parser_.parse(source, options, tree).empty();
}

bool FragmentParser::parse_in_function(std::string_view before, std::string_view text, std::string_view after,
                                       const ParseOptions& options, Tree& tree) {
  char* out = function_.resize(before.size() + text.size() + after.size());
  for (const std::string_view piece : {before, text, after}) out = std::ranges::copy(piece, out).out;
  if (!parse_script(function_, options, tree)) return false;
  // The text must not have closed the list itself, as `a) {} function g(b` does.
  const NodeList statements = tree.root().as<ast::Program>().body();
  const auto function = statements[0].as<ast::Function>();
  const bool wants_parameters = before.ends_with('(');
  return statements.size() == 1 && function.body() && function.body().start() == function_.size() - 2 &&
         !function.return_type() && function.params().empty() != wants_parameters;
}

void unwrap_lone_statement(Tree& tree) {
  const NodeList statements = tree.root().as<ast::Program>().body();
  if (statements.size() != 1 || !statements[0].is<ast::ExpressionStatement>()) return;
  const NodeId expression = statements[0].as<ast::ExpressionStatement>().expression();
  Factory factory(tree);
  tree.storage().root =
      factory.create<ast::Program>(tree.root().span(), {.body = factory.list({&expression, 1})});
}

}  // namespace silt::js
