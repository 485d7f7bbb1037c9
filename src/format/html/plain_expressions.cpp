#include "format/html/plain_expressions.h"

#include <utility>

#include "format/html/characters.h"

namespace silt::format::html {

namespace {

class Reader {
 public:
  explicit Reader(std::string_view code) : rest_(code) {}

  // expression := term (" " operator " " term)?
  bool read_all() {
    if (!read_term()) return false;
    if (rest_.empty()) return true;
    const bool has_operator = skip(" === ") || skip(" !== ") || skip(" && ") || skip(" || ") || skip(" ?? ");
    return has_operator && read_term() && rest_.empty();
  }

 private:
  // term := string | digit+ | "!"? name ("."  name | "?." name | arguments)*
  bool read_term() {
    if (skip("'")) {
      take_while([](char c) { return is_word_character(c) || c == '-' || c == ' ' || c == '.' || c == ':'; });
      return skip("'");
    }
    if (!take_while(is_digit).empty()) return true;
    skip("!");
    const std::string_view name = take_name();
    if (name.empty() || (rest_.starts_with('(') && is_keyword(name))) return false;
    for (;;) {
      if (skip("(")) {
        if (!read_arguments()) return false;
      } else if (!skip(".") && !skip("?.")) {
        return true;
      } else if (take_name().empty()) {
        return false;
      }
    }
  }

  // Only one call, since a chain of them may break at any width.
  bool read_arguments() {
    if (std::exchange(has_call_, true)) return false;
    if (skip(")")) return true;
    do {
      if (!read_term()) return false;
    } while (skip(", "));
    return skip(")");
  }

  // Of those that get a space before a parenthesis.
  static bool is_keyword(std::string_view name) {
    constexpr std::string_view kKeywords[] = {"await", "delete", "new",  "return",
                                              "throw", "typeof", "void", "yield"};
    return std::ranges::find(kKeywords, name) != std::end(kKeywords);
  }

  std::string_view take_name() {
    if (rest_.empty() || is_digit(rest_[0])) return {};
    return take_while([](char c) { return is_word_character(c) || c == '$'; });
  }

  template <class Predicate>
  std::string_view take_while(Predicate holds) {
    const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, holds));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool skip(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }

  std::string_view rest_;
  bool has_call_ = false;
};

}  // namespace

bool is_plain_expression(std::string_view code) { return Reader(code).read_all(); }

}  // namespace silt::format::html
