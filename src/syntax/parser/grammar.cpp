// The program rule, errors, recovery and backtracking.

#include "syntax/parser/grammar.h"

namespace silt::syntax {

Grammar::Grammar(const ParseOptions& options, GrammarScratch& scratch, Tree& tree,
                 std::vector<Diagnostic>& errors)
    : options_(options),
      is_typescript_(options.language == Language::TypeScript),
      storage_(tree.storage()),
      factory_(tree),
      lexer_(tree.source(), storage_.comments, options.source_type == SourceType::Script && !is_typescript_),
      items_(scratch.items),
      starts_(scratch.starts),
      dead_ends_(scratch.dead_ends),
      errors_(errors),
      function_{.may_await = options.source_type == SourceType::Module} {
  items_.clear();
  starts_.clear();
  dead_ends_.clear();
}

void Grammar::parse_program() {
  const Checkpoint start = checkpoint();
  next();
  ListId body = parse_statements(Tok::End, true);
  if (has_shorthand_initializer_ && !failed_) check_shorthand_initializers();
  if (failed_) {
    rewind(start);
    body = {};
  }
  storage_.root =
      factory_.create<ast::Program>({0, static_cast<uint32_t>(storage_.source.size())},
                                    {.body = body, .is_module = options_.source_type == SourceType::Module});
}

NodeId Grammar::fail(Span span, std::string_view message) {
  if (!failed_ && guesses_ == 0) errors_.push_back({.span = span, .message = std::string(message)});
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
  failed_ = too_deep_ = true;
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

// Drops the item that failed and goes on at the first line after the error that is indented no further than
// the item was. Indentation is a better guide than brackets, since an unmatched one is the usual mistake.
void Grammar::recover(const Checkpoint& start, Tok close) {
  constexpr size_t kMostErrors = 100;
  if (too_deep_ || errors_.size() >= kMostErrors) return;
  const std::string_view source = storage_.source;
  const uint32_t error = errors_.back().span.start;
  const auto indentation = [source](size_t line) { return source.find_first_not_of(" \t", line) - line; };
  const size_t item_indentation = indentation(source.rfind('\n', start.lexer.token.start) + 1);
  for (size_t line = source.find('\n', error); line++ != std::string_view::npos;
       line = source.find('\n', line)) {
    const size_t first = source.find_first_not_of(" \t", line);
    if (first == std::string_view::npos) break;
    const bool closes_list = source[first] == '}' && first - line < item_indentation && close != Tok::End;
    const bool continues_item =
        std::string_view("})]>.,?:*`\r\n").find(source[first]) != std::string_view::npos;
    if (first - line > item_indentation || (continues_item && !closes_list)) continue;
    rewind(start);
    const auto offset = static_cast<uint32_t>(line - 1);
    lexer_.restore({{.start = offset, .end = offset}, offset, start.lexer.comments});
    return next();
  }
  if (close != Tok::End) return;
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

}  // namespace silt::syntax
