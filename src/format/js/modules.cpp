// Imports and exports.

#include "format/js/printer.h"

namespace silt::js {

Doc Printer::print_import(ImportDeclaration declaration) {
  const std::string_view phase = spelling(declaration.phase());
  const bool binds = !declaration.specifiers().empty() || declaration.has_braces();
  const Doc bindings = binds ? concat(print_specifiers(declaration.specifiers()), " from") : kEmpty;
  return concat("import", when(!phase.empty(), " "), word(phase), when(declaration.type_only(), " type"),
                bindings, " ", print(declaration.source()),
                print_attributes(declaration, declaration.source(), declaration.attributes_keyword(),
                                 declaration.attributes()),
                semicolon_);
}

// With the decorators that were written before it and the comments that follow it.
Doc Printer::export_keyword(Node declaration, Node exported) {
  Doc decorators;
  if (exported.is<Class>()) {
    const NodeList list = exported.as<Class>().decorators();
    if (!list.empty() && list[0].start() == declaration.start()) {
      decorators = concat(join(list, kHardLine), kHardLine);
    }
  }
  const Doc keyword =
      concat(decorators, "export", when(declaration.is<ExportDefaultDeclaration>(), " default"));
  const Doc comments = dangling_comments(declaration);
  if (!comments) return keyword;
  bool ends_with_line_comment = false;
  context_.for_each_comment(declaration, kDangling,
                            [&](const AttachedComment& c) { ends_with_line_comment = c.is(kLineComment); });
  return concat(keyword, " ", comments, when(ends_with_line_comment, kHardLine));
}

Doc Printer::print_export_named(ExportNamedDeclaration declaration) {
  const Doc keyword = export_keyword(declaration, declaration.declaration());
  if (declaration.declaration()) return concat(keyword, " ", print(declaration.declaration()));
  const Node source = declaration.source();
  return concat(
      keyword, when(declaration.type_only(), " type"), print_specifiers(declaration.specifiers()),
      when(bool(source), " from "), print(source),
      print_attributes(declaration, source, declaration.attributes_keyword(), declaration.attributes()),
      semicolon_);
}

Doc Printer::print_export_default(ExportDefaultDeclaration declaration) {
  const Node value = declaration.declaration();
  const bool is_declaration = value.is<ClassDeclaration, FunctionDeclaration, TSInterfaceDeclaration>();
  return concat(export_keyword(declaration, value), " ", print(value), when(!is_declaration, semicolon_));
}

Doc Printer::print_export_all(ExportAllDeclaration declaration) {
  return concat(export_keyword(declaration, context_.node({})), when(declaration.type_only(), " type"), " *",
                when(bool(declaration.exported()), " as "), print(declaration.exported()), " from ",
                print(declaration.source()),
                print_attributes(declaration, declaration.source(), declaration.attributes_keyword(),
                                 declaration.attributes()),
                semicolon_);
}

Doc Printer::print_specifiers(NodeList specifiers) {
  if (specifiers.empty()) return concat(" {}");
  Doc unbraced;
  bool commented = false;
  Parts braced(*this);
  for (const Node specifier : specifiers) {
    const Doc printed = print(specifier);
    commented |= has_comment(specifier);
    if (specifier.is<ImportSpecifier, ExportSpecifier>()) {
      if (!braced.empty()) braced.add(",", kLine);
      braced.add(printed);
    } else {
      unbraced = concat(unbraced, when(bool(unbraced), ","), " ", printed);
    }
  }
  if (braced.empty()) return unbraced;
  if (specifiers.size() == 1 && !commented) {
    const Doc space = when(options_->bracket_spacing, " ");
    return concat(" {", space, braced[0], space, "}");
  }
  return concat(unbraced, when(bool(unbraced), ","), " ",
                group("{", indent(bracket_line(), braced.concat()), es5_comma(), bracket_line(), "}"));
}

Doc Printer::print_specifier(Node first, Node second, bool type_only) {
  return concat(when(type_only, "type "), print(first), when(first && second, " as "), print(second));
}

Doc Printer::print_attributes(Node declaration, Node source, AttributesKeyword keyword, NodeList attributes) {
  if (!source || keyword == AttributesKeyword::None) return kEmpty;
  Doc printed = attributes.empty() ? concat("{}") : print_object(declaration, attributes);
  // The usual `{ type: "json" }` is never split.
  if (attributes.size() == 1) {
    const auto only = attributes[0].as<ImportAttribute>();
    const Node key = only.key();
    const bool is_type = key.is<StringLiteral>() ? key.as<Literal>().raw().substr(1, 4) == "type" &&
                                                       key.as<Literal>().raw().size() == 6
                                                 : is_named(key, "type");
    if (is_type && !has_comment(only) && !has_comment(key) && !has_comment(only.value())) {
      printed = flattened(printed);
    }
  }
  return concat(" ", word(spelling(keyword)), " ", printed);
}

}  // namespace silt::js
