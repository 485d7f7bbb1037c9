#include "format/css/plain_layout.h"

#include "format/css/characters.h"

namespace silt::css {

namespace {

using format::Output;

// The first `sign` from `at` that is outside strings and parentheses, or the size of the text.
size_t find_outside(std::string_view text, char sign, size_t at = 0) {
  static constexpr CharacterSet kNotable(" ,:#()\"'");
  for (int depth = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (!kNotable.has(c)) continue;
    if (c == sign && depth == 0) break;
    if (is_quote(c)) at = text.find(c, at + 1);
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
  }
  return at;
}

bool has_outside(std::string_view text, char sign) { return find_outside(text, sign) < text.size(); }

// Takes the text before `end`, and the space there.
std::string_view take_before(std::string_view& text, size_t end) {
  const std::string_view piece = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return piece;
}

// With its comma.
std::string_view take_item(std::string_view& list) { return take_before(list, find_outside(list, ',') + 1); }

// The terms up to the next place where a line may break. It never does before an operator or a minus.
std::string_view take_run(std::string_view& terms) {
  size_t end = find_outside(terms, ' ');
  for (bool follows_operator = false; end < terms.size() && !follows_operator;) {
    const std::string_view next = terms.substr(end + 1);
    follows_operator = next.size() > 1 && next[1] == ' ' && contains("+-*/", next[0]);
    if (!follows_operator && (!next.starts_with('-') || next.starts_with("--"))) break;
    end = find_outside(terms, ' ', end + 1);
  }
  return take_before(terms, end);
}

class ValueWriter {
 public:
  explicit ValueWriter(Output& out) : out_(out) {}

  // `spare` columns follow it.
  void write_item(std::string_view item, size_t spare) {
    if (out_.has_room_for(item.size() + spare)) return out_.add(item);
    // A colon may break, and in SCSS a minus holds on to a call.
    gave_up_ |= has_outside(item, ':') || (contains(item, " - ") && holds_call_after_minus(item));
    const bool is_sequence = has_outside(item, ' ') || has_outside(item, '#') || item.starts_with('~');
    if (!is_sequence) return write_broken_run(item);
    out_.indent();
    fill(item, take_run, [&](std::string_view run) { write_broken_run(run); });
    out_.dedent();
  }

  void write_list(std::string_view list, size_t spare, bool is_broken) {
    out_.indent();
    if (is_broken) {
      write_lines(list, spare);
    } else {
      out_.end_line();
      fill(list, take_item, [&](std::string_view item) { write_listed(item, 0); });
    }
    out_.dedent();
  }

  bool gave_up() const { return gave_up_; }

 private:
  static bool holds_call_after_minus(std::string_view terms) {
    while (!terms.empty()) {
      const bool is_minus = take_before(terms, find_outside(terms, ' ')) == "-";
      const std::string_view next = terms.substr(0, terms.find(' '));
      if (is_minus && !next.starts_with('#') && contains(next, '(')) return true;
    }
    return false;
  }

  // An item with its comma, or the last.
  void write_listed(std::string_view item, size_t spare) {
    if (!item.ends_with(',')) return write_item(item, spare);
    write_item(item.substr(0, item.size() - 1), 1);
    out_.write(',');
  }

  void write_lines(std::string_view list, size_t spare) {
    while (!list.empty()) {
      out_.end_line();
      write_listed(take_item(list), spare);
    }
  }

  // As many pieces on a line as fit. One that does not fit by itself ends its last line.
  template <class WriteBroken>
  void fill(std::string_view text, std::string_view (*take)(std::string_view&), WriteBroken write_broken) {
    bool was_broken = false;
    for (bool is_first = true; !text.empty(); is_first = false) {
      const std::string_view piece = take(text);
      if (!is_first && (was_broken || !out_.has_room_for(1 + piece.size()))) {
        out_.end_line();
      } else if (!is_first) {
        out_.write(' ');
      }
      was_broken = !out_.has_room_for(piece.size());
      if (was_broken) {
        write_broken(piece);
      } else {
        out_.add(piece);
      }
    }
  }

  // One that is too wide. If it has brackets, each of their items gets a line.
  void write_broken_run(std::string_view run) {
    const size_t opener = find_outside(run, '(');
    if (opener == run.size()) return out_.add(run);
    const size_t closer = find_outside(run, ')', opener + 1);
    const std::string_view rest = run.substr(closer);
    gave_up_ |=
        (run.starts_with('-') && !run.starts_with("--")) || closer == opener + 1 || contains(rest, '(');
    out_.add(run.substr(0, opener + 1));
    out_.indent();
    write_lines(run.substr(opener + 1, closer - opener - 1), 0);
    out_.dedent();
    out_.end_line();
    out_.add(rest);
  }

  Output& out_;
  bool gave_up_ = false;
};

}  // namespace

bool write_broken_value(Output& out, const FlatStatement& statement) {
  const Output::Position start = out.position();
  const size_t spare = statement.after.size() + statement.spare;
  ValueWriter writer(out);
  out.add(statement.before);
  if (statement.is_list) {
    writer.write_list(statement.value, spare, statement.is_broken_list);
  } else {
    writer.write_item(statement.value, spare);
  }
  out.add(statement.after);
  if (writer.gave_up()) out.go_back_to(start);
  return !writer.gave_up();
}

// Each combinator starts a line.
bool write_broken_selector(Output& out, std::string_view selector, size_t spare) {
  bool is_settled = true;
  out.indent();
  for (;;) {
    const size_t end = find_outside(selector, ' ', contains(">+~", selector[0]) ? 2 : 0);
    const bool is_last = end + 1 >= selector.size();
    const std::string_view part = is_last ? selector : take_before(selector, end);
    out.add(part);
    is_settled &= out.has_room_for(is_last ? spare : 0) || !contains(part, '(');
    if (is_last) break;
    out.end_line();
  }
  out.dedent();
  return is_settled;
}

}  // namespace silt::css
