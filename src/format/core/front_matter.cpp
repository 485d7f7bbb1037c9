#include "format/core/front_matter.h"

#include "doc/lines.h"
#include "format/core/white_space.h"

namespace silt::format {

namespace {

constexpr size_t kDelimiterSize = 3;
constexpr size_t kNowhere = std::string_view::npos;

}  // namespace

std::optional<FrontMatter> find_front_matter(std::string_view text) {
  if (!text.starts_with("---") && !text.starts_with("+++")) return std::nullopt;
  const size_t first_line_end = text.find('\n');
  if (first_line_end == kNowhere) return std::nullopt;
  FrontMatter matter = {.opener = text.substr(0, kDelimiterSize),
                        .language = trim(text.substr(kDelimiterSize, first_line_end - kDelimiterSize))};
  const bool has_dashes = matter.opener == "---";
  size_t body_end = text.find(has_dashes ? "\n---" : "\n+++", first_line_end);
  if (body_end == kNowhere && has_dashes && matter.is_yaml()) body_end = text.find("\n...", first_line_end);
  if (body_end == kNowhere) return std::nullopt;
  matter.body = text.substr(first_line_end + 1, body_end - first_line_end);
  matter.closer = text.substr(body_end + 1, kDelimiterSize);
  matter.whole = text.substr(0, body_end + 1 + kDelimiterSize);
  return matter;
}

doc::Doc build_front_matter(Composer& composer, const FrontMatter& matter) {
  doc::Builder& builder = composer.builder();
  const std::optional<doc::Doc> data =
      matter.is_yaml() ? composer.embed({Parser::Yaml, trim(matter.body)}) : std::nullopt;
  if (!data) return doc::text_lines(builder, matter.whole);
  const doc::Doc heading = builder.concat(builder.text(matter.opener), builder.text(matter.language));
  return builder.mark_as_root(builder.concat(
      heading, doc::kHardLine, *data, *data ? doc::kHardLine : doc::kEmpty, builder.text(matter.closer)));
}

bool is_equivalent(Composer& composer, const std::optional<FrontMatter>& before,
                   const std::optional<FrontMatter>& after) {
  if (!before || !after) return !before && !after;
  if (!before->is_yaml() || !after->is_yaml()) return before->whole == after->whole;
  return composer.is_equivalent({Parser::Yaml, trim(before->body)}, trim(after->body));
}

}  // namespace silt::format
