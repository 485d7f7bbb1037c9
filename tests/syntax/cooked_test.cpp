#include "syntax/cooked.h"

#include <gtest/gtest.h>

#include <cmath>

namespace silt {
namespace {

using namespace std::string_literals;

TEST(Cooked, Strings) {
  EXPECT_EQ(cooked_string(R"('a\n\t\b\v\f\r\'\q\\')"), "a\n\t\b\v\f\r'q\\");
  EXPECT_EQ(cooked_string(R"("\x41\u00e9\u{1F600}\ud83d\ude00")"), "Aé😀😀");
  EXPECT_EQ(cooked_string(R"("\ud83d.")"), "\xED\xA0\xBD.");
  EXPECT_EQ(cooked_string(R"("\0\101\400\8")"), "\0A 08"s);
  EXPECT_EQ(cooked_string("'a\\\r\nb\\\u2028c'"), "abc");
  EXPECT_EQ(cooked_identifier(R"(\u0061b\u{63})"), "abc");
}

TEST(Cooked, Templates) {
  EXPECT_EQ(cooked_template("a\r\nb\rc\\`\\0"), "a\nb\nc`\0"s);
  for (const char* raw : {"\\1", "\\00", "\\08", "\\9", "\\xg", "\\u12", "\\u{}", "\\u{110000}", "\\u{1"}) {
    EXPECT_EQ(cooked_template(raw), std::nullopt) << raw;
  }
}

TEST(Cooked, JsxText) { EXPECT_EQ(cooked_jsx_text("&lt;&#65;&#x42;&euro;&nope;& \\n"), "<AB€&nope;& \\n"); }

TEST(Cooked, Numbers) {
  const std::pair<const char*, double> cases[] = {{"0", 0},
                                                  {"1_000.5e-1", 100.05},
                                                  {".5", 0.5},
                                                  {"5.", 5},
                                                  {"0XfF", 255},
                                                  {"0o17", 15},
                                                  {"0b101", 5},
                                                  {"017", 15},
                                                  {"089", 89},
                                                  {"1e999", HUGE_VAL},
                                                  {"1e-999", 0},
                                                  {"5e-324", 5e-324},
                                                  {"0x20000000000001", 0x1p53},
                                                  {"0x2000000000000100000001", 0x1.0000000000001p85}};
  for (const auto& [raw, value] : cases) EXPECT_EQ(cooked_number(raw), value) << raw;
  EXPECT_EQ(cooked_bigint("0n"), "0");
  EXPECT_EQ(cooked_bigint("1_0n"), "10");
  EXPECT_EQ(cooked_bigint("0x1_0000_0000_0000_0000n"), "18446744073709551616");
}

}  // namespace
}  // namespace silt
