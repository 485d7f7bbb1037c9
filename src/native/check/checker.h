#pragma once

// Walks a program in source order and checks each use against the declared types.
//
// It does not follow control flow. A variable or property path can only have been narrowed by an earlier
// mention of it, so the first mention has the declared union and each later one may have any of its members.

#include "native/check/declarations.h"

namespace silt::native::check {

class Checker {
 public:
  explicit Checker(const Modules& modules)
      : modules_(modules), types_(modules.settings().has_strict_nulls), declarations_(modules, types_) {}

  void check_module(const Module& module);
  std::vector<Problem> take_problems() { return std::move(problems_); }

 private:
  // What surrounds the code being checked.
  struct Enclosing {
    TypeRef self = nullptr;
    TypeRef result = nullptr;
    uint32_t self_id = 0;  // tells one function's `this` from another's
    ast::Class klass = ast::Class(Node());
    bool is_constructor = false;
  };

  // check_statements.cpp
  void statement(Node node);
  void children(Node node);
  void declarator(ast::VariableDeclarator node, bool is_const);
  void bind(Node pattern, TypeRef type);
  void for_each(ast::ForEach loop);
  void switch_cases(ast::SwitchStatement node);
  TypeRef function(ast::Function node, TypeRef expected, Enclosing inside);
  void class_body(ast::Class node);
  void check_heritage(ast::Class node, TypeRef instance);

  // check_expressions.cpp
  TypeRef expression(Node node, TypeRef expected = nullptr);
  TypeRef evaluate(Node node, TypeRef expected);
  TypeRef variable(Node identifier);
  TypeRef array_literal(ast::Array node);
  TypeRef object_literal(ast::Object node);
  TypeRef unary(ast::Unary node);
  TypeRef binary(ast::Binary node);
  TypeRef operation(Operator op, ast::Binary node, TypeRef left, TypeRef right);
  TypeRef assignment(ast::Binary node);
  TypeRef assignment_target(Node node);
  void require_number(Node node, TypeRef type);
  void require_overlap(Node node, TypeRef a, TypeRef b);

  // check_members.cpp
  TypeRef member(ast::MemberExpression node, bool is_written);
  TypeRef property(Node key, const std::string& name, TypeRef owner, bool is_written);
  TypeRef element(TypeRef owner, TypeRef index);
  TypeRef call(ast::Call node);
  TypeRef construction(ast::Call node);
  void check_arguments(ast::Call node, TypeRef callee);
  TypeRef present(Node node, TypeRef type);

  // check.cpp
  std::string path_of(Node node) const;
  TypeRef as_mentioned(Node node, TypeRef declared);
  // After a test such as `instanceof`, the value may have a subtype.
  void forget_type(Node node);
  void check_value(Node node, TypeRef target);
  void require_fit(Node node, TypeRef source, TypeRef target);
  void report(Node node, std::string message, std::string advice);
  TypeRef read(Node annotation) { return declarations_.read(annotation, {module_}); }

  const Modules& modules_;
  Types types_;
  Declarations declarations_;
  std::vector<Problem> problems_;
  std::map<SymbolKey, TypeRef> variables_;

  const Module* module_ = nullptr;
  Enclosing enclosing_;
  std::set<std::string> mentioned_;
  std::set<std::string> forgotten_;
  int depth_ = 0;
  bool lost_track_ = false;  // part of the module was too deep to walk, so mentions are missing
};

}  // namespace silt::native::check
