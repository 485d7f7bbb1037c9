#include "workspace/options.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <type_traits>

#include "workspace/text.h"

namespace silt::workspace {
namespace {

template <auto Member>
void assign(FormatOptions& options, uint32_t value) {
  options.*Member = static_cast<std::remove_reference_t<decltype(options.*Member)>>(value);
}

void assign_cursor(FormatOptions& options, uint32_t value) {
  options.cursor_offset = value == FormatOptions::kUnlimited ? std::nullopt : std::optional(value);
}

using F = FormatOptions;
constexpr Option kOptions[] = {
    {"printWidth", "print-width", "int", "The line length to aim for. Default: 80.", assign<&F::print_width>,
     80},
    {"tabWidth", "tab-width", "int", "Columns for each level of indentation. Default: 2.",
     assign<&F::tab_width>, 2},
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
     assign<&F::range_end>, F::kUnlimited},
    {"cursorOffset", "cursor-offset", "int", "Print on standard error where a cursor at this offset ends up.",
     assign_cursor, F::kUnlimited},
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

Problem refusal(std::string_view name, std::string_view expected, const Value& value,
                Problem::Kind kind = Problem::Kind::BadOption) {
  return {kind,
          concat("Invalid ", name, " value. Expected ", expected, ", but received ", value.describe(), '.')};
}

std::optional<Problem> check_integer(const Option& option, const Value& value, std::string_view name) {
  // Every level of indentation is written out, so this one cannot be unlimited.
  constexpr double kMaxTabWidth = 1000;
  if (value.kind != Value::Kind::Number || std::floor(value.number) != value.number) {
    return refusal(name, "an integer", value);
  }
  if (value.number < 0 && (value.number != -1 || option.assign != assign_cursor)) {
    // Prettier's exit code for it is that of a broken configuration.
    return refusal(name, "an integer that is not negative", value, Problem::Kind::Settings);
  }
  if (option.key == "tabWidth" && value.number > kMaxTabWidth) return refusal(name, "at most 1000", value);
  return std::nullopt;
}

Value value_of(const Option& option, uint32_t stored) {
  if (option.type() == Option::Type::Boolean) return Value::of_boolean(stored != 0);
  if (option.type() == Option::Type::Choice) return Value::of_string(split(option.values, '|')[stored]);
  if (stored != FormatOptions::kUnlimited) return Value::of_number(stored);
  return Value::of_number(option.assign == assign_cursor ? -1 : INFINITY);
}

bool is_same(const std::shared_ptr<const Value>& a, const std::shared_ptr<const Value>& b) {
  return a == b || (a && b && *a == *b);
}

// Calls `visit` with the index of each bit that is set.
template <class Visit>
void for_each_bit(uint32_t bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(static_cast<size_t>(std::countr_zero(bits)));
}

}  // namespace

Value Option::default_value() const { return value_of(*this, flag.starts_with("no-") ? 1 : default_number); }

std::span<const Option, kOptionCount> all_options() { return kOptions; }

std::optional<Problem> OptionSet::store(const Option& option, const Value& value,
                                        std::string_view shown_name) {
  const auto index = static_cast<size_t>(&option - kOptions);
  if (option.type() == Option::Type::Integer) {
    if (std::optional<Problem> problem = check_integer(option, value, shown_name)) return problem;
    const bool is_unlimited = value.number < 0 || value.number > FormatOptions::kUnlimited;
    values_[index] = is_unlimited ? FormatOptions::kUnlimited : static_cast<uint32_t>(value.number);
  } else if (option.type() == Option::Type::Boolean) {
    if (value.kind != Value::Kind::Boolean) return refusal(shown_name, "true or false", value);
    values_[index] = value.number != 0 ? 1 : 0;
  } else {
    const std::vector<std::string_view> choices = split(option.values, '|');
    const auto choice = std::ranges::find(choices, value.text);
    if (choice == choices.end()) return refusal(shown_name, concat('<', option.values, '>'), value);
    values_[index] = static_cast<uint32_t>(choice - choices.begin());
  }
  present_ |= 1U << index;
  return std::nullopt;
}

std::optional<Problem> OptionSet::set(std::string_view key, const Value& value) {
  if (const Option* option = std::ranges::find(kOptions, key, &Option::key); option != std::end(kOptions)) {
    return store(*option, value, key);
  }
  if (key == "parser") {
    if (value.kind != Value::Kind::String) return refusal(key, "a string", value);
    parser_ = value.text;
  } else if (key == "plugins") {
    if (value.kind != Value::Kind::Array) return refusal(key, "an array", value);
    plugins_ = std::make_shared<Value>(Value::of_array(value.items));
  } else {
    Value merged = others();
    merged.set(key, value);
    others_ = std::make_shared<Value>(std::move(merged));
  }
  return std::nullopt;
}

std::optional<Problem> OptionSet::set_flag(const Option& option, std::string_view text) {
  Value value = Value::of_string(text);
  if (option.type() == Option::Type::Boolean) {
    value = Value::of_boolean((text == "true") != option.flag.starts_with("no-"));
  } else if (double number = 0;
             !text.empty() && std::from_chars(text.begin(), text.end(), number).ptr == text.end()) {
    value = Value::of_number(number);
  }
  return store(option, value, concat("--", option.flag));
}

const Value& OptionSet::others() const {
  static const Value kNone = Value::of_object();
  return others_ ? *others_ : kNone;
}

void OptionSet::overlay(const OptionSet& other) {
  for_each_bit(other.present_, [&](size_t index) { values_[index] = other.values_[index]; });
  present_ |= other.present_;
  if (!other.parser_.empty()) parser_ = other.parser_;
  if (other.plugins_) plugins_ = other.plugins_;
  if (!others_) {
    others_ = other.others_;
  } else {
    for (const Value& member : other.others().items) set(member.key, member);
  }
}

FormatOptions OptionSet::format_options() const {
  FormatOptions options;
  for_each_bit(present_, [&](size_t index) { kOptions[index].assign(options, values_[index]); });
  return options;
}

Value OptionSet::to_value() const {
  Value object = others();
  for_each_bit(present_, [&](size_t index) {
    object.set(kOptions[index].key, value_of(kOptions[index], values_[index]));
  });
  if (!parser_.empty()) object.set("parser", Value::of_string(parser_));
  if (plugins_) object.set("plugins", *plugins_);
  return object;
}

bool operator==(const OptionSet& a, const OptionSet& b) {
  return a.present_ == b.present_ && a.values_ == b.values_ && a.parser_ == b.parser_ &&
         is_same(a.plugins_, b.plugins_) && is_same(a.others_, b.others_);
}

}  // namespace silt::workspace
