// Computed keys. The runtime finds an object's own properties; what its class gives it is found by the
// methods `__member` and `__setMember`, which lowering writes for each class.

#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

void add_method(Context& cx, Class& klass, ast::Class node, std::string_view name, bool is_static,
                const std::function<void(Function&)>& emit) {
  Function& method = cx.program.functions.emplace_back();
  method.name = name;
  method.owner = klass.name;
  method.place = {cx.module, node.span()};
  (is_static ? klass.statics : klass.members)[cx.program.names.intern(name)].method = &method;
  with_frame(cx, &method, node.body(), [&] {
    method.receiver = variable(cx, "this");
    emit(method);
  });
}

// Calls `use` with the member of that name, if the object has no such property of its own and the key can
// name one.
void search_members(Context& cx, Var object, Var key, const std::function<Var()>& is_absent,
                    const std::function<void(Var)>& use) {
  if (cx.module->is_prelude) return;
  branch(cx, test(cx, key, kString), [&] {
    branch(cx, test(cx, object, kObject | kFunction), [&] {
      branch(cx, is_absent(), [&] {
        use(call_method(cx, narrow(cx, object, kObject | kFunction), "__member", {narrow(cx, key, kString)}));
      });
    });
  });
}

}  // namespace

void lower_member_search(Context& cx, Class& klass, ast::Class node, bool is_static) {
  // The library's other classes are not used as tables of functions.
  if (klass.is_library &&
      !(is_static ? klass.name == "Math" || klass.name == "console" : klass.name == "Error"))
    return;
  std::set<Name> names;
  for (const Class* owner = &klass; owner != nullptr && owner->is_library == klass.is_library;
       owner = owner->base) {
    for (const auto& [name, member] : is_static ? owner->statics : owner->members) {
      const std::string text = cx.program.names.utf8(name);
      const bool is_internal =
          text == "__member" || text == "__setMember" ||
          (klass.is_library && (text.starts_with("__") || text.find('$') != std::string::npos));
      if (!cx.program.names.is_hidden(name) && !is_internal) names.insert(name);
    }
  }
  if (names.empty()) return;
  add_method(cx, klass, node, "__member", is_static, [&](Function& search) {
    const Var key = search.params.emplace_back(variable(cx, "key"));
    for (const Name name : names) {
      branch(cx, binary(cx, Operator::StrictEqual, key, string(cx, name)),
             [&] { lower_return(cx, get(cx, search.receiver, name)); });
    }
    if (!is_static) lower_return(cx, call_library(cx, "__inheritedMember", {search.receiver, key}));
  });
}

// `__setMember` tells whether the key named an accessor.
void lower_setter_search(Context& cx, Class& klass, ast::Class node) {
  std::set<Name> names;
  for (const Class* owner = &klass; owner != nullptr && !owner->is_library; owner = owner->base) {
    for (const auto& [name, member] : owner->members)
      if (member.method == nullptr && !cx.program.names.is_hidden(name)) names.insert(name);
  }
  if (names.empty()) return;
  add_method(cx, klass, node, "__setMember", false, [&](Function& search) {
    search.params = {variable(cx, "key"), variable(cx, "value")};
    for (const Name name : names) {
      branch(cx, binary(cx, Operator::StrictEqual, search.params[0], string(cx, name)), [&] {
        append(cx, {.op = Op::Set, .args = {search.receiver, search.params[1]}, .name = name});
        lower_return(cx, constant(cx, kTrue));
      });
    }
  });
}

void store_computed(Context& cx, Var object, Var key, Var content) {
  const auto store_own = [&] { append(cx, {.op = Op::SetIndex, .args = {object, key, content}}); };
  if (cx.module->is_prelude) return store_own();
  const auto try_setter = [&] {
    return truthy(cx, call_method(cx, narrow(cx, object, kObject), "__setMember", {key, content}));
  };
  branch(cx, choose(cx, offers(cx, object, "__setMember"), try_setter, [&] { return constant(cx, kFalse); }),
         {}, store_own);
}

Var load_computed(Context& cx, Var object, Var key) {
  const Var own = value(cx, {.op = Op::GetIndex, .args = {object, key}});
  if (cx.module->is_prelude) return own;
  const Var result = value(cx, {.op = Op::Move, .args = {own}});
  search_members(
      cx, object, key, [&] { return test(cx, own, kUndefined); },
      [&](Var member) { move(cx, result, member); });
  return result;
}

Var has_property(Context& cx, ast::BinaryExpression node) {
  const Name name = node.left().is<ast::NumericLiteral>()
                        ? 0
                        : property_name(cx, node.left(), !node.left().is<ast::PrivateIdentifier>());
  const bool is_constant = name != 0;
  const Var key = is_constant ? string(cx, name) : primitive(cx, expression(cx, node.left()), "__toKey");
  const Var object = expression(cx, node.right());
  const Var own = value(cx, {.op = Op::Has, .args = {object, key}, .name = name});
  if (is_constant) return own;
  const Var result = value(cx, {.op = Op::Move, .args = {own}});
  search_members(
      cx, object, key,
      [&] { return value(cx, {.op = Op::Truthy, .args = {own}, .variant = Variant::Negated}); },
      [&](Var member) { move(cx, result, test(cx, member, kAnything & ~kUndefined)); });
  return result;
}

}  // namespace silt::native::lowering
