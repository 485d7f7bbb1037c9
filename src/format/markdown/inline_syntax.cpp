#include "format/markdown/inline_syntax.h"

namespace silt::markdown {

size_t RunSearch::find_closer(std::string_view text, size_t offset, size_t size) {
  const bool indexed = !last_runs_.empty();
  if (indexed && (size >= last_runs_.size() || last_runs_[size] < offset)) return kNone;
  for (size_t start = text.find(marker_, offset); start != kNone;) {
    const size_t end = skip_run(text, start, marker_);
    if (end - start == size) return end;
    start = text.find(marker_, end);
  }
  if (indexed) return kNone;
  last_runs_.assign_zeroed(longest_run(whole_, marker_) + 1);
  for (size_t start = whole_.find(marker_); start != kNone;) {
    const size_t end = skip_run(whole_, start, marker_);
    last_runs_[end - start] = static_cast<uint32_t>(start);
    start = whole_.find(marker_, end);
  }
  return kNone;
}

size_t scan_liquid(std::string_view text, size_t offset, LiquidSearches& searches) {
  const char second = peek(text, offset + 1);
  size_t closer = kNone;
  if (second == '%') closer = searches.tag.find(text, "%}", offset + 2);
  if (second == '{') closer = searches.object.find(text, "}}", offset + 2);
  return closer == kNone ? kNone : closer + 2;
}

Inline link_end(std::string_view text, size_t closer, const Target& target) {
  Inline close = make_inline(InlineKind::CloseLink, closer, target.end);
  close.destination = span_in(text, target.destination);
  close.title = span_in(text, target.title);
  return close;
}

Inline link_opener(const Inline& close, size_t bracket) {
  const InlineKind kind =
      close.kind == InlineKind::CloseLink ? InlineKind::OpenLink : InlineKind::OpenReference;
  return make_inline(kind, bracket, bracket + 1, close.end);
}

Inline whole_link(Inline close, size_t bracket, bool image) {
  close.reach = close.start;
  close.start = static_cast<uint32_t>(image ? bracket - 1 : bracket);
  if (close.kind == InlineKind::CloseLink) {
    close.kind = InlineKind::Image;
  } else if (image) {
    close.kind =
        close.kind == InlineKind::CloseReference ? InlineKind::ReferenceImage : InlineKind::ShortImage;
  }
  return close;
}

}  // namespace silt::markdown
