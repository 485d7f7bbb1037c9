#include <gtest/gtest.h>

#include "base/unicode.h"
#include "silt/source.h"

namespace silt {
namespace {

TEST(Utf8, EveryScalarValueSurvivesARoundTrip) {
  for (char32_t value = 0; value <= 0x10FFFF; value += value < 0x1000 ? 1 : 61) {
    std::string text;
    append_utf8(text, value);
    const bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    ASSERT_EQ(decode_utf8(text, 0).value, is_surrogate ? 0xFFFD : value);
    ASSERT_EQ(find_invalid_utf8(text).has_value(), is_surrogate);
  }
}

TEST(Utf8, FindsTheFirstInvalidByteAtAnyAlignment) {
  for (const char* bad : {"\x80", "\xC0\x80", "\xE0\x80\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\xFF"}) {
    for (size_t lead = 0; lead < 40; ++lead) {
      EXPECT_EQ(find_invalid_utf8(std::string(lead, 'a') + "é" + bad), lead + 2);
      EXPECT_FALSE(is_ascii(std::string(lead, 'a') + bad + std::string(20, 'a')));
    }
  }
}

TEST(Utf8, CountsUtf16Units) {
  EXPECT_EQ(utf16_length("aé€😀"), 5);
  EXPECT_EQ(offset_of_utf16("aé€😀b", 3), 6);
  EXPECT_EQ(offset_of_utf16("aé€😀b", 5), 10);
  EXPECT_EQ(offset_of_utf16("aé", 9), 3);
}

TEST(Identifiers, FollowUnicode) {
  for (const char32_t value : std::u32string_view(U"aZ$_é中℘𐐀")) EXPECT_TRUE(is_identifier_start(value));
  for (const char32_t value : std::u32string_view(U"0·\u0301\u200D")) {
    EXPECT_FALSE(is_identifier_start(value));
    EXPECT_TRUE(is_identifier_part(value));
  }
  for (const char32_t value : std::u32string_view(U"- €😀\u00A0")) EXPECT_FALSE(is_identifier_part(value));
}

TEST(DisplayWidth, EqualsPrettiers) {
  const std::pair<std::string_view, size_t> cases[] = {
      {"", 0},
      {"plain text of more than one vector", 34},
      {"a\tb", 2},
      {"a\x7F", 2},
      {"é\x7F", 1},
      {"e\u0301", 1},
      {"中文", 4},
      {"ｱ", 1},
      {"©", 1},
      {"©\uFE0F", 2},
      {"1\uFE0F\u20E3", 2},
      {"1\uFE0F", 1},
      {"🇺🇸", 2},
      {"👍🏽", 2},
      {"😀🏽", 4},
      {"☝\uFE0F🏽", 4},
      {"👨\u200D👩\u200D👧", 2},
      {"👨\u200D👩", 5},
      {"🏃\u200D♂", 2},
      {"🧑🏻\u200D🤝\u200D🧑🏿", 2},
      {"👨\u200D", 3},
      {"🏴\U000E0067\U000E0062\U000E0065\U000E006E\U000E0067\U000E007F", 2}};
  for (const auto& [text, width] : cases) EXPECT_EQ(display_width(text), width) << text;
}

std::string place(std::string_view text, uint32_t offset) {
  const LineColumn at = locate(text, offset);
  return std::to_string(at.line) + ":" + std::to_string(at.column);
}

TEST(Locate, CountsLinesAndUnitsAsEditorsDo) {
  EXPECT_EQ(place("", 0), "1:1");
  EXPECT_EQ(place("a\r\nb\rc\nd", 7), "4:1");
  EXPECT_EQ(place("a\r\nb", 2), "1:2");
  EXPECT_EQ(place("\uFEFFab", 4), "1:2");
  EXPECT_EQ(place("\uFEFFab", 0), "1:1");
  EXPECT_EQ(place("😀x", 4), "1:3");
  EXPECT_EQ(place("a\n", 99), "2:1");
}

TEST(CodeFrame, ShowsTheLinesAround) {
  const std::string expected = "  2 | b\n  3 |\n> 4 | let xy\n    |     ^^\n  5 | c\n";
  EXPECT_EQ(code_frame("a\nb\n\nlet xy\nc\nd\n", {9, 11}), expected);
  EXPECT_EQ(code_frame("\uFEFFa\r\nb\r\n\r\nlet xy\r\nc", {15, 17}), expected);
}

TEST(CodeFrame, AlignsUnderTabsAndWideCharacters) {
  EXPECT_EQ(code_frame("\t中 文\n", {5, 8}), "> 1 |   中 文\n    |      ^^\n");
  EXPECT_EQ(code_frame("a\n", {2, 2}), "  1 | a\n> 2 |\n    | ^\n");
  EXPECT_EQ(code_frame("\x1B[2J", {1, 2}), "> 1 | \uFFFD[2J\n    |  ^\n");
}

TEST(CodeFrame, CutsLongLinesToAWindow) {
  const std::string text = std::string(5000, 'a') + "X" + std::string(5000, 'b');
  EXPECT_EQ(code_frame(text, {5000, 5001}),
            "> 1 | …" + text.substr(4940, 120) + "…\n    | " + std::string(61, ' ') + "^\n");
}

TEST(CodeFrame, TakesAnySpanOfAnyBytes) {
  const std::string text = "\uFEFF\r\n\xF0\x9F\r😀\n\n\x80\r" + std::string(100, 'a') + "😀😀\r\n";
  for (uint32_t start = 0; start < text.size() + 2; ++start) {
    const std::string frame = code_frame(text, {start, start * 7 % 130});
    EXPECT_NE(frame.find('^'), std::string::npos);
    EXPECT_FALSE(find_invalid_utf8(frame));
  }
}

}  // namespace
}  // namespace silt
