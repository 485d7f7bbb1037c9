// What TypeScript adds that exists when the program runs: enums, namespaces and aliases.

#include <algorithm>

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

// The object of an enum or a namespace, which several declarations may share.
Operand open_object(Context& cx, Node name) {
  const Operand earlier = load_symbol(cx, *cx.module, cx.semantic().symbol_of(name), name);
  Operand object = choose(
      cx, truth(earlier), [&] { return earlier; },
      [&] { return evaluate(cx, "silt_create(silt_roots.object_prototype)"); });
  store_identifier(cx, name, object, true);
  return object;
}

// Gives the namespace's object what a statement of it exports. What can change stays tied to its variable.
void add_exports(Context& cx, const Operand& object, Node part) {
  const SymbolId id = part.is<ast::Identifier>() && cx.semantic().usage_of(part) == Usage::Declaration
                          ? cx.semantic().symbol_of(part)
                          : SymbolId{};
  if (id && cx.semantic()[id].exported && cx.semantic()[id].meanings.has(Meaning::Value)) {
    const Symbol& symbol = cx.semantic()[id];
    if (symbol.kinds.has_any({DeclarationKind::Let, DeclarationKind::Var})) {
      define_live(cx, object, std::string(symbol.name), {cx.module, id}, true);
    } else {
      define_property(cx, object, key_of(cx, part, false), load_symbol(cx, *cx.module, id, part));
    }
  }
  part.for_each_child([&](Node child) {
    if (!child.is<ast::Block, ast::ClassBody, ast::TSEnumBody>()) add_exports(cx, object, child);
  });
}

Operand load_qualified(Context& cx, Node name) {
  const auto qualified = name.try_as<ast::TSQualifiedName>();
  if (!qualified) return load_identifier(cx, name.as<ast::Identifier>());
  return get(cx, load_qualified(cx, qualified.left()), qualified.right().source());
}

// `namespace a.b {}` is `namespace a { export namespace b {} }`.
Operand open_namespace(Context& cx, Node name) {
  const auto qualified = name.try_as<ast::TSQualifiedName>();
  if (!qualified) return open_object(cx, name);
  const Operand outer = open_namespace(cx, qualified.left());
  Operand inner = open_object(cx, qualified.right());
  define_property(cx, outer, key_of(cx, qualified.right(), false), inner);
  return inner;
}

}  // namespace

void define_enum(Context& cx, ast::TSEnumDeclaration node) {
  if (node.is_declare() && !node.is_const()) return;
  const Operand object = open_object(cx, node.name());
  Operand previous = number(-1);
  for (const Node item : node.body().as<ast::TSEnumBody>().members()) {
    const auto member = item.as<ast::TSEnumMember>();
    previous = member.initializer() ? expression(cx, member.initializer())
                                    : evaluate(cx, c_infix(as_double(cx, previous), "+", "1"), Form::Number);
    call_library(cx, "__addEnumMember", {object, text(cx, written_name(member.key())), previous});
  }
}

// One that an initialiser names without its enum.
Operand load_enum_member(Context& cx, SymbolId symbol) {
  const Semantic& semantic = cx.semantic();
  const Node name =
      cx.module->tree[semantic[semantic[symbol].scope].node].as<ast::TSEnumDeclaration>().name();
  return get(cx, load_symbol(cx, *cx.module, semantic.symbol_of(name), name), semantic[symbol].name);
}

void define_namespace(Context& cx, ast::TSModuleDeclaration node) {
  Node last = node.name();
  if (last.is<ast::TSQualifiedName>()) last = last.as<ast::TSQualifiedName>().right();
  const SymbolId symbol = cx.semantic().symbol_of(last);
  if (node.is_declare() || !node.body() || !symbol || !cx.semantic()[symbol].meanings.has(Meaning::Value))
    return;
  const Operand object = open_namespace(cx, node.name());
  for (const Node item : node.body().as<ast::Block>().body()) {
    statement(cx, item);
    if (item.is<ast::ExportNamedDeclaration>()) add_exports(cx, object, item);
  }
}

// `import a = b.c`. One of a module is found as any import is.
void define_alias(Context& cx, ast::TSImportEqualsDeclaration node) {
  if (node.type_only() || node.reference().is<ast::TSExternalModuleReference>()) return;
  const SymbolId symbol = cx.semantic().symbol_of(node.name());
  const auto uses = cx.semantic().references(symbol);
  if (std::ranges::any_of(uses, [&](NodeId use) { return cx.semantic().usage_of(use) != Usage::Type; }))
    write(cx, {global_of(cx, *cx.module, symbol)}, load_qualified(cx, node.reference()));
}

}  // namespace silt::native::general
