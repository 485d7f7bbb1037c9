#include "project/options.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <type_traits>

#include "project/settings_file.h"
#include "project/text.h"

namespace silt::project {
namespace {

constexpr int kBadValueExitCode = 1;

template <auto Member>
void assign(FormatOptions& options, uint32_t value) {
  options.*Member = static_cast<std::remove_reference_t<decltype(options.*Member)>>(value);
}

void assign_cursor(FormatOptions& options, uint32_t value) {
  options.cursor_offset = value == FormatOptions::kUnlimited ? std::nullopt : std::optional(value);
}

using F = FormatOptions;
constexpr Option kOptions[] = {
    {"printWidth", "print-width", "int", "The line length to aim for. Default: 80.", assign<&F::print_width>},
    {"tabWidth", "tab-width", "int", "Columns for each level of indentation. Default: 2.",
     assign<&F::tab_width>},
    {"useTabs", "use-tabs", "", "Indent with tabs.", assign<&F::use_tabs>},
    {"semi", "no-semi", "", "Leave out the semicolons that are not needed.", assign<&F::semi>},
    {"singleQuote", "single-quote", "", "Prefer single quotes.", assign<&F::single_quote>},
    {"jsxSingleQuote", "jsx-single-quote", "", "Prefer single quotes in JSX.", assign<&F::jsx_single_quote>},
    {"quoteProps", "quote-props", "as-needed|consistent|preserve", "When to quote the keys of objects.",
     assign<&F::quote_props>},
    {"trailingComma", "trailing-comma", "all|es5|none", "Which broken lists end in a comma.",
     assign<&F::trailing_comma>},
    {"bracketSpacing", "no-bracket-spacing", "", "Write {a} instead of { a }.", assign<&F::bracket_spacing>},
    {"bracketSameLine", "bracket-same-line", "", "Keep the > of a broken JSX tag after its last attribute.",
     assign<&F::bracket_same_line>},
    {"jsxBracketSameLine", "jsx-bracket-same-line", "", "", assign<&F::jsx_bracket_same_line>},
    {"singleAttributePerLine", "single-attribute-per-line", "", "Give each JSX attribute a line.",
     assign<&F::single_attribute_per_line>},
    {"objectWrap", "object-wrap", "preserve|collapse", "Whether a line break after { keeps an object broken.",
     assign<&F::object_wrap>},
    {"arrowParens", "arrow-parens", "always|avoid", "Parentheses around an arrow function's only parameter.",
     assign<&F::arrow_parens>},
    {"endOfLine", "end-of-line", "lf|crlf|cr|auto", "The line ends to write.", assign<&F::end_of_line>},
    {"experimentalTernaries", "experimental-ternaries", "", "Put the ? after the condition.",
     assign<&F::experimental_ternaries>},
    {"experimentalOperatorPosition", "experimental-operator-position", "end|start",
     "Where the operator goes when a line breaks at it.", assign<&F::experimental_operator_position>},
    {"requirePragma", "require-pragma", "", "Format only files whose first comment has @format or @prettier.",
     assign<&F::require_pragma>},
    {"insertPragma", "insert-pragma", "", "Add @format to each file's first comment.",
     assign<&F::insert_pragma>},
    {"checkIgnorePragma", "check-ignore-pragma", "",
     "Leave files whose first comment has @noformat or @noprettier.", assign<&F::check_ignore_pragma>},
    {"rangeStart", "range-start", "int", "Format only from the statement at this character offset.",
     assign<&F::range_start>},
    {"rangeEnd", "range-end", "int", "Format only up to the statement at this character offset.",
     assign<&F::range_end>},
    {"cursorOffset", "cursor-offset", "int", "Print on standard error where a cursor at this offset ends up.",
     assign_cursor},
    {"embeddedLanguageFormatting", "embedded-language-formatting", "auto|off",
     "Whether to format code that stands inside another language.", assign<&F::embedded_language_formatting>},
    {"htmlWhitespaceSensitivity", "html-whitespace-sensitivity", "css|strict|ignore",
     "Which white space around HTML tags matters.", assign<&F::html_whitespace_sensitivity>},
    {"proseWrap", "prose-wrap", "preserve|always|never", "Where lines of prose break.",
     assign<&F::prose_wrap>},
    {"vueIndentScriptAndStyle", "vue-indent-script-and-style", "",
     "Indent the contents of a Vue file's script and style blocks.", assign<&F::vue_indent_script_and_style>},
};
static_assert(std::size(kOptions) == kOptionCount && kOptionCount <= 32);

[[noreturn]] void refuse(std::string_view name, std::string_view expected, const ConfigValue& value,
                         int exit_code = kBadValueExitCode) {
  throw SettingsError(
      concat("Invalid ", name, " value. Expected ", expected, ", but received ", value.describe(), '.'),
      exit_code);
}

uint32_t to_integer(const Option& option, const ConfigValue& value, std::string_view name) {
  // Every level of indentation is written out, so this one cannot be unlimited.
  constexpr double kMaxTabWidth = 1000;
  if (value.kind != ConfigValue::Kind::Number || std::floor(value.number) != value.number)
    refuse(name, "an integer", value);
  if (value.number == -1 && option.assign == assign_cursor) return FormatOptions::kUnlimited;
  if (value.number < 0) refuse(name, "an integer that is not negative", value, 2);
  if (option.key == "tabWidth" && value.number > kMaxTabWidth) refuse(name, "at most 1000", value);
  return static_cast<uint32_t>(std::min<double>(value.number, FormatOptions::kUnlimited));
}

}  // namespace

std::span<const Option, kOptionCount> all_options() { return kOptions; }

void OptionSet::store(const Option& option, const ConfigValue& value, std::string_view shown_name) {
  const auto index = static_cast<size_t>(&option - kOptions);
  present_ |= 1U << index;
  if (option.type() == Option::Type::Integer) {
    values_[index] = to_integer(option, value, shown_name);
  } else if (option.type() == Option::Type::Boolean) {
    if (value.kind != ConfigValue::Kind::Boolean) refuse(shown_name, "true or false", value);
    values_[index] = value.number != 0 ? 1 : 0;
  } else {
    const std::vector<std::string_view> choices = split(option.values, '|');
    values_[index] = static_cast<uint32_t>(std::ranges::find(choices, value.text) - choices.begin());
    if (values_[index] == choices.size()) refuse(shown_name, concat('<', option.values, '>'), value);
  }
}

bool OptionSet::set(std::string_view key, const ConfigValue& value) {
  if (key == "parser") {
    if (value.kind != ConfigValue::Kind::String) refuse(key, "a string", value);
    // A plugin may define it.
    static constexpr ParserInfo kForeign = {"unknown", "plugin-defined"};
    parser_ = parser_named(value.text);
    if (parser_ == nullptr) parser_ = &kForeign;
    return true;
  }
  const Option* option = std::ranges::find(kOptions, key, &Option::key);
  if (option != std::end(kOptions)) store(*option, value, key);
  return option != std::end(kOptions);
}

bool OptionSet::set_flag(std::string_view flag, std::string_view text) {
  ConfigValue value = ConfigValue::of_string(text);
  if (flag == "parser") {
    if (parser_named(text) == nullptr)
      throw SettingsError(concat("Couldn't resolve parser \"", text, "\"."), kBadValueExitCode);
    return set(flag, value);
  }
  const Option* option = std::ranges::find(kOptions, flag, &Option::flag);
  if (option == std::end(kOptions)) return false;
  if (option->type() == Option::Type::Boolean) {
    value = ConfigValue::of_boolean((text == "true") != flag.starts_with("no-"));
  } else if (double number = 0;
             !text.empty() && std::from_chars(text.begin(), text.end(), number).ptr == text.end()) {
    value = ConfigValue::of_number(number);
  }
  store(*option, value, concat("--", flag));
  return true;
}

void OptionSet::overlay(const OptionSet& other) {
  for (uint32_t rest = other.present_; rest != 0; rest &= rest - 1) {
    const auto index = static_cast<size_t>(std::countr_zero(rest));
    values_[index] = other.values_[index];
  }
  present_ |= other.present_;
  if (other.parser_ != nullptr) parser_ = other.parser_;
}

FormatOptions OptionSet::format_options() const {
  FormatOptions options;
  for (uint32_t rest = present_; rest != 0; rest &= rest - 1) {
    const auto index = static_cast<size_t>(std::countr_zero(rest));
    kOptions[index].assign(options, values_[index]);
  }
  return options;
}

}  // namespace silt::project
