#include "workspace/files/glob.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/unicode.h"
#include "workspace/problem.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

constexpr size_t kNone = std::string_view::npos;

// The bracket that ends the set opened at `open`.
size_t end_of_set(std::string_view pattern, size_t open) {
  size_t at = open + 1;
  if (at < pattern.size() && (pattern[at] == '!' || pattern[at] == '^')) ++at;
  for (const size_t first = at; at < pattern.size() && pattern[at] != '/'; ++at) {
    if (pattern[at] == ']' && at > first) return at;
    if (pattern[at] == '\\') {
      ++at;
    } else if (pattern.substr(at).starts_with("[:") && pattern.find(":]", at) != kNone) {
      at = pattern.find(":]", at) + 1;
    }
  }
  return kNone;
}

// The first `stop` from `at` on that is outside any parentheses.
size_t find_outside_groups(std::string_view pattern, size_t at, char stop) {
  for (size_t depth = 0; at < pattern.size(); ++at) {
    if (depth == 0 && pattern[at] == stop) return at;
    if (pattern[at] == '\\') {
      ++at;
    } else if (pattern[at] == '(') {
      ++depth;
    } else if (pattern[at] == ')' && depth > 0) {
      --depth;
    }
  }
  return kNone;
}

bool is_in_named_class(std::string_view name, int c) {
  // Not constexpr: on Windows the addresses are known only once the C library is loaded.
  static const std::pair<std::string_view, int (*)(int)> kClasses[] = {
      {"alnum", isalnum}, {"alpha", isalpha}, {"blank", isblank}, {"cntrl", iscntrl},
      {"digit", isdigit}, {"graph", isgraph}, {"lower", islower}, {"print", isprint},
      {"punct", ispunct}, {"space", isspace}, {"upper", isupper}, {"xdigit", isxdigit},
  };
  return std::ranges::any_of(kClasses,
                             [&](const auto& entry) { return entry.first == name && entry.second(c); });
}

}  // namespace

class Glob::Compiler {
 public:
  Compiler(Glob& glob, Dialect dialect) : glob_(glob), dialect_(dialect) {}

  void add_alternative(std::string_view pattern) {
    pattern_ = pattern;
    const uint32_t first = here();
    suffix_.clear();
    sequence(0, pattern.size());
    finish_alternative(first);
    if (dialect_ != Dialect::Shell && dialect_ != Dialect::Override) return;
    // `app/(shop)/page.tsx` matches the path that it spells.
    if (has_wildcards(pattern)) {
      const uint32_t first_literal = here();
      for (const char c : pattern) literal(c);
      finish_alternative(first_literal);
    }
    // `a/**` matches `a` itself, but `*/**` needs the slash.
    if (pattern.ends_with("/**") && !pattern.ends_with("*/**"))
      add_alternative(pattern.substr(0, pattern.size() - 3));
  }

 private:
  using Kind = Step::Kind;

  uint32_t here() const { return static_cast<uint32_t>(glob_.steps_.size()); }
  uint32_t emit(Kind kind, uint32_t value = 0) {
    glob_.steps_.push_back({kind, value});
    suffix_.clear();
    return here() - 1;
  }
  void finish_alternative(uint32_t first) {
    glob_.alternatives_.push_back({first, suffix_});
    emit(Kind::Accept);
  }
  // Points an earlier step at the next one.
  void land(uint32_t step) {
    glob_.steps_[step].value = here();
    suffix_.clear();
  }
  void literal(char c) {
    if (glob_.folds_case_) c = to_lowercase(c);
    glob_.steps_.push_back({Kind::Byte, static_cast<unsigned char>(c)});
    suffix_ += c;
  }
  void any_number_of(Kind kind) {
    const uint32_t fork = emit(Kind::Fork);
    emit(kind);
    emit(Kind::Jump, fork);
    land(fork);
  }

  void sequence(size_t at, size_t end) {
    while (at < end) at = element(pattern_.substr(0, end), at);
  }

  // Compiles what starts at `at`, and returns where it ends.
  size_t element(std::string_view text, size_t at) {
    const char c = text[at];
    if (const size_t open = c == '(' && dialect_ != Dialect::EditorConfig ? at : at + 1;
        opens_group(text, open) && (open == at || std::string_view("!@?+*").find(c) != kNone)) {
      const size_t close = find_outside_groups(text, open + 1, ')');
      group(c, open + 1, close);
      return close + 1;
    }
    if (c == '*') return stars(text, at);
    if (c == '[' && end_of_set(text, at) != kNone) return set(text, at);
    if (c == '?') {
      emit(Kind::InName);
      return at + 1;
    }
    if (c == '\\' && at + 1 < text.size()) ++at;
    literal(text[at]);
    return at + 1;
  }

  bool opens_group(std::string_view text, size_t at) const {
    return dialect_ != Dialect::Gitignore && at < text.size() && text[at] == '(' &&
           find_outside_groups(text, at + 1, ')') != kNone;
  }

  size_t stars(std::string_view text, size_t at) {
    size_t end = at + 1;
    while (end < text.size() && text[end] == '*' && !opens_group(text, end + 1)) ++end;
    const bool starts_name = at == 0 || text[at - 1] == '/';
    const bool doubled = end - at > 1;
    if (doubled && starts_name && end < text.size() && text[end] == '/') {
      const uint32_t no_folder = emit(Kind::Fork);
      any_number_of(Kind::AnyByte);
      literal('/');
      land(no_folder);
      return end + 1;
    }
    const bool crosses =
        doubled && (dialect_ == Dialect::EditorConfig || (starts_name && end == text.size()));
    any_number_of(crosses ? Kind::AnyByte : Kind::InName);
    return end;
  }

  void choices(size_t at, size_t end) {
    std::vector<uint32_t> exits;
    for (size_t bar = 0; (bar = find_outside_groups(pattern_.substr(0, end), at, '|')) != kNone;
         at = bar + 1) {
      const uint32_t fork = emit(Kind::Fork);
      sequence(at, bar);
      exits.push_back(emit(Kind::Jump));
      land(fork);
    }
    sequence(at, end);
    for (const uint32_t exit : exits) land(exit);
  }

  void group(char sign, size_t at, size_t end) {
    if (sign == '!') return negation(at, end);
    const bool optional = sign == '?' || sign == '*';
    const uint32_t skip = optional ? emit(Kind::Fork) : 0;
    const uint32_t first = here();
    choices(at, end);
    if (sign == '+' || sign == '*') emit(Kind::Fork, first);
    if (optional) land(skip);
  }

  // `!(a)` before more text rules out every name that starts with `a`, but `!(*.d).ts` rules out only those
  // that go on with the extension.
  uint32_t forbid_in_path(size_t at, size_t end) {
    const std::string_view rest = pattern_.substr(end + 1);
    const uint32_t test = emit(rest.empty() ? Kind::UnlessWhole : Kind::UnlessStart);
    choices(at, end);
    if (pattern_.substr(at, end - at).find('*') != kNone && rest.starts_with('.') &&
        rest.find_first_of("./(", 1) == kNone) {
      sequence(end + 1, pattern_.size());
    }
    return test;
  }

  // `!(a).js` rules out only `a.js`, and `!(a)*` only `a`.
  uint32_t forbid_in_name(size_t at, size_t end) {
    const size_t name_end = std::min(pattern_.find('/', end), pattern_.size());
    const uint32_t test = emit(Kind::UnlessName);
    choices(at, end);
    if (pattern_.substr(end + 1, name_end - end - 1) != "*") sequence(end + 1, name_end);
    return test;
  }

  void negation(size_t at, size_t end) {
    // Each level costs a pass over the path for each position in it.
    if (++negation_depth_ > 2)
      throw Failure(Problem::Kind::Settings, "The pattern has too many nested negations.");
    const uint32_t test =
        dialect_ == Dialect::EditorConfig ? forbid_in_name(at, end) : forbid_in_path(at, end);
    emit(Kind::Accept);
    land(test);
    any_number_of(Kind::InName);
    --negation_depth_;
  }

  size_t set(std::string_view text, size_t open) {
    const size_t close = end_of_set(text, open);
    std::string_view body = text.substr(open + 1, close - open - 1);
    Set set = {.negated = body[0] == '^' || (body[0] == '!' && dialect_ != Dialect::Override)};
    // A folder such as `[id]` is matched by its own name too.
    const bool may_be_name = (dialect_ == Dialect::Shell || dialect_ == Dialect::Override) && !set.negated &&
                             body.find_first_of("-^*+?.()[]|\\") == kNone;
    body.remove_prefix(set.negated ? 1 : 0);
    while (!body.empty()) add_member(body, set);
    glob_.sets_.push_back(std::move(set));

    const uint32_t fork = may_be_name ? emit(Kind::Fork) : 0;
    emit(Kind::InSet, static_cast<uint32_t>(glob_.sets_.size() - 1));
    if (may_be_name) {
      const uint32_t exit = emit(Kind::Jump);
      land(fork);
      for (const char c : text.substr(open, close + 1 - open)) literal(c);
      land(exit);
    }
    return close + 1;
  }

  static void add_member(std::string_view& body, Set& set) {
    if (const size_t end = body.find(":]", 2); body.starts_with("[:") && end != kNone) {
      for (char32_t c = 0; c < 0x80; ++c) {
        if (is_in_named_class(body.substr(2, end - 2), static_cast<int>(c))) set.ranges.emplace_back(c, c);
      }
      return body.remove_prefix(end + 2);
    }
    const auto take_character = [&] {
      if (body.size() > 1 && body[0] == '\\') body.remove_prefix(1);
      const CodePoint c = decode_utf8(body, 0);
      body.remove_prefix(c.bytes);
      return c.value;
    };
    const char32_t low = take_character();
    const bool is_range = body.size() > 1 && body[0] == '-';
    if (is_range) body.remove_prefix(1);
    set.ranges.emplace_back(low, is_range ? take_character() : low);
  }

  Glob& glob_;
  Dialect dialect_;
  std::string_view pattern_;
  std::string suffix_;
  int negation_depth_ = 0;
};

// Searches the pairs of a step and a position, and visits none twice.
class Glob::Matcher {
 public:
  enum class Goal : uint8_t { WholePath, WholeName, StartOfPath, StartOfPattern };

  Matcher(const Glob& glob, std::string_view path) : glob_(glob), path_(path) {}

  // The steps from `first` up to `last` form a pattern.
  bool search(uint32_t first, uint32_t last, size_t position, Goal goal) {
    // A search inside a negation stacks its state on that of the search around it.
    thread_local std::vector<bool> visited;
    thread_local std::vector<State> open;
    const size_t visited_base = visited.size();
    const size_t open_base = open.size();
    visited.resize(visited_base + (last - first) * (path_.size() + 1));
    open.push_back({first, position});
    bool found = false;
    while (!found && open.size() > open_base) {
      State state = open.back();
      open.pop_back();
      for (;;) {
        const size_t index = visited_base + (state.step - first) * (path_.size() + 1) + state.position;
        if (visited[index]) break;
        visited[index] = true;
        const Step step = glob_.steps_[state.step];
        const bool at_end = state.position == path_.size();
        found = step.kind == Step::Kind::Accept
                    ? at_end || goal == Goal::StartOfPath ||
                          (goal == Goal::WholeName && path_[state.position] == '/')
                    : at_end && goal == Goal::StartOfPattern;
        if (step.kind == Step::Kind::Fork) open.push_back({step.value, state.position});
        if (found || !advance(step, state, goal)) break;
      }
    }
    visited.resize(visited_base);
    open.resize(open_base);
    return found;
  }

 private:
  struct State {
    uint32_t step;
    size_t position;
  };

  bool advance(Step step, State& state, Goal goal) {
    using Kind = Step::Kind;
    ++state.step;
    switch (step.kind) {
      case Kind::Accept: return false;
      case Kind::Fork: return true;
      case Kind::Jump: state.step = step.value; return true;
      case Kind::UnlessName: {
        const uint32_t first = std::exchange(state.step, step.value);
        return !search(first, step.value, state.position, Goal::WholeName);
      }
      case Kind::UnlessStart:
      case Kind::UnlessWhole: {
        const uint32_t first = std::exchange(state.step, step.value);
        if (step.kind == Kind::UnlessStart)
          return !search(first, step.value, state.position, Goal::StartOfPath);
        return goal == Goal::StartOfPattern || !search(first, step.value, state.position, Goal::WholePath);
      }
      default: break;
    }
    if (state.position == path_.size()) return false;
    if (step.kind == Kind::InName || step.kind == Kind::InSet) {
      const CodePoint c = decode_utf8(path_, state.position);
      state.position += c.bytes;
      return c.value != '/' && (step.kind == Kind::InName || is_in(glob_.sets_[step.value], c.value));
    }
    const char c = path_[state.position++];
    return step.kind == Kind::AnyByte ||
           static_cast<unsigned char>(glob_.folds_case_ ? to_lowercase(c) : c) == step.value;
  }

  bool is_in(const Set& set, char32_t c) const {
    constexpr char32_t kCaseBit = 'a' - 'A';
    const bool is_letter = (c | kCaseBit) >= 'a' && (c | kCaseBit) <= 'z';
    const char32_t twin = glob_.folds_case_ && is_letter ? c ^ kCaseBit : c;
    return set.negated != std::ranges::any_of(set.ranges, [&](auto range) {
             return (c >= range.first && c <= range.second) || (twin >= range.first && twin <= range.second);
           });
  }

  const Glob& glob_;
  std::string_view path_;
};

Glob::Glob(std::string_view pattern, Dialect dialect)
    : Glob(dialect == Dialect::Gitignore ? std::vector{std::string(pattern)} : expand_braces(pattern),
           dialect) {}

Glob::Glob(const std::vector<std::string>& alternatives, Dialect dialect)
    : folds_case_(dialect == Dialect::Gitignore) {
  Compiler compiler(*this, dialect);
  for (const std::string& alternative : alternatives) compiler.add_alternative(alternative);
}

bool Glob::run(std::string_view path, bool partial) const {
  const auto has_suffix = [&](std::string_view suffix) {
    return suffix.size() <= path.size() &&
           std::equal(suffix.rbegin(), suffix.rend(), path.rbegin(),
                      [&](char a, char b) { return a == (folds_case_ ? to_lowercase(b) : b); });
  };
  for (size_t i = 0; i < alternatives_.size(); ++i) {
    if (!partial && !has_suffix(alternatives_[i].suffix)) continue;
    const size_t last = i + 1 < alternatives_.size() ? alternatives_[i + 1].first_step : steps_.size();
    const Matcher::Goal goal = partial ? Matcher::Goal::StartOfPattern : Matcher::Goal::WholePath;
    if (Matcher(*this, path).search(alternatives_[i].first_step, static_cast<uint32_t>(last), 0, goal))
      return true;
  }
  return false;
}

bool has_wildcards(std::string_view pattern) { return pattern.find_first_of("*?[(\\") != kNone; }

}  // namespace silt::workspace
