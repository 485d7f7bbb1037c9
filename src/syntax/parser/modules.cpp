// Imports and exports.

#include "syntax/parser/grammar.h"

namespace silt::syntax {

// Import: `import` ((`type` | `source` | `defer`)? Bindings `from`)? String Attributes? `;`
// Bindings: (Identifier `,`?)? (`* as` Identifier | `{` Specifier,* `}`)?
NodeId Grammar::parse_import() {
  const uint32_t start = here();
  next();
  ast::ImportDeclaration::Fields fields;
  if (!at(Tok::String)) {
    if (at_import_modifier()) {
      fields.type_only = at(Tok::Type);
      if (!fields.type_only) fields.phase = at(Tok::Source) ? ImportPhase::Source : ImportPhase::Defer;
      next();
    }
    const size_t mark = open_list();
    bool has_more = true;
    if (const uint32_t name_start = here(); is_identifier(kind())) {
      if (is_typescript_ && peek() == Tok::Assign) return parse_import_equals(start, fields.type_only);
      add(make<ast::ImportDefaultSpecifier>(name_start, {take_identifier()}));
      has_more = eat(Tok::Comma);
    }
    if (const uint32_t star = here(); has_more && eat(Tok::Star)) {
      expect(Tok::As);
      add(make<ast::ImportNamespaceSpecifier>(star, {parse_identifier()}));
    } else if (has_more) {
      expect(Tok::OpenBrace);
      fields.has_braces = true;
      while (before_end(Tok::CloseBrace)) {
        add(parse_specifier(true));
        if (!eat(Tok::Comma)) break;
      }
      expect(Tok::CloseBrace);
    }
    fields.specifiers = close_list(mark);
    expect(Tok::From);
  }
  fields.source = parse_string();
  fields.attributes = parse_attributes(fields.attributes_keyword);
  end_statement();
  return make<ast::ImportDeclaration>(start, fields);
}

// In `import type from "a"` the word is a name; in `import type from from "a"` it is not.
bool Grammar::at_import_modifier() {
  if (!at(Tok::Source) && !at(Tok::Defer) && !(is_typescript_ && at(Tok::Type))) return false;
  return looking_at([this] {
    next();
    if (eat(Tok::From)) return at(Tok::From) || at(Tok::Assign);
    return is_identifier(kind()) || at(Tok::Star) || at(Tok::OpenBrace);
  });
}

// ImportEquals: Identifier `=` (`require` `(` String `)` | EntityName) `;`
NodeId Grammar::parse_import_equals(uint32_t start, bool type_only) {
  const NodeId name = parse_identifier();
  expect(Tok::Assign);
  NodeId reference;
  if (const uint32_t reference_start = here(); at(Tok::Require) && peek() == Tok::OpenParen) {
    next();
    next();
    const NodeId path = parse_string();
    expect(Tok::CloseParen);
    reference = make<ast::TSExternalModuleReference>(reference_start, {path});
  } else {
    reference = parse_entity_name();
  }
  end_statement();
  return make<ast::TSImportEqualsDeclaration>(start, {name, reference, type_only});
}

// Specifier: `type`? ModuleName (`as` ModuleName)?
NodeId Grammar::parse_specifier(bool is_import) {
  const uint32_t start = here();
  // Any word can be `type` or `as`, so the count of words decides: with a modifier it is even.
  const bool type_only = is_typescript_ && at(Tok::Type) && looking_at([this] {
                           int words = 0;
                           for (; words < 4 && (is_word(kind()) || at(Tok::String)); ++words) next();
                           return words % 2 == 0;
                         });
  if (type_only) next();
  const Token first_token = token();
  const NodeId first = parse_module_name();
  if (!is_import)
    return make<ast::ExportSpecifier>(start,
                                      {first, eat(Tok::As) ? parse_module_name() : NodeId{}, type_only});
  if (is_identifier(first_token.kind) && !at(Tok::As))
    return make<ast::ImportSpecifier>(start, {{}, first, type_only});
  expect(Tok::As);
  return make<ast::ImportSpecifier>(start, {first, parse_identifier(), type_only});
}

NodeId Grammar::parse_module_name() { return at(Tok::String) ? parse_string() : parse_name(); }

// Attributes: (`with` | `assert`) `{` (Key `:` value),* `}`
ListId Grammar::parse_attributes(AttributesKeyword& keyword) {
  if (!at(Tok::With) && !at_on_line(Tok::Assert)) return {};
  if (token().on_new_line && peek() != Tok::OpenBrace) return {};
  keyword = at(Tok::With) ? AttributesKeyword::With : AttributesKeyword::Assert;
  next();
  expect(Tok::OpenBrace);
  return parse_delimited(Tok::CloseBrace, [this] {
    const uint32_t start = here();
    if (at(Tok::OpenBracket) || at(Tok::PrivateName)) return fail_expecting("a name or a string");
    const NodeId key = parse_key().node;
    expect(Tok::Colon);
    return make<ast::ImportAttribute>(start, {key, parse_assignment()});
  });
}

// Export: `export` (`default` ... | List | Declaration | `=` Expression `;` | `as namespace` Identifier `;`)
NodeId Grammar::parse_export(const Prefix& prefix) {
  const uint32_t start = prefix.start;
  const bool is_decorated = open_list() > prefix.decorators;
  next();
  if (is_formatting_ && !is_typescript_ && !is_decorated && at_default_reexport())
    return parse_default_reexport(start);
  if (eat(Tok::Default)) return parse_export_default(prefix);
  if (is_decorated) {
    const Prefix inner = {here(), prefix.decorators, is_typescript_ && eat(Tok::Declare)};
    return make<ast::ExportNamedDeclaration>(start, {parse_class(Kind::ClassDeclaration, inner)});
  }
  if (at(Tok::OpenBrace) || at(Tok::Star)) return parse_export_list(start);
  if (is_typescript_) {
    if (at(Tok::Type) && (peek() == Tok::OpenBrace || peek() == Tok::Star)) return parse_export_list(start);
    if (eat(Tok::Assign)) {
      const NodeId expression = parse_assignment();
      end_statement();
      return make<ast::TSExportAssignment>(start, {expression});
    }
    if (eat(Tok::As)) {
      expect(Tok::Namespace);
      const NodeId name = parse_identifier();
      end_statement();
      return make<ast::TSNamespaceExportDeclaration>(start, {name});
    }
    if (const uint32_t import_start = here(); eat(Tok::Import)) {
      const bool type_only = at_import_modifier() && eat(Tok::Type);
      return make<ast::ExportNamedDeclaration>(start, {parse_import_equals(import_start, type_only)});
    }
  }
  const NodeId declaration = try_declaration({here(), prefix.decorators});
  return declaration ? make<ast::ExportNamedDeclaration>(start, {declaration})
                     : fail_expecting("a declaration");
}

NodeId Grammar::parse_export_default(const Prefix& prefix) {
  const Prefix inner = {.start = here(), .decorators = prefix.decorators, .is_default_export = true};
  NodeId declaration;
  if (open_list() > prefix.decorators || at(Tok::Class) || at(Tok::At) ||
      (is_typescript_ && at(Tok::Abstract) && peek_on_line() == Tok::Class)) {
    declaration = parse_class(Kind::ClassDeclaration, inner);
  } else if (at(Tok::Function) || (at(Tok::Async) && peek_on_line() == Tok::Function)) {
    declaration = parse_function(Kind::FunctionDeclaration, inner);
  } else if (is_typescript_ && at(Tok::Interface) && is_identifier(peek())) {
    declaration = parse_interface(inner);
  } else {
    declaration = parse_assignment();
    end_statement();
  }
  return make<ast::ExportDefaultDeclaration>(prefix.start, {declaration});
}

bool Grammar::at_default_reexport() {
  return (is_identifier(kind()) || at(Tok::Default)) && looking_at([this] {
           const bool is_default = at(Tok::Default);
           next();
           return (!is_default && at(Tok::Comma)) ||
                  (eat(Tok::From) && (!is_default || at_on_line(Tok::String)));
         });
}

// Babel's `export a from "a"` and `export a, { b } from "a"`. The name is held as in the like import.
NodeId Grammar::parse_default_reexport(uint32_t start) {
  const size_t mark = open_list();
  const uint32_t name_start = here();
  add(make<ast::ImportDefaultSpecifier>(name_start, {take_identifier()}));
  if (eat(Tok::Comma)) {
    expect(Tok::OpenBrace);
    while (before_end(Tok::CloseBrace)) {
      add(parse_specifier(false));
      if (!eat(Tok::Comma)) break;
    }
    expect(Tok::CloseBrace);
  }
  expect(Tok::From);
  ast::ExportNamedDeclaration::Fields fields = {.specifiers = close_list(mark), .source = parse_string()};
  fields.attributes = parse_attributes(fields.attributes_keyword);
  end_statement();
  return make<ast::ExportNamedDeclaration>(start, fields);
}

// List: `type`? (`*` (`as` ModuleName)? From | `{` Specifier,* `}` From?) `;`
NodeId Grammar::parse_export_list(uint32_t start) {
  ast::ExportNamedDeclaration::Fields fields = {.type_only = eat(Tok::Type)};
  const bool is_all = at(Tok::Star);
  next();
  const NodeId exported = is_all && eat(Tok::As) ? parse_module_name() : NodeId{};
  if (!is_all)
    fields.specifiers = parse_delimited(Tok::CloseBrace, [this] { return parse_specifier(false); });
  if (is_all || at(Tok::From)) {
    expect(Tok::From);
    fields.source = parse_string();
    fields.attributes = parse_attributes(fields.attributes_keyword);
  }
  end_statement();
  if (!is_all) return make<ast::ExportNamedDeclaration>(start, fields);
  return make<ast::ExportAllDeclaration>(
      start, {exported, fields.source, fields.attributes, fields.attributes_keyword, fields.type_only});
}

}  // namespace silt::syntax
