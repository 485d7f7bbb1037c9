// What must hold for any stylesheet, tried on generated ones.

#include "format/registry/registry.h"
#include "generator.h"

namespace silt::format {
namespace {

class Stylesheet : public Generator {
 public:
  // Most of it is plain, and the rest is close to being so.
  std::string statement(Parser parser) {
    parser_ = parser;
    is_careful_ = below(2) == 0;
    if (below(6) == 0)
      return pick({"@include ", "@return ", "@mixin ", "@import ", "@use "}) + value() + pick({";", "{}"});
    if (parser == Parser::Less && below(4) == 0) return "@a: " + value() + ";";
    if (parser == Parser::Less && below(8) == 0)
      return pick({".a", "#b()", ".c(@d;  @e)", ".f(1.0)"}) + pick({";", "{}"});
    if (below(3) == 0) return "a" + run([&] { return selector(); }, {",", " ,\n"}) + "{}";
    const std::string declaration = pick({"a", "font", "--X", "$b", "grid", "B", "composes"}) +
                                    pick({":", ": "}) + value() +
                                    pick({"", "", "!important", " !default", " ! important", ","});
    return pick({"a", "@utility a", "@supports (a)", "@if a", "@media a"}) + "{" + declaration +
           pick({";", "; /* c */", "; /* c */\n"}) + "}";
  }

 private:
  std::string value() {
    if (is_careful_) return run([&] { return term(); }, {" ", " ", ", ", ", ", " + ", " * ", " - ", " / "});
    return run([&] { return term(); }, {" ", " ", "\n", ",", ", ", ",\n\n", " + ", " * ", " / ", " - ", "/"});
  }

  std::string interpolation() {
    if (parser_ == Parser::Css) return "a";
    return pick({"", "a-", "--"}) + (parser_ == Parser::Scss ? pick({"#{$b}", "#{m.$b}"}) : "@{b}") +
           pick({"", "c", "-c", "-", "-1e0"});
  }

  std::string term() {
    if (below(6) == 0) return interpolation();
    if (below(6) == 0) {
      const std::string name = is_careful_
                                   ? pick({"f", "var", "calc", "", "m.f"})
                                   : pick({"f", "rgb", "-f", "not", "url", "scaleX", "", "if", "with "});
      const std::string start = name + "(" + pick({"", "", "", "\n", "$k: "});
      const std::string call = start + value() + pick({")", ")", "\n)"});
      return parser_ == Parser::Scss && below(4) == 0 ? "#{" + call + "}" : call;
    }
    if (is_careful_)
      return pick({"a", "b-c", "--_d", "-e", "$f", "@g", "-1", "10px", "#fff", "'h (i'", "f()", "~'j'",
                   "'\\e0'", "'#{$k}'"});
    return pick({"a",   "b-c",   "Red",  "UNSET", "--d",  "-e",  "$f",  "-$f", "@g",  "-@g", "0",    "-1",
                 "1px", ".5",    "-.5s", "1.50",  "1.",   "1e3", "2q",  "1PX", "10%", "+1",  "#fff", "#FFF",
                 "'h'", "\"i\"", "'\"'", "'~'",   "with", "u",   "a.b", "1-1", "and", "in",  "a.$b"});
  }

  std::string selector() {
    return run([&] { return simple_selector(); }, {"", "", " ", "\n", ">", " + ", "~ ", ">>"});
  }

  std::string simple_selector() {
    if (below(8) == 0) return pick({"", ".", ":a"}) + interpolation();
    if (below(8) == 0) return ":not(" + run([&] { return selector(); }, {",", ", "}) + ")";
    return pick({"a", "B", ".c", "#D", "&", "&-1", "*", ":hover", "::AFTER", "[e]", "[f=g]", "[h^='i j']",
                 ".1E3", ":nth-child(2n)"});
  }

  Parser parser_ = Parser::Css;
  // Whether all of the value is to be plain, so that long ones are tried too.
  bool is_careful_ = false;
};

TEST(Stylesheets, TextWrittenStraightOutIsThatOfTheDocument) {
  constexpr int kRounds = 12000;
  constexpr Parser kParsers[] = {Parser::Css, Parser::Scss, Parser::Less};
  Stylesheet generator;
  Composer composer(catalog());
  for (int round = 0; round < kRounds; ++round) {
    const std::string text = generator.statement(kParsers[round % 3]);
    const Job job = {.options = {.parser = kParsers[round % 3],
                                 .print_width = 10 + generator.below(50),
                                 .use_tabs = generator.below(2) == 0,
                                 .single_quote = generator.below(2) == 0}};
    ASSERT_TRUE(prints_as_its_document(composer, text, job));
  }
}

bool are_equivalent(std::string_view before, std::string_view after) {
  Composer composer(catalog());
  const Job job = {.options = {.parser = Parser::Scss}};
  const SourceText old_text(before);
  const SourceText new_text(after);
  Language& old_sheet = *composer.language_for_file(Parser::Scss);
  Language& new_sheet = *composer.language_for_output(Parser::Scss);
  EXPECT_FALSE(old_sheet.parse(old_text, job));
  EXPECT_FALSE(new_sheet.parse(new_text, job));
  return !composer.find_difference(old_sheet, new_sheet, job);
}

TEST(Stylesheets, VerifyingAcceptsOtherSpellings) {
  EXPECT_TRUE(are_equivalent("a>b,[c=d]{E:.50PX 'f'}", "a > b, [c=\"d\"] { e: 0.5px \"f\"; }"));
  EXPECT_TRUE(are_equivalent("a(.1,-.5){}", "a(0.1,-0.5) {}"));
  EXPECT_TRUE(are_equivalent("$a:(b:c // d\n);", "$a: (b: c, // d\n);"));
}

TEST(Stylesheets, VerifyingRefusesOtherMeanings) {
  const std::pair<std::string_view, std::string_view> changes[] = {
      {"a .b{}", "a.b{}"},         {".A{}", ".a{}"},
      {"a{b:c d}", "a{b:cd}"},     {"a{b:1.5}", "a{b:15}"},
      {"a{b:'c'}", "a{b:'C'}"},    {"a{--B:c}", "a{--b:c}"},
      {"a{b:c}d{}", "a{b:c;d{}}"}, {"a{}", "a{b:c}"},
      {"a{b:c;d:e}", "a{b:c}"},    {"/* a */b{}", "b{}"},
      {"b{}", "/* a */b{}"},       {"a{b:c/* d */;}", "a{b:c;}"},
      {"a{b:1 -2}", "a{b:1 - 2}"}, {"a{b:url(C)}", "a{b:url(c)}"},
      {"a{b:f (c)}", "a{b:f(c)}"}, {"+++\na\n+++\n", "+++\nb\n+++\n"}};
  for (const auto& [before, after] : changes) EXPECT_FALSE(are_equivalent(before, after)) << before;
}

}  // namespace
}  // namespace silt::format
