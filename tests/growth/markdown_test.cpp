#include <gtest/gtest.h>

#include "growth.h"

namespace silt::growth {
namespace {

using Parser = FormatOptions::Parser;

// Each pattern must be linear in Markdown, also when it is wrapped, and in MDX.
void expect_linear_in_all(Patterns patterns) {
  expect_linear("a.md", {.parser = Parser::Markdown}, patterns);
  FormatOptions wrapped = {.parser = Parser::Markdown};
  wrapped.prose_wrap = FormatOptions::ProseWrap::Always;
  expect_linear("a.md", wrapped, patterns);
  expect_linear("a.mdx", {.parser = Parser::Mdx}, patterns);
}

// clang-format off
TEST(Markdown, Emphasis) {
  expect_linear_in_all({
      "«*a »", "«a* »", "«_a »", "«*a_ »", "«*a **b »c« b** a*»", "a«*»b«*»", "a**b«c* »", "«~~a »", "«~~a~~ »",
      "*a«_b»*", "**a«\\\\_»**", "«_a »___", "«*a* »"});
}

TEST(Markdown, Brackets) {
  expect_linear_in_all({
      "«[»a", "a«]»", "«[»a«]»", "[a]: b\n\n«[»a«]»", "«![»a«](b)»", "«[a](»", "«[a](<b»", "«[a](b (»", "«[a](b '»",
      "«[[a »", "«[^a»", "«[ (](»", "«[»«[a](b)»", "«[a№]: b\n»\n«[a№] »", "«[^a№]: b\n»\n«[^a№] »"});
}

TEST(Markdown, OtherMarkup) {
  expect_linear_in_all({
      "«a `»", "a «`»", "«a $$»", "«$a »", "a «<!--»", "a «<?»", "a «<b c='»", "a «<b »", "a «{{»", "a «{% »", "a «{/* »",
      "«www.a_»", "«http://a_»", "http://a/«.»b", "http://a/«)»", "«a@»", "«a_»@b", "«&a»", "a« »b", "«a  \n»b", "«中 »"});
}

TEST(Markdown, Blocks) {
  expect_linear_in_all({
      "«a\n»", "«a\n\n»", "«- a\n»", "«1. a\n\n»", "«- a\n* b\n»", "«> a\n»", "> a\n«b\n»", "- a\n«\n»  b", "«# a\n»",
      "«    a\n\n»", "«```\n»", "«```js\na\n```\n»", "«{{\n»", "«{{\n»- }}", "«{/*\n\n»", "«<!--\n»", "|a|\n|-|\n«|b|\n»",
      "«|a»|\n«|-»|", "«a|b\n-|-|-\n»", "«a\n:-|-\n»", "«<!-- prettier-ignore-start -->\n»", "«[a]: b '\n»"});
}

TEST(Markdown, NestingPastTheLimitIsRefused) {
  expect_refused("a.md", {.parser = Parser::Markdown}, 600, {"«> »a", "«[^a]: »b"});
}
// clang-format on

}  // namespace
}  // namespace silt::growth
