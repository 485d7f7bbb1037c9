// Reading and assigning variables and properties, and optional chains.

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

// An error points at the name.
std::string site_of(const Context& cx, const Reference& reference) {
  const Node node = reference.node;
  return site(cx,
              node && node.is<ast::MemberExpression>() ? node.as<ast::MemberExpression>().property() : node);
}

// Whether `this` is an object is asked once in a function.
bool is_of_receiver(const Context& cx, const Reference& reference) {
  const auto access = reference.node.try_as<ast::MemberExpression>();
  return cx.frame->keeps_receiver && access && access.object().is<ast::ThisExpression>();
}

std::string_view getter_for(Context& cx, const Reference& from) {
  if (is_of_receiver(cx, from)) return "SILT_GET_OF_THIS";
  const auto is_member_of = [&](std::string_view owner) {
    const Node klass = library_class_of(cx, cx.modules.find_global(owner));
    return static_cast<bool>(find_library_member(cx, klass, from.key.name.value_or(""), false));
  };
  const bool is_called = from.node && cx.semantic().parent(from.node).is<ast::CallExpression>();
  return is_called && (is_member_of("String") || is_member_of("Array")) ? "SILT_GET_OF_LIST" : "SILT_GET";
}

// An item whose bits are used, also after a sum, is likely an element of a typed array.
bool is_for_bits(const Context& cx, Node item) {
  if (!item || !cx.facts.with_views.contains(cx.module)) return false;
  const auto user = cx.semantic().parent(item).try_as<ast::BinaryExpression>();
  return user && (is_bitwise(user.op()) || (user.op() == Operator::Plus && is_for_bits(cx, user)));
}

// Most assignments to `this` in a constructor add a property.
bool is_constructor(const Frame& frame) {
  if (frame.klass) return true;
  if (!frame.node || !frame.node.is<ast::Function>()) return false;
  const Node name = frame.node.as<ast::Function>().name();
  return name && name.source().front() >= 'A' && name.source().front() <= 'Z';
}

// `arguments.length` or `arguments[i]` in a function that does not make that object.
std::optional<Operand> read_arguments(Context& cx, ast::MemberExpression node) {
  const Uses& uses = cx.frame->uses;
  const Node object = node.object();
  const bool is_own =
      cx.frame->node && cx.frame->node.is<ast::FunctionDeclaration, ast::FunctionExpression>();
  if (!is_own || !uses.arguments || uses.arguments_object || object.source() != "arguments" ||
      cx.semantic().symbol_of(object))
    return std::nullopt;
  if (!node.computed()) return Operand{"count", Form::Integer};
  return evaluate(
      cx, c_call("silt_argument_at", {"count, arguments", as_index(expression(cx, node.property()))}));
}

}  // namespace

Reference reference(Context& cx, Node node) {
  node = unwrap(node);
  const auto access = node.try_as<ast::MemberExpression>();
  if (!access) return {node};
  const bool is_super = access.object().is<ast::Super>();
  Reference result = {node, is_super ? load_this(cx) : link(cx, access.object())};
  if (access.optional()) skip_if_nullish(cx, *result.object);
  const Node key = access.property();
  if (access.computed() && !key.is<ast::StringLiteral>()) {
    result.key = {expression(cx, key)};
    if (const Node klass = library_class_of(cx, static_binding(cx, access.object())))
      reach_all_statics(cx, klass);
  } else {
    result.key = key_of(cx, key, false);
  }
  if (is_super) result.start = evaluate(cx, c_call("silt_prototype_of", {home_object(cx).text}));
  return result;
}

Operand load(Context& cx, const Reference& from) {
  if (!from.object) return expression(cx, from.node);
  const std::string object = boxed(*from.object);
  const Operand& key = from.key.value;
  if (from.start) return evaluate(cx, c_call("silt_read", {from.start->text, boxed(key), object}));
  const std::string site = site_of(cx, from);
  if (from.key.name == "length" && from.object->form == Form::String)
    return {"(int32_t)" + c_call("silt_string_length", {object}), Form::Integer};
  if (from.key.name == "length")
    return evaluate_either(cx, c_call("SILT_GET_LENGTH", {object, cx.out.new_cache(), site}));
  if (from.key.is_constant)
    return evaluate(cx, c_call(getter_for(cx, from), {object, key.text, cx.out.new_cache(), site}));
  if (is_for_bits(cx, from.node) && is_whole(key))
    return evaluate_either(cx, c_call("SILT_GET_ELEMENT", {object, key.text, site}));
  if (is_whole(key)) return evaluate(cx, c_call("SILT_GET_ITEM", {object, key.text, site}));
  if (!key.either.empty()) return evaluate(cx, c_call("SILT_GET_EITHER", {object, key.either, site}));
  return evaluate(cx, c_call(key.form == Form::String ? "silt_get_computed" : "SILT_GET_ANY",
                             {object, boxed(key), site}));
}

void store(Context& cx, const Reference& to, const Operand& value) {
  if (to.node.is<ast::Identifier>()) return store_identifier(cx, to.node, value, false);
  if (!to.object) return void(refuse(cx, to.node, "cannot assign to this", ""));
  const std::string object = boxed(*to.object);
  const Operand& key = to.key.value;
  const std::string strict = cx.frame->is_strict ? "true" : "false";
  if (to.start) {
    statement_of(cx, "silt_assign",
                 {to.start->text, c_call("silt_key_of", {boxed(key)}), boxed(value), object, strict});
  } else if (to.key.is_constant) {
    const auto access = to.node.try_as<ast::MemberExpression>();
    const bool adds = access && access.object().is<ast::ThisExpression>() && is_constructor(*cx.frame);
    statement_of(cx,
                 adds                     ? "SILT_ADD_TO"
                 : is_of_receiver(cx, to) ? "SILT_SET_OF_THIS"
                                          : "SILT_SET",
                 {object, key.text, boxed(value), cx.out.new_cache(), site_of(cx, to), strict});
  } else if (is_whole(key) && is_whole(value)) {
    statement_of(cx, "SILT_SET_ELEMENT", {object, key.text, value.text, site_of(cx, to), strict});
  } else if (is_whole(key)) {
    statement_of(cx, "SILT_SET_ITEM", {object, key.text, boxed(value), site_of(cx, to), strict});
  } else {
    statement_of(cx, "SILT_SET_ANY", {object, boxed(key), boxed(value), site_of(cx, to), strict});
  }
}

Operand get(Context& cx, const Operand& object, std::string_view name) {
  return load(cx, {cx.module->tree[NodeId{}], object, named_key(cx, to_utf16(name))});
}

Operand member(Context& cx, ast::MemberExpression node) {
  if (const Binding binding = static_binding(cx, node)) return load_binding(cx, binding, node);
  if (std::optional<Operand> constant = library_constant(cx, node)) return *constant;
  if (const std::optional<double> known = cx.tables.number_at(*cx.module, node)) return number(*known);
  if (std::optional<Operand> given = read_arguments(cx, node)) return *given;
  if (!node.computed())
    check_library_member(cx, static_binding(cx, node.object()), node.property().source(), node);
  return load(cx, reference(cx, node));
}

Operand with_chain(Context& cx, Node node, const Operand& skipped,
                   const std::function<Operand()>& last_link) {
  if (!is_in_chain(node)) return last_link();
  const Slot result = new_slot(cx, "chain");
  const Override end(cx.frame->chain_end, new_name(cx, "skip"));
  write(cx, result, skipped);
  write(cx, result, last_link());
  place_label(cx, cx.frame->chain_end);
  return read(result);
}

// The object of a member access, or the callee of a call.
Operand link(Context& cx, Node node) {
  const Node inner = earlier_link(node);
  if (!inner) return expression(cx, node);
  return inner.is<ast::MemberExpression>() ? member(cx, inner.as<ast::MemberExpression>())
                                           : call(cx, inner.as<ast::CallExpression>());
}

void skip_if_nullish(Context& cx, const Operand& value) {
  line(cx, "if (" + c_call("silt_is_nullish", {boxed(value)}) + ") goto " + cx.frame->chain_end + ";");
}

}  // namespace silt::native::general
