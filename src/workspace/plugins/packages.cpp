#include "workspace/plugins/packages.h"

#include <algorithm>

#include "platform/path.h"
#include "workspace/files/read_text.h"
#include "workspace/problem.h"
#include "workspace/text.h"
#include "workspace/value.h"

namespace silt::workspace {

std::optional<Package> find_package(std::string_view name, std::string_view folder) {
  SourceText manifest;
  for (;; folder = platform::parent_folder(folder)) {
    Package package = {platform::resolve(folder, concat("node_modules/", name))};
    const std::string path = package.folder + "/package.json";
    if (!read_file(path.c_str(), manifest)) {
      try {
        package.version = read_json(path, manifest)["version"].text;
      } catch (const Failure&) {
        // Node.js says what is wrong with it, if it is ever loaded.
      }
      return package;
    }
    if (platform::is_root(folder)) return std::nullopt;
  }
}

bool has_release(std::string_view releases, std::string_view version) {
  const bool is_prerelease = version.find('-') != std::string_view::npos;
  return !is_prerelease && std::ranges::any_of(split(releases, ' '), [&](std::string_view release) {
    return version == release || version.starts_with(concat(release, '.'));
  });
}

std::optional<std::string> find_upwards(std::string_view folder,
                                        std::initializer_list<std::string_view> names) {
  for (;; folder = platform::parent_folder(folder)) {
    for (const std::string_view name : names) {
      std::string path = platform::resolve(folder, name);
      if (platform::has_type(path, platform::FileType::File)) return path;
    }
    if (platform::is_root(folder)) return std::nullopt;
  }
}

}  // namespace silt::workspace
