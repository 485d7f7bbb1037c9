// Computed keys. The runtime finds an object's own properties; what its class gives it is found by the
// methods `__member` and `__setMember`, which lowering writes for each class.

#include "native/lower/lowerer.h"

namespace silt::native {

void Lowerer::add_method(Class& klass, ast::Class node, std::string_view name, bool is_static,
                         const std::function<void(Function&)>& emit) {
  Function& method = program_.functions.emplace_back();
  method.name = name;
  method.owner = klass.name;
  method.place = {module_, node.span()};
  (is_static ? klass.statics : klass.members)[program_.names.intern(name)].method = &method;
  with_frame(&method, node.body(), [&] {
    method.receiver = variable("this");
    emit(method);
  });
}

void Lowerer::lower_member_search(Class& klass, ast::Class node, bool is_static) {
  // The library's other classes are not used as tables of functions.
  if (klass.is_library &&
      !(is_static ? klass.name == "Math" || klass.name == "console" : klass.name == "Error"))
    return;
  std::set<Name> names;
  for (const Class* owner = &klass; owner != nullptr && owner->is_library == klass.is_library;
       owner = owner->base) {
    for (const auto& [name, member] : is_static ? owner->statics : owner->members) {
      const std::string text = program_.names.utf8(name);
      const bool is_internal =
          text == "__member" || text == "__setMember" ||
          (klass.is_library && (text.starts_with("__") || text.find('$') != std::string::npos));
      if (!program_.names.is_hidden(name) && !is_internal) names.insert(name);
    }
  }
  if (names.empty()) return;
  add_method(klass, node, "__member", is_static, [&](Function& search) {
    const Var key = search.params.emplace_back(variable("key"));
    for (const Name name : names) {
      branch(binary(Operator::StrictEqual, key, string(name)),
             [&] { lower_return(get(search.receiver, name)); });
    }
    if (!is_static) lower_return(call_library("__inheritedMember", {search.receiver, key}));
  });
}

// `__setMember` tells whether the key named an accessor.
void Lowerer::lower_setter_search(Class& klass, ast::Class node) {
  std::set<Name> names;
  for (const Class* owner = &klass; owner != nullptr && !owner->is_library; owner = owner->base) {
    for (const auto& [name, member] : owner->members)
      if (member.method == nullptr && !program_.names.is_hidden(name)) names.insert(name);
  }
  if (names.empty()) return;
  add_method(klass, node, "__setMember", false, [&](Function& search) {
    search.params = {variable("key"), variable("value")};
    for (const Name name : names) {
      branch(binary(Operator::StrictEqual, search.params[0], string(name)), [&] {
        append({.op = Op::Set, .args = {search.receiver, search.params[1]}, .name = name});
        lower_return(constant(kTrue));
      });
    }
  });
}

void Lowerer::store_computed(Var object, Var key, Var content) {
  const auto store_own = [&] { append({.op = Op::SetIndex, .args = {object, key, content}}); };
  if (module_->is_prelude) return store_own();
  const auto try_setter = [&] {
    return truthy(call_method(narrow(object, kObject), "__setMember", {key, content}));
  };
  branch(choose(offers(object, "__setMember"), try_setter, [&] { return constant(kFalse); }), {}, store_own);
}

// Calls `use` with the member of that name, if the object has no such property of its own and the key can
// name one.
void Lowerer::search_members(Var object, Var key, const std::function<Var()>& is_absent,
                             const std::function<void(Var)>& use) {
  if (module_->is_prelude) return;
  branch(test(key, kString), [&] {
    branch(test(object, kObject | kFunction), [&] {
      branch(is_absent(), [&] {
        use(call_method(narrow(object, kObject | kFunction), "__member", {narrow(key, kString)}));
      });
    });
  });
}

Var Lowerer::load_computed(Var object, Var key) {
  const Var own = value({.op = Op::GetIndex, .args = {object, key}});
  if (module_->is_prelude) return own;
  const Var result = value({.op = Op::Move, .args = {own}});
  search_members(
      object, key, [&] { return test(own, kUndefined); }, [&](Var member) { move(result, member); });
  return result;
}

Var Lowerer::has_property(ast::BinaryExpression node) {
  const Name name = node.left().is<ast::NumericLiteral>()
                        ? 0
                        : property_name(node.left(), !node.left().is<ast::PrivateIdentifier>());
  const bool is_constant = name != 0;
  const Var key = is_constant ? string(name) : primitive(expression(node.left()), "__toKey");
  const Var object = expression(node.right());
  const Var own = value({.op = Op::Has, .args = {object, key}, .name = name});
  if (is_constant) return own;
  const Var result = value({.op = Op::Move, .args = {own}});
  search_members(
      object, key, [&] { return value({.op = Op::Truthy, .args = {own}, .variant = Variant::Negated}); },
      [&](Var member) { move(result, test(member, kAnything & ~kUndefined)); });
  return result;
}

}  // namespace silt::native
