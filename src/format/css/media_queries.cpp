#include "format/css/media_queries.h"

#include "format/css/literals.h"

namespace silt::css {

namespace {

// Where the term that starts the span ends: at a space or a comma, or after its parentheses.
uint32_t end_of_term(const Sheet& sheet, Span span) {
  uint32_t at = span.start;
  while (at < span.end && !is_space(sheet[at]) && sheet[at] != ',') {
    if (sheet[at] == '(') return std::min(sheet.closing_parenthesis({at, span.end}), span.end - 1) + 1;
    at = sheet.starts_comment(at) ? sheet.end_of_comment(at) : at + 1;
  }
  return std::min(at, span.end);
}

// feature: "(" name (":" value)? ")"
// Nested conditions and ranges are taken for names.
void append_feature(Context& c, Span inner, std::string& out) {
  const uint32_t colon = c.sheet.find(':', inner);
  const size_t start = out.size();
  append_name(c.take(c.sheet.trimmed({inner.start, colon})), out);
  const auto are_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
  out.erase(std::unique(out.begin() + static_cast<ptrdiff_t>(start), out.end(), are_spaces), out.end());
  if (colon == inner.end) return;
  out += ": ";
  append_with_literals(c.take(c.sheet.trimmed({colon + 1, inner.end})), c.options.single_quote, out);
}

void append_term(Context& c, Span term, std::string& out) {
  const std::string_view text = c.take(term);
  if (c.sheet.starts_comment(term.start) || (c.head_has_comment && contains(text, "//"))) {
    out += text;
  } else if (text.starts_with('(') && text.ends_with(')')) {
    out += '(';
    append_feature(c, {term.start + 1, term.end - 1}, out);
    out += ')';
  } else {
    append_with_literals(text, c.options.single_quote, out);
  }
}

}  // namespace

// queries: term* ("," term*)*
Doc build_media_queries(Context& c, Span span) {
  doc::Parts parts(c.b);
  std::string& query = c.fresh_text();
  const auto end_query = [&](Doc line) {
    parts.add(c.b.text(query), line);
    query.clear();
  };
  for (uint32_t at = span.start; at < span.end; at = c.sheet.skip_spaces(at)) {
    if (c.sheet[at] == ',') {
      query += ',';
      ++at;
      end_query(at < span.end ? doc::kLine : doc::kEmpty);
      continue;
    }
    const Span term = {at, end_of_term(c.sheet, {at, span.end})};
    if (!query.empty()) query += ' ';
    append_term(c, term, query);
    at = term.end;
    if (at < span.end && c.head_has_comment && c.sheet.ends_in_line_comment(term)) {
      end_query(doc::kHardLine);
    }
  }
  end_query(doc::kEmpty);
  return c.b.group(c.b.indent(parts.concat()));
}

}  // namespace silt::css
