#include <gtest/gtest.h>

#include "growth.h"

namespace silt::growth {
namespace {

using Parser = FormatOptions::Parser;

constexpr FormatOptions kCss = {.parser = Parser::Css};
constexpr FormatOptions kScss = {.parser = Parser::Scss};
constexpr FormatOptions kLess = {.parser = Parser::Less};

// clang-format off
TEST(Stylesheets, Statements) {
  expect_linear("a.css", kCss, {
      "«a{b:c}»", "a{«b:c;»}", "«;»a{}", "«/* a */»", "«/* a */\n»", "«a{}/* b */»", "«@a;»", "a{«--b:{c:d};»}",
      "«a,»b{}", "«a »b{}", "«a>»b{}", "«.a»{}", "«[a=b]»{}", "«:not(a)»{}", ":is(«a,»b){}", "«a/* b */»{}",
      "@media «a and »b{}", "@media «(a:b),»c{}", "@import «'a',»'b';"});
}

TEST(Stylesheets, Values) {
  expect_linear("a.css", kCss, {
      "a{b:«c »}", "a{b:«c,»d}", "a{b:«c d,»e}", "a{b:f(«c d,»e)}", "a{b:«1+»1}", "a{b:«url(c) »}", "a{b:«'c' »}",
      "a{b:c«/* d */»;}", "a{b:«/* d */»c}", "a{grid:«a\n»}", "a{b:«@c»}", "a{--b:«c:»d}"});
  expect_linear("a.scss", kScss, {
      "$a:(«b:c,»);", "$a:(«b:(c:d),»);", "$a:(b:«(c d) »);", "$a:(«/* b */»c:«(d e) »);", "$a:(«// b\n»c:d);",
      "a{b:«#{c}»}", "a{b:'«#{c}»'}", "@if «a and »b{}", "@if a{}«@else if b{}»", "@use «a with (b c) »;"});
  expect_linear("a.less", kLess, {"«@a:b;»", "a{«.b();»}", ".a(«@b;»){}", "a{b:@c«[@d]»}"});
}

TEST(Stylesheets, Templates) {
  expect_linear("a.js", {}, {"css`«a:${b};»`", "css`«${a}\n»`", "«css`a:b`;»"});
}

TEST(Stylesheets, NestingPastTheLimit) {
  constexpr int kCount = 2000;
  expect_refused("a.scss", kScss, kCount, {"«a{»«}»", "a{b:«f(»«)»}", "«:not(»a«)»{}", "a{b:«#{»«}»}", "«--a:{»«}»"});
}
// clang-format on

}  // namespace
}  // namespace silt::growth
