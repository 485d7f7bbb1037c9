// As ../statements.cpp and ../modules.cpp.

#include "format/js/statements.h"

#include "format/js/direct/writer.h"
#include "format/js/print.h"

namespace silt::js {

DirectWriter::Out DirectWriter::statement(Out out, Node node, int after) {
  switch (node.kind()) {
    case Kind::ExpressionStatement: {
      const auto own = node.as<ExpressionStatement>();
      if (own.is_directive() || needs_leading_semicolon(p_, node)) return give_up(out);
      return semicolon(write(out, own.expression(), semicolon_width()));
    }
    case Kind::VariableDeclaration: return variable_statement(out, node.as<VariableDeclaration>());
    case Kind::ReturnStatement:
    case Kind::ThrowStatement:
      out = node.is<ReturnStatement>() ? put(out, "return") : put(out, "throw");
      return semicolon(restricted_operand(out, node.as<Exit>().argument(), semicolon_width()));
    case Kind::BlockStatement:
    case Kind::TSModuleBlock: return block(out, node, node.as<Block>().body());
    case Kind::ClassBody:
    case Kind::TSInterfaceBody: return block(out, node, node.as<Members>().members());
    case Kind::IfStatement: return if_statement(out, node.as<IfStatement>());
    case Kind::ForStatement:
    case Kind::ForInStatement:
    case Kind::ForOfStatement:
    case Kind::WhileStatement: return loop(out, node);
    case Kind::SwitchStatement: {
      const auto own = node.as<SwitchStatement>();
      out = put(flat(put(out, "switch ("), own.discriminant()), ") {");
      return put(new_line(items_of(out, node, own.cases())), "}");
    }
    case Kind::SwitchCase: return switch_case(out, node.as<SwitchCase>());
    case Kind::TryStatement: {
      const auto own = node.as<TryStatement>();
      out = write(put(out, "try "), own.block());
      out = write(put(out, when(bool(own.handler()), " ")), own.handler());
      return write(put(out, when(bool(own.finalizer()), " finally ")), own.finalizer());
    }
    case Kind::CatchClause: {
      const auto own = node.as<CatchClause>();
      out = own.param() ? put(flat(put(out, "catch ("), own.param()), ") ") : put(out, "catch ");
      return write(out, own.body());
    }
    case Kind::ImportDeclaration: {
      const auto own = node.as<ImportDeclaration>();
      if (own.phase() != ImportPhase::None || own.attributes_keyword() != AttributesKeyword::None)
        return give_up(out);
      return module_list(put(out, "import ", when(own.type_only(), "type ")), node, own.specifiers(),
                         own.source());
    }
    case Kind::ExportNamedDeclaration: {
      const auto own = node.as<ExportNamedDeclaration>();
      if (own.declaration()) return write(put(out, "export "), own.declaration());
      if (own.attributes_keyword() != AttributesKeyword::None) return give_up(out);
      return module_list(put(out, "export ", when(own.type_only(), "type ")), node, own.specifiers(),
                         own.source());
    }
    case Kind::ExportDefaultDeclaration: {
      const Node value = node.as<ExportDefaultDeclaration>().declaration();
      out = put(out, "export default ");
      if (value.is<ClassDeclaration, FunctionDeclaration, TSInterfaceDeclaration>()) return write(out, value);
      return semicolon(write(out, value, semicolon_width()));
    }
    default: return expression(out, node, after);
  }
}

DirectWriter::Out DirectWriter::block(Out out, Node node, NodeList items) {
  if (items.empty() && (node.is<Members>() || closes_when_empty(p_.context, node))) return put(out, "{}");
  return put(new_line(items_of(put(out, "{"), node, items)), "}");
}

DirectWriter::Out DirectWriter::variable_statement(Out out, VariableDeclaration declaration) {
  const NodeList list = declaration.declarations();
  const auto first = list[0].try_as<VariableDeclarator>();
  out = variable_keyword(out, declaration);
  if (list.size() == 1) return semicolon(declarator(out, first, semicolon_width()));
  // With a value among them, each has a line.
  if (!first || !first.init()) return give_up(out);
  ++forced_breaks_;
  out = indent(out);
  for (uint32_t i = 0; i < list.size() && !has_given_up(); ++i) {
    if (i > 0) out = new_line(fitted(put(out, ",")));
    out = declarator(out, list[i].as<VariableDeclarator>(), i + 1 < list.size() ? 1 : semicolon_width());
  }
  return semicolon(dedent(out));
}

DirectWriter::Out DirectWriter::declarator(Out out, VariableDeclarator node, int after) {
  if (is_commented(node)) return give_up(out);
  out = write(out, node.target(), node.init() ? width_of(" =") : 0);
  return node.init() ? assigned_value(put(out, " ="), node, node.target(), node.init(), after) : out;
}

// From the `(` to the `)`.
DirectWriter::Out DirectWriter::condition(Out out, Node statement, Node test, Node body) {
  out = put(out, "(");
  if (!source_breaks(statement.start(), test.end())) return put(flat(out, test), ")");
  if (is_negated_logic(test) || is_commented(test)) return give_up(out);
  const Group group = start_group(out);
  if (is_binaryish(test)) {
    // Its operators break with the parentheses.
    const auto write_operands = [&](Out at) { return fitted(operands(at, test.as<Binary>(), true, 0)); };
    out = new_line(
        dedent(attempt(new_line(indent(out)), test, write_operands, [&] { return print(p_, test); })));
  } else {
    out = lone_line(out, test);
  }
  return end_broken(group, put(out, ")"), body.is<BlockStatement>() ? width_of(" {") : 0);
}

// The body of a statement whose group started on the line at offset `line`.
DirectWriter::Out DirectWriter::clause(Out out, Node body, Group group, size_t line) {
  if (body.is<BlockStatement>()) return write(put(out, " "), body);
  if (body.is<EmptyStatement>() || is_commented(body)) return give_up(out);
  if (!p_.trivia().starts_line(body.start()))
    return pen_.offset(start_) == line ? flat(put(out, " "), body) : give_up(out);
  return end_broken(group, dedent(own_line(new_line(indent(out), 1), body)), 0);
}

DirectWriter::Out DirectWriter::if_statement(Out out, IfStatement node) {
  for (;;) {
    const Group group = start_group(out);
    const size_t line = pen_.offset(start_);
    out = condition(put(out, "if "), node, node.test(), node.consequent());
    out = clause(out, node.consequent(), group, line);
    const Node alternate = node.alternate();
    if (!alternate || has_given_up()) return out;
    ++forced_breaks_;
    out = node.consequent().is<BlockStatement>() ? put(out, " else") : put(new_line(fitted(out)), "else");
    if (!alternate.is<IfStatement>()) return clause(out, alternate, start_group(out), pen_.offset(start_));
    if (is_commented(alternate)) return give_up(out);
    out = put(out, " ");
    node = alternate.as<IfStatement>();
  }
}

DirectWriter::Out DirectWriter::loop(Out out, Node node) {
  const Group group = start_group(out);
  const size_t line = pen_.offset(start_);
  const Node body = last_statement(node);
  if (const auto simple = node.try_as<WhileStatement>()) {
    out = condition(put(out, "while "), node, simple.test(), body);
  } else if (const auto each = node.try_as<ForEach>()) {
    out = loop_part(put(out, "for ", when(each.is_await(), "await "), "("), each.left());
    out = node.is<ForInStatement>() ? put(out, " in ") : put(out, " of ");
    out = put(write(out, each.right(), width_of(")")), ")");
  } else {
    const auto counted = node.as<ForStatement>();
    const bool is_endless = !counted.init() && !counted.test() && !counted.update();
    out = put(loop_part(put(out, "for ("), counted.init()), ";", when(!is_endless, " "));
    out = put(flat(out, counted.test()), ";", when(bool(counted.update()), " "));
    out = put(flat(out, counted.update()), ")");
  }
  return clause(out, body, group, line);
}

DirectWriter::Out DirectWriter::loop_part(Out out, Node node) {
  const auto declaration = node.try_as<VariableDeclaration>();
  if (!declaration) return flat(out, node);
  return is_plain(node) ? put(variable_keyword(out, declaration), Joined{declaration.declarations()})
                        : give_up(out);
}

DirectWriter::Out DirectWriter::switch_case(Out out, SwitchCase node) {
  out = node.test() ? put(flat(put(out, "case "), node.test()), ":") : put(out, "default:");
  const NodeList statements = node.consequent();
  if (statements.empty()) return out;
  if (statements.size() == 1 && statements[0].is<BlockStatement>())
    return write(put(out, " "), statements[0]);
  return items_of(out, node, statements);
}

// a, { b, c } from "d";
DirectWriter::Out DirectWriter::module_list(Out out, Node declaration, NodeList specifiers, Node source) {
  if (specifiers.empty()) return give_up(out);
  uint32_t index = 0;
  for (; specifiers[index].is<ImportDefaultSpecifier, ImportNamespaceSpecifier>(); ++index)
    out = put(flat(out, specifiers[index]), when(index + 1 < specifiers.size(), ", "));
  const Group group = start_group(out);
  const bool has_braces = index < specifiers.size();
  const bool is_broken = has_braces && specifiers.size() > 1 && !is_one_line(declaration);
  const bool is_spaced = options_.bracket_spacing;
  if (is_broken) {
    const ListStyle style = {bool(p_.es5_comma()), is_spaced, ListStyle::Blanks::Dropped};
    out = indent(put(out, "{"));
    // Flat, the first has a space before it only if brackets are spaced.
    not_flat_ += index > 0 && !is_spaced ? 1 : 0;
    for (; index < specifiers.size() && !has_given_up(); ++index)
      out = comma_item(out, specifiers, index, style);
    out = put(new_line(dedent(out), is_spaced ? 1 : 0), "}");
  } else if (has_braces) {
    out = put(out, "{", when(is_spaced, " "));
    for (; index < specifiers.size() && !has_given_up(); ++index)
      out = put(flat(out, specifiers[index]), when(index + 1 < specifiers.size(), ", "));
    out = put(out, when(is_spaced, " "), "}");
  }
  out = semicolon(flat(put(out, when(bool(source), " from ")), source));
  return is_broken ? end_broken(group, out, 0) : out;
}

}  // namespace silt::js
