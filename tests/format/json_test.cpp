#include <gtest/gtest.h>

#include <random>

#include "format/json/plain_writer.h"
#include "silt/format.h"

namespace silt {
namespace {

// Strict JSON with random white space.
class JsonGenerator {
 public:
  explicit JsonGenerator(unsigned seed) : random_(seed) {}

  uint32_t below(size_t limit) { return static_cast<uint32_t>(random_() % limit); }

  std::string value(int depth) { return value_of(depth > 0 ? any_shape() : Shape::Scalar, depth); }

 private:
  enum class Shape : uint8_t { Number, Scalar, Array, Object };

  Shape any_shape() { return static_cast<Shape>(below(4)); }
  std::string pick(std::initializer_list<std::string_view> choices) {
    return std::string(choices.begin()[below(choices.size())]);
  }
  std::string gap() { return below(12) == 0 ? pick({" ", "\n", "\n\n", " \n\t\n"}) : ""; }

  std::string value_of(Shape shape, int depth) {
    if (shape == Shape::Number) return pick({"0", "-12", "3.50", "1E+05", "123456"});
    if (shape == Shape::Scalar || depth == 0)
      return pick({"true", "null", "\"\"", "\"some words\"", "\"日本\"", R"("\"\u00e9")"});
    const bool is_object = shape == Shape::Object;
    // Arrays whose elements are all alike have layouts of their own.
    const std::optional<Shape> common = below(2) == 0 ? std::optional(any_shape()) : std::nullopt;
    std::string text = is_object ? "{" : "[";
    for (uint32_t left = below(common == Shape::Number ? 12 : 4); left > 0; --left) {
      text += gap();
      if (is_object) text += "\"key\":" + gap();
      text += common ? value_of(*common, depth - 1) : value(depth - 1);
      text += gap();
      if (left > 1) text += ",";
    }
    return text + (is_object ? "}" : "]");
  }

  std::mt19937 random_;
};

TEST(Json, ThePlainWriterAgreesWithThePrinter) {
  using Parser = FormatOptions::Parser;
  Formatter formatter;
  FlatArray<char> plain;
  for (unsigned seed = 0; seed < 2000; ++seed) {
    JsonGenerator generator(seed);
    const SourceText source(generator.value(3));
    FormatOptions options = {
        .parser = std::array{Parser::Json, Parser::Jsonc, Parser::JsonStringify}[seed % 3],
        .print_width = 5 + generator.below(60),
        .tab_width = generator.below(5),
        .use_tabs = generator.below(2) == 0,
        .bracket_spacing = generator.below(2) == 0};
    options.trailing_comma = static_cast<FormatOptions::TrailingComma>(generator.below(3));
    options.object_wrap = static_cast<FormatOptions::ObjectWrap>(generator.below(2));
    ASSERT_TRUE(json::write_plain(source, options, plain)) << source.view();
    // Following a cursor takes the tree and the printer.
    options.cursor_offset = 0;
    ASSERT_EQ(std::string_view(plain.data(), plain.size()), formatter.format(source, options, "a.json").text)
        << "seed " << seed << ": " << source.view();
  }
}

TEST(Json, ThePlainWriterLeavesAllElseToTheParser) {
  FlatArray<char> plain;
  for (const std::string_view text :
       {"[1,]", "[1,,2]", "[1 2]", "[01]", "[-]", "[1.]", "[--1]", "[1,e]", "{a:1}", "{\"a\"}", "[1}", "[",
        "\"\\x41\"", "\"\\u12\"", "\"a\nb\"", "\"a\\", "1 1", "truer", "[1]//"}) {
    for (const uint32_t width : {1U, 80U}) {
      const FormatOptions options = {.parser = FormatOptions::Parser::Json, .print_width = width};
      EXPECT_FALSE(json::write_plain(SourceText(text), options, plain)) << text;
    }
  }
}

// Long lists that must break are built a line at a time.
TEST(Json, LongListsWithCommentsAreLaidOutLikeShortOnes) {
  constexpr int kItems = 300;
  std::string rows;
  std::string properties;
  std::string expected_rows;
  std::string expected_properties;
  for (int i = 0; i < kItems; ++i) {
    rows += "[1,2], // row\n\n";
    expected_rows += "    [1, 2], // row\n\n";
    properties += "/* key */ \"a\":1,\n\n";
    expected_properties += "  /* key */ \"a\": 1,\n\n";
  }
  const SourceText source("{\n" + properties + "\"b\":[" + rows + "[3,4]]}");
  EXPECT_EQ(Formatter().format(source, {.parser = FormatOptions::Parser::Jsonc}, "a.jsonc").text,
            "{\n" + expected_properties + "  \"b\": [\n" + expected_rows + "    [3, 4],\n  ],\n}\n");
}

}  // namespace
}  // namespace silt
