#include "lsp/projects.h"

#include <charconv>

#include "format/js/flow.h"
#include "platform/path.h"
#include "workspace/plugins/packages.h"
#include "workspace/text.h"

namespace silt::lsp {

namespace {

using workspace::Problem;

// The protocol's names for languages, where they are not a file name's extension.
constexpr std::pair<std::string_view, std::string_view> kExtensions[] = {
    {"javascript", "js"},       {"javascriptreact", "jsx"},        {"typescript", "ts"},
    {"typescriptreact", "tsx"}, {"htmlangular", "component.html"}, {"github-actions-workflow", "yml"},
    {"dockercompose", "yml"}};

std::string name_for_language(std::string_view id) {
  const auto* found = std::ranges::find(kExtensions, id, [](const auto& entry) { return entry.first; });
  return workspace::concat("Untitled.",
                           found != std::end(kExtensions) ? found->second : platform::file_name(id));
}

std::string percent_decoded(std::string_view text) {
  constexpr int kHex = 16;
  std::string bytes;
  for (size_t at = 0; at < text.size(); ++at) {
    uint8_t byte = 0;
    const char* digits = text.data() + at + 1;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, byte, kHex).ptr == digits + 2;
    bytes.push_back(is_escape ? static_cast<char>(byte) : text[at]);
    at += is_escape ? 2 : 0;
  }
  return bytes;
}

}  // namespace

std::string path_of_uri(std::string_view uri) {
  constexpr std::string_view kScheme = "file:";
  if (!uri.starts_with(kScheme)) return "";
  std::string path = percent_decoded(uri.substr(kScheme.size()));
  if (path.starts_with("///")) path.erase(0, 2);
  // file:///C:/a
  const bool has_drive = path.size() > 2 && path[2] == ':' && platform::is_absolute(path.substr(1));
  if (has_drive) path.erase(0, 1);
  return platform::is_absolute(path) && path.find('\0') == std::string::npos ? platform::resolve("", path)
                                                                             : "";
}

struct Projects::Planned {
  std::string folder;
  std::string path;
  // Its value is null for a document that is to be left alone.
  workspace::Outcome<std::shared_ptr<const workspace::Plan>> outcome;
};

void Projects::remove_folder(const std::string& folder) {
  folders_.erase(folder);
  with_workers_.erase(folder);
}

// The innermost open folder around the file, else the root of its repository or package, else its own folder.
std::string Projects::folder_of(const std::string& path) const {
  if (path.empty()) return folders_.empty() ? platform::current_folder() : *folders_.begin();
  for (auto folder = folders_.rbegin(); folder != folders_.rend(); ++folder) {
    if (platform::is_within(*folder, path)) return *folder;
  }
  const std::string_view own = platform::parent_folder(path);
  const std::optional<std::string> mark = workspace::find_upwards(own, {".prettierignore", "package.json"});
  return std::string(mark ? platform::parent_folder(*mark) : own);
}

Projects::Planned Projects::plan(const Identity& identity, workspace::OptionSet overrides) const {
  Planned planned = {folder_of(identity.path), identity.path};
  workspace::Workspace space({.folder = planned.folder});
  const std::string stand_in = name_for_language(identity.language_id);
  if (identity.path.empty()) planned.path = platform::resolve(planned.folder, stand_in);
  auto [is_ignored, problem, warnings] = space.is_ignored(identity.path);
  planned.outcome = {nullptr, std::move(problem), std::move(warnings)};
  if (is_ignored || planned.outcome.problem) return planned;

  const auto lacks_parser = [&] {
    return planned.outcome.problem && planned.outcome.problem->kind == Problem::Kind::NoParser;
  };
  planned.outcome = space.plan(planned.path, overrides);
  if (const format::ParserInfo* by_language =
          lacks_parser() ? format::parser_for_file_name(stand_in) : nullptr) {
    overrides.set("parser", workspace::Value::of_string(by_language->name));
    planned.outcome = space.plan(planned.path, overrides);
  }
  if (lacks_parser()) planned.outcome.problem.reset();
  return planned;
}

Dialect Projects::dialect_of(const Identity& identity) {
  Planned planned = plan(identity, {});
  const workspace::Plan* found = planned.outcome.problem ? nullptr : planned.outcome.value.get();
  const bool is_known = found != nullptr && found->parser != nullptr;
  return {is_known ? found->parser->parser : std::nullopt, std::move(planned.path)};
}

Projects::Formatting Projects::format(const Identity& identity, std::string_view text,
                                      std::optional<Span> range) {
  workspace::OptionSet overrides;
  if (range) {
    overrides.set("rangeStart", workspace::Value::of_number(range->start));
    overrides.set("rangeEnd", workspace::Value::of_number(range->end));
  }
  auto [folder, path, outcome] = plan(identity, std::move(overrides));
  if (outcome.problem || outcome.value == nullptr)
    return {std::nullopt, std::move(outcome.problem), std::move(outcome.warnings)};

  const auto earlier = with_workers_.find(folder);
  if (earlier != with_workers_.end() && earlier->second->digest == outcome.value->digest)
    outcome.value = earlier->second;
  source_.assign(text);
  auto [formatted, problem, warnings] = bench_.format(*outcome.value, path, source_, {.threads = 0});
  if (formatted.route.way == workspace::Route::Way::Prettier && !problem)
    with_workers_[folder] = outcome.value;
  warnings.insert(warnings.begin(), outcome.warnings.begin(), outcome.warnings.end());
  return {problem ? std::nullopt : std::optional(formatted.text), std::move(problem), std::move(warnings)};
}

std::vector<Diagnostic> Projects::find_errors(const Dialect& dialect, std::string_view text) {
  using Parser = FormatOptions::Parser;
  if (!dialect.parser) return {};
  source_.assign(text);
  if (dialect.parser == Parser::Babel && js::has_flow_pragma(source_.view())) return {};
  const format::ParserInfo* by_name = format::parser_for_file_name(platform::file_name(dialect.path));
  if (by_name != nullptr && by_name->is_script() && by_name->parser == dialect.parser)
    return checker_.check(source_, CheckOptions::for_path(dialect.path));
  const FormatOptions options = {.parser = *dialect.parser,
                                 .embedded_language_formatting = FormatOptions::EmbeddedFormatting::Off};
  std::optional<Diagnostic> error = formatter_.format(source_, options, dialect.path).error;
  return error ? std::vector{*std::move(error)} : std::vector<Diagnostic>();
}

}  // namespace silt::lsp
