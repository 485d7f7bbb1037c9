#include <set>

#include "silt/serialize.h"
#include "silt/visit.h"
#include "support.h"
#include "syntax/format_parser.h"

namespace silt {
namespace {

using Cases = std::initializer_list<std::pair<std::string_view, std::string_view>>;
using Sources = std::initializer_list<std::string_view>;

void expect_shapes(std::string_view path, Cases cases) {
  for (const auto& [source, expected] : cases) EXPECT_EQ(shape(parsed(source, path)), expected) << source;
}

// The source with `§` where each error starts.
std::string marked(std::string source, const std::vector<Diagnostic>& errors) {
  for (size_t i = errors.size(); i-- > 0;) source.insert(errors[i].span.start, "§");
  return source;
}

std::string unmarked(std::string_view marked_source) {
  std::string source(marked_source);
  for (size_t at = 0; (at = source.find("§")) != std::string::npos;) source.erase(at, sizeof "§" - 1);
  return source;
}

void expect_errors(std::string_view path, Cases cases) {
  for (const auto& [expected, message] : cases) {
    const ParseResult result = parse(unmarked(expected), ParseOptions::for_path(path));
    EXPECT_EQ(marked(unmarked(expected), result.errors), expected);
    EXPECT_EQ(result.errors.empty() ? "" : result.errors[0].message, message) << expected;
    EXPECT_EQ(shape(result.tree), "") << expected;
  }
}

TEST(Parser, Operators) {
  expect_shapes("a.js", {
                            {"a - b - c * d", "(Binary - (Binary - a b) (Binary * c d))"},
                            {"a ** b ** c", "(Binary ** a (Binary ** b c))"},
                            {"a || b && c | d", "(Logical || a (Logical && b (Binary | c d)))"},
                            {"a = b ? c : d ? e : f, g",
                             "(Sequence (Assignment = a (Conditional b c (Conditional d e f))) g)"},
                            {"!a++ >> 1", "(Binary >> (Unary ! (Update ++ postfix a)) 1)"},
                            {"new a.b(c).d", "(Member (New (Member a b) c) d)"},
                            {"a?.b.c", "(Member in_chain (Member optional in_chain a b) c)"},
                            {"(a?.b).c", "(Member (Member optional in_chain a b) c)"},
                            {"a / b / /c/g", "(Binary / (Binary / a b) /c/g)"},
                            {"`a${{ b }}c`", "(TemplateLiteral a (Object (Property b)) c)"},
                        });
}

TEST(Parser, LineEndsThatEndStatements) {
  expect_shapes("a.js", {
                            {"a\n++b", "a (Update ++ b)"},
                            {"a\n(b)", "(Call a b)"},
                            {"return\na", "(Return) a"},
                            {"async\nfunction f() {}", "async (FunctionDeclaration f (Block))"},
                            {"do ; while (a) b", "(DoWhile (Empty) a) b"},
                            {"if (a) let\nb", "(If a let) b"},
                        });
}

TEST(Parser, ArrowsPatternsAndContextualWords) {
  expect_shapes("a.js",
                {
                    {"(a, b = 1) => c", "(ArrowFunction a (AssignmentPattern b 1) c)"},
                    {"(a, b = 1)", "(Sequence a (Assignment = b 1))"},
                    {"async (a)", "(Call async a)"},
                    {"async a => await a", "(ArrowFunction is_async a (Await a))"},
                    {"[a = 1, , ...b] = c",
                     "(Assignment = (ArrayPattern (AssignmentPattern a 1) (Hole) (RestElement b)) c)"},
                    {"({ get, get a() {} })", "(Object (Property get) (Property get a (Function (Block))))"},
                    {"for (using of of);", "(ForOf using of (Empty))"},
                    {"class A { static static }",
                     "(ClassDeclaration A (ClassBody (PropertyDefinition is_static static)))"},
                    {"/** @type {A} */ (a)", "(Parenthesized a)"},
                });
}

TEST(Parser, TypeScriptAmbiguities) {
  expect_shapes(
      "a.ts",
      {
          {"f<any>(a)", "(Call f (TypeParameterInstantiation any) a)"},
          {"a < b > c", "(Binary > (Binary < a b) c)"},
          {"f<any>;", "(Instantiation f (TypeParameterInstantiation any))"},
          {"<any>a", "(TypeAssertion any a)"},
          {"<T>(a) => a", "(ArrowFunction (TypeParameterDeclaration (TypeParameter T)) a a)"},
          {"a ? (b) : c => d", "(Conditional a b (ArrowFunction c d))"},
          {"a ? (b): any => c : d", "(Conditional a (ArrowFunction b (TypeAnnotation any) c) d)"},
          {"a as any | null & void", "(As a (UnionType any (IntersectionType null void)))"},
          {"a as string /**/ .B", "(As a (TypeReference (QualifiedName string B)))"},
          {"type\nA", "type A"},
          {"a! / b", "(Binary / (NonNull a) b)"},
          {"import { type as } from 'a'",
           "(ImportDeclaration has_braces (ImportSpecifier type_only as) 'a')"},
          {"import { type as a } from 'a'", "(ImportDeclaration has_braces (ImportSpecifier type a) 'a')"},
      });
  expect_shapes(
      "a.tsx",
      {
          {"<T,>() => a", "(ArrowFunction (TypeParameterDeclaration (TypeParameter T)) a)"},
          {"<a-b c='\\'>// d</a-b>",
           "(JSXElement (JSXOpeningElement a-b (JSXAttribute c '\\')) // d (JSXClosingElement a-b))"},
      });
}

TEST(Parser, ReadsAModuleIfItCanAndElseAScript) {
  const auto is_module = [](std::string_view source, std::string_view path) {
    return parsed(source, path).root().as<ast::Program>().is_module();
  };
  EXPECT_TRUE(is_module("await (a)", "a.js"));
  EXPECT_FALSE(is_module("a = await;", "a.js"));
  EXPECT_EQ(shape(parsed("await (a)", "a.cjs")), "(Call await a)");
  EXPECT_EQ(shape(parsed("a <!--b", "a.cjs")), "a");
}

TEST(Parser, MakesEveryKindWithChildrenInOrderInsideTheirParent) {
  std::set<Kind> seen;
  const Tree trees[] = {parsed_sample("every.js"), parsed_sample("every.ts"),
                        parsed("with (a) <b>{...c}</b>"),
                        parsed("export = a; export as namespace b", "a.d.ts")};
  for (const Tree& tree : trees) {
    const auto enter = [&](Node node) {
      seen.insert(node.kind());
      uint32_t reached = node.start();
      node.for_each_child([&](Node child) {
        // Decorators before `export` stand outside their class.
        EXPECT_TRUE(child.start() >= reached || child.is<ast::Decorator>()) << node.source();
        reached = child.end();
      });
      EXPECT_LE(reached, node.end()) << node.source();
      return true;
    };
    walk(tree.root(), enter, [](Node) {});
  }
  for (int number = 1; number < 256; ++number) {
    const auto kind = static_cast<Kind>(number);
    EXPECT_EQ(seen.contains(kind), !kind_name(kind).empty()) << kind_name(kind);
  }
}

TEST(Parser, ErrorsHaveAPlaceAndAReason) {
  expect_errors("a.js", {
                            {"a §b", "Expected `;` but found `b`."},
                            {"f(a§", "Expected `)` but found the end of the file."},
                            {"a = §;", "Expected an expression but found `;`."},
                            {"a = §'b", "This string is never closed."},
                            {"a = §/[/", "This regular expression is never closed."},
                            {"[§a + 1] = b", "This cannot be assigned to."},
                            {"§a?.b = 1", "This cannot be assigned to."},
                            {"({ §a = 1 })", "Only a pattern can have a default here. Did you mean `:`?"},
                            {"§-a ** b", "A unary expression before `**` needs parentheses."},
                            {"a §?? b || c", "`??` needs parentheses to be mixed with `&&` or `||`."},
                            {"(a)\n§=> b", "`=>` must be on the same line as the parameters."},
                            {"§throw\na", "`throw` needs a value on the same line."},
                            {"import(§)", "Expected a module's name but found `)`."},
                            {"<a>§</b>", "Expected `</a>`."},
                            {"§<a> b", "This tag is never closed."},
                            {"let a§: b", "Expected `;` but found `:`."},
                        });
  expect_errors("a.ts", {
                            {"let a: §= 1", "Expected a type but found `=`."},
                            {"class A { readonly §readonly a }", "This modifier is already given."},
                            {"interface A { §async a(); }", "A type's member cannot have this modifier."},
                        });
}

TEST(Parser, RecoversAtTheNextItem) {
  const Cases cases = {
      {"a §b;\nc;\nd = §;\ne;\n", "c e"},
      {"function f() {\n  g(1 §2);\n  a;\n}\nb;\n", "(FunctionDeclaration f (Block a)) b"},
      {"class A {\n  a = §;\n  b;\n}\n", "(ClassDeclaration A (ClassBody (PropertyDefinition b)))"},
      {"if (a §{\n  b;\n} else {\n}\nc;\n", "c"},
  };
  for (const auto& [expected, rest] : cases) {
    const ParseResult result = parse(unmarked(expected), {.recover = true});
    EXPECT_EQ(marked(unmarked(expected), result.errors), expected);
    EXPECT_EQ(shape(result.tree), rest);
  }
  EXPECT_EQ(parse(repeated("a b\n", 500), {.recover = true}).errors.size(), 100U);
}

TEST(Parser, EveryPrefixOfAFileGivesASoundTree) {
  Parser parser;
  Tree tree;
  for (const std::string name : {"every.js", "every.ts"}) {
    const std::string whole = read_sample(name);
    ParseOptions options = ParseOptions::for_path(name);
    options.recover = true;
    for (size_t size = 0; size < whole.size(); size += 5) {
      const SourceText source(whole.substr(0, size));
      for (const Diagnostic& error : parser.parse(source, options, tree)) ASSERT_LE(error.span.end, size);
      ASSERT_EQ(verify_tree(tree), std::nullopt) << source.view();
    }
    const SourceText source(whole);
    EXPECT_TRUE(parser.parse(source, options, tree).empty());
    EXPECT_EQ(to_outline(tree.root()), to_outline(parsed_sample(name).root()));
  }
}

struct Nesting {
  std::string_view path, before, open, middle, close;

  std::string text(size_t depth) const {
    return std::string(before) + repeated(open, depth) + std::string(middle) + repeated(close, depth);
  }
};

TEST(Parser, RefusesNestingPastTheLimitWithoutOverflowingTheStack) {
  const Nesting cases[] = {
      {"a.mjs", "", "(", "a", ")"},
      {"a.mjs", "", "[", "", "]"},
      {"a.mjs", "", "{", "", "}"},
      {"a.mjs", "", "!", "a", ""},
      {"a.mjs", "", "a=>", "a", ""},
      {"a.mjs", "", "new ", "a", ""},
      {"a.mjs", "", "a**", "a", ""},
      {"a.mjs", "", "<a>", "", "</a>"},
      {"a.mjs", "let", "[", "", "]"},
      {"a.mjs", "", "class A extends ", "B", "{}"},
      {"a.mjs", "", "@", "a", " class A{}"},
      {"a.mts", "type A=", "B<", "C", ">"},
      {"a.mts", "type A=", "keyof ", "B", ""},
      {"a.mts", "", "namespace A{", "", "}"},
  };
  for (const Nesting& nesting : cases) {
    const ParseOptions options = ParseOptions::for_path(nesting.path);
    EXPECT_TRUE(parse(nesting.text(9'990), options).errors.empty()) << nesting.open;
    const std::vector<Diagnostic> errors = parse(nesting.text(10'010), options).errors;
    ASSERT_EQ(errors.size(), 1U) << nesting.open;
    EXPECT_EQ(errors[0].message, "This is nested more than 10000 levels deep.");
  }
}

TEST(Parser, FlatChainsAreNotNesting) {
  for (const std::string_view link : {"a+", "a().", "a?b:", "if(a);else ", "a,", "a<", "a as b|"}) {
    const ParseResult result = parse(repeated(link, 20'000) + "z", ParseOptions::for_path("a.mts"));
    EXPECT_TRUE(result.errors.empty()) << link;
    EXPECT_GT(result.tree.size(), 20'000U) << link;
  }
}

// Each level can be read in two ways, so these end only if the parser remembers what it has tried.
TEST(Parser, NestedGuessesEndAndLeaveNoStrayNodes) {
  const Nesting cases[] = {
      {"a.js", "", "(a=", "1", ")"},
      {"a.js", "", "(a=", "1", ")=>1"},
      {"a.js", "", "async(a=", "1", ")"},
      {"a.js", "", "({a:[b=", "1", "]})"},
      {"a.ts", "", "f<", "a", ""},
      {"a.ts", "", "<T>(a=", "1", ")"},
      {"a.ts", "", "a?(b):c=>", "1", ""},
      {"a.ts", "", "a?(b):c=>", "1", ":d"},
      {"a.ts", "type A=", "({[a as ", "B", "]:1})"},
      {"a.ts", "type A=", "({[a as ", "B", "]:b})=>1"},
      {"a.ts", "type A=", "[infer B extends ", "C", "?1:2]"},
  };
  for (const Nesting& nesting : cases) {
    const auto nodes = [&](size_t depth) { return parsed(nesting.text(depth), nesting.path).size(); };
    EXPECT_EQ(nodes(500), nodes(1) + 499 * (nodes(2) - nodes(1))) << nesting.open;
    EXPECT_EQ(parse(nesting.text(500).insert(nesting.before.size() + 500 * nesting.open.size(), "%"),
                    ParseOptions::for_path(nesting.path))
                  .errors.size(),
              1U)
        << nesting.open;
  }
}

void expect_formatting_verdicts(std::string_view path, Sources sources) {
  FormatParser parser;
  Tree tree;
  const ParseOptions options = ParseOptions::for_path(path);
  for (const std::string_view expected : sources) {
    const std::string source = unmarked(expected);
    EXPECT_EQ(marked(source, parser.parse(SourceText(source), options, tree)), expected);
    EXPECT_EQ(parse(source, options).errors.empty(), source != expected) << "Parser agrees on " << source;
  }
}

TEST(FormatParser, FindsEachNodesParent) {
  FormatParser parser;
  Tree tree;
  for (const std::string name : {"every.js", "every.ts"}) {
    const SourceText source(read_sample(name) + repeated("(a=[b]);", 300));
    ASSERT_TRUE(parser.parse(source, ParseOptions::for_path(name), tree).empty());
    const SideTable<NodeId, NodeId> parents = parser.parents();
    EXPECT_FALSE(parents[tree.root()] || parents[NodeId{}]);
    for (NodeId id = {1}; id.index < tree.size(); ++id.index)
      tree[id].for_each_child([&](Node child) { EXPECT_EQ(parents[child], id) << child.source(); });
  }
}

TEST(FormatParser, ReadsFaultyCodeThatPrettierReads) {
  expect_formatting_verdicts("a.js", {"f() = 1", "a?.b = 1", "for (f() in a);", "`\\u`", "export a from 'a'",
                                      "export a, { b } from 'a'", "export default from 'a'"});
  expect_formatting_verdicts(
      "a.ts", {"class A { readonly readonly a }", "class A { async override a() {} }",
               "class A { accessor static a }", "function f<const const T>() {}", "(a)\n=> 1", "a\n=> 1",
               "a ?? b || c", "({ a = 1 })", "class A implements B, {}", "var a,;", "let a: function",
               "let a: this is B", "type A = [a: 1?]"});
}

TEST(FormatParser, RefusesEarlyErrorsThatStopPrettier) {
  expect_formatting_verdicts(
      "a.js", {"function f() { §await a }", "function f() { §yield a }", "function f(§...a, b) {}",
               "if (a) §const b = 1", "import(a, b, §c)", "§/a/gg", "for (let a, §b of c);",
               "switch (a) { default: §default: }", "export { §'a' }",
               "class A { constructor() {} §constructor() {} }", "class A { get a§(b) {} }",
               "({ set a§() {} })", "<a b=§{} />", "<a>{§b, c}</a>"});
  expect_formatting_verdicts(
      "a.ts", {"f§<>()", "§010", "let §a! = 1", "§declare function f() {}", "§function* f();",
               "class A { §abstract a() {} }", "class A { §abstract a = 1 }", "class A { §readonly a() {} }",
               "class A { §@a constructor() {} }", "interface A { §private a }", "enum A { §1 }",
               "§import type a, { b } from 'a'"});
}

}  // namespace
}  // namespace silt
