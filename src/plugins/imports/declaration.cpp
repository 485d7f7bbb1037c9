#include "plugins/imports/declaration.h"

#include "plugins/unsupported.h"
#include "syntax/cooked.h"

namespace silt::plugins {

namespace {

Node module_of(Node node) {
  return node.is<ImportDeclaration>() ? node.as<ImportDeclaration>().source()
                                      : node.as<ExportNamedDeclaration>().source();
}

NodeList attribute_list(Node node) {
  return node.is<ImportDeclaration>() ? node.as<ImportDeclaration>().attributes()
                                      : node.as<ExportNamedDeclaration>().attributes();
}

void read_import(Declaration& declaration, ImportDeclaration node) {
  declaration.is_type = node.type_only();
  declaration.has_braces = node.has_braces();
  for (const Node part : node.specifiers()) {
    if (part.is<ImportDefaultSpecifier>()) {
      declaration.default_name = part.as<ImportDefaultSpecifier>().local();
    } else if (part.is<ImportNamespaceSpecifier>()) {
      declaration.namespace_name = part.as<ImportNamespaceSpecifier>().local();
    } else {
      const auto named = part.as<ImportSpecifier>();
      const Node local = named.local();
      const Node imported = named.imported() ? named.imported() : local;
      declaration.specifiers.push_back(
          {imported.source(), local.source(), named.type_only(), local, part.span()});
    }
  }
}

void read_export(Declaration& declaration, ExportNamedDeclaration node) {
  declaration.is_type = node.type_only();
  declaration.has_braces = true;
  for (const Node part : node.specifiers()) {
    const auto named = part.as<ExportSpecifier>();
    const Node exported = named.exported() ? named.exported() : named.local();
    declaration.specifiers.push_back(
        {named.local().source(), exported.source(), named.type_only(), {}, part.span()});
  }
}

// The offset of the first `wanted` from `offset` on that is outside comments.
uint32_t find_mark(const Source& source, uint32_t offset, char wanted) {
  for (; source.all()[offset] != wanted; ++offset) {
    const Comments here = source.comments_in({offset, offset + 1});
    if (!here.empty()) offset = here[0].span.end - 1;
  }
  return offset;
}

// Gives each comment between the braces to a specifier: the one whose line it is on, or else the next.
void attach_comments(Declaration& declaration, const Source& source) {
  size_t stray = source.comments_in(declaration.node.span()).size();
  std::vector<Specifier>& list = declaration.specifiers;
  if (stray > 0 && !list.empty()) {
    Comments waiting =
        source.comments_in({find_mark(source, declaration.node.start(), '{'), list[0].span.start});
    for (size_t i = 0; i < list.size(); ++i) {
      const uint32_t end = list[i].span.end;
      const uint32_t next = i + 1 < list.size() ? list[i + 1].span.start : find_mark(source, end, '}');
      const Comments after = source.comments_in({end, next});
      list[i].leading = waiting;
      list[i].trailing = source.on_line_of(end, after);
      waiting = after.subspan(list[i].trailing.size());
      stray -= list[i].leading.size() + list[i].trailing.size();
    }
    declaration.closing = waiting;
    stray -= waiting.size();
  }
  declaration.has_stray_comment = stray > 0;
}

void write_specifiers(std::string& out, const Source& source, const Declaration& declaration) {
  out += "{";
  for (const Specifier& specifier : declaration.specifiers) {
    const bool starts_line = !specifier.leading.empty() &&
                             (specifier.leading[0].style == Comment::Style::Line ||
                              source.breaks(specifier.leading[0].span.start, specifier.span.start) > 0);
    out += starts_line && !out.ends_with('\n') ? "\n" : " ";
    source.write_leading(out, specifier.leading, specifier.span.start);
    out.append(specifier.is_type ? "type " : "").append(specifier.first);
    if (specifier.second != specifier.first) out.append(" as ").append(specifier.second);
    source.write_trailing(out, specifier.trailing);
    if (!specifier.trailing.empty() && specifier.trailing.back().style == Comment::Style::Line) out += '\n';
    out += ',';
  }
  for (const Comment& comment : declaration.closing) out.append("\n").append(source.text(comment.span));
  out += declaration.closing.empty() ? "}" : "\n}";
}

}  // namespace

bool Declaration::has_inner_comments() const {
  const auto is_commented = [](const Specifier& each) {
    return !each.leading.empty() || !each.trailing.empty();
  };
  return has_stray_comment || !closing.empty() || std::ranges::any_of(specifiers, is_commented);
}

Declaration read_declaration(const Source& source, Node node) {
  Declaration declaration = {.node = node};
  if (const Node module = module_of(node)) declaration.module = cooked_name(module);
  if (node.is<ImportDeclaration>()) {
    read_import(declaration, node.as<ImportDeclaration>());
  } else {
    read_export(declaration, node.as<ExportNamedDeclaration>());
  }
  attach_comments(declaration, source);
  return declaration;
}

std::string_view attributes_of(const Source& source, const Declaration& declaration) {
  const NodeList list = attribute_list(declaration.node);
  return list.empty() ? "" : source.text({list.front().start(), list.back().end()});
}

void write_declaration(std::string& out, const Source& source, const Declaration& declaration) {
  const Node node = declaration.node;
  if (!declaration.is_changed) {
    out.append(node.source());
    return;
  }
  if (declaration.has_stray_comment) throw Unsupported("a comment stands in an unusual place of an import");
  const auto import = node.try_as<ImportDeclaration>();
  out.append(import ? "import " : "export ").append(declaration.is_type ? "type " : "");
  if (import && import.phase() != ImportPhase::None) out.append(spelling(import.phase())).append(" ");
  const bool has_list = declaration.has_braces || !declaration.specifiers.empty();
  if (declaration.default_name) {
    out.append(declaration.default_name.source()).append(declaration.namespace_name || has_list ? ", " : "");
  }
  if (declaration.namespace_name) out.append("* as ").append(declaration.namespace_name.source());
  if (has_list) write_specifiers(out, source, declaration);
  if (const Node module = module_of(node)) {
    out.append(declaration.is_bare() && !has_list ? "" : " from ").append(module.source());
  }
  if (const std::string_view attributes = attributes_of(source, declaration); !attributes.empty()) {
    const AttributesKeyword keyword =
        import ? import.attributes_keyword() : node.as<ExportNamedDeclaration>().attributes_keyword();
    out.append(" ").append(spelling(keyword)).append(" {").append(attributes).append("}");
  }
  out += ';';
}

std::string_view unquoted(std::string_view name) {
  return name.starts_with('"') || name.starts_with('\'') ? name.substr(1, name.size() - 2) : name;
}

}  // namespace silt::plugins
