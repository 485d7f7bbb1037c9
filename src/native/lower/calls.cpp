// Member access, calls, `new` and optional chains.

#include "native/literals.h"
#include "native/lower/lowerer.h"

namespace silt::native {
namespace {

bool is_in_chain(Node node) {
  if (node.is<ast::MemberExpression>()) return node.as<ast::MemberExpression>().in_chain();
  return node.is<ast::CallExpression>() && node.as<ast::Call>().in_chain();
}

bool has_spread(NodeList arguments) {
  return std::ranges::any_of(arguments, [](Node argument) { return argument.is<ast::SpreadElement>(); });
}

}  // namespace

// A member access or call that is not itself a link of a longer optional chain.
Var Lowerer::chain(Node node) {
  const auto last_link = [&] {
    return node.is<ast::MemberExpression>() ? member(node.as<ast::MemberExpression>())
                                            : call(node.as<ast::CallExpression>());
  };
  if (!is_in_chain(node)) return last_link();
  const Override end(frame_->chain_end, label());
  const Override result(frame_->chain_result, variable());
  block(frame_->chain_end, [&] { move(frame_->chain_result, last_link()); });
  return frame_->chain_result;
}

// The object of a member access, or the callee of a call.
Var Lowerer::link(Node node) {
  Node inner = node;
  while (inner.is<ast::TSNonNullExpression>() && !inner.parenthesized())
    inner = inner.as<ast::TSNonNullExpression>().expression();
  if (!is_in_chain(inner) || inner.parenthesized()) return expression(node);
  return inner.is<ast::MemberExpression>() ? member(inner.as<ast::MemberExpression>())
                                           : call(inner.as<ast::CallExpression>());
}

Var Lowerer::skip_if_nullish(Var operand) {
  branch(test(operand, kNullish), [&] {
    move(frame_->chain_result, constant(kUndefined));
    jump(frame_->chain_end);
  });
  return narrow(operand, ~kNullish);
}

Var Lowerer::member(ast::MemberExpression node) {
  if (node.object().is<ast::Super>()) return super_member(node);
  if (const Binding binding = static_binding(node)) return load_binding(binding, node);
  if (const Var method = borrowed_method(node)) return method;
  if (const Var global = global_member(node)) return global;
  if (const std::optional<EnumValue> known = enum_constant(node, {})) return enum_value(*known);
  return load(reference(node));
}

void Lowerer::add_arguments(Instr& instr, NodeList arguments) {
  if (has_spread(arguments)) {
    instr.variant = Variant::Spread;
    instr.args.push_back(array_of(arguments));
  } else {
    for (const Node argument : arguments) instr.args.push_back(expression(argument));
  }
}

Var Lowerer::finish_call(Instr instr, NodeList arguments) {
  add_arguments(instr, arguments);
  return value(std::move(instr));
}

// What C takes as a number or a string is converted as JavaScript's library does.
Var Lowerer::call_foreign(const Foreign& foreign, NodeList arguments) {
  if (foreign.params.size() != arguments.size()) return refuse({}, "wrong number of arguments", "");
  Instr instr = {.op = Op::Foreign, .foreign = &foreign};
  for (const Foreign::Param param : foreign.params) {
    const Var given = expression(arguments[static_cast<uint32_t>(instr.args.size())]);
    const auto as_text = [&] {
      return value({.op = Op::Concat, .args = {primitive(narrow(given, ~kString), "__toText")}});
    };
    if (param == Foreign::Param::String) {
      instr.args.push_back(choose(
          test(given, kString), [&] { return narrow(given, kString); }, as_text));
    } else {
      const bool is_number = param == Foreign::Param::Integer || param == Foreign::Param::Number;
      instr.args.push_back(is_number ? primitive(given, "__toNumeric") : given);
    }
  }
  return value(std::move(instr));
}

Var Lowerer::call(ast::CallExpression node) {
  const Node callee = unwrap(node.callee());
  if (callee.is<ast::Super>()) return super_call(node);
  if (is_require(*module_, callee)) return require(node, node.arguments().front());
  if (const Var object = define_named_property(node)) return object;
  const Binding binding = static_binding(callee);
  if (module_->is_prelude && callee.is<ast::Identifier>()) {
    if (const Var result = intrinsic(callee.source(), node.arguments())) return result;
    const auto declared = declaration_of(binding).try_as<ast::FunctionDeclaration>();
    if (declared && !declared.body()) return call_foreign(*foreign_of(declared), node.arguments());
  }
  // Only there for old compilation targets.
  if (callee.source() == "Object.setPrototypeOf" && node.arguments()[0].is<ast::ThisExpression>() &&
      node.arguments()[1].source().ends_with(".prototype")) {
    const Node owner = node.arguments()[1].as<ast::MemberExpression>().object();
    const Class* named = static_class(owner);
    if (owner.source() == "new.target" ||
        (named != nullptr && enclosing_class(node) && named == class_of(*module_, enclosing_class(node))))
      return load_this(node.arguments()[0]);
  }
  // The rounded quotient of two integers is one too.
  if (callee.source() == "Math.floor" && node.arguments().size() == 1 &&
      static_binding(callee.as<ast::MemberExpression>().object()).module == &modules_.prelude()) {
    const auto quotient = node.arguments()[0].try_as<ast::BinaryExpression>();
    if (quotient && quotient.op() == Operator::Divide)
      return call_library("__floorDivide", {expression(quotient.left()), expression(quotient.right())});
  }
  Instr instr = {.op = Op::Call, .args = {0, 0}};
  const auto access = callee.try_as<ast::MemberExpression>();
  if (!access || binding || is_host_name(access.object(), "globalThis")) {
    instr.args[0] = link(node.callee());
  } else if (access.object().is<ast::Super>()) {
    instr.args = {super_member(access), load_this(access.object())};
  } else {
    Reference method = reference(access);
    instr.name = method.name;
    if (method.name != 0 && !has_spread(node.arguments()))
      instr.overload = program_.overload(program_.names.utf8(method.name), node.arguments().size());
    method.overload = instr.overload;
    instr.args = {load(method), method.object};
  }
  if (node.optional()) instr.args[0] = skip_if_nullish(instr.args[0]);
  return finish_call(std::move(instr), node.arguments());
}

Var Lowerer::construct(ast::NewExpression node) {
  const Class* known = static_class(node.callee());
  if (known != nullptr && known->is_library) {
    const Member* factory = known->find(program_.overload("__new", node.arguments().size()), true);
    if (factory == nullptr || has_spread(node.arguments()))
      factory = known->find(program_.names.intern("__new"), true);
    if (factory != nullptr)
      return finish_call({.op = Op::Call, .args = {function_ref(factory->method), class_ref(known)}},
                         node.arguments());
    if (known->name == "String" || known->name == "Number" || known->name == "Boolean" ||
        known->name == "Function")
      return unsupported(node, "`new " + known->name + "` is", "use the plain value");
  }
  const Var klass = expression(node.callee());
  Instr call = {.op = Op::Call, .args = {0, 0}};
  add_arguments(call, node.arguments());
  const auto run = [&](Var callee, Var object) {
    call.args[0] = callee;
    call.args[1] = object;
    return value(call);
  };
  const auto from_class = [&] {
    const Var object = value({.op = Op::Instantiate, .args = {klass}});
    run(get(klass, program_.constructor), object);
    return object;
  };
  const auto from_function = [&] {
    const Var object = call_library("__objectFor", {klass});
    const Var result = run(klass, object);
    return choose(
        test(result, kReference), [&] { return narrow(result, kReference); }, [&] { return object; });
  };
  if (known != nullptr) return from_class();
  const auto from_library = [&] { return run(get(narrow(klass, kFunction), "__new"), klass); };
  return choose(offers(klass, "__new"), from_library,
                [&] { return choose(offers(klass, program_.constructor), from_class, from_function); });
}

// None if `name` is no intrinsic.
Var Lowerer::intrinsic(std::string_view name, NodeList arguments) {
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
    return finish_call({.op = found->second}, arguments);
  if (const auto found = kQuestions.find(name); found != kQuestions.end())
    return may(found->second, expression(arguments[0]));
  if (name == "__unsupported") return unsupported({}, text(0), text(1));
  if (name == "__only" || name == "__without")
    return value({.op = Op::Narrow,
                  .args = {expression(arguments[0])},
                  .kinds = kAnything,
                  .variant = name == "__only" ? Variant::Plain : Variant::Negated,
                  .klass = static_class(arguments[1])});
  if (name == "__defines") return offers(expression(arguments[0]), text(1));
  if (name == "__hasLink") return offers(expression(arguments[0]), program_.names.hidden(text(1)));
  if (name == "__link") return get(expression(arguments[0]), program_.names.hidden(text(1)));
  if (name == "__inheriting")
    return value(
        {.op = Op::NewObject, .args = {expression(arguments[0])}, .keys = {program_.prototype_link}});
  if (name == "__held") return finish_call({.op = Op::GetIndex}, arguments);
  if (name == "__isReference") return test(expression(arguments[0]), kReference);
  if (name == "__primitivePart") return narrow(expression(arguments[0]), kPrimitive);
  if (name == "__isArray") return test(expression(arguments[0]), kArray);
  if (name == "__isTyped") return test(expression(arguments[0]), kTypedArray);
  if (name == "__typed")
    return value({.op = Op::NewTyped,
                  .args = {expression(arguments[1])},
                  .index = static_cast<uint32_t>(number_value(arguments[0].source()))});
  if (name == "__apply")
    return value({.op = Op::Call,
                  .args = {expression(arguments[0]), expression(arguments[1]), expression(arguments[2])},
                  .variant = Variant::Spread});
  return 0;
}

}  // namespace silt::native
