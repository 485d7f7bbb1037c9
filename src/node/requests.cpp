#include "node/requests.h"

namespace silt::node {

namespace {

using workspace::Problem;
using workspace::Value;
using workspace::Workspace;

Value read(std::string_view json) { return workspace::read_json("request", SourceText(json)); }

Answer with(std::initializer_list<std::pair<std::string_view, Value>> members, std::string text = {}) {
  return {to_json(Value::of_object(members)), std::move(text)};
}

Answer deferred() { return with({{"defer", Value::of_boolean(true)}}); }

std::optional<workspace::OptionSet> read_options(const Value& given) {
  workspace::OptionSet options;
  for (const Value& option : given.items) {
    if (options.set(option.key, option)) return std::nullopt;
  }
  return options;
}

Value place_in(std::string_view text, uint32_t offset) {
  const LineColumn place = locate(text, offset);
  return Value::of_object(
      {{"line", Value::of_number(place.line)}, {"column", Value::of_number(place.column)}});
}

Answer format(Workspace& space, std::string_view path, const workspace::OptionSet& options,
              std::string_view text) {
  auto [formatted, problem, warnings] = space.format(path, text, options, {.hands_off = false});
  if (problem && problem->kind != Problem::Kind::Source) return deferred();
  if (problem) {
    return with({{"message", Value::of_string(problem->message)},
                 {"start", place_in(text, problem->span.start)},
                 {"end", place_in(text, problem->span.end)},
                 {"codeFrame", Value::of_string(code_frame(text, problem->span))}});
  }
  if (!formatted.cursor_offset) return {"", std::move(formatted.text)};
  return with({{"cursorOffset", Value::of_number(*formatted.cursor_offset)}}, std::move(formatted.text));
}

Answer resolve_config(Workspace& space, std::string_view path) {
  const auto options = space.options_for(path);
  const auto file = space.config_path_for(path);
  if (options.problem || file.problem) return deferred();
  const bool has_none = file.value.empty() && options.value.empty();
  return with(
      {{"options", has_none ? Value() : options.value.to_value()}, {"file", Value::of_string(file.value)}});
}

Answer describe_file(Workspace& space, std::string_view path, const workspace::OptionSet& options) {
  const auto ignored = space.is_ignored(path);
  if (ignored.problem) return deferred();
  Value parser;
  if (!ignored.value) {
    const auto plan = space.plan(path, options);
    if (plan.problem && plan.problem->kind != Problem::Kind::NoParser) return deferred();
    if (!plan.problem) parser = Value::of_string(plan.value->parser_name);
  }
  return with({{"ignored", Value::of_boolean(ignored.value)}, {"inferredParser", parser}});
}

}  // namespace

workspace::WorkspaceSettings read_settings(std::string_view json) {
  const Value given = read(json);
  workspace::WorkspaceSettings settings = {.folder = given["folder"].text, .ignore_paths = {}};
  settings.config.use_config = given["useConfig"].number != 0;
  settings.config.use_editorconfig = given["useEditorconfig"].number != 0;
  if (const Value* path = given.find("configPath")) settings.config.config_path = path->text;
  for (const Value& path : given["ignorePaths"].items) settings.ignore_paths.push_back(path.text);
  settings.with_node_modules = given["withNodeModules"].number != 0;
  return settings;
}

Answer answer(Workspace& space, std::string_view request, std::string_view text) {
  try {
    const Value asked = read(request);
    const std::string& task = asked["task"].text;
    const std::string& path = asked["path"].text;
    const std::optional<workspace::OptionSet> options = read_options(asked["options"]);
    if (!options) return deferred();
    if (task == "format") return format(space, path, *options, text);
    return task == "config" ? resolve_config(space, path) : describe_file(space, path, *options);
  } catch (const workspace::Failure&) {
    // Such as options that are nested too deeply.
    return deferred();
  }
}

}  // namespace silt::node
