// Each language's line writer must give the text of its documents.

#include "format/registry/registry.h"
#include "generator.h"

namespace silt::format {
namespace {

constexpr int kRounds = 3000;

class Schema : public Generator {
 public:
  std::string document() {
    return lines([&] { return below(2) == 0 ? operation() : definition(); });
  }

 private:
  template <class Item>
  std::string lines(Item item) {
    return run(item, {" ", "\n", "\n", ",\n", "\n\n", " # c\n", "\n# c\n"});
  }

  template <class Item>
  std::string parentheses(Item item) {
    return below(2) == 0 ? "" : "(" + lines(item) + ")";
  }

  std::string value() {
    if (below(6) == 0) return "[" + lines([&] { return value(); }) + "]";
    if (below(6) == 0) return "{" + lines([&] { return "k:" + value(); }) + "}";
    return pick({"1", "E", "\"s\"", "\"\\u0041\"", "\"日本語\"", "\"\"\"b\"\"\"", "[]", "{}"});
  }

  std::string arguments() {
    return parentheses([&] { return "argument:" + value(); });
  }

  std::string directives() { return below(3) == 0 ? " @d" + arguments() + directives() : ""; }
  std::string description() {
    return pick({"", "", "\"d\" ", "\"\"\" d \"\"\"", "\"\"\"\n d\n\n  e\n\"\"\""});
  }
  std::string type() { return pick({"T", "T!", "[T!]!"}); }

  std::string selections(int depth) {
    const auto selection = [&] {
      if (below(6) == 0) return "...F" + directives();
      if (depth > 0 && below(6) == 0) return pick({"...", "...on T"}) + directives() + selections(depth - 1);
      const std::string field = pick({"field", "alias:field"}) + arguments() + directives();
      return depth > 0 && below(2) == 0 ? field + selections(depth - 1) : field;
    };
    return "{" + lines(selection) + "}";
  }

  std::string operation() {
    if (below(3) == 0) return pick({"query", "fragment F on T"}) + selections(2);
    const std::string variables = parentheses([&] {
      return "$v:" + type() + pick({"", "=1"}) + directives();
    });
    return pick({"query", "mutation M"}) + variables + directives() + selections(2);
  }

  std::string input() {
    return description() + "input:" + type() + (below(2) == 0 ? "" : "=" + value()) + directives();
  }
  std::string field() {
    return description() + "field" + parentheses([&] { return input(); }) + ":" + type() + directives();
  }

  std::string definition() {
    const std::string start = below(4) == 0 ? "extend " : description();
    switch (below(4)) {
      case 0: return start + "enum E{" + lines([&] { return description() + "V" + directives(); }) + "}";
      case 1: return start + "input I{" + lines([&] { return input(); }) + "}";
      case 2: return start + pick({"scalar S @d", "union U=A|B", "schema{query:Q}", "type T @d"});
      default:
        return start + pick({"type T", "interface T implements A&B"}) + directives() + "{" +
               lines([&] { return field(); }) + "}";
    }
  }
};

class Data : public Generator {
 public:
  // A file's last block scalar has rules of its own, which a guest's document does not follow.
  std::string stream() {
    return run([&] { return collection("", 3); }, {"---\n", "\n---\n", "# c\n---\n"}) + "---\nend: 1\n";
  }

 private:
  std::string collection(const std::string& margin, int depth) {
    const bool is_sequence = below(3) == 0;
    int count = 0;
    const auto entry = [&] {
      const std::string quote = pick({"", "", "'", "\""});
      const std::string head = is_sequence ? "-" : quote + "key" + std::to_string(++count) + quote + ":";
      const std::string comment = below(5) == 0 ? margin + pick({"# c\n", "# c\n\n"}) : "";
      return comment + margin + head + value(margin + "   ", depth);
    };
    return run(entry, {"", "", "\n"});
  }

  std::string value(const std::string& margin, int depth) {
    if (depth > 0 && below(3) == 0)
      return pick({"\n", "\n", "\n", " &a\n", " # c\n"}) + collection(margin, depth - 1);
    if (below(5) == 0) {
      const auto line = [&] { return margin + pick({"some text\n", "text \n", "text\n\n"}); };
      return pick({" |\n", " |-\n", " |+\n", " >\n", " | # c\n"}) + run(line, {"", " ", "\n"});
    }
    if (below(8) == 0) return " one line\n" + margin + "and another\n";
    return pick({"", " 1", " a few plain words", " 'a'", " \"b c\"", " 'd\"'", " \"日本語\"",
                 " [a, b, c, d, e, f]", " {a: 1}", " !t a"}) +
           pick({"\n", "\n", "\n", " # c\n"});
  }
};

class Page : public Generator {
 public:
  std::string text(Parser parser) {
    if (parser != Parser::Vue) return children(3);
    return "<template>" + children(3) + "</template>" + space() +
           pick({"", "<script>a(`b\n  c`, function () {/* d\n e */})</script>",
                 "<script lang=\"ts\"> </script>", "<style>\n/* a\n b */a{b:c}</style>",
                 "<style lang=\"x\">\n a\n</style>"});
  }

 private:
  std::string space() { return pick({"", " ", "\n", "\n", "\n\n"}); }

  std::string term() {
    if (below(4) == 0) return pick({"'a'", "''", "1", "007"});
    const std::string name = pick({"", "", "!"}) + pick({"a", "$long_name", "this", "typeof", "new", "let",
                                                         "async", "import", "if", "function", "class"});
    const std::string call =
        below(3) == 0 ? "(" + run([&] { return term(); }, {", ", ", ", ","}) + ")" : pick({"", "", "()"});
    return name + pick({"", "", ".b", "?.b.c"}) + call + pick({"", "", ".d"});
  }

  std::string expression() {
    return run([&] { return term(); }, {" === ", " && ", " ?? ", "||"});
  }

  std::string attributes() {
    if (below(2) == 0) return "";
    if (below(2) == 0)
      return pick({" :p", " @q", " #r", " v-if", " v-for", " [s]", " (t)"}) + "=\"" + expression() + "\"" +
             attributes();
    return pick({" id=\"a\"", " hidden", " class=\"b c\"", " class=\" b  c\"", " d='e'", " style=\"f:g\"",
                 " :h=\"i+j\"", " [k]=\"l|m\"", " title=\"日本語\"", " n=\"{{o}}\""}) +
           attributes();
  }

  std::string prose() {
    const auto piece = [&] {
      return pick({"a", "two words", "é", "<b>c</b>", "<a id=\"d\">e f</a>", "<i> g </i>,", "<img>", "<img>.",
                   "{{ h }}", "{{ h }}:"});
    };
    return piece() + " " + run(piece, {" "}) + " " + run(piece, {" ", "\n"});
  }

  std::string node(int depth) {
    if (below(6) == 0) return prose();
    if (below(8) == 0) return "{{ " + expression() + " }}";
    if (depth == 0 || below(3) == 0) {
      return pick({"a", "a few words of text", "some  more \n\twords than that", "$", "日本語 日本語",
                   "{{a}}", "<br>", "<hr>", "<img src=\"a\">", "<c :d=\"e.f.g\" />", "<!-- c -->",
                   "<!-- prettier-ignore -->", "<b></b>", "<b> </b>", "<div></div>", "<pre>\n a\n</pre>",
                   "<script>a()</script>", "<textarea> a</textarea>"});
    }
    const std::string name =
        pick({"div", "div", "span", "a", "ul", "button", "table", "select", "my-element", "head"});
    return "<" + name + attributes() + ">" + children(depth - 1) + "</" + name + ">";
  }

  std::string children(int depth) {
    return space() + run([&] { return node(depth); }, {"", " ", "\n", "\n\n"}) + space();
  }
};

Job any_job(Generator& generator, Parser parser) {
  Job job = {.options = {.parser = parser}};
  FormatOptions& options = job.options;
  options.print_width = 10 + generator.below(70);
  options.tab_width = 1 + generator.below(4);
  options.use_tabs = generator.below(4) == 0;
  options.single_quote = generator.below(2) == 0;
  options.bracket_spacing = generator.below(2) == 0;
  options.bracket_same_line = generator.below(4) == 0;
  options.single_attribute_per_line = generator.below(4) == 0;
  options.vue_indent_script_and_style = generator.below(4) == 0;
  if (generator.below(4) == 0) options.prose_wrap = FormatOptions::ProseWrap::Always;
  if (generator.below(4) == 0) options.html_whitespace_sensitivity = FormatOptions::HtmlWhitespace::Ignore;
  if (generator.below(4) == 0) options.html_whitespace_sensitivity = FormatOptions::HtmlWhitespace::Strict;
  return job;
}

TEST(LineWriters, GraphQL) {
  Schema generator;
  Composer composer(catalog());
  for (int round = 0; round < kRounds; ++round) {
    const Job job = any_job(generator, Parser::GraphQL);
    ASSERT_TRUE(prints_as_its_document(composer, generator.document(), job));
  }
}

TEST(LineWriters, Yaml) {
  Data generator;
  Composer composer(catalog());
  for (int round = 0; round < kRounds; ++round) {
    const Job job = any_job(generator, Parser::Yaml);
    ASSERT_TRUE(prints_as_its_document(composer, generator.stream(), job));
  }
}

TEST(LineWriters, Markup) {
  constexpr Parser kParsers[] = {Parser::Html, Parser::Vue, Parser::Angular};
  Page generator;
  Composer composer(catalog());
  for (int round = 0; round < kRounds; ++round) {
    const Job job = any_job(generator, kParsers[round % 3]);
    ASSERT_TRUE(prints_as_its_document(composer, generator.text(job.options.parser), job));
  }
}

}  // namespace
}  // namespace silt::format
