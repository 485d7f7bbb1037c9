#pragma once

// From a file as it is saved to its formatted text, in any language: encoding, line ends, pragmas, ranges,
// the cursor and verifying.

#include <string>

#include "format/core/composer.h"

namespace silt::format {

// Results are valid until the next call. In `print`, `verify` and the private methods, texts are in normal
// form and offsets count their bytes.
class Pipeline {
 public:
  explicit Pipeline(const Catalog& catalog) : composer_(catalog) {}

  FormatResult format(const SourceText& source, const FormatOptions& options, std::string_view path);

  // The last steps of `format`, for a language that got its tree in another way.
  Composer& composer() { return composer_; }
  FormatResult print(Language& language, const Job& job);
  // Passes the result on, unless the job asks for verifying and it is not equivalent to what `before` holds.
  FormatResult verify(Language& before, FormatResult result, const Job& job);
  // Gives a result the line ends and byte order mark that go with `original`, and counts in its terms.
  FormatResult finish(FormatResult result, std::string_view original, const FormatOptions& options);

 private:
  struct Task {
    Language& language;
    Job job;
    std::optional<uint32_t> cursor;
  };

  FormatResult format_range(const SourceText& source, Span selection, const Task& task);
  FormatResult format_file(const SourceText& source, const Task& task);
  FormatResult format_text(const SourceText& source, const Task& task);

  Composer composer_;
  SourceText normal_;
  SourceText part_;    // a range, or the text with a pragma put in
  SourceText output_;  // for verifying
  std::string spliced_;
  std::string finished_;
};

}  // namespace silt::format
