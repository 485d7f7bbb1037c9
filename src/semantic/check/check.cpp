#include "silt/check.h"

#include <algorithm>

#include "base/encoding.h"
#include "semantic/check/early_errors.h"

namespace silt {

namespace {

// Keeps the first error that was found at each place.
void put_in_order(std::vector<Diagnostic>& errors) {
  const auto start = [](const Diagnostic& error) { return error.span.start; };
  std::ranges::stable_sort(errors, {}, start);
  const auto same_start = [&](const Diagnostic& a, const Diagnostic& b) { return start(a) == start(b); };
  errors.erase(std::unique(errors.begin(), errors.end(), same_start), errors.end());
}

bool imports_or_exports(const Tree& tree) {
  const auto program = tree.root().try_as<ast::Program>();
  return program && std::ranges::any_of(program.body(), semantic::is_module_declaration);
}

}  // namespace

CheckOptions CheckOptions::for_path(std::string_view path) {
  return {.parse = ParseOptions::for_path(path), .commonjs = path.ends_with(".cjs")};
}

struct Checker::State {
  std::vector<Diagnostic> check_as(const SourceText& source, CheckOptions options) {
    options.parse.recover = true;
    return add_early_errors(tree, options, parser.parse(source, options.parse, tree));
  }

  std::vector<Diagnostic> add_early_errors(const Tree& subject, const CheckOptions& options,
                                           std::vector<Diagnostic> errors) {
    semantic::collect(subject, semantic::Mentions::ExportsOnly, tables);
    semantic::resolve(tables);
    semantic::EarlyErrors(subject, tables, options, errors).find();
    put_in_order(errors);
    return errors;
  }

  Parser parser;
  Tree tree;
  semantic::Tables tables;
};

Checker::Checker() : state_(std::make_unique<State>()) {}
Checker::Checker(Checker&&) noexcept = default;
Checker& Checker::operator=(Checker&&) noexcept = default;
Checker::~Checker() = default;

std::vector<Diagnostic> Checker::check(const SourceText& source, const CheckOptions& options) {
  if (auto error = find_encoding_error(source.view())) return {*std::move(error)};
  std::vector<Diagnostic> errors = state_->check_as(source, options);
  if (errors.empty() || options.parse.source_type != SourceType::Either || imports_or_exports(state_->tree)) {
    return errors;
  }
  CheckOptions as_script = options;
  as_script.parse.source_type = SourceType::Script;
  as_script.commonjs = options.parse.language == Language::JavaScript;
  std::vector<Diagnostic> script_errors = state_->check_as(source, as_script);
  return script_errors.size() <= errors.size() ? script_errors : errors;
}

std::vector<Diagnostic> Checker::check(const Tree& tree, const CheckOptions& options) {
  return state_->add_early_errors(tree, options, {});
}

}  // namespace silt
