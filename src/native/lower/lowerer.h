#pragma once

// Turns trees into the intermediate form. Annotations play no part, except in `declare function`.

#include <algorithm>
#include <functional>
#include <optional>
#include <variant>

#include "native/ir.h"
#include "native/lower/captures.h"
#include "native/override.h"
#include "native/trees.h"

namespace silt::native {

class Lowerer {
 public:
  Lowerer(const Modules& modules, const Extensions& extensions, Program& program)
      : modules_(modules), extensions_(extensions), program_(program) {}
  std::vector<Problem> run();

 private:
  using Emit = std::function<void()>;
  using NodeKey = std::pair<const Module*, NodeId>;
  using EnumValue = std::variant<double, std::u16string>;
  using EnumMembers = std::vector<std::pair<Name, EnumValue>>;

  // Something that `break`, `continue` or `return` may leave.
  struct Exit {
    std::vector<std::string_view> names;
    Label leave = 0;
    Label next = 0;      // of a loop
    bool plain = false;  // an unlabelled `break` stops here
    Var completion = 0;  // of a `try` with `finally`: which of `pending` to go on with
    std::vector<Emit> pending;
    Emit cleanup;  // of a loop over an iterator, which closes it
  };

  struct Environment {
    Node owner;
    Var var = 0;  // none for those of outer functions
  };

  // The function being lowered.
  struct Frame {
    Function* function = nullptr;
    Node node;
    Code* out = nullptr;
    std::map<std::pair<const Module*, SymbolId>, Var> locals;
    std::vector<Environment> environments;
    Var outer = 0;  // the innermost environment of outer functions
    std::vector<Exit> exits;
    Label labels = 0;
    Label chain_end = 0;  // of the optional chain being lowered
    Var chain_result = 0;
    Var self = 0;       // `this`, where a library method has converted it
    Var arguments = 0;  // where the function uses them
    Var coroutine = 0;  // of a generator or async function: the library's object that drives it
    bool is_async = false;
    bool accumulates = false;  // a callback, whose sums on its first parameter build a string
  };

  // What an assignment changes: a variable, or a property of `object` by `name` or `key`.
  struct Reference {
    Node node;
    Var object = 0;
    Name name = 0;
    Var key = 0;
    Name overload = 0;  // of a method that is called
  };

  // builder.cpp
  Var variable(std::string_view name = {});
  Instr& append(Instr instr);
  Var value(Instr instr);
  Var constant(Kinds kind) { return value({.op = Op::Constant, .kinds = kind}); }
  Var number(double amount) { return value({.op = Op::Number, .number = amount}); }
  Var string(Name text) { return value({.op = Op::String, .name = text}); }
  Var test(Var operand, Kinds kinds) { return value({.op = Op::Test, .args = {operand}, .kinds = kinds}); }
  Var narrow(Var operand, Kinds kinds) {
    return value({.op = Op::Narrow, .args = {operand}, .kinds = kinds});
  }
  Var get(Var object, Name name) { return value({.op = Op::Get, .args = {object}, .name = name}); }
  Var get(Var object, std::string_view name) { return get(object, program_.names.intern(name)); }
  void set(Var object, Name name, Var content) {
    append({.op = Op::Set, .args = {object, content}, .name = name});
  }
  Var truthy(Var operand) { return value({.op = Op::Truthy, .args = {operand}}); }
  Var offers(Var object, Name name) { return value({.op = Op::Offers, .args = {object}, .name = name}); }
  Var offers(Var object, std::string_view name) { return offers(object, program_.names.intern(name)); }
  Var may(Question question, Var operand) {
    return value({.op = Op::May, .args = {operand}, .question = question});
  }
  Var binary(Operator op, Var left, Var right) {
    return value({.op = Op::Binary, .args = {left, right}, .oper = op});
  }
  Var class_ref(const Class* klass) { return value({.op = Op::ClassRef, .klass = klass}); }
  Var function_ref(const Function* function) { return value({.op = Op::FunctionRef, .function = function}); }
  void move(Var to, Var from) { append({.op = Op::Move, .dst = to, .args = {from}}); }
  void jump(Label label) { append({.op = Op::Break, .index = label}); }
  Label label() { return ++frame_->labels; }
  Code collect(const Emit& emit);
  void block(Label end, const Emit& emit);
  void branch(Var condition, const Emit& then, const Emit& otherwise = {});
  Var choose(Var condition, const std::function<Var()>& then, const std::function<Var()>& otherwise);
  Var call_library(std::string_view name, std::vector<Var> args);
  Var call_method(Var object, std::string_view name, std::vector<Var> args);
  uint32_t lazy_global(std::string name);
  Var once(uint32_t global, const std::function<Var()>& make);
  Var stop_at(Problem obstacle);
  Var refuse(Node node, std::string message, std::string advice);
  Var unsupported(Node node, std::string_view construct, std::string advice);

  // variables.cpp
  const Captures& captures(const Module& module);
  const Captures& captures() { return captures(*module_); }
  Binding static_binding(Node node);
  Node declaration_of(const Binding& binding) const;
  uint32_t global_of(const Binding& binding);
  bool is_global(const Binding& binding);
  Name slot_name(SymbolId symbol);
  Var environment_of(Node owner, Node user);
  Var innermost_environment() const;
  void with_environment(Node owner, const Emit& emit);
  Var load_binding(const Binding& binding, Node node);
  Var load_identifier(ast::Identifier identifier);
  Var local_of(Node identifier);
  void store_variable(Node identifier, Var from, bool declares);
  Var load_unknown(ast::Identifier identifier);
  Var load_this(Node node);
  void hoist_vars(Node node);
  void hoist_functions(NodeList statements);

  // linking.cpp
  void lower_modules();
  void lower_module(const Module& module);
  void lower_commonjs(const Module& module);
  Var commonjs_name(std::string_view name);
  Var exports_of(const Module& module);
  Var namespace_object(const Module& module, Node user);
  Var require(Node node, Node specifier);

  // coroutines.cpp
  void make_resumable(Function& function, std::string_view starter);
  void suspend() { append({.op = Op::Suspend}); }
  void suspend_generator();
  Var await(Var operand);
  Var lower_yield(ast::YieldExpression node);
  void lower_for_await(ast::ForEach node);

  // functions.cpp
  Function* function_of(const Module& module, Node node);
  void with_frame(Function* function, Node node, const Emit& emit);
  void lower_function(ast::Function node, std::string_view name);
  void bind_params(ast::Function node);
  void convert_receiver(ast::Function node);
  bool has_properties(ast::Function node) const;
  bool needs_identity(ast::Function node);
  Var closure(Node node, std::string_view name);
  const Foreign* foreign_of(ast::Function node);

  // classes.cpp, constructors.cpp
  Class* class_of(const Module& module, Node declaration);
  const Class* static_class(Node node);
  Node enclosing_class(Node node) const;
  void refuse_class(const Class& klass, Node node, const std::string& construct, std::string advice);
  Name scope_link(const Class& klass);
  Var class_value(const Class& klass, ast::Class node);
  void declare_members(Class& klass, ast::Class node);
  std::vector<ast::PropertyDefinition> instance_fields(ast::Class node) const;
  void find_definite_fields(Class& klass, ast::Class node);
  bool leaks_this(Node node, const Class& klass);
  Var lower_class(ast::Class node, std::string_view name);
  void lower_constructor(Class& klass, ast::Class node);
  void forward_to_base(const Class& klass);
  void initialize_fields(ast::Class node, Var self);
  Var super_call(ast::CallExpression node);
  Var super_member(ast::MemberExpression node);
  const Member* inherited_member(ast::MemberExpression node);

  // computed.cpp
  void lower_member_search(Class& klass, ast::Class node, bool is_static);
  void search_members(Var object, Var key, const std::function<Var()>& is_absent,
                      const std::function<void(Var)>& use);
  void add_method(Class& klass, ast::Class node, std::string_view name, bool is_static,
                  const std::function<void(Function&)>& emit);
  void lower_setter_search(Class& klass, ast::Class node);
  void store_computed(Var object, Var key, Var content);
  Var load_computed(Var object, Var key);
  Var has_property(ast::BinaryExpression node);

  // idioms.cpp
  bool is_host_name(Node node, std::string_view name) const;
  Var define_named_property(ast::CallExpression node);
  Var is_instance(Var operand, std::string_view library_class);
  Var global_member(ast::MemberExpression node);
  Var regular_expression(Node node);
  Var entry_test(ast::BinaryExpression node);
  Var borrowed_method(ast::MemberExpression node);
  Var tagged_template(ast::TaggedTemplateExpression node);
  Var meta_property(Node node);

  // enums.cpp
  const EnumMembers& enum_members(const Module& module, ast::TSEnumDeclaration node);
  std::optional<EnumValue> enum_constant(Node node, const EnumMembers& earlier);
  Var enum_value(const EnumValue& constant);
  void lower_enum(ast::TSEnumDeclaration node);

  // statements.cpp, loops.cpp
  void statements(NodeList list);
  void statement(Node node);
  void bare_statement(Node node);
  void declare_variables(ast::VariableDeclaration node);
  void lower_namespace(ast::TSModuleDeclaration node);
  void labelled(ast::LabeledStatement node);
  void lower_jump(ast::Jump node);
  void leave(size_t depth, const Emit& finish);
  void lower_return(Var result);
  void lower_switch(ast::SwitchStatement node);
  void try_catch(ast::TryStatement node);
  void try_finally(ast::TryStatement node);
  void loop(Node node, const std::function<void(Label)>& iteration);
  void loop_body(Node body);
  void lower_for(ast::ForStatement node);
  void lower_for_each(ast::ForEach node);
  void visit_item(ast::ForEach node, Var item);
  void with_cleanup(Var is_needed, const Emit& body, const Emit& cleanup);

  // expressions.cpp, operators.cpp
  Var expression(Node node, std::string_view name = {});
  Var bare_expression(Node node, std::string_view name);
  Var condition(Node node);
  Var primitive(Var operand, std::string_view conversion);
  Var template_literal(ast::TemplateLiteral node, bool is_raw = false);
  Var array_of(NodeList items);
  Var object_literal(ast::ObjectExpression node);
  Name property_name(Node key, bool computed);
  Var unary(ast::UnaryExpression node);
  Var probe(Node operand);
  Var deletion(ast::UnaryExpression node);
  Var update(ast::UpdateExpression node);
  Var binary_expression(ast::BinaryExpression node);
  Var type_test(ast::BinaryExpression node);
  Var arithmetic(Operator op, Var left, Var right, bool accumulates, Var into = 0);
  Var loose_operand(Var operand, Var other);
  Var accumulation(Node sum, Var into);
  Var short_circuit(Operator op, Var left, const std::function<Var()>& right);
  Var assignment(ast::AssignmentExpression node);

  // calls.cpp
  Var chain(Node node);
  Var link(Node node);
  Var skip_if_nullish(Var operand);
  Var member(ast::MemberExpression node);
  Var call(ast::CallExpression node);
  Var call_foreign(const Foreign& foreign, NodeList arguments);
  void add_arguments(Instr& instr, NodeList arguments);
  Var finish_call(Instr instr, NodeList arguments);
  Var construct(ast::NewExpression node);
  Var intrinsic(std::string_view name, NodeList arguments);

  // moves.cpp
  bool append_in_place(ast::AssignmentExpression node);

  // patterns.cpp
  Reference reference(Node node);
  Var load(const Reference& from);
  Var read_held(Var object, Var held);
  void store_property(const Reference& to, Var from);
  void store(const Reference& to, Var from);
  void bind(Node pattern, Var from, bool declares);
  void bind_array(ast::ArrayPattern pattern, Var from, bool declares);
  void bind_object(ast::ObjectPattern pattern, Var from, bool declares);

  const Modules& modules_;
  const Extensions& extensions_;
  Program& program_;
  std::vector<Problem> problems_;
  const Module* module_ = nullptr;
  Frame* frame_ = nullptr;
  Span span_;
  std::vector<std::string_view> statement_labels_;
  bool names_environment_ = false;   // some code has the name `env`, and so may write to process.env
  bool defines_properties_ = false;  // the same for `defineProperty` and `defineProperties`
  bool names_symbols_ = false;       // and for `Symbol`
  std::vector<uint32_t> lazy_globals_;
  std::map<const Module*, uint32_t> module_objects_;  // the global with a namespace, or CommonJS's `module`
  std::map<const Class*, std::vector<Problem>> class_obstacles_;
  std::map<const Class*, std::pair<const Frame*, Var>> class_values_;  // of repeated classes
  std::map<const Module*, Captures> captures_;
  std::map<NodeKey, Function*> functions_;
  std::map<NodeKey, Class*> classes_;
  std::map<NodeKey, const Foreign*> foreigns_;
  std::map<NodeKey, EnumMembers> enums_;
  std::map<std::pair<const Module*, SymbolId>, uint32_t> globals_;
  std::map<const Class*, std::pair<size_t, bool>>
      constructor_arity_;  // parameters, and whether a rest follows
};

}  // namespace silt::native
