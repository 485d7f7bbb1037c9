// One line of JavaScript.

#include "format/js/line_writer.h"

#include <algorithm>

#include "format/js/arrows.h"
#include "format/js/embed/embed.h"
#include "format/js/jsx.h"
#include "format/js/literals.h"
#include "format/js/objects.h"
#include "format/js/statements.h"

namespace silt::js {

namespace {

// Whether the calls that end with this one may be a member chain that always breaks.
bool may_force_chain(Call last) {
  const auto lookup = last.callee().try_as<MemberExpression>();
  if ((lookup ? lookup.object() : last.callee()).is<Identifier, ThisExpression>()) return false;
  int calls = 0;
  for (Node link = last; link.is<CallExpression, MemberExpression, TSNonNullExpression>();
       link = left_operand(link)) {
    calls += link.is<CallExpression>() ? 1 : 0;
  }
  if (calls <= 2) return false;
  for (Node link = last; link; link = left_operand(link)) {
    if (!link.is<CallExpression>()) continue;
    for (const Node argument : link.as<Call>().arguments()) {
      if (!is_simple_argument(argument)) return true;
    }
  }
  return false;
}

}  // namespace

Doc LineWriter::write_signature(Function function) {
  const Out out = put(start(), when(function.is<ArrowFunctionExpression>(), function.type_parameters()));
  return finish(put(parameters(out, function), function.return_type()));
}

LineWriter::Out LineWriter::append(Out out, Joined list) {
  const Out first = out;
  for (const Node node : list.nodes) {
    if (nodes_left_ <= 0) return out;
    out = put(out, node);
    *out++ = list.separator;
    *out++ = ' ';
  }
  return out == first ? out : out - 2;
}

LineWriter::Out LineWriter::append_node(Out out, Node node) {
  if (--nodes_left_ <= 0) return out;
  return may_need_parentheses(p_.context, node) ? enclosed(out, node) : bare(out, node);
}

[[gnu::noinline]] LineWriter::Out LineWriter::enclosed(Out out, Node node) {
  if (!needs_parentheses_here(p_.context, options_, node)) return bare(out, node);
  return put(bare(put(out, "("), node), ")");
}

LineWriter::Out LineWriter::bare(Out out, Node node) {
  switch (node.kind()) {
    case Kind::Identifier: {
      const auto name = node.as<Identifier>();
      const auto declarator = p_.parent(node).try_as<VariableDeclarator>();
      if (name.has_escape() || (declarator && declarator.definite())) return give_up(out);
      return put(out, name.name(), when(name.optional(), "?"), name.type_annotation());
    }
    case Kind::PrivateIdentifier:
      return node.as<PrivateIdentifier>().has_escape() ? give_up(out)
                                                       : put(out, node.as<PrivateIdentifier>().name());
    case Kind::StringLiteral: return string(out, node.as<Literal>().raw());
    case Kind::NumericLiteral: return number(out, node.as<Literal>().raw());
    case Kind::BigIntLiteral: {
      const std::string_view raw = node.as<Literal>().raw();
      return std::ranges::any_of(raw, [](char c) { return c >= 'A' && c <= 'Z'; }) ? give_up(out)
                                                                                   : put(out, raw);
    }
    case Kind::MetaProperty:
      return put(out, node.as<MetaProperty>().meta(), ".", node.as<MetaProperty>().property());
    case Kind::BooleanLiteral:
    case Kind::NullLiteral: return put(out, node.as<Literal>().raw());
    case Kind::RegExpLiteral: {
      const std::string_view raw = node.as<Literal>().raw();
      return std::ranges::is_sorted(raw.substr(raw.rfind('/') + 1)) ? put(out, raw) : give_up(out);
    }
    case Kind::ThisExpression: return put(out, "this");
    case Kind::Super: return put(out, "super");
    case Kind::TemplateLiteral: return template_literal(out, node.as<Template>());

    case Kind::ArrayExpression:
    case Kind::ArrayPattern: {
      const auto array = node.as<Array>();
      if (is_table(array.elements())) return give_up(out);
      return put(out, "[", Joined{array.elements()}, "]", when(array.optional(), "?"),
                 array.type_annotation());
    }
    case Kind::ObjectPattern:
      if (object_must_break(p_, node, node.as<Object>().properties())) return give_up(out);
      [[fallthrough]];
    case Kind::ObjectExpression: {
      const auto object = node.as<Object>();
      return put(braces(out, {object.properties()}), when(object.optional(), "?"), object.type_annotation());
    }
    case Kind::Property: {
      const auto property = node.as<Property>();
      if (property.role() != MemberRole::Value) return give_up(out);
      if (property.key()) out = put(key(out, node, property.key(), property.computed()), ": ");
      return put(out, property.value());
    }
    case Kind::SpreadElement:
    case Kind::RestElement: {
      const auto spread = node.as<Spread>();
      return put(out, "...", spread.argument(), when(spread.optional(), "?"), spread.type_annotation());
    }
    case Kind::AssignmentPattern:
      return put(out, node.as<AssignmentPattern>().left(), " = ", node.as<AssignmentPattern>().right());
    case Kind::ArrowFunctionExpression: return arrow(out, node.as<Function>());

    case Kind::UnaryExpression:
    case Kind::UpdateExpression: {
      const auto unary = node.as<Unary>();
      if (unary.postfix()) return put(out, unary.argument(), unary.op());
      return put(out, unary.op(), when(is_word(unary.op()), " "), unary.argument());
    }
    case Kind::BinaryExpression:
    case Kind::LogicalExpression:
    case Kind::AssignmentExpression: {
      const auto binary = node.as<Binary>();
      const bool in_run = is_binaryish(binary.left()) && joins_run(binary, binary.left(), true);
      out = in_run && --nodes_left_ > 0 ? bare(out, binary.left()) : put(out, binary.left());
      return put(out, " ", binary.op(), " ", binary.right());
    }
    case Kind::ConditionalExpression: {
      const auto ternary = node.as<ConditionalExpression>();
      if (options_.experimental_ternaries || p_.parent(node).is<ConditionalExpression>()) return give_up(out);
      return put(out, ternary.test(), " ? ", ternary.consequent(), " : ", ternary.alternate());
    }
    case Kind::SequenceExpression: return put(out, Joined{node.as<SequenceExpression>().expressions()});
    case Kind::AwaitExpression:
      if (left_operand(p_.parent(node)) == node) return give_up(out);
      return put(out, "await ", node.as<AwaitExpression>().argument());
    case Kind::YieldExpression: {
      const auto yield = node.as<YieldExpression>();
      return put(out, "yield", when(yield.delegate(), "*"), when(bool(yield.argument()), " "),
                 yield.argument());
    }
    case Kind::MemberExpression: {
      const auto access = node.as<MemberExpression>();
      out = put(out, access.object());
      if (access.computed()) return put(out, when(access.optional(), "?."), "[", access.property(), "]");
      return plain_word(put(out, when(access.optional(), "?"), "."), access.property());
    }
    case Kind::CallExpression:
    case Kind::NewExpression: return call(out, node.as<Call>());

    case Kind::ExpressionStatement: {
      const auto statement = node.as<ExpressionStatement>();
      if (statement.is_directive() || needs_leading_semicolon(p_, node)) return give_up(out);
      return semicolon(put(out, statement.expression()));
    }
    case Kind::VariableDeclaration: return variable(out, node.as<VariableDeclaration>());
    case Kind::VariableDeclarator: {
      const auto declarator = node.as<VariableDeclarator>();
      return put(out, declarator.target(), when(bool(declarator.init()), " = "), declarator.init());
    }
    case Kind::IfStatement: {
      const auto statement = node.as<IfStatement>();
      if (statement.alternate()) return give_up(out);
      return put(out, "if (", statement.test(), ") ", statement.consequent());
    }
    case Kind::ReturnStatement:
    case Kind::ThrowStatement: {
      const Node argument = node.as<Exit>().argument();
      out = node.is<ReturnStatement>() ? put(out, "return") : put(out, "throw");
      return semicolon(put(out, when(bool(argument), " "), argument));
    }
    case Kind::BreakStatement:
    case Kind::ContinueStatement:
      if (node.as<Jump>().label()) return give_up(out);
      return semicolon(node.is<BreakStatement>() ? put(out, "break") : put(out, "continue"));

    case Kind::ImportSpecifier: {
      const auto specifier = node.as<ImportSpecifier>();
      return put(out, when(specifier.type_only(), "type "), specifier.imported(),
                 when(bool(specifier.imported()), " as "), specifier.local());
    }
    case Kind::ImportDefaultSpecifier: return put(out, node.as<ImportDefaultSpecifier>().local());
    case Kind::ImportNamespaceSpecifier:
      return put(out, "* as ", node.as<ImportNamespaceSpecifier>().local());
    case Kind::ExportAllDeclaration: {
      const auto all = node.as<ExportAllDeclaration>();
      if (all.attributes_keyword() != AttributesKeyword::None) return give_up(out);
      return semicolon(put(out, "export ", when(all.type_only(), "type "), "*",
                           when(bool(all.exported()), " as "), all.exported(), " from ", all.source()));
    }
    case Kind::ExportSpecifier: {
      const auto specifier = node.as<ExportSpecifier>();
      return put(out, when(specifier.type_only(), "type "), specifier.local(),
                 when(bool(specifier.exported()), " as "), specifier.exported());
    }

    case Kind::JSXElement: {
      const bool is_special =
          p_.parent(node).is<ExpressionStatement>() || is_mapped_child(p_, node.as<JSXTree>());
      return is_special ? give_up(out) : jsx_element(out, node.as<JSXTree>());
    }
    case Kind::JSXOpeningFragment: return put(out, "<>");
    case Kind::JSXClosingFragment: return put(out, "</>");
    case Kind::JSXClosingElement: return put(out, "</", node.as<JSXClosingElement>().name(), ">");
    case Kind::JSXExpressionContainer:
      return put(out, "{", node.as<JSXExpressionContainer>().expression(), "}");
    case Kind::JSXMemberExpression:
      return put(out, node.as<JSXMemberExpression>().object(), ".",
                 node.as<JSXMemberExpression>().property());
    case Kind::JSXOpeningElement: return jsx_tag(out, node.as<JSXOpeningElement>());
    case Kind::JSXAttribute: return jsx_attribute(out, node.as<JSXAttribute>());
    case Kind::JSXSpreadAttribute: return put(out, "{...", node.as<JSXSpreadAttribute>().argument(), "}");
    case Kind::JSXIdentifier: return put(out, node.as<JSXIdentifier>().name());

    // The commonest of TypeScript's.
    case Kind::TSTypeReference: {
      const auto reference = node.as<TSTypeReference>();
      return put(plain_word(out, reference.name()), reference.type_arguments());
    }
    case Kind::TSQualifiedName: {
      const auto name = node.as<TSQualifiedName>();
      return plain_word(put(plain_word(out, name.left()), "."), name.right());
    }
    case Kind::TSTypeAnnotation: return put(annotation_sign(out, node), annotated_type(node));
    case Kind::TSTypeParameterDeclaration:
    case Kind::TSTypeParameterInstantiation: return type_list(out, node.as<TypeList>());
    default: return typescript(out, node);
  }
}

LineWriter::Out LineWriter::string(Out out, std::string_view raw) {
  const std::string_view inner = unquoted(raw);
  const char quote = choose_quote(inner, options_.single_quote);
  if (quote != raw[0] && inner.find_first_of("'\"") != std::string_view::npos) return give_up(out);
  *out = quote;
  out = put(out + 1, inner);
  *out = quote;
  return out + 1;
}

LineWriter::Out LineWriter::number(Out out, std::string_view raw) {
  if (is_plain_integer(raw)) return put(out, raw);
  normalize_number(raw, p_.scratch);
  return out + p_.scratch.size() > limit_ ? give_up(out) : word(out, p_.scratch);
}

LineWriter::Out LineWriter::call(Out out, Call node) {
  const NodeList arguments = node.arguments();
  if (arguments.size() > 1 && composes_functions(arguments)) return give_up(out);
  out = put(out, when(node.is<NewExpression>(), "new "), node.callee(), when(node.optional(), "?."),
            node.type_arguments(), "(", Joined{arguments}, ")");
  return nodes_left_ > 0 && may_force_chain(node) ? give_up(out) : out;
}

LineWriter::Out LineWriter::arrow(Out out, Function node) {
  const Node body = node.body();
  if (body.is<ArrowFunctionExpression>()) return give_up(out);
  out = put(out, when(node.is_async(), "async "));
  if (omits_arrow_parentheses(p_, node)) {
    out = put(out, node.params()[0]);
  } else {
    out = put(parameters(put(out, node.type_parameters()), node), node.return_type());
  }
  if (body.is<BlockStatement>()) return body.as<Block>().body().empty() ? put(out, " => {}") : give_up(out);
  return is_bare_conditional_body(body) ? put(out, " => (", body, ")") : put(out, " => ", body);
}

LineWriter::Out LineWriter::parameters(Out out, Function function) {
  return put(out, "(", Joined{function.params()}, ")");
}

LineWriter::Out LineWriter::braces(Out out, Joined members) {
  const bool spaced = options_.bracket_spacing && !members.nodes.empty();
  return put(out, "{", when(spaced, " "), members, when(spaced, " "), "}");
}

LineWriter::Out LineWriter::key(Out out, Node member, Node name, bool computed) {
  if (computed) return put(out, "[", name, "]");
  using QuoteProps = FormatOptions::QuoteProps;
  if (options_.quote_props == QuoteProps::Consistent && keys_need_quotes(p_, p_.parent(member)))
    return give_up(out);
  if (!name.is<StringLiteral>() || options_.quote_props == QuoteProps::Preserve ||
      !can_unquote(p_, member, name))
    return put(out, name);
  const std::string_view raw = name.as<Literal>().raw();
  return put(out, unquoted(raw));
}

LineWriter::Out LineWriter::template_literal(Out out, Template node) {
  if (language_of(p_.context, options_, node) != nullptr) return give_up(out);
  out = put(out, "`");
  for (const Node part : node.parts()) {
    if (nodes_left_ <= 0) return out;
    out = part.is<TemplateElement>() ? put(out, part.as<TemplateElement>().raw()) : put(out, "${", part, "}");
  }
  return put(out, "`");
}

// <a b c />, <a b>{c}</a> and <a b>some words</a>
LineWriter::Out LineWriter::jsx_element(Out out, JSXTree element) {
  const auto tag = element.opening().try_as<JSXOpeningElement>();
  const NodeList children = element.children();
  if (!tag || children.size() > 1 || (!children.empty() && tag.attributes().size() > 1)) return give_up(out);
  out = put(out, Node(tag));
  if (const auto text = children[0].try_as<JSXText>()) {
    const std::string_view words = text.raw();
    if (words.starts_with(' ') || words.ends_with(' ') || words.find("  ") != std::string_view::npos)
      return give_up(out);
    return put(out, words, element.closing());
  }
  const auto container = children[0].try_as<JSXExpressionContainer>();
  if (!children.empty() && (!container || container.expression().is<StringLiteral>())) return give_up(out);
  return put(out, children[0], element.closing());
}

LineWriter::Out LineWriter::jsx_tag(Out out, JSXOpeningElement tag) {
  if (options_.single_attribute_per_line && tag.attributes().size() > 1) return give_up(out);
  out = put(out, "<", tag.name(), tag.type_arguments());
  for (const Node attribute : tag.attributes()) {
    if (nodes_left_ <= 0) return out;
    out = put(out, " ", attribute);
  }
  return put(out, when(tag.self_closing(), " /"), ">");
}

LineWriter::Out LineWriter::jsx_attribute(Out out, JSXAttribute attribute) {
  const Node value = attribute.value();
  out = put(out, attribute.name());
  if (!value) return out;
  if (value.is<JSXExpressionContainer>()) return put(out, "=", value);
  if (!value.is<StringLiteral>()) return give_up(out);
  const std::string_view raw = value.as<Literal>().raw();
  const std::string_view inner = unquoted(raw);
  if (std::ranges::any_of(inner, [](char c) { return c == '"' || c == '\'' || c == '&'; }))
    return give_up(out);
  return options_.jsx_single_quote ? put(out, "='", inner, "'") : put(out, "=\"", inner, "\"");
}

// As a statement.
LineWriter::Out LineWriter::variable(Out out, VariableDeclaration declaration) {
  if (declaration.declarations().size() != 1) return give_up(out);
  const auto only = declaration.declarations()[0].as<VariableDeclarator>();
  out = variable_keyword(out, declaration);
  return semicolon(put(out, only.target(), when(bool(only.init()), " = "), only.init()));
}

LineWriter::Out LineWriter::variable_keyword(Out out, VariableDeclaration declaration) {
  out = put(out, when(declaration.is_declare(), "declare "));
  if (declaration.keyword() == VariableKeyword::Const) return put(out, "const ");
  return put(word(out, spelling(declaration.keyword())), " ");
}

}  // namespace silt::js
