#include "format/registry/registry.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "format/core/composer.h"
#include "format/core/white_space.h"
#include "format/css/language.h"
#include "format/graphql/language.h"
#include "format/handlebars/language.h"
#include "format/html/language.h"
#include "format/js/language.h"
#include "format/json/language.h"
#include "format/markdown/language.h"
#include "format/yaml/language.h"

namespace silt::format {
namespace {

// Lists have a space around every word, and are in lower case.
struct Row {
  ParserInfo info;
  std::unique_ptr<Language> (*make)();
  // What a code fence may call the language, besides its extensions.
  std::string_view tags;
  std::string_view extensions;
  std::string_view file_names;
  std::string_view interpreters;
};

// The first match wins, and a match of the whole name beats one of its end.
constexpr Row kRows[] = {
    {.info = {"babel", "JavaScript", Parser::Babel},
     .make = js::make_language,
     .tags = " javascript node flow ",
     .extensions =
         " .js .jsx .mjs .cjs ._js .bones .es .es6 .gs .jake .javascript .jsb .jscad .jsfl .jslib .jsm"
         " .jspre .jss .njs .pac .sjs .ssjs .xsjs .xsjslib .start.frag .end.frag .wxs ",
     .file_names = " jakefile start.frag end.frag ",
     .interpreters = " bun chakra d8 deno gjs js node nodejs qjs rhino v8 v8-shell zx "},
    {.info = {"typescript", "TypeScript", Parser::TypeScript},
     .make = js::make_language,
     .tags = " typescript typescriptreact angular-ts ",
     .extensions = " .ts .tsx .mts .cts ",
     .interpreters = " ts-node tsx "},
    {.info = {"yaml", "YAML", Parser::Yaml},
     .make = yaml::make_language,
     .extensions =
         " .yml .yaml .mir .reek .rviz .sublime-syntax .syntax .yaml-tmlanguage .yaml.sed .yml.mysql ",
     .file_names = " .clang-format .clang-tidy .clangd .gemrc .releaserc citation.cff glide.lock pixi.lock"
                   " .prettierrc .stylelintrc .lintstagedrc "},
    {.info = {"json-stringify", "JSON", Parser::JsonStringify},
     .make = json::make_language,
     .tags = " json.stringify geojson jsonl sarif topojson ",
     .extensions = " .importmap ",
     .file_names = " package.json package-lock.json composer.json "},
    {.info = {"json", "JSON", Parser::Json},
     .make = json::make_language,
     .extensions =
         " .json .4dform .4dproject .avsc .geojson .gltf .har .ice .json-tmlanguage .json.example"
         " .mcmeta .sarif .slnlaunch .tact .tfstate .tfstate.backup .topojson .webapp .webmanifest .yy"
         " .yyp ",
     .file_names = " .all-contributorsrc .arcconfig .auto-changelog .c8rc .htmlhintrc .imgbotconfig .nycrc"
                   " .secrets.baseline .tern-config .tern-project .watchmanconfig .babelrc .jscsrc .jshintrc"
                   " .jslintrc .swcrc "},
    {.info = {"jsonc", "JSON", Parser::Jsonc},
     .make = json::make_language,
     .extensions = " .jsonc .code-snippets .code-workspace .hujson .sublime-build .sublime-color-scheme"
                   " .sublime-commands .sublime-completions .sublime-keymap .sublime-macro .sublime-menu"
                   " .sublime-mousemap .sublime-project .sublime-settings .sublime-theme .sublime-workspace"
                   " .sublime_metrics .sublime_session "},
    {.info = {"json5", "JSON", Parser::Json5}, .make = json::make_language, .extensions = " .json5 "},
    {.info = {"acorn", "JavaScript", Parser::Babel}},
    {.info = {"espree", "JavaScript", Parser::Babel}},
    {.info = {"meriyah", "JavaScript", Parser::Babel}},
    {.info = {"babel-ts", "TypeScript", Parser::TypeScript}},
    {.info = {"flow", "Flow"}, .extensions = " .js.flow "},
    {.info = {"babel-flow", "Flow"}},
    {.info = {"css", "CSS", Parser::Css},
     .make = css::make_language,
     .extensions = " .css .wxss .pcss .postcss "},
    {.info = {"less", "Less", Parser::Less},
     .make = css::make_language,
     .tags = " less-css ",
     .extensions = " .less "},
    {.info = {"scss", "SCSS", Parser::Scss}, .make = css::make_language, .extensions = " .scss "},
    {.info = {"graphql", "GraphQL", Parser::GraphQL},
     .make = graphql::make_language,
     .extensions = " .graphql .gql .graphqls "},
    {.info = {"markdown", "Markdown", Parser::Markdown},
     .make = markdown::make_language,
     .tags = " pandoc ",
     .extensions = " .md .livemd .markdown .mdown .mdwn .mkd .mkdn .mkdown .ronn .scd .workbook ",
     .file_names = " contents.lr readme "},
    {.info = {"mdx", "MDX", Parser::Mdx}, .make = markdown::make_language, .extensions = " .mdx "},
    {.info = {"glimmer", "Handlebars", Parser::Glimmer},
     .make = handlebars::make_language,
     .tags = " htmlbars ",
     .extensions = " .handlebars .hbs "},
    {.info = {"vue", "Vue", Parser::Vue}, .make = html::make_language, .extensions = " .vue "},
    {.info = {"angular", "HTML", Parser::Angular},
     .make = html::make_language,
     .tags = " angular angular-html xhtml ",
     .extensions = " .component.html "},
    {.info = {"html", "HTML", Parser::Html},
     .make = html::make_language,
     .extensions = " .html .hta .htm .html.hl .inc .xht .xhtml "},
    {.info = {"lwc", "HTML", Parser::Lwc}, .make = html::make_language, .tags = " lwc "},
    {.info = {"mjml", "MJML", Parser::Mjml}, .make = html::make_language, .extensions = " .mjml "},
};

constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

using List = std::string_view Row::*;

struct Word {
  std::string_view text;
  size_t row = 0;
};

// Sizes first, which spares most comparisons the text.
constexpr bool comes_before(const Word& a, const Word& b) {
  return a.text.size() != b.text.size() ? a.text.size() < b.text.size()
                                        : std::tie(a.text, a.row) < std::tie(b.text, b.row);
}

template <class Visit>
constexpr void for_each_word(List list, Visit visit) {
  for (size_t row = 0; row < std::size(kRows); ++row) {
    for (std::string_view rest = kRows[row].*list; rest.size() > 1;) {
      const auto end = static_cast<size_t>(std::find(rest.begin() + 1, rest.end(), ' ') - rest.begin());
      visit(Word{rest.substr(1, end - 1), row});
      rest.remove_prefix(end);
    }
  }
}

constexpr size_t count_words(List list) {
  size_t count = 0;
  for_each_word(list, [&](Word /*word*/) { ++count; });
  return count;
}

// The first row whose list has `word` after `prefix`, in any case.
template <List Wanted>
const ParserInfo* find_word(std::string_view word, std::string_view prefix = "") {
  static constexpr auto kSorted = [] {
    std::array<Word, count_words(Wanted)> words;
    Word* next = words.data();
    for_each_word(Wanted, [&](Word each) { *next++ = each; });
    std::ranges::sort(words, comes_before);
    return words;
  }();
  std::array<char, kSorted.back().text.size()> room;
  if (prefix.size() + word.size() > room.size()) return nullptr;
  char* const end =
      std::ranges::transform(word, std::ranges::copy(prefix, room.data()).out, to_lowercase).out;
  const Word wanted = {{room.data(), end}};
  const auto found = std::ranges::lower_bound(kSorted, wanted, comes_before);
  return found != kSorted.end() && found->text == wanted.text ? &kRows[found->row].info : nullptr;
}

std::unique_ptr<Language> make_language(Parser parser) {
  const Row* row = std::ranges::find(kRows, parser, [](const Row& each) { return each.info.parser; });
  return row != std::end(kRows) && row->make != nullptr ? row->make() : nullptr;
}

std::optional<Parser> formatter_for_tag(std::string_view tag) {
  const ParserInfo* info = parser_for_tag(tag);
  return info != nullptr ? info->parser : std::nullopt;
}

}  // namespace

const ParserInfo* parser_named(std::string_view name) {
  const Row* row = std::ranges::find(kRows, name, [](const Row& each) { return each.info.name; });
  return row == std::end(kRows) ? nullptr : &row->info;
}

const ParserInfo* parser_for_file_name(std::string_view name) {
  // Most files end in one of these, and no whole name or longer ending does.
  if (name.ends_with(".js") || name.ends_with(".jsx")) return &kRows[0].info;
  if (name.ends_with(".ts") || name.ends_with(".tsx")) return &kRows[1].info;

  const ParserInfo* info = find_word<&Row::file_names>(name);
  for (size_t dot = name.find('.'); info == nullptr && dot != std::string_view::npos;
       dot = name.find('.', dot + 1)) {
    info = find_word<&Row::extensions>(name.substr(dot));
  }
  return info;
}

const ParserInfo* parser_for_hashbang(std::string_view text) {
  return find_word<&Row::interpreters>(interpreter_of(text));
}

// Unlike a file's name, a tag must be in lower case.
const ParserInfo* parser_for_tag(std::string_view tag) {
  if (std::ranges::any_of(tag, is_upper)) return nullptr;
  const ParserInfo* info = find_word<&Row::tags>(tag);
  return info != nullptr ? info : find_word<&Row::extensions>(tag, ".");
}

std::string_view interpreter_of(std::string_view text) {
  const std::string_view line = trim(text.substr(0, text.find('\n')));
  for (const std::string_view prefix :
       {"#!/usr/bin/env ", "#!/bin/env ", "#!/usr/bin/", "#!/usr/local/bin/", "#!/bin/"}) {
    if (line.starts_with(prefix))
      return line.substr(prefix.size(), line.find(' ', prefix.size()) - prefix.size());
  }
  return {};
}

std::vector<Association> all_associations() {
  std::vector<Association> all;
  for (const Row& row : kRows) all.push_back({row.info, row.extensions, row.file_names, row.interpreters});
  return all;
}

const Catalog& catalog() {
  static constexpr Catalog kCatalog = {make_language, formatter_for_tag};
  return kCatalog;
}

}  // namespace silt::format
