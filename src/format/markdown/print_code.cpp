// Code and math, and the guests in fenced code.

#include <algorithm>

#include "doc/lines.h"
#include "doc/map_text.h"
#include "format/markdown/escapes.h"
#include "format/markdown/line.h"
#include "format/markdown/printer.h"

namespace silt::markdown {
namespace {

using format::Parser;

constexpr size_t kLeastFence = 3;

std::string_view first_word(std::string_view info) {
  return info.substr(0, skip_while(info, 0, [](char c) { return !is_blank(c); }));
}

// Backticks would have to be escaped in a script's template.
char fence_marker(const Printer& printer) {
  const std::optional<Parser> host = printer.composer.job().setting.host;
  return host == Parser::Babel || host == Parser::TypeScript ? '~' : '`';
}

// Writes the fences, of a size that `code` does not hold, around what `print_code` writes.
template <class PrintCode>
void print_in_fences(Printer& printer, const Block& block, std::string_view code, PrintCode print_code) {
  Writer& out = printer.out;
  const char marker = fence_marker(printer);
  const size_t size = std::max(longest_run(code, marker) + 1, kLeastFence);
  const std::string_view info = printer.tree.view(block.info);
  const std::string_view language = first_word(info);
  out.repeat(marker, size);
  out.write(unescaped(language, printer.buffers.unescaped));
  out.write(' ');
  out.write(unescaped(strip(info.substr(language.size())), printer.buffers.unescaped));
  out.new_line();
  print_code();
  out.new_line();
  out.repeat(marker, size);
}

// Every line of the guest gets the margin, also inside its comments and templates.
void place_guest(Printer& printer, doc::Doc document) {
  doc::Builder& builder = printer.composer.builder();
  const doc::Doc lines =
      doc::map_text(builder, document, [&](std::string_view text) -> std::optional<doc::Doc> {
        if (text.find('\n') == kNone) return std::nullopt;
        return doc::text_lines(builder, std::string(text));
      });
  printer.out.place(printer.out.with_margin(builder.mark_as_root(lines)));
}

bool print_guest_alone(Printer& printer, const Block& block, const format::Guest& guest) {
  std::optional<std::string_view> code = printer.composer.format_alone(guest);
  if (!code) return false;
  if (code->ends_with('\n')) code->remove_suffix(1);
  print_in_fences(printer, block, *code, [&] { printer.out.write(*code); });
  return true;
}

bool print_guest_with_margin(Printer& printer, const Block& block, const format::Guest& guest) {
  const std::optional<doc::Doc> document = printer.composer.embed(guest);
  if (!document) return false;
  // Fences within the guest may change as it is formatted.
  const bool has_fences =
      fence_marker(printer) == '~' || guest.text.find("```") != kNone || guest.text.find("~~~") != kNone;
  const std::string_view code =
      has_fences ? printer.composer.format_alone(guest).value_or(guest.text) : guest.text;
  print_in_fences(printer, block, code, [&] { place_guest(printer, *document); });
  return true;
}

// The size of the shortest run of backticks that `code` does not have.
size_t unused_run(std::string_view code, FlatArray<bool>& used) {
  if (code.find('`') == kNone) return 1;
  used.assign_zeroed(longest_run(code, '`') + 2);
  for (size_t start = code.find('`'); start != kNone;) {
    const size_t end = skip_run(code, start, '`');
    used[end - start] = true;
    start = code.find('`', end);
  }
  return static_cast<size_t>(std::find(used.begin() + 1, used.end(), false) - used.begin());
}

// Whether a parser drops the first and last character of this code.
bool is_padded(std::string_view code) {
  const auto is_padding = [](char c) { return c == ' ' || c == '\n'; };
  return !code.empty() && is_padding(code.front()) && is_padding(code.back()) &&
         skip_while(code, 0, is_padding) < code.size();
}

}  // namespace

std::optional<format::Guest> guest_in(const Tree& tree, const Block& block, const format::Composer& composer,
                                      std::string& buffer) {
  const std::string_view text = tree.view(block.text);
  if (block.kind == BlockKind::Module) {
    return format::Guest{
        .parser = Parser::Babel, .text = text, .setting = {.fragment = format::Fragment::MdxModule}};
  }
  if (block.kind == BlockKind::Jsx && text.find("</$") == kNone) {
    buffer.assign("<$>").append(strip_end(text)).append("</$>");
    return format::Guest{
        .parser = Parser::Babel, .text = buffer, .setting = {.fragment = format::Fragment::MdxElements}};
  }
  if (block.kind != BlockKind::FencedCode) return std::nullopt;
  const std::string_view tag = first_word(tree.view(block.info));
  const std::optional<Parser> parser = tag.empty() ? std::nullopt : composer.parser_for_tag(tag);
  if (!parser) return std::nullopt;
  format::Guest guest = {.parser = *parser, .text = text};
  // These differ in whether `<T,>() => {}` keeps its comma.
  if (tag == "ts" || tag == "typescript") guest.path = "code.ts";
  if (tag == "tsx") guest.path = "code.tsx";
  return guest;
}

bool stays_indented(const Tree& tree, const Block& block) {
  return block.kind == BlockKind::IndentedCode &&
         (tree.dialect == Dialect::Mdx || has_code_indent(tree.view(block.source)));
}

void print_indented_code(Printer& printer, const Block& code) {
  if (!stays_indented(printer.tree, code)) return print_fenced_code(printer, code);
  printer.out.repeat(' ', kCodeIndent);
  const Writer::Margin margin(printer.out, kCodeIndent);
  printer.out.write_lines(printer.tree.view(code.text));
}

void print_fenced_code(Printer& printer, const Block& code) {
  if (const std::optional<format::Guest> guest =
          guest_in(printer.tree, code, printer.composer, printer.buffers.guest)) {
    const auto print_guest = printer.out.is_plain() ? print_guest_alone : print_guest_with_margin;
    if (print_guest(printer, code, *guest)) return;
  }
  const std::string_view text = printer.tree.view(code.text);
  print_in_fences(printer, code, text, [&] { printer.out.write_lines(text); });
}

void print_script(Printer& printer, const Block& script) {
  format::Composer& composer = printer.composer;
  const std::optional<format::Guest> guest = guest_in(printer.tree, script, composer, printer.buffers.guest);
  if (const std::optional<doc::Doc> document = guest ? composer.embed(*guest) : std::nullopt) {
    return printer.out.place(printer.out.with_margin(*document));
  }
  printer.out.write(strip_end(printer.tree.view(script.text)));
}

void print_math(Printer& printer, const Block& math) {
  Writer& out = printer.out;
  out.write("$$ ");
  out.write(unescaped(printer.tree.view(math.info), printer.buffers.unescaped));
  out.new_line();
  if (math.text.size > 0) {
    out.write_lines(printer.tree.view(math.text));
    out.new_line();
  }
  out.write("$$");
}

std::string_view code_in_span(std::string_view span) {
  const size_t fence = skip_run(span, 0, '`');
  const std::string_view code = slice(span, fence, span.size() - fence);
  return is_padded(code) ? slice(code, 1, code.size() - 1) : code;
}

void print_code_span(Printer& printer, std::string_view span) {
  std::string_view code = code_in_span(span);
  const size_t size = unused_run(code, printer.buffers.used_runs);
  const size_t padding = code.starts_with('`') || code.ends_with('`') || is_padded(code) ? 1 : 0;
  Writer& out = printer.out;
  out.repeat('`', size);
  out.repeat(' ', padding);
  if (printer.options.prose_wrap != ProseWrap::Preserve) {
    for (size_t end = code.find('\n'); end != kNone; end = code.find('\n')) {
      out.write(code.substr(0, end));
      out.write(' ');
      code.remove_prefix(end + 1);
    }
  }
  out.write(code);
  out.repeat(' ', padding);
  out.repeat('`', size);
}

}  // namespace silt::markdown
