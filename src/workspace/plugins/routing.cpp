#include "workspace/plugins/routing.h"

#include <algorithm>

#include "format/js/flow.h"
#include "platform/path.h"
#include "plugins/native_plugins.h"
#include "plugins/unsupported.h"
#include "workspace/plugins/guests.h"
#include "workspace/plugins/plugin_set.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

bool formats_a_guest(const Plugin& plugin, const Guests& guests) {
  const auto is_guest = [&](std::string_view parser) {
    return guests.parsers.contains(parser) || (guests.has_expressions && parser.starts_with("__"));
  };
  return std::ranges::any_of(plugin.parsers, is_guest) ||
         std::ranges::any_of(guests.tags, [&](std::string_view tag) { return plugin.has_tag(tag); });
}

// It may be meant for a native plugin, in a release that silt does not know.
const Value* find_unclaimed_option(const Plan& plan) {
  for (const Value& option : plan.options.others().items) {
    const auto claims = [&](const Plugin& plugin) {
      return std::ranges::count(plugin.options, option.key) != 0;
    };
    if (std::ranges::none_of(plan.plugins->all(), claims)) return &option;
  }
  return nullptr;
}

NativeJobs::Entry prepare_jobs(const Plan& plan, std::span<const Plugin* const> involved,
                               std::string_view folder) {
  const auto jobs = std::make_shared<plugins::NativePlugins>();
  PluginUse use = {folder, *plan.parser, plan.options.others(), *plan.plugins, plan.node, *jobs};
  try {
    for (const Plugin* plugin : involved) plugin->known->do_natively(use);
  } catch (const plugins::Unsupported& refusal) {
    return {nullptr, refusal.what()};
  } catch (const Failure& failure) {
    return {nullptr, failure.problem.message};
  }
  return {jobs};
}

Route to_prettier(std::string reason) { return {Route::Way::Prettier, std::move(reason)}; }

}  // namespace

std::optional<std::string> reason_to_hand_off(const Plan& plan, bool is_plugins_language) {
  for (const Plugin& plugin : plan.plugins->all()) {
    if (!plugin.is_native() && plugin.has_parser(plan.parser_name)) {
      return concat("the plugin \"", plugin.name, "\" formats ", plan.parser_name, " files");
    }
  }
  if (is_plugins_language || plan.parser == nullptr) return "a plugin defines its language";
  if (!plan.parser->parser) return concat("silt does not format ", plan.parser->language);
  return std::nullopt;
}

Route route(const Plan& plan, std::string_view file, std::string_view text, FormatOptions& options) {
  if (plan.hand_off_reason) return to_prettier(*plan.hand_off_reason);
  if (plan.plugins->all().empty()) return {};

  const bool embeds = options.embedded_language_formatting == FormatOptions::EmbeddedFormatting::Auto;
  const Guests guests = embeds ? find_guests(*plan.parser, text) : Guests();
  std::vector<const Plugin*> involved;
  for (const Plugin& plugin : plan.plugins->all()) {
    if (!plugin.has_parser(plan.parser_name) && !formats_a_guest(plugin, guests)) continue;
    if (!plugin.is_native())
      return to_prettier(concat("the plugin \"", plugin.name, "\" may format code inside it"));
    involved.push_back(&plugin);
  }
  if (involved.empty()) return {};
  if (const Value* option = find_unclaimed_option(plan)) {
    return to_prettier(concat("silt does not know the option \"", option->key, '"'));
  }

  std::string names;
  for (const Plugin* plugin : involved) append(names, names.empty() ? "" : " and ", plugin->name);
  const std::string_view folder =
      file.empty() ? std::string_view(plan.node->folder()) : platform::parent_folder(file);
  const std::lock_guard lock(plan.native_jobs.mutex);
  const auto [found, is_new] = plan.native_jobs.entries.try_emplace(concat(names, ' ', folder));
  if (is_new) found->second = prepare_jobs(plan, involved, folder);
  if (found->second.jobs == nullptr) return to_prettier(found->second.refusal);
  options.plugins = found->second.jobs.get();
  return {Route::Way::Native, concat("silt does the job of ", names)};
}

bool is_marked_as_flow(const Plan& plan, const SourceText& source) {
  return plan.format_options.parser == FormatOptions::Parser::Babel && js::has_flow_pragma(source.view());
}

}  // namespace silt::workspace
