// What must hold for any input, tried on the files in samples/.

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "format/js/print.h"
#include "format/registry/registry.h"
#include "silt/factory.h"
#include "silt/format.h"
#include "silt/parse.h"

namespace silt {
namespace {

struct Case {
  std::string name;
  std::string text;
  FormatOptions options;
};

std::vector<Case> read_cases() {
  std::vector<Case> cases;
  for (const auto& entry : std::filesystem::directory_iterator(SILT_TEST_DIR "/samples")) {
    std::ostringstream text;
    text << std::ifstream(entry.path()).rdbuf();
    Case& added = cases.emplace_back(Case{entry.path().filename(), text.str(), {}});
    if (!added.name.ends_with(".js")) added.options.parser = FormatOptions::Parser::TypeScript;
  }
  std::ranges::sort(cases, {}, &Case::name);
  return cases;
}

std::string format_text(std::string_view text, const FormatOptions& options, std::string_view name) {
  SourceText source;
  source.assign(text);
  Formatter formatter;
  const FormatResult result = formatter.format(source, options, name);
  return result.error ? "error: " + result.error->message : std::string(result.text);
}

using Pace = js::Printer::Pace;

std::string lay_out(std::string_view text, const FormatOptions& options, const std::string& name, Pace pace) {
  const SourceText source(text);
  Tree tree;
  EXPECT_TRUE(Parser().parse(source, ParseOptions::for_path(name), tree).empty()) << name;
  const format::Job job = {options, name};
  format::Composer composer(format::catalog(), &job);
  js::Printer printer;
  printer.open(composer, tree, job, pace);
  return std::string(
      composer.lay_out(printer.concat(js::print(printer, tree.root()), doc::kHardLine), &printer));
}

FormatOptions vary(FormatOptions options, std::mt19937& random) {
  const auto coin = [&] { return random() % 2 == 0; };
  options.semi = coin();
  options.use_tabs = coin();
  options.single_quote = coin();
  options.bracket_spacing = coin();
  options.bracket_same_line = coin();
  options.experimental_ternaries = random() % 4 == 0;
  options.experimental_operator_position = static_cast<FormatOptions::OperatorPosition>(random() % 2);
  options.arrow_parens = static_cast<FormatOptions::ArrowParens>(random() % 2);
  options.quote_props = static_cast<FormatOptions::QuoteProps>(random() % 3);
  options.trailing_comma = static_cast<FormatOptions::TrailingComma>(random() % 3);
  return options;
}

TEST(Format, DraftsChangeNothing) {
  std::mt19937 random(1);
  for (const auto& [name, text, usual] : read_cases()) {
    for (uint32_t width = 10; width < 130; width += 3) {
      FormatOptions options = vary(usual, random);
      options.print_width = width;
      ASSERT_EQ(lay_out(text, options, name, Pace::Drafted), lay_out(text, options, name, Pace::Eager))
          << name << ", " << width;
    }
  }
}

// The writer follows the source's line breaks, so it gets some that are right and some that nearly are.
TEST(Format, WritingDirectlyChangesNothing) {
  std::mt19937 random(3);
  for (const auto& [name, text, usual] : read_cases()) {
    for (uint32_t width = 16; width < 100; width += 3) {
      FormatOptions options = vary(usual, random);
      options.print_width = width;
      const std::string formatted = lay_out(text, options, name, Pace::Direct);
      for (options.print_width = width - 1; options.print_width <= width + 1; ++options.print_width) {
        ASSERT_EQ(lay_out(formatted, options, name, Pace::Direct),
                  lay_out(formatted, options, name, Pace::Eager))
            << name << ", from " << width << " to " << options.print_width;
      }
    }
  }
}

TEST(Format, KeepsACommentPutBeforeAnyNode) {
  std::mt19937 random(2);
  for (const Case& input : read_cases()) {
    SourceText source;
    source.assign(input.text);
    Tree tree;
    ASSERT_TRUE(Parser().parse(source, ParseOptions::for_path(input.name), tree).empty());
    for (int round = 0; round < 40; ++round) {
      const Node node = tree[NodeId{static_cast<uint32_t>(1 + random() % (tree.size() - 2))}];
      if (node.is<ast::TemplateElement, ast::JSXText, ast::JSXClosingElement, ast::JSXClosingFragment>())
        continue;
      const std::string text = std::string(input.text).insert(node.start(), " /*added*/ ");
      FormatOptions options = input.options;
      options.verify = true;
      const std::string output = format_text(text, options, input.name);
      const size_t first = output.find("/*added*/");
      EXPECT_TRUE(first != std::string::npos && first == output.rfind("/*added*/"))
          << input.name << " at " << node.start() << ": " << output.substr(0, 200);
    }
  }
}

TEST(Format, GivesTheSameTextHoweverTheFileIsSaved) {
  for (const Case& input : read_cases()) {
    const std::string clean = format_text(input.text, input.options, input.name);
    std::string windows;
    for (const char c : input.text) windows += c == '\n' ? "\r\n" : std::string(1, c);
    EXPECT_EQ(format_text(windows, input.options, input.name), clean);
    EXPECT_EQ(format_text(input.text.substr(0, input.text.size() - 1), input.options, input.name), clean);
    EXPECT_EQ(format_text("\xEF\xBB\xBF" + input.text, input.options, input.name), "\xEF\xBB\xBF" + clean);
  }
}

TEST(Format, KeepsTheCursorOnItsTokenInAndAroundARange) {
  const SourceText source(
      "\xEF\xBB\xBF"
      "a  =  1;\r\nb  =  2;\r\nc  =  3;\r\n");
  FormatOptions options;
  options.end_of_line = FormatOptions::EndOfLine::Auto;
  options.range_start = 11;
  options.range_end = 19;
  // In UTF-16 units, at `1`, `2` and `3`.
  for (const auto& [before, after] : {std::pair(7U, 7U), {17U, 15U}, {27U, 25U}}) {
    options.cursor_offset = before;
    Formatter formatter;
    const FormatResult result = formatter.format(source, options, "a.js");
    EXPECT_EQ(result.text,
              "\xEF\xBB\xBF"
              "a  =  1;\r\nb = 2;\r\nc  =  3;\r\n");
    EXPECT_EQ(result.cursor_offset, after);
  }
}

std::string repeated(std::string_view piece, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += piece;
  return text;
}

TEST(Format, ThreadsChangeNothing) {
  const std::string statement = "call( '" + std::string(900, 'a') + "' , b ) // note\n\n";
  const std::string list = repeated(statement + "/**\n * Words.\n */\nif (a) { `\n`; }\n", 200);
  const std::string text = list + "wrap(function () {" + list + "function inner() {" + list + "}" + list +
                           "});" + list + "x = a ? function () {" + list + "} : b";
  for (const bool use_tabs : {false, true}) {
    const std::string alone = format_text(text, {.use_tabs = use_tabs}, "a.js");
    EXPECT_TRUE(alone.size() > text.size() &&
                format_text(text, {.use_tabs = use_tabs, .threads = 3}, "a.js") == alone);
  }
}

TEST(Format, ComparingStopsAtTheFirstDifference) {
  const std::string tidy = repeated("// A note.\nif (a) {\n  b();\n}\n", 200);
  const std::string messy = "c( );\n";
  const FormatOptions comparing = {.only_compare = true};
  EXPECT_EQ(format_text(tidy, comparing, "a.js"), tidy);
  EXPECT_EQ(format_text(tidy + messy, comparing, "a.js"), tidy + "c();\n");

  const std::string cut_short = format_text(tidy + messy + tidy, comparing, "a.js");
  EXPECT_TRUE(cut_short.starts_with(tidy + "c();\n"));
  EXPECT_LT(cut_short.size(), tidy.size() * 3 / 2);
  EXPECT_TRUE(format_text(messy + tidy + "(", comparing, "a.js").starts_with("error: "));
}

// Each of these would overflow the stack, or never end, if it were not linear.
TEST(Format, TakesLongChains) {
  constexpr int kLinks = 20'000;
  EXPECT_EQ(format_text("a" + repeated("+a", kLinks), {}, "a.js"), "a" + repeated(" +\n  a", kLinks) + ";\n");
  EXPECT_EQ(format_text("start" + repeated(".f()", kLinks), {}, "a.js"),
            "start" + repeated("\n  .f()", kLinks) + ";\n");
  EXPECT_EQ(format_text("if(a)b;" + repeated("else if(a)b;", kLinks), {}, "a.js"),
            "if (a) b;\n" + repeated("else if (a) b;\n", kLinks));
}

TEST(Format, TakesDeepNesting) {
  constexpr int kLevels = 40;
  FormatOptions options;
  options.verify = true;
  for (const auto& [open, close] : {std::pair("f(()=>{", "})"),
                                    {"f(a=>", ")"},
                                    {"f([", "])"},
                                    {"f({a:", "})"},
                                    {"(a=", ")"},
                                    {"a.b().c().d(function(){", "})"},
                                    {"`${", "}`"}}) {
    const std::string output =
        format_text(repeated(open, kLevels) + "x" + repeated(close, kLevels), options, "a.js");
    EXPECT_TRUE(output.ends_with(";\n")) << open << ": " << output.substr(0, 200);
  }
}

// A tree file or a rewrite can hold such a tree.
TEST(Format, PrintsAChildThatContradictsItsParentsFlag) {
  Tree tree = parse("").tree;
  Factory factory(tree);
  const auto name = [&](std::string_view text) {
    return factory.create<ast::Identifier>({}, {factory.text(text)});
  };
  const NodeId method = factory.create<ast::Property>({}, {name("a"), name("b"), false, MemberRole::Method});
  const Node object = factory.create<ast::ObjectExpression>({}, {factory.list({&method, 1})});
  const NodeId directive = factory.create<ast::ExpressionStatement>({}, {object, true});
  tree.storage().root = factory.create<ast::Program>({}, {factory.list({&directive, 1})});
  EXPECT_EQ(Formatter().format(tree, {}).text, "({ a: b });\n");
}

}  // namespace
}  // namespace silt
