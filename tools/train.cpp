// Formats the files of every language below the given folders, to record a profile: see cmake/profile.cmake.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <vector>

#include "format/registry/registry.h"
#include "silt/format.h"

namespace {

namespace fs = std::filesystem;

// The project has few files in these languages, so the results of their cases stand in.
constexpr std::pair<std::string_view, std::string_view> kCaseFolders[] = {
    {"css", "a.css"},         {"scss", "a.scss"},   {"less", "a.less"}, {"yaml", "a.yml"},
    {"graphql", "a.graphql"}, {"html", "a.html"},   {"vue", "a.vue"},   {"angular", "a.component.html"},
    {"handlebars", "a.hbs"},  {"markdown", "a.md"}, {"jsx", "a.jsx"},   {"typescript", "a.ts"}};

void gather(const fs::path& folder, std::vector<fs::path>& files) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!entry.is_directory()) {
      files.push_back(entry.path());
    } else if (entry.path().filename() != "node_modules") {
      gather(entry.path(), files);
    }
  }
}

std::string read(const fs::path& file) {
  std::ostringstream contents;
  contents << std::ifstream(file).rdbuf();
  return contents.str();
}

void train(silt::Formatter& formatter, const std::string& name, std::string_view text, int passes) {
  const silt::FormatOptions options = {.parser = *silt::format::parser_for_file_name(name)->parser};
  silt::SourceText source(text);
  // Most code that is formatted was formatted before.
  for (int pass = 0; pass < passes; ++pass) {
    const silt::FormatResult result = formatter.format(source, options, name);
    if (result.error) break;
    source.assign(std::string(result.text));
  }
}

void train_on_cases(silt::Formatter& formatter, const std::string& name, std::string_view cases) {
  constexpr std::string_view kOutput = "@@@ output\n";
  // Cases are short, and code that seems rarely run is optimised for size.
  constexpr int kPasses = 100;
  for (size_t at = cases.find(kOutput); at != std::string_view::npos; at = cases.find(kOutput)) {
    cases.remove_prefix(at + kOutput.size());
    train(formatter, name, cases.substr(0, cases.find("@@@ ")), kPasses);
  }
}

}  // namespace

int main(int count, char** arguments) {
  constexpr int kPasses = 4;
  std::vector<fs::path> files;
  for (int i = 1; i < count; ++i) gather(arguments[i], files);
  std::ranges::sort(files);

  silt::Formatter formatter;
  for (const fs::path& file : files) {
    const std::string name = file.filename().string();
    const silt::format::ParserInfo* info = silt::format::parser_for_file_name(name);
    if (info != nullptr && info->parser) train(formatter, name, read(file), kPasses);
    for (const auto& [folder, stand_in] : kCaseFolders) {
      if (file.extension() == ".txt" && file.parent_path().filename() == folder)
        train_on_cases(formatter, std::string(stand_in), read(file));
    }
  }
}
