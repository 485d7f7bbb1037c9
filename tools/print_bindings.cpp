// Prints each reference of a file for compare_bindings.mjs, as JSON: its offset, whether it reads or writes,
// and the offsets of its symbol's declarations. Offsets count UTF-16 units.

#include <fstream>
#include <iostream>
#include <sstream>

#include "silt/parse.h"
#include "silt/semantic.h"

namespace {

std::vector<uint32_t> utf16_offsets(std::string_view text) {
  std::vector<uint32_t> offsets = {0};
  for (const unsigned char byte : text) {
    const bool continues = (byte & 0xC0) == 0x80;
    offsets.push_back(offsets.back() + (continues ? 0 : byte >= 0xF0 ? 2 : 1));
  }
  return offsets;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::ostringstream text;
  text << std::ifstream(argv[1], std::ios::binary).rdbuf();
  silt::ParseOptions options = silt::ParseOptions::for_path(argv[1]);
  options.source_type = silt::SourceType::Module;
  const auto [tree, errors] = silt::parse(text.str(), options);
  if (!errors.empty()) std::cerr << argv[1] << ": " << errors.front().message << '\n';
  const silt::Semantic semantic(tree);
  const std::vector<uint32_t> offsets = utf16_offsets(tree.source());

  std::string json = "[";
  for (silt::SymbolId symbol; symbol.index < semantic.symbol_count(); ++symbol.index) {
    std::string declarations;
    for (const silt::NodeId name : semantic.declarations(symbol)) {
      declarations += (declarations.empty() ? "" : ",") + std::to_string(offsets[tree[name].start()]);
    }
    for (const silt::NodeId name : semantic.references(symbol)) {
      const silt::Usage usage = semantic.usage_of(name);
      json +=
          (json.size() == 1 ? "[" : ",[") + std::to_string(offsets[tree[name].start()]) + R"(,{"usage":")";
      json += usage == silt::Usage::Write ? "w" : usage == silt::Usage::ReadWrite ? "rw" : "r";
      json += R"(","declarations":[)" + declarations + "]}]";
    }
  }
  std::cout << json << "]\n";
}
