#include <gtest/gtest.h>

#include <future>
#include <string>

#include "random_rewrite.h"
#include "silt/check.h"
#include "silt/format.h"
#include "silt/semantic.h"

namespace silt {
namespace {

using Change = std::function<Node(Rewriter&, Node)>;

Tree parse_as(std::string_view path, std::string_view source) {
  ParseResult parsed = parse(source, ParseOptions::for_path(path));
  EXPECT_TRUE(parsed.errors.empty()) << source;
  return std::move(parsed.tree);
}

std::string printed(const Tree& tree) {
  Formatter formatter;
  const FormatResult result = formatter.format(tree, {});
  return result.error ? "error: " + result.error->message : std::string(result.text);
}

std::string rewritten(std::string_view source, const Change& change) {
  Tree tree = parse_as("a.tsx", source);
  Rewriter rewriter(tree);
  const auto error = rewriter.rewrite([&](Node node) { return change(rewriter, node); });
  return error ? "error: " + error->message : printed(tree);
}

bool is_name(Node node, std::string_view name) {
  return node.is<ast::Identifier>() && node.as<ast::Identifier>().name() == name;
}

Node rename_x(Rewriter& rewriter, Node node) { return is_name(node, "x") ? rewriter.identifier("y") : node; }

Node remove_debugger(Rewriter&, Node node) { return node.is<ast::DebuggerStatement>() ? Node() : node; }

// Puts the expression of the first statement, which goes, wherever `$` stands.
std::string substituted(std::string_view source) {
  Node value;
  return rewritten(source, [&](Rewriter&, Node node) {
    if (value || !node.is<ast::ExpressionStatement>()) return is_name(node, "$") ? value : node;
    value = node.as<ast::ExpressionStatement>().expression();
    return Node();
  });
}

TEST(Rewriter, AddsNothingIfNothingChanges) {
  Tree tree = parse_as("a.js", "f(a, b);");
  const uint32_t size = tree.size();
  EXPECT_FALSE(Rewriter(tree).rewrite([](Node node) { return node; }));
  EXPECT_EQ(tree.size(), size);
}

TEST(Rewriter, RecordsOriginalsAcrossRewrites) {
  Tree tree = parse_as("a.js", "x + b;");
  const auto sum = [&] {
    return tree.root()
        .as<ast::Program>()
        .body()[0]
        .as<ast::ExpressionStatement>()
        .expression()
        .as<ast::Binary>();
  };
  const ast::Binary before = sum();
  for (const char* name : {"x", "y"}) {
    Rewriter rewriter(tree);
    EXPECT_FALSE(
        rewriter.rewrite([&](Node node) { return is_name(node, name) ? rewriter.identifier("y") : node; }));
    EXPECT_TRUE(rewriter.is_synthesized(sum()));
    EXPECT_EQ(rewriter.original(sum()), before);
    EXPECT_TRUE(rewriter.is_synthesized(sum().left()));
    EXPECT_FALSE(rewriter.original(sum().left()));
    EXPECT_FALSE(rewriter.is_synthesized(sum().right()));
    EXPECT_EQ(rewriter.original(rewriter.factory().clone(sum().right())), before.right());
  }
  EXPECT_EQ(before.left().source(), "x");
}

TEST(Rewriter, LeavesTheTablesOfAnEarlierRewriteValid) {
  Tree tree = parse_as("a.js", "let x; x;");
  Rewriter rewriter(tree);
  ASSERT_FALSE(rewriter.rewrite([&](Node node) { return rename_x(rewriter, node); }));
  const Semantic semantic(tree);
  rewriter.identifier(std::string(100'000, 'z'));
  const SymbolId symbol = semantic.lookup(semantic.scope_of(tree.root()), "y");
  EXPECT_EQ(semantic[symbol].name, "y");
  EXPECT_EQ(semantic.references(symbol).size(), 1U);
}

TEST(Rewriter, AddsParenthesesInEachPlaceOfASharedNode) {
  EXPECT_EQ(substituted("a + b; $ * $; f($); $.c;"), "(a + b) * (a + b);\nf(a + b);\n(a + b).c;\n");
  EXPECT_EQ(substituted("({}); $.a; () => $;"), "({}).a;\n() => ({});\n");
  EXPECT_EQ(substituted("a?.b(); new $(); $.c;"), "new (a?.b())();\n(a?.b()).c;\n");
  EXPECT_EQ(substituted("a in b; for (let c = $; ; );"), "for (let c = (a in b); ;);\n");
}

TEST(Rewriter, TakesNodesFromAnotherTree) {
  const std::string snippet = R"(class A<T> extends B {
  @d() #a?: T[] = [0xff, , 1n, /a/g, `a${b}c`, { "a-b": null, c }];
  static async *m({ a = true }) {
    "use strict";
    a: for (const b of c) if (b) break a;
    yield <a b="c">text {d}</a>;
  }
}
)";
  const Change insert = [&](Rewriter& rewriter, Node node) {
    if (!node.is<ast::DebuggerStatement>()) return node;
    const Tree other = parse_as("b.tsx", snippet);
    const Node copy = rewriter.factory().deep_clone(other.root().as<ast::Program>().body()[0]);
    EXPECT_FALSE(rewriter.original(copy));
    return copy;
  };
  EXPECT_EQ(rewritten("// a\ndebugger;\n\nb;", insert), "// a\n" + snippet + "\nb;\n");
}

TEST(Rewriter, KeepsAnElseWithItsIf) {
  const Change guard = [](Rewriter& rewriter, Node node) {
    return node.is<ast::DebuggerStatement>()
               ? rewriter.create<ast::IfStatement>({rewriter.identifier("c"), node})
               : node;
  };
  EXPECT_EQ(rewritten("if (a) debugger; else b;", guard), "if (a) {\n  if (c) debugger;\n} else b;\n");
}

TEST(Rewriter, KeepsCommentsAndBlankLines) {
  EXPECT_EQ(rewritten("// a\nf(/* b */ x, x /* c */); // d\n\nx;", rename_x),
            "// a\nf(/* b */ y, y /* c */); // d\n\ny;\n");
  EXPECT_EQ(rewritten("\xEF\xBB\xBF// a\r\nx`\r\n`;\r\n\r\nx;", rename_x),
            "\xEF\xBB\xBF// a\ny`\n`;\n\ny;\n");
  const Change export_functions = [](Rewriter& rewriter, Node node) {
    return node.is<ast::FunctionDeclaration>() ? rewriter.create<ast::ExportNamedDeclaration>({node}) : node;
  };
  EXPECT_EQ(rewritten("/** a */\nfunction f(/* b */) {}\n\nc;", export_functions),
            "/** a */\nexport function f(/* b */) {}\n\nc;\n");
}

TEST(Rewriter, MovesCommentsWithTheirNodes) {
  const Change swap = [](Rewriter& rewriter, Node node) {
    const auto array = node.try_as<ast::ArrayExpression>();
    return array
               ? rewriter.factory().update(array, {rewriter.list({array.elements()[1], array.elements()[0]})})
               : node;
  };
  EXPECT_EQ(rewritten("[\n  // of a\n  a,\n  b, // of b\n];", swap),
            "[\n  b, // of b\n  // of a\n  a,\n];\n");
}

TEST(Rewriter, KeepsTheCommentsOfWhatIsRemoved) {
  EXPECT_EQ(rewritten("// a\ndebugger;\nb;", remove_debugger), "// a\nb;\n");
  EXPECT_EQ(rewritten("a;\n// b\ndebugger;", remove_debugger), "a;\n// b\n");
  EXPECT_EQ(rewritten("{\n  debugger; // a\n}", remove_debugger), "{\n  // a\n}\n");
  EXPECT_EQ(rewritten("// a\ndebugger;", remove_debugger), "// a\n");
  EXPECT_EQ(rewritten("while (a) /* b */ debugger;", remove_debugger), "/* b */ while (a);\n");
}

TEST(Rewriter, LeavesAHeaderAtTheTop) {
  const Change prepend = [](Rewriter& rewriter, Node node) {
    const auto program = node.try_as<ast::Program>();
    if (!program) return node;
    const Node import = rewriter.create<ast::ImportDeclaration>({.source = rewriter.string("a\n\"\\")});
    return rewriter.factory().update(program, {rewriter.list({import, program.body()[0]}), true});
  };
  EXPECT_EQ(rewritten("#!node\n// Licence\n\n// of b\nb;", prepend),
            "#!node\n// Licence\n\nimport 'a\\n\"\\\\';\n// of b\nb;\n");
}

TEST(Rewriter, FormatsIgnoredCodeOnlyIfItChanges) {
  EXPECT_EQ(rewritten("// prettier-ignore\nf( x );\n// prettier-ignore\nf( z );", rename_x),
            "// prettier-ignore\nf(y);\n// prettier-ignore\nf( z );\n");
}

TEST(Rewriter, RefusesWhatIsNoProgram) {
  const auto replace_x = [](const std::function<Node(Rewriter&)>& make) {
    return rewritten(
        "a + x;", [&](Rewriter& rewriter, Node node) { return is_name(node, "x") ? make(rewriter) : node; });
  };
  EXPECT_TRUE(replace_x([](Rewriter&) { return Node(); }).starts_with("error: "));
  EXPECT_TRUE(
      replace_x([](Rewriter& r) { return r.create<ast::DebuggerStatement>(); }).starts_with("error: "));
  EXPECT_TRUE(replace_x([](Rewriter& r) { return r.identifier("b; c"); }).starts_with("error: "));
}

TEST(Rewriter, TakesLongChains) {
  std::string sum = "x";
  for (int i = 0; i < 30'000; ++i) sum += "+a";
  EXPECT_TRUE(rewritten(sum, rename_x).starts_with("y +\n  a +\n"));
}

constexpr std::string_view kSample = R"(// header

import { a } from "a"; // imported
/** Documented. */
async function* f(b: number /* b */) {
  // first
  if (a /* test */) return g(/* none */);
  else if (b) h(
    // argument
    { c: 1, /* d */ d: [2, /* e */ 3] },
    () => /* body */ ({}),
  );
  yield a ? /* yes */ b?.c.d : // no
    function () {};
  const e = <p k={/* key */ a && b}>{b /* child */}<i /></p>;
  for (let i = (a in b); ; ) await (a, b).c(class {}, ...`${a}`); // last
  throw (
    // why
    -a as Error
  );
}
)";

// Printing a rewritten tree checks that the text has the same tree and comments.
TEST(Rewriter, PrintsRandomRewrites) {
  for (unsigned seed = 1; seed <= 300; ++seed) {
    Tree tree = parse_as("a.tsx", kSample);
    ASSERT_FALSE(testing::RandomRewrite(tree, seed, 5).run()) << seed;
    const std::string text = printed(tree);
    ASSERT_FALSE(text.starts_with("error: ")) << seed << text;
  }
}

TEST(Library, GivesTheSameResultsOnSeveralThreads) {
  const auto work = [] {
    std::string results;
    for (unsigned seed = 1; seed <= 20; ++seed) {
      Tree tree = parse_as("a.tsx", kSample);
      results += std::to_string(Checker().check(tree, {}).size() + Semantic(tree).symbol_count());
      EXPECT_FALSE(testing::RandomRewrite(tree, seed, 5).run());
      results += printed(tree);
    }
    return results;
  };
  std::vector<std::future<std::string>> threads(4);
  for (auto& thread : threads) thread = std::async(std::launch::async, work);
  const std::string expected = work();
  for (auto& thread : threads) EXPECT_EQ(thread.get(), expected);
}

}  // namespace
}  // namespace silt
