#pragma once

// Knowing that a file is as it was without reading it.

#include "platform/file.h"
#include "workspace/digest.h"

namespace silt::workspace {

// Differs after any change to a file that had settled.
inline Digest stamp_of(const platform::FileStatus& status) {
  const uint64_t facts[] = {status.size, status.identity,
                            static_cast<uint64_t>(status.modified.time_since_epoch().count()),
                            static_cast<uint64_t>(status.changed.time_since_epoch().count())};
  return Digest::of({reinterpret_cast<const char*>(facts), sizeof facts});
}

// A file system's clock moves in steps, and two changes within one step can leave the same stamp. So a stamp
// is trusted only if the file's last change was at least a step before `moment`, when reading it began.
inline bool had_settled(const platform::FileStatus& status, platform::FileTime moment) {
  using namespace std::chrono_literals;
  const bool counts_whole_seconds = status.changed.time_since_epoch() % 1s == 0s;
  return status.changed < moment - (counts_whole_seconds ? 2000ms : 16ms);
}

}  // namespace silt::workspace
