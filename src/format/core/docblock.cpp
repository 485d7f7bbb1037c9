#include "format/core/docblock.h"

#include <algorithm>
#include <vector>

#include "format/core/white_space.h"

namespace silt::format {

namespace {

constexpr size_t kNowhere = std::string_view::npos;

struct Tag {
  std::string name;
  std::string value;
};

// A file, taken apart at its first comment.
struct Heading {
  std::string_view hashbang;
  std::vector<std::string_view> prose;
  std::vector<Tag> pragmas;
  std::string_view rest;

  bool has(std::string_view name) const {
    return std::ranges::find(pragmas, name, &Tag::name) != pragmas.end();
  }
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
      heading.pragmas.push_back({std::string(content.substr(1, name_end - 1)),
                                 std::string(without_spaces(content.substr(name_end)))});
      may_continue = true;
    } else if (may_continue && more && content.size() > 1 && content.find('@') == kNowhere &&
               content.find("//") == kNowhere) {
      std::string& value = heading.pragmas.back().value;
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

}  // namespace

bool docblock_has(std::string_view text, Pragma pragma) {
  const Heading heading = read_heading(text);
  return std::ranges::any_of(words_of(pragma), [&](std::string_view word) { return heading.has(word); });
}

std::string insert_docblock_pragma(std::string_view text) {
  Heading heading = read_heading(text);
  std::string prose;
  for (const std::string_view line : heading.prose) prose.append(line).push_back('\n');
  std::string lines;
  for (const char c : trim(prose)) c == '\n' ? lines.append("\n * ") : lines.append(1, c);
  if (!lines.empty()) lines = " * " + lines + "\n *\n";

  std::string out(heading.hashbang);
  if (!out.empty()) out += '\n';
  if (lines.empty() && heading.pragmas.empty()) {
    out += "/** @format */";
  } else {
    out += "/**\n" + lines + " * @format\n";
    for (auto first = heading.pragmas.begin(); first != heading.pragmas.end();) {
      const auto others =
          std::stable_partition(first, heading.pragmas.end(),
                                [name = first->name](const Tag& pragma) { return pragma.name == name; });
      for (; first != others; ++first) {
        const std::string_view value = without_line_comment(first->value);
        out.append(" * @").append(first->name).append(value.empty() ? "" : " ").append(value).push_back('\n');
      }
    }
    out += " */";
  }
  return out.append(heading.rest.starts_with('\n') ? "\n" : "\n\n").append(heading.rest);
}

}  // namespace silt::format
