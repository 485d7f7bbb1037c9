#include "native/emit/unit.h"

#include <algorithm>
#include <utility>

#include "native/emit/function_emitter.h"

namespace silt::native {
namespace {

constexpr size_t kFirstLayout = 17;
constexpr int kInlinedLines = 30;

std::string kind_of(const Site& site) {
  if (site.kind == kFunction) return site.klass != nullptr ? "SILT_CLASS" : "SILT_FUNCTION";
  static const std::map<std::string_view, std::string> kKinds = {{"Date", "SILT_DATE"},
                                                                 {"Error", "SILT_ERROR"},
                                                                 {"Map", "SILT_MAP"},
                                                                 {"Promise", "SILT_PROMISE"},
                                                                 {"RegExp", "SILT_REGEXP"},
                                                                 {"Set", "SILT_SET"},
                                                                 {"Symbol", "SILT_SYMBOL"},

                                                                 {"WeakMap", "SILT_WEAK"},
                                                                 {"WeakSet", "SILT_WEAK"},
                                                                 {"__AsyncGenerator", "SILT_TAGGED"},
                                                                 {"__Generator", "SILT_TAGGED"},
                                                                 {"__Bare", "SILT_BARE"},
                                                                 {"__EntryIterator", "SILT_ENTRY_ITERATOR"},
                                                                 {"__KeyIterator", "SILT_KEY_ITERATOR"},
                                                                 {"__Prototype", "SILT_PROTOTYPE"},
                                                                 {"__ValueIterator", "SILT_VALUE_ITERATOR"}};
  for (const Class* klass = site.klass; klass != nullptr; klass = klass->base)
    if (klass->is_library && kKinds.contains(klass->name)) return kKinds.at(klass->name);
  return "SILT_OBJECT";
}

std::string name_of(const Site& site) {
  if (site.klass == nullptr) return site.function != nullptr ? site.function->name : "";
  const std::string& name = site.klass->name;
  if (!site.klass->is_library || !name.starts_with("__")) return name;
  if (name == "__module_events") return "EventEmitter";
  return name == "__Prototype" || name == "__Environment" ? "" : name.substr(2);
}

// The class that a class extends, or that a function is an instance of.
std::string base_of(const Site& site) {
  if (site.kind != kFunction) return "";
  if (site.klass != nullptr) return site.klass->base != nullptr ? site.klass->base->name : "";
  static const std::map<std::string_view, std::string> kByStarter = {
      {"__startTask", "AsyncFunction"},
      {"__startGenerator", "GeneratorFunction"},
      {"__startAsyncGenerator", "AsyncGeneratorFunction"}};
  for (const Instr& instr : site.function->body)
    if (instr.op == Op::FunctionRef && instr.function->is_library &&
        kByStarter.contains(instr.function->name))
      return kByStarter.at(instr.function->name);
  return "Function";
}

}  // namespace

Expr Unit::literal(Name name) { return literals_.of(heap.program.names.text(name), identifiers_, data_); }

std::string Unit::reference(const Site* site) {
  std::string& name = references_[site];
  if (name.empty()) {
    name = identifiers_.unique("ref_" + name_of(*site));
    data_ += "static const SiltHeader " + name + " = {" + layout({kFunction, site}) + "};\n";
  }
  return "(Value)&" + name;
}

Expr Unit::global(uint32_t index) {
  const Rep rep = rep_of(heap.globals[index]);
  std::string& name = globals_[index];
  if (name.empty()) {
    name = identifiers_.unique("g_" + heap.program.globals[index]);
    data_ += "static " + c_type(rep) + " " + name + ";\n";
  }
  return {.text = name, .rep = rep, .reads_memory = true};
}

const std::string& Unit::function_name(const Instance* instance) {
  std::string& name = functions_[instance];
  const Function& function = *instance->function;
  if (name.empty() && instance == heap.main) name = "silt_main";
  if (name.empty())
    name = identifiers_.unique("fn_" + (function.owner.empty() ? "" : function.owner + "_") +
                               (function.name.empty() ? "closure" : function.name));
  return name;
}

const std::vector<Var>& Unit::params(const Instance& instance) {
  const auto [entry, is_new] = params_.try_emplace(&instance);
  std::vector<Var>& taken = entry->second;
  if (!is_new) return taken;
  taken = {instance.function->self, instance.function->receiver};
  taken.insert(taken.end(), instance.function->params.begin(), instance.function->params.end());
  std::vector<bool> is_used(instance.types.size());
  walk(instance.body, [&](const Instr& instr) {
    for (const Var arg : instr.args) is_used[arg] = true;
  });
  std::erase_if(taken,
                [&](Var var) { return var == 0 || !is_used[var] || instance.types[var].is_constant(); });
  return taken;
}

std::string Unit::layout(Atom atom) {
  switch (atom.kind) {
    case kUndefined: return "SILT_L_UNDEFINED";
    case kNull: return "SILT_L_NULL";
    case kBoolean: return "SILT_L_BOOLEAN";
    case kNumber: return "SILT_L_NUMBER";
    case kString: return "SILT_L_STRING";
    case kArray: return "SILT_L_ARRAY";
    case kTable: return "SILT_L_TABLE";
    case kTypedArray: return std::to_string(atom.site->typed_layout);
    default: break;
  }
  const auto [entry, added] = layout_numbers_.try_emplace(atom.site, kFirstLayout + layouts_.size());
  if (added) layouts_.push_back(atom.site);
  return std::to_string(entry->second);
}

const Unit::Shape& Unit::shape(const Site* site) {
  const Shape*& known = site_shapes_[site];
  if (known != nullptr) return *known;
  Identifiers names;
  Shape shape;
  std::string members = "  uint32_t layout, lock;\n";
  for (const Field& field : site->fields) {
    if (!field.has_slot) continue;
    const Rep rep = slot_rep(field);
    shape.slots.push_back(names.local(heap.program.names.utf8(field.name)));
    members += "  " + c_type(rep == Rep::Boolean ? Rep::Integer : rep) + " " + shape.slots.back() + ";\n";
  }
  if (site->open) members += "  Value " + shape.slots.emplace_back("more") + ";\n";
  const std::string title = site->kind == kFunction  ? "Closure"
                            : site->is_environment   ? "Captured"
                            : site->klass != nullptr ? site->klass->name
                                                     : "Object";
  const auto [entry, added] = shapes_.try_emplace(title + members, std::move(shape));
  if (added) {
    entry->second.type = identifiers_.unique("T_" + title);
    data_ += "typedef struct {\n" + members + "} " + entry->second.type + ";\n";
  }
  return *(known = &entry->second);
}

size_t Unit::slot_index(const Site* site, const Field* field) {
  const Field* first = site->fields.data();
  return static_cast<size_t>(std::count_if(first, field != nullptr ? field : first + site->fields.size(),
                                           [](const Field& earlier) { return earlier.has_slot; }));
}

// The runtime reads slots, and knows no MaybeInteger.
Rep Unit::slot_rep(const Field& field) const {
  if (widened_.contains(&field)) return Rep::Double;
  return rep_of(field.type) == Rep::MaybeInteger ? Rep::Value : rep_of(field.type);
}

std::string Unit::slot_key(const Site* site, const Field* field) const {
  return "slot " + std::to_string(slot_index(site, field)) +
         (field != nullptr ? c_type(slot_rep(*field)) : " table");
}

// Where one access meets integers in some objects and doubles in others, all hold doubles, so it needs no
// test.
void Unit::widen_slots() {
  std::set<std::vector<const Field*>> groups;
  for (const Instance* instance : heap.live) {
    walk(instance->body, [&](const Instr& instr) {
      if (instr.op != Op::Get && instr.op != Op::Set) return;
      std::vector<const Field*> group;
      for (const Site* site : instance->types[instr.args[0]].sites)
        if (const Field* field = site->field(instr.name); field != nullptr && field->type.is(kNumber))
          group.push_back(field);
      if (group.size() > 1) groups.insert(std::move(group));
    });
  }
  const auto is_double = [&](const Field* field) { return slot_rep(*field) == Rep::Double; };
  for (size_t before = SIZE_MAX; std::exchange(before, widened_.size()) != widened_.size();)
    for (const std::vector<const Field*>& group : groups)
      if (std::ranges::any_of(group, is_double)) widened_.insert(group.begin(), group.end());
}

Expr Unit::slot(const std::string& object, const Site* site, const Field* field) {
  const Shape& own = shape(site);
  return {.text = "((" + own.type + "*)" + object + ")->" + own.slots[slot_index(site, field)],
          .rep = field != nullptr ? slot_rep(*field) : Rep::Value,
          .reads_memory = true};
}

std::string Unit::describe(const Site* site) {
  std::vector<std::string> keys;
  std::string reps;
  for (const Field& field : site->fields) {
    if (!field.has_slot || site->is_environment) continue;
    const bool is_hidden = heap.is_hidden(*site, field.name);
    reps += (is_hidden ? "I?DBV" : "i?dbv")[static_cast<size_t>(slot_rep(field))];
    keys.push_back(is_hidden ? "SILT_EMPTY"
                             : literals_.constant(heap.program.names.text(field.name), identifiers_, data_));
  }
  std::string& list = key_lists_[c_list(keys)];
  if (list.empty()) {
    list = keys.empty() ? "NULL" : identifiers_.unique("keys_" + name_of(*site));
    if (!keys.empty()) data_ += "static const Value " + list + "[] = {" + c_list(keys) + "};\n";
  }
  return "{" +
         c_list({kind_of(*site), site->open ? "true" : "false",
                 site->field(heap.program.prototype_link) != nullptr ? "true" : "false",
                 std::to_string(keys.size()), c_string(name_of(*site)), c_string(base_of(*site)), list,
                 c_string(reps), std::to_string(site->function != nullptr ? site->function->arity : 0)}) +
         "},\n";
}

// The sweeper is linked only through this definition.
std::string Unit::sweeper() const {
  if (!sweeps) return "";
  std::string marks;
  for (const auto& [index, name] : globals_)
    if (is_pointer(heap.globals[index])) marks += "  silt_mark(" + name + ");\n";
  return "\nstatic void silt_mark_globals(void) {\n" + marks +
         "}\n\nstatic const SiltSweeper silt_sweeper = " +
         c_call("SILT_SWEEPER", {regions.global_sweep ? "true" : "false",
                                 regions.mode == ArenaMode::Stress ? "true" : "false"}) +
         ";\n";
}

std::string Unit::text() {
  widen_slots();
  std::string prototypes;
  std::string definitions;
  std::map<std::string, std::string> names_by_text;
  for (const Instance* instance : heap.live) {
    const FunctionText function = FunctionEmitter(*this, *instance).emit();
    // Copies of a library function often come out the same. One that a recursive call has named must stay.
    const bool is_named = functions_.contains(instance);
    std::string& twin =
        names_by_text[instance->function->name + function.result + function.params + function.body];
    if (!is_named && !twin.empty() && instance != heap.main) {
      functions_[instance] = twin;
      continue;
    }
    twin = function_name(instance);
    const bool is_small =
        !is_named && instance != heap.main && std::ranges::count(function.body, '\n') <= kInlinedLines;
    const bool is_inlined = instance->function->is_library || is_small;
    const std::string head = (is_inlined ? "static inline " : "static ") + function.result + " " + twin +
                             "(" + function.params + ")";
    if (is_named) prototypes += head + ";\n";
    // Every cycle of calls has a function that is named before it is defined.
    const bool checks_stack = is_named && regions.context.has_handlers;
    definitions += "\n" + head + " {\n" + (checks_stack ? "  silt_check_stack();\n" : "") +
                   indented(function.body) + "}\n";
  }
  std::string rows;
  for (const Site* site : layouts_) rows += describe(site);
  return data_ +
         "\nstatic const SiltLayout* silt_layout_info(uint32_t layout) {\n  static const SiltLayout "
         "layouts[] = {\n" +
         indented(indented(rows)) + "  };\n  return &layouts[layout - SILT_L_FIRST];\n}\n\n" + prototypes +
         definitions + sweeper() + "\nstatic Value silt_make_error(int64_t kind, Value message) { return " +
         function_name(heap.make_error) + "(kind, message); }\n";
}

}  // namespace silt::native
