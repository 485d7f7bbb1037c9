#pragma once

#include "format/core/composer.h"
#include "format/js/printer.h"

namespace silt::js {

// What scripts and JSON share: a text becomes a Tree, which the JavaScript printer lays out.
class TreeLanguage : public format::Language {
 public:
  doc::Doc build(format::Composer& composer) override;
  std::string_view print(format::Composer& composer) override;
  std::optional<Span> lost_comment() override {
    return is_cut_short_ ? std::nullopt : printer_.unprinted_comment();
  }
  std::optional<Diagnostic> find_difference(format::Language& after, format::Composer& composer) override;
  bool has_pragma(std::string_view text, format::Pragma pragma) const override;
  std::string insert_pragma(std::string_view text) const override;
  Span widen_range(Span selection) override;
  format::CursorRegion mark_cursor(uint32_t offset) override;

  // Makes `tree` the parsed text. It and `job` must live as long as they are used.
  void hold(const Tree& tree, const format::Job& job, KnownParents parents = {});
  // See Context::hoist_comments.
  void hoist_comments(bool hoists) { printer_.context.hoist_comments(hoists); }

 protected:
  // Lets plugins edit the text that has just been parsed into `parsed`, and then parses their text in its
  // place.
  void take_edits(Tree& parsed);
  const Tree& tree() const { return *tree_; }
  const format::Job& job() const { return *job_; }

 private:
  std::string_view lay_out(format::Composer& composer, Doc document, doc::Expander& expander);

  const Tree* tree_ = nullptr;
  const format::Job* job_ = nullptr;
  KnownParents parents_;
  bool has_cursor_ = false;
  bool is_cut_short_ = false;
  Printer printer_;

  bool is_taking_edits_ = false;
  bool is_edited_ = false;
  SourceText edited_;
  Tree unedited_;
};

}  // namespace silt::js
