// What Angular adds to markup: control flow blocks, `@let` and ICU messages.

#include <array>

#include "format/html/scanner.h"

namespace silt::format::html {

namespace {

constexpr std::array<std::string_view, 13> kKeywords = {
    "if",    "else",        "for",     "empty", "switch",   "case",    "default",
    "defer", "placeholder", "loading", "error", "boundary", "content",
};

constexpr bool is_string_quote(char c) { return c == '"' || c == '\'' || c == '`'; }

bool is_at_block(const Scanner& scanner) {
  const auto is_next = [&](std::string_view word) { return scanner.rest().substr(1).starts_with(word); };
  return scanner.peek() == '@' && std::ranges::any_of(kKeywords, is_next);
}

bool is_at_let(const Scanner& scanner) { return scanner.rest().starts_with("@let"); }

bool is_at_message(const Scanner& scanner) { return scanner.peek() == '{' && scanner.peek(1) != '{'; }

// Follows strings through code, a character at a time.
struct Quoting {
  char quote = '\0';

  void step(Scanner& scanner, bool may_open = true) {
    const char c = scanner.text[scanner.at++];
    if (c == '\\' && !scanner.is_done()) {
      ++scanner.at;
    } else if (quote == '\0' && may_open && is_string_quote(c)) {
      quote = c;
    } else if (c == quote) {
      quote = '\0';
    }
  }
  bool is_outside() const { return quote == '\0'; }
};

// Goes past the `}}` of an interpolation, or up to a tag in it.
void skip_interpolation(Scanner& scanner) {
  Quoting quoting;
  bool in_comment = false;
  while (!scanner.is_done() && !scanner.is_at_markup()) {
    if (quoting.is_outside()) {
      if (scanner.peek() == '}' && scanner.skip("}}")) return;
      in_comment |= scanner.peek() == '/' && scanner.peek(1) == '/';
    }
    quoting.step(scanner, !in_comment);
  }
}

// Code up to a `;`, or a `)` that it did not open.
std::string_view take_code(Scanner& scanner) {
  const uint32_t start = scanner.at;
  Quoting quoting;
  int depth = 0;
  while (!scanner.is_done()) {
    const char c = scanner.peek();
    if (quoting.is_outside()) {
      depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
      if (c == ';' || depth < 0) break;
    }
    quoting.step(scanner);
  }
  return scanner.since(start);
}

// parameters := "(" (code | ";")* ")"
void parse_parameters(Scanner& scanner, NodeId block) {
  Tree& tree = scanner.tree;
  for (;;) {
    scanner.take_while([](char c) { return is_space(c) || c == ';'; });
    if (scanner.skip(")")) break;
    if (scanner.is_done()) fail(tree[block].span, "This block's parameters have no closing `)`.");
    const std::string_view code = strip_end(take_code(scanner));
    tree.add_attribute(block, {.span = tree.span_of(code), .value = code});
  }
  const std::span<const Attribute> parameters = tree.attributes(tree[block]);
  if (!parameters.empty())
    tree[block].value = tree.text({parameters.front().span.start, parameters.back().span.end});
}

// block := "@" word+ parameters? "{" | "@default never" parameters? ";" | ("@case" | "@default") parameters?
void parse_block(Scanner& scanner) {
  Tree& tree = scanner.tree;
  const uint32_t start = scanner.at++;
  const std::string_view words =
      scanner.take_while([](char c) { return is_word_character(c) || is_space(c); });
  const NodeId id = scanner.append(Kind::Block, start);
  const std::string_view name = tree.keep_in_lower_case(tree.keep_words(words));
  tree[id].name = name;
  if (scanner.skip("(")) parse_parameters(scanner, id);
  scanner.skip_space();
  if (scanner.skip("{")) {
    scanner.push(id);
  } else if ((name == "default never" && scanner.skip(";")) ||
             ((name == "case" || name == "default") && is_at_block(scanner))) {
    tree[id].is_self_closing = true;
  } else {
    fail(tree[id].span, "This block has no `{`. Write `&#64;` for the character `@`.");
  }
  tree[id].span.end = scanner.at;
}

// let := "@let" name "=" code ";"
void parse_let(Scanner& scanner) {
  const uint32_t start = scanner.at;
  scanner.skip("@let");
  const bool is_spaced = !scanner.take_while(is_space).empty();
  const std::string_view name = scanner.take_while([](char c) { return is_word_character(c) || c == '$'; });
  scanner.skip_space();
  const bool has_value = is_spaced && !name.empty() && scanner.skip("=");
  scanner.skip_space();
  const std::string_view value = take_code(scanner);
  if (!has_value || !scanner.skip(";")) fail({start, start + 1}, "Expected `@let name = value;`.");
  Node& node = scanner.tree[scanner.append(Kind::Let, start)];
  node.name = name;
  node.value = value;
}

// message := "{" subject "," clause "," case* "}"
void parse_message(Scanner& scanner) {
  const uint32_t start = scanner.at++;
  constexpr std::string_view kWhat = "`{` starts a message that";
  const std::string_view subject = scanner.take_through(",", start, kWhat);
  scanner.skip_space();
  const std::string_view clause = scanner.take_through(",", start, kWhat);
  const NodeId id = scanner.append(Kind::Message, start);
  scanner.tree[id].name = strip(subject);
  scanner.tree[id].value = clause;
  scanner.push(id).in_message = true;
}

// case := label "{" content "}"
void parse_case_or_end_of_message(Scanner& scanner) {
  scanner.skip_space();
  const uint32_t start = scanner.at;
  if (scanner.skip("}")) return scanner.pop(start);
  const std::string_view label = scanner.take_through("{", scanner.innermost().span.start, "message's case");
  scanner.skip_space();
  const NodeId id = scanner.append(Kind::MessageCase, start);
  scanner.tree[id].name = strip(label);
  scanner.push(id) = {.id = id, .in_message = true};
}

void parse_closing_brace(Scanner& scanner) {
  const uint32_t start = scanner.at++;
  const bool in_message = scanner.open.back().in_message;
  while (scanner.innermost().kind == Kind::Element &&
         (in_message || scanner.open.back().rules->is(Tag::kEndsWithParent))) {
    scanner.open.pop_back();
  }
  const Kind kind = scanner.innermost().kind;
  if (kind != Kind::Block && kind != Kind::MessageCase) {
    fail({start, scanner.at},
         "Unexpected `}`: an element is still open, or no block is. Write `&#125;` for the character.");
  }
  scanner.pop(start);
}

}  // namespace

bool parse_angular_syntax(Scanner& scanner) {
  const bool in_message = scanner.open.back().in_message;
  if (scanner.innermost().kind == Kind::Message) {
    parse_case_or_end_of_message(scanner);
  } else if (scanner.peek() == '}') {
    parse_closing_brace(scanner);
  } else if (is_at_message(scanner)) {
    parse_message(scanner);
  } else if (!in_message && is_at_let(scanner)) {
    parse_let(scanner);
  } else if (!in_message && is_at_block(scanner)) {
    parse_block(scanner);
  } else {
    return false;
  }
  return true;
}

void skip_angular_text(Scanner& scanner) {
  const bool in_message = scanner.open.back().in_message;
  for (;;) {
    scanner.take_while([](char c) { return c != '<' && c != '{' && c != '}' && c != '@'; });
    if (scanner.is_done() || scanner.is_at_markup() || scanner.peek() == '}' || is_at_message(scanner))
      return;
    if (!in_message && (is_at_let(scanner) || is_at_block(scanner))) return;
    if (scanner.skip("{{")) {
      skip_interpolation(scanner);
    } else {
      ++scanner.at;
    }
  }
}

}  // namespace silt::format::html
