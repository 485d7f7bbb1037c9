#include "format/css/plain.h"

#include "base/bytes16.h"
#include "format/css/literals.h"

namespace silt::css {

namespace {

// Room for the spaces and zeros that are added, and for copying whole vectors.
size_t room_for(Span span) { return 2 * size_t{span.size()} + 2 * Bytes16::kSize; }

// Reads a head and writes its text. What follows a head is never part of a name, so scans stop by themselves.
struct Copier {
  const char* in;
  const char* end;
  char* out;
  char quote;
  Dialect dialect;

  // A run of lower case letters, digits, `-` and `_`.
  std::string_view copy_lowercase_name() {
    const char* start = in;
    for (;;) {
      const Bytes16 bytes = Bytes16::load(in);
      std::memcpy(out, in, Bytes16::kSize);
      const Bytes16::Bits others =
          (bytes.in_range('a', 'z') | bytes.in_range('0', '9') | bytes.equals('-') | bytes.equals('_'))
              .clear_bits();
      const size_t size = others ? others.first() : Bytes16::kSize;
      in += size;
      out += size;
      if (others) return {start, in};
    }
  }

  std::string_view copy_name() {
    const char* start = in;
    for (copy_lowercase_name(); is_upper(*in); copy_lowercase_name()) copy();
    return {start, in};
  }

  void copy() { *out++ = *in++; }
  void write(char c) { *out++ = c; }
  void write(std::string_view text) { out = std::ranges::copy(text, out).out; }

  // Gives the number of line breaks.
  uint32_t skip_spaces() {
    uint32_t line_breaks = 0;
    for (; in < end && is_space(*in); ++in) line_breaks += *in == '\n';
    return line_breaks;
  }

  bool starts_interpolation() const {
    return in[1] == '{' && dialect != Dialect::Css && in[0] == (dialect == Dialect::Scss ? '#' : '@');
  }

  // Any number of `#{$name}suffix`, or in Less `@{name}suffix`. A suffix could be read as a number or an
  // operator if it had a digit or ended in a dash.
  bool copy_interpolations() {
    while (starts_interpolation()) {
      copy();
      copy();
      if (*in == '$') copy();
      if (!is_letter(*in) || copy_name().empty() || *in != '}') return false;
      copy();
      const std::string_view suffix = copy_lowercase_name();
      if (suffix.ends_with('-') || std::ranges::any_of(suffix, is_digit)) return false;
    }
    return true;
  }

  // A string of printable ASCII without quotes, escapes or anything that Prettier takes for code.
  bool copy_string() {
    static constexpr CharacterSet kSpecial("\"'\\#~");
    const char closer = *in++;
    write(quote);
    while (*in >= ' ' && *in <= '~' && !kSpecial.has(*in)) copy();
    write(quote);
    return *in++ == closer;
  }
};

class ValueCopier : private Copier {
 public:
  explicit ValueCopier(const Copier& copier) : Copier(copier) {}

  // These give the end of the output, or null.
  char* copy_declaration() {
    takes_flags_ = *in != '@';
    if (!copy_property()) return nullptr;
    write(": ");
    return copy_value();
  }

  char* copy_at_rule() {
    copy();
    copy_lowercase_name();
    write(' ');
    return copy_value();
  }

 private:
  char* copy_value() {
    skip_spaces();
    while (copy_term()) {
      while (*in == ')' && depth_ > 0) close_call();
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
      if (in[0] == '-' && in[1] == '-' && in[2] == '#') {
        copy();
        copy();
        return in[1] == '{' && copy_interpolated_word();
      }
      if (*in == '#') return in[1] == '{' ? copy_interpolated_word() : copy_color();
      if (*in == '-' && in[1] != '-') {
        // But for the first, Prettier sees two terms.
        has_sequence_ |= depth_ == 0 && has_comma_;
        copy();
      }
      if (is_digit(*in) || *in == '.') return copy_number();

      const bool is_at_word = *in == '@';
      if (*in == '$' || is_at_word) copy();
      if (!is_letter(*in) && (in[0] != '-' || in[1] != '-' || !is_letter(in[2]))) return false;
      std::string_view name = copy_lowercase_name();
      if (is_upper(*in)) {
        name = {name.data(), name.size() + copy_name().size()};
        if (*in != '(' && is_keyword_of_all_properties(name)) return false;
      }
      if (*in == '#' && !is_at_word) return in[1] == '{' && copy_interpolated_word();
      // math.div   colors.$primary
      if (*in == '.' && !is_at_word && (is_lower(in[1]) || in[1] == '$')) {
        copy();
        copy();
        copy_name();
      }
      if (*in != '(') return !is_at_word || *in != '!';
      if (is_at_word || has_rules_of_its_own(name)) return false;
      copy();
      ++depth_;
      skip_spaces();
    }
  }

  bool copy_interpolated_word() {
    has_sequence_ |= depth_ == 0;
    return dialect == Dialect::Scss && copy_interpolations();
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

  void close_call() {
    copy();
    --depth_;
  }

  // A comma, a space, or an operator with a space on each side.
  bool copy_gap() {
    if (*in == ',') {
      has_comma_ |= depth_ == 0;
      copy();
    } else if (is_space(*in)) {
      if (!skip_gap()) return false;
      if (*in == '!') return true;
      has_sequence_ |= depth_ == 0;
      // Tailwind's `@utility` has a rule for an asterisk after a word.
      const bool is_operator = *in == '+' || *in == '-' || *in == '/' || (*in == '*' && !follows_word());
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

  bool follows_word() const { return is_name_part(out[-1]); }

  // An empty line is kept, and in a grid any line break.
  bool skip_gap() { return skip_spaces() <= (is_grid_ ? 0 : 1); }

  bool copy_flag() {
    const std::string_view flag(in, end);
    if (!takes_flags_ || is_space(*end) || (flag != "!important" && flag != "!default")) return false;
    write(' ');
    write(flag);
    return true;
  }

  char* finish() {
    const bool is_broken_list = has_comma_ && has_sequence_ && !is_custom_;
    return depth_ == 0 && !is_broken_list ? out : nullptr;
  }

  uint32_t depth_ = 0;
  bool takes_flags_ = false;
  bool is_custom_ = false;
  bool is_grid_ = false;
  // Outside calls.
  bool has_comma_ = false;
  bool has_sequence_ = false;
};

class SelectorCopier : public Copier {
 public:
  explicit SelectorCopier(const Copier& copier) : Copier(copier) {}

  // selector: combinator? compound (combinator compound)*
  bool copy_selector() {
    if (is_combinator()) copy_combinator();
    for (;;) {
      do {
        if (!copy_simple()) return false;
      } while (!ends_selector() && !is_space(*in) && !is_combinator());
      skip_spaces();
      if (ends_selector()) return true;
      write(' ');
      if (is_combinator()) copy_combinator();
    }
  }

 private:
  bool ends_selector() const { return in >= end || *in == ',' || *in == ')'; }
  bool is_combinator() const { return *in == '>' || *in == '+' || *in == '~'; }

  void copy_combinator() {
    copy();
    write(' ');
    skip_spaces();
  }

  bool copy_simple() {
    if (in >= end) return false;
    if (starts_interpolation()) return copy_interpolations();
    switch (*in) {
      case '&':
        copy();
        copy_name();
        return true;
      case '*': copy(); return true;
      case ':': return copy_pseudo();
      case '[': return copy_attribute();
      case '.':
      case '#':
        copy();
        if (starts_interpolation()) return true;
        [[fallthrough]];
      default: return (is_letter(*in) || *in == '_') && !copy_name().empty();
    }
  }

  // One level of arguments is enough for most.
  bool copy_pseudo() {
    while (*in == ':') copy();
    if (copy_lowercase_name().empty() || is_upper(*in) || starts_interpolation()) return false;
    if (*in != '(') return true;
    if (std::exchange(is_in_arguments_, true)) return false;
    copy();
    while (copy_selector()) {
      if (in >= end) return false;
      const bool is_last = *in == ')';
      copy();
      if (is_last) return std::exchange(is_in_arguments_, false);
      write(' ');
      skip_spaces();
    }
    return false;
  }

  // [name]   [name="value"]   [name=value]
  bool copy_attribute() {
    copy();
    if (copy_name().empty()) return false;
    if (*in == '^' || *in == '*' || *in == '$') copy();
    if (*in == '=') {
      copy();
      if (!copy_attribute_value()) return false;
    }
    if (*in != ']') return false;
    copy();
    return true;
  }

  bool copy_attribute_value() {
    if (is_quote(*in)) return copy_string();
    write(quote);
    const bool is_name = !copy_name().empty();
    write(quote);
    return is_name;
  }

  bool is_in_arguments_ = false;
};

Copier copier_for(Context& c, const Statement& statement) {
  const char* text = c.sheet.data();
  return {.in = text + statement.start,
          .end = text + statement.head_end,
          .out = c.out().room(room_for(statement.head())),
          .quote = c.options.single_quote ? '\'' : '"',
          .dialect = c.sheet.dialect()};
}

char* copy_statement(Context& c, const Statement& statement) {
  if (statement.kind == Statement::Kind::Declaration)
    return ValueCopier(copier_for(c, statement)).copy_declaration();
  if (statement.kind != Statement::Kind::AtRule) return nullptr;
  const std::string_view name = c.sheet[Span{statement.start, statement.split}];
  if (name == "@include" || name == "@return") return ValueCopier(copier_for(c, statement)).copy_at_rule();
  const bool is_variable = c.sheet.is_less() && name.ends_with(':');
  return is_variable ? ValueCopier(copier_for(c, statement)).copy_declaration() : nullptr;
}

}  // namespace

bool write_plain_statement(Context& c, const Statement& statement, size_t columns_after) {
  if (statement.has_block || statement.has_comment || !c.out().is_writable()) return false;
  char* end = copy_statement(c, statement);
  if (end == nullptr) return false;
  *end++ = ';';
  return c.out().keep_if_it_fits(end, columns_after);
}

bool write_plain_selectors(Context& c, const Statement& rule, Scope scope) {
  Output& out = c.out();
  if (rule.has_comment || scope.at_rule == AtRule::Keyframes || !out.is_writable()) return false;
  const Output::Position start = out.position();
  SelectorCopier copier(copier_for(c, rule));
  while (copier.copy_selector()) {
    const bool is_last = copier.in >= copier.end;
    if (!is_last && *copier.in++ != ',') break;
    copier.write(is_last ? ' ' : ',');
    if (!out.keep_if_it_fits(copier.out, is_last ? 1 : 0)) break;
    if (is_last) return true;
    out.end_line();
    copier.out = out.room(room_for(rule.head()));
    copier.skip_spaces();
  }
  out.go_back_to(start);
  return false;
}

}  // namespace silt::css
