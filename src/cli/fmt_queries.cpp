#include "cli/fmt_queries.h"

#include <cmath>

#include "cli/format_run.h"
#include "platform/path.h"

namespace silt::cli {

namespace {

using workspace::Option;
using workspace::to_json_string;
using workspace::Value;

Value words_of(std::string_view list) {
  Value words = Value::of_array();
  for (const std::string_view word : workspace::split(trim(list), ' '))
    words.items.push_back(Value::of_string(word));
  return words;
}

Value choice_of(std::string_view value) { return Value::of_object({{"value", Value::of_string(value)}}); }

Value describe_option(const Option& option) {
  constexpr std::string_view kTypeNames[] = {"boolean", "int", "choice"};
  const Value initial = option.default_value();
  Value entry = Value::of_object({{"name", Value::of_string(option.key)},
                                  {"type", Value::of_string(kTypeNames[static_cast<size_t>(option.type())])},
                                  {"default", std::isinf(initial.number) ? Value() : initial},
                                  {"description", Value::of_string(option.help)}});
  if (option.type() != Option::Type::Choice) return entry;
  Value choices = Value::of_array();
  for (const std::string_view choice : workspace::split(option.values, '|'))
    choices.items.push_back(choice_of(choice));
  entry.set("choices", std::move(choices));
  return entry;
}

}  // namespace

int print_support_info(Log& log) {
  Value languages = Value::of_array();
  Value parsers = Value::of_array();
  for (const auto& [info, extensions, file_names, interpreters] : format::all_associations()) {
    parsers.items.push_back(choice_of(info.name));
    languages.items.push_back(Value::of_object({{"name", Value::of_string(info.language)},
                                                {"parsers", words_of(info.name)},
                                                {"extensions", words_of(extensions)},
                                                {"filenames", words_of(file_names)},
                                                {"interpreters", words_of(interpreters)}}));
  }
  Value options = Value::of_array({
      Value::of_object(
          {{"name", Value::of_string("parser")}, {"type", Value::of_string("choice")}, {"choices", parsers}}),
      Value::of_object({{"name", Value::of_string("plugins")},
                        {"type", Value::of_string("path")},
                        {"array", Value::of_boolean(true)}}),
  });
  for (const Option& option : workspace::all_options()) {
    if (!option.help.empty()) options.items.push_back(describe_option(option));
  }
  const SourceText json(to_json(Value::of_object({{"languages", languages}, {"options", options}})));
  log.out(Formatter().format(json, {.parser = FormatOptions::Parser::Json}).text);
  return kClean;
}

int print_config_path(workspace::Workspace& workspace, std::string_view file, Log& log) {
  const auto [path, problem, warnings] = workspace.config_path_for(file);
  log.warn(warnings);
  if (problem) return stop_for(*problem, log);
  if (path.empty()) {
    log.error(concat("Can not find a configuration file for \"", printable(file), "\"."));
    return kDifferent;
  }
  log.out(printable(platform::relative(workspace.settings().folder, path)) + '\n');
  return kClean;
}

int print_file_info(workspace::Workspace& workspace, std::string_view file, Log& log) {
  const auto [info, problem, warnings] = workspace.file_info(file);
  log.warn(warnings);
  if (problem) return stop_for(*problem, log);
  std::string out =
      concat("{ \"ignored\": ", info.ignored ? "true" : "false",
             ", \"inferredParser\": ", info.parser.empty() ? "null" : to_json_string(info.parser));
  if (info.route.way != workspace::Route::Way::Silt) {
    const bool is_native = info.route.way == workspace::Route::Way::Native;
    append(out, ", \"formatter\": ", is_native ? "\"silt\"" : "\"prettier\"",
           ", \"reason\": ", to_json_string(info.route.reason));
  }
  log.out(out + " }\n");
  return kClean;
}

}  // namespace silt::cli
