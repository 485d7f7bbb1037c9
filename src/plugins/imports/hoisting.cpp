#include "plugins/imports/hoisting.h"

#include "plugins/unsupported.h"

namespace silt::plugins {

namespace {

// Node's `module.builtinModules`.
constexpr std::string_view kBuiltinModules =
    " _http_agent _http_client _http_common _http_incoming _http_outgoing _http_server _stream_duplex"
    " _stream_passthrough _stream_readable _stream_transform _stream_wrap _stream_writable _tls_common "
    "_tls_wrap"
    " assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram"
    " diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector"
    " inspector/promises module net os path path/posix path/win32 perf_hooks process punycode querystring"
    " readline readline/promises repl stream stream/consumers stream/promises stream/web string_decoder sys"
    " timers timers/promises tls trace_events tty url util util/types v8 vm wasi worker_threads zlib ";

// Babel prints `import {} from "a"` as `import "a"`, `{ a as a }` as `{ a }`, and `assert` as `with`.
void normalize(Declaration& declaration) {
  const auto node = declaration.node.as<ImportDeclaration>();
  if (declaration.has_braces && declaration.specifiers.empty() &&
      !(declaration.is_type && declaration.is_bare())) {
    declaration.has_braces = false;
    declaration.is_changed = true;
  }
  for (const Node part : node.specifiers()) {
    const auto named = part.try_as<ImportSpecifier>();
    declaration.is_changed |=
        named && named.imported() && named.imported().source() == named.local().source();
  }
  if (node.attributes_keyword() == AttributesKeyword::Assert) throw Unsupported("an import has an assertion");
}

// Whether the statement before `offset` would run into what follows it, once the import between them is gone.
bool could_continue(const Source& source, uint32_t offset) {
  for (;;) {
    offset = source.skip_space(offset);
    const Comments here = source.comments_in({offset, offset + 1});
    if (here.empty()) break;
    offset = here[0].span.end;
  }
  return source.all().substr(offset, 1).find_first_of("([`+-/<") == 0;
}

}  // namespace

TopImports read_top_imports(const Source& source) {
  TopImports found;
  uint32_t previous_end = source.start();
  for (const Node statement : source.statements()) {
    if (statement.is<ExpressionStatement>() && statement.as<ExpressionStatement>().is_directive()) {
      found.directives.push_back(statement);
    } else if (statement.is<ImportDeclaration>()) {
      Declaration& declaration = found.imports.emplace_back(read_declaration(source, statement));
      declaration.leading = source.comments_in({previous_end, statement.start()});
      normalize(declaration);
    }
    previous_end = statement.end();
  }
  return found;
}

void hoist(Edits& edits, const Source& source, uint32_t place, std::string text,
           const std::vector<Span>& taken) {
  // What is at the top already is replaced as a whole, so that a sorted file has no edit.
  size_t next = 0;
  uint32_t end = source.skip_space(place);
  for (; next < taken.size() && taken[next].start == end; ++next) end = source.skip_space(taken[next].end);
  end_paragraph(text);
  if (end == source.all().size()) text.pop_back();
  edits.replace({place, end}, std::move(text));
  for (; next < taken.size(); ++next) {
    edits.replace(taken[next], could_continue(source, taken[next].end) ? ";" : "");
  }
}

Span span_with_comments(const Declaration& declaration) {
  return {declaration.leading.empty() ? declaration.node.start() : declaration.leading.front().span.start,
          declaration.trailing.empty() ? declaration.node.end() : declaration.trailing.back().span.end};
}

bool is_builtin_module(std::string_view name) {
  if (name.starts_with("node:")) name.remove_prefix(std::string_view("node:").size());
  return name.find(' ') == std::string_view::npos &&
         kBuiltinModules.find(" " + std::string(name) + " ") != std::string_view::npos;
}

void end_paragraph(std::string& text) {
  while (!text.empty() && !text.ends_with("\n\n")) text += '\n';
}

}  // namespace silt::plugins
