#define TOML_ENABLE_FORMATTERS 0
// Those of TOML 1.1, such as inline tables that span lines.
#define TOML_ENABLE_UNRELEASED_FEATURES 1
#define TOML_MAX_NESTED_VALUES 256
#include <toml++/toml.h>

#include "workspace/problem.h"
#include "workspace/text.h"
#include "workspace/value.h"

namespace silt::workspace {
namespace {

Value from_toml(const toml::node& node) {
  if (const auto* text = node.as_string()) return Value::of_string(text->get());
  if (const auto* flag = node.as_boolean()) return Value::of_boolean(flag->get());
  if (node.is_number()) return Value::of_number(node.value_or(0.0));
  Value value;
  if (const toml::array* array = node.as_array()) {
    value.kind = Value::Kind::Array;
    for (const toml::node& item : *array) value.items.push_back(from_toml(item));
  } else if (const toml::table* table = node.as_table()) {
    value.kind = Value::Kind::Object;
    for (const auto& [key, item] : *table) value.items.emplace_back(from_toml(item)).key = key.str();
  }
  return value;
}

}  // namespace

Value read_toml(std::string_view path, const SourceText& source) {
  try {
    return from_toml(toml::parse(source.view()));
  } catch (const toml::parse_error& error) {
    const toml::source_position place = error.source().begin;
    throw bad_settings(path, concat(error.description(), " (", std::to_string(place.line), ':',
                                    std::to_string(place.column), ')'));
  }
}

}  // namespace silt::workspace
