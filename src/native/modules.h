#pragma once

// The files of a program, parsed, with imports resolved to the declarations they name.

#include <map>
#include <memory>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "native/resolver.h"
#include "silt/ast.h"
#include "silt/semantic.h"

namespace silt::native {

struct Module;

inline constexpr std::string_view kPreludePath = "<library>";

struct Place {
  const Module* module = nullptr;
  Span span;

  friend bool operator==(const Place& a, const Place& b) { return a.key() == b.key(); }
  friend bool operator<(const Place& a, const Place& b) { return a.key() < b.key(); }
  // Counts from one.
  uint32_t line() const;

 private:
  std::tuple<const Module*, uint32_t, uint32_t> key() const { return {module, span.start, span.end}; }
};

// An error or a warning. Passes that cannot go on throw one.
struct Problem {
  Place place;
  std::string message;
  std::string advice;
};

// What a name stands for once imports are followed.
struct Binding {
  const Module* module = nullptr;  // none: the name is not defined
  SymbolId symbol;  // none: the module's default expression, its namespace or its `module.exports`
  bool is_namespace = false;
  std::string_view member;  // of that value, for a name imported from CommonJS or one of Node's modules

  explicit operator bool() const { return module != nullptr; }
};

struct Module {
  std::string path;
  Tree tree;
  Semantic semantic;
  std::vector<uint32_t> line_starts;
  const Module* importer = nullptr;  // the first
  bool hands_on_require = false;     // as in `factory(require, exports)`
  bool is_prelude = false;
  bool is_javascript = false;
  bool is_commonjs = false;                                   // it runs when it is first required; also JSON
  bool is_package = false;                                    // it lies in node_modules
  std::map<std::string, const Module*, std::less<>> imports;  // by specifier; Node's modules are left out
};

class Modules {
 public:
  // Reads the entry and all that it imports.
  std::vector<Problem> load(const CompileOptions& options);

  void replace_prelude(std::string_view text);

  const Module& prelude() const { return *modules_.front(); }
  const ProjectSettings& settings() const { return settings_; }
  // The program's own, the entry first.
  std::vector<const Module*> all() const;
  // Those that `import` reaches, in order of evaluation.
  const std::vector<const Module*>& ordered() const { return ordered_; }

  // The declaration that an identifier refers to, in any module or the prelude.
  Binding resolve(const Module& module, Node identifier, Meaning meaning = Meaning::Value) const;
  Binding find_export(const Module& module, std::string_view name, Meaning meaning = Meaning::Value) const;
  // What a module's namespace, or a TypeScript one, exports under a name.
  Binding find_member(const Binding& owner, std::string_view name) const;
  // The names of a module's exports, some of which may be types.
  std::set<std::string> export_names(const Module& module) const;
  Binding find_global(std::string_view name) const;
  // One of Node's modules, such as "node:fs".
  Binding find_library(std::string specifier) const;

 private:
  Module& parse_file(std::string path, std::string_view text);
  void load_imports(Module& module, Resolver& resolver);
  void load_import(Module& from, Node source, Resolver& resolver);
  Binding follow(const Module& module, SymbolId symbol, Meaning meaning) const;
  Binding import_from(const Module& module, Node source, std::string_view name, Meaning meaning) const;
  Binding search_exports(const Module& module, std::string_view name, Meaning meaning) const;

  std::vector<std::unique_ptr<Module>> modules_;
  std::map<std::string, const Module*> by_path_;
  ProjectSettings settings_;
  std::vector<const Module*> ordered_;
  std::vector<Problem> problems_;
  mutable std::vector<std::pair<const Module*, std::string_view>> searching_;  // cuts cycles of re-exports
};

// Whether a specifier names one of Node's own modules.
bool is_node_module(std::string_view specifier);
// Those that run before a module does, in order.
std::vector<const Module*> imported_modules(const Module& module);

// Whether an identifier names a global: it has no declaration, or one with `declare`.
bool is_ambient(const Module& module, Node identifier);

// Whether an identifier is CommonJS's `require`, one from `createRequire`, or a parameter of that name in a
// module that hands it on.
bool is_require(const Module& module, Node identifier);

// The text of a specifier, or of a name in an import or export, which may be written as a string.
std::string written_name(Node node);
// The specifier of an import or export; none for other statements.
Node source_of(Node statement);

// "path:line:column: severity: message", then a code frame and the advice.
std::string render(const Problem& problem, std::string_view severity, bool color);

}  // namespace silt::native
