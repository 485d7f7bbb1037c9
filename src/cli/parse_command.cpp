#include <array>
#include <chrono>
#include <cstdio>
#include <filesystem>

#include "base/encoding.h"
#include "cli/command.h"
#include "cli/console.h"
#include "platform/environment.h"
#include "platform/replace_file.h"
#include "silt/parse.h"
#include "silt/serialize.h"
#include "workspace/files/read_text.h"

namespace silt::cli {

namespace {

using Clock = std::chrono::steady_clock;

constexpr int kSyntaxError = 1;
constexpr int kOtherFailure = 2;

constexpr Flag kParseFlags[] = {
    {"format", "tree|estree|binary", "An indented tree (the default), ESTree JSON or a tree file."},
    {"output", "path", "Write to this file instead of standard output.", 'o'},
    {"stats", "", "Print the number of nodes, their size and the time taken, instead of the tree."},
    {"source-type", "script|module", "Parse as this; by default as the file's name and text suggest."},
    {"stdin-filepath", "path", "Read standard input, in the language that this name implies."},
};

constexpr std::string_view kParseEpilogue =
    R"(The file may be source or a tree file. Exits with 1 for a syntax error and 2 for any other failure.

Examples:
  silt parse app.ts
  silt parse app.ts --format estree | jq .body[0]
  silt parse app.ts --format binary -o app.tree
  silt parse --stats app.tree
)";

struct ParseFailure {
  std::string message;  // empty if it has been printed
  int exit_code = kOtherFailure;
};

// A tree, from source or from a tree file.
class ParseInput {
 public:
  explicit ParseInput(const Arguments& arguments) {
    const auto stdin_name = arguments.value("stdin-filepath");
    if (arguments.operands.size() != (stdin_name ? 0 : 1)) {
      throw UsageError("Give one file, or --stdin-filepath. See `silt parse --help`.");
    }
    name_ = stdin_name ? *stdin_name : arguments.operands[0];
    if (!stdin_name && is_mappable_tree_file()) {
      load([&] { return open_tree_file(name_); });
      return;
    }
    const std::error_code error =
        stdin_name ? workspace::read_standard_input(text_) : workspace::read_file(name_.c_str(), text_);
    if (error) throw ParseFailure{concat(name_, ": ", error.message())};
    if (is_tree_file(text_.view())) {
      load([&] { return read_tree_file(text_.view()); });
    } else {
      parse_source(arguments.value("source-type"));
    }
  }

  const Tree& tree() const { return tree_; }

  std::string statistics() const {
    const detail::TreeStorage& storage = tree_.storage();
    const size_t nodes = tree_.size() - 1;
    const size_t bytes = nodes * (sizeof(Kind) + sizeof(uint16_t) + sizeof(Span) + sizeof(detail::NodeData)) +
                         storage.extras.size() * sizeof(uint32_t);
    char text[256];
    std::snprintf(text, sizeof text,
                  "source bytes: %zu\nnodes: %zu\ncomments: %zu\ntree bytes: %zu\nbytes a node: %.2f\n%s "
                  "time: %.3f ms\n",
                  tree_.source().size(), nodes, tree_.comments().size(), bytes,
                  static_cast<double>(bytes) / static_cast<double>(nodes), was_loaded_ ? "load" : "parse",
                  time_.count());
    return text;
  }

 private:
  bool is_mappable_tree_file() const {
    std::array<char, 8> start;
    // Opening a pipe would take its writer's attention.
    return platform::has_type(name_, platform::FileType::File) &&
           is_tree_file(platform::peek_file(name_.c_str(), start));
  }

  template <class Open>
  void load(Open open) {
    const Clock::time_point start = Clock::now();
    LoadResult result = open();
    time_ = Clock::now() - start;
    if (!result.tree) throw ParseFailure{concat(name_, ": ", result.error)};
    tree_ = std::move(*result.tree);
    was_loaded_ = true;
  }

  void parse_source(std::optional<std::string_view> source_type) {
    ParseOptions options = ParseOptions::for_path(name_);
    if (source_type) options.source_type = source_type == "module" ? SourceType::Module : SourceType::Script;
    if (const auto error = find_encoding_error(text_.view())) fail_at(*error);
    const Clock::time_point start = Clock::now();
    const std::vector<Diagnostic> errors = Parser().parse(text_, options, tree_);
    time_ = Clock::now() - start;
    if (!errors.empty()) fail_at(errors.front());
  }

  [[noreturn]] void fail_at(const Diagnostic& error) const {
    Console(LogStyle::detect())
        .log()
        .error_in(text_.view(), error.span, concat(printable(name_), ": ", error.message));
    throw ParseFailure{"", kSyntaxError};
  }

  std::string name_;
  SourceText text_;
  Tree tree_;
  std::chrono::duration<double, std::milli> time_{};
  bool was_loaded_ = false;
};

// An existing file is replaced, not written to, because a reader may have it mapped.
void write_output(const std::string& path, std::string_view bytes) {
  if (const auto status = platform::status_of(path.c_str());
      status && status->type == platform::FileType::File) {
    if (const auto reason = platform::replace_file(path.c_str(), bytes, *status).failure) {
      throw ParseFailure{concat(path, ": ", *reason)};
    }
    return;
  }
  const std::error_code error = platform::write_file(path.c_str(), bytes);
  if (error) throw ParseFailure{concat(path, ": ", error.message())};
}

std::filesystem::path utf8_path(std::string_view path) { return std::u8string(path.begin(), path.end()); }

void parse_and_print(const Arguments& arguments) {
  const std::string_view format = arguments.value("format").value_or("tree");
  const auto output = arguments.value("output");
  if (format == "binary" && !output && platform::is_terminal(platform::Stream::Out)) {
    throw UsageError("A tree file is not text. Name a file with -o.");
  }
  const ParseInput input(arguments);
  std::error_code unknown;
  if (output && !arguments.operands.empty() &&
      std::filesystem::equivalent(utf8_path(*output), utf8_path(arguments.operands[0]), unknown)) {
    throw UsageError("The output would replace the input.");
  }
  std::string printed;
  if (output || !arguments.has("stats")) {
    printed = format == "binary"   ? to_tree_file(input.tree())
              : format == "estree" ? to_estree(input.tree()) + '\n'
                                   : to_outline(input.tree().root());
  }
  if (output) write_output(std::string(*output), std::exchange(printed, ""));
  if (arguments.has("stats")) printed = input.statistics();
  if (const std::error_code error = platform::File(platform::Stream::Out).write(printed)) {
    throw ParseFailure{concat("Standard output: ", error.message())};
  }
}

int run_parse(const Arguments& arguments) {
  try {
    parse_and_print(arguments);
    return 0;
  } catch (const ParseFailure& failure) {
    Console(LogStyle::detect()).log().error(failure.message);
    return failure.exit_code;
  }
}

}  // namespace

const Command& parse_command() {
  static constexpr Command kCommand = {"parse",     "FILE",         "Print a file's syntax tree.",
                                       kParseFlags, kParseEpilogue, run_parse};
  return kCommand;
}

}  // namespace silt::cli
