// Lists the modules that each source file of a project imports: `list_imports FOLDER`.

#include <silt/semantic.h>
#include <silt/visit.h>

#include <filesystem>
#include <set>

#include "files.h"

namespace ast = silt::ast;
namespace fs = std::filesystem;

namespace {

// Whether this calls Node's `require`, and not a function of the file that has the same name.
bool is_require(ast::CallExpression call, const silt::Semantic& semantic) {
  const auto callee = call.callee().try_as<ast::Identifier>();
  return callee && callee.name() == "require" && !semantic.symbol_of(callee);
}

// What names the module that `node` imports, or the absent node.
silt::Node module_name(silt::Node node, const silt::Semantic& semantic) {
  if (const auto view = node.try_as<ast::ImportDeclaration>()) return view.source();
  if (const auto view = node.try_as<ast::ExportNamedDeclaration>()) return view.source();
  if (const auto view = node.try_as<ast::ExportAllDeclaration>()) return view.source();
  if (const auto view = node.try_as<ast::ImportExpression>()) return view.arguments().front();
  if (const auto view = node.try_as<ast::TSImportType>()) return view.arguments().front();
  if (const auto view = node.try_as<ast::TSExternalModuleReference>()) return view.expression();
  const auto call = node.try_as<ast::CallExpression>();
  return call && is_require(call, semantic) ? call.arguments().front() : silt::Node();
}

std::set<fs::path> find_sources(const fs::path& folder, std::error_code& failure) {
  const std::set<fs::path> extensions = {".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts"};
  std::set<fs::path> paths;
  for (fs::recursive_directory_iterator at(folder, failure), end; at != end; at.increment(failure)) {
    if (at->path().filename() == "node_modules") at.disable_recursion_pending();
    if (extensions.contains(at->path().extension()) && at->is_regular_file()) paths.insert(at->path());
  }
  return paths;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: list_imports FOLDER\n";
    return 2;
  }
  std::error_code failure;
  const std::set<fs::path> paths = find_sources(argv[1], failure);
  if (failure) {
    std::cerr << argv[1] << ": " << failure.message() << '\n';
    return 2;
  }
  int status = 0;
  silt::Semantic semantic;
  for (const fs::path& path : paths) {
    const std::optional<silt::Tree> tree = parse_file(path.string());
    if (!tree) {
      status = 1;
      continue;
    }
    semantic.analyze(*tree);
    const auto enter = [&](silt::Node node) {
      const silt::Node name = module_name(node, semantic);
      if (name && name.is<ast::StringLiteral>()) std::cout << path.string() << ": " << name.source() << '\n';
      return true;
    };
    silt::walk(tree->root(), enter, [](silt::Node) {});
  }
  return status;
}
