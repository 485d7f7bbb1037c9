#include "workspace/config/config_file.h"

#include <algorithm>

#include "platform/path.h"
#include "workspace/config/settings_file.h"
#include "workspace/spelling.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

using ValueKind = Value::Kind;

bool is_package_file(std::string_view path) {
  return platform::file_name(path) == "package.json" || platform::file_name(path) == "package.yaml";
}

// Loads a script, or the package or file that `shared` names as seen from it.
Value evaluate_script(const std::string& path, const Value& shared, NodeHost& node, Warnings& warnings) {
  Value source = Value::of_object({{"file", Value::of_string(path)}});
  if (shared.kind == ValueKind::String) source.set("shared", shared);
  try {
    return node.evaluate(project_task("config"), source, Tracking::Everything, warnings);
  } catch (const NodeError& error) {
    if (error.cause != NodeError::Cause::NoRuntime) throw bad_settings(path, trim(error.what()));
    throw bad_settings(path, concat("It takes Node.js or Bun to read this configuration. ", error.what(),
                                    "\nInstall Node.js, or write the options as JSON, YAML or TOML."));
  }
}

bool is_script(std::string_view path) {
  constexpr std::string_view kExtensions[] = {".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"};
  const std::string name = ascii_lower(platform::file_name(path));
  return std::ranges::any_of(kExtensions,
                             [&](std::string_view extension) { return name.ends_with(extension); });
}

Value read_data(const std::string& path, const SourceText& source) {
  const std::string name = ascii_lower(platform::file_name(path));
  const std::string extension = name.substr(std::min(name.find_last_of('.'), name.size()));
  if (extension == ".json" || extension == ".json5") return read_json(path, source, extension == ".json5");
  if (extension == ".toml") return read_toml(path, source);
  if (extension == ".yaml" || extension == ".yml" || extension.empty() || extension == name)
    return read_yaml(path, source);
  throw bad_settings(path, concat("A configuration file cannot have the extension \"", extension, "\"."));
}

Value read_config(const std::string& path, NodeHost& node, Warnings& warnings) {
  const std::optional<SourceText> source = read_settings_file(path);
  if (!source) throw bad_settings(path, "There is no such file.");
  Value value = is_script(path) ? evaluate_script(path, {}, node, warnings) : read_data(path, *source);
  if (is_package_file(path)) value = Value(value["prettier"]);
  if (value.kind == ValueKind::String) value = evaluate_script(path, value, node, warnings);
  if (value.kind != ValueKind::Null && value.kind != ValueKind::Object) {
    throw bad_settings(path, concat("Expected an object of options, but found ", value.describe(), '.'));
  }
  return value;
}

// A plugin's relative path starts from the configuration.
Value with_absolute_paths(Value plugins, std::string_view folder) {
  for (Value& plugin : plugins.items) {
    if (plugin.text.starts_with('.')) plugin.text = platform::resolve(folder, plugin.text);
  }
  return plugins;
}

void warn_of_unknown_option(const Value& member, std::string_view path, Warnings& warnings) {
  std::vector<std::string_view> keys = {"overrides", "parser", "plugins"};
  for (const Option& option : all_options()) keys.push_back(option.key);
  const std::string_view nearest = nearest_word(member.key, keys);
  warnings.push_back(concat("Ignored unknown option { ", member.key, ": ", member.describe(), " } in \"",
                            path, "\".",
                            member.key.starts_with("//") ? " YAML has no // comments."
                            : nearest.empty()            ? ""
                                                         : concat(" Did you mean ", nearest, '?')));
}

bool is_negated(std::string_view pattern) { return pattern.starts_with('!') && !pattern.starts_with("!("); }

std::string_view without_prefix(std::string_view pattern) {
  if (is_negated(pattern)) pattern.remove_prefix(1);
  return pattern.substr(pattern.starts_with("./") ? 2 : 0);
}

size_t count_steps_up(std::string_view path) {
  size_t count = 0;
  while (take_until(path, '/') == "..") ++count;
  return count;
}

}  // namespace

bool holds_config(const std::string& path, Warnings& warnings) {
  if (!is_package_file(path)) return true;
  try {
    const std::optional<SourceText> source = read_settings_file(path);
    if (!source || source->view().find("prettier") == std::string_view::npos) return false;
    const Value package = read_data(path, *source);
    const Value* config = package.find("prettier");
    return config != nullptr &&
           (config->kind >= ValueKind::Array || config->number != 0 || !config->text.empty());
  } catch (const Failure& error) {
    warnings.push_back(concat(error.what(), "\nThe file is ignored."));
    return false;
  }
}

ConfigFile::Pattern::Pattern(std::string_view text)
    : has_slash_(text.find('/') != std::string_view::npos),
      negated_(is_negated(text)),
      steps_up_(count_steps_up(without_prefix(text))),
      glob_(without_prefix(text), Glob::Dialect::Override) {}

// No wildcard stands for `..`, so only a pattern that spells the way out reaches a file outside the folder.
bool ConfigFile::Pattern::matches(std::string_view path) const {
  return (count_steps_up(path) == steps_up_ && glob_.matches(path)) != negated_;
}

ConfigFile::ConfigFile(std::string path, NodeHost& node, Warnings& warnings) : path_(std::move(path)) {
  const Value config = read_config(path_, node, warnings);
  base_ = read_options(config);
  if (const Value* overrides = config.find("overrides");
      overrides != nullptr && overrides->kind != ValueKind::Null) {
    if (overrides->kind != ValueKind::Array) throw bad_settings(path_, "\"overrides\" must be an array.");
    for (const Value& entry : overrides->items) {
      const Value* options = entry.find("options");
      if (entry.find("files") == nullptr)
        throw bad_settings(path_, "Each of the \"overrides\" needs \"files\".");
      Rule& rule = overrides_.emplace_back(options != nullptr ? read_options(*options) : Rule());
      rule.files = read_patterns(entry.find("files"));
      rule.excluded = read_patterns(entry.find("excludeFiles"));
    }
  }
  warn_of_unknown_options(warnings);
}

void ConfigFile::warn_of_unknown_options(Warnings& warnings) const {
  OptionSet all = base_.options;
  bool has_plugins = !all.plugins().empty();
  for (const Rule& rule : overrides_) {
    all.overlay(rule.options);
    has_plugins |= !rule.options.plugins().empty();
  }
  // Plugins bring options of their own.
  if (has_plugins) return;
  for (const Value& member : all.others().items) warn_of_unknown_option(member, path_, warnings);
}

ConfigFile::Rule ConfigFile::read_options(const Value& object) const {
  Rule rule;
  for (const Value& member : object.items) {
    if (member.key == "overrides" || member.key == "$schema" || member.key == "filepath") continue;
    const Value value =
        member.key == "plugins" ? with_absolute_paths(member, platform::parent_folder(path_)) : member;
    if (std::optional<Problem> problem = rule.options.set(member.key, value)) {
      append(problem->message, "\nIt is set in \"", path_, "\".");
      rule.fault = std::move(problem);
    }
  }
  return rule;
}

std::vector<ConfigFile::Pattern> ConfigFile::read_patterns(const Value* value) const {
  std::vector<Pattern> patterns;
  if (value == nullptr) return patterns;
  for (const Value& item : value->kind == ValueKind::Array ? std::span(value->items) : std::span(value, 1)) {
    if (item.kind != ValueKind::String) {
      throw bad_settings(
          path_, concat("Expected a pattern in \"", value->key, "\", but found ", item.describe(), '.'));
    }
    patterns.emplace_back(item.text);
  }
  return patterns;
}

// A pattern without a slash is matched against the file's name, and then so are the exclusions.
bool ConfigFile::Rule::applies_to(std::string_view relative_path) const {
  return std::ranges::any_of(files, [&](const Pattern& pattern) {
    const std::string_view subject = pattern.has_slash() ? relative_path : platform::file_name(relative_path);
    return pattern.matches(subject) && std::ranges::none_of(excluded, [&](const Pattern& exclusion) {
             return exclusion.matches(subject);
           });
  });
}

OptionSet ConfigFile::options_for(std::string_view file) const {
  OptionSet options;
  const auto apply = [&](const Rule& rule) {
    if (rule.fault) throw Failure(rule.fault->kind, rule.fault->message);
    options.overlay(rule.options);
  };
  apply(base_);
  if (file.empty()) return options;
  std::string storage;
  const std::string_view relative_path = platform::relative(platform::parent_folder(path_), file, storage);
  for (const Rule& rule : overrides_) {
    if (rule.applies_to(relative_path)) apply(rule);
  }
  return options;
}

}  // namespace silt::workspace
