// Elements that hold another language: scripts, stylesheets and the blocks of a Vue component.

#include "doc/lines.h"
#include "format/core/white_space.h"
#include "format/html/characters.h"
#include "format/html/printer.h"

namespace silt::format::html {

namespace {

std::optional<Parser> parser_for_type(std::string_view type) {
  if (has_word("module text/javascript text/babel text/jsx application/javascript", type))
    return Parser::Babel;
  if (type == "application/x-typescript") return Parser::TypeScript;
  if (type == "text/markdown") return Parser::Markdown;
  if (type == "text/html") return Parser::Html;
  if (type == "text/x-handlebars-template") return Parser::Glimmer;
  if (type.ends_with("json") || type.ends_with("importmap") || type == "speculationrules")
    return Parser::Json;
  return std::nullopt;
}

std::optional<Parser> parser_of_content(const Context& context, const Node& element) {
  const Tree& tree = context.tree;
  if (element.is_element("mj-style")) return Parser::Css;
  const std::string_view lang = tree.attribute(element, "lang").value_or("");
  if (element.tag->name == "style") return lang.empty() ? Parser::Css : context.composer.parser_for_tag(lang);
  if (tree.attribute(element, "src")) return std::nullopt;
  const std::string_view type = tree.attribute(element, "type").value_or("");
  if (lang.empty() && type.empty())
    return element.tag->name == "script" ? std::optional(Parser::Babel) : std::nullopt;
  const std::optional<Parser> parser = context.composer.parser_for_tag(lang);
  return parser ? parser : parser_for_type(type);
}

// In a page, a script is a module only if it says so.
std::optional<std::string_view> path_of_content(const Context& context, const Node& element, Parser parser) {
  if (parser != Parser::Babel || context.options.parser != Parser::Html) return std::nullopt;
  const bool is_module = context.tree.attribute(element, "type") == "module" ||
                         context.tree.attribute(element, "data-type") == "module";
  return is_module ? "script.mjs" : "script.cjs";
}

// Without the line break after the start tag.
std::string_view without_first_break(std::string_view text) {
  const size_t line_feed = text.find('\n');
  const bool is_blank = line_feed != std::string_view::npos && strip_start(text.substr(0, line_feed)).empty();
  return is_blank ? text.substr(line_feed + 1) : text;
}

// Without the indentation that all lines share.
std::string dedent(std::string_view text) {
  size_t margin = SIZE_MAX;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    const size_t content = strip_start(line).size();
    if (content > 0) margin = std::min(margin, line.size() - content);
  }
  std::string result;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    result.append(line.substr(std::min(margin, line.size())));
    if (!rest.empty()) result += '\n';
  }
  return result;
}

}  // namespace

Doc build_code(Context& context, const Node& element) {
  doc::Builder& b = context.builder;
  const std::string_view code = context.tree.text(element.content);
  if (const std::optional<Parser> parser = parser_of_content(context, element)) {
    // Indentation would make Markdown a code block.
    const std::string flush = parser == Parser::Markdown ? dedent(without_first_break(code)) : "";
    const Guest guest = {
        *parser, flush.empty() ? code : flush, {}, path_of_content(context, element, *parser)};
    if (const std::optional<Doc> document = embed(context, guest))
      return b.concat(doc::kBreakParent, *document);
  }
  return doc::text_lines(b, dedent(without_first_break(strip_end(code))), doc::kHardLine);
}

std::optional<std::string_view> format_code_alone(Context& context, const Node& element, uint32_t depth) {
  constexpr Parser kParsers[] = {Parser::Babel, Parser::TypeScript, Parser::Css, Parser::Scss, Parser::Less};
  const std::optional<Parser> parser = parser_of_content(context, element);
  if (!parser || std::ranges::find(kParsers, *parser) == std::end(kParsers)) return std::nullopt;
  const Guest guest = {
      *parser, context.tree.text(element.content), {}, path_of_content(context, element, *parser)};
  const std::optional<std::string_view> code =
      context.composer.format_alone(guest, depth * context.options.tab_width);
  return code && !trim_start(*code).empty() ? code : std::nullopt;
}

std::optional<Doc> build_foreign_block(Context& context, const Node& block) {
  const std::optional<Parser> parser = embeds(context) ? parser_of_content(context, block) : std::nullopt;
  if (!parser) return std::nullopt;
  const std::string_view code = context.tree.text(block.content);
  if (trim_start(code).empty()) return doc::kEmpty;
  const std::optional<Doc> guest = embed(context, {*parser, without_first_break(strip_end(code))});
  return guest && *guest ? context.builder.concat(doc::kHardLine, *guest, doc::kHardLine) : guest;
}

}  // namespace silt::format::html
