#include <algorithm>
#include <cctype>

#include "base/stack.h"
#include "base/unicode.h"
#include "silt/serialize.h"
#include "syntax/serialize/estree_writer.h"

namespace silt {

namespace {

struct Renaming {
  Kind kind;  // None for all kinds
  std::string_view field;
  std::string_view key;  // empty to leave the field out
};

// The first match holds. Any other field's key is its name in camel case, without `is_`.
constexpr Renaming kRenamings[] = {
    {Kind::ClassBody, "members", "body"},
    {Kind::TSInterfaceBody, "members", "body"},
    {Kind::JSXElement, "opening", "openingElement"},
    {Kind::JSXElement, "closing", "closingElement"},
    {Kind::JSXFragment, "opening", "openingFragment"},
    {Kind::JSXFragment, "closing", "closingFragment"},
    {Kind::JSXNamespacedName, "prefix", "namespace"},
    {Kind::ForInStatement, "is_await", ""},
    {Kind::TSTypeAliasDeclaration, "name", "id"},
    {Kind::TSInterfaceDeclaration, "name", "id"},
    {Kind::TSEnumDeclaration, "name", "id"},
    {Kind::TSNamespaceExportDeclaration, "name", "id"},
    {Kind::TSEnumMember, "key", "id"},
    {Kind::TSEnumMember, "computed", ""},
    {Kind::TSIndexSignature, "params", "parameters"},
    {Kind::TSTypeParameter, "default_type", "default"},
    {Kind::TSKeywordType, "keyword", ""},
    {Kind::TSTypeReference, "name", "typeName"},
    {Kind::TSArrayType, "element", "elementType"},
    {Kind::TSTupleType, "elements", "elementTypes"},
    {Kind::TSNamedTupleMember, "type", "elementType"},
    {Kind::TSIndexedAccessType, "object", "objectType"},
    {Kind::TSIndexedAccessType, "index", "indexType"},
    {Kind::TSTypeQuery, "name", "exprName"},
    {Kind::None, "type", "typeAnnotation"},
    {Kind::None, "op", "operator"},
};

// Children that are left out, not null, when absent.
constexpr std::string_view kOmittedWhenAbsent[] = {"type_arguments", "type_parameters", "type_annotation",
                                                   "constraint",     "default_type",    "initializer"};

std::string key_of(Kind kind, std::string_view field) {
  for (const Renaming& renaming : kRenamings) {
    if ((renaming.kind == kind || renaming.kind == Kind::None) && renaming.field == field) {
      return std::string(renaming.key);
    }
  }
  std::string key(field.substr(field.starts_with("is_") ? 3 : 0));
  for (size_t at = key.find('_'); at != std::string::npos; at = key.find('_')) {
    key.replace(at, 2, 1, static_cast<char>(std::toupper(key[at + 1])));
  }
  return key;
}

constexpr std::string_view kKeywordTypes[] = {
    "TSAnyKeyword",       "TSBigIntKeyword",  "TSBooleanKeyword", "TSIntrinsicKeyword", "TSNeverKeyword",
    "TSNullKeyword",      "TSNumberKeyword",  "TSObjectKeyword",  "TSStringKeyword",    "TSSymbolKeyword",
    "TSUndefinedKeyword", "TSUnknownKeyword", "TSVoidKeyword"};

}  // namespace

EstreeWriter::EstreeWriter(const Tree& tree)
    : tree_(tree), typescript_(tree.language() == Language::TypeScript) {
  const std::string_view source = tree.source();
  if (is_ascii(source)) return;
  utf16_offsets_.reserve(source.size() + 1);
  uint32_t units = 0;
  while (utf16_offsets_.size() < source.size()) {
    const uint32_t bytes = decode_utf8(source, utf16_offsets_.size()).bytes;
    utf16_offsets_.insert(utf16_offsets_.end(), bytes, units);
    units += bytes == 4 ? 2 : 1;
  }
  utf16_offsets_.push_back(units);
}

std::string EstreeWriter::write() {
  node(tree_.root());
  return json_.take();
}

uint32_t EstreeWriter::utf16_offset(uint32_t offset) const {
  return offset < utf16_offsets_.size() ? utf16_offsets_[offset] : offset;
}

void EstreeWriter::open(std::string_view type, Span span) {
  json_.open('{');
  text("type", type);
  json_.key("start").number(utf16_offset(span.start));
  json_.key("end").number(utf16_offset(span.end));
  if (!typescript_) return;
  json_.key("range").open('[');
  json_.number(utf16_offset(span.start));
  json_.number(utf16_offset(span.end));
  json_.close(']');
}

void EstreeWriter::node(Node node, Place place) {
  if (stack_is_low()) return on_new_stack([&] { this->node(node, place); });
  if (!node || node.is<ast::Hole>()) return json_.null();
  if (node.is<ast::ParenthesizedExpression>()) {
    return this->node(node.as<ast::ParenthesizedExpression>().expression());
  }
  if (const auto parameter = node.try_as<ast::TSParameterProperty>(); parameter && !has_modifier(parameter)) {
    return this->node(parameter.parameter(), {.decorators = parameter.decorators()});
  }
  const bool ends_chain = !place.continues_chain && is_in_chain(node);
  if (ends_chain) {
    open("ChainExpression", node.span());
    json_.key("expression");
  }
  const bool is_lone_member = open_lone_member(node);
  open(type_of(node), span_of(node, place));
  const Node parent = std::exchange(parent_, node);
  fields(node, place);
  parent_ = parent;
  json_.close('}');
  if (is_lone_member) json_.close(']');
  if (ends_chain || is_lone_member) json_.close('}');
}

// `| A` is just `A` in the tree, but a union of one in ESTree.
bool EstreeWriter::open_lone_member(Node node) {
  if (node.kind() < Kind::TSKeywordType || !parent_ || parent_.is<ast::Composite>()) return false;
  const std::string_view source = tree_.source();
  Span span = node.span();
  for (; (span.start = skip_trivia_back(span.start)) > parent_.start(); --span.start) {
    const char before = source[span.start - 1];
    if (before == '|' || before == '&') {
      open(before == '|' ? "TSUnionType" : "TSIntersectionType", {span.start - 1, span.end});
      json_.key("types").open('[');
      return true;
    }
    if (before != '(' || !node.parenthesized()) break;
    span.end = skip_trivia(span.end) + 1;
  }
  return false;
}

void EstreeWriter::child(std::string_view key, Node node, Place place) {
  json_.key(key);
  this->node(node, place);
}

void EstreeWriter::child_if_present(std::string_view key, Node node) {
  if (node) child(key, node);
}

void EstreeWriter::list(std::string_view key, NodeList nodes) {
  json_.key(key).open('[');
  for (const Node item : nodes) node(item);
  json_.close(']');
}

void EstreeWriter::text_if_present(std::string_view key, std::string_view value) {
  if (!value.empty()) text(key, value);
}

void EstreeWriter::typescript_flag(std::string_view key, bool value) {
  if (typescript_) flag(key, value);
}

void EstreeWriter::decorators(NodeList nodes) {
  if (typescript_ || !nodes.empty()) list("decorators", nodes);
}

void EstreeWriter::declared_fields(AnyNode node) {
  for (const Field& field : fields_of(node.kind())) {
    const std::string key = key_of(node.kind(), field.name);
    if (key.empty()) continue;
    switch (field.type) {
      case Field::Type::Child:
      case Field::Type::Optional:
        if (node.child(field) || std::ranges::count(kOmittedWhenAbsent, field.name) == 0)
          child(key, node.child(field));
        break;
      case Field::Type::List: list(key, node.list(field)); break;
      case Field::Type::Text: text(key, node.text(field)); break;
      case Field::Type::Flag: flag(key, node.value(field) != 0); break;
      case Field::Type::Enum: text_if_present(key, field.spell(node.value(field))); break;
    }
  }
}

std::string_view EstreeWriter::type_of(Node node) const {
  if (node.is<ast::Literal>()) return "Literal";
  const bool is_abstract = node.is<ast::Member>() && node.as<ast::Member>().is_abstract();
  const bool lacks_body = node.is<ast::Function>() && !node.as<ast::Function>().body();
  if (is_abstract && node.is<ast::MethodDefinition>()) return "TSAbstractMethodDefinition";
  if (is_abstract && node.is<ast::PropertyDefinition>()) return "TSAbstractPropertyDefinition";
  if (is_abstract && node.is<ast::AccessorProperty>()) return "TSAbstractAccessorProperty";
  if (lacks_body && node.is<ast::FunctionDeclaration>()) return "TSDeclareFunction";
  if (lacks_body && node.is<ast::FunctionExpression>()) return "TSEmptyBodyFunctionExpression";
  if (const auto keyword = node.try_as<ast::TSKeywordType>())
    return kKeywordTypes[static_cast<size_t>(keyword.keyword())];
  return kind_name(node.kind());
}

Span EstreeWriter::span_of(Node node, Place place) const {
  if (typescript_ && node.is<ast::TemplateElement>()) {
    return {std::max(node.start(), 1U) - 1, node.end() + (place.is_last_part ? 1 : 2)};
  }
  if (place.decorators && node.is<ast::RestElement>())
    return {tree_[place.decorators].front().start(), node.end()};
  // A decorator before `export` is outside the export declaration.
  Node exported = tree_[NodeId()];
  if (node.is<ast::ExportNamedDeclaration>()) exported = node.as<ast::ExportNamedDeclaration>().declaration();
  if (node.is<ast::ExportDefaultDeclaration>())
    exported = node.as<ast::ExportDefaultDeclaration>().declaration();
  if (const auto decorated = exported.try_as<ast::Class>(); decorated && !decorated.decorators().empty()) {
    const uint32_t after = decorated.decorators().back().end();
    if (after <= decorated.start()) return {skip_trivia(after), node.end()};
  }
  return node.span();
}

uint32_t EstreeWriter::skip_trivia(uint32_t offset) const {
  const std::string_view source = tree_.source();
  auto comment =
      std::ranges::lower_bound(tree_.comments(), offset, {}, [](Comment c) { return c.span.start; });
  while (offset < source.size()) {
    if (comment != tree_.comments().end() && comment->span.start == offset) {
      offset = (comment++)->span.end;
    } else if (static_cast<int8_t>(source[offset]) <= ' ') {
      ++offset;
    } else {
      break;
    }
  }
  return offset;
}

uint32_t EstreeWriter::skip_trivia_back(uint32_t offset) const {
  auto after = std::ranges::upper_bound(tree_.comments(), offset, {}, [](Comment c) { return c.span.end; });
  while (offset > 0) {
    if (after != tree_.comments().begin() && after[-1].span.end == offset) {
      offset = (--after)->span.start;
    } else if (static_cast<uint8_t>(tree_.source()[offset - 1]) <= ' ') {
      --offset;
    } else {
      break;
    }
  }
  return offset;
}

std::string to_estree(const Tree& tree) { return EstreeWriter(tree).write(); }

}  // namespace silt
