#include "syntax/equivalence.h"

#include <gtest/gtest.h>

#include "silt/parse.h"

namespace silt {
namespace {

using Pairs = std::initializer_list<std::pair<std::string_view, std::string_view>>;

std::optional<Diagnostic> difference(std::string_view before, std::string_view after) {
  const ParseResult a = parse(before, ParseOptions::for_path("a.tsx"));
  const ParseResult b = parse(after, ParseOptions::for_path("a.tsx"));
  EXPECT_TRUE(a.errors.empty() && b.errors.empty()) << before << "\n" << after;
  return find_difference(a.tree, b.tree);
}

TEST(Equivalence, AllowsWhatFormattingChanges) {
  for (const auto& [before, after] : Pairs{
           {"(a) + (b * c);;", "a + b * c"},
           {"a && (b && c)", "a && b && c"},
           {"new A", "new A()"},
           {R"(f('a"\'', \u0061))", R"(f("a\"'", a))"},
           {"0XAB + 1.50E+3 + .5 + 0XFn", "0xab + 1.5e3 + 0.5 + 0xfn"},
           {"/a/gi", "/a/ig"},
           {"x = { 'a': 1, '2': 2 }; class A { 'b'() {} }", "x = { a: 1, 2: 2 }; class A { b() {} }"},
           {"import a, {} from 'a'", "import a from 'a'"},
           {"type A = | (1 | 2) | 3", "type A = 1 | 2 | 3"},
           {R"(<a>b{"\u0020"}c</a>)", "<a>b c</a>"},
           {"<a b='&quot;'> c\n  d </a>", "<a b='\"'>\n{' '}c d{' '}\n</a>"},
           {"test.each`\na|b\n${1}|${2}`", "test.each`\n  a    | b\n  ${1} | ${2}\n`"},
           {"f(/* a */ b) // c  \n/*\n   * d\n   */", "/*\n * d\n */\nf(b /* a */); // c"},
       }) {
    const std::optional<Diagnostic> found = difference(before, after);
    EXPECT_FALSE(found) << before << ": " << found->message;
  }
}

TEST(Equivalence, CatchesChangesOfMeaning) {
  for (const auto& [before, after] : Pairs{
           {"(a + b) * c", "a + b * c"},
           {"a - (b - c)", "a - b - c"},
           {"a + (b + c)", "a + b + c"},
           {"a && (b || c)", "a && b || c"},
           {"- -a", "--a"},
           {"a++", "++a"},
           {"(a?.b).c", "a?.b.c"},
           {"(a?.b)!.c", "a?.b!.c"},
           {"new (a())()", "new a()()"},
           {"a;\n[b]", "a\n[b]"},
           {"function f() { return a }", "function f() { return\na }"},
           {"if (a) { if (b) c } else d", "if (a) if (b) c; else d"},
           {"if (a); b", "if (a) b"},
           {"('use strict')", "'use strict'"},
           {R"('use\x20strict')", "'use strict'"},
           {"[a, ,]", "[a]"},
           {"f('a')", "f('A')"},
           {"f(1)", "f('1')"},
           {"1.0000001", "1"},
           {"10n", "10"},
           {"/a/g", "/A/g"},
           {"`a `", "`a`"},
           {R"(t`\u0061`)", "t`a`"},
           {"test.each`a|b${1}`", "test.each`ab${1}`"},
           {"x = { '1.0': 1 }", "x = { 1.0: 1 }"},
           {"x = { ['a']: 1 }", "x = { [a]: 1 }"},
           {"x = { __proto__ }", "x = { __proto__: __proto__ }"},
           {"class A { static; a }", "class A { static a }"},
           {"class A { 'a' = 1; #b }", "class A { a = 1; '#b' }"},
           {"let a", "var a"},
           {"import type A from 'a'", "import A from 'a'"},
           {"function f(a?: 1) {}", "function f(a: 1) {}"},
           {"type A = (() => 1) | 2", "type A = () => 1 | 2"},
           {"<a>b <c /></a>", "<a>b\n<c /></a>"},
           {"<a>b c</a>", "<a>bc</a>"},
           {"<a>{/* b */}</a>", "<a>/* b */</a>"},
           {"<a b=' ' />", "<a b='' />"},
           {"a // b", "a"},
           {"a // b\nc", "a // b c"},
           {"// a\n// b", "// a // b"},
           {"/* a */ /* a */", "/* a */"},
           {"/* a b */", "/* ab */"},
       }) {
    EXPECT_TRUE(difference(before, after)) << before;
    EXPECT_TRUE(difference(after, before)) << after;
  }
}

TEST(Equivalence, PointsAtTheFirstDifference) {
  const std::optional<Diagnostic> found = difference("a; f(b, c); d", "a; f(b); e");
  ASSERT_TRUE(found);
  EXPECT_EQ(found->span, (Span{8, 9}));
  EXPECT_EQ(found->message, "This Identifier would be lost.");
}

}  // namespace
}  // namespace silt
