#include <algorithm>
#include <cstdio>
#include <exception>
#include <string>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/worker_pool.h"
#include "platform/environment.h"
#include "platform/path.h"
#include "workspace/spelling.h"
#include "workspace/text.h"

namespace silt::cli {

#define SILT_COMMAND(name) const Command& name##_command();
#include "commands.inc"
#undef SILT_COMMAND

namespace {

constexpr int kFailure = 2;

std::vector<const Command*> all_commands() {
#define SILT_COMMAND(name) &name##_command(),
  return {
#include "commands.inc"
  };
#undef SILT_COMMAND
}

std::string overview() {
  std::string out = "Usage: silt <command> [options]\n\nCommands:\n";
  for (const Command* command : all_commands()) {
    std::string line = concat("  ", command->name);
    line.resize(10, ' ');
    workspace::append(out, line, command->summary.substr(0, command->summary.find('\n')), '\n');
  }
  return out + "\n`silt <command> --help` describes a command; `silt --version` prints the version.\n";
}

int print(const std::string& text) { return std::fputs(text.c_str(), stdout) < 0 ? kFailure : 0; }

int fail(std::string_view message, int exit_code) {
  Console(LogStyle()).log().error(message);
  return exit_code;
}

int run(const Command& command, std::span<const char* const> words) {
  try {
    const Arguments arguments = parse_arguments(command, words);
    return arguments.wants_help ? print(help_text(command)) : command.run(arguments);
  } catch (const UsageError& error) {
    return fail(error.what(), command.usage_exit_code);
  }
}

int dispatch(std::span<const char* const> words) {
  if (words.empty()) {
    std::fputs(overview().c_str(), stderr);
    return kFailure;
  }
  const std::string_view first = words.front();
  if (first == "--version" || first == "-v") return print(SILT_VERSION "\n");
  const bool wants_help = first == "help" || first == "--help" || first == "-h";
  if (wants_help && words.size() == 1) return print(overview());

  const std::string_view name = words[wants_help ? 1 : 0];
  std::vector<std::string_view> names;
  for (const Command* command : all_commands()) {
    if (command->name == name)
      return wants_help ? print(help_text(*command)) : run(*command, words.subspan(1));
    names.push_back(command->name);
  }
  const std::string_view nearest = name == "format" ? "fmt" : workspace::nearest_word(name, names);
  return fail(concat("Unknown command \"", name, "\". ",
                     nearest.empty() ? "See `silt --help`." : concat("Did you mean `silt ", nearest, "`?")),
              kFailure);
}

// The package silt-prettier installs this executable under the name `prettier`, which is then `silt fmt`.
int start(std::span<const char* const> command_line) {
  const std::string_view path = command_line.empty() ? "" : command_line.front();
  const std::string_view name = path.substr(path.find_last_of(platform::path_separators()) + 1);
  const std::span<const char* const> words = command_line.subspan(command_line.empty() ? 0 : 1);
  if (name != "prettier" && name != "prettier.exe") return dispatch(words);
  const auto asks_version = [](std::string_view word) { return word == "--version" || word == "-v"; };
  return std::ranges::any_of(words, asks_version) ? print(SILT_PRETTIER_VERSION "\n")
                                                  : run(fmt_command(), words);
}

}  // namespace
}  // namespace silt::cli

int main(int count, char** words) {
  try {
    silt::platform::reserve_standard_streams();
    silt::platform::enlarge_main_stack(silt::cli::kStackSize);
    return silt::cli::start(silt::platform::command_line(count, words));
  } catch (const std::exception& error) {
    return silt::cli::fail(error.what(), silt::cli::kFailure);
  }
}
