// Renames what a top-level name declares, and prints the file: `rename FILE OLD NEW`.
// Other variables and properties of the same name stay as they are, and so do the module's exports.

#include <silt/rewrite.h>
#include <silt/semantic.h>

#include "files.h"

namespace ast = silt::ast;
using silt::Node;

namespace {

class Renamer {
 public:
  Renamer(silt::Tree& tree, std::string_view from, std::string_view to)
      : tree_(tree), semantic_(tree), rewriter_(tree), from_(from), to_(to) {
    const silt::ScopeId top = semantic_.scope_of(tree.root());
    symbol_ = semantic_.lookup(top, from);
    if (!symbol_) symbol_ = semantic_.lookup(top, from, silt::Meaning::Type);
  }

  std::optional<silt::Diagnostic> run() {
    if (!symbol_) return silt::Diagnostic{{}, "The file does not declare this name at its top level."};
    if (std::optional<silt::Diagnostic> obstacle = find_obstacle()) return obstacle;
    return rewriter_.rewrite([this](Node node) { return visit(node); });
  }

 private:
  std::optional<silt::Diagnostic> find_obstacle() const {
    for (const silt::NodeId global : semantic_.unresolved()) {
      if (tree_[global].source() == to_)
        return silt::Diagnostic{tree_[global].span(), "This would be captured."};
    }
    for (const auto places : {semantic_.declarations(symbol_), semantic_.references(symbol_)}) {
      for (const silt::NodeId place : places) {
        if (const char* reason = objection(tree_[place]))
          return silt::Diagnostic{tree_[place].span(), reason};
      }
    }
    return std::nullopt;
  }

  const char* objection(Node name) const {
    for (const silt::Meaning meaning :
         {silt::Meaning::Value, silt::Meaning::Type, silt::Meaning::Namespace}) {
      if (semantic_.lookup(semantic_.scope_of(name), to_, meaning)) return "The new name is taken here.";
    }
    if (name.is<ast::JSXIdentifier>() && to_[0] >= 'a') return "A lower-case tag would name an HTML element.";
    if (semantic_.usage_of(name) != silt::Usage::Declaration) return nullptr;
    for (Node around = name; around; around = semantic_.parent(around)) {
      if (around.is<ast::ExportNamedDeclaration>()) return "This would rename an export.";
    }
    return nullptr;
  }

  // Children are visited first, so a parent finds out from the rewriter whether they were renamed.
  Node visit(Node node) {
    if (semantic_.symbol_of(rewriter_.original(node)) == symbol_) {
      const silt::TextRef name = rewriter_.factory().text(to_);
      if (const auto tag = node.try_as<ast::JSXIdentifier>()) return rewriter_.factory().update(tag, {name});
      const auto identifier = node.as<ast::Identifier>();
      auto fields = identifier.fields();
      fields.name = name;
      return rewriter_.factory().update(identifier, fields);
    }
    if (const auto property = node.try_as<ast::Property>()) {
      const auto defaulted = property.value().try_as<ast::AssignmentPattern>();
      return spell_out(property, &ast::Property::Fields::key,
                       defaulted ? defaulted.left() : property.value());
    }
    if (const auto specifier = node.try_as<ast::ImportSpecifier>()) {
      return spell_out(specifier, &ast::ImportSpecifier::Fields::imported, specifier.local());
    }
    if (const auto specifier = node.try_as<ast::ExportSpecifier>()) {
      return spell_out(specifier, &ast::ExportSpecifier::Fields::exported, specifier.local());
    }
    return node;
  }

  // In a shorthand such as `{ a }` one name plays two parts, and only the variable changes.
  template <class View>
  Node spell_out(View node, silt::NodeId View::Fields::*outer_name, Node variable) {
    auto fields = node.fields();
    if (fields.*outer_name || semantic_.symbol_of(rewriter_.original(variable)) != symbol_) return node;
    fields.*outer_name = rewriter_.identifier(from_);
    return rewriter_.factory().update(node, fields);
  }

  const silt::Tree& tree_;
  const silt::Semantic semantic_;
  silt::Rewriter rewriter_;
  std::string_view from_;
  std::string_view to_;
  silt::SymbolId symbol_;
};

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4 || *argv[3] == '\0') {
    std::cerr << "usage: rename FILE OLD NEW\n";
    return 2;
  }
  std::optional<silt::Tree> tree = parse_file(argv[1]);
  if (!tree) return 1;
  return print_rewritten(argv[1], *tree, Renamer(*tree, argv[2], argv[3]).run());
}
