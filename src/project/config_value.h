#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "silt/source.h"

namespace silt::project {

// Data from a configuration file of any syntax.
struct ConfigValue {
  enum class Kind : uint8_t { Null, Boolean, Number, String, Array, Object };

  static constexpr size_t kMaxDepth = 256;

  static ConfigValue of_boolean(bool value) { return {Kind::Boolean, value ? 1.0 : 0.0}; }
  static ConfigValue of_number(double value) { return {Kind::Number, value}; }
  static ConfigValue of_string(std::string_view value) { return {Kind::String, 0, std::string(value)}; }

  // An object's last member of that name, or null.
  const ConfigValue* find(std::string_view name) const;
  // For messages.
  std::string describe() const;

  Kind kind = Kind::Null;
  double number = 0;  // also for a Boolean
  std::string text;
  std::vector<ConfigValue> items;
  std::string key;  // if it is a member of an object
};

// These throw SettingsError, which names `path`.
ConfigValue read_json(std::string_view path, const SourceText& source, bool allow_json5);
ConfigValue read_yaml(std::string_view path, const SourceText& source);
ConfigValue read_toml(std::string_view path, const SourceText& source);
// Starts Node.js to load the default export of `module`, as imported from the file at `path`.
ConfigValue evaluate_module(const std::string& path, const std::string& module);

}  // namespace silt::project
