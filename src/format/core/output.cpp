#include "format/core/output.h"

#include "base/unicode.h"

namespace silt::format {

void Output::start(Composer& composer, Target target) {
  const FormatOptions& options = composer.job().options;
  composer_ = &composer;
  target_ = target;
  builder_size_ = composer.builder().size();
  print_width_ = options.print_width;
  tab_width_ = options.tab_width;
  margin_character_ = options.use_tabs ? '\t' : ' ';
  margin_step_ = options.use_tabs ? 1 : options.tab_width;
  text_.clear();
  line_start_ = 0;
  line_depth_ = 0;
  depth_ = 0;
  parts_.clear();
  levels_.clear();
}

std::string_view Output::text() {
  settle();
  room(kBlock);
  return {text_.data(), text_.size()};
}

size_t Output::column() const { return size_t{line_depth_} * tab_width_ + display_width(line()); }

doc::Doc Output::collapse(size_t from) {
  const doc::Doc whole = composer_->builder().sequence({parts_.begin() + from, parts_.end()});
  parts_.truncate(from);
  return whole;
}

void Output::end_line_with_parts() {
  if (target_ == Target::Document) return add(doc::kHardLine);
  lay_out_line();
  end_line();
}

// The engine reaches the indentation by a line break of its own, which is left out.
void Output::lay_out_line() {
  doc::Builder& b = composer_->builder();
  doc::Doc whole = b.concat(doc::kHardLine, b.text(line()), collapse(0));
  for (uint32_t level = 0; level < line_depth_; ++level) whole = b.indent(whole);
  text_.truncate(line_start_ - line_depth_ * margin_step_);
  text_.append(composer_->lay_out(whole).substr(1));
  b.rewind(builder_size_);
}

}  // namespace silt::format
