#include "cli/command.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "workspace/spelling.h"
#include "workspace/text.h"

namespace silt::cli {
namespace {

using workspace::concat;

class ArgumentParser {
 public:
  ArgumentParser(const Command& command, std::span<const char* const> words)
      : command_(command), words_(words) {}

  Arguments parse() && {
    bool flags_ended = false;
    while (!words_.empty()) {
      const std::string_view word = take_word();
      if (flags_ended || word.size() < 2 || word[0] != '-') {
        arguments_.operands.push_back(word);
        flags_ended |= command_.passes_words_on;
      } else if (word == "--") {
        flags_ended = true;
      } else if (word == "--help" || word == "-h") {
        arguments_.wants_help = true;
        break;
      } else if (word[1] == '-') {
        parse_long(word.substr(2));
      } else {
        parse_letters(word.substr(1));
      }
    }
    return std::move(arguments_);
  }

 private:
  std::string_view take_word() {
    const std::string_view word = words_.front();
    words_ = words_.subspan(1);
    return word;
  }

  const Flag* find(std::string_view name) const {
    const auto found = std::ranges::find(command_.flags, name, &Flag::name);
    return name.empty() || found == command_.flags.end() ? nullptr : &*found;
  }

  void parse_long(std::string_view word) {
    const std::string_view name = word.substr(0, word.find('='));
    std::optional<std::string_view> value;
    if (name.size() < word.size()) value = word.substr(name.size() + 1);

    if (const Flag* flag = find(name)) return add(*flag, value);
    const Flag* opposite = name.starts_with("no-") ? find(name.substr(3)) : find(concat("no-", name));
    if (opposite == nullptr || !opposite->value.empty()) refuse_unknown(concat("--", name), name);
    arguments_.flags.push_back({opposite, switch_state(*opposite, value) ? "false" : "true"});
  }

  void parse_letters(std::string_view word) {
    for (size_t i = 0; i < word.size(); ++i) {
      const auto flag = std::ranges::find(command_.flags, word[i], &Flag::letter);
      if (flag == command_.flags.end()) refuse_unknown(concat("-", word), word);
      const std::string_view rest = word.substr(i + 1);
      if (rest.starts_with('=')) return add(*flag, rest.substr(1));
      if (!flag->value.empty() && !rest.empty()) return add(*flag, rest);
      add(*flag, std::nullopt);
    }
  }

  bool switch_state(const Flag& flag, std::optional<std::string_view> value) {
    const auto is_state = [](std::string_view word) { return word == "true" || word == "false"; };
    if (!value) value = !words_.empty() && is_state(words_.front()) ? take_word() : "true";
    if (!is_state(*value)) refuse_value(flag, *value, "true|false");
    return value == "true";
  }

  void add(const Flag& flag, std::optional<std::string_view> value) {
    if (flag.value.empty()) {
      value = switch_state(flag, value) ? "true" : "false";
    } else if (!value) {
      if (words_.empty() || std::string_view(words_.front()).starts_with("--")) {
        throw UsageError(concat("--", flag.name, " needs a value: <", flag.value, ">."));
      }
      value = take_word();
    }
    const std::vector<std::string_view> choices = workspace::split(flag.value, '|');
    if (choices.size() > 1 && std::ranges::count(choices, *value) == 0)
      refuse_value(flag, *value, flag.value);
    arguments_.flags.push_back({&flag, *value});
  }

  [[noreturn]] static void refuse_value(const Flag& flag, std::string_view value, std::string_view choices) {
    throw UsageError(
        concat("Invalid --", flag.name, " value. Expected <", choices, ">, but received \"", value, "\"."));
  }

  [[noreturn]] void refuse_unknown(std::string_view written, std::string_view name) const {
    std::vector<std::string_view> names = {"help"};
    for (const Flag& flag : command_.flags) {
      if (!flag.name.empty()) names.push_back(flag.name);
    }
    const std::string_view nearest = workspace::nearest_word(name, names);
    throw UsageError(concat("Unknown option ", written, ". ",
                            nearest.empty() ? concat("See `silt ", command_.name, " --help`.")
                                            : concat("Did you mean --", nearest, "?")));
  }

  const Command& command_;
  std::span<const char* const> words_;
  Arguments arguments_;
};

void append_flag_help(std::string& out, const Flag& flag) {
  constexpr size_t kHelpColumn = 30;
  constexpr size_t kWidth = 100;
  std::string line = concat("  ", flag.letter != 0 ? concat('-', flag.letter, ", ") : "", "--", flag.name);
  if (!flag.value.empty()) workspace::append(line, " <", flag.value, ">");
  bool line_is_full = line.size() + 2 > kHelpColumn;
  for (const std::string_view word : workspace::split(flag.help, ' ')) {
    if (std::exchange(line_is_full, false) || line.size() + word.size() >= kWidth) {
      workspace::append(out, std::exchange(line, {}), '\n');
    }
    line.resize(std::max(line.size() + 1, kHelpColumn), ' ');
    line += word;
  }
  workspace::append(out, line, '\n');
}

}  // namespace

bool Arguments::has(std::string_view name) const {
  bool on = false;
  for (const Given& given : flags) {
    if (given.flag->name == name) on = !given.flag->value.empty() || given.value == "true";
  }
  return on;
}

std::optional<std::string_view> Arguments::value(std::string_view name) const {
  const std::vector<std::string_view> all = values(name);
  return all.empty() ? std::nullopt : std::optional(all.back());
}

std::vector<std::string_view> Arguments::values(std::string_view name) const {
  std::vector<std::string_view> all;
  for (const Given& given : flags) {
    if (given.flag->name == name) all.push_back(given.value);
  }
  return all;
}

std::optional<uint32_t> Arguments::number(std::string_view name) const {
  const std::optional<std::string_view> text = value(name);
  if (!text) return std::nullopt;
  uint32_t number = 0;
  const auto [end, error] = std::from_chars(text->begin(), text->end(), number);
  if (error != std::errc() || end != text->end()) {
    throw UsageError(
        concat("Invalid --", name, " value. Expected a whole number, but received \"", *text, "\"."));
  }
  return number;
}

Arguments parse_arguments(const Command& command, std::span<const char* const> words) {
  return ArgumentParser(command, words).parse();
}

std::string help_text(const Command& command) {
  std::string out =
      concat("Usage: silt ", command.name, " [options] ", command.operands, "\n\n", command.summary, "\n");
  if (!command.flags.empty() && !command.flags.front().name.empty()) out += "\nOptions:\n";
  for (const Flag& flag : command.flags) {
    if (flag.name.empty()) {
      workspace::append(out, '\n', flag.help, ":\n");
    } else if (!flag.help.empty()) {
      append_flag_help(out, flag);
    }
  }
  if (!command.epilogue.empty()) workspace::append(out, '\n', command.epilogue);
  return out;
}

}  // namespace silt::cli
