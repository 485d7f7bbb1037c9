#include "workspace/plugins/hand_off.h"

#include "base/encoding.h"
#include "base/unicode.h"
#include "platform/path.h"
#include "workspace/plugins/plugin_set.h"
#include "workspace/text.h"

namespace silt::workspace {

HandedOff hand_off(const Plan& plan, std::string_view file, std::string_view text, std::string_view reason,
                   bool verify, Warnings& warnings) {
  // Node.js would replace bad bytes in silence.
  if (const auto fault = find_encoding_error(text))
    throw Failure(Problem::Kind::Source, fault->message, fault->span);

  Value options = plan.options.to_value();
  options.set("plugins", {});
  if (!file.empty()) options.set("filepath", Value::of_string(file));
  Value request = plan.plugins->to_request();
  request.set("file",
              Value::of_string(file.empty() ? platform::resolve(plan.node->folder(), "stdin") : file));
  request.set("text", Value::of_string(text));
  request.set("options", std::move(options));
  request.set("verify", Value::of_boolean(verify));

  const auto fail = [&](const auto&... cause) {
    return Failure(Problem::Kind::HandOff,
                   concat("It needs the project's Prettier, because ", reason, ".\n", cause...));
  };
  const std::string_view way_out =
      plan.plugins->all().empty() ? "." : ", or pass --no-plugins to do without plugins.";
  Value answer;
  try {
    answer = plan.node->run(project_task("format"), request, text.size(), warnings);
  } catch (const NodeError& error) {
    if (error.cause == NodeError::Cause::NoRuntime) throw fail(error.what(), " Install Node.js", way_out);
    throw fail(trim(error.what()));
  }
  if (const Value* missing = answer.find("missing")) throw fail(advice_to_install(missing->text), way_out);
  if (const Value* fault = answer.find("syntaxError")) {
    const auto at =
        static_cast<uint32_t>(offset_of_utf16(text, static_cast<size_t>((*fault)["offset"].number)));
    throw Failure(Problem::Kind::Source, (*fault)["message"].text, {at, at});
  }
  if (answer["text"].kind != Value::Kind::String) throw fail("Prettier gave no text.");
  HandedOff result = {answer["text"].text};
  if (plan.format_options.cursor_offset && answer["cursor"].number >= 0) {
    result.cursor_offset = static_cast<uint32_t>(answer["cursor"].number);
  }
  return result;
}

std::string ask_plugins_for_parser(const PluginSet& plugins, std::string_view file, NodeHost& node,
                                   Warnings& warnings) {
  Value request = plugins.to_request();
  request.set("file", Value::of_string(file));
  try {
    return node.run(project_task("recognise"), request, 0, warnings)["parser"].text;
  } catch (const NodeError& error) {
    throw Failure(Problem::Kind::HandOff,
                  concat("The plugins could not tell its language. ", trim(error.what())));
  }
}

}  // namespace silt::workspace
