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

bool is_library_function(const Site& site) {
  return site.klass != nullptr ? site.klass->is_library : site.function->is_library;
}

bool is_bound(const Site& site) {
  return site.kind == kFunction && !site.is_static && site.creator->function->is_library &&
         site.creator->function->name == "bind";
}

// Whether it is where `Array.prototype.push.call(object)` and its like would stop.
bool changes_borrowed(const Instance& instance) {
  const Instance* caller = instance.parent != nullptr ? instance.parent->parent : nullptr;
  return instance.function->is_library && instance.function->name == "__notAList" && caller != nullptr &&
         caller->function->is_library && caller->function->owner == "Function";
}

class Finder {
 public:
  explicit Finder(const Heap& heap)
      : heap_(heap),
        mentions_proto_(std::ranges::any_of(heap.program.strings, [](const std::u16string& text) {
          return text.find(u"__proto__") != text.npos;
        })) {}

  Obstacles run() {
    for (const Instance* instance : heap_.live) {
      instance_ = instance;
      if (changes_borrowed(*instance))
        report(instance->origin, "changing an object with a method of arrays is not supported",
               "use an array");
      walk(instance->body, [&](const Instr& instr) { check(instr); });
    }
    // An error's message is listed or not according to how it got there.
    for (const auto& [site, place] : given_messages_)
      if (listed_.contains(site))
        report(place, "assigning the `message` of an error that is listed or printed is not supported",
               "pass it to the constructor");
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
    if (atom.site != nullptr && is_bound(*atom.site) && (name == "name" || name == "length"))
      report(instr.place, "the " + name + " of a bound function is not supported", "use an arrow function");
    if (name == "length" && instance_->types[instr.args[0]].is(kFunction) && is_library_function(*atom.site))
      report(instr.place, "the length of one of the library's functions is not supported",
             "write the number");
    if ((atom.kind & (kArray | kTypedArray)) != 0 && name == "toLocaleString")
      report(instr.place, "an array's `toLocaleString` is not supported", "convert and join its items");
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
    for (const Site* site : receiver.sites)
      if (name == "message" && heap_.is_instance({site->kind, site}, heap_.error_class))
        given_messages_.emplace_back(site, instr.place);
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
  void check_reflection(const Instr& instr, const Type& type, bool deep) {
    if (instr.op != Op::GetIndex && instr.op != Op::SetIndex) check_functions(instr, type);
    for (const Site* site : type.sites) {
      listed_.insert(site);
      if (site->has_accessors)
        report(site->place, "printing, copying or indexing an object literal with accessors is not supported",
               "use a class, or a method instead of the accessor");
      const Name tag = heap_.program.names.hidden("[Symbol.toStringTag]");
      if (deep && heap_.offers({site->kind, site}, tag))
        report(site->place, "printing an object that has a Symbol.toStringTag is not supported",
               "print its fields");
      if (!deep || site->kind == kFunction || !reflected_.insert(site).second) continue;
      for (const Field& field : site->fields) check_reflection(instr, field.type, true);
      check_reflection(instr, site->items, true);
      check_reflection(instr, site->keys, true);
    }
  }

  // What a function or class would show of itself, were it an object.
  void check_functions(const Instr& instr, const Type& type) {
    for (const Site* site : type.sites) {
      const auto is_field = [](const auto& entry) { return entry.second.global != 0; };
      if (site->kind == kFunction && site->klass != nullptr &&
          std::ranges::any_of(site->klass->statics, is_field))
        report(instr.place, "printing or listing a class that has static fields is not supported",
               "name the fields");
      if (is_bound(*site))
        report(instr.place, "printing a bound function is not supported", "use an arrow function");
    }
  }

  void check_foreign(const Instr& instr) {
    if (instr.foreign->name == "silt_has" && instance_->types[instr.args[0]].is(kFunction))
      report(instr.place, "asking for a function's own properties is not supported", "read the property");
    if (instr.foreign->name != "silt_lock") return;
    constexpr double kFrozen = 3;
    if (instance_->types[instr.args[0]].may_be(kArray) &&
        !instance_->types[instr.args[1]].within(kFrozen, kFrozen))
      report(instr.place, "sealing an array, or preventing its extension, is not supported", "freeze it");
    const auto is_own_function = [](const Site* site) {
      return site->kind == kFunction && !is_library_function(*site);
    };
    if (std::ranges::any_of(instance_->types[instr.args[0]].sites, is_own_function))
      report(instr.place, "freezing or sealing a function or class is not supported",
             "freeze only objects and arrays");
  }

  // Whether a string literal of the program names one of the library's methods for the atom.
  bool spells_library_member(Atom atom) {
    const Class* owner =
        atom.kind == kFunction && atom.site->klass != nullptr ? atom.site->klass : heap_.class_of(atom);
    const bool is_static = atom.kind == kFunction && atom.site->klass != nullptr;
    const auto [entry, is_new] = spelled_.try_emplace({owner, is_static});
    for (; is_new && owner != nullptr; owner = owner->base) {
      // Lowering writes a search for the members of these.
      if (!owner->is_library || owner->name == "Math" || owner->name == "console" ||
          owner == heap_.error_class)
        continue;
      for (const auto& [name, member] : is_static ? owner->statics : owner->members)
        entry->second |= member.text == 0 && heap_.program.strings.contains(heap_.program.names.text(name));
    }
    return entry->second;
  }

  void check_computed_read(const Instr& instr) {
    const Type& receiver = instance_->types[instr.args[0]];
    const Type& key = instance_->types[instr.args[1]];
    // Code that walks data of any shape takes its keys from that data.
    const auto is_plain = [](const Site* site) { return site->kind == kObject && site->klass == nullptr; };
    if (!key.may_be(kString) || (key.may_be(kBuiltString) && std::ranges::any_of(receiver.sites, is_plain)))
      return;
    if (std::ranges::any_of(atoms_of(receiver), [&](Atom atom) { return spells_library_member(atom); }))
      report(instr.place, "finding a method of the library by a computed key is not supported",
             "name the method");
  }

  void check_computed_write(const Instr& instr) {
    const std::vector<Type>& types = instance_->types;
    const Type& content = types[instr.args[2]];
    if (types[instr.args[0]].may_be(kTypedArray) && content.may_be(kReference))
      report(instr.place, "storing an object in a typed array is not supported",
             "convert it with Number(...)");
    if (mentions_proto_ && types[instr.args[1]].may_be(kString) && content.may_be(kReference | kNull))
      report(instr.place, "an assignment to what may be `__proto__` is not supported", "use a Map");
  }

  // Compiled code is strict.
  void check_sloppy(const Instr& instr) {
    const std::vector<Type>& types = instance_->types;
    const Var receiver = instance_->function->receiver;
    if (receiver != 0 && types[receiver].may_be(kPrimitive) && std::ranges::count(instr.args, receiver) != 0)
      report(instr.place, "outside strict mode, a `this` that is no object is not supported",
             "add \"use strict\"");
    if (instr.op != Op::Set && instr.op != Op::SetIndex && instr.op != Op::Delete) return;
    const Type& target = types[instr.args[0]];
    if (target.may_be(kPrimitive & ~kNullish) || std::ranges::any_of(target.sites, &Site::may_be_locked))
      report(instr.place, "outside strict mode, a write that may fail is not supported",
             "add \"use strict\"");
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
      if (is_shown || is_listed || is_indexed || is_copied) check_reflection(instr, operand, is_shown);

      if (instr.op == Op::NewObject && instr.keys[index] == heap_.program.prototype_link)
        check_prototype(instr, operand);
    }
    if (instr.op == Op::Foreign) check_foreign(instr);
    if (instance_->function->is_library) return;
    if (instance_->function->is_sloppy) check_sloppy(instr);
    if (instr.op == Op::GetIndex) check_computed_read(instr);
    if (instr.op == Op::SetIndex) check_computed_write(instr);
    if (instr.op != Op::Get && instr.op != Op::Set) return;
    if (heap_.program.names.is_hidden(instr.name)) return check_hidden(instr);
    const std::string name = heap_.program.names.utf8(instr.name);
    if (name.starts_with("__") && name != "__proto__") return;
    if (instr.op == Op::Set) return check_write(instr, types[instr.args[0]], name);
    for (const Atom atom : atoms_of(types[instr.args[0]])) check_read(instr, atom, name);
  }

  const Heap& heap_;
  const bool mentions_proto_;
  std::map<std::pair<const Class*, bool>, bool> spelled_;
  const Instance* instance_ = nullptr;
  Obstacles obstacles_;
  std::set<Place> reported_;
  std::set<const Site*> reflected_;
  std::set<const Site*> listed_;
  std::vector<std::pair<const Site*, Place>> given_messages_;
};

}  // namespace

Obstacles find_obstacles(const Heap& heap) { return Finder(heap).run(); }

}  // namespace silt::native
