#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "silt/format.h"
#include "workspace/problem.h"
#include "workspace/value.h"

namespace silt::workspace {

// One of Prettier's format options.
struct Option {
  enum class Type : uint8_t { Boolean, Integer, Choice };

  std::string_view key;   // in configuration files
  std::string_view flag;  // a switch that starts with "no-" turns the option off
  // Empty for a Boolean, "int" for an Integer, else the choices in the order of the option's enum.
  std::string_view values;
  std::string_view help;
  void (*assign)(FormatOptions&, uint32_t value);
  // Of an Integer.
  uint32_t default_number = 0;

  Value default_value() const;
  constexpr Type type() const {
    return values.empty() ? Type::Boolean : values == "int" ? Type::Integer : Type::Choice;
  }
};

inline constexpr size_t kOptionCount = 27;
std::span<const Option, kOptionCount> all_options();

// The options that one source sets: flags, a configuration file, an override or .editorconfig.
// Prettier's own are checked. Any other key is kept with its value, for a plugin. Cheap to copy.
class OptionSet {
 public:
  // Gives the problem with a bad value.
  std::optional<Problem> set(std::string_view key, const Value& value);
  // Takes the text after the option's flag, or "true" or "false" for a switch.
  std::optional<Problem> set_flag(const Option& option, std::string_view text);

  bool empty() const { return present_ == 0 && parser_.empty() && !plugins_ && !others_; }
  // Lets the other's options win over these.
  void overlay(const OptionSet& other);

  // Empty unless the option is set.
  const std::string& parser() const { return parser_; }
  // The names and paths of plugins, or objects that stand for plugins inside a script.
  std::span<const Value> plugins() const { return plugins_ ? plugins_->items : std::span<const Value>(); }
  // An object of the options that are not Prettier's own.
  const Value& others() const;

  // All but the parser.
  FormatOptions format_options() const;
  // An object of all that is set, as a configuration file would have it.
  Value to_value() const;

  friend bool operator==(const OptionSet& a, const OptionSet& b);

 private:
  std::optional<Problem> store(const Option& option, const Value& value, std::string_view shown_name);

  std::array<uint32_t, kOptionCount> values_ = {};
  uint32_t present_ = 0;
  std::string parser_;
  std::shared_ptr<const Value> plugins_;
  std::shared_ptr<const Value> others_;
};

}  // namespace silt::workspace
