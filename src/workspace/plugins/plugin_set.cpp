#include "workspace/plugins/plugin_set.h"

#include <algorithm>

#include "platform/path.h"
#include "workspace/plugins/packages.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

// Prettier's printers, and the parsers whose trees each prints.
constexpr std::pair<std::string_view, std::string_view> kPrinters[] = {
    {"estree", "babel babel-ts babel-flow typescript flow acorn espree meriyah __js_expression"},
    {"estree-json", "json json5 jsonc json-stringify"},
    {"postcss", "css scss less"},
    {"mdast", "markdown mdx remark"},
    {"html", "html vue angular lwc mjml"},
    {"yaml", "yaml"},
    {"graphql", "graphql"},
    {"glimmer", "glimmer"},
};

std::vector<std::string> words_of(std::string_view list) {
  const std::vector<std::string_view> words = split(list, ' ');
  return {words.begin(), words.end()};
}

std::vector<std::string> strings_of(const Value& array) {
  std::vector<std::string> strings;
  for (const Value& item : array.items) strings.push_back(item.text);
  return strings;
}

bool has(const std::vector<std::string>& list, std::string_view word) {
  return std::ranges::find(list, word) != list.end();
}

// A script often names a plugin by `require.resolve(name)`, which gives a path inside its package.
std::optional<std::string_view> folder_above_package(std::string_view path, std::string_view package) {
  const size_t at = path.rfind(concat("/node_modules/", package, '/'));
  if (at == std::string_view::npos) return std::nullopt;
  return path.substr(0, std::max(at, platform::root_size(path)));
}

Plugin from_row(const KnownPlugin& row, std::string version) {
  Plugin plugin = {std::string(row.package), std::move(version), &row, words_of(row.parsers),
                   words_of(row.options)};
  if (!row.extensions.empty())
    plugin.languages.push_back({plugin.parsers.front(), {}, words_of(row.extensions)});
  return plugin;
}

Plugin from_description(std::string name, const Value& description) {
  Plugin plugin = {.name = std::move(name),
                   .parsers = strings_of(description["parsers"]),
                   .options = strings_of(description["options"])};
  for (const auto& [printer, parsers] : kPrinters) {
    if (!has(strings_of(description["printers"]), printer)) continue;
    for (const std::string_view parser : split(parsers, ' ')) plugin.parsers.emplace_back(parser);
  }
  for (const Value& language : description["languages"].items) {
    plugin.languages.push_back({language["parser"].text, strings_of(language["tags"]),
                                strings_of(language["extensions"]), strings_of(language["filenames"]),
                                strings_of(language["interpreters"]), language["decides"].number != 0});
  }
  return plugin;
}

}  // namespace

std::string advice_to_install(std::string_view package) {
  return concat('"', package, "\" is not installed. Run `npm install --save-dev ", package, "`");
}

bool Plugin::has_parser(std::string_view parser) const { return has(parsers, parser); }

bool Plugin::has_tag(std::string_view tag) const {
  return std::ranges::any_of(languages, [&](const Language& language) {
    return has(language.tags, tag) || has(language.extensions, concat('.', tag));
  });
}

PluginSet::PluginSet(std::span<const Value> references, std::string_view config_folder,
                     std::span<const KnownPlugin> known, NodeHost& node, Warnings& warnings)
    : references_(references.begin(), references.end()),
      folder_(node.folder()),
      config_folder_(config_folder) {
  for (const Value& reference : references_) {
    std::optional<Plugin> plugin = look_up(reference, known);
    plugins_.push_back(plugin ? *std::move(plugin) : describe(reference, node, warnings));
    digest_ = digest_.then(plugins_.back().name).then(plugins_.back().version);
    if (fault_) return;
  }
}

std::optional<Plugin> PluginSet::look_up(const Value& reference, std::span<const KnownPlugin> known) const {
  const std::string path =
      platform::is_absolute(reference.text) ? platform::resolve(folder_, reference.text) : "";
  for (const KnownPlugin& row : known) {
    const std::optional<std::string_view> home = folder_above_package(path, row.package);
    if (!home && reference.text != row.package) continue;
    std::optional<Package> installed = find_package(row.package, home.value_or(folder_));
    if (!installed && config_folder_ != folder_) installed = find_package(row.package, config_folder_);
    if (!installed) return from_row(row, "");
    if (has_release(row.versions, installed->version)) return from_row(row, installed->version);
  }
  return std::nullopt;
}

Plugin PluginSet::describe(const Value& reference, NodeHost& node, Warnings& warnings) {
  const std::string name =
      reference.kind == Value::Kind::String ? reference.text : "(imported by the configuration)";
  const Value request = Value::of_object({{"plugin", reference}, {"folders", to_request()["folders"]}});
  Value description;
  try {
    description = node.evaluate(project_task("describe"), request, Tracking::Files, warnings);
  } catch (const NodeError& error) {
    const bool lacks_node = error.cause == NodeError::Cause::NoRuntime;
    fault_ = concat("The plugin \"", name, "\" could not be loaded. ", trim(error.what()),
                    lacks_node ? " Install Node.js, or pass" : "\nPass",
                    " --no-plugins to format without plugins.");
  }
  if (description.find("missing") != nullptr) {
    fault_ =
        concat("The plugin ", advice_to_install(name), ", or pass --no-plugins to format without plugins.");
  }
  digest_ = digest_.then(to_json(description));
  return from_description(name, description);
}

std::shared_ptr<TailwindOrder> PluginSet::tailwind_order(const Value& setup,
                                                         const std::shared_ptr<NodeHost>& node) const {
  const std::lock_guard lock(mutex_);
  std::shared_ptr<TailwindOrder>& order = tailwind_orders_[to_json(setup)];
  if (order == nullptr) order = std::make_shared<TailwindOrder>(setup, node);
  return order;
}

bool PluginSet::is_for(std::span<const Value> references, std::string_view config_folder) const {
  return config_folder == config_folder_ && std::ranges::equal(references, references_);
}

Value PluginSet::to_request() const {
  return Value::of_object(
      {{"plugins", Value::of_array(references_)},
       {"folders", Value::of_array({Value::of_string(folder_), Value::of_string(config_folder_)})}});
}

template <class Test>
const Plugin::Language* PluginSet::last_language(Test test) const {
  const Plugin::Language* found = nullptr;
  for (const Plugin& plugin : plugins_) {
    for (const Plugin::Language& language : plugin.languages) {
      if (!language.parser.empty() && test(language)) found = &language;
    }
  }
  return found;
}

const Plugin::Language* PluginSet::language_for_name(std::string_view file_name) const {
  if (plugins_.empty()) return nullptr;
  const std::string name = ascii_lower(file_name);
  const Plugin::Language* named = last_language([&](const Plugin::Language& language) {
    return std::ranges::any_of(language.file_names,
                               [&](const std::string& each) { return ascii_lower(each) == name; });
  });
  if (named != nullptr) return named;
  return last_language([&](const Plugin::Language& language) {
    return std::ranges::any_of(language.extensions,
                               [&](const std::string& each) { return name.ends_with(each); });
  });
}

const Plugin::Language* PluginSet::language_for_hashbang(std::string_view text) const {
  const std::string_view interpreter = format::interpreter_of(text);
  return last_language(
      [&](const Plugin::Language& language) { return has(language.interpreters, interpreter); });
}

bool PluginSet::has_deciding_language() const {
  return last_language([](const Plugin::Language& language) { return language.decides; }) != nullptr;
}

}  // namespace silt::workspace
