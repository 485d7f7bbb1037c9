#include <gtest/gtest.h>

#include "growth.h"

namespace silt::growth {
namespace {

constexpr FormatOptions kGraphQL = {.parser = FormatOptions::Parser::GraphQL};

// clang-format off
TEST(GraphQL, Lists) {
  expect_linear("a.graphql", kGraphQL, {
      "«{a}\n»", "{«a »}", "{a(«b: [1] »)}", "{a «@b »}", "type A {«\"b\" c(d: E): F\n\n»}", "union A = B« | C»",
      "\"\"\"«a\n»\"\"\" scalar A", "\"«\\u{41}»\" scalar A", "«# a\n»{b}", "{«a # b\n»}", "{«# prettier-ignore\na\n»}"});
}

TEST(GraphQL, Templates) {
  expect_linear("a.js", {}, {"gql`«{a} ${b}\n»`", "gql`«# a\n»`", "«gql`{a}`;»"});
}

TEST(GraphQL, NestingPastTheLimitIsRefused) {
  expect_refused("a.graphql", kGraphQL, 2400, {"«{a»", "{a(b: «[»", "type A {b: «[»"});
}
// clang-format on

}  // namespace
}  // namespace silt::growth
