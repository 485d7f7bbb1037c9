#include "native/driver/runtime_linker.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "native/driver/embedded.h"

namespace silt::native {
namespace {

bool is_word_byte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

// Splits C into words, literals, line ends and single other characters, without comments.
class CTokens {
 public:
  explicit CTokens(std::string_view text) : text_(text) {}

  size_t offset() const { return offset_; }

  // Empty at the end.
  std::string_view next() {
    skip_blanks();
    const size_t start = offset_;
    if (start >= text_.size()) return {};
    const char first = text_[offset_++];
    if (is_word_byte(first)) {
      while (offset_ < text_.size() && is_word_byte(text_[offset_])) ++offset_;
    } else if (first == '"' || first == '\'') {
      while (offset_ < text_.size() && text_[offset_] != first) offset_ += text_[offset_] == '\\' ? 2 : 1;
      offset_ = std::min(offset_ + 1, text_.size());
    }
    return text_.substr(start, offset_ - start);
  }

 private:
  void skip_blanks() {
    for (;;) {
      const std::string_view rest = text_.substr(offset_);
      if (rest.starts_with(' ')) {
        ++offset_;
      } else if (rest.starts_with("\\\n")) {
        offset_ += 2;
      } else if (rest.starts_with("//")) {
        offset_ += std::min(rest.find('\n'), rest.size());
      } else if (rest.starts_with("/*")) {
        offset_ += std::min(rest.find("*/", 2), rest.size() - 2) + 2;
      } else {
        return;
      }
    }
  }

  std::string_view text_;
  size_t offset_ = 0;
};

struct Declaration {
  std::string_view text;
  std::vector<std::string_view> tokens;
  bool is_used = false;
  bool is_prototype = false;  // all that is left of a function that has been replaced
};

int nesting_step(std::string_view token) {
  return (token == "{" || token == "(") - (token == "}" || token == ")");
}

// A declaration starts at the comment directly above it and ends with the line that completes it.
std::vector<Declaration> split_declarations(std::string_view library) {
  std::vector<Declaration> declarations;
  std::vector<std::string_view> tokens;
  CTokens source(library);
  size_t start = 0;
  int depth = 0;
  for (std::string_view token = source.next(); !token.empty(); token = source.next()) {
    if (token != "\n") {
      depth += nesting_step(token);
      tokens.push_back(token);
    } else if (tokens.empty()) {
      if (source.offset() >= 2 && library[source.offset() - 2] == '\n') start = source.offset() - 1;
    } else if (tokens[0] == "#" || (depth == 0 && (tokens.back() == ";" || tokens.back() == "}"))) {
      declarations.push_back({library.substr(start, source.offset() - start), std::move(tokens)});
      tokens.clear();
      start = source.offset();
      depth = 0;
    }
  }
  return declarations;
}

std::vector<std::string_view> names_declared(const std::vector<std::string_view>& tokens) {
  if (tokens[0] == "#")
    return tokens[1] == "define" ? std::vector{tokens[2]} : std::vector<std::string_view>();
  const bool is_enum = tokens[0] == "enum" || tokens[1] == "enum";
  std::vector<std::string_view> names;
  int depth = 0;
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    depth += nesting_step(tokens[i]);
    if (depth == 0 && tokens[i] == "=") break;
    const bool is_enumerator = is_enum && (tokens[i] == "{" || tokens[i] == ",");
    if (is_enumerator && is_word_byte(tokens[i + 1][0])) names.push_back(tokens[i + 1]);
    const bool ends_name = std::string_view("([=;,{").find(tokens[i + 1]) != std::string_view::npos;
    const bool is_keyword =
        tokens[i] == "struct" || tokens[i] == "union" || tokens[i] == "enum" || tokens[i] == "__attribute__";
    if (depth == 0 && ends_name && !is_keyword && is_word_byte(tokens[i][0])) names.push_back(tokens[i]);
  }
  return names;
}

// The tokens of a function before its body.
std::vector<std::string_view> head_of(const Declaration& declaration) {
  const auto& tokens = declaration.tokens;
  return {tokens.begin(),
          std::ranges::find_if(tokens, [](std::string_view token) { return token == "{" || token == ";"; })};
}

// A declaration of `overlay` replaces those of the same name. A function with the same head leaves a
// prototype, so that the rest of `library` can call the new one, and an `enum` takes the old one's place.
std::vector<Declaration> join_declarations(std::string_view library, std::string_view overlay) {
  std::vector<Declaration> added = split_declarations(overlay);
  std::unordered_map<std::string_view, Declaration*> replacements;
  for (Declaration& declaration : added)
    for (const std::string_view name : names_declared(declaration.tokens)) replacements[name] = &declaration;
  std::vector<Declaration> all;
  for (Declaration& declaration : split_declarations(library)) {
    const std::vector<std::string_view> names = names_declared(declaration.tokens);
    const auto found = names.empty() ? replacements.end() : replacements.find(names.back());
    if (found == replacements.end()) {
      all.push_back(std::move(declaration));
    } else if (declaration.tokens[0] == "enum") {
      all.push_back(*found->second);
      found->second->text = {};
    } else if (std::vector<std::string_view> head = head_of(declaration);
               head.back() == ")" && head == head_of(*found->second)) {
      const std::string_view text(head.front().data(), head.back().data() + 1);
      head.emplace_back(";");
      all.push_back({.text = text, .tokens = std::move(head), .is_prototype = true});
    }
  }
  all.insert(all.end(), added.begin(), added.end());
  return all;
}

}  // namespace

std::string declarations_used_by(std::string_view program, std::string_view library,
                                 std::string_view overlay) {
  std::vector<Declaration> declarations = join_declarations(library, overlay);
  std::unordered_map<std::string_view, std::vector<Declaration*>> unused;
  std::vector<Declaration*> unread;
  for (Declaration& declaration : declarations) {
    const std::vector<std::string_view> names = names_declared(declaration.tokens);
    for (const std::string_view name : names) unused[name].push_back(&declaration);
    if (names.empty()) unread.push_back(&declaration);
  }

  const auto mention = [&](std::string_view name) {
    if (const auto found = unused.extract(name)) {
      unread.insert(unread.end(), found.mapped().begin(), found.mapped().end());
    }
  };
  mention("main");
  CTokens source(program);
  for (std::string_view token = source.next(); !token.empty(); token = source.next()) mention(token);
  while (!unread.empty()) {
    Declaration* declaration = unread.back();
    unread.pop_back();
    declaration->is_used = true;
    std::ranges::for_each(declaration->tokens, mention);
  }

  std::string out;
  for (const Declaration& declaration : declarations) {
    if (declaration.is_used) out.append(declaration.text) += declaration.is_prototype ? ";\n" : "";
  }
  return out;
}

std::string link_runtime(std::string_view program, bool is_general) {
  std::string out =
      "// Written by silt. To build it: cc -O2 -ffp-contract=off -fno-strict-aliasing FILE.c -lm\n";
  out += declarations_used_by(program, runtime_text(), is_general ? general_runtime_text() : "");
  out += "\n// The runtime ends here and the program begins.\n\n";
  return out += program;
}

}  // namespace silt::native
