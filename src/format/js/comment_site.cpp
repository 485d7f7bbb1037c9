#include "format/js/comment_site.h"

#include "format/js/parentheses.h"

namespace silt::js {

namespace {

// Whether the token after `node` must be on its last line, as in `a++`, `a!`, `a as B`, `A[]` and `A extends
// B`.
bool precedes_same_line_token(Node node, Node parent) {
  if (parent.is<UpdateExpression, TSNonNullExpression, Cast>()) return left_operand(parent) == node;
  if (parent.is<TSIndexedAccessType>()) return parent.as<TSIndexedAccessType>().object() == node;
  if (parent.is<TSConditionalType>()) return parent.as<TSConditionalType>().check_type() == node;
  return parent.is<TSArrayType>();
}

// Whether the text of `parent` is printed with that of `node` at its end, as in `a as B` and `A | B`.
bool ends_parent(const CommentSite& site, Node node, Node parent) {
  const bool is_last = parent.is<Composite>() ? parent.as<Composite>().types().back() == node
                                              : parent.is<Cast, TSTypeOperator, UpdateExpression>();
  return is_last && !needs_parentheses(site.context, site.options, parent);
}

// (A | B /* c */)[] and (a?.b /* c */)! keep their comments inside their parentheses.
bool encloses_comments(const CommentSite& site, Node node) {
  const bool is_union = node.is<TSUnionType>() && !hugs_union(site.context, node);
  return (is_union || ends_typed_chain(site.context, node)) &&
         needs_parentheses(site.context, site.options, node);
}

// The nearest node from `owner` outwards after which a line may end.
Node before_line_break(const CommentSite& site, Node owner) {
  for (Node node = owner;; node = site.context.parent(node)) {
    const Node parent = site.context.parent(node);
    if (encloses_comments(site, node)) return owner;
    if (precedes_same_line_token(node, parent)) {
      owner = parent;
    } else if (!ends_parent(site, node, parent)) {
      return owner;
    }
  }
}

bool give(AttachedComment& comment, Node owner, uint8_t role) {
  comment.owner = owner;
  comment.bits |= role;
  return true;
}

}  // namespace

uint32_t Gap::next_token(uint32_t offset) {
  if (next_token_ < offset) next_token_ = context_.trivia().next_token(offset);
  return next_token_;
}

uint32_t Gap::find_token(uint32_t offset, std::string_view wanted) {
  if (last_search_.offset != offset || last_search_.wanted != wanted)
    last_search_ = {offset, wanted, context_.find_token(offset, wanted)};
  return last_search_.found;
}

uint32_t Gap::end_of_line(Node before) {
  if (!end_of_line_) {
    const uint32_t start = context_.end_of(before);
    const std::string_view text = context_.trivia().slice(start, std::min(end_, context_.trivia().size()));
    end_of_line_ = start + static_cast<uint32_t>(std::min(text.find('\n'), text.size()));
  }
  return *end_of_line_;
}

bool CommentSite::lead(Node owner) const { return give(comment, owner, kLeading); }

// (count /* one⏎two */)++ would not parse without its parentheses, so there the comment goes after the `++`.
bool CommentSite::trail(Node owner) const {
  const bool breaks_line = !is_one_line() && !context.trivia().starts_line(start());
  return give(comment, breaks_line ? before_line_break(*this, owner) : owner, kTrailing);
}

bool CommentSite::dangle(Node owner, Slot slot) const {
  comment.slot = slot;
  return give(comment, owner, kDangling);
}

bool CommentSite::open_block(Node block) const {
  const NodeList items = block.is<Block>() ? block.as<Block>().body() : block.as<Members>().members();
  for (const Node item : items) {
    const bool is_directive = item.is<ExpressionStatement>() && item.as<ExpressionStatement>().is_directive();
    if (!item.is<EmptyStatement>() && (!is_directive || context.is_typescript())) return lead(item);
  }
  return dangle(block);
}

// Prettier's trees have no node in these places, or one that takes no comments.
bool is_transparent(const Context& context, Node node, Node holder) {
  if (node.is<EmptyStatement>()) return holder.is<Program, Block, SwitchCase>();
  if (node.is<TemplateElement, JSXText, Hole>()) return true;
  if (node.is<TSTypeAnnotation>()) return holder.is<TSPropertySignature>();
  // a && (b && c) is printed as one run.
  if (node.is<LogicalExpression>() && holder.is<LogicalExpression>())
    return holder.as<Binary>().right() == node && holder.as<Binary>().op() == node.as<Binary>().op();
  // In f(@a b: C), the decorator and the annotation are neighbours.
  if (holder.is<TSParameterProperty>()) return !node.is<Decorator>() && !has_modifier(holder);
  if (node.span().size() == 0) return !node.is<JSXEmptyExpression>();
  const auto function = node.try_as<FunctionExpression>();
  if (!function) {
    const auto cast = holder.try_as<TSAsExpression>();
    return cast && cast.type() == node && node.source() == "const";
  }
  // The part of a method from its `(` on.
  if (holder.is<MethodDefinition, TSMethodSignature>() && holder.as<Member>().value() == node) {
    return !context.is_typescript() || !function.body() ||
           (function.params().empty() && !function.return_type() && !function.type_parameters());
  }
  const auto property = holder.try_as<Property>();
  return property && property.role() != MemberRole::Value && property.value() == node &&
         !context.is_typescript();
}

}  // namespace silt::js
