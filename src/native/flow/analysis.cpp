#include "native/flow/analysis.h"

#include <algorithm>

#include "native/override.h"

namespace silt::native {
namespace {

constexpr uint32_t kThrown = 0;
constexpr size_t kLeastSteps = 3'000'000;
constexpr size_t kStepsPerInstr = 80;

Type truth_of(bool may_hold, bool may_fail) {
  return Type::of((may_hold ? kTrue : 0) | (may_fail ? kFalse : 0));
}

}  // namespace

bool analyze_flow(Heap& heap) {
  try {
    Analysis(heap).run();
    return true;
  } catch (const Budget::Exceeded&) {
    return false;
  }
}

Analysis::Analysis(Heap& heap)
    : heap_(heap),
      program_(heap.program),
      budget_(kLeastSteps + kStepsPerInstr * program_.size()),
      global_readers_(heap.globals.size()) {}

void Analysis::run() {
  heap_.main = &instance_of(program_.main, nullptr, nullptr);
  heap_.make_error = &instance_of(program_.make_error, nullptr, nullptr);
  flow(*heap_.make_error, program_.make_error->params.at(0), Type::range(0, 255));
  flow(*heap_.make_error, program_.make_error->params.at(1), Type::of(kBuiltString));
  run_pending(0);
  finish();
}

// The newest first: callees settle before their callers go on.
void Analysis::run_pending(uint32_t first_id) {
  while (!pending_.empty() && *pending_.rbegin() >= first_id) {
    const Override current(instance_, &heap_.instances[pending_.extract(std::prev(pending_.end())).value()]);
    Bounds bounds(instance_->types);
    const Override known(bounds_, &bounds);
    run_code(instance_->function->body);
    if (instance_ == heap_.make_error) store_global(kThrown, type(program_.make_error->result));
  }
}

void Analysis::flow(Instance& instance, Var var, const Type& values) {
  if (var == 0 || !instance.types[var].join(values, states_[instance.id].widens[var])) return;
  const State& owner = states_[instance.id];
  if (var == instance.function->result) {
    pending_.insert(owner.callers.begin(), owner.callers.end());
  } else if (owner.widens[var]) {
    // Any other variable is only read later in the same run.
    pending_.insert(instance.id);
  }
}

// Returns whether control can reach the end.
bool Analysis::run_code(const Code& code) {
  // An instruction joins the results for its sites one by one, each into a sorted list.
  constexpr size_t kSitesPerStep = 32;
  const Override deeper(depth_, depth_ + 1);
  for (const Instr& instr : code) {
    size_t sites = 0;
    for (const Var arg : instr.args) {
      if (arg != 0 && type(arg).empty() && instr.op != Op::Rest) return false;
      sites = std::max(sites, type(arg).sites.size());
    }
    const size_t width = sites + instr.keys.size();
    budget_.spend(1 + width + width * width / kSitesPerStep);
    const bool completes = instr.op >= Op::Block ? run_control(instr) : run_plain(instr);
    state().reach[instr.id] = completes ? Reach::Completes : Reach::Stops;
    if (!completes) return false;
  }
  return true;
}

// A new callee is analysed on the spot. Otherwise a function would start again for each of its calls.
bool Analysis::run_plain(const Instr& instr) {
  constexpr unsigned kMostDepth = 200;
  for (;;) {
    const auto first_new = static_cast<uint32_t>(states_.size());
    run_instr(instr);
    if (instr.dst == 0 || !type(instr.dst).empty()) {
      bounds_->note(instr);
      return true;
    }
    if (first_new == states_.size() || depth_ > kMostDepth) return false;
    run_pending(first_new);
  }
}

bool Analysis::run_control(const Instr& instr) {
  const auto run_body = [&] { return run_code(instr.body); };
  switch (instr.op) {
    case Op::Block: return bounds_->block(run_body, [&] { return state().left.contains(instr.index); });
    case Op::Loop: bounds_->loop(run_body); return state().left.contains(instr.index);
    case Op::If: {
      const Kinds truth = type(instr.args[0]).truth();
      return bounds_->choice(
          instr.args[0], [&] { return (truth & kTrue) != 0 && run_body(); },
          [&] { return (truth & kFalse) != 0 && run_code(instr.other); });
    }
    case Op::Try: {
      const bool first = bounds_->attempt(run_body);
      if (!instr.args.empty() && !type(instr.args[0]).may_be(kTrue)) return first;
      define(instr, load_global(kThrown));
      const auto recover = [&] {
        bounds_->note(instr);
        return run_code(instr.other);
      };
      return bounds_->attempt(recover) || first;
    }
    case Op::Break: state().left.insert(instr.index); return false;
    case Op::Return: flow(*instance_, instance_->function->result, type(instr.args[0])); return false;
    case Op::Throw: store_global(kThrown, type(instr.args[0])); return false;
    default: return false;
  }
}

Type Analysis::load_global(uint32_t global) {
  global_readers_[global].insert(instance_->id);
  return heap_.globals[global];
}

void Analysis::store_global(uint32_t global, const Type& values) {
  if (heap_.globals[global].join(values, true))
    pending_.insert(global_readers_[global].begin(), global_readers_[global].end());
}

bool Analysis::may(Question question, const Type& subject) {
  bool found = false;
  switch (question) {
    case Question::Shrink:
      for (const Site* site : subject.sites) found |= read(site).shortened || site->holey;
      break;
    case Question::NameInherited:
      found = subject.may_be(kBuiltString) || (subject.may_be(kLiteral) && program_.spells_inherited_name);
      break;
    case Question::ReachToJson: {
      const Name name = program_.names.intern("toJSON");
      const Function* of_dates = program_.library_class("Date")->find(name, false)->method;
      visit_reached(subject, [&](const Site& site) {
        const Access access = heap_.find({site.kind, &site}, name, 0, false);
        const bool may_be_computed = access.way == Access::Way::Table && access.field == nullptr;
        found |= may_be_computed ? site.items.may_be(kFunction) || heap_.chain(&site).size() > 1
                                 : access.way != Access::Way::Missing && access.function != of_dates;
        found |= site.has_accessors;
      });
    }
  }
  return found;
}

Type Analysis::foreign_result(const Instr& instr) {
  for (size_t index = 0; index < instr.args.size(); ++index) {
    const Type values = type(instr.args[index]);
    if (instr.foreign->params[index] == Foreign::Param::Shown)
      visit_reached(values, [&](Site& site) { note_listed(site); });
    if (instr.foreign->params[index] == Foreign::Param::Listed)
      for (const Site* site : values.sites) note_listed(read(site));
  }
  for (const Var arg : instr.args)
    for (const Site* site : type(arg).sites)
      if (site->kind == kArray) raise(read(site), read(site).shuffled);
  if (instr.foreign->name == "silt_lock")
    for (const Site* site : type(instr.args[0]).sites) read(site).may_be_locked = true;
  Type result = Type::of(instr.foreign->alternatives);
  switch (instr.foreign->result) {
    using enum Foreign::Result;
    case Void: result.join(Type::of(kUndefined)); break;
    case Never: break;
    case Boolean: result.join(Type::of(kBoolean)); break;
    case Number:
      result.join(instr.args.empty()
                      ? Type::of(kDouble)
                      : math_result(instr.foreign->name, type(instr.args.front()), type(instr.args.back())));
      break;
    case Int: result.join(Type::range(-0x1p31, 0x1p31 - 1)); break;
    case Uint: result.join(Type::range(0, 0x1p32 - 1)); break;
    case Size: result.join(Type::range(0, 0x1p31 - 1)); break;
    case Char: result.join(Type::of(kLiteral)); break;
    case String: result.join(Type::of(kBuiltString)); break;
    case Strings: {
      Site& array = allocate(instr, kArray);
      store(array, array.items, Type::of(kBuiltString));
      result.join(Type::of(&array));
    }
  }
  return result;
}

void Analysis::run_instr(const Instr& instr) {
  const Type& first = type(instr.args.empty() ? 0 : instr.args[0]);
  switch (instr.op) {
    case Op::Constant: return define(instr, Type::of(instr.kinds));
    case Op::Number: return define(instr, Type::exactly(instr.number));
    case Op::String:
    case Op::TypeOf: return define(instr, Type::of(kLiteral));
    case Op::FunctionRef:
    case Op::ClassRef: return define(instr, Type::of(heap_.static_site(instr.function, instr.klass)));
    case Op::Move: return define(instr, first.is(kInteger) ? bounds_->type_of(instr.args[0]) : first);
    case Op::Narrow:
      if (instr.klass == nullptr) return define(instr, bounds_->type_of(instr.args[0]).only(instr.kinds));
      for (const Atom atom : atoms_of(first))
        if (heap_.is_instance(atom, instr.klass) != instr.is(Variant::Negated))
          define(instr, atom.site != nullptr ? Type::of(atom.site) : first.only(atom.kind));
      return;
    case Op::Test: return define(instr, truth_of(first.may_be(instr.kinds), first.may_be(~instr.kinds)));
    case Op::Truthy: {
      const bool truthy = (first.truth() & kTrue) != 0;
      const bool falsy = (first.truth() & kFalse) != 0;
      return define(instr, instr.is(Variant::Negated) ? truth_of(falsy, truthy) : truth_of(truthy, falsy));
    }
    case Op::ToNumber: return define(instr, to_number(first));
    case Op::Negate: return define(instr, binary_result(Operator::Multiply, first, Type::exactly(-1)));
    case Op::Binary: return define(instr, binary_result(instr.oper, first, type(instr.args[1])));
    case Op::Concat: return define(instr, Type::of(kBuiltString));
    case Op::InstanceOf:
      for (const Atom atom : atoms_of(first)) {
        for (const Atom klass : atoms_of(type(instr.args[1]))) {
          const bool holds = klass.kind == kFunction && klass.site->klass != nullptr &&
                             heap_.is_instance(atom, klass.site->klass);
          define(instr, truth_of(holds, !holds));
        }
      }
      return;
    case Op::Offers:

      for (const Atom atom : atoms_of(first))
        define(instr, Type::of(heap_.offers(atom, instr.name) ? kTrue : kFalse));
      return;
    case Op::May: return define(instr, truth_of(may(instr.question, Type(first)), true));
    case Op::NewClosure: return new_closure(instr);
    case Op::LoadGlobal: return define(instr, load_global(instr.index));
    case Op::StoreGlobal: return store_global(instr.index, first);
    case Op::NewObject: return new_object(instr);
    case Op::Instantiate: return instantiate(instr);
    case Op::Get:
    case Op::Set: return access_property(instr);
    case Op::GetIndex: return get_index(instr);
    case Op::Call: return call(instr);
    case Op::Foreign: return define(instr, foreign_result(instr));
    default: return run_container(instr);
  }
}

void Analysis::copy_live(const Code& from, Code& to) {
  for (const Instr& instr : from) {
    const Reach reach = state().reach[instr.id];
    Kinds truth = kBoolean;
    if (instr.op == Op::If) truth = type(instr.args[0]).truth();
    if (instr.op == Op::Try && !instr.args.empty() && !type(instr.args[0]).may_be(kTrue)) truth = kTrue;
    if (reach != Reach::Never && truth != kBoolean) {
      copy_live(truth == kTrue ? instr.body : instr.other, to);
    } else if (reach != Reach::Never) {
      Instr copy = {.op = instr.op,
                    .dst = instr.dst,
                    .args = instr.args,
                    .index = instr.index,
                    .variant = instr.variant,
                    .id = instr.id,
                    .place = instr.place};
      if (instr.op < Op::Block) copy = instr;
      if (instr.op == Op::Try) copy.args.clear();
      if (const auto found = state().targets.find(instr.id); found != state().targets.end())
        copy.targets = found->second;
      if (const auto found = state().sites.find(instr.id); found != state().sites.end())
        copy.sites = found->second;
      copy_live(instr.body, copy.body);
      copy_live(instr.other, copy.other);
      to.push_back(std::move(copy));
    }
    if (reach == Reach::Completes) continue;
    if (reach == Reach::Never || instr.op < Op::Block)
      to.push_back({.op = Op::Unreachable, .place = instr.place});
    return;
  }
}

// Gives each instance that can be called its code, and lists it after its callees.
void Analysis::finish() {
  struct Visit {
    Instance* instance = nullptr;
    bool has_callees_listed = false;
  };
  std::vector<bool> is_seen(states_.size());
  for (std::vector<Visit> visits = {{heap_.main}, {heap_.make_error}}; !visits.empty();) {
    const Visit visit = visits.back();
    visits.pop_back();
    instance_ = visit.instance;
    if (visit.has_callees_listed) heap_.live.push_back(instance_);
    if (is_seen[instance_->id]) continue;
    is_seen[instance_->id] = true;
    instance_->names = instance_->function->variables;
    instance_->instr_count = instance_->function->instr_count;
    copy_live(instance_->function->body, instance_->body);
    visits.push_back({instance_, true});
    std::vector<Visit> callees;
    walk(instance_->body, [&](const Instr& instr) {
      for (const Target& target : instr.targets) callees.push_back({target.instance});
    });
    visits.insert(visits.end(), callees.rbegin(), callees.rend());
  }
}

}  // namespace silt::native
