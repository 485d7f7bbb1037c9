#include "format/css/equivalence.h"

#include <string>
#include <vector>

#include "format/css/literals.h"
#include "format/css/parser.h"

namespace silt::css {

namespace {

using Kind = Statement::Kind;

// White space next to one of these separates nothing in a selector.
constexpr CharacterSet kSelectorSigns(",>+~(){}=|^$");

// Writes a head in a form that is the same for all spellings of it: its tokens, with a space after each.
class Normalizer {
 public:
  Normalizer(const Sheet& sheet, const Statement& statement, std::string& out)
      : sheet_(sheet),
        out_(out),
        at_(statement.start),
        end_(statement.head_end),
        is_selector_(statement.kind == Kind::Rule),
        is_declaration_(statement.kind == Kind::Declaration) {}

  void write() {
    out_.clear();
    while (at_ < end_) {
      const char c = sheet_[at_];
      if (is_space(c) || sheet_.starts_comment(at_)) {
        pass_trivia();
        continue;
      }
      if (c == ',' && is_trailing_comma()) {
        ++at_;
        continue;
      }
      write_token(c);
      out_ += ' ';
    }
  }

 private:
  void write_token(char c) {
    const std::string_view rest = sheet_[Span{at_, end_}];
    if (rest.starts_with("url(") && write_address()) return;
    if (is_quote(c) && sheet_.end_of_quotes(at_) <= end_) return write_string();
    if (size_t length = number_length(rest); length > 0 && !(is_selector_ && c == '.' && follows_name())) {
      const std::string_view dots = rest.substr(length - 1, 4);
      if (dots.starts_with("...") && dots != "....") --length;
      append_number(rest.substr(0, length), out_);
      at_ += static_cast<uint32_t>(length);
      return;
    }
    if (is_name_start(c) || c == '\\' || (c == '#' && is_name_part(sheet_[at_ + 1]))) return write_name();
    if (c == '[') ++square_depth_;
    if (c == ']') --square_depth_;
    out_ += c;
    ++at_;
  }

  // White space in a selector may be a combinator.
  void pass_trivia() {
    const uint32_t start = at_;
    const char before = sheet_[start - 1];
    at_ = skip_trivia(sheet_, at_, end_);
    if (square_depth_ > 0 || at_ == end_) return;
    const char after = sheet_[at_];
    const bool matters = is_selector_ ? !kSelectorSigns.has(before) && !kSelectorSigns.has(after)
                                      : matters_in_value(start, after);
    if (matters) out_ += "_ ";
  }

  // `a (b)` is no call, and `1 - 2` is not the list `1 -2`. `start` is where the white space starts.
  bool matters_in_value(uint32_t start, char after) const {
    if (!is_declaration_) return false;
    if (after == '(') return is_name_start(sheet_[start - 1]) && follows_function_name_;
    if (sheet_[start - 1] != '-' || !is_space(sheet_[start - 2])) return false;
    const char operand_end = sheet_[sheet_.trimmed({0, start - 1}).end - 1];
    return is_name_part(operand_end) || operand_end == ')';
  }

  bool follows_name() const { return at_ > 0 && is_name_part(sheet_[at_ - 1]) && sheet_[at_ - 1] != '-'; }

  bool is_trailing_comma() const {
    uint32_t next = skip_trivia(sheet_, at_ + 1, end_);
    // The printer takes this for a comment in CSS too.
    while (sheet_[Span{next, end_}].starts_with("//"))
      next = skip_trivia(sheet_, sheet_.find('\n', {next, end_}), end_);
    return next == end_ || sheet_[next] == ')' || sheet_[next] == '!';
  }

  // The value of an attribute is the same with and without quotes.
  void write_string() {
    const uint32_t end = sheet_.end_of_quotes(at_);
    if (square_depth_ > 0) {
      const uint32_t outer_end = std::exchange(end_, end - 1);
      for (++at_; at_ < end_;) {
        if (is_space(sheet_[at_]) || is_quote(sheet_[at_]) ||
            (sheet_[at_] == '\\' && is_quote(sheet_[at_ + 1]))) {
          ++at_;
        } else {
          write_token(sheet_[at_]);
          out_ += ' ';
        }
      }
      out_.pop_back();
      end_ = outer_end;
    } else {
      out_ += '"';
      for (++at_; at_ < end - 1; ++at_) {
        if (sheet_[at_] == '\\' && !is_quote(sheet_[++at_])) out_ += '\\';
        out_ += sheet_[at_];
      }
      out_ += '"';
    }
    at_ = end;
  }

  // An unquoted address is one token.
  bool write_address() {
    const uint32_t start = sheet_.find('(', {at_, end_}) + 1;
    const uint32_t closer = sheet_.find(')', {start, end_});
    const std::string_view address = sheet_[sheet_.trimmed({start, closer})];
    if (closer == end_ || address.find_first_of("\"'($") != std::string_view::npos) return false;
    out_ += "url(";
    out_ += address;
    at_ = closer + 1;
    return true;
  }

  // Case matters in the names of classes, ids and variables.
  void write_name() {
    const uint32_t start = at_;
    do {
      at_ += sheet_[at_] == '\\' ? 2 : 1;
    } while (at_ < end_ && (is_name_part(sheet_[at_]) || sheet_[at_] == '\\'));
    at_ = std::min(at_, end_);
    const std::string_view before = sheet_[Span{0, start}];
    follows_function_name_ = start > 0 && !is_digit(before.back()) && before.back() != '@';
    const bool is_class_or_id = is_selector_ && (before.ends_with('.') || sheet_[start] == '#');
    if (is_class_or_id || before.ends_with('$') || before.ends_with("--")) {
      out_ += sheet_[Span{start, at_}];
    } else {
      append_lowercase(sheet_[Span{start, at_}], out_);
    }
  }

  const Sheet& sheet_;
  std::string& out_;
  uint32_t at_;
  uint32_t end_;
  bool is_selector_;
  bool is_declaration_;
  // The last token is a name that is no unit or variable.
  bool follows_function_name_ = false;
  int32_t square_depth_ = 0;
};

uint32_t skip_comments(const Tree& tree, uint32_t index, uint32_t end) {
  while (index < end && tree.statements[index].kind == Kind::Comment) ++index;
  return index;
}

// The indexes of a block's statements.
struct Run {
  uint32_t index;
  uint32_t end;
};

struct Comparison {
  const ParsedSheet& before;
  const ParsedSheet& after;
  std::string old_head;
  std::string new_head;

  // The place of the first statement that differs, or `owner` if one was added.
  std::optional<Span> compare(Run old_run, Run new_run, Span owner) {
    for (;;) {
      old_run.index = skip_comments(before.tree, old_run.index, old_run.end);
      new_run.index = skip_comments(after.tree, new_run.index, new_run.end);
      if (old_run.index == old_run.end)
        return new_run.index == new_run.end ? std::nullopt : std::optional(owner);
      const Statement& old = before.tree.statements[old_run.index];
      if (new_run.index == new_run.end) return old.head();
      const Statement& now = after.tree.statements[new_run.index];
      Normalizer(before.sheet, old, old_head).write();
      Normalizer(after.sheet, now, new_head).write();
      if (old.has_block != now.has_block || old_head != new_head) return old.head();
      const std::optional<Span> inner =
          compare({old_run.index + 1, old.next}, {new_run.index + 1, now.next}, old.head());
      if (inner) return inner;
      old_run.index = old.next;
      new_run.index = now.next;
    }
  }
};

std::vector<Span> all_comments(const ParsedSheet& parsed) {
  std::vector<Span> comments;
  for (const Span comment : parsed.tree.comments) comments.push_back(parsed.sheet.trimmed(comment));
  for (const Statement& statement : parsed.tree.statements) {
    if (statement.kind == Kind::Comment) comments.push_back(statement.head());
  }
  std::ranges::sort(comments, {}, &Span::start);
  return comments;
}

// Comments that come to share a line may become one, so their texts are compared run together.
std::optional<Span> find_changed_comment(const ParsedSheet& before, const ParsedSheet& after) {
  std::string joined;
  for (const Span comment : all_comments(after)) joined += after.sheet[comment];
  std::erase_if(joined, is_space);
  std::string_view rest = joined;
  for (const Span comment : all_comments(before)) {
    std::string text(before.sheet[comment]);
    std::erase_if(text, is_space);
    if (!rest.starts_with(text)) return comment;
    rest.remove_prefix(text.size());
  }
  return rest.empty() ? std::nullopt : std::optional(Span{});
}

}  // namespace

std::optional<Diagnostic> find_difference(const ParsedSheet& before, const ParsedSheet& after) {
  const auto all_of = [](const Tree& tree) { return Run{0, static_cast<uint32_t>(tree.statements.size())}; };
  Comparison comparison = {.before = before, .after = after};
  if (const std::optional<Span> changed = comparison.compare(all_of(before.tree), all_of(after.tree), {})) {
    return Diagnostic{.span = *changed, .message = "This statement differs."};
  }
  if (const std::optional<Span> changed = find_changed_comment(before, after)) {
    return Diagnostic{.span = *changed, .message = "This comment differs."};
  }
  return std::nullopt;
}

}  // namespace silt::css
