#include "base/encoding.h"

#include "base/unicode.h"

namespace silt {

std::optional<Diagnostic> find_encoding_error(std::string_view text) {
  if (text.size() > SourceText::kMaxSize)
    return Diagnostic{{}, "The file is larger than the limit of 512 MiB."};
  const std::optional<size_t> invalid = find_invalid_utf8(text);
  if (!invalid) return std::nullopt;
  const auto offset = static_cast<uint32_t>(*invalid);
  const bool is_utf16 = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  return Diagnostic{{offset, offset + 1},
                    is_utf16 ? "The file is UTF-16. Save it as UTF-8."
                             : "This byte is not valid UTF-8. Save the file as UTF-8."};
}

}  // namespace silt
