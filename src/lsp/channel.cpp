#include "lsp/channel.h"

#include <array>
#include <charconv>

#include "base/text.h"
#include "silt/source.h"

namespace silt::lsp {

namespace {

constexpr std::string_view kHeaderEnd = "\r\n\r\n";
constexpr size_t kLongestHeader = size_t{1} << 16;
// Room for the largest source, with escapes.
constexpr size_t kLongestBody = 2 * SourceText::kMaxSize;

// What comes before the header's name is passed over, since it may be the body of a message without a length.
std::optional<size_t> find_length(std::string header) {
  constexpr std::string_view kName = "content-length:";
  make_lowercase(header);
  const size_t at = header.rfind(kName);
  if (at == std::string::npos) return std::nullopt;
  const std::string_view digits = trim_start(std::string_view(header).substr(at + kName.size()));
  size_t length = 0;
  const bool is_number =
      std::from_chars(digits.data(), digits.data() + digits.size(), length).ec == std::errc();
  return is_number && length <= kLongestBody ? std::optional(length) : std::nullopt;
}

}  // namespace

bool Channel::read_more() {
  std::array<char, size_t{1} << 16> block;
  std::span<char> room = block;
  if (input_.read(room) || room.empty()) return false;
  buffer_.append(room.data(), room.size());
  return true;
}

std::optional<std::string> Channel::receive() {
  while (buffer_.find(kHeaderEnd) == std::string::npos) {
    if (buffer_.size() > kLongestHeader) buffer_.erase(0, buffer_.size() - kLongestHeader);
    if (!read_more()) return std::nullopt;
  }
  const size_t start = buffer_.find(kHeaderEnd) + kHeaderEnd.size();
  const size_t length = find_length(buffer_.substr(0, start)).value_or(0);
  while (buffer_.size() < start + length) {
    if (!read_more()) return std::nullopt;
  }
  std::string body = buffer_.substr(start, length);
  buffer_.erase(0, start + length);
  return body;
}

void Channel::send(std::string_view body) const {
  std::string message = "Content-Length: " + std::to_string(body.size());
  // If the client has gone, so has the input, which ends the server.
  static_cast<void>(output_.write(message.append(kHeaderEnd).append(body)));
}

}  // namespace silt::lsp
