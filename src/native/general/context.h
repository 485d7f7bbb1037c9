#pragma once

// The state of the translation, and its parts: one group of functions for each file of this folder.

#include <deque>
#include <functional>
#include <optional>

#include "native/constant_tables.h"
#include "native/general/facts.h"
#include "native/general/general.h"
#include "native/general/output.h"
#include "native/override.h"

namespace silt::native::general {

using Emit = std::function<void()>;
using NodeKey = std::pair<const Module*, NodeId>;
using SymbolKey = std::pair<const Module*, SymbolId>;

// A C expression that has no effects, needs no parentheses, and keeps its value to the end of the statement.
struct Operand {
  std::string text = "SILT_UNDEFINED";
  Form form = Form::Value;
  std::string either;            // a SiltEither that it equals, if it is usually a whole number
  std::optional<size_t> length;  // of a literal string
};

// Somewhere to keep a value of one form.
struct Slot {
  std::string text;
  Form form = Form::Value;
  bool is_boxed = true;
};

struct Variable {
  Slot slot;
  size_t scope = 0;
  uint32_t index = 0;  // in its scope's environment, if it is captured
  bool changes = false;
  std::optional<uint32_t> argument;  // the item of `arguments` that it is tied to, in code that is not strict
};

// Besides its symbols a scope has the variables that the compiler makes, such as "this".
struct Scope {
  std::optional<Slot> environment;
  std::string room;  // the C array in which the environment stays until a closure needs it, if it has one
  uint32_t size = 0;
  std::map<std::string, Variable, std::less<>> named;
};

// Something that `break`, `continue` or `return` may leave, and a coroutine may pause in.
struct Exit {
  enum class Kind : uint8_t { Target, Handler, Iteration, Finally, Copies };

  Kind kind = Kind::Target;
  std::string leave;  // a C label
  std::string next;   // of a loop
  std::vector<std::string_view> names;
  bool is_plain = false;      // an unlabelled `break` stops here
  std::string subject;        // the handler, or the source of the iteration
  Slot completion;            // of a `finally`: which of `pending` to go on with
  std::vector<Emit> pending;  // of copies, the one step that writes them back
};

// A coroutine's frame starts with its outer environment, its state and its closure.
inline constexpr uint32_t kFirstFrameSlot = 3;

// The C function that is being written.
struct Frame {
  Node node;
  Uses uses;
  bool is_strict = true;
  bool is_cold = false;  // it is not worth optimising
  bool is_async = false;
  bool is_generator = false;
  bool is_derived = false;  // its `this` comes from `super()`
  Node klass;               // of a constructor, and of its arrow functions
  Node home;                // the class or object literal that `super` belongs to
  bool is_static = false;
  size_t first_scope = 0;
  bool keeps_receiver = false;  // its `this` is the C function's `receiver`, if that is an object

  std::string declarations;
  std::string code;
  size_t depth = 1;
  uint32_t serial = 0;
  size_t most_arguments = 0;
  bool may_pause = false;     // in the current statement, whose values must then be in the coroutine's frame
  bool is_twiddling = false;  // in an expression that is written twice
  bool is_unusual = false;    // in the version of a loop that seldom runs
  uint32_t frame_size = 0;
  std::vector<uint32_t> held_slots;  // of that frame, by the values of the statements that are being written
  std::vector<uint32_t> free_slots;
  uint32_t pauses = 0;
  std::vector<Exit> exits;
  std::vector<std::string_view> labels;  // of the loop that comes next
  std::string chain_end;                 // of the optional chain that is being written
  std::optional<Slot> resources;         // that `using` has declared in the innermost block with any

  bool is_coroutine() const { return is_async || is_generator; }
};

// A member of a class of the library. It is compiled once the program spells its name.
struct LibraryMember {
  Node node;
  std::string name;
  std::string key;
  bool is_reached = false;
};

struct LibraryClass {
  Node node;
  std::string table;
  std::vector<Node> definitions;  // with those of its overlay
  std::vector<Node> replaced;     // by its overlay, which calls them as `__shared_name`
  std::deque<LibraryMember> members;
};

// A statement at the top of a module.
struct Chunk {
  Node node;
  std::string function;  // empty until something needs it
};

struct LinkedModule {
  std::string function;  // runs it once
  std::deque<Chunk> chunks;
  std::map<std::string, std::string, std::less<>> globals;  // such as `exports`
  std::map<NodeId, std::vector<SymbolId>> symbols;          // by the node of their scope
};

struct Context {
  explicit Context(const Modules& all)
      : modules(all), facts(all), readiness(all), tables(all, readiness), out(all) {}

  const Semantic& semantic() const { return module->semantic; }
  bool in_library() const { return module->is_prelude; }

  const Modules& modules;
  const ProgramFacts facts;
  Readiness readiness;
  ConstantTables tables;
  Output out;
  Result result;

  const Module* module = nullptr;
  Frame* frame = nullptr;
  std::vector<Scope> scopes;
  bool is_rare = false;  // all that is being written is cold

  std::deque<Emit> work;
  std::deque<Emit> rare_work;
  std::map<SymbolKey, Variable> variables;
  std::map<SymbolKey, std::string> globals;
  std::map<SymbolKey, std::string> makers;  // the C functions that give values which are made on first use
  std::map<SymbolKey, Chunk*> deferred;
  std::map<NodeKey, std::string> function_names;
  std::set<NodeKey> reached;
  std::map<const Module*, LinkedModule> linked;
  std::map<NodeId, LibraryClass> classes;
  std::set<std::string, std::less<>> words;    // that reached code spells
  std::set<std::string, std::less<>> strings;  // of the program's reached code
  std::multimap<std::string, LibraryMember*, std::less<>> unspelled;
  std::set<std::string> startup;  // C statements
  std::set<Place> reported;
};

// code.cpp: lines, slots and the forms of values.
void line(Context& cx, const std::string& text);
void statement_of(Context& cx, std::string_view function, const std::vector<std::string>& arguments);
void place_label(Context& cx, const std::string& label);
std::string new_name(Context& cx, std::string_view prefix);
void braces(Context& cx, const std::string& head, const Emit& body, const Emit& otherwise = {});
void when(Context& cx, const std::string& condition, const Emit& then, const Emit& otherwise = {});
Slot new_slot(Context& cx, std::string_view name, Form form = Form::Value, bool changes = false);
Operand read(const Slot& slot);
void write(Context& cx, const Slot& slot, const Operand& value);
Operand evaluate(Context& cx, const std::string& text, Form form = Form::Value);
// For a C expression that gives a SiltEither.
Operand evaluate_either(Context& cx, const std::string& text);
Operand choose(Context& cx, const std::string& condition, const std::function<Operand()>& then,
               const std::function<Operand()>& otherwise);
Operand number(double value);
Operand text(Context& cx, const std::u16string& value);
Operand text(Context& cx, std::string_view utf8);
bool is_numeric(const Operand& value);
bool is_whole(const Operand& value);
std::string boxed(const Operand& value);
std::string truth(const Operand& value);
std::string as_double(Context& cx, const Operand& value);
std::string as_int32(Context& cx, const Operand& value);
// Empty unless the value is whole, or usually so.
std::string as_either(const Operand& value);
// Negative unless the value is a whole number that is not negative.
std::string as_index(const Operand& value);
// Puts values where a callee reads them, and returns their count and address.
std::string pass(Context& cx, const std::vector<Operand>& values);
std::string site(const Context& cx, Node node);
void note_site(Context& cx, Node node);
Operand refuse(Context& cx, Node node, const std::string& message, const std::string& advice);
// Runs `emit` after the current function, for code at the top of `module`.
void schedule(Context& cx, const Module& module, Emit emit);

// variables.cpp
struct Synthetic {
  std::string name;
  bool is_captured = true;
  bool changes = false;
};
void with_scope(Context& cx, Node node, const std::vector<Synthetic>& synthetics, const Emit& emit);
// Writes the code that moves it to the heap, so that it can be kept.
std::string innermost_environment(Context& cx);
// For the next iteration of a loop.
void renew_environment(Context& cx);
// The variable that a name reads with no check, if only the C function has it; otherwise null.
const Variable* plain_variable(const Context& cx, Node name);
Operand load_named(Context& cx, std::string_view name);
void store_named(Context& cx, std::string_view name, const Operand& value);
const std::string& global_of(Context& cx, const Module& module, SymbolId symbol);
bool is_global(const Module& module, SymbolId symbol);
Operand load_symbol(Context& cx, const Module& module, SymbolId id, Node use);
Operand load_identifier(Context& cx, ast::Identifier node);
void store_identifier(Context& cx, Node node, const Operand& value, bool declares);
Operand load_this(Context& cx);

// linking.cpp: modules.
LinkedModule& link_module(Context& cx, const Module& module);
void reach_chunk(Context& cx, const Module& module, Chunk& chunk);
// The C call that gives a value which `make` writes the code for, and which is kept in `global`.
std::string made_once(Context& cx, const Module& module, const std::string& global,
                      const std::function<Operand()>& make);
Operand load_binding(Context& cx, const Binding& binding, Node use);
Binding static_binding(Context& cx, Node node);
std::optional<Operand> load_module_name(Context& cx, ast::Identifier node);
std::optional<Slot> module_variable(Context& cx, std::string_view name);
Operand load_import(Context& cx, ast::Identifier node);
Operand require(Context& cx, ast::CallExpression node);
Operand dynamic_import(Context& cx, ast::ImportExpression node);
Operand import_meta(Context& cx);
void define_live(Context& cx, const Operand& object, const std::string& name, const Binding& binding,
                 bool is_writable);
void finish_modules(Context& cx);

// library.cpp
void spell(Context& cx, std::string_view word);
// Reaches the members whose names the program can put together from its strings. False if there are none.
bool spell_joined_words(Context& cx);
bool is_hidden_name(const Context& cx, std::string_view name);
Operand load_library(Context& cx, std::string_view name);
// The C name of a function of the library.
std::string library_function(Context& cx, std::string_view name);
Operand call_library(Context& cx, std::string_view name, const std::vector<Operand>& arguments);
Operand library_class(Context& cx, ast::Class node, const std::string& global);
// A member of a class of the library or of its bases; absent if there is none.
Node find_library_member(Context& cx, Node klass, std::string_view name, bool is_static);
Node library_class_of(Context& cx, const Binding& binding);
bool is_callable_base(Context& cx, Node klass);
void reach_all_statics(Context& cx, Node klass);
std::string reach_method(Context& cx, Node member);
std::optional<Operand> library_constant(Context& cx, ast::MemberExpression node);
void check_library_member(Context& cx, const Binding& owner, std::string_view name, Node use);
Operand load_unknown(Context& cx, ast::Identifier node);
Operand global_object(Context& cx);
void finish_library(Context& cx);

// foreign.cpp
Operand call_foreign(Context& cx, ast::Function declared, NodeList arguments);

// functions.cpp
// Writes a C function, in a frame that starts as `frame` does.
void write_function(Context& cx, const std::string& name, Frame frame, const Emit& body);
const std::string& function_name(Context& cx, const Module& module, Node node);
// The initialiser of a SiltCode.
std::string code_row(Context& cx, const std::string& function, const std::string& name, size_t arity,
                     std::string_view kind);
std::string_view kind_of(Context& cx, ast::Function node);
size_t arity_of(const Context& cx, ast::Function node);
Operand make_closure(Context& cx, const std::string& row);
// Opens the scope of a function, whose `this` and `arguments` are then variables.
void with_function_scope(Context& cx, Node node, const Emit& emit);
void bind_parameters(Context& cx, ast::Function node);
// Writes a function of the source. `home` says where its `super` and its `this` come from.
void define_function(Context& cx, ast::Function node, Frame home = {});
Operand closure(Context& cx, ast::Function node, const std::string& name, Frame home = {});
// A function that the compiler writes.
Operand synthetic_closure(Context& cx, std::string_view name, Frame frame, const Emit& body);
// Has a function at the top of a module written, and returns its C name.
const std::string& reach_function(Context& cx, const Module& module, ast::Function node);

// coroutines.cpp
void finish_coroutine(Context& cx, const std::string& name, Frame& frame);
void start_generator(Context& cx);
Operand await(Context& cx, const Operand& value);
Operand yield(Context& cx, ast::YieldExpression node);

// classes.cpp
Operand define_class(Context& cx, ast::Class node, const std::string& name);
std::string define_constructor(Context& cx, ast::Class node, const std::vector<Node>& members,
                               const std::string& name);
void define_fields(Context& cx, ast::Class node, const std::vector<Node>& members);
void define_method(Context& cx, const Operand& object, Node member, Node home, bool is_listed);
std::string member_flags(MemberRole role, bool is_listed);
Operand private_key(Context& cx, Node name);
bool has_fixed_private_key(const Context& cx, Node name);
Operand super_call(Context& cx, ast::CallExpression node);
Operand home_object(Context& cx);
std::string home_name(Node home);

// expressions.cpp
Operand expression(Context& cx, Node node, const std::string& name = {});
// The same for a value whose name, if it needs one, is a computed key.
Operand expression_named(Context& cx, Node node, const Operand& key);
Operand string_literal(Context& cx, const std::u16string& value);
std::string condition(Context& cx, Node node);
Operand array_of(Context& cx, NodeList items);

// objects.cpp
struct Key {
  Operand value;                    // as the runtime's silt_key_of gives it
  std::optional<std::string> name;  // if it is written out and is no index
  bool is_constant = false;         // so that a place can cache it
};
Key named_key(Context& cx, const std::u16string& name);
Key key_of(Context& cx, Node key, bool is_computed);
void define_property(Context& cx, const Operand& object, const Key& key, const Operand& value);
Operand object_literal(Context& cx, ast::ObjectExpression node);

// operators.cpp
Operand unary(Context& cx, ast::UnaryExpression node);
Operand update(Context& cx, ast::UpdateExpression node);
Operand binary(Context& cx, ast::BinaryExpression node);
Operand short_circuit(Context& cx, Operator op, const Operand& left, const std::function<Operand()>& right);
Operand assignment(Context& cx, ast::AssignmentExpression node);
Operand concatenate(Context& cx, const std::vector<Operand>& parts);
Operand part_of(Context& cx, const Operand& value, std::string_view hint);
std::string identical(const Operand& left, const Operand& right);

// references.cpp: what is read and assigned.
struct Reference {
  Node node;
  std::optional<Operand> object;  // none for a variable
  Key key;                        // unless it is constant, its value is still to be converted
  std::optional<Operand> start;   // of the search, for `super`
};
Reference reference(Context& cx, Node node);
Operand load(Context& cx, const Reference& from);
void store(Context& cx, const Reference& to, const Operand& value);
Operand get(Context& cx, const Operand& object, std::string_view name);
Operand member(Context& cx, ast::MemberExpression node);
// Writes an optional chain, which gives `skipped` if it is cut short.
Operand with_chain(Context& cx, Node node, const Operand& skipped, const std::function<Operand()>& last_link);
Operand link(Context& cx, Node node);
void skip_if_nullish(Context& cx, const Operand& value);

// calls.cpp
Operand call(Context& cx, ast::CallExpression node);
// The function that `call` puts in place; otherwise the absent node.
Node formula_called_by(Context& cx, ast::CallExpression node);
Operand call_method(Context& cx, const Operand& object, std::string_view name,
                    const std::vector<Operand>& arguments);
Operand construct(Context& cx, ast::NewExpression node);
Operand tagged_template(Context& cx, ast::TaggedTemplateExpression node);
// Evaluates arguments, and returns their count and address.
std::string pass_arguments(Context& cx, NodeList arguments);

// inlining.cpp
bool is_formula(const Module& module, ast::Function function);
Operand apply_formula(Context& cx, const Module& module, ast::Function function,
                      const std::vector<Operand>& arguments);

// bit_twiddling.cpp
struct WholeCopies {
  std::map<SymbolId, Variable> variables;
  std::string are_whole;  // the C condition under which they equal their originals
};
void copy_as_whole(Context& cx, SymbolId symbol, WholeCopies& copies);
// Puts the copies in place of their originals, or the originals back.
void swap_variables(Context& cx, WholeCopies& copies);
int count_bitwise(Node code);
// Nothing unless the expression is worth it.
std::optional<Operand> twiddle_bits(Context& cx, Node node);

// whole_loops.cpp: `emit` writes a loop that repeats these parts, and may be called twice.
void with_whole_variables(Context& cx, const std::vector<Node>& parts, const Emit& emit);

// patterns.cpp
void bind(Context& cx, Node pattern, const std::function<Operand()>& value, bool declares);

// statements.cpp
void statements(Context& cx, NodeList list);
void statement(Context& cx, Node node);
void hoist_functions(Context& cx, NodeList list);
void declare(Context& cx, ast::VariableDeclarator node);
// Runs `emit`, and then disposes of what `using` has declared in these statements.
void with_resources(Context& cx, const std::vector<Node>& list, const Emit& emit);
Operand keep_resource(Context& cx, ast::VariableDeclaration declaration, const Operand& value);

// typescript.cpp
void define_enum(Context& cx, ast::TSEnumDeclaration node);
Operand load_enum_member(Context& cx, SymbolId symbol);
void define_namespace(Context& cx, ast::TSModuleDeclaration node);
void define_alias(Context& cx, ast::TSImportEqualsDeclaration node);

// loops.cpp
void loop(Context& cx, Node node);

// exits.cpp: jumps, returns and handlers.
void with_exit(Context& cx, Exit exit, const Emit& emit);
void jump(Context& cx, ast::Jump node);
void leave_function(Context& cx, const Operand& value);
void arm_handler(Context& cx, const Exit& handler);
void try_catch(Context& cx, const Emit& attempt, const std::function<void(const Operand&)>& recover);
// `finish` gets the exception, or a hole.
void try_finally(Context& cx, const Emit& attempt, const std::function<void(const Operand&)>& finish);
void with_iteration(Context& cx, const Operand& iterable, Node node,
                    const std::function<void(const Operand&)>& use);

}  // namespace silt::native::general
