// The library's Formatter: the pipeline, with every language of the registry.

#include "base/encoding.h"
#include "format/core/line_ends.h"
#include "format/core/pipeline.h"
#include "format/js/tree_language.h"
#include "format/registry/registry.h"
#include "silt/format.h"
#include "syntax/relocate.h"

namespace silt {

struct Formatter::State {
  format::Pipeline pipeline = format::Pipeline(format::catalog());
  // For a tree whose source is not in normal form.
  SourceText normal_source;
  Tree normal_tree;
};

Formatter::Formatter() : state_(std::make_unique<State>()) {}
Formatter::Formatter(Formatter&&) noexcept = default;
Formatter& Formatter::operator=(Formatter&&) noexcept = default;
Formatter::~Formatter() = default;

FormatResult Formatter::format(const SourceText& source, const FormatOptions& options,
                               std::string_view path) {
  return state_->pipeline.format(source, options, path);
}

FormatResult Formatter::format(const Tree& tree, const FormatOptions& options, std::string_view path) {
  const std::string_view original = tree.source();
  if (auto error = find_encoding_error(original)) return {.error = std::move(error)};
  const bool is_normal = format::is_normal(original);
  if (!is_normal) {
    format::normalize(original, state_->normal_source);
    state_->normal_tree =
        relocate(tree, state_->normal_source.view(), format::removed_by_normalizing(original));
  }

  format::Job job = {options, path};
  job.options.parser =
      tree.language() == Language::TypeScript ? format::Parser::TypeScript : format::Parser::Babel;
  const NodeId parsed_root = tree.storage().parsed_root;
  const bool is_rewritten = parsed_root && parsed_root != tree.root().id();
  // A rewrite can build what no source text stands for, or move a comment to where it does harm.
  job.options.verify |= is_rewritten;
  job.options.only_compare = false;

  format::Pipeline& pipeline = state_->pipeline;
  auto& script = static_cast<js::TreeLanguage&>(*pipeline.composer().language_for_file(job.options.parser));
  const auto print = [&](bool hoists_comments) {
    script.hold(is_normal ? tree : state_->normal_tree, job);
    script.hoist_comments(hoists_comments);
    return pipeline.verify(script, pipeline.print(script, job), job);
  };
  FormatResult result = print(false);
  if (result.error && is_rewritten) result = print(true);
  return pipeline.finish(std::move(result), original, options);
}

}  // namespace silt
