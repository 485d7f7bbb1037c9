// Lays out S-expressions of lists and atoms with the document printer alone: `format_lisp WIDTH < FILE`.

#include <silt/doc.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

namespace doc = silt::doc;

namespace {

// The items of a list that is still open.
struct List {
  std::vector<doc::Doc> items;
  bool only_atoms = true;
};

// The head keeps its first argument on its line. If the rest does not fit there too, a list of atoms fills
// its lines, and any other has a line for each item.
doc::Doc print_list(doc::Builder& b, const List& list) {
  doc::Parts parts(b);
  for (size_t i = 0; i < list.items.size(); ++i) {
    if (i == 0) {
      parts.add(list.items[i]);
    } else if (i == 1 && b.is_text(list.items[0])) {
      parts[0] = b.concat(parts[0], " ", list.items[i]);
    } else {
      parts.add(doc::kLine, list.items[i]);
    }
  }
  return b.group("(", b.indent(list.only_atoms ? b.fill(parts.items()) : parts.concat()), ")");
}

// Nothing if the parentheses do not match.
std::optional<doc::Doc> print_file(doc::Builder& b, std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  std::vector<List> open(1);
  for (size_t at = text.find_first_not_of(kBlanks); at < text.size();
       at = text.find_first_not_of(kBlanks, at)) {
    const size_t start = at++;
    if (text[start] == '(') {
      open.back().only_atoms = false;
      open.emplace_back();
    } else if (text[start] == ')') {
      if (open.size() == 1) return std::nullopt;
      const doc::Doc list = print_list(b, open.back());
      open.pop_back();
      open.back().items.push_back(list);
    } else {
      at = std::min(text.find_first_of("() \t\r\n", start), text.size());
      open.back().items.push_back(b.text(text.substr(start, at - start)));
    }
  }
  if (open.size() != 1) return std::nullopt;
  doc::Parts lines(b);
  for (const doc::Doc item : open[0].items) lines.add(item, doc::kHardLine);
  return lines.concat();
}

}  // namespace

int main(int argc, char** argv) {
  const int width = argc == 2 ? std::atoi(argv[1]) : 0;
  if (width <= 0) {
    std::cerr << "usage: format_lisp WIDTH < FILE\n";
    return 2;
  }
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  doc::Builder builder;
  const std::optional<doc::Doc> file = print_file(builder, text);
  if (!file) {
    std::cerr << "The parentheses do not match.\n";
    return 1;
  }
  std::cout << doc::Printer().print(builder, *file, {.width = static_cast<uint32_t>(width)});
}
