#include "format/css/copier.h"
#include "format/css/literals.h"
#include "format/css/plain.h"
#include "format/css/plain_layout.h"

namespace silt::css {

namespace {

class ValueCopier : private Copier {
 public:
  ValueCopier(Context& c, const Statement& statement, Scope scope)
      : Copier(c, statement.head()), has_wildcards_(scope.at_rule == AtRule::Utility) {}

  // Where the value starts and ends in the output, without its flag.
  const char* value_start = nullptr;
  const char* value_end = nullptr;

  bool is_list() const { return has_comma_; }
  bool is_broken_list() const { return has_comma_ && has_sequence_ && !is_custom_; }
  bool is_grid() const { return is_grid_; }

  // These give the end of the output, or null.
  char* copy_declaration() {
    takes_flags_ = *in != '@';
    takes_pairs_ = *in != '$';
    if (!copy_property()) return nullptr;
    write(": ");
    return copy_value();
  }

  char* copy_at_rule() {
    is_at_rule_ = true;
    has_wildcards_ = true;
    copy();
    copy_lowercase_name();
    write(' ');
    return copy_value();
  }

 private:
  char* copy_value() {
    skip_spaces();
    value_start = out;
    while (copy_term() && close_brackets()) {
      value_end = out;
      if (in >= end) return finish();
      if (!copy_gap()) break;
      if (*in == '!') return copy_flag() ? finish() : nullptr;
    }
    return nullptr;
  }

  bool copy_property() {
    is_custom_ = in[0] == '-' && in[1] == '-';
    const bool is_variable = *in == '$' || (*in == '@' && in[1] != '{');
    if (is_variable) copy();
    const std::string_view name = is_custom_ || is_variable ? copy_name() : copy_lowercase_name();
    is_grid_ = name.starts_with("grid");
    if (name.empty() || (!is_variable && !copy_interpolations())) return false;
    return *in++ == ':';
  }

  // A word, number or string, after the names and parentheses of any calls that start with it.
  bool copy_term() {
    for (;;) {
      if (is_quote(*in)) return copy_string();
      if (*in == ')') return depth_ > 0 && out[-1] == '(';
      if (*in == '(') {
        if (!open_parentheses()) return false;
        continue;
      }
      if (*in == '~') return copy_escape();
      if (*in == '#' && in[1] != '{') return copy_color();
      if (*in == '-' && in[1] != '-') {
        // Prettier sees two terms, unless a word or number starts the value.
        has_sequence_ |= depth_ == 0 && (has_comma_ || in[1] == '@');
        copy();
        if (*in == '#') return false;
      }
      if (is_digit(*in) || *in == '.') return copy_number();
      const uint32_t depth = depth_;
      if (!copy_word()) return false;
      if (depth_ == depth) return true;
    }
  }

  // With the parenthesis that makes it a call, if there is one.
  bool copy_word() {
    if (*in == '#') return copy_interpolated_word();
    const bool is_at_word = *in == '@';
    if (*in == '$' || is_at_word) copy();
    const bool is_dashed =
        in[0] == '-' && in[1] == '-' && (is_letter(in[2]) || in[2] == '_' || (in[2] == '#' && !is_at_word));
    if (!is_letter(*in) && !is_dashed) return false;
    std::string_view name = copy_lowercase_name();
    if (is_upper(*in)) {
      name = {name.data(), name.size() + copy_name().size()};
      if (*in != '(' && is_keyword_of_all_properties(name)) return false;
    }
    if (is_at_word) return *in != '(' && *in != '!' && *in != ':';
    if (*in == '#') return copy_interpolated_word();
    copy_member();
    return *in != '(' || (!has_rules_of_its_own(name) && open_bracket(false));
  }

  // a#{$b}c   #{f(
  bool copy_interpolated_word() {
    has_sequence_ |= depth_ == 0;
    if (dialect != Dialect::Scss || in[1] != '{') return false;
    while (starts_interpolation()) {
      const char* name = in + 2;
      if (!copy_start_of_interpolation()) return false;
      if (*in == '(') return !has_rules_of_its_own({name, in}) && open_bracket(true);
      if (is_keyword_of_all_properties({name, in})) return false;
      // A dash that ends it could be read as an operator.
      if (!copy_end_of_interpolation() || in[-1] == '-') return false;
    }
    return true;
  }

  // Less's ~"text"
  bool copy_escape() {
    has_sequence_ |= depth_ == 0;
    copy();
    return is_quote(*in) && copy_string();
  }

  static bool has_rules_of_its_own(std::string_view function) {
    return function != "var" &&
           is_one_of_in_any_case(function, {"url", "selector", "extend", "not", "and", "or"});
  }

  bool copy_color() {
    copy();
    return is_hex_digit(*in) && !contains(copy_lowercase_name(), '-');
  }

  // Only one that needs no more than a zero before its point.
  bool copy_number() {
    if (*in == '.') write('0');
    while (is_digit(*in)) copy();
    if (*in == '.') {
      copy();
      while (is_digit(*in)) copy();
      if (in[-1] == '0' || in[-1] == '.') return false;
    }
    if (*in == '%') {
      copy();
      return true;
    }
    const char* unit = in;
    while (is_lower(*in)) copy();
    return in == unit || !is_one_of({unit, in}, {"e", "q", "hz", "khz"});
  }

  // Elsewhere they may be a map, or belong to the word before them.
  bool open_parentheses() {
    const bool follows_sign = out == value_start || !is_name_part(out[-2]) || out[-1] == '(';
    if (!follows_sign || (is_at_rule_ && depth_ == 0) || has_pair_) return false;
    takes_pairs_ = false;
    return open_bracket(false);
  }

  bool open_bracket(bool is_interpolated) {
    if (depth_ == kMostBrackets) return false;
    is_interpolated_[depth_++] = is_interpolated;
    copy();
    return skip_gap();
  }

  bool close_brackets() {
    for (; depth_ > 0; --depth_) {
      const char* closer = in;
      while (is_space(*closer)) ++closer;
      if (*closer != ')') break;
      if (!skip_gap()) return false;
      copy();
      if (!is_interpolated_[depth_ - 1]) continue;
      if (*in != '}') return false;
      copy();
    }
    return true;
  }

  // A comma, the colon of an argument, a space, or an operator with a space on each side.
  bool copy_gap() {
    if (*in == ',') {
      has_comma_ |= depth_ == 0;
      copy();
    } else if (*in == ':' && depth_ > 0 && takes_pairs_) {
      has_pair_ = true;
      copy();
    } else if (is_space(*in)) {
      if (!skip_gap()) return false;
      if (*in == '!') return true;
      has_sequence_ |= depth_ == 0;
      const bool is_operator = *in == '+' || *in == '-' || *in == '/' || (*in == '*' && !has_wildcards_);
      if (is_operator && is_space(in[1])) {
        write(' ');
        copy();
      }
    } else {
      return *in == '!';
    }
    write(' ');
    return skip_gap() && in < end && *in != '!';
  }

  // An empty line is kept, and in a grid any line break.
  bool skip_gap() { return skip_spaces() <= (is_grid_ ? 0 : 1); }

  bool copy_flag() {
    const std::string_view flag(in, end);
    if (!takes_flags_ || is_space(*end) || (flag != "!important" && flag != "!default")) return false;
    write(' ');
    write(flag);
    return true;
  }

  char* finish() { return depth_ == 0 ? out : nullptr; }

  static constexpr uint32_t kMostBrackets = 8;

  uint32_t depth_ = 0;
  // For each open bracket, whether a brace closes with it.
  std::array<bool, kMostBrackets> is_interpolated_ = {};
  // An asterisk may belong to the word before it, as in Tailwind's `@utility`.
  bool has_wildcards_;
  bool is_at_rule_ = false;
  bool takes_pairs_ = true;
  bool has_pair_ = false;
  bool takes_flags_ = false;
  bool is_custom_ = false;
  bool is_grid_ = false;
  // Outside calls.
  bool has_comma_ = false;
  bool has_sequence_ = false;
};

// Which of the statements that may be plain one is.
enum class Form : uint8_t { Other, Declaration, Expression, Import };

Form form_of(const Sheet& sheet, const Statement& statement) {
  if (statement.kind == Statement::Kind::Declaration)
    return statement.has_block ? Form::Other : Form::Declaration;
  if (statement.kind != Statement::Kind::AtRule) return Form::Other;
  const std::string_view name = sheet[Span{statement.start, statement.split}];
  if (name.ends_with(':')) return sheet.is_less() && !statement.has_block ? Form::Declaration : Form::Other;
  if (name == "@include" || name == "@mixin" || name == "@return" || name == "@function")
    return Form::Expression;
  return name == "@import" || name == "@use" ? Form::Import : Form::Other;
}

// Whether the value's lines break by the usual rules.
bool breaks_as_usual(const ValueCopier& copier, Form form, std::string_view text, Scope scope) {
  if (form != Form::Declaration) return form == Form::Expression && !copier.is_list();
  if (copier.is_grid() || text.starts_with("composes")) return false;
  if (text.starts_with('@')) return !copier.is_list() || copier.is_broken_list();
  return scope.at_rule != AtRule::Control && scope.at_rule != AtRule::Namespace &&
         scope.at_rule != AtRule::Import;
}

}  // namespace

bool write_plain_head(Context& c, const Statement& statement, Scope scope, size_t columns_after) {
  const Form form = form_of(c.sheet, statement);
  if (form == Form::Other || statement.has_comment || !c.out().is_writable()) return false;
  const char* start = c.out().room(Copier::room_for(statement.head()));
  ValueCopier copier(c, statement, scope);
  char* end = form == Form::Declaration ? copier.copy_declaration() : copier.copy_at_rule();
  if (end == nullptr) return false;
  *end++ = statement.has_block ? ' ' : ';';
  const size_t spare = statement.has_block ? 1 : columns_after;
  const bool is_broken_list = form == Form::Declaration && copier.is_broken_list();
  if (!is_broken_list && c.out().keep_if_it_fits(end, spare)) return true;

  const std::string_view text = c.fresh_text().assign(start, static_cast<size_t>(end - start));
  if (!breaks_as_usual(copier, form, text, scope) || (columns_after > 0 && !statement.has_block))
    return false;
  const auto value_start = static_cast<size_t>(copier.value_start - start);
  const auto value_end = static_cast<size_t>(copier.value_end - start);
  return write_broken_value(c.out(), {.before = text.substr(0, value_start),
                                      .value = text.substr(value_start, value_end - value_start),
                                      .after = text.substr(value_end),
                                      .spare = spare,
                                      .is_list = copier.is_list(),
                                      .is_broken_list = is_broken_list});
}

}  // namespace silt::css
