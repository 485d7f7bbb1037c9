#pragma once

// Which variables closures capture. Each function and each loop iteration keeps its captured variables in one
// object, its environment; those of a module's top level are globals. A class node stands for its
// constructor, which includes the initialisers of its fields.

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "native/modules.h"

namespace silt::native {

class Captures {
 public:
  static constexpr unsigned kMaxNesting = 1000;

  explicit Captures(const Module& module);

  // A node below kMaxNesting others, if there is one.
  Node too_deep() const { return too_deep_; }
  bool awaits_at_top() const { return awaits_at_top_; }
  // Whether a string or a name of the module has this text.
  bool spells(const std::u16string& word) const { return names_.contains(word) || strings_.contains(word); }
  const std::set<std::u16string>& strings() const { return strings_; }
  bool uses_arguments(Node function) const { return with_arguments_.contains(function.id()); }
  // Whether it is plain that the code around a class or function runs at most once.
  bool runs_once(Node node) const;
  // The function, loop or program that a variable belongs to. A function that runs once and declares a class
  // leaves its variables to the program, so that the class needs no environment.
  Node owner(SymbolId symbol) const;
  bool is_captured(SymbolId symbol) const { return captured_.contains(symbol); }
  std::vector<SymbolId> captured_in(Node owner) const;
  bool this_is_captured(Node function) const { return captured_this_.contains(function.id()); }
  bool needs_environment(Node function) const { return closures_.contains(function.id()); }
  // The function, class or static member whose `this` is meant at `node`; or the program.
  Node this_owner(Node node) const;

  // The function around a node, or if `loops` count perhaps a loop; or else the program.
  Node enclosing(Node node, bool loops) const;

 private:
  void visit(Node node, unsigned depth);
  void use_variable(Node identifier);
  bool cross(Node from, Node function);

  const Module& module_;
  Node too_deep_;
  bool awaits_at_top_ = false;
  std::set<std::u16string> names_;
  std::set<std::u16string> strings_;
  std::set<NodeId> with_arguments_;
  std::set<SymbolId> captured_;
  std::map<NodeId, std::set<SymbolId>> by_owner_;
  std::set<NodeId> captured_this_;
  std::set<NodeId> closures_;
  std::set<NodeId> flattened_;  // functions that leave their variables to the program
};

}  // namespace silt::native
