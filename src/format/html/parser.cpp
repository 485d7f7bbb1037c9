#include "format/html/parser.h"

#include "format/core/language.h"
#include "format/html/scanner.h"
#include "format/html/words.h"

namespace silt::format::html {

namespace {

void skip_text(Scanner& scanner) {
  do {
    ++scanner.at;
    scanner.at += static_cast<uint32_t>(find_in(scanner.rest(), '<'));
  } while (!scanner.is_done() && !scanner.is_at_markup());
}

void append_text(Tree& tree, NodeId parent, std::string_view text) {
  if (text.empty()) return;
  const bool keeps_space = tree[parent].holds_code || tree[parent].is_preformatted;
  if (!keeps_space && count_leading_spaces(text) == text.size()) return tree.append_space(parent);
  tree[tree.append(parent, Kind::Text, tree.span_of(text))].value = text;
}

bool may_hold_interpolations(Scanner& scanner) {
  const Node& parent = scanner.innermost();
  return scanner.dialect != Parser::Html && !parent.holds_code && parent.kind != Kind::MessageCase &&
         !scanner.open.back().is_non_bindable;
}

// A `.vue` file may also be a whole page.
bool is_at_page(const Scanner& scanner) {
  std::string_view rest = scanner.rest();
  const auto skip = [&](std::string_view word) {
    if (!equals_ignoring_case(rest.substr(0, word.size()), word)) return false;
    rest.remove_prefix(word.size());
    return true;
  };
  if (skip("<!doctype")) return strip_start(rest).starts_with("html>");
  return skip("<html") && !rest.empty() && (is_space(rest[0]) || rest[0] == '>' || rest[0] == '/');
}

// content := (text | start-tag | end-tag | declaration | angular-syntax)*
void parse_next(Scanner& scanner) {
  const bool is_angular = scanner.dialect == Parser::Angular && !scanner.open.back().is_non_bindable;
  if (is_angular && parse_angular_syntax(scanner)) return;
  if (!scanner.is_at_markup()) {
    const uint32_t start = scanner.at;
    (is_angular ? skip_angular_text : skip_text)(scanner);
    add_text(scanner, start);
  } else if (is_letter(scanner.peek(1))) {
    parse_start_tag(scanner);
  } else if (scanner.peek(1) == '/') {
    parse_end_tag(scanner);
  } else {
    parse_declaration(scanner);
  }
}

// Elements may stay open at the end, but nothing else.
void close_all(Scanner& scanner, size_t floor) {
  while (scanner.open.size() > floor) {
    const Node& node = scanner.innermost();
    if (node.kind == Kind::Block) fail(node.span, "This block has no closing `}`.");
    if (node.kind != Kind::Element) fail(node.span, "This message has no closing `}`.");
    scanner.open.pop_back();
  }
}

// False if a component turns out to be a page.
bool parse_document(Scanner scanner) {
  Tree& tree = scanner.tree;
  tree.reset(scanner.text);
  scanner.open.clear();
  scanner.open.push_back({.id = Tree::kRoot});
  tree.front_matter = find_front_matter(scanner.text);
  if (tree.front_matter) {
    scanner.at = static_cast<uint32_t>(tree.front_matter->whole.size());
    scanner.append(Kind::FrontMatter, 0);
  }
  while (!scanner.is_done()) {
    if (scanner.is_component && scanner.open.size() == 1 && is_at_page(scanner)) return false;
    parse_next(scanner);
  }
  close_all(scanner, 1);
  return true;
}

}  // namespace

void fail(Span span, std::string message) { throw Refusal{{span, std::move(message)}}; }

std::string_view Scanner::take_through(std::string_view closer, uint32_t start, std::string_view what) {
  const size_t found = text.find(closer, at);
  if (found == std::string_view::npos) {
    fail({start, at}, "This " + std::string(what) + " has no closing `" + std::string(closer) + "`.");
  }
  const std::string_view taken = text.substr(at, found - at);
  at = static_cast<uint32_t>(found + closer.size());
  return taken;
}

OpenNode& Scanner::push(NodeId id) {
  if (open.size() > kMaxNesting) {
    fail(tree[id].span, "This is nested more than " + std::to_string(kMaxNesting) + " levels deep.");
  }
  tree[id].content = {at, at};
  OpenNode& entry = *open.extend(1);
  entry = open[open.size() - 2];
  entry.id = id;
  entry.rules = &kUnknownTag;
  return entry;
}

void Scanner::pop(uint32_t start) {
  Node& node = innermost();
  node.content.end = start;
  node.span.end = at;
  node.has_end = true;
  open.pop_back();
}

void parse_content(Scanner& scanner) {
  const size_t floor = scanner.open.size();
  while (!scanner.is_done()) parse_next(scanner);
  close_all(scanner, floor);
}

void add_text(Scanner& scanner, uint32_t start) {
  constexpr size_t kBraces = 2;
  Tree& tree = scanner.tree;
  const NodeId parent = scanner.open.back().id;
  std::string_view text = scanner.since(start);
  if (tree[parent].drops_line_feed && start == tree[parent].content.start && text.starts_with('\n')) {
    text.remove_prefix(1);
  }
  if (may_hold_interpolations(scanner)) {
    for (size_t opener = text.find("{{"); opener != std::string_view::npos; opener = text.find("{{")) {
      const size_t closer = text.find("}}", opener + kBraces + 1);
      if (closer == std::string_view::npos) break;
      append_text(tree, parent, text.substr(0, opener));
      const Span span = tree.span_of(text.substr(opener, closer + kBraces - opener));
      const std::string_view code = text.substr(opener + kBraces, closer - opener - kBraces);
      const NodeId id = tree.append(parent, Kind::Interpolation, span);
      tree[id].content = tree.span_of(code);
      tree[id].has_end = true;
      append_text(tree, id, code);
      text.remove_prefix(closer + kBraces);
    }
  }
  append_text(tree, parent, text);
}

std::optional<Diagnostic> parse_markup(Tree& tree, const SourceText& source, Parser dialect,
                                       FlatArray<OpenNode>& open) {
  try {
    if (!parse_document({tree, open, dialect, dialect == Parser::Vue, source.view()})) {
      parse_document({tree, open, dialect, false, source.view()});
    }
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refusal.reason;
  }
}

}  // namespace silt::format::html
