#include "format/js/modules.h"

#include "format/js/comments.h"
#include "format/js/objects.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

// With the decorators that were written before it and the comments that follow it.
Doc export_keyword(Printer& p, Node declaration, Node exported) {
  Doc decorators;
  if (exported.is<Class>()) {
    const NodeList list = exported.as<Class>().decorators();
    if (!list.empty() && list[0].start() == declaration.start()) {
      decorators = p.concat(join(p, list, kHardLine), kHardLine);
    }
  }
  const Doc keyword =
      p.concat(decorators, "export", p.when(declaration.is<ExportDefaultDeclaration>(), " default"));
  const Doc comments = dangling_comments(p, declaration);
  if (!comments) return keyword;
  bool ends_with_line_comment = false;
  p.context.for_each_comment(declaration, kDangling,
                             [&](const AttachedComment& c) { ends_with_line_comment = c.is(kLineComment); });
  return p.concat(keyword, " ", comments, p.when(ends_with_line_comment, kHardLine));
}

Doc print_specifiers(Printer& p, NodeList specifiers) {
  if (specifiers.empty()) return p.concat(" {}");
  Doc unbraced;
  bool commented = false;
  Parts braced(p.docs());
  for (const Node specifier : specifiers) {
    const Doc printed = print(p, specifier);
    commented |= p.has_comment(specifier);
    if (specifier.is<ImportSpecifier, ExportSpecifier>()) {
      if (!braced.empty()) braced.add(",", kLine);
      braced.add(printed);
    } else {
      unbraced = p.concat(unbraced, p.when(bool(unbraced), ","), " ", printed);
    }
  }
  if (braced.empty()) return unbraced;
  if (specifiers.size() == 1 && !commented) {
    const Doc space = p.when(p.options.bracket_spacing, " ");
    return p.concat(" {", space, braced[0], space, "}");
  }
  return p.concat(
      unbraced, p.when(bool(unbraced), ","), " ",
      p.group("{", p.indent(p.bracket_line(), braced.concat()), p.es5_comma(), p.bracket_line(), "}"));
}

Doc print_attributes(Printer& p, Node declaration, Node source, AttributesKeyword keyword,
                     NodeList attributes) {
  if (!source || keyword == AttributesKeyword::None) return kEmpty;
  Doc printed = attributes.empty() ? p.concat("{}") : print_object(p, declaration, attributes);
  // The usual `{ type: "json" }` is never split.
  if (attributes.size() == 1) {
    const auto only = attributes[0].as<ImportAttribute>();
    const Node key = only.key();
    const bool is_type = key.is<StringLiteral>() ? key.as<Literal>().raw().substr(1, 4) == "type" &&
                                                       key.as<Literal>().raw().size() == 6
                                                 : is_named(key, "type");
    if (is_type && !p.has_comment(only) && !p.has_comment(key) && !p.has_comment(only.value())) {
      printed = p.flattened(printed);
    }
  }
  return p.concat(" ", p.word(spelling(keyword)), " ", printed);
}

}  // namespace

Doc print_import(Printer& p, ImportDeclaration declaration) {
  const std::string_view phase = spelling(declaration.phase());
  const bool binds = !declaration.specifiers().empty() || declaration.has_braces();
  const Doc bindings = binds ? p.concat(print_specifiers(p, declaration.specifiers()), " from") : kEmpty;
  return p.concat("import", p.when(!phase.empty(), " "), p.word(phase),
                  p.when(declaration.type_only(), " type"), bindings, " ", print(p, declaration.source()),
                  print_attributes(p, declaration, declaration.source(), declaration.attributes_keyword(),
                                   declaration.attributes()),
                  p.semicolon);
}

Doc print_export_named(Printer& p, ExportNamedDeclaration declaration) {
  const Doc keyword = export_keyword(p, declaration, declaration.declaration());
  if (declaration.declaration()) return p.concat(keyword, " ", print(p, declaration.declaration()));
  const Node source = declaration.source();
  return p.concat(
      keyword, p.when(declaration.type_only(), " type"), print_specifiers(p, declaration.specifiers()),
      p.when(bool(source), " from "), print(p, source),
      print_attributes(p, declaration, source, declaration.attributes_keyword(), declaration.attributes()),
      p.semicolon);
}

Doc print_export_default(Printer& p, ExportDefaultDeclaration declaration) {
  const Node value = declaration.declaration();
  const bool is_declaration = value.is<ClassDeclaration, FunctionDeclaration, TSInterfaceDeclaration>();
  return p.concat(export_keyword(p, declaration, value), " ", print(p, value),
                  p.when(!is_declaration, p.semicolon));
}

Doc print_export_all(Printer& p, ExportAllDeclaration declaration) {
  // export // c⏎* as a from "b"
  Parts comments(p.docs());
  p.context.for_each_comment(declaration, kDangling, [&](AttachedComment& comment) {
    const Doc printed = print_comment(p, comment);
    comments.add(printed, p.trivia().ends_line(comment.span.end) ? kHardLine : p.concat(" "));
  });
  return p.concat("export ", comments.concat(), p.when(declaration.type_only(), "type "), "*",
                  p.when(bool(declaration.exported()), " as "), print(p, declaration.exported()), " from ",
                  print(p, declaration.source()),
                  print_attributes(p, declaration, declaration.source(), declaration.attributes_keyword(),
                                   declaration.attributes()),
                  p.semicolon);
}

Doc print_specifier(Printer& p, Node first, Node second, bool type_only) {
  return p.concat(p.when(type_only, "type "), print(p, first), p.when(first && second, " as "),
                  print(p, second));
}

}  // namespace silt::js
