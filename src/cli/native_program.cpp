#include "cli/native_program.h"

#include "cli/console.h"
#include "native/compile.h"
#include "native/driver/embedded.h"
#include "native/driver/runtime_linker.h"
#include "workspace/files/read_text.h"

namespace silt::cli {
namespace {

native::ArenaMode arena_mode(const Arguments& arguments) {
  using enum native::ArenaMode;
  const std::optional<std::string_view> chosen = arguments.value("arenas");
  return chosen == "off" ? Off : chosen == "strict" ? Strict : chosen == "stress" ? Stress : On;
}

native::Objects objects(const Arguments& arguments) {
  using enum native::Objects;
  const std::optional<std::string_view> chosen = arguments.value("objects");
  return chosen == "fixed" ? Fixed : chosen == "general" ? General : Auto;
}

}  // namespace

std::optional<NativeProgram> compile_program(const Arguments& arguments) {
  const std::string entry(arguments.operands.front());
  NativeProgram program;
  const auto read = [&](const std::string& path) -> std::optional<std::string> {
    SourceText text;
    const std::error_code error = workspace::read_file(path.c_str(), text);
    if (workspace::is_absence(error) && path != entry) return std::nullopt;
    if (error) throw std::runtime_error(workspace::concat("Cannot read ", path, ": ", error.message()));
    program.sources.push_back(path);
    return std::string(text.view());
  };

  Console console(LogStyle::detect());
  native::CompileResult result = native::compile({.entry = entry,
                                                  .read_file = read,
                                                  .prelude = native::prelude_text(),
                                                  .general_prelude = native::general_prelude_text(),
                                                  .objects = objects(arguments),
                                                  .arenas = arena_mode(arguments),
                                                  .checks_types = !arguments.has("no-check"),
                                                  .explain_arenas = arguments.has("explain-arenas"),
                                                  .color = console.log().style().color_err});
  for (const std::string& message : result.errors.empty() ? result.warnings : result.errors) {
    console.log().err(message);
    console.log().err(message.ends_with('\n') ? "\n" : "\n\n");
  }
  if (!result.errors.empty()) return std::nullopt;
  program.c = native::link_runtime(result.c, result.is_general);
  program.explanation = std::move(result.explanation);
  return program;
}

}  // namespace silt::cli
