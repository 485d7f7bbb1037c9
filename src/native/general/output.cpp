#include "native/general/output.h"

#include <algorithm>

#include "native/literals.h"

namespace silt::native::general {
namespace {

// The C compiler's time grows with the code, and doubles with each level, while the second level gains this
// code little. So the larger a program is, the less it is optimised, and first in its functions without a
// loop.
std::string optimization_levels(size_t bytes) {
  constexpr size_t kMegabyte = 1 << 20;
  const auto define = [](const std::string& name, char level, bool inlines) {
    const std::string attribute =
        level == '2' ? "" : std::string(" __attribute__((optimize(\"O") + level + "\")))";
    return "#define " + name + attribute + "\n#define " + name + "_INLINES " +
           (inlines ? "true\n" : "false\n");
  };
  return define("SILT_STRAIGHT", bytes < 8 * kMegabyte ? '1' : '0', bytes < 5 * kMegabyte) +
         define("SILT_LOOPING", bytes < kMegabyte ? '2' : '1', bytes < 8 * kMegabyte);
}

}  // namespace

Output::Output(const Modules& modules) {
  uint32_t lines = 0;
  for (const Module* module : modules.all()) {
    first_lines_[module] = lines;
    files_ += "{" + c_string(module->path) + ", " + std::to_string(lines) + "}, ";
    lines += static_cast<uint32_t>(module->line_starts.size());
  }
}

std::string Output::constant_literal(const std::u16string& text) {
  return literals_.constant(text, identifiers_, data_);
}

std::string Output::secret(const std::string& name, std::string_view privacy, const std::string& identity) {
  std::string& id = secrets_[name + identity];
  if (id.empty()) {
    const std::string description = constant_literal(to_utf16(name));
    id = unique("key_" + name);
    data_ += "static SiltSymbol " + id + " = {SILT_L_SYMBOL, " + std::string(privacy) + ", " + description +
             "};\n";
  }
  return "(Value)&" + id;
}

std::string Output::new_global(std::string_view name) {
  const std::string id = unique("g_" + std::string(name));
  global_names_ += id + ", ";
  ++globals_;
  return "silt_globals[" + id + "]";
}

std::string Output::site(Place place) const {
  // As in the runtime. A larger line or column is cut off.
  constexpr uint32_t kColumnBits = 9;
  constexpr uint32_t kLastColumn = (1 << kColumnBits) - 1;
  if (place.module->is_prelude) return "0";
  const uint32_t line = place.line();
  const uint32_t column = place.span.start - place.module->line_starts[line - 1] + 1;
  return std::to_string((first_lines_.at(place.module) + line) << kColumnBits |
                        std::min(column, kLastColumn));
}

std::string Output::add_data(std::string_view type, std::string_view name, std::string_view suffix,
                             const std::string& value) {
  std::string id = unique(name);
  data_ += "static const " + std::string(type) + " " + id + std::string(suffix) + " = {" + value + "};\n";
  return id;
}

void Output::add_function(const std::string& head, const std::string& body, bool is_cold) {
  const bool has_loop = body.find("goto loop_") != body.npos;
  const std::string whole = (is_cold    ? "SILT_RARE static "
                             : has_loop ? "SILT_LOOPING static "
                                        : "SILT_STRAIGHT static ") +
                            head;
  prototypes_ += whole + ";\n";
  const std::string inlines = is_cold ? "false" : has_loop ? "SILT_LOOPING_INLINES" : "SILT_STRAIGHT_INLINES";
  definitions_ += "\n" + whole + " {\n  enum { silt_inlines = " + inlines + " };\n" + body + "}\n";
}

std::string Output::text(ArenaMode arenas) const {
  const std::string caches = std::to_string(caches_ + 1);
  const std::string globals = std::to_string(globals_);
  std::string text = "enum { " + global_names_ + "};\n";
  text += "static Value silt_globals[" + globals + "];\n";
  text += "static SiltCache silt_caches[" + caches + "];\n";
  text += optimization_levels(definitions_.size());
  text += prototypes_ + data_ + definitions_;
  text += "\nstatic const SiltFile* silt_files(void) {\n  static const SiltFile files[] = {" + files_ +
          "{NULL}};\n  return files;\n}\n";
  if (arenas == ArenaMode::Off) return text;
  text += "\nstatic void silt_mark_globals(void) {\n  silt_mark_runtime();\n";
  text += "  silt_read_later(silt_globals, silt_globals + " + globals + ");\n";
  text += "  silt_read_later(silt_caches, silt_caches + " + caches + ");\n}\n\n";
  return text + "static const SiltSweeper silt_sweeper = SILT_SWEEPER(true, " +
         (arenas == ArenaMode::Stress ? "true" : "false") + ");\n";
}

}  // namespace silt::native::general
