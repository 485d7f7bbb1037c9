#include "project/editorconfig.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "project/path.h"
#include "project/text.h"

namespace silt::project {
namespace {

constexpr std::string_view kPropertyNames[] = {"indent_style",    "indent_size", "tab_width",
                                               "max_line_length", "end_of_line", "quote_type"};

void set_if_number(OptionSet& options, std::string_view key, std::string_view text) {
  uint32_t number = 0;
  if (!text.empty() && std::from_chars(text.begin(), text.end(), number).ptr == text.end() && number > 0) {
    options.set(key, ConfigValue::of_number(number));
  }
}

}  // namespace

EditorConfig::EditorConfig(std::string_view folder, std::string_view text) : folder_(folder) {
  while (!text.empty()) {
    const std::string_view line = trim(take_until(text, '\n'));
    if (line.starts_with('#') || line.starts_with(';')) continue;
    if (line.starts_with('[') && line.rfind(']') != std::string_view::npos) {
      std::string_view pattern = line.substr(1, line.rfind(']') - 1);
      const bool matches_name =
          pattern.find('/') == std::string_view::npos && pattern.find("**") == std::string_view::npos;
      const bool any_depth = !matches_name && pattern.find('/') == std::string_view::npos;
      if (pattern.starts_with('/')) pattern.remove_prefix(1);
      sections_.push_back(
          {Glob(concat(any_depth ? "**/" : "", pattern), Glob::Dialect::EditorConfig), matches_name});
      continue;
    }
    const size_t equals = line.find_first_of("=:");
    if (equals == std::string_view::npos) continue;
    const std::string key = ascii_lower(trim(line.substr(0, equals)));
    std::string value = ascii_lower(trim(line.substr(equals + 1)));
    if (sections_.empty()) {
      if (key == "root") is_root_ = value == "true";
    } else if (const auto* name = std::ranges::find(kPropertyNames, key); name != std::end(kPropertyNames)) {
      sections_.back().values[static_cast<size_t>(name - kPropertyNames)] = std::move(value);
    }
  }
}

void EditorConfig::collect(std::string_view file, Properties& properties) const {
  if (parent_ != nullptr) parent_->collect(file, properties);
  std::string unused;
  const std::string_view below = relative(folder_, file, unused);
  for (const Section& section : sections_) {
    if (!section.glob.matches(section.matches_name ? file_name(file) : below)) continue;
    for (size_t i = 0; i < properties.size(); ++i) {
      if (!section.values[i].empty()) properties[i] = section.values[i];
    }
  }
}

OptionSet EditorConfig::options_for(std::string_view file) const {
  Properties properties;
  collect(file, properties);
  auto& [style, size, tab_width, line_length, line_end, quotes] = properties;
  if (style == "tab" && size.empty()) size = "tab";
  if (tab_width.empty() && size != "tab") tab_width = size;
  if (size == "tab" && !tab_width.empty()) size = tab_width;

  OptionSet options;
  if (style == "tab" || style == "space" || size == "tab") {
    options.set("useTabs", ConfigValue::of_boolean(style != "space"));
  }
  set_if_number(options, "tabWidth", tab_width);
  if (style == "space") set_if_number(options, "tabWidth", size);
  set_if_number(options, "printWidth", line_length);
  if (line_length == "off") options.set("printWidth", ConfigValue::of_number(INFINITY));
  if (line_end == "lf" || line_end == "crlf" || line_end == "cr")
    options.set("endOfLine", ConfigValue::of_string(line_end));
  if (quotes == "single" || quotes == "double")
    options.set("singleQuote", ConfigValue::of_boolean(quotes == "single"));
  return options;
}

}  // namespace silt::project
