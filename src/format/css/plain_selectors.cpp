#include "format/css/copier.h"
#include "format/css/plain.h"
#include "format/css/plain_layout.h"

namespace silt::css {

namespace {

class SelectorCopier : public Copier {
 public:
  using Copier::Copier;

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

  // .name   .name(@a, @b)
  bool copy_class() {
    copy();
    if (starts_interpolation()) return true;
    if (!copy_tag()) return false;
    if (*in != '(' || dialect != Dialect::Less) return true;
    static constexpr CharacterSet kSigns("@-_,;: ");
    copy();
    while (is_letter(*in) || kSigns.has(*in)) copy();
    if (*in != ')') return false;
    copy();
    return true;
  }

 private:
  bool copy_tag() { return (is_letter(*in) || *in == '_') && !copy_name().empty(); }

  // :nth-child(2n)
  bool copy_count() {
    while (is_digit(*in)) copy();
    if (*in == 'n') copy();
    return is_in_arguments_ && *in == ')';
  }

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
      case '#': return copy_class();
      default: return is_digit(*in) ? copy_count() : copy_tag();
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

}  // namespace

bool write_plain_selectors(Context& c, const Statement& rule, Scope scope) {
  Output& out = c.out();
  if (rule.has_comment || scope.at_rule == AtRule::Keyframes || !out.is_writable()) return false;
  const Output::Position start = out.position();
  SelectorCopier copier(c, rule.head());
  for (char* text = copier.out; copier.copy_selector();) {
    const bool is_last = copier.in >= copier.end;
    if (!is_last && *copier.in++ != ',') break;
    copier.write(is_last ? ' ' : ',');
    const size_t spare = is_last ? 1 : 0;
    if (!out.keep_if_it_fits(copier.out, spare) &&
        !write_broken_selector(out, c.fresh_text().assign(text, copier.out), spare))
      break;
    if (is_last) return true;
    out.end_line();
    text = copier.out = out.room(Copier::room_for(rule.head()));
    copier.skip_spaces();
  }
  out.go_back_to(start);
  return false;
}

bool write_plain_mixin_call(Context& c, const Statement& call) {
  if (call.has_comment || !c.out().is_writable()) return false;
  SelectorCopier copier(c, call.head());
  if (!copier.copy_class() || copier.in != copier.end) return false;
  copier.write(';');
  return c.out().keep_if_it_fits(copier.out, 0);
}

}  // namespace silt::css
