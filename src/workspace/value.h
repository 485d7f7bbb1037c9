#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "silt/source.h"

namespace silt::workspace {

// Data as JSON has it: from a configuration file of any syntax, or on its way to or from Node.js.
struct Value {
  enum class Kind : uint8_t { Null, Boolean, Number, String, Array, Object };

  static constexpr size_t kMaxDepth = 256;

  static Value of_boolean(bool value) { return {Kind::Boolean, value ? 1.0 : 0.0}; }
  static Value of_number(double value) { return {Kind::Number, value}; }
  static Value of_string(std::string_view value) { return {Kind::String, 0, std::string(value)}; }
  static Value of_array(std::vector<Value> values = {}) { return {Kind::Array, 0, "", std::move(values)}; }
  static Value of_object(std::initializer_list<std::pair<std::string_view, Value>> members = {});

  // An object's last member of that name, or null.
  const Value* find(std::string_view name) const;
  // The same, but a missing member is a Null value.
  const Value& operator[](std::string_view name) const;
  // Adds a member to an object, or replaces it.
  void set(std::string_view name, Value value);

  // For messages.
  std::string describe() const;

  friend bool operator==(const Value&, const Value&) = default;

  Kind kind = Kind::Null;
  double number = 0;  // also for a Boolean
  std::string text;
  std::vector<Value> items;
  std::string key;  // if it is a member of an object
};

// On one line. Infinity is written as a number too large to hold, which reads back as infinity.
std::string to_json(const Value& value);
// In quotes. Control characters are escaped, and bytes that are not UTF-8 replaced.
std::string to_json_string(std::string_view text);

// These throw a Failure that names `path`.
Value read_json(std::string_view path, const SourceText& source, bool allow_json5 = false);
Value read_yaml(std::string_view path, const SourceText& source);
Value read_toml(std::string_view path, const SourceText& source);

}  // namespace silt::workspace
