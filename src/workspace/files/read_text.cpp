#include "workspace/files/read_text.h"

#include <algorithm>

#include "workspace/text.h"

namespace silt::workspace {
namespace {

class SizeLimitCategory : public std::error_category {
 public:
  const char* name() const noexcept override { return "silt"; }
  std::string message(int /*code*/) const override {
    return concat("The text is larger than the limit of ", std::to_string(SourceText::kMaxSize >> 20),
                  " MiB");
  }
};

std::error_code too_large() {
  static const SizeLimitCategory kCategory;
  return {1, kCategory};
}

std::error_code read_all(const platform::File& file, SourceText& text, platform::FileStatus& status) {
  constexpr size_t kStreamChunk = size_t{64} << 10;
  if (const std::error_code error = file.status(status)) return error;
  const size_t expected = status.type == platform::FileType::File ? status.size : 0;
  if (expected > SourceText::kMaxSize) return too_large();

  // Asking for one byte more than a file holds finds its end in the same call.
  size_t room = expected > 0 ? expected + 1 : kStreamChunk;
  size_t size = 0;
  text.resize(0);
  do {
    if (size == room) room = std::min(room * 2, SourceText::kMaxSize + 1);
    std::span<char> part(text.resize(room) + size, room - size);
    if (const std::error_code error = file.read(part)) return error;
    if (part.empty()) break;
    size += part.size();
    if (size > SourceText::kMaxSize) return too_large();
  } while (size != expected || size == 0);
  text.resize(size);
  return {};
}

}  // namespace

std::error_code read_file(const char* path, SourceText& text, platform::FileStatus* status) {
  platform::File file;
  if (const std::error_code error = file.open(path, platform::File::Mode::Read)) return error;
  platform::FileStatus unused;
  return read_all(file, text, status != nullptr ? *status : unused);
}

std::error_code read_standard_input(SourceText& text) {
  platform::FileStatus unused;
  return read_all(platform::File(platform::Stream::In), text, unused);
}

}  // namespace silt::workspace
