// Formats the JavaScript and TypeScript below the given folders, to record a profile: see
// cmake/profile.cmake.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <vector>

#include "silt/format.h"

namespace {

namespace fs = std::filesystem;

void gather(const fs::path& folder, std::vector<fs::path>& files) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const fs::path extension = entry.path().extension();
    if (extension == ".ts" || extension == ".tsx" || extension == ".js" || extension == ".mjs") {
      files.push_back(entry.path());
    } else if (entry.is_directory() && entry.path().filename() != "node_modules") {
      gather(entry.path(), files);
    }
  }
}

}  // namespace

int main(int count, char** arguments) {
  std::vector<fs::path> files;
  for (int i = 1; i < count; ++i) gather(arguments[i], files);
  std::ranges::sort(files);

  silt::Formatter formatter;
  silt::SourceText source;
  for (const fs::path& file : files) {
    std::ostringstream contents;
    contents << std::ifstream(file).rdbuf();
    source.assign(contents.str());
    using Parser = silt::FormatOptions::Parser;
    const bool is_typescript = file.extension().string().starts_with(".ts");
    const silt::FormatOptions options = {.parser = is_typescript ? Parser::TypeScript : Parser::Babel};
    // Most code that is formatted was formatted before.
    for (int pass = 0; pass < 4; ++pass) {
      const silt::FormatResult result = formatter.format(source, options, file.string());
      if (result.error) break;
      source.assign(std::string(result.text));
    }
  }
}
