// Arithmetic, comparisons and conversions, each in the narrowest form that the operands' types allow.

#include <algorithm>

#include "native/emit/function_emitter.h"

namespace silt::native {
namespace {

std::string any_of(const std::vector<std::string>& tests) {
  if (tests.empty()) return "false";
  return tests.size() == 1 ? tests.front() : "(" + c_list(tests, " || ") + ")";
}

bool is_integer(Rep rep) { return rep == Rep::Integer || rep == Rep::MaybeInteger; }

}  // namespace

std::string FunctionEmitter::as_double(Var var) {
  const Expr value = operand(var);
  if (type(var).is_constant() && value.rep == Rep::Integer) return c_double(type(var).low);
  if (value.rep == Rep::MaybeInteger) return c_call("silt_maybe_to_number", {value.text});
  if (value.rep != Rep::Value) return convert(value, Rep::Double);
  return c_call(type(var).is(kNumber | kUndefined) ? "silt_number_or_nan" : "silt_to_number", {value.text});
}

// For a value that converts to an integer.
std::string FunctionEmitter::as_integer(Var var) {
  const Expr value = operand(var);
  return value.rep == Rep::Value ? "(int64_t)" + as_double(var) : value.text;
}

std::string FunctionEmitter::as_int32(Var var) {
  const Expr value = operand(var);
  if (value.rep == Rep::Double || value.rep == Rep::Value) {
    std::string exact = c_call("silt_to_int32", {as_double(var)});
    if (value.guess.text.empty()) return exact;
    if (value.guess.condition.empty()) return "(int32_t)" + value.guess.text;
    return "(SILT_LIKELY(" + value.guess.condition + ") ? (int32_t)" + value.guess.text + " : " + exact + ")";
  }
  return type(var).is_constant() && type(var).within(INT32_MIN + 1, INT32_MAX) ? value.text
                                                                               : "(int32_t)" + value.text;
}

// Negative for anything that is no index.
std::string FunctionEmitter::as_index(Var var) {
  const Expr value = operand(var);
  if (is_integer(value.rep)) return value.text;
  return value.rep == Rep::Double ? c_call("silt_index", {value.text})
                                  : c_call("silt_value_index", {boxed(var)});
}

std::string FunctionEmitter::truthy(Var var) {
  const Expr value = operand(var);
  switch (value.rep) {
    case Rep::Boolean: return value.text;
    case Rep::Integer: return c_infix(value.text, "!=", "0");
    case Rep::MaybeInteger: return c_call("silt_maybe_truthy", {value.text});
    case Rep::Double: return c_call("silt_number_truthy", {value.text});
    default:
      return type(var).may_be(kNumber | kString) ? c_call("silt_truthy", {value.text})
                                                 : c_infix(value.text, ">", "SILT_FALSE");
  }
}

std::string FunctionEmitter::has_layout(Var var, const std::function<bool(Atom)>& wanted) {
  std::set<std::string> yes;
  std::set<std::string> no;
  for (const Atom atom : atoms_of(type(var))) (wanted(atom) ? yes : no).insert(unit_.layout(atom));
  const bool negates = no.size() < yes.size();
  const std::string layout =
      c_call(type(var).is(kString | kReference) ? "silt_layout_at" : "silt_layout", {boxed(var)});
  std::vector<std::string> tests;
  for (const std::string& number : negates ? no : yes) tests.push_back(c_infix(layout, "==", number));
  return (negates ? "!" : "") + any_of(tests);
}

std::string FunctionEmitter::has_kind(Var var, Kinds kinds) {
  const Kinds yes = type(var).kinds & kinds;
  const Kinds no = type(var).kinds & ~kinds;
  const Expr value = operand(var);
  if (yes == 0 || no == 0) return no == 0 ? "true" : "false";
  if (value.rep == Rep::MaybeInteger)
    return c_infix(value.text, yes == kUndefined ? "==" : "!=", "SILT_NO_INTEGER");
  const auto simple = [&](Kinds side) -> std::string {
    if (side == kUndefined || side == kNull)
      return c_infix(value.text, "==", side == kNull ? "SILT_NULL" : "SILT_UNDEFINED");
    if (side == kNullish) return c_call("silt_is_nullish", {value.text});
    return (side & ~kNumber) == 0 ? c_call("silt_is_number", {value.text}) : "";
  };
  if (std::string text = simple(yes); !text.empty()) return text;
  if (const std::string text = simple(no); !text.empty()) return "!" + text;
  return has_layout(var, [&](Atom atom) { return (atom.kind & kinds) != 0; });
}

std::string FunctionEmitter::equality(Var left, Var right) {
  const Type& a = type(left);
  const Type& b = type(right);
  const Expr x = operand(left);
  const Expr y = operand(right);
  if ((is_integer(x.rep) && is_integer(y.rep)) || (x.rep == y.rep && x.rep != Rep::Value))
    return c_infix(x.text, "==", y.text);
  if ((a.is(kNumber) && b.is(kNumber | kUndefined)) || (b.is(kNumber) && a.is(kNumber | kUndefined)))
    return c_infix(as_double(left), "==", as_double(right));
  const bool numbers = a.may_be(kNumber) && b.may_be(kNumber) && (a.may_be(kDouble) || b.may_be(kDouble));
  const bool strings = a.may_be(kString) && b.may_be(kString) &&
                       (a.may_be(kBuiltString) || b.may_be(kBuiltString)) && !x.is_short_string &&
                       !y.is_short_string;
  if (!numbers && !strings) return c_infix(boxed(left), "==", boxed(right));
  return c_call(a.is(kString) && b.is(kString) ? "silt_string_equal" : "silt_strict_equal",
                {boxed(left), boxed(right)});
}

// A function of Math for which `math_result` gave an integer.
Expr FunctionEmitter::integer_math(const Instr& instr) {
  static const std::map<std::string_view, std::string_view> kFunctions = {
      {"fabs", "llabs"},
      {"silt_math_min", "silt_integer_min"},
      {"silt_math_max", "silt_integer_max"},
      {"silt_floor_divide", "silt_integer_divide"}};
  std::vector<std::string> arguments;
  for (const Var arg : instr.args) arguments.push_back(as_integer(arg));
  const auto found = kFunctions.find(instr.foreign->name);
  return {found == kFunctions.end() ? arguments.front() : c_call(found->second, arguments), Rep::Integer};
}

// A number as an integer, on the guess that what it is made of is whole.
Expr::Guess FunctionEmitter::guess(Var var) {
  const Expr value = operand(var);
  const Type& values = type(var);
  const double bound = std::max(0 - values.low, values.high);
  if (!value.guess.text.empty()) return value.guess;
  if (value.rep == Rep::Integer) return {value.text, "", bound};
  if (value.rep == Rep::MaybeInteger)
    return {value.text, c_infix(value.text, "!=", "SILT_NO_INTEGER"), bound};
  if (!values.is(kNumber | kUndefined)) return {};
  return {c_call("silt_truncate", {as_double(var)}), c_call("silt_is_small_integer", {as_double(var)}),
          0x1p32};
}

Expr::Guess FunctionEmitter::guess_result(const Instr& instr) {
  if (instr.oper != Operator::Plus && instr.oper != Operator::Minus && instr.oper != Operator::Multiply)
    return {};
  const Expr::Guess a = guess(instr.args[0]);
  const Expr::Guess b = guess(instr.args[1]);
  const double bound = instr.oper == Operator::Multiply ? a.bound * b.bound : a.bound + b.bound;
  if (a.text.empty() || b.text.empty() || bound >= 0x1p53) return {};
  const bool has_both = !a.condition.empty() && !b.condition.empty();
  return {c_infix("(int64_t)" + a.text, spelling(instr.oper), b.text),
          a.condition + (has_both ? " && " : "") + b.condition, bound};
}

Expr FunctionEmitter::remainder(Var left, Var right, const Type& result) {
  if (result.kinds == kInteger) {
    const bool is_narrow = type(left).within(0, UINT32_MAX) && type(right).within(0, UINT32_MAX);
    const std::string cast = is_narrow ? "(uint32_t)" : "(uint64_t)";
    if (!is_narrow && !type(right).is_constant())
      return {c_call("silt_natural_mod", {as_integer(left), as_integer(right)}), Rep::Integer};
    return {"(int64_t)" + c_infix(cast + as_integer(left), "%", cast + as_integer(right)), Rep::Integer};
  }
  if (type(left).is(kInteger) && type(right).is(kInteger))
    return {c_call("silt_integer_mod", {as_integer(left), as_integer(right)}), Rep::Double};
  return {c_call("silt_mod", {as_double(left), as_double(right)}), Rep::Double};
}

Expr FunctionEmitter::binary(const Instr& instr) {
  const Var left = instr.args[0];
  const Var right = instr.args[1];
  const Operator op = instr.oper;
  const std::string_view sign = spelling(op);
  const Type result = binary_result(op, type(left), type(right));
  const auto count = [&] {
    return type(right).within(0, 31) ? as_integer(right) : c_infix(as_int32(right), "&", "31");
  };
  const auto integer = [](const std::string& text) { return Expr{"(int64_t)" + text, Rep::Integer}; };
  switch (op) {
    case Operator::StrictEqual: return {equality(left, right), Rep::Boolean};
    case Operator::StrictNotEqual: return {"!" + equality(left, right), Rep::Boolean};
    case Operator::Equal:
    case Operator::NotEqual: {
      const bool is_strict = std::ranges::any_of(
          std::initializer_list<Kinds>{kNumber, kString, kBoolean, kReference},
          [&](Kinds kind) { return type(left).is(kind | kUndefined) && type(right).is(kind | kUndefined); });
      return {
          (op == Operator::Equal ? "" : "!") +
              (is_strict ? equality(left, right) : c_call("silt_loose_equal", {boxed(left), boxed(right)})),
          Rep::Boolean};
    }
    case Operator::Less:
    case Operator::LessEqual:
    case Operator::Greater:
    case Operator::GreaterEqual:
      if (type(left).is(kInteger) && type(right).is(kInteger))
        return {c_infix(as_integer(left), sign, as_integer(right)), Rep::Boolean};
      if (!type(left).may_be(kString) || !type(right).may_be(kString))
        return {c_infix(as_double(left), sign, as_double(right)), Rep::Boolean};
      return {c_infix(c_call(type(left).is(kString) && type(right).is(kString) ? "silt_string_compare"
                                                                               : "silt_compare",
                             {boxed(left), boxed(right)}),
                      sign, "0"),
              Rep::Boolean};
    case Operator::BitAnd:
    case Operator::BitOr:
    case Operator::BitXor: return integer(c_infix(as_int32(left), sign, as_int32(right)));
    case Operator::ShiftLeft:
      return integer("(int32_t)" + c_infix("(uint32_t)" + as_int32(left), "<<", count()));
    case Operator::ShiftRight: return integer(c_infix(as_int32(left), ">>", count()));
    case Operator::ShiftRightUnsigned: return integer(c_infix("(uint32_t)" + as_int32(left), ">>", count()));
    case Operator::Remainder: return remainder(left, right, result);
    case Operator::Exponent:
      if (result.kinds == kInteger) return {c_infix("(int64_t)1", "<<", as_integer(right)), Rep::Integer};
      return {c_call("silt_pow", {as_double(left), as_double(right)}), Rep::Double};
    default: break;
  }
  if (result.may_be(kString)) return {c_call("silt_add", {arena(instr), boxed(left), boxed(right)})};
  if (result.kinds != kInteger)
    return {.text = c_infix(as_double(left), sign, as_double(right)),
            .rep = Rep::Double,
            .guess = guess_result(instr)};
  // Literals and booleans are C ints, whose arithmetic is too narrow.
  const auto is_wide = [&](Var var) { return type(var).is(kInteger) && !type(var).is_constant(); };
  return {c_infix((is_wide(left) || is_wide(right) ? "" : "(int64_t)") + as_integer(left), sign,
                  as_integer(right)),
          Rep::Integer};
}

Expr FunctionEmitter::arithmetic(const Instr& instr) {
  const Var first = instr.args.empty() ? 0 : instr.args[0];
  switch (instr.op) {
    case Op::Constant:
      if ((instr.kinds & kBoolean) != 0) return {instr.kinds == kTrue ? "true" : "false", Rep::Boolean};
      return {instr.kinds == kNull ? "SILT_NULL" : "SILT_UNDEFINED"};
    case Op::Number: return {c_double(instr.number), Rep::Double};
    case Op::String: return unit_.literal(instr.name);
    case Op::Test: return {has_kind(first, instr.kinds), Rep::Boolean};
    case Op::Truthy: return {(instr.is(Variant::Negated) ? "!" : "") + truthy(first), Rep::Boolean};
    case Op::ToNumber: return {as_double(first), Rep::Double};
    case Op::Negate: return {"(-" + as_double(first) + ")", Rep::Double};
    case Op::Binary: return binary(instr);
    case Op::TypeOf: {
      static const std::map<Kinds, std::string_view> kNames = {{kUndefined, "undefined"},
                                                               {kBoolean, "boolean"},
                                                               {kNumber, "number"},
                                                               {kString, "string"},
                                                               {kFunction, "function"}};
      std::string text = unit_.literal("object").text;
      for (const auto& [kinds, word] : kNames)
        if (type(first).may_be(kinds))
          text = "(" + has_kind(first, kinds) + " ? " + unit_.literal(word).text + " : " + text + ")";
      return {text};
    }
    case Op::InstanceOf: {
      std::vector<std::string> tests;
      for (const Site* klass : type(instr.args[1]).sites) {
        if (klass->kind != kFunction || klass->klass == nullptr) continue;
        const std::string test =
            has_layout(first, [&](Atom atom) { return heap_.is_instance(atom, klass->klass); });
        const std::string is_this_class =
            has_layout(instr.args[1], [&](Atom atom) { return atom.site == klass; });
        tests.push_back(type(instr.args[1]).is_constant() ? test : c_infix(is_this_class, "&&", test));
      }
      return {any_of(tests), Rep::Boolean};
    }
    case Op::Offers:
      return {has_layout(first, [&](Atom atom) { return heap_.offers(atom, instr.name); }), Rep::Boolean};
    case Op::May: return {"true", Rep::Boolean};
    case Op::FunctionRef:
    case Op::ClassRef: return {unit_.reference(heap_.statics.at({instr.function, instr.klass}))};
    default: return operand(first);
  }
}

}  // namespace silt::native
