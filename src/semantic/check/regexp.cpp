#include "semantic/check/regexp.h"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/unicode.h"
#include "semantic/check/unicode_properties.h"

namespace silt::semantic {

namespace {

constexpr char32_t kLastCodePoint = 0x10FFFF;

bool is_one_of(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }
bool is_decimal(char c) { return c >= '0' && c <= '9'; }
bool is_octal(char c) { return c >= '0' && c <= '7'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
int hex_digit(char c) {
  if (is_decimal(c)) return c - '0';
  return is_letter(c) && (c | 0x20) <= 'f' ? (c | 0x20) - 'a' + 10 : -1;
}

// `names` has a space before and after each name.
bool lists(std::string_view names, std::string_view name) {
  return name.find(' ') == std::string_view::npos &&
         names.find(" " + std::string(name) + " ") != std::string_view::npos;
}

// Compares decimal numbers of any length.
bool is_greater(std::string_view a, std::string_view b) {
  a.remove_prefix(std::min(a.find_first_not_of('0'), a.size()));
  b.remove_prefix(std::min(b.find_first_not_of('0'), b.size()));
  return a.size() != b.size() ? a.size() > b.size() : a > b;
}

// Nesting is kept in vectors, so depth costs no stack. After an error the position is at the end.
class PatternValidator {
 public:
  PatternValidator(std::string_view pattern, uint32_t offset, bool unicode, bool sets)
      : text_(pattern), offset_(offset), unicode_(unicode || sets), sets_(sets) {}

  std::optional<Diagnostic> validate() && {
    count_groups();
    groups_.push_back({});
    while (!at_end()) term();
    if (groups_.size() > 1) fail(groups_.back().start - 1, "a group is not closed");
    for (const auto& [name, start] : references_) {
      if (!names_.contains(name)) fail(start, "no group is named `" + name + "`");
    }
    return std::move(error_);
  }

 private:
  struct Group {
    size_t start = 0;        // after its `(`
    size_t alternative = 0;  // where its current alternative starts
    bool quantifiable = true;
  };

  // A character, or a set such as `\d`. Without the `u` and `v` flags, characters are UTF-16 units, so one
  // written character can be two: `first` and `last`.
  struct Atom {
    char32_t first = 0;
    char32_t last = first;
    bool is_set = false;
    bool may_hold_strings = false;
  };

  struct ClassSet {
    enum class Operation : uint8_t { Unknown, Union, Intersection, Subtraction };

    size_t start = 0;
    bool negated = false;
    bool has_operand = false;
    bool wants_operand = false;
    bool may_hold_strings = false;
    Operation operation = Operation::Unknown;
  };

  bool at_end() const { return at_ >= text_.size(); }
  char peek(size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  bool eat(std::string_view word) {
    if (at_end() || !text_.substr(at_).starts_with(word)) return false;
    at_ += word.size();
    return true;
  }
  std::string_view take_digits() {
    const size_t start = at_;
    while (is_decimal(peek())) ++at_;
    return text_.substr(start, at_ - start);
  }
  char32_t take_code_point() {
    if (at_end()) return 0;
    const CodePoint decoded = decode_utf8(text_, at_);
    at_ += decoded.bytes;
    return decoded.value;
  }
  Atom take_character() {
    const char32_t c = take_code_point();
    if (unicode_ || c <= 0xFFFF) return {c};
    return {0xD800 + ((c - 0x10000) >> 10), 0xDC00 + (c & 0x3FF)};
  }

  void fail(size_t start, const std::string& reason) {
    const auto from = static_cast<uint32_t>(offset_ + start);
    if (!error_) error_ = {{from, from + 1}, "Invalid regular expression: " + reason + "."};
    at_ = text_.size();
  }

  // What `\1` and `\k` mean depends on groups that may come later.
  void count_groups() {
    bool in_class = false;
    for (; !at_end(); ++at_) {
      if (peek() == '\\') {
        ++at_;
      } else if (peek() == '[' || peek() == ']') {
        in_class = peek() == '[';
      } else if (peek() == '(' && !in_class) {
        const bool named = peek(1) == '?' && peek(2) == '<' && peek(3) != '=' && peek(3) != '!';
        has_names_ |= named;
        if (named || peek(1) != '?') ++captures_;
      }
    }
    at_ = 0;
  }

  void term() {
    const size_t start = at_;
    if (eat_quantifier()) {
      if (!std::exchange(quantifiable_, false)) fail(start, "there is nothing to repeat");
      return;
    }
    quantifiable_ = !is_one_of(peek(), "^$|(");
    if (eat("|")) {
      groups_.back().alternative = at_;
    } else if (eat("(")) {
      open_group();
    } else if (eat(")")) {
      if (groups_.size() == 1) return fail(start, "this `)` closes no group");
      quantifiable_ = groups_.back().quantifiable;
      groups_.pop_back();
    } else if (peek() == '[') {
      sets_ ? class_set() : character_class();
    } else if (eat("\\b") || eat("\\B")) {
      quantifiable_ = false;
    } else if (peek() == '\\') {
      atom_escape();
    } else if (unicode_ && is_one_of(peek(), "{}]")) {
      fail(start, "this bracket must be escaped");
    } else {
      take_code_point();
    }
  }

  bool eat_quantifier() {
    const size_t start = at_;
    if (eat("{")) {
      const std::string_view least = take_digits();
      const std::string_view most = eat(",") ? take_digits() : least;
      if (least.empty() || !eat("}")) {
        at_ = start;
        return false;
      }
      if (!most.empty() && is_greater(least, most)) fail(start, "the quantifier's numbers are out of order");
    } else if (!eat("*") && !eat("+") && !eat("?")) {
      return false;
    }
    eat("?");
    return true;
  }

  void open_group() {
    Group group = {at_, at_};
    if (eat("?=") || eat("?!")) {
      group.quantifiable = !unicode_;
    } else if (eat("?<=") || eat("?<!")) {
      group.quantifiable = false;
    } else if (eat("?<")) {
      define_name();
    } else if (eat("?")) {
      modifiers();
    }
    groups_.push_back(group);
  }

  // `ims-ims:`, where every part but the colon may be missing.
  void modifiers() {
    const size_t start = at_;
    for (; is_one_of(peek(), "ims-"); ++at_) {
      if (is_one_of(peek(), text_.substr(start, at_ - start))) return fail(at_, "a modifier is repeated");
    }
    if (text_.substr(start, at_ - start) == "-" || !eat(":")) fail(start - 2, "this is no kind of group");
  }

  // Two groups may share a name only if they are in different alternatives.
  void define_name() {
    const size_t start = at_;
    const auto [entry, is_new] = names_.try_emplace(group_name(), start);
    if (is_new) return;
    const size_t earlier = std::exchange(entry->second, start);
    // The `?<` before the name belongs to the group around the named one.
    const auto common = std::ranges::upper_bound(groups_, earlier - 3, {}, &Group::start) - 1;
    if (earlier >= common->alternative) fail(start, "two groups are named `" + entry->first + "`");
  }

  std::string group_name() {
    const size_t start = at_;
    std::string name;
    do {
      const std::optional<char32_t> c = eat("\\u") ? unicode_escape(true) : take_code_point();
      if (!c || !(name.empty() ? is_identifier_start(*c) : is_identifier_part(*c))) {
        fail(start, "a group's name must be an identifier followed by `>`");
        break;
      }
      append_utf8(name, *c);
    } while (!eat(">"));
    return name;
  }

  void atom_escape() {
    const size_t start = at_;
    if (unicode_ && is_decimal(peek(1)) && peek(1) != '0') {
      ++at_;
      if (is_greater(take_digits(), std::to_string(captures_)))
        fail(start, "there is no group with this number");
    } else if ((unicode_ || has_names_) && eat("\\k<")) {
      references_.emplace_back(group_name(), start);
    } else {
      escape(false);
    }
  }

  std::optional<char32_t> hex_digits(size_t count) {
    char32_t value = 0;
    for (size_t i = 0; i < count; ++i) {
      if (hex_digit(peek(i)) < 0) return std::nullopt;
      value = value * 16 + static_cast<char32_t>(hex_digit(peek(i)));
    }
    at_ += count;
    return value;
  }

  // After `\u`.
  std::optional<char32_t> unicode_escape(bool unicode) {
    if (unicode && eat("{")) {
      std::optional<char32_t> value;
      while (const std::optional<char32_t> digit = hex_digits(1)) {
        value = std::min<char32_t>(value.value_or(0) * 16 + *digit, kLastCodePoint + 1);
      }
      return eat("}") && value <= kLastCodePoint ? value : std::nullopt;
    }
    const std::optional<char32_t> lead = hex_digits(4);
    const size_t after_lead = at_;
    if (unicode && lead >= 0xD800U && lead <= 0xDBFFU && eat("\\u")) {
      const std::optional<char32_t> trail = hex_digits(4);
      if (trail >= 0xDC00U && trail <= 0xDFFFU) return 0x10000 + ((*lead - 0xD800) << 10) + (*trail - 0xDC00);
      at_ = after_lead;
    }
    return lead;
  }

  // At a backslash that starts neither an assertion nor a back reference.
  Atom escape(bool in_class) {
    const size_t start = at_++;
    const char c = peek();
    if (is_one_of(c, "dDsSwW")) {
      ++at_;
      return {.is_set = true};
    }
    if (unicode_ && (eat("p{") || eat("P{"))) return property(start, c == 'P');
    if (const size_t index = std::string_view("btnvfr").find(c); index != std::string_view::npos) {
      ++at_;
      return {static_cast<char32_t>('\b' + index)};
    }
    if (c == 'c') {
      const char control = peek(1);
      if (is_letter(control) || (in_class && !unicode_ && (is_decimal(control) || control == '_'))) {
        at_ += 2;
        return {static_cast<char32_t>(control % 32)};
      }
      if (!unicode_) return {'\\'};
    } else if (eat("x") || eat("u")) {
      if (const std::optional<char32_t> value = c == 'x' ? hex_digits(2) : unicode_escape(unicode_))
        return {*value};
      if (!unicode_) return {static_cast<char32_t>(c)};
    } else if (unicode_ ? c == '0' && !is_decimal(peek(1)) : is_octal(c)) {
      char32_t value = 0;
      while (at_ < start + 4 && value < 040 && is_octal(peek()))
        value = value * 8 + static_cast<char32_t>(text_[at_++] - '0');
      return {value};
    } else if (is_identity_escape(c, in_class)) {
      return take_character();
    }
    fail(start, "this escape is not valid");
    return {};
  }

  bool is_identity_escape(char c, bool in_class) const {
    if (!unicode_) return c != 'k' || !has_names_;
    return is_one_of(c, "^$\\.*+?()[]{}|/") || (in_class && is_one_of(c, sets_ ? "&-!#%,:;<=>@`~" : "-"));
  }

  // After `\p{`.
  Atom property(size_t start, bool negated) {
    const size_t end = text_.find('}', at_);
    const std::string_view whole = text_.substr(at_, end - at_);
    const size_t equals = whole.find('=');
    const std::string_view name = whole.substr(0, equals);
    const bool of_strings = sets_ && !negated && lists(kStringProperties, whole);
    bool known = of_strings || lists(kBinaryProperties, whole) || lists(kGeneralCategories, whole);
    if (equals != std::string_view::npos) {
      const std::string_view value = whole.substr(equals + 1);
      known = (lists(" General_Category gc ", name) && lists(kGeneralCategories, value)) ||
              (lists(" Script sc Script_Extensions scx ", name) && lists(kScripts, value));
    }
    at_ += whole.size();
    if (!eat("}") || !known) fail(start, "this Unicode property is unknown or not allowed here");
    return {.is_set = true, .may_hold_strings = of_strings};
  }

  void check_range(size_t start, const Atom& from, const Atom& to) {
    if (from.is_set || to.is_set) {
      if (unicode_) fail(start, "a range must be between two characters");
    } else if (from.last > to.first) {
      fail(start, "a range is out of order");
    }
  }

  // `[...]` without the `v` flag.
  void character_class() {
    const size_t open = at_++;
    eat("^");
    const auto atom = [&] { return peek() == '\\' ? escape(true) : take_character(); };
    while (!eat("]")) {
      if (at_end()) return fail(open, "a class is not closed");
      const size_t start = at_;
      Atom from = atom();
      while (peek() == '-' && peek(1) != ']' && eat("-")) {
        const Atom to = atom();
        check_range(start, from, to);
        if (to.first == to.last) break;
        from = to;  // its second unit may start another range
      }
    }
  }

  // `[...]` with the `v` flag.
  void class_set() {
    std::vector<ClassSet> open;
    do {
      const size_t start = at_;
      if (at_end()) return fail(open.back().start, "a class is not closed");
      if (eat("[")) {
        open.push_back({.start = start, .negated = eat("^")});
      } else if (eat("]")) {
        const ClassSet closed = open.back();
        open.pop_back();
        if (closed.wants_operand) fail(start, "a set operation lacks an operand");
        if (closed.negated && closed.may_hold_strings)
          fail(closed.start, "a negated class cannot hold strings");
        if (!open.empty()) add_operand(open.back(), closed.start, closed.may_hold_strings);
      } else if (eat("&&")) {
        add_operator(open.back(), start, ClassSet::Operation::Intersection);
        if (peek() == '&') fail(at_, "this `&` must be escaped");
      } else if (eat("--")) {
        add_operator(open.back(), start, ClassSet::Operation::Subtraction);
      } else {
        const Atom from = eat("\\q{") ? strings() : set_atom();
        if (peek() == '-' && peek(1) != '-' && eat("-")) {
          check_range(start, from, set_atom());
          set_operation(open.back(), start, ClassSet::Operation::Union);
        }
        add_operand(open.back(), start, from.may_hold_strings);
      }
    } while (!open.empty());
  }

  void set_operation(ClassSet& set, size_t start, ClassSet::Operation operation) {
    if (set.operation != ClassSet::Operation::Unknown && set.operation != operation) {
      fail(start, "different set operations need brackets to separate them");
    }
    set.operation = operation;
  }

  void add_operator(ClassSet& set, size_t start, ClassSet::Operation operation) {
    if (!set.has_operand || set.wants_operand) fail(start, "a set operation lacks an operand");
    set_operation(set, start, operation);
    set.wants_operand = true;
  }

  void add_operand(ClassSet& set, size_t start, bool may_hold_strings) {
    if (!set.wants_operand) {
      if (set.has_operand) set_operation(set, start, ClassSet::Operation::Union);
      set.may_hold_strings |= may_hold_strings;
    } else if (set.operation == ClassSet::Operation::Intersection) {
      set.may_hold_strings &= may_hold_strings;
    }
    set.has_operand = true;
    set.wants_operand = false;
  }

  Atom set_atom() {
    const char c = peek();
    if (c == '\\') return escape(true);
    if (is_one_of(c, "()[]{}/-|") || (c == peek(1) && is_one_of(c, "&!#$%*+,.:;<=>?@^`~"))) {
      fail(at_, "this character must be escaped in a class with the `v` flag");
    }
    return take_character();
  }

  // After `\q{`.
  Atom strings() {
    Atom result = {.is_set = true};
    const size_t open = at_ - 3;
    do {
      size_t length = 0;
      for (; !at_end() && peek() != '|' && peek() != '}'; ++length) {
        if (const size_t start = at_; set_atom().is_set) fail(start, "`\\q{}` can only hold characters");
      }
      result.may_hold_strings |= length != 1;
    } while (eat("|"));
    if (!eat("}")) fail(open, "`\\q{` is not closed");
    return result;
  }

  const std::string_view text_;
  const uint32_t offset_;
  const bool unicode_;
  const bool sets_;
  size_t at_ = 0;
  size_t captures_ = 0;
  bool has_names_ = false;
  bool quantifiable_ = false;
  std::vector<Group> groups_;
  std::unordered_map<std::string, size_t> names_;  // where each was last defined
  std::vector<std::pair<std::string, size_t>> references_;
  std::optional<Diagnostic> error_;
};

}  // namespace

std::optional<Diagnostic> validate_regexp(std::string_view literal, uint32_t offset) {
  const size_t close = literal.rfind('/');
  if (close == 0 || close == std::string_view::npos) return std::nullopt;  // the lexer has reported it
  const std::string_view flags = literal.substr(close + 1);
  for (size_t i = 0; i < flags.size(); ++i) {
    const std::string_view before = flags.substr(0, i);
    const auto at = static_cast<uint32_t>(offset + close + 1 + i);
    const Span span = {at, at + 1};
    if (!is_one_of(flags[i], "dgimsuvy")) return Diagnostic{span, "Unknown regular expression flag."};
    if (is_one_of(flags[i], before)) return Diagnostic{span, "This regular expression flag is repeated."};
    if (is_one_of(flags[i], "uv") && before.find_first_of("uv") != std::string_view::npos) {
      return Diagnostic{span, "The flags `u` and `v` cannot be combined."};
    }
  }
  return PatternValidator(literal.substr(1, close - 1), offset + 1, is_one_of('u', flags),
                          is_one_of('v', flags))
      .validate();
}

}  // namespace silt::semantic
