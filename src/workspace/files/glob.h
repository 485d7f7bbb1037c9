#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace silt::workspace {

// All the patterns that `{a,b}` and `{1..3}` stand for. Throws Failure past 10,000 of them.
std::vector<std::string> expand_braces(std::string_view pattern);

// Whether a pattern without braces matches anything but itself.
bool has_wildcards(std::string_view pattern);

// A pattern for paths with `/` between their parts. Wildcards match leading dots. Matching never
// backtracks over the same ground, so no pattern takes exponential time.
class Glob {
 public:
  enum class Dialect : uint8_t {
    Shell,         // braces, `(a|b)` and `!(a)`, `@(a)`, `?(a)`, `+(a)`, `*(a)`
    Override,      // as Shell, but only `^` negates a set: `[!a]` is `!` or `a`
    Gitignore,     // neither braces nor groups; ignores ASCII case
    EditorConfig,  // as Shell, but `**` crosses folders wherever it stands, and bare parentheses are text
  };

  // Throws Failure if the pattern is too large.
  explicit Glob(std::string_view pattern, Dialect dialect = Dialect::Shell);
  // Matches what any of several patterns does. Their braces are plain text.
  explicit Glob(const std::vector<std::string>& alternatives, Dialect dialect = Dialect::Shell);

  bool matches(std::string_view path) const { return run(path, false); }
  // Whether some path that starts with `prefix` can match.
  bool may_match_after(std::string_view prefix) const { return run(prefix, true); }

 private:
  class Compiler;
  class Matcher;

  struct Step {
    enum class Kind : uint8_t {
      Byte,     // the byte `value`
      InName,   // one character but a slash
      AnyByte,  // a slash too
      InSet,    // one character in sets_[value]
      Fork,     // go on here and at `value`
      Jump,
      UnlessStart,  // go on at `value` unless the steps that follow match a prefix of the rest
      UnlessWhole,  // the same, for all of the rest
      UnlessName,   // the same, for the rest of the name
      Accept,
    };
    Kind kind;
    uint32_t value = 0;
  };
  struct Set {
    bool negated = false;
    std::vector<std::pair<char32_t, char32_t>> ranges;
  };
  struct Alternative {
    uint32_t first_step;
    // What every match ends with. It turns away most paths without running a step.
    std::string suffix;
  };

  bool run(std::string_view path, bool partial) const;

  bool folds_case_;
  std::vector<Alternative> alternatives_;
  std::vector<Step> steps_;
  std::vector<Set> sets_;
};

}  // namespace silt::workspace
