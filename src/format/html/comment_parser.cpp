// Comments, among them Internet Explorer's conditional ones, doctypes and CDATA sections.

#include "format/core/language.h"
#include "format/html/scanner.h"

namespace silt::format::html {

namespace {

constexpr std::string_view kOpener = "<!--";
constexpr std::string_view kCloser = "-->";

// Takes `[if condition]>` off a comment's text, and gives the condition.
std::optional<std::string_view> take_condition(std::string_view& text) {
  constexpr std::string_view kIf = "[if";
  if (!text.starts_with(kIf)) return std::nullopt;
  const size_t bracket = text.find(']');
  if (bracket == std::string_view::npos || !text.substr(bracket).starts_with("]>")) return std::nullopt;
  const std::string_view condition = text.substr(kIf.size(), bracket - kIf.size());
  text.remove_prefix(bracket + 2);
  return condition;
}

// What comes before the `<![endif]` that ends a comment's text.
std::optional<std::string_view> before_endif(std::string_view text) {
  constexpr std::string_view kEndIf = "[endif]";
  if (!text.ends_with(kEndIf)) return std::nullopt;
  text = strip_end(text.substr(0, text.size() - kEndIf.size()));
  return text.ends_with("<!") ? std::optional(text.substr(0, text.size() - 2)) : std::nullopt;
}

// Markup that does not parse by itself, such as `</td></tr></table>`, stays one text.
void parse_conditional(Scanner& outer, NodeId id, Span content) {
  Tree& tree = outer.tree;
  const size_t depth = outer.open.size();
  const size_t comment_count = tree.comments.size();
  outer.push(id) = {.id = id};
  Scanner inner = {
      tree, outer.open, outer.dialect, outer.is_component, outer.text.substr(0, content.end), content.start};
  try {
    parse_content(inner);
  } catch (const Refusal&) {
    tree.comments.truncate(comment_count);
    tree[id].first_child = {};
    tree[id].last_child = {};
    tree[id].holds_only_space = false;
    tree[id].is_opaque = true;
    tree[tree.append(id, Kind::Text, content)].value = tree.text(content);
  }
  outer.open.truncate(depth);
  tree[id].content = content;
  tree[id].has_end = true;
  if (content.size() == 0) tree[id].holds_only_space = outer.dialect == Parser::Html;
}

// Makes one start tag of `<!--[if !IE]><!--><html><!--<![endif]-->`, when the last of the three is just past.
bool join_revealed_tag(Scanner& scanner, uint32_t start) {
  Tree& tree = scanner.tree;
  Node& element = scanner.innermost();
  const Node& before = tree[element.previous];
  if (element.kind != Kind::Element || element.span.end != start || before.kind != Kind::RevealingStart ||
      before.span.end != element.span.start || before.value.empty()) {
    return false;
  }
  element.value = before.value;
  element.has_space_before = before.has_space_before;
  element.span = {before.span.start, scanner.at};
  element.content = {scanner.at, scanner.at};
  tree.unlink(element.previous);
  return true;
}

void add_plain_comment(Scanner& scanner, uint32_t start, std::string_view value) {
  scanner.tree[scanner.append(Kind::Comment, start)].value = value;
  scanner.tree.comments.push_back({start, scanner.at});
}

// comment := "<!--" (condition content endif | condition "<!" | endif | anything) "-->"
void parse_comment(Scanner& scanner, uint32_t start) {
  Tree& tree = scanner.tree;
  const std::string_view value = scanner.take_through(kCloser, start, "comment");
  std::string_view rest = value;
  const std::optional<std::string_view> condition = take_condition(rest);
  const std::optional<std::string_view> content = before_endif(rest);
  if (condition && (content || rest == "<!")) {
    const NodeId id = scanner.append(content ? Kind::Conditional : Kind::RevealingStart, start);
    tree[id].value = tree.keep_words(*condition);
    if (content) parse_conditional(scanner, id, tree.span_of(*content));
  } else if (content && content->empty()) {
    if (!join_revealed_tag(scanner, start)) scanner.append(Kind::RevealingEnd, start);
  } else {
    add_plain_comment(scanner, start, value);
  }
}

}  // namespace

// declaration := comment | "<![CDATA[" anything "]]>" | "<!doctype" anything ">" | ("<!" | "<?") anything ">"
void parse_declaration(Scanner& scanner) {
  constexpr std::string_view kDoctype = "<!doctype";
  const uint32_t start = scanner.at;
  if (scanner.skip(kOpener)) {
    parse_comment(scanner, start);
  } else if (scanner.skip("<![CDATA[")) {
    const std::string_view value = scanner.take_through("]]>", start, "section");
    scanner.tree[scanner.append(Kind::CData, start)].value = value;
  } else if (equals_ignoring_case(scanner.rest().substr(0, kDoctype.size()), kDoctype)) {
    scanner.at += kDoctype.size();
    const std::string_view name = scanner.since(start + 2);
    const std::string_view value = scanner.take_through(">", start, "doctype");
    Node& node = scanner.tree[scanner.append(Kind::Doctype, start)];
    node.name = name;
    node.value = strip(value);
  } else {
    scanner.at += 2;
    scanner.take_through(">", start, "declaration");
    add_plain_comment(scanner, start, {});
  }
}

}  // namespace silt::format::html
