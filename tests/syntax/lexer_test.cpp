#include "syntax/lexer/lexer.h"

#include <random>

#include "support.h"
#include "syntax/lexer/scan.h"

namespace silt::syntax {
namespace {

using namespace std::string_literals;

struct Lexed {
  explicit Lexed(std::string_view text, bool html_comments = false) : source(text) {
    Lexer lexer(source.view(), comments, html_comments);
    for (lexer.next(); lexer.token().kind != Tok::End; lexer.next()) {
      if (lexer.token().kind == Tok::Greater) lexer.rescan_greater();
      const Token token = lexer.token();
      tokens.push_back(token);
      texts += (token.on_new_line ? "\n" : "") +
               std::string(text.substr(token.start, token.end - token.start)) + "|";
      if (token.kind != Tok::Invalid) continue;
      problem = lexer.problem();
      break;
    }
  }

  SourceText source;
  FlatArray<Comment> comments;
  std::vector<Token> tokens;
  std::string texts;
  std::string problem;
};

Tok only_kind(std::string_view text) {
  const Lexed lexed(text);
  EXPECT_EQ(lexed.texts, std::string(text) + "|");
  return lexed.tokens.at(0).kind;
}

TEST(Lexer, ReadsEverySpellingAndNoNearMiss) {
  for (size_t index = 0; index < kSpellings.size(); ++index) {
    const std::string word(kSpellings[index]);
    if (word.empty()) continue;
    EXPECT_EQ(only_kind(word), static_cast<Tok>(index)) << word;
    if (!is_word(static_cast<Tok>(index))) continue;
    EXPECT_EQ(only_kind(word + "_"), Tok::Identifier) << word;
    EXPECT_EQ(only_kind(word + "é"), Tok::Identifier) << word;
    for (size_t at = 0; at < word.size(); ++at)
      EXPECT_EQ(only_kind(std::string(word).replace(at, 1, "Z")), Tok::Identifier) << word;
  }
}

TEST(Lexer, TakesTheLongestToken) {
  EXPECT_EQ(Lexed("a+++b>>>=c?\?=d").texts, "a|++|+|b|>>>=|c|?\?=|d|");
  EXPECT_EQ(Lexed("a?.5:b?.c").texts, "a|?|.5|:|b|?.|c|");
  EXPECT_EQ(Lexed("1..a....b").texts, "1.|.|a|...|.|b|");
  EXPECT_EQ(Lexed("01.a 09.5").texts, "01|.|a|09.5|");
}

TEST(Lexer, ReadsLiteralsAndNames) {
  for (const auto* text : {"0", "1_000.5e-1_0", "0xfF", "0o17", "0B1", ".5", "017"})
    EXPECT_EQ(only_kind(text), Tok::Number);
  for (const auto* text : {"0n", "0x1_fn"}) EXPECT_EQ(only_kind(text), Tok::BigInt);
  for (const auto& text : {R"('"\'')"s, "'a\\\r\nb'"s, "'\0'"s, "'\u2028'"s})
    EXPECT_EQ(only_kind(text), Tok::String);
  for (const auto* text : {"größe", "語", "𠮷", "a\u200C", "\\u0069f", "a\\u{62}"})
    EXPECT_EQ(only_kind(text), Tok::Identifier);
  EXPECT_EQ(only_kind("#if"), Tok::PrivateName);
  EXPECT_EQ(only_kind("`$\\${\n`"), Tok::TemplateTail);
  EXPECT_EQ(only_kind("`a${"), Tok::TemplateHead);
}

TEST(Lexer, SaysWhyATokenIsMalformed) {
  const std::pair<std::string, std::string_view> cases[] = {
      {"'a\nb'", "This string is never closed."},
      {"'a\\", "This string is never closed."},
      {"'\\xg'", "This escape is not valid."},
      {"'\\u{110000}'", "This escape is not valid."},
      {"`a\\", "This template is never closed."},
      {"/*/", "This comment is never closed."},
      {"0x", "This number has no digits."},
      {"1__0", "A `_` in a number must be between two digits."},
      {"1.5n", "This number is not valid."},
      {"3in", "This number is not valid."},
      {"a\\u0020", "This escape is not valid in a name."},
      {"😀", "Unexpected character."},
      {"\xFF", "Unexpected character."},
      {"a\0b"s, "Unexpected character."},
  };
  for (const auto& [text, problem] : cases) EXPECT_EQ(Lexed(text).problem, problem) << text;
}

TEST(Lexer, NotesLineEndsAndComments) {
  EXPECT_EQ(Lexed("a\rb\u2028c\u00A0d/*\n*/e/**/f//\u2029g").texts, "a|\nb|\nc|d|\ne|f|\ng|");
  const Lexed lexed("\uFEFF#!a\r\n/*b*/ c <!--d\n-->e\n//f", true);
  std::string found;
  for (const auto [span, style] : lexed.comments)
    found += std::to_string(static_cast<int>(style)) +
             std::string(lexed.source.view().substr(span.start, span.size())) + "|";
  EXPECT_EQ(found, "2#!a|1/*b*/|3<!--d|3-->e|0//f|");
  EXPECT_EQ(Lexed("a<!--b").texts, "a|<|!|--|b|");
}

TEST(Lexer, GivesTheSameTokensAtEveryLengthAroundAVector) {
  for (size_t length = 1; length < 50; ++length) {
    const std::string name(length, 'x');
    const std::string gap(length, ' ');
    const Lexed lexed(name + "\n" + gap + "'" + name + "'/*" + gap + "*/`" + gap + "`/*\n" + name + "*/1//" +
                      name);
    EXPECT_EQ(lexed.texts, name + "|\n'" + name + "'|`" + gap + "`|\n1|");
    EXPECT_EQ(lexed.comments.size(), 3U);
  }
}

// Every byte value in every lane, after a run of bytes that do not stop the scan.
template <class Stops>
void expect_both_paths_agree(char filler) {
  for (int byte = 0; byte < 256; ++byte) {
    for (size_t run = 0; run <= 2 * Bytes16::kSize; ++run) {
      const SourceText text(std::string(run, filler) + static_cast<char>(byte) + filler);
      const char* start = text.view().data();
      ASSERT_EQ(scan::until<Stops>(start) - start, scan::portable<Stops>(start) - start) << byte;
    }
  }
}

TEST(Scan, VectorPathEqualsPortablePath) {
  expect_both_paths_agree<scan::NotInName>('a');
  expect_both_paths_agree<scan::NotBlank>(' ');
  expect_both_paths_agree<scan::EndsLine>('a');
  expect_both_paths_agree<scan::SlashOrEndsLine>('a');
  expect_both_paths_agree<scan::AnyOf<'"', '\\', '\n', '\r'>>('a');
  expect_both_paths_agree<scan::AnyOf<'`', '\\', '$'>>('a');
  expect_both_paths_agree<scan::AnyOf<'<', '{', '>', '}'>>('a');
}

TEST(Scan, FindsTheEndOfACommentAsAPlainSearchDoes) {
  std::mt19937 random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string bytes(random() % 70, ' ');
    for (char& byte : bytes) byte = "*/\0\xE2  "[random() % 6];
    const SourceText text(bytes);
    const char* start = text.view().data();
    const size_t found = bytes.find("*/");
    ASSERT_EQ(static_cast<const void*>(scan::end_of_comment(start, start + bytes.size())),
              found == std::string::npos ? nullptr : start + found + 2);
  }
}

}  // namespace
}  // namespace silt::syntax
