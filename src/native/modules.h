#pragma once

// The files of a program, parsed, with imports resolved to the declarations they name.

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "native/compile.h"
#include "silt/ast.h"
#include "silt/semantic.h"

namespace silt::native {

struct Module;

struct Place {
  const Module* module = nullptr;
  Span span;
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
  SymbolId symbol;                 // none: the module's default expression, or its namespace
  bool is_namespace = false;
  std::string_view member;  // of the prelude class `symbol`, for a name imported from one of Node's modules

  explicit operator bool() const { return module != nullptr; }
};

struct Module {
  std::string path;
  Tree tree;
  Semantic semantic;
  bool is_prelude = false;
  std::map<std::string, const Module*, std::less<>> imports;  // by specifier; Node's modules are left out
};

class Modules {
 public:
  // Reads the entry and all that it imports.
  std::vector<Problem> load(const CompileOptions& options);

  const Module& prelude() const { return *modules_.front(); }
  // In order of evaluation, without the prelude.
  const std::vector<const Module*>& ordered() const { return ordered_; }

  // The declaration that an identifier refers to, in any module or the prelude.
  Binding resolve(const Module& module, Node identifier, Meaning meaning = Meaning::Value) const;
  Binding find_export(const Module& module, std::string_view name, Meaning meaning = Meaning::Value) const;
  // What a module's namespace, or a TypeScript one, exports under a name.
  Binding find_member(const Binding& owner, std::string_view name) const;
  Binding find_global(std::string_view name) const;
  // One of Node's modules, such as "node:fs".
  Binding find_library(std::string specifier) const;

 private:
  Module& parse_file(std::string path, std::string_view text);
  void load_imports(Module& module, const ReadFile& read_file);
  const Module* load_import(const Module& from, Node source, const ReadFile& read_file);
  Binding follow(const Module& module, SymbolId symbol, Meaning meaning) const;
  Binding import_from(const Module& module, Node source, std::string_view name, Meaning meaning) const;
  Binding search_exports(const Module& module, std::string_view name, Meaning meaning) const;

  std::vector<std::unique_ptr<Module>> modules_;
  std::vector<const Module*> ordered_;
  std::vector<Problem> problems_;
  mutable std::vector<std::pair<const Module*, std::string_view>> searching_;  // cuts cycles of re-exports
};

// Whether an identifier names a global: it has no declaration, or one with `declare`.
bool is_ambient(const Module& module, Node identifier);

// "path:line:column: severity: message", then a code frame and the advice.
std::string render(const Problem& problem, std::string_view severity, bool color);

}  // namespace silt::native
