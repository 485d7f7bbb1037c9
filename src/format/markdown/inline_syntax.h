#pragma once

// What the inline parsers of Markdown and MDX share.

#include <string_view>

#include "format/markdown/inlines.h"
#include "format/markdown/link_syntax.h"
#include "format/markdown/scan.h"

namespace silt::markdown {

// The next character that may start markup, end a line after a space, or give away a bare link.
inline size_t next_markup(std::string_view text, size_t offset) {
  return scan(text, offset, [](const char* at) {
    constexpr char kLowerCase = 0x20;
    const Bytes16 bytes = Bytes16::load(at);
    const Bytes16 next = Bytes16::load(at + 1);
    const Bytes16 single = bytes.in_range('[', '`') | bytes.equals('*') | bytes.equals('<') |
                           bytes.equals('~') | bytes.equals('$') | bytes.equals('{') | bytes.equals('@');
    return single | (bytes.equals(':') & next.equals('/')) | (bytes.equals(' ') & next.equals('\n')) |
           (bytes.with_bits(kLowerCase).equals('w') & next.with_bits(kLowerCase).equals('w'));
  });
}

// Finds the runs of backticks or dollars that close code or math.
class RunSearch {
 public:
  explicit RunSearch(char marker) : marker_(marker) {}

  void start(std::string_view whole) {
    whole_ = whole;
    last_runs_.clear();
  }
  // The end of the first run of `size` from `offset` on, or kNone. `text` is a start of the whole.
  size_t find_closer(std::string_view text, size_t offset, size_t size);

 private:
  char marker_;
  std::string_view whole_;
  // Where the last run of each size starts. Made when a search fails, so that no other reads to the end.
  FlatArray<uint32_t> last_runs_;
};

struct LiquidSearches {
  ForwardSearch tag;
  ForwardSearch object;
};

// The end of the `{% tag %}` or `{{ object }}` at `offset`, or kNone.
size_t scan_liquid(std::string_view text, size_t offset, LiquidSearches& searches);

// The CloseLink that starts at `closer`.
Inline link_end(std::string_view text, size_t closer, const Target& target);
// For the entry that ends a link whose `[` is at `bracket`: the entry that opens it, or, for an image or a
// short reference, the one entry that stands for all of it.
Inline link_opener(const Inline& close, size_t bracket);
Inline whole_link(Inline close, size_t bracket, bool image);

}  // namespace silt::markdown
