// Calls: which instance each one reaches, and what flows in and out.

#include <algorithm>

#include "native/flow/analysis.h"

namespace silt::native {
namespace {

// Generic functions are copied for each call only this deep, which bounds the size of the output.
constexpr unsigned kMaxGenericDepth = 2;
// Past this many copies for one call of the library, its further calls share one copy of each function.
constexpr unsigned kMaxLibraryCopies = 48;

// These call a value's own methods and give a primitive, so copies of them would learn little.
bool is_conversion(const Function& function) {
  return function.name == "__toText" || function.name == "__toPrimitive" || function.name == "__toNumeric";
}

}  // namespace

// A closure has an instance for each site that creates it, a library or generic function one for each call,
// and any other function just one.
Instance& Analysis::instance_of(const Function* function, const Site* closure, const Instr* caller) {
  const bool per_call = closure == nullptr && caller != nullptr &&
                        (function->is_library ? !is_conversion(*function)
                                              : function->is_generic && instance_->depth < kMaxGenericDepth);
  const Instance* context = per_call ? instance_ : nullptr;
  Instance*& known = instances_[{function, closure, context, per_call ? caller->id : 0}];
  if (known != nullptr) return *known;
  for (const Instance* outer = context; outer != nullptr; outer = outer->parent)
    if (outer->function == function) return *(known = &heap_.instances[outer->id]);

  const Instance* root = caller != nullptr && function->is_library && (per_call || closure != nullptr)
                             ? states_[closure != nullptr ? closure->creator->id : instance_->id].root
                             : nullptr;
  Instance** shared = nullptr;
  if (per_call && root != nullptr && ++states_[root->id].copies > kMaxLibraryCopies) {
    shared = &instances_[{function, nullptr, root, UINT32_MAX}];
    if (*shared != nullptr) return *(known = *shared);
  }

  Instance& instance = *(known = &heap_.instances.emplace_back());
  if (shared != nullptr) *shared = &instance;
  instance.id = static_cast<uint32_t>(states_.size());
  instance.function = function;
  instance.parent = closure != nullptr ? closure->creator : context;
  if (instance.parent != nullptr)
    instance.depth = instance.parent->depth + (per_call && !function->is_library ? 1 : 0);
  if (instance.parent == nullptr && function->is_generic) instance.depth = kMaxGenericDepth;
  if (function->is_library && caller != nullptr)
    instance.origin = caller->place.module->is_prelude ? instance_->origin : caller->place;
  budget_.spend(function->instr_count);
  instance.types.resize(function->variables.size());
  State& fresh = states_.emplace_back();
  if (function->is_library) fresh.root = root != nullptr ? root : &instance;
  fresh.reach.resize(function->instr_count);
  // Every cycle of values passes through a parameter, a result, the heap or a variable that is assigned
  // again.
  fresh.widens.resize(function->variables.size());
  std::vector<bool> defined(function->variables.size());
  walk(function->body, [&](const Instr& instr) {
    if (defined[instr.dst] && !function->variables[instr.dst].empty()) fresh.widens[instr.dst] = true;
    defined[instr.dst] = true;
  });
  for (Var var = 1; var < defined.size(); ++var)
    if (!defined[var]) fresh.widens[var] = true;
  pending_.insert(instance.id);
  return instance;
}

void Analysis::invoke(const Instr& instr, const Function* function, const Site* callee,
                      const Type& receiver) {
  const bool is_closure = callee != nullptr && !callee->is_static;
  Instance& target = instance_of(function, is_closure ? callee : nullptr, &instr);
  std::vector<Target>& targets = state().targets[instr.id];
  if (std::ranges::none_of(
          targets, [&](const Target& known) { return known.instance == &target && known.callee == callee; }))
    targets.push_back({&target, callee});
  states_[target.id].callers.insert(instance_->id);

  const CallOperands operands = call_operands(instr);
  if (is_closure) flow(target, function->self, Type::of(callee));
  flow(target, function->receiver, receiver);
  const Type absent = operands.spread != 0 ? items_of(type(operands.spread), true) : Type::of(kUndefined);
  for (size_t index = 0; index < std::max(function->params.size(), operands.arguments.size()); ++index) {
    const Var param = index < function->params.size() ? function->params[index] : function->rest;
    flow(target, param, index < operands.arguments.size() ? type(operands.arguments[index]) : absent);
  }
  if (operands.spread != 0) flow(target, function->rest, items_of(type(operands.spread), false));
  define(instr, target.types[function->result]);
}

void Analysis::call(const Instr& instr) {
  const Var receiver = instr.args[1];
  // A method gets only the receivers that have it; a function in a property gets those that have none.
  std::map<const Function*, Type> receivers;
  if (receiver == 0) receivers[nullptr] = Type::of(kUndefined);
  for (const Atom atom : atoms_of(type(receiver))) {
    Access access = {Access::Way::Slot};
    if (instr.name != 0) access = heap_.find(atom, instr.name, instr.overload, false);
    if (access.way == Access::Way::Throws || access.way == Access::Way::Missing) continue;
    receivers[access.way == Access::Way::Method ? access.function : nullptr].join(
        atom.site != nullptr ? Type::of(atom.site) : type(receiver).only(atom.kind));
  }
  for (const Site* callee : std::vector(type(instr.args[0]).sites)) {
    const Function* function = callee->function;
    if (callee->kind == kFunction && callee->klass != nullptr) {
      const size_t count = instr.is(Variant::Spread) ? SIZE_MAX : instr.args.size() - 2;
      const Member* conversion = callee->klass->find(program_.overload("__call", count), true);
      if (conversion == nullptr) conversion = callee->klass->find(program_.names.intern("__call"), true);
      // Its `this` is the class, which is the callee.
      if (conversion != nullptr && callee->klass->is_library)
        invoke(instr, conversion->method, callee, Type::of(callee));
      continue;
    }
    if (function == nullptr) continue;
    Type values = receivers[nullptr];
    values.join(receivers[function]);
    if (!values.empty()) invoke(instr, function, callee, values);
  }
}

}  // namespace silt::native
