#include "project/config_file.h"

#include <algorithm>

#include "project/path.h"
#include "project/spelling.h"
#include "project/text.h"

namespace silt::project {
namespace {

using ValueKind = ConfigValue::Kind;

bool is_package_file(std::string_view path) {
  return file_name(path) == "package.json" || file_name(path) == "package.yaml";
}

ConfigValue read_data(const std::string& path, const SourceText& source) {
  const std::string name = ascii_lower(file_name(path));
  const std::string extension = name.substr(std::min(name.find_last_of('.'), name.size()));
  if (extension == ".json" || extension == ".json5") return read_json(path, source, extension == ".json5");
  if (extension == ".toml") return read_toml(path, source);
  if (extension == ".yaml" || extension == ".yml" || extension.empty() || extension == name)
    return read_yaml(path, source);
  for (const std::string_view script : {".js", ".mjs", ".cjs", ".ts", ".mts", ".cts"}) {
    if (extension == script) return evaluate_module(path, path);
  }
  throw SettingsError(path, concat("A configuration file cannot have the extension \"", extension, "\"."));
}

ConfigValue read_config(const std::string& path) {
  const std::optional<SourceText> source = read_settings_file(path);
  if (!source) throw SettingsError(path, "There is no such file.");
  ConfigValue value = read_data(path, *source);
  if (is_package_file(path))
    value = value.find("prettier") != nullptr ? ConfigValue(*value.find("prettier")) : ConfigValue();
  if (value.kind == ValueKind::String) value = evaluate_module(path, value.text);
  if (value.kind != ValueKind::Null && value.kind != ValueKind::Object) {
    throw SettingsError(path, concat("Expected an object of options, but found ", value.describe(), '.'));
  }
  return value;
}

void warn_of_unknown_option(const ConfigValue& member, std::string_view path, Log& log) {
  std::vector<std::string_view> keys = {"overrides", "parser", "plugins"};
  for (const Option& option : all_options()) keys.push_back(option.key);
  const std::string_view nearest = nearest_word(member.key, keys);
  log.warn(concat("Ignored unknown option { ", member.key, ": ", member.describe(), " } in \"", path, "\".",
                  member.key.starts_with("//") ? " YAML has no // comments."
                  : nearest.empty()            ? ""
                                               : concat(" Did you mean ", nearest, '?')));
}

bool is_negated(std::string_view pattern) { return pattern.starts_with('!') && !pattern.starts_with("!("); }

std::string_view without_prefix(std::string_view pattern) {
  if (is_negated(pattern)) pattern.remove_prefix(1);
  return pattern.substr(pattern.starts_with("./") ? 2 : 0);
}

}  // namespace

bool holds_config(const std::string& path, Log& log) {
  if (!is_package_file(path)) return true;
  try {
    const std::optional<SourceText> source = read_settings_file(path);
    if (!source || source->view().find("prettier") == std::string_view::npos) return false;
    const ConfigValue package = read_data(path, *source);
    const ConfigValue* config = package.find("prettier");
    return config != nullptr &&
           (config->kind >= ValueKind::Array || config->number != 0 || !config->text.empty());
  } catch (const SettingsError& error) {
    log.warn(concat(error.what(), "\nThe file is ignored."));
    return false;
  }
}

ConfigFile::Pattern::Pattern(std::string_view text)
    : has_slash_(text.find('/') != std::string_view::npos),
      negated_(is_negated(text)),
      glob_(without_prefix(text)) {}

ConfigFile::ConfigFile(std::string path, Log& log) : path_(std::move(path)) {
  const ConfigValue config = read_config(path_);
  std::vector<const ConfigValue*> unknown;
  base_ = read_options(config, unknown);
  if (const ConfigValue* overrides = config.find("overrides");
      overrides != nullptr && overrides->kind != ValueKind::Null) {
    if (overrides->kind != ValueKind::Array) throw SettingsError(path_, "\"overrides\" must be an array.");
    for (const ConfigValue& entry : overrides->items) {
      const ConfigValue* options = entry.find("options");
      if (entry.find("files") == nullptr)
        throw SettingsError(path_, "Each of the \"overrides\" needs \"files\".");
      Rule& rule = overrides_.emplace_back(options != nullptr ? read_options(*options, unknown) : Rule());
      rule.files = read_patterns(entry.find("files"));
      rule.excluded = read_patterns(entry.find("excludeFiles"));
    }
  }
  // Plugins bring options of their own.
  if (!plugins_.empty()) return;
  for (const ConfigValue* member : unknown) warn_of_unknown_option(*member, path_, log);
}

ConfigFile::Rule ConfigFile::read_options(const ConfigValue& object,
                                          std::vector<const ConfigValue*>& unknown) {
  Rule rule;
  for (const ConfigValue& member : object.items) {
    if (member.key == "plugins") {
      for (const ConfigValue& plugin : member.items) plugins_.push_back(plugin.text);
    } else if (member.key != "overrides" && member.key != "$schema" && member.key != "filepath") {
      try {
        if (!rule.options.set(member.key, member)) unknown.push_back(&member);
      } catch (const SettingsError& error) {
        rule.fault.emplace(concat(error.what(), "\nIt is set in \"", path_, "\"."), error.exit_code);
      }
    }
  }
  return rule;
}

std::vector<ConfigFile::Pattern> ConfigFile::read_patterns(const ConfigValue* value) const {
  std::vector<Pattern> patterns;
  if (value == nullptr) return patterns;
  for (const ConfigValue& item :
       value->kind == ValueKind::Array ? std::span(value->items) : std::span(value, 1)) {
    if (item.kind != ValueKind::String) {
      throw SettingsError(
          path_, concat("Expected a pattern in \"", value->key, "\", but found ", item.describe(), '.'));
    }
    patterns.emplace_back(item.text);
  }
  return patterns;
}

// A pattern without a slash is matched against the file's name, and then so are the exclusions.
bool ConfigFile::Rule::applies_to(std::string_view relative_path) const {
  return std::ranges::any_of(files, [&](const Pattern& pattern) {
    const std::string_view subject = pattern.has_slash() ? relative_path : file_name(relative_path);
    return pattern.matches(subject) && std::ranges::none_of(excluded, [&](const Pattern& exclusion) {
             return exclusion.matches(subject);
           });
  });
}

OptionSet ConfigFile::options_for(std::string_view file) const {
  OptionSet options;
  const auto apply = [&](const Rule& rule) {
    if (rule.fault) throw SettingsError(*rule.fault);
    options.overlay(rule.options);
  };
  apply(base_);
  std::string storage;
  const std::string_view relative_path = relative(parent_folder(path_), file, storage);
  for (const Rule& rule : overrides_) {
    if (rule.applies_to(relative_path)) apply(rule);
  }
  return options;
}

}  // namespace silt::project
