#include "format/css/output.h"

namespace silt::css {

void Output::start(format::Composer& composer, Target target) {
  composer_ = &composer;
  options_ = &composer.job().options;
  target_ = target;
  builder_size_ = composer.builder().size();
  text_.clear();
  line_start_ = 0;
  line_depth_ = 0;
  depth_ = 0;
  parts_.clear();
  levels_.clear();
}

void Output::add(doc::Doc document) {
  if (document) parts_.push_back(document);
}

void Output::end_line() {
  if (target_ == Target::Document) return add(doc::kHardLine);
  if (!parts_.empty()) lay_out_line();
  while (!text_.empty() && (text_.back() == ' ' || text_.back() == '\t')) text_.pop_back();

  const FormatOptions& options = *options_;
  const size_t margin = options.use_tabs ? depth_ : size_t{depth_} * options.tab_width;
  char* line = text_.extend(1 + margin);
  line[0] = '\n';
  std::memset(line + 1, options.use_tabs ? '\t' : ' ', margin);
  line_start_ = text_.size();
  line_depth_ = depth_;
}

void Output::indent() {
  ++depth_;
  if (target_ == Target::Document) levels_.push_back(parts_.size());
}

void Output::dedent() {
  --depth_;
  if (target_ == Target::Document) add(composer_->builder().indent(collapse(levels_.pop_back())));
}

doc::Doc Output::collapse(size_t from) {
  const doc::Doc whole = composer_->builder().sequence({parts_.begin() + from, parts_.end()});
  parts_.truncate(from);
  return whole;
}

// The engine starts a line of its own to reach the indentation, and that start is left out.
void Output::lay_out_line() {
  doc::Builder& b = composer_->builder();
  doc::Doc line = b.concat(doc::kHardLine, doc::kMark, b.text(text().substr(line_start_)), collapse(0));
  for (uint32_t level = 0; level < line_depth_; ++level) line = b.indent(line);
  const std::string_view laid_out = composer_->lay_out(line);
  text_.truncate(line_start_);
  text_.append(laid_out.substr(composer_->engine().marks()[0]));
  b.rewind(builder_size_);
}

}  // namespace silt::css
