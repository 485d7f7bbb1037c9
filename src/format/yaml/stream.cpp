// Documents, their directives and their markers.

#include <algorithm>

#include "base/conflict_marker.h"
#include "format/yaml/parser.h"

namespace silt::yaml {
namespace {

constexpr uint32_t kMarkerSize = 3;

bool at_marker(const Parser& p, char sign) {
  return p.peek() == sign && p.at == p.line_start && is_marker(p, p.at);
}

// Passes `---` or `...` and gives the comment beside it.
CommentRun parse_marker(Parser& p) {
  p.at += kMarkerSize;
  const uint32_t end = p.at;
  skip_trivia(p);
  return take_comment_beside(p, end);
}

// l-directive ::= "%" ns-char+ (s-white+ ns-char+)* s-l-comments
NodeId parse_directive(Parser& p) {
  const NodeId id = p.add(Kind::Directive, {p.at, p.at});
  attach(p, id, Role::Leading, take_comments(p));
  do {
    while (!p.is_separator(p.at)) ++p.at;
    p.tree[id].span.end = p.at;
    skip_blanks(p);
  } while (p.peek() != '#' && !p.is_separator(p.at));
  p.line_owner = {id, Role::Trailing};
  skip_trivia(p);
  return id;
}

void parse_head(Parser& p, Document& document) {
  Entries directives;
  while (p.peek() == '%' && p.at == p.line_start) directives.add(p.tree, parse_directive(p));
  document.first_directive = directives.first;
  document.has_start_marker = at_marker(p, '-');
  if (document.has_start_marker) {
    document.before_start = take_comments(p);
    document.beside_start = parse_marker(p);
  } else if (directives.first != NodeId::None) {
    fail(p, p.at, "Expected '---' after the directives.");
  }
}

// The comments after the root. Where that is not a block collection, Prettier leaves all but the line under
// it to a document that follows.
CommentRun take_last_comments(Parser& p, NodeId root) {
  CommentRun run = take_comments(p);
  const Node& node = p.tree[root];
  if (run.empty() || node.span.size() == 0 || is_block_collection(node.kind) || !at_marker(p, '-'))
    return run;
  const uint32_t line_under = line_end(p, node.span.end - 1) + 1;
  const bool is_under = p.tree.comments[run.first].span.start < line_end(p, line_under);
  run.end = run.first + (is_under ? 1 : 0);
  p.first_waiting = run.end;
  return run;
}

// l-any-document ::= (l-directive* "---")? s-l+block-node? "..."?
Document parse_document(Parser& p) {
  Document document;
  p.comments_follow_root = false;
  parse_head(p, document);
  document.body.start = has_waiting(p) ? p.tree.comments[p.first_waiting].span.start : p.at;
  document.root = parse_block_node(p, kOutermost, Opener::Document);
  if (!p.starts_line() || p.indent != kOutermost) {
    fail(p, p.at, "This does not belong to the value before it. Is it indented as it should be?");
  }
  document.before_end = take_last_comments(p, document.root);
  const uint32_t comments_end = p.first_waiting == 0 ? 0 : p.tree.comments[p.first_waiting - 1].span.end;
  document.body.end = std::max({document.body.start, p.tree[document.root].span.end, comments_end});
  document.has_end_marker = at_marker(p, '.');
  if (document.has_end_marker) {
    document.beside_end = parse_marker(p);
    if (!p.starts_line()) fail(p, p.at, "Nothing but a comment can follow '...' on its line.");
    if (p.at_end()) document.after_end = take_comments(p);
  }
  return document;
}

}  // namespace

std::optional<Diagnostic> parse(std::string_view text, Tree& tree) {
  tree.source = text;
  tree.nodes.clear();
  tree.nodes.push_back({});
  tree.notes.clear();
  tree.notes.push_back({});
  tree.comments.clear();
  tree.documents.clear();
  Parser p = {.tree = tree, .text = text.data(), .size = static_cast<uint32_t>(text.size())};
  try {
    skip_trivia(p);
    while (!p.at_end() || has_waiting(p)) tree.documents.push_back(parse_document(p));
  } catch (Diagnostic& fault) {
    return conflict_marker_at(text, fault.span.start).value_or(std::move(fault));
  }
  return std::nullopt;
}

}  // namespace silt::yaml
