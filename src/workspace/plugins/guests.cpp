#include "workspace/plugins/guests.h"

#include <algorithm>
#include <vector>

#include "base/unicode.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

using Parser = FormatOptions::Parser;

constexpr size_t kNone = std::string_view::npos;

// A text that has the sign may hold those parsers' languages.
struct Sign {
  std::string_view text;
  std::string_view parsers;
};

constexpr Sign kSignsInScripts[] = {
    {"css`", "scss"},    {"css.", "scss"},       {"css=", "scss"},
    {"styled", "scss"},  {"keyframes", "scss"},  {"GlobalStyle", "scss"},
    {".extend", "scss"}, {"<style", "scss"},     {"@Component", "scss angular"},
    {"gql", "graphql"},  {"graphql", "graphql"}, {"GraphQL", "graphql"},
    {"html", "html"},    {"HTML", "html"},       {"markdown", "markdown"},
    {"md`", "markdown"},
};
constexpr Sign kSignsInMarkup[] = {
    {"<script", "babel typescript json markdown html glimmer"},
    {"style", "css"},
    {"<mj-", "css html"},
    {" on", "babel"},
};

class GuestFinder {
 public:
  explicit GuestFinder(std::string_view text) : text_(text) {}

  // What a guest holds is somewhere in the same text, so all of it is scanned again as that language.
  void scan_as(Parser host) {
    if (std::ranges::count(scanned_, host) != 0) return;
    scanned_.push_back(host);
    switch (host) {
      case Parser::Babel:
      case Parser::TypeScript:
        if (text_.find('`') != kNone) add_signs(kSignsInScripts, text_);
        return;
      case Parser::Mdx:
        add_parsers("babel");
        guests.has_expressions = true;
        [[fallthrough]];
      case Parser::Markdown:
        add_tags_after("```", "` \t");
        add_tags_after("~~~", "~ \t");
        return add_front_matter();
      case Parser::Html:
      case Parser::Vue:
      case Parser::Angular:
      case Parser::Lwc:
      case Parser::Mjml:
        add_signs(kSignsInMarkup, ascii_lower(text_));
        add_tags_after("lang", "=\"' \t\r\n");
        guests.has_expressions = true;
        return add_front_matter();
      case Parser::Glimmer:
        if (text_.find("<style") != kNone) add_parsers("css");
        return;
      case Parser::Css:
      case Parser::Scss:
      case Parser::Less: return add_front_matter();
      default: return;
    }
  }

  Guests guests;

 private:
  void add_parsers(std::string_view names) {
    for (const std::string_view name : split(names, ' ')) add_parser(*format::parser_named(name));
  }

  void add_parser(const format::ParserInfo& parser) {
    guests.parsers.insert(parser.name);
    if (parser.parser) scan_as(*parser.parser);
  }

  void add_signs(std::span<const Sign> signs, std::string_view text) {
    for (const Sign& sign : signs) {
      if (text.find(sign.text) != kNone) add_parsers(sign.parsers);
    }
  }

  void add_tags_after(std::string_view opener, std::string_view skipped) {
    for (size_t at = text_.find(opener); at != kNone; at = text_.find(opener, at)) {
      at = std::min(text_.find_first_not_of(skipped, at + opener.size()), text_.size());
      const size_t end = std::min(text_.find_first_of(" \t\r\n\"'`{:,>", at), text_.size());
      add_tag(text_.substr(at, end - at));
      at = end;
    }
  }

  void add_tag(std::string_view tag) {
    if (tag.empty() || !guests.tags.insert(tag).second) return;
    if (const format::ParserInfo* parser = format::parser_for_tag(tag)) add_parser(*parser);
  }

  void add_front_matter() {
    const std::string_view start =
        text_.substr(text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    if (start.starts_with("---")) add_parsers("yaml");
    if (start.starts_with("+++") || start.starts_with("---toml")) add_tag("toml");
  }

  std::string_view text_;
  std::vector<Parser> scanned_;
};

}  // namespace

Guests find_guests(const format::ParserInfo& host, std::string_view text) {
  GuestFinder finder(text);
  if (host.parser) finder.scan_as(*host.parser);
  return std::move(finder.guests);
}

}  // namespace silt::workspace
