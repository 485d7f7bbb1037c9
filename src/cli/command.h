#pragma once

// A subcommand is one file, `<name>_command.cpp`, that defines `const Command& silt::cli::<name>_command()`.
// The build finds it by its name.

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace silt::cli {

struct Flag {
  // Without dashes. An entry with no name makes `help` a heading.
  std::string_view name;
  // Empty for a switch; else a placeholder such as "path", or the allowed values, as in "text|json".
  std::string_view value;
  // A flag without help is accepted but not listed.
  std::string_view help;
  char letter = 0;
};

// A fault in the command line. `main` prints it and exits with the command's `usage_exit_code`.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A parsed command line. Flags go by their long names, and every view ends at a zero byte.
class Arguments {
 public:
  struct Given {
    const Flag* flag;
    std::string_view value;  // "true" or "false" for a switch
  };

  // Whether the flag was given and, if it is a switch, left on.
  bool has(std::string_view name) const;
  // The last value given.
  std::optional<std::string_view> value(std::string_view name) const;
  std::vector<std::string_view> values(std::string_view name) const;
  // Throws UsageError unless the value is a whole number.
  std::optional<uint32_t> number(std::string_view name) const;

  std::vector<Given> flags;
  std::vector<std::string_view> operands;
  bool wants_help = false;
};

struct Command {
  std::string_view name;
  // What follows the options in the usage line, such as "[path ...]".
  std::string_view operands;
  std::string_view summary;
  std::span<const Flag> flags;
  // Printed as it is after the flags: notes and examples.
  std::string_view epilogue;
  // Returns the exit code.
  int (*run)(const Arguments&);
  int usage_exit_code = 2;
  // Words after the first operand are operands even if they start with a dash.
  bool passes_words_on = false;
};

// Takes `--name value`, `--name=value`, `-abc`, `--no-switch`, `--switch=false` and `--`. Throws UsageError.
Arguments parse_arguments(const Command& command, std::span<const char* const> words);

std::string help_text(const Command& command);

}  // namespace silt::cli
