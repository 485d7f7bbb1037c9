#pragma once

// Trees as text, as ESTree JSON and as tree files. docs/parse.md describes the formats.

#include <optional>
#include <string>
#include <string_view>

#include "silt/tree.h"

namespace silt {

// An indented outline of the node and its descendants, for people to read.
std::string to_outline(Node node);

// JSON in acorn's shape for JavaScript and typescript-estree's for TypeScript, with UTF-16 offsets.
std::string to_estree(const Tree& tree);

// The bytes of a tree file, which hold the source and the nodes that the root reaches.
std::string to_tree_file(const Tree& tree);

struct LoadResult {
  std::optional<Tree> tree;
  std::string error;  // why there is no tree
};

// Whether the bytes start as a tree file does. No source text does.
bool is_tree_file(std::string_view bytes);
// Maps and validates a tree file. While the tree lives, the file may be replaced but not written to.
LoadResult open_tree_file(const std::string& path);
// Validates a copy of the bytes, which the tree owns.
LoadResult read_tree_file(std::string_view bytes);

}  // namespace silt
