// Refuses what flow analysis shows that silt cannot do as Node does.

#include <algorithm>

#include "native/flow/flow.h"

namespace silt::native {
namespace {

// Standard members that the library may lack. Without one, a read would wrongly give undefined.
bool is_standard_member(std::string_view owner, const std::string& name) {
  static const std::map<std::string_view, std::string_view> kMembers = {
      {"String",
       " match matchAll search normalize localeCompare toLocaleLowerCase toLocaleUpperCase isWellFormed "
       "toWellFormed substr trimLeft trimRight "},
      {"Number", " toExponential toPrecision "},
      {"Array",
       " copyWithin reduceRight findLast findLastIndex toSorted toReversed toSpliced with flat flatMap "},
      {"Set", " union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom "},
      {"Error", " stack "},
      {"__FileContents", " length byteLength buffer "},
      {"Function", " length prototype bind call apply "},
      {"__TypedArray",
       " buffer byteLength byteOffset BYTES_PER_ELEMENT copyWithin toSorted toReversed with "},
      {"Object", " toLocaleString isPrototypeOf propertyIsEnumerable __proto__ "}};
  if (owner == "Date") return name.starts_with("get") || name.starts_with("set") || name.starts_with("to");
  const auto found = kMembers.find(owner);
  return found != kMembers.end() && found->second.find(" " + name + " ") != std::string_view::npos;
}

class Finder {
 public:
  explicit Finder(const Heap& heap) : heap_(heap) {}

  std::vector<Problem> run() {
    for (const Instance* instance : heap_.live) {
      instance_ = instance;
      walk(instance->body, [&](const Instr& instr) { check(instr); });
    }
    return std::move(problems_);
  }

 private:
  void report(Place place, std::string message, std::string advice) {
    if (reported_.insert({place.module, place.span.start}).second)
      problems_.push_back({place, std::move(message), std::move(advice)});
  }

  void check_read(const Instr& instr, Atom atom, const std::string& name) {
    if (heap_.find(atom, instr.name, instr.overload, false).way != Access::Way::Missing) return;
    const Class* owner = atom.kind == kFunction ? atom.site->klass : nullptr;
    bool is_lacking = owner != nullptr && owner->is_library;
    if (!is_lacking) owner = heap_.class_of(atom);
    for (const Class* klass = owner; klass != nullptr; klass = klass->base)
      is_lacking |= klass->is_library && is_standard_member(klass->name, name);
    const bool is_call = instr.overload != 0 && owner != nullptr && owner->is_library &&
                         instance_->types[instr.dst].is(kUndefined);
    if (!is_lacking && !is_call && !is_standard_member("Object", name)) return;
    const std::string holder = owner == nullptr || owner->name.starts_with("__") ? "" : owner->name + ".";
    report(instr.place, "`" + holder + name + "` does not exist, or is not supported by silt's library",
           "docs/native.md lists the library");
  }

  void check_write(const Instr& instr, const Type& receiver, const std::string& name) {
    const std::vector<Atom> atoms = atoms_of(receiver.only(~kNullish));
    const auto cannot = [&](Atom atom) {
      return heap_.find(atom, instr.name, 0, true).way == Access::Way::Missing;
    };
    for (const Atom atom : atoms) {
      if (heap_.find(atom, instr.name, 0, true).way == Access::Way::Global &&
          !atom.site->klass->statics.contains(instr.name))
        report(instr.place, "setting the static field `" + name + "` through a subclass is not supported",
               "name the class that declares it, or declare it in the subclass too");
    }
    if (!atoms.empty() && std::ranges::all_of(atoms, cannot))
      report(instr.place, "setting `" + name + "` on a function, class, array or primitive is not supported",
             "keep the value in an object, a static field or a variable");
  }

  // The runtime reads properties without calling anything.
  void check_reflection(const Type& type, bool deep) {
    for (const Site* site : type.sites) {
      if (site->has_accessors)
        report(site->place, "printing, copying or indexing an object literal with accessors is not supported",
               "use a class, or a method instead of the accessor");
      if (!deep || site->kind == kFunction || !reflected_.insert(site).second) continue;
      for (const Field& field : site->fields) check_reflection(field.type, true);
      check_reflection(site->items, true);
    }
  }

  void check(const Instr& instr) {
    const std::vector<Type>& types = instance_->types;
    if (instr.op == Op::GetIndex || instr.op == Op::SetIndex || instr.op == Op::Assign ||
        instr.op == Op::Foreign || instr.op == Op::NewObject) {
      for (size_t index = 0; index < instr.args.size(); ++index) {
        const bool is_read =
            instr.op == Op::NewObject ? instr.keys[index] == 0 : index == 0 || instr.op != Op::SetIndex;
        const bool prints = instr.op == Op::Foreign &&
                            instr.foreign->name.find("table") == std::string::npos &&
                            instr.foreign->name.find("array") == std::string::npos;
        if (is_read && (prints || instr.op != Op::Foreign))
          check_reflection(types[instr.args[index]], prints);
      }
    }
    if (instance_->function->is_library || instr.place.module->is_prelude) return;
    for (const Site* site : types[instr.op == Op::GetIndex ? instr.args[0] : 0].sites) {
      if (site->klass == heap_.program.library_class("__FileContents"))
        report(instr.place, "reading a file as bytes is not supported",
               "pass \"utf8\" or \"latin1\" to readFileSync");
    }
    if (instr.op != Op::Get && instr.op != Op::Set) return;
    if (heap_.program.names.is_hidden(instr.name)) return;
    const std::string name = heap_.program.names.utf8(instr.name);
    if (name.starts_with("__") && name != "__proto__") return;
    if (instr.op == Op::Set) return check_write(instr, types[instr.args[0]], name);
    for (const Atom atom : atoms_of(types[instr.args[0]])) check_read(instr, atom, name);
  }

  const Heap& heap_;
  const Instance* instance_ = nullptr;
  std::vector<Problem> problems_;
  std::set<std::pair<const Module*, uint32_t>> reported_;
  std::set<const Site*> reflected_;
};

}  // namespace

std::vector<Problem> find_unsupported(const Heap& heap) { return Finder(heap).run(); }

}  // namespace silt::native
