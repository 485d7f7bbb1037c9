// Which expressions and variables plainly hold numbers, so that C can hold them unboxed.

#include <algorithm>
#include <utility>

#include "native/general/facts.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

// Proves that values have the wanted form. A variable is assumed to have it while its own values are looked
// at.
struct Proof {
  // Past this many steps it gives up, which keeps the compiler linear.
  static constexpr int kMostSteps = 300;

  const Module& module;
  bool has_bigints = false;
  Form wanted = Form::Number;
  std::set<SymbolId> assumed;
  int steps = 0;

  bool is_number(Node node) {
    const Form before = std::exchange(wanted, Form::Number);
    const std::set<SymbolId> outer = assumed;
    const bool holds = has_form(node);
    assumed = outer;
    wanted = before;
    return holds;
  }

  // `left` is absent where it is the variable that is being assigned.
  bool of_operation(Operator op, Node left, Node right) {
    if (op > Operator::BitXor) return false;
    const bool is_bitwise = op >= Operator::ShiftLeft && op != Operator::ShiftRightUnsigned;
    if (wanted == Form::Integer && !is_bitwise) return false;
    if (op == Operator::Plus) return (!left || has_form(left)) && has_form(right);
    return !has_bigints || op == Operator::ShiftRightUnsigned || !left || is_number(right) || is_number(left);
  }

  // The declared result of one of the library's C functions.
  std::string_view foreign_result(Node callee) const {
    const SymbolId symbol =
        module.is_prelude && callee.is<ast::Identifier>() ? module.semantic.symbol_of(callee) : SymbolId{};
    if (!symbol) return {};
    const auto function =
        module.semantic.parent(module.semantic[symbol].declaration).try_as<ast::FunctionDeclaration>();
    return function && !function.body() ? function.return_type().as<ast::TSTypeAnnotation>().type().source()
                                        : std::string_view();
  }

  bool has_form(Node written) {
    if (++steps > kMostSteps) return false;
    const Node node = unwrap(written);
    if (node.is<ast::NumericLiteral>())
      return wanted == Form::Number || number_value(node.source()) == to_int32(number_value(node.source()));
    if (node.is<ast::Identifier>()) return has_form(module.semantic.symbol_of(node));
    if (const auto binary = node.try_as<ast::BinaryExpression>())
      return of_operation(binary.op(), binary.left(), binary.right());
    if (const auto choice = node.try_as<ast::ConditionalExpression>())
      return has_form(choice.consequent()) && has_form(choice.alternate());
    if (const auto call = node.try_as<ast::CallExpression>()) {
      const std::string_view type = foreign_result(call.callee());
      return type == "int" || type == "size" || (wanted == Form::Number && type == "number");
    }
    const auto unary = node.try_as<ast::Unary>();
    if (!unary) return false;
    const Operator op = unary.op();
    const bool is_arithmetic =
        op == Operator::Plus || op == Operator::Minus || node.is<ast::UpdateExpression>();
    if (op != Operator::BitNot && !(is_arithmetic && wanted == Form::Number)) return false;
    return !has_bigints || op == Operator::Plus || is_number(unary.argument());
  }

  bool is_kept_by(NodeId use) {
    if (++steps > kMostSteps) return false;
    const Usage usage = module.semantic.usage_of(use);
    if (usage != Usage::Write && usage != Usage::ReadWrite) return true;
    const Node user = module.semantic.parent(use);
    if (user.is<ast::UpdateExpression>()) return wanted == Form::Number;
    const auto assignment = user.try_as<ast::AssignmentExpression>();
    if (!assignment || assignment.op() >= Operator::AndAssign) return false;
    if (assignment.op() == Operator::Assign) return has_form(assignment.right());
    return of_operation(without_assignment(assignment.op()), module.tree[NodeId{}], assignment.right());
  }

  // The span in which a `var` surely has its initial value or a later one: the rest of its block or loop.
  Span reach_of(ast::VariableDeclarator declarator) const {
    const Node holder = module.semantic.parent(module.semantic.parent(declarator));
    const auto loop = holder.try_as<ast::ForStatement>();
    const bool is_first =
        holder.is<ast::BlockStatement>() || (loop && declarator.end() <= loop.body().start());
    return {declarator.end(), is_first ? holder.end() : declarator.end()};
  }

  bool has_form(SymbolId id) {
    const Semantic& semantic = module.semantic;
    if (!id) return false;
    if (!assumed.insert(id).second) return true;
    const Symbol& symbol = semantic[id];
    const bool is_var = symbol.kinds.has(DeclarationKind::Var);
    if (is_var && (symbol.captured || semantic[symbol.scope].kind != ScopeKind::Function)) return false;
    std::vector<Span> reaches;
    for (const NodeId name : semantic.declarations(id)) {
      const auto declarator = semantic.parent(name).try_as<ast::VariableDeclarator>();
      if (!declarator || !declarator.init() || !has_form(declarator.init())) return false;
      reaches.push_back(reach_of(declarator));
    }
    if (!symbol.reassigned && !is_var) return true;
    return std::ranges::all_of(semantic.references(id), [&](NodeId use) {
      const uint32_t at = module.tree[use].start();
      const auto covers = [&](Span reach) { return reach.start <= at && at < reach.end; };
      return is_kept_by(use) && (!is_var || std::ranges::any_of(reaches, covers));
    });
  }
};

template <class Subject>
Form best_form(const Module& module, bool has_bigints, Subject subject) {
  if (!Proof{module, has_bigints, Form::Number}.has_form(subject)) return Form::Value;
  return Proof{module, has_bigints, Form::Integer}.has_form(subject) ? Form::Integer : Form::Number;
}

}  // namespace

Form numeric_form(const Module& module, bool has_bigints, Node expression) {
  return best_form(module, has_bigints, expression);
}

Form numeric_form(const Module& module, bool has_bigints, SymbolId symbol) {
  return best_form(module, has_bigints, symbol);
}

}  // namespace silt::native::general
