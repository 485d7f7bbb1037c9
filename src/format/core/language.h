#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/core/cursor.h"
#include "format/core/job.h"
#include "format/core/pragma.h"
#include "silt/doc.h"

namespace silt::format {

class Composer;

// Thrown by a language that will not format its text, such as one that is past a limit. A file is then an
// error, and a guest stays as it is written.
struct Refusal {
  Diagnostic reason;
};

// One of the languages that silt formats. An instance holds one parsed text at a time, and reuses its memory
// for the next. Texts are valid UTF-8 with "\n" line ends and no byte order mark, and are never blank as
// files.
class Language {
 public:
  virtual ~Language() = default;

  // Replaces the present text, and gives its first syntax error. Both arguments live until the next call.
  virtual std::optional<Diagnostic> parse(const SourceText& source, const Job& job) = 0;
  // Parses, and if a plugin then sorts the text's classes, parses the sorted text in its place.
  std::optional<Diagnostic> load(const SourceText& source, const Job& job);
  // The parsed text's lists of classes, in order.
  virtual std::vector<Span> class_lists(Plugins& /*plugins*/) const { return {}; }

  // The parsed text as a guest: a document in the composer's builder, without a final line break, drafts or
  // deferred parts.
  virtual doc::Doc build(Composer& composer) = 0;
  // The parsed text as a file, valid until the next use of the language or the composer. By default it is
  // `build`'s document and a line break; a language may get the same text faster.
  virtual std::string_view print(Composer& composer);
  // A comment of the parsed text that `build` or `print` left out.
  virtual std::optional<Span> lost_comment() = 0;

  // For `--verify`: the first change in meaning from this text to the one that `after`, an instance of the
  // same class, has parsed. The span is in this text.
  virtual std::optional<Diagnostic> find_difference(Language& after, Composer& composer) = 0;

  // These need no parsed text. The pragma is put in before the text is formatted.
  virtual bool has_pragma(std::string_view text, Pragma pragma) const = 0;
  virtual std::string insert_pragma(std::string_view text) const = 0;
  virtual bool takes_pragmas(Parser /*parser*/) const { return true; }

  // What formatting `selection` takes in, which is then parsed and printed as a file. By default, nothing.
  virtual Span widen_range(Span /*selection*/) { return {}; }
  // Has the next `print` mark the region around the cursor. By default, the whole texts are compared.
  virtual CursorRegion mark_cursor(uint32_t /*offset*/) { return {}; }

 private:
  SourceText sorted_;
};

}  // namespace silt::format
