// What lets one language's documents stand inside another's.

#include <gtest/gtest.h>

#include "doc/lines.h"
#include "doc/map_text.h"

namespace silt::doc {
namespace {

std::string print(Builder& b, Doc doc, PrintOptions options = {}) {
  return std::string(Printer().print(b, doc, options));
}

TEST(Prefix, StartsEveryLineAndIsTrimmedOnBlankOnes) {
  Builder b;
  const Doc quote = b.align_with("> ", b.concat("a", kHardLine, kHardLine, b.indent("b", kHardLine, "c")));
  EXPECT_EQ(print(b, quote), "a\n>\n> b\n>   c");
  EXPECT_EQ(print(b, quote, {.use_tabs = true}), "a\n>\n> b\n> \tc");
}

TEST(Prefix, TurnsEarlierAlignmentIntoTabs) {
  Builder b;
  const Doc nested = b.align(2, b.align_with("> ", b.align_with("| ", b.concat(kHardLine, "a"))));
  EXPECT_EQ(print(b, nested), "\n  > | a");
  EXPECT_EQ(print(b, nested, {.use_tabs = true}), "\n\t> | a");
}

TEST(Prefix, CountsTowardsTheWidth) {
  Builder b;
  const Doc quote = b.align_with("> ", b.concat(kHardLine, b.group("ab", kLine, "cd")));
  EXPECT_EQ(print(b, quote, {.width = 7}), "\n> ab cd");
  EXPECT_EQ(print(b, quote, {.width = 6}), "\n> ab\n> cd");
}

TEST(Root, IsWhereLiteralLinesAndDedentsGo) {
  Builder b;
  const Doc inner = b.indent("a  ", kLiteralLine, "b", b.dedent_to_root(b.concat(kHardLine, "c")));
  EXPECT_EQ(print(b, b.align(3, inner)), "a  \nb\nc");
  EXPECT_EQ(print(b, b.align(3, b.mark_as_root(inner))), "a  \n   b\n   c");
}

TEST(Root, OutlastsADedent) {
  Builder b;
  const Doc lines = b.dedent(b.concat(kHardLine, "a", kLiteralLine, "b"));
  EXPECT_EQ(print(b, b.indent(b.mark_as_root(lines))), "\na\n  b");
}

TEST(Label, BelongsToOneDocumentAndChangesNoText) {
  Builder b;
  const Doc labelled = b.labelled(7, b.group("a", kLine, "b"));
  EXPECT_EQ(b.label_of(labelled), 7U);
  EXPECT_EQ(b.label_of(b.concat(labelled, ";")), 0U);
  EXPECT_EQ(b.label_of(b.choice({labelled, labelled})), 0U);
  EXPECT_EQ(b.label_of(b.concat("a")), 0U);
  EXPECT_EQ(print(b, labelled), "a b");
  EXPECT_EQ(print(b, labelled, {.width = 2}), "a\nb");
}

TextMapping replacing(std::string_view piece, Doc replacement) {
  return [=](std::string_view text) { return text == piece ? std::optional(replacement) : std::nullopt; };
}

TEST(MapText, ReachesEveryKindOfRecord) {
  Builder b;
  const GroupId id = b.group_id();
  const Doc x = b.text("x");
  const std::array filled = {x, kLine, x};
  const Doc all =
      b.labelled(3, b.concat(b.named_group(id, true, "x", b.indent(kLine, x)),
                             b.indent_if_break(id, b.concat(kHardLine, x)),
                             b.align(1, b.concat(kHardLine, b.fill(filled))), b.if_break(x, "-", id),
                             b.choice({x, x}), b.line_suffix(x), b.group(x)));
  const Doc mapped = map_text(b, all, replacing("x", b.text("y")));
  EXPECT_EQ(print(b, mapped), "y\n  y\n  y\n y yyyyy");
  EXPECT_EQ(b.label_of(mapped), 3U);
  EXPECT_EQ(map_text(b, all, replacing("z", x)), all);
}

TEST(MapText, LetsAReplacementBreakItsGroup) {
  Builder b;
  const Doc list = b.group("[", b.indent(kSoftLine, "x"), kSoftLine, "]");
  EXPECT_EQ(print(b, map_text(b, list, replacing("x", text_lines(b, "a\nb", kHardLine)))), "[\n  a\n  b\n]");
}

TEST(MapText, VisitsWhatAlternativesShareOnce) {
  Builder b;
  Doc doc = b.text("x");
  for (int depth = 0; depth < 40; ++depth) doc = b.choice({doc, b.indent(doc)});
  int visits = 0;
  map_text(b, doc, [&](std::string_view) {
    ++visits;
    return b.text("y");
  });
  EXPECT_LE(visits, 2);
}

}  // namespace
}  // namespace silt::doc
