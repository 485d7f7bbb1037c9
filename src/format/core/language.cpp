#include "format/core/language.h"

#include "format/core/composer.h"
#include "format/core/plugins.h"

namespace silt::format {

std::optional<Diagnostic> Language::load(const SourceText& source, const Job& job) {
  std::optional<Diagnostic> error = parse(source, job);
  Plugins* plugins = job.options.plugins;
  if (error || plugins == nullptr) return error;
  const std::optional<std::string> text = plugins->sort_classes(source.view(), class_lists(*plugins));
  if (!text) return std::nullopt;
  sorted_.assign(*text);
  return parse(sorted_, job);
}

std::string_view Language::print(Composer& composer) {
  const doc::Doc document = build(composer);
  return document ? composer.lay_out(composer.builder().concat(document, doc::kHardLine)) : "";
}

}  // namespace silt::format
