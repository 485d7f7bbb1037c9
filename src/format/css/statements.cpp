#include "format/css/statements.h"

#include "format/css/literals.h"
#include "format/css/plain.h"
#include "format/css/selectors.h"

namespace silt::css {

namespace {

using Kind = Statement::Kind;

bool is_ignore_comment(const Sheet& sheet, const Statement& statement) {
  if (statement.kind != Kind::Comment) return false;
  const uint32_t closer_size = sheet.starts_block_comment(statement.start) ? 2 : 0;
  return trim(sheet[Span{statement.start + 2, statement.head_end - closer_size}]) == "prettier-ignore";
}

// font: { size: 1px }
void print_property_prefix(Context& c, std::string_view head) {
  std::string name;
  append_name(head, name);
  append_with_literals(name, c.options.single_quote, c.fresh_text());
  c.out().add(c.buffers.text);
  c.out().add(" ");
}

// With what comes before the block. Gives false if they had to be copied.
bool print_selectors(Context& c, const Statement& rule, Scope scope) {
  if (write_plain_selectors(c, rule, scope)) return true;
  const std::string_view head = c.sheet[rule.head()];
  if (c.sheet.is_scss() && head.ends_with(':') && !rule.has_comment) {
    print_property_prefix(c, head);
  } else if (const std::optional<Doc> selectors = try_selectors(c, rule.head(), scope.at_rule)) {
    c.out().add(c.b.group(*selectors));
    c.out().add(head.empty() ? "" : " ");
  } else {
    c.out().add(c.take(rule.head()));
    print_gap_before_block(c, rule.head());
    return false;
  }
  return true;
}

void print_rule(Context& c, const Statement& rule, Scope scope) {
  const bool is_understood = print_selectors(c, rule, scope);
  const std::string_view head = c.sheet[rule.head()];
  scope.is_interface |= head.starts_with(":import") || head.starts_with(":export");
  scope.is_map = false;
  print_block(c, rule, scope);
  // Prettier takes `@{a}:@{b} { }` for a variable of Less.
  if (!is_understood && head.starts_with('@') && contains(head, ':') && !contains(head, '\n'))
    c.out().add(";");
}

void print_statement(Context& c, const Statement& statement, Scope scope, bool is_last) {
  c.head_has_comment = statement.has_comment;
  switch (statement.kind) {
    case Kind::Comment: return c.out().add(c.sheet[statement.head()]);
    case Kind::Rule: return print_rule(c, statement, scope);
    case Kind::Declaration: return print_declaration(c, statement, scope, is_last);
    case Kind::AtRule: return print_at_rule(c, statement, scope);
    case Kind::MixinCall: return print_mixin_call(c, statement, scope);
    case Kind::Each:
      c.out().add(c.take(statement.head()));
      print_gap_after(c, statement.head(), "");
      return c.out().add(";");
  }
}

// a: b; /* a comment */      } @else {
bool continues_line(const Sheet& sheet, const Statement& previous, const Statement& next) {
  // An at-rule that ends the text without a semicolon draws the next comment up.
  const bool is_open = previous.kind == Kind::AtRule && previous.end == previous.head_end;
  if (next.kind == Kind::Comment) return is_open || !sheet.starts_its_line(next.start);
  return next.kind == Kind::AtRule && previous.kind != Kind::Comment &&
         sheet[Span{next.start, next.split}] == "@else";
}

// A bound on the width of what follows the statement on its line.
size_t columns_after(const Context& c, const Statement& statement, uint32_t end_of_block) {
  if (statement.next == end_of_block) return 0;
  const Statement& next = c.tree.statements[statement.next];
  if (!continues_line(c.sheet, statement, next)) return 0;
  const bool is_last_comment = next.kind == Kind::Comment && c.sheet[next.end] == '\n';
  return is_last_comment ? 1 + next.head().size() : c.options.print_width;
}

void print_separator(Context& c, const Statement& previous, const Statement& next) {
  if (continues_line(c.sheet, previous, next)) return c.out().add(" ");
  if (c.is_attribute) {
    c.out().add(doc::kLine);
  } else {
    c.out().end_line();
  }
  if (c.sheet.is_next_line_empty(previous.end)) c.out().end_line();
}

}  // namespace

void print_statements(Context& c, uint32_t first, uint32_t end, Scope scope) {
  const Statement* previous = nullptr;
  for (uint32_t index = first; index < end; index = previous->next) {
    const Statement& statement = c.tree.statements[index];
    if (previous != nullptr) print_separator(c, *previous, statement);
    if (previous != nullptr && is_ignore_comment(c.sheet, *previous)) {
      c.head_has_comment = true;
      c.out().add(c.take({statement.start, statement.end}));
    } else if (statement.has_block || statement.kind == Kind::Comment ||
               !write_plain_head(c, statement, scope, columns_after(c, statement, end))) {
      print_statement(c, statement, scope, statement.next == end);
    }
    previous = &statement;
  }
}

void print_block(Context& c, const Statement& owner, Scope scope) {
  Output& out = c.out();
  out.add("{");
  const uint32_t first = static_cast<uint32_t>(&owner - c.tree.statements.data()) + 1;
  if (first < owner.next) {
    out.indent();
    out.end_line();
    print_statements(c, first, owner.next, scope);
    out.dedent();
  }
  out.end_line();
  out.add("}");
}

void print_gap_after(Context& c, Span copied, std::string_view gap) {
  if (c.sheet.ends_in_line_comment(copied)) return c.out().end_line();
  c.out().add(gap);
}

void print_gap_before_block(Context& c, Span copied) {
  const std::string_view text = c.sheet[copied];
  if (contains(text.substr(text.rfind('\n') + 1), "//")) return c.out().end_line();
  c.out().add(" ");
}

}  // namespace silt::css
