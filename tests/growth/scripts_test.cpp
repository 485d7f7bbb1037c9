#include <gtest/gtest.h>

#include "growth.h"

namespace silt::growth {
namespace {

using Parser = FormatOptions::Parser;

constexpr FormatOptions kTypeScript = {.parser = Parser::TypeScript};

// clang-format off
TEST(Scripts, Lists) {
  expect_linear("a.js", {}, {
      "«a;»", "«;»a", "«'a';»«('b');»", "«a;\n\n»", "f(«a,»)", "f(«a,»()=>{})", "f((«a№,»)=>{})", "[«1,»]", "[«,»]",
      "[«{a,b},»]", "x={«a:1,»}", "x={\n«'a':1,»}", "«a,»a", "let «a=1,»b", "function f(«a№,»){}", "class A{«a;b(){}»}",
      "«@a »class A{}", "switch(a){«case 1:»}", "switch(a){«case 1:b;»}", "import{«a№,»}from'a'", "`«${a}»`",
      "`«\n${a}»`", "it.each`\na|b«\n${1}|${2}»`", "it.each`«a|»\n«${1}|»`", "'«\\'»'", "<a «b='c' »/>", "<a>«b »</a>",
      "<a>«<b/>{c}{' '}»</a>", "«<a/>;»"});
  expect_linear("a.ts", kTypeScript, {
      "type A=«B|»C", "type A=«B&{a:1}&»C", "type A=[«a:B,»]", "interface A extends «B,»C{«a:1;»}", "enum A{«B,»}",
      "f<«A,»B>()", "function f<«A,»>(){}", "namespace «a.»b{«'a';»«('b');»}", "f(«a<b,»c)", "f(«a,»«b>c,»)"});
}

TEST(Scripts, Chains) {
  expect_linear("a.js", {}, {
      "a«+b»", "a«&&b||c»", "a«==b»", "a«*b%c»", "a«.b»", "x=a«.b»", "a«?.b»", "a«[0]»", "a«[b].c»", "a«[b.c.d]»",
      "a«()»", "a«.b()»",
      "a«.b(c=>d)»", "x=a«.b(1)»", "a«`b`»", "a«.b`c`()»", "new a«.b»", "new(a()«.b»)", "({})«.b»", "«a?b:»c",
      "«a?<b/>:»c", "«a=»b", "«a=>»b", "f(«a=>»b)", "«if(a)b;else »c", "«a№:»b", "«!»a", "«a**»b", "«new »a",
      "«await »a", "function f(){return a«.b()»}"});
  expect_linear("a.ts", kTypeScript, {
      "a«?.b!»", "a«.b!»", "a«!»", "a«.b!()»", "a«?.b()!»", "a« as B»", "(type)« as B»",
      "«<A>»b", "a«<b»", "a«<B>()»",
      "type A=B«[]»", "type A=B«[C]»", "type A=B«.C»", "type A=«B extends C?D:»E", "type A=«()=>»B", "type A=«keyof »B"});
  FormatOptions other = {.semi = false};
  other.experimental_ternaries = true;
  other.quote_props = FormatOptions::QuoteProps::Consistent;
  expect_linear("a.js", other, {"«a?b:»c", "«a?»b«:c»", "a«.b»", "x={«a:1,»'b-c':1}"});
}

TEST(Scripts, Nesting) {
  expect_linear("a.js", {}, {
      "«(»a«)»", "«[»a«]»", "x=«{a:»b«}»", "«{»«}»", "«f(»a«)»", "«f([»a«])»", "«f({a:»b«})»", "«f(()=>{»«})»",
      "«f(a=>»b«)»", "«f(function(){»«},1)»", "«a.b().c().d(e=>{»«})»", "«a.b(»c«)»", "«(a=»b«)»", "«a&&(»b«)»",
      "«a+(»b«)»", "«a?»b«:c»", "«(»a«?b:c)»", "«`${»a«}`»", "«a[»b«]»", "«<a>»«</a>»", "«<a b={»c«}/>»", "«if(a)»b",
      "«for(;;)»a", "«for(a=()=>{»«};;);»", "«class A{b(){»«}}»", "let «{a:»b«}»=c", "«async(»a«)»", "«(await »a«).b»"});
  expect_linear("a.ts", kTypeScript, {
      "«a<(b=»c«)»", "«(a=»b«)»", "«a?(b):c=>»d", "type A=«B<»C«>»", "type A=«{a:»B«}»", "type A=«(B|»C«)»",
      "type A=«(a:»B«)=>C»", "«f<A>(»a«)»", "«(»a«?.b).c»", "«(»a« as B).c»"});
}

TEST(Scripts, Comments) {
  expect_linear("a.js", {}, {
      "«// c\n»", "«/* c */»a", "«/** c\n */»a", "a«/* c */»", "«a;// c\n»", "/*«\n * c»\n */", "if(a)b;«// c\n»else d",
      "if(a)b«/* c */»;«/* c */»else d", "if(a){}«/* c */»else«/* c */»d", "if(a«/* c */»)«/* c */»b",
      "for(«/* c */»;;)«/* c */»a", "for(a«/* c */»of«/* c */»b);", "f«/* c */»(«// c\n»a)", "f(«/* c */»)",
      "a«/* c */»?«// c\n»b:«// c\n»d", "(a)=>«// c\n»b", "class A«// c\n»{}", "x=«// c\n»a", "[«1,// c\n»]",
      "`${a«/* c */»}${«/* c */»b}`", "a«\n// c\n.b()»", "a«// c\n+b»", "«if(a)b;// c\nelse »d",
      "«// prettier-ignore\na;»", "«/** @type {A} */(»a«)»", "function f(){return(// c\na«.b»)}"});
  expect_linear("a.ts", kTypeScript, {
      "type A«/* c */»=«/* c */»B", "type A=«// c\n|B»", "type A={«/* c */»[K in B]:«/* c */\n»C}",
      "interface A{a:«/* c */\n»B}", "class A implements«\n// c\n»B{}", "(a«/* c\n*/»)as B"});
  FormatOptions with_pragma;
  with_pragma.insert_pragma = true;
  expect_linear("a.js", with_pragma, {"/**«\n * @tag№ a»\n */", "/**«\n * @tag a»\n */", "/**«\n * Words.»\n */"});
}

TEST(Scripts, VerifyingAndRanges) {
  FormatOptions verifying;
  verifying.verify = true;
  expect_linear("a.js", verifying, {"a«&&b»", "«a&&(»b«)»", "f(«a,/* c№ */»)", "<a>«b {c}»</a>"});
  FormatOptions partial;
  partial.range_start = 2;
  expect_linear("a.js", partial, {"«a;»", "«{»a«}»"});
}

TEST(Scripts, NestingPastTheLimit) {
  constexpr int kTwiceTheLimit = 20'002;
  expect_refused("a.ts", kTypeScript, kTwiceTheLimit, {"«a<(b=»", "«a?b:»c"});
}

TEST(Json, ListsAndNesting) {
  for (const Parser parser : {Parser::Json, Parser::Json5, Parser::JsonStringify}) {
    expect_linear("a.json", {.parser = parser}, {
        "[«1,»1]", "[«1,»\"a\"]", "[«{\"a\":1,\"b\":[2]},»1]", "{«\"a\":1,\n\n»\"b\":1}", "«[»«]»", "«[1,»1«]»",
        "«{\"a\":»1«}»", "\"«é\\n»\"", "[«1,»]"});
  }
  expect_linear("a.json", {.parser = Parser::Json}, {"[«// c\n{\"a\":1,\"b\":2},»]", "{«/* c */»}"});
}
// clang-format on

}  // namespace
}  // namespace silt::growth
