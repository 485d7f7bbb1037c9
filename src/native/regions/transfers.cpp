#include "native/regions/transfers.h"

#include <algorithm>

namespace silt::native {
namespace {

class TransferList {
 public:
  TransferList(const Heap& heap, const Slots& slots, const Instance& instance)
      : heap_(heap), slots_(slots), types_(instance.types), result_(instance.function->result) {}

  std::vector<Transfer> of(const Instr& instr, Var catcher) {
    const std::vector<Var>& args = instr.args;
    switch (instr.op) {
      case Op::Narrow: load({args[0]}, instr.dst); break;
      case Op::Move:
      case Op::View: store(args[0], {instr.dst}); break;
      case Op::Append:
        if (types_[args[0]].may_be(kBuiltString)) load({args[0]}, instr.dst);
        break;
      case Op::Return: store(args[0], {result_}); break;
      case Op::Throw: store(args[0], {catcher}); break;
      case Op::LoadGlobal: load({.global = instr.index}, instr.dst); break;
      case Op::StoreGlobal: store(args[0], {.global = instr.index}); break;
      case Op::NewClosure:
      case Op::NewObject: object_literal(instr); break;
      case Op::Instantiate:
        for (const Site* site : instr.sites)
          if (site->klass->is_repeated)
            store(args[0], {instr.dst, slots_.field(site, heap_.program.class_link)});
        break;
      case Op::NewArray:
      case Op::Rest:
        for (const Var item : args) store(item, inside(instr.dst, &Slots::all));
        break;
      case Op::Assign: copy_all(args[1], args[0]); break;
      case Op::Get:
      case Op::Set: property(instr); break;
      case Op::GetIndex:
      case Op::Element: {
        Location items = {args[0], {}};
        for (const Site* site : types_[args[0]].sites)
          for (const Site* holder : heap_.chain(site))
            std::ranges::copy(slots_.all(holder), std::back_inserter(items.keys));
        load(std::move(items), instr.dst);
        break;
      }
      case Op::SetIndex:
      case Op::Push:
      case Op::Store: store(args.back(), inside(args[0], &Slots::all)); break;
      case Op::TableGet:
      case Op::TableValue: load(inside(args[0], &Slots::items), instr.dst); break;
      case Op::TableSet:
        if (!types_[args[1]].sites.empty()) store(args[1], inside(args[0], &Slots::table_keys));
        store(args[2], inside(args[0], &Slots::items));
        break;
      case Op::TableKey: {
        Location keys = inside(args[0], &Slots::table_keys);
        if (types_[instr.dst].may_be(kBuiltString)) keys.keys.push_back(kOwn);
        load(std::move(keys), instr.dst);
        break;
      }
      default: break;
    }
    return std::move(list_);
  }

 private:
  void add(Location from, Location to, const Type& value) {
    if (is_pointer(value) && !from.keys.empty() && !to.keys.empty())
      list_.push_back({std::move(from), std::move(to), &value});
  }
  void load(Location from, Var to) { add(std::move(from), {to}, types_[to]); }
  void store(Var from, Location to) { add({from}, std::move(to), types_[from]); }

  Location inside(Var container, Keys (Slots::*select)(const Site*) const) const {
    Location location = {container, {}};
    for (const Site* site : types_[container].sites)
      std::ranges::copy((slots_.*select)(site), std::back_inserter(location.keys));
    return location;
  }

  void copy_all(Var source, Var target) {
    for (const Key slot : inside(source, &Slots::all).keys)
      add({source, {slot}}, inside(target, &Slots::all), slots_.content(slot));
  }

  void object_literal(const Instr& instr) {
    const Site* site = instr.sites.front();
    for (size_t index = 0; index < instr.args.size(); ++index) {
      const Var content = instr.args[index];
      if (instr.keys[index] != 0) {
        store(content, {instr.dst, slots_.field(site, instr.keys[index])});
      } else if (site->open) {
        copy_all(content, instr.dst);
      } else {
        const auto later = std::span(instr.keys).subspan(index);
        for (const Site* source : types_[content].sites)
          for (const Field& field : source->fields)
            if (std::ranges::count(later, field.name) == 0)
              add({content, slots_.field(source, field.name)}, {instr.dst, slots_.field(site, field.name)},
                  field.type);
      }
    }
  }

  void property(const Instr& instr) {
    const bool writes = instr.op == Op::Set;
    const auto access = [&](Location location) {
      writes ? store(instr.args[1], std::move(location)) : load(std::move(location), instr.dst);
    };
    if (!is_pointer(types_[writes ? instr.args[1] : instr.dst])) return;
    Location fields = {instr.args[0], {}};
    for (const Site* site : types_[instr.args[0]].sites) {
      const Access found = heap_.find({site->kind, site}, instr.name, instr.overload, writes);
      if (found.way == Access::Way::Global) access({.global = found.global});
      if (found.way == Access::Way::Slot)
        std::ranges::copy(slots_.field(site, found.field->name), std::back_inserter(fields.keys));
      if (found.way != Access::Way::Table) continue;
      for (const Site* holder : writes ? std::vector{site} : heap_.chain(site))
        std::ranges::copy(slots_.field(holder, instr.name), std::back_inserter(fields.keys));
    }
    access(std::move(fields));
  }

  const Heap& heap_;
  const Slots& slots_;
  const std::vector<Type>& types_;
  Var result_;
  std::vector<Transfer> list_;
};

std::vector<bool> possible_origins(const Instance& instance) {
  std::vector<bool> origins(instance.types.size());
  origins[instance.function->receiver] = true;
  for (const Var param : instance.function->params) origins[param] = true;
  std::vector<bool> defined = origins;
  walk(instance.body, [&](const Instr& instr) {
    origins[instr.dst] = !defined[instr.dst] && !instr.sites.empty();
    defined[instr.dst] = true;
  });
  return origins;
}

}  // namespace

std::vector<Transfer> transfers_of(const Heap& heap, const Slots& slots, const Instance& instance,
                                   const Instr& instr, Var catcher) {
  return TransferList(heap, slots, instance).of(instr, catcher);
}

Keys allocated_by(const Slots& slots, const Instance& instance, const Instr& instr) {
  const std::vector<Type>& types = instance.types;
  switch (instr.op) {
    case Op::Concat:
    case Op::Append:
    case Op::TypedLike:
    case Op::View: return {kOwn};
    case Op::Binary:
      return binary_result(instr.oper, types[instr.args[0]], types[instr.args[1]]).may_be(kString)
                 ? Keys{kOwn}
                 : Keys();
    case Op::Foreign: {
      if (!instr.foreign->allocates()) return {};
      Keys keys = instr.sites.empty() ? Keys() : slots.items(instr.sites.front());
      keys.push_back(kOwn);
      return keys;
    }
    default: return instr.sites.empty() ? Keys() : Keys{kOwn};
  }
}

bool is_spread_into(const Instr& call, const Function& callee, Var root) {
  return call.is(Variant::Spread) && (root == callee.rest || std::ranges::count(callee.params, root) != 0);
}

std::span<const Var> actuals_of(const Instr& call, const Function& callee, Var root, const Var& catcher) {
  const std::span<const Var> args = call.args;
  if (root == callee.result) return {&call.dst, 1};
  if (root == callee.thrown) return {&catcher, 1};
  if (root == callee.self) return args.first(1);
  if (root == callee.receiver) return args.subspan(call.op == Op::Call ? 1 : 0, 1);
  if (is_spread_into(call, callee, root)) return args.last(1);
  const std::span<const Var> given = call_operands(call).arguments;
  const auto position = static_cast<size_t>(std::ranges::find(callee.params, root) - callee.params.begin());
  if (position >= given.size()) return {};
  return root == callee.rest ? given.subspan(position) : given.subspan(position, 1);
}

Origins find_origins(const Heap& heap) {
  Origins origins(heap.instances.size());
  for (const Instance* instance : heap.live) origins[instance->id] = possible_origins(*instance);
  for (bool changed = true; changed;) {
    changed = false;
    for (auto caller = heap.live.rbegin(); caller != heap.live.rend(); ++caller) {
      const auto is_origin = [&](Var var) {
        return origins[(*caller)->id][var] || (*caller)->types[var].sites.empty();
      };
      walk((*caller)->body, [&](const Instr& instr) {
        for (const Target& target : instr.targets) {
          const Function& callee = *target.instance->function;
          for (const Var root : callee.roots()) {
            if (!origins[target.instance->id][root]) continue;
            if (!is_spread_into(instr, callee, root) &&
                std::ranges::all_of(actuals_of(instr, callee, root, 0), is_origin))
              continue;
            origins[target.instance->id][root] = false;
            changed = true;
          }
        }
      });
    }
  }
  return origins;
}

}  // namespace silt::native
