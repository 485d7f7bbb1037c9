#pragma once

// A project's files, as every front end sees them: which there are, their options, and their formatted text.

#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/files/discovery.h"
#include "workspace/plan.h"
#include "workspace/settings.h"

namespace silt::workspace {

class Planner;

struct FileInfo {
  bool ignored = false;
  // Empty if the file is ignored or has none.
  std::string parser;
  // For the text that is on disk.
  Route route;
};

template <class Text>
struct FormattedAs {
  Text text;
  std::optional<uint32_t> cursor_offset;
  // Set even if there is a problem.
  Route route;
};
using Formatted = FormattedAs<std::string>;

// Formats one planned file after another, and reuses its memory. Use one for each thread.
class Workbench {
 public:
  struct Effort {
    // Refuse output that does not mean what the input does.
    bool verify = false;
    // How many threads may share a large file. Zero means one for each core.
    unsigned threads = 1;
    // If not, a file that needs the project's Prettier is a problem.
    bool hands_off = true;
    // See FormatOptions::only_compare.
    bool only_compare = false;
  };

  // The text is valid until the next call, and while the source is. `path` is as it was given for the plan.
  Outcome<FormattedAs<std::string_view>> format(const Plan& plan, std::string_view path,
                                                const SourceText& source, Effort effort);

 private:
  Formatter formatter_;
  std::string handed_off_;
};

// It prints nothing and changes nothing about the process, and all methods may be called from several
// threads. It reads each file of settings once, when that is first needed, and starts Node.js only for a
// script configuration or a file that needs the project's Prettier.
//
// A path need not exist. An empty one stands for a text without a name, which needs the `parser` option.
// Only running out of memory throws.
class Workspace {
 public:
  explicit Workspace(WorkspaceSettings settings);
  ~Workspace();

  const WorkspaceSettings& settings() const { return settings_; }

  Outcome<OptionSet> options_for(std::string_view path);
  // Absolute, or empty if no configuration file applies.
  Outcome<std::string> config_path_for(std::string_view path);
  Outcome<bool> is_ignored(std::string_view path);
  Outcome<FileInfo> file_info(std::string_view path);

  // `overrides` win over all other options. An ignored file is formatted too.
  Outcome<Formatted> format(std::string_view path, std::string_view text, const OptionSet& overrides = {},
                            Workbench::Effort effort = {});

  // Says that a file or folder was created, changed or deleted. Later calls do not use what was read from it.
  void invalidate(std::string_view path);

  // For runs over many files: find them, plan each, and format them on a Workbench for each thread.
  // That way allocates nothing for a file.

  std::optional<Problem> find_files(const Selection& selection, const FileListener& listener);
  Outcome<std::shared_ptr<const Plan>> plan(const FoundFile& file);
  Outcome<std::shared_ptr<const Plan>> plan(std::string_view path, const OptionSet& overrides = {});

 private:
  std::shared_ptr<Planner> planner();
  std::string absolute(std::string_view path) const;
  Outcome<std::shared_ptr<const Plan>> plan_absolute(std::string_view file, const OptionSet& overrides);

  const WorkspaceSettings settings_;
  std::mutex mutex_;
  std::shared_ptr<Planner> planner_;
  std::vector<std::unique_ptr<Workbench>> idle_benches_;
};

}  // namespace silt::workspace
