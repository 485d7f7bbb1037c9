#include "format/markdown/writer.h"

#include "base/unicode.h"
#include "format/markdown/characters.h"

namespace silt::markdown {

void Writer::start(format::Composer& composer) {
  composer_ = &composer;
  out_.clear();
  margin_.clear();
  documents_.clear();
  parts_ = 0;
  builder_size_ = composer.builder().size();
}

void Writer::new_line() {
  if (parts_ > 0) return place(with_margin(doc::kHardLine));
  while (!out_.empty() && is_blank(out_.back())) out_.pop_back();
  write('\n');
  write(margin_);
}

void Writer::literal_line() {
  if (parts_ > 0) return place(with_margin(composer_->builder().mark_as_root(doc::kLiteralLine)));
  write('\n');
  write(margin_);
}

void Writer::write_lines(std::string_view text) {
  for (size_t end = text.find('\n'); end != kNone; end = text.find('\n')) {
    write(text.substr(0, end));
    new_line();
    text.remove_prefix(end + 1);
  }
  write(text);
}

void Writer::write_literal_lines(std::string_view text) {
  for (size_t end = is_plain() ? kNone : text.find('\n'); end != kNone; end = text.find('\n')) {
    write(text.substr(0, end));
    literal_line();
    text.remove_prefix(end + 1);
  }
  write(text);
}

void Writer::write_unbroken(std::string_view text) {
  for (size_t end = text.find('\n'); end != kNone; end = text.find('\n')) {
    write(text.substr(0, end + 1));
    write(margin_);
    text.remove_prefix(end + 1);
  }
  write(text);
}

void Writer::cut(size_t size, std::string& into) {
  into += text().substr(size);
  out_.truncate(size);
}

size_t Writer::column() const {
  return parts_ > 0 ? margin_.size() : display_width(text().substr(line_start()));
}

size_t Writer::open_part() {
  if (parts_++ == 0) part_text_ = out_.size();
  flush();
  return documents_.size();
}

doc::Doc Writer::close_part(size_t part) {
  const doc::Doc document = gather(part);
  --parts_;
  return document;
}

void Writer::place(doc::Doc document) {
  if (parts_ > 0) {
    flush();
    documents_.push_back(document);
    return;
  }
  doc::Builder& builder = composer_->builder();
  const size_t start = line_start();
  const doc::Doc line_so_far = builder.text(text().substr(start));
  out_.truncate(start);
  write(composer_->lay_out(builder.concat(line_so_far, document)));
  builder.rewind(builder_size_);
}

doc::Doc Writer::with_margin(doc::Doc document) {
  return margin_.empty() ? document : composer_->builder().align_with(margin_, document);
}

void Writer::open_fill() {
  fill_ = open_part();
  fill_item_ = fill_;
}

void Writer::separate(doc::Doc line) {
  documents_.push_back(gather(fill_item_));
  documents_.push_back(with_margin(line));
  fill_item_ = documents_.size();
}

void Writer::close_fill() {
  documents_.push_back(gather(fill_item_));
  const doc::Doc fill = composer_->builder().fill(std::span(documents_).subspan(fill_));
  documents_.truncate(fill_);
  --parts_;
  place(fill);
}

void Writer::flush() {
  if (out_.size() == part_text_) return;
  documents_.push_back(composer_->builder().text(text().substr(part_text_)));
  out_.truncate(part_text_);
}

doc::Doc Writer::gather(size_t first) {
  flush();
  const doc::Doc document = composer_->builder().sequence(std::span(documents_).subspan(first));
  documents_.truncate(first);
  return document;
}

}  // namespace silt::markdown
