#include "format/core/pipeline.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/unicode.h"
#include "format/core/line_ends.h"
#include "format/core/plugins.h"
#include "format/core/white_space.h"

namespace silt::format {

namespace {

FormatResult failure(Span span, std::string message) {
  return {.error = Diagnostic{span, std::move(message)}};
}

std::optional<Diagnostic> parse(Language& language, const SourceText& source, const Job& job) {
  try {
    return language.load(source, job);
  } catch (const Refusal& refusal) {
    return refusal.reason;
  }
}

bool pragmas_forbid(const Language& language, std::string_view text, const FormatOptions& options) {
  if (!language.takes_pragmas(options.parser)) return false;
  return (options.require_pragma && !language.has_pragma(text, Pragma::Format)) ||
         (options.check_ignore_pragma && language.has_pragma(text, Pragma::Ignore));
}

bool needs_pragma(const Language& language, std::string_view text, const FormatOptions& options) {
  return options.insert_pragma && !options.require_pragma && language.takes_pragmas(options.parser) &&
         !language.has_pragma(text, Pragma::Format);
}

uint32_t indentation_at(std::string_view text, uint32_t offset, uint32_t tab_width) {
  const std::string_view before = text.substr(0, offset);
  return indentation_of(before.substr(before.rfind('\n') + 1), tab_width);
}

}  // namespace

FormatResult Pipeline::format(const SourceText& source, const FormatOptions& options, std::string_view path) {
  const std::string_view original = source.view();
  if (auto error = find_encoding_error(original)) return {.error = std::move(error)};
  Language* language = composer_.language_for_file(options.parser);
  if (language == nullptr) return failure({}, "silt does not format this language.");
  const bool was_normal = is_normal(original);
  if (!was_normal) normalize(original, normal_);
  const SourceText& text = was_normal ? source : normal_;
  const auto size = static_cast<uint32_t>(text.size());
  const auto offset_of = [&](uint32_t units) {
    return units >= original.size() ? size : to_normal_offset(original, offset_of_utf16(original, units));
  };

  Task task = {*language, {options, path}};
  if (options.cursor_offset && *options.cursor_offset <= utf16_length(original))
    task.cursor = offset_of(*options.cursor_offset);
  const Span range = {options.range_start == 0 ? 0 : offset_of(options.range_start),
                      offset_of(options.range_end)};
  if ((range.start >= range.end && size > 0) || pragmas_forbid(*language, text.view(), options)) {
    return {.text = original, .cursor_offset = options.cursor_offset};
  }
  // A language compares with the text that it has parsed, so that must be the file.
  task.job.options.only_compare &= range.size() == size && !options.verify && !task.cursor &&
                                   !options.insert_pragma && options.plugins == nullptr;
  if (range.size() == size) return finish(format_file(text, task), original, options);
  // Plugins move code across the whole file.
  task.job = without_plugins(task.job);
  return finish(format_range(text, range, task), original, options);
}

FormatResult Pipeline::format_range(const SourceText& source, Span selection, const Task& task) {
  if (auto error = parse(task.language, source, task.job)) return {.error = std::move(error)};
  const Span range = task.language.widen_range(selection);
  const std::string_view text = source.view();
  part_.assign(text.substr(range.start, range.size()));

  Task inner = {task.language, task.job};
  inner.job.indentation = indentation_at(text, range.start, task.job.options.tab_width);
  if (task.cursor > range.start && task.cursor <= range.end) inner.cursor = *task.cursor - range.start;
  FormatResult result = format_text(part_, inner);
  if (result.error) {
    const Span span = result.error->span;
    return failure({range.start + span.start, range.start + span.end},
                   "This range cannot be formatted on its own. " + result.error->message);
  }
  const std::string_view printed = trim(result.text);
  std::optional<uint32_t> cursor = task.cursor;
  if (inner.cursor) {
    const auto skipped = static_cast<uint32_t>(printed.data() - result.text.data());
    cursor = range.start + std::min(std::max(*result.cursor_offset, skipped) - skipped,
                                    static_cast<uint32_t>(printed.size()));
  } else if (cursor > range.end) {
    *cursor += static_cast<uint32_t>(printed.size()) - range.size();
  }
  spliced_.assign(text.substr(0, range.start)).append(printed).append(text.substr(range.end));
  if (task.job.options.verify) parse(task.language, source, task.job);
  return verify(task.language, {.text = spliced_, .cursor_offset = cursor}, task.job);
}

FormatResult Pipeline::format_file(const SourceText& source, const Task& task) {
  if (!needs_pragma(task.language, source.view(), task.job.options)) return format_text(source, task);
  // A syntax error is reported where it is in the user's text.
  if (auto error = parse(task.language, source, task.job)) return {.error = std::move(error)};
  part_.assign(task.language.insert_pragma(source.view()));
  Task marked = task;
  if (task.cursor) marked.cursor = std::min(*task.cursor, static_cast<uint32_t>(part_.size()));
  return format_text(part_, marked);
}

FormatResult Pipeline::format_text(const SourceText& source, const Task& task) {
  if (trim_start(source.view()).empty()) {
    return {.text = "", .cursor_offset = task.cursor ? std::optional(0U) : std::nullopt};
  }
  if (auto error = parse(task.language, source, task.job)) return {.error = std::move(error)};
  const CursorRegion region = task.cursor ? task.language.mark_cursor(*task.cursor) : CursorRegion{};
  FormatResult result = print(task.language, task.job);
  if (task.cursor && !result.error) {
    result.cursor_offset =
        follow_cursor(source.view(), *task.cursor, region, result.text, composer_.engine().marks());
  }
  return verify(task.language, std::move(result), task.job);
}

FormatResult Pipeline::print(Language& language, const Job& job) {
  try {
    const std::string_view text = composer_.print_file(language, job);
    const std::optional<Span> lost = language.lost_comment();
    if (!lost) return {text};
    return failure(*lost,
                   "silt has no place for this comment, so the file is left as it is. Please report this.");
  } catch (const Refusal& refusal) {
    return {.error = refusal.reason};
  }
}

FormatResult Pipeline::verify(Language& before, FormatResult result, const Job& job) {
  if (!job.options.verify || result.error) return result;
  output_.assign(result.text);
  // Comparing may use the memory that the text is in.
  result.text = output_.view();
  Language& after = *composer_.language_for_output(job.options.parser);
  const Job output_job = without_plugins(job);
  if (const auto error = parse(after, output_, output_job)) {
    return failure({}, "The formatted text does not parse, so the file is left as it is. " + error->message);
  }
  if (const auto difference = composer_.find_difference(before, after, job)) {
    return failure(difference->span,
                   "Formatting would change this code, so the file is left as it is. " + difference->message);
  }
  return result;
}

FormatResult Pipeline::finish(FormatResult result, std::string_view original, const FormatOptions& options) {
  if (result.error) {
    Span& span = result.error->span;
    span = {from_normal_offset(original, span.start), from_normal_offset(original, span.end)};
    return result;
  }
  const std::string_view line_end = choose_line_end(options.end_of_line, original);
  const bool has_mark = original.starts_with(kByteOrderMark);
  if (has_mark || line_end != "\n") {
    finished_ = has_mark ? kByteOrderMark : "";
    append_with_line_ends(finished_, result.text, line_end);
    result.text = finished_;
  }
  if (result.cursor_offset) {
    result.cursor_offset =
        utf16_length(result.text.substr(0, from_normal_offset(result.text, *result.cursor_offset)));
  }
  return result;
}

}  // namespace silt::format
