// A loop that uses variables as indices or for their bits is written twice: once for the usual case that they
// hold whole numbers at its start, which C then keeps as integers, and once for any values.

#include <algorithm>

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

bool is_sum(Node node) {
  const auto binary = node.try_as<ast::BinaryExpression>();
  return binary && (binary.op() == Operator::Plus || binary.op() == Operator::Minus);
}

struct Survey {
  static constexpr int kMostNodes = 1200;
  static constexpr int kFewestGains = 3;
  static constexpr int kMostNodesPerGain = 64;

  struct Candidate {
    int gains = 0;   // uses that are faster for an integer
    int as_key = 0;  // `a[i]`, which is a gain only if `i` is known to be a number
    bool counts = false;
    bool is_lost = false;
    std::vector<SymbolId> sources;  // the variables that are assigned to it
  };

  Context& cx;
  std::map<SymbolId, Candidate> candidates;
  int nodes = 0;

  void note_read(Candidate& candidate, Node name) const {
    Node part = name;
    Node user = cx.semantic().parent(part);
    for (; is_sum(user); user = cx.semantic().parent(part)) part = user;
    const auto access = user.try_as<ast::MemberExpression>();
    const auto binary = user.try_as<ast::BinaryExpression>();
    const auto call = user.try_as<ast::CallExpression>();
    if (access && access.property() == part) ++(part == name ? candidate.as_key : candidate.gains);
    if (binary && is_bitwise(binary.op())) ++candidate.gains;
    if (call && count_bitwise(formula_called_by(cx, call)) > 0) ++candidate.gains;
  }

  void note_write(Candidate& candidate, Node name) const {
    const Node user = cx.semantic().parent(name);
    const auto assignment = user.try_as<ast::AssignmentExpression>();
    if (!assignment) {
      (user.is<ast::UpdateExpression>() ? candidate.counts : candidate.is_lost) = true;
      return;
    }
    const Node given = unwrap(assignment.right());
    const Form form = numeric_form(*cx.module, cx.facts.has_bigints, given);
    if (assignment.op() != Operator::Assign) {
      const Operator op = without_assignment(assignment.op());
      const bool steps = (op == Operator::Plus || op == Operator::Minus) && is_small_step(given);
      candidate.counts |= steps;
      candidate.gains += is_bitwise(op) ? 1 : 0;
      candidate.is_lost |= !steps && !is_bitwise(op);
    } else if (form != Form::Integer && form != Form::Whole) {
      candidate.sources.push_back(given.is<ast::Identifier>() ? cx.semantic().symbol_of(given) : SymbolId{});
    }
  }

  // False if the code is too long, or means something else when it is written twice.
  bool takes(Node node) {
    if (++nodes > kMostNodes || node.is<ast::Function, ast::Class, ast::TaggedTemplateExpression>())
      return false;
    if (const SymbolId symbol = node.is<ast::Identifier>() ? cx.semantic().symbol_of(node) : SymbolId{}) {
      Candidate& candidate = candidates[symbol];
      const Usage usage = cx.semantic().usage_of(node);
      const Variable* variable = plain_variable(cx, node);
      candidate.is_lost |= variable == nullptr || variable->slot.form > Form::Number;
      usage == Usage::Read ? note_read(candidate, node) : note_write(candidate, node);
    }
    bool holds = true;
    node.for_each_child([&](Node child) { holds = holds && takes(child); });
    return holds;
  }

  // Keeps the variables that gain from being whole, and that the loop leaves so. Returns their gains.
  int choose() {
    const auto gains_of = [](const Candidate& one) { return one.gains + (one.counts ? one.as_key : 0); };
    const auto is_unfit = [&](const auto& entry) {
      const Candidate& candidate = entry.second;
      return candidate.is_lost || gains_of(candidate) == 0 ||
             !std::ranges::all_of(candidate.sources, [&](SymbolId id) { return candidates.contains(id); });
    };
    while (std::erase_if(candidates, is_unfit) > 0) {
    }
    int gains = 0;
    for (const auto& [symbol, candidate] : candidates) gains += gains_of(candidate);
    return gains;
  }
};

}  // namespace

void with_whole_variables(Context& cx, const std::vector<Node>& parts, const Emit& emit) {
  Frame& frame = *cx.frame;
  if (frame.is_cold || frame.is_coroutine() || frame.uses.handlers || frame.is_unusual) return emit();
  Survey survey = {cx};
  if (!std::ranges::all_of(parts, [&](Node part) { return !part || survey.takes(part); })) return emit();
  const int gains = survey.choose();
  if (gains < Survey::kFewestGains || gains * Survey::kMostNodesPerGain < survey.nodes) return emit();

  WholeCopies copies;
  for (const auto& [symbol, candidate] : survey.candidates) copy_as_whole(cx, symbol, copies);
  const Emit write_back = [&] {
    for (const auto& [symbol, original] : copies.variables)
      write(cx, original.slot, read(cx.variables.at({cx.module, symbol}).slot));
  };
  const auto for_any = [&] {
    const Override unusual(frame.is_unusual, true);
    emit();
  };
  const auto for_wholes = [&] {
    swap_variables(cx, copies);
    with_exit(cx, {.kind = Exit::Kind::Copies, .pending = {write_back}}, emit);
    write_back();
    swap_variables(cx, copies);
  };
  when(cx, c_call("SILT_UNLIKELY", {"!(" + copies.are_whole + ")"}), for_any, for_wholes);
}

}  // namespace silt::native::general
