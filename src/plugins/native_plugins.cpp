#include "plugins/native_plugins.h"

#include <algorithm>
#include <tuple>

#include "plugins/imports/declaration.h"
#include "plugins/package_json.h"
#include "plugins/tailwind/script_classes.h"
#include "plugins/unsupported.h"

namespace silt::plugins {

namespace {

using format::Parser;

// A module, what is taken from it, and the name that it gets.
using Binding = std::tuple<std::string, std::string_view, std::string_view>;

std::vector<Binding> imported_by(const Tree& tree) {
  const Source source(tree);
  std::vector<Binding> bindings;
  for (const Node statement : source.statements()) {
    if (!statement.is<ImportDeclaration>()) continue;
    const Declaration import = read_declaration(source, statement);
    if (import.default_name) bindings.emplace_back(import.module, "default", import.default_name.source());
    if (import.namespace_name) bindings.emplace_back(import.module, "*", import.namespace_name.source());
    for (const Specifier& each : import.specifiers)
      bindings.emplace_back(import.module, each.first, each.second);
  }
  std::ranges::sort(bindings);
  return bindings;
}

auto count_other_statements(const Tree& tree) {
  const NodeList body = tree.root().as<Program>().body();
  return std::count_if(body.begin(), body.end(), [](Node statement) {
    return !statement.is<ImportDeclaration, ExportNamedDeclaration, EmptyStatement>();
  });
}

bool is_package_json(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1) == "package.json";
}

}  // namespace

std::optional<std::string> NativePlugins::edit(const Tree& tree, const format::Job& job) {
  const Parser parser = job.options.parser;
  if (parser == Parser::JsonStringify && package_order && is_package_json(job.path))
    return sort_package_json(tree, *package_order);
  if (parser != Parser::Babel && parser != Parser::TypeScript) return std::nullopt;

  Edits edits(tree.source());
  if (job.setting.fragment == format::Fragment::File) {
    if (const auto* ianvs = std::get_if<IanvsSorter>(&imports)) ianvs->sort(tree, edits);
    if (const auto* trivago = std::get_if<TrivagoSorter>(&imports)) trivago->sort(tree, edits);
    if (const auto* options = std::get_if<OrganizeOptions>(&imports)) {
      // What a guest imports may be used by its host, as in a Vue component's template.
      if (job.setting.host && !job.setting.is_in_markdown())
        throw Unsupported("a script in markup is organized");
      organize_imports(tree, *options, edits);
    }
  }
  const format::Fragment fragment = job.setting.fragment;
  const bool has_statements =
      !format::is_piece_of_script(fragment) || fragment == format::Fragment::VueEventHandler;
  if (tailwind && ((tailwind->sorts_scripts && has_statements) || job.setting.holds_classes))
    sort_script_classes(tree, job.setting.holds_classes, tailwind->options, *tailwind->order, edits);
  return edits.apply();
}

void NativePlugins::check_edit(const Tree& before, const Tree* after) {
  if (after == nullptr) throw Unsupported("the sorted text does not parse");
  if (std::holds_alternative<std::monostate>(imports) || !before.root().is<Program>()) return;
  const std::vector<Binding> old_bindings = imported_by(before);
  const std::vector<Binding> new_bindings = imported_by(*after);
  const bool keeps_all =
      std::holds_alternative<OrganizeOptions>(imports)
          ? std::ranges::includes(old_bindings, new_bindings)
          : old_bindings == new_bindings && before.comments().size() == after->comments().size();
  if (!keeps_all || count_other_statements(before) != count_other_statements(*after))
    throw Unsupported("sorting the imports would change the program or lose a comment");
}

bool NativePlugins::holds_classes(std::string_view attribute, Parser parser) {
  if (!tailwind) return false;
  if (parser == Parser::Vue && attribute.starts_with(':')) attribute.remove_prefix(1);
  if (parser == Parser::Vue && attribute.starts_with("v-bind:"))
    attribute.remove_prefix(attribute.find(':') + 1);
  if (parser == Parser::Angular && attribute.starts_with('[') && attribute.ends_with(']')) {
    attribute = attribute.substr(1, attribute.size() - 2);
    return attribute == "class" || attribute == "ngClass" || tailwind->options.attributes.contains(attribute);
  }
  return attribute == "class" || tailwind->options.attributes.contains(attribute);
}

std::optional<std::string> NativePlugins::sort_classes(std::string_view text, std::span<const Span> spans) {
  if (!tailwind) return std::nullopt;
  std::vector<ClassList> lists;
  for (const Span span : spans) lists.push_back({text.substr(span.start, span.size())});
  std::vector<std::string> sorted = sort_lists(lists, tailwind->options, *tailwind->order);
  Edits edits(text);
  for (size_t i = 0; i < spans.size(); ++i) edits.replace(spans[i], std::move(sorted[i]));
  return edits.apply();
}

}  // namespace silt::plugins
