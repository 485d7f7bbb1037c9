#pragma once

// Links that are their own text: CommonMark's in angle brackets, and GitHub's bare ones.

#include <optional>
#include <string_view>

#include "silt/source.h"

namespace silt::markdown {

// The end of the `<scheme:...>` or `<name@host>` at `offset`, or kNone.
size_t scan_autolink(std::string_view text, size_t offset);

// Finds bare links by the part that gives them away. None starts before `floor`.
class BareLinks {
 public:
  explicit BareLinks(std::string_view text) : text_(text) {}

  // `offset` is that of the `:` in `http://`, of the first `w` in `www.` or of an `@`.
  std::optional<Span> around(size_t offset, size_t floor);
  // In MDX, a URL may start inside a word, and has an ASCII domain.
  std::optional<Span> mdx_url_around(size_t offset, size_t floor);

 private:
  size_t scan_address_host(size_t offset) const;
  size_t scan_domain(size_t offset);
  size_t scan_path(size_t offset);
  bool is_trailing(size_t offset);

  std::string_view text_;
  size_t not_trailing_before_ = 0;
  size_t no_domain_before_ = 0;
};

}  // namespace silt::markdown
