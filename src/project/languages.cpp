#include "project/languages.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "project/file_io.h"
#include "project/path.h"
#include "project/text.h"

namespace silt::project {
namespace {

using Parser = FormatOptions::Parser;

// The lists are in lower case, with a space around every word.
struct Association {
  ParserInfo info;
  std::string_view extensions;
  std::string_view file_names;
  std::string_view interpreters;
};

// The first match wins, and a match of the whole name beats one of its end.
constexpr Association kAssociations[] = {
    {{"babel", "JavaScript", Parser::Babel},
     " .js .jsx .mjs .cjs ._js .bones .es .es6 .gs .jake .javascript .jsb .jscad .jsfl .jslib .jsm .jspre "
     ".jss"
     " .njs .pac .sjs .ssjs .xsjs .xsjslib .start.frag .end.frag .wxs ",
     " jakefile start.frag end.frag ",
     " bun chakra d8 deno gjs js node nodejs qjs rhino v8 v8-shell zx "},
    {{"typescript", "TypeScript", Parser::TypeScript}, " .ts .tsx .mts .cts ", "", " ts-node tsx "},
    {{"yaml", "YAML"},
     " .yml .yaml .mir .reek .rviz .sublime-syntax .syntax .yaml-tmlanguage .yaml.sed .yml.mysql ",
     " .clang-format .clang-tidy .clangd .gemrc .releaserc citation.cff glide.lock pixi.lock .prettierrc"
     " .stylelintrc .lintstagedrc "},
    {{"json-stringify", "JSON", Parser::JsonStringify},
     " .importmap ",
     " package.json package-lock.json composer.json "},
    {{"json", "JSON", Parser::Json},
     " .json .4dform .4dproject .avsc .geojson .gltf .har .ice .json-tmlanguage .json.example .mcmeta .sarif"
     " .slnlaunch .tact .tfstate .tfstate.backup .topojson .webapp .webmanifest .yy .yyp ",
     " .all-contributorsrc .arcconfig .auto-changelog .c8rc .htmlhintrc .imgbotconfig .nycrc "
     ".secrets.baseline"
     " .tern-config .tern-project .watchmanconfig .babelrc .jscsrc .jshintrc .jslintrc .swcrc "},
    {{"jsonc", "JSON", Parser::Jsonc},
     " .jsonc .code-snippets .code-workspace .hujson .sublime-build .sublime-color-scheme .sublime-commands"
     " .sublime-completions .sublime-keymap .sublime-macro .sublime-menu .sublime-mousemap .sublime-project"
     " .sublime-settings .sublime-theme .sublime-workspace .sublime_metrics .sublime_session "},
    {{"json5", "JSON", Parser::Json5}, " .json5 "},
    {{"acorn", "JavaScript", Parser::Babel}},
    {{"espree", "JavaScript", Parser::Babel}},
    {{"meriyah", "JavaScript", Parser::Babel}},
    {{"babel-ts", "TypeScript", Parser::TypeScript}},
    {{"flow", "Flow"}, " .js.flow "},
    {{"babel-flow", "Flow"}},
    {{"css", "CSS"}, " .css .wxss .pcss .postcss "},
    {{"less", "Less"}, " .less "},
    {{"scss", "SCSS"}, " .scss "},
    {{"graphql", "GraphQL"}, " .graphql .gql .graphqls "},
    {{"markdown", "Markdown"},
     " .md .livemd .markdown .mdown .mdwn .mkd .mkdn .mkdown .ronn .scd .workbook ",
     " contents.lr readme "},
    {{"mdx", "MDX"}, " .mdx "},
    {{"vue", "Vue"}, " .vue "},
    {{"glimmer", "Handlebars"}, " .handlebars .hbs "},
    {{"angular", "HTML"}, " .component.html "},
    {{"html", "HTML"}, " .html .hta .htm .html.hl .inc .xht .xhtml "},
    {{"lwc", "HTML"}},
    {{"mjml", "MJML"}, " .mjml "},
};

const ParserInfo* find_word(std::string_view Association::*list, std::string_view word) {
  std::array<char, 32> spaced;
  if (word.empty() || word.size() + 2 > spaced.size() || word.find(' ') != std::string_view::npos)
    return nullptr;
  spaced.fill(' ');
  std::ranges::transform(word, spaced.begin() + 1, [](char c) { return ascii_lower(c); });
  for (const Association& entry : kAssociations) {
    if ((entry.*list).find(spaced.data(), 0, word.size() + 2) != std::string_view::npos) return &entry.info;
  }
  return nullptr;
}

const ParserInfo* parser_for_interpreter(const char* path) {
  const Descriptor file(open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  std::array<char, 128> start;
  const ssize_t size = file ? read(file.get(), start.data(), start.size()) : 0;
  std::string_view line(start.data(), static_cast<size_t>(std::max<ssize_t>(size, 0)));
  line = trim(take_until(line, '\n'));
  for (const std::string_view prefix :
       {"#!/usr/bin/env ", "#!/bin/env ", "#!/usr/bin/", "#!/usr/local/bin/", "#!/bin/"}) {
    if (line.starts_with(prefix)) return find_word(&Association::interpreters, line.substr(prefix.size()));
  }
  return nullptr;
}

}  // namespace

const ParserInfo* parser_named(std::string_view name) {
  const auto* found =
      std::ranges::find(kAssociations, name, [](const Association& entry) { return entry.info.name; });
  return found == std::end(kAssociations) ? nullptr : &found->info;
}

const ParserInfo* parser_for_file_name(std::string_view name) {
  // Most files end in one of these, and no whole name or longer ending does.
  if (name.ends_with(".js") || name.ends_with(".jsx")) return &kAssociations[0].info;
  if (name.ends_with(".ts") || name.ends_with(".tsx")) return &kAssociations[1].info;

  const ParserInfo* info = find_word(&Association::file_names, name);
  for (size_t dot = name.find('.'); info == nullptr && dot != std::string_view::npos;
       dot = name.find('.', dot + 1)) {
    info = find_word(&Association::extensions, name.substr(dot));
  }
  return info;
}

const ParserInfo* parser_for_file(const char* path) {
  const std::string_view name = file_name(path);
  const ParserInfo* info = parser_for_file_name(name);
  return info != nullptr || name.find('.') != std::string_view::npos ? info : parser_for_interpreter(path);
}

}  // namespace silt::project
