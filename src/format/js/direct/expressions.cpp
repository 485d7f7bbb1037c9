// As ../objects.cpp, ../arrays.cpp and ../assignments.cpp.

#include "format/js/arrays.h"
#include "format/js/assignments.h"
#include "format/js/classes.h"
#include "format/js/direct/writer.h"
#include "format/js/objects.h"

namespace silt::js {

DirectWriter::Out DirectWriter::expression(Out out, Node node, int after) {
  switch (node.kind()) {
    case Kind::Identifier:
      return write(name(out, node.as<Identifier>()), node.as<Identifier>().type_annotation(), after);
    case Kind::ArrayExpression:
    case Kind::ArrayPattern: {
      const auto own = node.as<Array>();
      return own.optional() || own.type_annotation() ? give_up(out) : array(out, node, own.elements(), after);
    }
    case Kind::TSTupleType: return array(out, node, node.as<TSTupleType>().elements(), after);
    case Kind::ObjectExpression:
    case Kind::ObjectPattern: {
      const auto object = node.as<Object>();
      const Group group = start_group(out);
      if (object_must_break(p_, node, object.properties())) ++forced_breaks_;
      out = put(braces_on_lines(out, node, object.properties()), when(object.optional(), "?"));
      return end_broken(group, write(out, object.type_annotation(), after), after);
    }
    case Kind::TSTypeLiteral: {
      const NodeList members = node.as<Members>().members();
      const Group group = start_group(out);
      if (object_must_break(p_, node, members)) ++forced_breaks_;
      return end_broken(group, braces_on_lines(out, node, members), after);
    }
    case Kind::Property: {
      const auto property = node.as<Property>();
      const Node value = property.value();
      if (!property.key()) return write(out, value, after);
      const bool is_method = property.role() != MemberRole::Value && value.is<Function>();
      if (is_method) out = method_head(out, property.role(), value.as<Function>());
      out = member_key(out, node, property.key(), property.computed());
      return is_method ? method(out, node, value.as<Function>(), after)
                       : assigned_value(put(out, ":"), node, property.key(), value, after);
    }
    case Kind::SpreadElement:
    case Kind::RestElement: {
      const auto own = node.as<Spread>();
      const Node annotation = own.type_annotation();
      out = put(write(put(out, "..."), own.argument(), annotation ? 0 : after), when(own.optional(), "?"));
      return write(out, annotation, after);
    }
    case Kind::AssignmentPattern:
      out = put(write(out, node.as<AssignmentPattern>().left(), width_of(" =")), " = ");
      return write(out, node.as<AssignmentPattern>().right(), after);
    case Kind::AssignmentExpression: {
      const auto own = node.as<Binary>();
      out = put(write(out, own.left(), width_of(" =")), " ", own.op());
      return assigned_value(out, node, own.left(), own.right(), after);
    }
    case Kind::ArrowFunctionExpression:
      return arrow_body(arrow_head(out, node.as<Function>(), Hug::No), node.as<Function>(), Hug::No, after);
    case Kind::CallExpression:
    case Kind::NewExpression: return spread_call(out, node.as<Call>(), after);
    case Kind::MemberExpression:
      return lookup(write(out, node.as<MemberExpression>().object()), node.as<MemberExpression>());
    case Kind::AwaitExpression:
      if (left_operand(p_.parent(node)) == node) return give_up(out);
      return write(put(out, "await "), node.as<AwaitExpression>().argument(), after);
    case Kind::YieldExpression: {
      const auto yield = node.as<YieldExpression>();
      return restricted_operand(put(out, "yield", when(yield.delegate(), "*")), yield.argument(), after);
    }
    case Kind::UnaryExpression: {
      const auto unary = node.as<Unary>();
      return write(put(out, unary.op(), when(is_word(unary.op()), " ")), unary.argument(), after);
    }
    case Kind::BinaryExpression:
    case Kind::LogicalExpression: return binary(out, node.as<Binary>(), after);
    case Kind::ConditionalExpression:
    case Kind::TSConditionalType: return conditional(out, Conditional(node), after);
    case Kind::TSUnionType: return union_type(out, node.as<Composite>(), after);
    case Kind::TSAsExpression:
    case Kind::TSSatisfiesExpression: {
      const Node outer = p_.parent(node);
      if (is_callee(node, outer) || is_object_of(node, outer)) return give_up(out);
      out = cast_keyword(write(out, node.as<Cast>().expression(), width_of(" as")), node);
      return write(out, node.as<Cast>().type(), after);
    }
    case Kind::JSXElement:
    case Kind::JSXFragment: return jsx(out, node.as<JSXTree>(), after);
    case Kind::JSXOpeningElement: return jsx_opening(out, node.as<JSXOpeningElement>(), after);
    case Kind::JSXExpressionContainer: return jsx_container(out, node.as<JSXExpressionContainer>(), after);
    case Kind::JSXAttribute: {
      const auto attribute = node.as<JSXAttribute>();
      if (!attribute.value().is<JSXExpressionContainer>()) return give_up(out);
      return write(put(flat(out, attribute.name()), "="), attribute.value(), after);
    }
    default: return declaration(out, node, after);
  }
}

// Without its annotation.
DirectWriter::Out DirectWriter::name(Out out, Identifier node) {
  const auto declarator = p_.parent(node).try_as<VariableDeclarator>();
  const uint32_t end = node.start() + static_cast<uint32_t>(node.name().size());
  if (node.has_escape() || (declarator && declarator.definite()) || source_breaks(node.start(), end))
    return give_up(out);
  return put(out, node.name(), when(node.optional(), "?"));
}

DirectWriter::Out DirectWriter::lookup(Out out, MemberExpression node) {
  if (!node.computed()) return flat(put(out, when(node.optional(), "?"), "."), node.property());
  return put(flat(put(out, when(node.optional(), "?."), "["), node.property()), "]");
}

DirectWriter::Out DirectWriter::member_key(Out out, Node member, Node name, bool computed) {
  return is_plain(name) ? key(out, member, name, computed) : give_up(out);
}

DirectWriter::Out DirectWriter::array(Out out, Node node, NodeList elements, int after) {
  if (elements.empty() || is_number_list(p_, node)) return give_up(out);
  const Group group = start_group(out);
  if (is_table(elements)) ++forced_breaks_;
  const ListStyle style = {.has_last_comma = p_.es5_comma() && !elements.back().is<RestElement>(),
                           .blanks = ListStyle::Blanks::Soft};
  return end_broken(group, put(comma_lines(put(out, "["), elements, style), "]"), after);
}

// The caller proves that they break.
DirectWriter::Out DirectWriter::braces_on_lines(Out out, Node node, NodeList members) {
  if (members.empty()) return give_up(out);
  const bool is_spaced = options_.bracket_spacing;
  out = put(out, "{");
  if (!node.is<TSTypeLiteral>()) {
    const bool has_last_comma = p_.es5_comma() && !members.back().is<RestElement>();
    return put(comma_lines(out, members, {has_last_comma, is_spaced}), "}");
  }
  out = indent(out);
  for (uint32_t i = 0; i < members.size() && !has_given_up(); ++i) {
    const Node member = members[i];
    const Node next = members[i + 1];
    const bool has_end = takes_separator(p_, node, member, next);
    out = own_line(new_line(out, i > 0 || is_spaced ? 1 : 0), member, has_end ? ';' : 0);
    not_flat_ += has_end && !next ? 1 : 0;
    if (!next || !p_.context.blank_line_follows(member)) continue;
    ++forced_breaks_;
    out = put(out, "\n");
  }
  return put(new_line(dedent(out), is_spaced ? 1 : 0), "}");
}

// What follows the operator.
DirectWriter::Out DirectWriter::assigned_value(Out out, Node node, Node left, Node value, int after) {
  if (is_in_assignment_chain(p_, node, value)) return give_up(out);
  // In every other layout, a value that fits beside the operator stays there.
  if (!source_breaks(left.end(), value.end())) return flat(put(out, " "), value);
  const Layout layout = foresee_layout(p_, node, value);
  if (layout == Layout::Fluid) return write(put(out, " "), value, after);
  if (layout != Layout::BreakAfterOperator) return give_up(out);
  const Group group = start_group(out);
  return end_broken(group, dedent(write(new_line(indent(out), 1), value, after)), after);
}

DirectWriter::Out DirectWriter::restricted_operand(Out out, Node operand, int after) {
  if (!operand) return out;
  out = put(out, " ");
  if (!is_binaryish(operand)) return write(out, operand, after);
  if (starts_with_comment_line(p_.context, options_, operand)) return give_up(out);
  const Group group = start_group(out);
  return end_broken(group, if_broken(lone_line(if_broken(out, '('), operand), ')'), after);
}

}  // namespace silt::js
