#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "project/config_resolver.h"
#include "project/console.h"
#include "project/discovery.h"

namespace silt::project {

// What to do with the formatted text. With none of the first four, it is printed.
struct FormatActions {
  bool write = false;
  bool check = false;
  bool list_different = false;
  bool diff = false;
  bool verify = false;

  bool compares() const { return check || list_different || diff; }
  bool prints() const { return !write && !compares(); }
};

// A whole `silt fmt` command.
struct FormatRequest {
  // Without patterns, standard input is formatted.
  Selection selection;
  std::optional<std::string_view> stdin_path;
  ConfigSettings config;
  FormatActions actions;
  bool ignore_unknown = false;
  std::vector<std::string_view> plugins;
  unsigned threads = 0;
  LogStyle style;
};

// These print their results and return the exit code. They throw SettingsError.
int run_format(FormatRequest request);
int print_config_path(FormatRequest request, std::string_view file);
int print_file_info(FormatRequest request, std::string_view file);

}  // namespace silt::project
