#include "workspace/plugins/native_jobs.h"

#include <algorithm>

#include "platform/path.h"
#include "plugins/native_plugins.h"
#include "plugins/unsupported.h"
#include "workspace/plugins/packages.h"
#include "workspace/plugins/plugin_set.h"
#include "workspace/plugins/tsconfig.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

using plugins::Unsupported;

// The plugin itself reports a bad value.
[[noreturn]] void refuse_value(std::string_view key) {
  throw Unsupported(concat("silt does not know this value of the option \"", key, '"'));
}

// Null if it is not set.
const Value* find_option(const PluginUse& use, std::string_view key, Value::Kind kind) {
  const Value& value = use.options[key];
  if (value.kind != kind && value.kind != Value::Kind::Null) refuse_value(key);
  return value.kind == kind ? &value : nullptr;
}

// These leave `target` as it is if the option is not set.

void read(const PluginUse& use, std::string_view key, bool& target) {
  if (const Value* value = find_option(use, key, Value::Kind::Boolean)) target = value->number != 0;
}

void read(const PluginUse& use, std::string_view key, std::string& target) {
  if (const Value* value = find_option(use, key, Value::Kind::String)) target = value->text;
}

void read(const PluginUse& use, std::string_view key, std::vector<std::string>& target) {
  const Value* list = find_option(use, key, Value::Kind::Array);
  if (list == nullptr) return;
  target.clear();
  for (const Value& item : list->items) {
    if (item.kind != Value::Kind::String) refuse_value(key);
    target.push_back(item.text);
  }
}

template <class Choice>
std::optional<Choice> read_choice(const PluginUse& use, std::string_view key,
                                  std::initializer_list<std::pair<std::string_view, Choice>> choices) {
  const Value* value = find_option(use, key, Value::Kind::String);
  if (value == nullptr) return std::nullopt;
  for (const auto& [name, choice] : choices) {
    if (name == value->text) return choice;
  }
  refuse_value(key);
}

// Of the plugins that replace one parser, Prettier uses the last. Only Tailwind's calls on an earlier one.
template <class Sorter>
void take_over_scripts(PluginUse& use, Sorter sorter) {
  if (!std::holds_alternative<std::monostate>(use.jobs.imports))
    throw Unsupported("two plugins sort imports");
  if (use.jobs.tailwind && use.parser.name == "vue") throw Unsupported("a plugin is listed after Tailwind's");
  if (use.jobs.tailwind) use.jobs.tailwind->sorts_scripts = false;
  use.jobs.imports = std::move(sorter);
}

// The request that tailwind.cjs takes for the Tailwind that a file belongs to.
Value find_tailwind(const PluginUse& use) {
  std::string package = "tailwindcss";
  std::string stylesheet;
  std::string config;
  read(use, "tailwindPackageName", package);
  read(use, "tailwindEntryPoint", stylesheet);
  read(use, "tailwindStylesheet", stylesheet);
  read(use, "tailwindConfig", config);
  const std::optional<Package> installed = find_package(package, use.folder);
  if (!installed) throw Unsupported("Tailwind is not installed, and only the plugin has a copy of its own");
  const bool is_version_4 = installed->version.starts_with("4.");
  const bool is_version_3 = installed->version.starts_with("3.3.") || installed->version.starts_with("3.4.");
  if (is_version_4 ? !config.empty() : !is_version_3 || !stylesheet.empty())
    throw Unsupported(concat("silt does not know these options with Tailwind ", installed->version));

  std::string settings = is_version_4 ? stylesheet : config;
  if (!settings.empty()) {
    settings = platform::resolve(use.set.config_folder(), settings);
  } else if (is_version_3) {
    settings = find_upwards(use.folder, {"tailwind.config.js", "tailwind.config.cjs", "tailwind.config.mjs",
                                         "tailwind.config.ts"})
                   .value_or("");
  }
  return Value::of_object({{"home", Value::of_string(installed->folder)},
                           {"major", Value::of_number(is_version_4 ? 4 : 3)},
                           {"settings", Value::of_string(settings)}});
}

}  // namespace

void sort_imports_as_ianvs(PluginUse& use) {
  plugins::IanvsOptions options;
  read(use, "importOrder", options.import_order);
  read(use, "importOrderSafeSideEffects", options.safe_side_effects);
  read(use, "importOrderTypeScriptVersion", options.typescript_version);
  read(use, "importOrderCaseSensitive", options.case_sensitive);
  take_over_scripts(use, plugins::IanvsSorter(options));
}

void sort_imports_as_trivago(PluginUse& use) {
  using ByLength = plugins::TrivagoOptions::ByLength;
  plugins::TrivagoOptions options;
  read(use, "importOrder", options.import_order);
  read(use, "importOrderSeparation", options.separation);
  read(use, "importOrderSortSpecifiers", options.sort_specifiers);
  read(use, "importOrderGroupNamespaceSpecifiers", options.group_namespace_specifiers);
  read(use, "importOrderCaseInsensitive", options.case_insensitive);
  read(use, "importOrderSideEffects", options.side_effects);
  options.sort_by_length =
      read_choice<ByLength>(use, "importOrderSortByLength",
                            {{"asc", ByLength::Ascending}, {"desc", ByLength::Descending}})
          .value_or(ByLength::No);
  take_over_scripts(use, plugins::TrivagoSorter(std::move(options)));
}

void organize_imports(PluginUse& use) {
  using enum plugins::NameOrder::Types;
  const std::optional<Package> typescript = find_package("typescript", use.folder);
  if (typescript && !has_release("5.5 5.6 5.7 5.8 5.9", typescript->version))
    throw Unsupported(
        concat("silt does not know how TypeScript ", typescript->version, " organizes imports"));
  plugins::OrganizeOptions options = {.jsx_names = jsx_names_for(use.folder)};
  read(use, "organizeImportsSkipDestructiveCodeActions", options.keeps_unused);
  options.type_order = read_choice<plugins::NameOrder::Types>(
      use, "organizeImportsTypeOrder", {{"last", Last}, {"inline", Inline}, {"first", First}});
  take_over_scripts(use, std::move(options));
}

void sort_package_json(PluginUse& use) { read(use, "packageSortOrder", use.jobs.package_order.emplace()); }

void sort_tailwind_classes(PluginUse& use) {
  if (use.parser.name == "glimmer")
    throw Unsupported("silt does not sort the classes of Handlebars templates");
  std::vector<std::string> attributes;
  std::vector<std::string> functions;
  read(use, "tailwindAttributes", attributes);
  read(use, "tailwindFunctions", functions);
  plugins::TailwindOptions options = {plugins::NameSet(attributes), plugins::NameSet(functions)};
  read(use, "tailwindPreserveWhitespace", options.preserves_whitespace);
  read(use, "tailwindPreserveDuplicates", options.preserves_duplicates);
  use.jobs.tailwind = {std::move(options), use.set.tailwind_order(find_tailwind(use), use.node)};
}

}  // namespace silt::workspace
