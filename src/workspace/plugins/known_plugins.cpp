#include "workspace/plugins/known_plugins.h"

namespace silt::workspace {
namespace {

constexpr KnownPlugin kKnownPlugins[] = {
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
