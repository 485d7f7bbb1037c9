#include "native/general/context.h"
#include "silt/parse.h"

namespace silt::native::general {
namespace {

// What the runtime itself asks objects for, and the one accessor that any key from data may meet.
constexpr std::string_view kRuntimeWords[] = {"__proto__", "length", "name",     "next",
                                              "return",    "toJSON", "toString", "valueOf"};

// What may be hot comes first, so that only what nothing else needs is written as cold.
void drain(Context& cx) {
  while (!cx.work.empty() || !cx.rare_work.empty() || spell_joined_words(cx)) {
    cx.is_rare = cx.work.empty();
    std::deque<Emit>& queue = cx.is_rare ? cx.rare_work : cx.work;
    const Emit next = std::move(queue.front());
    queue.pop_front();
    next();
  }
}

std::string_view declared_name(Node statement) {
  Node name = statement;
  if (const auto function = statement.try_as<ast::FunctionDeclaration>()) name = function.name();
  if (const auto klass = statement.try_as<ast::ClassDeclaration>()) name = klass.name();
  if (const auto variables = statement.try_as<ast::VariableDeclaration>())
    name = variables.declarations().front().as<ast::VariableDeclarator>().target();
  return name.is<ast::Identifier>() ? name.as<ast::Identifier>().name() : std::string_view();
}

}  // namespace

std::string join_libraries(std::string_view prelude, std::string_view added) {
  const ParseOptions options = {
      .language = Language::TypeScript, .source_type = SourceType::Module, .jsx = false};
  const ParseResult own = parse(added, options);
  const ParseResult shared = parse(prelude, options);
  std::string text(added);
  if (!own.errors.empty()) return text;
  std::set<std::string_view> taken = {""};
  for (const Node statement : own.tree.root().as<ast::Program>().body())
    taken.insert(declared_name(statement));
  for (const Node statement : shared.tree.root().as<ast::Program>().body())
    if (!taken.contains(declared_name(statement))) text.append(statement.source()) += '\n';
  return text;
}

Result compile(const Modules& modules, ArenaMode arenas) {
  Context cx(modules);
  const auto call = [&](std::string_view name, const std::string& arguments) {
    return "  " + library_function(cx, name) + "(0, SILT_UNDEFINED, " + arguments + ", 0);\n";
  };
  const std::string entry = link_module(cx, *modules.all().front()).function;
  const std::string code =
      cx.out.add_data("SiltCode", "entry", "", code_row(cx, entry, "", 0, "SILT_METHOD"));
  std::string main = "  silt_start_objects();\n" + call("__start", "0, NULL");
  const std::string run = call("__main", "1, (Value[]){silt_closure(&" + code + ", NULL)}");
  for (const std::string_view word : kRuntimeWords) spell(cx, word);
  drain(cx);
  finish_library(cx);
  finish_modules(cx);
  for (const std::string& step : cx.startup) main += "  " + step + "\n";
  cx.out.add_function("void silt_main(void)", main + run);
  cx.result.c = cx.out.text(arenas);
  return std::move(cx.result);
}

}  // namespace silt::native::general
