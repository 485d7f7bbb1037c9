// Loads any bytes as a tree file, with the checksum put right, and reads whatever tree the loader accepts.

#include "syntax/serialize/tree_file.h"

#include "require.h"
#include "silt/format.h"
#include "silt/serialize.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace silt;
  std::string file(reinterpret_cast<const char*>(data), size);
  seal_tree_file(file);
  const LoadResult loaded = read_tree_file(file);
  fuzz::require(loaded.tree.has_value() == loaded.error.empty(), "A refusal needs a reason.");
  if (!loaded.tree) return 0;
  to_estree(*loaded.tree);
  const LoadResult again = read_tree_file(to_tree_file(*loaded.tree));
  fuzz::require(again.tree.has_value(), again.error);
  fuzz::require(to_outline(again.tree->root()) == to_outline(loaded.tree->root()),
                "Saving changed the tree.");
  static Formatter formatter;
  formatter.format(*loaded.tree, {});
  return 0;
}
