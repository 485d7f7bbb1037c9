#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/stack.h"
#include "semantic/queries.h"
#include "semantic/tables.h"
#include "silt/check.h"

namespace silt::semantic {

// Whether the statement makes its file a module.
bool is_module_declaration(Node statement);

// One walk over the tree that finds what the parser leaves to it. The methods are spread over this folder's
// files by topic.
class EarlyErrors {
 public:
  // `errors` holds the parser's errors, if any. Then parts of the source are missing from the tree, and
  // nothing is reported for being absent.
  EarlyErrors(const Tree& tree, Tables& tables, const CheckOptions& options, std::vector<Diagnostic>& errors);

  void find();

 private:
  // What the code being visited may do.
  struct Context {
    bool strict = false;
    bool ambient = false;  // under `declare`, or in a declaration file
    bool await_is_keyword = false;
    bool yield_is_keyword = false;
    bool may_await = false;
    bool in_parameters = false;
    bool may_return = false;
    bool may_break = false;
    bool may_continue = false;
    bool has_new_target = false;
    bool has_super_property = false;
    bool has_super_call = false;
    bool lacks_arguments = false;
    bool in_derived_class = false;
    bool may_infer = false;
    uint32_t function = 0;  // a number for each function body, since labels do not reach into functions
  };

  // Restores the context when it goes out of scope.
  class SavedContext {
   public:
    explicit SavedContext(Context& context) : context_(context), saved_(context) {}
    SavedContext(const SavedContext&) = delete;
    SavedContext& operator=(const SavedContext&) = delete;
    ~SavedContext() { context_ = saved_; }

   private:
    Context& context_;
    Context saved_;
  };

  // Records a node's parent, and makes it the parent of what is visited while this lives.
  class Inside {
   public:
    Inside(EarlyErrors& walk, NodeId node) : current_(walk.current_), outer_(walk.current_) {
      walk.tables_.parents[node] = outer_;
      current_ = node;
    }
    Inside(const Inside&) = delete;
    Inside& operator=(const Inside&) = delete;
    ~Inside() { current_ = outer_; }

   private:
    NodeId& current_;
    NodeId outer_;
  };

  struct Label {
    Node name;
    uint32_t function = 0;
    bool names_loop = false;
  };
  struct Export {
    Node name;
    bool is_declaration = false;
  };

  // expressions.cpp
  void visit(Node node) {
    if (node.is<ast::Identifier>()) {
      identifier(node.as<ast::Identifier>());
    } else if (node) {
      const Inside inside(*this, node);
      dispatch(node);
    }
  }
  void visit_all(NodeList nodes);
  void visit_children(Node node);
  void dispatch(Node node);
  void identifier(ast::Identifier node);
  void check_name(ast::Identifier node, Usage usage);
  [[gnu::noinline]] void check_special_name(ast::Identifier node, Usage usage);
  void number(ast::Literal node);
  void string(ast::Literal node);
  void object(ast::Object node);
  void rest_in_pattern(Node pattern, NodeList items);
  void check_rest_is_last(Node rest, NodeList items);
  void refuse_trailing_comma(Node last, std::string_view message);
  // The offset after any comments that start right at this one.
  size_t skip_comments(size_t offset) const;
  void unary(ast::Unary node);
  void binary(ast::Binary node);
  void member(ast::MemberExpression node);
  void super(Node node);
  void meta_property(ast::MetaProperty node);
  void import_call(ast::ImportExpression node);
  void check_await(Node node, std::string_view what);
  void check_yield(Node node);

  // statements.cpp
  void statements(NodeList body);
  void substatement(Node statement, Node owner);
  void loop_body(Node body, Node loop);
  void variables(ast::VariableDeclaration node);
  void declarator(ast::VariableDeclarator node, ast::VariableDeclaration declaration, bool in_for_each);
  void check_using(ast::VariableDeclaration node);
  void for_each(ast::ForEach node);
  void switch_statement(ast::SwitchStatement node);
  void labeled(ast::LabeledStatement node);
  void jump(ast::Jump node);

  // modules.cpp
  void module_declaration(Node node);
  void check_placement(Node node);
  void import_declaration(ast::ImportDeclaration node);
  void export_named(ast::ExportNamedDeclaration node, bool at_top);
  void attributes(NodeList list);
  void check_module_name(Node name);
  void note_export(Node place, std::string name, bool is_declaration);
  void note_exported_declarations();

  // functions.cpp
  void function(ast::Function node);
  void enter_body(bool is_async, bool is_generator);
  void accessor_parameters(ast::Function node, MemberRole role, Node key);
  void visit_class(ast::Class node);
  std::vector<std::string> declare_private_names(NodeList members);
  void class_member(ast::Member node);
  void initializer(Node node);
  void decorator(ast::Decorator node);
  void private_reference(Node name);

  // typescript.cpp
  void typescript(Node node);
  void enter_declaration(Node node, bool is_declare);
  void signature(ast::Function node, MemberRole role);
  void parameter(Node param, ast::Function function, MemberRole role);
  void member_modifiers(ast::Member node);
  void check_modifier_order(Node node, NodeList decorators, Node name);
  void type_member(ast::Member node);
  void check_definite(Node name, Node type, Node value, bool allowed);
  void check_ambient_initializer(Node value, bool is_constant);
  void ambient_statement(Node statement);
  void overloads(NodeList items);
  void enumeration(ast::TSEnumDeclaration node);
  void namespace_declaration(ast::TSModuleDeclaration node);

  // types.cpp
  void type(Node node);
  void check_type_name(Node name);
  void type_parameters(ast::TypeList node);
  void type_operator(ast::TSTypeOperator node);
  void index_signature(ast::TSIndexSignature node);
  void tuple(ast::TSTupleType node);

  // redeclarations.cpp
  void redeclarations();

  // Known for the nodes that the walk has entered so far.
  Node parent(Node node) const { return tree_[tables_.parents[node]]; }
  // Whether the statement, with any `export` before it, stands directly in the program or a namespace.
  bool is_outermost(Node statement) const;
  void report(Node node, std::string_view message);
  // Reports a message that starts with the node's name or text in backticks.
  void report_named(Node node, std::string_view predicate);
  void relate(Node node, std::string_view message);

  const Tree& tree_;
  Tables& tables_;
  const CheckOptions& options_;
  std::vector<Diagnostic>& errors_;
  const bool tree_is_complete_;
  const bool is_typescript_;
  bool is_module_ = false;

  Context context_;
  NodeId current_;
  uint32_t functions_ = 0;
  std::unordered_map<std::string, Label> labels_;
  std::unordered_map<std::string, uint32_t> private_names_;  // how many enclosing classes declare each
  std::unordered_map<std::string, Export> exports_;
};

}  // namespace silt::semantic
