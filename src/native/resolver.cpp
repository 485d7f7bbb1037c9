#include "native/resolver.h"

#include <algorithm>

#include "native/literals.h"
#include "silt/parse.h"

namespace silt::native {
namespace {

namespace fs = std::filesystem;

std::string text_of(Node node) {
  return node && node.is<ast::StringLiteral>() ? to_utf8(string_value(node.source())) : "";
}

std::vector<std::pair<std::string, Node>> entries_of(Node node) {
  std::vector<std::pair<std::string, Node>> entries;
  if (!node || !node.is<ast::ObjectExpression>()) return entries;
  for (const Node item : node.as<ast::ObjectExpression>().properties())
    if (const auto property = item.try_as<ast::Property>())
      entries.emplace_back(text_of(property.key()), property.value());
  return entries;
}

Node member_of(Node object, std::string_view name) {
  for (const auto& [key, value] : entries_of(object))
    if (key == name) return value;
  return {};
}

// The items of an array, or else the value alone.
std::vector<Node> items_of(Node node) {
  if (!node) return {};
  if (!node.is<ast::ArrayExpression>()) return {node};
  std::vector<Node> items;
  for (const Node item : node.as<ast::Array>().elements()) items.push_back(item);
  return items;
}

// The folder and those above it, relative if it is.
std::vector<fs::path> folders_from(fs::path folder) {
  std::vector<fs::path> folders;
  for (fs::path whole = fs::absolute(folder / ".").lexically_normal().parent_path();;
       whole = whole.parent_path()) {
    folders.push_back(folder);
    if (whole == whole.parent_path()) return folders;
    folder = (folder / "..").lexically_normal();
  }
}

// The value of the key that fits best in a map whose keys may have one `*`, and what that stands for.
std::pair<Node, std::string> match_pattern(Node map, const std::string& wanted) {
  std::pair<Node, std::string> best;
  size_t longest = 0;
  for (const auto& [key, value] : entries_of(map)) {
    if (key == wanted) return {value, ""};
    const size_t star = key.find('*');
    if (star == key.npos || star < longest || wanted.size() + 1 < key.size() ||
        !wanted.starts_with(key.substr(0, star)) || !wanted.ends_with(key.substr(star + 1)))
      continue;
    longest = star;
    best = {value, wanted.substr(star, wanted.size() + 1 - key.size())};
  }
  return best;
}

std::string substituted(std::string pattern, const std::string& text) {
  for (size_t at = pattern.find('*'); at != pattern.npos; at = pattern.find('*', at + text.size()))
    pattern.replace(at, 1, text);
  return pattern;
}

// "./a.js" in `{ "import": "./a.js", "default": "./b.js" }`. Empty if no condition holds.
std::string chosen_target(Node target, bool is_required) {
  for (const Node choice : items_of(target)) {
    if (choice.is<ast::StringLiteral>()) return text_of(choice);
    for (const auto& [condition, value] : entries_of(choice)) {
      if (condition != "node" && condition != "default" && condition != (is_required ? "require" : "import"))
        continue;
      if (std::string found = chosen_target(value, is_required); !found.empty()) return found;
    }
  }
  return "";
}

}  // namespace

Resolver::Resolver(const ReadFile& read_file, const std::string& entry) : read_file_(read_file) {
  for (const Path& folder : folders_from(Path(entry).parent_path())) {
    has_config_ = static_cast<bool>(json(folder / "tsconfig.json"));
    if (has_config_) {
      read_config(folder / "tsconfig.json", 0);
      return;
    }
  }
}

const std::optional<std::string>& Resolver::read(const std::string& path) {
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  const auto [entry, added] = texts_.try_emplace(path);
  std::optional<std::string>& text = entry->second;
  if (added) text = read_file_(path);
  if (added && text && text->starts_with(kByteOrderMark)) text->erase(0, kByteOrderMark.size());
  return text;
}

// These files may have comments and trailing commas, so they are read as expressions. None if it is missing.
Node Resolver::json(const Path& path) {
  const std::string name = path.lexically_normal().generic_string();
  const std::optional<std::string>& text = read(name);
  if (!text) return {};
  const auto [entry, added] = trees_.try_emplace(name);
  if (added) {
    ParseResult parsed = parse("[" + *text + "\n]");
    if (!parsed.errors.empty()) {
      const LineColumn at = locate(parsed.tree.source(), parsed.errors.front().span.start);
      throw SettingsError(name + ":" + std::to_string(at.line) + ": " + parsed.errors.front().message);
    }
    entry->second = std::move(parsed.tree);
  }
  const Node list =
      entry->second.root().as<ast::Program>().body().front().as<ast::ExpressionStatement>().expression();
  const std::vector<Node> values = items_of(list);
  return values.empty() ? list : values.front();
}

void Resolver::read_config(const Path& path, unsigned depth) {
  constexpr unsigned kMostExtensions = 32;
  if (depth > kMostExtensions) throw SettingsError(path.generic_string() + " extends itself");
  const Node config = json(path);
  for (const Node base : items_of(member_of(config, "extends"))) {
    const std::string name = text_of(base);
    std::vector<Path> candidates;
    for (const Path& folder : folders_from(path.parent_path())) {
      const Path start = name.starts_with('.') ? path.parent_path() / name : folder / "node_modules" / name;
      candidates.insert(candidates.end(), {start, Path(start) += ".json", start / "tsconfig.json"});
    }
    const auto found =
        std::ranges::find_if(candidates, [&](const Path& one) { return static_cast<bool>(json(one)); });
    if (found == candidates.end())
      throw SettingsError("cannot find \"" + name + "\", which " + path.generic_string() + " extends");
    read_config(found->lexically_normal(), depth + 1);
  }
  for (const auto& [name, value] : entries_of(member_of(config, "compilerOptions")))
    options_[name] = {value, path.parent_path()};
}

ProjectSettings Resolver::settings() const {
  if (!has_config_) return {};
  const auto flag = [&](const std::string& name, bool otherwise) {
    return options_.contains(name) ? options_.at(name).value.source() == "true" : otherwise;
  };
  std::string target = options_.contains("target") ? text_of(options_.at("target").value) : "esnext";
  for (char& letter : target) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const bool has_fields = target == "esnext" || (target.starts_with("es20") && target >= "es2022");
  return {.has_strict_nulls = flag("strictNullChecks", flag("strict", false)),
          .defines_fields = flag("useDefineForClassFields", has_fields),
          .has_legacy_decorators = flag("experimentalDecorators", false)};
}

Resolver::Found Resolver::find_file(const Path& path) {
  const std::string name = path.lexically_normal().generic_string();
  const bool is_installed = name.find("node_modules/") != name.npos;
  std::vector<std::string> candidates;
  if (!is_installed && name.ends_with("js")) candidates.push_back(name.substr(0, name.size() - 2) + "ts");
  if (name.ends_with("js") || name.ends_with("ts") || name.ends_with(".json")) candidates.push_back(name);
  if (!is_installed) candidates.push_back(name + ".ts");
  candidates.insert(candidates.end(), {name + ".js", name + ".json"});
  for (std::string& candidate : candidates)
    if (read(candidate)) return std::move(candidate);
  return std::nullopt;
}

Resolver::Found Resolver::find_file_or_folder(const Path& path) {
  if (Found file = find_file(path)) return file;
  if (const std::string main = text_of(member_of(json(path / "package.json"), "main")); !main.empty()) {
    if (Found file = find_file(path / main)) return file;
    if (Found file = find_file(path / main / "index")) return file;
  }
  return find_file(path / "index");
}

Resolver::Found Resolver::find_by_config(const std::string& specifier) {
  std::optional<Path> base;
  if (const auto url = options_.find("baseUrl"); url != options_.end())
    base = url->second.folder / text_of(url->second.value);
  if (const auto paths = options_.find("paths"); paths != options_.end()) {
    const auto [targets, star] = match_pattern(paths->second.value, specifier);
    for (const Node target : items_of(targets))
      if (Found file =
              find_file_or_folder(base.value_or(paths->second.folder) / substituted(text_of(target), star)))
        return file;
  }
  return base ? find_file_or_folder(*base / specifier) : std::nullopt;
}

// `map` is the `exports` or `imports` of the package in `folder`.
Resolver::Found Resolver::find_in_map(Node map, const std::string& key, const Path& folder,
                                      bool is_required) {
  auto [target, star] = match_pattern(map, key);
  if (!target && key == ".") target = map;
  const std::string chosen = substituted(chosen_target(target, is_required), star);
  if (chosen.empty()) return std::nullopt;
  if (chosen.starts_with('.')) return find_file(folder / chosen);
  return key.starts_with('#') ? find_in_package(chosen, folder, is_required) : std::nullopt;
}

Resolver::Found Resolver::find_in_package(const std::string& specifier, const Path& folder,
                                          bool is_required) {
  const size_t name_end = specifier.find('/', specifier.starts_with('@') ? specifier.find('/') + 1 : 0);
  const std::string name = specifier.substr(0, name_end);
  const std::string inside = "." + specifier.substr(name.size());
  for (const Path& outer : folders_from(folder)) {
    Path home = outer / "node_modules" / name;
    std::error_code error;
    // Some package managers link to a folder beside which the package's own dependencies lie.
    if (fs::is_symlink(home, error)) home = fs::proximate(home, error);
    if (const Node exports = member_of(json(home / "package.json"), "exports"))
      return find_in_map(exports, inside, home, is_required);
    if (Found file = find_file_or_folder(home / inside)) return file;
  }
  return std::nullopt;
}

Resolver::Found Resolver::resolve(const std::string& specifier, const std::string& importer,
                                  bool is_required) {
  const Path folder = Path(importer).parent_path();
  if (specifier.starts_with('.') || specifier.starts_with('/'))
    return find_file_or_folder(folder / specifier);
  if (importer.find("node_modules/") == importer.npos)
    if (Found file = find_by_config(specifier)) return file;
  if (!specifier.starts_with('#')) return find_in_package(specifier, folder, is_required);
  for (const Path& outer : folders_from(folder))
    if (const Node package = json(outer / "package.json"))
      return find_in_map(member_of(package, "imports"), specifier, outer, is_required);
  return std::nullopt;
}

}  // namespace silt::native
