#pragma once

// What the files of this folder, one for each construct, offer each other.

#include "native/lower/builder.h"

namespace silt::native::lowering {

// variables.cpp
const Captures& captures(Context& cx, const Module& module);
Binding static_binding(Context& cx, Node node);
Node declaration_of(const Context& cx, const Binding& binding);
uint32_t global_of(Context& cx, const Binding& binding);
Name slot_name(Context& cx, SymbolId symbol);
Var innermost_environment(const Context& cx);
void with_environment(Context& cx, Node owner, const Emit& emit);
Var load_binding(Context& cx, const Binding& binding, Node node);
Var load_identifier(Context& cx, ast::Identifier identifier);
Var local_of(Context& cx, Node identifier);
void note_declared(Context& cx, Node identifier);
void store_variable(Context& cx, Node identifier, Var from, bool declares);
Var load_this(Context& cx, Node node);
void hoist_vars(Context& cx, Node node);
void hoist_functions(Context& cx, NodeList statements);
inline const Captures& captures(Context& cx) { return captures(cx, *cx.module); }

// linking.cpp
Var commonjs_name(Context& cx, std::string_view name);
Var exports_of(Context& cx, const Module& module);
Var namespace_object(Context& cx, const Module& module, Node user);
Var require(Context& cx, Node node, Node specifier);

// coroutines.cpp
void make_resumable(Context& cx, Function& function, std::string_view starter);
void suspend_generator(Context& cx);
Var await(Context& cx, Var operand);
Var lower_yield(Context& cx, ast::YieldExpression node);
void lower_for_await(Context& cx, ast::ForEach node);

// functions.cpp
Function* function_of(Context& cx, const Module& module, Node node);
void with_frame(Context& cx, Function* function, Node node, const Emit& emit);
void lower_function(Context& cx, ast::Function node, std::string_view name);
void bind_params(Context& cx, ast::Function node);
bool needs_identity(Context& cx, ast::Function node);
Var closure(Context& cx, Node node, std::string_view name);
const Foreign* foreign_of(Context& cx, ast::Function node);

// classes.cpp
Class* class_of(Context& cx, const Module& module, Node declaration);
const Class* static_class(Context& cx, Node node);
Node enclosing_class(const Context& cx, Node node);
Name scope_link(Context& cx, const Class& klass);
Var lower_class(Context& cx, ast::Class node, std::string_view name);
Var super_call(Context& cx, ast::CallExpression node);
Var super_member(Context& cx, ast::MemberExpression node);
const Member* inherited_member(Context& cx, ast::MemberExpression node);

// constructors.cpp
void find_definite_fields(Context& cx, Class& klass, ast::Class node);
void lower_constructor(Context& cx, Class& klass, ast::Class node);
void initialize_fields(Context& cx, ast::Class node, Var self);

// computed.cpp
void lower_member_search(Context& cx, Class& klass, ast::Class node, bool is_static);
void lower_setter_search(Context& cx, Class& klass, ast::Class node);
void store_computed(Context& cx, Var object, Var key, Var content);
Var load_computed(Context& cx, Var object, Var key);
Var has_property(Context& cx, ast::BinaryExpression node);

// idioms.cpp
bool is_host_name(const Context& cx, Node node, std::string_view name);

Var is_instance(Context& cx, Var operand, std::string_view library_class);
Var global_member(Context& cx, ast::MemberExpression node);
Var regular_expression(Context& cx, Node node);
Var entry_test(Context& cx, ast::BinaryExpression node);
Var borrowed_method(Context& cx, ast::MemberExpression node);
Var tagged_template(Context& cx, ast::TaggedTemplateExpression node);
Var meta_property(Context& cx, Node node);

// enums.cpp
std::optional<EnumValue> enum_constant(Context& cx, Node node, const EnumMembers& earlier);
Var enum_value(Context& cx, const EnumValue& constant);
void lower_enum(Context& cx, ast::TSEnumDeclaration node);

// statements.cpp
void statements(Context& cx, NodeList list);
void statement(Context& cx, Node node);
void bare_statement(Context& cx, Node node);
void lower_return(Context& cx, Var result);

// loops.cpp
void loop(Context& cx, Node node, const std::function<void(Label)>& iteration);
void loop_body(Context& cx, Node body);
void lower_for(Context& cx, ast::ForStatement node);
void lower_for_each(Context& cx, ast::ForEach node);
void visit_item(Context& cx, ast::ForEach node, Var item);
void with_cleanup(Context& cx, Var is_needed, const Emit& body, const Emit& cleanup);

// expressions.cpp
Var expression(Context& cx, Node node, std::string_view name = {});
Var condition(Context& cx, Node node);
Var primitive(Context& cx, Var operand, std::string_view conversion);
Var template_literal(Context& cx, ast::TemplateLiteral node, bool is_raw = false);
Var array_of(Context& cx, NodeList items);
Name property_name(Context& cx, Node key, bool computed);

// operators.cpp
Var unary(Context& cx, ast::UnaryExpression node);
Var update(Context& cx, ast::UpdateExpression node);
Var binary_expression(Context& cx, ast::BinaryExpression node);
Var short_circuit(Context& cx, Operator op, Var left, const std::function<Var()>& right);
Var assignment(Context& cx, ast::AssignmentExpression node);

// calls.cpp
Var chain(Context& cx, Node node);
Var link(Context& cx, Node node);
Var skip_if_nullish(Context& cx, Var operand);
Var finish_call(Context& cx, Instr instr, NodeList arguments);
Var construct(Context& cx, ast::NewExpression node);

// moves.cpp
bool append_in_place(Context& cx, ast::AssignmentExpression node);

// patterns.cpp
Reference reference(Context& cx, Node node);
Var load(Context& cx, const Reference& from);
void store(Context& cx, const Reference& to, Var from);
void bind(Context& cx, Node pattern, Var from, bool declares);

}  // namespace silt::native::lowering
