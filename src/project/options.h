#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "project/config_value.h"
#include "project/languages.h"
#include "silt/format.h"

namespace silt::project {

// One of Prettier's format options.
struct Option {
  enum class Type : uint8_t { Boolean, Integer, Choice };

  std::string_view key;   // in configuration files
  std::string_view flag;  // a switch that starts with "no-" turns the option off
  // Empty for a Boolean, "int" for an Integer, else the choices in the order of the option's enum.
  std::string_view values;
  std::string_view help;
  void (*assign)(FormatOptions&, uint32_t value);

  constexpr Type type() const {
    return values.empty() ? Type::Boolean : values == "int" ? Type::Integer : Type::Choice;
  }
};

inline constexpr size_t kOptionCount = 27;
std::span<const Option, kOptionCount> all_options();

// The options that one source sets: flags, a configuration file, an override or .editorconfig.
class OptionSet {
 public:
  // False if there is no such option. Throws SettingsError for a bad value.
  bool set(std::string_view key, const ConfigValue& value);
  // Takes the text after a flag, or "true" or "false" for a switch.
  bool set_flag(std::string_view flag, std::string_view text);

  bool empty() const { return present_ == 0 && parser_ == nullptr; }
  // Lets the other's options win over these.
  void overlay(const OptionSet& other);
  FormatOptions format_options() const;
  // Null unless the `parser` option is set.
  const ParserInfo* parser() const { return parser_; }

 private:
  void store(const Option& option, const ConfigValue& value, std::string_view shown_name);

  std::array<uint32_t, kOptionCount> values_ = {};
  uint32_t present_ = 0;
  const ParserInfo* parser_ = nullptr;
};

}  // namespace silt::project
