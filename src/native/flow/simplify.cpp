// Tidies a typed instance, so that region inference has less to do and the C reads like the source.

#include <algorithm>

#include "native/flow/flow.h"

namespace silt::native {
namespace {

class Simplifier {
 public:
  explicit Simplifier(Instance& instance) : instance_(instance), types_(instance.types) {}

  void run(bool is_main) {
    std::set<Label> used;
    walk(instance_.body, [&](Instr& instr) {
      if (instr.op == Op::Block) drop_last_jump(instr.body, instr.index);
      if (instr.op == Op::Break) used.insert(instr.index);
      classify(instr);
    });
    flatten(instance_.body, used, is_main);
    remove_dead_code();
    forward_fixed_copies();
    remove_dead_code();
    join_sums(instance_.body);
    remove_dead_code();
    forward_changing_copies(instance_.body);
    remove_dead_code();
  }

 private:
  // How far ahead a copy of a changing variable is looked for, which keeps the pass linear.
  static constexpr size_t kWindow = 100;

  void count() {
    definitions_.assign(types_.size(), 0);
    uses_.assign(types_.size(), 0);
    walk(instance_.body, [&](const Instr& instr) {
      ++definitions_[instr.dst];
      for (const Var arg : instr.args) ++uses_[arg];
    });
  }

  void classify(Instr& instr) const {
    if (instr.op == Op::Narrow && instr.klass == nullptr && !types_[instr.args[0]].may_be(~instr.kinds))
      instr.op = Op::Move;
    if (instr.op == Op::ToNumber && types_[instr.args[0]].is(kNumber)) instr.op = Op::Move;
    if (instr.op == Op::Truthy && !instr.is(Variant::Negated) && types_[instr.args[0]].is(kBoolean))
      instr.op = Op::Move;
    if (instr.op != Op::Binary || instr.oper != Operator::Plus) return;
    const Type& left = types_[instr.args[0]];
    if (left.is(kString) || types_[instr.args[1]].is(kString))
      instr.op = instr.is(Variant::Accumulating) && left.may_be(kString) ? Op::Append : Op::Concat;
  }

  static void drop_last_jump(Code& code, Label label) {
    if (code.empty()) return;
    Instr& last = code.back();
    if (last.op == Op::Break && last.index == label) return code.pop_back();
    if (last.op != Op::If && last.op != Op::Block) return;
    drop_last_jump(last.body, label);
    drop_last_jump(last.other, label);
  }

  // A statement keeps its block if it may make many temporaries.
  static void flatten(Code& code, const std::set<Label>& used, bool keeps_statements) {
    Code flat;
    for (Instr& instr : code) {
      flatten(instr.body, used, false);
      flatten(instr.other, used, false);
      // An exception's message gets an arena only when it is thrown.
      bool is_heavy = keeps_statements || (!instr.body.empty() && instr.body.back().op == Op::Throw);
      if (instr.is(Variant::Statement) && code.size() > 1) {
        walk(instr.body, [&](const Instr& inner) {
          is_heavy |= inner.op == Op::Loop;
          for (const Target& target : inner.targets) is_heavy |= !target.instance->function->is_library;
        });
      }
      if (instr.op != Op::Block || used.contains(instr.index) || (instr.is(Variant::Statement) && is_heavy)) {
        flat.push_back(std::move(instr));
      } else {
        std::ranges::move(instr.body, std::back_inserter(flat));
      }
    }
    code = std::move(flat);
  }

  bool is_removable(const Instr& instr) const {
    switch (instr.op) {
      case Op::Get:
      case Op::GetIndex:
        return instr.targets.empty() && !types_[instr.args[0]].may_be(kNullish) &&
               !instr.is(Variant::Private);
      case Op::If:
      case Op::Block: return instr.body.empty() && instr.other.empty();
      case Op::Concat:
      case Op::Append:
      case Op::LoadGlobal:
      case Op::NewObject:
      case Op::NewArray:
      case Op::NewClosure:
      case Op::Rest:
      case Op::Element:
      case Op::IsHole:
      case Op::Shortened:
      case Op::Shuffled: return true;
      default: return is_arithmetic(instr.op);
    }
  }

  bool sweep(Code& code) {
    bool removed = false;
    Code kept;
    for (auto instr = code.rbegin(); instr != code.rend(); ++instr) {
      removed |= sweep(instr->other);
      removed |= sweep(instr->body);
      const bool is_unused = instr->dst == 0 || uses_[instr->dst] == 0 || types_[instr->dst].is_constant();
      if (is_unused && is_removable(*instr)) {
        for (const Var arg : instr->args) --uses_[arg];
        removed = true;
      } else {
        kept.push_back(std::move(*instr));
      }
    }
    code.assign(std::make_move_iterator(kept.rbegin()), std::make_move_iterator(kept.rend()));
    return removed;
  }

  void remove_dead_code() {
    count();
    while (sweep(instance_.body)) {
    }
    count();
  }

  bool is_copy(const Instr& instr) const { return instr.op == Op::Move && definitions_[instr.dst] == 1; }

  bool is_fixed(Var var) const { return definitions_[var] <= 1; }

  void forward_fixed_copies() {
    std::vector<Var> source(types_.size());
    walk(instance_.body, [&](Instr& instr) {
      for (Var& arg : instr.args)
        if (source[arg] != 0) arg = source[arg];
      if (!is_copy(instr) || !is_fixed(instr.args[0])) return;
      source[instr.dst] = instr.args[0];
      if (instance_.names[instr.args[0]].empty()) instance_.names[instr.args[0]] = instance_.names[instr.dst];
    });
  }

  // `a + b + c` becomes one concatenation.
  void join_sums(Code& code) {
    std::map<Var, const Instr*> sums;
    for (Instr& instr : code) {
      join_sums(instr.body);
      join_sums(instr.other);
      if (instr.op != Op::Concat) continue;
      std::vector<Var> parts;
      for (const Var arg : instr.args) {
        const auto sum = sums.find(arg);
        if (sum == sums.end()) parts.push_back(arg);
        if (sum != sums.end()) parts.insert(parts.end(), sum->second->args.begin(), sum->second->args.end());
      }
      instr.args = std::move(parts);
      if (uses_[instr.dst] == 1 && is_fixed(instr.dst) && instance_.names[instr.dst].empty() &&
          std::ranges::all_of(instr.args, [&](Var arg) { return is_fixed(arg); }))
        sums[instr.dst] = &instr;
    }
  }

  // Uses of a copy read the variable itself, up to where it may change.
  void forward_changing_copies(Code& code) {
    for (size_t at = 0; at < code.size(); ++at) {
      const Instr& copy = code[at];
      const bool forwards = is_copy(copy) && instance_.names[copy.dst].empty();
      for (size_t next = at + 1;
           forwards && uses_[copy.dst] != 0 && next < std::min(code.size(), at + kWindow); ++next) {
        const std::span user(&code[next], 1);
        bool changes = false;
        walk(user, [&](const Instr& instr) { changes |= instr.dst == copy.args[0]; });
        if (changes && code[next].op >= Op::Block && code[next].op != Op::If) break;
        const auto replace = [&](Instr& instr) {
          for (Var& arg : instr.args) {
            if (arg != copy.dst) continue;
            --uses_[arg];
            ++uses_[arg = copy.args[0]];
          }
        };
        if (changes) {
          replace(code[next]);
          break;
        }
        walk(user, replace);
      }
      forward_changing_copies(code[at].body);
      forward_changing_copies(code[at].other);
    }
  }

  Instance& instance_;
  const std::vector<Type>& types_;
  std::vector<uint32_t> definitions_;
  std::vector<uint32_t> uses_;
};

}  // namespace

bool is_arithmetic(Op op) {
  return op <= Op::Binary || op == Op::InstanceOf || op == Op::Offers || op == Op::May;
}

void simplify(Instance& instance, bool is_main) { Simplifier(instance).run(is_main); }

}  // namespace silt::native
