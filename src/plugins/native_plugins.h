#pragma once

#include <memory>
#include <variant>

#include "format/core/plugins.h"
#include "plugins/imports/ianvs.h"
#include "plugins/imports/organize.h"
#include "plugins/imports/trivago.h"
#include "plugins/tailwind/class_lists.h"

namespace silt::plugins {

// The jobs that a configuration's plugins add up to. Threads may share it. Its methods throw Unsupported.
class NativePlugins final : public format::Plugins {
 public:
  struct Tailwind {
    TailwindOptions options;
    std::shared_ptr<ClassOrder> order;
    // A plugin that is listed after Tailwind's takes scripts away from it.
    bool sorts_scripts = true;
  };

  std::optional<std::string> edit(const Tree& tree, const format::Job& job) override;
  void check_edit(const Tree& before, const Tree* after) override;
  bool holds_classes(std::string_view attribute, format::Parser parser) override;
  std::optional<std::string> sort_classes(std::string_view text, std::span<const Span> spans) override;

  std::variant<std::monostate, IanvsSorter, TrivagoSorter, OrganizeOptions> imports;
  std::optional<Tailwind> tailwind;
  // If package.json is sorted, the fields that come first.
  std::optional<std::vector<std::string>> package_order;
};

}  // namespace silt::plugins
