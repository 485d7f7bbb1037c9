#include "workspace/config/editorconfig.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "platform/path.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

constexpr std::string_view kPropertyNames[] = {"indent_style",    "indent_size", "tab_width",
                                               "max_line_length", "end_of_line", "quote_type"};

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return line;
}

// Numbers are spelt as in JSON.
void set_if_number(OptionSet& options, std::string_view key, std::string_view text) {
  double number = 0;
  if (text.empty() || text.starts_with('0') || text.ends_with('.')) return;
  if (std::from_chars(text.begin(), text.end(), number).ptr != text.end()) return;
  if (number >= 1 && number <= UINT32_MAX && number == std::floor(number))
    options.set(key, Value::of_number(number));
}

// A word may stand in double quotes, which keep its case. A number in quotes is no number.
std::string read_value(std::string_view text) {
  if (text.empty()) return "unset";
  const bool is_quoted_word =
      text.size() > 2 && text.starts_with('"') && text.ends_with('"') && text[1] >= 'a';
  return is_quoted_word ? std::string(text.substr(1, text.size() - 2)) : ascii_lower(text);
}

}  // namespace

EditorConfig::EditorConfig(std::string_view folder, std::string_view text) : folder_(folder) {
  for (size_t number = 1; !text.empty(); ++number) {
    if (read_line(trim(take_line(text)))) continue;
    bad_line_ = number;
    sections_.clear();
    is_root_ = false;
    return;
  }
}

// A heading that is repeated goes on with the first section that has it, and so keeps that one's rank.
void EditorConfig::open_section(std::string_view heading) {
  open_section_ =
      static_cast<size_t>(std::ranges::find(sections_, heading, &Section::heading) - sections_.begin());
  if (open_section_ < sections_.size()) return;
  const bool has_slash = heading.find('/') != std::string_view::npos;
  const bool matches_name = !has_slash && heading.find("**") == std::string_view::npos;
  const std::string pattern =
      concat(matches_name || has_slash ? "" : "**/", heading.substr(heading.starts_with('/') ? 1 : 0));
  sections_.push_back({std::string(heading), Glob(pattern, Glob::Dialect::EditorConfig), matches_name});
}

bool EditorConfig::read_line(std::string_view line) {
  if (line.starts_with('#') || line.starts_with(';')) return true;
  if (line.starts_with('[') && line.ends_with(']')) {
    open_section(line.substr(1, line.size() - 2));
    return true;
  }
  const size_t equals = line.find('=');
  if (equals == std::string_view::npos) return line.empty();
  const std::string key = ascii_lower(trim(line.substr(0, equals)));
  const std::string_view value = trim(line.substr(equals + 1));
  if (sections_.empty()) {
    // Any other text counts as true, as in `root = true # top`.
    if (key == "root") is_root_ = !value.empty() && value != "false" && value != "0";
  } else if (const auto* name = std::ranges::find(kPropertyNames, key); name != std::end(kPropertyNames)) {
    sections_[open_section_].values[static_cast<size_t>(name - kPropertyNames)] = read_value(value);
  }
  return true;
}

void EditorConfig::collect(std::string_view file, Properties& properties) const {
  if (parent_ != nullptr) parent_->collect(file, properties);
  std::string unused;
  const std::string_view below = platform::relative(folder_, file, unused);
  for (const Section& section : sections_) {
    if (!section.glob.matches(section.matches_name ? platform::file_name(file) : below)) continue;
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
    options.set("useTabs", Value::of_boolean(style != "space"));
  }
  set_if_number(options, "tabWidth", tab_width);
  if (style == "space") set_if_number(options, "tabWidth", size);
  set_if_number(options, "printWidth", line_length);
  if (line_length == "off") options.set("printWidth", Value::of_number(INFINITY));
  if (line_end == "lf" || line_end == "crlf" || line_end == "cr")
    options.set("endOfLine", Value::of_string(line_end));
  if (quotes == "single" || quotes == "double")
    options.set("singleQuote", Value::of_boolean(quotes == "single"));
  return options;
}

}  // namespace silt::workspace
