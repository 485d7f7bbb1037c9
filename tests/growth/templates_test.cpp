// Handlebars, the expressions of markup, and markup in scripts.

#include <gtest/gtest.h>

#include "growth.h"

namespace silt::growth {
namespace {

using Parser = FormatOptions::Parser;

constexpr FormatOptions kHandlebars = {.parser = Parser::Glimmer};

// clang-format off
TEST(Handlebars, Lists) {
  expect_linear("a.hbs", kHandlebars, {
      "«a »", "«{{a}} »", "«<a></a>\n»", "«\\{{a}} »", "«{ < »", "{{a «b »«c=d »}}", "{{a«.b»}}", "{{a '«\\'»'}}",
      "<a «b='c' »«{{d}} »></a>", "<a class='«b {{c}} »'></a>", "<A as |«a »|></A>", "<!--«{{a}}-»-->",
      "{{!--«}}»--}}", "<pre>«a\n»</pre>", "<style lang=a>« a\n»</style>", "{{{{a}}}}«{{b}}»{{{{/a}}}}"});
}

TEST(Handlebars, Nesting) {
  expect_linear("a.hbs", kHandlebars, {
      "«<a>»b«</a>»", "«{{#a}}»b«{{/a}}»", "{{#if a}}«b{{else if c}}»{{/if}}", "{{a «(b »c«)»}}"});
  expect_refused("a.hbs", kHandlebars, 4000, {"«<a>»", "«{{#a}}»", "{{a «(b »"});
}

TEST(MarkupExpressions, Vue) {
  expect_linear("a.vue", {.parser = Parser::Vue}, {
      "<template>«<a :b='c + d' @e='f();' v-for='(g, h) in i' #j='{k}'/>»</template>",
      "<template>«{{ a | b }}»</template>", "<template>{{ a«|b» }}</template>",
      "<template><a v-for='«a№,»b in c'/></template>"});
}

TEST(MarkupExpressions, Angular) {
  expect_linear("a.html", {.parser = Parser::Angular}, {
      "{{ a«|b:c» }}", "{{ a|b«:c» }}", "{{ a«.b()» }}", "{{ «(»a«)» }}", "{{ «[»a«]» }}", "<a (b)='«c;d();»'></a>",
      "<a *b='c«;d e»'></a>", "<a b='«{{c}} »'></a>", "<a b='«{{ c»'></a>"});
}

TEST(MarkupInScripts, Templates) {
  expect_linear("a.js", {}, {
      "«html`<a>${b}</a>`;»", "html`«<a b=${c}>${d}</a>»`", "html`«${a}»`", "«html`<a>${»b«}</a>`»",
      "«f(html` <a>${»b«}</a> `)»", "«html`</a>${»b«}`»"});
}
// clang-format on

}  // namespace
}  // namespace silt::growth
