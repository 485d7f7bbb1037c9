#define TOML_ENABLE_FORMATTERS 0
#define TOML_MAX_NESTED_VALUES 256
#include <toml++/toml.h>

#include "project/config_value.h"
#include "project/settings_file.h"
#include "project/text.h"

namespace silt::project {
namespace {

ConfigValue from_toml(const toml::node& node) {
  if (const auto* text = node.as_string()) return ConfigValue::of_string(text->get());
  if (const auto* flag = node.as_boolean()) return ConfigValue::of_boolean(flag->get());
  if (node.is_number()) return ConfigValue::of_number(node.value_or(0.0));
  ConfigValue value;
  if (const toml::array* array = node.as_array()) {
    value.kind = ConfigValue::Kind::Array;
    for (const toml::node& item : *array) value.items.push_back(from_toml(item));
  } else if (const toml::table* table = node.as_table()) {
    value.kind = ConfigValue::Kind::Object;
    for (const auto& [key, item] : *table) value.items.emplace_back(from_toml(item)).key = key.str();
  }
  return value;
}

}  // namespace

ConfigValue read_toml(std::string_view path, const SourceText& source) {
  try {
    return from_toml(toml::parse(source.view()));
  } catch (const toml::parse_error& error) {
    const toml::source_position place = error.source().begin;
    throw SettingsError(path, concat(error.description(), " (", std::to_string(place.line), ':',
                                     std::to_string(place.column), ')'));
  }
}

}  // namespace silt::project
