#pragma once

// For tests that try a property on generated texts.

#include <gtest/gtest.h>

#include <random>
#include <string>

#include "format/core/composer.h"

namespace silt::format {

class Generator {
 public:
  using Words = std::initializer_list<std::string_view>;

  uint32_t below(size_t count) { return static_cast<uint32_t>(random_() % count); }
  std::string pick(Words words) { return std::string(words.begin()[below(words.size())]); }

  // One item or more, with one of `gaps` between each two.
  template <class Item>
  std::string run(Item item, Words gaps) {
    std::string text = item();
    while (below(2) == 0) {
      text += pick(gaps);
      text += item();
    }
    return text;
  }

 private:
  std::mt19937 random_{1};
};

// Whether the text parses, and what its language writes as a file is the text of its document.
inline testing::AssertionResult prints_as_its_document(Composer& composer, const std::string& text,
                                                       const Job& job) {
  const SourceText source(text);
  Language& language = *composer.language_for_file(job.options.parser);
  if (const std::optional<Diagnostic> error = language.parse(source, job)) {
    return testing::AssertionFailure() << error->message << "\n" << text;
  }
  const std::string direct(composer.print_file(language, job));
  const std::string_view plain = language.Language::print(composer);
  if (direct == plain) return testing::AssertionSuccess();
  return testing::AssertionFailure() << text << "\nat width " << job.options.print_width << " is written as\n"
                                     << direct << "but its document is\n"
                                     << plain;
}

}  // namespace silt::format
