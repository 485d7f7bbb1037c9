// Checks, for each source file in a folder, that a deep clone through the factory formats to the same bytes
// as the original, and that the file still prints after random rewrites: `compare_clones FOLDER`.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

#include "../tests/library/random_rewrite.h"
#include "silt/format.h"
#include "silt/parse.h"

namespace {

// Returns what went wrong, if anything did.
std::string find_fault(const std::string& path, silt::Formatter& formatter) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  silt::ParseResult parsed = silt::parse(text.str(), silt::ParseOptions::for_path(path));
  if (!parsed.errors.empty()) return parsed.errors.front().message;
  silt::Tree& tree = parsed.tree;
  const auto parser = tree.language() == silt::Language::TypeScript ? silt::FormatOptions::Parser::TypeScript
                                                                    : silt::FormatOptions::Parser::Babel;
  const silt::SourceText source(tree.source());
  const silt::FormatResult original = formatter.format(source, {.parser = parser}, path);
  if (original.error) return original.error->message;
  const std::string expected(original.text);

  const silt::Node root = tree.root();
  silt::Rewriter rewriter(tree);
  std::optional<silt::Diagnostic> error = rewriter.rewrite(
      [&](silt::Node node) { return node == root ? rewriter.factory().deep_clone(node) : node; });
  if (error) return error->message;
  if (formatter.format(tree, {}, path).text != expected) return "The clone formats differently.";

  tree = silt::parse(source.view(), silt::ParseOptions::for_path(path)).tree;
  error = silt::testing::RandomRewrite(tree, 1, 20).run();
  if (!error) error = formatter.format(tree, {}, path).error;
  return error ? "After a rewrite: " + error->message : "";
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const std::set<std::filesystem::path> extensions = {".js", ".jsx", ".cjs", ".mjs",
                                                      ".ts", ".tsx", ".cts", ".mts"};
  silt::Formatter formatter;
  int total = 0;
  int passed = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(argv[1])) {
    if (!entry.is_regular_file() || !extensions.contains(entry.path().extension())) continue;
    const std::string fault = find_fault(entry.path(), formatter);
    if (!fault.empty()) std::cout << entry.path().string() << ": " << fault << '\n';
    ++total;
    passed += fault.empty() ? 1 : 0;
  }
  std::cout << passed << " of " << total << " files pass\n";
  return passed == total ? 0 : 1;
}
