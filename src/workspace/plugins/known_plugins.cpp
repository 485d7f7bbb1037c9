#include "workspace/plugins/known_plugins.h"

#include "workspace/plugins/native_jobs.h"

namespace silt::workspace {
namespace {

constexpr KnownPlugin kKnownPlugins[] = {
    {.package = "prettier-plugin-tailwindcss",
     .versions = "0.8",
     .parsers = "babel babel-ts typescript acorn meriyah css scss less html lwc angular vue glimmer",
     .options = "tailwindConfig tailwindEntryPoint tailwindStylesheet tailwindAttributes tailwindFunctions "
                "tailwindPreserveWhitespace tailwindPreserveDuplicates tailwindPackageName",
     .do_natively = sort_tailwind_classes},
    {.package = "@ianvs/prettier-plugin-sort-imports",
     .versions = "4.7",
     .parsers = "babel babel-ts typescript vue",
     .options = "importOrder importOrderParserPlugins importOrderTypeScriptVersion importOrderCaseSensitive "
                "importOrderSafeSideEffects",
     .do_natively = sort_imports_as_ianvs},
    {.package = "@trivago/prettier-plugin-sort-imports",
     .versions = "6.0",
     .parsers = "babel typescript vue",
     .options = "importOrder importOrderParserPlugins importOrderSeparation importOrderSortSpecifiers "
                "importOrderGroupNamespaceSpecifiers importOrderCaseInsensitive importOrderSortByLength "
                "importOrderSideEffects",
     .do_natively = sort_imports_as_trivago},
    {.package = "prettier-plugin-organize-imports",
     .versions = "4.2 4.3",
     .parsers = "babel babel-ts typescript vue",
     .options = "organizeImportsSkipDestructiveCodeActions organizeImportsTypeOrder",
     .do_natively = organize_imports},
    {.package = "prettier-plugin-packagejson",
     .versions = "2.5.19",
     .parsers = "json-stringify",
     .options = "packageSortOrder",
     .do_natively = sort_package_json},
    {.package = "prettier-plugin-svelte",
     .versions = "3 4",
     .parsers = "svelte",
     .extensions = ".svelte",
     .options = "svelteSortOrder svelteStrictMode svelteBracketNewLine svelteAllowShorthand "
                "svelteIndentScriptAndStyle"},
    {.package = "prettier-plugin-astro",
     .versions = "0.13 0.14 1",
     .parsers = "astro",
     .extensions = ".astro",
     .options = "astroAllowShorthand astroSkipFrontmatter"},
};

}  // namespace

std::span<const KnownPlugin> known_plugins() { return kKnownPlugins; }

}  // namespace silt::workspace
