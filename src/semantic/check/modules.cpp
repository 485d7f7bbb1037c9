// The errors of imports and exports.

#include "semantic/check/early_errors.h"
#include "syntax/cooked.h"

namespace silt::semantic {

namespace {

// Cooked strings keep a surrogate that has no partner as three bytes, ED A0 80 to ED BF BF.
bool has_lone_surrogate(std::string_view cooked) {
  for (size_t i = 0; i + 1 < cooked.size(); ++i) {
    if (cooked[i] == '\xED' && static_cast<uint8_t>(cooked[i + 1]) >= 0xA0) return true;
  }
  return false;
}

}  // namespace

bool is_module_declaration(Node statement) {
  const auto import = statement.try_as<ast::TSImportEqualsDeclaration>();
  return (import && import.reference().is<ast::TSExternalModuleReference>()) ||
         statement.is<ast::ImportDeclaration, ast::ExportNamedDeclaration, ast::ExportDefaultDeclaration,
                      ast::ExportAllDeclaration, ast::TSExportAssignment>();
}

void EarlyErrors::module_declaration(Node node) {
  check_placement(node);
  const bool at_top = parent(node).is<ast::Program>();
  switch (node.kind()) {
    case Kind::ImportDeclaration: return import_declaration(node.as<ast::ImportDeclaration>());
    case Kind::ExportNamedDeclaration: return export_named(node.as<ast::ExportNamedDeclaration>(), at_top);
    case Kind::ExportDefaultDeclaration: {
      const Node value = node.as<ast::ExportDefaultDeclaration>().declaration();
      const auto declared = value.try_as<ast::FunctionDeclaration>();
      const bool merges = value.is<ast::TSInterfaceDeclaration>() || (declared && !declared.body());
      if (at_top && !merges) note_export(node, "default", false);
      return visit(value);
    }
    case Kind::ExportAllDeclaration: {
      const auto all = node.as<ast::ExportAllDeclaration>();
      check_module_name(all.exported());
      if (at_top && all.exported()) note_export(all.exported(), cooked_name(all.exported()), false);
      visit(all.source());
      return attributes(all.attributes());
    }
    case Kind::TSImportEqualsDeclaration: {
      const auto import = node.as<ast::TSImportEqualsDeclaration>();
      if (import.type_only() && !import.reference().is<ast::TSExternalModuleReference>()) {
        report(node, "An alias cannot use `import type`.");
      }
      return visit(import.name());
    }
    case Kind::TSNamespaceExportDeclaration:
      if (!options_.parse.declaration_file || !at_top) {
        report(node, "`export as namespace` is only allowed at the top level of a declaration file.");
      }
      return;
    default: return visit_children(node);
  }
}

void EarlyErrors::check_placement(Node node) {
  if (!is_outermost(node)) return report(node, "Imports and exports are only allowed at the top level.");
  if (!is_module_declaration(node)) return;
  const Node owner = parent(parent(node).is<ast::ExportNamedDeclaration>() ? parent(node) : node);
  if (owner.is<ast::Program>()) {
    if (!is_module_ && owner == parent(node))
      report(node, "Imports and exports are only allowed in modules.");
    return;
  }
  if (!owner.is<ast::TSModuleBlock>()) return;
  const auto outer = parent(owner).as<ast::TSModuleDeclaration>();
  if (outer.name().is<ast::StringLiteral>() || outer.keyword() == ModuleKeyword::Global) return;
  const auto named = node.try_as<ast::ExportNamedDeclaration>();
  if (!named || !(named.declaration() || (context_.ambient && !named.source()))) {
    report(node, "A namespace cannot import from modules, and can only export its own declarations.");
  }
}

void EarlyErrors::import_declaration(ast::ImportDeclaration node) {
  const NodeList specifiers = node.specifiers();
  const bool has_default = specifiers.front().is<ast::ImportDefaultSpecifier>();
  const bool has_one = specifiers.size() == 1 && !node.has_braces();
  if (node.phase() == ImportPhase::Defer && (!has_one || has_default)) {
    report(node, "`import defer` must import a namespace, as in `import defer * as a`.");
  }
  if (node.phase() == ImportPhase::Source && (!has_one || !has_default)) {
    report(node, "`import source` must import one name, as in `import source a`.");
  }
  if (node.type_only() && has_default && !has_one) {
    report(node, "`import type` can have a default import or named ones, but not both.");
  }
  for (const Node item : specifiers) {
    if (const auto specifier = item.try_as<ast::ImportSpecifier>()) {
      check_module_name(specifier.imported());
      if (specifier.type_only() && node.type_only())
        report(item, "`type` is already given for the whole import.");
    }
    visit(item);
  }
  visit(node.source());
  attributes(node.attributes());
}

void EarlyErrors::export_named(ast::ExportNamedDeclaration node, bool at_top) {
  visit(node.declaration());
  for (const Node item : node.specifiers()) {
    const auto specifier = item.as<ast::ExportSpecifier>();
    const Node local = specifier.local();
    const Node exported = specifier.exported() ? specifier.exported() : local;
    check_module_name(local);
    check_module_name(specifier.exported());
    if (specifier.type_only() && node.type_only())
      report(item, "`type` is already given for the whole export.");
    if (at_top) note_export(exported, cooked_name(exported), false);
    if (node.source()) continue;
    visit(local);
    if (!local.is<ast::Identifier>()) {
      report(local, "A string can only be exported from another module.");
    } else if (at_top && tree_is_complete_ && !tables_.node_symbols[local]) {
      report_named(local, "is exported but not declared in this module.");
    }
  }
  visit(node.source());
  attributes(node.attributes());
}

void EarlyErrors::attributes(NodeList list) {
  if (list.empty()) return;
  std::unordered_map<std::string, Node> keys;
  for (const Node item : list) {
    const auto attribute = item.as<ast::ImportAttribute>();
    visit_children(attribute);
    if (!attribute.value().is<ast::StringLiteral>())
      report(attribute.value(), "An attribute's value must be a string.");
    if (!attribute.key().is<ast::Identifier, ast::StringLiteral>()) {
      report(attribute.key(), "An attribute's key must be a name or a string.");
    } else if (const auto [first, is_new] = keys.emplace(cooked_name(attribute.key()), attribute.key());
               !is_new) {
      report_named(attribute.key(), "is given twice.");
      relate(first->second, "first given here");
    }
  }
}

void EarlyErrors::check_module_name(Node name) {
  if (!name.is<ast::StringLiteral>()) return;
  visit(name);
  if (has_lone_surrogate(cooked_name(name))) report(name, "An exported name must be well-formed Unicode.");
}

void EarlyErrors::note_export(Node place, std::string name, bool is_declaration) {
  const auto [entry, is_new] = exports_.try_emplace(std::move(name), Export{place, is_declaration});
  // Whether TypeScript's declarations merge is a question of redeclaration.
  if (is_new || (is_typescript_ && is_declaration && entry->second.is_declaration)) return;
  const Node other = entry->second.name;
  const bool other_is_first = other.start() < place.start();
  report(other_is_first ? place : other, "`" + entry->first + "` is exported twice.");
  relate(other_is_first ? other : place, "first exported here");
}

void EarlyErrors::note_exported_declarations() {
  for (const Declaration& declaration : tables_.declarations) {
    const Scope& scope = tables_.scopes[tables_.regions[declaration.region].scope];
    if (!declaration.exported || scope.kind != ScopeKind::Program) continue;
    if (!declaration.is_value || declaration.kind == DeclarationKind::Namespace) continue;
    if (parent(tree_[declaration.owner]).is<ast::ExportDefaultDeclaration>()) continue;
    const std::string_view name = tables_.names[tables_.bindings[declaration.binding].name];
    note_export(tree_[declaration.identifier], std::string(name), true);
  }
}

}  // namespace silt::semantic
