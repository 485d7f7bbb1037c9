#include "silt/check.h"

#include <gtest/gtest.h>

#include <fstream>
#include <string>

namespace silt {
namespace {

constexpr std::string_view kMark = "§";

CheckOptions options_for(const std::string& name) {
  return name == "script" ? CheckOptions{.parse = {.source_type = SourceType::Script}}
                          : CheckOptions::for_path(name);
}

// See errors/README.md.
void check_cases(const std::string& topic) {
  std::ifstream file(SILT_TEST_DIR "/errors/" + topic + ".txt");
  ASSERT_TRUE(file);
  Checker checker;
  CheckOptions options;
  for (std::string expected; std::getline(file, expected);) {
    if (expected.empty() || expected[0] == '#') continue;
    if (expected[0] == '[' && expected.back() == ']') {
      options = options_for(expected.substr(1, expected.size() - 2));
      continue;
    }
    std::string marked = expected;
    for (size_t at = 0; (at = marked.find(kMark, at)) != std::string::npos;) marked.erase(at, kMark.size());
    const SourceText source(marked);
    const std::vector<Diagnostic> errors = checker.check(source, options);
    std::string messages;
    for (size_t i = errors.size(); i-- > 0;) {
      marked.insert(errors[i].span.start, kMark);
      messages.insert(0, errors[i].message + "\n");
    }
    EXPECT_EQ(marked, expected) << messages;
  }
}

TEST(Check, Declarations) { check_cases("declarations"); }
TEST(Check, Expressions) { check_cases("expressions"); }
TEST(Check, RegularExpressions) { check_cases("regexps"); }
TEST(Check, TypeScript) { check_cases("typescript"); }

std::vector<Diagnostic> check(std::string_view text) {
  const SourceText source(text);
  return Checker().check(source, CheckOptions::for_path("a.mjs"));
}

TEST(Check, PointsAtTheFirstDeclaration) {
  const std::vector<Diagnostic> errors = check("let name;\nvar name;");
  ASSERT_EQ(errors.size(), 1U);
  EXPECT_EQ(errors[0].message, "`name` is already declared.");
  EXPECT_EQ(errors[0].span, (Span{14, 18}));
  ASSERT_TRUE(errors[0].related);
  EXPECT_EQ(errors[0].related->span, (Span{4, 8}));
}

TEST(Check, GoesOnAfterASyntaxErrorWithoutBlamingWhatItHid) {
  const std::vector<Diagnostic> errors = check("let a = ;\nexport { a };\nbreak;");
  ASSERT_EQ(errors.size(), 2U);
  EXPECT_EQ(errors[0].span.start, 8U);
  EXPECT_EQ(errors[1].span.start, 24U);
}

// The line of each error.
std::vector<uint32_t> error_lines(std::string_view text) {
  std::vector<uint32_t> lines;
  for (const Diagnostic& error : check(text)) lines.push_back(locate(text, error.span.start).line);
  return lines;
}

TEST(Check, ReportsEachMistakeOnce) {
  using Lines = std::vector<uint32_t>;
  EXPECT_EQ(error_lines("class A {\n  a() { b = ; }\n  c() {}\n  d() { break; }\n}\nlet e;"), (Lines{2, 4}));
  EXPECT_EQ(error_lines("class A {\n  a() {\n    if (b) {\n  }\n  c() {}\n  d() {}\n}\nlet e;"), (Lines{5}));
  EXPECT_EQ(error_lines("function a() {\n  b(\n}\nexport const c = ;\nexport const d = 1;"), (Lines{3, 4}));
  EXPECT_EQ(error_lines("a = {\n  b: 1 c\n};\nif (d +)\n{\n}\nelse {\n}\nbreak;"), (Lines{2, 4, 9}));
  EXPECT_EQ(error_lines("a = `b\nc d\ne f"), (Lines{1}));
}

TEST(Check, TakesLongChainsAndLargeScopes) {
  constexpr int kCount = 100'000;
  std::string sum = "a";
  std::string branches;
  std::string declarations;
  for (int i = 0; i < kCount; ++i) {
    sum += "+a";
    branches += "if(a);else ";
    declarations += "let a" + std::to_string(i) + ";";
  }
  EXPECT_EQ(check(sum + "+/(/").size(), 1U);
  EXPECT_EQ(check(branches + "break").size(), 1U);
  EXPECT_EQ(check(declarations + "var a0").size(), 1U);
  EXPECT_EQ(check("/" + std::string(kCount, '(') + std::string(kCount, ')') + "/").size(), 0U);
}

}  // namespace
}  // namespace silt
