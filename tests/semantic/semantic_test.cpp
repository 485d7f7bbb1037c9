#include "silt/semantic.h"

#include <gtest/gtest.h>

#include <map>
#include <string>

#include "silt/ast.h"
#include "silt/parse.h"

namespace silt {
namespace {

Tree parse_as(std::string_view path, std::string_view source) {
  ParseResult parsed = parse(source, ParseOptions::for_path(path));
  EXPECT_TRUE(parsed.errors.empty()) << source;
  return std::move(parsed.tree);
}

// Each name is followed by `#` and a number for its symbol, in order of appearance, or 0 if it has none.
void expect_symbols(std::string_view path, const std::string& expected) {
  std::string text = expected;
  for (size_t at = 0; (at = text.find('#', at)) != std::string::npos;) text.erase(at, 2);
  const Tree tree = parse_as(path, text);
  const Semantic semantic(tree);
  std::map<uint32_t, SymbolId> by_end;
  for (NodeId id = {1}; id.index < tree.size(); ++id.index) {
    if (semantic.usage_of(id) == Usage::None) continue;
    const auto name = tree[id].try_as<ast::Identifier>();
    by_end[name ? name.start() + name.name().size() : tree[id].end()] = semantic.symbol_of(id);
  }
  std::map<SymbolId, size_t> numbers = {{SymbolId{}, 0}};
  size_t added = 0;
  for (const auto& [end, symbol] : by_end) {
    text.insert(end + added, "#" + std::to_string(numbers.try_emplace(symbol, numbers.size()).first->second));
    added += 2;
  }
  EXPECT_EQ(text, expected);
}

TEST(Semantic, ResolvesJavaScript) {
  for (const char* text : {
           "a#1; { var a#1; let b#2; b#2; } b#0;",
           "f#1(); function f#1(f#2) { f#2; var f#2; }",
           "(function f#1() { f#1; }); f#0; (class A#2 { m() { A#2; } }); A#0;",
           "let a#1; function f#2(b#3 = () => a#1) { var a#4; a#4; }",
           "for (let i#1 = i#1;;) { let i#2; } i#0;",
           "try {} catch ({ a: b#1, [b#1]: c#2 }) { c#2; }",
           "let a#1; ({ a#1, a: 1, [a#1]: a#1.a }); a: for (;;) break a;",
           "let a#1; switch (a#1) { case a#2: let a#2; }",
           "let \\u0061#1; a#1;",
           "var arguments#1; () => arguments#1; function f#2() { arguments#0; }",
           "f#1(); if (1) { function f#1() {} } else { function f#1() {} }",
           "let f#1; { function f#2() {} } f#1;",
           "'use strict'; { function f#1() {} } f#0;",
       }) {
    expect_symbols("a.cjs", text);
  }
  expect_symbols("a.jsx",
                 "import A#1, { a as b#2 } from 'a'; <A#1 b><b /><b#2.c /></A#1>; export { b#2 as a };");
}

TEST(Semantic, ResolvesTypeScript) {
  for (const char* text : {
           "const A#1 = 1; type A#2 = typeof A#1; let b#3: A#2 = A#1;",
           "class A#1 {} interface A#1 {} namespace A#1 {} let b#2: A#1.B = A#1;",
           "type A#1 = 1; function f#2(A#3: A#1) { A#3; }",
           "namespace N#1 {} function f#2<N#3>(a#4: N#1.T, b#5: N#3) {}",
           "type A#1<T#2> = T#2 extends (a#3: infer U#4) => 1 ? U#4 : U#0;",
           "type A#1 = { [K#2 in 1 as K#2]: K#2 } | { [k: string]: k#0 } | [a: 1];",
           "namespace N#1 { export const a#2 = 1; const b#3 = 1; } namespace N#1 { a#2; b#0; }",
           "namespace A#1.B#2 { export type T#3 = 1; } namespace A#1 { namespace C#4 { let a#5: B#2.T; } }",
           "enum E#1 { a#2 } enum E#1 { b#3 = a#2 } a#0;",
           "function f#1(this: 1, a#2): a#2 is 1; function f#1() { return 1 as const; }",
           "let a#1; class A#2 { constructor(@a#1 private a#3) {} }",
           "interface A#1 {} export { A#1 }; export default A#1;",
       }) {
    expect_symbols("a.ts", text);
  }
}

TEST(Semantic, TellsReadsFromWrites) {
  const Tree tree = parse_as(
      "a.ts", "let a = 1; a; a = 1; a += 1; a!++; [a, a.b = a] = 1; for (a of 1); type T = typeof a");
  const Semantic semantic(tree);
  const SymbolId symbol = semantic.lookup(semantic.scope_of(tree.root()), "a");
  std::vector<Usage> usages;
  for (const NodeId reference : semantic.references(symbol)) usages.push_back(semantic.usage_of(reference));
  using enum Usage;
  EXPECT_EQ(usages, (std::vector{Read, Write, ReadWrite, ReadWrite, Write, Read, Read, Write, Type}));
  EXPECT_EQ(semantic.declarations(symbol).size(), 1U);
}

TEST(Semantic, DescribesSymbolsScopesAndParents) {
  Semantic semantic(parse_as("a.js", "var stale;"));
  const Tree tree =
      parse_as("a.mjs", "export let a, b = 1; let c; function f() { { b = g; } } export { f };");
  semantic.analyze(tree);
  const ScopeId top = semantic.scope_of(tree.root());
  const auto symbol = [&](std::string_view name) { return semantic[semantic.lookup(top, name)]; };
  EXPECT_TRUE(symbol("a").exported && !symbol("a").reassigned && !symbol("a").captured);
  EXPECT_TRUE(symbol("b").reassigned && symbol("b").captured);
  EXPECT_FALSE(symbol("c").exported);
  EXPECT_TRUE(symbol("f").exported && symbol("f").kinds.has(DeclarationKind::Function));
  EXPECT_FALSE(semantic.lookup(top, "stale"));
  EXPECT_FALSE(semantic.lookup(top, "a", Meaning::Type));

  ASSERT_EQ(semantic.unresolved().size(), 1U);
  const NodeId global = semantic.unresolved()[0];
  EXPECT_EQ(semantic.parent(global).source(), "b = g");
  EXPECT_FALSE(semantic.parent(tree.root()));
  const Scope& block = semantic[semantic.scope_of(global)];
  EXPECT_EQ(block.kind, ScopeKind::Block);
  EXPECT_TRUE(block.strict);
  EXPECT_EQ(semantic.scope_count(), semantic.scope_of(global).index + 1) << "the block is the last scope";
  EXPECT_EQ(tree[semantic[block.variable_scope].node].kind(), Kind::FunctionDeclaration);
}

}  // namespace
}  // namespace silt
