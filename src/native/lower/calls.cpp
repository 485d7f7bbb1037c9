// Member access, calls, `new` and optional chains.

#include "native/literals.h"
#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

bool has_spread(NodeList arguments) {
  return std::ranges::any_of(arguments, [](Node argument) { return argument.is<ast::SpreadElement>(); });
}

Var member(Context& cx, ast::MemberExpression node) {
  if (node.object().is<ast::Super>()) return super_member(cx, node);
  if (const Binding binding = static_binding(cx, node)) return load_binding(cx, binding, node);
  if (const Var method = borrowed_method(cx, node)) return method;
  if (const Var global = global_member(cx, node)) return global;
  if (const std::optional<EnumValue> known = enum_constant(cx, node, {})) return enum_value(cx, *known);
  if (const std::optional<double> known = cx.tables.number_at(*cx.module, node)) return number(cx, *known);
  return load(cx, reference(cx, node));
}

void add_arguments(Context& cx, Instr& instr, NodeList arguments) {
  if (has_spread(arguments)) {
    instr.variant = Variant::Spread;
    instr.args.push_back(array_of(cx, arguments));
  } else {
    for (const Node argument : arguments) instr.args.push_back(expression(cx, argument));
  }
}

// What C takes as a number or a string is converted as JavaScript's library does.
Var call_foreign(Context& cx, const Foreign& foreign, NodeList arguments) {
  if (foreign.params.size() != arguments.size()) return refuse(cx, {}, "wrong number of arguments", "");
  Instr instr = {.op = Op::Foreign, .foreign = &foreign};
  for (const Foreign::Param param : foreign.params) {
    const Var given = expression(cx, arguments[static_cast<uint32_t>(instr.args.size())]);
    const auto as_text = [&] {
      return value(cx, {.op = Op::Concat, .args = {primitive(cx, narrow(cx, given, ~kString), "__toText")}});
    };
    if (param == Foreign::Param::String) {
      instr.args.push_back(choose(
          cx, test(cx, given, kString), [&] { return narrow(cx, given, kString); }, as_text));
    } else {
      const bool is_number = param == Foreign::Param::Integer || param == Foreign::Param::Number;
      instr.args.push_back(is_number ? primitive(cx, given, "__toNumeric") : given);
    }
  }
  return value(cx, std::move(instr));
}

// None if `name` is no intrinsic.
Var intrinsic(Context& cx, std::string_view name, NodeList arguments) {
  static const std::map<std::string_view, Op> kOps = {
      {"__push", Op::Push},         {"__element", Op::Element},       {"__store", Op::Store},
      {"__isHole", Op::IsHole},     {"__shuffled", Op::Shuffled},     {"__array", Op::SizedArray},
      {"__table", Op::NewTable},    {"__tableGet", Op::TableGet},     {"__tableSet", Op::TableSet},
      {"__tableKey", Op::TableKey}, {"__tableValue", Op::TableValue}, {"__typedLike", Op::TypedLike},
      {"__view", Op::View},         {"__assign", Op::Assign},         {"__shortened", Op::Shortened}};
  static const std::map<std::string_view, Question> kQuestions = {
      {"__mayShrink", Question::Shrink},
      {"__mayNameInherited", Question::NameInherited},
      {"__mayReachToJson", Question::ReachToJson}};
  const auto text = [&](uint32_t index) { return to_utf8(string_value(arguments[index].source())); };
  if (const auto found = kOps.find(name); found != kOps.end())
    return finish_call(cx, {.op = found->second}, arguments);
  if (const auto found = kQuestions.find(name); found != kQuestions.end())
    return may(cx, found->second, expression(cx, arguments[0]));
  if (name == "__unsupported") return unsupported(cx, {}, text(0), text(1));
  if (name == "__only" || name == "__without")
    return value(cx, {.op = Op::Narrow,
                      .args = {expression(cx, arguments[0])},
                      .kinds = kAnything,
                      .variant = name == "__only" ? Variant::Plain : Variant::Negated,
                      .klass = static_class(cx, arguments[1])});
  if (name == "__defines") return offers(cx, expression(cx, arguments[0]), text(1));
  if (name == "__hasLink") return offers(cx, expression(cx, arguments[0]), cx.program.names.hidden(text(1)));
  if (name == "__link") return get(cx, expression(cx, arguments[0]), cx.program.names.hidden(text(1)));
  if (name == "__inheriting")
    return value(
        cx,
        {.op = Op::NewObject, .args = {expression(cx, arguments[0])}, .keys = {cx.program.prototype_link}});

  if (name == "__isReference") return test(cx, expression(cx, arguments[0]), kReference);
  if (name == "__primitivePart") return narrow(cx, expression(cx, arguments[0]), kPrimitive);
  if (name == "__isArray") return test(cx, expression(cx, arguments[0]), kArray);
  if (name == "__isTyped") return test(cx, expression(cx, arguments[0]), kTypedArray);
  if (name == "__typed")
    return value(cx, {.op = Op::NewTyped,
                      .args = {expression(cx, arguments[1])},
                      .index = static_cast<uint32_t>(number_value(arguments[0].source()))});
  if (name == "__apply")
    return value(cx, {.op = Op::Call,
                      .args = {expression(cx, arguments[0]), expression(cx, arguments[1]),
                               expression(cx, arguments[2])},
                      .variant = Variant::Spread});
  return 0;
}

Var call(Context& cx, ast::CallExpression node) {
  const Node callee = unwrap(node.callee());
  if (callee.is<ast::Super>()) return super_call(cx, node);
  if (is_require(*cx.module, callee)) return require(cx, node, node.arguments().front());
  if (is_host_name(cx, callee, "Object"))
    return unsupported(cx, node, "calling `Object` is", "use the value itself");
  const Binding binding = static_binding(cx, callee);
  if (cx.module->is_prelude && callee.is<ast::Identifier>()) {
    if (const Var result = intrinsic(cx, callee.source(), node.arguments())) return result;
    const auto declared = declaration_of(cx, binding).try_as<ast::FunctionDeclaration>();
    if (declared && !declared.body()) return call_foreign(cx, *foreign_of(cx, declared), node.arguments());
  }
  // Only there for old compilation targets.
  if (callee.source() == "Object.setPrototypeOf" && node.arguments()[0].is<ast::ThisExpression>() &&
      node.arguments()[1].source().ends_with(".prototype")) {
    const Node owner = node.arguments()[1].as<ast::MemberExpression>().object();
    const Class* named = static_class(cx, owner);
    if (owner.source() == "new.target" || (named != nullptr && enclosing_class(cx, node) &&
                                           named == class_of(cx, *cx.module, enclosing_class(cx, node))))
      return load_this(cx, node.arguments()[0]);
  }
  // The rounded quotient of two integers is one too.
  if (callee.source() == "Math.floor" && node.arguments().size() == 1 &&
      static_binding(cx, callee.as<ast::MemberExpression>().object()).module == &cx.modules.prelude()) {
    const auto quotient = node.arguments()[0].try_as<ast::BinaryExpression>();
    if (quotient && quotient.op() == Operator::Divide)
      return call_library(cx, "__floorDivide",
                          {expression(cx, quotient.left()), expression(cx, quotient.right())});
  }
  Instr instr = {.op = Op::Call, .args = {0, 0}};
  const auto access = callee.try_as<ast::MemberExpression>();
  if (!access || binding || is_host_name(cx, access.object(), "globalThis")) {
    instr.args[0] = link(cx, node.callee());
  } else if (access.object().is<ast::Super>()) {
    instr.args = {super_member(cx, access), load_this(cx, access.object())};
  } else {
    Reference method = reference(cx, access);
    instr.name = method.name;
    if (method.name != 0 && !has_spread(node.arguments()))
      instr.overload = cx.program.overload(cx.program.names.utf8(method.name), node.arguments().size());
    method.overload = instr.overload;
    instr.args = {load(cx, method), method.object};
  }
  if (node.optional()) instr.args[0] = skip_if_nullish(cx, instr.args[0]);
  return finish_call(cx, std::move(instr), node.arguments());
}

}  // namespace

// A member access or call that is not itself a link of a longer optional chain.
Var chain(Context& cx, Node node) {
  const auto last_link = [&] {
    return node.is<ast::MemberExpression>() ? member(cx, node.as<ast::MemberExpression>())
                                            : call(cx, node.as<ast::CallExpression>());
  };
  if (!is_in_chain(node)) return last_link();
  const Override end(cx.frame->chain_end, label(cx));
  const Override result(cx.frame->chain_result, variable(cx));
  block(cx, cx.frame->chain_end, [&] { move(cx, cx.frame->chain_result, last_link()); });
  return cx.frame->chain_result;
}

// The object of a member access, or the callee of a call.
Var link(Context& cx, Node node) {
  const Node inner = earlier_link(node);
  if (!inner) return expression(cx, node);
  return inner.is<ast::MemberExpression>() ? member(cx, inner.as<ast::MemberExpression>())
                                           : call(cx, inner.as<ast::CallExpression>());
}

Var skip_if_nullish(Context& cx, Var operand) {
  branch(cx, test(cx, operand, kNullish), [&] {
    move(cx, cx.frame->chain_result, constant(cx, kUndefined));
    jump(cx, cx.frame->chain_end);
  });
  return narrow(cx, operand, ~kNullish);
}

Var finish_call(Context& cx, Instr instr, NodeList arguments) {
  add_arguments(cx, instr, arguments);
  return value(cx, std::move(instr));
}

Var construct(Context& cx, ast::NewExpression node) {
  const Class* known = static_class(cx, node.callee());
  if (known != nullptr && known->is_library) {
    const Member* factory = known->find(cx.program.overload("__new", node.arguments().size()), true);
    if (factory == nullptr || has_spread(node.arguments()))
      factory = known->find(cx.program.names.intern("__new"), true);
    if (factory != nullptr)
      return finish_call(cx,
                         {.op = Op::Call, .args = {function_ref(cx, factory->method), class_ref(cx, known)}},
                         node.arguments());
    if (known->name == "String" || known->name == "Number" || known->name == "Boolean" ||
        known->name == "Function")
      return unsupported(cx, node, "`new " + known->name + "` is", "use the plain value");
  }
  const Var klass = expression(cx, node.callee());
  Instr call = {.op = Op::Call, .args = {0, 0}};
  add_arguments(cx, call, node.arguments());
  const auto run = [&](Var callee, Var object) {
    call.args[0] = callee;
    call.args[1] = object;
    return value(cx, call);
  };
  const auto from_class = [&] {
    const Var object = value(cx, {.op = Op::Instantiate, .args = {klass}});
    run(get(cx, klass, cx.program.constructor), object);
    return object;
  };
  const auto from_function = [&] {
    const Var object = call_library(cx, "__objectFor", {klass});
    const Var result = run(klass, object);
    return choose(
        cx, test(cx, result, kReference), [&] { return narrow(cx, result, kReference); },
        [&] { return object; });
  };
  if (known != nullptr) return from_class();
  const auto from_library = [&] { return run(get(cx, narrow(cx, klass, kFunction), "__new"), klass); };
  const auto from_any_function = [&] {
    const Var function = narrow(cx, klass, kFunction);
    return choose(cx, offers(cx, function, "__new"), from_library, [&] {
      return choose(cx, offers(cx, function, cx.program.constructor), from_class, from_function);
    });
  };
  // `var bytes = Uint8Array` may still be undefined, which must not make objects of the other kinds.
  return choose(cx, test(cx, klass, kFunction), from_any_function,
                [&] { return call_library(cx, "__objectFor", {narrow(cx, klass, ~kFunction)}); });
}

}  // namespace silt::native::lowering
