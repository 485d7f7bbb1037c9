#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/plugins/known_plugins.h"
#include "workspace/plugins/tailwind_order.h"

namespace silt::workspace {

// What one plugin adds to Prettier or replaces in it.
struct Plugin {
  struct Language {
    std::string parser;
    std::vector<std::string> tags;
    std::vector<std::string> extensions;
    std::vector<std::string> file_names;
    std::vector<std::string> interpreters;
    // It has a function that recognises its files.
    bool decides = false;
  };

  std::string name;
  std::string version;  // of a known plugin that is installed
  // Null if it had to be loaded to learn what it does.
  const KnownPlugin* known = nullptr;
  // Those that it defines, and those of Prettier's whose printer it replaces.
  std::vector<std::string> parsers;
  std::vector<std::string> options;
  std::vector<Language> languages;

  bool is_native() const { return known != nullptr && known->do_natively != nullptr; }
  bool has_parser(std::string_view parser) const;
  // Whether a code fence or a `lang` attribute with this word means one of its languages.
  bool has_tag(std::string_view tag) const;
};

// The plugins of one configuration. Threads may share it.
class PluginSet {
 public:
  // Packages are looked for from the workspace's folder, as Prettier does, and then from the configuration's.
  PluginSet(std::span<const Value> references, std::string_view config_folder,
            std::span<const KnownPlugin> known, NodeHost& node, Warnings& warnings);

  bool is_for(std::span<const Value> references, std::string_view config_folder) const;

  std::span<const Plugin> all() const { return plugins_; }
  const std::string& config_folder() const { return config_folder_; }
  // Why one of them could not be loaded. Nothing is then known about what it does.
  const std::optional<std::string>& fault() const { return fault_; }
  // Stands for all that they are known to do.
  Digest digest() const { return digest_; }
  // The start of a request for a task of project.cjs.
  Value to_request() const;
  // The same one for all files with the same Tailwind.
  std::shared_ptr<TailwindOrder> tailwind_order(const Value& setup,
                                                const std::shared_ptr<NodeHost>& node) const;

  // These two give null if no plugin has the file among its languages.
  const Plugin::Language* language_for_name(std::string_view file_name) const;
  const Plugin::Language* language_for_hashbang(std::string_view text) const;
  // Whether only running a plugin tells which files are its own.
  bool has_deciding_language() const;

 private:
  template <class Test>
  const Plugin::Language* last_language(Test test) const;
  std::optional<Plugin> look_up(const Value& reference, std::span<const KnownPlugin> known) const;
  Plugin describe(const Value& reference, NodeHost& node, Warnings& warnings);

  std::vector<Value> references_;
  std::string folder_;
  std::string config_folder_;
  std::vector<Plugin> plugins_;
  std::optional<std::string> fault_;
  Digest digest_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::shared_ptr<TailwindOrder>> tailwind_orders_;
};

// What to tell a user whose project lacks a package that a file needs.
std::string advice_to_install(std::string_view package);

}  // namespace silt::workspace
