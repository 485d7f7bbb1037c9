#include <gtest/gtest.h>

#include <random>

#include "workspace/diff.h"
#include "workspace/files/glob.h"
#include "workspace/files/rule_file.h"
#include "workspace/problem.h"
#include "workspace/spelling.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

TEST(Glob, Matches) {
  const struct {
    std::string_view pattern, matching, other;
  } cases[] = {
      {"*.js", ".a.js", "a/b.js"},
      {"**/a.js", "a.js", "ba.js"},
      {"a/**/b", "a/x/y/b", "ab"},
      {"a**b", "axb", "a/b"},
      {"?.js", "é.js", "ab.js"},
      {"[a-c]x", "bx", "dx"},
      {"[!a]", "b", "a"},
      {"{a,b{1..3}}.ts", "b2.ts", "b4.ts"},
      {"+(a|b).js", "abba.js", ".js"},
      {"!(a).js", "b.js", "a.js"},
      {"\\*", "*", "a"},
  };
  for (const auto& [pattern, matching, other] : cases) {
    EXPECT_TRUE(Glob(pattern).matches(matching)) << pattern;
    EXPECT_FALSE(Glob(pattern).matches(other)) << pattern;
  }
}

TEST(Glob, RulesOutFolders) {
  EXPECT_TRUE(Glob("src/*/a.js").may_match_after("src/x/"));
  EXPECT_FALSE(Glob("src/*/a.js").may_match_after("src/x/y/"));
}

TEST(Glob, NeverTakesExponentialTime) {
  std::string pattern;
  std::string braces;
  for (int i = 0; i < 40; ++i) {
    pattern += "*a";
    braces += "{a,b}";
  }
  EXPECT_FALSE(Glob(pattern + "[b]").matches(std::string(200, 'a')));
  EXPECT_THROW(expand_braces(braces), Failure);
}

TEST(RuleFile, DecidesWithItsIndexAsItDoesWithout) {
  const std::vector<std::string_view> names = split("a ab Ab.js b.js generated generated-2.js x[1] é", ' ');
  const std::vector<std::string_view> wild = split("* ** *.js a? [ab]* gen*d *-[0-9].JS x\\[1] x[ *ted", ' ');
  std::mt19937 random(1);
  const auto path_of = [&](bool may_be_wild) {
    std::string path;
    for (auto parts = 1 + random() % 3; parts > 0; --parts) {
      const auto& words = may_be_wild && random() % 3 == 0 ? wild : names;
      append(path, words[random() % words.size()], parts > 1 ? "/" : "");
    }
    return path;
  };
  for (int round = 0; round < 100; ++round) {
    std::string text;
    for (int rule = 0; rule < 12; ++rule) {
      text += random() % 3 == 0 ? "!" : "";
      text += path_of(true);
      text += random() % 5 == 0 ? "/\n" : "\n";
    }
    const RuleFile indexed(text, 0);
    const RuleFile plain(text, SIZE_MAX);
    for (int probe = 0; probe < 40; ++probe) {
      const std::string path = path_of(false);
      ASSERT_EQ(indexed.ignores(path, probe % 2 == 0), plain.ignores(path, probe % 2 == 0)) << path << '\n'
                                                                                            << text;
    }
  }
}

TEST(Spelling, SuggestsOnlyWhatIsNear) {
  const std::vector<std::string_view> words = {"write", "check"};
  EXPECT_EQ(nearest_word("chekc", words), "check");
  EXPECT_EQ(nearest_word("something", words), "");
}

TEST(Diff, HasThreeLinesOfContext) {
  EXPECT_EQ(unified_diff("f", "1\n2\n3\n4\n5\n6", "1\n2\n3\n4\n5\n6\n", false),
            "--- a/f\n+++ b/f\n@@ -3,4 +3,4 @@\n 3\n 4\n 5\n-6\n\\ No newline at end of file\n+6\n");
}

std::string apply_diff(std::string_view before, std::string_view diff) {
  const std::vector<std::string_view> lines = split(before, '\n');
  std::string after;
  size_t next = 0;
  const auto copy_until = [&](size_t end) {
    for (; next < end; ++next) append(after, lines.at(next), '\n');
  };
  for (const std::string_view line : split(diff, '\n')) {
    if (line.starts_with("@@")) {
      copy_until(std::max(std::stoul(std::string(line.substr(4))), 1UL) - 1);
    } else if (!line.starts_with("---") && !line.starts_with("+++")) {
      if (line[0] != '+' && lines.at(next++) != line.substr(1)) return "The diff does not apply.";
      if (line[0] != '-') append(after, line.substr(1), '\n');
    }
  }
  copy_until(lines.size());
  return after;
}

TEST(Diff, TurnsTheOldTextIntoTheNew) {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    const auto variety = 2 + random() % 40;
    const auto rarity = 2 + random() % 20;
    std::string before;
    std::string after;
    for (auto lines = random() % 80; lines > 0; --lines) {
      const std::string line = std::to_string(random() % variety) + '\n';
      if (random() % rarity != 0) before += line;
      if (random() % rarity != 0) after += line;
    }
    ASSERT_EQ(apply_diff(before, unified_diff("f", before, after, false)), after) << before;
  }
}

}  // namespace
}  // namespace silt::workspace
