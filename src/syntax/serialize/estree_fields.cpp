// The kinds whose ESTree fields differ from their declaration by more than their names.

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "syntax/cooked.h"
#include "syntax/serialize/estree_writer.h"

namespace silt {

namespace {

std::string_view role_name(MemberRole role, std::string_view otherwise) {
  return role == MemberRole::Getter ? "get" : role == MemberRole::Setter ? "set" : otherwise;
}

// ESTree counts a declaration that leaves nothing at run time as a type export.
bool exports_only_types(ast::ExportNamedDeclaration node) {
  const AnyNode declaration(node.declaration());
  if (node.type_only() || declaration.is<ast::TSInterfaceDeclaration, ast::TSTypeAliasDeclaration>())
    return true;
  for (const Field& field : fields_of(declaration.kind())) {
    if (field.name == "is_declare") return declaration.value(field) != 0;
  }
  return false;
}

// What makes a file a module to TypeScript.
bool has_module_syntax(const Tree& tree) {
  for (NodeId id = {1}; id.index < tree.size(); ++id.index) {
    const auto meta = tree[id].try_as<ast::MetaProperty>();
    if (meta && cooked_name(meta.meta()) == "import") return true;
  }
  return std::ranges::any_of(tree.root().as<ast::Program>().body(), [](Node statement) {
    const auto alias = statement.try_as<ast::TSImportEqualsDeclaration>();
    return alias ? alias.reference().is<ast::TSExternalModuleReference>()
                 : statement
                       .is<ast::ImportDeclaration, ast::ExportNamedDeclaration, ast::ExportDefaultDeclaration,
                           ast::ExportAllDeclaration, ast::TSExportAssignment>();
  });
}

}  // namespace

void EstreeWriter::fields(Node node, Place place) {
  if (node.is<ast::Literal>()) return literal(node.as<ast::Literal>(), place);
  if (node.is<ast::Function>()) return function(node.as<ast::Function>());
  if (node.is<ast::Class>()) return class_fields(node.as<ast::Class>());
  if (node.is<ast::Member>()) return member(node.as<ast::Member>());
  if (node.is<ast::Template>()) return template_parts(node.as<ast::Template>());
  if (node.is<ast::Identifier, ast::ArrayPattern, ast::ObjectPattern, ast::RestElement,
              ast::AssignmentPattern>()) {
    return binding(node, place);
  }
  if (const auto program = node.try_as<ast::Program>()) {
    list("body", program.body());
    text("sourceType", (typescript_ ? has_module_syntax(tree_) : program.is_module()) ? "module" : "script");
  } else if (const auto statement = node.try_as<ast::ExpressionStatement>()) {
    child("expression", statement.expression());
    const auto string = statement.expression().try_as<ast::StringLiteral>();
    if (statement.is_directive() && string)
      text("directive", string.raw().substr(1, string.raw().size() - 2));
  } else if (const auto declaration = node.try_as<ast::VariableDeclaration>()) {
    list("declarations", declaration.declarations());
    text("kind", spelling(declaration.keyword()));
    typescript_flag("declare", declaration.is_declare());
  } else if (const auto declarator = node.try_as<ast::VariableDeclarator>()) {
    child("id", declarator.target());
    child("init", declarator.init());
    typescript_flag("definite", declarator.definite());
  } else if (!expression_fields(node, place) && !module_fields(node) && !type_fields(node)) {
    declared_fields(AnyNode(node));
  }
}

bool EstreeWriter::expression_fields(Node node, Place place) {
  const auto link = [&](Node inner) {
    return Place{.continues_chain =
                     is_in_chain(node) &&
                     (!inner.parenthesized() || (typescript_ && !inner.is<ast::TSNonNullExpression>()))};
  };
  if (const auto access = node.try_as<ast::MemberExpression>()) {
    child("object", access.object(), link(access.object()));
    child("property", access.property());
    flag("computed", access.computed());
    flag("optional", access.optional());
  } else if (const auto call = node.try_as<ast::Call>()) {
    child("callee", call.callee(), link(call.callee()));
    child_if_present("typeArguments", call.type_arguments());
    list("arguments", call.arguments());
    if (node.is<ast::CallExpression>()) flag("optional", call.optional());
  } else if (const auto assertion = node.try_as<ast::TSNonNullExpression>()) {
    child("expression", assertion.expression(), link(assertion.expression()));
  } else if (const auto unary = node.try_as<ast::Unary>()) {
    text("operator", spelling(unary.op()));
    flag("prefix", !unary.postfix());
    child("argument", unary.argument());
  } else if (node.is<ast::Property>()) {
    property(node.as<ast::Property>());
  } else if (node.is<ast::ArrayExpression>()) {
    list("elements", node.as<ast::Array>().elements());
  } else if (node.is<ast::ObjectExpression>()) {
    list("properties", node.as<ast::Object>().properties());
  } else if (node.is<ast::SpreadElement>()) {
    child("argument", node.as<ast::Spread>().argument());
  } else if (node.is<ast::PrivateIdentifier>()) {
    text("name", cooked_name(node).erase(0, 1));
  } else if (node.is<ast::TemplateElement>()) {
    template_element(node.as<ast::TemplateElement>(), place);
  } else if (const auto jsx_text = node.try_as<ast::JSXText>()) {
    text("value",
         cooked_jsx_text(typescript_ ? std::string(jsx_text.raw()) : with_line_feeds(jsx_text.raw())));
    text("raw", jsx_text.raw());
  } else if (const auto attribute = node.try_as<ast::JSXAttribute>()) {
    child("name", attribute.name());
    child("value", attribute.value(), {.in_jsx_attribute = true});
  } else if (!typescript_ && node.is<ast::JSXOpeningFragment>()) {
    json_.key("attributes").raw("[]");
    flag("selfClosing", false);
  } else {
    return false;
  }
  return true;
}

bool EstreeWriter::module_fields(Node node) {
  if (const auto import = node.try_as<ast::ImportDeclaration>()) {
    list("specifiers", import.specifiers());
    child("source", import.source());
    list("attributes", import.attributes());
    phase(import.phase());
    import_or_export_kind("importKind", import.type_only());
  } else if (const auto imported = node.try_as<ast::ImportSpecifier>()) {
    child("imported", imported.imported() ? imported.imported() : imported.local());
    child("local", imported.local());
    import_or_export_kind("importKind", imported.type_only());
  } else if (const auto named = node.try_as<ast::ExportNamedDeclaration>()) {
    child("declaration", named.declaration());
    list("specifiers", named.specifiers());
    child("source", named.source());
    list("attributes", named.attributes());
    import_or_export_kind("exportKind", exports_only_types(named));
  } else if (const auto exported = node.try_as<ast::ExportSpecifier>()) {
    child("local", exported.local());
    child("exported", exported.exported() ? exported.exported() : exported.local());
    import_or_export_kind("exportKind", exported.type_only());
  } else if (node.is<ast::ExportDefaultDeclaration>()) {
    declared_fields(AnyNode(node));
    import_or_export_kind("exportKind", false);
  } else if (const auto all = node.try_as<ast::ExportAllDeclaration>()) {
    child("exported", all.exported());
    child("source", all.source());
    list("attributes", all.attributes());
    import_or_export_kind("exportKind", all.type_only());
  } else if (const auto call = node.try_as<ast::ImportExpression>()) {
    child("source", call.arguments()[0]);
    child("options", call.arguments()[1]);
    phase(call.phase());
  } else if (const auto alias = node.try_as<ast::TSImportEqualsDeclaration>()) {
    child("id", alias.name());
    child("moduleReference", alias.reference());
    import_or_export_kind("importKind", alias.type_only());
  } else if (const auto module = node.try_as<ast::TSModuleDeclaration>()) {
    child("id", module.name());
    child_if_present("body", module.body());
    text("kind", spelling(module.keyword()));
    flag("declare", module.is_declare());
    flag("global", module.keyword() == ModuleKeyword::Global);
  } else {
    return false;
  }
  return true;
}

bool EstreeWriter::type_fields(Node node) {
  if (const auto mapped = node.try_as<ast::TSMappedType>()) {
    child("key", mapped.key());
    child("constraint", mapped.constraint());
    child("nameType", mapped.name_type());
    child_if_present("typeAnnotation", mapped.type());
    constexpr std::array kModifiers = {"false", "true", R"("+")", R"("-")"};
    json_.key("optional").raw(kModifiers[static_cast<size_t>(mapped.optional_modifier())]);
    if (mapped.readonly_modifier() != MappedModifier::None) {
      json_.key("readonly").raw(kModifiers[static_cast<size_t>(mapped.readonly_modifier())]);
    }
  } else if (const auto predicate = node.try_as<ast::TSTypePredicate>()) {
    flag("asserts", predicate.asserts());
    child("parameterName", predicate.parameter());
    json_.key("typeAnnotation");
    if (!predicate.type()) return json_.null(), true;
    open("TSTypeAnnotation", predicate.type().span());
    child("typeAnnotation", predicate.type());
    json_.close('}');
  } else if (const auto import = node.try_as<ast::TSImportType>()) {
    child("source", import.arguments()[0]);
    child("options", import.arguments()[1]);
    child("qualifier", import.qualifier());
    child("typeArguments", import.type_arguments());
  } else {
    return false;
  }
  return true;
}

void EstreeWriter::literal(ast::Literal node, Place place) {
  const std::string_view raw = node.raw();
  json_.key("value");
  if (node.is<ast::StringLiteral>()) {
    json_.string(place.in_jsx_attribute ? cooked_jsx_text(raw.substr(1, raw.size() - 2))
                                        : cooked_string(raw));
  } else if (node.is<ast::BooleanLiteral>()) {
    json_.boolean(raw == "true");
  } else if (node.is<ast::NumericLiteral>() && std::isfinite(cooked_number(raw))) {
    json_.number(cooked_number(raw));
  } else {
    json_.null();
  }
  text("raw", raw);
  if (node.is<ast::BigIntLiteral>()) text("bigint", cooked_bigint(raw));
  if (node.is<ast::RegExpLiteral>()) {
    const size_t slash = raw.rfind('/');
    json_.key("regex").open('{');
    text("pattern", raw.substr(1, slash - 1));
    text("flags", raw.substr(slash + 1));
    json_.close('}');
  }
}

void EstreeWriter::template_parts(ast::Template node) {
  const NodeList parts = node.parts();
  for (const uint32_t first : {0U, 1U}) {
    json_.key(first == 0 ? "quasis" : node.is<ast::TemplateLiteral>() ? "expressions" : "types").open('[');
    for (uint32_t i = first; i < parts.size(); i += 2)
      this->node(parts[i], {.is_last_part = i + 1 == parts.size()});
    json_.close(']');
  }
}

void EstreeWriter::template_element(ast::TemplateElement node, Place place) {
  json_.key("value").open('{');
  text("raw", typescript_ ? std::string(node.raw()) : with_line_feeds(node.raw()));
  if (const auto cooked = cooked_template(node.raw())) {
    text("cooked", *cooked);
  } else {
    json_.key("cooked").null();
  }
  json_.close('}');
  flag("tail", place.is_last_part);
}

void EstreeWriter::property(ast::Property node) {
  const auto with_default = node.value().try_as<ast::AssignmentPattern>();
  const Node key = node.key() ? node.key() : with_default ? with_default.left() : node.value();
  // Only a name is written twice, or a forged tree file could double the output at each level.
  child("key", node.key() || key.is<ast::Identifier>() ? key : node.key());
  child("value", node.value());
  text("kind", role_name(node.role(), "init"));
  flag("method", node.role() == MemberRole::Method);
  flag("shorthand", !node.key());
  flag("computed", node.computed());
  typescript_flag("optional", false);
}

void EstreeWriter::binding(Node node, Place place) {
  const auto annotate = [&](auto view) {
    typescript_flag("optional", view.optional());
    child_if_present("typeAnnotation", view.type_annotation());
  };
  if (const auto identifier = node.try_as<ast::Identifier>()) {
    text("name", cooked_name(node));
    annotate(identifier);
  } else if (const auto array = node.try_as<ast::Array>()) {
    list("elements", array.elements());
    annotate(array);
  } else if (const auto object = node.try_as<ast::Object>()) {
    list("properties", object.properties());
    annotate(object);
  } else if (const auto rest = node.try_as<ast::Spread>()) {
    child("argument", rest.argument());
    annotate(rest);
  } else {
    declared_fields(AnyNode(node));
    typescript_flag("optional", false);
  }
  decorators(tree_[place.decorators]);
}

void EstreeWriter::signature(ast::Function node) {
  child_if_present("typeParameters", node.type_parameters());
  list("params", node.params());
  child_if_present("returnType", node.return_type());
}

void EstreeWriter::function(ast::Function node) {
  signature(node);
  if (node.is<ast::TSConstructorType>()) flag("abstract", node.is_abstract());
  if (!node.is<ast::FunctionDeclaration, ast::FunctionExpression, ast::ArrowFunctionExpression>()) return;
  child("id", node.name());
  flag("async", node.is_async());
  flag("generator", node.is_generator());
  flag("expression", node.body() && !node.body().is<ast::BlockStatement>());
  if (!node.is<ast::ArrowFunctionExpression>()) typescript_flag("declare", node.is_declare());
  if (node.body() || node.is<ast::FunctionExpression>()) child("body", node.body());
}

void EstreeWriter::class_fields(ast::Class node) {
  decorators(node.decorators());
  child("id", node.name());
  child_if_present("typeParameters", node.type_parameters());
  child("superClass", node.super_class());
  child_if_present("superTypeArguments", node.super_type_arguments());
  if (typescript_) list("implements", node.implements());
  typescript_flag("abstract", node.is_abstract());
  typescript_flag("declare", node.is_declare());
  child("body", node.body());
}

void EstreeWriter::member(ast::Member node) {
  child("key", node.key());
  flag("computed", node.computed());
  flag("static", node.is_static());
  typescript_flag("optional", node.optional());
  text_if_present("accessibility", spelling(node.accessibility()));
  child_if_present("typeAnnotation", node.type_annotation());
  if (node.is<ast::MethodDefinition, ast::TSMethodSignature>()) {
    text("kind", role_name(node.role(), node.role() == MemberRole::Constructor ? "constructor" : "method"));
  }
  if (!node.is<ast::MethodDefinition>()) typescript_flag("readonly", node.is_readonly());
  if (node.is<ast::TSMethodSignature>()) return signature(node.value().as<ast::Function>());
  if (node.is<ast::TSPropertySignature>()) return;
  decorators(node.decorators());
  typescript_flag("override", node.is_override());
  if (!node.is<ast::MethodDefinition>()) {
    typescript_flag("declare", node.is_declare());
    typescript_flag("definite", node.definite());
  }
  child("value", node.value());
}

void EstreeWriter::phase(ImportPhase value) {
  if (value != ImportPhase::None) return text("phase", spelling(value));
  if (typescript_) json_.key("phase").null();
}

void EstreeWriter::import_or_export_kind(std::string_view key, bool type_only) {
  if (typescript_) text(key, type_only ? "type" : "value");
}

}  // namespace silt
