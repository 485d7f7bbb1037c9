#include "workspace/plugins/tsconfig.h"

#include "platform/path.h"
#include "workspace/files/read_text.h"
#include "workspace/plugins/packages.h"
#include "workspace/problem.h"
#include "workspace/text.h"
#include "workspace/value.h"

namespace silt::workspace {
namespace {

constexpr int kLongestChain = 32;

// The file that `extends` names, or nothing.
std::optional<std::string> find_base(std::string_view name, std::string_view folder) {
  std::string path = platform::resolve(folder, name);
  if (!name.starts_with('.') && !platform::is_absolute(name)) {
    const std::string_view package =
        name.substr(0, name.find('/', name.starts_with('@') ? name.find('/') + 1 : 0));
    const std::optional<Package> installed = find_package(package, folder);
    if (!installed) return std::nullopt;
    path = concat(installed->folder, name.substr(package.size()));
  }
  for (const std::string_view ending : {"", ".json", "/tsconfig.json"}) {
    if (platform::has_type(concat(path, ending), platform::FileType::File)) return concat(path, ending);
  }
  return std::nullopt;
}

void add_compiler_options(const std::string& path, Value& options, int depth) {
  SourceText source;
  if (depth > kLongestChain || read_file(path.c_str(), source)) return;
  const Value config = read_json(path, source, true);
  const Value& bases = config["extends"];
  for (const Value& base :
       bases.kind == Value::Kind::String ? std::span(&bases, 1) : std::span(bases.items)) {
    if (const auto found = find_base(base.text, platform::parent_folder(path)))
      add_compiler_options(*found, options, depth + 1);
  }
  for (const Value& option : config["compilerOptions"].items) options.set(option.key, option);
}

}  // namespace

std::vector<std::string> jsx_names_for(std::string_view folder) {
  const std::optional<std::string> path = find_upwards(folder, {"tsconfig.json"});
  Value options = Value::of_object();
  if (path) add_compiler_options(*path, options, 0);
  const std::string mode = ascii_lower(options["jsx"].text);
  if (mode != "react" && mode != "react-native") return {};
  const auto root_of = [&](std::string_view key) {
    return options[key].text.substr(0, options[key].text.find('.'));
  };
  std::string factory = root_of("jsxFactory");
  if (factory.empty()) factory = root_of("reactNamespace");
  return {factory.empty() ? "React" : factory, root_of("jsxFragmentFactory")};
}

}  // namespace silt::workspace
