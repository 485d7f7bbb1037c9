#include "plugins/tailwind/script_classes.h"

#include <algorithm>

#include "base/text.h"
#include "silt/ast.h"

namespace silt::plugins {

namespace {

using namespace ast;  // NOLINT(google-build-using-namespace)
using Edge = ClassList::Edge;

bool is_space(char c) { return is_white_space(static_cast<char32_t>(c)); }

// Whether `tw`, `tw.div` or `tw.div()` starts with a name that the options give.
bool is_class_function(Node callee, const TailwindOptions& options) {
  while (callee.is<CallExpression, MemberExpression>()) {
    callee =
        callee.is<CallExpression>() ? callee.as<Call>().callee() : callee.as<MemberExpression>().object();
  }
  return callee.is<Identifier>() && options.functions.contains(callee.as<Identifier>().name());
}

bool is_class_attribute(JSXAttribute attribute, const TailwindOptions& options) {
  const auto name = attribute.name().try_as<JSXIdentifier>();
  return name &&
         (name.name() == "className" || name.name() == "class" || options.attributes.contains(name.name()));
}

// A node, and whether its value is put next to other text on either side.
struct Place {
  Node node;
  bool has_text_before = false;
  bool has_text_after = false;
};

class Gatherer {
 public:
  explicit Gatherer(const Tree& tree) : source_(tree.source()), is_seen_(tree.size()) {}

  // Adds every string and template below `root`, unless another root has.
  void add_inside(Node root) {
    pending_.push_back({root});
    while (!pending_.empty()) {
      const Place place = pending_.back();
      pending_.pop_back();
      if (!place.node || is_seen_[place.node.id().index]) continue;
      is_seen_[place.node.id().index] = true;
      visit(place);
    }
  }

  std::vector<ClassList> lists;
  std::vector<Span> spans;

 private:
  void add(Span span, Edge start, Edge end) {
    lists.push_back({source_.substr(span.start, span.size()), start, end});
    spans.push_back(span);
  }

  void visit(const Place& place) {
    const Node node = place.node;
    if (node.is<StringLiteral>()) {
      add({node.start() + 1, node.end() - 1}, place.has_text_before ? Edge::Spaced : Edge::Free,
          place.has_text_after ? Edge::Spaced : Edge::Free);
    } else if (node.is<TemplateLiteral>()) {
      visit_template(place);
    } else if (node.is<BinaryExpression>() && node.as<Binary>().op() == Operator::Plus) {
      pending_.push_back({node.as<Binary>().left(), place.has_text_before, true});
      pending_.push_back({node.as<Binary>().right(), true, place.has_text_after});
    } else {
      node.for_each_child([&](Node child) {
        pending_.push_back({child, place.has_text_before, place.has_text_after});
      });
    }
  }

  // `p-${size} flex ${a}`
  void visit_template(const Place& place) {
    const NodeList parts = place.node.as<Template>().parts();
    for (uint32_t i = 0; i < parts.size(); i += 2) {
      const std::string_view raw = parts[i].as<TemplateElement>().raw();
      const bool is_last = i + 1 == parts.size();
      const Edge inner_start = !raw.empty() && is_space(raw.front()) ? Edge::Spaced : Edge::Joined;
      const Edge inner_end = !raw.empty() && is_space(raw.back()) ? Edge::Spaced : Edge::Joined;
      const Edge outer_start = place.has_text_before ? Edge::Spaced : Edge::Free;
      const Edge outer_end = place.has_text_after ? Edge::Spaced : Edge::Free;
      add(parts[i].span(), i == 0 ? outer_start : inner_start, is_last ? outer_end : inner_end);
      if (!is_last) pending_.push_back({parts[i + 1], place.has_text_before, place.has_text_after});
    }
  }

  std::string_view source_;
  std::vector<bool> is_seen_;
  std::vector<Place> pending_;
};

}  // namespace

void sort_script_classes(const Tree& tree, bool is_class_binding, const TailwindOptions& options,
                         ClassOrder& order, Edits& edits) {
  Gatherer gatherer(tree);
  // A parsed node comes after its children, so an inner call is met before the concatenations around it.
  std::vector<Node> templates;
  for (uint32_t index = 1; index < tree.size(); ++index) {
    const Node node = tree[NodeId{index}];
    if (node.is<JSXAttribute>()) {
      if (is_class_attribute(node.as<JSXAttribute>(), options))
        gatherer.add_inside(node.as<JSXAttribute>().value());
    } else if (options.functions.empty()) {
      continue;
    } else if (node.is<CallExpression>() && is_class_function(node.as<Call>().callee(), options)) {
      for (const Node argument : node.as<Call>().arguments()) gatherer.add_inside(argument);
    } else if (const auto tagged = node.try_as<TaggedTemplateExpression>()) {
      if (is_class_function(tagged.tag(), options)) templates.push_back(tagged.quasi());
    }
  }
  if (is_class_binding) gatherer.add_inside(tree.root());
  for (const Node quasi : templates) gatherer.add_inside(quasi);
  std::vector<std::string> sorted = sort_lists(gatherer.lists, options, order);
  for (size_t i = 0; i < sorted.size(); ++i) edits.replace(gatherer.spans[i], std::move(sorted[i]));
}

}  // namespace silt::plugins
