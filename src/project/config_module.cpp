#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "project/config_value.h"
#include "project/file_io.h"
#include "project/settings_file.h"
#include "project/text.h"

namespace silt::project {
namespace {

constexpr int kAnswerDescriptor = 3;

// Answers with {"config": ...} or {"error": "..."}. Only a process that starts in the file's folder can
// resolve a package that has an `import` entry and no other, so that rare case takes a second one.
constexpr const char* kLoader = R"js(
const { writeFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const [from, name] = process.argv.slice(1);
const load = async () => {
  if (name === from) return (await import(pathToFileURL(from))).default;
  const requireHere = require("node:module").createRequire(from);
  let file;
  try {
    file = requireHere.resolve(name);
  } catch (error) {
    if (error.code !== "ERR_PACKAGE_PATH_NOT_EXPORTED") throw error;
    file = require("node:child_process").execFileSync(
      process.execPath,
      ["--input-type=module", "-e", "process.stdout.write(import.meta.resolve(process.argv[1]))", name],
      { cwd: require("node:path").dirname(from), encoding: "utf8" },
    );
    return (await import(file)).default;
  }
  return file.endsWith(".json") ? requireHere(file) : (await import(pathToFileURL(file))).default;
};
const plain = (key, value) => {
  if (key === "plugins" && Array.isArray(value)) {
    return value.map((plugin) => (typeof plugin === "string" || plugin instanceof URL ? `${plugin}` : "(inline)"));
  }
  return value === Infinity ? Number.MAX_VALUE : value;
};
load()
  .then((config) => JSON.stringify({ config }, plain))
  .catch((error) => JSON.stringify({ error: String(error?.message ?? error) }))
  .then((answer) => {
    writeFileSync(3, answer);
    process.exit(0);
  });
)js";

// Returns an error number. What the module prints goes to standard error, clear of formatted code.
int start_node(const std::string& path, const std::string& module, int answer, pid_t& child) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, answer, kAnswerDescriptor);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  const std::array<const char*, 7> words = {"node",       "-e",           kLoader, "--",
                                            path.c_str(), module.c_str(), nullptr};
  const int error =
      posix_spawnp(&child, "node", &actions, nullptr, const_cast<char* const*>(words.data()), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

ConfigValue evaluate_module(const std::string& path, const std::string& module) {
  std::array<int, 2> ends = {};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw SettingsError(path, last_error().message());
  const Descriptor reading(ends[0]);
  Descriptor writing(ends[1]);
  pid_t child = 0;
  if (const int error = start_node(path, module, writing.get(), child)) {
    throw SettingsError(
        path, concat("It takes Node.js to read this configuration, and `node` could not be started: ",
                     std::generic_category().message(error),
                     ".\nInstall Node.js, or write the options as JSON, YAML or TOML."));
  }
  writing.close();
  SourceText text;
  const std::error_code failure = read_stream(reading.get(), text);
  waitpid(child, nullptr, 0);
  if (failure || text.size() == 0)
    throw SettingsError(path, "Node.js ended before it had loaded the configuration.");

  const ConfigValue answer = read_json(path, text, false);
  if (const ConfigValue* error = answer.find("error")) throw SettingsError(path, error->text);
  const ConfigValue* config = answer.find("config");
  return config != nullptr ? *config : ConfigValue();
}

}  // namespace silt::project
