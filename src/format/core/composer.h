#pragma once

// Puts languages together. A host hands a piece of its text to the composer and gets it back formatted, so no
// language includes another's headers.

#include <memory>
#include <optional>
#include <vector>

#include "doc/engine.h"
#include "format/core/language.h"

namespace silt::format {

// What the composer needs of the registry, which is a later layer.
struct Catalog {
  // Null if silt does not format the language.
  std::unique_ptr<Language> (*make_language)(Parser parser);
  // By the name, alias or extension that a code fence or a `lang` attribute gives.
  std::optional<Parser> (*parser_for_tag)(std::string_view tag);
};

// A text that stands inside one of another language.
struct Guest {
  Parser parser;
  std::string_view text;
  Setting setting;
  // A name whose extension selects the dialect, such as "a.tsx". By default, the host's.
  std::optional<std::string_view> path;
  // By default, the host's.
  const FormatOptions* options = nullptr;
};

class Composer {
 public:
  // Guests within guests past this depth stay as they are written.
  static constexpr uint32_t kMostDepth = 32;

  // It works under `job` until it is given a file to print.
  explicit Composer(const Catalog& catalog, const Job* job = nullptr);
  ~Composer();
  // One with memory of its own, for printing other parts of the same file.
  Composer for_other_thread() const;

  // Where all documents of a file and its guests are built.
  doc::Builder& builder() { return builder_; }
  // The job of the innermost language that is at work.
  const Job& job() const { return *job_; }
  std::optional<Parser> parser_for_tag(std::string_view tag) const { return catalog_.parser_for_tag(tag); }

  // These two give nothing if the guest is to stay as it is written: it does not parse, formatting would lose
  // a comment, or embedded formatting is off.

  // The guest's document, without a final line break.
  std::optional<doc::Doc> embed(const Guest& guest);
  // The guest laid out as a file of its own, which is faster where its lines need only a margin. The text is
  // valid until the next call.
  std::optional<std::string_view> format_alone(const Guest& guest, uint32_t indentation = 0);
  // For `--verify`: whether both texts parse, and `after` means what the guest does.
  bool is_equivalent(const Guest& guest, std::string_view after);

  // The text of a document under the job's options, valid until the next call.
  std::string_view lay_out(doc::Doc document, doc::Expander* expander = nullptr);
  doc::Engine& engine() { return engine_; }

  // Frees the documents of the last file, and has `language` print the one that it has parsed.
  std::string_view print_file(Language& language, const Job& job);
  std::optional<Diagnostic> find_difference(Language& before, Language& after, const Job& job);
  // The instance that holds a file, and another for its formatted text. Null if there is no such language.
  Language* language_for_file(Parser parser);
  Language* language_for_output(Parser parser);

 private:
  struct Level;
  class Visit;

  Level& level(uint32_t depth);
  bool may_embed() const;

  Catalog catalog_;
  doc::Builder builder_;
  doc::Engine engine_;
  const Job* job_ = nullptr;
  const Job* file_job_ = nullptr;
  uint32_t depth_ = 0;
  uint32_t outer_depth_ = 0;  // of the composers that this one works for
  std::vector<std::unique_ptr<Level>> levels_;
  std::unique_ptr<Composer> inner_;  // for `format_alone`
};

}  // namespace silt::format
