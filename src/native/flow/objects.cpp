// What flows through objects, arrays and tables.

#include <algorithm>
#include <cmath>

#include "native/flow/analysis.h"

namespace silt::native {
namespace {

Type length_type() { return Type::range(0, 0x1p31 - 1); }

}  // namespace

Site& Analysis::read(const Site* site) {
  Site& own = heap_.sites[site->id - 1];
  if (!own.is_static) own.readers.insert(instance_->id);
  return own;
}

void Analysis::store(Site& site, Type& place, const Type& values) {
  if (place.join(values, true)) changed(site);
}

void Analysis::raise(Site& site, bool& fact) {
  if (!fact) changed(site);
  fact = true;
}

// All errors of a class share one site, since every handler sees all that is thrown.
Site& Analysis::allocate(const Instr& instr, Kinds kind, const Class* klass) {
  std::vector<const Site*>& known = state().sites[instr.id];
  auto found = std::ranges::find(known, klass, &Site::klass);
  const bool is_error = kind == kObject && klass != nullptr && klass->extends(heap_.error_class);
  if (found == known.end() && is_error && error_sites_.contains(klass))
    found = known.insert(found, error_sites_[klass]);
  if (found == known.end()) {
    const auto id = static_cast<uint32_t>(heap_.sites.size() + 1);
    heap_.sites.push_back({.id = id,
                           .kind = kind,
                           .place = instr.place,
                           .creator = instance_,
                           .klass = klass,
                           .function = instr.function});
    found = known.insert(found, &heap_.sites.back());
    if (is_error) error_sites_[klass] = *found;
  }
  define(instr, Type::of(*found));
  return heap_.sites[(*found)->id - 1];
}

// Visits the sites of the values, and of all that their properties and items can hold.
void Analysis::visit_reached(const Type& values, const std::function<void(Site&)>& visit) {
  std::set<const Site*> seen;
  for (std::vector<const Site*> pending = values.sites; !pending.empty();) {
    const Site* next = pending.back();
    pending.pop_back();
    budget_.spend(1);
    if (!seen.insert(next).second) continue;
    visit(read(next));
    if (next->kind == kFunction) continue;
    for (const Field& field : next->fields) std::ranges::copy(field.type.sites, std::back_inserter(pending));
    std::ranges::copy(next->items.sites, std::back_inserter(pending));
    std::ranges::copy(next->keys.sites, std::back_inserter(pending));
  }
}

// Slots exist from the start and in a fixed order, which must not show for fields that come late.
void Analysis::note_listed(Site& site) {
  if (site.kind == kObject && site.klass != nullptr &&
      std::ranges::any_of(site.klass->fields, &Class::Field::late))
    make_dictionary(site);
}

// A function or class that is not an object gets a property; without a name, any.
void Analysis::note_extension(const Site& site, Name name) {
  if (site.kind != kFunction) return;
  if (site.function != nullptr && !site.function->is_library && !site.function->is_method)
    heap_.extensions.functions.insert(site.function->place);
  if (site.klass != nullptr && !site.klass->is_library && name != 0 && !program_.names.is_hidden(name) &&
      !site.klass->statics.contains(name) && site.klass->find(name, true) == nullptr)
    heap_.extensions.statics[site.klass->constructor->place].insert(program_.names.text(name));
}

void Analysis::make_dictionary(Site& site) {
  raise(site, site.dictionary);
  site.open = true;
  for (Field& field : site.fields)
    field.has_slot &= program_.names.is_hidden(field.name) || heap_.is_library_field(site, field.name);
}

void Analysis::store_field(Site& site, Name name, const Type& values) {
  auto field = std::ranges::find(site.fields, name, &Field::name);
  if (field == site.fields.end()) {
    field = site.fields.insert(field, {name});
    site.open = true;
    changed(site);
  }
  store(site, field->type, values);
}

void Analysis::store_computed(Site& site, const Type& values) {
  raise(site, site.open);
  store(site, site.items, values);
  for (Field& field : site.fields)
    if (!heap_.is_hidden(site, field.name)) store(site, field.type, values);
}

void Analysis::copy_properties(Site& to, const Type& from) {
  if (from.may_be(kString)) store_computed(to, Type::of(kLiteral));
  for (const Site* source : std::vector(from.sites)) {
    note_listed(read(source));
    for (const Field& field : std::vector(read(source).fields))
      if (!heap_.is_hidden(*source, field.name)) store_field(to, field.name, field.type);
    if (const Type items = items_of(Type::of(source), false); !items.empty()) store_computed(to, items);
  }
}

// Gives a literal its slots, unless what it spreads can have different keys.
bool Analysis::lay_out_literal(const Instr& instr, Site& site) {
  std::vector<Field> fields;
  const auto put = [](std::vector<Field>& list, Name name, const Type& values) {
    const auto known = std::ranges::find(list, name, &Field::name);
    (known != list.end() ? *known : list.emplace_back()) = {name, values, true};
  };
  const auto same_keys = [](std::span<const Field> a, std::span<const Field> b) {
    return std::ranges::equal(a, b, {}, &Field::name, &Field::name);
  };
  for (size_t index = 0; index < instr.keys.size(); ++index) {
    const Type& values = type(instr.args[index]);
    if (instr.keys[index] != 0) {
      put(fields, instr.keys[index], values);
      continue;
    }
    if (!values.is(kObject)) return false;
    std::vector<Field> common;
    for (const Site* source : values.sites) {
      note_listed(read(source));
      if (source->open) return false;
      std::vector<Field> visible;
      for (const Field& field : source->fields) {
        if (heap_.is_library_field(*source, field.name)) return false;
        if (!heap_.is_hidden(*source, field.name)) visible.push_back(field);
      }
      if (source == values.sites.front()) common = visible;
      if (!same_keys(common, visible)) return false;
      for (size_t slot = 0; slot < common.size(); ++slot) common[slot].type.join(visible[slot].type);
    }
    for (const Field& field : common) put(fields, field.name, field.type);
  }
  if (!site.shaped)
    for (const Field& field : fields) site.fields.push_back({.name = field.name, .has_slot = true});
  if (site.fields.size() < fields.size() || !same_keys(std::span(site.fields).first(fields.size()), fields))
    return false;
  for (size_t slot = 0; slot < fields.size(); ++slot) store(site, site.fields[slot].type, fields[slot].type);
  return true;
}

void Analysis::new_object(const Instr& instr) {
  Site& site = read(&allocate(instr, kObject));
  site.is_environment = instr.is(Variant::Environment);
  if (site.dictionary || !lay_out_literal(instr, site)) {
    for (size_t index = 0; index < instr.keys.size(); ++index) {
      const Name key = instr.keys[index];
      if (program_.names.is_hidden(key) && site.field(key) == nullptr)
        site.fields.push_back({.name = key, .has_slot = true});
      key != 0 ? store_field(site, key, type(instr.args[index]))
               : copy_properties(site, type(instr.args[index]));
    }
    make_dictionary(site);
  }
  site.shaped = true;
  for (const Name key : instr.keys)
    site.has_accessors |=
        !site.is_environment && program_.names.is_hidden(key) && program_.names.text(key)[0] != '[';
}

void Analysis::new_closure(const Instr& instr) {
  Site& closure = allocate(instr, kFunction, instr.klass);
  for (size_t index = 0; index < instr.keys.size(); ++index) {
    if (closure.fields.size() == index)
      closure.fields.push_back({.name = instr.keys[index], .has_slot = true});
    store(closure, closure.fields[index].type, type(instr.args[index]));
  }
}

void Analysis::instantiate(const Instr& instr) {
  for (const Site* klass : std::vector(type(instr.args[0]).sites)) {
    if (klass->kind != kFunction || klass->klass == nullptr) continue;
    Site& site = allocate(instr, kObject, klass->klass);
    if (!site.shaped) {
      site.shaped = true;
      for (const Class::Field& field : site.klass->fields)
        site.fields.push_back({field.name, Type::of(field.definite ? 0 : kUndefined), true});
      // Until such a field exists, its name finds the method.
      const auto hides = [&](const Class::Field& field) {
        return field.late && site.klass->find(field.name, false) != nullptr;
      };
      if (std::ranges::any_of(site.klass->fields, hides)) make_dictionary(site);
    }
    if (site.klass->is_repeated) store_field(site, program_.class_link, Type::of(klass));
  }
}

void Analysis::read_property(const Instr& instr, Atom atom, const Access& access) {
  using enum Access::Way;
  if (access.field != nullptr) define(instr, access.field->type);
  if (access.function != nullptr) define(instr, Type::of(heap_.static_site(access.function, nullptr)));
  if (access.text != 0) define(instr, Type::of(kLiteral));
  switch (access.way) {
    case Table:
      for (const Site* holder : heap_.chain(atom.site)) {
        if (const Field* field = read(holder).field(instr.name)) define(instr, field->type);
        if (holder->kind != kArray || holder->has_text_keys) define(instr, holder->items);
      }
      if (access.function == nullptr && access.text == 0) define(instr, Type::of(kUndefined));
      return;
    case Missing:
      if (instr.name == program_.prototype && atom.kind == kFunction) note_extension(*atom.site, 0);
      if (!instr.is(Variant::Private)) define(instr, Type::of(kUndefined));
      return;
    case Accessor: return define(instr, Type::of(kUndefined));
    case Length: return define(instr, length_type());
    case Global: return define(instr, load_global(access.global));
    case ClassOf: {
      const Class* klass = heap_.class_of(atom);
      if (klass == nullptr || klass->name.starts_with("__")) klass = program_.library_class("Object");
      return define(instr, Type::of(heap_.static_site(nullptr, klass)));
    }
    default: return;
  }
}

void Analysis::access_property(const Instr& instr) {
  using enum Access::Way;
  const bool writes = instr.op == Op::Set;
  const Type receiver = type(instr.args[0]);
  const Type values = type(writes ? instr.args[1] : 0);
  std::map<const Function*, Type> accessed;
  for (const Atom atom : atoms_of(receiver)) {
    Site* site = atom.site != nullptr ? &read(atom.site) : nullptr;
    const Access access = heap_.find(atom, instr.name, instr.overload, writes);
    if (access.way == Accessor && access.field != nullptr) {
      for (const Site* closure : std::vector(access.field->type.sites))
        invoke(instr, closure->function, closure, Type::of(site));
    } else if (access.way == Accessor && access.function != nullptr) {
      accessed[access.function].join(site != nullptr ? Type::of(site) : receiver.only(atom.kind));
    } else if (!writes) {
      read_property(instr, atom, access);
    } else if (access.way == Slot || access.way == Table) {
      store_field(*site, instr.name, values);
    } else if (access.way == Global) {
      store_global(access.global, values);
    } else if (access.way == Missing && site != nullptr) {
      note_extension(*site, instr.name);
    } else if (access.way == Length && atom.kind == kArray) {
      raise(*site, site->shuffled);
      raise(*site, site->shortened);
      if (!values.within(0, 0)) raise(*site, site->holey);
    }
  }
  for (const auto& [function, receivers] : accessed) invoke(instr, function, nullptr, receivers);
}

Type Analysis::items_of(const Type& containers, bool maybe_absent) {
  Type result = Type::of(maybe_absent ? kUndefined : 0);
  for (const Site* site : containers.sites) {
    result.join(site->kind == kTypedArray ? typed_array_element(site->typed_layout) : read(site).items);
    if (site->holey) result.join(Type::of(kUndefined));
  }
  return result;
}

void Analysis::get_index(const Instr& instr) {
  const Type& key = type(instr.args[1]);
  for (const Atom atom : atoms_of(type(instr.args[0]))) {
    if ((atom.kind & kNullish) != 0) continue;
    if (atom.kind == kArray && !read(atom.site).shuffled &&
        key.within(0, static_cast<double>(atom.site->tuple.size()) - 1)) {
      for (auto index = static_cast<size_t>(key.low); index <= static_cast<size_t>(key.high); ++index)
        define(instr, atom.site->tuple[index]);
      continue;
    }
    define(instr, Type::of(atom.kind == kString ? kLiteral | kUndefined : kUndefined));
    if (key.may_be(kString) && (atom.kind & (kString | kArray | kTypedArray)) != 0)
      define(instr, length_type());
    if (atom.site == nullptr) continue;
    // Names such as "undefined" are also the keys of other primitives than strings.
    const auto can_name = [&](const Field& field) {
      static const std::set<std::u16string_view> kWords = {u"undefined", u"null", u"true",
                                                           u"false",     u"NaN",  u"Infinity"};
      return atom.kind != kArray || key.may_be(kString) || kWords.contains(program_.names.text(field.name));
    };
    for (const Site* holder : heap_.chain(atom.site)) {
      define(instr, items_of(Type::of(holder), true));
      for (const Field& field : holder->fields)
        if (!heap_.is_hidden(*holder, field.name) && can_name(field)) define(instr, field.type);
    }
  }
}

void Analysis::write_array(const Instr& instr, Site& array) {
  const Op op = instr.op;
  const Type last = type(instr.args.back());
  if (op == Op::Push || op == Op::Store || op == Op::SetIndex) store(array, array.items, last);
  if (op == Op::SetIndex && !type(instr.args[1]).within(0, HUGE_VAL)) raise(array, array.has_odd_keys);
  if (op == Op::SetIndex && type(instr.args[1]).may_be(kString)) raise(array, array.has_text_keys);
  if (op == Op::SetIndex && array.has_odd_keys)
    for (Field& field : array.fields) store(array, field.type, last);
  if (op == Op::Assign) {
    copy_properties(array, last);
    raise(array, array.has_text_keys);
  }
  if (op == Op::SetIndex || op == Op::Delete || op == Op::Assign) raise(array, array.holey);
  if (op == Op::Shortened) raise(array, array.shortened);
  if (op != Op::Push) raise(array, array.shuffled);
}

void Analysis::run_container(const Instr& instr) {
  const Type subject = type(instr.args.empty() ? 0 : instr.args[0]);
  const Type last = type(instr.args.empty() ? 0 : instr.args.back());
  switch (instr.op) {
    case Op::NewArray: {
      Site& array = allocate(instr, kArray);
      array.tuple.resize(instr.args.size());
      for (size_t index = 0; index < instr.args.size(); ++index) {
        store(array, array.tuple[index], type(instr.args[index]));
        if (array.items.join(array.tuple[index])) changed(array);
      }
      return;
    }
    case Op::Rest: {
      Site& array = allocate(instr, kArray);
      return store(array, array.items, subject);
    }
    case Op::SizedArray: allocate(instr, kArray); return;
    case Op::NewTable: allocate(instr, kTable); return;
    case Op::NewTyped: allocate(instr, kTypedArray).typed_layout = instr.index; return;
    case Op::TypedLike:
    case Op::View: return define(instr, subject.only(kTypedArray));
    case Op::Element: return define(instr, items_of(subject.only(kArray | kTypedArray), false));
    case Op::TableGet:
    case Op::TableValue: return define(instr, items_of(subject.only(kTable), instr.op == Op::TableGet));
    case Op::Has:
    case Op::Delete: define(instr, Type::of(kBoolean)); break;
    case Op::IsHole: define(instr, Type::of(kFalse)); break;
    case Op::TableKey: break;
    default: define(instr, Type::of(kUndefined));
  }
  for (const Site* container : subject.sites) {
    Site& site = read(container);
    const Op op = instr.op;
    if (site.kind == kArray) {
      if (op == Op::IsHole && site.holey) define(instr, Type::of(kTrue));
      if (op != Op::IsHole && op != Op::Has) write_array(instr, site);
    } else if (site.kind == kTable) {
      if (op == Op::Shortened) raise(site, site.shortened);
      if (op == Op::TableKey) define(instr, site.keys);
      if (op != Op::TableSet) continue;
      store(site, site.keys, type(instr.args[1]));
      store(site, site.items, last);
    } else if (site.is_extensible()) {
      if (op == Op::SetIndex) store_computed(site, last);
      if (op == Op::Assign) copy_properties(site, last);
      if (op == Op::Has || op == Op::SetIndex || op == Op::Assign) note_listed(site);
      if (op != Op::Delete) continue;
      raise(site, site.shortened);
      make_dictionary(site);
    } else if (op == Op::SetIndex || op == Op::Assign) {
      note_extension(site, 0);
    }
  }
}

}  // namespace silt::native
