#include "format/css/parser.h"

#include "format/core/language.h"
#include "format/css/head.h"

namespace silt::css {

namespace {

using Kind = Statement::Kind;

constexpr CharacterSet kEndsAtRuleName(" \n\t\r\f\"#'()/;[\\]{}");

class Parser {
 public:
  Parser(const Sheet& sheet, Tree& tree, uint32_t start) : sheet_(sheet), tree_(tree), at_(start) {}

  // sheet: statements
  void parse_sheet() {
    parse_statements();
    if (at_ < sheet_.size()) refuse({at_, at_ + 1}, "This brace closes nothing.");
  }

 private:
  // statements: (comment | statement | ";")*
  void parse_statements() {
    for (;;) {
      at_ = sheet_.skip_spaces(at_);
      if (at_ >= sheet_.size() || sheet_[at_] == '}') return;
      if (sheet_[at_] == ';') {
        ++at_;
      } else if (sheet_.starts_comment(at_)) {
        parse_comment();
      } else {
        parse_statement();
      }
    }
  }

  void parse_comment() {
    const uint32_t end = sheet_.end_of_comment(at_);
    if (end == Sheet::kUnclosed) refuse({at_, at_ + 2}, "This comment is not closed.");
    const uint32_t head_end = sheet_.trimmed({at_, end}).end;
    tree_.statements.push_back({.start = at_, .head_end = head_end, .end = end, .next = count() + 1});
    at_ = end;
  }

  // statement: head (block | ";")?
  void parse_statement() {
    const size_t earlier_comments = tree_.comments.size();
    const Head head = scan_head(sheet_, at_, tree_.comments);
    // In place, since copying a record whose fields were just stored stalls. It moves when others are added.
    const uint32_t index = count();
    Statement& statement = *tree_.statements.extend(1) = {.has_block = sheet_[head.end] == '{', .start = at_};
    classify(statement, head);

    uint32_t end = head.end;
    if (leaves_trailing_comments(statement, head)) {
      end = head.trailing_comments;
      forget_comments_from(end);
    }
    statement.head_end = sheet_.trimmed({at_, end}).end;
    if (!statement.has_block && sheet_[statement.head_end - 1] == '\\') check_final_backslash(statement);
    statement.has_comment = tree_.comments.size() > earlier_comments;
    at_ = sheet_[end] == ';' ? end + 1 : end;
    statement.end = sheet_[end] == ';' ? at_ : statement.head_end;

    if (statement.has_block) {
      parse_block(statement.start);
      tree_.statements[index].end = at_;
    } else if (statement.kind == Kind::Declaration && starts_custom_property(sheet_, statement.start)) {
      parse_property_set(index);
    }
    tree_.statements[index].next = count();
  }

  // block: "{" statements "}"
  void parse_block(uint32_t owner) {
    const uint32_t brace = at_++;
    check_depth(++depth_, brace);
    parse_statements();
    if (at_ >= sheet_.size()) refuse({owner, brace + 1}, "This block is not closed.");
    --depth_;
    ++at_;
  }

  // property set: "--" name ":" block
  // Any other text is as good a value for a custom property, so a fault here is none.
  void parse_property_set(uint32_t index) {
    const Statement declaration = tree_.statements[index];
    const uint32_t brace = skip_trivia(sheet_, declaration.split + 1, declaration.head_end);
    if (sheet_[brace] != '{' || sheet_[declaration.head_end - 1] != '}') return;

    check_depth(depth_ + 1, brace);
    Parser inner(sheet_, tree_, brace);
    inner.depth_ = depth_;
    forget_comments_from(brace);
    try {
      inner.parse_block(brace);
    } catch (const format::Refusal&) {
      inner.at_ = brace;
    }
    if (inner.at_ == declaration.head_end) {
      tree_.statements[index].has_block = true;
      tree_.statements[index].head_end = sheet_.trimmed({declaration.start, brace}).end;
    } else {
      tree_.statements.truncate(index + 1);
      forget_comments_from(declaration.start);
      scan_head(sheet_, declaration.start, tree_.comments);
      forget_comments_from(declaration.head_end);
    }
  }

  void classify(Statement& statement, const Head& head) const {
    if (sheet_[at_] == '@' && !sheet_.starts_interpolation(at_)) {
      statement.kind = Kind::AtRule;
      statement.split = end_of_at_rule_name(head.end);
    } else if (statement.has_block && !is_nested_property(head)) {
      statement.kind = Kind::Rule;
    } else if (head.colon != Head::kNone && is_declaration(head)) {
      statement.kind = Kind::Declaration;
      statement.split = head.colon;
      if (head.second_colon != Head::kNone) check_second_colon(head);
    } else if (sheet_.is_less() && (sheet_[at_] == '.' || sheet_[at_] == '#')) {
      statement.kind = Kind::MixinCall;
    } else if (sheet_.is_less() && sheet_[Span{at_, head.end}].starts_with("each(")) {
      statement.kind = Kind::Each;
    } else {
      refuse(sheet_.trimmed({at_, head.end}), "Expected a declaration, or a selector and its block.");
    }
  }

  uint32_t end_of_at_rule_name(uint32_t limit) const {
    uint32_t end = at_ + 1;
    while (end < limit) {
      if (sheet_.is_scss() && sheet_.starts_interpolation(end)) {
        end = sheet_.end_of_interpolation(end);
      } else if (kEndsAtRuleName.has(sheet_[end])) {
        break;
      } else {
        ++end;
      }
    }
    if (end == at_ + 1) refuse({at_, end}, "This at-rule has no name.");
    return std::min(end, limit);
  }

  // margin: 0 { left: 1px }
  // The space tells it from a selector such as `a:hover`.
  bool is_nested_property(const Head& head) const {
    if (!sheet_.is_scss() || head.colon == Head::kNone || !is_space(sheet_[head.colon + 1])) return false;
    return head.second_colon == Head::kNone && skip_trivia(sheet_, head.colon + 1, head.end) < head.end &&
           is_declaration(head);
  }

  // Only comments and signs, as in Less's `a +: b`, stand between a property and its colon.
  bool is_declaration(const Head& head) const {
    uint32_t at = end_of_property(sheet_, at_, head.colon);
    while ((at = skip_trivia(sheet_, at, head.colon)) < head.colon) {
      if (is_letter(sheet_[at]) || is_digit(sheet_[at])) return false;
      ++at;
    }
    return true;
  }

  // a: b c: d
  void check_second_colon(const Head& head) const {
    if (starts_custom_property(sheet_, at_)) return;
    if (sheet_[Span{head.colon, head.second_colon}].ends_with("progid")) return;
    refuse({head.second_colon, head.second_colon + 1}, "A semicolon is missing before this declaration.");
  }

  // a { b: c\ }
  void check_final_backslash(const Statement& statement) const {
    const std::string_view head = sheet_[statement.head()];
    const size_t count = head.size() - (head.find_last_not_of('\\') + 1);
    const bool ends_comment = !tree_.comments.empty() && tree_.comments.back().end >= statement.head_end;
    if (count % 2 == 0 || ends_comment) return;
    refuse({statement.head_end - 1, statement.head_end}, "This backslash would escape the semicolon.");
  }

  // a { b: c /* not part of the value, for want of a semicolon */ }
  bool leaves_trailing_comments(const Statement& statement, const Head& head) const {
    if (head.trailing_comments == Head::kNone || statement.has_block || sheet_[head.end] == ';') return false;
    if (statement.kind == Kind::AtRule) {
      return head.end == sheet_.size() && sheet_.skip_spaces(statement.split) < head.trailing_comments;
    }
    return !starts_custom_property(sheet_, statement.start);
  }

  void forget_comments_from(uint32_t offset) {
    while (!tree_.comments.empty() && tree_.comments.back().start >= offset) tree_.comments.pop_back();
  }

  uint32_t count() const { return static_cast<uint32_t>(tree_.statements.size()); }

  const Sheet& sheet_;
  Tree& tree_;
  uint32_t at_;
  uint32_t depth_ = 0;
};

}  // namespace

void parse_sheet(const Sheet& sheet, uint32_t start, Tree& tree) {
  tree.statements.clear();
  tree.comments.clear();
  Parser(sheet, tree, start).parse_sheet();
}

uint32_t end_of_property(const Sheet& sheet, uint32_t start, uint32_t colon) {
  const auto may_end_it = [](Bytes16 bytes) {
    return (bytes.in_range('\0', '#') | bytes.equals('/') | bytes.equals('@') | bytes.equals(':')).bits();
  };
  for (uint32_t at = start; at < colon && (at = sheet.find_from(at, may_end_it)) < colon;) {
    if (is_space(sheet[at]) || sheet.starts_comment(at)) return at;
    at = sheet.starts_interpolation(at) ? sheet.end_of_interpolation(at) : at + 1;
  }
  return colon;
}

uint32_t skip_trivia(const Sheet& sheet, uint32_t at, uint32_t end) {
  for (;;) {
    at = sheet.skip_spaces(at);
    if (at >= end || !sheet.starts_comment(at)) return std::min(at, end);
    at = std::min(sheet.end_of_comment(at), end);
  }
}

}  // namespace silt::css
