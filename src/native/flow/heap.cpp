#include "native/flow/heap.h"

#include <algorithm>
#include <array>

namespace silt::native {
namespace {

Access member_access(const Member* member, bool writes) {
  using enum Access::Way;
  if (member == nullptr) return {};
  if (member->global != 0) return {.way = Global, .global = member->global};
  if (member->text != 0) return writes ? Access{} : Access{.way = Text, .text = member->text};
  if (member->method == nullptr)
    return {.way = Accessor, .function = writes ? member->setter : member->getter};
  return writes ? Access{} : Access{.way = Method, .function = member->method};
}

}  // namespace

const Field* Site::field(Name name) const {
  for (const Field& one : fields)
    if (one.name == name) return &one;
  return nullptr;
}

std::vector<Atom> atoms_of(const Type& type) {
  std::vector<Atom> atoms;
  for (const Kinds kind : {kUndefined, kNull, kBoolean, kNumber, kString})
    if (type.may_be(kind)) atoms.push_back({kind});
  for (const Site* site : type.sites) atoms.push_back({site->kind, site});
  return atoms;
}

CallOperands call_operands(const Instr& instr) {
  const std::span<const Var> args = instr.args;
  // An object literal's accessor is found in the object, which so stands in for the callee.
  if (instr.op != Op::Call) return {args[0], args[0], args.subspan(1)};
  if (instr.is(Variant::Spread)) return {.callee = args[0], .receiver = args[1], .spread = args[2]};
  return {args[0], args[1], args.subspan(2)};
}

const Class* Heap::class_of(Atom atom) const {
  static constexpr std::array kTypedArrays = {
      "Int8Array",  "Uint8Array",  "Uint8ClampedArray", "Int16Array",   "Uint16Array",
      "Int32Array", "Uint32Array", "Float32Array",      "Float64Array", "Buffer"};
  switch (atom.kind) {
    case kBoolean: return program.library_class("Boolean");
    case kNumber: return program.library_class("Number");
    case kString: return program.library_class("String");
    case kArray: return program.library_class("Array");
    case kFunction: return program.library_class("Function");
    case kTypedArray: return program.library_class(kTypedArrays[atom.site->typed_layout - kFirstTypedLayout]);
    case kObject: return atom.site->klass;
    default: return nullptr;
  }
}

bool Heap::is_instance(Atom atom, const Class* klass) const {
  if (atom.site == nullptr) return false;
  const Class* own = class_of(atom);
  if (klass == object_class) return own != bare_class;
  return own != nullptr && own->extends(klass);
}

bool Heap::is_library_field(const Site& site, Name name) const {
  const Class* klass = site.klass;
  while (klass != nullptr && !klass->is_library) klass = klass->base;
  return klass != nullptr && std::ranges::count(klass->fields, name, &Class::Field::name) != 0;
}

bool Heap::is_hidden(const Site& site, Name name) const {
  return program.names.is_hidden(name) ||
         (program.names.text(name).starts_with(u"__") && is_library_field(site, name));
}

Access Heap::find(Atom atom, Name name, Name overload, bool writes) const {
  using enum Access::Way;
  if ((atom.kind & kNullish) != 0) return {Throws};
  const Site* site = atom.site;
  const Field* field = site != nullptr ? site->field(name) : nullptr;
  if (field != nullptr && field->has_slot) return {Slot, field};
  if (name == program.length && (atom.kind & (kString | kArray | kTypedArray)) != 0) return {Length};
  if (atom.kind == kObject && site->has_accessors) {
    const Field* own = site->field(program.accessor(name, writes));
    if (own != nullptr || site->field(program.accessor(name, !writes)) != nullptr) return {Accessor, own};
  }
  const Member* member = nullptr;
  const auto search = [&](const Class* klass, bool is_static) {
    if (member != nullptr || klass == nullptr) return;
    // An overload counts only if no subclass has replaced the method.
    for (; klass != nullptr && member == nullptr; klass = klass->base) {
      const auto& table = is_static ? klass->statics : klass->members;
      auto found = klass->is_library ? table.find(overload) : table.end();
      if (found == table.end()) found = table.find(name);
      if (found != table.end()) member = &found->second;
    }
  };
  if (atom.kind == kFunction) search(site->klass, true);
  search(class_of(atom), false);
  const bool is_bare = site != nullptr && site->klass == bare_class;
  if (!is_bare || program.names.text(name).starts_with(u"__")) search(object_class, false);
  const Access access = member_access(member, writes);
  if (access.way == Accessor || access.way == Global || site == nullptr || !site->is_extensible()) {
    const bool is_class_of = access.way == Missing && !writes && program.names.text(name) == u"constructor";
    return is_class_of && !program.names.is_hidden(name) ? Access{ClassOf} : access;
  }
  const bool is_hidden = program.names.is_hidden(name);
  const bool inherits = !is_hidden && site->field(program.prototype_link) != nullptr;
  const Access in_table = {.way = Table, .field = field, .function = access.function, .text = access.text};
  if (writes) return program.names.is_private(name) && atom.kind != kFunction ? Access{} : in_table;
  if (field != nullptr || inherits) return in_table;
  if (access.way != Missing || is_hidden) return access;
  if (program.names.text(name) == u"constructor" && !is_bare) {
    const Field* link = site->field(program.class_link);
    return link != nullptr ? Access{Slot, link} : Access{ClassOf};
  }
  const bool has_computed_names = atom.kind == kArray ? site->has_text_keys : !site->items.empty();
  return has_computed_names ? in_table : access;
}

bool Heap::offers(Atom atom, Name name) const {
  if (atom.site == nullptr) return false;
  const Field* field = atom.site->field(name);
  if (field != nullptr && field->has_slot) return true;
  const Member* member =
      atom.site->klass != nullptr ? atom.site->klass->find(name, atom.kind == kFunction) : nullptr;
  if (member == nullptr) return false;
  const bool is_internal = program.names.is_hidden(name) || program.names.text(name).starts_with(u"__");
  return is_internal || (member->method != nullptr && !member->method->is_library);
}

std::vector<const Site*> Heap::chain(const Site* site) const {
  std::vector<const Site*> found = {site};
  for (size_t next = 0; next < found.size(); ++next) {
    const Field* link = found[next]->field(program.prototype_link);
    if (link == nullptr) continue;
    for (const Site* prototype : link->type.sites)
      if (std::ranges::count(found, prototype) == 0) found.push_back(prototype);
  }
  return found;
}

const Site* Heap::static_site(const Function* function, const Class* klass) {
  const Site*& known = statics[{function, klass}];
  if (known == nullptr) {
    const auto id = static_cast<uint32_t>(sites.size() + 1);
    known = &sites.emplace_back(
        Site{.id = id, .kind = kFunction, .klass = klass, .function = function, .is_static = true});
  }
  return known;
}

}  // namespace silt::native
