#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "silt/check.h"
#include "workspace/workspace.h"

namespace silt::lsp {

// What the client says of an open document.
struct Identity {
  // Absolute, or empty for one that has not been saved.
  std::string path;
  std::string language_id;
};

// What is needed to find a document's errors. It is settled when the document is opened or formatted.
struct Dialect {
  // Nothing for a document that is ignored, or that only a plugin can read.
  std::optional<FormatOptions::Parser> parser;
  std::string path;
};

// The absolute path of a `file:` URI, or an empty one for any other.
std::string path_of_uri(std::string_view uri);

// The folders that the editor has open. Settings are read from disk for each request, so none is ever stale.
class Projects {
 public:
  struct Formatting {
    // Nothing for a document that is ignored or of no known language. Valid until the next call.
    std::optional<std::string_view> text;
    std::optional<workspace::Problem> problem;
    workspace::Warnings warnings;
  };

  void add_folder(std::string folder) { folders_.insert(std::move(folder)); }
  void remove_folder(const std::string& folder);
  // Ends the workers that have loaded Prettier and its plugins, which may have changed.
  void forget_workers() { with_workers_.clear(); }

  Dialect dialect_of(const Identity& identity);
  // `range` counts UTF-16 units.
  Formatting format(const Identity& identity, std::string_view text, std::optional<Span> range);
  std::vector<Diagnostic> find_errors(const Dialect& dialect, std::string_view text);

 private:
  struct Planned;

  std::string folder_of(const std::string& path) const;
  Planned plan(const Identity& identity, workspace::OptionSet overrides) const;

  std::set<std::string> folders_;
  // By folder, the last plan whose file went to Prettier. Using it again keeps its workers.
  std::map<std::string, std::shared_ptr<const workspace::Plan>> with_workers_;
  SourceText source_;
  workspace::Workbench bench_;
  Formatter formatter_;
  Checker checker_;
};

}  // namespace silt::lsp
