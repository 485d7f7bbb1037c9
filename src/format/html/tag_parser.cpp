// Start and end tags. As in Angular's parser, which Prettier's output follows, a start tag implies the end of
// at most one element, and nothing is ever moved or made up.

#include <utility>

#include "format/html/scanner.h"
#include "format/html/words.h"

namespace silt::format::html {

namespace {

struct TagName {
  std::string_view whole;
  std::string_view prefix;
  std::string_view local;
  // Written or not.
  std::string_view space;
  // The tag that the dialect takes `local` for.
  const Tag* tag;
};

constexpr bool is_quote(char c) { return c == '"' || c == '\''; }
constexpr bool is_name_part(char c) {
  return c > '>' || !(is_space(c) || is_quote(c) || c == '>' || c == '<' || c == '/' || c == '=');
}

// A name, or a value without quotes.
std::string_view take_name(Scanner& scanner) {
  const auto find_end = [](const char* at) {
    const Bytes16 bytes = Bytes16::load(at);
    const Bytes16 signs =
        bytes.in_range('<', '>') | bytes.equals('"') | bytes.equals('\'') | bytes.equals('/');
    return (spaces(bytes) | signs | bytes.equals(kNoBreakSpace.front())).bits();
  };
  const uint32_t start = scanner.at;
  for (;; ++scanner.at) {
    scanner.at += static_cast<uint32_t>(find_in(scanner.rest(), find_end));
    if (scanner.peek() != kNoBreakSpace.front() || scanner.rest().starts_with(kNoBreakSpace))
      return scanner.since(start);
  }
}

// How many lower-case letters, digits and hyphens start the padded text, of which names mostly consist.
uint32_t count_usual_name_parts(const char* text) {
  for (uint32_t count = 0;; count += Bytes16::kSize) {
    const Bytes16 bytes = Bytes16::load(text + count);
    const Bytes16 is_usual = bytes.in_range('a', 'z') | bytes.in_range('0', '9') | bytes.equals('-');
    if (const Bytes16::Bits others = is_usual.clear_bits())
      return count + static_cast<uint32_t>(others.first());
  }
}

// Whether known names are put in lower case.
bool normalizes_case(const Scanner& scanner) {
  return scanner.dialect == Parser::Html || scanner.dialect == Parser::Mjml ||
         (scanner.dialect == Parser::Vue && !scanner.is_component);
}

// In a component, `<Link>` is not `<link>`.
const Tag& tag_named(const Scanner& scanner, std::string_view name) {
  const Tag& tag = find_tag(name);
  return scanner.is_component && tag.name != name ? kUnknownTag : tag;
}

bool leaves_svg(const Scanner& scanner, std::string_view name) {
  return scanner.is_component && name == "foreignObject";
}

// name := (alphanumeric+ ":")? name-part*
TagName parse_tag_name(Scanner& scanner) {
  const uint32_t start = scanner.at;
  std::string_view prefix;
  const uint32_t usual = count_usual_name_parts(scanner.text.data() + start);
  if (scanner.peek(usual) == ' ' || scanner.peek(usual) == '>') {
    scanner.at += usual;
  } else {
    prefix = scanner.take_while([](char c) { return is_letter(c) || is_digit(c); });
    if (scanner.peek() != ':') prefix = {};
    take_name(scanner);
  }
  const std::string_view whole = scanner.since(start);
  const std::string_view local = prefix.empty() ? whole : whole.substr(prefix.size() + 1);
  TagName name = {whole, prefix, local, prefix, &tag_named(scanner, local)};
  if (!prefix.empty()) return name;
  if (name.tag->is(Tag::kStartsNamespace)) {
    name.space = name.tag->name;
  } else if (leaves_svg(scanner, local)) {
    name.space = "svg";
  } else if (scanner.open.back().passes_on_space) {
    name.space = scanner.open.back().space;
  }
  return name;
}

// attribute-name := name-part* | "[" anything on its line "]" name-part*
std::string_view parse_attribute_name(Scanner& scanner) {
  if (scanner.peek() != '[') return take_name(scanner);
  int depth = 0;
  return scanner.take_while([&](char c) {
    depth += static_cast<int>(c == '[') - static_cast<int>(c == ']');
    return depth > 0 ? c != '\n' : is_name_part(c);
  });
}

// Without its quotes.
std::string_view take_quoted(Scanner& scanner) {
  const uint32_t start = scanner.at;
  const char quote = scanner.text[scanner.at++];
  const std::string_view rest = scanner.rest();
  const size_t size = find_in(rest, quote);
  if (size == rest.size())
    fail({start, scanner.at}, std::string("This value has no closing `") + quote + "`.");
  scanner.at += static_cast<uint32_t>(size) + 1;
  return rest.substr(0, size);
}

// attribute := attribute-name ("=" (name-part* | quoted))?
Attribute parse_attribute(Scanner& scanner) {
  const uint32_t start = scanner.at;
  Attribute attribute = {.name = parse_attribute_name(scanner)};
  if (attribute.name.empty()) {
    fail({start, start + 1}, "Unexpected character in a tag. An attribute's value may need quotes.");
  }
  attribute.span = {start, scanner.at};
  scanner.skip_space();
  if (!scanner.skip("=")) return attribute;
  scanner.skip_space();
  if (is_quote(scanner.peek())) {
    attribute.form = Attribute::Form::Quoted;
    attribute.value = take_quoted(scanner);
  } else {
    attribute.form = Attribute::Form::Unquoted;
    attribute.value = take_name(scanner);
  }
  attribute.span.end = scanner.at;
  return attribute;
}

// tag-comment := "//" the rest of its line | "/*" anything "*/"
std::optional<Attribute> parse_tag_comment(Scanner& scanner) {
  const uint32_t start = scanner.at;
  if (scanner.skip("//")) {
    scanner.take_while([](char c) { return c != '\n'; });
  } else if (scanner.skip("/*")) {
    scanner.take_through("*/", start, "comment");
  } else {
    return std::nullopt;
  }
  scanner.tree.comments.push_back({start, scanner.at});
  return Attribute{.form = Attribute::Form::Comment, .span = {start, scanner.at}};
}

// Takes ` name="value"`, if that is next.
bool parse_usual_attribute(Scanner& scanner, NodeId element) {
  if (scanner.peek() != ' ') return false;
  const uint32_t start = scanner.at + 1;
  const char* const name = scanner.text.data() + start;
  const uint32_t size = count_usual_name_parts(name);
  if (size == 0 || name[size] != '=' || scanner.peek(size + 2) != '"') return false;
  scanner.at = start + size + 1;
  const std::string_view value = take_quoted(scanner);
  scanner.tree.add_attribute(element, {Attribute::Form::Quoted, {start, scanner.at}, {name, size}, value});
  return true;
}

// Gives whether the tag ends in `/>`.
bool parse_attributes(Scanner& scanner, NodeId element) {
  Tree& tree = scanner.tree;
  const bool normalizes = normalizes_case(scanner);
  for (;;) {
    if (parse_usual_attribute(scanner, element)) continue;
    if (scanner.peek() != '>') scanner.skip_space();
    if (scanner.skip(">")) return false;
    if (scanner.skip("/>")) return true;
    if (scanner.is_done() || scanner.peek() == '<') fail(tree[element].span, "This tag has no closing `>`.");
    if (const auto comment = scanner.dialect == Parser::Angular ? parse_tag_comment(scanner) : std::nullopt) {
      tree.add_attribute(element, *comment);
      continue;
    }
    Attribute attribute = parse_attribute(scanner);
    if (normalizes && std::ranges::any_of(attribute.name, is_upper)) {
      const std::string_view lower = tree.keep_in_lower_case(attribute.name);
      if (has_attribute(*tree[element].tag, lower)) attribute.name = lower;
    }
    tree.add_attribute(element, attribute);
  }
}

// Whether HTML's idea of an element holds for one of this name in its namespace.
bool is_like_html(const TagName& name) {
  if (name.space.empty() || (name.tag->is(Tag::kStartsNamespace) && name.space == name.tag->name))
    return true;
  return name.prefix.empty() && name.space != "svg" && name.space != "html";
}

void describe_element(Scanner& scanner, Node& element, const TagName& name) {
  const bool like_html = is_like_html(name);
  element.name = name.whole;
  if (name.tag->name == name.local) {
    element.tag = name.tag;
  } else if (name.tag != &kUnknownTag && like_html && normalizes_case(scanner)) {
    element.tag = name.tag;
    element.name = scanner.tree.keep_in_lower_case(name.whole);
  }
  const bool in_svg = name.space == "svg";
  element.has_namespace = !name.space.empty();
  element.is_svg = in_svg && !scanner.open.back().in_foreign_object && name.local != "foreignObject";
  if (element.is_svg) {
    element.display = element.tag->name == "svg" ? Display::InlineBlock : Display::Block;
  } else if (like_html || in_svg) {
    element.display = element.tag->display;
  }
  element.holds_code = ((like_html || in_svg) && element.tag->is(Tag::kCode)) ||
                       (scanner.dialect == Parser::Mjml && element.is_element("mj-style"));
  element.is_preformatted = like_html && element.tag->is(Tag::kPreformatted);
  element.drops_line_feed = like_html && name.tag->is(Tag::kDropsLineFeed);
  element.is_vue_block =
      scanner.dialect == Parser::Vue && element.parent == Tree::kRoot && !element.is_element("html");
}

// Whether a block of a Vue component holds something else than markup, a script or a stylesheet.
bool is_foreign_block(const Tree& tree, const Node& block) {
  if (block.holds_code) return false;
  const std::string_view lang = tree.attribute(block, "lang").value_or("");
  return !block.is_element("template") || (!lang.empty() && lang != "html");
}

bool holds_raw_text(const Scanner& scanner, const Node& element, const TagName& name) {
  // A conditional comment in a component is read as a component too.
  const Kind parent = scanner.tree[element.parent].kind;
  if (scanner.is_component && (parent == Kind::Root || parent == Kind::Conditional) &&
      !element.is_element("html") && is_foreign_block(scanner.tree, element)) {
    return true;
  }
  if (scanner.dialect == Parser::Mjml &&
      (equals_ignoring_case(name.local, "mj-style") || equals_ignoring_case(name.local, "mj-raw"))) {
    return true;
  }
  return name.tag->is(Tag::kRawText);
}

// Goes past the element's end tag, if that is next after `</`.
bool skip_rest_of_end_tag(Scanner& scanner, std::string_view name) {
  scanner.skip_space();
  if (!equals_ignoring_case(scanner.rest().substr(0, name.size()), name)) return false;
  scanner.at += static_cast<uint32_t>(name.size());
  scanner.skip_space();
  return scanner.skip(">");
}

// raw-text := anything "</" its name ">"
void parse_raw_text(Scanner& scanner, std::string_view name) {
  const uint32_t start = scanner.at;
  uint32_t end = 0;
  do {
    const size_t found = scanner.text.find("</", scanner.at);
    if (found == std::string_view::npos) fail(scanner.innermost().span, "This element has no end tag.");
    end = static_cast<uint32_t>(found);
    scanner.at = end + 2;
  } while (!skip_rest_of_end_tag(scanner, name));
  const uint32_t after = std::exchange(scanner.at, end);
  add_text(scanner, start);
  scanner.at = after;
  scanner.pop(end);
}

bool ends_innermost(Scanner& scanner, const TagName& name) {
  const OpenNode& open = scanner.open.back();
  const bool is_same_tag =
      normalizes_case(scanner) && name.tag != &kUnknownTag && name.tag == scanner.innermost().tag;
  return open.space == name.space && (is_same_tag || open.local_name == name.local);
}

// Goes past the rest of an end tag that spells the innermost element's name, outside any namespace.
bool skip_usual_end_tag(Scanner& scanner) {
  const OpenNode& open = scanner.open.back();
  const auto size = static_cast<uint32_t>(open.local_name.size());
  const bool is_usual = scanner.innermost().kind == Kind::Element && open.space.empty() &&
                        scanner.peek(size) == '>' && scanner.rest().starts_with(open.local_name);
  if (is_usual) scanner.at += size + 1;
  return is_usual;
}

[[noreturn]] void fail_on_end_tag(Scanner& scanner, Span span, const TagName& name) {
  const Node& open = scanner.innermost();
  std::string message = "Unexpected end tag \"" + std::string(name.whole) + "\". ";
  if (name.space.empty() && name.tag->is(Tag::kVoid)) {
    message += "A void element has none.";
  } else if (open.kind == Kind::Element || open.kind == Kind::Block) {
    message += "\"" + std::string(open.name) + "\" is still open, or another tag has ended the element.";
  } else {
    message += "The element is not open, or another tag has ended it.";
  }
  fail(span, std::move(message));
}

}  // namespace

// start-tag := "<" name (attribute | tag-comment)* (">" | "/>")
void parse_start_tag(Scanner& scanner) {
  Tree& tree = scanner.tree;
  const uint32_t start = scanner.at++;
  const TagName name = parse_tag_name(scanner);
  const Tag& rules = name.space.empty() ? *name.tag : kUnknownTag;
  const std::string_view ended_by = scanner.open.back().rules->ended_by;
  if (!ended_by.empty() && name.space.empty() && has_word(ended_by, find_tag(name.local).name)) {
    scanner.open.pop_back();
  }

  const NodeId id = scanner.append(Kind::Element, start);
  Node& element = tree[id];
  describe_element(scanner, element, name);
  const bool has_slash = parse_attributes(scanner, id);
  element.span.end = scanner.at;
  element.content = {scanner.at, scanner.at};
  element.is_self_closing = has_slash || rules.is(Tag::kVoid);
  if (element.is_self_closing) return;
  element.is_opaque = element.is_vue_block && is_foreign_block(tree, element);

  OpenNode& open = scanner.push(id);
  open.space = name.space;
  open.passes_on_space = !leaves_svg(scanner, name.local);
  open.local_name = name.local;
  open.rules = &rules;
  open.in_foreign_object |= name.space == "svg" && name.local == "foreignObject";
  open.is_non_bindable |= scanner.dialect == Parser::Angular && tree.attribute(element, "ngNonBindable");
  if (holds_raw_text(scanner, element, name)) parse_raw_text(scanner, name.whole);
}

// end-tag := "</" (name | "/") ">"
void parse_end_tag(Scanner& scanner) {
  const uint32_t start = scanner.at;
  scanner.at += 2;
  if (skip_usual_end_tag(scanner)) return scanner.pop(start);
  scanner.skip_space();
  // `<//>`, of the library htm, ends any element.
  const bool is_short = scanner.dialect == Parser::Html && scanner.skip("/");
  const TagName name = parse_tag_name(scanner);
  scanner.skip_space();
  if (!scanner.skip(">")) fail({start, scanner.at}, "This tag has no closing `>`.");

  for (;; scanner.open.pop_back()) {
    const OpenNode& open = scanner.open.back();
    if (scanner.innermost().kind == Kind::Element && (is_short || ends_innermost(scanner, name))) break;
    if (!open.rules->is(Tag::kEndsWithParent)) fail_on_end_tag(scanner, {start, scanner.at}, name);
  }
  scanner.innermost().has_short_end = is_short;
  scanner.pop(start);
}

}  // namespace silt::format::html
