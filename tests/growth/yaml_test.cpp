#include <gtest/gtest.h>

#include "growth.h"

namespace silt::growth {
namespace {

constexpr FormatOptions kYaml = {.parser = FormatOptions::Parser::Yaml};

// clang-format off
TEST(Yaml, Collections) {
  expect_linear("a.yaml", kYaml, {
      "«a№: b\n»", "«- a\n\n»", "«- a:\n    - b\n»", "[«a, »]", "{«a: [b],\n»}", "«? [a]\n: b\n»", "«- &a№ [*a№, *a№]\n»",
      "«---\na\n...\n»", "«%A b\n»---\n"});
}

TEST(Yaml, Scalars) {
  const Patterns patterns = {
      "a: «b »", "a: b«\n  c»", "a: b«\n»  c", "a: b«:c#»", "a: \"«\\\" »\"", "a: '«''\n »'", "a: |\n«  b\n»",
      "a: >\n«  b c\n»", "a: |+\n  b\n«\n»", "«- |\n  a \n\n»"};
  expect_linear("a.yaml", kYaml, patterns);
  FormatOptions wrapped = kYaml;
  wrapped.prose_wrap = FormatOptions::ProseWrap::Always;
  expect_linear("a.yaml", wrapped, patterns);
}

TEST(Yaml, Comments) {
  expect_linear("a.yaml", kYaml, {
      "«# a\n\n»", "«a: b # c\n»", "a:\n«  # b\n»", "[\n«a, # b\n»]", "&a\n«# b\n»c", "a: 1\n«# prettier-ignore\nb:\n  c\n»"});
}

TEST(Yaml, NestingPastTheLimitIsRefused) {
  expect_refused("a.yaml", kYaml, 2400, {"«[»", "«{a: »", "«- »a", "«? »a"});
}
// clang-format on

}  // namespace
}  // namespace silt::growth
