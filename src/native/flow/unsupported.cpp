// Finds what flow analysis shows that silt cannot do as Node does.

#include <algorithm>

#include "native/flow/flow.h"

namespace silt::native {
namespace {

// Standard members that the library may lack. Without one, a read would wrongly give undefined.
bool is_standard_member(std::string_view owner, const std::string& name) {
  static const std::map<std::string_view, std::string_view> kMembers = {
      {"String",
       " normalize anchor big blink bold fixed fontcolor fontsize italics link small strike sub sup "},
      {"RegExp", " compile "},
      {"Function", " prototype caller arguments "},
      {"__TypedArray", " buffer byteOffset "},
      {"Object", " __proto__ __defineGetter__ __defineSetter__ "}};
  if (owner == "Date") return name.starts_with("get") || name.starts_with("set") || name.starts_with("to");
  const auto found = kMembers.find(owner);
  return found != kMembers.end() && found->second.find(" " + name + " ") != std::string_view::npos;
}

class Finder {
 public:
  explicit Finder(const Heap& heap) : heap_(heap) {}

  Obstacles run() {
    for (const Instance* instance : heap_.live) {
      instance_ = instance;
      walk(instance->body, [&](const Instr& instr) { check(instr); });
    }
    return std::move(obstacles_);
  }

 private:
  void report(Place place, std::string message, std::string advice, bool stops = false) {
    if (place.module->is_prelude && instance_->origin.module != nullptr) place = instance_->origin;
    if (!reported_.insert(place).second) return;
    const bool can_end = !heap_.main->types[heap_.main->function->result].empty();
    const bool may_be_avoided = stops && place.module->is_package && can_end;
    (may_be_avoided ? obstacles_.warnings : obstacles_.refusals)
        .push_back({place, std::move(message), std::move(advice)});
  }

  void check_read(const Instr& instr, Atom atom, const std::string& name) {
    if (heap_.find(atom, instr.name, instr.overload, false).way != Access::Way::Missing) return;
    const Class* owner = atom.kind == kFunction ? atom.site->klass : nullptr;
    // A computed key can find these two, which does not mean that the program wants their members.
    const Type& receiver = instance_->types[instr.args[0]];
    const bool is_stray = receiver.sites.size() > 1 && atom.kind == kFunction && atom.site->is_static &&
                          (owner == nullptr ? atom.site->function->is_library : owner->is_library);
    if (is_stray) return;
    bool is_lacking = owner != nullptr && owner->is_library;
    if (name == "prototype" && owner == nullptr && atom.kind == kFunction) return;
    if (!is_lacking) owner = heap_.class_of(atom);
    for (const Class* klass = owner; klass != nullptr; klass = klass->base)
      is_lacking |= klass->is_library && is_standard_member(klass->name, name);
    const bool is_call = instr.overload != 0 && owner != nullptr && owner->is_library &&
                         !instr.place.module->is_javascript && instance_->types[instr.dst].is(kUndefined);
    if (!is_lacking && !is_call && !is_standard_member("Object", name)) return;
    const std::string holder = owner == nullptr || owner->name.starts_with("__") ? "" : owner->name + ".";
    report(instr.place, "`" + holder + name + "` does not exist, or is not supported by silt's library",
           "docs/native.md lists the library");
  }

  void check_write(const Instr& instr, const Type& receiver, const std::string& name) {
    const std::vector<Atom> atoms = atoms_of(receiver.only(kFunction | kTypedArray));
    const auto cannot = [&](Atom atom) {
      const Access access = heap_.find(atom, instr.name, 0, true);
      return access.way == Access::Way::Missing ||
             (atom.site->klass == nullptr && access.way == Access::Way::Accessor);
    };
    for (const Atom atom : atoms) {
      if (heap_.find(atom, instr.name, 0, true).way == Access::Way::Global &&
          !atom.site->klass->statics.contains(instr.name))
        report(instr.place, "setting the static field `" + name + "` through a subclass is not supported",
               "name the class that declares it, or declare it in the subclass too");
    }
    if (receiver.is(kFunction | kTypedArray | kNullish) && !atoms.empty() &&
        std::ranges::all_of(atoms, cannot))
      report(instr.place,
             "setting `" + name + "` on a method, a typed array or part of the library is not supported",
             "keep the value in an object, a static field or a variable");
  }

  // The runtime reads properties without calling anything.
  void check_reflection(const Type& type, bool deep) {
    for (const Site* site : type.sites) {
      if (site->has_accessors)
        report(site->place, "printing, copying or indexing an object literal with accessors is not supported",
               "use a class, or a method instead of the accessor");
      const Name tag = heap_.program.names.hidden("[Symbol.toStringTag]");
      if (deep && heap_.offers({site->kind, site}, tag))
        report(site->place, "printing an object that has a Symbol.toStringTag is not supported",
               "print its fields");
      if (!deep || site->kind == kFunction || !reflected_.insert(site).second) continue;
      for (const Field& field : site->fields) check_reflection(field.type, true);
      check_reflection(site->items, true);
    }
  }

  // The runtime would copy the attributes too.
  void check_copy(const Instr& instr, const Type& source) {
    const auto is_listed_property = [&](const Site* held) {
      return held->klass == heap_.program.library_class("__Property") &&
             held->fields.front().type.may_be(kTrue);
    };
    const auto holds = [&](const Type& type) { return std::ranges::any_of(type.sites, is_listed_property); };
    for (const Site* site : source.sites)
      if (holds(site->items) || std::ranges::any_of(site->fields, holds, &Field::type))
        report(instr.place, "copying an enumerable property that has attributes is not supported",
               "read the properties one by one");
  }

  void check_prototype(const Instr& instr, const Type& prototype) {
    for (const Site* site : prototype.sites) {
      const bool is_plain = site->klass == nullptr || site->klass->name.starts_with("__");
      if (site->kind != kObject || site->has_accessors || !is_plain)
        report(instr.place, "a prototype that is no plain object without accessors is not supported",
               "use a class");
    }
  }

  void check_hidden(const Instr& instr) {
    const Program& program = heap_.program;
    for (const Atom atom : atoms_of(instance_->types[instr.args[0]])) {
      const Access::Way way = heap_.find(atom, instr.name, 0, instr.op == Op::Set).way;
      if (instr.op == Op::Set && way == Access::Way::Table)
        report(instr.place, "adding this symbol or private name to an object is not supported",
               "declare it in the class or literal");
      if (atom.kind == kUndefined &&
          (instr.name == program.class_link || program.names.text(instr.name).starts_with(u"scope ")))
        report(
            instr.place,
            "calling this method without its object is not supported, as its class is defined more than once",
            "bind it, or wrap the call in an arrow function");
    }
  }

  void check(const Instr& instr) {
    const std::vector<Type>& types = instance_->types;
    if (instr.op == Op::Unsupported) {
      const Problem& obstacle = heap_.program.obstacles[instr.index];
      report(obstacle.place, obstacle.message, obstacle.advice, true);
    }
    for (size_t index = 0; index < instr.args.size(); ++index) {
      const Type& operand = types[instr.args[index]];
      const bool is_shown = instr.op == Op::Foreign && instr.foreign->params[index] == Foreign::Param::Shown;
      const bool is_listed =
          instr.op == Op::Foreign && instr.foreign->params[index] == Foreign::Param::Listed;
      const bool is_indexed = index == 0 && (instr.op == Op::GetIndex || instr.op == Op::SetIndex);
      const bool is_copied = instr.op == Op::Assign || (instr.op == Op::NewObject && instr.keys[index] == 0);
      if (is_shown || is_listed || is_indexed || is_copied) check_reflection(operand, is_shown);
      if (is_copied && (instr.op != Op::Assign || index == 1)) check_copy(instr, operand);
      if (instr.op == Op::NewObject && instr.keys[index] == heap_.program.prototype_link)
        check_prototype(instr, operand);
    }
    if (instance_->function->is_library || (instr.op != Op::Get && instr.op != Op::Set)) return;
    if (heap_.program.names.is_hidden(instr.name)) return check_hidden(instr);
    const std::string name = heap_.program.names.utf8(instr.name);
    if (name.starts_with("__") && name != "__proto__") return;
    if (instr.op == Op::Set) return check_write(instr, types[instr.args[0]], name);
    for (const Atom atom : atoms_of(types[instr.args[0]])) check_read(instr, atom, name);
  }

  const Heap& heap_;
  const Instance* instance_ = nullptr;
  Obstacles obstacles_;
  std::set<Place> reported_;
  std::set<const Site*> reflected_;
};

}  // namespace

Obstacles find_obstacles(const Heap& heap) { return Finder(heap).run(); }

}  // namespace silt::native
