#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/stack.h"
#include "silt/factory.h"
#include "silt/parse.h"
#include "syntax/lexer/lexer.h"
#include "syntax/parser/parents.h"

namespace silt::syntax {

// How deeply statements, expressions, patterns and types may nest. Flat chains do not count.
inline constexpr uint32_t kMaxNesting = 10'000;

// See FormatParser for what formatting changes.
enum class Purpose : uint8_t { Analysis, Formatting };

// What a whole text is.
enum class Goal : uint8_t { Statements, Expression };

// Memory that the grammar reuses from file to file.
struct GrammarScratch {
  FlatArray<NodeId> items;                            // of the lists that are being read, innermost last
  FlatArray<uint32_t> starts;                         // of the links of the flat chains that are being read
  FlatArray<uint64_t> dead_ends;                      // a bit for each offset and Guess that failed there
  std::unordered_map<uint64_t, uint32_t> known_ends;  // see skim()
  Parents parents;                                    // filled only for formatting
};

// One recursive descent over one file. The methods are spread over this folder's files by topic.
//
// After an error every token is Tok::End, so each rule returns at once, with nodes that are then thrown away.
// Rules that need no parse to be checked, such as where `break` may stand, are left to the semantic layer.
class Grammar {
 public:
  // `options.source_type` must be Script or Module.
  Grammar(const ParseOptions& options, Purpose purpose, GrammarScratch& scratch, Tree& tree,
          std::vector<Diagnostic>& errors);

  // Sets the tree's root. Without `recover`, an error leaves the program empty.
  void parse_program(Goal goal);

 private:
  // What an expression may hold where it stands.
  struct Limits {
    bool no_in = false;         // in the head of a `for`
    bool before_colon = false;  // between `?` and `:`, where a return type is in doubt
  };
  // An assignment with its limits, or a type.
  struct Skimmed {
    Limits limits;
    bool is_type = false;
    bool no_conditional = false;
  };
  enum class Suffixes : uint8_t { All, NoCalls, Decorator };
  enum class Guess : uint8_t { Arrow, TypeArguments };
  struct FunctionContext {
    bool may_await = false;
    bool may_yield = false;
    bool is_inside = true;  // false at the top level
  };
  // What came before a declaration's keyword.
  struct Prefix {
    uint32_t start = 0;
    size_t decorators = 0;  // where they start in `items`
    bool is_declare = false;
    bool is_default_export = false;
  };
  struct Checkpoint {
    Lexer::State lexer;
    uint32_t nodes;
    uint32_t extras;
    size_t items;
  };
  struct Key {
    NodeId node;
    bool computed = false;
  };
  // Those that are not fields of the member itself.
  struct Modifiers {
    bool is_accessor = false;
    bool is_async = false;  // only if it is misplaced, before another modifier
  };
  struct MethodHead {
    MemberRole role = MemberRole::Value;
    bool is_async = false;
    bool is_generator = false;
  };

  // Tokens.
  const Token& token() const { return lexer_.token(); }
  Tok kind() const { return token().kind; }
  uint32_t here() const { return token().start; }
  bool at(Tok wanted) const { return kind() == wanted; }
  bool at_on_line(Tok wanted) const { return at(wanted) && !token().on_new_line; }
  bool before_end(Tok close) const { return !at(close) && !at(Tok::End); }
  void next() { lexer_.next(); }
  bool eat(Tok wanted) {
    if (!at(wanted)) return false;
    next();
    return true;
  }
  void expect(Tok wanted) {
    if (!eat(wanted)) [[unlikely]]
      fail_expecting(wanted);
  }
  bool may_end_statement() const {
    return at(Tok::Semicolon) || token().on_new_line || at(Tok::CloseBrace) || at(Tok::End);
  }
  void end_statement() {
    if (!eat(Tok::Semicolon) && !may_end_statement()) fail_expecting(Tok::Semicolon);
  }
  // The kind of the token after this one; Tok::End if it is on a later line.
  Tok peek_on_line() {
    const Token following = lexer_.peek();
    return following.on_new_line ? Tok::End : following.kind;
  }
  Tok peek() { return lexer_.peek().kind; }

  // Nodes.
  Node node(NodeId id) const { return {&storage_, id}; }
  template <class View>
  [[gnu::always_inline]] NodeId create(Span span, const typename View::Fields& fields = {}) {
    return with_children(factory_.create<View>(span, fields), fields);
  }
  template <class Shape>
  NodeId create(Kind node_kind, Span span, const typename Shape::Fields& fields) {
    return with_children(factory_.create<Shape>(node_kind, span, fields), fields);
  }
  template <class Fields>
  [[gnu::always_inline]] NodeId with_children(NodeId parent, const Fields& fields) {
    if (!is_formatting_) return parent;
    if (parent.index >= parents_.size()) [[unlikely]]
      grow_parents();
    adopt(parent, fields, storage_, parents_);
    return parent;
  }
  // A node from `start` to the end of the last token. Braced fields are evaluated in order, before that end.
  template <class View>
  NodeId make(uint32_t start, const typename View::Fields& fields = {}) {
    return create<View>({start, lexer_.previous_end()}, fields);
  }
  template <class Shape>
  NodeId make(Kind node_kind, uint32_t start, const typename Shape::Fields& fields) {
    return create<Shape>(node_kind, {start, lexer_.previous_end()}, fields);
  }
  // A node of this token alone, which has no children.
  template <class View>
  [[gnu::always_inline]] NodeId take(const typename View::Fields& fields = {}) {
    const NodeId id = factory_.create<View>({token().start, token().end}, fields);
    next();
    return id;
  }
  TextRef token_text() const { return Factory::source_text(token().end - token().start); }
  void mark_parenthesized(NodeId id) { storage_.flags[id.index] |= detail::kParenthesizedFlag; }
  size_t open_list() const { return items_.size(); }
  void add(NodeId item) { items_.push_back(item); }
  ListId close_list(size_t mark) {
    const ListId list = factory_.list({items_.data() + mark, items_.size() - mark});
    items_.truncate(mark);
    return list;
  }
  // Items with commas between them and perhaps after the last, and then `close`.
  template <class ParseItem>
  ListId parse_delimited(Tok close, ParseItem parse_item) {
    const size_t mark = open_list();
    while (before_end(close)) {
      add(parse_item());
      if (!eat(Tok::Comma)) break;
    }
    expect(close);
    return close_list(mark);
  }
  // Statements or members up to `close`. In recovery, one that fails is left out.
  template <class ParseItem>
  void parse_items_until(Tok close, ParseItem parse_item) {
    const uint32_t first_item = here();
    while (before_end(close)) {
      if (!options_.recover || guesses_ > 0) [[likely]] {
        add(parse_item());
        continue;
      }
      const Checkpoint start = checkpoint();
      add(parse_item());
      if (failed_) recover(start, first_item, close);
    }
  }

  // Every cycle in the grammar goes through here.
  template <class Rule>
  [[gnu::always_inline]] NodeId nested(Rule rule) {
    const NodeId result = ++depth_ > kMaxNesting || stack_is_low() ? nested_deeply(rule) : rule();
    --depth_;
    return result;
  }
  template <class Rule>
  [[gnu::cold, gnu::noinline]] NodeId nested_deeply(Rule rule) {
    if (depth_ <= kMaxNesting) return on_new_stack(rule);
    fail_too_deep();
    return {};
  }
  // Runs a rule, and undoes it if it fails or returns no node.
  template <class Rule>
  NodeId attempt(Rule rule) {
    if (failed_) return {};
    const Checkpoint start = checkpoint();
    for (bool is_guess = true;; is_guess = false) {
      guesses_ += is_guess ? 1 : 0;
      const NodeId result = rule();
      if (!is_guess) return result;
      --guesses_;
      if (too_deep_) return {};
      const bool must_repeat = guesses_ == 0 && std::exchange(has_skimmed_, false);
      const bool succeeded = result && !failed_;
      if (succeeded && !must_repeat) return result;
      rewind(start);
      if (!succeeded) return {};
    }
  }
  // Like attempt(), but never tries twice where it failed, which would take exponential time.
  template <class Rule>
  NodeId guess(Guess what, Rule rule) {
    const uint32_t start = here();
    if (is_dead_end(what, start)) return {};
    const NodeId result = attempt(rule);
    if (!result && guesses_ > 0) mark_dead_end(what, start);
    return result;
  }
  // Runs a test on the tokens ahead and comes back.
  template <class Test>
  bool looking_at(Test test) {
    bool result = false;
    attempt([&] {
      result = test() && !failed_;
      return NodeId{};
    });
    return result;
  }

  // grammar.cpp
  [[gnu::cold]] NodeId fail(Span span, std::string_view message);
  [[gnu::cold]] NodeId fail(std::string_view message);
  [[gnu::cold]] NodeId fail_expecting(std::string_view what);
  [[gnu::cold]] void fail_expecting(Tok wanted);
  [[gnu::cold]] void fail_too_deep();
  [[gnu::cold]] void grow_parents();
  Checkpoint checkpoint() const;
  void rewind(const Checkpoint& start);
  void recover(const Checkpoint& start, uint32_t first_item, Tok close);
  bool is_dead_end(Guess what, uint32_t offset) const;
  void mark_dead_end(Guess what, uint32_t offset);
  [[gnu::cold]] NodeId skim(Skimmed what);

  // expressions.cpp
  ListId parse_lone_expression();
  NodeId parse_expression() { return parse_expression(Limits{}); }
  NodeId parse_expression(Limits limits);
  NodeId parse_assignment() { return parse_assignment(Limits{}); }
  NodeId parse_assignment(Limits limits);
  [[gnu::noinline]] NodeId parse_long_assignment(Limits limits);
  [[gnu::always_inline]] inline NodeId parse_assignment_here(Limits limits);
  [[gnu::always_inline]] inline NodeId parse_before_conditional(Limits limits, bool& may_be_test);
  NodeId parse_conditional(uint32_t start, NodeId test, Limits limits);
  NodeId parse_yield(Limits limits);
  [[gnu::always_inline]] inline NodeId parse_operand(int min_precedence, Limits limits);
  NodeId parse_operators(uint32_t start, NodeId left, int min_precedence, Limits limits);
  NodeId parse_binary(uint32_t start, NodeId left, int precedence, Limits limits);
  NodeId parse_unary();
  inline NodeId parse_postfix(uint32_t start, NodeId operand);
  NodeId parse_nested_unary();
  bool at_keyword_operator(bool enabled);
  int precedence_here() const;
  bool at_expression_start() const;

  // calls.cpp
  NodeId parse_left_hand_side(Suffixes suffixes = Suffixes::All);
  NodeId parse_suffixes(uint32_t start, NodeId base, Suffixes suffixes);
  NodeId parse_optional_link(uint32_t start, NodeId base);
  NodeId parse_member_name();
  NodeId parse_index();
  ListId parse_arguments();
  NodeId parse_spread_or_assignment();
  NodeId parse_new();
  NodeId parse_import_expression();
  ListId parse_import_arguments();
  NodeId try_type_arguments();
  NodeId split_type_arguments(NodeId& expression);

  // primaries.cpp
  NodeId parse_primary();
  NodeId parse_intrinsic();
  NodeId parse_identifier();
  NodeId parse_name();
  NodeId take_identifier() {
    return take<ast::Identifier>({.name = token_text(), .has_escape = token().escaped});
  }
  NodeId parse_string();
  NodeId parse_parenthesized();
  bool follows_type_cast() const;
  NodeId parse_template(Kind node_kind, bool is_tagged);
  ListId parse_elements(NodeId (Grammar::*parse_element)());
  NodeId parse_property();
  Key parse_key();
  MethodHead parse_method_head();

  // patterns.cpp
  NodeId parse_binding(bool may_be_optional, bool* definite = nullptr);
  NodeId parse_bare_binding();
  NodeId parse_binding_element();
  NodeId parse_binding_property();
  NodeId parse_default(uint32_t start, NodeId target);
  void make_pattern(NodeId id);
  void check_simple_target(NodeId id);
  void check_shorthand_initializers();

  // functions.cpp
  NodeId parse_function(Kind node_kind, const Prefix& prefix);
  NodeId parse_method(MethodHead head, bool needs_body);
  void parse_signature(ast::Function::Fields& function);
  void parse_signature_and_body(ast::Function::Fields& function, bool needs_body);
  NodeId parse_parameter();
  NodeId parse_function_body();
  NodeId try_arrow(Limits limits);
  bool may_be_arrow();
  NodeId parse_arrow_head(ast::Function::Fields& arrow);
  NodeId parse_arrow_body(uint32_t start, ast::Function::Fields arrow, Limits limits);

  // classes.cpp
  void parse_decorators();
  NodeId parse_class(Kind node_kind, const Prefix& prefix);
  ListId parse_heritage(Kind node_kind);
  NodeId parse_class_member();
  Modifiers parse_modifiers(ast::Member::Fields& member);
  bool at_modifier();
  bool at_misplaced_async();
  NodeId parse_static_block();

  // statements.cpp
  ListId parse_statements(Tok close, bool allow_directives);
  NodeId parse_statement();
  NodeId parse_substatement();
  [[gnu::cold]] void refuse_lexical_declaration();
  NodeId parse_statement_here();
  NodeId parse_expression_statement();
  NodeId try_declaration(const Prefix& prefix);
  NodeId parse_decorated();
  NodeId parse_block();
  bool at_variables(bool in_for);
  NodeId parse_variables(const Prefix& prefix, bool in_for);
  NodeId parse_condition();
  NodeId parse_if();
  NodeId parse_for();
  NodeId parse_switch();
  NodeId parse_try();
  NodeId parse_jump(Kind node_kind);
  NodeId parse_exit(Kind node_kind);

  // modules.cpp
  NodeId parse_import();
  bool at_import_modifier();
  NodeId parse_import_equals(uint32_t start, bool type_only);
  NodeId parse_specifier(bool is_import);
  NodeId parse_module_name();
  ListId parse_attributes(AttributesKeyword& keyword);
  NodeId parse_export(const Prefix& prefix);
  NodeId parse_export_default(const Prefix& prefix);
  NodeId parse_export_list(uint32_t start);
  bool at_default_reexport();
  NodeId parse_default_reexport(uint32_t start);

  // jsx.cpp
  NodeId parse_jsx();
  NodeId parse_jsx_element(uint32_t start);
  NodeId parse_jsx_closing(uint32_t start, NodeId name);
  NodeId parse_jsx_identifier();
  NodeId parse_jsx_name(bool allow_members);
  NodeId parse_jsx_attribute();
  NodeId parse_jsx_container(bool allow_spread);
  void expect_unread(Tok wanted);

  // declarations.cpp
  NodeId try_type_declaration(const Prefix& prefix);
  NodeId parse_interface(const Prefix& prefix);
  NodeId parse_type_alias(const Prefix& prefix);
  NodeId parse_enum(const Prefix& prefix);
  NodeId parse_namespace(const Prefix& prefix);
  NodeId parse_type_members(Kind node_kind);
  NodeId parse_type_member();
  void end_type_member();
  bool at_index_signature();
  NodeId parse_index_signature(uint32_t start, const ast::Member::Fields& modifiers);
  NodeId parse_type_parameters();
  NodeId parse_type_parameter();

  // types.cpp
  NodeId parse_annotation() { return is_typescript_ && at(Tok::Colon) ? parse_annotation_here() : NodeId{}; }
  NodeId parse_annotation_here();
  NodeId parse_return_type();
  NodeId parse_type(bool no_conditional = false);
  NodeId parse_long_type(bool no_conditional);
  NodeId parse_conditional_type(bool no_conditional);
  bool at_function_type();
  NodeId parse_function_type();
  NodeId parse_composite_type(Tok separator, uint32_t start, NodeId operand, bool no_conditional);
  NodeId parse_type_operator(bool no_conditional);
  NodeId parse_infer(bool no_conditional);
  NodeId parse_primary_type();
  bool precedes_dot();
  NodeId parse_entity_name();
  NodeId parse_import_type();
  NodeId parse_tuple_element();
  bool at_mapped_type();
  NodeId parse_mapped_type();
  MappedModifier parse_mapped_modifier(Tok modifier);
  NodeId parse_type_arguments_on_line();
  NodeId parse_type_arguments();

  const ParseOptions options_;
  const bool is_typescript_;
  const bool is_formatting_;
  const bool is_loose_typescript_;  // both of those
  detail::TreeStorage& storage_;
  Factory factory_;
  Lexer lexer_;
  FlatArray<NodeId>& items_;
  FlatArray<uint32_t>& starts_;
  FlatArray<uint64_t>& dead_ends_;
  std::unordered_map<uint64_t, uint32_t>& known_ends_;
  Parents& parents_;
  std::vector<Diagnostic>& errors_;

  FunctionContext function_;
  uint32_t depth_ = 0;
  uint32_t guesses_ = 0;  // attempts under way; their errors are not reported
  uint32_t guesses_before_skimming_ = 3;
  uint32_t overflows_ = 0;  // how often nesting has passed the limit
  // One that a guess ran into. It is the cause of the error that follows, wherever that is found.
  std::optional<Diagnostic> conflict_marker_;
  bool failed_ = false;
  bool too_deep_ = false;
  bool has_skimmed_ = false;  // the nodes of the attempts under way have gaps
  bool has_shorthand_initializer_ = false;
};

}  // namespace silt::syntax
