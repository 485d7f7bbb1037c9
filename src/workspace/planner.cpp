#include "workspace/planner.h"

#include <algorithm>
#include <array>

#include "platform/path.h"
#include "workspace/plugins/hand_off.h"
#include "workspace/plugins/plugin_set.h"
#include "workspace/plugins/routing.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

constexpr size_t kMostRecentPlans = 64;

}  // namespace

Planner::Planner(const WorkspaceSettings& settings)
    : settings_(settings),
      node_(std::make_shared<NodeHost>(settings.folder, settings.cache_folder, settings.script_timeout)),
      resolver_(settings.config, *node_) {}

OptionSet Planner::options_for(std::string_view file, const OptionSet& overrides, Warnings& warnings) {
  const std::lock_guard lock(mutex_);
  OptionSet options = resolver_.options_for(file, warnings);
  options.overlay(overrides);
  return options;
}

std::string Planner::config_path_for(std::string_view file, Warnings& warnings) {
  const std::lock_guard lock(mutex_);
  return std::string(resolver_.config_path_for(file, warnings));
}

void Planner::note_listing(std::string_view folder, const platform::FolderListing& listing) {
  const std::lock_guard lock(mutex_);
  resolver_.note_listing(folder, listing);
}

const IgnoreRules& Planner::ignore_rules() {
  const std::lock_guard lock(mutex_);
  if (ignore_rules_) return *ignore_rules_;
  return ignore_rules_.emplace(settings_.folder, settings_.ignore_paths, settings_.nested_ignore_files);
}

bool Planner::depends_on(std::string_view path) {
  const auto holds = [&](const std::string& name) {
    return settings_.nested_ignore_files ||
           platform::is_within(path, platform::resolve(settings_.folder, name));
  };
  // Prettier and its plugins may have been installed, and what they read in their workers is not tracked.
  const auto has_plugins = [](const auto& set) { return !set->all().empty(); };
  const std::lock_guard lock(mutex_);
  return resolver_.depends_on(path) || std::ranges::any_of(settings_.ignore_paths, holds) ||
         node_->cache().depends_on(path) || node_->has_workers() ||
         std::ranges::any_of(plugin_sets_, has_plugins);
}

std::shared_ptr<const PluginSet> Planner::plugins_for(const OptionSet& options, std::string_view file,
                                                      Warnings& warnings) {
  const std::span<const Value> references =
      settings_.use_plugins ? options.plugins() : std::span<const Value>();
  const std::lock_guard lock(mutex_);
  const std::string_view config = references.empty() ? "" : resolver_.config_path_for(file, warnings);
  const std::string_view folder = config.empty() ? settings_.folder : platform::parent_folder(config);
  const auto found =
      std::ranges::find_if(plugin_sets_, [&](const auto& set) { return set->is_for(references, folder); });
  if (found != plugin_sets_.end()) return *found;
  return plugin_sets_.emplace_back(
      std::make_shared<PluginSet>(references, folder, settings_.known_plugins, *node_, warnings));
}

Planner::Inference Planner::infer_parser(const PluginSet& plugins, std::string_view file,
                                         Warnings& warnings) {
  if (file.empty()) return {};
  const std::string_view name = platform::file_name(file);
  if (const Plugin::Language* language = plugins.language_for_name(name)) return {language->parser, true};
  if (const format::ParserInfo* parser = format::parser_for_file_name(name))
    return {std::string(parser->name)};
  if (name.find('.') == std::string_view::npos) {
    std::array<char, 256> room;
    const std::string_view start = platform::peek_file(file.data(), room);
    if (const Plugin::Language* language = plugins.language_for_hashbang(start))
      return {language->parser, true};
    if (const format::ParserInfo* parser = format::parser_for_hashbang(start))
      return {std::string(parser->name)};
  }
  if (plugins.has_deciding_language()) return {ask_plugins_for_parser(plugins, file, *node_, warnings), true};
  return {};
}

// Prettier's API obeys jsxBracketSameLine. Its command does so only if the configuration has precedence.
void Planner::drop_deprecated(OptionSet& configured, Warnings& warnings) {
  if (!configured.format_options().jsx_bracket_same_line) return;
  if (!has_warned_of_deprecated_.exchange(true))
    warnings.emplace_back("jsxBracketSameLine is deprecated. Use bracketSameLine.");
  if (settings_.config.precedence == ConfigSettings::Precedence::CliOverride)
    configured.set("jsxBracketSameLine", Value::of_boolean(false));
}

std::shared_ptr<const Plan> Planner::plan(std::string_view file, const OptionSet& overrides,
                                          Warnings& warnings) {
  OptionSet options = options_for(file, overrides, warnings);
  if (!overrides.format_options().jsx_bracket_same_line) drop_deprecated(options, warnings);
  std::shared_ptr<const PluginSet> plugins = plugins_for(options, file, warnings);
  if (plugins->fault()) throw Failure(Problem::Kind::HandOff, *plugins->fault());
  Inference inference =
      options.parser().empty() ? infer_parser(*plugins, file, warnings) : Inference{options.parser()};
  if (inference.parser.empty()) return nullptr;

  const std::lock_guard lock(mutex_);
  for (const auto& [plan, is_by_plugin] : recent_plans_) {
    if (plan->parser_name == inference.parser && is_by_plugin == inference.is_by_plugin &&
        plan->plugins == plugins && plan->options == options) {
      return plan;
    }
  }
  const bool is_by_plugin = inference.is_by_plugin;
  std::shared_ptr<const Plan> plan = make_plan(std::move(options), std::move(plugins), std::move(inference));
  if (plan == nullptr) return nullptr;
  if (recent_plans_.size() == kMostRecentPlans) recent_plans_.pop_back();
  recent_plans_.push_front({plan, is_by_plugin});
  return plan;
}

std::shared_ptr<const Plan> Planner::make_plan(OptionSet options, std::shared_ptr<const PluginSet> plugins,
                                               Inference inference) const {
  const format::ParserInfo* parser = format::parser_named(inference.parser);
  const auto defines = [&](const Plugin& plugin) { return plugin.has_parser(inference.parser); };
  if (parser == nullptr && !inference.is_by_plugin && std::ranges::none_of(plugins->all(), defines)) {
    // It may be the parser of a plugin that is switched off.
    if (!settings_.use_plugins && !options.plugins().empty()) return nullptr;
    throw Failure(Problem::Kind::BadOption, concat("Couldn't resolve parser \"", inference.parser, "\"."));
  }
  const auto plan = std::make_shared<Plan>();
  plan->format_options = options.format_options();
  if (parser != nullptr && parser->parser) plan->format_options.parser = *parser->parser;
  plan->digest =
      plugins->digest().then(SILT_VERSION).then(inference.parser).then(to_json(options.to_value()));
  plan->options = std::move(options);
  plan->parser_name = std::move(inference.parser);
  plan->parser = parser;
  plan->plugins = std::move(plugins);
  plan->node = node_;
  plan->hand_off_reason = reason_to_hand_off(*plan, inference.is_by_plugin);
  return plan;
}

}  // namespace silt::workspace
