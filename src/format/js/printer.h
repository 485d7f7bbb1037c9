#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "format/js/context.h"
#include "format/js/json_dialects.h"
#include "format/js/parentheses.h"
#include "format/js/queries.h"
#include "silt/doc.h"
#include "silt/format.h"

namespace silt::js {

using doc::Doc;
using doc::GroupId;
using doc::kBreakParent;
using doc::kEmpty;
using doc::kHardLine;
using doc::kLine;
using doc::kLiteralLine;
using doc::kSoftLine;
using doc::Parts;

// How `left = right`, or a property, may break.
enum class Layout : uint8_t {
  None,
  Fluid,               // after the operator, if even the start of the right side does not fit
  BreakAfterOperator,  // after the operator, unless all of the right side fits
  NeverBreak,
  BreakLeft,  // inside the left side first
  Chain,      // a link of `a = b = c = d`
  ChainTail,
  ChainTailArrows,
};

// What a parent asks of a child's layout.
struct Request {
  enum class Hug : uint8_t {
    No,
    Later,  // it will be printed again as First or Last, from the same documents for its children
    First,  // as the first or last argument of a call, starting on the call's line
    Last,
  };

  Hug hug = Hug::No;
  Layout layout = Layout::None;
  bool in_jsx_chain = false;  // for a branch of a conditional: whether there is JSX in the whole chain

  bool hugged() const { return hug >= Hug::First; }
};

// Turns a JavaScript or TypeScript tree into a document. Its methods are spread over one file a construct.
class Printer final : public doc::Builder, public doc::Expander {
 public:
  // The document builds its statements when they are printed, so `tree` and `options` must outlive that.
  Doc print_file(const Tree& tree, const FormatOptions& options, std::string_view path,
                 KnownParents parents = {});
  // Gets ready to expand statements of the file that `owner` is printing, on another thread.
  void join_file(Printer& owner);
  Doc expand(uint32_t token, uint32_t index) override;
  // To be asked once the document is printed.
  std::optional<Span> unprinted_comment();

  // Marks are put around these nodes, for finding the cursor: before the first and after the second.
  void set_marked_nodes(NodeId first, NodeId last) { marked_ = {first, last}; }
  // Indents the lines of a document by so many columns, wherever it stands.
  Doc indent_to(uint32_t columns, Doc contents);
  // The output is the same without drafts, only slower; tests and benchmarks compare the two.
  void use_drafts(bool uses) { uses_drafts_ = uses; }
  // Finds parents and attaches comments; print_file does so too.
  Context& context() { return context_; }

 private:
  // printer.cpp
  void start(const FormatOptions& options);
  Doc print(Node node, Request request = {}) { return node ? print_present(node, request) : kEmpty; }
  Doc print_present(Node node, Request request);
  Doc print_commented(Node node, Request request);
  // With parentheses and decorators, without comments.
  Doc print_wrapped(Node node, Request request = {});
  // Like print, with `end` before the trailing comments.
  Doc print_ended(Node node, Doc end);
  Doc print_bare(Node node, Request request);
  Doc print_ignored(Node node);
  bool prints_own_comments(Node node) const;
  // Like print, but a hugged function takes the document that its earlier printing made.
  Doc print_shared(Node node, Request request, bool is_item = false);
  Doc recall(Node node);
  Doc join(NodeList nodes, Doc separator, bool are_items = false);
  // Text of a node or comment.
  Doc slice(std::string_view piece) {
    const std::string_view all = trivia().slice(0, trivia().size());
    const bool in_source = std::greater_equal<>()(piece.data(), all.data()) &&
                           std::less<>()(piece.data(), all.data() + all.size());
    return in_source ? padded_text(piece) : text(piece);
  }
  // With its line ends as literal lines.
  Doc literal_lines(std::string_view piece);
  // A keyword or operator.
  Doc word(std::string_view spelling);
  template <class Part>
  Doc when(bool condition, const Part& part) {
    return condition ? concat(part) : kEmpty;
  }
  // On its own indented lines if it does not fit.
  Doc soft_block(Doc contents) { return group(indent(kSoftLine, contents), kSoftLine); }
  Doc parenthesized_if_broken(Doc contents) {
    return concat(if_break("("), indent(kSoftLine, contents), kSoftLine, if_break(")"));
  }
  // For lists that take a trailing comma from ES5 on, and for arguments and parameters.
  Doc es5_comma() const { return es5_comma_; }
  Doc call_comma() const { return call_comma_; }
  Doc bracket_line() const { return options_->bracket_spacing ? kLine : kSoftLine; }

  // drafts.cpp
  friend class LineWriter;
  // As the index of an expansion; those of a list's items are lower.
  enum class DraftOf : uint32_t { Node = 1U << 31, Condition, Signature };
  // Like print_ended, for a node whose lines never break with its parent's group.
  Doc print_item(Node node, Doc end = {});
  // These two give nothing where there can be no draft. The node's own comments are left out.
  Doc draft_node(Node node, DraftOf part);
  Doc draft_signature(Function function);
  bool may_draft(Span span) const;
  Doc drafted(Doc line, Node node, DraftOf part);
  Doc elaborate(Node node, DraftOf part);

  // comments.cpp
  Doc print_comment(AttachedComment& comment);
  Doc print_comment_line(AttachedComment& comment);
  // Nothing, unless each line after the first starts with a star.
  Doc starred_lines(std::string_view comment);
  Doc leading_comments(Node node);
  Doc trailing_comments(Node node);
  Doc with_comments(Node node, Doc contents);
  Doc dangling_comments(Node node, Slot slot = Slot::Default);
  // The inside of brackets that hold only comments.
  Doc dangling_in_brackets(Node node, Slot slot = Slot::Default);
  bool has_dangling(Node node, Slot slot) const;

  // statements.cpp
  Doc print_program(Program program);
  Doc print_block(Block block);
  Doc statement_list(Node holder, NodeList statements);
  Doc statement_item(NodeList statements, uint32_t index);
  Doc print_expression_statement(ExpressionStatement statement);
  bool needs_leading_semicolon(Node statement) const;
  Doc leading_semicolon(Node statement);
  // The JSDoc cast that the statement's leading semicolon has to go before, if there is one.
  const AttachedComment* cast_after_semicolon(Node statement);
  Doc print_variables(VariableDeclaration declaration);
  Doc print_clause(Node body);
  Doc print_condition(Node test);
  Doc condition_in_full(Node test);
  Doc print_if(IfStatement statement);
  Doc print_before_else(IfStatement statement);
  Doc print_for(ForStatement loop);
  Doc print_for_each(ForEach loop);
  Doc print_do_while(DoWhileStatement loop);
  Doc print_switch(SwitchStatement statement);
  Doc print_case(SwitchCase clause);
  Doc print_try(TryStatement statement);
  Doc print_catch(CatchClause clause);
  Doc print_labeled(LabeledStatement statement);
  Doc print_exit(Exit statement);
  // The operand of `return`, `throw` or `yield`, which must start on the keyword's line.
  Doc print_restricted_operand(Node operand);

  // modules.cpp
  Doc print_import(ImportDeclaration declaration);
  Doc print_export_named(ExportNamedDeclaration declaration);
  Doc print_export_default(ExportDefaultDeclaration declaration);
  Doc print_export_all(ExportAllDeclaration declaration);
  Doc export_keyword(Node declaration, Node exported);
  Doc print_specifiers(NodeList specifiers);
  Doc print_specifier(Node first, Node second, bool type_only);
  Doc print_attributes(Node declaration, Node source, AttributesKeyword keyword, NodeList attributes);

  // functions.cpp
  Doc print_function(Function function, Request request);
  Doc print_method_value(Function function);
  Doc print_signature(Function function);
  Doc print_parameters(Function function, Request request, bool with_type_parameters);
  Doc print_return_type(Function function, Request request = {});
  Doc group_signature(Function function, Doc parameters, Doc return_type);
  Doc print_parameter_property(TSParameterProperty parameter);
  bool hugs_only_parameter(Node function) const;
  bool groups_parameters(Function function, Doc return_type) const;

  // arrows.cpp
  Doc print_arrow(Function arrow, Request request);
  Doc arrow_signature(Function arrow, Request request);
  Doc arrow_body(Function last, Doc body, bool same_line, Request request);
  bool omits_arrow_parentheses(Function arrow) const;
  bool body_stays_on_line(Node body) const;

  // calls.cpp
  Doc print_call(Call call);
  Doc print_import_call(Node call, Doc keyword);
  Doc print_member(MemberExpression member);
  Doc print_lookup(MemberExpression member);
  Doc print_call_tail(Call call, Doc boundary);
  bool keeps_arguments_flat(Node call) const;
  bool is_flat_test_call(Node call, Node outer = {}) const;
  Doc flat_arguments(NodeList arguments);

  // arguments.cpp
  Doc print_arguments(Node call);
  Doc hug_first_argument(NodeList arguments, Parts& printed, Doc comma);
  Doc hug_last_argument(NodeList arguments, Parts& printed, Doc comma);
  Doc arguments_broken_out(const Parts& printed, Doc comma);
  bool can_hug_first(NodeList arguments) const;
  bool can_hug_last(NodeList arguments) const;
  bool is_huggable(Node argument, bool in_arrow_chain = false) const;
  bool is_hook_with_dependencies(NodeList arguments) const;
  bool is_long_curried_call(Node call) const;

  // member_chain.cpp
  friend class MemberChain;
  struct Link {
    NodeId node;
    Doc doc;
    bool starts_group;
    bool blank_line_after;
  };
  Doc print_member_chain(Call call);

  // assignments.cpp
  Doc print_assignment(Node node, Doc left, Doc op, Node right);
  Doc arrange_assignment(Layout layout, Doc left, Doc op, Doc right);
  Layout choose_layout(Node node, Doc left, Node right, Doc& printed_right);
  bool breaks_after_operator(Node right, bool short_key, Doc& printed_right);
  bool breaks_left_first(Node node, Doc left) const;
  bool is_poorly_breakable_chain(Node node) const;
  bool is_short_argument(Node argument) const;

  // operators.cpp
  Doc print_binary(Binary node);
  void add_operands(Parts& parts, Binary node, bool in_parentheses);
  void add_right_operand(Parts& parts, Binary link, bool in_parentheses);
  void add_operand(Parts& parts, Binary link, Node operand, bool alone);
  Doc print_unary(Unary node);
  Doc print_await(AwaitExpression node);
  Doc print_sequence(SequenceExpression node);
  Doc print_cast(Cast node);
  Doc print_type_assertion(TSTypeAssertion node);
  Doc print_parenthesized(ParenthesizedExpression node);
  Doc operator_text(Operator op) { return word(spelling(op)); }

  // ternaries.cpp and curious_ternaries.cpp
  friend class CuriousTernary;
  Doc print_ternary(Node node, Request request);
  Doc print_curious_ternary(Node node, Request request);
  bool chain_has_jsx(Node node);
  Doc print_ternary_test(Node node);
  bool ternary_starts_chain_value(Node node) const;
  bool has_multiline_block_comment(Node node) const;

  // objects.cpp
  Doc print_object(Node node, NodeList members);
  Doc type_member_separator(Node member, Node next);
  bool object_must_break(Node node, NodeList members) const;
  bool shares_parent_group(Node node, bool broken) const;
  Doc print_property(Property property);
  Doc print_key(Node member, Node key, bool computed);
  bool keys_need_quotes(Node holder);
  bool can_unquote(Node member, Node key) const;

  // arrays.cpp
  Doc print_array(Node node, NodeList elements);
  Doc array_items(NodeList elements);
  Doc fill_numbers(NodeList elements, Doc comma);
  bool is_number_list(Node node) const;
  bool blank_line_after_element(Node element) const;

  // classes.cpp
  Doc print_class(Class node);
  Doc print_interface(TSInterfaceDeclaration node);
  Doc class_name(Node name, Node type_parameters);
  Doc heritage_list(Doc keyword, NodeList types, bool several, bool grouped);
  Doc print_class_body(Members body);
  Doc class_member_item(Members body, uint32_t index);
  // Without semicolons, whether a member needs one all the same.
  bool runs_into_next_member(Node member, Node next) const;
  Doc print_class_member(Member member);
  Doc member_modifiers(Member member);
  Doc method_head(MemberRole role, Function function);
  Doc member_decorators(NodeList decorators);
  Doc with_decorators(Node node, NodeList decorators, Doc contents, bool parenthesized);
  bool decorators_end_line(NodeList decorators) const;

  // literals.cpp
  Doc print_string(std::string_view raw);
  Doc print_directive(std::string_view raw);
  Doc print_number(std::string_view raw);
  Doc print_lowercase(std::string_view raw);
  Doc print_regex(std::string_view raw);

  // templates.cpp
  Doc print_template(Template node);
  Doc print_substitution(Template node, uint32_t index, uint32_t indentation);
  Doc print_tagged_template(TaggedTemplateExpression node);
  Doc print_test_table(Template node);
  // The document as one line, unless it has forced breaks. Valid until the next call.
  std::string_view render_unlimited(Doc contents);
  bool is_template_on_own_line(Node node) const;

  // jsx.cpp and jsx_children.cpp
  friend class JsxChildren;
  Doc print_jsx(JSXTree element);
  Doc print_jsx_contents(JSXTree element);
  Doc print_jsx_opening(JSXOpeningElement opening);
  Doc print_jsx_closing(JSXClosingElement closing);
  Doc print_jsx_fragment_tag(Node tag);
  Doc print_jsx_attribute(JSXAttribute attribute);
  Doc print_jsx_container(JSXExpressionContainer container);
  Doc print_jsx_empty(Node node);
  Doc print_jsx_spread(Node argument);

  // types.cpp
  Doc print_typescript(Node node, Request request);
  // `: T`, or nothing.
  Doc print_annotation(Node annotation);
  Doc print_union(Composite node, Request request);
  Doc print_intersection(Composite node);
  Doc print_type_list(TypeList list);
  // Whether it is the `<T>` of an arrow function, in a file that may hold JSX.
  bool could_pass_for_jsx(TypeList list) const;
  Doc print_type_parameter(TSTypeParameter parameter);
  Doc print_mapped_type(TSMappedType node);
  Doc print_index_signature(TSIndexSignature node);
  Doc print_namespace(TSModuleDeclaration node);
  bool hugs_union(Node node) const;
  // Whether a union's comments stand outside the parentheses that it has, at least when it is broken.
  bool keeps_comments_outside(Node node) const;
  bool hugs_type(Node node) const;

  Node parent(Node node) const { return context_.parent(node); }
  const Trivia& trivia() const { return context_.trivia(); }
  bool has_comment(Node node) const { return context_.has_comment(node); }
  bool has_comment(Node node, uint8_t bits) const { return context_.has_comment(node, bits); }
  bool needs_parentheses(Node node) const { return js::needs_parentheses(context_, *options_, node); }

  Context context_;
  const FormatOptions* options_ = nullptr;
  bool may_hold_jsx_ = false;
  bool uses_drafts_ = true;
  uint32_t longest_draft_ = 0;
  Doc semicolon_;
  Doc es5_comma_;
  Doc call_comma_;
  // The line suffix boundary, or nothing in a statement where no comment could be waiting.
  Doc boundary_;
  NodeId item_;  // the statement or member that is being expanded

  std::array<NodeId, 2> marked_;
  // Set when a function that is asked to hug has a forced break in its signature.
  bool hug_failed_ = false;
  bool in_test_table_ = false;
  // The member access that was printed last, and the outermost one of its path.
  NodeId path_end_;
  NodeId path_whole_;
  // What the functions that are about to be hugged were built from; see print_shared.
  struct Shared {
    NodeId node;
    Doc doc;
  };
  FlatArray<Shared> shared_;
  size_t last_recalled_ = 0;
  FlatArray<Link> links_;
  FlatArray<NodeId> spine_;
  std::string scratch_;
  // For substitutions of templates, which nest.
  std::vector<doc::Printer> inner_printers_;
  size_t inner_depth_ = 0;
};

}  // namespace silt::js
