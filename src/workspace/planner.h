#pragma once

#include <atomic>
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "workspace/config/config_resolver.h"
#include "workspace/files/ignore_rules.h"
#include "workspace/plan.h"
#include "workspace/settings.h"

namespace silt::workspace {

// All that a workspace has read since it last forgot: configurations, ignore rules and plugins, and the plans
// made from them. Paths are absolute and normal. Thread-safe. Methods throw Failure.
class Planner {
 public:
  explicit Planner(const WorkspaceSettings& settings);

  // An empty path stands for a text without a name.
  OptionSet options_for(std::string_view file, const OptionSet& overrides, Warnings& warnings);
  // Null if the file has no parser. It may be opened for its `#!` line, so `file` must end at a zero byte.
  std::shared_ptr<const Plan> plan(std::string_view file, const OptionSet& overrides, Warnings& warnings);
  // Empty if there is none.
  std::string config_path_for(std::string_view file, Warnings& warnings);
  const IgnoreRules& ignore_rules();

  void note_listing(std::string_view folder, const platform::FolderListing& listing);
  // Whether a change to a file or folder may make any of this stale.
  bool depends_on(std::string_view path);

 private:
  struct Inference {
    std::string parser;
    bool is_by_plugin = false;
  };

  std::shared_ptr<const PluginSet> plugins_for(const OptionSet& options, std::string_view file,
                                               Warnings& warnings);
  void drop_deprecated(OptionSet& configured, Warnings& warnings);
  Inference infer_parser(const PluginSet& plugins, std::string_view file, Warnings& warnings);
  std::shared_ptr<const Plan> make_plan(OptionSet options, std::shared_ptr<const PluginSet> plugins,
                                        Inference inference) const;

  struct KnownPlan {
    std::shared_ptr<const Plan> plan;
    bool is_by_plugin;
  };

  const WorkspaceSettings& settings_;
  std::shared_ptr<NodeHost> node_;
  std::mutex mutex_;
  ConfigResolver resolver_;
  std::optional<IgnoreRules> ignore_rules_;
  std::vector<std::shared_ptr<const PluginSet>> plugin_sets_;
  std::deque<KnownPlan> recent_plans_;
  std::atomic<bool> has_warned_of_deprecated_ = false;
};

}  // namespace silt::workspace
