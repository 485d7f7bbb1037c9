#include <gtest/gtest.h>

#include "growth.h"

namespace silt::growth {
namespace {

using Parser = FormatOptions::Parser;

// clang-format off
TEST(Html, Siblings) {
  expect_linear("a.html", {.parser = Parser::Html}, {
      "«a »", "«a<b>c</b>»d", "«<b></b>»", "«<br>»", "«<p>a\n\n»", "<ul>«<li>a»</ul>", "«<!--a-->»", "«< »", "«{{»",
      "«<!--[if a]><b></b><![endif]-->»", "«<!--[if a]></b><![endif]-->»", "«<!-- prettier-ignore --><b></b>»",
      "<pre>«a\n»</pre>", "<pre>«<b>a</b><!--c-->»</pre>", "<script>«a('</b>');»</script>",
      "<script type=a>«  b\n»</script>", "«<style>a{b:c}</style>»"});
}

TEST(Html, Attributes) {
  expect_linear("a.html", {.parser = Parser::Html}, {
      "<a «b=c »></a>", "<a «ID=c »></a>", "<a class='«b  »'></a>", "<a style=\"«b:'c';»\"></a>",
      "<a b='«&quot;&apos;»'></a>", "<img srcset='«a №1w,»'>", "<iframe allow='«a b;»'></iframe>"});
}

// Indentation is left out, since it alone would make the output quadratic.
TEST(Html, Nesting) {
  expect_linear("a.html", {.parser = Parser::Html, .tab_width = 0}, {
      "«<div>»a«</div>»", "«<b>»a«</b>»", "«<b>a»«</b>c»", "«<b> »", "<svg>«<g>»«</g>»</svg>"});
  expect_linear("a.component.html", {.parser = Parser::Angular, .tab_width = 0}, {
      "«@if (a) {»b«}»", "«{a, select, b {»c«}}»"});
  expect_refused("a.html", {.parser = Parser::Html}, 20'000, {"«<div>»"});
}

TEST(Html, Dialects) {
  expect_linear("a.vue", {.parser = Parser::Vue}, {
      "<template>«{{a}} »</template>", "<template>«{{ »</template>", "<template>«<a :b='c' />»</template>",
      "«<docs>a</docs>»", "«<script>a</script>»<html></html>"});
  expect_linear("a.component.html", {.parser = Parser::Angular}, {
      "@if (a) {}«@else if (b) {}»", "@defer («a;») {}", "«@let a = b;»", "«a@b »", "{a, plural, «=№ {b}»}",
      "<a «/* b */»></a>"});
}
// clang-format on

}  // namespace
}  // namespace silt::growth
