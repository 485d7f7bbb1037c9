#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "format/core/composer.h"
#include "format/js/context.h"
#include "format/js/doc_maker.h"
#include "format/js/json_dialects.h"
#include "format/js/parentheses.h"
#include "format/js/queries.h"

namespace silt::js {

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
  // For a part of a conditional: whether the whole chain has JSX, or with experimental ternaries stands in
  // it.
  bool in_jsx_chain = false;

  bool hugged() const { return hug >= Hug::First; }
};

// A member access, call or `!` of a chain; see member_chain.cpp.
struct ChainLink {
  NodeId node;
  Doc doc;
  bool starts_group;
  bool blank_line_after;
};

struct Printer;
// fragments/parentheses.cpp
bool needs_parentheses_in_fragment(const Printer& p, Node node);

// What the functions that print a JavaScript or TypeScript tree share. Each construct has a file of such
// functions; print.h is the way in.
struct Printer final : DocMaker, doc::Expander {
  // How soon documents are built. The output is the same, and tests compare them.
  enum class Pace : uint8_t {
    Eager,    // all at once, as a guest's must be
    Drafted,  // each statement when the engine reaches it, and a short piece only if it does not fit
    Direct,   // and only where a DirectWriter gives up
  };

  // Gets ready to print `tree` into the composer's builder. Both, and `job`, must outlive the documents.
  void open(format::Composer& file_composer, const Tree& tree, const format::Job& job, Pace pace,
            KnownParents parents = {});
  // Gets ready to expand statements of the file that `owner` is printing, on another thread.
  void join_file(format::Composer& own_composer, Printer& owner);
  Doc expand(uint32_t token, uint32_t index) override;
  // To be asked once the document is printed.
  std::optional<Span> unprinted_comment();

  Node parent(Node node) const { return context.parent(node); }
  const Trivia& trivia() const { return context.trivia(); }
  bool has_comment(Node node) const { return context.has_comment(node); }
  bool has_comment(Node node, uint8_t bits) const { return context.has_comment(node, bits); }
  bool in_fragment() const { return format::is_piece_of_script(setting.fragment); }
  bool needs_parentheses(Node node) const {
    return in_fragment() ? needs_parentheses_in_fragment(*this, node)
                         : js::needs_parentheses(context, options, node);
  }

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
  Doc operator_text(Operator op) { return word(spelling(op)); }
  // Indents the lines of a document by so many columns, wherever it stands.
  Doc indent_to(uint32_t columns, Doc contents);
  // For lists that take a trailing comma from ES5 on, and for arguments and parameters.
  Doc es5_comma() const { return es5_comma_; }
  Doc call_comma() const { return call_comma_; }
  Doc bracket_line() const { return options.bracket_spacing ? kLine : kSoftLine; }
  Doc boundary_in(Node node) const {
    return context.marked(node, kHoldsSuffix) ? doc::kLineSuffixBoundary : kEmpty;
  }
  // The statements or members of `holder`, with a hard line between them.
  Doc items_of(Node holder, uint32_t count);

  // The same for the whole tree.
  format::Composer* composer = nullptr;
  Context context;
  FormatOptions options;
  format::Setting setting;
  bool may_hold_jsx = false;
  uint32_t longest_draft = 0;
  Doc semicolon;
  // For finding the cursor, marks are put before the first of these nodes and after the second.
  std::array<NodeId, 2> marked;

  // For the statement or member that is being built.
  NodeId item;
  // The line suffix boundary, or nothing where no comment could be waiting.
  Doc boundary;
  // Set when a function that is asked to hug has a forced break in its signature.
  bool hug_failed = false;
  bool in_test_table = false;
  // How many nodes DirectWriters have begun and not finished.
  uint32_t direct_depth = 0;

  // Memory that rules reuse.
  // What the functions that are about to be hugged were built from; see print_shared.
  struct Shared {
    NodeId node;
    Doc doc;
  };
  FlatArray<Shared> shared;
  size_t last_recalled = 0;
  FlatArray<ChainLink> links;
  FlatArray<NodeId> spine;
  std::string scratch;
  // For substitutions of templates, which nest.
  std::vector<doc::Printer> inner_printers;
  size_t inner_depth = 0;

 private:
  void start(format::Composer& file_composer);
  bool write_directly(Node holder, uint32_t index);

  Pace pace_ = Pace::Eager;
  Doc es5_comma_;
  Doc call_comma_;
};

}  // namespace silt::js
