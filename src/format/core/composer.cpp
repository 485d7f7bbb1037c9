#include "format/core/composer.h"

#include <utility>

#include "base/stack.h"
#include "format/core/plugins.h"
#include "format/core/white_space.h"

namespace silt::format {

namespace {

// A text with the languages that have been needed to hold it, by parser.
class Holder {
 public:
  Language* language(const Catalog& catalog, Parser parser) {
    const auto index = static_cast<size_t>(parser);
    if (index >= languages_.size()) languages_.resize(index + 1);
    if (languages_[index] == nullptr) languages_[index] = catalog.make_language(parser);
    return languages_[index].get();
  }

  // Null if the text does not parse.
  Language* parse(const Catalog& catalog, std::string_view text, const Job& job) {
    Language* chosen = language(catalog, job.options.parser);
    source_.assign(text);
    return chosen != nullptr && !chosen->load(source_, job) ? chosen : nullptr;
  }

 private:
  SourceText source_;
  std::vector<std::unique_ptr<Language>> languages_;
};

Job job_for(const Guest& guest, const Job& host) {
  Job job = {guest.options != nullptr ? *guest.options : host.options, guest.path.value_or(host.path),
             guest.setting};
  job.options.parser = guest.parser;
  job.options.threads = 1;
  job.options.only_compare = false;
  job.setting.host = host.options.parser;
  return job;
}

// Runs a guest's part of the work, where there is room on the stack. A refusal gives the empty result.
template <class Work>
auto attempt(const Work& work) -> decltype(work()) {
  if (stack_is_low()) return on_new_stack([&] { return attempt(work); });
  try {
    return work();
  } catch (const Refusal&) {
    return {};
  }
}

}  // namespace

// What all texts at one depth share, one after another.
struct Composer::Level {
  Job job;
  Holder text;
  Job output_job;
  Holder output;
};

// While it lives, the composer works for a guest.
class Composer::Visit {
 public:
  Visit(Composer& composer, const Guest& guest)
      : composer_(composer), host_job_(composer.job_), level_(composer.level(composer.depth_ + 1)) {
    level_.job = job_for(guest, *host_job_);
    composer_.job_ = &level_.job;
    ++composer_.depth_;
  }
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;
  ~Visit() {
    composer_.job_ = host_job_;
    --composer_.depth_;
  }

  Language* parse(std::string_view text) { return level_.text.parse(composer_.catalog_, text, level_.job); }
  Language* parse_output(std::string_view text) {
    level_.output_job = without_plugins(level_.job);
    return level_.output.parse(composer_.catalog_, text, level_.output_job);
  }

 private:
  Composer& composer_;
  const Job* host_job_;
  Level& level_;
};

Composer::Composer(const Catalog& catalog, const Job* job) : catalog_(catalog), job_(job), file_job_(job) {}
Composer::~Composer() = default;

Composer Composer::for_other_thread() const { return Composer(catalog_, file_job_); }

Composer::Level& Composer::level(uint32_t depth) {
  while (levels_.size() <= depth) levels_.push_back(std::make_unique<Level>());
  return *levels_[depth];
}

bool Composer::may_embed() const {
  return job_->options.embedded_language_formatting == FormatOptions::EmbeddedFormatting::Auto &&
         outer_depth_ + depth_ < kMostDepth;
}

std::optional<doc::Doc> Composer::embed(const Guest& guest) {
  if (!may_embed()) return std::nullopt;
  return attempt([&]() -> std::optional<doc::Doc> {
    Visit visit(*this, guest);
    Language* language = visit.parse(guest.text);
    if (language == nullptr) return std::nullopt;
    const doc::Doc document = language->build(*this);
    return language->lost_comment() ? std::nullopt : std::optional(document);
  });
}

std::optional<std::string_view> Composer::format_alone(const Guest& guest, uint32_t indentation) {
  if (!may_embed()) return std::nullopt;
  if (inner_ == nullptr) inner_ = std::make_unique<Composer>(catalog_);
  inner_->outer_depth_ = outer_depth_ + depth_ + 1;
  Level& file = inner_->level(0);
  file.job = job_for(guest, *job_);
  file.job.indentation = indentation;
  return attempt([&]() -> std::optional<std::string_view> {
    Language* language = file.text.parse(catalog_, guest.text, file.job);
    if (language == nullptr) return std::nullopt;
    if (trim_start(guest.text).empty()) return "";
    const std::string_view text = inner_->print_file(*language, file.job);
    return language->lost_comment() ? std::nullopt : std::optional(text);
  });
}

bool Composer::is_equivalent(const Guest& guest, std::string_view after) {
  if (guest.text == after) return true;
  if (outer_depth_ + depth_ >= kMostDepth) return false;
  return attempt([&] {
    Visit visit(*this, guest);
    Language* original = visit.parse(guest.text);
    Language* formatted = visit.parse_output(after);
    return original != nullptr && formatted != nullptr && !original->find_difference(*formatted, *this);
  });
}

std::string_view Composer::lay_out(doc::Doc document, doc::Expander* expander) {
  const FormatOptions& options = job_->options;
  return engine_.print(builder_, document,
                       {options.print_width, options.tab_width, options.use_tabs, expander});
}

std::string_view Composer::print_file(Language& language, const Job& job) {
  builder_.clear();
  file_job_ = &job;
  job_ = &job;
  return language.print(*this);
}

std::optional<Diagnostic> Composer::find_difference(Language& before, Language& after, const Job& job) {
  job_ = &job;
  return before.find_difference(after, *this);
}

Language* Composer::language_for_file(Parser parser) { return level(0).text.language(catalog_, parser); }

Language* Composer::language_for_output(Parser parser) { return level(0).output.language(catalog_, parser); }

}  // namespace silt::format
