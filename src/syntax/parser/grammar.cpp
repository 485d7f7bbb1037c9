// The program rule, errors, recovery and backtracking.

#include "syntax/parser/grammar.h"

#include "base/conflict_marker.h"

namespace silt::syntax {

namespace {

// Whether a line that starts with this text is more likely the rest of an item than a new one.
bool continues_item(std::string_view text, bool is_outermost) {
  return std::string_view("{})]>.,?:*`|&=").find(text[0]) != std::string_view::npos ||
         (is_outermost && text[0] == '#') || text.starts_with("else ") || text.starts_with("catch ") ||
         text.starts_with("finally ");
}

}  // namespace

Grammar::Grammar(const ParseOptions& options, Purpose purpose, GrammarScratch& scratch, Tree& tree,
                 std::vector<Diagnostic>& errors)
    : options_(options),
      is_typescript_(options.language == Language::TypeScript),
      is_formatting_(purpose == Purpose::Formatting),
      is_loose_typescript_(is_typescript_ && is_formatting_),
      storage_(tree.storage()),
      factory_(tree),
      lexer_(tree.source(), storage_.comments, options.source_type == SourceType::Script && !is_typescript_),
      items_(scratch.items),
      starts_(scratch.starts),
      dead_ends_(scratch.dead_ends),
      known_ends_(scratch.known_ends),
      parents_(scratch.parents),
      errors_(errors),
      function_{.may_await = options.source_type == SourceType::Module, .is_inside = false} {
  // Enough for most code.
  if (is_formatting_) parents_.reset(tree.source().size() / 12);
  items_.clear();
  starts_.clear();
  dead_ends_.clear();
  if (!known_ends_.empty()) known_ends_ = {};
}

void Grammar::parse_program(Goal goal) {
  const Checkpoint start = checkpoint();
  next();
  ListId body = goal == Goal::Statements ? parse_statements(Tok::End, true) : parse_lone_expression();
  if (has_shorthand_initializer_ && !failed_ && !is_loose_typescript_) check_shorthand_initializers();
  if (failed_) {
    rewind(start);
    body = {};
  }
  storage_.root =
      create<ast::Program>({0, static_cast<uint32_t>(storage_.source.size())},
                           {.body = body, .is_module = options_.source_type == SourceType::Module});
  // Absent children and undone guesses have written here.
  if (is_formatting_) parents_[NodeId{}] = parents_[storage_.root] = {};
}

void Grammar::grow_parents() {
  constexpr size_t kStep = 512;
  parents_.grow_to(storage_.tags.size() + kStep);
}

NodeId Grammar::fail(Span span, std::string_view message) {
  if (!failed_ && !conflict_marker_) conflict_marker_ = conflict_marker_at(storage_.source, span.start);
  if (!failed_ && guesses_ == 0) {
    errors_.push_back(std::exchange(conflict_marker_, {}).value_or(Diagnostic{span, std::string(message)}));
  }
  failed_ = true;
  lexer_.halt();
  return {};
}

NodeId Grammar::fail(std::string_view message) {
  return fail({token().start, token().end}, at(Tok::Invalid) ? lexer_.problem() : message);
}

NodeId Grammar::fail_expecting(std::string_view what) {
  if (failed_ || guesses_ > 0) return fail("");
  constexpr uint32_t kLongestQuoted = 40;
  const std::string_view text = storage_.source.substr(here(), token().end - here());
  std::string found = "`" + std::string(text) + "`";
  if (at(Tok::End)) found = "the end of the file";
  if (at(Tok::String)) found = "a string";
  if (is_template(kind())) found = "a template";
  if (found.size() > kLongestQuoted) found = "something else";
  return fail("Expected " + std::string(what) + " but found " + found + ".");
}

void Grammar::fail_expecting(Tok wanted) {
  if (failed_ || guesses_ > 0) {
    fail("");
  } else {
    fail_expecting("`" + std::string(spelling(wanted)) + "`");
  }
}

void Grammar::fail_too_deep() {
  if (failed_) return;
  errors_.push_back({.span = {token().start, token().end},
                     .message = "This is nested more than " + std::to_string(kMaxNesting) + " levels deep."});
  ++overflows_;
  failed_ = true;
  too_deep_ = true;
  lexer_.halt();
}

Grammar::Checkpoint Grammar::checkpoint() const {
  return {lexer_.save(), static_cast<uint32_t>(storage_.tags.size()),
          static_cast<uint32_t>(storage_.extras.size()), items_.size()};
}

void Grammar::rewind(const Checkpoint& start) {
  lexer_.restore(start.lexer);
  storage_.tags.truncate(start.nodes);
  storage_.flags.truncate(start.nodes);
  storage_.spans.truncate(start.nodes);
  storage_.data.truncate(start.nodes);
  storage_.extras.truncate(start.extras);
  items_.truncate(start.items);
  failed_ = false;
}

// Drops the item that failed, and goes on at the next line that is indented like the list's first item or
// that closes the list. Indentation is a better guide than brackets, since an unmatched one is the usual
// mistake. Where the layout does not bear the list out, the failure is left to the list around it.
void Grammar::recover(const Checkpoint& start, uint32_t first_item, Tok close) {
  constexpr size_t kMostErrors = 100;
  constexpr size_t kNowhere = std::string_view::npos;
  if (too_deep_ || errors_.size() >= kMostErrors) return;
  const std::string_view source = storage_.source;
  const bool is_outermost = close == Tok::End;
  // The indentation of what starts a line there.
  const auto indentation_at = [&](uint32_t offset) {
    const size_t before = source.substr(0, offset).find_last_not_of(" \t");
    return before != kNowhere && source[before] == '\n' ? offset - before - 1 : kNowhere;
  };
  size_t indentation = indentation_at(first_item);
  if (is_outermost && indentation == kNowhere) indentation = source.find_first_not_of(" \t");
  if (!is_outermost && (indentation == kNowhere || indentation_at(start.lexer.token.start) < indentation))
    return;

  // The token that was refused may be the one that closes the list, or an unclosed template.
  const Span error = errors_.back().span;
  size_t line = source.find('\n', error.end);
  if (error.start > start.lexer.token.start && indentation_at(error.start) < indentation) {
    line = source.rfind('\n', error.start);
  }
  for (; line++ != kNowhere; line = source.find('\n', line)) {
    const size_t first = source.find_first_not_of(" \t", line);
    if (first == kNowhere) break;
    const std::string_view text = source.substr(first);
    if (first - line > indentation || text[0] == '\r' || text[0] == '\n' || text[0] == '/') continue;
    if (first - line < indentation && !is_outermost) {
      if (text[0] != '}') return;
    } else if (continues_item(text, is_outermost)) {
      continue;
    }
    rewind(start);
    return lexer_.resume_at(static_cast<uint32_t>(line - 1));
  }
  if (!is_outermost) return;
  rewind(start);
  lexer_.halt();
}

bool Grammar::is_dead_end(Guess what, uint32_t offset) const {
  const size_t bit = size_t{offset} * 2 + static_cast<size_t>(what);
  return bit / 64 < dead_ends_.size() && (dead_ends_[bit / 64] >> bit % 64 & 1U) != 0;
}

void Grammar::mark_dead_end(Guess what, uint32_t offset) {
  if (dead_ends_.empty()) dead_ends_.assign_zeroed(storage_.source.size() / 32 + 1);
  const size_t bit = size_t{offset} * 2 + static_cast<size_t>(what);
  dead_ends_[bit / 64] |= uint64_t{1} << bit % 64;
}

// In `(a = (b = (c = ...)))` each level is read twice, as parameters and as an expression, and so would be
// all that is inside it. Once a file has shown such nesting, attempts pass over what was read before. That
// still gives the right verdict; if it is success, the outermost attempt is repeated to get the nodes.
NodeId Grammar::skim(Skimmed what) {
  if (failed_) return {};
  guesses_before_skimming_ = 1;
  const uint32_t start = here();
  uint64_t key = start;
  for (const bool bit : {what.is_type, what.no_conditional, what.limits.no_in, what.limits.before_colon,
                         function_.may_await, function_.may_yield}) {
    key = key << 1 | (bit ? 1 : 0);
  }
  const auto known = known_ends_.find(key);
  if (known == known_ends_.end()) {
    const NodeId result =
        what.is_type ? parse_long_type(what.no_conditional) : parse_long_assignment(what.limits);
    if (!too_deep_) known_ends_[key] = failed_ ? 0 : lexer_.previous_end();
    return result;
  }
  if (known->second == 0) return fail("");
  has_skimmed_ = true;
  lexer_.resume_at(known->second);
  return make<ast::Identifier>(start);
}

}  // namespace silt::syntax
