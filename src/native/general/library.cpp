// The library. A program has the classes and functions that it reaches, and of their members those whose
// names it spells. Each other member is there too, but stops the program if it is called.

#include <algorithm>

#include "native/general/context.h"
#include "native/general/host.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

constexpr std::string_view kOverlayPrefix = "__general_";
constexpr std::string_view kModulePrefix = "__module_";
constexpr std::string_view kLibraryAdvice = "docs/native.md lists the library";

Node declaration_named(const Context& cx, std::string_view name) {
  const Module& library = cx.modules.prelude();
  const Binding binding = cx.modules.find_global(name);
  return binding ? library.semantic.parent(library.semantic[binding.symbol].declaration)
                 : library.tree[NodeId{}];
}

Node base_of(const Context& cx, Node klass) {
  const Node base = klass.as<ast::Class>().super_class();
  return base ? declaration_named(cx, base.source()) : base;
}

// The class `__general_X` adds to and replaces the members of X, which also has those of each class that it
// `implements`. The variants of a method for a number of
// arguments are only for fixed layouts.
LibraryClass& class_record(Context& cx, Node klass) {
  const auto [entry, is_new] = cx.classes.try_emplace(klass.id(), LibraryClass{klass});
  std::vector<Node>& definitions = entry->second.definitions;
  if (!is_new) return entry->second;
  const Node overlay = declaration_named(
      cx, std::string(kOverlayPrefix) + std::string(klass.as<ast::Class>().name().source()));
  std::vector<Node> sources = {overlay, klass};
  for (const Node shared : klass.as<ast::Class>().implements())
    sources.push_back(declaration_named(cx, shared.source()));
  for (const Node source : sources) {
    const std::vector<Node> replacements = definitions;
    if (!source) continue;
    for (const Node item : source.as<ast::Class>().body().as<ast::ClassBody>().members()) {
      const auto member = item.as<ast::Member>();
      const bool is_replaced = std::ranges::any_of(replacements, [&](Node other) {
        return other.as<ast::Member>().key().source() == member.key().source() &&
               other.as<ast::Member>().is_static() == member.is_static();
      });
      if (is_replaced && member.role() == MemberRole::Method) entry->second.replaced.push_back(item);
      if (!is_replaced && member.key().source().find('$', 1) == std::string_view::npos)
        definitions.push_back(item);
    }
  }
  return entry->second;
}

Node owner_of(Context& cx, Node member) {
  const Semantic& semantic = cx.modules.prelude().semantic;
  const Node klass = semantic.parent(semantic.parent(member));
  const std::string_view name = klass.as<ast::Class>().name().source();
  return name.starts_with(kOverlayPrefix) ? declaration_named(cx, name.substr(kOverlayPrefix.size())) : klass;
}

// A class that has only static members is a plain object, as Math is.
bool is_plain_object(Context& cx, Node klass) {
  const auto is_plain = [](Node item) {
    const std::string_view name = item.as<ast::Member>().key().source();
    return item.as<ast::Member>().is_static() && name != "__new" && name != "__call";
  };
  const Node base = base_of(cx, klass);
  return std::ranges::all_of(class_record(cx, klass).definitions, is_plain) &&
         (!base || is_plain_object(cx, base));
}

// Those of Node's own, whose members are enumerable and may be incomplete.
bool is_host_object(std::string_view name) {
  return name.starts_with(kModulePrefix) || name == "process" || name == "console";
}

void reach_member(Context& cx, LibraryMember& member) {
  member.is_reached = true;
  reach_method(cx, member.node);
}

// Whether strings of the program, joined, spell the name.
bool can_join(const Context& cx, std::string_view name) {
  for (size_t size = 2; size <= name.size(); ++size)
    if (cx.strings.contains(name.substr(0, size)) && (size == name.size() || can_join(cx, name.substr(size))))
      return true;
  return false;
}

std::string row_of(Context& cx, const LibraryClass& klass, const LibraryMember& member) {
  const auto definition = member.node.as<ast::Member>();
  std::string flags =
      member_flags(definition.role(),
                   definition.is_static() && is_host_object(klass.node.as<ast::Class>().name().source()));
  if (definition.is_static()) flags += " | SILT_IS_STATIC";
  const auto is_its_setter = [&](Node other) {
    return other.as<ast::Member>().role() == MemberRole::Setter &&
           other.as<ast::Member>().key().source() == definition.key().source();
  };
  if (definition.is_static() && definition.role() == MemberRole::Getter &&
      std::ranges::none_of(klass.definitions, is_its_setter))
    flags += " | SILT_IS_LAZY";
  const auto function = definition.value().try_as<ast::FunctionExpression>();
  std::string code;
  if (function) {
    const std::string entry = member.is_reached ? function_name(cx, *cx.module, function) : "silt_left_out";
    code = code_row(cx, entry, std::string(definition.key().source()), arity_of(cx, function), "SILT_METHOD");
  } else {
    flags += " | SILT_IS_CONSTANT";
    code = "NULL, " + (definition.value() ? cx.out.constant_literal(string_value(definition.value().source()))
                                          : "SILT_UNDEFINED");
  }
  return "  {" + member.key + ", " + flags + ", {" + code + "}},\n";
}

void list_member(Context& cx, LibraryClass& klass, Node item, const std::string& name) {
  const bool is_method = item.is<ast::MethodDefinition>();
  const std::string key =
      is_hidden_name(cx, name) ? cx.out.secret(name, "SILT_HIDDEN") : cx.out.constant_literal(to_utf16(name));
  LibraryMember& member = klass.members.emplace_back(LibraryMember{item, name, key, !is_method});
  if (is_method && cx.words.contains(name)) reach_member(cx, member);
  if (!member.is_reached) cx.unspelled.emplace(name, &member);
}

// Lists the members that a table can describe: methods, accessors and what instances inherit. The instances
// of a class that can be called may never have met its constructor, so they also inherit its empty fields.
void list_members(Context& cx, LibraryClass& klass) {
  for (const Node item : klass.definitions) {
    const auto definition = item.as<ast::Member>();
    const bool is_method = item.is<ast::MethodDefinition>();
    const bool is_inherited =
        definition.is_readonly() || (!definition.value() && is_callable_base(cx, klass.node));
    // The prelude's classes have a stand-in for their prototype.
    if (definition.key().source() == "prototype") continue;
    if (definition.computed() || definition.role() == MemberRole::Constructor || !(is_method || is_inherited))
      continue;
    list_member(cx, klass, item, std::string(definition.key().source()));
  }
  for (const Node item : klass.replaced)
    list_member(cx, klass, item, "__shared_" + std::string(item.as<ast::Member>().key().source()));
}

// The runtime makes these before the library can.
std::string given_prototype(std::string_view name) {
  if (name == "Object") return "silt_roots.object_prototype";
  if (name == "Function") return "silt_roots.function_prototype";
  return name == "Array" ? "silt_roots.array_prototype" : "SILT_HOLE";
}

// Static fields, which are constants, and members whose keys are symbols.
void define_others(Context& cx, const LibraryClass& record, const Operand& klass, const Operand& prototype) {
  for (const Node item : record.definitions) {
    const auto member = item.as<ast::Member>();
    if (item.is<ast::MethodDefinition>() ? !member.computed() : !member.is_static() && !member.computed())
      continue;
    const Operand& holder = member.is_static() ? klass : prototype;
    if (item.is<ast::MethodDefinition>()) {
      define_method(cx, holder, item, record.node, false);
      continue;
    }
    const Key key = key_of(cx, member.key(), member.computed());
    statement_of(cx, "silt_put_own",
                 {holder.text, key.value.text, boxed(expression(cx, member.value())),
                  member.computed() ? "SILT_CONFIGURABLE" : "0"});
  }
}

bool is_probed(const Context& cx, Node use) {
  const Node user = cx.semantic().parent(use);
  const auto assignment = user.try_as<ast::AssignmentExpression>();
  return (assignment && assignment.left() == use) ||
         user.is<ast::UnaryExpression, ast::LogicalExpression, ast::IfStatement>();
}

}  // namespace

void spell(Context& cx, std::string_view word) {
  if (!cx.words.emplace(word).second) return;
  const auto [first, last] = cx.unspelled.equal_range(word);
  for (auto entry = first; entry != last; ++entry) reach_member(cx, *entry->second);
  cx.unspelled.erase(first, last);
}

bool spell_joined_words(Context& cx) {
  std::vector<std::string> names;
  cx.is_rare = false;
  for (const auto& [name, member] : cx.unspelled)
    if (can_join(cx, name)) names.push_back(name);
  for (const std::string& name : names) spell(cx, name);
  return !cx.work.empty() || !cx.rare_work.empty();
}

bool is_hidden_name(const Context& cx, std::string_view name) {
  return cx.in_library() && name.starts_with("__") && !name.ends_with("__") && name != "__esModule";
}

Operand load_library(Context& cx, std::string_view name) {
  return load_binding(cx, cx.modules.find_global(name), cx.module->tree.root());
}

std::string library_function(Context& cx, std::string_view name) {
  const auto function = declaration_named(cx, name).try_as<ast::FunctionDeclaration>();
  if (!function) throw std::logic_error("This is a bug in silt: the library lacks " + std::string(name));
  return reach_function(cx, cx.modules.prelude(), function);
}

Operand call_library(Context& cx, std::string_view name, const std::vector<Operand>& arguments) {
  return evaluate(cx, c_call(library_function(cx, name), {"0, SILT_UNDEFINED", pass(cx, arguments), "0"}));
}

Operand library_class(Context& cx, ast::Class node, const std::string& global) {
  LibraryClass& record = class_record(cx, node);
  const std::string name(node.name().source());
  const std::string base = node.super_class() ? expression(cx, node.super_class()).text : "SILT_HOLE";
  // Making the base may have made this class too.
  line(cx, "if (" + global + ") return " + global + ";");
  const bool is_plain = is_plain_object(cx, node);
  if (is_plain && record.definitions.empty() && node.super_class()) return {base};
  Operand klass;
  Operand prototype;
  if (is_plain) {
    klass = prototype = evaluate(
        cx, c_call("silt_new_dictionary", {node.super_class() ? base : "silt_roots.object_prototype"}));
  } else {
    const std::string shown =
        name == "__module_events" ? "EventEmitter" : name.substr(name.find_last_of('_') + 1);
    const std::string code =
        cx.out.add_data("SiltCode", "code", "", define_constructor(cx, node, record.definitions, shown));
    define_fields(cx, node, record.definitions);
    klass = evaluate(cx, c_call("silt_new_class", {"&" + code, "NULL", base, given_prototype(name)}));
    prototype = evaluate(cx, c_call("silt_prototype_property", {klass.text}));
    statement_of(cx, "silt_mark_built_in", {klass.text});
  }
  write(cx, {global}, klass);
  record.table = cx.out.unique("members_of_" + name);
  list_members(cx, record);
  statement_of(cx, "silt_define_members", {klass.text, prototype.text, record.table});
  define_others(cx, record, klass, prototype);
  return klass;
}

Node find_library_member(Context& cx, Node klass, std::string_view name, bool is_static) {
  for (; klass; klass = base_of(cx, klass))
    for (const Node item : class_record(cx, klass).definitions)
      if (item.as<ast::Member>().key().source() == name && item.as<ast::Member>().is_static() == is_static)
        return item;
  return klass;
}

Node library_class_of(Context& cx, const Binding& binding) {
  const Module& library = cx.modules.prelude();
  if (binding.module != &library || !binding.member.empty()) return library.tree[NodeId{}];
  return library.semantic.parent(library.semantic[binding.symbol].declaration).try_as<ast::Class>();
}

// Code for ES5 extends emitters and streams by calling them on its own objects.
bool is_callable_base(Context& cx, Node klass) {
  while (base_of(cx, klass)) klass = base_of(cx, klass);
  return klass.as<ast::Class>().name().source() == "__module_events";
}

void reach_all_statics(Context& cx, Node klass) {
  if (cx.in_library()) return;
  for (; klass; klass = base_of(cx, klass))
    for (const Node item : class_record(cx, klass).definitions)
      if (item.as<ast::Member>().is_static()) spell(cx, item.as<ast::Member>().key().source());
}

std::string reach_method(Context& cx, Node member) {
  const Module& library = cx.modules.prelude();
  const auto function = member.as<ast::Member>().value().as<ast::Function>();
  if (cx.reached.insert({&library, function.id()}).second) {
    schedule(cx, library, [&cx, member, function] {
      kind_of(cx, function);
      define_function(cx, function,
                      {.home = owner_of(cx, member), .is_static = member.as<ast::Member>().is_static()});
    });
  }
  return function_name(cx, library, function);
}

// A member of one of the library's `const enum`s, whose values are written out or counted from zero.
std::optional<Operand> library_constant(Context& cx, ast::MemberExpression node) {
  if (!cx.in_library() || !node.object().is<ast::Identifier>() || !node.object().source().starts_with("__"))
    return std::nullopt;
  const auto owner = declaration_named(cx, node.object().source()).try_as<ast::TSEnumDeclaration>();
  if (!owner) return std::nullopt;
  double value = -1;
  for (const Node item : owner.body().as<ast::TSEnumBody>().members()) {
    const auto member = item.as<ast::TSEnumMember>();
    value = member.initializer() ? number_value(member.initializer().source()) : value + 1;
    if (member.key().source() == node.property().source()) return number(value);
  }
  return refuse(cx, node, "the enum has no such member", "");
}

// Without this, what Node has and silt lacks would silently be undefined. A package may be asking whether it
// exists.
void check_library_member(Context& cx, const Binding& owner, std::string_view name, Node use) {
  const Node klass = library_class_of(cx, owner);
  if (!klass || cx.in_library() || use.is<ast::Program>() || is_probed(cx, use)) return;
  std::string_view holder = klass.as<ast::Class>().name().source();
  if ((!is_host_object(holder) && holder != "Intl") || name == "default" || name == "prototype" ||
      cx.facts.replaceable.contains(name))
    return;
  if (find_library_member(cx, klass, name, true) ||
      find_library_member(cx, declaration_named(cx, "Object"), name, false) ||
      find_library_member(cx, declaration_named(cx, "Function"), name, false))
    return;
  const auto call = cx.semantic().parent(use).try_as<ast::Call>();
  if (cx.module->is_package && !(call && call.callee() == use && !call.optional())) return;
  if (holder.starts_with(kModulePrefix)) holder.remove_prefix(kModulePrefix.size());
  refuse(cx, use,
         "`" + std::string(holder) + "." + std::string(name) +
             "` does not exist, or is not supported by silt's library",
         std::string(kLibraryAdvice));
}

Operand load_unknown(Context& cx, ast::Identifier node) {
  const std::string name = identifier_name(node);
  if (name == "eval" && cx.module->is_javascript) return load_library(cx, "__evaluateText");
  const bool is_declared =
      cx.module->is_javascript || cx.semantic().symbol_of(node) || cx.facts.replaceable.contains(name);
  if (is_node_global(name) || !is_declared)
    return refuse(cx, node, "`" + name + "` is not defined, or not supported by silt's library",
                  std::string(kLibraryAdvice));
  note_site(cx, node);
  return call_library(cx, "__readGlobal", {text(cx, name)});
}

// It has the library's globals whose names the program has for properties or as strings.
Operand global_object(Context& cx) {
  const Module& library = cx.modules.prelude();
  std::string& maker = cx.linked[&library].globals["global maker"];
  if (!maker.empty()) return evaluate(cx, maker);
  maker = made_once(cx, library, cx.out.new_global("globalThis"), [&cx] {
    Operand object = call_library(cx, "__globalObject", {});
    for (const std::string& name : cx.facts.property_names) {
      const Binding binding =
          name.starts_with("__") || name.starts_with("silt_") ? Binding{} : cx.modules.find_global(name);
      if (binding) define_live(cx, object, name, binding, true);
    }
    return object;
  });
  return evaluate(cx, maker);
}

void finish_library(Context& cx) {
  cx.module = &cx.modules.prelude();
  for (const auto& [id, klass] : cx.classes) {
    if (klass.table.empty()) continue;
    std::string rows;
    for (const LibraryMember& member : klass.members)
      if (member.is_reached || !is_hidden_name(cx, member.name)) rows += row_of(cx, klass, member);
    cx.out.add_text("static const SiltMember " + klass.table + "[] = {\n" + rows + "  {0}};\n");
  }
}

}  // namespace silt::native::general
