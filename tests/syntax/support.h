#pragma once

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "silt/ast.h"
#include "silt/parse.h"
#include "syntax/fields.h"
#include "syntax/verifier.h"

namespace silt {

inline std::string read_sample(const std::string& name) {
  std::ostringstream bytes;
  bytes << std::ifstream(SILT_TEST_DIR "/samples/" + name, std::ios::binary).rdbuf();
  EXPECT_FALSE(bytes.str().empty()) << name;
  return bytes.str();
}

// The tree of a text that must have no error.
inline Tree parsed(std::string_view source, std::string_view path = "a.js") {
  ParseResult result = parse(source, ParseOptions::for_path(path));
  for (const Diagnostic& error : result.errors)
    ADD_FAILURE() << error.message << " in " << source.substr(0, 200);
  EXPECT_EQ(verify_tree(result.tree), std::nullopt) << source.substr(0, 200);
  return std::move(result.tree);
}

inline Tree parsed_sample(const std::string& name) { return parsed(read_sample(name), name); }

// `(Kind flag child...)`, with the kind's usual prefix and suffix left out. A lone name or literal is its
// text.
inline std::string shape(Node node) {
  std::string_view kind = kind_name(node.kind());
  if (kind.starts_with("TS")) kind.remove_prefix(2);
  for (const std::string_view suffix : {"Expression", "Statement"}) {
    if (kind.ends_with(suffix)) kind.remove_suffix(suffix.size());
    if (kind == "Expression") return shape(node.as<ast::ExpressionStatement>().expression());
  }
  const AnyNode any(node);
  std::string text;
  std::string parts;
  for (const Field& field : fields_of(node.kind())) {
    if (field.type == Field::Type::Text) text = any.text(field);
    if (field.type == Field::Type::Flag && any.value(field) != 0) parts.append(" ").append(field.name);
    if (field.type == Field::Type::Enum && !field.spell(any.value(field)).empty())
      parts.append(" ").append(field.spell(any.value(field)));
  }
  node.for_each_child([&](Node child) { parts += " " + shape(child); });
  if (node.is<ast::TSKeywordType>()) return parts.substr(1);
  if (text.empty()) return "(" + std::string(kind) + parts + ")";
  return parts.empty() ? text : "(" + text + parts + ")";
}

inline std::string shape(const Tree& tree) {
  std::string out;
  tree.root().for_each_child([&](Node statement) { out += (out.empty() ? "" : " ") + shape(statement); });
  return out;
}

inline std::string repeated(std::string_view text, size_t count) {
  std::string out;
  while (count-- > 0) out += text;
  return out;
}

}  // namespace silt
