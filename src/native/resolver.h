#pragma once

// Finds the file that a specifier names, as TypeScript and Node do, and reads tsconfig.json.

#include <filesystem>
#include <map>
#include <stdexcept>

#include "native/compile.h"
#include "silt/ast.h"

namespace silt::native {

// What tsconfig.json says about the meaning of a program.
struct ProjectSettings {
  bool has_strict_nulls = true;
  bool defines_fields = true;          // `useDefineForClassFields`
  bool has_legacy_decorators = false;  // `experimentalDecorators`
};

// A tsconfig.json or package.json that cannot be used.
struct SettingsError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Its functions throw SettingsError.
class Resolver {
 public:
  // Reads the tsconfig.json that is nearest to `entry`.
  Resolver(const ReadFile& read_file, const std::string& entry);

  ProjectSettings settings() const;
  std::optional<std::string> resolve(const std::string& specifier, const std::string& importer,
                                     bool is_required);
  // The text without a byte order mark. Each file is read once.
  const std::optional<std::string>& read(const std::string& path);

 private:
  using Path = std::filesystem::path;
  using Found = std::optional<std::string>;

  // A value of `compilerOptions`, and the folder of the file that set it.
  struct Option {
    Node value;
    Path folder;
  };

  Node json(const Path& path);
  void read_config(const Path& path, unsigned depth);
  Found find_file(const Path& path);
  Found find_file_or_folder(const Path& path);
  Found find_by_config(const std::string& specifier);
  Found find_in_map(Node map, const std::string& key, const Path& folder, bool is_required);
  Found find_in_package(const std::string& specifier, const Path& folder, bool is_required);

  const ReadFile& read_file_;
  std::map<std::string, std::optional<std::string>> texts_;
  std::map<std::string, Tree> trees_;
  bool has_config_ = false;
  std::map<std::string, Option> options_;
};

}  // namespace silt::native
