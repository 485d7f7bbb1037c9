#pragma once

// Messages on a pair of streams, each behind a `Content-Length` header.

#include <optional>
#include <string>
#include <string_view>

#include "platform/file.h"

namespace silt::lsp {

// One thread may receive while another sends.
class Channel {
 public:
  // The body of the next message, or nothing at the end of the input. A message without a usable length gives
  // an empty body, and reading goes on at the next header.
  std::optional<std::string> receive();
  void send(std::string_view body) const;

 private:
  bool read_more();

  platform::File input_ = platform::File(platform::Stream::In);
  platform::File output_ = platform::File(platform::Stream::Out);
  std::string buffer_;
};

}  // namespace silt::lsp
