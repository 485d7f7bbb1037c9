// Whole fragments: actions and microsyntax.

#include "format/js/fragments/angular_parser.h"

#include "format/js/fragments/angular_reader.h"

namespace silt::js {

namespace {

using namespace ast;  // NOLINT(google-build-using-namespace)

// Action: Piped (`;`+ Piped)* `;`*
void parse_action(AngularReader& in) {
  do {
    in.items.push_back(parse_piped(in));
    if (!in.at(Tok::Semicolon)) return;
    while (in.at(Tok::Semicolon)) in.lexer.next();
  } while (!in.at(Tok::End));
}

// Key: String | word (`-` word)*
// The identifier is a string's text without the quotes.
NodeId parse_key(AngularReader& in) {
  Span span = {in.here(), in.lexer.token().end};
  if (in.eat(Tok::String)) {
    span = {span.start + 1, span.end - 1};
    const std::string_view text = in.source.substr(span.start, span.size());
    if (text.empty() || text.find_first_of("\"\\") != std::string_view::npos) return in.fail();
    return in.factory.create<Identifier>(span, {Factory::source_text(span.size())});
  }
  do {
    const bool is_apart = in.here() != span.start && in.here() != span.end + 1;
    if (!is_word(in.kind()) || is_apart) return in.fail();
    span.end = in.lexer.token().end;
    in.lexer.next();
  } while (in.eat(Tok::Minus));
  return in.make_text<Identifier>(span.start);
}

// (`as` Key)?
NodeId parse_alias(AngularReader& in, uint32_t start, NodeId value) {
  return in.eat(Tok::As) ? in.make<ExportSpecifier>(start, {value, parse_key(in)}) : value;
}

NodeId parse_aliased_value(AngularReader& in) {
  const uint32_t start = in.here();
  return parse_alias(in, start, parse_piped(in));
}

// Clause: `let` Key (`=` Key)? | Key `as` Key | Key `:`? (Piped (`as` Key)?)?
NodeId parse_clause(AngularReader& in) {
  const uint32_t start = in.here();
  if (in.eat(Tok::Let)) {
    return in.make<VariableDeclarator>(start,
                                       {parse_key(in), in.eat(Tok::Assign) ? parse_key(in) : NodeId{}});
  }
  const NodeId key = parse_key(in);
  if (in.at(Tok::As)) return parse_alias(in, start, key);
  in.eat(Tok::Colon);
  if (in.at(Tok::End) || in.at(Tok::Let)) return key;
  return in.make<LabeledStatement>(start, {key, parse_aliased_value(in)});
}

// Microsyntax: (Piped (`as` Key)?)? ((`;` | `,`)* Clause)*
void parse_microsyntax(AngularReader& in) {
  in.items.push_back(in.at(Tok::Let) ? parse_clause(in) : parse_aliased_value(in));
  while (!in.at(Tok::End)) {
    if (!in.eat(Tok::Semicolon) && !in.eat(Tok::Comma)) in.items.push_back(parse_clause(in));
  }
}

// Angular takes all from the first `//` on for a comment, and has no other kind.
bool has_valid_comments(const AngularReader& in, format::Fragment fragment) {
  const FlatArray<Comment>& comments = in.tree.storage().comments;
  if (comments.empty()) return true;
  return fragment != format::Fragment::AngularMicrosyntax && comments.size() == 1 &&
         comments[0].style == Comment::Style::Line && comments[0].span.start >= in.lexer.previous_end();
}

}  // namespace

bool parse_angular(const SourceText& source, format::Fragment fragment, FlatArray<NodeId>& items,
                   Tree& tree) {
  tree.clear();
  tree.storage().source = source.view();
  tree.storage().language = Language::JavaScript;
  items.clear();
  AngularReader in(tree, items, fragment == format::Fragment::AngularAction);
  in.lexer.next();
  if (in.at(Tok::End)) {
    if (!tree.storage().comments.empty()) return false;
  } else if (fragment == format::Fragment::AngularAction) {
    parse_action(in);
  } else if (fragment == format::Fragment::AngularMicrosyntax) {
    parse_microsyntax(in);
  } else {
    items.push_back(parse_piped(in));
  }
  if (in.failed || !in.at(Tok::End) || !has_valid_comments(in, fragment)) return false;
  tree.storage().root =
      in.factory.create<Program>({0, static_cast<uint32_t>(source.size())}, {.body = in.close_list(0)});
  return true;
}

}  // namespace silt::js
