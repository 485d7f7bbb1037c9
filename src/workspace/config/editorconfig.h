#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/files/glob.h"
#include "workspace/options.h"

namespace silt::workspace {

// An .editorconfig file, with those above it.
class EditorConfig {
 public:
  EditorConfig(std::string_view folder, std::string_view text);

  // The number of the first line that is no section, property or comment, or zero. A file that has one is
  // void.
  size_t bad_line() const { return bad_line_; }
  // Whether the file says that none above it applies.
  bool is_root() const { return is_root_; }
  void set_parent(const EditorConfig* parent) { parent_ = parent; }

  // For an absolute path below the file's folder.
  OptionSet options_for(std::string_view file) const;

 private:
  // The values, in lower case, of the properties that matter here; empty where there is none.
  using Properties = std::array<std::string_view, 6>;
  struct Section {
    std::string heading;
    Glob glob;
    bool matches_name;
    std::array<std::string, std::tuple_size_v<Properties>> values;
  };

  bool read_line(std::string_view line);
  void open_section(std::string_view heading);
  void collect(std::string_view file, Properties& properties) const;

  std::string folder_;
  std::vector<Section> sections_;
  size_t open_section_ = 0;  // while the file is read
  size_t bad_line_ = 0;
  bool is_root_ = false;
  const EditorConfig* parent_ = nullptr;
};

}  // namespace silt::workspace
