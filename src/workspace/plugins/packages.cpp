#include "workspace/plugins/packages.h"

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

}  // namespace silt::workspace
