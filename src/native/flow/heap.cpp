#include "native/flow/heap.h"

#include <algorithm>
#include <array>

namespace silt::native {
namespace {

Access member_access(const Member* member, bool writes) {
  using enum Access::Way;
  if (member == nullptr) return {};
  if (member->global != 0) return {.way = Global, .global = member->global};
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
  if (instr.flag) return {.callee = args[0], .receiver = args[1], .spread = args[2]};
  return {args[0], args[1], args.subspan(2)};
}

const Class* Heap::class_of(Atom atom) const {
  static constexpr std::array kTypedArrays = {"Int8Array",   "Uint8Array",   "Uint8ClampedArray",
                                              "Int16Array",  "Uint16Array",  "Int32Array",
                                              "Uint32Array", "Float32Array", "Float64Array"};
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
  return klass == program.library_class("Object") || (own != nullptr && own->extends(klass));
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
  search(program.library_class("Object"), false);
  const Access access = member_access(member, writes);
  if (atom.kind == kObject && access.way != Accessor && (writes || field != nullptr))
    return {Table, field, access.function};
  if (access.way != Missing || writes) return access;
  const std::u16string& text = program.names.text(name);
  if (text == u"constructor") return {ClassOf};
  return {atom.kind == kObject && !site->items.empty() && !program.names.is_hidden(name) ? Table : Missing};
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
