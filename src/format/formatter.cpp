// From a file as it is saved to its formatted text: encoding, line ends, pragmas, ranges and the cursor.

#include "base/encoding.h"
#include "base/unicode.h"
#include "format/cursor.h"
#include "format/js/flow.h"
#include "format/js/pragmas.h"
#include "format/js/printer.h"
#include "format/js/ranges.h"
#include "format/js/shared_work.h"
#include "format/json/json_parser.h"
#include "format/json/stringify.h"
#include "format/line_ends.h"
#include "silt/format.h"
#include "syntax/equivalence.h"
#include "syntax/format_parser.h"
#include "syntax/relocate.h"

namespace silt {

namespace {

using Dialect = FormatOptions::Parser;
using json::is_json;

FormatResult failure(Span span, std::string message) {
  return {.error = Diagnostic{span, std::move(message)}};
}

bool pragmas_forbid(std::string_view text, const FormatOptions& options) {
  if (options.parser == Dialect::Json) return false;
  return (options.require_pragma && !js::has_format_pragma(text)) ||
         (options.check_ignore_pragma && js::has_ignore_pragma(text));
}

uint32_t indentation_at(std::string_view text, uint32_t offset, uint32_t tab_width) {
  const std::string_view before = text.substr(0, offset);
  return js::indentation_of(before.substr(before.rfind('\n') + 1), tab_width);
}

}  // namespace

// In the private methods, texts are in normal form and offsets count their bytes.
struct Formatter::State {
  struct Job {
    const FormatOptions& options;
    std::string_view path;
    std::optional<uint32_t> cursor;
    uint32_t indentation = 0;  // of every line
  };

  FormatResult format(const SourceText& source, const FormatOptions& options, std::string_view path);
  FormatResult format(const Tree& given, FormatOptions options, std::string_view path);
  FormatResult format_range(const SourceText& source, Span selection, const Job& job);
  FormatResult format_file(const SourceText& source, const Job& job);
  FormatResult format_text(const SourceText& source, const Job& job);
  std::optional<Diagnostic> parse(const SourceText& source, const Job& job, Tree& into);
  FormatResult print(const Tree& printed_tree, const Job& job, js::KnownParents parents = {});
  std::string_view lay_out(doc::Doc document, const FormatOptions& options, bool is_shared);
  // Passes the result on, unless verifying finds that it is not equivalent to `before`.
  FormatResult verify(const Tree& before, FormatResult result, const Job& job);
  // Gives a result the line ends and byte order mark that go with `original`, and counts in its terms.
  FormatResult finish(FormatResult result, std::string_view original, const FormatOptions& options);

  FormatParser parser;
  json::Parser json_parser;
  Tree tree;
  Tree reparsed;
  SourceText output;  // of which `reparsed` is the tree
  js::Printer builder;
  doc::Engine printer;
  SourceText normal;
  SourceText part;  // a range, or the text with a pragma put in
  std::string spliced;
  std::string finished;
};

FormatResult Formatter::State::format(const SourceText& source, const FormatOptions& options,
                                      std::string_view path) {
  const std::string_view original = source.view();
  if (auto error = find_encoding_error(original)) return {.error = std::move(error)};
  const bool is_normal = format::is_normal(original);
  if (!is_normal) format::normalize(original, normal);
  const SourceText& text = is_normal ? source : normal;
  const auto size = static_cast<uint32_t>(text.size());
  const auto offset_of = [&](uint32_t units) {
    return units >= original.size() ? size
                                    : format::to_normal_offset(original, offset_of_utf16(original, units));
  };

  Job job = {options, path};
  if (options.cursor_offset && *options.cursor_offset <= utf16_length(original))
    job.cursor = offset_of(*options.cursor_offset);
  const Span range = {options.range_start == 0 ? 0 : offset_of(options.range_start),
                      offset_of(options.range_end)};
  if ((range.start >= range.end && size > 0) || pragmas_forbid(text.view(), options)) {
    return {.text = original, .cursor_offset = options.cursor_offset};
  }
  return finish(range.size() < size ? format_range(text, range, job) : format_file(text, job), original,
                options);
}

FormatResult Formatter::State::format(const Tree& given, FormatOptions options, std::string_view path) {
  const std::string_view original = given.source();
  if (auto error = find_encoding_error(original)) return {.error = std::move(error)};
  if (!format::is_normal(original)) {
    format::normalize(original, normal);
    tree = relocate(given, normal.view(), format::removed_by_normalizing(original));
  }
  const Tree& subject = format::is_normal(original) ? given : tree;
  options.parser = given.language() == Language::TypeScript ? Dialect::TypeScript : Dialect::Babel;
  const NodeId parsed_root = given.storage().parsed_root;
  const bool is_rewritten = parsed_root && parsed_root != given.root().id();
  // A rewrite can build what no source text stands for, or move a comment to where it does harm.
  options.verify |= is_rewritten;
  const Job job = {options, path};
  builder.context().hoist_comments(false);
  FormatResult result = verify(subject, print(subject, job), job);
  if (result.error && is_rewritten) {
    builder.context().hoist_comments(true);
    result = verify(subject, print(subject, job), job);
  }
  return finish(std::move(result), original, options);
}

FormatResult Formatter::State::format_range(const SourceText& source, Span selection, const Job& job) {
  if (auto error = parse(source, job, tree)) return {.error = std::move(error)};
  builder.context().open(tree, job.options);
  const Span range = job.options.parser == Dialect::JsonStringify
                         ? tree.root().span()
                         : js::widen_range(builder.context(), selection, is_json(job.options));
  const std::string_view text = source.view();
  part.assign(text.substr(range.start, range.size()));

  Job inner = {job.options, job.path, std::nullopt, indentation_at(text, range.start, job.options.tab_width)};
  if (job.cursor > range.start && job.cursor <= range.end) inner.cursor = *job.cursor - range.start;
  FormatResult result = format_text(part, inner);
  if (result.error) {
    const Span span = result.error->span;
    return failure({range.start + span.start, range.start + span.end},
                   "This range cannot be formatted on its own. " + result.error->message);
  }
  const std::string_view printed = js::trim(result.text);
  std::optional<uint32_t> cursor = job.cursor;
  if (inner.cursor) {
    const auto skipped = static_cast<uint32_t>(printed.data() - result.text.data());
    cursor = range.start + std::min(std::max(*result.cursor_offset, skipped) - skipped,
                                    static_cast<uint32_t>(printed.size()));
  } else if (cursor > range.end) {
    *cursor += static_cast<uint32_t>(printed.size()) - range.size();
  }
  spliced.assign(text.substr(0, range.start)).append(printed).append(text.substr(range.end));
  if (job.options.verify) parse(source, job, tree);
  return verify(tree, {.text = spliced, .cursor_offset = cursor}, job);
}

FormatResult Formatter::State::format_file(const SourceText& source, const Job& job) {
  const FormatOptions& options = job.options;
  if (!options.insert_pragma || options.require_pragma || options.parser == Dialect::Json ||
      options.parser == Dialect::JsonStringify || js::has_format_pragma(source.view())) {
    return format_text(source, job);
  }
  // A syntax error is reported where it is in the user's text.
  if (auto error = parse(source, job, tree)) return {.error = std::move(error)};
  part.assign(js::insert_format_pragma(source.view()));
  Job marked = job;
  if (job.cursor) marked.cursor = std::min(*job.cursor, static_cast<uint32_t>(part.size()));
  return format_text(part, marked);
}

FormatResult Formatter::State::format_text(const SourceText& source, const Job& job) {
  if (js::trim_start(source.view()).empty()) {
    return {.text = "", .cursor_offset = job.cursor ? std::optional(0U) : std::nullopt};
  }
  if (auto error = parse(source, job, tree)) return {.error = std::move(error)};
  return verify(tree, print(tree, job, is_json(job.options) ? js::KnownParents() : parser.parents()), job);
}

FormatResult Formatter::State::verify(const Tree& before, FormatResult result, const Job& job) {
  if (!job.options.verify || result.error) return result;
  output.assign(result.text);
  if (const auto error = parse(output, job, reparsed)) {
    return failure({}, "The formatted text does not parse, so the file is left as it is. " + error->message);
  }
  if (const auto difference = find_difference(before, reparsed)) {
    return failure(difference->span,
                   "Formatting would change this code, so the file is left as it is. " + difference->message);
  }
  return result;
}

std::optional<Diagnostic> Formatter::State::parse(const SourceText& source, const Job& job, Tree& into) {
  if (is_json(job.options)) return json_parser.parse_as(job.options.parser, source, into);
  ParseOptions options = ParseOptions::for_path(job.path);
  const bool is_typescript = job.options.parser == Dialect::TypeScript;
  // Only these extensions settle whether `<T>` starts an element.
  const bool may_switch = is_typescript && !job.path.ends_with("x") && !job.path.ends_with("js") &&
                          !job.path.ends_with(".mts") && !job.path.ends_with(".cts");
  options.language = is_typescript ? Language::TypeScript : Language::JavaScript;
  options.jsx = !is_typescript || (options.jsx && !may_switch);
  if (is_typescript) options.source_type = SourceType::Either;
  std::vector<Diagnostic> errors = parser.parse(source, options, into);
  if (!is_typescript && js::has_flow_pragma(source.view())) {
    const std::optional<Span> place = errors.empty() ? js::find_flow_call(into) : errors.front().span;
    if (place) return Diagnostic{*place, "Flow is not supported, and this file is marked as Flow."};
  }
  if (errors.empty()) return std::nullopt;
  options.jsx = true;
  if (may_switch && parser.parse(source, options, into).empty()) return std::nullopt;
  return std::move(errors.front());
}

FormatResult Formatter::State::print(const Tree& printed_tree, const Job& job, js::KnownParents parents) {
  const FormatOptions& options = job.options;
  const format::CursorRegion region =
      job.cursor ? format::find_cursor_region(printed_tree, *job.cursor) : format::CursorRegion{};
  builder.set_marked_nodes(region.mark_before, region.mark_after);
  const bool is_stringified = options.parser == Dialect::JsonStringify;
  if (is_stringified) builder.clear();
  doc::Doc document = is_stringified
                          ? json::stringify(printed_tree, builder)
                          : builder.print_file(printed_tree, options, job.path, std::move(parents));
  if (job.indentation > 0)
    document = builder.indent_to(job.indentation, builder.concat(doc::kHardLine, document));
  const bool is_shared = options.threads > 1 && options.tab_width > 0 && !is_json(options) && !job.cursor &&
                         builder.context().is_as_parsed() &&
                         printed_tree.source().size() >= js::SharedWork::kSmallestFile;
  FormatResult result = {lay_out(document, options, is_shared)};
  if (const std::optional<Span> lost = is_stringified ? std::nullopt : builder.unprinted_comment()) {
    return failure(*lost,
                   "silt has no place for this comment, so the file is left as it is. Please report this.");
  }
  if (job.cursor) {
    result.cursor_offset =
        format::follow_cursor(printed_tree.source(), *job.cursor, region, result.text, printer.marks());
  }
  return result;
}

std::string_view Formatter::State::lay_out(doc::Doc document, const FormatOptions& options, bool is_shared) {
  doc::PrintOptions print_options = {options.print_width, options.tab_width, options.use_tabs, &builder};
  std::optional<js::SharedWork> shared;
  constexpr uint32_t kMostHelpers = 7;
  if (is_shared) {
    print_options.expander =
        &shared.emplace(builder, printer, print_options, std::min(options.threads - 1, kMostHelpers));
  }
  return printer.print(builder, document, print_options);
}

FormatResult Formatter::State::finish(FormatResult result, std::string_view original,
                                      const FormatOptions& options) {
  if (result.error) {
    Span& span = result.error->span;
    span = {format::from_normal_offset(original, span.start), format::from_normal_offset(original, span.end)};
    return result;
  }
  const std::string_view line_end = format::choose_line_end(options.end_of_line, original);
  const bool has_mark = original.starts_with(kByteOrderMark);
  if (has_mark || line_end != "\n") {
    finished = has_mark ? kByteOrderMark : "";
    format::append_with_line_ends(finished, result.text, line_end);
    result.text = finished;
  }
  if (result.cursor_offset) {
    result.cursor_offset =
        utf16_length(result.text.substr(0, format::from_normal_offset(result.text, *result.cursor_offset)));
  }
  return result;
}

Formatter::Formatter() : state_(std::make_unique<State>()) {}
Formatter::Formatter(Formatter&&) noexcept = default;
Formatter& Formatter::operator=(Formatter&&) noexcept = default;
Formatter::~Formatter() = default;

FormatResult Formatter::format(const SourceText& source, const FormatOptions& options,
                               std::string_view path) {
  return state_->format(source, options, path);
}

FormatResult Formatter::format(const Tree& tree, const FormatOptions& options, std::string_view path) {
  return state_->format(tree, options, path);
}

}  // namespace silt
