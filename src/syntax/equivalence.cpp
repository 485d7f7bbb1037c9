#include "syntax/equivalence.h"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/text.h"
#include "base/unicode.h"
#include "silt/ast.h"
#include "syntax/cooked.h"
#include "syntax/queries.h"

namespace silt {

namespace {

constexpr std::string_view kBlanks = " \t\r\n";

// Reads any node's fields by their position.
struct AnyNode : Node {
  explicit AnyNode(Node node) : Node(node) {}

  detail::Layout layout() const { return detail::kLayouts[static_cast<uint8_t>(kind())]; }
  uint16_t own_flags() const { return flags() & ~detail::kParenthesizedFlag; }
  Node child(unsigned slot) const { return child_at(word(slot, layout().words)); }
  NodeList list(unsigned slot) const { return list_at(word(slot, layout().words)); }
  std::string_view text(unsigned slot) const { return text_at(word(slot, layout().words)); }
};

// Jest reads the names between the bars of a table's heading, and nothing of the text between its cells.
std::string table_text(std::string_view text) {
  std::string out(text);
  std::erase_if(out, [](char c) { return kBlanks.find(c) != std::string_view::npos; });
  return out.find_first_not_of('|') == std::string::npos ? "" : out;
}

Node without_parentheses(Node node) {
  while (node.is<ast::ParenthesizedExpression>()) node = node.as<ast::ParenthesizedExpression>().expression();
  return node;
}

// JSON has no `+1`.
Node without_plus(Node node) {
  const auto sign = node.try_as<ast::UnaryExpression>();
  return sign && sign.op() == Operator::Plus && sign.argument().is<ast::NumericLiteral>() ? sign.argument()
                                                                                          : node;
}

// Where a node stands, as far as that changes how it is compared.
enum class Place : uint8_t { Anywhere, Key, Directive, Attribute, Table };

Place place_of_child(Node parent, Node child, Place parent_place) {
  switch (parent.kind()) {
    case Kind::Property: {
      const auto property = parent.as<ast::Property>();
      return child == property.key() && !property.computed() ? Place::Key : Place::Anywhere;
    }
    case Kind::TSEnumMember: {
      const auto member = parent.as<ast::TSEnumMember>();
      return child == member.key() && !member.computed() ? Place::Key : Place::Anywhere;
    }
    case Kind::ImportAttribute:
      return child == parent.as<ast::ImportAttribute>().key() ? Place::Key : Place::Anywhere;
    case Kind::ExpressionStatement:
      return parent.as<ast::ExpressionStatement>().is_directive() ? Place::Directive : Place::Anywhere;
    case Kind::JSXAttribute: return Place::Attribute;
    case Kind::TemplateLiteral: return parent_place == Place::Table ? Place::Table : Place::Anywhere;
    case Kind::TaggedTemplateExpression: {
      const auto tag = parent.as<ast::TaggedTemplateExpression>().tag().try_as<ast::MemberExpression>();
      const bool is_table = tag && tag.property().is<ast::Identifier>() &&
                            tag.property().as<ast::Identifier>().name() == "each";
      return is_table ? Place::Table : Place::Anywhere;
    }
    default: {
      const auto member = parent.try_as<ast::Member>();
      return member && child == member.key() && !member.computed() ? Place::Key : Place::Anywhere;
    }
  }
}

// The property that a key names, if it could be written another way.
std::optional<std::string> key_name(Node key) {
  if (key.is<ast::Identifier, ast::StringLiteral>()) return cooked_name(key);
  if (!key.is<ast::NumericLiteral>()) return std::nullopt;
  return number_text(cooked_number(key.as<ast::Literal>().raw()));
}

// A spelling that all equivalent literals share.
std::string canonical_text(Node node, std::string_view raw, Place place) {
  switch (node.kind()) {
    case Kind::Identifier:
    case Kind::PrivateIdentifier: return cooked_name(node);
    case Kind::StringLiteral:
      if (place == Place::Directive) return with_line_feeds(unquoted(raw));
      return place == Place::Attribute ? cooked_jsx_text(with_line_feeds(unquoted(raw))) : cooked_name(node);
    case Kind::NumericLiteral: return std::to_string(std::bit_cast<uint64_t>(cooked_number(raw)));
    case Kind::BigIntLiteral: {
      std::string lower(raw);
      make_lowercase(lower);
      return lower;
    }
    case Kind::RegExpLiteral: {
      std::string sorted(raw);
      std::sort(sorted.begin() + static_cast<std::ptrdiff_t>(raw.rfind('/') + 1), sorted.end());
      return sorted;
    }
    case Kind::TemplateElement: return place == Place::Table ? table_text(raw) : with_line_feeds(raw);
    default: return std::string(raw);
  }
}

bool same_flags(AnyNode a, AnyNode b) {
  // Whether a file parses as a module, or `!` stands inside a chain's parentheses, changes nothing.
  if (a.is<ast::Program, ast::TSNonNullExpression, ast::PrivateIdentifier>()) return true;
  if (a.is<ast::Identifier>())
    return a.as<ast::Identifier>().optional() == b.as<ast::Identifier>().optional();
  if (const auto import = a.try_as<ast::ImportDeclaration>(); import && !import.specifiers().empty()) {
    auto fields = import.fields();
    fields.has_braces = b.as<ast::ImportDeclaration>().has_braces();
    return detail::pack(fields).flags == b.own_flags();
  }
  return a.own_flags() == b.own_flags();
}

// The children of a JSX element as they are rendered: `texts[i]` stands before `nodes[i]`.
struct JsxContent {
  std::vector<std::string> texts = {""};
  std::vector<Node> nodes;

  explicit JsxContent(NodeList children) {
    for (const Node child : children) {
      const auto container = child.try_as<ast::JSXExpressionContainer>();
      const auto literal = (container ? container.expression() : child).try_as<ast::StringLiteral>();
      if (child.is<ast::JSXText>()) {
        add_text(child.as<ast::JSXText>().raw());
      } else if (literal && cooked_name(literal) == " ") {
        add_space();
      } else {
        nodes.push_back(child);
        texts.emplace_back();
      }
    }
  }

 private:
  void add_space() {
    if (!texts.back().ends_with(' ')) texts.back() += ' ';
  }
  // White space is one space, except that at either end it is nothing if it holds a line break.
  void add_text(std::string_view raw) {
    for (size_t at = 0; at < raw.size();) {
      const size_t word = std::min(raw.find_first_not_of(kBlanks, at), raw.size());
      const bool breaks_line = raw.substr(at, word - at).find_first_of("\r\n") != std::string_view::npos;
      if (word > at && !(breaks_line && (at == 0 || word == raw.size()))) add_space();
      at = std::min(raw.find_first_of(kBlanks, word), raw.size());
      texts.back() += raw.substr(word, at - word);
    }
  }
};

// The operands of a run of one associative operator, however it is grouped.
std::vector<Node> operands_of(Node run) {
  std::vector<Node> operands;
  std::vector<Node> pending = {run};
  while (!pending.empty()) {
    const Node node = without_parentheses(pending.back());
    pending.pop_back();
    if (node.kind() != run.kind() || AnyNode(node).own_flags() != AnyNode(run).own_flags()) {
      operands.push_back(node);
      continue;
    }
    const auto first = static_cast<std::ptrdiff_t>(pending.size());
    node.for_each_child([&](Node child) { pending.push_back(child); });
    std::reverse(pending.begin() + first, pending.end());
  }
  return operands;
}

class TreeComparison {
 public:
  struct Pair {
    Node before;
    Node after;
    Place place = Place::Anywhere;
  };

  explicit TreeComparison(TemplateComparison is_same_template = {})
      : is_same_template_(std::move(is_same_template)) {}

  // The first pair that differs, in source order. One of its nodes may be absent.
  std::optional<Pair> run(Node before, Node after) {
    pending_.push_back({before, after});
    while (!pending_.empty()) {
      Pair pair = pending_.back();
      pending_.pop_back();
      pair.before = without_plus(without_parentheses(pair.before));
      pair.after = without_plus(without_parentheses(pair.after));
      const auto first = static_cast<std::ptrdiff_t>(pending_.size());
      if (!match(AnyNode(pair.before), AnyNode(pair.after), pair.place)) return pair;
      std::reverse(pending_.begin() + first, pending_.end());
      if (pair.before) last_match_ = pair.before.span();
    }
    return std::nullopt;
  }

  Span last_match() const { return last_match_; }

 private:
  // Compares the nodes themselves, and queues their children.
  bool match(AnyNode a, AnyNode b, Place place) {
    if (place == Place::Key && a.kind() != b.kind()) {
      const std::optional<std::string> name = key_name(a);
      return name && name == key_name(b);
    }
    if (a.kind() != b.kind() || !same_flags(a, b)) return false;
    if (a.is<ast::LogicalExpression, ast::SequenceExpression, ast::Composite>()) {
      queue_all(operands_of(a), operands_of(b), a, place);
      return true;
    }
    if (a.is<ast::TemplateLiteral>() && match_embedded(a.as<ast::Template>(), b.as<ast::Template>()))
      return true;
    const detail::Layout layout = a.layout();
    for (unsigned slot = 0; slot < layout.words; ++slot) {
      if ((layout.children >> slot & 1U) != 0) {
        queue(a.child(slot), b.child(slot), a, place);
      } else if ((layout.lists >> slot & 1U) == 0) {
        const std::string_view x = a.text(slot);
        const std::string_view y = b.text(slot);
        if (x != y && canonical_text(a, x, place) != canonical_text(b, y, place)) return false;
      } else if (a.is<ast::JSXTree>()) {
        const JsxContent x(a.list(slot));
        const JsxContent y(b.list(slot));
        if (x.texts != y.texts) return false;
        queue_all(x.nodes, y.nodes, a, place);
      } else {
        queue_all(a.list(slot), b.list(slot), a, place);
      }
    }
    return true;
  }

  // If the texts differ but mean the same, queues the substitutions.
  bool match_embedded(ast::Template a, ast::Template b) {
    const NodeList before = a.parts();
    const NodeList after = b.parts();
    if (!is_same_template_ || before.size() != after.size()) return false;
    bool is_changed = false;
    for (uint32_t i = 0; i < before.size(); i += 2) {
      is_changed |= before[i].as<ast::TemplateElement>().raw() != after[i].as<ast::TemplateElement>().raw();
    }
    if (!is_changed || !is_same_template_(a, b)) return false;
    for (uint32_t i = 1; i < before.size(); i += 2) pending_.push_back({before[i], after[i]});
    return true;
  }

  void queue(Node a, Node b, Node parent, Place parent_place) {
    if (a || b) pending_.push_back({a, b, place_of_child(parent, a, parent_place)});
  }

  template <class Nodes>
  void queue_all(const Nodes& before, const Nodes& after, AnyNode parent, Place parent_place) {
    const auto next = [&](auto& at, auto end) {
      while (at != end && (*at).kind() == Kind::EmptyStatement) ++at;
      return at != end ? *at++ : parent.try_as<ast::Hole>();  // absent, as a hole has no list
    };
    auto a = before.begin();
    auto b = after.begin();
    while (a != before.end() || b != after.end()) {
      const Node x = next(a, before.end());
      queue(x, next(b, after.end()), parent, parent_place);
    }
  }

  TemplateComparison is_same_template_;
  std::vector<Pair> pending_;
  Span last_match_;
};

// Without the white space at the ends of its lines.
std::string canonical_comment(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(
        std::min(text.size(), line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1)));
    out.append(trim(line)).push_back('\n');
  }
  return out;
}

std::string_view text_of(const Tree& tree, const Comment& comment) {
  return tree.source().substr(comment.span.start, comment.span.size());
}

std::optional<Diagnostic> find_comment_difference(const Tree& before, const Tree& after) {
  // Most comments come out unchanged and in order; the others are matched up by their text.
  std::vector<Comment> changed;
  std::unordered_map<std::string, size_t> unmatched;
  for (size_t i = 0; i < std::max(before.comments().size(), after.comments().size()); ++i) {
    const bool in_before = i < before.comments().size();
    const bool in_after = i < after.comments().size();
    if (in_before && in_after && text_of(before, before.comments()[i]) == text_of(after, after.comments()[i]))
      continue;
    if (in_before) changed.push_back(before.comments()[i]);
    if (in_after) ++unmatched[canonical_comment(text_of(after, after.comments()[i]))];
  }
  for (const Comment& comment : changed) {
    if (unmatched[canonical_comment(text_of(before, comment))]-- == 0) {
      return Diagnostic{comment.span, "This comment would be lost or changed."};
    }
  }
  for (const auto& [text, count] : unmatched) {
    if (count > 0) return Diagnostic{{}, "A comment would be added: " + text.substr(0, text.find('\n'))};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Diagnostic> find_difference(const Tree& before, const Tree& after,
                                          const TemplateComparison& is_same_template) {
  TreeComparison comparison(is_same_template);
  const std::optional<TreeComparison::Pair> pair = comparison.run(before.root(), after.root());
  if (!pair) return find_comment_difference(before, after);
  const std::string was(kind_name(pair->before.kind()));
  const std::string becomes(kind_name(pair->after.kind()));
  if (!pair->before)
    return Diagnostic{comparison.last_match(), "A " + becomes + " would be added after this."};
  const std::string fate = !pair->after ? "be lost" : was == becomes ? "change" : "become a " + becomes;
  return Diagnostic{pair->before.span(), "This " + was + " would " + fate + "."};
}

bool are_equivalent(Node a, Node b) { return !TreeComparison().run(a, b); }

}  // namespace silt
