// Each phase of formatting one JavaScript file, with its memory already warm, as a worker's is.

#include <algorithm>
#include <stdexcept>

#include "bench.h"
#include "format/js/print.h"
#include "format/registry/registry.h"
#include "silt/visit.h"
#include "syntax/lexer/lexer.h"

namespace silt::bench {
namespace {

// The offsets at which the parser has a `/` or `}` read again, in order and then one that is never reached.
std::vector<uint32_t> rescan_offsets(const Tree& tree) {
  std::vector<uint32_t> offsets = {UINT32_MAX};
  for_each<ast::RegExpLiteral>(tree.root(), [&](Node node) { offsets.push_back(node.start()); });
  for_each<ast::TemplateElement>(tree.root(), [&](Node node) {
    if (tree.source()[node.start() - 1] == '}') offsets.push_back(node.start() - 1);
  });
  std::ranges::sort(offsets);
  return offsets;
}

size_t count_tokens(std::string_view source, const uint32_t* rescans, FlatArray<Comment>& comments) {
  using syntax::Tok;
  comments.clear();
  syntax::Lexer lexer(source, comments, false);
  size_t count = 0;
  for (lexer.next(); lexer.token().kind != Tok::End; lexer.next(), ++count) {
    if (lexer.token().kind == Tok::Invalid) throw std::runtime_error(lexer.problem());
    if (lexer.token().start != *rescans) continue;
    ++rescans;
    lexer.token().kind == Tok::CloseBrace ? lexer.rescan_template() : lexer.rescan_regexp();
  }
  return count;
}

// Statements are built as the printer reaches them, so the two phases are told apart at each call.
class TimedExpander final : public doc::Expander {
 public:
  explicit TimedExpander(doc::Expander& inner) : inner_(inner) {}

  doc::Doc expand(uint32_t token, uint32_t index) override {
    const Stopwatch stopwatch;
    const doc::Doc item = inner_.expand(token, index);
    ms_ += stopwatch.ms();
    return item;
  }
  double ms() const { return ms_; }

 private:
  doc::Expander& inner_;
  double ms_ = 0;
};

void time_layout(const Tree& tree) {
  const format::Job job;
  format::Composer composer(format::catalog(), &job);
  js::Printer builder;
  const Sample attaching = measure([&] {
    builder.context.open(tree, job.options);
    return builder.context.comments().size();
  });
  std::vector<double> building;
  std::vector<double> printing;
  for (int run = 0; run < kRuns; ++run) {
    TimedExpander expander(builder);
    const Stopwatch stopwatch;
    composer.builder().clear();
    builder.open(composer, tree, job, js::Printer::Pace::Drafted);
    const doc::Doc document = js::print(builder, tree.root());
    const double before_printing = stopwatch.ms();
    composer.lay_out(document, &expander);
    printing.push_back(stopwatch.ms() - before_printing - expander.ms());
    // Opening starts by attaching the comments.
    building.push_back(before_printing - attaching.ms + expander.ms());
  }
  report("Find parents and attach comments", attaching);
  report("Build documents", {median(building)});
  report("Print", {median(printing)});
}

}  // namespace

void time_phases(const char* path) {
  const SourceText source = read_source(path);
  Tree tree = parse_source(source, path);
  const std::vector<uint32_t> rescans = rescan_offsets(tree);
  FlatArray<Comment> comments;
  report("Lex", measure([&] { return count_tokens(source.view(), rescans.data(), comments); }));
  Parser parser;
  report("Lex and parse",
         measure([&] { return parser.parse(source, ParseOptions::for_path(path), tree).size(); }));
  time_layout(tree);
}

}  // namespace silt::bench
