#include "format/core/docblock.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "base/text.h"

namespace silt::format {

namespace {

constexpr size_t kNowhere = std::string_view::npos;

struct Tag {
  std::string_view name;
  std::string value;
};

// A file, taken apart at its first comment.
struct Heading {
  std::string_view hashbang;
  std::vector<std::string_view> prose;
  std::vector<Tag> tags;
  std::string_view rest;

  bool has(std::string_view name) const { return std::ranges::find(tags, name, &Tag::name) != tags.end(); }
};

std::string_view without_spaces(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

std::string_view without_star(std::string_view line) {
  if (!without_spaces(line).starts_with('*')) return line;
  line = without_spaces(line).substr(1);
  return line.substr(line.starts_with(' ') ? 1 : 0);
}

void read_lines(std::string_view comment, Heading& heading) {
  bool may_continue = false;
  for (bool more = true; more;) {
    const size_t end = comment.find('\n');
    more = end != kNowhere;
    const std::string_view line = without_star(comment.substr(0, end));
    const std::string_view content = without_spaces(line);
    comment.remove_prefix(more ? end + 1 : 0);
    if (content.size() > 1 && content[0] == '@' && content[1] > ' ') {
      const size_t name_end = std::min(content.find_first_of(" \t"), content.size());
      heading.tags.push_back(
          {content.substr(1, name_end - 1), std::string(without_spaces(content.substr(name_end)))});
      may_continue = true;
    } else if (may_continue && more && content.size() > 1 && content.find('@') == kNowhere &&
               content.find("//") == kNowhere) {
      std::string& value = heading.tags.back().value;
      value.append(value.empty() ? "" : " ").append(trim_end(content));
    } else {
      heading.prose.push_back(line);
      may_continue = false;
    }
  }
}

Heading read_heading(std::string_view text) {
  Heading heading;
  if (text.starts_with("#!")) {
    heading.hashbang = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(heading.hashbang.size() + 1, text.size()));
  }
  heading.rest = text;
  text = trim_start(text);
  const size_t close = text.starts_with("/*") ? text.find("*/", 2) : kNowhere;
  if (close == kNowhere) return heading;
  heading.rest = text.substr(close + 2);
  const size_t open = close > 2 && text[2] == '*' ? 3 : 2;
  read_lines(text.substr(open, close - open), heading);
  return heading;
}

std::string_view without_line_comment(std::string_view value) {
  return value.starts_with("//") ? "" : trim_end(value.substr(0, value.find(" //")));
}

// Moves each tag up to the first one of its name.
void gather_by_name(std::vector<Tag>& tags) {
  std::unordered_map<std::string_view, size_t> ranks;
  for (const Tag& tag : tags) ranks.try_emplace(tag.name, ranks.size());
  std::ranges::stable_sort(tags, {}, [&](const Tag& tag) { return ranks[tag.name]; });
}

}  // namespace

bool docblock_has(std::string_view text, Pragma pragma) {
  const Heading heading = read_heading(text);
  return std::ranges::any_of(words_of(pragma), [&](std::string_view word) { return heading.has(word); });
}

std::string insert_docblock_pragma(std::string_view text) {
  Heading heading = read_heading(text);
  std::string prose;
  for (const std::string_view line : heading.prose) prose.append(line).push_back('\n');
  std::string lines(trim(prose));
  replace_all(lines, "\n", "\n * ");
  if (!lines.empty()) lines = " * " + lines + "\n *\n";

  std::string out(heading.hashbang);
  if (!out.empty()) out += '\n';
  if (lines.empty() && heading.tags.empty()) {
    out += "/** @format */";
  } else {
    out += "/**\n" + lines + " * @format\n";
    gather_by_name(heading.tags);
    for (const Tag& tag : heading.tags) {
      const std::string_view value = without_line_comment(tag.value);
      out.append(" * @").append(tag.name).append(value.empty() ? "" : " ").append(value).push_back('\n');
    }
    out += " */";
  }
  return out.append(heading.rest.starts_with('\n') ? "\n" : "\n\n").append(heading.rest);
}

}  // namespace silt::format
