#include "lsp/edits.h"

#include <gtest/gtest.h>

#include <random>

#include "lsp/document.h"

namespace silt::lsp {
namespace {

std::string random_text(std::mt19937& random) {
  constexpr std::array kPieces = {"a", "b", "é", "😀", " ", "  ", "\n", "\r\n", "\r", ";", "'", "\"", "("};
  std::string text;
  for (size_t count = random() % 16; count > 0; --count) text += kPieces[random() % kPieces.size()];
  return text;
}

// As a client applies them: by positions in the old text.
TEST(Edits, TurnAnyTextIntoAnother) {
  std::mt19937 random(1);
  for (int round = 0; round < 3000; ++round) {
    const Document before(random_text(random), round % 2 == 0 ? Encoding::Utf8 : Encoding::Utf16);
    const std::string after = random_text(random);
    std::string result;
    uint32_t done = 0;
    for (const Edit& edit : edits_between(before.text(), after)) {
      const uint32_t start = before.offset_of(before.position_of(edit.span.start));
      ASSERT_GE(start, done);
      result.append(before.text().substr(done, start - done)).append(edit.text);
      done = before.offset_of(before.position_of(edit.span.end));
    }
    ASSERT_EQ(result.append(before.text().substr(done)), after) << round;
  }
}

TEST(Edits, LeaveWordsAlone) {
  const std::string before = "call('first',second)\n";
  for (const Edit& edit : edits_between(before, "call(\n  \"first\",\n  second,\n);\n")) {
    EXPECT_EQ(before.substr(edit.span.start, edit.span.size()).find_first_not_of("'()\n"), std::string::npos);
  }
}

}  // namespace
}  // namespace silt::lsp
